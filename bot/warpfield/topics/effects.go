// Package topics makes Warp Field's declarations and tables into what /rule searches.
package topics

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/lore"
	wf "warpbot/rules/warpfield"
)

// kinds has the most asked for first, since namesakes keep this order.
var kinds = []struct {
	wf.Kind
	noun string
}{
	{wf.StateKind, "state"}, {wf.RuleKind, "rule"}, {wf.PropertyKind, "weapon property"}, {wf.LiningKind, "armor property"},
	{wf.ArmorKind, "armor class"}, {wf.DamageKind, "damage type"}, {wf.CriticalKind, "critical effect"}, {wf.TerrainKind, "terrain tag"},
	{wf.WeaponKind, "weapon Focus"}, {wf.SkillKind, "skill Focus"}, {wf.UpgradeKind, "Ascension upgrade"}, {wf.SymptomKind, "symptom"},
	{wf.MarkKind, "effect"}, {wf.HouseKind, "house rule"},
}

// All is every topic of the book.
func All(book *wf.Book, words rules.Remedies) []lore.Topic {
	var effects, deeds []lore.Topic
	for _, kind := range kinds {
		for _, e := range book.OfKind(kind.Kind) {
			effects, deeds = append(effects, effect(e, kind.noun)), append(deeds, deedsOf(e)...)
		}
	}
	for _, mode := range wf.CommonModes {
		deeds = append(deeds, modeTopic(mode))
	}
	return slices.Concat(subjects(book), effects, merged(deeds), tables(words))
}

func effect(e *wf.Effect, noun string) lore.Topic {
	t := lore.Topic{Name: e.Title(), Kind: noun, Aliases: slices.Clone(e.Aliases)}
	if t.Name != e.ID.Name() {
		t.Aliases = append(t.Aliases, e.ID.Name())
	}
	if e.Disease != "" {
		t.Add(lore.Plain, fmt.Sprintf("%s, from %v.", e.Disease, e.Stage))
	}
	t.Add(lore.Automatic, e.Does)
	t.Add(lore.Reminded, e.Reminder)
	t.Add(lore.Mapped, e.OnMap.Does)
	for _, deed := range ownDeeds(e) {
		t.Lines = append(t.Lines, deed.Lines...)
	}
	if e.MaxStacks > 1 && e.ID.Kind() == wf.StateKind {
		t.Add(lore.Limited, fmt.Sprintf("%d stacks.", e.MaxStacks))
	}
	if e.Only != "" {
		t.Add(lore.Limited, fmt.Sprintf("only for a body that is at least partly %s.", e.Only))
	}
	t.Add(lore.Limited, limit(e))
	return t
}

func limit(e *wf.Effect) string {
	if e.Limit.Times == 0 {
		return ""
	}
	return e.Limit.String() + "."
}

func ownDeeds(e *wf.Effect) (deeds []lore.Topic) {
	for _, act := range e.Acts {
		t := lore.Topic{Name: string(act.Name), Kind: "action", Aliases: act.Aliases}
		t.Add(lore.Commanded, fmt.Sprintf("/act %s (%s).", act.Name, act.Help))
		deeds = append(deeds, t)
	}
	for _, mode := range e.Modes {
		deeds = append(deeds, modeTopic(mode))
	}
	for _, reaction := range e.Reactions {
		t := lore.Topic{Name: string(reaction.Name), Kind: "reaction"}
		t.Add(lore.Commanded, fmt.Sprintf("%s, on an attack's prompt (%s).", reaction.Name, reaction.Help))
		deeds = append(deeds, t)
	}
	return deeds
}

func modeTopic(mode wf.AttackMode) lore.Topic {
	t := lore.Topic{Name: string(mode.Name), Kind: "way to attack", Aliases: mode.Aliases}
	t.Add(lore.Commanded, fmt.Sprintf("/attack mode:%s (%s).", mode.Name, mode.Help))
	return t
}

// deedsOf gives each action, mode and reaction a topic of its own, unless the effect's has that name.
func deedsOf(e *wf.Effect) []lore.Topic {
	deeds := slices.DeleteFunc(ownDeeds(e), func(t lore.Topic) bool { return t.Name == e.Title() && t.Aliases == nil })
	for i := range deeds {
		if e.Does != "" || e.ID.Kind() != wf.RuleKind {
			deeds[i].Add(lore.Plain, "From "+e.Title()+". "+e.Does)
		}
		deeds[i].Add(lore.Reminded, e.Reminder)
		deeds[i].Add(lore.Mapped, e.OnMap.Does)
		deeds[i].Add(lore.Limited, limit(e))
	}
	return deeds
}

// merged makes one topic of an action that several effects give.
func merged(deeds []lore.Topic) (all []lore.Topic) {
	for _, deed := range deeds {
		at := slices.IndexFunc(all, func(t lore.Topic) bool { return t.Title() == deed.Title() })
		if at < 0 {
			all = append(all, deed)
			continue
		}
		all[at].Lines = append(all[at].Lines, slices.DeleteFunc(deed.Lines, func(l lore.Line) bool {
			return slices.Contains(all[at].Lines, l)
		})...)
	}
	return all
}

// subjects shows each skill and weapon type with all its Focus effects.
func subjects(book *wf.Book) (all []lore.Topic) {
	add := func(subject wf.Subject, kind, summary string) {
		t := lore.Topic{Name: fmt.Sprint(subject), Kind: kind}
		t.Add(lore.Plain, summary)
		focuses := slices.DeleteFunc(slices.Concat(book.OfKind(wf.SkillKind), book.OfKind(wf.WeaponKind)), func(e *wf.Effect) bool {
			return e.Of != subject
		})
		slices.SortStableFunc(focuses, func(a, b *wf.Effect) int { return a.Level - b.Level })
		for _, e := range focuses {
			t.Lines = append(append(t.Lines, lore.Line{Label: lore.Heading, Text: e.Title()}), effect(e, "").Lines...)
		}
		all = append(all, t)
	}
	for _, r := range wf.Skills {
		add(r.Skill, "skill", fmt.Sprintf("%s. /check rolls it, which also trains %s.", r.Category, r.Attribute))
	}
	for _, weapon := range wf.WeaponTypes() {
		add(weapon, "weapon type", "It is "+weapon.Summary()+".")
	}
	return all
}
