package gm

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	cards "warpbot/bot/common/loot"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/loot"
	"warpbot/rules/warps/regions"
)

var scarcityCommand = bot.Command(bot.ForGMs(inputs.Spec("warps scarcity", "How rich a World Space is")),
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		regions.CheckScarcity(c.Game())
		return c.Tell(nil)
	})

type lootTier struct{ value loot.LootTier }

func (t *lootTier) Bind(_ *session.Call, typed string) (err error) {
	t.value, err = loot.ParseLootTier(typed)
	return err
}

func (lootTier) Suggest(_ *session.Call, typed string) []chat.Choice {
	start := strings.ToUpper(strings.TrimSpace(typed))
	return bot.Choices(slices.DeleteFunc(loot.LootTiers(), func(tier string) bool { return !strings.HasPrefix(tier, start) }))
}

type lootOptions struct {
	Tier lootTier `opt:"tier,required" help:"From F to S+++, e.g. C"`
}

var lootCommand = bot.Command(bot.ForGMs(inputs.Spec("warps loot", "Roll a find")),
	func(c *session.Call, o lootOptions) (view.Answer, error) {
		find, die := loot.Draw(c.Game(), o.Tier.value)
		note := view.Dotted("Tier "+string(o.Tier.value), pickingDie(die))
		return cards.Post(c.Call, cards.Find{Hoard: find.Hoard(c.Game().Library()), Title: find.Text, Note: note})
	})

var onClaim = bot.OnPress(inputs.Spec("gear add", ""), func(c *session.Call, p Claim) (view.Answer, error) {
	if p.Character == "" {
		own, err := c.Chosen()
		if err != nil {
			return view.Answer{}, err
		}
		p.Character = own.ID
	}
	return check.AsOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return loot.Claim(g, who, p.Find) })
})

type inRegion struct {
	In inputs.Region `opt:"name,required" help:"Which, e.g. Harrow Fen"`
}

var regionFamily = bot.Family("warps region", "A Region's tables")

type sceneryOptions struct {
	inRegion
	Scarcity regions.Scarcity `opt:"scarcity" help:"Rolled unless you say"`
}

var rollingScenery = bot.ForGMs(inputs.Spec("warps region scenery", "Roll scenery in private"))

var regionSceneryCommand = bot.Command(rollingScenery, func(c *session.Call, o sceneryOptions) (view.Answer, error) {
	regions.RollScenery(c.Game(), o.In.Region, o.Scarcity)
	return c.Tell(nil)
})

type regionEventOptions struct {
	inRegion
	Category regions.EventCategory `opt:"category" help:"Rolled unless you say, e.g. Weather"`
}

var regionEventCommand = bot.Command(bot.ForGMs(inputs.Spec("warps region event", "Roll an event in private")),
	func(c *session.Call, o regionEventOptions) (view.Answer, error) {
		return c.Tell(regions.RollEvent(c.Game(), o.In.Region, o.Category))
	})

var onShowSight = bot.OnPress(rollingScenery, func(c *session.Call, p ShowSight) (view.Answer, error) {
	return c.Tell(regions.Show(c.Game(), p.Sight))
})
