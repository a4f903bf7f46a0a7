package warps

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
)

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

// Situation is what a Proviso may ask about, besides an entry's user. All of it is optional.
type Situation struct {
	Other     *Character
	Attack    *Attack
	HandFreed bool // a hand can be freed for it
}

// Meets reports whether a Proviso holds for a character, as they stood when the round began. The zero Proviso always does.
func (g *Game) Meets(c *Character, p Proviso, s Situation) bool {
	return p.Kind == "" || g.isSo(c, p, s) != p.Not
}

func (g *Game) isSo(c *Character, p Proviso, s Situation) bool {
	switch p.Kind {
	case IfFreeHand:
		return c.FreeHands() > 0 || s.HandFreed && !p.Not
	case IfFlanking:
		return g.RoundOf(c).Flanking || s.Attack != nil && s.Attack.By == c.ID && s.Attack.Flanking
	case IfInCombat:
		return g.InCombat(c)
	case IfHolding:
		return slices.ContainsFunc(c.Gear, func(gear *Gear) bool { return gear.Place == Held && !gear.Broken() && gear.isA(p.Name) })
	case IfUnder:
		return slices.ContainsFunc(c.Combat.Cards.Lingering, func(l Lingering) bool { return !l.Pending && SameName(l.Name, p.Name) })
	case IfState:
		return g.View(c).Binds(State(p.Name))
	case IfResource:
		return c.Reserve(p.Name).Now >= p.Amount
	case IfTargetIs:
		return s.Other != nil && g.View(s.Other).Binds(State(p.Name))
	case IfDamage:
		return s.Attack != nil && s.Attack.Dealt >= p.Amount
	case IfArea:
		return s.Attack != nil && (endsWithWord(string(s.Attack.Area), p.Name) || endsWithWord(string(s.Attack.Limb), p.Name))
	default:
		return s.Attack != nil && string(s.Attack.Weapon.Delivery) == p.Name
	}
}

// isA goes by a word of its name, its weapon type, or what it is for.
func (i *Item) isA(kind string) bool {
	return endsWithWord(table.Unnumbered(i.Name), kind) || SameName(i.Family, kind) ||
		SameName(kind, "weapon") && i.IsWeapon() || SameName(kind, "shield") && i.Shield
}

// endsWithWord makes a Main Arm an Arm, Legs a Leg, and a Straight Sword a Sword.
func endsWithWord(name, word string) bool {
	return strings.HasSuffix(strings.TrimSuffix(rules.Fold(name), "s"), strings.TrimSuffix(rules.Fold(word), "s"))
}

// Requirement is a prerequisite of a card, such as "Bulwark 2 or Str 3 and Level 4". And binds before or.
type Requirement string

var (
	requirementOr    = regexp.MustCompile(`(?i) or `)
	requirementAnd   = regexp.MustCompile(`(?i) and `)
	requirementLeast = regexp.MustCompile(`^(\pL+) ?(\d{1,2})\+?$`)
)

// Fulfils reports whether the character has what a Requirement asks. A card's whole name counts first, whatever words it has.
func (c *Character) Fulfils(r Requirement) bool {
	fulfils := func(part string) bool { return c.Fulfils(Requirement(part)) }
	if c.HasTrained(string(r)) {
		return true
	}
	if ways := requirementOr.Split(string(r), -1); len(ways) > 1 {
		return slices.ContainsFunc(ways, fulfils)
	}
	if parts := requirementAnd.Split(string(r), -1); len(parts) > 1 {
		return !slices.ContainsFunc(parts, func(part string) bool { return !fulfils(part) })
	}
	match := requirementLeast.FindStringSubmatch(string(r))
	if match == nil {
		return false
	}
	least, _ := strconv.Atoi(match[2]) // it is two digits at most
	if SameName(match[1], "level") {
		return c.Level() >= least
	}
	at := slices.IndexFunc(Stats, func(s Stat) bool { return SameName(match[1], string(s)) || SameName(match[1], s.FullName()) })
	return at >= 0 && c.Stat(Stats[at]) >= least
}
