package bot

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/warpfield"
)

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
	o.Character, err = c.loaded(c.find(typed, c.actsFor))
	return err
}

// Bind implements Binder.
func (o *Seen) Bind(c *Call, typed string) (err error) {
	o.Character, err = c.loaded(c.find(typed, anybody))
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
	o.Character, err = c.loaded(c.find(typed, c.fightsFor))
	o.All = []*warpfield.Character{o.Character}
	return err
}

// Bind implements Binder.
func (o *NPC) Bind(c *Call, typed string) (err error) {
	o.Character, err = c.loaded(c.find(typed, isNPC))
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

func (c *Call) fightsFor(l listing) error {
	if err := c.actsFor(l); err != nil {
		return err
	}
	e, err := c.Game().Running()
	if err == nil && !e.Has(warpfield.CharacterID(l.ID)) {
		return rules.Refuse("%s is not in the encounter. /initiative show has the order.", l.Name)
	}
	return err
}

// Targets is an option that names characters whom the caller knows of: one, a
// list, a group of the encounter, "party" or "enemies".
type Targets struct{ All []*warpfield.Character }

// Actors is like Targets, for characters whom the caller acts for. When it is
// absent it is their current character, or for a GM the group whose turn it is.
type Actors struct{ All []*warpfield.Character }

// Maybe is an option that names a character whom the caller knows of, or nobody.
type Maybe struct{ *warpfield.Character }

// MaybeTargets is Targets, or nobody.
type MaybeTargets struct{ Targets }

// Bind implements Binder.
func (o *MaybeTargets) Bind(c *Call, typed string) error {
	if typed == "" {
		return nil
	}
	return o.Targets.Bind(c, typed)
}

// Bind implements Binder.
func (o *Targets) Bind(c *Call, typed string) (err error) {
	o.All, err = loadAll(c.loaded)(c.findAll(typed, anybody))
	return err
}

// Bind implements Binder.
func (o *Actors) Bind(c *Call, typed string) (err error) {
	o.All, err = loadAll(c.loaded)(c.findActors(typed))
	return err
}

// Bind implements Binder.
func (o *Maybe) Bind(c *Call, typed string) (err error) {
	if typed != "" {
		o.Character, err = c.loaded(c.find(typed, anybody))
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

// loaded turns what a search found into a Warp Field character.
func (c *Call) loaded(id characterID, err error) (*warpfield.Character, error) {
	if err != nil {
		return nil, err
	}
	return c.Game().Character(warpfield.CharacterID(id)), nil
}

// Character returns the character that a button or a form is about.
func (c *Call) Character(id warpfield.CharacterID) (*warpfield.Character, error) {
	return c.loaded(c.byID(characterID(id), anybody))
}

// OwnCharacter is like Character, and refuses one that is not the caller's to play.
func (c *Call) OwnCharacter(id warpfield.CharacterID) (*warpfield.Character, error) {
	return c.loaded(c.byID(characterID(id), c.actsFor))
}

// NPCs loads the NPCs that the caller knows of whose names have this part, by name.
func (c *Call) NPCs(part string) []*warpfield.Character {
	all, _ := loadAll(c.loaded)(c.npcs(part), nil)
	return all
}

// Named returns the one character whose whole name this is, or nil.
func (c *Call) Named(typed string) *warpfield.Character {
	if id := c.named(typed); id != "" {
		return c.Game().Character(warpfield.CharacterID(id))
	}
	return nil
}

// Use makes a character the caller's current one.
func (c *Call) Use(character *warpfield.Character) { c.use(characterID(character.ID)) }

// Current is whom the caller means when they name nobody.
func (c *Call) Current() (*warpfield.Character, error) { return c.loaded(c.current()) }

// Chosen is the character that the caller last made or used, or the only one they have.
func (c *Call) Chosen() (*warpfield.Character, error) { return c.loaded(c.chosen()) }
