package stagehand

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
)

// Declarations lists its commands and buttons.
func Declarations() []bot.Declaration {
	return []bot.Declaration{saveCommand, onFlee, onGoOn, onKeepRoll}
}

// staged is a game's stage, with the Hand that it embeds.
type staged interface {
	seam.Stage
	Stagehand() *Hand
}

func stageOf(c *bot.Call) (staged, error) {
	stage, err := seam.Of(c)
	if err != nil {
		return nil, err
	}
	return stage.(staged), nil
}

// unattendedStage refuses a button of another fight, or of one that has a GM.
func unattendedStage(c *bot.Call, fightID string) (staged, error) {
	stage, err := stageOf(c)
	if err != nil {
		return nil, err
	}
	if fight := stage.Stagehand().Crew.Fight(); fight == nil || fight.ID != fightID || !fight.Unattended {
		return nil, rules.Refuse("That fight is over, or is another campaign's, so its buttons do nothing here.")
	}
	return stage, nil
}

var onFlee = bot.OnPress(bot.Spec{Path: "act", Who: campaign.Players}, func(c *bot.Call, p view.Flee) (view.Answer, error) {
	stage, err := unattendedStage(c, p.Fight)
	if err != nil {
		return view.Answer{}, err
	}
	err = stage.Stagehand().Crew.Flee(func(id table.CharacterID) bool {
		member, isPC := stage.Member(id)
		return isPC && (member.Player == c.Player() || c.Session().Borrower(id) == c.Player())
	})
	if err != nil {
		return view.Answer{}, err
	}
	return stage.Tell()
})

var onGoOn = bot.OnPress(bot.Spec{Path: "act", Who: campaign.Players}, func(c *bot.Call, p view.GoOn) (view.Answer, error) {
	stage, err := unattendedStage(c, p.Fight)
	if err != nil {
		return view.Answer{}, err
	}
	return stage.Tell()
})

// KeepRoll lets a roll stand that could have been bettered.
type KeepRoll struct{ Roll table.Token }

// ControlName implements chat.Control.
func (KeepRoll) ControlName() string { return "m-keep" }

// KeepButton goes beside a game's ways to better a roll.
func KeepButton(roll table.Token) chat.Button { return view.Button("Let it stand", KeepRoll{roll}) }

// OwnRoll refuses a roll that stands, or that is not the caller's to decide.
func (h *Hand) OwnRoll(token table.Token) (*staging.OpenRoll, error) {
	roll, err := staging.FindRoll(h.Crew, token)
	if err != nil {
		return nil, err
	}
	finder := h.call.Cast()
	_, err = finder.ByID(roll.Who, finder.ActsFor)
	return roll, err
}

var onKeepRoll = bot.OnPress(bot.Spec{Path: "check", Who: campaign.Players}, func(c *bot.Call, p KeepRoll) (view.Answer, error) {
	stage, err := stageOf(c)
	if err != nil {
		return view.Answer{}, err
	}
	roll, err := stage.Stagehand().OwnRoll(p.Roll)
	if err != nil {
		return view.Answer{}, err
	}
	roll.Final = true
	stage.Say(true, view.Bold(c.Session().Listing(roll.Who).Name)+" lets the roll stand.")
	return stage.Tell()
})
