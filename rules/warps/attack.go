package warps

import (
	"fmt"

	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warps/terms"
)

// Step is how far an Attack has got. It is stored.
type Step string

// The Steps. A finished Attack is kept a while, for Determination to find.
const (
	Defending  Step = "defending"  // the target picks a defence
	Aiming     Step = "aiming"     // the attacker picks a Body Area
	Placing    Step = "placing"    // the target picks where a Blast or an Impact falls
	Threatened Step = "threatened" // the target has lost a Threaten contest, and picks what that costs
	Missed     Step = "missed"
	Finished   Step = "finished"
)

// Attack is one Hit on its way to one target.
type Attack struct {
	Token    table.Token       `json:"token"`
	Volley   table.Token       `json:"volley"` // its Hit Check's, which the targets of a Blast share
	Action   table.ActionID    `json:"action"`
	Step     Step              `json:"step"`
	By       table.CharacterID `json:"by"`
	Target   table.CharacterID `json:"target"`
	Weapon   Item              `json:"weapon"`
	Type     terms.DamageType  `json:"type,omitzero"`
	Cover    terms.Check       `json:"cover,omitempty"`
	Extra    []Mod             `json:"extra,omitempty"` // to its damage
	Flanking bool              `json:"flanking,omitzero"`
	Deed     ActName           `json:"deed,omitzero"`   // whose Lands says what it does, in place of damage
	Choice   string            `json:"choice,omitzero"` // that Deed's
	About    string            `json:"about,omitzero"`  // more words for Modifiers to match
	Round    int               `json:"round,omitzero"`  // for a fall or the like: the one in which it came
	Depth    int               `json:"depth,omitzero"`  // of the triggers that have led to it

	Mapped      bool              `json:"mapped,omitzero"`      // a map has said what cover there is
	Blindsiding bool              `json:"blindsiding,omitzero"` // it comes from further than its target can see
	Origin      *grid.Cell        `json:"origin,omitempty"`     // the middle of its area
	InTheWay    table.CharacterID `json:"inTheWay,omitzero"`    // who calls for Friendly Fire

	Riders []Lingering `json:"riders,omitempty"` // of the Add-Ons that its Hit Check has used up

	Hit   int   `json:"hit,omitzero"`
	Guard Guard `json:"guard,omitzero"`

	Stopped   int `json:"stopped,omitzero"`   // by the defence
	KeptOff   int `json:"keptOff,omitzero"`   // by Distance, and left out of the Hit
	Prevented int `json:"prevented,omitzero"` // damage, by Recover
	Spared    int `json:"spared,omitzero"`    // what it has used up of that

	Area     AreaName `json:"area,omitzero"`
	Ward     Ward     `json:"ward,omitzero"`
	Limb     AreaName `json:"limb,omitzero"` // the second area of a Hit that spreads
	LimbWard Ward     `json:"limbWard,omitzero"`
	Damage   *int     `json:"damage,omitempty"`
	Dealt    int      `json:"dealt,omitzero"`   // what has reached the body
	Blocked  bool     `json:"blocked,omitzero"` // fully

	// Until its target's Action is known.
	Unasked    bool              `json:"unasked,omitzero"`    // the bot has picked the Guard
	GuardWorth int               `json:"guardWorth,omitzero"` // that Guard's mean successes, in sixths
	HangsOn    table.CharacterID `json:"hangsOn,omitzero"`    // whose Action may take it back
	SetOff     bool              `json:"setOff,omitzero"`     // it came of a blow that hangs on that Action, and would go with it
	Tolls      []Toll            `json:"tolls,omitempty"`     // what it has done
}

// Prompt implements table.Question.
func (a *Attack) Prompt() table.Prompt {
	return table.Prompt{Action: a.Action, Question: fmt.Sprint(a.Token, "/", a.Step)}
}

// Left is the Hit that has got past the defence.
func (a *Attack) Left() int { return max(0, a.Hit-a.Stopped) }

// WaitsOn is who has to answer, or "".
func (a *Attack) WaitsOn() table.CharacterID {
	switch a.Step {
	case Defending, Placing, Threatened:
		return a.Target
	case Aiming:
		return a.By
	default:
		return ""
	}
}

// Stray is the Choice of an Attack that Friendly Fire has brought about.
const Stray = "stray"

// WaitsOnGM reports whether a GM has to answer in place of the attacker.
func (a *Attack) WaitsOnGM() bool { return a.Step == Aiming && a.Choice == Stray }

// Involves reports whether the character makes it or is its target.
func (a *Attack) Involves(c *Character) bool { return a.By == c.ID || a.Target == c.ID }

// IsOpen reports whether it waits for an answer.
func (a *Attack) IsOpen() bool { return a.WaitsOn() != "" }

// Guard is a way to make a Defence.
type Guard struct {
	Defence terms.Defence `json:"defence"`
	With    string        `json:"with,omitzero"`  // the item or card that it uses, or the Deed that has to buy it
	Bonus   string        `json:"bonus,omitzero"` // a Check: the cover's, or what Stamina or a Full Action buys
	Entry   EntryKey      `json:"entry,omitzero"` // of that card
}

// Ward is what an item keeps off its owner, as it stands when a blow lands.
type Ward struct {
	Item   string `json:"item,omitzero"`
	DR     int    `json:"dr,omitzero"`
	Absorb int    `json:"absorb,omitzero"`
	Bypass int    `json:"bypass,omitzero"`
	OnlyDR bool   `json:"onlyDr,omitzero"` // is what a Bypass ignores
}

// Pierced is what Armor Piercing leaves of it: DR goes first, and then Absorb.
func (w Ward) Pierced(amount int) Ward {
	offDR := min(amount, w.DR)
	w.DR, w.Absorb = w.DR-offDR, max(0, w.Absorb-(amount-offDR))
	return w
}

// Bypassed is what a Bypass leaves of it.
func (w Ward) Bypassed() Ward {
	if !w.OnlyDR {
		return Ward{}
	}
	w.DR = 0
	return w
}

// Split is where damage goes.
type Split struct{ Ignored, Absorbed, Through int }

// Split takes DR off first, and then what is Absorbed.
func (w Ward) Split(damage int) (s Split) {
	s.Ignored = min(damage, w.DR)
	s.Absorbed = min(damage-s.Ignored, w.Absorb)
	s.Through = damage - s.Ignored - s.Absorbed
	return s
}
