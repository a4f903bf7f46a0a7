package mission

import "warpbot/rules/table"

// Scene is one place or moment of a mission.
type Scene struct {
	Name     string `json:"name" doc:"name,required" max:"60"`
	Text     string `json:"text,omitzero" doc:"text,lines" also:"description" max:"1500" help:"Told on arrival"`
	Question string `json:"question,omitzero" doc:"question" also:"stakes" help:"What is at stake here; the GM's alone"`
	Notes    string `json:"notes,omitzero" doc:"notes,lines" max:"1500" help:"The GM's alone"`
	Tip      string `json:"tip,omitzero" doc:"tip" max:"300" help:"A line that teaches a rule, told once"`
	Picture  string `json:"picture,omitzero" doc:"picture" max:"80" help:"A picture of the library, shown with the text"`

	Checks  []Check  `json:"checks,omitempty" doc:"checks" max:"10" help:"Each character tries each once"`
	Tasks   []Task   `json:"tasks,omitempty" doc:"tasks" max:"3" help:"Goals that several rolls add up to"`
	Choices []Choice `json:"choices,omitempty" doc:"choices" max:"10" help:"What the party can decide to do"`
	Cast    []Person `json:"cast,omitempty" doc:"cast" max:"5" help:"Those who can be talked to"`
	Shop    *Shop    `json:"shop,omitzero" doc:"shop"`
	Chase   *Chase   `json:"chase,omitzero" doc:"chase"`

	Map       *Map   `json:"map,omitzero" doc:"map" help:"Laid out on arrival"`
	Zones     []Zone `json:"zones,omitempty" doc:"zones" max:"30" help:"Named parts of the place, on its map or with none"`
	Fight     []Foe  `json:"fight,omitempty" doc:"fight" max:"20"`
	Surprised Side   `json:"surprised,omitzero" doc:"surprised" help:"The side that the fight takes by surprise"`

	Triggers []Trigger `json:"triggers,omitempty" doc:"triggers" max:"20" help:"Each fires once"`
	Loot     *Loot     `json:"loot,omitzero" doc:"loot" help:"Found once the fight is won, or on arrival if there is none"`
	Exits    []string  `json:"exits,omitempty" doc:"exits" max:"10" help:"The scenes that it leads to"`
	Ending   string    `json:"ending,omitzero" doc:"ending,lines" max:"1500" help:"Ends the mission with these words, after any fight"`
}

// Check is a roll that a scene offers.
type Check struct {
	Name    string  `json:"name" doc:"name,required" max:"60" help:"The button's label"`
	Skill   string  `json:"skill" doc:"skill,required" max:"100" help:"What is rolled, as for any check"`
	DR      int     `json:"dr" doc:"dr,required" min:"0" max:"999"`
	Needs   Needs   `json:"needs,omitzero" doc:"needs"`
	Success Outcome `json:"success,omitzero" doc:"success"`
	Failure Outcome `json:"failure,omitzero" doc:"failure"`
}

// Task is a stacked check: the party's rolls add up, and have to reach the DR.
type Task struct {
	Check
	Attempts int `json:"attempts" doc:"attempts,required" min:"1" max:"100" help:"How many rolls the party has"`
}

// Choice is something that the party decides together. One that leads to no scene can be made once.
type Choice struct {
	Name  string `json:"name" doc:"name,required" max:"60" help:"The button's label"`
	Group string `json:"group,omitzero" doc:"group" max:"40" help:"Of a scene's choices in one group, only one can be made"`
	Needs Needs  `json:"needs,omitzero" doc:"needs"`
	Outcome
}

// Person is someone in a scene. One with an NPC is met on arrival, and stays in the campaign under their name.
type Person struct {
	Name   string  `json:"name,omitzero" doc:"name" max:"32" help:"What they are called, if not as their NPC is"`
	NPC    string  `json:"npc,omitzero" doc:"npc" help:"An NPC of the library; someone who only talks needs none"`
	Text   string  `json:"text,omitzero" doc:"text" max:"300" help:"What the party sees of them"`
	Notes  string  `json:"notes,omitzero" doc:"notes" max:"300" help:"The GM's alone"`
	Topics []Topic `json:"topics,omitempty" doc:"topics" max:"10"`
}

