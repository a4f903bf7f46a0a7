package warpfield

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/amounts"
)

// This file is the plain data of attacks under way, which outlasts a restart.

// Volley is the attacks of one action, while any of them waits for an answer.
type Volley struct {
	ID       table.ActionID `json:"id"`
	Attacks  []*Attack      `json:"attacks"`
	Strikes  []*Strike      `json:"strikes"`           // the unresolved ones
	Reaction bool           `json:"reaction,omitzero"` // it is made out of turn, and goes ahead of what it answers

	Full   bool `json:"full,omitzero"`   // it is a full attack, so one answer serves for all its hits
	Singly bool `json:"singly,omitzero"` // its defender would rather be asked about each
	// Step counts the answers. A prompt's buttons carry it, which makes a double press stale.
	Step     int                    `json:"step,omitzero"`
	Answered map[table.PlayerID]int `json:"answered,omitempty"` // the Step after each member's last answer
}

// Attack is one swing or shot, at one target or several.
type Attack struct {
	Attacker table.CharacterID `json:"attacker"`
	Weapon   Weapon            `json:"weapon"`
	Height   int               `json:"height,omitzero"`
	Teamed   bool              `json:"teamed,omitzero"`
	Riders   []*State          `json:"riders,omitempty"`
	Throws   amounts.Throws    `json:"throws,omitempty"`
	Open     int               `json:"open"` // targets not yet resolved
	Landed   bool              `json:"landed,omitzero"`

	// Weapon is a copy, for hooks to shape. These say how it came to be used.
	Carried  string `json:"carried,omitzero"` // its name on the sheet
	Drawn    bool   `json:"drawn,omitzero"`   // another weapon was in hand
	Mode     Mode   `json:"mode,omitzero"`
	Distance *int   `json:"distance,omitzero"`
	Cover    Cover  `json:"cover,omitzero"`
	Targets  int    `json:"targets,omitzero"`
	Paid     bool   `json:"paid,omitzero"`     // AP or RP bought it
	FollowUp int    `json:"followUp,omitzero"` // how many attacks the same cost had bought before it

	Edge  Edge `json:"edge,omitzero"` // that the table gave it
	Cost  int  `json:"cost,omitzero"` // its usual AP, which a Counter-Strike takes in RP
	Named int  `json:"-"`             // the targets of the whole action
	Apart bool `json:"-"`             // its target is out of reach in melee

	// These are for an attack on the map.
	Mapped   bool                `json:"mapped,omitzero"`   // its Distance is the map's
	Aimed    table.CharacterID   `json:"-"`                 // whom that is measured to, unless it is to a cell
	Centre   *grid.Cell          `json:"centre,omitzero"`   // that its area spreads from, or that a plunge comes down on
	Caught   []table.CharacterID `json:"caught,omitempty"`  // all in its area
	Touched  []Touch             `json:"touched,omitempty"` // see Hook.Touches
	Strays   []table.CharacterID `json:"-"`                 // those in its area whom the table does not see, and who are yet to be struck
	Straying *Straying           `json:"-"`
	Astray   bool                `json:"-"` // it is the copy that strikes one of them

	Forestalled []table.CharacterID `json:"forestalled,omitempty"` // the allies who may strike before it

	// Planning hooks may set these.
	Gift   EffectID            `json:"gift,omitzero"`    // the effect that gives it for nothing, as one attack alone
	Spared []table.CharacterID `json:"spared,omitempty"` // those who have Resistance to it

	// Arming hooks may set these.
	Repeats      int    `json:"-"`               // further attacks that its cost buys
	OnEach       bool   `json:"-"`               // its cost buys an attack of its own on each target
	Takes        int    `json:"-"`               // the targets that share its roll, if more than one
	Spares       int    `json:"-"`               // how many may be Spared
	Pushes       int    `json:"-"`               // feet that a hit will push its target, for whoever weighs it
	Extent       Extent `json:"-"`               // of its area, if that is known
	PastGP       bool   `json:"pastGP,omitzero"` // it ignores the GP of all its targets
	Area         bool   `json:"area,omitzero"`   // cover helps the Evasion, and does not hinder the roll
	IgnoresCover bool   `json:"ignoresCover,omitzero"`
	Sweeping     bool   `json:"sweeping,omitzero"` // it takes further targets at no penalty
	Unseen       bool   `json:"unseen,omitzero"`   // it is made from hiding
	Zones        int    `json:"zones,omitzero"`    // how many share its blast, if it is split

	// For an ability or an item, whose Weapon is a stand-in with no type.
	Power   *Power   `json:"power,omitzero"`
	Ability *Ability `json:"ability,omitzero"`
	DR      int      `json:"dr,omitzero"` // if it has no attack roll
}

// Straying is what it takes to roll an attack against its Strays, once its targets have had their turn.
type Straying struct {
	Aim   Aim
	Reach []amounts.Part
}

// MostTargets is how many share one attack.
func (a *Attack) MostTargets() int {
	if a.Area || a.Sweeping {
		return MaxStrikes
	}
	return max(a.Takes, 1)
}

