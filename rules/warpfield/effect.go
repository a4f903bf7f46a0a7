package warpfield

import (
	"fmt"
	"strings"

	"warpbot/rules/warpfield/amounts"
)

// EffectID is a Kind and a name, joined by a colon. It is stored.
type EffectID string

// Kind says how an effect comes to act on a character.
type Kind string

// The kinds of effect.
const (
	RuleKind     Kind = "rule"     // acts on everyone
	ArmorKind    Kind = "armor"    // acts on whoever wears that class
	LiningKind   Kind = "lining"   // an armor property: acts on whoever has on armor with it
	PropertyKind Kind = "property" // a weapon property: acts with the weapon in use
	WeaponKind   Kind = "weapon"   // a weapon Focus effect: acts with a weapon of its type, from its level
	SkillKind    Kind = "skill"    // a skill Focus effect: acts from its level
	StateKind    Kind = "state"    // is held; the table adds and removes it
	HouseKind    Kind = "house"    // is held like a state, and carries its own definition
	UpgradeKind  Kind = "upgrade"  // is held as a part of a state
	MarkKind     Kind = "mark"     // is held, briefly; only other rules add it
	SymptomKind  Kind = "symptom"  // acts on whoever has its disease, from its stage
	CriticalKind Kind = "critical" // is bought with a Critical Die
	TerrainKind  Kind = "terrain"  // acts on those in a zone with that tag
	DamageKind   Kind = "damage"   // acts on whoever takes damage of that type
)

// Kinds is the order in which hooks run. Within a kind they go by Order, then by name.
var Kinds = []Kind{
	RuleKind, ArmorKind, LiningKind, PropertyKind, WeaponKind, SkillKind,
	StateKind, HouseKind, UpgradeKind, MarkKind, SymptomKind, CriticalKind, TerrainKind, DamageKind,
}

// OnSheet reports whether effects of this kind come from what an NPC's sheet keeps secret.
func (k Kind) OnSheet() bool {
	return k == ArmorKind || k == LiningKind || k == PropertyKind || k == WeaponKind || k == SkillKind || k == UpgradeKind || k == SymptomKind
}

// IsState reports whether effects of this kind are states to the table, the book's or its own.
func (k Kind) IsState() bool { return k == StateKind || k == HouseKind }

// Focus names the Focus effect that a skill or a weapon type gives at a level.
func Focus(subject Subject, level int) EffectID {
	kind := WeaponKind
	if _, isSkill := subject.(Skill); isSkill {
		kind = SkillKind
	}
	return kind.ID(fmt.Sprintf("%v %d", subject, level))
}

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

// Effect is one rule that bends others: a state, a terrain tag, an element. The engine
// knows effects only through their hooks, which effect_hooks.go sorts by what sets them off.
type Effect struct {
	// What it is, and how it is shown.
	ID       EffectID
	Aliases  []string
	Does     string         // what the bot applies by itself
	Reminder string         // the part that needs a map or a judgement; see Hook.Remind
	OnMap    OnMap          // what a map changes about those two
	Peril    Peril          // for a terrain tag
	Order    int            // its place among the hooks of its Kind
	Limit    Limit          // see View.Ready
	About    []Circumstance // the words that it adds to a roll's about option

	// Whoever has this level in this skill, or in the type of the weapon in use, has the effect. Its ID may then be left out.
	Of    Subject
	Level int
	// Whoever has reached this stage of this disease has the symptom.
	Disease string
	Stage   Stage

	// Choose checks what is chosen along with an upgrade or a property, and returns its proper spelling.
	Choose func(typed string) (string, error)
	Usual  string // what is chosen if nothing is; without it a choice is needed

	Holding
	Fitting

	// What it does to its holder's numbers.
	Attributes func(View, *Scores)
	Stats      func(View, *Stats)         // once the attributes are known
	Removes    func(View) bool            // whether its holder is Gone, which is asked too often to wait for all the Stats
	Masters    func(View, WeaponType) int // for an upgrade: what it adds to the level in a weapon type

	OnState
	OnTurn
	OnDeed
	OnRoll
	OnAttack
	OnDamage
	OnHealing
	OnMove
	OnSeeing
	OnDowntime

	// What it lets its holder do.
	Modes     []AttackMode
	Acts      []Act
	Reactions []Reaction

	rank int
}

// OnMap is what becomes of an effect when its holder stands on a map.
type OnMap struct {
	Does     string // what the bot then applies too
	Reminder string // what is still left to the table; with Does, it takes the place of the effect's Reminder
}

// Peril is about how many HP a stack of a terrain tag is feared for, by whoever picks a way across the map.
type Peril struct {
	Step   int // for each cell that is entered
	Stay   int // for stopping there
	Pushed int // for being pushed there, beside those
}

// Holding is how an effect that is held, such as a state, stacks and lasts.
type Holding struct {
	MaxStacks  int        // 0 for one that does not stack
	Lasts      Duration   // unless its giver says otherwise
	Remembers  Memory     // what its State keeps in mind, if anything
	Brief      bool       // it has no duration, yet does not outlast a fight
	Outlasts   bool       // a mark with no duration that does outlast a fight
	Only       Body       // the body that can have it, if not any
	GMOnly     bool       // players can't add or remove it by decree
	Boon       bool       // a state that its holder is glad of
	Unseen     bool       // the tactician does not know where its holder is
	PerSource  bool       // each source gives one of its own, where otherwise they share one
	Tethered   bool       // a character's part in it ends when that character dies or is deleted
	Disables   AbilityTag // abilities with this tag can't be used, and their modifiers do not count
	Rides      bool       // it leaves its holder for their next attack, and acts on that alone
	AtControls bool       // a pilot's acts on what their vehicle does too
}

// Fitting is how a property or a Focus effect sits on its weapon or armor.
type Fitting struct {
	Grants        func(View) []EffectID // the further effects that a weapon has through this one
	Unfocuses     func(View) bool       // whether it turns off the Focus effects of its weapon's type
	WithAbilities bool                  // it acts on the rolls and damage of abilities too
	Negative      bool                  // a property that only over-modding brings
	Bulk          int                   // slots that a property adds to its gear
	Merges        []EffectID            // properties that together become this one
}

// Title names the effect in a list or a refusal.
func (e *Effect) Title() string {
	if e.Level > 0 {
		return fmt.Sprintf("%v Focus %d", e.Of, e.Level)
	}
	return e.ID.Name()
}

// Defence is a Defend roll, and who it is made against, if anyone.
type Defence struct {
	amounts.Amount
	Against *Character
}
