package fight

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/aiming"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

var onPressAbility = bot.OnPress(picking, func(c *session.Call, p PressAbility) (view.Answer, error) {
	actors, err := cardActors(c, TurnCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	return askAbility(c.Game(), TurnCard(p), actors, ""), nil
})

var errAbilityGone = rules.Refuse("That ability is no longer on the sheet. Press Ability again.")

// keyed finds the first of the actors who has the ability that a control means, and how they would use it.
func keyed(c *session.Call, actors []*warpfield.Character, key ability.Key) (*warpfield.Character, warpfield.Ability, error) {
	for _, actor := range actors {
		if name := key.Name(actor); name != "" {
			a, err := actions.Usable(c.Game(), actor, name)
			return actor, a, err
		}
	}
	return nil, warpfield.Ability{}, errAbilityGone
}

var onPickAbility = bot.OnPress(ability.UsingAbility, func(c *session.Call, p PickAbility) (view.Answer, error) {
	card, key := TurnCard(p), ability.Key(c.Request.Pick())
	actors, err := cardActors(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	if from, more := strings.CutPrefix(c.Request.Pick(), ability.MorePrefix); more {
		return askAbility(c.Game(), card, actors, ability.Key(from)).InPlace(), nil
	}
	if c.Request.Pick() == ability.OnPaper {
		return abilityForm(card), nil
	}
	user, a, err := keyed(c, actors, key)
	switch {
	case err != nil:
		return view.Answer{}, err
	case !aiming.NeedsNoTarget(c.Game(), user, a.Powers()...):
		if err := actions.CheckUse(c.Game(), user, &a); err != nil && len(actors) == 1 {
			return view.Answer{}, err
		}
		return askAbilityTargets(c.Game(), card, user, &a), nil
	}
	return aiming.Give(c, aiming.Order{Users: actors, Ability: a.Name})
})

var onAimAbility = bot.OnPress(ability.UsingAbility, func(c *session.Call, p AimAbility) (view.Answer, error) {
	actors, err := cardActors(c, TurnCard{Card: p.Card, Actor: p.Actor})
	if err != nil {
		return view.Answer{}, err
	}
	_, a, err := keyed(c, actors, p.Ability)
	if err != nil {
		return view.Answer{}, err
	}
	aim, err := ability.PickedAim(c)
	if err != nil {
		return view.Answer{}, err
	}
	return aiming.Give(c, aiming.Order{Users: actors, Ability: a.Name, Aim: aim})
})

var onReactWithAbility = bot.OnPress(ability.UsingAbility, func(c *session.Call, p ability.ReactWithAbility) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	threats := actions.Prompts(c.Game())
	at := slices.IndexFunc(threats, func(t *warpfield.Threat) bool { return t.Defender == actor && t.Volley.ID == p.Volley })
	if at < 0 || actor.RP != p.RP {
		return view.Answer{}, rules.Refuse("Play has moved on since that prompt. Use the newest one, or /ability use.")
	}
	user := []*warpfield.Character{actor}
	_, a, err := keyed(c, user, p.Ability)
	if err != nil {
		return view.Answer{}, err
	}
	var aim warpfield.Aim
	if !actions.HelpsOnly(c.Game(), &a) {
		aim.Targets = []table.CharacterID{threats[at].Attacker.ID}
	}
	c.Game().Continues = p.Volley
	return aiming.Give(c, aiming.Order{Users: user, Ability: a.Name, Aim: aim})
})

var onUseAbility = bot.OnSubmit(standard.Act, func(c *session.Call, p UseAbility) (view.Answer, error) {
	actors, err := cardActors(c, TurnCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	deed, err := readAbilityForm(c.Request)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(actions.TakeTogether(c.Game(), actors, warpfield.AbilityAct, deed))
})

func readAbilityForm(form chat.Request) (warpfield.Deed, error) {
	cost, err := rules.Number("The cost", form.Option(ability.CostBox), 0, 99)
	if err != nil {
		return warpfield.Deed{}, err
	}
	o := actOptions{Action: actName{warpfield.AbilityAct}, Amount: cost}
	o.Ability, o.School = form.Option(ability.AbilityBox), form.Option(ability.SchoolBox)
	if typed := strings.TrimSpace(form.Option(ability.RollBox)); typed != "" {
		mod, err := rules.Number("The modifier", typed, -99, 99)
		if err != nil {
			return warpfield.Deed{}, err
		}
		o.Roll = &mod
	}
	deed := o.deed()
	return deed, readKinds(deed.Ability, form.Picks(ability.KindBox))
}

// readKinds takes a category and tags from one menu, since a form has only five fields.
func readKinds(a *warpfield.Ability, picks []string) error {
	categories, tags := warpfield.MentalAbility.Glossary().Words(), warpfield.SightTag.Glossary().Words()
	kinds := rules.NewGlossary("category or tag", slices.Concat(categories, tags)...)
	for _, entry := range rules.List(strings.Join(picks, ",")) { // a form that an earlier release opened has a box
		word, err := kinds.Find(entry)
		switch {
		case err != nil:
			return err
		case slices.Contains(tags, word):
			a.Tags = append(a.Tags, warpfield.AbilityTag(word))
		case a.Category != "":
			return rules.Refuse("An ability has one category. Leave out %s or %s.", a.Category, word)
		default:
			a.Category = warpfield.AbilityCategory(word)
		}
	}
	return nil
}
