package bottest

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Panels returns all that /play shows these members, with the second lines of its menus, which the terminal leaves out.
func (tb *Table) Panels(members ...chat.UserID) string {
	var shown []string
	for _, member := range members {
		shown = append(shown, wordsOf(tb.Handle(tb.T.Context(), Request(member, "play")))...)
	}
	return strings.Join(shown, "\n")
}

// PanelPages is Panels for the pages and the forms that a member reaches from there, and for the sheets in these members' menus.
func (tb *Table) PanelPages(member chat.UserID, others ...chat.UserID) string {
	var shown []string
	tb.walkPanel(member, func(_ chat.Button, reply chat.Reply) { shown = append(shown, wordsOf(reply)...) })
	for _, other := range others {
		shown = append(shown, wordsOf(tb.Handle(tb.T.Context(), Request(member, "Sheet", chat.MemberOption, string(other))))...)
	}
	return strings.Join(shown, "\n")
}

// lookingControls are those of a panel that only show a page or open a form.
var lookingControls = []string{"play-page", "play-desk", "play-npcs", "play-tool", "play-call"}

// walkPanel presses each of those once.
func (tb *Table) walkPanel(member chat.UserID, visit func(chat.Button, chat.Reply)) {
	pressed := map[chat.ControlID]bool{}
	var walk func(chat.Reply)
	walk = func(reply chat.Reply) {
		for _, button := range buttonsOf(reply) {
			if pressed[button.ID] || !slices.Contains(lookingControls, button.ID.Name()) {
				continue
			}
			pressed[button.ID] = true
			next := tb.Handle(tb.T.Context(), Pressing(member, button))
			visit(button, next)
			walk(next)
		}
	}
	walk(tb.Handle(tb.T.Context(), Request(member, "play")))
}

// CheckTools fails the test for a form of the member's panel that does not open, or whose command takes none of what it offers.
func (tb *Table) CheckTools(member chat.UserID) {
	tb.T.Helper()
	forms := 0
	tb.walkPanel(member, func(button chat.Button, reply chat.Reply) {
		if reply.Refused {
			tb.T.Errorf("%s is refused: %s", button.Label, reply.Messages[0].Text)
		}
		if reply.Form == nil {
			return
		}
		forms++
		if refusal := tb.trySending(member, *reply.Form); refusal != "" {
			tb.T.Errorf("the form %s takes nothing: %s", reply.Form.Title, refusal)
		}
	})
	if forms == 0 {
		tb.T.Errorf("%s's panel has no forms", member)
	}
}

// trySending sends each entry of the menus in turn, and undoes the first that is accepted. If none is, it returns the last refusal.
func (tb *Table) trySending(member chat.UserID, form chat.Form) (refusal string) {
	for try := range 3 * view.MaxChoices {
		request := Request(member, "")
		request.Kind, request.Control = chat.Submit, form.ID
		at := try
		for _, field := range form.Fields {
			switch {
			case strings.HasPrefix(field.Label, "Or, from"): // the rest of a list that takes one pick
			case field.HasChoices():
				request.Options = append(request.Options, chat.Value{Name: field.Name, Text: field.Choices[at%len(field.Choices)].Value})
				at += try / len(field.Choices)
			case field.Kind == chat.UserSelect:
				request.Options = append(request.Options, chat.Value{Name: field.Name, Text: "friend"})
			case field.Kind == chat.TextBox && (field.Required || field.Placeholder != ""):
				request.Options = append(request.Options, chat.Value{Name: field.Name, Text: "1"})
			}
		}
		before := tb.State()
		reply := tb.Handle(tb.T.Context(), request)
		if reply.Refused {
			refusal = reply.Messages[0].Text
			continue
		}
		if tb.State() != before {
			tb.Must(":as gm")
			tb.Undo()
		}
		return ""
	}
	return refusal
}

func messagesOf(reply chat.Reply) []chat.Message {
	if reply.Update == nil {
		return reply.Messages
	}
	return append([]chat.Message{*reply.Update}, reply.Messages...)
}

func buttonsOf(reply chat.Reply) (buttons []chat.Button) {
	for _, message := range messagesOf(reply) {
		for _, row := range message.Controls() {
			buttons = append(buttons, row.Buttons...)
		}
	}
	return buttons
}

// wordsOf is all the text of a reply, without the ids.
func wordsOf(reply chat.Reply) (words []string) {
	var choices []chat.Choice
	for _, message := range messagesOf(reply) {
		words = append(words, message.Text)
		if card := message.Card; card != nil {
			words = append(words, append(card.Texts(), card.Footer)...)
		}
		for _, row := range message.Controls() {
			if row.Menu != nil {
				choices = append(choices, row.Menu.Choices...)
			}
		}
	}
	for _, button := range buttonsOf(reply) {
		words = append(words, button.Label)
	}
	if reply.Form != nil {
		for _, field := range reply.Form.Fields {
			words, choices = append(words, field.Label, field.Help, field.Value), append(choices, field.Choices...)
		}
	}
	for _, choice := range choices {
		words = append(words, choice.Label, choice.Note)
	}
	return words
}

// CheckTerms fails the test for a term of the panels that /rule does not explain.
func (tb *Table) CheckTerms(game bot.Game) {
	tb.T.Helper()
	for _, term := range game.PanelParts().Terms {
		tb.Shows("/rule "+term.Name, term.Meaning)
	}
}
