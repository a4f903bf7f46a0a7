package mapping

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/stagehand"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// paint is an option that names a feature, a side's places to start, or else a tag of the campaign's game.
type paint struct {
	feature grid.Feature
	start   table.Side
	tag     grid.Tag
}

const (
	partyStart = "Party Start"
	enemyStart = "Enemy Start"
)

var startPaints = map[string]table.Side{partyStart: table.PartySide, enemyStart: table.EnemySide}

var paintedFeatures = append(slices.Clone(grid.Features), grid.Floor)

func paintsOf(c *bot.Call) *rules.Glossary {
	paints := rules.NewGlossary("paint", paintedFeatures...).Also(partyStart).Also(enemyStart).Also(string(battlemap.Water))
	for _, tag := range styleOf(c).Tags {
		paints.Also(tag)
	}
	return paints
}

// Bind implements bot.Binder.
func (p *paint) Bind(c *bot.Call, typed string) error {
	if typed == "" {
		return nil
	}
	word, err := paintsOf(c).Find(typed)
	if err != nil {
		return err
	}
	switch {
	case slices.Contains(paintedFeatures, grid.Feature(word)):
		p.feature = grid.Feature(word)
	case startPaints[word] != "":
		p.start = startPaints[word]
	default:
		p.tag = grid.Tag(word)
	}
	return nil
}

// Suggest implements bot.Suggester.
func (paint) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(paintsOf(c).Suggest(typed))
}

type paintOptions struct {
	Area   string `opt:"area,required" help:"Cells and rectangles, with commas, e.g. C2-E5, G7" max:"500"`
	With   paint  `opt:"with" help:"What is there, or Floor to clear it, e.g. Wall"`
	Zone   string `opt:"zone" help:"The zone that these cells are in, e.g. Balcony" max:"32"`
	Height *int   `opt:"height" help:"How far that zone is raised" min:"0" max:"1000"`
}

var paintCommand = bot.Command(bot.Spec{Path: "map paint", Help: "Draw walls, doors, cover, terrain, zones and starts", Who: campaign.GMs},
	func(c *bot.Call, o paintOptions) (view.Answer, error) {
		m, err := mapOf(c)
		if err != nil {
			return view.Answer{}, err
		}
		area, err := m.Layout.ReadArea(o.Area)
		if err != nil {
			return view.Answer{}, err
		}
		o.Zone = rules.Tidy(o.Zone)
		if err := o.check(styleOf(c)); err != nil {
			return view.Answer{}, err
		}
		var zone string
		if err := m.Repaint(func(layout *battlemap.Layout) { zone = o.apply(layout, area, styleOf(c)) }); err != nil {
			return view.Answer{}, err
		}
		if o.With.start != "" {
			if err := deploy(c); err != nil {
				return view.Answer{}, err
			}
		}
		groundOf(c).LookAround()
		return changed(view.Dotted("Painted "+view.Clip(area.String(), 200), string(o.With.feature),
			view.When(o.With.start == table.PartySide, partyStart), view.When(o.With.start == table.EnemySide, enemyStart), zone)), nil
	})

func (o paintOptions) check(style battlemap.Style) error {
	switch {
	case o.Zone == "" && o.Height != nil:
		return rules.Refuse("Only a zone has a height. Name one with the zone option.")
	case o.Zone == "" && o.With == paint{}:
		return rules.Refuse("Say what to paint with the with option, or name a zone.")
	case o.Zone != "" && rules.Fold(o.Zone) == "":
		return rules.Refuse("A zone's name needs a letter or a digit.")
	case o.Height != nil && *o.Height%style.Scale() != 0:
		return rules.Refuse("Heights go in steps of %s.", style.Length(1))
	}
	return nil
}

// apply returns the words for the zone that it has added to, if any.
func (o paintOptions) apply(layout *battlemap.Layout, area grid.Area, style battlemap.Style) string {
	if o.With.feature != "" {
		layout.Paint(area, o.With.feature)
	}
	if o.With.feature == grid.Floor {
		layout.Unzone(area)
		layout.Unstart(area)
	}
	if o.With.start != "" {
		layout.SetStart(o.With.start, area)
	}
	if o.Zone == "" && o.With.tag == "" {
		return ""
	}
	added := grid.Zone{Name: o.Zone, Cells: area}
	if o.With.tag != "" {
		added.Tags = []grid.Tag{o.With.tag}
	}
	zone := layout.AddZone(added)
	if o.Height != nil {
		zone.Height = *o.Height / style.Scale()
	}
	return view.Dotted(view.Bold(battlemap.Title(*zone)), view.Escape(aboutZone(*zone, style)))
}

type doorOptions struct {
	At   string `opt:"at,required" help:"The door's cell, or one beside it, e.g. C4" max:"20"`
	Open *bool  `opt:"open" help:"Open or closed; leave this out to swing it"`
}

var doorCommand = bot.Command(bot.Spec{Path: "map door", Help: "Open or close a door", Who: campaign.GMs},
	func(c *bot.Call, o doorOptions) (view.Answer, error) {
		m, err := mapOf(c)
		if err != nil {
			return view.Answer{}, err
		}
		at, err := readCell(m.Layout.Grid, o.At)
		if err != nil {
			return view.Answer{}, err
		}
		door, found := battlemap.DoorwayNear(m.Layout.Terrain, at)
		if !found {
			return view.Answer{}, rules.Refuse("There is no door at %s or beside it. /map show lists the doors.", at)
		}
		door.Open = !door.Open
		if o.Open != nil {
			door.Open = *o.Open
		}
		if err := m.Repaint(func(layout *battlemap.Layout) { layout.SetDoors(door) }); err != nil {
			return view.Answer{}, err
		}
		groundOf(c).LookAround()
		if door.Open {
			return stagehand.Followed(c, changed("The door at "+door.At.String()+" is **open**."))
		}
		return changed("The door at " + door.At.String() + " is **closed**."), nil
	})
