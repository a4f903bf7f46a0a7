package warpfield

// Trait is a Virtue or a Flaw.
type Trait struct {
	Name    string     `json:"name" doc:"name,required" max:"50" help:"Its name"`
	Passive []Modifier `json:"passive,omitempty" doc:"passive" max:"20" help:"Its modifiers"`
	Text    string     `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"1000" help:"Anything else"`
}

// Being is what a character is.
type Being struct {
	Trait
	HitDie   HitDie            `json:"hitDie,omitzero" doc:"hit-die" help:"If not a d8"`
	Body     Body              `json:"body,omitzero" doc:"body" help:"If not organic"`
	Size     Size              `json:"size,omitzero" doc:"size" help:"If not Medium"`
	Maximums map[Attribute]int `json:"maximums,omitempty" doc:"maximums" min:"1" max:"99" help:"Where attributes stop growing"`
}

// School is a way of fighting, with abilities that name it.
type School struct {
	Trait
	Bonus []Attribute `json:"bonus,omitempty" doc:"bonus" max:"2" help:"The two attributes that it raises by 1 at creation"`
	Flow  int         `json:"flow,omitzero" doc:"flow" also:"flow generation" min:"0" max:"100" help:"Flow that its members add each turn"`
}

// HouseState is a state that a table makes.
type HouseState struct {
	Trait
	MaxStacks  int        `json:"maxStacks,omitzero" doc:"max-stacks" min:"0" max:"99" help:"If it stacks; each stack counts in full"`
	Rounds     int        `json:"rounds,omitzero" doc:"rounds" min:"0" max:"9999" help:"How long it lasts, unless its giver says otherwise"`
	Damage     Formula    `json:"damage,omitempty" doc:"damage" help:"As its holder's turn starts"`
	DamageType DamageType `json:"damageType,omitzero" doc:"damage-type" help:"That damage's type"`
	Healing    Formula    `json:"healing,omitempty" doc:"healing" help:"As its holder's turn starts"`
}

// Traits is a sheet's own copies of the library entries that its Being, School, Virtues and Flaws name.
type Traits struct {
	Being   *Being  `json:"being,omitzero"`
	School  *School `json:"school,omitzero"`
	Virtues []Trait `json:"virtues,omitempty"`
	Flaws   []Trait `json:"flaws,omitempty"`
}
