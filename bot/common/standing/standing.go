// Package standing is what NPCs and factions think of characters, in any game that has a market.
package standing

import (
	"warpbot/bot"
	"warpbot/bot/common/market"
	"warpbot/rules"
	"warpbot/rules/table"
)

// Declarations lists its command.
func Declarations() []bot.Declaration { return []bot.Declaration{npcStandingCommand} }

// Of is what the NPC or the faction of with thinks of a character. An NPC with no opinion of its own has its faction's.
func Of(call *bot.Call, who table.CharacterID, with table.Standing) table.Attitude {
	c, err := market.Open(call)
	switch {
	case err != nil:
		return table.Neutral
	case with.NPC == "":
		return c.Standings(who).With("", with.Faction).Value
	case !isNPC(c)(with.NPC):
		return table.Neutral
	}
	return c.Attitude(who, with.NPC)
}

// Shift moves each character's Standing by so many levels, as far as there are any. It tells nobody.
func Shift(call *bot.Call, who []table.CharacterID, with table.Standing, by int) error {
	c, err := market.Open(call)
	if err != nil {
		return err
	}
	for _, id := range who {
		with.Value = Of(call, id, with).Shifted(by)
		if err := set(c, id, with); err != nil {
			return err
		}
	}
	return nil
}

func set(c market.Call, who table.CharacterID, r table.Standing) error {
	name := c.Session().Listing(who).Name
	if r.NPC == who {
		return rules.Refuse("%s has no Standing with itself. Name another character.", name)
	}
	return c.Standings(who).Set(r, name, isNPC(c))
}

func isNPC(c market.Call) func(table.CharacterID) bool {
	return func(id table.CharacterID) bool {
		found := c.Session().Listing(id)
		return found != nil && found.Owner == ""
	}
}
