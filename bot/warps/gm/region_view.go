package gm

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/npcs"
	"warpbot/rules/warps/regions"
)

type (
	// ShowSight tells the table what was rolled on a Region.
	ShowSight struct{ Sight table.Ticket }
)

func (ShowSight) ControlName() string { return "w-sight" }

func tellSurveyed(s *session.Story, f regions.Surveyed) {
	s.SayIf(true, view.Stacked(view.Dotted("🌿 "+view.Bold(string(f.Scarcity)), "Scarcity", wording.SuccessCount(f.Roll.Result())),
		wording.Dice(f.Roll)))
}

func tellShown(s *session.Story, f regions.Shown) { s.SayIf(true, "🧭 "+view.Escape(f.Text)) }

func tellReshaped(s *session.Story, f npcs.Reshaped) {
	lines := []string{view.Bold(f.Who.Name) + "'s Hit Box:"}
	for _, a := range f.Who.Culture.Areas {
		parts := []string{fmt.Sprintf("%dS %s", a.Hit, view.Escape(string(a.Name)))}
		for _, phase := range warps.Phases {
			if meter := f.Who.Meter(a, phase); meter.Max > 0 {
				parts = append(parts, wording.Gauge(string(phase), meter))
			}
		}
		lines = append(lines, view.Dotted(parts...))
	}
	s.Numbers(f.Who, view.Stacked(lines...))
}

func pickingDie(d warps.Die) string { return fmt.Sprintf("d%d (%d)", d.Sides, d.Face) }

func tellSighted(s *session.Story, f regions.Sighted) {
	var working []string
	if f.Survey != nil {
		working = []string{"Scarcity " + wording.Dice(*f.Survey)}
	}
	for _, die := range f.Dice {
		working = append(working, pickingDie(die))
	}
	s.SayIf(false, view.Stacked(view.Dotted("🧭 "+view.Bold(f.Table), view.Escape(f.Region.Name)),
		cmp.Or(view.Escape(f.Text), "It lists no such scenery. /library edit adds some."),
		view.Labelled("Forage:", view.Escape(f.Forage)), view.SmallIfAny(view.Dotted(working...))))
	if f.Text != "" {
		s.GMRows = append(s.GMRows, view.Rows(view.Styled(chat.Primary, view.Button("Show the table", ShowSight{f.Ticket})))...)
	}
}
