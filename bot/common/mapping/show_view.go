package mapping

import (
	"fmt"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/common/mapping/picture"
	"warpbot/bot/view"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// mapMessage says in words all that matters of the picture, for whoever can't see that.
func mapMessage(s picture.Subject, drawn picture.Picture) chat.Message {
	title := view.Dotted("Map "+battlemap.SizeOf(s.Grid), view.When(s.View != s.Whole(), s.View.String()), view.When(s.ForGM, "GM's view"))
	var lines, positions []string
	for i, f := range s.Figures {
		lines = append(lines, figureLine(s.Terrain, f, drawn.Marks[i]))
		positions = append(positions, f.Name+" "+f.At.String())
	}
	if lines == nil {
		lines, positions = []string{"Nobody is to be seen on it."}, []string{"Nobody is to be seen"}
	}
	for i, zone := range s.Zones {
		name := battlemap.Title(zone)
		lines = append(lines, view.Small(view.Dotted(view.Escape(name)+" "+view.Clip(zone.Cells.String(), 60),
			view.Escape(aboutZone(zone, s.Style)), view.When(drawn.Zones[i] != name, "drawn as "+drawn.Zones[i]))))
	}
	lines = append(lines, doorsLine("Closed doors", s, false), doorsLine("Open doors", s, true))
	var buttons []chat.Button
	if s.View != s.Whole() {
		buttons = append(buttons, view.Button("Whole map", Show{Whole: true, AsPlayer: !s.ForGM}))
	}
	if s.ForGM {
		buttons = append(buttons, view.Button("As players see it", Show{AsPlayer: true}))
	}
	return chat.Message{
		Card: &chat.Card{Title: title, Body: view.Stacked(lines...), Footer: "1 cell is " + s.Style.Length(1) + ".", Colour: view.PlainColour},
		Files: []chat.File{{
			Name: drawn.Name, Data: drawn.File, Sketch: drawn.Text,
			Description: fmt.Sprintf("A map of %s %s. %s.", battlemap.SizeOf(s.Grid), s.Shape, strings.Join(positions, ", ")),
		}},
		Rows: view.Rows(buttons...),
	}
}

// figureLine begins with the token: its shape, and what is written on it.
func figureLine(terrain grid.Terrain, f battlemap.Figure, mark string) string {
	shape := "■"
	if f.Side == table.PartySide {
		shape = "●"
	}
	return view.Dotted(fmt.Sprintf("%s %s %s %s", shape, view.Escape(mark), view.Bold(f.Name), f.At),
		view.Escape(zonesAround(terrain, f.Body())), f.Health.Words, view.When(f.Hiding, "hidden"), view.When(f.Up, "to act"))
}

func zonesAround(terrain grid.Terrain, body grid.Body) string {
	var titles []string
	for _, zone := range terrain.ZonesOf(body) {
		titles = append(titles, battlemap.Title(zone))
	}
	return view.Clip(strings.Join(titles, ", "), 100)
}

// aboutZone is what its title leaves unsaid, as plain text.
func aboutZone(zone grid.Zone, style battlemap.Style) string {
	return view.Dotted(view.When(zone.Name != "", battlemap.TagsOf(zone)), view.When(zone.Height > 0, style.Length(zone.Height)+" up"))
}

func doorsLine(label string, s picture.Subject, open bool) string {
	var cells []string
	for _, door := range battlemap.Doorways(s.Terrain) {
		if door.Open == open && s.View.Has(door.At) {
			cells = append(cells, door.At.String())
		}
	}
	if cells == nil {
		return ""
	}
	return view.Small(label + ": " + view.Clip(strings.Join(cells, ", "), 300))
}