// Called is their name, or else their NPC's.
func (p Person) Called() string {
	if p.Name != "" {
		return p.Name
	}
	return p.NPC
}

// Topic is something to ask a person about. The outcome's text is their answer.
type Topic struct {
	Name  string `json:"name" doc:"name,required" max:"60" help:"The button's label"`
	Needs Needs  `json:"needs,omitzero" doc:"needs"`
	Outcome
}

// Needs is what opens a check, a choice, a topic or a trigger. All that it gives must hold, and until then players see nothing of it.
type Needs struct {
	Clue     string   `json:"clue,omitzero" doc:"clue" help:"Some words of a clue that has been found"`
	Clues    int      `json:"clues,omitzero" doc:"clues" min:"1" max:"999" help:"So many clues have been found"`
	Check    string   `json:"check,omitzero" doc:"check" max:"60" help:"A check or task of this scene has been passed"`
	Marks    []string `json:"marks,omitempty" doc:"mark" also:"marks" max:"10" help:"Outcomes have made these marks"`
	Unless   []string `json:"unless,omitempty" doc:"unless" max:"10" help:"None of these marks has been made"`
	Standing *int     `json:"standing,omitzero" doc:"standing" min:"-3" max:"3" help:"Someone in the party has at least this Standing"`
	With     string   `json:"with,omitzero" doc:"with" max:"50" help:"The NPC or faction of that Standing, if not the topic's own person"`
}

// Shop is open while the party is in the scene.
type Shop struct {
	NPC   string   `json:"npc" doc:"npc,required" help:"The merchant: one of the scene's cast, or an NPC of the library"`
	Stock []string `json:"stock" doc:"stock,required" max:"100" help:"Such as Rope, Lamp x2, or Old Map for 30"`
}

// Chase is a pursuit. Where the game's own rules can't run it, the party has to pass most of Rounds checks.
type Chase struct {
	Name    string  `json:"name" doc:"name,required" max:"60" help:"The button's label"`
	Foes    []Foe   `json:"foes,omitempty" doc:"foes" max:"10" help:"Who runs from the party, or after it"`
	Fleeing bool    `json:"fleeing,omitzero" doc:"fleeing" help:"It is the party that flees"`
	Spaces  int     `json:"spaces,omitzero" doc:"spaces" min:"0" max:"99" help:"The head start"`
	Rounds  int     `json:"rounds" doc:"rounds,required" min:"1" max:"99"`
	Skill   string  `json:"skill" doc:"skill,required" max:"100" help:"What is rolled each round, when it is played as checks"`
	DR      int     `json:"dr" doc:"dr,required" min:"0" max:"999"`
	Success Outcome `json:"success,omitzero" doc:"success" help:"The party catches them, or gets away"`
	Failure Outcome `json:"failure,omitzero" doc:"failure"`
}

// Foe is some of one NPC in a fight. They are copies that go with the fight, unless one has a Name.
type Foe struct {
	NPC    string       `json:"npc" doc:"npc,required" help:"An NPC of the library"`
	Name   string       `json:"name,omitzero" doc:"name" max:"32" help:"Makes it one who stays in the campaign under this name"`
	Count  int          `json:"count,omitzero" doc:"count" min:"1" max:"20"`
	At     string       `json:"at,omitzero" doc:"at" help:"The cells that they start in, or a zone"`
	Hidden bool         `json:"hidden,omitzero" doc:"hidden"`
	Group  string       `json:"group,omitzero" doc:"group" max:"32" help:"They act together under this name"`
	Tactic table.Tactic `json:"tactic,omitzero" doc:"tactic"`
	Morale table.Morale `json:"morale,omitzero" doc:"morale"`

	Strength int `json:"strength,omitzero" doc:"strength" min:"15" max:"300" help:"Makes it this percent as dangerous as its NPC"`
}

// Called is its own name, or else its NPC's. A trigger can name it by either.
func (f Foe) Called() string {
	if f.Name != "" {
		return f.Name
	}
	return f.NPC
}

// Loot is dropped as /loot drop does it.
type Loot struct {
	Money int      `json:"money,omitzero" doc:"money" also:"gold" min:"0" max:"1000000"`
	Items []string `json:"items,omitempty" doc:"items,main" max:"20" help:"Entries of the library, each with any count, as in Rope x2"`
}
