package commands

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/library"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/format"
)

// This file takes Warp Field's characters out of the library, and puts them in.

type shelvedNPC string

func (shelvedNPC) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Library().SuggestOn(library.Kind(warpfield.NPCShelf), typed)) // both games call the shelf so
}

type spawnOptions struct {
	NPC  shelvedNPC `opt:"npc,required" help:"Which of the library's NPCs, e.g. Guard"`
	Name string     `opt:"name" help:"Its name in play, if not the entry's, e.g. Oskar" max:"32"`
}

var (
	spawning         = bot.Spec{Path: "library spawn", Help: "Bring one of the library's NPCs into play", Who: campaign.GMs, Game: warpField}
	savingCharacters = bot.Spec{Path: "library save", Help: "Copy an NPC or a character into the library", Who: campaign.GMs, Game: warpField}
)

var _ = declare(bot.Command(spawning, func(c *bot.Call, o spawnOptions) (view.Answer, error) {
	entry, err := c.FindEntry(string(o.NPC), warpfield.NPCShelf)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(c.Game().Spawn(entry.Character, o.Name))
}))

var _ = declare(bot.OnPress(spawning, func(c *bot.Call, p view.Spawn) (view.Answer, error) {
	r, err := entryAt(c.Library(), view.EntryAt{Shelf: library.Kind(warpfield.NPCShelf), Key: p.Key})
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(c.Game().Spawn(library.Open[warpfield.Entry](r).Character, ""))
}))

type saveCharacterOptions struct {
	Own  bot.Own `opt:"character,required" help:"An NPC, or a PC to offer as a ready character, e.g. Oskar"`
	Name string  `opt:"name" help:"The entry's name, if not the character's, e.g. Guard" max:"32"`
}

var _ = declare(bot.Command(savingCharacters,
	func(c *bot.Call, o saveCharacterOptions) (view.Answer, error) {
		name, err := warpfield.CleanName(cmp.Or(o.Name, o.Own.Name))
		if err != nil {
			return view.Answer{}, err
		}
		r, err := format.Pattern(o.Own.Character, name)
		if err != nil {
			return view.Answer{}, err
		}
		return saveEntry(c.Library(), r)
	}))
