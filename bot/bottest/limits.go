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
	live := liveMessages(reply.Live)
	for _, message := range live {
		CheckMessage(t, message)
	}
	if !choicesFit(reply.Choices) || reply.Form != nil && !formFits(*reply.Form) {
		t.Errorf("Discord would reject %+v", reply)
	}
	if count := len(reply.Messages) + len(live); count > 6 {
		t.Errorf("%d messages are more than Discord takes for one interaction", count)
	}
	silent := reply.Messages == nil && reply.Update == nil && live == nil && reply.Form == nil
	if silent && request.Kind != chat.Complete && !reply.Repeat {
		t.Errorf("no answer to %+v", request)
	}
}

func liveMessages(live *chat.Live) (messages []chat.Message) {
	if live == nil {
		return nil
	}
	for _, message := range []*chat.Message{live.Shrunk, live.Card, live.Call} {
		if message != nil {
			messages = append(messages, *message)
		}
	}
	return append(messages, live.Between...)
}

// CheckMessage fails the test if Discord would reject the message.
func CheckMessage(t T, m chat.Message) {
	fits := m.Text != "" && !over(m.Text, 2000) && len(m.Rows) <= 5
	if m.Card != nil {
		fits = m.Length() > 0 && m.Length() <= 4000 && componentsIn(m) <= 40
	}
	if m.Speech != nil {
		fits = fits && m.Speech.Text != "" && !over(m.Speech.Text, 2000)
	}
	if !fits || !rowsFit(m.Controls()) {
		t.Errorf("Discord would reject %+v with the card %+v", m, m.Card)
	}
}

// componentsIn counts the parts of a message that has a card. A button beside a text counts as a row of one does.
func componentsIn(m chat.Message) int {
	count := 1 + len(m.Card.Texts()) + len(m.Card.Parts) + len(m.Files)
	if m.Card.Thumbnail != nil {
		count += 2 // with its section
	}
	for _, text := range []string{m.Text, m.Card.Footer} {
		if text != "" {
			count++
		}
	}
	for _, row := range m.Controls() {
		count += 1 + max(len(row.Buttons), 1)
	}
	return count
}

// over counts as Discord does, in UTF-16. No text has more of those units than bytes.
func over(text string, limit int) bool {
	return len(text) > limit && len(utf16.Encode([]rune(text))) > limit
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
	return len(slices.Compact(ids)) == len(ids)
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
