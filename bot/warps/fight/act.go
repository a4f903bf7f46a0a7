package fight

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mapping"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/moving"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/rounds"
)

// deedName is any Deed, with its choice if it has one; it suggests those that the character has now.
type deedName string

func (deedName) Suggest(c *session.Call, typed string) []chat.Choice {
	actor := inputs.TypedActor(c, "character")
	if actor == nil {
		return nil
	}
	key := rules.Fold(typed)
	closeness := func(o actions.Offer) rules.Closeness { return rules.Compare(key, string(o.Name)) }
	return deedChoices(rules.Ranked(actions.Offers(c.Game(), actor), closeness))
}

type actOptions struct {
	Action deedName          `opt:"action,required" help:"What to do, e.g. Move" max:"200"`
	Target inputs.AnyTargets `opt:"target" help:"Whom it is for, or toward, e.g. Oskar" max:"300"`
	Amount int               `opt:"amount" help:"Spaces moved, feet, or successes needed" min:"0" max:"999"`
	Choice string            `opt:"choice" help:"Which, e.g. Torso"`
	Extra  check.Notation    `opt:"extra" help:"WARPS: added to its Check, e.g. +1D" max:"200"`
	inputs.Actionless
	inputs.ForActors
	To mapping.Destination `opt:"to" help:"On a map: where it moves or pushes to, e.g. C4" max:"100"`
	inputs.Measured
}

var acting = standard.Act

var actCommand = bot.Command(acting, func(c *session.Call, o actOptions) (view.Answer, error) {
	deed, choice := splitDeed(bot.WithoutHelp(string(o.Action)))
	order := warps.Order{Targets: o.Target.All, Amount: o.Amount, Choice: cmp.Or(o.Choice, choice), Mod: o.Extra.Check, Free: o.Free}
	g := c.Game()
	o.Overrule(g, o.Actors.All[0])
	return inputs.ForEach(c, o.Actors.All, func(who *warps.Character) (err error) {
		order.To, err = destinationOf(g, who, o.To)
		if err != nil {
			return err
		}
		return moving.OfferAWalk(g, actions.Do(g, who, deed, order))
	})
})

// roundActor is whom a round's control acts for. One that names nobody is for the presser's fighter: the current one if
// that has yet to act, or else the next that has, or else any.
func roundActor(c *session.Call, card Card) (*warps.Character, error) {
	if err := sameRound(c, card.Round); err != nil {
		return nil, err
	}
	g := c.Game()
	current, _ := c.Current() // they may have none
	if card.Actor == "" {
		waiting := rounds.YetToAct(g)
		if slices.Contains(waiting, current) {
			return current, nil
		}
		all := slices.Concat(waiting, g.Fighting(warps.Everyone))
		at := slices.IndexFunc(all, func(who *warps.Character) bool { return playedBy(c, who) && !c.Game().Has(who, warps.Lifeless) })
		if at < 0 {
			return nil, rules.Refuse("You have nobody in this fight. Pick Join on its card, or use /initiative join.")
		}
		card.Actor = all[at].ID
	}
	actor, err := c.OwnCharacter(card.Actor)
	if err == nil && !g.InCombat(actor) {
		return nil, rules.Refuse("%s has left the fight. Press Actions again.", actor.Name)
	}
	return actor, err
}

func actionCard(c *session.Call, card Card) (view.Answer, error) {
	actor, err := roundActor(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	played := c.Game().Fighting(func(who *warps.Character, _ *warps.Fighter) bool {
		return (c.GM || playedBy(c, who)) && !c.Game().Has(who, warps.Lifeless)
	})
	return ActionCard(c.Game(), actor, played), nil
}

var onActions = bot.OnPress(bot.ReadOnly(acting), func(c *session.Call, p Actions) (view.Answer, error) {
	return actionCard(c, Card(p))
})

var onPickActor = bot.OnPress(bot.ReadOnly(acting), func(c *session.Call, p PickActor) (view.Answer, error) {
	answer, err := actionCard(c, Card{Round: p.Round, Actor: table.CharacterID(c.Request.Pick())})
	return answer.InPlace(), err
})

var onPickDeed = bot.OnPress(acting, func(c *session.Call, p PickDeed) (view.Answer, error) {
	actor, err := roundActor(c, Card(p))
	if err != nil {
		return view.Answer{}, err
	}
	deed, choice := splitDeed(c.Request.Pick())
	if among := actions.TargetsOf(c.Game(), actor, deed); among != nil {
		return askTargets(Deed{Round: p.Round, Actor: actor.ID, Deed: c.Request.Pick()}, among), nil
	}
	return c.Tell(actions.Do(c.Game(), actor, deed, warps.Order{Choice: choice}))
})

var onDeed = bot.OnPress(acting, func(c *session.Call, p Deed) (view.Answer, error) {
	if p.Round != "" {
		actor, err := roundActor(c, Card{Round: p.Round, Actor: p.Actor})
		if err != nil {
			return view.Answer{}, err
		}
		p.Actor = actor.ID
	}
	targets, err := picked(c)
	if err != nil {
		return view.Answer{}, err
	}
	return check.AsOwn(c, p.Actor, func(g *warps.Game, who *warps.Character) error {
		deed, choice := splitDeed(p.Deed)
		return actions.Do(g, who, deed, warps.Order{Targets: targets, Choice: choice})
	})
})
