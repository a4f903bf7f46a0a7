package view

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

// WarpsBoard is the live tracker of a fight that is under way.
func WarpsBoard(g *warps.Game) chat.Board { return chat.Board{Message: fit(openWarpsTracker(g))} }

// WarpsTracker shows the table the fight and the attacks that wait, and a GM also what the table does not see.
func WarpsTracker(g *warps.Game) Answer {
	s := &warpsStory{game: g, asked: g.OpenAttacks()}
	fight := warps.Fights.In(g)
	if fight != nil {
		s.cards = append(s.cards, openWarpsTracker(g))
	}
	s.promptCards()
	a := unpinged(s.answer())
	if fight != nil {
		a.gm = WarpsGMTracker(g).gm
	}
	return a
}

// WarpsGMTracker is the GM's view alone.
func WarpsGMTracker(g *warps.Game) Answer {
	return Answer{gm: &chat.Message{Card: warpsTrackerCard(g, true), Rows: rows(button("Refresh", GMView{Refresh: true}))}}
}

func openWarpsTracker(g *warps.Game) chat.Message {
	return chat.Message{
		Card: warpsTrackerCard(g, false),
		Rows: rows(button("Join", WarpsJoin{warps.Fights.In(g).ID}), showMine, nudgeButton, button("GM view", GMView{})),
	}
}

// warpsTrackerCard says less of each fighter until a big fight fits.
func warpsTrackerCard(g *warps.Game, gm bool) *chat.Card {
	fight := warps.Fights.In(g)
	card := &chat.Card{Title: "Gathering for a fight", Colour: plainColour}
	var waiting, full, brief, bare string
	if fight.Round > 0 {
		card.Title, waiting = fmt.Sprint("Round ", fight.Round), awaitedText(g)
	}
	for _, fighter := range fight.Fighters {
		if fighter.Hidden && !gm {
			continue
		}
		c := g.Load(fighter.ID)
		name := bold(c.Name)
		if fighter.Round.Lit {
			name = "🔦 " + name
		}
		if fighter.Hidden {
			name += " hidden"
		}
		head, detail := dotted(name, Escape(fighter.Group), actionTaken(fighter.Round)), warpsGlimpse(g, c)
		if gm || !c.IsNPC() {
			detail = fighterLine(g, c)
		}
		full, brief, bare = stacked(full, head, small(detail)), stacked(brief, dotted(head, string(c.Health()))), stacked(bare, head)
	}
	card.Body = fullest(stacked(waiting, cmp.Or(full, "Nobody has joined yet.")), stacked(waiting, brief), bare)
	return card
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
			hurt = append(hurt, Escape(string(a.Name))+" "+meterBoxes(c, a))
		}
	}
	return dotted(cmp.Or(dotted(hurt...), string(c.Health())), warpsStates(g, c), warpsGauge("Constitution", c.Constitution()),
		warpsGauge("Morale", c.Morale()), ifAny("Will %d", c.Will), dyingPoints(c))
}
