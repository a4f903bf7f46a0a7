package bot

import (
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/storage"
)

// sole is the id of a record that a campaign has only one of.
type sole string

const theOne sole = ""

var (
	characters = storage.Kind[warpfield.CharacterID, warpfield.Character]{
		Name: "character",
		Label: func(c *warpfield.Character) storage.Label {
			return storage.Label{Name: c.Name, Key: rules.Fold(c.Name), Owner: string(c.Player), Secret: !c.Known()}
		},
	}
	parties    = storage.Kind[sole, warpfield.Party]{Name: "party"}
	encounters = storage.Kind[sole, warpfield.Encounter]{Name: "encounter"}
	clocks     = storage.Kind[sole, warpfield.Clock]{Name: "clock"}
	terrains   = storage.Kind[sole, warpfield.Terrain]{Name: "terrain"}
)

// Game is the Warp Field engine, on this campaign's state and this call's dice.
func (c *Call) Game() *warpfield.Game {
	if c.game == nil {
		c.game = &warpfield.Game{
			World: worldIn(c.scope(), &c.sawFight), Book: content.Book, Dice: c.dice, Action: warpfield.ActionID(c.Request.ID), ByGM: c.GM,
		}
	}
	return c.game
}

// Tell answers with what has happened in the Game, unless the rules refused.
func (c *Call) Tell(refused error) (view.Answer, error) {
	if refused != nil {
		return view.Answer{}, refused
	}
	c.Game().Finish()
	return view.Tell(c.Game(), c.Player()), nil
}

// TellSecretly is Tell for a secret roll.
func (c *Call) TellSecretly(refused error) (view.Answer, error) {
	if refused != nil {
		return view.Answer{}, refused
	}
	c.Game().Finish()
	return view.TellSecretly(c.Game(), c.Request), nil
}

// Player is the caller, as the rules know them.
func (c *Call) Player() warpfield.PlayerID { return warpfield.PlayerID(c.Request.Member.ID) }

// CheckRoomFor refuses one more character for a player who has the most allowed.
func (c *Call) CheckRoomFor(player warpfield.PlayerID) error {
	return worldIn(c.scope(), nil).checkRoomFor(string(player))
}

// world implements warpfield.World, loading only what the rules ask for.
type world struct {
	roster[warpfield.CharacterID, warpfield.Character]
	sawFight *bool
}

func worldIn(s storage.Scope, sawFight *bool) world {
	return world{roster[warpfield.CharacterID, warpfield.Character]{s, &characters}, sawFight}
}

func (w world) AddCharacter(c *warpfield.Character) error { return w.add(c.ID, c) }

func (w world) Party() warpfield.Party {
	if stored := parties.Get(w.Scope, theOne); stored != nil {
		return *stored
	}
	return warpfield.Party{}
}

func (w world) SetParty(p warpfield.Party) { parties.Put(w.Scope, theOne, &p) }

func (w world) Encounter() *warpfield.Encounter {
	e := encounters.Get(w.Scope, theOne)
	*w.sawFight = *w.sawFight || e != nil
	return e
}

func (w world) SetEncounter(e *warpfield.Encounter) { encounters.Put(w.Scope, theOne, e) }

func (w world) Terrain() *warpfield.Terrain { return terrains.Get(w.Scope, theOne) }

func (w world) SetTerrain(t *warpfield.Terrain) { terrains.Put(w.Scope, theOne, t) }

func (w world) Clock() warpfield.Clock {
	if stored := clocks.Get(w.Scope, theOne); stored != nil {
		return *stored
	}
	return warpfield.Clock{}
}

func (w world) SetClock(c warpfield.Clock) { clocks.Put(w.Scope, theOne, &c) }

func (w world) Kept(kind string, blank any) any { return w.Sole(kind, blank) }
