package live_test

import (
	"fmt"
	"slices"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/live"
	"warpbot/bot/view"
)

type numbered struct{ Number int }

func (numbered) ControlName() string { return "numbered" }

func buttons(from, count int) (all []chat.Button) {
	for n := from; n < from+count; n++ {
		all = append(all, view.Button(fmt.Sprint("Button ", n), numbered{n}))
	}
	return all
}

func menuOf(number, entries int) []chat.Row {
	var choices []chat.Choice
	for n := range entries - 1 {
		choices = append(choices, chat.Choice{Label: "Action", Value: fmt.Sprint(n)})
	}
	return view.Menu("Menu", numbered{number}, append(choices, view.AsEntry(buttons(number+1, 1)[0], "")))
}

// pressable lists the buttons of some rows, with those that are entries of a menu.
func pressable(rows []chat.Row) (all []chat.ControlID) {
	for _, row := range rows {
		for _, button := range row.Buttons {
			all = append(all, button.ID)
		}
		if row.Menu == nil {
			continue
		}
		for _, choice := range row.Menu.Choices {
			all = append(all, view.AsPressed(chat.Request{Kind: chat.Press, Picked: []string{choice.Value}}).Control)
		}
	}
	return all
}

func TestATurnHasThreeRowsAtMostAndLosesNoOffer(t *testing.T) {
	t.Parallel()
	for name, controls := range map[string][]chat.Row{
		"none":        nil,
		"one row":     menuOf(100, 3),
		"two rows":    slices.Concat(view.Rows(buttons(200, 5)...), menuOf(100, 3)),
		"few buttons": slices.Concat(menuOf(300, 3), view.Rows(buttons(200, 2)...), menuOf(100, 3)),
		"full":        slices.Concat(menuOf(300, 25), view.Rows(buttons(200, 5)...), menuOf(100, 25)),
	} {
		for count := range 13 {
			offers, fight := view.Rows(buttons(0, count)...), &view.Live{Turn: "turn", Title: "Round 1", Controls: controls}
			card := live.Blank(chat.TableID{}, "channel")
			card.Follow(fight, &view.Telling{Rows: offers}, chat.Request{})
			drawn := card.Draw(fight, nil).Controls()
			if len(drawn) > 3 {
				t.Errorf("%s, with %d offers: %d rows", name, count, len(drawn))
			}
			for _, id := range pressable(slices.Concat(offers, controls)) {
				if !slices.Contains(pressable(drawn), id) {
					t.Errorf("%s, with %d offers: %s is lost", name, count, id)
				}
			}
		}
	}
}
