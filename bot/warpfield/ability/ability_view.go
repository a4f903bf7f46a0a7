package ability

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/learning"
)

func tellRechargeRolled(s *session.Story, f actions.RechargeRolled) {
	outcome := " is still recharging"
	if f.Ready {
		outcome = " is ready"
	}
	s.Numbers(f.Who, view.Stacked(
		"🔋 "+view.Escape(f.Who.Name)+": "+view.Bold(f.Known.Name)+outcome,
		view.Small(fmt.Sprintf("Recharge %v: %s", f.Known.Recharge, wording.AmountWorking(f.Roll))),
	))
}

func tellDescribed(s *session.Story, f actions.Described) {
	s.Numbers(f.Who, view.QuotedText(f.Ability.Text))
}

var relistings = map[learning.Relisting]string{
	learning.Gained:    "%s learns %s.",
	learning.Rewritten: "%s's %s is changed.",
	learning.Begun:     "%s starts to learn %s.",
	learning.Mastered:  "⭐ %s has learned %s!",
	learning.Combined:  "%s has the combination %s.",
	learning.Forgotten: "%s no longer has %s.",
	learning.MadeReady: "🔋 %s: %s is ready.",
	learning.Levelled:  "⭐ %s's %s reaches a new level!",
}

func tellRelisted(s *session.Story, f learning.Relisted) {
	s.Numbers(f.Who, fmt.Sprintf(relistings[f.How], view.Bold(f.Who.Name), view.Bold(f.Name)))
	if f.Ability != nil {
		s.Numbers(f.Who, view.Small(view.Escape(view.Dotted(Cost(f.Ability), Does(s.Game, f.Who, f.Ability)))))
	}
	if f.How == learning.Combined {
		s.Numbers(f.Who, view.Small(wording.Pool("Combinations", s.Game.CombinationSlots(f.Who))))
	}
}

// Cost is what using an ability takes. It is plain text, as are abilityStanding and Does.
func Cost(a *warpfield.Ability) string {
	cost := cmp.Or(view.Joined(" or ", []string{view.IfAny("%d AP", a.AP), view.IfAny("%d RP", a.RP)}), "0 AP")
	return view.Dotted(view.Joined(" + ", []string{cost, view.IfAny("%d SP", a.SP)}), view.Labelled("Recharge", a.Recharge.String()))
}

func abilityStanding(c *warpfield.Character, a *warpfield.Ability) string {
	var notes []string
	for _, part := range a.Each() {
		known := c.Ability(part.Name)
		if known.Lost {
			view.Once(&notes, "lost to Fatigue")
		}
		if known.Waiting > 0 {
			view.Once(&notes, "recharging")
		}
		if known.Learning {
			view.Once(&notes, fmt.Sprintf("learning (%v)", known.Progress()))
		} else if known.Growing() && a.Parts == nil {
			view.Once(&notes, fmt.Sprintf("toward level %d (%v)", known.LevelNow()+1, known.Progress()))
		}
	}
	return view.Dotted(notes...)
}

// Does is an ability in one line. It works DRs out for a character, if there is one.
func Does(g *warpfield.Game, c *warpfield.Character, a *warpfield.Ability) string {
	if a.Parts != nil {
		var names []string
		for _, part := range a.Parts {
			names = append(names, part.Name)
		}
		if parts := strings.Join(names, " + "); parts != a.Name {
			return parts
		}
		return ""
	}
	dr := fmt.Sprint(cmp.Or(a.DR, warpfield.UsualDR))
	if c != nil {
		dr = fmt.Sprint(actions.DROf(g, c, &a.Power, a).Total())
	} else if a.DR == 0 && a.Attribute != "" {
		dr = view.Joined(" + ", []string{string(a.Attribute), string(a.Proficiency)})
	}
	trial := ""
	switch a.Trial() {
	case warpfield.ByAttack:
		trial = view.Joined(" + ", []string{"attack", string(a.Proficiency)})
	case warpfield.ByEvasion:
		trial = "Evade DR " + dr
	case warpfield.ByResist:
		trial = string(cmp.Or(a.Resist, warpfield.Resilience)) + " DR " + dr
	}
	if a.Half {
		trial += " for half"
	}
	reach := ""
	switch {
	case a.Self:
		reach = "self"
	case a.Area:
		reach = cmp.Or(areaText(&a.Power), "area")
	case a.Targets > 1:
		reach = view.Plural(a.Targets, "target")
	}
	return view.Dotted(
		view.IfAny("level %d", a.Level), trial, outcomeText(&a.Outcome), reach, view.IfAny("%d ft", a.Range), tagsText(a),
		view.Labelled("passive", wording.WordsOf(a.Passive)),
	)
}

// areaText leaves out a length, which is the range.
func areaText(p *warpfield.Power) string {
	if extent := p.Extent(); extent.Shape == warpfield.Circle {
		return extent.String()
	}
	return string(p.Shape)
}

// tagsText also says that an ability is melee, where no tag or range does.
func tagsText(a *warpfield.Ability) string {
	var words []string
	if a.Melee() && a.Range == 0 && !a.Tagged(warpfield.MeleeTag) && !a.Tagged(warpfield.MeleeWeaponTag) {
		words = append(words, string(warpfield.MeleeTag))
	}
	for _, tag := range a.Tags {
		words = append(words, string(tag))
	}
	return strings.Join(words, ", ")
}

