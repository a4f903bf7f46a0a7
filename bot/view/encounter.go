package view

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

func slotName(g *warpfield.Game, slot *warpfield.Slot) string {
	if slot.Group != "" {
		return slot.Group
	}
	return g.Character(slot.Members[0].ID).Name
}

func surpriseNote(e *warpfield.Encounter) string {
	switch {
	case e.Round > 1 || e.Surprised == "":
		return ""
	case e.Surprised == warpfield.PartySide:
		return "The party is surprised: no AP or Flow in the first round, and half the First Round RP."
	}
	return "The enemies are surprised: no AP in the first round, and half the First Round RP."
}

func (s *story) encounterStarted(e *warpfield.Encounter) {
	s.say(stacked("⚔️ **Roll initiative!**", surpriseNote(e),
		small("Players press Join. The GM adds NPCs with /initiative add, then presses Begin.")))
	s.buttons = append(s.buttons, styled(chat.Primary, button("Join", JoinFight{e.ID})), button("Begin", BeginFight{e.ID}))
	s.tracker = true
}

func (s *story) encounterEnded(f warpfield.EncounterEnded) {
	s.say(dotted("🏁 **The encounter is over**", plural(f.Rounds, "round"), pool("Flow", flowPool(s.game.Party().Flow))))
	s.say(small("Everyone's GP is full again."))
	if f.Extras > 0 {
		s.sayIf(false, "The numbered NPCs from fights are still in /npc list. Rename any that you want to keep, then clear the rest.")
		s.gmButtons = append(s.gmButtons, styled(chat.Danger, button("Clear copies", ClearExtras{})))
	}
}

func (s *story) joined(f warpfield.Joined) {
	first := f.Who[0]
	open := s.game.InSight(first)
	var names []string
	for _, c := range f.Who {
		names = append(names, Escape(c.Name))
	}
	who := "**" + strings.Join(names, ", ") + "**"
	if f.Slot.Group != "" {
		who += " (" + Escape(f.Slot.Group) + ")"
	}
	if !open {
		who += ", hidden"
	}
	if f.Roll == nil {
		s.deed(first, dotted(who, fmt.Sprintf("Initiative **%d**, shared with the group", f.Slot.Initiative)))
	} else {
		s.roll(open, first, who+" · Initiative: ", *f.Roll)
	}
	if !first.IsNPC() {
		s.numbers(first, small("First Round "+pool("RP", first.Stats().RP)))
	}
	if f.Slot.Done {
		s.deed(first, small("That place has passed, so the first turn comes next round."))
	}
}

func (s *story) rolledOff(f warpfield.RolledOff) {
	var parts []string
	for i, slot := range f.Slots {
		parts = append(parts, fmt.Sprintf("%s (%s)", Escape(slotName(s.game, slot)), strings.Join(faceList(f.Faces[i]), ", ")))
	}
	s.sayIf(!f.Slots[0].Hidden() && !f.Slots[1].Hidden(), small("Same roll and SPD, so a d10 decides: "+strings.Join(parts, " against ")))
}

func (s *story) reordered(slot *warpfield.Slot) {
	order := s.game.Encounter().Order
	place := "first"
	for _, above := range order[:slices.Index(order, slot)] {
		if slot.Hidden() || !above.Hidden() {
			place = "after " + Escape(slotName(s.game, above))
		}
	}
	s.sayIf(!slot.Hidden(), bold(slotName(s.game, slot))+" now acts "+place+".")
}

// turnCard calls on whoever is next.
func (s *story) turnCard() {
	e := s.game.Encounter()
	slot := e.Current()
	first := s.game.Character(slot.Members[0].ID)
	s.card = &chat.Card{Title: turnTitle(s.game, false), Colour: colourOf(first)}
	s.buttons = append(s.buttons, styled(chat.Primary, button("End turn", EndTurn{e.Turn})), button("Jump", JumpTurn{e.Turn}))
	s.tracker = true

	player := first.Player
	if first.IsNPC() {
		player = e.Runner
		s.card.Body = s.npcTurn(slot)
		s.buttons = append(s.buttons, button("GM view", GMView{}))
	} else {
		stats := first.Stats()
		s.card.Body = stacked(gauges(stats), fmt.Sprintf("Action Phase · Move %d ft for 1 AP", stats.Move))
	}
	if !slot.Hidden() && e.Surprises(first) {
		s.card.Footer = "Surprised: no moving or acting this round."
	}
	// A GM who runs one NPC after another needs no call.
	if !first.IsNPC() || player != s.caller {
		s.say(mention(player) + ", you're up.")
		s.pings = append(s.pings, chat.UserID(player))
	}
}

func (s *story) npcTurn(slot *warpfield.Slot) string {
	var lines []string
	for _, member := range slot.Members {
		c := s.game.Character(member.ID)
		s.numbers(c, dotted(bold(c.Name), allPools(c), fmt.Sprintf("Move %d ft", c.Stats().Move)))
		switch {
		case member.Hidden:
		case slot.Group == "":
			lines = append(lines, glimpseLine(c.Glimpse()))
		default:
			lines = append(lines, dotted(bold(c.Name), glimpseLine(c.Glimpse())))
		}
	}
	return stacked(lines...)
}
