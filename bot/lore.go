package bot

import (
	"slices"
	"strings"
	"sync"

	"warpbot/bot/campaign"
	"warpbot/docs"
	"warpbot/rules/lore"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/topics"
)

var indexes = sync.OnceValue(func() map[campaign.Game]lore.Index {
	warpField, warps, _ := strings.Cut(docs.Rulings, "\n## WARPS")
	return map[campaign.Game]lore.Index{
		campaign.WarpField: lore.NewIndex(topics.All(content.Book), lore.Rulings(warpField, "ruling"), lore.Manual(docs.WarpField, "")),
		campaign.WARPS:     lore.NewIndex(lore.Manual(docs.WARPS, "WARPS "), lore.Rulings(warps, "WARPS ruling")),
	}
})

var commonIndex = sync.OnceValue(func() lore.Index { return lore.NewIndex(lore.Manual(docs.Common, "")) })

// Lore is the rules of the campaign's game, or in a direct message those of both games.
func (c *Call) Lore() lore.Index {
	if c.Request.Guild == "" {
		return slices.Concat(indexes()[campaign.WarpField], indexes()[campaign.WARPS], commonIndex())
	}
	return slices.Concat(indexes()[c.Campaign.Game], commonIndex())
}
