// Package staging is Warp Field's side of a mission's scenes and prepared fights.
package staging

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/cues"
	"warpbot/rules/warpfield/foresight"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/scene"
	"warpbot/rules/warpfield/sheets"
)

// Engine implements the shared staging.Engine.
type Engine struct{ *wf.Game }

// Holds implements staging.Engine.
func (e Engine) Holds(moment string) bool { return cues.Holds(e.Game, moment) }

// Understudy implements staging.Engine.
func (e Engine) Understudy(source dice.Source) staging.Engine {
	return Engine{&wf.Game{World: foresight.Sandbox(e.World), Book: e.Book, Dice: source, ByGM: true}}
}

// Profile implements staging.Sheets.
func (e Engine) Profile(id table.CharacterID) (table.Profile, bool) {
	c := e.Character(id)
	if c == nil {
		return table.Profile{}, false
	}
	return c.Profile(), true
}

// SetProfile implements staging.Sheets.
func (e Engine) SetProfile(p table.Profile) { e.Character(p.ID).SetProfile(p) }

// Lives implements staging.Sheets.
func (e Engine) Lives(id table.CharacterID) bool { return !e.Gone(e.Character(id)) }

// Revive implements staging.Sheets.
func (e Engine) Revive(id table.CharacterID) {
	if c := e.Character(id); c.HP == 0 {
		sheets.Refresh(e.Game, c)
	}
}

// Spawn implements staging.Sheets.
func (e Engine) Spawn(entry *library.Record, name string) (table.CharacterID, error) {
	c, told := library.Open[wf.Entry](entry).Character, len(e.Facts)
	err := roster.Spawn(e.Game, c, name)
	e.Facts = e.Facts[:told]
	return c.ID, err
}

// Instruct implements staging.Sheets.
func (e Engine) Instruct(id table.CharacterID, foe mission.Foe, unattended bool) {
	c := e.Character(id)
	c.Tactic, c.Morale = cmp.Or(foe.Tactic, c.Tactic), cmp.Or(foe.Morale, c.Morale)
	if unattended && c.Reactions == wf.AskReactions {
		c.Reactions = wf.AutoReactions
	}
}

// weakened is the state that takes AP from an NPC who is scaled down.
const weakened = "Weakened"

// leastAP pays for a step and most attacks.
const leastAP = 3

// Scale changes the NPC's HP, and returns by how much. One who is weakened loses AP too, or it would still strike as often.
func (e Engine) Scale(id table.CharacterID, percent int) int {
	c := e.Character(id)
	stats, share := e.Stats(c), float64(percent)/100
	ap := max(int(math.Round(float64(stats.AP.Max)*math.Sqrt(share))), leastAP)
	if ap < stats.AP.Max {
		share *= float64(stats.AP.Max) / float64(ap)
		less := wf.Trait{Name: weakened, Passive: []wf.Modifier{{To: "max AP", By: ap - stats.AP.Max}}}
		c.States = append(c.States, &wf.State{ID: wf.HouseKind.ID(weakened), Stacks: 1, House: &wf.HouseState{Trait: less}})
	}
	by := min(max(int(float64(stats.HP.Max)*share), 1), wf.MaxNumber) - stats.HP.Max
	if by == 0 { // which would say that there is nothing to take back
		by = 1
	}
	e.resize(c, by)
	return by
}

// Unscale implements staging.Sheets.
func (e Engine) Unscale(id table.CharacterID, scaled int) {
	c := e.Character(id)
	c.States = slices.DeleteFunc(c.States, func(state *wf.State) bool { return state.ID == wf.HouseKind.ID(weakened) })
	e.resize(c, -scaled)
}

// resize leaves the character as hurt as it was, in proportion.
func (e Engine) resize(c *wf.Character, by int) {
	was := max(e.Stats(c).HP.Max, 1)
	c.HPAdjust += by
	if c.HP > 0 {
		c.HP = max(c.HP*e.Stats(c).HP.Max/was, 1)
	}
}

// Dismiss implements staging.Sheets.
func (e Engine) Dismiss(id table.CharacterID) { roster.Abandon(e.Game, e.Character(id)) }

// SetZone implements staging.Zones.
func (e Engine) SetZone(zone mission.Zone, open bool) error {
	tags, err := terrain.ParseTags(e.Book, strings.Join(zone.Tags, ", "))
	if err != nil {
		return err
	}
	if len(tags) > 0 || scene.ZoneNamed(e.Game, zone.Name) == nil {
		if err := scene.SetZone(e.Game, zone.Name, tags); err != nil {
			return err
		}
	}
	if open {
		scene.ZoneNamed(e.Game, zone.Name).Secret = ""
	}
	return nil
}

// RemoveZones implements staging.Zones.
func (e Engine) RemoveZones(names []string) {
	scene.RemoveZones(e.Game, func(zone *wf.Zone) bool {
		return slices.ContainsFunc(names, func(name string) bool { return rules.SameName(name, zone.Name) })
	})
}

// PutInZone implements staging.Zones.
func (e Engine) PutInZone(id table.CharacterID, name string) {
	if zone := scene.ZoneNamed(e.Game, name); zone != nil {
		scene.SetZoneOf(e.Game, e.Character(id), zone)
	}
}

// ZonesOf implements staging.Zones.
func (e Engine) ZonesOf(ids []table.CharacterID) (names []string) {
	for _, zone := range e.Zones() {
		if slices.ContainsFunc(zone.Occupants, func(id table.CharacterID) bool { return slices.Contains(ids, id) }) {
			names = append(names, zone.Name)
		}
	}
	return names
}

// ListZones implements staging.Zones.
func (e Engine) ListZones() (zones []mission.Zone) {
	for _, zone := range e.Zones() {
		listed := mission.Zone{Name: zone.Name}
		for _, tag := range zone.Tags {
			listed.Tags = append(listed.Tags, slices.Repeat([]string{tag.ID.Name()}, tag.Stacks)...)
		}
		zones = append(zones, listed)
	}
	return zones
}

// InZones implements staging.Zones.
func (e Engine) InZones() (ids []table.CharacterID) {
	for _, zone := range e.Zones() {
		ids = append(ids, zone.Occupants...)
	}
	return ids
}
