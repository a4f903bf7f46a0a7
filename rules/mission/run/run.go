// Package run plays a mission: what a scene offers, what comes of it, and what its triggers wait for.
// It changes only a Run and the Progress of its scenes, and never the mission.
package run

import (
	"hash/crc32"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Run is one playing of a mission. It holds nothing that grows with the scenes that have not been played.
type Run struct {
	ID      table.Token `json:"id"`
	Mission library.Key `json:"mission"`
	Name    string      `json:"name"`

	GM         table.PlayerID      `json:"gm,omitzero"`         // who started it, if it has a GM
	Unattended bool                `json:"unattended,omitzero"` // there is no GM
	Party      []table.CharacterID `json:"party,omitempty"`     // who has come along; with a GM, nobody means everyone

	Visit      Visit   `json:"visit"`
	Countdowns []Clock `json:"countdowns,omitempty"` // those that have begun

	Clues []string `json:"clues,omitempty"` // folded
	Marks []string `json:"marks,omitempty"` // folded
	Tips  []Key    `json:"tips,omitempty"`  // that have been told
	Fired []Key    `json:"fired,omitempty"` // of the mission's own triggers

	Field     table.Token  `json:"field,omitzero"`
	LeftField bool         `json:"leftField,omitzero"` // for a pause
	PausedAt  table.Minute `json:"pausedAt,omitzero"`

	Scenes int  `json:"scenes,omitzero"` // how many different ones have been entered
	Won    int  `json:"won,omitzero"`    // fights
	Over   bool `json:"over,omitzero"`
}

// Visit is the party's stay in the scene that it is in.
type Visit struct {
	ID     table.Token `json:"id"`
	Scene  string      `json:"scene"`
	Opened bool        `json:"opened,omitzero"` // its fight has begun, or what it holds without one has been given

	Fight   *Fight `json:"fight,omitzero"` // under way
	Chasing bool   `json:"chasing,omitzero"`

	Rolls   []Pending `json:"rolls,omitempty"`
	Votes   []Vote    `json:"votes,omitempty"`  // in the order of their casting
	VotedAt int       `json:"votedAt,omitzero"` // the real minute of the first of those
}

// Fight is what a mission keeps of one.
type Fight struct {
	Scenes bool `json:"scenes,omitzero"` // it is the scene's own, and not an outcome's
	Round  int  `json:"round,omitzero"`  // the last that the countdowns have counted
	// Verdict is as it was last seen, and Answered whether a trigger has fired on that.
	Verdict  mission.Verdict `json:"verdict,omitzero"`
	Answered bool            `json:"answered,omitzero"`
}

// Pending is a roll that its player can still better.
type Pending struct {
	Who    table.CharacterID `json:"who"`
	Option Key               `json:"option"`
	Token  table.Token       `json:"token"`
}

// Progress is what has been done in one scene, over all visits.
type Progress struct {
	From     string                      `json:"from,omitzero"` // the scene from which it was first entered
	Entered  bool                        `json:"entered,omitzero"`
	Tried    map[Key][]table.CharacterID `json:"tried,omitempty"`
	Tallies  map[Key]Tally               `json:"tallies,omitempty"`
	Passed   []Key                       `json:"passed,omitempty"`
	Failed   []Key                       `json:"failed,omitempty"`
	Done     []Key                       `json:"done,omitempty"` // choices made, topics asked and triggers fired
	Revealed []string                    `json:"revealed,omitempty"`
	Beaten   bool                        `json:"beaten,omitzero"` // its fight has been won
	Looted   bool                        `json:"looted,omitzero"`
}

// Tally is how a task, or a chase that is played as checks, stands.
type Tally struct {
	Rolls int `json:"rolls"`
	Total int `json:"total"`
}

// Key stands for one part of a scene or a mission. It goes by names, so it outlasts an edit, and it gives none away. It is stored.
type Key string

func keyOf(kind Kind, names ...string) Key {
	folded := make([]string, len(names))
	for i, name := range names {
		folded[i] = rules.Fold(name)
	}
	sum := crc32.ChecksumIEEE([]byte(strings.Join(folded, "/")))
	return Key(string(kind) + strconv.FormatUint(uint64(sum), 36))
}
