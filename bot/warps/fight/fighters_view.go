package fight

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// GMView is the fight with its hidden numbers.
func GMView(g *warps.Game) view.Answer {
	card := &chat.Card{Title: roundTitle(g), Body: view.Fullest(fighterLists(g, true)...), Colour: view.PlainColour}
	return view.Answer{GM: &chat.Message{Card: card, Rows: view.Rows(view.Button("Refresh", view.GMView{Refresh: true}))}}
}

// fighterLists has a line for each fighter. Each list says less of the NPCs than the last, so that a big fight fits.
func fighterLists(g *warps.Game, gm bool) []string {
	var full, brief, party, partyNames, foeNames []string
	foesUp := 0
	for _, fighter := range warps.Fights.In(g).Fighters {
		if fighter.Hidden && !gm {
			continue
		}
		c := g.Load(fighter.ID)
		head := fighterHead(c, fighter)
		line := view.Small(view.Dotted(head, fighterDetail(g, c, gm)))
		full, brief = append(full, line), append(brief, view.Small(view.Dotted(head, string(c.Health()))))
		name := view.Escape(c.Name) + view.When(actionTaken(fighter.Round) != "", " ✓")
		switch {
		case !c.IsNPC():
			party, partyNames = append(party, line), append(partyNames, name)
		case g.Shows(c, warps.Helpless|warps.Lifeless):
			foeNames = append(foeNames, "~~"+name+"~~")
		default:
			foeNames, foesUp = append(foeNames, name), foesUp+1
		}
	}
	if full == nil {
		return []string{"Nobody has joined yet."}
	}
	count := view.Small(fmt.Sprintf("**%s** · %d standing", view.Plural(len(foeNames), "NPC"), foesUp))
	return []string{
		view.Stacked(full...), view.Stacked(brief...), view.Stacked(view.Stacked(party...), view.SmallIfAny(view.Joined(", ", foeNames))),
		view.Stacked(view.Stacked(party...), count), view.Stacked(count, view.Small(view.Joined(", ", partyNames))),
	}
}

// fighterHead ticks one who has acted, and names only an Action that leaves them no defence.
func fighterHead(c *warps.Character, fighter warps.Fighter) string {
	name := view.When(fighter.Round.Lit, "🔦 ") + view.Bold(c.Name) + view.When(fighter.Hidden, " hidden") + view.When(c.IsAway(), " away")
	if fighter.Round.Type == terms.ActiveAction {
		return view.Dotted(name+" ✓", view.Escape(fighter.Group))
	}
	return view.Dotted(view.Joined(" ", []string{name, actionTaken(fighter.Round)}), view.Escape(fighter.Group))
}

// fighterDetail keeps a PC to one line of a phone, as a rule. Their own Actions card has the meters.
func fighterDetail(g *warps.Game, c *warps.Character, gm bool) string {
	switch {
	case gm:
		return fighterLine(g, c)
	case c.IsNPC():
		return wording.Glimpse(g, c)
	}
	return view.Dotted(string(c.Health()), wording.States(g, c), view.When(c.Con != nil, wording.Gauge("Constitution", c.Constitution())),
		wording.Gauge("Morale", c.Morale()), view.IfAny("Will %d", c.Will), wording.DyingPoints(c))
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
