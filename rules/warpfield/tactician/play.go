package tactician

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/combat"
	"warpbot/rules/warpfield/turns"
)

// Chose is a choice that has a reason to give.
type Chose struct {
	wf.Event
	Who *wf.Character
	Choice
}

// GaveUp is an NPC whose morale has broken, as it leaves the encounter.
type GaveUp struct {
	wf.Event
	Who  *wf.Character
	Fled bool
}

// Step chooses and plays one deed, and reports whether there was any. Nothing may be waiting for an answer.
func Step(g *wf.Game, c *wf.Character) (acted bool, err error) {
	choice := Choose(g, c)
	if choice.Why != "" {
		g.Report(Chose{Who: c, Choice: choice})
	}
	if choice.Kind == EndTurn {
		return false, nil
	}
	_, member := g.Encounter().Find(c.ID)
	member.Played = append(member.Played, choice.Name)
	return true, choice.play(g, c)
}

func (c Choice) play(g *wf.Game, who *wf.Character) error {
	var aim wf.Aim
	if c.Kind == Attack {
		aim = aimWith(who, c.Name)
	}
	for _, target := range c.Targets {
		aim.Targets = append(aim.Targets, target.ID)
	}
	if c.at != nil {
		aim.Targets, aim.At = nil, c.at
	}
	switch c.Kind {
	case Attack:
		if c.times > 1 {
			return actions.FullAttackUpTo(g, []*wf.Character{who}, aim, c.times)
		}
		return actions.Attack(g, []*wf.Character{who}, aim)
	case UseAbility:
		return actions.UseAbility(g, []*wf.Character{who}, c.Name, aim)
	case UseItem:
		item, err := who.FindGear(c.Name)
		if err != nil {
			return err
		}
		return actions.UseItem(g, who, item, aim)
	case TakeAct:
		return actions.Take(g, wf.ActName(c.Name), c.deed(who))
	case Walk:
		return actions.TakeWay(g, c.planner, c.way)
	case SpendCritical:
		return actions.SpendCritical(g, who, combat.Relentless)
	case Flee, Yield:
		g.Report(GaveUp{Who: who, Fled: c.Kind == Flee})
		if ground := g.Ground(); ground != nil && c.Kind == Flee {
			ground.Pieces.Remove(who.ID)
		}
		return turns.GiveUp(g, who)
	default:
		return nil
	}
}

func (c Choice) deed(who *wf.Character) wf.Deed {
	return wf.Deed{Who: who, Route: wf.Route{Zone: c.Zone}}
}
