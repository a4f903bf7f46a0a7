package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/table"
)

// PlayTurn has the tactician play one NPC, or all that it can before a player is up.
type PlayTurn struct {
	Turn table.Token
	All  bool
}

func (PlayTurn) ControlName() string { return "autoplay" }

// PlayButtons are Play it and Play all.
func PlayButtons(turn table.Token) []chat.Button {
	return []chat.Button{Button("Play it", PlayTurn{Turn: turn}), Button("Play all", PlayTurn{Turn: turn, All: true})}
}

// Reason is the GM's line on a choice of the tactician's. The targets are Markdown, or "".
func Reason(who, what, targets, why string) string {
	what = Escape(what)
	if targets != "" {
		what += " → " + targets
	}
	return "🧠 " + Dotted(Bold(who), what) + ": " + Escape(why) + "."
}

// GaveUp tells of an NPC whose morale has broken.
func GaveUp(name string, fled bool) string {
	if fled {
		return "🏃 " + Bold(name) + " flees."
	}
	return "🏳️ " + Bold(name) + " yields."
}

// PlayedLate tells that a deadline has the tactician play for those whom some Markdown names.
func PlayedLate(names string) string {
	return "⏰ Time is up, so the bot plays for **" + names + "**."
}

// HandedBack says why automatic play has stopped.
func HandedBack(halt table.Halt) string {
	var why string
	switch halt {
	case table.OutOfRounds:
		why = fmt.Sprintf("%d rounds have gone by with no player's turn.", table.MostRoundsAlone)
	case table.OutOfRoom:
		why = "That is as much as one reply holds. **Play all** goes on."
	case table.Decided:
		why = "One side has nobody standing."
	case table.Provoked:
		why = "A player may react to that move. **Play it** goes on."
	case table.TakenOver:
		why = "The rest of this turn is played by hand."
	}
	return "⏸️ **Over to the GM.** " + why
}

// Paused is HandedBack for a fight that has no GM.
func Paused(halt table.Halt) string {
	if halt == table.Provoked {
		return "⏸️ A player may react to that move. **Go on** lets it pass."
	}
	return "⏸️ That is enough for one reply. **Go on** plays more."
}

// NPCsChange is the house rule on who sets the NPCs going, which any game has.
func NPCsChange(was, now table.NPCRuling) RuleChange {
	return RuleChange{Was: npcsLine(was), Now: npcsLine(now)}
}

func npcsLine(ruling table.NPCRuling) string {
	if ruling == table.AutoNPCs {
		return RuleLine("NPCs play their own turns", "npcs:ask")
	}
	return RuleLine("An NPC's turn waits for a GM", "npcs:auto")
}
