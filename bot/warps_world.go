package bot

import (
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
		c.warps = &warps.Game{World: warpsWorldIn(c.scope(), &c.sawFight), Dice: c.dice, Action: warps.ActionID(c.Request.ID), ByGM: c.GM}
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
	roster[warps.CharacterID, warps.Character]
	sawFight *bool
}

func warpsWorldIn(s storage.Scope, sawFight *bool) warpsWorld {
	return warpsWorld{roster[warps.CharacterID, warps.Character]{s, &warpsCharacters}, sawFight}
}

func (w warpsWorld) AddCharacter(c *warps.Character) error { return w.add(c.ID, c) }

func (w warpsWorld) CheckRoomFor(player warps.PlayerID) error { return w.checkRoomFor(string(player)) }

func (w warpsWorld) Kept(kind string, blank any) any {
	record := w.Sole(kind, blank)
	*w.sawFight = *w.sawFight || kind == warps.Fights.Kind && record != nil
	return record
}

func (w warpsWorld) Library() warps.Library { return libraryOf(campaign.WARPS, w.Scope, true) }
