package mission

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/view"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// PanelLine says which mission is under way, and where it stands. It is "" with none.
func PanelLine(c *bot.Call) string {
	r := store.Running(c.Scope())
	if r == nil {
		return ""
	}
	return "🧭 " + view.Dotted(view.Bold(r.Name), view.Escape(r.Visit.Scene))
}

// VoteLine is "" unless the party's vote waits for the character.
func VoteLine(c *bot.Call, id table.CharacterID) string {
	r := store.Running(c.Scope())
	if r == nil || len(r.Visit.Votes) == 0 {
		return ""
	}
	t, err := play.Seat(c, r)
	if err != nil { // the game has no missions
		return ""
	}
	ballot := t.Ballot()
	awaited := slices.ContainsFunc(ballot.Waiting, func(m mission.Member) bool { return m.ID == id })
	return view.When(awaited && ballot.Motions != nil, "🗳️ The party's vote waits for yours. **Scene** has the choices.")
}

// PanelButtons has one button at most: to the scene under way, or else to the missions that the caller could start.
func PanelButtons(c *bot.Call) []chat.Button {
	switch running := store.Running(c.Scope()) != nil; {
	case running && play.HasDesk(c):
		return []chat.Button{view.Styled(chat.Primary, view.Button("Desk", controls.ShowScene{}))}
	case running:
		return []chat.Button{view.Styled(chat.Primary, view.Button("Scene", controls.ShowScene{}))}
	case isGM(c), checkMayStart(c, true) == nil && known(c) != nil:
		return []chat.Button{view.Button("Missions", controls.List{})}
	}
	return nil
}
