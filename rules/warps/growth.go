package warps

import "warpbot/rules"

// Growth is what a character has gained in play.
type Growth struct {
	Cards       []*HeldCard `json:"cards,omitempty"`
	StatPoints  int         `json:"statPoints,omitzero"` // unlike those of creation, they can pass the Culture's maximums
	Inspiration int         `json:"inspiration,omitzero"`
	XP          int         `json:"xp,omitzero"`
	LP          int         `json:"lp,omitzero"` // toward fame
}

// CardKind is a sort of Ability Card.
type CardKind string

// The kinds of Ability Card.
const (
	Class    CardKind = "Class"
	Talent   CardKind = "Talent"
	Doctrine CardKind = "Doctrine"
)

var cardKinds = rules.NewGlossary("kind of Ability Card", Class, Talent, Doctrine)

// Glossary implements rules.Term.
func (CardKind) Glossary() *rules.Glossary { return cardKinds }

// Card is an Ability Card.
type Card struct {
	Name    string   `json:"name" doc:"name,required" max:"32"`
	Kind    CardKind `json:"kind" doc:"kind,required"`
	Type    string   `json:"type,omitzero" doc:"type" max:"32" help:"Basic, Advanced or Master for a Class; Athletics and so on for a Talent"`
	After   string   `json:"after,omitzero" doc:"after" max:"32" help:"The card before it in its sequence"`
	Tallies int      `json:"tallies,omitzero" doc:"tallies" min:"0" max:"999" help:"The marks that it takes to train"`
	Study   string   `json:"study,omitzero" doc:"study" max:"32" help:"If it needs a text or a teacher: Common, Uncommon or Rare"`
	Check   Check    `json:"check,omitempty" doc:"check" help:"The Check of its Action"`
	Effects []Effect `json:"effects,omitempty" doc:"effects" max:"10" help:"What that Check's successes buy, such as 1S each Push"`
	Perks
}

// HeldCard is a Card on a sheet.
type HeldCard struct {
	Card
	Marks int `json:"marks,omitzero" doc:"marks" min:"0" max:"999"`
	Favor int `json:"favor,omitzero" doc:"favor" min:"0" max:"999"`
}

// Trained reports whether it can be used.
func (h *HeldCard) Trained() bool { return h.Marks >= h.Tallies }

var _ = rule(Rule{Perks: func(c *Character) (all []Source) {
	for _, card := range c.Growth.Cards {
		if card.Trained() {
			all = append(all, Source{card.Name, &card.Perks})
		}
	}
	return all
}})
