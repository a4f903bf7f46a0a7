package odds

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/gear"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/forecast"
	"warpbot/rules/warps/terms"
)

type attackOddsOptions struct {
	Target inputs.Seen    `opt:"target,required" help:"Whom, e.g. Oskar"`
	Weapon gear.OwnedItem `opt:"weapon" help:"Only this one, e.g. Unarmed"`
	Mod    int            `opt:"mod" help:"Dice to add or take off" min:"-99" max:"99"`
	inputs.ForCharacter
}

var oddsAttackCommand = bot.Command(bot.ReadOnly(inputs.Spec("odds attack", "Hit and mean damage, for each weapon")),
	func(c *session.Call, o attackOddsOptions) (view.Answer, error) {
		aim := attacks.Aim{Item: string(o.Weapon)}
		if o.Mod != 0 {
			aim.Mod = terms.Check{{Dice: o.Mod}}
		}
		odds, err := forecast.OddsOfAttack(c.Game(), o.Own.Character, o.Target.Character, aim)
		return attackOdds(o.Own.Character, o.Target.Character, odds, !c.GM && o.Target.Character.IsNPC()), err
	})

// attackOdds sets the weapons side by side. With glimpsed, the target was a stand-in.
func attackOdds(attacker, target *warps.Character, all []forecast.AttackOdds, glimpsed bool) view.Answer {
	lines := []string{fmt.Sprintf("📊 %s against %s", view.Bold(attacker.Name), view.Bold(target.Name))}
	for _, odds := range all {
		defence := "undefended"
		if odds.Guard.Defence != terms.TakeIt {
			defence = "against " + view.Joined(" with ", []string{string(odds.Guard.Defence), view.Escape(odds.Guard.With)})
		}
		lines = append(lines,
			fmt.Sprintf("%s: Hit **%s** %s", view.Bold(odds.Attack.Weapon.Name), view.Percent(odds.Lands), defence),
			reachLine(target, odds),
			fmt.Sprintf("Mean damage **%.2f** · past armor %.2f", odds.Dealt, odds.Through),
			view.Small(view.Dotted("Hit "+wording.Sources(odds.Hit), "Damage "+wording.Sources(odds.Damage))))
	}
	note := "For one attack, misses included, at the hardest Body Area in reach, before any Determination."
	if glimpsed {
		note += " For " + view.Escape(target.Name) + " it takes an ordinary Dodge of 2D, and no armor."
	}
	return view.Private(chat.Message{Text: view.Stacked(append(lines, view.Small(note))...)})
}

// reachLine is the chance of each Body Area that takes more than 1 success.
func reachLine(target *warps.Character, odds forecast.AttackOdds) string {
	var parts []string
	for _, a := range target.Culture.Areas {
		if a.Hit > 1 {
			parts = append(parts, view.Escape(string(a.Name))+" "+view.Percent(odds.Reaches[a.Name]))
		}
	}
	if parts == nil {
		return ""
	}
	return "In reach: " + view.Dotted(parts...)
}
