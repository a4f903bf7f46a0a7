package commands

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/format"
)

// This file moves WARPS characters between the table, the library and files.

func suggestFrom[T any](c *bot.Call, shelf warps.Shelf[T], typed string) []chat.Choice {
	return bot.Choices(shelf.Suggest(c.Warps(), typed))
}

var warpsSpawning = forGMs(warpsSpec(spawning.Path, spawning.Help))

var _ = declare(bot.Command(warpsSpawning, func(c *bot.Call, o spawnOptions) (view.Answer, error) {
	pattern, err := warps.NPCShelf.Find(c.Warps(), string(o.NPC))
	if err == nil {
		_, err = c.Warps().Spawn(&pattern, o.Name)
	}
	return c.TellWarps(err)
}))

var _ = declare(bot.OnPress(warpsSpawning, func(c *bot.Call, p view.Spawn) (view.Answer, error) {
	r, err := entryAt(c.Library(), view.EntryAt{Shelf: warps.NPCShelf.Kind(), Key: p.Key})
	if err == nil {
		_, err = c.Warps().Spawn(library.Open[warps.Character](r), "")
	}
	return c.TellWarps(err)
}))

type saveWarpsCharacterOptions struct {
	Own  bot.WarpsOwn `opt:"character,required" help:"An NPC, or a PC to offer as a ready character, e.g. Oskar"`
	Name string       `opt:"name" help:"The entry's name, if not the character's, e.g. Guard" max:"32"`
}

var _ = declare(bot.Command(forGMs(warpsSpec(savingCharacters.Path, savingCharacters.Help)),
	func(c *bot.Call, o saveWarpsCharacterOptions) (view.Answer, error) {
		pattern, err := o.Own.Pattern(o.Name)
		if err != nil {
			return view.Answer{}, err
		}
		r, err := format.Record(format.ShelfOf(o.Own.Character), *pattern)
		if err != nil {
			return view.Answer{}, err
		}
		return saveEntry(c.Library(), r)
	}))

type exportWarpsSheetOptions struct {
	Format sheetFormat `opt:"format" help:"YAML unless you say"`
	forWarpsCharacter
}

var _ = declare(bot.Command(readOnly(warpsSpec("sheet export", "Get a whole sheet as a file")),
	func(c *bot.Call, o exportWarpsSheetOptions) (view.Answer, error) {
		as := cmp.Or(document.Format(o.Format), document.YAML)
		data, err := format.WriteSheet(as, o.Own.Character)
		return view.ExportedSheet(o.Own.Name, chat.File{Name: o.Own.Name + "." + string(as), Data: data}), err
	}))

var importingWarpsSheet = warpsSpec(importingSheet.Path, importingSheet.Help)

var _ = declare(bot.Prepared(bulky(importingWarpsSheet),
	func(c *bot.Call, o importSheetOptions) (*library.Record, error) {
		return format.Library.ReadSheet(library.File{Name: o.File.Name, Data: o.File.Data}, c.Library().Reader())
	},
	func(c *bot.Call, r *library.Record) (view.Answer, error) {
		g, sheet, isNPC := c.Warps(), library.Open[warps.Character](r), r.Shelf == warps.NPCShelf.Kind()
		for _, old := range g.Characters(g.Named(sheet.Name)) {
			if _, err := c.OwnWarpsCharacter(old.ID); err == nil && old.IsNPC() == isNPC {
				sheetImports.Put(c, &pendingImport{c.Request.ID, []*library.Record{r}})
				changes, err := g.Differences(old, sheet)
				return view.WarpsAskReplace(old, changes, c.Request.ID), err
			}
		}
		if isNPC {
			return c.TellWarps(g.Welcome(sheet, ""))
		}
		err := g.Welcome(sheet, c.WarpsPlayer())
		if err == nil {
			c.UseWarps(sheet)
		}
		return c.TellWarps(err)
	}))

var _ = declare(bot.OnPress(importingWarpsSheet, func(c *bot.Call, p view.WarpsReplaceSheet) (view.Answer, error) {
	records, err := take(c, sheetImports, p.Request)
	if err != nil {
		return view.Answer{}, err
	}
	old, err := c.OwnWarpsCharacter(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.TellWarps(c.Warps().Replace(old, library.Open[warps.Character](records[0])))
}))
