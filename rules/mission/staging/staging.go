// Package staging puts a mission's scenes and fights on the table, for any game: it lays out maps, brings and scales
// the foes, and says how a fight stands. It works on a campaign, or on a copy of one for a forecast.
package staging

import (
	"errors"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Engine is what staging asks of a game's rules.
type Engine interface {
	table.Keeper
	table.IDSource
	Sheets
	Zones
	Fights
	// Ground is nil if there is no map.
	Ground() *battlemap.Ground
	// Holds reports whether a moment of the game's own has come, such as "party hurt".
	Holds(moment string) bool
	// Understudy is an engine with these dice, on a fresh copy of the campaign.
	Understudy(dice.Source) Engine
}

// Sheets is a game's characters.
type Sheets interface {
	// Profile reports false if there is no such character.
	Profile(table.CharacterID) (table.Profile, bool)
	SetProfile(table.Profile)
	Named(name string) []table.CharacterID
	// Lives is asked only of one who has a Profile, as are the rest.
	Lives(table.CharacterID) bool
	// Revive leaves one who is dead or down unhurt, and tells nobody. Anyone else keeps their wounds.
	Revive(table.CharacterID)
	// Spawn makes an unmet NPC of a library's entry, and tells nobody.
	Spawn(entry *library.Record, name string) (table.CharacterID, error)
	// Instruct gives an NPC the tactic and the morale of a foe, where that has them.
	Instruct(id table.CharacterID, foe mission.Foe, unattended bool)
	// Scale makes an NPC this percent as dangerous, and returns what Unscale needs to take that back.
	Scale(id table.CharacterID, percent int) int
	Unscale(id table.CharacterID, scaled int)
	// Dismiss deletes an NPC who is in no fight, and tells nobody.
	Dismiss(table.CharacterID)
}

// Zones is the parts of a scene that has no map.
type Zones interface {
	// SetZone makes one, or gives it new tags. Unless it is open, it is the GM's secret until it is entered.
	SetZone(zone mission.Zone, open bool) error
	RemoveZones(names []string)
	// PutInZone does nothing if there is none of that name.
	PutInZone(id table.CharacterID, zone string)
	ZonesOf(ids []table.CharacterID) []string
	ListZones() []mission.Zone
	// InZones lists all who are in any.
	InZones() []table.CharacterID
}

// Fights is a game's order of play.
type Fights interface {
	// Fight returns nil if none is under way.
	Fight() *Fight
	Open(Opening) error
	Join(id table.CharacterID, group string, hidden bool) error
	// Begin starts round 1.
	Begin() error
	Withdraw(table.CharacterID) error
	// Close settles what waits, and ends any fight or chase.
	Close() error
	// Rehearse makes a new fight between these ready for a forecast. It is for a copy of the campaign.
	// Each playing of the fight has a Reinforcer of its own.
	Rehearse(foes []Arrival, party []table.CharacterID, surprised table.Side, reinforcer func() Reinforcer) (Forecaster, error)
}

// Arrival is a foe, and the group that it acts with, if any.
type Arrival struct {
	ID    table.CharacterID
	Group string
}

// Forecaster plays a fight up to so many times. It tells goOn the share that is done, and stops if that says so.
type Forecaster func(fights int, goOn func(done float64) bool) (table.Forecast, error)

// Opening is how a fight begins.
type Opening struct {
	Runner     table.PlayerID // the GM
	Surprised  table.Side
	Unattended bool
}

// Fight is one that is under way.
type Fight struct {
	ID         string
	Round      int // 0 while it gathers
	Fighters   []Fighter
	Routed     bool // an enemy has fled or yielded
	Unsettled  bool // something has yet to be answered that may change who stands
	Unattended bool
}

// Fighter is someone in it, hidden or not.
type Fighter struct {
	ID     table.CharacterID
	Side   table.Side
	Stands bool
	AtHalf bool
	Hidden bool
	Group  string
}

// Crew stages things in one game.
type Crew struct {
	Engine
	Style battlemap.Style
	// Shelved returns the library's NPC of a name, or nil.
	Shelved func(name string) *library.Record
	// Named is the Engine's, with those who have only just been made.
	Named func(name string) []table.CharacterID
}

// Records lists what staging keeps for a campaign.
func Records() table.RecordKinds { return table.KindsOf(sets, battles, rolls) }

// unlessRefused is for a step that play can go on without.
func unlessRefused(err error) error {
	if _, refused := errors.AsType[*rules.Refusal](err); refused {
		return nil
	}
	return err
}

// NoZones implements Zones for a game that has them only on a map.
type NoZones struct{}

func (NoZones) SetZone(mission.Zone, bool) error     { return nil }
func (NoZones) RemoveZones([]string)                 {}
func (NoZones) PutInZone(table.CharacterID, string)  {}
func (NoZones) ZonesOf([]table.CharacterID) []string { return nil }

func (NoZones) ListZones() []mission.Zone    { return nil }
func (NoZones) InZones() []table.CharacterID { return nil }
