// Package warpfield plugs Warp Field into the table. Each of its features is a package below it.
package warpfield

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/common/market"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/topics"
	"warpbot/docs"
	"warpbot/rules/lore"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

// game implements bot.Game.
type game struct {
	voice  *session.Voice
	values bot.SheetValues
	lore   func() lore.Index
}

// Profile implements bot.Game.
func (game) Profile() bot.Profile {
	return bot.Profile{
		Name: "Warp Field", Cast: cast.Kind{Name: session.CharacterKind.Name}, Creation: "sheet create",
		PlayerSteps: playerSteps, GMSteps: gmSteps, GMTools: gmTools, Remedies: remedies, OnLoan: onLoan, Map: mapStyle,
	}
}

var playerSteps = []bot.Step{
	{Path: "initiative join", Line: "In a fight, press **Join**. On your turn pick a target, press **Attack**, then **End turn**."},
	{Path: "check", Line: "`/check Stealth dr:6` rolls a skill."},
}

var gmSteps = []bot.Step{
	{Path: "npc create", Line: "/npc create makes a foe of your own."},
	{Path: "initiative end", Line: "/initiative end closes a fight."},
}

var gmTools = []string{"npc create", "field generate"}

// Records implements bot.Game.
func (game) Records() []records.Kind { return slices.Concat(session.Records, market.Records()) }

// Shelves implements bot.Game.
func (game) Shelves() shelves.Stock { return session.Stock }

// Lore implements bot.Game.
func (g game) Lore() lore.Index { return g.lore() }

func newLore() lore.Index {
	const folder = "warp-field"
	return lore.NewIndex(topics.All(content.Book, remedies), lore.Rulings(docs.Rulings(folder), "ruling"),
		lore.Manual(docs.GamePages(folder), ""))
}

// Values implements bot.Game.
func (g game) Values() bot.SheetValues { return g.values }

func sheetValues() bot.SheetValues {
	values := bot.SheetValues{}
	sheet := func(c *bot.Call, id table.CharacterID) *warpfield.Character { return session.Of(c).Game().Load(id) }
	bot.AddValues(values, func(c *bot.Call, id table.CharacterID, a warpfield.Attribute) int {
		return session.Of(c).Game().Stats(sheet(c, id)).Of(a)
	})
	bot.AddValues(values, func(c *bot.Call, id table.CharacterID, s warpfield.Skill) int { return s.Of(sheet(c, id)).Level })
	bot.AddValues(values, func(c *bot.Call, id table.CharacterID, w warpfield.WeaponType) int { return w.Of(sheet(c, id)).Level })
	return values
}

// Open implements bot.Game.
func (g game) Open(c *bot.Call) bot.Session { return session.Open(c, g.voice) }
