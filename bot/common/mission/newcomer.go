package mission

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/common/ready"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// This file takes someone with no character into a mission with no GM, in one pick.

// Invitation is for the panel of such a member. It offers the mission that the bot is running, or else the sample to a new table.
// Once anyone has a character it offers no sample, since starting that would take them all along.
func Invitation(c *bot.Call) []chat.Part {
	if r := store.Running(c.Scope()); r != nil {
		if !r.Unattended {
			return nil
		}
		return invite(c, "🧭 "+view.Bold(r.Name)+" is under way, and you can join in.", controls.PlayAs{Mission: r.Mission, Run: r.ID})
	}
	if checkMayStart(c, true) != nil || play.Everyone(c) != nil {
		return nil
	}
	for _, name := range store.OpenNames(c) {
		if key := library.KeyOf(name); store.Library(c).Get(mission.Shelf, key).Sample {
			text := "🧭 New to the game? " + view.Bold(name) + " teaches it within an hour, alone or with friends. It needs no GM."
			return invite(c, text, controls.PlayAs{Mission: key})
		}
	}
	return nil
}

func invite(c *bot.Call, text string, control controls.PlayAs) []chat.Part {
	menu := play.CastingMenu(c, control)
	if menu == nil {
		return nil
	}
	return []chat.Part{{Text: text, Rows: menu}}
}

// PlayAs gives the caller the ready character that they have picked, and starts the mission, or joins it if someone else was quicker.
func PlayAs(c *bot.Call, p controls.PlayAs) (view.Answer, error) {
	if err := checkStillInvited(c, p); err != nil {
		return view.Answer{}, err
	}
	welcome, err := ready.Take(c)
	switch {
	case err != nil:
		return view.Answer{}, err
	case store.Running(c.Scope()) == nil:
		return startAlone(c, p.Mission)
	case c.Rules().Fighting(c.Scope()): // their panel has the button that joins it
		return welcome, nil
	}
	takeChair(c, true) // which also begins a new story, without the welcome
	t, err := play.Open(c)
	if err != nil {
		return view.Answer{}, err
	}
	return t.ComeAlong()
}

// startAlone names the party, since a character who has only just been made is in no list of them yet.
func startAlone(c *bot.Call, key library.Key) (view.Answer, error) {
	own, err := c.Cast().Chosen()
	if err != nil {
		return view.Answer{}, err
	}
	return start(c, key, true, []table.CharacterID{own})
}

func checkStillInvited(c *bot.Call, p controls.PlayAs) error {
	r := store.Running(c.Scope())
	switch {
	case r != nil && r.Unattended && r.Mission == p.Mission:
		return nil
	case r == nil && p.Run == "" && knows(c, p.Mission) && play.Everyone(c) == nil:
		return nil
	}
	return rules.Refuse("The table has moved on since that was offered. /play has what you can do now.")
}
