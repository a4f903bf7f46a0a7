package bot

import (
	"github.com/google/uuid"

	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/storage"
)

// warpsCharacters has a kind of its own, so that neither game can ever decode the other's sheets.
var warpsCharacters = storage.Kind[warps.CharacterID, warps.Character]{
	Name: "warps:character",
	Label: func(c *warps.Character) storage.Label {
		return storage.Label{Name: c.Name, Key: rules.Fold(c.Name), Owner: string(c.Player), Secret: !c.Known()}
	},
}

// Warps is the WARPS engine, on this campaign's state and this call's dice.
func (c *Call) Warps() *warps.Game {
	if c.warps == nil {
		c.warps = &warps.Game{World: warpsWorld{c.scope(), &c.sawFight}, Dice: c.dice, Action: warps.ActionID(c.Request.ID), ByGM: c.GM}
	}
	return c.warps
}

// TellWarps answers with what has happened in the engine, unless the rules refused.
func (c *Call) TellWarps(refused error) (view.Answer, error) {
	if refused != nil {
		return view.Answer{}, refused
	}
	return view.TellWarps(c.Warps(), c.Request), nil
}

// WarpsPlayer is the caller, as the rules know them.
func (c *Call) WarpsPlayer() warps.PlayerID { return warps.PlayerID(c.Request.Member.ID) }

// warpsWorld implements warps.World, loading only what the rules ask for.
type warpsWorld struct {
	storage.Scope
	sawFight *bool
}

func (w warpsWorld) Load(id warps.CharacterID) *warps.Character {
	return warpsCharacters.Get(w.Scope, id)
}

func (w warpsWorld) Named(name string) (ids []warps.CharacterID) {
	for _, l := range warpsCharacters.Named(w.Scope, rules.Fold(name)) {
		ids = append(ids, l.ID)
	}
	return ids
}

func (w warpsWorld) Played() (ids []warps.CharacterID) {
	for _, l := range warpsCharacters.Containing(w.Scope, "") {
		if l.Owner != "" {
			ids = append(ids, l.ID)
		}
	}
	return ids
}

func (w warpsWorld) AddCharacter(c *warps.Character) error {
	if warpsCharacters.Count(w.Scope) >= MaxCharacters {
		return rules.Refuse("This campaign has its %d characters and NPCs. A GM can make room with /npc delete.", MaxCharacters)
	}
	warpsCharacters.Put(w.Scope, c.ID, c)
	return nil
}

func (w warpsWorld) RemoveCharacter(id warps.CharacterID) {
	warpsCharacters.Put(w.Scope, id, nil)
	macroBooks.Put(w.Scope, keeperOf(id), nil)
}

func (w warpsWorld) CheckRoomFor(player warps.PlayerID) error {
	if len(warpsCharacters.Owned(w.Scope, string(player))) >= MaxCharactersPlayed {
		return rules.Refuse("That player has their %d characters in this campaign. /sheet delete makes room.", MaxCharactersPlayed)
	}
	return nil
}

func (w warpsWorld) Kept(kind string, blank any) any {
	record := w.Sole(kind, blank)
	*w.sawFight = *w.sawFight || kind == warps.Fights.Kind && record != nil
	return record
}

func (w warpsWorld) Keep(kind string, value any) { w.SetSole(kind, value) }

func (w warpsWorld) Library() warps.Library { return libraryOf(campaign.WARPS, w.Scope, true) }

func (warpsWorld) NewID() string { return uuid.NewString() }
