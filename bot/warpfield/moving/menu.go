package moving

import (
	"fmt"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/common/mapping"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	"warpbot/rules/walks"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/routes"
)

// Way is a walk as a control.
type Way struct {
	routes.Offer
	Button chat.Button
}

// Entry puts it in a menu.
func (w Way) Entry() chat.Choice { return view.AsEntry(w.Button, aboutOffer(w.Offer)) }

// Ways lists a character's likely walks, with their costs. That toward the prey comes before those toward other foes.
func Ways(g *warpfield.Game, p *routes.Planner, prey table.CharacterID) (ways []Way) {
	reach, shot := actions.Ranges(g, p.Who)
	for nth, offer := range p.Offers(prey, reach, shot) {
		control := WalkTo{Actor: p.Who.ID, From: p.At.String(), To: offer.End.At.String(), Nth: nth}
		label := mapping.IntentionLabel(offer.Intention)
		if offer.Aim == walks.ToOpenDoor {
			control.Door = offer.Name
		}
		if g.Encounter() != nil {
			label = view.Dotted(label, fmt.Sprintf("%d AP", offer.AP))
		}
		ways = append(ways, Way{offer, view.Button(label, control)})
	}
	return ways
}

func aboutOffer(o routes.Offer) string {
	if o.Steps == nil {
		return "From here"
	}
	return view.Dotted(feet(o.Feet)+" to "+o.End.At.String(), view.When(o.Perils != nil, "⚠️ "+strings.Join(o.Perils, ", ")))
}

const byHand = "/move with its to option goes to any cell, zone or character."

func waysMenu(c *session.Call, p *routes.Planner) view.Answer {
	var entries []chat.Choice
	for _, way := range Ways(c.Game(), p, "") {
		entries = append(entries, way.Entry())
	}
	card := &chat.Card{
		Title: fmt.Sprintf("%s is at %s", view.Escape(p.Who.Name), p.At), Body: view.Small(byHand), Colour: wording.ColourOf(p.Who),
		Parts: c.MapPart(battlemap.Marking{}, c.GM),
	}
	return view.Private(chat.Message{Card: card, Rows: view.MenuOfButtons("Where to?", entries)})
}

func placesMenu(g *warpfield.Game, p *routes.Planner) view.Answer {
	e := g.Encounter()
	if !e.OnTurn(p.Who.ID) {
		return view.Private(chat.Message{Text: byHand})
	}
	var choices []chat.Choice
	for _, name := range walks.Names(p.Destinations()) {
		view.Once(&choices, chat.Choice{Label: "Toward " + name, Value: name})
	}
	return wording.Ask("Where to? Each goes as far as its AP allows.", "Pick a place", WalkTogether{e.Current().Card}, choices)
}

// AskWhereTo offers the places to which an action could take a character. It reports false for one that takes them nowhere.
func AskWhereTo(g *warpfield.Game, c *warpfield.Character, act warpfield.ActName) (view.Answer, bool) {
	from, _ := g.BodyOf(c)
	var entries []chat.Choice
	for nth, offer := range actions.WaysFor(g, c, act) {
		control := ActTo{Actor: c.ID, Act: act, From: from.At.String(), To: offer.End.At.String(), Nth: nth}
		entries = append(entries, view.AsEntry(view.Button(mapping.IntentionLabel(offer.Intention), control), aboutOffer(offer)))
	}
	text := fmt.Sprintf("**%s**: where to? For anywhere else, use /act with its to option.", act)
	return view.Private(chat.Message{Text: text, Rows: view.MenuOfButtons("Pick a move", entries)}), entries != nil
}

// Distances says how far each of those on the map is from a character, as far as the table knows where they are.
func Distances(g *warpfield.Game, c *warpfield.Character) map[table.CharacterID]string {
	here, onMap := g.Locate(c)
	if !onMap || !g.Watched(c) {
		return nil
	}
	ground, words := g.Ground(), map[table.CharacterID]string{}
	everyone := ground.Everyone()
	for _, o := range everyone {
		words[o.Who] = "out of sight"
	}
	for _, o := range ground.KnownTo(warpfield.PartySide, everyone) {
		words[o.Who] = view.Dotted(feet(g.FeetBetween(here, o)), view.When(!ground.Board().InSight(here.Body(), o.Body()), "behind a wall"))
	}
	return words
}
