package warps

import (
	"warpbot/bot"
	"warpbot/bot/common/market"
	"warpbot/bot/warps/gear"
	"warpbot/bot/warps/session"
	"warpbot/rules/trade"
	"warpbot/rules/warps/wares"
)

// Market implements market.Game.
func (game) Market(c *bot.Call) market.Market { return gear.Market(session.Of(c)) }

// Unpack implements records.Unpacker.
func (game) Unpack(value any) (any, error) {
	if thing, packed := value.(trade.Thing); packed {
		return wares.Unpack(thing)
	}
	return nil, nil
}
