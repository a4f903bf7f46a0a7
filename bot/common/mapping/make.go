package mapping

import (
	"cmp"
	"fmt"

	"github.com/google/uuid"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mapping/mapfile"
	"warpbot/bot/mapstore"
	"warpbot/bot/mapview"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlefield"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

type newOptions struct {
	Size     string     `opt:"size" help:"Columns by rows, if not 20x15, e.g. 30x20" max:"20"`
	Template template   `opt:"template" help:"A whole battlefield, in place of a blank map, e.g. Forest"`
	Grid     grid.Shape `opt:"grid" help:"Its cells, if not the game's own"`
	Seed     *int       `opt:"seed" help:"Which battlefield of that template, to get one again" min:"0" max:"999999999"`
}

// template is an option that names one of the campaign's game. When it is absent, it has no name.
type template battlemap.Template

// Bind implements bot.Binder.
func (t *template) Bind(c *bot.Call, typed string) error {
	if typed == "" {
		return nil
	}
	found, err := styleOf(c).Templates.Find(typed)
	*t = template(found)
	return err
}

// Suggest implements bot.Suggester.
func (template) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(styleOf(c).Templates.Glossary().Suggest(typed))
}

var making = bot.Spec{Path: "map new", Help: "Make a battlefield from a template, or a blank map", Who: campaign.GMs}

var newCommand = bot.Command(making, func(c *bot.Call, o newOptions) (view.Answer, error) {
	g, err := grid.ParseSize(cmp.Or(o.Size, battlefield.UsualSize), shapeFor(c, o.Grid))
	switch {
	case err != nil:
		return view.Answer{}, err
	case o.Template.Name == "" && o.Seed != nil:
		return view.Answer{}, rules.Refuse("A seed picks one battlefield of a template. Name that with the template option.")
	case o.Template.Name == "":
		return replaceMap(c, mapstore.Plan{Terrain: grid.Terrain{Grid: g}})
	case o.Seed == nil:
		o.Seed = new(battlefield.SeedOf(string(c.Request.ID)))
	}
	return generateMap(c, battlemap.Template(o.Template), g, *o.Seed)
})

// Reroll replaces a generated map with another of its template and size.
type Reroll struct {
	Map      string // a fingerprint of its id
	Template string
}

// ControlName implements chat.Control.
func (Reroll) ControlName() string { return "map-reroll" }

var onReroll = bot.OnPress(making, func(c *bot.Call, p Reroll) (view.Answer, error) {
	m := mapstore.In(c.Scope())
	if m == nil || view.Fingerprint(string(m.Layout.Map)) != p.Map {
		return view.Answer{}, rules.Refuse("That map has been replaced or put away since. /map new makes another.")
	}
	if len(c.FiguresOn(m)) > 0 {
		return view.Answer{}, rules.Refuse("That map is in use by now. /map new replaces it all the same.")
	}
	t, err := styleOf(c).Templates.Find(p.Template)
	if err != nil {
		return view.Answer{}, err
	}
	answer, err := generateMap(c, t, m.Layout.Grid, battlefield.SeedOf(string(c.Request.ID)))
	return answer.InPlace(), err
})

func generateMap(c *bot.Call, t battlemap.Template, g grid.Grid, seed int) (view.Answer, error) {
	layout, err := battlefield.Generate(t, g, seed)
	if err != nil {
		return view.Answer{}, err
	}
	replaced := mapstore.In(c.Scope()) != nil
	m := mapstore.Replace(c.Scope(), table.Token(uuid.NewString()), mapstore.PlanOf(layout))
	if err := deploy(c); err != nil {
		return view.Answer{}, err
	}
	painting := c.PaintingOf(m, true)
	card := &chat.Card{
		Title: fmt.Sprintf("New map: %s %s", battlemap.SizeOf(g), g.Shape), Colour: view.PlainColour,
		Body:   view.Stacked(view.Dotted(view.Bold(t.Name), fmt.Sprint("seed ", seed)), zoneLines(painting), startsLine(layout.Starts)),
		Parts:  []chat.Part{painting.Part()},
		Footer: "Whoever joins a fight is put where their side starts." + view.When(replaced, " /undo brings the old map back."),
	}
	var buttons []chat.Button
	if len(painting.Figures) == 0 {
		buttons = append(buttons, view.Button("Another", Reroll{view.Fingerprint(string(m.Layout.Map)), t.Name}))
	}
	return view.ForGM(chat.Message{Card: card, Rows: view.Rows(append(buttons, view.Button("Show map", mapview.Show{}))...)}), nil
}

func shapeFor(c *bot.Call, picked grid.Shape) grid.Shape {
	return cmp.Or(picked, styleOf(c).Shape, grid.Squares)
}

type importOptions struct {
	File    chat.File  `opt:"file,required" help:"A Universal VTT file, or a PNG, JPEG or WebP"`
	Columns int        `opt:"columns" help:"For a picture: how many cells it is across" min:"1" max:"128"`
	Grid    grid.Shape `opt:"grid" help:"For a picture: its cells, if not the game's own"`
}

var importCommand = bot.Prepared(bot.Spec{Path: "map import", Help: "Make a map from a file", Who: campaign.GMs, Bulky: true},
	func(c *bot.Call, o importOptions) (mapstore.Plan, error) {
		return mapfile.Read(o.File.Data, mapfile.Overlay{Shape: shapeFor(c, o.Grid), Columns: o.Columns})
	}, replaceMap)

func replaceMap(c *bot.Call, plan mapstore.Plan) (view.Answer, error) {
	replaced := mapstore.In(c.Scope()) != nil
	m := mapstore.Replace(c.Scope(), table.Token(uuid.NewString()), plan)
	return changed(
		view.Dotted(
			fmt.Sprintf("**New map**: %s %s", battlemap.SizeOf(m.Layout.Grid), m.Layout.Shape),
			view.When(len(plan.Walls) > 0, view.Plural(len(plan.Walls), "wall segment")),
			view.When(len(m.Layout.Doors) > 0, view.Plural(len(m.Layout.Doors), "door")),
		),
		view.When(m.Pieces.Fog, "Fog is on, so players get only what their characters have seen."),
		view.Small("/map paint draws on it, and /map place puts characters there."+view.When(replaced, " /undo brings the old map back.")),
	), nil
}

var clearCommand = bot.Command(bot.Spec{Path: "map clear", Help: "Put the map away", Who: campaign.GMs},
	func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) {
		if _, err := mapOf(c); err != nil {
			return view.Answer{}, err
		}
		mapstore.Clear(c.Scope())
		return view.ForGM(chat.Message{Text: "The map is gone. /undo brings it back."}), nil
	})
