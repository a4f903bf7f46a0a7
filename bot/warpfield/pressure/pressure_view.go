package pressure

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/pressure"
)

func gapEffects(gap int) string {
	effects := []string{"Heavy Air: +1 AP to move closer"}
	if gap >= pressure.StaticGap {
		effects = append(effects, "Static Interference: no reactions against it without Flow")
	}
	if gap >= pressure.DominanceGap {
		effects = append(effects, fmt.Sprintf("Dominance: an extra turn on a d6 of %d or more, once a round", pressure.DominanceNeeds(gap)))
	}
	for i := range effects {
		effects[i] = view.Small(effects[i])
	}
	return view.Stacked(effects...)
}

func pressureReach(level int) string {
	return fmt.Sprintf("reaches %d ft", pressure.Radius(level))
}

// showFields shows each side's field and what weighs on whom. What would tell a
// concealed NPC's Pressure goes to the GM alone.
func showFields(g *warpfield.Game) view.Answer {
	var open, secret []string
	for _, side := range []warpfield.Side{warpfield.PartySide, warpfield.EnemySide} {
		title, field := "**The enemies**", "no Anchor"
		if side == warpfield.PartySide {
			title = "**The party**"
		}
		if anchor, level := pressure.Anchor(g, side); anchor != nil {
			field = fmt.Sprintf("Unified Field %d, Anchor %s · %s", level, view.Escape(g.Presence(anchor).Name), pressureReach(level))
		}
		open = append(open, view.Dotted(title, field))
		sideOpen, sideSecret := sidePressure(g, side)
		open, secret = append(open, sideOpen...), append(secret, sideSecret...)
	}
	a := view.Public(chat.Message{Card: &chat.Card{Title: "Pressure", Body: view.Stacked(open...), Colour: view.PlainColour}})
	if secret != nil {
		a.GM = &chat.Message{Text: view.Stacked(secret...)}
	}
	return a
}

// weight is a gap, and the foe whose Pressure makes it. That is not the Anchor for someone whom the Anchor spares or can't reach.
type weight struct {
	foe *warpfield.Combatant
	gap int
}

// sidePressure puts together those who are under the same weight.
func sidePressure(g *warpfield.Game, side warpfield.Side) (open, secret []string) {
	var weights []weight
	var members []string
	under := map[weight][]*warpfield.Character{}
	for _, member := range g.LivingInSight(side) {
		c := g.Character(member.ID)
		foe, gap := pressure.Oppressor(g, c.ID)
		reading := fmt.Sprintf("%s %d", view.Escape(c.Name), g.Stats(c).Pressure)
		switch {
		case c.Concealed && c.IsNPC():
			secret = append(secret, view.Dotted(reading, "concealed", fmt.Sprintf("gap %d", gap)))
			reading, gap = view.Escape(c.Name)+" concealed", 0
		case c.Concealed:
			reading += " (concealed)"
		}
		if member.OutOfRange {
			reading += " (out of range)"
		}
		members = append(members, reading)
		if gap >= pressure.HeavyAirGap {
			w := weight{foe, gap}
			view.Once(&weights, w)
			under[w] = append(under[w], c)
		}
	}
	open = []string{cmp.Or(view.SmallIfAny(view.Dotted(members...)), view.Small("Nobody."))}
	for _, w := range weights {
		foe := view.Escape(g.Presence(w.foe).Name)
		open = append(open, fmt.Sprintf("%s: a gap of **%d** under %s", wording.FewNames(under[w]), w.gap, foe), gapEffects(w.gap))
	}
	return open, secret
}

// ownPressure is for when there is no fight to compare it in.
func ownPressure(g *warpfield.Game) view.Answer {
	lines := []string{"No encounter is running, so Pressure weighs on nobody."}
	for _, c := range g.PCs() {
		level := g.Stats(c).Pressure
		lines = append(lines, fmt.Sprintf("%s · Pressure %d · %s", view.Bold(c.Name), level, pressureReach(level)))
	}
	return view.Private(chat.Message{Text: view.Stacked(lines...)})
}
