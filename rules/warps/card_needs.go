package warps

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/terms"
)

// Situation is what a Proviso may ask about, besides an entry's user. All of it is optional.
type Situation struct {
	Other     *Character
	Attack    *Attack
	HandFreed bool // a hand can be freed for it
}

// Meets reports whether a Proviso holds for a character, as they stood when the round began. The zero Proviso always does.
func (g *Game) Meets(c *Character, p cardspec.Proviso, s Situation) bool {
	return p.Kind == "" || g.isSo(c, p, s) != p.Not
}

func (g *Game) isSo(c *Character, p cardspec.Proviso, s Situation) bool {
	switch p.Kind {
	case cardspec.IfFreeHand:
		return c.FreeHands() > 0 || s.HandFreed && !p.Not
	case cardspec.IfFlanking:
		return g.RoundOf(c).Flanking || s.Attack != nil && s.Attack.By == c.ID && s.Attack.Flanking
	case cardspec.IfInCombat:
		return g.InCombat(c)
	case cardspec.IfHolding:
		return slices.ContainsFunc(c.Gear, func(gear *Gear) bool { return gear.Place == Held && c.Works(gear) && gear.isA(p.Name) })
	case cardspec.IfUnder:
		return slices.ContainsFunc(c.Combat.Cards.Lingering, func(l Lingering) bool { return !l.Pending && terms.SameName(l.Name, p.Name) })
	case cardspec.IfState:
		return g.View(c).Binds(State(p.Name))
	case cardspec.IfResource:
		return c.Reserve(p.Name).Now >= p.Amount
	case cardspec.IfTargetIs:
		return s.Other != nil && g.View(s.Other).Binds(State(p.Name))
	case cardspec.IfDamage:
		return s.Attack != nil && s.Attack.Dealt >= p.Amount
	case cardspec.IfArea:
		return s.Attack != nil && (endsWithWord(string(s.Attack.Area), p.Name) || endsWithWord(string(s.Attack.Limb), p.Name))
	default:
		return s.Attack != nil && string(s.Attack.Weapon.Delivery) == p.Name
	}
}

// isA goes by a word of its name, its weapon type, or what it is for.
func (i *Item) isA(kind string) bool {
	return endsWithWord(table.Unnumbered(i.Name), kind) || terms.SameName(i.Family, kind) ||
		terms.SameName(kind, "weapon") && i.IsWeapon() || terms.SameName(kind, "shield") && i.Shield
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
	if terms.SameName(match[1], "level") {
		return c.Level() >= least
	}
	at := slices.IndexFunc(terms.Stats, func(s terms.Stat) bool {
		return terms.SameName(match[1], string(s)) || terms.SameName(match[1], s.FullName())
	})
	return at >= 0 && c.Stat(terms.Stats[at]) >= least
}
