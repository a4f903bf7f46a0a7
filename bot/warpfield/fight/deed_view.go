package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// This file tells what characters do, and what effects say and offer.

func tellWhispered(s *session.Story, f warpfield.Whispered) {
	s.Whispered = append(s.Whispered, view.Escape(f.Text))
}

func tellSaid(s *session.Story, f warpfield.Said) {
	text := view.Prose(chat.HideCommands(f.Text) + s.Spell(f.Advice))
	lead := view.Dotted(view.Escape(f.Who.Name), view.Escape(f.Source)) + ": "
	switch line := "💬 " + lead + text; {
	case f.Sides > 0:
		s.Deed(f.Who, fmt.Sprintf("🎲 %sd%d (%d) %s", lead, f.Sides, f.Face, text))
	case f.Fate != "":
		s.Befalls(f.Who, s.Deed(f.Who, line), view.Escape(f.Fate))
	case !s.HasSaid(line):
		s.Deed(f.Who, line).Reminder()
	}
}

func tellTossed(s *session.Story, f warpfield.Tossed) {
	working := wording.AmountWorking(f.Roll)
	if die := f.Roll.Parts[0]; len(f.Roll.Parts) == 1 && die.Count == 1 && die.Bonus == 0 {
		working = fmt.Sprintf("d%d (%d)", die.Sides, die.Value())
	} else {
		working += "."
	}
	s.Deed(f.Who, "🎲 "+view.Dotted(view.Escape(f.Who.Name), view.Escape(f.Source))+": "+working+" "+view.Escape(f.Text))
}

func tellDid(s *session.Story, f warpfield.Did) {
	noteDeed(s, f)
	if needsOwnLine(f) {
		told := s.Deed(f.Who, view.Bold(f.Who.Name)+": "+deedText(f))
		if s.InSight(f.Who) && f.Threat == nil {
			s.Subject, s.Doing = session.Subject{Who: f.Who, Line: told}, f.Name
		}
	}
	tellCost(s, f, f.AP, "AP")
	tellCost(s, f, f.RP, "RP")
}

// noteDeed keeps what later lines, and the story's close, need to know of a deed.
func noteDeed(s *session.Story, f warpfield.Did) {
	s.Subject, s.Doing = session.Subject{}, ""
	if f.Threat != nil {
		s.Reaction = f.Name
		if s.ReactionsFrom == nil {
			s.ReactionsFrom = new(len(s.Open))
		}
	}
	if !f.OutOfTurn {
		view.Once(&s.Actors, f.Who)
	}
	if f.AP.Total()+f.RP.Total() > 0 {
		view.Once(&s.Paid, f.Who)
	}
}

// needsOwnLine is false for a plain attack, reaction or walk, whose other lines say what it was.
func needsOwnLine(f warpfield.Did) bool {
	followsUp := f.Attack != nil && f.Attack.FollowUp != 0
	if f.Free && !followsUp || isSpecialAttack(f) {
		return true
	}
	walks := f.Path != nil && f.Name == string(warpfield.MoveAct)
	return f.Kind != warpfield.AttackDeed && f.Threat == nil && !walks
}

// isSpecialAttack reports whether a deed is the first attack in a mode that an effect gives.
func isSpecialAttack(f warpfield.Did) bool {
	return f.Attack != nil && !f.Attack.Mode.Common() && f.Attack.FollowUp == 0
}

func deedText(f warpfield.Did) string {
	free := view.When(f.Free, "(free)")
	if isSpecialAttack(f) {
		return view.Joined(" ", []string{string(f.Attack.Mode), free})
	}
	what := []string{view.Escape(f.Name)}
	if f.Kind == warpfield.MoveDeed && f.Number > 0 && !f.Who.IsNPC() {
		what = append(what, fmt.Sprintf("%d ft", f.Number))
	}
	if f.Choice != "" {
		what = append(what, "("+view.Escape(f.Choice)+")")
	}
	if others := namedTargets(f); others != nil {
		what = append(what, "→ "+wording.FewNames(others))
	}
	return view.Joined(" ", append(what, free))
}

// namedTargets is those whom a deed's line names, apart from its doer.
func namedTargets(f warpfield.Did) (others []*warpfield.Character) {
	if f.Kind == warpfield.AttackDeed || f.Kind == warpfield.FlowDeed && f.Target == nil {
		return nil
	}
	for _, target := range append([]*warpfield.Character{f.Target}, f.Targets...) {
		if target != nil && target != f.Who {
			view.Once(&others, target)
		}
	}
	return others
}

// tellCost shows the working of a cost that something has changed.
func tellCost(s *session.Story, f warpfield.Did, cost amounts.Amount, pool string) {
	if cost.Parts == nil || cost.Total() == 0 && cost.Parts[0].Bonus == 0 {
		return
	}
	waives := func(factor amounts.Factor) bool { return factor.Times == 0 && !factor.Private }
	if at := slices.IndexFunc(cost.Factors, waives); at >= 0 {
		s.Numbers(f.Who, view.Small(view.Dotted(view.Escape(f.Name)+" costs 0 "+pool, view.Escape(cost.Factors[at].Source))))
	} else if working := wording.AmountWorking(cost); working != "" {
		s.Numbers(f.Who, view.Small(fmt.Sprintf("%s costs %s %s", view.Escape(f.Name), working, pool)))
	}
}

func tellOffered(s *session.Story, f warpfield.Offered) {
	if f.Target != nil && !s.Game.InSight(f.Target) {
		return
	}
	buttons := &s.Buttons
	if f.OnSheet && f.Who.IsNPC() || !s.Game.InSight(f.Who) {
		buttons = &s.GMButtons
	}
	if len(*buttons) < view.MaxButtons {
		view.Once(buttons, offerButton(f))
	}
}

// offerButton names an NPC that acts on someone, since several may have the same chance.
func offerButton(f warpfield.Offered) chat.Button {
	if f.Target == nil {
		return view.Button(string(f.Act), DoAct{f.Who.ID, f.Act})
	}
	on := " → " + f.Target.Name + view.When(f.Who.IsNPC(), " ("+f.Who.Name+")")
	if f.Mode != "" {
		return view.Button(string(f.Mode)+on, AttackOn{f.Who.ID, f.Target.ID, f.Mode})
	}
	return view.Button(string(f.Act)+on, ActOn{f.Who.ID, f.Target.ID, f.Act})
}
