package bot

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/storage"
)

// seat is the character that a member has chosen to play.
type seat struct {
	Character warpfield.CharacterID `json:"character"`
}

var seats = storage.Kind[warpfield.PlayerID, seat]{Name: "seat"}

// Use makes a character the caller's current one.
func (c *Call) Use(character *warpfield.Character) {
	seats.Put(c.scope(), c.Player(), &seat{character.ID})
}

// Current is whom the caller means when they name nobody: for a GM the NPC whose
// turn it is, and otherwise the Chosen one.
func (c *Call) Current() (*warpfield.Character, error) {
	acting, err := c.actingNPCs()
	if acting == nil && err == nil {
		return c.Chosen()
	}
	if err != nil {
		return nil, err
	}
	return acting[0], nil
}

// actingNPCs is those whose turn it is, for a GM. One that is hiding acts only by
// name, since acting would show it.
func (c *Call) actingNPCs() ([]*warpfield.Character, error) {
	g := c.Game()
	if !c.GM || g.Acting() == nil || !g.Acting()[0].IsNPC() {
		return nil, nil
	}
	if seen := g.ActingInSight(); seen != nil {
		return seen, nil
	}
	if c.declaration.ReadOnly {
		return g.Acting(), nil
	}
	return nil, rules.Refuse("It is the turn of %s, who is hidden, and acting in the open would show that. Name whom you mean with the character option.",
		g.Acting()[0].Name)
}

// Chosen is the character that the caller last made or used, or the only one they have.
func (c *Call) Chosen() (*warpfield.Character, error) {
	if chosen := seats.Get(c.scope(), c.Player()); chosen != nil {
		if character, err := c.OwnCharacter(chosen.Character); err == nil {
			return character, nil
		}
	}
	own := slices.DeleteFunc(characters.Owned(c.scope(), string(c.Player())), func(l listing) bool {
		return c.Game().Character(l.ID).Vehicle != nil
	})
	switch {
	case len(own) == 1:
		return c.Game().Character(own[0].ID), nil
	case len(own) > 1:
		return nil, rules.Refuse("Which character: %s? Choose with /sheet use, or add the character option.", rules.Either(labelsOf(own)))
	case c.GM:
		return nil, rules.Refuse("Which character? Add the character option, choose one with /sheet use, or make one with /sheet create.")
	}
	return nil, rules.Refuse("You have no character here yet. Make one with /sheet create.")
}
