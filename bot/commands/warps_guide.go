package commands

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warps"
)

// This file is /warps create by menus. A member has one creation under way, and a new one takes its place.

var warpsCreations = bot.Draft[view.WarpsCreation]{Name: "warps creation"}

func beginWarpsGuide(c *bot.Call, character *warps.Character) (view.Answer, error) {
	made := &view.WarpsCreation{ID: c.Request.ID, Character: character.ID, Sheet: view.WarpsFingerprint(c.Warps(), character), Pages: map[view.WarpsChoice]int{}}
	answer, err := warpsGuide(c, made, character)
	return view.WarpsGuideBegun(character, answer), err
}

func warpsGuide(c *bot.Call, made *view.WarpsCreation, character *warps.Character) (view.Answer, error) {
	sketch, err := c.Warps().Sketch(character, made.Choices)
	if err != nil {
		return view.Answer{}, err
	}
	warpsCreations.Put(c, made)
	return view.WarpsGuide(c.Warps(), c.Library(), made, sketch), nil
}

// inWarpsGuide runs a press of the guide, unless that would write over something done since.
func inWarpsGuide(c *bot.Call, id chat.RequestID, do func(*view.WarpsCreation, *warps.Character) (view.Answer, error)) (view.Answer, error) {
	made := warpsCreations.Get(c)
	if made == nil || made.ID != id {
		return view.Answer{}, rules.Refuse("That character is finished, or you have begun another since. /sheet show has what is left to spend.")
	}
	character, err := c.OwnWarpsCharacter(made.Character)
	if err != nil {
		return view.Answer{}, err
	}
	if view.WarpsFingerprint(c.Warps(), character) != made.Sheet {
		return view.Answer{}, rules.Refuse("%s's sheet has changed since these menus opened, and they would write over that. /sheet show has what is left to spend.", character.Name)
	}
	answer, err := do(made, character)
	return answer.InPlace(), err
}

var _ = declare(bot.OnPress(creatingWarps, func(c *bot.Call, p view.WarpsStep) (view.Answer, error) {
	return inWarpsGuide(c, p.Creation, func(made *view.WarpsCreation, character *warps.Character) (view.Answer, error) {
		made.Step = p.Step
		return warpsGuide(c, made, character)
	})
}))

var _ = declare(bot.OnPress(creatingWarps, func(c *bot.Call, p view.WarpsChoose) (view.Answer, error) {
	return inWarpsGuide(c, p.Creation, func(made *view.WarpsCreation, character *warps.Character) (view.Answer, error) {
		if name := cmp.Or(c.Request.Picked...); name == view.PickMore {
			made.Pages[p.Choice]++
		} else {
			choose(&made.Choices, p.Choice, name)
		}
		return warpsGuide(c, made, character)
	})
}))

// choose leaves it to Sketch to refuse what the rules don't allow.
func choose(made *warps.Choices, choice view.WarpsChoice, name string) {
	switch choice {
	case view.ChooseReady:
		made.Ready = name
	case view.ChooseCulture: // every budget depends on it
		*made = warps.Choices{Culture: name}
	case view.ChooseBackground:
		made.Background = name
	case view.ChooseSubculture:
		made.Subculture = name
	case view.ChooseRaise:
		made.Raises = append(made.Raises, warps.Stat(name))
	case view.ChooseLower:
		made.Raises = withoutOne(made.Raises, warps.Stat(name))
	case view.ChooseAspect:
		made.Aspects = toggled(made.Aspects, name)
	case view.ChooseCard:
		made.Cards = toggled(made.Cards, name)
	case view.ChooseCashIn:
		made.Cashed++
	case view.ChooseCashBack:
		made.Cashed = max(0, made.Cashed-1)
	case view.ChooseItem:
		made.Items = append(made.Items, name)
	case view.ChooseRefund:
		made.Items = withoutOne(made.Items, name)
	}
}

func withoutOne[T comparable](all []T, one T) []T {
	if at := slices.Index(all, one); at >= 0 {
		return slices.Delete(all, at, at+1)
	}
	return all
}

func toggled(names []string, name string) []string {
	if slices.Contains(names, name) {
		return withoutOne(names, name)
	}
	return append(names, name)
}

var _ = declare(bot.OnPress(creatingWarps, func(c *bot.Call, p view.WarpsFinish) (view.Answer, error) {
	return inWarpsGuide(c, p.Creation, func(made *view.WarpsCreation, character *warps.Character) (view.Answer, error) {
		sketch, err := c.Warps().Sketch(character, made.Choices)
		if err == nil {
			err = c.Warps().Replace(character, sketch)
		}
		warpsCreations.Drop(c)
		return view.WarpsGuideDone(character), err
	})
}))
