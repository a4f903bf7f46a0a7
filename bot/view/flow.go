package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

func flowPool(flow int) warpfield.Pool { return warpfield.Pool{Now: flow, Max: warpfield.MaxFlow} }

// Flow shows the party's pool.
func Flow(party warpfield.Party) Answer {
	return public(chat.Message{Text: gauge("Flow", flowPool(party.Flow))})
}

func flowLine(f warpfield.FlowChanged) string {
	change := fmt.Sprintf("%+d", f.By)
	var sources []warpfield.Part
	for _, mod := range f.Mods {
		if mod.Value() != 0 {
			sources = append(sources, mod)
		}
	}
	if sources != nil {
		change = partList(sources)
	}
	if f.Lost > 0 {
		change += fmt.Sprintf(", %d lost past the limit", f.Lost)
	}
	return dotted(gauge("Flow", flowPool(f.Now))+" ("+change+")", Escape(f.Reason))
}

var _ = tells(func(s *story, f warpfield.FlowChanged) { s.say(flowLine(f)) })
