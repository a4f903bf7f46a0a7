package play

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/ready"
	"warpbot/bot/view"
	"warpbot/rules"
)

// CastingMenu offers the ready characters, to play a mission as. It is nil if the library has none.
func CastingMenu(c *bot.Call, control controls.PlayAs) []chat.Row {
	return view.Menu("Pick a character, and play", control, ready.Choices(c, "Play as "))
}

// invitation answers a press by someone who has no character yet. It reports false for anyone else, and where a GM runs the mission.
func (t *Table) invitation() (view.Answer, bool) {
	c := t.world.call
	if !t.Unattended || !hasNobody(c.Cast()) {
		return view.Answer{}, false
	}
	menu := CastingMenu(c, controls.PlayAs{Mission: t.Mission, Run: t.ID})
	answer := view.Private(chat.Message{Text: "That takes a character. Pick one to join in, or build your own from /play.", Rows: menu})
	return answer.AsQuestion(), menu != nil
}

// ComeAlong adds the caller's character to the party.
func (t *Table) ComeAlong() (view.Answer, error) {
	return t.Tell(func() error {
		party := slices.Clone(t.Party)
		who, err := t.actor()
		if err == nil && slices.Equal(party, t.Party) {
			return rules.Refuse("%s is in the party already.", who.Name)
		}
		return err
	})
}
