package warps

import (
	"fmt"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/terms"
)

// Character is a PC or an NPC, as stored. It holds its own copy of all content,
// so no change to the library reaches it.
type Character struct {
	ID     table.CharacterID `json:"id"`
	Name   string            `json:"name"`
	Player table.PlayerID    `json:"player,omitzero"` // empty for an NPC
	Met    bool              `json:"met,omitzero"`    // the players know of this NPC
	table.Loan

	Culture    Culture      `json:"culture"` // without its Backgrounds
	Background Background   `json:"background,omitzero"`
	Stats      terms.Scores `json:"stats"`               // without what Perks add
	StatPoints int          `json:"statPoints,omitzero"` // left from creation
	CP         int          `json:"cp,omitzero"`         // left to spend
	Aspects    []Aspect     `json:"aspects,omitempty"`
	Gear       []*Gear      `json:"gear,omitempty"`
	Gold       int          `json:"gold,omitzero"`

	Plight
	Story
	Growth  Growth  `json:"growth,omitzero"`
	NPCCard NPCCard `json:"card,omitzero"`

	Standings table.Standings `json:"standings,omitempty"`
	Reactions Reactions       `json:"reactions,omitzero"` // empty for the usual
}

// Plight is what play does to a character. A fresh copy of an NPC has none.
type Plight struct {
	Con         []terms.ConPoint    `json:"con,omitempty"` // in the order gained
	MoraleSpent int                 `json:"moraleSpent,omitzero"`
	Will        int                 `json:"will,omitzero"`
	Damage      map[AreaName]Damage `json:"damage,omitempty"`
	States      []State             `json:"states,omitempty"`
	Latest      *Attempt            `json:"latest,omitempty"`
	Combat      Combat              `json:"combat,omitzero"`
	Routine     Routine             `json:"routine,omitzero"`
	Presence    Presence            `json:"presence,omitzero"`
}

// Story is the Background Card.
type Story struct {
	Subculture    string `json:"subculture,omitzero" doc:"subculture" max:"50"`
	Age           string `json:"age,omitzero" doc:"age" max:"50"`
	Birthdate     string `json:"birthdate,omitzero" doc:"birthdate" max:"50"`
	Description   string `json:"description,omitzero" doc:"description" max:"500"`
	History       string `json:"history,omitzero" doc:"history" max:"500"`
	Goal          string `json:"goal,omitzero" doc:"goal" also:"personal goal" max:"500"`
	Complications string `json:"complications,omitzero" doc:"complications" max:"500"`
	Notes         string `json:"notes,omitzero" doc:"notes" max:"1000"`
}

// IsNPC reports whether the GM runs the character.
func (c *Character) IsNPC() bool { return c.Player == "" }

// Side is the one that the character fights on.
func (c *Character) Side() table.Side {
	if c.IsNPC() {
		return table.EnemySide
	}
	return table.PartySide
}

// IsAway reports whether a PC's player is away, and has not lent it.
func (c *Character) IsAway() bool { return c.Presence.Away && !c.IsNPC() && c.Borrower == "" }

// Known reports whether players may know that the character exists.
func (c *Character) Known() bool { return c.Profile().Known() }

// Profile implements table.Character.
func (c *Character) Profile() table.Profile {
	return table.Profile{ID: c.ID, Name: c.Name, Player: c.Player, Met: c.Met, Extra: c.Combat.Extra, Notes: c.Notes, Loan: c.Loan}
}

// SetProfile implements table.Character.
func (c *Character) SetProfile(p table.Profile) {
	c.ID, c.Name, c.Player, c.Met, c.Combat.Extra, c.Notes = p.ID, p.Name, p.Player, p.Met, p.Extra, p.Notes
	c.Loan = p.Loan
}

// PlayerNow is whom the table calls on for the character: its borrower, or else its player.
func (c *Character) PlayerNow() table.PlayerID {
	if c.Borrower == "" || c.IsNPC() {
		return c.Player
	}
	return c.Borrower
}

// Gauge is an amount out of a most.
type Gauge struct{ Now, Max int }

func (g Gauge) String() string { return fmt.Sprintf("%d/%d", g.Now, g.Max) }

// Room is how much more fits.
func (g Gauge) Room() int { return max(0, g.Max-g.Now) }

// Combat is what fighting leaves on a sheet.
type Combat struct {
	DyingPoints    int                 `json:"dyingPoints,omitzero"`
	RecoveryPoints int                 `json:"recoveryPoints,omitzero"`
	Aid            []Mod               `json:"aid,omitempty"` // to the next Dying Check
	Injuries       map[AreaName]Injury `json:"injuries,omitempty"`
	Weapon         string              `json:"weapon,omitzero"`   // the last added or used
	Dropped        []string            `json:"dropped,omitempty"` // items, until a Breather
	Allies         []table.CharacterID `json:"allies,omitempty"`  // those last Encouraged
	Extra          bool                `json:"extra,omitzero"`    // an NPC that is a copy made for a fight

	Doses    []Dose        `json:"doses,omitempty"`
	Boons    []Boon        `json:"boons,omitempty"`
	Lag      map[State]int `json:"lag,omitempty"`      // what binds them this round, less what the sheet shows
	Slipping []string      `json:"slipping,omitempty"` // items that fall as the round ends
	Forfeits []Forfeit     `json:"forfeits,omitempty"`

	// What else has befallen them in this round, and counts only from the next.
	Dents     map[string]int   `json:"dents,omitempty"`     // the points that their items' meters have lost
	LimbsHurt map[AreaName]int `json:"limbsHurt,omitempty"` // the boxes that have filled on each limb
	Burdened  int              `json:"burdened,omitzero"`   // the Con Points that have been inflicted on them
	FreshWill int              `json:"freshWill,omitzero"`  // the Will that they have been given

	Loaded  []Shot   `json:"loaded,omitempty"`
	Spent   []Gear   `json:"spent,omitempty"`  // ammunition that a Breather may find
	Raised  []string `json:"raised,omitempty"` // helms whose visor is up
	Climbed int      `json:"climbed,omitzero"` // Spaces
	Resting bool     `json:"resting,omitzero"` // their climb is easy, so they may pause on it
	Bleeds  Bleeding `json:"bleeds,omitzero"`
	Hold    Hold     `json:"hold,omitzero"`
	Stalks  Stalk    `json:"stalks,omitzero"`

	Cards CardState `json:"cards,omitzero"`
}

