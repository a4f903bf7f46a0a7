package cardspec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Doing is one effect of an entry, such as "Bleed 2", "+1D to Hit" or "gain 1 Grit". Its Verb says which fields count.
type Doing struct {
	Verb Verb `json:"verb"`

	Amount terms.Check        `json:"amount,omitempty"`
	Good   Good               `json:"good,omitzero"`
	Bane   terms.Infliction   `json:"bane,omitzero"`
	Into   terms.ConPoint     `json:"into,omitzero"`
	Mod    terms.Modifier     `json:"mod,omitzero"`
	Stat   terms.Stat         `json:"stat,omitzero"`
	By     int                `json:"by,omitzero"`
	Types  []terms.DamageType `json:"types,omitempty"`
	Words  string             `json:"words,omitzero"`

	Self      bool    `json:"self,omitzero"`      // it is for the user, whoever the target is
	EachRound bool    `json:"eachRound,omitzero"` // it happens as each round ends, for as long as the entry lasts
	Once      bool    `json:"once,omitzero"`      // a modifier that the first Check uses up
	If        Proviso `json:"if,omitzero"`
}

// Verb is a sort of Doing. It is stored, and most are written as they stand here.
type Verb string

// The Verbs, each with the fields that it takes.
const (
	Inflicts Verb = "inflict" // Bane
	Hurts    Verb = "damage"  // Amount, Types
	Heals    Verb = "heal"    // Amount
	Removes  Verb = "remove"  // Bane, with no amount for all of it
	Turns    Verb = "turn"    // Bane, Into
	Gives    Verb = "give"    // Amount, Good
	Gains    Verb = "gain"    // the same, for the user
	Loses    Verb = "lose"    // Amount, Good
	Moves    Verb = "move"    // Amount
	Summons  Verb = "summon"
	Notes    Verb = "note" // Words

	Modifies Verb = "modify" // Mod
	Rerolls  Verb = "reroll" // Words
	Shields  Verb = "DR"     // Amount, Types
	Raises   Verb = "raise"  // Stat, By
	Speeds   Verb = "Pace"   // By
)

// Endures reports whether it holds for a time, where others happen and are over.
func (d Doing) Endures() bool {
	return d.EachRound || slices.Contains([]Verb{Modifies, Rerolls, Shields, Raises, Speeds}, d.Verb)
}

// IsForUser reports whether it is for the entry's user, whoever its target is.
func (d Doing) IsForUser() bool {
	return d.Self || slices.Contains([]Verb{Gains, Loses, Moves, Summons, Notes}, d.Verb)
}

func (d Doing) String() string {
	text := d.core()
	if d.Self {
		text = "self " + text
	}
	if d.Once {
		text += " once"
	}
	if d.EachRound {
		text += " each round"
	}
	if d.If.Kind != "" {
		text += " if " + d.If.String()
	}
	return text
}

// Label is String, except that a note is only its words.
func (d Doing) Label() string {
	if d.Verb == Notes {
		return d.Words
	}
	return d.String()
}

func (d Doing) core() string {
	verb := string(d.Verb)
	switch d.Verb {
	case Inflicts:
		return d.Bane.String()
	case Hurts:
		return Blow{d.Amount, d.Types}.String() + " damage"
	case Heals, Moves:
		return verb + " " + d.Amount.AsAmount()
	case Removes:
		return verb + " " + d.countedBane()
	case Turns:
		return verb + " " + d.countedBane() + " into " + string(d.Into)
	case Gives, Gains, Loses:
		return verb + " " + d.Good.Counted(d.Amount.AsAmount())
	case Modifies:
		return d.Mod.String()
	case Shields:
		return strings.TrimSuffix(verb+" "+d.Amount.AsAmount()+" against "+strings.Join(lists.Words(d.Types), "/"), " against ")
	case Raises, Speeds:
		return fmt.Sprintf("%+d %s", d.By, cmp.Or(string(d.Stat), verb))
	default:
		return strings.TrimSpace(verb + " " + d.Words)
	}
}

func (d Doing) countedBane() string {
	return strings.TrimSpace(d.Bane.Amount.AsAmount() + " " + string(d.Bane.What))
}

// AsDoneBy is the Doing with a user's Stats written into its amounts, so many times over.
func (d Doing) AsDoneBy(user terms.Roller, times int) Doing {
	d.Amount, d.Bane.Amount = d.Amount.RolledBy(user).Times(times), d.Bane.Amount.RolledBy(user).Times(times)
	d.Mod.Adds, d.By = d.Mod.Adds.Times(times), d.By*times
	return d
}
