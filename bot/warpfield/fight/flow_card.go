package fight

import (
	"fmt"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/flow"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/combat"
)

// PickFlare is the menu of how much Flow a Flare takes.
type PickFlare TurnCard

func (PickFlare) ControlName() string { return "flare" }

const flareStep = 10

func flareAmounts(g *warpfield.Game) (choices []chat.Choice) {
	for amount := flareStep; amount <= g.Party().Flow; amount += flareStep {
		choices = append(choices, chat.Choice{
			Label: fmt.Sprintf("%d Flow", amount), Value: fmt.Sprint(amount), Note: fmt.Sprintf("+%d Pressure", amount),
		})
	}
	return choices
}

func askFlare(g *warpfield.Game, card TurnCard) view.Answer {
	return wording.Ask("**Flare**: how much?", "Pick one", PickFlare(card), flareAmounts(g))
}

var onPickFlare = bot.OnPress(flow.Flaring, func(c *session.Call, p PickFlare) (view.Answer, error) {
	actors, err := cardActors(c, TurnCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	amount, err := rules.Number("The Flow", c.Request.Pick(), flareStep, warpfield.MaxFlow)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(combat.SpendOnFlare(c.Game(), actors[0], amount))
})

// teamUpFromCard asks who joins in, unless only one ally can.
func teamUpFromCard(c *session.Call, card TurnCard, caller *warpfield.Character) (view.Answer, error) {
	g := c.Game()
	allies := actions.Teammates(g, caller)
	if len(allies) == 0 {
		return view.Answer{}, rules.Refuse("No ally of %s's can act now, so there is nobody to Team Up with.", caller.Name)
	}
	most := min(len(allies), g.Party().Flow/actions.TeamUpFlow)
	if len(allies) == 1 || most == 0 { // the rules say what Flow is lacking
		return c.Tell(actions.TeamUp(g, caller, allies[:1], 0, false))
	}

	question := fmt.Sprintf("Who joins in? Each takes %d Flow.", actions.TeamUpFlow)
	return wording.AskSeveral(question, "Pick allies", PickTeam(card), wording.CharacterChoices(allies), 1, most), nil
}

var onPickTeam = bot.OnPress(flow.TeamingUp, func(c *session.Call, p PickTeam) (view.Answer, error) {
	actors, err := cardActors(c, TurnCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	var allies []*warpfield.Character
	for _, id := range c.Request.Picked {
		ally, err := c.Character(table.CharacterID(id))
		if err != nil {
			return view.Answer{}, err
		}
		view.Once(&allies, ally)
	}
	return c.Tell(actions.TeamUp(c.Game(), actors[0], allies, 0, false))
})

// PickGuard is the menu of who makes a Guard Assist.
type PickGuard Assist

func (PickGuard) ControlName() string { return "guard" }

var onAssist = bot.OnPress(flow.Assisting, func(c *session.Call, p Assist) (view.Answer, error) {
	guard, err := c.Chosen()
	if err != nil { // a GM may have no character, and a player several
		return assistWithAnyOwn(c, p)
	}
	return c.Tell(actions.AssistFromPrompt(c.Game(), guard, promptPress(c, p.Volley, p.Step)))
})

// assistWithAnyOwn asks who steps in, unless only one of the presser's can.
func assistWithAnyOwn(c *session.Call, p Assist) (view.Answer, error) {
	press := promptPress(c, p.Volley, p.Step)
	guards, err := actions.PossibleGuards(c.Game(), press)
	if err != nil {
		return view.Answer{}, err
	}
	guards = slices.DeleteFunc(guards, func(guard *warpfield.Character) bool {
		_, err := c.OwnCharacter(guard.ID)
		return err != nil
	})
	switch len(guards) {
	case 0:
		return view.Answer{}, rules.Refuse("Nobody whom you play can step in for that attack.")
	case 1:
		return c.Tell(actions.AssistFromPrompt(c.Game(), guards[0], press))
	}
	return wording.Ask("**Guard Assist**: who steps in?", "Pick one", PickGuard(p), wording.CharacterChoices(guards)), nil
}

var onPickGuard = bot.OnPress(flow.Assisting, func(c *session.Call, p PickGuard) (view.Answer, error) {
	guard, err := c.OwnCharacter(table.CharacterID(c.Request.Pick()))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(actions.AssistFromPrompt(c.Game(), guard, promptPress(c, p.Volley, p.Step)))
})
