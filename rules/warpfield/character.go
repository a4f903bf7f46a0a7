package warpfield

import "fmt"

type (
	// CharacterID names a character for good; its Name is only a label.
	CharacterID string
	// PlayerID names the person who plays a character.
	PlayerID string
)

// Character is a PC or an NPC, as stored. What the book derives is in Stats.
type Character struct {
	ID     CharacterID `json:"id"`
	Name   string      `json:"name"`
	Player PlayerID    `json:"player,omitzero"` // empty for an NPC
	Side   Side        `json:"side"`
	Tier   Tier        `json:"tier,omitzero"`
	Met    bool        `json:"met,omitzero"`   // the players know of this NPC
	Extra  bool        `json:"extra,omitzero"` // a numbered copy made for a fight

	Attributes map[Attribute]Progress  `json:"attributes"`
	Skills     map[Skill]Progress      `json:"skills,omitempty"`
	Weapons    map[WeaponType]Progress `json:"weapons,omitempty"`

	HitDie HitDie `json:"hitDie"`
	// HitRolls has a roll for each point of END ever held, so that lowering END
	// and raising it again rerolls nothing. A 0 is a roll made away from the bot.
	HitRolls []int `json:"hitRolls"`
	HPAdjust int   `json:"hpAdjust,omitzero"` // what setting maximum HP by hand added

	HP        int `json:"hp"`
	GP        int `json:"gp"`
	AP        int `json:"ap,omitzero"`
	RP        int `json:"rp,omitzero"`
	SP        int `json:"sp,omitzero"`
	Barrier   int `json:"barrier,omitzero"`
	Toughness int `json:"toughness,omitzero"`
	Fatigue   int `json:"fatigue,omitzero"`

	FlowGeneration int          `json:"flowGeneration,omitzero"`
	Body           Body         `json:"body"`
	Size           Size         `json:"size"`
	Resist         []DamageType `json:"resist,omitempty"`
	Vulnerable     []DamageType `json:"vulnerable,omitempty"`
	Immune         []DamageType `json:"immune,omitempty"`
	Reactions      Reactions    `json:"reactions"`
	Away           bool         `json:"away,omitzero"`

	Being   string `json:"being,omitzero"`
	School  string `json:"school,omitzero"`
	Origin  string `json:"origin,omitzero"`
	Faction string `json:"faction,omitzero"`
	Virtues string `json:"virtues,omitzero"`
	Flaws   string `json:"flaws,omitzero"`
	Notes   string `json:"notes,omitzero"`
}

// IsNPC reports whether the GM runs the character.
func (c *Character) IsNPC() bool { return c.Player == "" }

// Known reports whether players may know that the character exists.
func (c *Character) Known() bool { return !c.IsNPC() || c.Met }

// Attribute returns an attribute's level.
func (c *Character) Attribute(a Attribute) int { return c.Attributes[a].Level }

// Pool is a number with its maximum.
type Pool struct{ Now, Max int }

func (p Pool) String() string { return fmt.Sprintf("%d/%d", p.Now, p.Max) }

// Stats is what the book derives from a sheet.
type Stats struct {
	HP, GP, AP, RP Pool
	Move           int // feet for 1 AP
	Pressure       int
}

// Stats works out the character's numbers as they stand.
func (c *Character) Stats() Stats {
	s := Stats{
		HP:   Pool{c.HP, max(1, c.rolledHP()+c.HPAdjust)},
		GP:   Pool{c.GP, c.Attribute(END)},
		AP:   Pool{c.AP, c.Attribute(SPD) + c.Attribute(AGI)},
		RP:   Pool{c.RP, c.Attribute(AGI)},
		Move: max(0, 5*c.Attribute(SPD)+strideFeet[c.Size]),
	}
	for _, a := range Attributes {
		s.Pressure += c.Attribute(a)
	}
	return s
}

func (c *Character) rolledHP() int {
	hp := 3 * c.Attribute(END)
	for _, face := range c.HitRolls[:min(len(c.HitRolls), c.Attribute(END))] {
		hp += face
	}
	return hp
}

// setMaxHP replaces the rolled maximum, so the dice still owed are not rolled.
func (c *Character) setMaxHP(hp int) {
	for len(c.HitRolls) < c.Attribute(END) {
		c.HitRolls = append(c.HitRolls, 0)
	}
	c.HPAdjust = hp - c.rolledHP()
}

// settle follows a change of attributes: new END rolls its hit dice, and a
// lowered maximum clamps its pool. A raised one fills nothing.
func (g *Game) settle(c *Character) {
	var faces []int
	for range c.Attribute(END) - len(c.HitRolls) {
		faces = append(faces, g.die(c.HitDie.sides()))
	}
	if c.HitRolls = append(c.HitRolls, faces...); faces != nil {
		g.report(RolledHP{Who: c, Faces: faces})
	}
	s := c.Stats()
	c.HP, c.GP, c.AP, c.RP = min(c.HP, s.HP.Max), min(c.GP, s.GP.Max), min(c.AP, s.AP.Max), min(c.RP, s.RP.Max)
}

// Health is HP as a word.
type Health string

// Glimpse is all that players may know of an NPC whom they have met.
type Glimpse struct {
	Name     string
	Health   Health
	GP       Pool
	Pressure int
}

// Glimpse returns what shows from outside.
func (c *Character) Glimpse() Glimpse {
	s := c.Stats()
	return Glimpse{Name: c.Name, Health: health(s.HP), GP: s.GP, Pressure: s.Pressure}
}

func health(hp Pool) Health {
	switch {
	case hp.Now == 0:
		return "Death's Door"
	case hp.Now*4 <= hp.Max:
		return "Critical"
	case hp.Now*2 <= hp.Max:
		return "Wounded"
	case hp.Now < hp.Max:
		return "Hurt"
	}
	return "Unhurt"
}
