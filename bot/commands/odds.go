package commands

import (
	"errors"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/warpfield"
)

var _ = declare(bot.Family("odds", "How likely it is, with nothing rolled or changed"))

// sampleDice are not the table's, and fall the same way each time, so that a question has one answer.
func sampleDice() dice.Source { return dice.NewSeeded(1) }

type rollOddsOptions struct {
	Expr      string     `opt:"expr,required" help:"Dice as for /roll, e.g. 4d6kh3" max:"500"`
	DR        *int       `opt:"dr" help:"The total to reach" min:"-1000000" max:"1000000"`
	Character bot.AnyOwn `opt:"character" help:"Whose sheet values and macros, e.g. Ayla"`
}

var _ = declare(bot.Slow(bot.Spec{Path: "odds roll", Help: "The odds of any dice, with a chart", Who: campaign.Anyone, Direct: true},
	func(c *bot.Call, o rollOddsOptions) (bot.Work, error) {
		expression, err := dice.ParseWith(o.Expr, c.Macros(o.Character).Meaning)
		if ambiguity, ok := errors.AsType[*dice.Ambiguity](err); ok {
			err = ambiguity.AsRefusal()
		}
		if err != nil {
			return bot.Work{}, err
		}
		return bot.Work{Costly: expression.CostlyOdds(), Do: func(*bot.Job) (view.Answer, error) {
			odds, err := expression.Odds(sampleDice())
			if err != nil {
				return view.Answer{}, err
			}
			return view.RollOdds(o.Expr, expression, odds, o.DR)
		}}, nil
	}))

type checkOddsOptions struct {
	Skill warpfield.Skill `opt:"skill,required" help:"Which skill, e.g. Stealth"`
	DR    int             `opt:"dr,required" help:"The Difficulty Rating to meet" min:"0" max:"999"`
	NPC   bot.Maybe       `opt:"npc" help:"Whom it is aimed at, for Standing and Focus effects, e.g. Oskar"`
	circumstantial
	forCharacter
}

var _ = declare(bot.Command(bot.Spec{Path: "odds check", Help: "The chance of passing a check", Who: campaign.Players, Game: warpField, ReadOnly: true},
	func(c *bot.Call, o checkOddsOptions) (view.Answer, error) {
		attempt, err := o.attempt(o.Own.Character, o.Skill)
		if err != nil {
			return view.Answer{}, err
		}
		attempt.Toward = o.NPC.Character
		return view.CheckOdds(c.Game().OddsOfCheck(attempt, o.DR)), nil
	}))

type attackOddsOptions struct {
	Target   bot.Targets     `opt:"target,required" help:"Whom, e.g. Oskar" max:"300"`
	Weapon   weaponName      `opt:"weapon" help:"Only this one, e.g. Unarmed"`
	Cover    warpfield.Cover `opt:"cover" help:"What the target is behind"`
	Distance *int            `opt:"distance" help:"Feet to the target, for range" min:"0" max:"9999"`
	Mode     modeName        `opt:"mode" help:"A plunge, a reaction, or one that your weapon has, e.g. Auto Fire" max:"200"`
	Height   int             `opt:"height" help:"Feet of the plunge" min:"1" max:"500"`
	Detected bool            `opt:"detected" help:"You have found an Invisible target"`
	situational
	forCharacter
}

var _ = declare(bot.Slow(bot.Spec{Path: "odds attack", Help: "Hit, Perfect Break and mean damage, for each weapon", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o attackOddsOptions) (bot.Work, error) {
		if len(o.Target.All) > 1 {
			return bot.Work{}, rules.Refuse("Odds are against one target. Name one, such as %s.", o.Target.All[0].Name)
		}
		situation, err := o.situation(o.Own.Character)
		g := c.Snapshot()
		attacker, target := g.Proxy(g.Character(o.Own.ID)), g.Character(o.Target.All[0].ID)
		return bot.Work{Costly: g.CostlyOdds(attacker), Do: func(*bot.Job) (view.Answer, error) {
			odds, err := g.OddsOfAttack(attacker, warpfield.Aim{
				Targets: o.Target.IDs(), Weapon: string(o.Weapon), Cover: o.Cover, Distance: o.Distance, Detected: o.Detected,
				Situation: situation, Mode: o.Mode.Mode, Height: o.Height,
			})
			return view.AttackOdds(attacker, g.Glimpse(target), odds, !g.ByGM && target.IsNPC()), err
		}}, err
	}))
