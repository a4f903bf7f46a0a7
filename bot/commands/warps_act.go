package commands

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warps"
)

// deedName is any Deed, with its choice if it has one; it suggests those that the character has now.
type deedName string

func (deedName) Suggest(c *bot.Call, typed string) []chat.Choice {
	actor := typedWarpsActor(c, "character")
	if actor == nil {
		return nil
	}
	key := rules.Fold(typed)
	return view.WarpsDeedChoices(rules.Ranked(c.Warps().Offers(actor), func(o warps.Offer) rules.Closeness { return rules.Compare(key, o.Name) }))
}

// deedTargets is bot.WarpsTargets, or nobody.
type deedTargets struct{ bot.WarpsTargets }

func (o *deedTargets) Bind(c *bot.Call, typed string) error {
	if typed == "" {
		return nil
	}
	return o.WarpsTargets.Bind(c, typed)
}

type warpsActOptions struct {
	Action deedName    `opt:"action,required" help:"What to do, e.g. Move" max:"200"`
	Target deedTargets `opt:"target" help:"Whom it is for, or toward, e.g. Oskar" max:"300"`
	Amount int         `opt:"amount" help:"Spaces moved" min:"0" max:"999"`
	Choice string      `opt:"choice" help:"Which, e.g. Torso"`
	actionless
	forWarpsActors
}

var warpsActing = variantOf(acting)

var _ = declare(bot.Command(warpsActing, func(c *bot.Call, o warpsActOptions) (view.Answer, error) {
	deed, choice := view.SplitDeed(withoutHelp(string(o.Action)))
	order := warps.Order{Targets: o.Target.All, Amount: o.Amount, Choice: cmp.Or(o.Choice, choice), Free: o.Free}
	return forEachWarps(c, o.Actors.All, func(who *warps.Character) error { return c.Warps().Do(who, deed, order) })
}))

// roundActor is whom a round's control acts for. One that names nobody is for the presser's fighter: the current one if
// that has yet to act, or else the next that has, or else any.
func roundActor(c *bot.Call, card view.WarpsCard) (*warps.Character, error) {
	if err := sameRound(c, card.Round); err != nil {
		return nil, err
	}
	g := c.Warps()
	current, _ := c.CurrentWarps() // they may have none
	if card.Actor == "" {
		waiting := g.YetToAct()
		if slices.Contains(waiting, current) {
			return current, nil
		}
		all := slices.Concat(waiting, g.Fighting(warps.Everyone))
		at := slices.IndexFunc(all, func(who *warps.Character) bool { return playedBy(c, who) && !who.Is(warps.Dead) })
		if at < 0 {
			return nil, rules.Refuse("You have nobody in this fight. Press Join on the tracker, or use /initiative join.")
		}
		card.Actor = all[at].ID
	}
	actor, err := c.OwnWarpsCharacter(card.Actor)
	if err == nil && !g.InCombat(actor) {
		return nil, rules.Refuse("%s has left the fight. Press Actions again.", actor.Name)
	}
	return actor, err
}

func actionCard(c *bot.Call, card view.WarpsCard) (view.Answer, error) {
	actor, err := roundActor(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	played := c.Warps().Fighting(func(who *warps.Character, _ *warps.Fighter) bool {
		return (c.GM || playedBy(c, who)) && !who.Is(warps.Dead)
	})
	return view.WarpsActionCard(c.Warps(), actor, played), nil
}

var _ = declare(bot.OnPress(readOnly(warpsActing), func(c *bot.Call, p view.WarpsActions) (view.Answer, error) {
	return actionCard(c, view.WarpsCard(p))
}))

var _ = declare(bot.OnPress(readOnly(warpsActing), func(c *bot.Call, p view.WarpsPickActor) (view.Answer, error) {
	answer, err := actionCard(c, view.WarpsCard{Round: p.Round, Actor: warps.CharacterID(picked(c))})
	return answer.InPlace(), err
}))

var _ = declare(bot.OnPress(warpsActing, func(c *bot.Call, p view.WarpsPickDeed) (view.Answer, error) {
	actor, err := roundActor(c, view.WarpsCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	deed, choice := view.SplitDeed(picked(c))
	if among := c.Warps().TargetsOf(actor, deed); among != nil {
		return view.AskWarpsTargets(view.WarpsDeed{Round: p.Round, Actor: actor.ID, Deed: deed}, among), nil
	}
	return c.TellWarps(c.Warps().Do(actor, deed, warps.Order{Choice: choice}))
}))

var _ = declare(bot.OnPress(warpsActing, func(c *bot.Call, p view.WarpsDeed) (view.Answer, error) {
	if p.Round != "" {
		actor, err := roundActor(c, view.WarpsCard{Round: p.Round, Actor: p.Actor})
		if err != nil {
			return view.Answer{}, err
		}
		p.Actor = actor.ID
	}
	targets, err := pickedWarps(c)
	if err != nil {
		return view.Answer{}, err
	}
	return asOwn(c, p.Actor, func(g *warps.Game, who *warps.Character) error {
		return g.Do(who, p.Deed, warps.Order{Targets: targets})
	})
}))
