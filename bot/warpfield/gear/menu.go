package gear

import (
	"cmp"
	"fmt"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/aiming"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

// ItemKey stands for an item's name, for which a control has no room.
type ItemKey string

// Name is that of the character's item with this key, or empty.
func (key ItemKey) Name(c *warpfield.Character) string {
	for _, item := range c.Items {
		if ItemKey(ability.KeyOf(item.Name)) == key {
			return item.Name
		}
	}
	return ""
}

// AimItem is the menu of an item's targets.
type AimItem struct {
	Actor table.CharacterID
	Item  ItemKey
	Count int // as it was, which makes a double press stale
}

func (AimItem) ControlName() string { return "gear-aim" }

// AskItemTargets asks whom an item is for: foes first, unless it only helps.
func AskItemTargets(g *warpfield.Game, c *warpfield.Character, item *warpfield.Item) view.Answer {
	choices := wording.OthersInView(g, c)
	if actions.Helpful(g, &item.Power) {
		choices = wording.FriendsFirst(g, c, choices)
	}
	most := min(item.Reaches(), len(choices), view.MaxChoices)
	if aiming.NoteCatches(g, c, choices, actions.PowerOf(g, c, item)) {
		most = min(most, 1)
	}
	return wording.AskSeveral(view.Bold(item.Name)+": on whom? For anyone not listed, use /gear use.",
		cmp.Or(view.When(most > 1, fmt.Sprint("Pick up to ", most)), "Pick one"),
		AimItem{c.ID, ItemKey(ability.KeyOf(item.Name)), item.Count}, choices, 1, most)
}
