package gm

import (
	"warpbot/bot"
	"warpbot/bot/common/library"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	ruleslibrary "warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/npcs"
)

// This file moves WARPS characters between the table, the library and files.

var spawning = bot.ForGMs(inputs.Spec(standard.LibrarySpawn.Path, standard.LibrarySpawn.Help))

var librarySpawnCommand = bot.Command(spawning, func(c *session.Call, o standard.SpawnOptions) (view.Answer, error) {
	pattern, err := catalog.NPCShelf.Find(c.Game(), string(o.NPC))
	if err == nil {
		_, err = npcs.Spawn(c.Game(), &pattern, o.Name)
	}
	return c.Tell(err)
})

var onSpawn = bot.OnPress(spawning, func(c *session.Call, p library.Spawn) (view.Answer, error) {
	r, err := library.RecordAt(c.Library(), library.EntryAt{Shelf: catalog.NPCShelf.Kind(), Key: p.Key})
	if err == nil {
		_, err = npcs.Spawn(c.Game(), ruleslibrary.Open[warps.Character](r), "")
	}
	return c.Tell(err)
})

type saveCharacterOptions struct {
	Own  inputs.Own `opt:"character,required" help:"An NPC, or a PC to offer as a ready character, e.g. Oskar"`
	Name string     `opt:"name" help:"The entry's name, if not the character's, e.g. Guard" max:"32"`
}

var librarySaveCommand = bot.Command(bot.ForGMs(inputs.Spec(standard.LibrarySave.Path, standard.LibrarySave.Help)),
	func(c *session.Call, o saveCharacterOptions) (view.Answer, error) {
		pattern, err := npcs.Pattern(o.Own.Character, o.Name)
		if err != nil {
			return view.Answer{}, err
		}
		r, err := format.Record(format.ShelfOf(o.Own.Character), *pattern)
		if err != nil {
			return view.Answer{}, err
		}
		return library.StoreEntry(c.Library(), r)
	})
