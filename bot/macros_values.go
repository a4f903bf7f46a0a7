package bot

import (
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warps"
)

// sheetValue is a number on a sheet that a roll can name.
type sheetValue struct {
	name string
	of   func(*Call, characterID) int
}

// sheetValues is by every folded spelling.
type sheetValues map[string]sheetValue

func addValues[T interface {
	~string
	rules.Term
}](values sheetValues, of func(*Call, characterID, T) int) {
	var term T
	for key, word := range term.Glossary().Spellings {
		values[key] = sheetValue{word, func(c *Call, id characterID) int { return of(c, id, T(word)) }}
	}
}

var warpFieldValues, warpsValues = sheetValues{}, sheetValues{}

func init() {
	sheet := func(c *Call, id characterID) *warpfield.Character { return c.Game().Load(warpfield.CharacterID(id)) }
	addValues(warpFieldValues, func(c *Call, id characterID, a warpfield.Attribute) int { return c.Game().Stats(sheet(c, id)).Of(a) })
	addValues(warpFieldValues, func(c *Call, id characterID, s warpfield.Skill) int { return s.Of(sheet(c, id)).Level })
	addValues(warpFieldValues, func(c *Call, id characterID, w warpfield.WeaponType) int { return w.Of(sheet(c, id)).Level })
	addValues(warpsValues, func(c *Call, id characterID, s warps.Stat) int { return c.Warps().Load(warps.CharacterID(id)).Stat(s) })
}

func (warpFieldGame) values() sheetValues { return warpFieldValues }

func (warpsGame) values() sheetValues { return warpsValues }
