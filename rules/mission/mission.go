// Package mission is an adventure as plain data, for any game. A file, a form and the library all hold these types.
// What is a game's own, such as a skill or a state, stays as it was typed, and the game reads it when it is played.
//
// Below it, format reads and vets a mission, and run plays one.
package mission

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/library"
)

// The shelves of the library that missions add.
const (
	Shelf        library.Kind = "mission"
	PictureShelf library.Kind = "picture"
)

// The limits on missions. Those on a scene's lists are in its tags.
const (
	MaxMissions = 200 // of a campaign's own
	MaxScenes   = 500
)

// Mission is a prepared adventure. It starts in the first of its scenes.
type Mission struct {
	Head
	Scenes []Scene `json:"scenes,omitempty" doc:"scenes" max:"500" help:"It starts in the first"`
}

// Head is all of a mission but its scenes.
type Head struct {
	Name       string      `json:"name" doc:"name,required" max:"80"`
	Brief      string      `json:"brief,omitzero" doc:"brief,lines" max:"1500" help:"Told when it starts"`
	Goal       string      `json:"goal,omitzero" doc:"goal" max:"300" help:"What the party is to do; players can look it up"`
	Notes      string      `json:"notes,omitzero" doc:"notes,lines" max:"3000" help:"The GM's alone"`
	Credit     string      `json:"credit,omitzero" doc:"credit" also:"author" help:"Who wrote it, in small print under the brief"`
	Open       bool        `json:"open,omitzero" doc:"open" help:"Players see it listed, and may play it with no GM"`
	Players    int         `json:"players,omitzero" doc:"players" min:"1" max:"12" help:"How many characters its fights are written for"`
	Difficulty Difficulty  `json:"difficulty,omitzero" doc:"difficulty" help:"How hard its fights are meant to be"`
	Field      *Field      `json:"field,omitzero" doc:"field" help:"Entered as it starts, in a game that has Fields"`
	Countdowns []Countdown `json:"countdowns,omitempty" doc:"countdowns" max:"10"`
	Triggers   []Trigger   `json:"triggers,omitempty" doc:"triggers" max:"60" help:"They can fire in any scene"`
}

// OpenGroup is what the library files Open missions under, so that they can be listed without reading any.
const OpenGroup = "open"

// Filed implements library.Entry.
func (m Mission) Filed() (name, group string) {
	if m.Open {
		return m.Name, OpenGroup
	}
	return m.Name, ""
}

// Scene returns the scene of a name, or nil.
func (m *Mission) Scene(name string) *Scene {
	at := slices.IndexFunc(m.Scenes, func(s Scene) bool { return rules.SameName(s.Name, name) })
	if at < 0 {
		return nil
	}
	return &m.Scenes[at]
}

// Countdown returns the countdown of a name, or nil.
func (h *Head) Countdown(name string) *Countdown {
	at := slices.IndexFunc(h.Countdowns, func(c Countdown) bool { return rules.SameName(c.Name, name) })
	if at < 0 {
		return nil
	}
	return &h.Countdowns[at]
}

// Difficulty is how likely the party is to win a fight. It is stored.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Fair   Difficulty = "fair"
	Hard   Difficulty = "hard"
	Deadly Difficulty = "deadly"
)

var difficulties = rules.NewGlossary("difficulty", Easy, Fair, Hard, Deadly)

// Glossary implements rules.Term.
func (Difficulty) Glossary() *rules.Glossary { return difficulties }

// Chances is the least and the most chance to win that it stands for. With none given, it is Fair.
func (d Difficulty) Chances() (least, most float64) {
	switch d {
	case Easy:
		return 0.95, 1
	case Hard:
		return 0.5, 0.75
	case Deadly:
		return 0.2, 0.5
	}
	return 0.75, 0.95
}

// Aim is the chance that a fight is tuned to.
func (d Difficulty) Aim() float64 {
	least, most := d.Chances()
	return (least + most) / 2
}

// Countdown runs down to 0, which a trigger can wait for. Outcomes move it, and so does whatever Every names.
type Countdown struct {
	Name   string `json:"name" doc:"name,required" max:"40"`
	From   int    `json:"from" doc:"from,required" min:"1" max:"99" help:"What it starts at"`
	Every  string `json:"every,omitzero" doc:"every" max:"40" help:"It loses 1 each scene, each round, or in a time such as 10 minutes"`
	Waits  bool   `json:"waits,omitzero" doc:"waits" help:"It begins only when an outcome first moves it"`
	Secret bool   `json:"secret,omitzero" doc:"secret" help:"Only the GM sees it"`
}

// What a countdown's Every can be, beside a length of time.
const (
	EveryScene = "scene"
	EveryRound = "round"
)

// Field is the pocket of strange reality that a mission is set in. A line that is left out is rolled.
type Field struct {
	Name        string   `json:"name,omitzero" doc:"name" max:"32" help:"The GM's label for it"`
	Inhabitants string   `json:"inhabitants,omitzero" doc:"inhabitants" help:"A row from 1 to 10, or your own words"`
	Distortion  string   `json:"distortion,omitzero" doc:"distortion" help:"A row, or your own words"`
	Terrain     string   `json:"terrain,omitzero" doc:"terrain" help:"A row, or your own words"`
	Anomaly     string   `json:"anomaly,omitzero" doc:"anomaly" help:"A row, or your own words; it is secret"`
	Purpose     string   `json:"purpose,omitzero" doc:"purpose" help:"What it is for in the story; the GM's alone"`
	Location    string   `json:"location,omitzero" doc:"location" help:"Where the Anomaly is, told once it is located"`
	Nature      string   `json:"nature,omitzero" doc:"nature" help:"What the Anomaly is like, told once that is learned"`
	Echoes      []string `json:"echoes,omitempty" doc:"echoes,lines" max:"10" help:"What it reflects of the party, told one by one"`
	Hours       int      `json:"hours,omitzero" doc:"hours" min:"1" max:"9999" help:"It collapses so long after the party enters"`
	Anchors     int      `json:"anchors,omitzero" doc:"anchors" min:"1" max:"9999" help:"Left unresolved, it anchors after so many hours"`
	DR          int      `json:"dr,omitzero" doc:"dr" min:"1" max:"99" help:"Lets the party locate, study and resolve it by its own rolls"`
	Ahead       bool     `json:"ahead,omitzero" doc:"ahead" help:"The party starts outside, until an outcome has it enter"`
}

// Picture is an entry of the PictureShelf, which scenes, maps and handouts name. So it travels in the same file.
type Picture struct {
	Name string   `json:"name" doc:"name,required" max:"80"`
	Alt  string   `json:"alt,omitzero" doc:"alt" max:"500" help:"What it shows, for those who can't see it"`
	JPEG []string `json:"jpeg" doc:"jpeg,required,literal" max:"10000" help:"The file in base64, in lines of up to 200 characters"`
}

// Filed implements library.Entry.
func (p Picture) Filed() (name, group string) { return p.Name, "" }
