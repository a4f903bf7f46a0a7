package mapping

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"github.com/google/uuid"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mapping/mapfile"
	"warpbot/bot/mapstore"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

type newOptions struct {
	Size string     `opt:"size" help:"Columns by rows, if not 20x15, e.g. 30x20" max:"20"`
	Grid grid.Shape `opt:"grid" help:"Its cells, if not the game's own"`
}

var sizeForm = regexp.MustCompile(`^(?i)(\d{1,6}) *(?:x|×|\*|by) *(\d{1,6})$`)

var newCommand = bot.Command(bot.Spec{Path: "map new", Help: "Start a blank map", Who: campaign.GMs},
	func(c *bot.Call, o newOptions) (view.Answer, error) {
		size := sizeForm.FindStringSubmatch(cmp.Or(o.Size, "20x15"))
		if size == nil {
			return view.Answer{}, rules.Refuse("“%s” is no size. Give columns by rows, such as 20x15.", o.Size)
		}
		g := grid.Grid{Shape: shapeFor(c, o.Grid)}
		g.Columns, _ = strconv.Atoi(size[1]) // both are a few digits
		g.Rows, _ = strconv.Atoi(size[2])
		if err := g.Vet(); err != nil {
			return view.Answer{}, err
		}
		return replaceMap(c, mapstore.Plan{Terrain: grid.Terrain{Grid: g}})
	})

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
