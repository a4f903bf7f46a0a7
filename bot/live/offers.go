package live

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// mostRows is how many rows of controls a turn has, its offers included.
const mostRows = 3

// withOffers works the buttons that actions have left into a turn's controls, with so many components to spare.
// They get rows of their own while there are any, then the free places among the buttons, and otherwise head the last menu.
func withOffers(controls []chat.Row, offers []chat.Button, spare int) []chat.Row {
	if len(offers) == 0 {
		return controls
	}
	for _, own := range [][]chat.Row{view.TwoRows(offers...), view.MenuOfButtons(offersLabel(offers), entriesOf(offers))} {
		if len(own)+len(controls) <= mostRows && componentsOf(chat.Part{Rows: own}) <= spare {
			return slices.Concat(own, controls)
		}
	}
	controls = slices.Clone(controls)
	for i, row := range controls {
		if row.Menu == nil && len(row.Buttons)+len(offers) <= view.MaxButtons && len(offers) <= spare {
			controls[i].Buttons = slices.Concat(offers, row.Buttons)
			return controls
		}
	}
	for i, row := range slices.Backward(controls) {
		if row.Menu != nil {
			controls[i].Menu = headedBy(offers, *row.Menu)
			break
		}
	}
	return controls
}

func entriesOf(offers []chat.Button) (entries []chat.Choice) {
	for _, offer := range offers {
		entries = append(entries, view.AsEntry(offer, ""))
	}
	return entries
}

func offersLabel(offers []chat.Button) string { return "❗ " + offers[0].Label + ", and more" }

// headedBy makes room in a full menu from its end, and spares the entries that stand for buttons, since no command replaces those.
func headedBy(offers []chat.Button, menu chat.Menu) *chat.Menu {
	choices := slices.DeleteFunc(entriesOf(offers), func(entry chat.Choice) bool { return view.Length(entry.Value) > view.MaxChoice })
	for _, choice := range menu.Choices {
		if !slices.ContainsFunc(choices, func(earlier chat.Choice) bool { return earlier.Value == choice.Value }) {
			choices = append(choices, choice)
		}
	}
	for i := len(choices) - 1; i >= 0 && len(choices) > view.MaxChoices; i-- {
		if !view.StandsForButton(choices[i]) {
			choices = slices.Delete(choices, i, i+1)
		}
	}
	menu.Placeholder, menu.Choices = offersLabel(offers), choices[:min(len(choices), view.MaxChoices)]
	return &menu
}
