package bot

import (
	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

// These are Own, Seen, NPC, Targets and Actors for WARPS.
type (
	WarpsOwn     struct{ *warps.Character }
	WarpsSeen    struct{ *warps.Character }
	WarpsNPC     struct{ *warps.Character }
	WarpsTargets struct{ All []*warps.Character }
	WarpsActors  struct{ All []*warps.Character }
)

// WarpsMaybe is WarpsSeen, or nobody.
type WarpsMaybe struct{ WarpsSeen }

// Bind implements Binder.
func (o *WarpsMaybe) Bind(c *Call, typed string) error {
	if typed == "" {
		return nil
	}
	return o.WarpsSeen.Bind(c, typed)
}

// Bind implements Binder.
func (o *WarpsOwn) Bind(c *Call, typed string) (err error) {
	o.Character, err = c.loadedWarps(c.find(typed, c.actsFor))
	return err
}

// Bind implements Binder.
func (o *WarpsSeen) Bind(c *Call, typed string) (err error) {
	o.Character, err = c.loadedWarps(c.find(typed, anybody))
	return err
}

// Bind implements Binder.
func (o *WarpsNPC) Bind(c *Call, typed string) (err error) {
	o.Character, err = c.loadedWarps(c.find(typed, isNPC))
	return err
}

// Bind implements Binder.
func (o *WarpsTargets) Bind(c *Call, typed string) (err error) {
	o.All, err = loadAll(c.loadedWarps)(c.findAll(typed, anybody))
	return err
}

// Bind implements Binder.
func (o *WarpsActors) Bind(c *Call, typed string) (err error) {
	o.All, err = loadAll(c.loadedWarps)(c.findActors(typed))
	return err
}

// Suggest implements Suggester.
func (WarpsOwn) Suggest(c *Call, typed string) []chat.Choice { return c.suggest(typed, c.actsFor) }

// Suggest implements Suggester.
func (WarpsSeen) Suggest(c *Call, typed string) []chat.Choice { return c.suggest(typed, anybody) }

// Suggest implements Suggester.
func (WarpsNPC) Suggest(c *Call, typed string) []chat.Choice { return c.suggest(typed, isNPC) }

// Suggest implements Suggester.
func (WarpsTargets) Suggest(c *Call, typed string) []chat.Choice { return c.suggestAll(typed, anybody) }

// Suggest implements Suggester.
func (WarpsActors) Suggest(c *Call, typed string) []chat.Choice {
	return c.suggestAll(typed, c.actsFor)
}

func (c *Call) loadedWarps(id characterID, err error) (*warps.Character, error) {
	if err != nil {
		return nil, err
	}
	return c.Warps().Load(warps.CharacterID(id)), nil
}

// WarpsCharacter is Character for WARPS.
func (c *Call) WarpsCharacter(id warps.CharacterID) (*warps.Character, error) {
	return c.loadedWarps(c.byID(characterID(id), anybody))
}

// OwnWarpsCharacter is OwnCharacter for WARPS.
func (c *Call) OwnWarpsCharacter(id warps.CharacterID) (*warps.Character, error) {
	return c.loadedWarps(c.byID(characterID(id), c.actsFor))
}

// WarpsNPCs is NPCs for WARPS.
func (c *Call) WarpsNPCs(part string) []*warps.Character {
	all, _ := loadAll(c.loadedWarps)(c.npcs(part), nil)
	return all
}

// UseWarps is Use for WARPS.
func (c *Call) UseWarps(character *warps.Character) { c.use(characterID(character.ID)) }

// CurrentWarps is Current for WARPS.
func (c *Call) CurrentWarps() (*warps.Character, error) { return c.loadedWarps(c.current()) }

// ChosenWarps is Chosen for WARPS.
func (c *Call) ChosenWarps() (*warps.Character, error) { return c.loadedWarps(c.chosen()) }
