package session

import (
	"reflect"

	"warpbot/bot"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/foresight"
	"warpbot/storage"
)

// Snapshot is the Game on a copy of the campaign, for a Slow command's Work. What
// it has been asked for by the end of the read stays as it was then. It has no dice.
func (c *Call) Snapshot() *warpfield.Game {
	live := c.Game()
	g := &warpfield.Game{World: foresight.Sandbox(lateWorld{live.World, c}), Book: live.Book, Action: live.Action, ByGM: live.ByGM}
	_, _, _ = g.Party(), g.Clock(), g.Terrain()
	if ground := g.Ground(); ground != nil {
		ground.Board()
	}
	g.Fighters()
	return g
}

// lateWorld outlasts the call's transaction. Whatever the rules turn out to need
// after that, such as a house rule, it fetches in a brief read of its own.
type lateWorld struct {
	warpfield.World // for new ids, and for what Snapshot copies at once
	call            *Call
}

func late[T any](w lateWorld, get func(warpfield.World) T) T {
	return bot.Late(w.call.Call, func(s storage.Scope) T { return get(worldIn(s)) })
}

func (w lateWorld) Load(id table.CharacterID) *warpfield.Character {
	return late(w, func(live warpfield.World) *warpfield.Character { return live.Load(id) })
}

func (w lateWorld) Named(name string) []table.CharacterID {
	return late(w, func(live warpfield.World) []table.CharacterID { return live.Named(name) })
}

func (w lateWorld) Played() []table.CharacterID { return late(w, warpfield.World.Played) }

func (w lateWorld) Kept(kind string, of reflect.Type) any {
	return late(w, func(live warpfield.World) any { return live.Kept(kind, of) })
}

func (w lateWorld) Shelved(shelf warpfield.Shelf, name string) *warpfield.Entry {
	return late(w, func(live warpfield.World) *warpfield.Entry { return live.Shelved(shelf, name) })
}
