package fight

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/lists"
)

// Remove settles a character's attacks, and takes them out of the fight. As a menu, it does so for those picked.
type Remove struct {
	Round table.Token
	Who   table.CharacterID
}

func (Remove) ControlName() string { return "w-remove" }

var removing = bot.ForGMs(inputs.Spec("initiative remove", "Take a combatant out of the encounter"))

var initiativeRemoveCommand = bot.Command(removing, func(c *session.Call, o namedFighters) (view.Answer, error) {
	g, leaving := c.Game(), o.Fighters.All
	allFighting := len(lists.Except(leaving, g.InCombat)) == 0 // anyone else is to be refused
	if allFighting && len(openAttacksOf(g, leaving)) > 0 {
		return askToSettleAndRemove(g, leaving), nil
	}
	return withdraw(c, leaving)
})

var onRemove = bot.OnPress(removing, func(c *session.Call, p Remove) (view.Answer, error) {
	if err := sameRound(c, p.Round); err != nil {
		return view.Answer{}, err
	}
	leaving, err := leaversOf(c, p)
	if err != nil {
		return view.Answer{}, err
	}
	if err := attacks.Settle(c.Game(), openAttacksOf(c.Game(), leaving)); err != nil {
		return view.Answer{}, err
	}
	return withdraw(c, leaving)
})

func leaversOf(c *session.Call, p Remove) ([]*warps.Character, error) {
	if p.Who == "" {
		return picked(c)
	}
	who, err := c.Character(p.Who)
	if err != nil {
		return nil, err
	}
	return []*warps.Character{who}, nil
}

func withdraw(c *session.Call, leaving []*warps.Character) (view.Answer, error) {
	return inputs.ForEach(c, leaving, func(who *warps.Character) error { return fighters.Withdraw(c.Game(), who) })
}

func openAttacksOf(g *warps.Game, who []*warps.Character) []*warps.Attack {
	return lists.Except(g.Attacks().Open(), func(a *warps.Attack) bool { return !slices.ContainsFunc(who, a.Involves) })
}

// askToSettleAndRemove has a menu for several, since a button has no room for their ids.
func askToSettleAndRemove(g *warps.Game, leaving []*warps.Character) view.Answer {
	const label = "Settle and remove "
	round := warps.Fights.In(g).Token
	if len(leaving) == 1 {
		button := view.Button(label+leaving[0].Name, Remove{Round: round, Who: leaving[0].ID})
		return offerToSettle(g, view.Rows(view.Styled(chat.Primary, button)))
	}
	var choices []chat.Choice
	for _, who := range leaving {
		choices = append(choices, chat.Choice{Label: label + who.Name, Value: string(who.ID)})
	}
	return offerToSettle(g, menuOfSeveral("Pick", Remove{Round: round}, choices))
}
