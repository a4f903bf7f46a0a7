package fight

import (
	"cmp"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
)

// GMView is the fight with its hidden numbers.
func GMView(g *warps.Game) view.Answer {
	card := &chat.Card{Title: roundTitle(g), Body: view.Fullest(fighterLists(g, true)...), Colour: view.PlainColour}
	return view.Answer{GM: &chat.Message{Card: card, Rows: view.Rows(view.Button("Refresh", view.GMView{Refresh: true}))}}
}

// fighterLists has a line for each fighter. Each list says less of them than the last, so that a big fight fits.
func fighterLists(g *warps.Game, gm bool) []string {
	var full, brief, bare []string
	for _, fighter := range warps.Fights.In(g).Fighters {
		if fighter.Hidden && !gm {
			continue
		}
		c := g.Load(fighter.ID)
		name := view.When(fighter.Round.Lit, "🔦 ") + view.Bold(c.Name) + view.When(fighter.Hidden, " hidden")
		head, detail := view.Dotted(name, view.Escape(fighter.Group), actionTaken(fighter.Round)), wording.Glimpse(g, c)
		if gm || !c.IsNPC() {
			detail = fighterLine(g, c)
		}
		full = append(full, view.Small(view.Dotted(head, detail)))
		brief = append(brief, view.Small(view.Dotted(head, string(c.Health()))))
		bare = append(bare, view.Escape(c.Name)+view.When(actionTaken(fighter.Round) != "", " ✓"))
	}
	if full == nil {
		return []string{"Nobody has joined yet."}
	}
	return []string{view.Stacked(full...), view.Stacked(brief...), view.Small(view.Joined(", ", bare))}
}

// actionTaken goes by its type alone, since its name may be that of an NPC's Ability Card.
func actionTaken(round warps.Round) string {
	switch {
	case round.Action != "":
		return "✓ " + string(round.Type) + " Action"
	case round.Passed:
		return "✓ passed"
	}
	return ""
}

func roundStanding(g *warps.Game, c *warps.Character) string {
	if taken := actionTaken(warps.Fights.In(g).Find(c.ID).Round); taken != "" || !g.CanAct(c) {
		return cmp.Or(taken, "Down")
	}
	return "Yet to act"
}

// fighterLine is the numbers that matter in a fight.
func fighterLine(g *warps.Game, c *warps.Character) string {
	var hurt []string
	for _, a := range c.Culture.Areas {
		if c.Damage[a.Name] != (warps.Damage{}) {
			hurt = append(hurt, view.Escape(string(a.Name))+" "+wording.MeterBoxes(c, a))
		}
	}
	return view.Dotted(cmp.Or(view.Dotted(hurt...), string(c.Health())), wording.States(g, c), wording.Gauge("Constitution", c.Constitution()),
		wording.Gauge("Morale", c.Morale()), view.IfAny("Will %d", c.Will), wording.DyingPoints(c))
}
