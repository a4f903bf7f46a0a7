package mapping

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules/grid"
)

type fogOptions struct {
	On     *bool  `opt:"on" help:"Whether there is fog; with no option at all, it is switched"`
	Reveal string `opt:"reveal" help:"Cells to count as seen, e.g. C2-E5" max:"500"`
	Hide   string `opt:"hide" help:"Cells to cover again, e.g. C2-E5" max:"500"`
}

var fogCommand = bot.Command(bot.Spec{Path: "map fog", Help: "Show players only what their characters have seen", Who: campaign.GMs},
	func(c *bot.Call, o fogOptions) (view.Answer, error) {
		m, err := mapOf(c)
		if err != nil {
			return view.Answer{}, err
		}
		g, pieces := m.Layout.Grid, m.Pieces
		hidden, err := areaIfAny(g, o.Hide)
		if err != nil {
			return view.Answer{}, err
		}
		revealed, err := areaIfAny(g, o.Reveal)
		if err != nil {
			return view.Answer{}, err
		}
		pieces.Seen = g.Union(g.Without(pieces.Seen, hidden), revealed)
		pieces.Fog = !pieces.Fog || hidden != nil || revealed != nil
		if o.On != nil {
			pieces.Fog = *o.On
		}
		if !pieces.Fog {
			return changed("Fog is **off**. Players see the whole map."), nil
		}
		groundOf(c).LookAround()
		return changed(fmt.Sprintf("Fog is **on**. The party has seen %d of %d cells.", pieces.Seen.Count(), g.Columns*g.Rows)), nil
	})

func areaIfAny(g grid.Grid, typed string) (grid.Area, error) {
	if typed == "" {
		return nil, nil
	}
	return g.ReadArea(typed)
}
