package bot

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/storage"
)

// Every way to a character by name or by button is in this file, and none of
// them finds an unmet NPC for a player.

// Own is an option that names a character whom the caller acts for. When it is
// absent, it is their current character.
type Own struct{ *warpfield.Character }

// Seen is like Own, but takes any character that the caller knows of.
type Seen struct{ *warpfield.Character }

// Combatant is like Own, for a character in the encounter. A GM may name a
// group, and Character is then the first of All.
type Combatant struct {
	*warpfield.Character
	All []*warpfield.Character
}

// NPC is an option that names an NPC.
type NPC struct{ *warpfield.Character }

// Bind implements Binder.
func (o *Own) Bind(c *Call, typed string) (err error) {
	o.Character, err = c.find(typed, c.actsFor)
	return err
}

// Bind implements Binder.
func (o *Seen) Bind(c *Call, typed string) (err error) {
	o.Character, err = c.find(typed, anybody)
	return err
}

// Bind implements Binder.
func (o *Combatant) Bind(c *Call, typed string) (err error) {
	e := c.Game().Encounter()
	if named := c.Named(typed); c.GM && e.Group(typed) != nil && (named == nil || !e.Has(named.ID)) {
		for _, member := range e.Group(typed) {
			o.All = append(o.All, c.Game().Character(member.ID))
		}
		o.Character = o.All[0]
		return nil
	}
	o.Character, err = c.find(typed, c.fightsFor)
	o.All = []*warpfield.Character{o.Character}
	return err
}

// Bind implements Binder.
func (o *NPC) Bind(c *Call, typed string) (err error) {
	o.Character, err = c.find(typed, isNPC)
	return err
}

// Suggest implements Suggester.
func (Own) Suggest(c *Call, typed string) []chat.Choice { return c.suggest(typed, c.actsFor) }

// Suggest implements Suggester.
func (Seen) Suggest(c *Call, typed string) []chat.Choice { return c.suggest(typed, anybody) }

// Suggest implements Suggester.
func (Combatant) Suggest(c *Call, typed string) []chat.Choice {
	names := c.suggestions(typed, c.fightsFor)
	if e := c.Game().Encounter(); e != nil && c.GM {
		names = append(names, rules.NewGlossary("", e.Groups(false)...).Suggest(typed)...)
	}
	return Choices(names)
}

// Suggest implements Suggester.
func (NPC) Suggest(c *Call, typed string) []chat.Choice { return c.suggest(typed, isNPC) }

type listing = storage.Listing[warpfield.CharacterID]

// eligible says why an option can't take a character, or nil if it can.
type eligible func(listing) error

func anybody(listing) error { return nil }

func isNPC(l listing) error {
	if l.Owner != "" {
		return rules.Refuse("%s is a player's character, not an NPC. /npc list has those.", l.Name)
	}
	return nil
}

func (c *Call) actsFor(l listing) error {
	if !c.GM && l.Owner != string(c.Player()) {
		return rules.Refuse("%s is not your character. Ask a GM, or use one of yours: /sheet list has them.", l.Name)
	}
	return nil
}

func (c *Call) fightsFor(l listing) error {
	if err := c.actsFor(l); err != nil {
		return err
	}
	e, err := c.Game().Running()
	if err == nil && !e.Has(l.ID) {
		return rules.Refuse("%s is not in the encounter. /initiative show has the order.", l.Name)
	}
	return err
}

func listingOf(character *warpfield.Character) listing {
	return listing{ID: character.ID, Label: characters.Label(character)}
}

// Character returns the character that a button or a form is about.
func (c *Call) Character(id warpfield.CharacterID) (*warpfield.Character, error) {
	if found := c.Game().Character(id); found != nil && (c.GM || found.Known()) {
		return found, nil
	}
	return nil, rules.Refuse("That character is no longer here. /sheet list shows who is.")
}

// OwnCharacter is like Character, and refuses one that is not the caller's to play.
func (c *Call) OwnCharacter(id warpfield.CharacterID) (*warpfield.Character, error) {
	found, err := c.Character(id)
	if err != nil {
		return nil, err
	}
	return found, c.actsFor(listingOf(found))
}

