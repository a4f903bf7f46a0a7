package warps

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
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
	Type     DamageType        `json:"type,omitzero"`
	Cover    Check             `json:"cover,omitempty"`
	Extra    []Mod             `json:"extra,omitempty"` // to its damage
	Flanking bool              `json:"flanking,omitzero"`
	Deed     ActName           `json:"deed,omitzero"`   // whose Lands says what it does, in place of damage
	Choice   string            `json:"choice,omitzero"` // that Deed's
	Depth    int               `json:"depth,omitzero"`  // of the triggers that have led to it

	Hit       int   `json:"hit,omitzero"`
	Guard     Guard `json:"guard,omitzero"`
	Stopped   int   `json:"stopped,omitzero"`   // by the defence
	KeptOff   int   `json:"keptOff,omitzero"`   // by Distance, and left out of the Hit
	Prevented int   `json:"prevented,omitzero"` // damage, by Recover

	Area     AreaName `json:"area,omitzero"`
	Ward     Ward     `json:"ward,omitzero"`
	Limb     AreaName `json:"limb,omitzero"` // the second area of a Hit that spreads
	LimbWard Ward     `json:"limbWard,omitzero"`
	Damage   *int     `json:"damage,omitempty"`
	Dealt    int      `json:"dealt,omitzero"`   // what has reached the body
	Blocked  bool     `json:"blocked,omitzero"` // fully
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

// Involves reports whether the character makes it or is its target.
func (a *Attack) Involves(c *Character) bool { return a.By == c.ID || a.Target == c.ID }

// IsOpen reports whether it waits for an answer.
func (a *Attack) IsOpen() bool { return a.WaitsOn() != "" }

// Progress is how far an Attack has got, for code that must not change it.
type Progress struct {
	Token, Volley table.Token
	Target        table.CharacterID
	Step          Step
	Open          bool // it waits for an answer
	Landed        bool // its damage has been rolled
}

var attackRecord = table.Record[[]*Attack]{Kind: "warps:attacks"}

const (
	maxOpenAttacks = 200
	keptAttacks    = 12 // finished ones, and the rest of their Blasts
)

// AttackList is the Attacks that are under way, and the latest finished ones, oldest first.
type AttackList struct{ g *Game }

// Attacks returns the campaign's.
func (g *Game) Attacks() AttackList { return AttackList{g} }

func (l AttackList) where(is func(*Attack) bool) []*Attack {
	all := attackRecord.In(l.g)
	if all == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(*all), func(a *Attack) bool { return !is(a) })
}

func (l AttackList) keep(all []*Attack) {
	if len(all) == 0 {
		l.Clear()
		return
	}
	attackRecord.Set(l.g, &all)
}

// Clear forgets them all.
func (l AttackList) Clear() { attackRecord.Set(l.g, nil) }

// Matching lists those whose Progress is like this.
func (l AttackList) Matching(is func(Progress) bool) []*Attack {
	return l.where(func(a *Attack) bool {
		return is(Progress{Token: a.Token, Volley: a.Volley, Target: a.Target, Step: a.Step, Open: a.IsOpen(), Landed: a.Damage != nil})
	})
}

// Open lists those that wait for an answer.
func (l AttackList) Open() []*Attack { return l.where((*Attack).IsOpen) }

// WaitingOn lists those that one character has to answer.
func (l AttackList) WaitingOn(id table.CharacterID) []*Attack {
	return l.where(func(a *Attack) bool { return a.WaitsOn() == id })
}

// CallOff forgets those that a character makes or is the target of.
func (l AttackList) CallOff(c *Character) {
	l.keep(l.where(func(a *Attack) bool { return !a.Involves(c) }))
}

// volleysOf is these Attacks, with the others of their Blasts.
func (l AttackList) volleysOf(some []*Attack) []*Attack {
	return l.where(func(a *Attack) bool {
		return slices.ContainsFunc(some, func(one *Attack) bool { return one == a || a.Volley != "" && one.Volley == a.Volley })
	})
}

// MakeRoom forgets old Attacks, or refuses so many more. It forgets a Blast whole or not at all, since its targets share one damage Check.
func (l AttackList) MakeRoom(count int) error {
	open := l.Open()
	if len(l.volleysOf(open))+count > maxOpenAttacks {
		return rules.Refuse("At most %d attacks can be under way, counting each target. Answer some first: %s has them.",
			maxOpenAttacks, ShowFight)
	}
	over := l.where(func(a *Attack) bool { return !a.IsOpen() })
	l.keep(l.volleysOf(append(open, over[max(0, len(over)-keptAttacks):]...)))
	return nil
}

// Add gives an Attack its Token, and lists it.
func (l AttackList) Add(a *Attack) {
	a.Token, a.Action = l.g.NewToken(), l.g.currentAction()
	all := l.where(func(*Attack) bool { return true })
	l.keep(append(all, a))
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

// Defence is an answer to a Hit. It is stored.
type Defence string

// The Defences.
const (
	Dodge  Defence = "Dodge"
	Block  Defence = "Block"
	Cover  Defence = "Cover"
	TakeIt Defence = "Take it"
)

// Guard is a way to make a Defence.
type Guard struct {
	Defence Defence  `json:"defence"`
	With    string   `json:"with,omitzero"`  // the item or card that it uses, or the Deed that has to buy it
	Bonus   string   `json:"bonus,omitzero"` // a Check: the cover's, or what Stamina or a Full Action buys
	Entry   EntryKey `json:"entry,omitzero"` // of that card
}
