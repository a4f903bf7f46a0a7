package actions

import (
	"warpbot/rules"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/routes"
	"warpbot/rules/warpfield/scene"
)

// guardRun is a guard's way to an ally's side. With no map it is one move, and has no cells.
type guardRun struct {
	planner *routes.Planner
	way     walks.Way
	flow    int
}

func planGuardRun(g wf.Reader, guard, ally *wf.Character) (guardRun, error) {
	run := guardRun{flow: GuardAssistFlow}
	if !scene.Parts(g, guard, ally, wf.MeleeReach) {
		return run, nil
	}
	errNoWay := rules.Refuse("%s has no way to %s's side, so can't step in.", guard.Name, ally.Name)
	run.planner = routes.For(g, guard, routes.Terms{Free: true})
	if run.planner == nil {
		return run, errNoWay
	}
	goal := InRangeOf(run.planner, ally, wf.MeleeReach)
	if goal == nil {
		return run, errNoWay
	}
	way, found := run.planner.To(goal)
	if !found {
		return run, errNoWay
	}
	run.way, run.flow = way, GuardAssistFlow*max(1, run.planner.Tally(way).Moves)
	return run, nil
}

// make reports whether the guard has got there, and can still step in.
func (run guardRun) make(g *wf.Game, guard, ally *wf.Character) bool {
	if run.planner == nil {
		return true
	}
	way, met := run.planner.Blunder(run.way)
	if way.Steps != nil {
		scene.Displace(g, wf.Movement{Who: guard, Gait: wf.Walking, Feet: run.planner.Tally(way).Feet, Route: wf.Route{Path: way.Cells()}})
	}
	reportBump(g, guard, met)
	if g.Unable(guard) || scene.Parts(g, guard, ally, wf.MeleeReach) {
		g.Report(wf.Said{Who: guard, Source: "Guard Assist", Text: "Does not get there in time."})
		return false
	}
	return true
}