// Bleeding is how a character has chosen to take Bleed. It is stored.
type Bleeding string

// Hold is what a character has gained in a Grapple.
type Hold struct {
	Hostage    table.CharacterID `json:"hostage,omitzero"`
	Lifted     table.CharacterID `json:"lifted,omitzero"`
	Assisting  table.CharacterID `json:"assisting,omitzero"`
	Screen     table.CharacterID `json:"screen,omitzero"`     // who is in the way of attacks on them
	Unstrapped int               `json:"unstrapped,omitzero"` // goes that an opponent has had at their armor
	Willing    bool              `json:"willing,omitzero"`    // to end it
}

// Stalk is a Sneak Attack that has not been struck yet.
type Stalk struct {
	Target table.CharacterID `json:"target"`
	Tie    bool              `json:"tie,omitzero"`
}

// Difficulty is how dangerous an NPC is in a fight.
type Difficulty string

// Normal is a match for one PC.
const Normal Difficulty = "Normal"

// Difficulties has them from the weakest.
var Difficulties = rules.NewGlossary("difficulty", Normal, "Normal Plus", "Hard", "Dire", "Epic", "Godly")

// String writes it as the book does.
func (d Difficulty) String() string { return strings.Replace(string(d), " Plus", "+", 1) }

// Glossary implements rules.Term.
func (Difficulty) Glossary() *rules.Glossary { return Difficulties }

// ParseDifficulty also reads the book's "Normal+", whose sign a glossary would not see.
func ParseDifficulty(typed string) (Difficulty, error) {
	return rules.Parse[Difficulty](strings.Replace(typed, "+", " Plus", 1))
}

// NPCCard is what only an NPC's card has.
type NPCCard struct {
	Difficulty Difficulty `json:"difficulty,omitzero" doc:"difficulty" help:"Normal, Normal+, Hard, Dire, Epic or Godly"`
	Tactics    string     `json:"tactics,omitzero" doc:"tactics" max:"500"`
	Reward     string     `json:"reward,omitzero" doc:"reward" max:"500"`
	Faction    string     `json:"faction,omitzero" doc:"faction" max:"50" help:"Whose Standing counts while the NPC has none of its own"`

	Role   table.Role   `json:"role,omitzero" doc:"role" help:"How the bot plays it"`
	Tactic table.Tactic `json:"tactic,omitzero" doc:"tactic" help:"Whom it goes for, or how warily"`
	Morale table.Morale `json:"morale,omitzero" doc:"morale" also:"gives up" help:"When it gives up, and how"`
}

// Reactions is who makes a character's choices in an Attack. It is stored.
type Reactions string

// The settings. Never is Auto with no defence.
const (
	Ask   Reactions = "ask"
	Auto  Reactions = "auto"
	Never Reactions = "never"
)

// ReactionNames is the glossary of the settings.
var ReactionNames = rules.NewGlossary("setting", Ask, Auto, Never)

// Glossary implements rules.Term.
func (Reactions) Glossary() *rules.Glossary { return ReactionNames }

// Reacts is Auto for an NPC that is a match for one PC, and otherwise Ask, unless the sheet says. Nobody who is away is asked.
func (c *Character) Reacts() Reactions {
	switch {
	case c.IsAway() && c.Reactions != Never:
		return Auto
	case c.Reactions != "":
		return c.Reactions
	case c.IsNPC() && (c.NPCCard.Difficulty == Normal || c.NPCCard.Difficulty == Normal+" Plus"):
		return Auto
	}
	return Ask
}

const (
	// MaxLabel is the most characters in a short line of the Story, and MaxStory in a long one.
	MaxLabel = 50
	MaxStory = 500
	MaxNotes = 1000
	MaxCon   = 50
)

// Routine is how a PC has spent the day so far.
type Routine struct {
	Downtime ActName   `json:"downtime,omitzero"` // the day's one Downtime Action
	Done     []ActName `json:"done,omitempty"`    // its Interim Actions
	Rested   bool      `json:"rested,omitzero"`
	InBed    bool      `json:"inBed,omitzero"`

	Foraged   int  `json:"foraged,omitzero"`    // how many times
	Sheltered bool `json:"sheltered,omitzero"`  // they have found a shelter for the party
	Staunched int  `json:"staunched,omitzero"`  // dice against the day's Blood Loss
	Treatment *int `json:"treatment,omitempty"` // a nurse's successes against the day's Death points
}

// Presence is how a PC takes part in the party's days.
type Presence struct {
	Away        bool `json:"away,omitzero"`        // the tactician plays them in a fight
	Unfinished  bool `json:"unfinished,omitzero"`  // their guided creation is under way
	StaysBehind bool `json:"staysBehind,omitzero"` // the GM has left them out of travel and time
	Seasoned    bool `json:"seasoned,omitzero"`    // a day has passed for them
	Scraps      int  `json:"scraps,omitzero"`      // the thirds that are left of a Food, on short rations
}

// Filed implements library.Entry.
func (c Character) Filed() (name, group string) { return c.Name, "" }
