package sheet

import (
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/creation"
	"warpbot/rules/warps/editing"
)

// This file is /warps create by forms. A member has one creation under way, and a new one takes its place.

var creations = bot.Draft[Creation]{Name: "warps creation"}

func beginGuide(c *session.Call, character *warps.Character) (view.Answer, error) {
	made := &Creation{ID: c.Request.ID, Character: character.ID, Sheet: fingerprint(c.Game(), character)}
	return guideBegun(character, showGuide(c, made, character)), nil
}

// showGuide keeps the choices, even those that the rules refuse, so that one slip does not lose a form's other picks.
func showGuide(c *session.Call, made *Creation, character *warps.Character) view.Answer {
	creations.Put(c.Call, made)
	return guide{made, c.Game(), c.Library(), character}.screen()
}

// inGuide runs a press of the guide, unless that would write over something done since.
func inGuide(c *session.Call, id chat.RequestID, do func(*Creation, *warps.Character) (view.Answer, error)) (view.Answer, error) {
	made := creations.Get(c.Call)
	if made == nil || made.ID != id {
		return view.Answer{}, rules.Refuse("That character is finished, or you have begun another since. /sheet show has what is left to spend.")
	}
	character, err := c.OwnCharacter(made.Character)
	if err != nil {
		return view.Answer{}, err
	}
	if fingerprint(c.Game(), character) != made.Sheet {
		return view.Answer{}, rules.Refuse("%s's sheet has changed since this guide opened, and it would write over that. "+
			"/sheet show has what is left to spend.", character.Name)
	}
	answer, err := do(made, character)
	return answer.InPlace(), err
}

var onStep = bot.OnPress(bot.ReadOnly(creating), func(c *session.Call, p Step) (view.Answer, error) {
	return inGuide(c, p.Creation, func(made *Creation, character *warps.Character) (view.Answer, error) {
		return guide{made, c.Game(), c.Library(), character}.form(p)
	})
})

var onSubmitStep = bot.OnSubmit(creating, func(c *session.Call, p Step) (view.Answer, error) {
	return inGuide(c, p.Creation, func(made *Creation, character *warps.Character) (view.Answer, error) {
		w := guide{made, c.Game(), c.Library(), character}
		asked, err := w.form(p)
		if err != nil {
			return view.Answer{}, err
		}
		if err := c.CheckForm(asked.Form); err != nil {
			return view.Answer{}, err
		}
		if err := w.read(p.Step, asked.Form, c.Request); err != nil {
			return view.Answer{}, err
		}
		return showGuide(c, made, character), nil
	})
})

var onChoose = bot.OnPress(creating, func(c *session.Call, p Choose) (view.Answer, error) {
	return inGuide(c, p.Creation, func(made *Creation, character *warps.Character) (view.Answer, error) {
		name, turns := strings.CutPrefix(c.Request.Pick(), view.PickMore)
		if turns {
			made.MenuFrom = name
			return showGuide(c, made, character), nil
		}
		switch p.Choice { // an earlier release's other menus lead to the forms
		case ChooseReady:
			made.Ready = name
		case ChooseCulture: // every budget depends on it
			made.Choices = creation.Choices{Culture: name}
		case ChooseCashIn:
			made.Cashed++
		case ChooseCashBack:
			made.Cashed = max(0, made.Cashed-1)
		}
		return showGuide(c, made, character), nil
	})
})

var onFinish = bot.OnPress(creating, func(c *session.Call, p Finish) (view.Answer, error) {
	return inGuide(c, p.Creation, func(made *Creation, character *warps.Character) (view.Answer, error) {
		sketch, err := creation.Sketch(c.Game(), character, made.Choices)
		if err == nil {
			err = editing.Replace(c.Game(), character, sketch)
		}
		creations.Drop(c.Call)
		return guideDone(c.Game(), character), err
	})
})
