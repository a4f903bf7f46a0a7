package bot

import (
	"regexp"
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/warpfield"
)

// Targets is an option that names characters whom the caller knows of: one, a
// list, a group of the encounter, "party" or "enemies".
type Targets struct{ All []*warpfield.Character }

// Actors is like Targets, for characters whom the caller acts for. When it is
// absent it is their current character, or for a GM the group whose turn it is.
type Actors struct{ All []*warpfield.Character }

// Maybe is an option that names a character whom the caller knows of, or nobody.
type Maybe struct{ *warpfield.Character }

// Bind implements Binder.
func (o *Targets) Bind(c *Call, typed string) (err error) {
	o.All, err = c.findAll(typed, anybody)
	return err
}

// Bind implements Binder.
func (o *Actors) Bind(c *Call, typed string) (err error) {
	if typed != "" {
		o.All, err = c.findAll(typed, c.actsFor)
		return err
	}
	if o.All, err = c.actingNPCs(); o.All != nil || err != nil {
		return err
	}
	chosen, err := c.Chosen()
	o.All = []*warpfield.Character{chosen}
	return err
}

// Bind implements Binder.
func (o *Maybe) Bind(c *Call, typed string) (err error) {
	if typed != "" {
		o.Character, err = c.find(typed, anybody)
	}
	return err
}

// Suggest implements Suggester.
func (Targets) Suggest(c *Call, typed string) []chat.Choice { return c.suggestAll(typed, anybody) }

// Suggest implements Suggester.
func (Actors) Suggest(c *Call, typed string) []chat.Choice { return c.suggestAll(typed, c.actsFor) }

// Suggest implements Suggester.
func (Maybe) Suggest(c *Call, typed string) []chat.Choice { return c.suggest(typed, anybody) }

// IDs lists the targets' ids.
func (o Targets) IDs() (ids []warpfield.CharacterID) {
	for _, character := range o.All {
		ids = append(ids, character.ID)
	}
	return ids
}

// Without leaves one out, so that "party" can mean the rest of it.
func (o Targets) Without(one *warpfield.Character) []*warpfield.Character {
	return slices.DeleteFunc(slices.Clone(o.All), func(character *warpfield.Character) bool { return character == one })
}

// Named returns the one character whose whole name this is, or nil.
func (c *Call) Named(typed string) *warpfield.Character {
	if found := c.known(characters.Named(c.scope(), rules.Fold(typed))); len(found) == 1 {
		return c.Game().Character(found[0].ID)
	}
	return nil
}

var conjunction = regexp.MustCompile(`(?i)\s+(and|&|\+)\s+`)

// findAll tries each piece whole before splitting it, since a name may have a comma or an "and".
func (c *Call) findAll(typed string, may eligible) (all []*warpfield.Character, err error) {
	entries := []string{typed}
	if c.Named(typed) == nil && c.crowd(typed) == nil {
		entries = nil
		for _, entry := range rules.List(typed) {
			if c.Named(entry) != nil || c.crowd(entry) != nil {
				entries = append(entries, entry)
			} else {
				entries = append(entries, rules.List(conjunction.ReplaceAllString(entry, ","))...)
			}
		}
	}
	for _, entry := range entries {
		found := c.crowd(entry)
		if found == nil {
			one, err := c.find(entry, may)
			if err != nil {
				return nil, err
			}
			found = []*warpfield.Character{one}
		}
		for _, character := range found {
			if err := may(listingOf(character)); err != nil {
				return nil, err
			}
			if !slices.Contains(all, character) {
				all = append(all, character)
			}
		}
	}
	if all == nil {
		return nil, c.unknown(typed)
	}
	return all, nil
}

// crowd is the living of a group, or those in sight of a side, or nil if the name is
// not one's. A group wins over its template, which is not in the fight.
func (c *Call) crowd(name string) (members []*warpfield.Character) {
	g, key := c.Game(), rules.Fold(name)
	e := g.Encounter()
	side, isSide := sideWords[key]
	if !isSide && e.Group(name) == nil {
		return nil
	}
	if named := c.Named(name); named != nil && (e == nil || e.Has(named.ID) || !slices.ContainsFunc(e.Groups(!c.GM), foldsTo(key))) {
		return nil
	}
	if e == nil && key == string(warpfield.PartySide) {
		return slices.DeleteFunc(g.PCs(), func(pc *warpfield.Character) bool { return g.Stats(pc).Gone })
	}
	if isSide {
		for _, member := range g.Standing(side) {
			members = append(members, g.Character(member.ID))
		}
		return members
	}
	for _, member := range e.Group(name) {
		if (c.GM || !member.Hidden) && !g.Presence(member).Gone {
			members = append(members, g.Character(member.ID))
		}
	}
	return members
}

var sideWords = map[string]warpfield.Side{"party": warpfield.PartySide, "enemies": warpfield.EnemySide, "enemy": warpfield.EnemySide}

func foldsTo(key string) func(string) bool {
	return func(name string) bool { return rules.Fold(name) == key }
}

// suggestAll completes the last name of a list.
func (c *Call) suggestAll(typed string, may eligible) []chat.Choice {
	before, last := rules.LastEntry(typed)
	names := c.suggestions(last, may)
	if e := c.Game().Encounter(); e != nil && may(listing{}) == nil { // a crowd is nobody's own
		crowds := append(e.Groups(!c.GM), string(warpfield.PartySide), string(warpfield.EnemySide))
		names = append(names, rules.NewGlossary("", crowds...).Suggest(last)...)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return slices.ContainsFunc(rules.List(before), foldsTo(rules.Fold(name))) })
	for i := range names {
		names[i] = before + names[i]
	}
	return Choices(names)
}
