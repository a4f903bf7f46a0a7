package view

import (
	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/warpfield"
)

// rollRoom leaves space in the message for who rolled, and what they spent.
const rollRoom = maxText - 300

// Roller is the character behind a /roll.
type Roller struct {
	Name  string // empty unless the roll used their macros or values
	NPC   bool   // so the working is a secret
	Named string // their id, if the caller named them
}

// RollAgainFor is RollAgain for a character that the caller named.
type RollAgainFor struct {
	Request   chat.RequestID
	Secret    bool
	Character string
}

// ControlName implements chat.Control.
func (RollAgainFor) ControlName() string { return "again-for" }

// Roll shows a /roll, to the table or in secret, with anything that it spent in the game.
func Roll(result dice.Result, g *warpfield.Game, request chat.Request, by Roller, secret bool) Answer {
	var again chat.Control = RollAgain{request.ID, secret}
	if by.Named != "" {
		again = RollAgainFor{request.ID, secret, by.Named}
	}
	spent := &story{game: g}
	spent.narrate()
	message := chat.Message{
		Text: stacked(RollText(result, rollRoom), stacked(spent.open...)),
		Rows: rows(button("Roll again", again)),
	}
	switch {
	case by.NPC && !secret:
		message.Text, secret = stacked(message.Text, small("for "+Escape(by.Name)+", in secret, since it shows an NPC's numbers")), true
	case by.Name != "":
		message.Text += "\n" + small("for "+Escape(by.Name))
	}
	if request.Kind == chat.Press { // Discord names who sent a command, but not who pressed
		message.Text += "\n" + small("rolled by "+Escape(request.Member.Name))
	}
	if !secret || request.Guild == "" {
		return public(message)
	}
	a := secretRoll(request)
	a.player, a.gm = &message, &message
	return a
}

// secretRoll is all that the table learns. It names the member and not the
// character, who may be an NPC that nobody has met.
func secretRoll(request chat.Request) Answer {
	a := public(chat.Message{
		Text: "🤫 " + bold(request.Member.Name) + " rolled in secret.",
		Rows: rows(button("Show GM", Peek{request.ID})),
	})
	a.hushed = true
	return a
}

// Peeked shows a GM what a secret roll was.
func Peeked(a Action) Answer {
	text := a.SecretText
	if a.Undone {
		text = stacked(small("This was undone."), text)
	}
	return Answer{gm: &chat.Message{Text: text}}
}

// AskWhichRoll offers each reading of an ambiguous expression, as text and as a button.
func AskWhichRoll(ambiguity *dice.Ambiguity, request chat.Request) chat.Reply {
	secret, _ := rules.YesOrNo("", request.Option("secret")) // absent is no
	if pressed, ok := chat.Unpack[RollAs](request.Control); ok {
		secret = pressed.Secret
	}
	lines := []string{Escape(clip(ambiguity.Question, maxText/4))}
	var buttons []chat.Button
	for _, reading := range ambiguity.Readings {
		lines = append(lines, "• "+bold(clip(reading.Spelling, maxText/8))+": "+Escape(reading.Meaning))
		if b := button(reading.Spelling, RollAs{reading.Spelling, secret}); length(string(b.ID)) <= maxControl && request.Option("character") == "" {
			buttons = append(buttons, b)
		}
	}
	return refuse(chat.Message{Text: stacked(lines...), Rows: rows(buttons...)})
}
