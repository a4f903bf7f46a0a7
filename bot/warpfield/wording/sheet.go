package wording

import (
	"fmt"

	"warpbot/bot/view"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// Gauges has a bar for each pool.
func Gauges(stats warpfield.Stats) string {
	if stats.HD != nil {
		return view.Stacked(Gauge("HP", stats.HP), Gauge("AP", stats.AP), Gauge("RP", stats.RP), Guard(stats.GP, stats.HD))
	}
	return view.Stacked(Gauge("HP", stats.HP), Gauge("GP", stats.GP), Gauge("AP", stats.AP), Gauge("RP", stats.RP))
}

// AttributeLine has the scores of some attributes.
func AttributeLine(stats warpfield.Stats, attributes []warpfield.Attribute) string {
	var parts []string
	for _, a := range attributes {
		parts = append(parts, fmt.Sprintf("%s **%d**", a, stats.Of(a)))
	}
	return view.Dotted(parts...)
}

// RunBy says who plays a character, or whether an NPC has been met.
func RunBy(c *warpfield.Character) string {
	switch {
	case !c.IsNPC():
		return view.PlayedBy(c.Profile())
	case c.Met:
		return "NPC, met"
	}
	return "NPC, not met yet"
}

// GlimpseLine is what players see of an NPC.
func GlimpseLine(g warpfield.Glimpse) string {
	pressure := fmt.Sprintf("Pressure %d", g.Pressure)
	if g.Concealed {
		pressure = "Pressure concealed"
	}
	return view.Dotted(string(g.Health), Guard(g.GP, g.HD), pressure, view.EscapedList(g.States))
}

// SituationLine is a character's states, zone and Critical Dice.
func SituationLine(g *warpfield.Game, c *warpfield.Character) string {
	parts := []string{StatesOf(g, c), ZoneOf(g, c), seatOf(g, c)}
	if c.Critical.Dice > 0 {
		parts = append(parts, fmt.Sprintf("Critical Dice %d", c.Critical.Dice))
	}
	if c.Concealed {
		parts = append(parts, "Pressure concealed")
	}
	return view.Dotted(parts...)
}

// PlayersView is what a player who looks up an NPC learns.
func PlayersView(g *warpfield.Game, c *warpfield.Character) string {
	if !g.InView(c) {
		return "Not in sight"
	}
	return GlimpseLine(g.Glimpse(c))
}

// Guard is what an attack has to exceed.
func Guard(gp amounts.Pool, hd *int) string {
	if hd != nil {
		return fmt.Sprintf("HD %d", *hd)
	}
	return Pool("GP", gp)
}

// seatOf says what a character is aboard, if the table can see that.
func seatOf(g *warpfield.Game, c *warpfield.Character) string {
	switch v := g.Ride(c); {
	case v == nil || !g.InSight(v):
		return ""
	case g.Pilot(v) == c:
		return "piloting " + view.Escape(v.Name)
	default:
		return "aboard " + view.Escape(v.Name)
	}
}
