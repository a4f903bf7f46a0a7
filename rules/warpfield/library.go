package warpfield

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
)

// Shelf is a sort of library entry. Its values are stored.
type Shelf string

// The shelves.
const (
	BeingShelf     Shelf = "being"
	SchoolShelf    Shelf = "school"
	AbilityShelf   Shelf = "ability"
	VirtueShelf    Shelf = "virtue"
	FlawShelf      Shelf = "flaw"
	StateShelf     Shelf = "state"
	WeaponShelf    Shelf = "weapon"
	ArmorShelf     Shelf = "armor"
	ItemShelf      Shelf = "item"
	DiseaseShelf   Shelf = "disease"
	RecipeShelf    Shelf = "recipe"
	ImplantShelf   Shelf = "implant"
	VehicleShelf   Shelf = "vehicle"
	MechShelf      Shelf = "mech"
	NPCShelf       Shelf = "npc"
	CharacterShelf Shelf = "character" // ready-made PCs
)

// Shelves is the glossary of the shelves.
var Shelves = rules.NewGlossary("kind of entry", BeingShelf, SchoolShelf, AbilityShelf, VirtueShelf, FlawShelf, StateShelf,
	WeaponShelf, ArmorShelf, ItemShelf, DiseaseShelf, RecipeShelf, ImplantShelf, VehicleShelf, MechShelf, NPCShelf, CharacterShelf)

// Glossary implements rules.Term.
func (Shelf) Glossary() *rules.Glossary { return Shelves }

// Entry is one thing in a campaign's library. The field that suits its Shelf is
// set. A sheet takes a copy, so no later change to the library breaks it.
type Entry struct {
	Shelf Shelf  `json:"shelf"`
	Name  string `json:"name"`

	Being     *Being      `json:"being,omitzero"`
	School    *School     `json:"school,omitzero"`
	Ability   *Ability    `json:"ability,omitzero"`
	Trait     *Trait      `json:"trait,omitzero"`
	State     *HouseState `json:"state,omitzero"`
	Weapon    *Weapon     `json:"weapon,omitzero"`
	Armor     *Armor      `json:"armor,omitzero"`
	Item      *Item       `json:"item,omitzero"`
	Disease   *Disease    `json:"disease,omitzero"`
	Recipe    *Recipe     `json:"recipe,omitzero"`
	Implant   *Implant    `json:"implant,omitzero"`
	Design    *Design     `json:"design,omitzero"`
	Character *Character  `json:"character,omitzero"`
}

// Filed gives the entry's name and, for an ability, its School.
func (e Entry) Filed() (name, group string) {
	if e.Ability != nil {
		group = e.Ability.School
	}
	return e.Name, group
}

// Kit is that of a weapon, armor or an item, and otherwise nil.
func (e *Entry) Kit() *Kit { return e.AsGear().Kit }

// AsGear is the entry's weapon, armor or item, and otherwise the zero Belonging.
func (e *Entry) AsGear() Belonging {
	switch {
	case e.Weapon != nil:
		return e.Weapon.AsGear()
	case e.Armor != nil:
		return e.Armor.AsGear()
	case e.Item != nil:
		return e.Item.AsGear()
	}
	return Belonging{}
}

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

// Traits is a sheet's own copies of the library entries that its Being, School, Virtues and Flaws name.
type Traits struct {
	Being   *Being  `json:"being,omitzero"`
	School  *School `json:"school,omitzero"`
	Virtues []Trait `json:"virtues,omitempty"`
	Flaws   []Trait `json:"flaws,omitempty"`
}

// All lists them in the sheet's order.
func (t *Traits) All(yield func(*Trait) bool) {
	if t.Being != nil && !yield(&t.Being.Trait) || t.School != nil && !yield(&t.School.Trait) {
		return
	}
	for _, list := range [...][]Trait{t.Virtues, t.Flaws} {
		for i := range list {
			if !yield(&list[i]) {
				return
			}
		}
	}
}

// SchoolBonus is what a School adds at creation.
func (t *Traits) SchoolBonus() (bonus Scores) {
	for _, a := range Attributes {
		if t.School != nil && slices.Contains(t.School.Bonus, a) {
			bonus.Add(a, 1)
		}
	}
	return bonus
}

// Maximums is the Being's, with the School's bonus on top; 0 where there is none.
func (t *Traits) Maximums() (most Scores) {
	if t.Being == nil {
		return most
	}
	bonus := t.SchoolBonus()
	for a, level := range t.Being.Maximums {
		most.Add(a, level+bonus.Of(a))
	}
	return most
}

// Does is its modifiers, in one line.
func (t *Trait) Does() string {
	var texts []string
	for _, m := range t.Passive {
		texts = append(texts, m.String())
	}
	return strings.Join(texts, ", ")
}

// HouseState is a state that a table makes.
type HouseState struct {
	Trait
	MaxStacks  int             `json:"maxStacks,omitzero" doc:"max-stacks" min:"0" max:"99" help:"If it stacks; each stack counts in full"`
	Rounds     int             `json:"rounds,omitzero" doc:"rounds" min:"0" max:"9999" help:"How long it lasts, unless its giver says otherwise"`
	Damage     amounts.Formula `json:"damage,omitempty" doc:"damage" help:"As its holder's turn starts"`
	DamageType DamageType      `json:"damageType,omitzero" doc:"damage-type" help:"That damage's type"`
	Healing    amounts.Formula `json:"healing,omitempty" doc:"healing" help:"As its holder's turn starts"`
}

// Does is all that the bot applies, in one line.
func (s *HouseState) Does() string {
	var parts []string
	if s.Passive != nil {
		parts = append(parts, s.Trait.Does())
	}
	if s.Damage != nil {
		parts = append(parts, rules.Tidy(fmt.Sprintf("%v %s damage as the turn starts", s.Damage, s.DamageType)))
	}
	if s.Healing != nil {
		parts = append(parts, fmt.Sprintf("heals %v as the turn starts", s.Healing))
	}
	if parts != nil && s.MaxStacks > 1 {
		return "For each stack, " + strings.Join(parts, ", ")
	}
	return strings.Join(parts, ", ")
}
