package fight

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/common/loot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/check"
	"warpbot/bot/warpfield/downtime"
	"warpbot/bot/warpfield/flow"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	ruleschase "warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/turns"
	"warpbot/rules/warpfield/wares"
)

func tellTurnBegan(s *session.Story, _ turns.TurnBegan) { s.TurnBegan = true }

func tellRevealed(s *session.Story, f warpfield.Revealed) {
	s.Deed(f.Who, view.Bold(f.Who.Name)+" comes into view.")
}

func tellLeft(s *session.Story, f turns.Left) {
	s.SayIf(!f.Hidden, view.Bold(f.Who.Name)+" leaves the encounter.")
	downtime.WeaponUses(s, f.Who)
}

func tellTurnEnded(s *session.Story, f turns.TurnEnded) {
	// A group's would be a screenful, and a chase's next round has everyone's RP.
	slot, _ := s.Game.Encounter().Find(f.Who.ID)
	if (slot == nil || slot.Group == "") && !session.Reports[ruleschase.Moved](s.Game) {
		s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name)+" is done", wording.Pool("RP", f.RP))).Detail()
	}
	s.EndTurn()
	s.Subject = session.Subject{}
}

// SlotName is a group's name, or else that of the slot's first member in sight.
func SlotName(g *warpfield.Game, slot *warpfield.Slot) string {
	if slot.Group != "" {
		return slot.Group
	}
	seen := slices.IndexFunc(slot.Members, func(m *warpfield.Combatant) bool { return !m.Hidden })
	return g.Character(slot.Members[max(seen, 0)].ID).Name
}

func surpriseNote(e *warpfield.Encounter) string {
	switch {
	case e.Round > 1 || e.Surprised == "":
		return ""
	case e.Surprised == warpfield.PartySide:
		return "The party is surprised: no AP in the first round, and half the First Round RP."
	}
	return "The enemies are surprised: no AP in the first round, and half the First Round RP."
}

func tellEncounterStarted(s *session.Story, f turns.EncounterStarted) {
	const call = "⚔️ **Roll initiative!**"
	s.Say(view.Stacked(call, surpriseNote(f.Encounter))).Gist(call)
	s.Fought = true
}

func tellEncounterEnded(s *session.Story, f turns.EncounterEnded) {
	title := "🏁 **The encounter is over**"
	if session.Reports[ruleschase.Ended](s.Game) {
		title = ""
	}
	s.Say(view.Dotted(title, view.Plural(f.Rounds, "round"), wording.Pool("Flow", flow.Pool(s.Game.Party().Flow))))
	var fought []*warpfield.Character
	for _, veteran := range f.Fought {
		s.Deed(veteran.Who, veteranLine(s.Game, veteran))
		fought = append(fought, veteran.Who)
	}
	downtime.WeaponUses(s, fought...)
	s.Say(view.Small("Everyone's GP is full again. Critical Dice, and states with a minute or less to run, are gone."))
	if slices.ContainsFunc(fought, hasSpoils) {
		s.GMButtons = append(s.GMButtons, loot.FallenButton)
	}
	if f.Extras > 0 {
		s.SayIf(false, view.ExtrasNote)
		s.GMButtons = append(s.GMButtons, view.ClearExtrasButton)
	}
}

func hasSpoils(c *warpfield.Character) bool {
	return c.IsNPC() && c.Vehicle == nil && c.HP == 0 && loot.OnTheFallen(c.Money, wares.Carried(c))
}

// veteranLine is empty for an NPC with nothing to its name.
func veteranLine(g *warpfield.Game, v turns.Veteran) string {
	var breaks, hp string
	if v.Breaks > 0 {
		breaks = view.Plural(v.Breaks, "Perfect Break")
	}
	if !v.Who.IsNPC() {
		hp = wording.Pool("HP", g.Stats(v.Who).HP)
	}
	if line := view.Dotted(hp, wording.StatesOf(g, v.Who), view.TallyText(v.Attacks, v.Hits, v.Damage), breaks); line != "" {
		return view.Dotted(view.Bold(v.Who.Name), line)
	}
	return ""
}

func tellJoined(s *session.Story, f turns.Joined) {
	first := f.Who[0]
	open := s.Game.InSight(first)
	who := "**" + wording.AllNames(f.Who) + "**"
	if f.Slot.Group != "" {
		who += " (" + view.Escape(f.Slot.Group) + ")"
	}
	if !open {
		who += ", hidden"
	}
	if f.Roll == nil {
		s.Deed(first, view.Dotted(who, fmt.Sprintf("Initiative **%d**, shared with the group", f.Slot.Initiative)))
	} else {
		told := check.Roll(s, open, first, who+" · Initiative: ", *f.Roll)
		told.Gist(view.Dotted(who, fmt.Sprintf("Initiative **%d**", f.Roll.Total()))).Worked(view.Small(wording.OpenWorking(first, *f.Roll)))
	}
	if !first.IsNPC() {
		s.Numbers(first, view.Small("First Round "+wording.Pool("RP", s.Game.Stats(first).RP)))
	}
	if _, member := s.Game.Encounter().Find(first.ID); member != nil && f.Slot.Done && member.Joined > f.Round {
		s.Deed(first, view.Small("Its first turn comes next round."))
	}

}

func tellRolledOff(s *session.Story, f turns.RolledOff) {
	var parts []string
	for i, slot := range f.Slots {
		parts = append(parts, fmt.Sprintf("%s (%s)", view.Escape(SlotName(s.Game, slot)), strings.Join(view.FaceList(f.Faces[i]), ", ")))
	}
	s.SayIf(!f.Slots[0].Hidden() && !f.Slots[1].Hidden(), view.Small("Same roll and SPD, so a d10 decides: "+strings.Join(parts, " against ")))
}

func tellReordered(s *session.Story, f turns.Reordered) {
	slot, place := f.Slot, "first"
	for _, above := range f.Above {
		if slot.Hidden() || !above.Hidden() {
			place = "after " + view.Escape(SlotName(s.Game, above))
		}
	}
	s.SayIf(!slot.Hidden(), view.Bold(SlotName(s.Game, slot))+" now acts "+place+".")
}
