package gm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

// RevealZone tells the table of the zone that has this secret.
type RevealZone struct{ Secret table.Token }

// ControlName implements chat.Control.
func (RevealZone) ControlName() string { return "zone-reveal" }

func tellSecretZoneCleared(s *session.Story, f scene.SecretZoneCleared) {
	s.SayIf(false, zoneClearedLine(f.Zone))
}

func tellZoneCleared(s *session.Story, f scene.ZoneCleared) { s.Say(zoneClearedLine(f.Zone)) }

func tellPaintedZoneSet(s *session.Story, f scene.PaintedZoneSet) { s.SayIf(f.Seen, zoneLine(f.Zone)) }

func tellZoneSet(s *session.Story, f scene.ZoneSet) {
	known := scene.ZoneKnown(s.Game, f.Zone)
	s.SayIf(known, zoneLine(f.Zone))
	if known {
		return
	}
	note := "Secret until someone in sight enters it."
	if f.Zone.Field != "" {
		note += " It ends with the Field that the party is in."
	}
	s.SayIf(false, view.Small(note))
	s.GMButtons = append(s.GMButtons, revealZone(f.Zone))
}

func revealZone(zone *warpfield.Zone) chat.Button {
	return view.Button("Reveal "+zone.Name, RevealZone{zone.Secret})
}

func zoneLine(zone *warpfield.Zone) string {
	var tags []string
	for _, tag := range zone.Tags {
		name := tag.ID.Name()
		if tag.Stacks > 1 {
			tags = append(tags, fmt.Sprintf("%s ×%d", name, tag.Stacks))
		} else {
			tags = append(tags, name)
		}
	}
	return "🗺️ " + view.Bold(zone.Name) + ": " + cmp.Or(strings.Join(tags, ", "), "open ground")
}

func zoneClearedLine(zone *warpfield.Zone) string {
	if zone == nil {
		return "All zones are cleared."
	}
	return view.Bold(zone.Name) + " is cleared."
}

func tellPlaced(s *session.Story, f scene.Placed) {
	if f.Zone == nil {
		s.Deed(f.Who, view.Bold(f.Who.Name)+" is in no zone now.")
	} else {
		s.SayIf(isSeenIn(s.Game, f.Who, f.Zone) && scene.ZoneKnown(s.Game, f.Zone), view.Bold(f.Who.Name)+" is now in "+zoneLine(f.Zone))
	}
}

// isSeenIn reports whether the table may know that a character is in a zone.
func isSeenIn(g *warpfield.Game, c *warpfield.Character, zone *warpfield.Zone) bool {
	return g.InSight(c) && (!zone.Painted() || g.Watched(c))
}

// Terrain shows the table the zones that it knows, and a GM the rest, and who else stands in them.
func Terrain(g *warpfield.Game) view.Answer {
	a := view.Public(chat.Message{Card: &chat.Card{Title: "Terrain", Body: knownTerrain(g), Colour: view.PlainColour}})
	var lines []string
	var buttons []chat.Button
	seenPainted := scene.SeenPainted(g)
	for _, zone := range scene.WithPainted(g.Zones(), g.PaintedZones()) {
		if zone.Painted() && scene.ZoneAmong(seenPainted, zone.Name) == nil {
			lines = append(lines, view.Dotted(zoneLine(zone), "under fog"))
		}
		if !scene.ZoneKnown(g, zone) {
			lines = append(lines, view.Dotted(zoneLine(zone), "secret"))
			buttons = append(buttons, revealZone(zone))
		}
		isSeen := func(c *warpfield.Character) bool { return isSeenIn(g, c, zone) }
		if hidden := slices.DeleteFunc(scene.Occupants(g, zone), isSeen); len(hidden) > 0 {
			lines = append(lines, "Unseen in "+view.Bold(zone.Name)+": "+wording.AllNames(hidden))
		}
	}
	if lines != nil {
		a.GM = new(view.Overflowing(view.Stacked(lines...)))
		a.GM.Rows = view.Rows(buttons[:min(len(buttons), view.MaxRows*view.MaxButtons)]...)
	}
	return a
}

func knownTerrain(g *warpfield.Game) string {
	var lines, meanings []string
	painted := scene.SeenPainted(g)
	rules.SortByName(painted, func(zone *warpfield.Zone) string { return zone.Name }) // their order would tell of those under fog
	for _, zone := range scene.WithPainted(scene.KnownZones(g), painted) {
		seen := slices.DeleteFunc(scene.Occupants(g, zone), func(c *warpfield.Character) bool { return !isSeenIn(g, c, zone) })
		lines = append(lines, zoneLine(zone), view.SmallIfAny(wording.AllNames(seen)))
		for _, tag := range zone.Tags {
			effect := g.Book.Effect(tag.ID)
			view.Once(&meanings, view.Small(tag.ID.Name()+": "+view.Escape(cmp.Or(effect.Does, effect.Reminder))))
		}
	}
	return cmp.Or(view.Stacked(append(lines, meanings...)...),
		"There are no zones that the party knows of. A GM makes one with /terrain zone.")
}
