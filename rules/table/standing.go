package table

import (
	"fmt"
	"slices"

	"warpbot/rules"
)

// Attitude is a level of Standing.
type Attitude int

// The levels.
const (
	Hostile Attitude = iota - 3
	Dislike
	Irritated
	Neutral
	Favorable
	Friend
	TrustedAlly
)

var attitudeWords = []string{"Hostile", "Dislike", "Irritated", "Neutral", "Favorable", "Friend", "Trusted Ally"}

// Word is the level's name.
func (a Attitude) Word() string { return attitudeWords[a.Shifted(0)-Hostile] }

func (a Attitude) String() string { return fmt.Sprintf("%+d %s", int(a), a.Word()) }

// Shifted is so many levels higher, as far as there are any.
func (a Attitude) Shifted(by int) Attitude { return min(max(a+Attitude(by), Hostile), TrustedAlly) }

// Standing is the Standing that a character has with an NPC or a faction.
type Standing struct {
	NPC     CharacterID `json:"npc,omitzero"`
	Faction string      `json:"faction,omitzero"`
	Value   Attitude    `json:"value"`
}

// Alike reports whether both are with the same NPC or faction.
func (r Standing) Alike(other Standing) bool {
	return r.NPC == other.NPC && rules.SameName(r.Faction, other.Faction)
}

// MaxStandings is how many Standings one character keeps.
const MaxStandings = 300

// Standings is all of one character's.
type Standings []Standing

// With is the Standing with an NPC: the NPC's own, or else its faction's, or else none. With no NPC it is the faction's.
func (all Standings) With(npc CharacterID, faction string) Standing {
	for _, with := range []Standing{{NPC: npc}, {Faction: faction}} {
		if at := slices.IndexFunc(all, with.Alike); at >= 0 {
			return all[at]
		}
	}
	return Standing{}
}

// Current leaves out those with an NPC who is one no longer. They stay stored, for an undo.
func (all Standings) Current(isNPC func(CharacterID) bool) Standings {
	return slices.DeleteFunc(slices.Clone(all), func(r Standing) bool { return r.NPC != "" && !isNPC(r.NPC) })
}

// Set keeps a Standing, in place of any with the same NPC or faction. The name is that of the character who has them all.
func (all *Standings) Set(r Standing, name string, isNPC func(CharacterID) bool) error {
	if r.NPC == "" && rules.Fold(r.Faction) == "" {
		return rules.Refuse("A faction's name needs a letter or a digit.")
	}
	if at := slices.IndexFunc(*all, r.Alike); at >= 0 {
		(*all)[at] = r
		return nil
	}
	if len(*all) >= MaxStandings {
		*all = all.Current(isNPC)
	}
	if len(*all) >= MaxStandings {
		return rules.Refuse("%s has %d Standings, which is the most. Take one off with %s and clear:True.", name, MaxStandings, SetStanding)
	}
	*all = append(*all, r)
	return nil
}

// Clear forgets a Standing, so that a faction's, or none, holds again.
func (all *Standings) Clear(with Standing) { *all = slices.DeleteFunc(*all, with.Alike) }
