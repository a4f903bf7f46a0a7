package mission

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Situation is how things stand at the table. Triggers are checked against it, so none can be missed or lost to a restart.
type Situation struct {
	Now table.Minute

	Round   int     // of the fight under way, from 1; 0 with none
	Verdict Verdict // of that fight
	// AtHalf and Fallen have the NPC and the name of each Foe of which one at least is so. One who has fallen is at half too.
	AtHalf, Fallen []string

	Zones []string    // that someone of the party is in
	Doors []grid.Cell // that are open

	Chasing bool    // a chase of the game's own is under way
	Chase   Verdict // of the last one that the mission began
}

// Shows reports whether a moment of the place has come, or with inFight one of the fight. Other moments it knows nothing of.
func (s Situation) Shows(moment Moment, inFight bool) bool {
	switch moment.Event {
	case Entered:
		return HasName(s.Zones, moment.Name)
	case DoorOpened:
		cell, err := grid.ParseCell(moment.Name)
		return slices.Contains(s.Doors, cell) && err == nil || moment.Name == "" && len(s.Doors) > 0
	}
	return inFight && s.fightShows(moment)
}

func (s Situation) fightShows(moment Moment) bool {
	switch moment.Event {
	case Won:
		return s.Verdict == Victory
	case Lost:
		return s.Verdict == Defeat
	case Round:
		return s.Round >= moment.Number && s.Verdict == Undecided
	case AtHalf:
		return HasName(s.AtHalf, moment.Name)
	case Fallen:
		return HasName(s.Fallen, moment.Name)
	}
	return moment.Event == FightBegun
}

// HasName reports whether a name is among some, however it is typed.
func HasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return rules.SameName(other, name) })
}

// Wave is foes that a trigger brings into a fight.
type Wave struct {
	When Moment
	Foes []Foe
}

// Verdict is how a fight or a chase has gone for the party. It is stored.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = ""
	Victory   Verdict = "won"
	Defeat    Verdict = "lost"
	Retreat   Verdict = "fled" // only with no GM
)

// Member is one of the players' characters.
type Member struct {
	ID     table.CharacterID
	Name   string
	Player table.PlayerID
	Away   bool
	Down   bool // they can't act just now
	Dead   bool
}

// Roll is how a check has gone.
type Roll struct {
	Passed bool
	Total  int // what it adds to a stacked task
	// Pending is set while the player can still better it. The game then offers that, and a way to let it stand.
	Pending table.Token
}
