package cardspec

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// This file has the short phrases of a card. Each String is what package cardtext reads.

// Way is another type that an entry can be: "Full +2D", or "Free Agl+1D".
type Way struct {
	Type  EntryType   `json:"type"`
	Check terms.Check `json:"check,omitempty"`
	Adds  bool        `json:"adds,omitzero"` // to the entry's own Check, and not in its place
}

func (w Way) String() string {
	if w.Adds {
		return string(w.Type) + " " + w.Check.Signed()
	}
	return strings.TrimSpace(string(w.Type) + " " + w.Check.String())
}

// Good is something that is paid or gained.
type Good struct {
	Kind GoodKind `json:"kind"`
	Name string   `json:"name,omitzero"` // of a Con Point, a resource or an item
}

// GoodKind is a sort of Good. It is stored.
type GoodKind string

// The kinds of Good. Those that have no Name are written as they stand here.
const (
	ConGood      GoodKind = "con"
	ResourceGood GoodKind = "resource"
	ItemGood     GoodKind = "item"
	WillGood     GoodKind = "Will"
	MoraleGood   GoodKind = "Morale"
	FavorGood    GoodKind = "Favor"
	GoldGood     GoodKind = "Gold"
	DamageGood   GoodKind = "damage"
	HealingGood  GoodKind = "Healing Points"
)

func (g Good) String() string { return cmp.Or(g.Name, string(g.Kind)) }

// Counted writes an amount of it.
func (g Good) Counted(amount string) string {
	if g.Kind == ItemGood {
		amount += "x"
	}
	return amount + " " + g.String()
}

// Price is one part of what an entry costs: "2 Stamina", "1x Herb", or "4 Fatigue resisted by Int+Spirit".
type Price struct {
	Amount int `json:"amount"`
	Good
	Resist terms.Check `json:"resist,omitempty"` // each success takes a point off
}

func (p Price) String() string {
	if p.Resist != nil {
		return p.Counted(strconv.Itoa(p.Amount)) + " resisted by " + p.Resist.String()
	}
	return p.Counted(strconv.Itoa(p.Amount))
}

// Resource is a pool of a card's own: "Grit 5 for the combat". Cards that name the same one share it.
type Resource struct {
	Name  string      `json:"name"`
	Most  int         `json:"most"`
	Lasts terms.Lasts `json:"lasts,omitzero"`
}

func (r Resource) String() string {
	if r.Lasts == (terms.Lasts{}) {
		return fmt.Sprint(r.Name, " ", r.Most)
	}
	return fmt.Sprintf("%s %d for %v", r.Name, r.Most, r.Lasts)
}

// Limit is how often an entry works: "once a day".
type Limit struct {
	Times int         `json:"times"`
	Per   terms.Lasts `json:"per"`
}

func (l Limit) String() string {
	times := fmt.Sprint(l.Times, " times")
	if l.Times == 1 {
		times = "once"
	}
	_, period, _ := strings.Cut(l.Per.String(), " ")
	return times + " a " + period
}

// Range is a distance in Spaces.
type Range int

func (r Range) String() string { return strconv.Itoa(int(r)) }

// Shape is an area: "Circle 2".
type Shape struct {
	Form Form `json:"form"`
	Size int  `json:"size"`
}

// Form is a sort of Shape. It is stored.
type Form string

// The Forms.
const (
	Circle     Form = "Circle"
	SemiCircle Form = "Semi-Circle"
	Cone       Form = "Cone"
	Wall       Form = "Wall"
)

var forms = rules.NewGlossary("shape", Circle, SemiCircle, Cone, Wall)

// IsPointed reports whether it spreads from its maker toward a Space, where others lie around one.
func (s Shape) IsPointed() bool { return s.Form == SemiCircle || s.Form == Cone }

// Glossary implements rules.Term.
func (Form) Glossary() *rules.Glossary { return forms }

func (s Shape) String() string { return fmt.Sprint(s.Form, " ", s.Size) }

// Span is a length of time that may be rolled: "3 rounds", or "Spirit+1S rounds".
type Span struct {
	Lasts terms.Lasts `json:"lasts"`
	Times terms.Check `json:"times,omitempty"` // each success is that long
}

// IsSet reports whether it is any time at all.
func (s Span) IsSet() bool { return s.Lasts != terms.Lasts{} }

func (s Span) String() string {
	if s.Times == nil {
		return s.Lasts.String()
	}
	return s.Times.String() + strings.TrimPrefix(s.Lasts.String(), "1") + "s"
}

// Blow is an amount of damage, with the types that it can be: "Str+2D Slash/Pierce".
type Blow struct {
	Amount terms.Check        `json:"amount,omitempty"`
	Types  []terms.DamageType `json:"types,omitempty"`
}

func (b Blow) String() string {
	return strings.TrimSpace(b.Amount.AsAmount() + " " + strings.Join(lists.Words(b.Types), "/"))
}

// Purchase is what some successes buy: "1S each Push 1 up to 3", "or 2S Knockdown and Dazed 1".
type Purchase struct {
	Cost    int             `json:"cost"`
	How     terms.Frequency `json:"how,omitzero"`
	Most    int             `json:"most,omitzero"`    // times, for one that is Repeatable
	Instead bool            `json:"instead,omitzero"` // of the one before it, and of whatever that is instead of
	Does    []Doing         `json:"does"`
}

func (p Purchase) String() string {
	text := strings.TrimSpace(fmt.Sprintf("%dS %s", p.Cost, p.How))
	if p.Instead {
		text = "or " + text
	}
	if p.Most > 0 {
		text += fmt.Sprint(" up to ", p.Most)
	}
	return text + " " + strings.Join(lists.NamesOf(p.Does, Doing.String), " and ")
}

// Label is what it does, as the table would say it.
func (p Purchase) Label() string { return strings.Join(lists.NamesOf(p.Does, Doing.Label), " and ") }
