package sheet

import (
	"cmp"
	"fmt"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/sheets"
)

func tellDeleted(s *session.Story, f roster.Deleted) {
	s.Numbers(f.Who, view.Deleted(f.Who.Name))
}

func tellGiven(s *session.Story, f roster.Given) {
	s.Numbers(f.Who, view.Bold(f.Who.Name)+" is played by "+view.Mention(f.Who.Player)+" now.")
}

func tellNoted(s *session.Story, f warpfield.Noted) {
	s.Numbers(f.Who, view.Small(view.Prose(chat.HideCommands(f.Text)+s.Spell(f.Advice))))
}

func tellCreated(s *session.Story, f sheets.Created) {
	c := f.Who
	stats, news := s.Game.Stats(c), " joins the party."
	if c.IsNPC() {
		news = fmt.Sprintf(" (%s) is ready. The players have not met it.", c.Tier)
	} else {
		s.Buttons = append(s.Buttons, view.Button("Edit", standard.OpenSheet{Character: c.ID}))
	}
	s.Numbers(c, view.Stacked(
		view.Bold(c.Name)+news,
		view.Dotted(wording.Pool("HP", stats.HP), wording.Pool("GP", stats.GP), moveAndPressure(stats)),
		wording.AttributeLine(stats, warpfield.Attributes),
	))
}

func tellRolledHP(s *session.Story, f warpfield.RolledHP) {
	s.Numbers(f.Who, view.Small(fmt.Sprintf("%s: each new point of END adds 3 and a %s (%s)",
		wording.Pool("HP", s.Game.Stats(f.Who).HP), f.Who.HitDie, strings.Join(view.FaceList(f.Faces), ", "))))
}

func tellEdited(s *session.Story, f sheets.Edited) {
	if len(f.Changes) == 0 {
		s.Numbers(f.Who, view.Bold(f.Who.Name)+" is unchanged. What a form leaves out stays: write Stealth 0 to drop a skill.")
		return
	}
	var changes []string
	for _, change := range f.Changes {
		changes = append(changes, changeText(change))
	}
	s.Numbers(f.Who, view.Edited(f.Who.Name, changes))
}

func changeText(change sheets.Change) string {
	if change.Private {
		return change.Label + " saved"
	}
	text := change.Label + " " + view.Escape(cmp.Or(change.Value, "none"))
	if change.Was != change.Value && change.Was != "" {
		text += ", was " + view.Escape(change.Was)
	}
	return text
}

// using confirms the caller's choice of character.
func using(c *warpfield.Character) view.Answer {
	text := view.Playing(c.Name)
	return view.Answer{Player: &chat.Message{Text: text}, GM: &chat.Message{Text: text + " On an NPC's turn, commands still mean that NPC."}}
}

// party lists the players' characters, and marks the caller's current one.
func party(g *warpfield.Game, current *warpfield.Character) view.Answer {
	pcs := g.PCs()
	if len(pcs) == 0 {
		return view.Private(chat.Message{Text: "There are no characters here yet. Make one with /sheet create."})
	}
	return view.PartyList(pcs, current, func(c *warpfield.Character) string { return wording.Pool("HP", g.Stats(c).HP) })
}
