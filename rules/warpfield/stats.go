package warpfield

import (
	"fmt"
	"slices"
	"sync"

	"warpbot/rules/warpfield/amounts"
)

// Scores is the six attributes as they stand, bonuses included.
type Scores [6]int

// Of returns one of them, which is never below 0.
func (s Scores) Of(a Attribute) int { return max(0, s[a.place()]) }

// Add changes one of them.
func (s *Scores) Add(a Attribute, by int) { s[a.place()] += by }

// Gravity is how heavy things are where a character stands. The zero Gravity is the usual.
type Gravity int

// The others.
const (
	LowGravity  Gravity = -1
	HighGravity Gravity = 1
)

// Stats is what the book and a character's effects derive from a sheet.
type Stats struct {
	Scores
	HP, GP, AP, RP amounts.Pool
	Pressure       int
	Toughness      int
	HD             *int // a vehicle's Handling Defense, which an attack must exceed in place of GP

	Resist, Vulnerable, Immune []DamageType
	Inert                      DamageType // it harms nobody in this place

	Stride     amounts.Amount // effects scale it, and Move follows
	Rough      int            // SPD that the ground takes from movement
	Surefooted bool           // Rough does not apply
	Move       int            // feet for 1 AP
	Aloft      int            // the same, for a move that the ground does not slow

	Flow amounts.Amount // what it generates each turn, besides its School's and CHA's

	Gravity Gravity
	Supple  bool // crouching, lying Prone and climbing do not slow it

	InWater   bool // it stands or swims in water
	Fireproof bool
	Sightless bool

	Slots      int // that it can carry
	QuickSlots int
	Potentials int    // skills that may have Potential
	Maximums   Scores // where use stops raising each attribute; 0 for nowhere

	Rally amounts.Part // what it adds to its allies' initiative

	PassivePerception  int  // 0 if it has none
	HealsByAbilityOnly bool // what heals by the turn does so only if an ability gave it

	Alert     bool // it is never surprised
	Steadied  int  // hostile Pressure that it ignores
	Gone      bool // it has no turns, and can't be attacked or healed; only ever at 0 HP
	Idle      bool // its turn is another's, or nobody's: a pilot, or a vehicle without one
	Senseless bool // it anchors nobody, and its Pressure reaches nobody
	Sheltered bool // Pressure does not reach it
	Possessed bool // the turn under way is the GM's to play
	Asleep    bool // it sleeps through whatever time passes
	Restless  bool // only a GM can have it rest
}

// Stats works out a character's numbers as they stand.
func (g *Game) Stats(c *Character) Stats { return g.statsWith(c, nil) }

// spareStats spares the heap: what hooks are given a pointer to would go there, thousands of times in a fight.
var spareStats = sync.Pool{New: func() any { return new(Stats) }}

// statsWith is Stats, as if some further effects acted on the character.
func (g *Game) statsWith(c *Character, extra []View) Stats {
	s := spareStats.Get().(*Stats)
	defer spareStats.Put(s)
	*s = Stats{}
	s.Scores, s.Toughness, s.Gone = c.Attributes.levels(), c.Toughness, g.Gone(c)
	s.Resist, s.Vulnerable, s.Immune = slices.Clip(c.Resist), slices.Clip(c.Vulnerable), slices.Clip(c.Immune)
	shaping := &g.Hooks().shaping
	own := shaping.gather(g, make([]View, 0, usualHooks), c, nil, extra)
	rule := g.ruleOn(c, nil)
	for _, rule.Effect = range shaping.rules {
		if rule.Effect.Attributes != nil {
			rule.Effect.Attributes(rule, &s.Scores)
		}
	}
	for _, h := range own {
		if h.Effect.Attributes != nil {
			h.Effect.Attributes(h, &s.Scores)
		}
	}
	s.derive(c)
	for _, rule.Effect = range shaping.rules {
		if rule.Effect.Stats != nil {
			rule.Effect.Stats(rule, s)
		}
	}
	for _, h := range own {
		if h.Effect.Stats != nil {
			h.Effect.Stats(h, s)
		}
	}
	s.settle(c)
	return *s
}

// derive fills in what the book makes of the attributes.
func (s *Stats) derive(c *Character) {
	for _, score := range s.Scores {
		s.Pressure += max(0, score)
	}
	s.HP = amounts.Pool{Now: c.HP, Max: c.RolledHP() + c.HPAdjust + 3*(s.Of(END)-c.Attribute(END))}
	s.GP = amounts.Pool{Now: c.GP, Max: s.Of(END)}
	s.AP = amounts.Pool{Now: c.AP, Max: s.Of(SPD) + s.Of(AGI)}
	s.RP = amounts.Pool{Now: c.RP, Max: s.Of(AGI)}
	s.Slots, s.QuickSlots = (10+s.Of(STR))*c.Size.CarryPercent()/100, 4
	s.Maximums, s.Potentials = c.Traits.Maximums(), StartingPotentials
}

