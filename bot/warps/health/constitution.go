package health

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/terms"
)

var conFamily = bot.Family("warps con", "Constitution")

type whichPoint struct {
	Point terms.ConPoint `opt:"point,required" help:"Which, e.g. Fatigue"`
}

type conOptions struct {
	whichPoint
	Amount int `opt:"amount" help:"How many, if not 1" min:"1" max:"99"`
	inputs.WhoAll
}

var conAddCommand = bot.Command(bot.TwinOf("state add", inputs.Spec("warps con add", "Gain Con Points")),
	func(c *session.Call, o conOptions) (view.Answer, error) {
		return inputs.ForEach(c, o.Actors.All, func(who *warps.Character) error { return c.Game().GainCon(who, o.Point, cmp.Or(o.Amount, 1)) })
	})

var conClearCommand = bot.Command(bot.TwinOf("state remove", inputs.Spec("warps con clear", "Lose Con Points, with no roll")),
	func(c *session.Call, o conOptions) (view.Answer, error) {
		lost := 0
		for _, who := range o.Actors.All {
			lost += c.Game().LoseCon(who, o.Point, cmp.Or(o.Amount, 1))
		}
		if lost == 0 {
			return c.Tell(rules.Refuse("There is no %s to clear. /sheet show has the meter.", o.Point))
		}
		return c.Tell(nil)
	})

// removalCost is what can buy a Con Point off.
type removalCost warps.Cost

func (removalCost) Glossary() *rules.Glossary {
	return rules.NewGlossary("cost", warps.WillCost, warps.MoraleCost)
}

type removeConOptions struct {
	whichPoint
	Check check.Notation `opt:"check" help:"If not the usual, e.g. Endr" max:"200"`
	Pay   removalCost    `opt:"pay" help:"Spend 1 of this"`
	inputs.Actionless
	inputs.Whoever
}

var conRemoveCommand = bot.Command(bot.TwinOf("state remove", inputs.Spec("warps con remove", "The Remove Action")),
	func(c *session.Call, o removeConOptions) (view.Answer, error) {
		c.Game().Turn(o.Own.Character).Waive(o.Free)
		return c.Tell(constitution.Remove(c.Game(), o.Own.Character, o.Point, o.Check.Check, warps.Cost(o.Pay)))
	})

// affliction takes any name, and suggests the book's and the library's.
type affliction string

func (affliction) Suggest(c *session.Call, typed string) []chat.Choice {
	shelved := slices.DeleteFunc(catalog.AspectShelf.Suggest(c.Game(), typed), func(name string) bool {
		kind := catalog.AspectShelf.Named(c.Library(), name).Kind
		return kind == warps.Edge || kind == warps.Drawback || slices.Contains(constitution.Traumas, name)
	})
	return inputs.SuggestAmong(append(shelved, constitution.Traumas...), typed)
}

type breakdownOptions struct {
	Card     affliction `opt:"card" help:"The card gained, e.g. Nightmares" max:"32"`
	Physical bool       `opt:"physical" help:"A Physical Breakdown instead"`
	inputs.Actionless
	inputs.Whoever
}

var conBreakdownCommand = bot.Command(inputs.Spec("warps con breakdown", "Trade Terror, Stress and Dread for a Trauma"),
	func(c *session.Call, o breakdownOptions) (view.Answer, error) {
		c.Game().Turn(o.Own.Character).Waive(o.Free)
		if o.Physical {
			return c.Tell(constitution.PhysicalBreakdown(c.Game(), o.Own.Character, string(o.Card)))
		}
		return c.Tell(constitution.MentalBreakdown(c.Game(), o.Own.Character, string(o.Card)))
	})

var breatherCommand = bot.Command(bot.TwinOf("rest short", inputs.Spec("warps breather", "Clear Harm, Stamina and Terror")),
	func(c *session.Call, o inputs.WhoAll) (view.Answer, error) {
		return inputs.ForEach(c, o.Actors.All, func(who *warps.Character) error { return days.Breather(c.Game(), who) })
	})
