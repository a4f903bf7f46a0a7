package fight

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/moving"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/movement"
)

func offerText(o actions.Offer) string {
	if o.Choice == "" {
		return string(o.Name)
	}
	return string(o.Name) + " (" + o.Choice + ")"
}

// splitDeed reads a Deed and its choice from a menu's value or a suggestion.
func splitDeed(value string) (deed, choice string) {
	deed, choice, _ = strings.Cut(value, " (")
	return deed, strings.TrimSuffix(choice, ")")
}

// deedChoices offers Deeds as suggestions.
func deedChoices(offers []actions.Offer) (choices []chat.Choice) {
	for _, o := range offers {
		choices = append(choices, chat.Choice{Label: view.Dotted(offerText(o), o.Does), Value: offerText(o)})
	}
	return choices
}

// ActionCard gives whoever plays a character all that it can do now. Played is all whom they could turn to.
func ActionCard(g *warps.Game, c *warps.Character, played []*warps.Character) view.Answer {
	card := Card{warps.Fights.In(g).Token, c.ID}
	var actors, deeds []chat.Choice
	for _, other := range played {
		actors = append(actors, chat.Choice{Label: "Play " + other.Name, Value: string(other.ID), Note: roundStanding(g, other)})
	}
	for _, o := range actions.Offers(g, c) {
		if !o.Typed {
			deeds = append(deeds, chat.Choice{Label: offerText(o), Value: offerText(o), Note: o.Does})
		}
	}
	var controls []chat.Row
	if len(played) > 1 {
		controls = view.Menu("Play another", PickActor(card), view.PageAround(actors, string(c.ID)))
	}
	if g.CanAct(c) {
		aim := view.Menu
		if c.Wielded().Delivery.Spreads() && !hasMappedArea(g, c) {
			aim = menuOfSeveral
		}
		controls = append(controls, aim("Attack with "+c.Wielded().Name, Attack(card), targetChoices(g, "Attack ", c))...)
	}
	if group := fighters.Group(g, c); len(fighters.Members(g, group)) > 1 && g.CanAct(c) {
		controls = append(controls, view.Menu("All of "+group+" attack", GroupAttack(card), targetChoices(g, "All attack ", c))...)
	}
	body := view.Stacked(view.Dotted(roundStanding(g, c), view.Escape(c.Wielded().Name),
		wording.Gauge("Pace", movement.Stride(g.View(c)))), fighterLine(g, c), wording.CardState(c),
		view.SmallIfAny(view.Escape(c.NPCCard.Tactics)))
	return view.Private(chat.Message{
		Card: &chat.Card{Title: view.Escape(c.Name), Body: body, Colour: view.PromptColour},
		Rows: slices.Concat(controls, moving.OwnMenu(g, c), view.Menu("Other Actions", PickDeed(card), deeds), CardMenu(g, c)),
	})
}

// askTargets asks whom a Deed is for.
func askTargets(control Deed, among []*warps.Character) view.Answer {
	var choices []chat.Choice
	for _, c := range among {
		choices = append(choices, chat.Choice{Label: "For " + c.Name, Value: string(c.ID)})
	}
	a := view.Private(chat.Message{Text: view.Bold(control.Deed) + ": for whom?", Rows: menuOfSeveral("Pick", control, choices)})
	a.Question = true
	return a
}

func tellReminded(s *session.Story, f actions.Reminded) {
	s.Deed(f.Who, view.Small("For the GM to say: "+f.Of))
}