// NPCs loads the NPCs that the caller knows of whose names have this part, by name.
func (c *Call) NPCs(part string) (all []*warpfield.Character) {
	for _, l := range c.known(characters.Containing(c.scope(), rules.Fold(part))) {
		if l.Owner == "" {
			all = append(all, c.Game().Character(l.ID))
		}
	}
	return all
}

func (c *Call) known(found []listing) []listing {
	return slices.DeleteFunc(found, func(l listing) bool { return l.Secret && !c.GM })
}

// Tags tell apart a PC and an NPC with the same name.
const (
	pcTag  = " (PC)"
	npcTag = " (NPC)"
)

func tagged(l listing) string {
	if l.Owner == "" {
		return l.Name + npcTag
	}
	return l.Name + pcTag
}

func labelsOf(found []listing) (labels []string) {
	uses := map[string]int{}
	for _, l := range found {
		uses[l.Key]++
	}
	for _, l := range found {
		if uses[l.Key] > 1 {
			l.Name = tagged(l)
		}
		labels = append(labels, l.Name)
	}
	return labels
}

func (c *Call) suggest(typed string, may eligible) []chat.Choice {
	return Choices(c.suggestions(typed, may))
}

// suggestions has those who are on the tracker first.
func (c *Call) suggestions(typed string, may eligible) []string {
	key := rules.Fold(typed)
	found := c.known(characters.Containing(c.scope(), key))
	labels := map[warpfield.CharacterID]string{}
	for i, label := range labelsOf(found) {
		labels[found[i].ID] = label
	}
	var fighting, others []string
	for _, l := range rules.Ranked(found, closenessTo(key)) {
		switch _, member := c.Game().Encounter().Find(l.ID); {
		case may(l) != nil:
		case member != nil && !member.Hidden:
			fighting = append(fighting, labels[l.ID])
		default:
			others = append(others, labels[l.ID])
		}
	}
	return append(fighting, others...)
}

func closenessTo(key string) func(listing) rules.Closeness {
	return func(l listing) rules.Closeness { return rules.Compare(key, l.Name) }
}

func (c *Call) find(typed string, may eligible) (*warpfield.Character, error) {
	if typed == "" || rules.Fold(typed) == "me" && c.Named(typed) == nil {
		current, err := c.Current()
		if err != nil {
			return nil, err
		}
		return current, may(listingOf(current))
	}
	found := c.matches(typed)
	if len(found) == 0 {
		return nil, c.unknown(typed)
	}
	fitting := slices.DeleteFunc(slices.Clone(found), func(l listing) bool { return may(l) != nil })
	switch len(fitting) {
	case 0:
		return nil, may(found[0])
	case 1:
		return c.Game().Character(fitting[0].ID), nil
	}
	return nil, rules.Refuse("“%s” could be %s. Type more of the name, or pick it from the list.", typed, rules.Either(labelsOf(fitting)))
}

// matches tries the exact name first, which takes no look at the others.
func (c *Call) matches(typed string) []listing {
	key := rules.Fold(typed)
	if exact := c.known(characters.Named(c.scope(), key)); len(exact) > 0 {
		return exact
	}
	if at := strings.LastIndex(typed, "("); at > 0 {
		for _, twin := range c.known(characters.Named(c.scope(), rules.Fold(typed[:at]))) {
			if rules.Fold(tagged(twin)) == key {
				return []listing{twin}
			}
		}
	}
	return rules.Best(c.known(characters.Containing(c.scope(), key)), closenessTo(key))
}

func (c *Call) unknown(typed string) error {
	if nearest := rules.Nearest(typed, labelsOf(c.known(characters.Containing(c.scope(), "")))); nearest != "" {
		return rules.Refuse("There is nobody called “%s” here. Did you mean %s?", typed, nearest)
	}
	return rules.Refuse("There is nobody called “%s” here. Pick a name from the list that shows as you type.", typed)
}
