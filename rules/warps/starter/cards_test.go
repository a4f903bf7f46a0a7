package starter

import (
	"fmt"
	"slices"
	"testing"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cards"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/terms"
)

type sample struct {
	*cardspec.Entry
	card *warps.Card
}

func sampleEntries() (all []sample, cardCount int) {
	for _, r := range Library().Records {
		if r.Shelf != catalog.CardShelf.Kind() {
			continue
		}
		card := library.Open[warps.Card](r)
		cardCount += min(1, len(card.Entries))
		for i := range card.Entries {
			all = append(all, sample{&card.Entries[i], card})
		}
	}
	return all, cardCount
}

func (s sample) does(is func(cardspec.Doing) bool) bool { return slices.ContainsFunc(s.Doings(), is) }

func doing(verb cardspec.Verb) func(sample) bool {
	return func(s sample) bool { return s.does(func(d cardspec.Doing) bool { return d.Verb == verb }) }
}

func isResisted(p cardspec.Price) bool { return p.Resist != nil }

// shows says of each pattern whether a sample has it.
var shows = map[string]func(sample) bool{
	"Types":              func(s sample) bool { return s.Ways != nil },
	"Add-Ons":            func(s sample) bool { return s.Type == cardspec.AddOnEntry },
	"Levels":             func(s sample) bool { return s.card.After != "" },
	"Prerequisites":      func(s sample) bool { return s.card.Requires != nil },
	"Needs":              func(s sample) bool { return s.Needs != nil && s.card.ArmorLimit != nil },
	"Resources":          func(s sample) bool { return s.card.Resources != nil && s.Cost != nil },
	"Spells":             func(s sample) bool { return slices.ContainsFunc(s.Cost, isResisted) },
	"Costs":              func(s sample) bool { return s.Cost != nil && s.Limit.Times > 0 },
	"Purchases":          func(s sample) bool { return len(s.Buys) > 1 },
	"Range":              func(s sample) bool { return s.Range != nil },
	"Targets":            func(s sample) bool { return s.Target != cardspec.AtSelf },
	"Areas":              func(s sample) bool { return s.Stays() && s.Meter > 0 },
	"Card attacks":       func(s sample) bool { return s.Attack != "" && s.Does != nil },
	"Modifiers":          doing(cardspec.Modifies),
	"Protection":         doing(cardspec.Shields),
	"Card conditions":    doing(cardspec.Inflicts),
	"Opposition":         func(s sample) bool { return s.Against != nil },
	"Restoring":          doing(cardspec.Heals),
	"Durations":          func(s sample) bool { return s.Upkeep != nil },
	"Simultaneous cards": func(s sample) bool { return s.Target == cardspec.AtAllies && s.does(cardspec.Doing.Endures) },
	"Triggers":           func(s sample) bool { return s.When != "" },
	"Card movement":      doing(cardspec.Moves),
	"Card Grapples":      func(s sample) bool { return s.Type.Action() == terms.GrappleAction },
	"Companions":         doing(cardspec.Summons),
	"Transformations":    doing(cardspec.Raises),
	"Crafting": func(s sample) bool {
		return s.does(func(d cardspec.Doing) bool { return d.Good.Kind == cardspec.ItemGood })
	},
	"Card text": func(s sample) bool { return s.Text != "" },
}

func TestTheSamplesUseEveryPattern(t *testing.T) {
	const least = 30
	all, count := sampleEntries()
	if count < least {
		t.Errorf("only %d samples have entries", count)
	}
	for _, pattern := range cards.Patterns {
		if has := shows[pattern.Name]; has == nil || !slices.ContainsFunc(all, has) {
			t.Errorf("no sample is known to show %s", pattern.Name)
		}
	}
}

func TestTheSamplesUseEveryTypeTriggerTargetAndShape(t *testing.T) {
	all, _ := sampleEntries()
	for _, termOf := range []func(sample) rules.Term{
		func(s sample) rules.Term { return s.Type }, func(s sample) rules.Term { return s.When },
		func(s sample) rules.Term { return s.Target }, func(s sample) rules.Term { return s.Attack },
		func(s sample) rules.Term { return s.Area.Form }, func(s sample) rules.Term { return s.Defence },
	} {
		for _, word := range termOf(all[0]).Glossary().Words() {
			if !slices.ContainsFunc(all, func(s sample) bool { return fmt.Sprint(termOf(s)) == word }) {
				t.Errorf("no sample has the %T %s", termOf(all[0]), word)
			}
		}
	}
}

func TestAnEntrysPurposeIsKnownWithoutItsName(t *testing.T) {
	all, _ := sampleEntries()
	for name, want := range map[string]cards.Purpose{
		"Shield Rush": cards.Attacks | cards.Hinders, "Warm Light": cards.Heals, "Trip": cards.Hinders, "Close Ranks": cards.Helps,
		"Boar Shape": cards.Helps, "Heat Haze": cards.Guards, "Wet the Blade": cards.Hinders, "Sift the Ashes": 0,
	} {
		at := slices.IndexFunc(all, func(s sample) bool { return s.Name == name })
		if got := cards.PurposeOf(all[at].Entry); got != want {
			t.Errorf("%s is for %05b, not %05b", name, got, want)
		}
	}
}
