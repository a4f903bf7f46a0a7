package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/table"
)

// Playing confirms the caller's choice of character.
func Playing(name string) string { return "You are playing " + Bold(name) + " now." }

// Deleted tells of a character who has left the campaign.
func Deleted(name string) string {
	return Bold(name) + " is deleted. /sheet restore brings them back within 30 days."
}

// Edited lists the changes to a character's sheet.
func Edited(name string, changes []string) string {
	// With more changes than this, one line would not read on a phone.
	const mostOnALine = 3
	if len(changes) > mostOnALine {
		return Stacked(Bold(name), Stacked(changes...))
	}
	return Dotted(Bold(name), Dotted(changes...))
}

// PartyList lists the players' characters, and marks the caller's current one, which may be nil.
func PartyList[C interface {
	comparable
	table.Character
}](pcs []C, current C, describe func(C) string) Answer {
	var lines []string
	for _, pc := range pcs {
		p := pc.Profile()
		line := Dotted(Bold(p.Name), Mention(p.Player), lentTo(p), describe(pc))
		if pc == current {
			line = Dotted(line, "current")
		}
		lines = append(lines, line)
	}
	return PartyCard(Stacked(lines...))
}

// PlayedBy says whose a PC is, and who has borrowed it.
func PlayedBy(p table.Profile) string { return Dotted("Played by "+Mention(p.Player), lentTo(p)) }

func lentTo(p table.Profile) string { return When(p.Borrower != "", "lent to "+Mention(p.Borrower)) }

// PartyCard is the card of that list.
func PartyCard(body string) Answer {
	return Private(chat.Message{Card: &chat.Card{Title: "Characters", Body: body, Colour: PartyColour}})
}

// NPCList lists a page of them: in full for a GM, and for a player what shows of those they have met.
// Each audience's lines are paged apart, so that a player's count of pages tells nothing of unmet NPCs.
func NPCList[C table.Character](npcs []C, page int, forGM, forPlayers func(C) string) Answer {
	rules.SortByName(npcs, func(npc C) string { return npc.Profile().Name })
	var full, seen []string
	for _, npc := range npcs {
		p := npc.Profile()
		line := Dotted(Bold(p.Name), forGM(npc))
		if p.Met {
			seen = append(seen, Dotted(Bold(p.Name), forPlayers(npc)))
		} else {
			line = Dotted(line, "not met")
		}
		full = append(full, line)
	}
	return Answer{
		GM:     npcPage(full, page, "None to list. /npc create makes one."),
		Player: npcPage(seen, page, "None that you have met."),
	}
}

// npcPage shows the last page for a number past it.
func npcPage(lines []string, page int, none string) *chat.Message {
	card := &chat.Card{Title: "NPCs", Body: none, Colour: EnemyColour}
	pages := Pages(Stacked(lines...), len(lines))
	if pages == nil {
		return &chat.Message{Card: card}
	}
	page = min(max(page, 1), len(pages))
	card.Body = pages[page-1]
	if len(pages) > 1 {
		card.Footer = fmt.Sprintf("Page %d of %d. The page option turns to another, and the name option narrows the list.", page, len(pages))
	}
	return &chat.Message{Card: card}
}
