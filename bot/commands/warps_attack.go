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

// warpsWeapon is something to attack with; it suggests the weapons that are to hand.
type warpsWeapon string

func (warpsWeapon) Suggest(c *bot.Call, typed string) []chat.Choice {
	if actor := typedWarpsActor(c, "character"); actor != nil {
		return suggestAmong(actor.WeaponNames(), typed)
	}
	return nil
}

type warpsAttackOptions struct {
	Target    bot.WarpsTargets `opt:"target,required" help:"Whom; several for a Blast, e.g. Oskar" max:"300"`
	Item      warpsWeapon      `opt:"item" help:"If not the one last added or used, e.g. Unarmed"`
	Type      warps.DamageType `opt:"type" help:"Which of its damage types, e.g. Pierce"`
	Mod       notation         `opt:"mod" help:"Added to the Hit Check, e.g. +1D" max:"200"`
	DamageMod notation         `opt:"damage-mod" help:"Added to the damage, e.g. +1S" max:"200"`
	Cover     notation         `opt:"cover" help:"The bonus of the target's cover, e.g. +1D" max:"200"`
	Flank     bool             `opt:"flank" help:"An ally is on the far side: +2D"`
	Exert     bool             `opt:"exert" help:"Unarmed: 1 Stamina for +1S damage"`
	actionless
	whoAll
}

// actionless is costless for WARPS.
type actionless struct {
	Free bool `opt:"free" help:"It takes no Action"`
}

var warpsAttacking = twinOf("attack", warpsSpec("warps attack", "Attack, with a weapon or unarmed"))

var _ = declare(bot.Command(warpsAttacking, func(c *bot.Call, o warpsAttackOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().Attack(o.Actors.All, o.Target.All, warps.Aim{
		Item: string(o.Item), Type: string(o.Type), Mod: o.Mod.Check, DamageMod: o.DamageMod.Check, Cover: o.Cover.Check,
		Flank: o.Flank, Exert: o.Exert, Free: o.Free,
	}))
}))

var _ = declare(bot.OnPress(warpsAttacking, func(c *bot.Call, p view.WarpsAttack) (view.Answer, error) {
	return attackFromRound(c, view.WarpsCard(p), false)
}))

var _ = declare(bot.OnPress(warpsAttacking, func(c *bot.Call, p view.WarpsGroupAttack) (view.Answer, error) {
	return attackFromRound(c, view.WarpsCard(p), true)
}))

func attackFromRound(c *bot.Call, card view.WarpsCard, together bool) (view.Answer, error) {
	g := c.Warps()
	targets, err := pickedWarps(c)
	if err != nil || targets == nil {
		return view.Answer{}, cmp.Or(err, rules.Refuse("Pick a target from the menu."))
	}
	if npc := g.NextNPC(); card.Actor == "" && c.GM && !targets[0].IsNPC() && npc != nil {
		card.Actor = npc.ID
	}
	actor, err := roundActor(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	attackers := []*warps.Character{actor}
	if members := g.Members(g.Group(actor)); together && members != nil {
		attackers = members
	}
	return c.TellWarps(g.Attack(attackers, targets, warps.Aim{}))
}

// answering runs a press on a prompt, for whoever the attack waits on.
func answering(c *bot.Call, token warps.Token, step warps.Step, do func(*warps.Game, *warps.Attack) error) (view.Answer, error) {
	a, err := c.Warps().OpenAttack(token, step)
	if err != nil {
		return view.Answer{}, err
	}
	return asOwn(c, a.WaitsOn(), func(g *warps.Game, _ *warps.Character) error { return do(g, a) })
}

var _ = declare(bot.OnPress(warpsAttacking, func(c *bot.Call, p view.WarpsDefend) (view.Answer, error) {
	return answering(c, p.Attack, warps.Defending, func(g *warps.Game, a *warps.Attack) error {
		guard := warps.Guard{Defence: p.Defence, With: p.With, Bonus: p.Bonus}
		if p.Determined {
			return g.DefendWithDetermination(a, guard)
		}
		return g.Defend(a, guard)
	})
}))

var _ = declare(bot.OnPress(warpsAttacking, func(c *bot.Call, p view.WarpsAim) (view.Answer, error) {
	return answering(c, p.Attack, warps.Aiming, func(g *warps.Game, a *warps.Attack) error { return g.Choose(a, p.Area) })
}))

var _ = declare(bot.OnPress(warpsAttacking, func(c *bot.Call, p view.WarpsRetype) (view.Answer, error) {
	return answering(c, p.Attack, warps.Aiming, func(g *warps.Game, a *warps.Attack) error { return g.Retype(a, p.Type) })
}))

var _ = declare(bot.OnPress(warpsAttacking, func(c *bot.Call, p view.WarpsYield) (view.Answer, error) {
	return answering(c, p.Attack, warps.Threatened, func(g *warps.Game, a *warps.Attack) error {
		g.Yield(a, p.HoldsBack)
		return nil
	})
}))

var _ = declare(bot.OnPress(warpsAttacking, func(c *bot.Call, p view.WarpsAuto) (view.Answer, error) {
	return answering(c, p.Attack, p.Step, func(g *warps.Game, a *warps.Attack) error { return g.AnswerFor(g.WaitingOn(a.WaitsOn())...) })
}))

type warpsSettleOptions struct {
	On bot.WarpsMaybe `opt:"character" help:"Only those on this character, e.g. Mira"`
}

var _ = declare(bot.Command(variantOf(settling), func(c *bot.Call, o warpsSettleOptions) (view.Answer, error) {
	open := slices.DeleteFunc(c.Warps().OpenAttacks(), func(a *warps.Attack) bool { return o.On.Character != nil && !a.Involves(o.On.Character) })
	if len(open) == 0 {
		return view.Answer{}, errNothingWaits
	}
	return c.TellWarps(c.Warps().Settle(open))
}))

type warpsRuleOptions struct{ deadlineOption }

var _ = declare(bot.Command(variantOf(ruling), func(c *bot.Call, o warpsRuleOptions) (view.Answer, error) {
	return view.HouseRules(c.SetTimeLimit(o.Deadline)), nil
}))
