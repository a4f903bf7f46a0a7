package desk

import (
	"cmp"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/view"
	"warpbot/rules/library"
	"warpbot/rules/mission/run"
)

// bodyRoom leaves some of a card for a forecast, and for the lines of the action before.
const bodyRoom = 2700

func draw(t *play.Table) chat.Message { return drawAt(t, controls.TurnDesk{}) }

func drawAt(t *play.Table, at controls.TurnDesk) chat.Message {
	scene := t.Scene()
	head := view.Stacked(
		view.Labelled("❓", view.Escape(scene.Question)), view.Labelled("📝", view.EscapeLines(scene.Notes)),
		wording.Countdowns(t.Running(), true),
	)
	body := view.FitLines(view.FullestWithin(bodyRoom,
		wording.Blocks(head, wording.Scene(scene, t.Describe, t.StatusOf, true)),
		wording.Blocks(head, wording.Scene(scene, t.Describe, t.StatusOf, false)),
	), bodyRoom)
	card := &chat.Card{
		Title: "Desk · " + view.Escape(scene.Name), Beside: new(view.Button("Refresh", controls.ShowScene{InPlace: true})),
		Body: cmp.Or(body, "This scene has nothing but its text."), Colour: view.PromptColour,
	}
	if t.Unattended {
		return chat.Message{Card: card, Rows: t.Rows()}
	}
	return chat.Message{Card: card, Rows: rows(t, at)}
}

// withOutlook needs no Call, so a forecast can use it.
func withOutlook(desk chat.Message, outlook string) chat.Message {
	card := *desk.Card
	card.Body += "\n\n" + outlook
	desk.Card = &card
	return desk
}

func rows(t *play.Table, at controls.TurnDesk) []chat.Row {
	options := t.DeskOptions()
	button := func(o run.Option) chat.Button {
		return view.Button(t.Label(o), controls.Direct{Visit: t.Visit.ID, Option: o.Key})
	}
	var main, ways []chat.Button
	for _, o := range play.OfKinds(options, run.Battle, run.Plunder) {
		main = append(main, button(o))
		if o.Kind == run.Battle {
			main[0].Style = chat.Primary
			main = append(main, view.Button("Forecast", controls.Forecast{}))
		}
	}
	for _, o := range play.OfKinds(options, run.Choice, run.Exit) {
		ways = append(ways, button(o))
	}
	if ways != nil && !t.Barred() {
		ways[0].Style = chat.Primary
	}
	var events []chat.Choice
	for _, o := range play.OfKinds(options, run.Topic, run.Trigger) {
		events = append(events, view.AsEntry(button(o), wording.Outcome(o.Outcome())))
	}
	tools := view.AsEntries(
		view.Button("Go to another scene", controls.ListScenes{}), view.Button("Post the scene again", controls.PostScene{}),
		view.Button("Edit this scene", controls.Edit{Mission: t.Mission, Scene: library.KeyOf(t.Visit.Scene)}),
		view.Button("Mission notes", controls.Show{}), view.Button("Take the library's changes", controls.Reload{Run: t.ID}),
		view.Button("Pause the mission", controls.Pause{Run: t.ID}), view.Button("End the mission", controls.End{Run: t.ID}),
	)
	inRow := min(len(ways), view.MaxButtons)
	otherWays := wording.Page(view.AsEntries(ways[inRow:]...), at.Ways, func(from int) chat.Control {
		return controls.TurnDesk{Ways: from, Events: at.Events}
	})
	events = wording.Page(events, at.Events, func(from int) chat.Control { return controls.TurnDesk{Ways: at.Ways, Events: from} })
	return slices.Concat(
		view.Rows(main...), view.Rows(ways[:inRow]...), view.MenuOfButtons("Or…", otherWays),
		view.MenuOfButtons("Answer a topic, or fire a trigger", events), view.MenuOfButtons("More", tools),
	)
}
