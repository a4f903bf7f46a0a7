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
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/foresight"
)

type checkOddsOptions struct {
	Skill warpfield.Skill `opt:"skill,required" help:"Which skill, e.g. Stealth"`
	DR    int             `opt:"dr,required" help:"The Difficulty Rating to meet" min:"0" max:"999"`
	NPC   inputs.Maybe    `opt:"npc" help:"Whom it is aimed at, for Standing and Focus effects, e.g. Oskar"`
	inputs.Circumstantial
	inputs.ForCharacter
}

var oddsCheckCommand = bot.Command(bot.Spec{
	Path: "odds check", Help: "The chance of passing a check", Who: campaign.Players, ReadOnly: true,
},
	func(c *session.Call, o checkOddsOptions) (view.Answer, error) {
		attempt, err := o.Attempt(c.Game(), o.Own.Character, o.Skill)
		if err != nil {
			return view.Answer{}, err
		}
		attempt.Toward = o.NPC.Character
		return checkOdds(foresight.OddsOfCheck(c.Game(), attempt, o.DR)), nil
	})

// checkOdds shows the chance of a check.
func checkOdds(odds foresight.CheckOdds) view.Answer {
	t, fails := odds.Test, ""
	if t.Fails != "" {
		fails = "It fails whatever the die shows (" + view.Escape(t.Fails) + ")."
	}
	head := view.Dotted("📊 **"+view.Percent(odds.Chance)+"**", view.Escape(t.Who.Name), t.Label(), fmt.Sprintf("DR %d", *t.DR))
	return view.Private(chat.Message{Text: view.Stacked(head, fails, wording.Unrolled(t.Roll))})
}
