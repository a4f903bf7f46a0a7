package flow

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/turns"
)

// Pool is an amount of Flow, out of the most that the party can hold.
func Pool(flow int) amounts.Pool { return amounts.Pool{Now: flow, Max: warpfield.MaxFlow} }

// showPool shows the party's pool.
func showPool(party warpfield.Party) view.Answer {
	return view.Public(chat.Message{Text: wording.Gauge("Flow", Pool(party.Flow))})
}

func flowLine(f warpfield.FlowChanged) string {
	change := fmt.Sprintf("%+d", f.By)
	var sources []amounts.Part
	for _, mod := range f.Mods {
		if mod.Value() != 0 {
			sources = append(sources, mod)
		}
	}
	if sources != nil {
		change = wording.PartList(sources)
	}
	if f.Lost > 0 {
		change += fmt.Sprintf(", %d lost past the limit", f.Lost)
	}
	return view.Dotted(wording.Gauge("Flow", Pool(f.Now))+" ("+change+")", view.Escape(f.Reason))
}

// tellFlowChanged leaves what a turn earns by itself, and what is left, to the live card's gauge.
func tellFlowChanged(s *session.Story, f warpfield.FlowChanged) {
	line := s.Say(flowLine(f))
	switch {
	case f.By > 0 && f.Reason == "" && session.Reports[turns.TurnEnded](s.Game):
		line.Detail()
	case f.By < 0 && f.Reason != "" && f.Reason == s.Doing:
		line.Trail(fmt.Sprintf("%d Flow", -f.By))
	}
}