// settle keeps what effects have made within bounds, and works out movement.
func (s *Stats) settle(c *Character) {
	s.HP.Max, s.GP.Max, s.RP.Max = max(1, s.HP.Max), max(0, s.GP.Max), max(0, s.RP.Max)
	s.AP.Max, s.Toughness, s.Pressure = max(0, s.AP.Max), max(0, s.Toughness), max(0, s.Pressure)
	s.Slots, s.QuickSlots = max(0, s.Slots), max(0, s.QuickSlots)
	if s.Surefooted {
		s.Rough = 0
	}
	s.Move, s.Aloft = s.MoveOver(c.Size, s.Rough), s.MoveOver(c.Size, 0)
}

// MoveOver is the feet for 1 AP on ground that takes so much SPD.
func (s *Stats) MoveOver(size Size, rough int) int {
	if s.Surefooted {
		rough = 0
	}
	return s.Stride.Scale(Step*max(0, s.Of(SPD)-rough) + size.ExtraMove() + amounts.Sum(s.Stride.Parts))
}

// RoughOf is the SPD that a zone's tags would take from a character's movement.
func (g *Game) RoughOf(c *Character, zone *Zone) int {
	var s Stats
	for _, h := range g.TagHooks(c, zone) {
		if h.Effect.Stats != nil {
			h.Effect.Stats(h, &s)
		}
	}
	return s.Rough
}

// Gone is Stats(c).Gone, at little cost.
func (g *Game) Gone(c *Character) bool { return c.HP == 0 && g.removed(c) }

func (g *Game) removed(c *Character) bool {
	removing := &g.Hooks().removing
	for _, rule := range removing.rules {
		if rule.Removes(g.ruleOn(c, rule)) {
			return true
		}
	}
	own := removing.gather(g, make([]View, 0, usualHooks), c, nil, nil)
	return slices.ContainsFunc(own, func(h View) bool { return h.Effect.Removes(h) })
}

// RolledHP is the maximum HP that the sheet's own END and hit dice give.
func (c *Character) RolledHP() int {
	end := c.Attribute(END)
	hp := 3 * end
	for _, face := range c.HitRolls[:min(len(c.HitRolls), end)] {
		hp += face
	}
	return hp
}

// Reshape makes a change that may move maximums. New END rolls its hit dice, and
// a lowered maximum takes from its pool no more than it lost. A raised one fills nothing.
func (g *Game) Reshape(c *Character, change func()) {
	mostAP := g.Stats(c).AP.Max
	change()
	g.rollHitDice(c)
	s := g.Stats(c)
	c.HP, c.GP, c.RP = min(c.HP, s.HP.Max), min(c.GP, s.GP.Max), min(c.RP, s.RP.Max)
	granted := max(0, c.AP-mostAP) // AP alone can stand above its maximum
	c.AP = min(c.AP, s.AP.Max+granted)
}

// rollHitDice rolls one for each point of END that has had none. What effects add to the roll is kept apart from the faces.
func (g *Game) rollHitDice(c *Character) {
	rolled := RolledHP{Who: c}
	for range c.Attribute(END) - len(c.HitRolls) {
		rolled.Faces = append(rolled.Faces, g.Die(c.HitDie.sides()))
	}
	if rolled.Faces == nil {
		return
	}
	c.HitRolls = append(c.HitRolls, rolled.Faces...)
	g.Report(rolled)
	var added amounts.Amount
	g.BoostRoll(c, &added)
	g.RollAmount(&added, &amounts.Throws{})
	for _, part := range added.Parts {
		c.HPAdjust += part.Value()
		g.Report(Noted{Who: c, Text: fmt.Sprintf("%s adds %d to that roll (%v).", part.Source, part.Value(), part.Dice)})
	}
}

// Glimpse is all that players may know of an NPC whom they have met.
type Glimpse struct {
	Name      string
	Health    amounts.Health // empty at 0 HP, where a state says it
	GP        amounts.Pool
	HD        *int
	Pressure  int // 0 if Concealed
	Concealed bool
	States    []string
}

// Glimpse returns what shows from outside.
func (g *Game) Glimpse(c *Character) Glimpse {
	s := g.Stats(c)
	glimpse := Glimpse{Name: c.Name, Health: s.HP.Health(), GP: s.GP, HD: s.HD, Concealed: c.Concealed, States: g.StateList(c)}
	if !c.Concealed {
		glimpse.Pressure = s.Pressure
	}
	return glimpse
}

// OwnMaxHP is maximum HP before any modifier or state, or 0 while hit dice are still to be rolled.
// It is 0 too once END has taken a maximum that was set by hand past what can be typed.
func (c *Character) OwnMaxHP() int {
	if hp := c.RolledHP() + c.HPAdjust; len(c.HitRolls) >= c.Attribute(END) && hp > 0 && hp <= MaxNumber {
		return hp
	}
	return 0
}

// StartingPotentials is how many skills have Potential, unless a modifier gives more. The books do not count those of weapon types.
const StartingPotentials = 1

// With adds another pull to a gravity. Opposites cancel out, and two alike count once.
func (gravity Gravity) With(other Gravity) Gravity {
	return min(max(gravity+other, LowGravity), HighGravity)
}
