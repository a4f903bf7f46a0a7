package view

import (
	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/warpfield"
)

// rollRoom leaves space in the message for who rolled, and what they spent.
const rollRoom = maxText - 200

// Roll shows a /roll, to the table or in secret, with anything that it spent in the game.
func Roll(result dice.Result, g *warpfield.Game, request chat.Request, secret bool) Answer {
	spent := &story{game: g}
	spent.narrate()
	message := chat.Message{
		Text: stacked(RollText(result, rollRoom), stacked(spent.open...)),
		Rows: rows(button("Roll again", RollAgain{request.ID, secret})),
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
		if b := button(reading.Spelling, RollAs{reading.Spelling, secret}); length(string(b.ID)) <= maxControl {
			buttons = append(buttons, b)
		}
	}
	return refuse(chat.Message{Text: stacked(lines...), Rows: rows(buttons...)})
}
