package view

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

type (
	// WarpsClaim hands a find to a character.
	WarpsClaim struct {
		Find      warps.Ticket
		Character warps.CharacterID // empty for the presser's own
	}
	// WarpsShowSight tells the table what was rolled on a Region.
	WarpsShowSight struct{ Sight warps.Ticket }
)

func (WarpsClaim) ControlName() string     { return "w-claim" }
func (WarpsShowSight) ControlName() string { return "w-sight" }

var (
	_ = warpsTells((*warpsStory).looted)
	_ = warpsTells((*warpsStory).sighted)
	_ = warpsTells(func(s *warpsStory, f warps.Shown) { s.sayIf(true, "🧭 "+Escape(f.Text)) })
	_ = warpsTells(func(s *warpsStory, f warps.Surveyed) {
		s.sayIf(true, stacked(dotted("🌿 "+bold(string(f.Scarcity)), "Scarcity", successCount(f.Roll.Result())), warpsDice(f.Roll)))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Reshaped) {
		lines := []string{bold(f.Who.Name) + "'s Hit Box:"}
		for _, a := range f.Who.Culture.Areas {
			parts := []string{fmt.Sprintf("%dS %s", a.Hit, Escape(string(a.Name)))}
			for _, phase := range warps.Phases {
				if meter := f.Who.Meter(a, phase); meter.Max > 0 {
					parts = append(parts, warpsGauge(string(phase), meter))
				}
			}
			lines = append(lines, dotted(parts...))
		}
		s.numbers(f.Who, stacked(lines...))
	})
)

func pickingDie(d warps.Die) string { return fmt.Sprintf("d%d (%d)", d.Sides, d.Face) }

func (s *warpsStory) looted(f warps.Looted) {
	figures := ""
	if f.Item != nil {
		figures = Escape(dotted(f.Item.Bulk.String()+"E", itemFigures(&warps.Gear{Item: *f.Item})))
	}
	s.sayIf(true, stacked(dotted("💰 "+bold(f.Text), ifAny("worth %dG", f.Gold())), figures, small(dotted("Tier "+string(f.Tier), pickingDie(f.Die)))))
	buttons := []chat.Button{styled(chat.Primary, button("Take it", WarpsClaim{Find: f.Ticket}))}
	for _, c := range s.game.PCs() {
		if !c.Is(warps.Dead) && len(buttons) < 2*maxButtons {
			buttons = append(buttons, button("Give to "+c.Name, WarpsClaim{f.Ticket, c.ID}))
		}
	}
	s.rows = append(s.rows, rows(buttons...)...)
}

func (s *warpsStory) sighted(f warps.Sighted) {
	var working []string
	if f.Survey != nil {
		working = []string{"Scarcity " + warpsDice(*f.Survey)}
	}
	for _, die := range f.Dice {
		working = append(working, pickingDie(die))
	}
	s.sayIf(false, stacked(dotted("🧭 "+bold(f.Table), Escape(f.Region.Name)),
		cmp.Or(Escape(f.Text), "It lists no such scenery. /library edit adds some."),
		labelled("Forage:", Escape(f.Forage)), smallIfAny(dotted(working...))))
	if f.Text != "" {
		s.gmRows = append(s.gmRows, rows(styled(chat.Primary, button("Show the table", WarpsShowSight{f.Ticket})))...)
	}
}
