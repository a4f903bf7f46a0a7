package commands

import (
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warpfield"
)

var _ = declare(bot.OnPress(picking, func(c *bot.Call, p view.PressAbility) (view.Answer, error) {
	_, err := cardActors(c, view.TurnCard(p))
	return view.AbilityForm(view.TurnCard(p)), err
}))

var _ = declare(bot.OnSubmit(acting, func(c *bot.Call, p view.UseAbility) (view.Answer, error) {
	actors, err := cardActors(c, view.TurnCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	o, err := readAbilityForm(c.Request)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(c.Game().ActTogether(actors, warpfield.AbilityAct, o.deed()))
}))

func readAbilityForm(form chat.Request) (o actOptions, err error) {
	o.Action.ActName, o.Ability, o.School = warpfield.AbilityAct, form.Option(view.AbilityBox), form.Option(view.SchoolBox)
	if o.Amount, err = rules.Number("The cost", form.Option(view.CostBox), 0, 99); err != nil {
		return o, err
	}
	if category := strings.TrimSpace(form.Option(view.KindBox)); category != "" {
		if o.Category, err = rules.Parse[warpfield.AbilityCategory](category); err != nil {
			return o, err
		}
	}
	if mod := strings.TrimSpace(form.Option(view.RollBox)); mod != "" {
		o.Roll = new(int)
		*o.Roll, err = rules.Number("The modifier", mod, -99, 99)
	}
	return o, err
}
