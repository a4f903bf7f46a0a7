package commands

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/warps"
)

var _ = declare(bot.Command(forGMs(warpsSpec("warps scarcity", "How rich a World Space is")), func(c *bot.Call, _ noOptions) (view.Answer, error) {
	c.Warps().CheckScarcity()
	return c.TellWarps(nil)
}))

type lootTier struct{ value warps.LootTier }

func (t *lootTier) Bind(_ *bot.Call, typed string) (err error) {
	t.value, err = warps.ParseLootTier(typed)
	return err
}

func (lootTier) Suggest(_ *bot.Call, typed string) []chat.Choice {
	start := strings.ToUpper(strings.TrimSpace(typed))
	return bot.Choices(slices.DeleteFunc(warps.LootTiers(), func(tier string) bool { return !strings.HasPrefix(tier, start) }))
}

type warpsLootOptions struct {
	Tier lootTier `opt:"tier,required" help:"From F to S+++, e.g. C"`
}

var _ = declare(bot.Command(forGMs(warpsSpec("warps loot", "Roll a find")), func(c *bot.Call, o warpsLootOptions) (view.Answer, error) {
	c.Warps().Loot(o.Tier.value)
	return c.TellWarps(nil)
}))

var _ = declare(bot.OnPress(warpsSpec("gear add", ""), func(c *bot.Call, p view.WarpsClaim) (view.Answer, error) {
	if p.Character == "" {
		own, err := c.ChosenWarps()
		if err != nil {
			return view.Answer{}, err
		}
		p.Character = own.ID
	}
	return asOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return g.Claim(who, p.Find) })
}))

// region is an option that holds one of the library's, or nil.
type region struct{ *warps.Region }

func (r *region) Bind(c *bot.Call, typed string) error {
	if typed == "" {
		return nil
	}
	found, err := warps.RegionShelf.Find(c.Warps(), typed)
	r.Region = &found
	return err
}

func (region) Suggest(c *bot.Call, typed string) []chat.Choice {
	return suggestFrom(c, warps.RegionShelf, typed)
}

type inRegion struct {
	In region `opt:"name,required" help:"Which, e.g. Harrow Fen"`
}

var _ = declare(bot.Family("warps region", "A Region's tables"))

type sceneryOptions struct {
	inRegion
	Scarcity warps.Scarcity `opt:"scarcity" help:"Rolled unless you say"`
}

var rollingScenery = forGMs(warpsSpec("warps region scenery", "Roll scenery in private"))

var _ = declare(bot.Command(rollingScenery, func(c *bot.Call, o sceneryOptions) (view.Answer, error) {
	c.Warps().RollScenery(o.In.Region, o.Scarcity)
	return c.TellWarps(nil)
}))

type regionEventOptions struct {
	inRegion
	Category warps.EventCategory `opt:"category" help:"Rolled unless you say, e.g. Weather"`
}

var _ = declare(bot.Command(forGMs(warpsSpec("warps region event", "Roll an event in private")), func(c *bot.Call, o regionEventOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().RollEvent(o.In.Region, o.Category))
}))

var _ = declare(bot.OnPress(rollingScenery, func(c *bot.Call, p view.WarpsShowSight) (view.Answer, error) {
	return c.TellWarps(c.Warps().Show(p.Sight))
}))
