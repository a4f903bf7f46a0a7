package ability

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/moving"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cards"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/places"
)

// entryName is one of the character's entries, or a card.
type entryName string

func (entryName) Suggest(c *session.Call, typed string) []chat.Choice {
	if holder := inputs.TypedActor(c, "character"); holder != nil {
		return inputs.SuggestAmong(cards.Names(holder), typed)
	}
	return nil
}

// standIn is what pays a cost of Stamina.
type standIn warps.Cost

func (standIn) Glossary() *rules.Glossary {
	return rules.NewGlossary("way to pay", warps.WillCost, warps.MoraleCost)
}

type useOptions struct {
	Name   entryName         `opt:"name,required" help:"Which entry or Ability Card, e.g. Shield Rush"`
	Target inputs.AnyTargets `opt:"target" help:"Whom it is for, e.g. Oskar" max:"300"`
	inputs.ForCharacter
	Pay standIn `opt:"pay" help:"What pays in place of Stamina"`
	inputs.Actionless
	At inputs.Spaces `opt:"at" help:"On a map: where its area is aimed, e.g. C4" max:"200"`
	inputs.Measured
}

var using = inputs.Spec("ability use", "Use an entry of an Ability Card")

var useCommand = bot.Command(using, func(c *session.Call, o useOptions) (view.Answer, error) {
	o.Overrule(c.Game(), o.Own.Character)
	order := cards.Order{Targets: o.Target.All, At: o.At.Cells, Pay: warps.Cost(o.Pay), Free: o.Free}
	return useNamed(c, o.Own.Character, string(o.Name), order)
})

var onUseCard = bot.OnPress(using, func(c *session.Call, p fight.UseCard) (view.Answer, error) {
	user, err := c.OwnCharacter(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return useNamed(c, user, c.Request.Pick(), cards.Order{})
})

// useNamed asks for whatever the name and the Order leave open.
func useNamed(c *session.Call, user *warps.Character, typed string, order cards.Order) (view.Answer, error) {
	g := c.Game()
	found, err := cards.Find(user, typed)
	if err != nil {
		return view.Answer{}, err
	}
	// A menu would forget what else was typed.
	canAsk := order.Targets == nil && order.At == nil && order.Pay == "" && !order.Free && g.Distance == nil
	switch {
	case len(found) > 1 && canAsk:
		return question("Which of its entries?", fight.OptionMenu(g, user, found)), nil
	case len(found) > 1:
		labels := lists.NamesOf(found, func(o cards.Option) string { return o.Label })
		return view.Answer{}, rules.Refuse("That card has several entries. Name one: %s.", rules.Either(labels))
	}
	order.Option = found[0]
	if !canAsk || !cards.NeedsTargets(g, user, order.Entry) {
		return c.Tell(moving.OfferAWalk(g, cards.Use(g, user, order)))
	}
	if err := cards.CheckReady(g, user, order); err != nil {
		return view.Answer{}, moving.OfferAWalk(g, err)
	}
	if cards.HasMappedArea(g, user, order.Option) {
		return previewOf(g, user, order.Option).Best(c.Call)
	}
	return askTargets(g, user, order.Option), nil
}

func question(text string, rows []chat.Row) view.Answer {
	a := view.Private(chat.Message{Text: text, Rows: rows})
	a.Question = true
	return a
}

// nobody is the choice of an area with no one in it.
const nobody = "-"

func askTargets(g *warps.Game, user *warps.Character, o cards.Option) view.Answer {
	var choices []chat.Choice
	for _, c := range cards.InReach(g, user, o.Entry, cards.Choices(g, user, o.Entry)) {
		choices = append(choices, chat.Choice{Label: "On " + c.Name, Value: string(c.ID), Note: string(c.Health())})
	}
	if cards.MayBeEmpty(o.Entry) {
		choices = slices.Insert(choices, 0, chat.Choice{Label: "On nobody", Value: nobody})
	}
	rows, ask := view.Menu("Pick", fight.UseEntry{Character: user.ID, Entry: o.Key(), Way: o.Way}, choices), ": on whom?"
	if !o.Target.IsOne() {
		rows[0].Menu.Least, rows[0].Menu.Most, ask = 1, view.MaxChoices, ": who is inside?"
	}
	return question(view.Stacked(view.Bold(o.Label)+ask, view.Small(view.Escape(wording.EntryText(o.Entry)))), rows)
}

var onUseEntry = bot.OnPress(using, func(c *session.Call, p fight.UseEntry) (view.Answer, error) {
	var order cards.Order
	for _, id := range lists.Without(slices.Clone(c.Request.Picked), nobody) {
		target, err := c.Character(table.CharacterID(id))
		if err != nil {
			return view.Answer{}, err
		}
		order.Targets = append(order.Targets, target)
	}
	return check.AsOwn(c, p.Character, func(g *warps.Game, user *warps.Character) (err error) {
		order.Option, err = cards.Keyed(user, p.Entry, p.Way)
		if err != nil {
			return err
		}
		return cards.Use(g, user, order)
	})
})

var onBuy = bot.OnPress(using, func(c *session.Call, p fight.BuyEffect) (view.Answer, error) {
	return check.AsOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return cards.Buy(g, who, p.Token, p.Place) })
})

func previewOf(g *warps.Game, user *warps.Character, o cards.Option) moving.Preview {
	return moving.Preview{
		Game: g, Who: user, Name: o.Label, Verb: "Use it", Helps: o.Target == cardspec.AtAlly || o.Target == cardspec.AtAllies,
		Lay: func(target []*warps.Character, at []grid.Cell) (*places.Area, error) {
			area, err := cards.AreaOf(g, user, cards.Order{Option: o, Targets: target, At: at})
			if area == nil && err == nil {
				err = rules.Refuse("%s is no longer aimed on a map. Use it anew.", o.Label)
			}
			return area, err
		},
		Control: func(at grid.Cell, fires bool) chat.Control {
			return moving.AimEntry{Actor: user.ID, Entry: o.Key(), Way: o.Way, At: at.String(), Fires: fires}
		},
	}
}

var onAimEntry = bot.OnPress(using, func(c *session.Call, p moving.AimEntry) (view.Answer, error) {
	user, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	option, err := cards.Keyed(user, p.Entry, p.Way)
	if err != nil {
		return view.Answer{}, err
	}
	at, err := grid.ParseCell(p.At)
	if err != nil {
		return view.Answer{}, err
	}
	if p.Fires {
		return c.Tell(cards.Use(c.Game(), user, cards.Order{Option: option, At: []grid.Cell{at}}))
	}
	answer, err := previewOf(c.Game(), user, option).Aimed(c.Call, nil, []grid.Cell{at})
	return answer.InPlace(), err
})
