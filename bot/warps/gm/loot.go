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
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/loot"
)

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

// Claim hands a find to a character. Only the messages of earlier releases have one.
type Claim struct {
	Find      table.Ticket
	Character table.CharacterID // empty for the presser's own
}

func (Claim) ControlName() string { return "w-claim" }
