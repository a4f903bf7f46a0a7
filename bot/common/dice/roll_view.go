package dice

import (
	"cmp"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/dice"
)

// RollAgain repeats the roll that a request made.
type RollAgain struct {
	Request chat.RequestID
	Secret  bool
}

func (RollAgain) ControlName() string { return "again" }

// rollRoom leaves space in the message for who rolled, and what they spent.
const rollRoom = view.MaxText - 300

// Roller is the character behind a /roll.
type Roller struct {
	Name  string // empty unless the roll used their macros or values
	NPC   bool   // so the working is a secret
	Named string // their id, if the caller named them
	Unmet bool   // the caller named them, and the table does not know that name
}

// RollAgainFor is RollAgain for a character that the caller named.
type RollAgainFor struct {
	Request   chat.RequestID
	Secret    bool
	Character string
}

// ControlName implements chat.Control.
func (RollAgainFor) ControlName() string { return "again-for" }

// rollAnswer shows a /roll, to the table or in secret, with anything that it spent in the game.
func rollAnswer(result dice.Result, spent []string, request chat.Request, by Roller, secret bool) view.Answer {
	message := rollMessage(result, spent, request, by, secret)
	answer := view.Public(message)
	if (secret || by.NPC) && request.Guild != "" {
		answer = view.SecretRoll(request)
		answer.Player, answer.GM = &message, &message
	}
	answer.Table[0].HidesOptions = by.Unmet && request.Kind == chat.Run
	return answer
}

func rollMessage(result dice.Result, spent []string, request chat.Request, by Roller, secret bool) chat.Message {
	var again chat.Control = RollAgain{request.ID, secret}
	if by.Named != "" {
		again = RollAgainFor{request.ID, secret, by.Named}
	}

	message := chat.Message{
		Text: view.Stacked(rollText(result, rollRoom), view.Stacked(spent...)),
		Rows: view.Rows(view.Button("Roll again", again)),
	}
	if by.Name != "" {
		why := view.When(by.NPC && !secret, ", in secret, since it shows an NPC's numbers")
		message.Text += "\n" + view.Small("for "+view.Escape(by.Name)+why)
	}
	if request.Kind == chat.Press { // Discord names who sent a command, but not who pressed
		message.Text += "\n" + view.Small("rolled by "+view.Escape(request.Member.Name))
	}
	return message
}

// peeked shows a GM what a secret roll was.
func peeked(a view.Action) view.Answer {
	text := a.SecretText
	if a.Undone {
		text = view.Stacked(view.Small("This was undone."), text)
	}
	return view.ForGM(view.Overflowing(cmp.Or(text, "The log has nothing of that roll.")))
}
