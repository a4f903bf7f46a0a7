package mapping

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/mapview"
	"warpbot/bot/mapview/picture"
	"warpbot/bot/view"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// mapMessage says in words all that matters of the picture, for whoever can't see that.
func mapMessage(p *mapview.Painting) chat.Message {
	title := view.Dotted("Map "+battlemap.SizeOf(p.Grid), view.When(p.View != p.Whole(), p.View.String()), view.When(p.ForGM, "GM's view"))
	var lines []string
	for i, mark := range picture.Marks(p.Scene) {
		lines = append(lines, figureLine(p, p.Figures[i], mark))
	}
	if lines == nil {
		lines = []string{"Nobody is to be seen on it."}
	}
	lines = append(lines, zoneLines(p), doorsLine("Closed doors", p, false), doorsLine("Open doors", p, true), startsLine(p.Starts))
	var buttons []chat.Button
	if p.View != p.Whole() {
		buttons = append(buttons, view.Button("Whole map", mapview.Show{Whole: true, AsPlayer: !p.ForGM}))
	}
	if p.ForGM {
		buttons = append(buttons, view.Button("As players see it", mapview.Show{AsPlayer: true}))
	}
	return chat.Message{
		Card: &chat.Card{Title: title, Body: view.Stacked(lines...), Footer: "1 cell is " + p.Style.Length(1) + ".", Colour: view.PlainColour},
		Rows: view.Rows(buttons...),
	}
}

// figureLine begins with the token: its shape, and what is written on it.
func figureLine(p *mapview.Painting, f battlemap.Figure, mark string) string {
	shape := "■"
	if f.Side == table.PartySide {
		shape = "●"
	}
	return view.Dotted(fmt.Sprintf("%s %s %s %s", shape, view.Escape(mark), view.Bold(f.Name), f.At),
		view.Escape(p.Whereabouts(f)), f.Health.Words, view.When(f.Hiding, "hidden"), view.When(f.Up, "to act"))
}

func zoneLines(p *mapview.Painting) string {
	var lines []string
	for i, label := range picture.ZoneNames(p.Scene) {
		zone, name := p.Zones[i], battlemap.Title(p.Zones[i])
		lines = append(lines, view.Small(view.Dotted(view.Escape(name)+" "+cellsInShort(zone.Cells),
			view.Escape(aboutZone(zone, p.Style)), view.When(label != name, "drawn as "+label))))
	}
	return view.Stacked(lines...)
}

// cellsInShort gives a ragged area by the rectangle around it.
func cellsInShort(area grid.Area) string {
	const mostListed = 3
	if len(area) <= mostListed {
		return area.String()
	}
	return "within " + grid.Span(area[0].From, slices.Collect(area.Cells)...).String()
}

func startsLine(starts map[table.Side]grid.Area) string {
	party, foes := starts[table.PartySide], starts[table.EnemySide]
	if party == nil && foes == nil {
		return ""
	}
	return view.Small(view.Dotted(
		view.When(party != nil, partyStart+" "+cellsInShort(party)), view.When(foes != nil, enemyStart+" "+cellsInShort(foes))))
}

func doorsLine(label string, p *mapview.Painting, open bool) string {
	var cells []string
	for _, door := range battlemap.Doorways(p.Terrain) {
		if door.Open == open && p.View.Has(door.At) {
			cells = append(cells, door.At.String())
		}
	}
	if cells == nil {
		return ""
	}
	return view.Small(label + ": " + view.Clip(strings.Join(cells, ", "), 300))
}

// aboutZone is what its title leaves unsaid, as plain text.
func aboutZone(zone grid.Zone, style battlemap.Style) string {
	return view.Dotted(view.When(zone.Name != "", battlemap.TagsOf(zone)), view.When(zone.Height > 0, style.Length(zone.Height)+" up"))
}
