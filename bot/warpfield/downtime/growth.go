package downtime

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/learning"
)

// StrikeUse takes back a weapon's use from a fight.
type StrikeUse struct {
	Character table.CharacterID
	Credit    table.Token
}

// ControlName implements chat.Control.
func (StrikeUse) ControlName() string { return "growth-strike" }

func tellCreditStruck(s *session.Story, f learning.CreditStruck) {
	var level string
	if f.Now.Level > f.Was.Level {
		level = "the new level goes with it"
	}
	s.Numbers(f.Who, view.Dotted("The GM strikes "+view.Bold(f.Who.Name)+"'s use", warpfield.LevelAndUses(f.Who, f.Weapon).String(), level))
}

func tellUsesGranted(s *session.Story, f learning.UsesGranted) {
	s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name)+" is given "+view.Plural(f.Uses, "use"), progress(reader(s, f.Who), f.Subject)))
}

func reader(s *session.Story, c *warpfield.Character) wording.Reader {
	return wording.Reader{Character: c, Game: s.Game, Counts: true}
}

func tellGrew(s *session.Story, f warpfield.Grew) {
	s.Numbers(f.Who, "⭐ "+view.Bold(f.Who.Name)+" reaches a new level: "+view.Bold(f.Reached.String()))
	for _, focus := range f.Unlocked {
		does := []string{focus.Does, focus.Reminder}
		for _, act := range focus.Acts {
			does = append(does, fmt.Sprintf("/act %s (%s).", act.Name, act.Help))
		}
		for _, mode := range focus.Modes {
			does = append(does, fmt.Sprintf("/attack mode:%s (%s).", mode.Name, mode.Help))
		}
		for _, reaction := range focus.Reactions {
			does = append(does, fmt.Sprintf("Reaction: %s (%s).", reaction.Name, reaction.Help))
		}
		if focus.Limit.Times > 0 {
			does = append(does, fmt.Sprintf("Limit: %v.", focus.Limit))
		}
		s.Numbers(f.Who, "Unlocks "+view.Bold(focus.Title())+": "+view.Escape(view.Joined(" ", does)))
	}
}

func tellTrained(s *session.Story, f learning.Trained) {
	total, faces := 0, []int{}
	for _, day := range f.Days {
		total, faces = total+day.Total(), append(faces, day.Parts[0].Faces...)
	}
	s.Numbers(f.Who, fmt.Sprintf("🏋️ %s trains %s for %s: **%s**", view.Bold(f.Who.Name), view.Escape(f.Name),
		view.Plural(len(f.Days), "day"), view.Plural(total, "use")))
	if f.Subject != nil {
		s.Numbers(f.Who, progress(reader(s, f.Who), f.Subject))
	}
	working := wording.AmountWorking(f.Days[0])
	if len(f.Days) > 1 {
		each := slices.Clone(f.Days[1].Parts)
		firstOnly := f.Days[0].Parts[min(len(each), len(f.Days[0].Parts)):]
		each[0].Faces = faces
		working = view.Joined(" ", []string{"Each day", strings.TrimPrefix(wording.PartList(each), "+"), wording.FactorList(f.Days[0].Factors)})
		if len(firstOnly) > 0 {
			working = view.Dotted(working, "the first day "+wording.PartList(firstOnly))
		}
	}
	if f.Doubled != nil {
		working = view.Dotted(working, "doubled for "+view.EscapedList(f.Doubled))
	}
	if days := learning.TrainingDays(f.Who); days > 0 {
		working = view.Dotted(working, "time left for "+view.Plural(days, "day"))
	}
	s.Numbers(f.Who, view.Small(working))
	if f.Ahead > 0 {
		s.Numbers(f.Who, fmt.Sprintf("⚠️ That is %s more than the clock has allowed. A GM can /undo it.", view.Plural(f.Ahead, "day")))
	}
}

// WeaponUses tells what PCs' weapons have counted in a fight, and lets the GM strike each.
func WeaponUses(s *session.Story, fought ...*warpfield.Character) {
	const mostStrikes = view.MaxButtons*view.MaxRows - 2 // the others are for looting the fallen and for clearing copies
	var all []string
	for _, c := range fought {
		if c.IsNPC() || len(c.Routine.Credits) == 0 {
			continue
		}
		var own []string
		for _, credit := range c.Routine.Credits {
			own = append(own, warpfield.LevelAndUses(c, credit.Weapon).String())
			if len(s.GMButtons) < mostStrikes {
				s.GMButtons = append(s.GMButtons, view.Button(fmt.Sprintf("Strike %s's %s", c.Name, credit.Weapon), StrikeUse{c.ID, credit.Token}))
			}
		}
		all = append(all, view.Escape(c.Name)+": "+strings.Join(own, ", "))
	}
	if all != nil {
		s.Say(view.Dotted("**Weapon uses**", view.Dotted(all...)))
		s.SayIf(false, "If a weapon was hardly used, you can strike its use.")
	}
}

// progress is a subject's standing, behind its bar.
func progress(r wording.Reader, subject warpfield.Subject) string {
	switch {
	case !r.Counts:
		return r.Standing(subject)
	case !r.Game.Peaked(r.Character, subject):
		uses := learning.Toward(r.Character, subject)
		return view.Bar(uses.Now, uses.Max) + " " + r.Standing(subject)
	}
	standing := r.Standing(subject)
	if _, isAttribute := subject.(warpfield.Attribute); isAttribute { // its maximum is the Being's, which a standing can't see
		standing = warpfield.Level(r.Character, subject).String() + " (max)"
	}
	return view.Bar(1, 1) + " " + standing
}

// GrowthPage is the sheet's page of Goals, attributes and weapon types.
func GrowthPage(c wording.Reader) string {
	var attributes, weapons []string
	for _, a := range warpfield.Attributes {
		attributes = append(attributes, progress(c, a))
	}
	for _, weapon := range warpfield.WeaponTypes() {
		if _, trained := c.Proficiencies[weapon]; trained || carries(c, weapon) {
			weapons = append(weapons, progress(c, weapon))
		}
	}
	return view.Stacked(
		view.Bold("Goals"), goalLines(c),
		view.Bold("Attributes"), view.Stacked(attributes...),
		view.Bold("Weapons"), cmp.Or(view.Stacked(weapons...), "None yet: each fight counts a use for the types used in it."),
	)
}

func carries(r wording.Reader, weapon warpfield.WeaponType) bool {
	return slices.ContainsFunc(r.Arms, func(w *warpfield.Weapon) bool { return w.Type == weapon })
}
