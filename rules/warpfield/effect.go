package warpfield

import "strings"

// EffectID is a Kind and a name, joined by a colon. It is stored.
type EffectID string

// Kind says how an effect comes to act on a character.
type Kind string

// The kinds of effect.
const (
	RuleKind     Kind = "rule"     // acts on everyone
	ArmorKind    Kind = "armor"    // acts on whoever wears that class
	StateKind    Kind = "state"    // is held; /state adds and removes it
	UpgradeKind  Kind = "upgrade"  // is held as a part of a state
	MarkKind     Kind = "mark"     // is held, briefly; only other rules add it
	CriticalKind Kind = "critical" // is bought with a Critical Die
	TerrainKind  Kind = "terrain"  // acts on those in a zone with that tag
	DamageKind   Kind = "damage"   // acts on whoever takes damage of that type
)

// Kinds is the order in which hooks run. Within a kind they go by Order, then by name.
var Kinds = []Kind{RuleKind, ArmorKind, StateKind, UpgradeKind, MarkKind, CriticalKind, TerrainKind, DamageKind}

// ID names an effect of this kind.
func (k Kind) ID(name string) EffectID { return EffectID(string(k) + ":" + name) }

// Kind is the first half of the id.
func (id EffectID) Kind() Kind {
	kind, _, _ := strings.Cut(string(id), ":")
	return Kind(kind)
}

// Name is what players read.
func (id EffectID) Name() string {
	_, name, _ := strings.Cut(string(id), ":")
	return name
}

// Effect is one rule that bends others: a state, a terrain tag, an element.
// The engine knows effects only through their hooks.
//
// Hooks marked "asked" must change nothing but their argument and roll no dice,
// because the engine also calls them to look ahead.
type Effect struct {
	ID       EffectID
	Aliases  []string
	Does     string // what the bot applies by itself
	Reminder string // the part that needs a map or a judgement; see Hook.Remind
	Order    int

	// For effects that are held.
	MaxStacks int      // 0 for one that does not stack
	Lasts     Duration // unless its giver says otherwise
	Brief     bool     // it has no duration, yet does not outlast a fight
	Only      Body     // the body that can have it, if not any
	GMOnly    bool     // players can't add or remove it by decree
	PerSource bool     // each source gives one of its own
	Rides     bool     // it leaves its holder for their next attack, and acts on that alone
	// Choose checks what is chosen along with an upgrade, and returns its proper spelling.
	Choose func(typed string) (string, error)

	Attributes func(Hook, *Scores) // asked
	Stats      func(Hook, *Stats)  // asked, once the attributes are known

	Planning   func(Hook, *Deed) // asked: the holder is about to act
	Approached func(Hook, *Deed) // asked: someone is about to act on the holder
	Did        func(Hook, *Deed)
	Underwent  func(Hook, *Deed) // someone has acted on the holder

	Rolling   func(Hook, *Test)    // asked: the holder's d10
	Targeted  func(Hook, *Test)    // asked: an attack roll against the holder
	Rolled    func(Hook, *Test)    // the holder's roll has been made
	Defending func(Hook, *Defence) // asked: the holder's Defend roll
	Attacked  func(Hook, *Attack)  // the holder's attack is over, for all its targets

	Dealing func(Hook, *Damage) // asked
	Taking  func(Hook, *Damage) // asked
	Took    func(Hook, *Damage)
	Dealt   func(Hook, *Damage)
	Healing func(Hook, *Healing) // asked
	Healed  func(Hook, *Healing)
	HPMoved func(Hook) // by any means, a hand edit included

	Gaining func(Hook, *Gain) // the holder is about to gain some state
	Began   func(Hook)        // this one was gained, or gained stacks
	Ended   func(Hook)        // this one is gone
	Pushing func(Hook, *Push) // asked: the holder is about to be moved by force
	Pushed  func(Hook, *Push)

	TurnStart func(Hook)          // before GP and AP refill
	Refilling func(Hook, *Amount) // asked: the turn's AP
	TurnEnd   func(Hook)          // the Resolution Phase, before durations run down

	Acts      []Act
	Reactions []Reaction

	rank int
}

// Defence is a Defend roll, and who it is made against, if anyone.
type Defence struct {
	Amount
	Against *Character
}

// Push is forced movement.
type Push struct {
	How    string // "pushed 10 ft away"
	Barred string // the effect that prevents it
}
