package view

import (
	"strings"

	"warpbot/bot/chat"
)

// buttonEntry begins the value of a menu's entry that stands for a button.
const buttonEntry = "⏎"

// AsEntry puts a button into any menu. Picking it is pressing the button.
func AsEntry(button chat.Button, note string) chat.Choice {
	return chat.Choice{Label: button.Label, Value: buttonEntry + string(button.ID), Note: note}
}

// StandsForButton reports whether an entry came from AsEntry.
func StandsForButton(choice chat.Choice) bool { return strings.HasPrefix(choice.Value, buttonEntry) }

// ButtonOf is the control that such an entry stands for.
func ButtonOf(entry chat.Choice) chat.ControlID {
	return chat.ControlID(strings.TrimPrefix(entry.Value, buttonEntry))
}

// AsPressed turns the pick of such an entry into the press that it stands for, and leaves any other request.
func AsPressed(request chat.Request) chat.Request {
	id, isButton := strings.CutPrefix(request.Pick(), buttonEntry)
	if isButton && request.Kind == chat.Press {
		request.Control, request.Picked = chat.ControlID(id), nil
	}
	return request
}

// buttonMenu is a menu of nothing but buttons. Its Key tells it from the others on its message.
type buttonMenu struct{ Key string }

func (buttonMenu) ControlName() string { return "more" }

// MenuOfButtons is a menu whose entries all come from AsEntry.
func MenuOfButtons(placeholder string, entries []chat.Choice) []chat.Row {
	if len(entries) == 0 {
		return nil
	}
	return Menu(placeholder, buttonMenu{Fingerprint(entries[0].Value)}, entries)
}

// AsEntries is AsEntry for several, with no notes.
func AsEntries(buttons ...chat.Button) (entries []chat.Choice) {
	for _, button := range buttons {
		entries = append(entries, AsEntry(button, ""))
	}
	return entries
}

// TwoRows has the first buttons in a row, and any that are left in a menu.
func TwoRows(buttons ...chat.Button) []chat.Row {
	inRow := min(len(buttons), MaxButtons)
	return append(Rows(buttons[:inRow]...), MenuOfButtons("Or…", AsEntries(buttons[inRow:]...))...)
}
