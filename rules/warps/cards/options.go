package cards

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Option is an entry that a character can choose to use, in one of its types.
type Option struct {
	warps.HeldEntry
	Label string             // what tells it from the character's other Options
	Way   cardspec.EntryType // empty for its own type
}

// All lists the character's Options, whether or not they can be used now.
func All(c *warps.Character) (all []Option) {
	var held []warps.HeldEntry
	for _, card := range c.Growth.Cards {
		if card.Action != "" && card.Usable() {
			held = append(held, bare(card))
		}
	}
	held = append(held, c.EntriesThat(func(e *cardspec.Entry) bool { return e.Type != cardspec.PassiveEntry })...)
	for _, e := range held {
		label := e.Name
		if slices.ContainsFunc(held, func(other warps.HeldEntry) bool { return other.Card != e.Card && terms.SameName(other.Name, e.Name) }) {
			label += " of " + e.Card.Name
		}
		all = append(all, Option{HeldEntry: e, Label: label})
		for _, w := range e.Ways {
			other := warps.HeldEntry{Entry: e.In(w), Card: e.Card, Level: e.Level}
			all = append(all, Option{HeldEntry: other, Label: label + " (" + string(w.Type) + ")", Way: w.Type})
		}
	}
	return all
}

func bare(card *warps.HeldCard) warps.HeldEntry {
	return warps.HeldEntry{Entry: card.BareEntry(), Card: card, Level: card}
}

// Options lists those that the character can use now, on someone.
func Options(g *warps.Game, c *warps.Character) []Option {
	return lists.Except(All(c), func(o Option) bool { return CheckReady(g, c, Order{Option: o}) != nil })
}

func optionLabel(o Option) string { return o.Label }

// Names lists all that Find takes: the Options, and then the cards.
func Names(c *warps.Character) []string {
	names := lists.NamesOf(All(c), optionLabel)
	for _, card := range c.Growth.Cards {
		if !slices.Contains(names, card.Name) {
			names = append(names, card.Name)
		}
	}
	return names
}

// Find returns the Option that a typed name means, or for a card's name all of that card's.
func Find(c *warps.Character, typed string) ([]Option, error) {
	if c.Growth.Cards == nil {
		_, err := c.FindCard(typed)
		return nil, err
	}
	name, err := rules.NewGlossary("ability of "+c.Name+"'s", Names(c)...).Find(typed)
	if err != nil {
		if refusal := explainUnusable(c, typed); refusal != nil {
			return nil, refusal
		}
		return nil, err
	}
	all := All(c)
	if at := slices.IndexFunc(all, func(o Option) bool { return o.Label == name }); at >= 0 {
		return all[at : at+1], nil
	}
	card := c.CardNamed(name)
	if own := lists.Except(all, func(o Option) bool { return o.Card != card && o.Level != card }); own != nil {
		return own, nil
	}
	return []Option{{HeldEntry: bare(card), Label: name}}, checkUsable(c, card)
}

// explainUnusable refuses the name of an entry that the character has, and that is no Option.
func explainUnusable(c *warps.Character, typed string) error {
	for _, card := range c.Growth.Cards {
		for _, e := range card.Entries {
			if !terms.SameName(e.Name, typed) {
				continue
			}
			if err := checkUsable(c, card); err != nil {
				return err
			}
			return rules.Refuse("%s is Passive: it works by itself, and there is nothing to use.", e.Name)
		}
	}
	return nil
}

func checkUsable(c *warps.Character, card *warps.HeldCard) error {
	switch {
	case !card.Trained():
		return rules.Refuse("%s has %d of the %d Tally Marks of %s, and can't use it until %s has given the rest.",
			c.Name, card.Marks, card.Tallies, card.Name, remedy.Train)
	case !card.Usable():
		return rules.Refuse("%s is not initiated into %s. A GM records the ceremony with %s.", c.Name, card.Name, remedy.Initiate)
	}
	return nil
}

var errEntryGone = rules.Refuse("That entry is no longer on the sheet.")

// Keyed returns the Option that a button stands for.
func Keyed(c *warps.Character, key warps.EntryKey, way cardspec.EntryType) (Option, error) {
	for _, o := range All(c) {
		if o.Key() == key && o.Way == way {
			return o, nil
		}
	}
	return Option{}, errEntryGone
}

// entryOf returns any entry of the character's, or false if it has gone.
func entryOf(c *warps.Character, key warps.EntryKey) (warps.HeldEntry, bool) {
	for _, e := range c.EntriesThat(func(*cardspec.Entry) bool { return true }) {
		if e.Key() == key {
			return e, true
		}
	}
	o, err := Keyed(c, key, "")
	return o.HeldEntry, err == nil
}

// Answers lists the defences and reactions that the character can use against the attack that waits on them.
func Answers(g *warps.Game, c *warps.Character) []Option {
	return lists.Except(All(c), func(o Option) bool { return !answersAnAttack(o.Entry) || CheckReady(g, c, Order{Option: o}) != nil })
}
