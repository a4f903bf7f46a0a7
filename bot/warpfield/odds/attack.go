package odds

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

type attackOddsOptions struct {
	Target   inputs.Targets      `opt:"target,required" help:"Whom, e.g. Oskar" max:"300"`
	Weapon   inputs.AttackWeapon `opt:"weapon" help:"Only this one, e.g. Unarmed"`
	Cover    warpfield.Cover     `opt:"cover" help:"What the target is behind"`
	Distance *int                `opt:"distance" help:"Feet to the target, for range" min:"0" max:"9999"`
	Mode     inputs.AttackMode   `opt:"mode" help:"A plunge, a reaction, or one that your weapon has, e.g. Auto Fire" max:"200"`
	Height   int                 `opt:"height" help:"Feet of the plunge" min:"1" max:"500"`
	Detected bool                `opt:"detected" help:"You have found an Invisible target"`
	inputs.Situational
	inputs.ForCharacter
}

var oddsAttackCommand = bot.Slow(bot.Spec{
	Path: "odds attack", Help: "Hit, Perfect Break and mean damage, for each weapon", Who: campaign.Players,
},
	func(c *session.Call, o attackOddsOptions) (bot.Work, error) {
		if len(o.Target.All) > 1 {
			return bot.Work{}, rules.Refuse("Odds are against one target. Name one, such as %s.", o.Target.All[0].Name)
		}
		situation, err := o.Situation(o.Own.Character)
		if err != nil {
			return bot.Work{}, err
		}
		g := c.Snapshot()
		attacker, target := g.Proxy(g.Character(o.Own.Character.ID)), g.Character(o.Target.All[0].ID)
		return bot.Work{Costly: actions.CostlyOdds(g, attacker), Do: func(*bot.Job) (view.Answer, error) {
			odds, err := actions.OddsOfAttack(g, attacker, warpfield.Aim{
				Targets: o.Target.IDs, Weapon: string(o.Weapon), Cover: o.Cover, Distance: o.Distance, Detected: o.Detected,
				Situation: situation, Mode: o.Mode.Mode, Height: o.Height,
			})
			return attackOdds(c.Remedies(), attacker, g.Glimpse(target), odds, !g.ByGM && target.IsNPC()), err
		}}, nil
	})

// attackOdds shows a character's weapons side by side.
func attackOdds(
	words rules.Remedies, attacker *warpfield.Character, target warpfield.Glimpse, all []actions.AttackOdds, glimpsed bool,
) view.Answer {
	guard := wording.Guard(target.GP, target.HD)
	lines := []string{fmt.Sprintf("📊 %s against %s · %s", view.Bold(attacker.Name), view.Bold(target.Name), guard)}
	for _, odds := range all {
		if odds.Refusal != nil {
			lines = append(lines, view.Bold(odds.Weapon)+": "+view.Escape(odds.Refusal.Spelled(words)))
			continue
		}
		repeats := ""
		if odds.Repeats > 0 {
			repeats = fmt.Sprintf("%d attacks for one cost", odds.Repeats+1)
		}
		lines = append(lines,
			fmt.Sprintf("%s: Hit **%s** · Perfect Break **%s**", view.Bold(odds.Weapon), view.Percent(odds.Hit), view.Percent(odds.Break)),
			fmt.Sprintf("Mean damage **%.2f**, of which %.2f reaches HP", odds.Damage, odds.Through),
			view.Small(view.Dotted(wording.Unrolled(odds.Roll), repeats)))
	}
	note := "For one attack, misses included, before any reaction."
	if glimpsed {
		note += " It counts only what you can see of " + view.Escape(target.Name) + ": GP and states."
	}
	return view.Private(chat.Message{Text: view.Stacked(append(lines, view.Small(note))...)})
}
