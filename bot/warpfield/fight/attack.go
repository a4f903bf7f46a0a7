package fight

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/aiming"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

type attackOptions struct {
	Target inputs.Aimed        `opt:"target,required" help:"Whom; several with commas, a group, or an area's cell, e.g. Oskar" max:"300"`
	Weapon inputs.AttackWeapon `opt:"weapon" help:"If not the one last added or used, e.g. Unarmed"`
	inputs.Placement
	Times  int                 `opt:"times" help:"How many attacks, at 2 AP each" min:"1" max:"20"`
	Mode   inputs.AttackMode   `opt:"mode" help:"A plunge, a reaction, pooled, or one that your weapon has, e.g. Auto Fire" max:"200"`
	Height int                 `opt:"height" help:"Feet of the plunge" min:"1" max:"500"`
	Spare  inputs.MaybeTargets `opt:"spare" help:"With Launcher Focus 3: the targets who have Resistance to it, e.g. Mira" max:"300"`
	inputs.Costless
	inputs.Situational
	inputs.ForActors
}

var attacking = bot.Spec{Path: "attack", Help: "Attack with a weapon", Who: campaign.Players}

var attackCommand = bot.Command(attacking, func(c *session.Call, o attackOptions) (view.Answer, error) {

	const highestPlunge = 500
	if o.Mode.Mode == warpfield.Plunging && o.Distance != nil && o.Height == 0 {
		o.Height, o.Distance = min(*o.Distance, highestPlunge), nil // a plunge has no other distance
	}
	return aiming.Give(c, aiming.Order{Users: o.Actors.All, Inspired: o.Inspired, Preview: o.Preview, Aim: warpfield.Aim{
		Targets: o.Target.IDs, At: o.Target.At, Weapon: string(o.Weapon), Cover: o.Cover, Distance: o.Distance, Detected: o.Detected,
		Covered: o.Covered.IDs, Spared: o.Spare.IDs,
		Situation: o.Odds(), Times: cmp.Or(o.Times, 1), Mode: o.Mode.Mode, Height: o.Height, Free: o.Free,
	}})
})

var onPressAttack = bot.OnPress(attacking, func(c *session.Call, p PressAttack) (view.Answer, error) {
	return closeInAnd(c, TurnCard(p), aiming.Order{})
})

var onPressFullAttack = bot.OnPress(attacking, func(c *session.Call, p PressFullAttack) (view.Answer, error) {
	return closeInAnd(c, TurnCard(p), aiming.Order{Full: true})
})

func closeInAnd(c *session.Call, card TurnCard, order aiming.Order) (view.Answer, error) {
	actors, err := cardActors(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	order.Users, order.Aim, order.ClosesIn = actors, aimOf(card), true
	return aiming.Give(c, order)
}

var onPressPool = bot.OnPress(attacking, func(c *session.Call, p PressPool) (view.Answer, error) {
	return attackFromCard(c, TurnCard(p), inMode(warpfield.Pooled))
})

var onAttackOn = bot.OnPress(attacking, func(c *session.Call, p AttackOn) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(actions.Attack(c.Game(), []*warpfield.Character{actor}, warpfield.Aim{Targets: []table.CharacterID{p.Target}, Mode: p.Mode}))
})

// aimer makes the aim of an attack from a card, for the first of those whom it acts for.
type aimer func(TurnCard, *warpfield.Combatant) warpfield.Aim

func inMode(mode warpfield.Mode) aimer {
	return func(card TurnCard, _ *warpfield.Combatant) warpfield.Aim {
		aim := aimOf(card)
		aim.Mode = mode
		return aim
	}
}

var onPressAgain = bot.OnPress(attacking, func(c *session.Call, p PressAgain) (view.Answer, error) {
	return attackFromCard(c, TurnCard(p), lastAim)
})

func lastAim(card TurnCard, member *warpfield.Combatant) warpfield.Aim {
	if member.Last == nil || card.Target != "" && card.Target != member.Last.Targets[0] {
		return aimOf(card)
	}
	return *member.Last
}

func aimOf(card TurnCard) (aim warpfield.Aim) {
	if card.Target != "" {
		aim.Targets = []table.CharacterID{card.Target}
	}
	return aim
}

func attackFromCard(c *session.Call, card TurnCard, aim aimer) (view.Answer, error) {
	actors, err := cardActors(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	_, member := c.Game().Encounter().Find(actors[0].ID)
	return aiming.Give(c, aiming.Order{Users: actors, Aim: aim(card, member)})
}

func promptPress(c *session.Call, volley table.ActionID, step int) actions.Press {
	return actions.Press{Volley: volley, Step: step, By: c.Player()}
}

var onReact = bot.OnPress(attacking, func(c *session.Call, p React) (view.Answer, error) {
	return c.Tell(actions.Answer(c.Game(), promptPress(c, p.Volley, p.Step), p.Reaction))
})
