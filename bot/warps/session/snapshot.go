package session

import (
	"reflect"

	"warpbot/bot"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/storage"
)

// Snapshot is the Game on a copy of the campaign, for a Slow command's Work. What
// it has been asked for by the end of the read stays as it was then. It has no dice.
func (c *Call) Snapshot() *warps.Game {
	live := c.Game()
	g := &warps.Game{World: warps.Sandbox(lateWorld{live.World, c.Call}), Book: live.Book, Action: live.Action, ByGM: live.ByGM}
	g.Fighting(warps.Everyone)
	g.Attacks().Open()
	return g
}

// lateWorld outlasts the call's transaction, and fetches each thing in a brief read of its own. It is its own warps.Library.
type lateWorld struct {
	warps.World // for new ids
	call        *bot.Call
}

func late[T any](w lateWorld, get func(world) T) T {
	return bot.Late(w.call, func(s storage.Scope) T { return get(worldIn(s)) })
}

func (w lateWorld) Load(id table.CharacterID) *warps.Character {
	return late(w, func(live world) *warps.Character { return live.Load(id) })
}

func (w lateWorld) Named(name string) []table.CharacterID {
	return late(w, func(live world) []table.CharacterID { return live.Named(name) })
}

func (w lateWorld) Played() []table.CharacterID { return late(w, world.Played) }

func (w lateWorld) Kept(kind string, of reflect.Type) any {
	return late(w, func(live world) any { return live.Kept(kind, of) })
}

func (w lateWorld) Library() warps.Library { return w }

func (w lateWorld) Get(shelf library.Kind, key library.Key) *library.Record {
	return late(w, func(live world) *library.Record { return live.libraryFor(w.call).Get(shelf, key) })
}

func (w lateWorld) Listed(shelf library.Kind) []string {
	return late(w, func(live world) []string { return live.libraryFor(w.call).Listed(shelf) })
}

func (w lateWorld) SuggestOn(shelf library.Kind, typed string) []string {
	return late(w, func(live world) []string { return live.libraryFor(w.call).SuggestOn(shelf, typed) })
}

func (w lateWorld) FindOn(shelf library.Kind, typed string) (found *library.Record, refused error) {
	if err := w.call.Reread(func(s storage.Scope) { found, refused = worldIn(s).libraryFor(w.call).FindOn(shelf, typed) }); err != nil {
		return nil, err
	}
	return found, refused
}
