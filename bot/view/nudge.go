package view

import (
	"slices"

	"warpbot/bot/chat"
)

// PressNudge pings whoever the table waits on.
type PressNudge struct{}

func (PressNudge) ControlName() string { return "nudge" }

var nudgeButton = button("Nudge", PressNudge{})

// Pinged lists the members that the answer calls on.
func (a Answer) Pinged() (all []chat.UserID) {
	for _, message := range a.table {
		for _, member := range message.Pings {
			once(&all, member)
		}
	}
	return all
}

// Nudge keeps the cards that call on these members, and has them ping nobody else.
func Nudge(cards Answer, by chat.Member, whom []chat.UserID) Answer {
	a := Answer{prompts: cards.prompts}
	for _, message := range cards.table {
		message.Pings = slices.DeleteFunc(message.Pings, func(member chat.UserID) bool { return !slices.Contains(whom, member) })
		if len(message.Pings) > 0 {
			a.table = append(a.table, message)
		}
	}
	a.table[0].Text = stacked("🔔 A nudge from "+mention(by.ID), a.table[0].Text)
	return a
}
