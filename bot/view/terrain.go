package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

var (
	_ = tells(func(s *story, f warpfield.ZoneSet) { s.say(zoneLine(f.Zone)) })
	_ = tells(func(s *story, f warpfield.ZoneCleared) { s.say(zoneClearedLine(f.Zone)) })
	_ = tells((*story).placed)
)

func zoneLine(zone *warpfield.Zone) string {
	var tags []string
	for _, tag := range zone.Tags {
		if name := tag.ID.Name(); tag.Stacks > 1 {
			tags = append(tags, fmt.Sprintf("%s ×%d", name, tag.Stacks))
		} else {
			tags = append(tags, name)
		}
	}
	return "🗺️ " + bold(zone.Name) + ": " + cmp.Or(strings.Join(tags, ", "), "open ground")
}

func zoneClearedLine(zone *warpfield.Zone) string {
	if zone == nil {
		return "All zones are cleared."
	}
	return bold(zone.Name) + " is cleared."
}

func zoneOf(g *warpfield.Game, c *warpfield.Character) string {
	if zone := g.ZoneOf(c); zone != nil {
		return "in " + Escape(zone.Name)
	}
	return ""
}

func (s *story) placed(f warpfield.Placed) {
	if f.Zone == nil {
		s.deed(f.Who, bold(f.Who.Name)+" is in no zone now.")
	} else {
		s.deed(f.Who, bold(f.Who.Name)+" is now in "+zoneLine(f.Zone))
	}
}

// Terrain shows the zones to the table, and to a GM who else stands in them.
func Terrain(g *warpfield.Game) Answer {
	var lines, unseen, meanings []string
	for _, zone := range g.Zones() {
		occupants := g.Characters(zone.Occupants)
		seen := slices.DeleteFunc(slices.Clone(occupants), func(c *warpfield.Character) bool { return !g.InSight(c) })
		lines = append(lines, zoneLine(zone), smallIfAny(allNames(seen)))
		if hidden := slices.DeleteFunc(occupants, g.InSight); len(hidden) > 0 {
			unseen = append(unseen, "Unseen in "+bold(zone.Name)+": "+allNames(hidden))
		}
		for _, tag := range zone.Tags {
			effect := g.Book.Effect(tag.ID)
			once(&meanings, small(tag.ID.Name()+": "+Escape(cmp.Or(effect.Does, effect.Reminder))))
		}
	}
	body := cmp.Or(stacked(append(lines, meanings...)...), "There are no zones. A GM makes one with /terrain zone.")
	a := public(chat.Message{Card: &chat.Card{Title: "Terrain", Body: body, Colour: plainColour}})
	if unseen != nil {
		a.gm = &chat.Message{Text: stacked(unseen...)}
	}
	return a
}