// nextStep is what learning an ability, or its next level, takes.
func nextStep(known *warpfield.Known) string {
	needed := known.Progress().Max
	switch {
	case known.Feat() == "":
		return view.Plural(needed, "use")
	case needed == 1:
		return "“" + known.Feat() + "”"
	}
	return fmt.Sprintf("“%s” %d times", known.Feat(), needed)
}

// levelLines has each further level: what it takes, and what the ability is then.
func levelLines(g *warpfield.Game, c *warpfield.Character, a warpfield.Ability) (lines []string) {
	for len(a.Levels) > 0 {
		takes := nextStep(&warpfield.Known{Ability: a})
		a = a.Raised()
		lines = append(lines, "After "+takes+": "+view.Dotted(Does(g, c, &a), Cost(&a)))
	}
	return lines
}

func outcomeText(o *warpfield.Outcome) string {
	parts := []string{
		"", view.Labelled("heals", o.Healing.String()), view.Labelled("GP", o.Guard.String()), view.Labelled("Barrier", o.Barrier.String()),
		wording.WordsOf(o.States), view.Labelled("cures", wording.WordsOf(o.Cures)), view.Labelled("user gains", wording.WordsOf(o.OwnStates)),
		view.IfAny("pushes %d ft", o.Push),
	}
	if o.Damage != nil {
		parts[0] = o.Damage.String() + " " + cmp.Or(string(o.DamageType), "damage")
	}
	if a := o.Ascend; a != nil {
		var gains []string
		for _, attribute := range warpfield.Attributes {
			gains = append(gains, view.IfAny("+%d "+string(attribute), a.Attributes[attribute]))
		}
		gains = append(gains, wording.WordsOf(a.Upgrades), warpfield.Rounds(a.Rounds).String())
		parts = append(parts, view.Joined(": ", []string{"Ascends", view.Joined(", ", gains)}))
	}
	return view.Dotted(parts...)
}

// Page is the sheet's page of abilities.
func Page(c wording.Reader) string {
	if len(c.Abilities) == 0 {
		return "None yet: /ability learn or /ability create adds one."
	}
	head := wording.Pool("Combinations", c.Game.CombinationSlots(c.Character))
	if c.SP > 0 || c.FullSP() > 0 {
		head = view.Dotted(fmt.Sprintf("SP %d", c.SP), head)
	}
	full, brief := []string{head}, []string{head}
	for _, name := range c.AbilityNames() {
		a, err := actions.Usable(c.Game, c.Character, name)
		line, does := view.Dotted(view.Bold(name), "can't be used as it stands"), ""
		if err == nil {
			line, does = view.Dotted(view.Bold(name), Cost(&a), abilityStanding(c.Character, &a)), Does(c.Game, c.Character, &a)
		}
		if a.Signature && a.Parts == nil {
			line = view.Dotted(line, "Signature")
		}
		full, brief = append(full, line, view.SmallIfAny(view.Escape(does))), append(brief, line)
	}
	more := view.Small("/ability show has the whole of each.")
	return view.Fullest(view.Stacked(append(full, more)...), view.Stacked(append(brief, more)...),
		view.Stacked(head, view.EscapedList(c.AbilityNames()), more))
}

// showAbility has the whole of one, as a character knows it or, with none, as the library has it.
func showAbility(g *warpfield.Game, c *warpfield.Character, a *warpfield.Ability) view.Answer {
	kinds := []string{a.School, string(a.Category), string(a.Attribute)}
	if a.Signature {
		kinds = append(kinds, "Signature")
	}
	if a.Tuning {
		kinds = append(kinds, "Tuning")
	}
	card := &chat.Card{Title: view.Escape(a.Name), Colour: view.PlainColour, Footer: "From the library"}
	lines := []string{view.Dotted(kinds...), Cost(a), Does(g, c, a)}
	if c != nil {
		card.Footer, lines[1] = c.Name, view.Dotted(lines[1], abilityStanding(c, a))
	}
	if c == nil || slices.ContainsFunc(c.Abilities, func(k *warpfield.Known) bool { return k.Name == a.Name && k.Learning }) {
		learning := warpfield.Known{Ability: *a, Learning: true}
		practice := learning.InUse()
		lines = append(lines, view.Dotted(nextStep(&learning)+" to learn", view.Labelled("until then:", outcomeText(&practice.Outcome))))
	}
	for _, line := range append(lines, levelLines(g, c, *a)...) {
		card.Body = view.Stacked(card.Body, view.Escape(line))
	}
	card.Body = view.Stacked(card.Body, view.QuotedText(a.Text))
	return view.Private(chat.Message{Card: card})
}

// shelved tells a GM that the library has an ability now.
func shelved(g *warpfield.Game, a *warpfield.Ability) view.Answer {
	return view.Private(chat.Message{Text: view.Stacked(
		view.Bold(a.Name)+" is in the library. /ability learn puts it on a sheet.",
		view.Small(view.Escape(view.Dotted(Cost(a), Does(g, nil, a)))),
	)})
}
