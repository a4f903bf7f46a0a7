package warpfield

import (
	"warpbot/rules/table"
	"warpbot/rules/warpfield/tiers"
)

// Character is a PC or an NPC, as stored. What the book derives is in Stats.
type Character struct {
	ID     table.CharacterID `json:"id"`
	Name   string            `json:"name"`
	Player table.PlayerID    `json:"player,omitzero"` // empty for an NPC
	Side   Side              `json:"side"`
	Tier   tiers.Tier        `json:"tier,omitzero"`
	Met    bool              `json:"met,omitzero"`   // the players know of this NPC
	Extra  bool              `json:"extra,omitzero"` // a numbered copy made for a fight
	table.Loan

	Attributes    OwnAttributes           `json:"attributes"`
	Skills        map[Skill]Progress      `json:"skills,omitempty"`
	Proficiencies map[WeaponType]Progress `json:"proficiencies,omitempty"`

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

	Role   table.Role   `json:"role,omitzero"`
	Tactic table.Tactic `json:"tactic,omitzero"`
	Morale table.Morale `json:"morale,omitzero"`

	States    []*State `json:"states,omitempty"`
	Critical  Critical `json:"critical,omitzero"`
	Concealed bool     `json:"concealed,omitzero"` // their Pressure is

	CriticalPicks []EffectID `json:"criticalPicks,omitempty"` // what they last picked for Critical Dice, in order

	Sustaining []table.CharacterID `json:"sustaining,omitempty"` // those who may hold a state that ends with this character

	Arms     []*Weapon `json:"arms,omitempty"`
	Armor    []*Armor  `json:"armor,omitempty"`
	Wielding string    `json:"wielding,omitzero"`
	Wearing  string    `json:"wearing,omitzero"`
	Items    []*Item   `json:"items,omitempty"`
	Money    int       `json:"money,omitzero"`
	Styles   []*Style  `json:"styles,omitempty"`

	Abilities    []*Known        `json:"abilities,omitempty"`
	Combinations []*Combination  `json:"combinations,omitempty"`
	Traits       Traits          `json:"traits,omitzero"`
	Goals        []Goal          `json:"goals,omitempty"`
	Routine      Routine         `json:"routine,omitzero"`
	Recipes      []*Recipe       `json:"recipes,omitempty"`
	Implants     []*Implant      `json:"implants,omitempty"`
	Afflictions  []*Affliction   `json:"afflictions,omitempty"`
	Piloting     PilotRecord     `json:"piloting,omitzero"`
	Vehicle      *Vehicle        `json:"vehicle,omitzero"`
	Standings    table.Standings `json:"regards,omitempty"`
	Counts       []Count         `json:"counts,omitempty"` // by the rest and the day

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
func (c *Character) Known() bool { return c.Profile().Known() }

// Profile implements table.Character.
func (c *Character) Profile() table.Profile {
	return table.Profile{ID: c.ID, Name: c.Name, Player: c.Player, Met: c.Met, Extra: c.Extra, Notes: c.Notes, Loan: c.Loan}
}

// SetProfile implements table.Character.
func (c *Character) SetProfile(p table.Profile) {
	c.ID, c.Name, c.Player, c.Met, c.Extra, c.Notes = p.ID, p.Name, p.Player, p.Met, p.Extra, p.Notes
	c.Loan = p.Loan
}

// Attribute returns an attribute's own level, without bonuses.
func (c *Character) Attribute(a Attribute) int { return a.Of(c).Level }

// OwnAttributes is a sheet's progress in each. They are stored in the order of the alphabet.
type OwnAttributes struct {
	AGI Progress `json:"AGI,omitzero"`
	CHA Progress `json:"CHA,omitzero"`
	END Progress `json:"END,omitzero"`
	INT Progress `json:"INT,omitzero"`
	SPD Progress `json:"SPD,omitzero"`
	STR Progress `json:"STR,omitzero"`
}

// inOrder is in that of Attributes.
func (o *OwnAttributes) inOrder() [6]*Progress {
	return [...]*Progress{&o.STR, &o.AGI, &o.END, &o.INT, &o.SPD, &o.CHA}
}

func (o *OwnAttributes) levels() (s Scores) {
	for i, p := range o.inOrder() {
		s[i] = p.Level
	}
	return s
}

// Blank is a sheet with every attribute at its lowest. With no player it is an NPC's.
func Blank(player table.PlayerID) *Character {
	c := &Character{Player: player, Side: PartySide, HitDie: HumanHitDie, Body: Organic, Size: Medium, Reactions: AskReactions}
	if c.IsNPC() {
		c.Side, c.Reactions = EnemySide, AutoReactions
	}
	for _, a := range Attributes {
		a.Set(c, Progress{Level: MinAttribute})
	}
	return c
}

// Critical is the Critical Dice that a character holds.
type Critical struct {
	Dice  int         `json:"dice,omitzero"`
	Rolls int         `json:"rolls,omitzero"` // made for the next attack
	Sixes int         `json:"sixes,omitzero"`
	Spent int         `json:"spent,omitzero"` // rolls since these dice were gained
	Card  table.Token `json:"card,omitzero"`  // new after each roll, so that a press counts once
}

// CleanName tidies a typed name, and refuses one that could not be typed again.
func CleanName(typed string) (string, error) { return wording.CleanName(typed) }

// The limits of what a sheet holds.
const (
	MaxNotes  = 1000
	MaxNumber = 9999
	MaxLabel  = 50
)

// UsualReactions is how an NPC of a tier reacts, unless the GM says otherwise.
func UsualReactions(t tiers.Tier) Reactions {
	if t.AsksForReactions() {
		return AskReactions
	}
	return AutoReactions
}

// OwnPressure is the sum of the attributes, with no bonus that comes and goes.
func (c *Character) OwnPressure() (pressure int) {
	for _, a := range Attributes {
		pressure += c.Attribute(a)
	}
	return pressure
}

// Ranking is an NPC's tier and Pressure before a change.
type Ranking struct {
	tier     tiers.Tier
	pressure int
}

// Ranking notes the tier and the Pressure, for UpdateTier and UpdateReactions after a change.
func (c *Character) Ranking() Ranking { return Ranking{c.Tier, c.OwnPressure()} }

// HasTier reports whether it is an NPC, and no vehicle.
func (c *Character) HasTier() bool { return c.IsNPC() && c.Vehicle == nil }

// UpdateTier has an NPC's tier follow its attributes, unless the GM has chosen one against them.
func (c *Character) UpdateTier(was Ranking) {
	if c.HasTier() && was.tier == tiers.Of(was.pressure) {
		c.Tier = tiers.Of(c.OwnPressure())
	}
}

// UpdateReactions has an NPC's way to react follow its tier, unless the GM has chosen another.
func (c *Character) UpdateReactions(was Ranking) {
	if c.HasTier() && c.Reactions == UsualReactions(was.tier) {
		c.Reactions = UsualReactions(c.Tier)
	}
}
