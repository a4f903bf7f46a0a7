package bottest

import (
	"slices"
	"unicode/utf16"

	"warpbot/bot/chat"
)

// The numbers in this file are Discord's. They are written out again so that a slip in the views' own can't pass.

func checkReply(t T, request chat.Request, reply chat.Reply) {
	for _, message := range reply.Messages {
		CheckMessage(t, message)
		if reply.Refused && !message.Private {
			t.Errorf("a refusal is public: %s", message.Text)
		}
	}
	if reply.Update != nil {
		CheckMessage(t, *reply.Update)
	}
	if !rowsFit(reply.Controls) || !choicesFit(reply.Choices) || reply.Form != nil && !formFits(*reply.Form) {
		t.Errorf("Discord would reject %+v", reply)
	}
	if len(reply.Messages) > 6 {
		t.Errorf("%d messages are more than Discord takes for one interaction", len(reply.Messages))
	}
	silent := reply.Messages == nil && reply.Update == nil && reply.Controls == nil && reply.Form == nil
	if silent && request.Kind != chat.Complete && !reply.Repeat {
		t.Errorf("no answer to %+v", request)
	}
}

// CheckMessage fails the test if Discord would reject the message.
func CheckMessage(t T, m chat.Message) {
	blank := m.Text == "" && m.Card == nil
	if blank || over(m.Text, 2000) || !rowsFit(m.Rows) || m.Card != nil && !cardFits(*m.Card) {
		t.Errorf("Discord would reject %+v", m)
	}
}

// over counts as Discord does, in UTF-16. No text has more of those units than bytes.
func over(text string, limit int) bool {
	return len(text) > limit && len(utf16.Encode([]rune(text))) > limit
}

func cardFits(card chat.Card) bool {
	return !over(card.Title, 256) && !over(card.Body, 4096) && !over(card.Title+card.Body+card.Footer, 6000)
}

func rowsFit(rows []chat.Row) bool {
	var ids []chat.ControlID
	for _, row := range rows {
		if len(row.Buttons) > 5 || row.Menu != nil && !menuFits(*row.Menu) {
			return false
		}
		if row.Menu != nil {
			ids = append(ids, row.Menu.ID)
		}
		for _, button := range row.Buttons {
			if over(string(button.ID), 100) || over(button.Label, 80) {
				return false
			}
			ids = append(ids, button.ID)
		}
	}
	slices.Sort(ids)
	return len(rows) <= 5 && len(slices.Compact(ids)) == len(ids)
}

func menuFits(menu chat.Menu) bool {
	return !over(string(menu.ID), 100) && !over(menu.Placeholder, 150) && len(menu.Choices) > 0 && choicesFit(menu.Choices)
}

func choicesFit(choices []chat.Choice) bool {
	for _, choice := range choices {
		if choice.Label == "" || over(choice.Label, 100) || over(choice.Value, 100) {
			return false
		}
	}
	return len(choices) <= 25
}
