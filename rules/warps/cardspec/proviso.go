package cardspec

import "fmt"

// Proviso is something that has to be so for an entry or a Doing to work, such as "a free hand" or "Grit 3".
type Proviso struct {
	Kind   ProvisoKind `json:"kind"`
	Not    bool        `json:"not,omitzero"`
	Name   string      `json:"name,omitzero"`
	Amount int         `json:"amount,omitzero"`
}

// ProvisoKind is a sort of Proviso. It is stored.
type ProvisoKind string

// The kinds of Proviso. The last four ask about the other side of an attack, or a target.
const (
	IfFreeHand ProvisoKind = "a free hand"
	IfFlanking ProvisoKind = "flanking"
	IfInCombat ProvisoKind = "in combat"
	IfHolding  ProvisoKind = "holding"
	IfUnder    ProvisoKind = "in" // the lasting effect of an entry
	IfState    ProvisoKind = "state"
	IfResource ProvisoKind = "resource"

	IfTargetIs ProvisoKind = "target"
	IfDamage   ProvisoKind = "damage"
	IfArea     ProvisoKind = "hit"
	IfDelivery ProvisoKind = "delivery"
)

func (p Proviso) String() string {
	text := string(p.Kind)
	switch p.Kind {
	case IfHolding, IfUnder, IfTargetIs:
		text += " " + p.Name
	case IfState, IfDelivery:
		text = p.Name
	case IfResource:
		text = fmt.Sprint(p.Name, " ", p.Amount)
	case IfDamage:
		text = fmt.Sprint(p.Amount, " ", text)
	case IfArea:
		text = p.Name + " " + text
	default:
	}
	if p.Not {
		return "not " + text
	}
	return text
}

// AsksOfAnAttack reports whether only an attack can make it true.
func (p Proviso) AsksOfAnAttack() bool {
	return p.Kind == IfDamage || p.Kind == IfArea || p.Kind == IfDelivery
}
