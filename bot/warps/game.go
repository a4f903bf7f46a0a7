// Package warps plugs WARPS into the table. Each of its features is a package below it.
package warps

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/common/market"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/bot/warps/session"
	"warpbot/docs"
	"warpbot/rules/lore"
	"warpbot/rules/table"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/terms"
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
		Name: "WARPS", Cast: cast.Kind{Name: session.CharacterKind.Name}, Creation: "warps create",
		PlayerSteps: playerSteps, GMSteps: gmSteps, GMTools: gmTools, Remedies: remedies, OnLoan: onLoan, Map: mapStyle,
	}
}

var playerSteps = []bot.Step{
	{Path: "initiative join", Line: "In a fight, press **Join**. Each round, pick whom to attack, or press **Actions**."},
	{Path: "check", Line: "`/check Str+Fort dr:2` rolls a Check: fives and sixes succeed."},
}

var gmSteps = []bot.Step{
	{Path: "npc create", Line: "/npc create makes a foe of your own."},
	{Path: "warps reward", Line: "/warps reward rewards the party."},
}

var gmTools = []string{"npc create"}

// Records implements bot.Game.
func (game) Records() []records.Kind { return slices.Concat(session.Records, market.Records()) }

// Shelves implements bot.Game.
func (game) Shelves() shelves.Stock { return session.Stock }

// Lore implements bot.Game.
func (g game) Lore() lore.Index { return g.lore() }

func newLore() lore.Index {
	const folder = "warps"
	return lore.NewIndex(content.Topics(lore.Manual(docs.GamePages(folder), "WARPS "), lore.Rulings(docs.Rulings(folder), "WARPS ruling")))
}

// Values implements bot.Game.
func (g game) Values() bot.SheetValues { return g.values }

func sheetValues() bot.SheetValues {
	values := bot.SheetValues{}
	bot.AddValues(values, func(c *bot.Call, id table.CharacterID, s terms.Stat) int { return session.Of(c).Load(id).Stat(s) })
	return values.AsPools()
}

// Open implements bot.Game.
func (g game) Open(c *bot.Call) bot.Session { return session.Open(c, g.voice) }

var warpsFamily = bot.Family("warps", "The WARPS game")
