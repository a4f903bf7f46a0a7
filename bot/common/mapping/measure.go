package mapping

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// place is an option that names a cell or a character. When it is absent, it is neither.
type place struct {
	cell      *grid.Cell
	character *cast.Listing
}

// Bind implements bot.Binder. A character's whole name wins over the cell that it spells.
func (p *place) Bind(c *bot.Call, typed string) error {
	if cell, err := grid.ParseCell(typed); err == nil && c.Cast().Named(typed) == "" {
		p.cell = &cell
		return nil
	}
	var named bot.AnySeen
	err := named.Bind(c, typed)
	p.character = named.Listing
	return err
}

// Suggest implements bot.Suggester.
func (place) Suggest(c *bot.Call, typed string) []chat.Choice {
	names := bot.AnySeen{}.Suggest(c, typed)
	if cell, err := grid.ParseCell(typed); err == nil && c.Cast().Named(typed) == "" {
		return append(bot.Choices([]string{cell.String()}), names...)
	}
	return names
}

// in finds it in a scene. The refusal is the same for one who is out of sight as for one who is not there.
func (p place) in(scene battlemap.Scene) (grid.Body, error) {
	if p.cell != nil {
		return grid.Body{At: *p.cell}, scene.Check(*p.cell)
	}
	for _, f := range scene.Figures {
		if f.Who == p.character.ID {
			return f.Body(), nil
		}
	}
	return grid.Body{}, rules.Refuse("%s is nowhere to be seen on the map. A GM puts a character there with /map place.", p.character.Name)
}

// aloftIn is how many cells above the ground it is.
func (p place) aloftIn(scene battlemap.Scene) int {
	for _, f := range scene.Figures {
		if p.character != nil && f.Who == p.character.ID {
			return f.Aloft
		}
	}
	return 0
}

func (p place) words(at grid.Body) string {
	if p.character == nil {
		return view.Bold(at.At.String())
	}
	return view.Bold(p.character.Name) + " (" + at.At.String() + ")"
}

type measureOptions struct {
	From place `opt:"from,required" help:"A cell or a character, e.g. C4"`
	To   place `opt:"to,required" help:"A cell or a character, e.g. Ayla"`
}

var measuring = bot.Spec{Path: "map measure", Help: "Distance, walk and sight between two places", Who: campaign.Players, ReadOnly: true}

var measureCommand = bot.Command(measuring, func(c *bot.Call, o measureOptions) (view.Answer, error) {
	m, err := mapOf(c)
	if err != nil {
		return view.Answer{}, err
	}
	scene := c.SceneOf(m, c.GM)
	from, err := o.From.in(scene)
	if err != nil {
		return view.Answer{}, err
	}
	to, err := o.To.in(scene)
	if err != nil {
		return view.Answer{}, err
	}
	board, style := scene.Board(), styleOf(c)
	rise := board.HeightOf(to) + o.To.aloftIn(scene) - board.HeightOf(from) - o.From.aloftIn(scene)
	distance := distanceWords(board.Shape, style, board.Gap(from, to), rise)
	return view.Private(chat.Message{Text: view.Stacked(
		o.From.words(from)+" to "+o.To.words(to),
		view.Dotted(distance, walkWords(board, style, from, to), sightWords(scene, board, from, to)),
		view.When(!scene.ForGM && scene.Unseen != nil, view.Small("As far as the party has seen.")),
	)}), nil
})

// distanceWords joins a height to the distance on squares. On hexes that is for a game's rules to do.
func distanceWords(shape grid.Shape, style battlemap.Style, distance, rise int) string {
	height := max(rise, -rise)
	if shape == grid.Squares {
		distance = grid.Slant(distance, height)
	}
	return "Distance " + style.Length(distance) +
		view.When(rise > 0, " ("+style.Length(height)+" up)") + view.When(rise < 0, " ("+style.Length(height)+" down)")
}

func walkWords(board *grid.Board, style battlemap.Style, from, to grid.Body) string {
	path, found := board.Path(grid.Mover{Body: from}, func(at grid.Body) bool { return board.Gap(at, to) == 0 })
	if !found {
		return "No way"
	}
	return "Walk " + style.Length(path.Cost)
}

var coverWords = map[grid.Cover]string{
	grid.NoCover: "In sight", grid.Half: "In sight, behind Half Cover", grid.ThreeQuarters: "In sight, behind Three-Quarters Cover",
	grid.Full: "Out of sight",
}

func sightWords(scene battlemap.Scene, board *grid.Board, from, to grid.Body) string {
	isKnown := func(b grid.Body) bool { return slices.ContainsFunc(scene.Footprint(b), scene.Knows) }
	if !isKnown(from) || !isKnown(to) {
		return "Under fog"
	}
	cover := board.Cover(from, to)
	if cover == grid.Full && scene.Unseen != nil && grid.NewBoard(scene.Terrain, scene.WallsIn(scene.Whole())).InSight(from, to) {
		return "The line passes under fog"
	}
	return coverWords[cover]
}
