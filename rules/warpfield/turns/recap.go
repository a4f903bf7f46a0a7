package turns

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

// These report how things stand, after an undo or on request, and change nothing.

// ReportFlow says how the pool differs from an earlier one.
func ReportFlow(g *wf.Game, earlier int) {
	if now := g.Party().Flow; now != earlier {
		g.Report(wf.FlowChanged{By: now - earlier, Now: now})
	}
}

// ReportFight offers again the buttons that an earlier encounter, if any, had moved on from.
func ReportFight(g *wf.Game, earlier *wf.Encounter) {
	e := g.Encounter()
	switch {
	case e == nil:
		return
	case e.Turn != "" && (earlier == nil || earlier.Turn != e.Turn || earlier.Current().Card != e.Current().Card):
		g.Report(TurnBegan{})
	case earlier == nil:
		g.Report(EncounterStarted{Encounter: e})
	}
	for _, volley := range e.Queue {
		g.Report(actions.Prompted{Volley: volley})
	}
}
