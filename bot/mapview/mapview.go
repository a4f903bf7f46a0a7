// Package mapview makes a part of a message out of a scene of the map: its picture, which is yet to be drawn, and the words for that.
package mapview

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/mapstore"
	"warpbot/bot/mapview/picture"
	"warpbot/bot/view"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Show gives whoever presses it the map as it is now, in private.
type Show struct {
	Whole    bool
	AsPlayer bool
}

// ControlName implements chat.Control.
func (Show) ControlName() string { return "map-show" }

// Painting is all that it takes to draw a picture. It implements chat.Painter.
type Painting struct {
	picture.Subject
	Map       table.Token // which stands for its walls
	Image     mapstore.ImageAt
	Backdrops *mapstore.Backdrops `json:"-"`
}

// Paint implements chat.Painter. A fault in the drawing is an error, since the action is saved by now and has to be told.
func (p *Painting) Paint(ctx context.Context) (_ chat.File, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	backdrop, err := p.Backdrops.Get(ctx, p.Image)
	if err != nil {
		return chat.File{}, err
	}
	drawn, err := picture.Draw(p.Subject, backdrop)
	return chat.File{Name: drawn.Name, Data: drawn.Data, Description: p.description()}, err
}

// Sketch implements chat.Painter.
func (p *Painting) Sketch() string { return picture.Sketch(p.Subject) }

// OnCard is the part of a live card: the action, and a button for the rest.
func (p *Painting) OnCard() chat.Part {
	p.View = picture.Action(p.Scene)
	part := p.Part()
	part.Text = view.Small(view.Dotted(p.legend(), "1 cell is "+p.Style.Length(1)))
	part.Beside = new(view.Button("Whole map", Show{Whole: true}))
	return part
}

// Marked is a part that points something out.
func (p *Painting) Marked(marking battlemap.Marking) chat.Part {
	p.Marking = p.Known(marking)
	p.View = picture.Marked(p.Scene, p.Marking)
	part := p.Part()
	part.Text = view.SmallIfAny(p.legend())
	return part
}

// Part has the picture alone.
func (p *Painting) Part() chat.Part {
	const roomForWords = 500
	known, _ := json.Marshal(p) // it is plain data
	words := view.Small(view.Escape(view.Clip(strings.Join(p.positions(), " · "), roomForWords)))
	if len(p.Figures) == 0 {
		words = view.Small("Warpbot needs the Attach Files permission to show the map here.")
	}
	return chat.Part{Picture: &chat.Picture{Key: view.Fingerprint(string(known)), Description: p.description(), Words: words, Painter: p}}
}

// legend names those whose tokens have a number.
func (p *Painting) legend() string {
	const room = 150
	var numbered []string
	for i, mark := range picture.Marks(p.Scene) {
		if strings.Trim(mark, "0123456789") == "" && p.View.Has(p.Figures[i].At) {
			numbered = append(numbered, mark+" is "+p.Figures[i].Name)
		}
	}
	return view.Escape(view.Clip(strings.Join(numbered, ", "), room))
}

func (p *Painting) description() string {
	marked := ""
	if len(p.Marking.Cells) > 0 {
		marked = fmt.Sprintf(" An area is marked within %s.", grid.Span(p.Marking.Cells[0], p.Marking.Cells...))
	}
	return fmt.Sprintf("A map of %s %s.%s %s.", battlemap.SizeOf(p.Grid), p.Shape, marked, strings.Join(p.positions(), ", "))
}

// positions is where everyone is, as plain text.
func (p *Painting) positions() (all []string) {
	for _, f := range p.Figures {
		position := f.Name + " " + f.At.String()
		if about := p.Whereabouts(f); about != "" {
			position += " (" + about + ")"
		}
		all = append(all, position)
	}
	if all == nil {
		return []string{"Nobody is to be seen"}
	}
	return all
}

// Whereabouts is the zones that a figure is in, and how far above them, as plain text.
func (p *Painting) Whereabouts(f battlemap.Figure) string {
	return view.Dotted(ZonesAround(p.Terrain, f.Body()), view.When(f.Aloft > 0, p.Style.Length(f.Aloft)+" aloft"))
}

// ZonesAround names those that a body stands in, as plain text.
func ZonesAround(terrain grid.Terrain, body grid.Body) string {
	var titles []string
	for _, zone := range terrain.ZonesOf(body) {
		titles = append(titles, battlemap.Title(zone))
	}
	return view.Clip(strings.Join(titles, ", "), 100)
}