// Rolls reports whether it has an attack roll.
func (a *Attack) Rolls() bool { return a.Power == nil || a.Power.Trial() == ByAttack }

// Strike is an attack on one target, or several attacks pooled on it.
type Strike struct {
	Target table.CharacterID `json:"target"`
	Blows  []Blow            `json:"blows"`

	Cover    Cover          `json:"cover,omitzero"`   // with the target's own
	Parried  int            `json:"parried,omitzero"` // what reactions have taken off the total
	Used     []ReactionName `json:"used,omitempty"`
	Reacted  bool           `json:"reacted,omitzero"` // RP went into it
	Gambled  bool           `json:"gambled,omitzero"` // a reaction was rolled against it
	Held     bool           `json:"held,omitzero"`    // its prompt is for those who may strike first
	Stopped  bool           `json:"stopped,omitzero"`
	Assisted bool           `json:"assisted,omitzero"` // the target stepped in for an ally
	Asked    bool           `json:"asked,omitzero"`    // a prompt for it stands
	Since    int            `json:"since,omitzero"`    // the Step of that prompt

	Answer Reactions    `json:"-"` // how to go on after a press, if not as the sheet says
	Chosen ReactionName `json:"-"` // to be used first, if it can be: the answer to an earlier attack of the volley
}

// Blow is an attack's roll against one target.
type Blow struct {
	Attack int  `json:"attack"` // in its Volley
	Roll   Roll `json:"roll"`

	Aimed PartRange `json:"aimed,omitzero"` // the modifiers that belong to this target
}

// Total is what the strike puts against GP.
func (s *Strike) Total() (total int) {
	for _, blow := range s.Blows {
		total += blow.Roll.Total()
	}
	return total - s.Parried
}

const (
	// AttackAP is what a weapon attack costs.
	AttackAP = 2
	// MeleeReach is how many feet melee reaches, unless a weapon says otherwise.
	MeleeReach = 5
	// ThrowFeet is how far a throw carries for each point of STR.
	ThrowFeet = 10
	// MaxStrikes bounds the attacks times the targets of one volley, and those left waiting.
	MaxStrikes = 120
)

// Aim is how a player wants to attack.
type Aim struct {
	Targets  []table.CharacterID `json:"targets"`
	At       *grid.Cell          `json:"-"` // for an area on the map, in place of targets
	Weapon   string              `json:"-"` // as typed; empty for the wielded one
	Cover    Cover               `json:"cover,omitzero"`
	Covered  []table.CharacterID `json:"covered,omitempty"` // those behind it, if not all the targets
	Spared   []table.CharacterID `json:"spared,omitempty"`  // those whom the attacker picks to have Resistance
	Distance *int                `json:"distance,omitzero"`
	Detected bool                `json:"detected,omitzero"`
	Situation
	Times  int  `json:"-"`
	Mode   Mode `json:"mode,omitzero"`
	Height int  `json:"-"` // of a plunge
	Free   bool `json:"-"`
}

// Threat is a strike as its target faces it, against the numbers of the moment.
type Threat struct {
	*Strike
	Volley   *Volley
	Attacker *Character // the first, if several are pooled
	Defender *Character
}

// Prompt implements table.Question.
func (t *Threat) Prompt() table.Prompt {
	return table.Prompt{Action: t.Volley.ID, Question: fmt.Sprint(t.Target, "/", t.Since)}
}

// Attack is the attack, or the first of several that are pooled.
func (t *Threat) Attack() *Attack { return t.Volley.Attacks[t.Blows[0].Attack] }

// ToEvade is the Evasion that makes it miss.
func (t *Threat) ToEvade() int {
	if attack := t.Attack(); !attack.Rolls() {
		return attack.DR
	}
	return t.Total() + 1
}

// Gathering is the further foes that one attack takes by itself, where the map shows them to be in its way.
type Gathering struct {
	Attack *Attack
	First  *Character   // the one who was named
	Foes   []*Character // the others who still stand, from the nearest to the first
	Others []*Character // those of them that hooks have picked
	Most   int          // how many it takes beside the first, if its Attack does not say
}

// Pick adds the foes that match.
func (g *Gathering) Pick(matches func(*Character) bool) {
	for _, foe := range g.Foes {
		if matches(foe) {
			g.Others = rules.AppendNew(g.Others, foe)
		}
	}
}

// Touch is an effect of an attack that has reached someone near a target.
type Touch struct {
	Effect EffectID          `json:"effect"`
	Who    table.CharacterID `json:"who"`
}

// Touches reports whether the effect has yet to reach someone with this damage's attack, and notes that it now has.
// So one who stands between two targets is reached once.
func (h Hook) Touches(d *Damage, c *Character) bool {
	if d.Attack == nil {
		return true
	}
	touch := Touch{h.Effect.ID, c.ID}
	if slices.Contains(d.Attack.Touched, touch) {
		return false
	}
	d.Attack.Touched = append(d.Attack.Touched, touch)
	return true
}

// Strikes reports whether the damage is of an attack that the map has aimed at this character too.
func (d *Damage) Strikes(c *Character) bool {
	return d.Attack != nil && slices.Contains(d.Attack.Caught, c.ID)
}
