package warpfield

import (
	"slices"

	"warpbot/rules/table"
)

// ActName names an action of /act.
type ActName string

// The actions that have buttons of their own.
const (
	MoveAct    ActName = "Move"
	AbilityAct ActName = "Ability"
)

// Act is an action that an effect gives its holder.
type Act struct {
	Name    ActName
	Aliases []string
	Help    string // with its cost
	Kind    DeedKind
	AP, RP  int
	Relief  int // for one that ends the state which gives it: what that is worth to the tactician, in HP a stack

	OnOthers    bool // someone else can do it for the holder
	NeedsTarget bool
	Touches     bool // its target has to be within reach, as far as a fight's map tells
	Anytime     bool // it is a decision, not a deed: no cost, and nothing bars it
	Limited     bool // it counts against its effect's Limit
	FirstChoice bool // with no choice given, it takes the first
	Peaceful    bool // it is no use in a fight, so the turn card leaves it out
	Skilled     bool // it rolls a skill of the doer's
	InHand      bool // a weapon gives it only to its wielder, and not to the crew of what it is mounted on
	OnSheet     bool // an NPC's is the GM's to know; its effect's Kind may imply it

	Choices func(View) []string     // asked: what the doer picks one of, each as short as a name; nil for nothing
	Open    func(View) bool         // nil for always
	Plan    func(View, *Deed) error // asked: adds to the cost, or refuses
	Do      func(Hook, *Deed) error // nil if paying is all
}

// PendingAct is an action that has been paid for, and has yet to be carried out.
type PendingAct struct {
	Name   ActName           `json:"name"`
	Target table.CharacterID `json:"target,omitzero"`
	Choice string            `json:"choice,omitzero"`
	Number int               `json:"number,omitzero"`
}

// ReactionName names an answer to an attack.
type ReactionName string

// The answers that every prompt has.
const (
	TakeIt ReactionName = "Take it"
	Auto   ReactionName = "Auto"
)

// OneAtATime asks for a prompt for each attack of a full attack.
const OneAtATime ReactionName = "One at a time"

// Pass is the answer of those who could strike before an ally's attack, and don't.
const Pass ReactionName = "Pass"

// Reaction is an answer that an effect gives its holder.
type Reaction struct {
	Name      ReactionName
	Help      string // with its cost
	RP, Flow  int
	Repeats   bool // it can be used again on the same attack
	Unlocks   bool // it only makes other reactions possible
	Certain   bool // nothing is rolled for it, so it can't fail
	Counters  bool // it answers any attack, even one that would miss or that has no attack roll
	Overrides bool // it also answers damage that is resisted, or that has no roll at all

	Open func(View, *Threat) bool // asked; nil for always
	Cost func(*Threat) int        // its RP, where that depends on the attack
	Do   func(Hook, *Threat)
	// Outlook is asked what may come of it. Without one, it is never chosen automatically.
	Outlook func(View, *Threat) []Prospect
}

// Prospect is one way in which a reaction may turn out.
type Prospect struct {
	Chance  float64
	GP      int
	Parried int
	Stopped bool
}

// Mode is a special way to attack.
type Mode string

// The modes that any weapon has.
const (
	Plunging   Mode = "plunging"
	AsReaction Mode = "reaction"
	Pooled     Mode = "pooled"
)

// CommonModes describes them.
var CommonModes = []AttackMode{
	{Name: Plunging, Help: "From above, with the height option"},
	{Name: AsReaction, Aliases: []string{"as a reaction"}, Help: "1 RP, when a move or an ally's attack gives you the chance"},
	{Name: Pooled, Help: "With your Team Up, adding the totals"},
}

// Common reports whether it is no mode, or one of those.
func (m Mode) Common() bool {
	return m == "" || slices.ContainsFunc(CommonModes, func(mode AttackMode) bool { return mode.Name == m })
}

// AttackMode is a Mode that an effect gives its holder.
type AttackMode struct {
	Name    Mode
	Aliases []string
	Help    string // with its cost
	Limited bool   // it counts against its effect's Limit
	Sticky  bool   // the Again button repeats it

	Provoked bool // it takes a Provocation

	Open func(View) bool           // asked; nil for always
	Arm  func(View, *Attack) error // asked, ahead of every Arming hook
	Plan func(View, *Deed) error   // asked, ahead of every Planning hook: changes the cost, or refuses
}
