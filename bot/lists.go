package bot

import (
	"regexp"
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules"
)

var conjunction = regexp.MustCompile(`(?i)\s+(and|&|\+)\s+`)

// findAll tries each piece whole before splitting it, since a name may have a comma or an "and".
func (c *Call) findAll(typed string, may eligible) (all []characterID, err error) {
	entries, crowd := []string{typed}, c.played().crowd
	if c.named(typed) == "" && crowd(c, typed) == nil {
		entries = nil
		for _, entry := range rules.List(typed) {
			if c.named(entry) != "" || crowd(c, entry) != nil {
				entries = append(entries, entry)
			} else {
				entries = append(entries, rules.List(conjunction.ReplaceAllString(entry, ","))...)
			}
		}
	}
	for _, entry := range entries {
		found := crowd(c, entry)
		if found == nil {
			one, err := c.find(entry, may)
			if err != nil {
				return nil, err
			}
			found = []characterID{one}
		}
		for _, id := range found {
			if err := may(*c.played().listing(c, id)); err != nil {
				return nil, err
			}
			if !slices.Contains(all, id) {
				all = append(all, id)
			}
		}
	}
	if all == nil {
		return nil, c.unknown(typed)
	}
	return all, nil
}

// findActors is findAll for those whom the caller acts for. With nothing typed it
// is their current character, or for a GM all the NPCs who are acting.
func (c *Call) findActors(typed string) ([]characterID, error) {
	if typed != "" {
		return c.findAll(typed, c.actsFor)
	}
	if acting, err := c.played().acting(c); acting != nil || err != nil {
		return acting, err
	}
	chosen, err := c.chosen()
	return []characterID{chosen}, err
}

func foldsTo(key string) func(string) bool {
	return func(name string) bool { return rules.Fold(name) == key }
}

// suggestAll completes the last name of a list.
func (c *Call) suggestAll(typed string, may eligible) []chat.Choice {
	before, last := rules.LastEntry(typed)
	names := c.suggestions(last, may)
	if may(listing{}) == nil { // a crowd is nobody's own
		names = append(names, rules.NewGlossary("", c.played().crowds(c)...).Suggest(last)...)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return slices.ContainsFunc(rules.List(before), foldsTo(rules.Fold(name))) })
	for i := range names {
		names[i] = before + names[i]
	}
	return Choices(names)
}
