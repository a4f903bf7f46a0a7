// Package aiming carries out Warp Field's attacks, abilities and items, and first shows whom a risky area on the map would catch.
package aiming

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
)

// Declarations lists its buttons.
func Declarations() []bot.Declaration {
	return []bot.Declaration{onConfirmAttack, onConfirmAbility, onConfirmItem}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{view.Tells(func(s *session.Story, f warpfield.Veiled) { s.Game.Veil(f) })}
}
