package fight

import (
	"reflect"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/moving"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/terms"
)

// weapon is something to attack with; it suggests the weapons that are to hand.
type weapon string

func (weapon) Suggest(c *session.Call, typed string) []chat.Choice {
	if actor := inputs.TypedActor(c, "character"); actor != nil {
		return inputs.SuggestAmong(actor.AttackNames(), typed)
	}
	return nil
}

type attackOptions struct {
	Target    inputs.AnyTargets `opt:"target" help:"Whom; several for a Blast, e.g. Oskar" max:"300"`
	Item      weapon            `opt:"item" help:"If not the one last added or used, e.g. Unarmed"`
	Type      terms.DamageType  `opt:"type" help:"Which of its damage types, e.g. Pierce"`
	Mod       check.Notation    `opt:"mod" help:"Added to the Hit Check, e.g. +1D" max:"200"`
	DamageMod check.Notation    `opt:"damage-mod" help:"Added to the damage, e.g. +1S" max:"200"`
	Cover     check.Notation    `opt:"cover" help:"The bonus of the target's cover, e.g. +1D" max:"200"`
	Flank     bool              `opt:"flank" help:"An ally is on the far side: +2D"`
	Exert     bool              `opt:"exert" help:"Unarmed: 1 Stamina for +1S damage"`
	inputs.Actionless
	inputs.WhoAll
	At inputs.Spaces `opt:"at" help:"A Blast's Space, e.g. C4" max:"20"`
	inputs.Measured
}

var attacking = bot.TwinOf("attack", inputs.Spec("warps attack", "Attack, with a weapon or unarmed"))

var attackCommand = bot.Command(attacking, func(c *session.Call, o attackOptions) (view.Answer, error) {
	g := c.Game()
	o.Overrule(g, o.Actors.All[0])
	aim := attacks.Aim{
		Item: string(o.Item), Type: string(o.Type), Mod: o.Mod.Check, DamageMod: o.DamageMod.Check, Cover: o.Cover.Check,
		Flank: o.Flank, Exert: o.Exert, Free: o.Free, At: o.At.Cells,
	}
	refusal := attacks.Launch(g, o.Actors.All, o.Target.All, aim)
	if !reflect.DeepEqual(aim, attacks.Aim{Item: aim.Item}) { // a button would forget what else was typed
		return c.Tell(moving.OfferAWalk(g, refusal))
	}
	return c.Tell(moving.OfferToCloseIn(g, refusal, aim.Item))
})

var onAttack = bot.OnPress(attacking, func(c *session.Call, p Attack) (view.Answer, error) {
	return attackFromRound(c, Card(p), false)
})

var onGroupAttack = bot.OnPress(attacking, func(c *session.Call, p GroupAttack) (view.Answer, error) {
	return attackFromRound(c, Card(p), true)
})

func attackFromRound(c *session.Call, card Card, together bool) (view.Answer, error) {
	g := c.Game()
	targets, err := picked(c)
	if err != nil {
		return view.Answer{}, err
	}
	if targets == nil {
		return view.Answer{}, rules.Refuse("Pick a target from the menu.")
	}
	if npc := rounds.NextNPC(g); card.Actor == "" && c.GM && !targets[0].IsNPC() && npc != nil {
		card.Actor = npc.ID
	}
	actor, err := roundActor(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	attackers := []*warps.Character{actor}
	if members := fighters.Members(g, fighters.Group(g, actor)); together && members != nil {
		attackers = members
	}
	if len(attackers) == 1 && len(targets) == 1 && hasMappedArea(g, actor) && g.IsOnMap(targets[0]) {
		return previewOf(g, actor).Aimed(c.Call, targets, nil)
	}
	return c.Tell(moving.OfferToCloseIn(g, attacks.Launch(g, attackers, targets, attacks.Aim{}), ""))
}

// answering runs a press on a prompt, for whoever the attack waits on.
func answering(c *session.Call, token table.Token, step warps.Step, do func(*warps.Game, *warps.Attack) error) (view.Answer, error) {
	a, err := attacks.OpenAttack(c.Game(), token, step)
	if err != nil {
		return view.Answer{}, err
	}
	if a.WaitsOnGM() && !c.GM {
		return view.Answer{}, rules.Refuse("A GM picks where Friendly Fire lands.")
	}
	return check.AsOwn(c, a.WaitsOn(), func(g *warps.Game, _ *warps.Character) error { return do(g, a) })
}

var onDefend = bot.OnPress(attacking, func(c *session.Call, p Defend) (view.Answer, error) {
	return answering(c, p.Attack, warps.Defending, func(g *warps.Game, a *warps.Attack) error {
		guard := warps.Guard{Defence: p.Defence, With: p.With, Bonus: p.Bonus}
		if p.Determined {
			return attacks.DefendWithDetermination(g, a, guard)
		}
		return attacks.Defend(g, a, guard)
	})
})

var onAim = bot.OnPress(attacking, func(c *session.Call, p Aim) (view.Answer, error) {
	return answering(c, p.Attack, warps.Aiming, func(g *warps.Game, a *warps.Attack) error { return attacks.ChooseArea(g, a, p.Area) })
})

var onPlace = bot.OnPress(attacking, func(c *session.Call, p Place) (view.Answer, error) {
	return answering(c, p.Attack, warps.Placing, func(g *warps.Game, a *warps.Attack) error { return attacks.Place(g, a, p.Area) })
})

var onRetype = bot.OnPress(attacking, func(c *session.Call, p Retype) (view.Answer, error) {
	return answering(c, p.Attack, warps.Aiming, func(g *warps.Game, a *warps.Attack) error { return attacks.Retype(g, a, p.Type) })
})

var onYield = bot.OnPress(attacking, func(c *session.Call, p Yield) (view.Answer, error) {
	return answering(c, p.Attack, warps.Threatened, func(g *warps.Game, a *warps.Attack) error {
		attacks.Yield(g, a, p.HoldsBack)
		return nil
	})
})

var onAuto = bot.OnPress(attacking, func(c *session.Call, p Auto) (view.Answer, error) {
	return answering(c, p.Attack, p.Step, func(g *warps.Game, a *warps.Attack) error {
		if a.WaitsOnGM() {
			return attacks.AnswerFor(g, a)
		}
		return attacks.AnswerFor(g, g.Attacks().WaitingOn(a.WaitsOn())...)
	})
})

type settleOptions struct {
	On inputs.Maybe `opt:"character" help:"Only those on this character, e.g. Mira"`
}

var initiativeSettleCommand = bot.Command(standard.InitiativeSettle, func(c *session.Call, o settleOptions) (view.Answer, error) {
	open := slices.DeleteFunc(c.Game().Attacks().Open(), func(a *warps.Attack) bool {
		return o.On.Character != nil && !a.Involves(o.On.Character)
	})
	if len(open) == 0 {
		return view.Answer{}, standard.ErrNothingWaits
	}
	return c.Tell(attacks.Settle(c.Game(), open))
})
