package fight

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/turns"
)

var errOldCard = rules.Refuse("Play has moved on since that button. The fight's card has what can be done now.")

// cardActors refuses a card that is stale, or someone else's.
func cardActors(c *session.Call, card TurnCard) ([]*warpfield.Character, error) {
	e, actors := c.Game().Encounter(), Actors(card, c.Game())
	if len(actors) == 0 {
		return nil, errOldCard
	}
	if slot, _ := e.Find(actors[0].ID); slot.Card != card.Card || !e.MayAct(actors[0].ID) {
		return nil, errOldCard
	}
	_, err := c.OwnCharacter(actors[0].ID)
	return actors, err
}

// picking is for the controls that save nothing.
var picking = bot.Spec{Path: "attack", Who: campaign.Players, ReadOnly: true}

var onPickTarget = bot.OnPress(attacking, func(c *session.Call, p PickTarget) (view.Answer, error) {
	actors, err := cardActors(c, TurnCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	target := table.CharacterID(c.Request.Pick())
	if !includes(c.Game().LivingInSight(actors[0].Side.Opposite()), target) {
		return view.Answer{}, rules.Refuse("That target is no longer here. Pick another.")
	}
	if group := turns.ActingInSight(c.Game()); slices.Contains(group, actors[0]) {
		actors = group // so that it holds when another of them is picked to act
	}
	c.KeepPick(actors, target)
	return afterPick(c), nil
})

// afterPick is nothing for a pick on the live card, which is redrawn. Any other message gets controls that carry the pick.
func afterPick(c *session.Call) view.Answer {
	switch source := c.Request.Source; {
	case source.Card != 0:
		return view.Answer{}
	case source.Private && c.GM:
		return GMView(c.Game()).InPlace()
	}
	return c.RaiseCard(chat.Message{})
}

// WholeGroup is the value of the menu entry for all of a group.
const WholeGroup = "all"

// askActor asks which of a group the controls act for.
func askActor(g *warpfield.Game, card TurnCard) view.Answer {
	choices := []chat.Choice{{Label: "All of them", Value: WholeGroup}}
	for _, c := range turns.ActingInSight(g) {
		choices = append(choices, chat.Choice{Label: "Only " + c.Name, Value: string(c.ID)})
	}
	return wording.Ask("Who acts?", "Pick one", PickActor(card), view.PageAround(choices, string(card.Actor)))
}

var onPickActor = bot.OnPress(attacking, func(c *session.Call, p PickActor) (view.Answer, error) {
	p.Actor = table.CharacterID(c.Request.Pick())
	if p.Actor == WholeGroup {
		p.Actor = ""
	}
	if _, err := cardActors(c, TurnCard(p)); err != nil {
		return view.Answer{}, err
	}
	c.KeepActor(p.Actor)
	return view.Answer{Told: &view.Telling{Play: view.Play{Fought: true}}}, nil
})
