package mission

import "warpbot/rules"

// Outcome is what comes of a check, a choice, a topic or a trigger. What it gives, it gives once, however often it happens.
type Outcome struct {
	Text    string   `json:"text,omitzero" doc:"text,lines,main" max:"1000" help:"Told to the table"`
	Notes   string   `json:"notes,omitzero" doc:"notes" max:"300" help:"Told to the GM alone"`
	Tip     string   `json:"tip,omitzero" doc:"tip" max:"300" help:"A line that teaches a rule, told once"`
	Clue    string   `json:"clue,omitzero" doc:"clue" max:"300" help:"Told, and kept in the journal"`
	Handout *Handout `json:"handout,omitzero" doc:"handout" help:"Shown, and kept in the journal"`
	Marks   []string `json:"marks,omitempty" doc:"mark" also:"marks" max:"10" help:"Words that the mission remembers, for needs"`

	Loot     *Loot      `json:"loot,omitzero" doc:"loot"`
	Flow     int        `json:"flow,omitzero" doc:"flow" min:"-100" max:"100" help:"For the party, in a game that has Flow"`
	Standing []Standing `json:"standing,omitempty" doc:"standing" max:"5"`
	Damage   string     `json:"damage,omitzero" doc:"damage" max:"100" help:"An amount and a type, such as 1d4 Piercing"`
	Healing  string     `json:"healing,omitzero" doc:"healing" max:"100" help:"An amount, such as 1d6"`
	State    string     `json:"state,omitzero" doc:"state" max:"100" help:"A state of the game"`
	Everyone bool       `json:"everyone,omitzero" doc:"everyone" help:"It befalls the whole party, and not only whoever rolled or asked"`

	Fight   []Foe    `json:"fight,omitempty" doc:"fight" max:"20" help:"They start a fight, or join the one under way"`
	Terrain *Terrain `json:"terrain,omitzero" doc:"terrain"`
	Field   string   `json:"field,omitzero" doc:"field" max:"40" help:"A step with the mission's Field, such as locate or appease"`

	Time      string         `json:"time,omitzero" doc:"time" max:"40" help:"Moves the clock on, such as 10 minutes"`
	Countdown map[string]int `json:"countdown,omitempty" doc:"countdown" min:"-99" max:"99" help:"Runs countdowns down, or below 0 back up"`
	Reveal    []string       `json:"reveal,omitempty" doc:"reveal" max:"5" help:"Scenes that become exits of this one"`
	Go        string         `json:"go,omitzero" doc:"go" max:"60" help:"Takes the party to a scene"`
	Ending    string         `json:"ending,omitzero" doc:"ending,lines" also:"end" max:"1500" help:"Ends the mission with these words"`
}

// Handout is something to read or look at.
type Handout struct {
	Name    string `json:"name" doc:"name,required" max:"60"`
	Text    string `json:"text,omitzero" doc:"text,lines" max:"1000"`
	Picture string `json:"picture,omitzero" doc:"picture" max:"80" help:"A picture of the library"`
}

// Standing changes what an NPC or a faction thinks of someone.
type Standing struct {
	NPC     string `json:"npc,omitzero" doc:"npc" help:"One of the mission's cast, or an NPC of the library"`
	Faction string `json:"faction,omitzero" doc:"faction" max:"50"`
	By      int    `json:"by" doc:"by,required" min:"-6" max:"6"`
}

// Trigger is an outcome that waits for its moment, and happens once.
type Trigger struct {
	When  When  `json:"when" doc:"when,required" max:"300"`
	Needs Needs `json:"needs,omitzero" doc:"needs"`
	Outcome
}

// Side is one of a fight's two. It is stored.
type Side string

// The sides.
const (
	Party   Side = "party"
	Enemies Side = "enemies"
)

var sides = rules.NewGlossary("side", Party, Enemies)

// Glossary implements rules.Term.
func (Side) Glossary() *rules.Glossary { return sides }
