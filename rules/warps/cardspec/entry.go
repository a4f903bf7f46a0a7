// Package cardspec is the entries of an Ability Card, as data. Package cardtext reads them, and package cards plays them.
package cardspec

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps/terms"
)

// Entry is one of the things that an Ability Card does.
type Entry struct {
	Name    string    `json:"name" doc:"name,required" max:"32"`
	Type    EntryType `json:"type" doc:"type" help:"If left out: Passive with a trigger, or with only lasting effects and no cost; otherwise Active"`
	Subtype string    `json:"subtype,omitzero" doc:"subtype" max:"32" help:"A word of the Class's own, such as Spell, for modifiers to name"`
	Ways    []Way     `json:"ways,omitempty" doc:"ways" also:"or" max:"3" help:"Other types that it can be, each with its Check or what it adds"`
	When    Trigger   `json:"when,omitzero" doc:"when" also:"trigger" help:"What sets it off by itself"`
	Needs   []Proviso `json:"needs,omitempty" doc:"needs" also:"if" max:"6" help:"What has to be so for it to work"`
	Cost    []Price   `json:"cost,omitempty" doc:"cost" also:"costs" max:"4" help:"All that it costs"`
	Limit   Limit     `json:"limit,omitzero" doc:"limit" help:"How often it works, such as once a day"`

	Target Targeting `json:"target" doc:"target" also:"targets" help:"If left out: everyone for an area, a foe for an attack or a contest, and otherwise self"`
	Range  *Range    `json:"range,omitempty" doc:"range" help:"In Spaces, or as 2R"`
	Area   Shape     `json:"area,omitzero" doc:"area" also:"shape" help:"Circle, Semi-Circle, Cone or Wall, with its size. If it lasts, it stays"`
	Meter  int       `json:"meter,omitzero" doc:"meter" min:"0" max:"999" help:"The damage that breaks an area which stays"`

	Check   terms.Check      `json:"check,omitempty" doc:"check" help:"What its user rolls"`
	Against terms.Check      `json:"against,omitempty" doc:"against" also:"contest" help:"What each target rolls, to cancel successes"`
	Defence EntryDefence     `json:"defence,omitzero" doc:"defence" also:"defense" help:"For the type Defend: what it counts as, if not a Dodge"`
	Stops   []terms.Delivery `json:"stops,omitempty" doc:"stops" max:"4" help:"For the type Defend: what it works against, if not the usual"`

	Attack   AttackKind  `json:"attack,omitzero" doc:"attack" help:"Its kind of Hit. With Weapon, the next four add to the weapon in use"`
	Hit      terms.Check `json:"hit,omitempty" doc:"hit" help:"Its Hit Check, if not the usual one"`
	Damage   Blow        `json:"damage,omitzero" doc:"damage" help:"Its damage Check and types, such as Str+2D Slash/Pierce"`
	Piercing terms.Check `json:"piercing,omitempty" doc:"piercing" also:"arpen,armor piercing" help:"Its Armor Piercing"`
	Bypass   terms.Check `json:"bypass,omitempty" doc:"bypass" help:"Its Bypass Check"`

	Does      []Doing    `json:"does,omitempty" doc:"does" also:"mods,riders" max:"10" help:"What always happens; for an attack, on a hit"`
	Buys      []Purchase `json:"buys,omitempty" doc:"buys" also:"effects" max:"10" help:"What its Check's successes buy"`
	Lasts     Span       `json:"lasts,omitzero" doc:"lasts" also:"duration" help:"How long its effects last, if not a round"`
	Upkeep    []Price    `json:"upkeep,omitempty" doc:"upkeep" max:"4" help:"What it costs as each round starts, or it ends"`
	Companion *Companion `json:"companion,omitempty" doc:"companion"`
	Text      string     `json:"text,omitzero" doc:"text,lines" max:"500" help:"Anything else, which is shown when the entry is used or set off"`

	// Bare marks the Action that a card has outside its entries. Its Stamina is paid as such, and its effects are the table's to apply.
	Bare bool `json:"-"`
}

// Companion is a creature that an entry summons. Its body is one Body Area.
type Companion struct {
	Name   string       `json:"name" doc:"name,required" max:"28" help:"For an entry that summons: the creature's"`
	Stats  terms.Scores `json:"stats,omitempty" doc:"stats" min:"0" max:"99" help:"Those that are not 1"`
	Pace   int          `json:"pace,omitzero" doc:"pace" min:"0" max:"99" help:"If not 3"`
	Body   int          `json:"body,omitzero" doc:"body" min:"0" max:"99" help:"Its boxes of Harm, and as many of Wound, if not 2"`
	Hit    terms.Check  `json:"hit,omitempty" doc:"hit" help:"Its Strike, if not the usual one"`
	Damage Blow         `json:"damage,omitzero" doc:"damage" help:"Without it, it fights Unarmed"`
}

// EntryType is how an entry comes into play. It is stored.
type EntryType string

// The types that are not simply a type of Action.
const (
	PassiveEntry   EntryType = "Passive"
	AddOnEntry     EntryType = "Add-On" // to the next attack or Check of the round
	ChallengeEntry EntryType = "Challenge"
	DefendEntry    EntryType = "Defend"
	ReactionEntry  EntryType = "Reaction" // to an attack, before the defence
)

var entryTypes = rules.NewGlossary("type of entry", PassiveEntry, EntryType(terms.ActiveAction), EntryType(terms.FullAction),
	EntryType(terms.FreeAction),
	EntryType(terms.UseAction), AddOnEntry, ChallengeEntry, DefendEntry, ReactionEntry, EntryType(terms.GrappleAction),
	EntryType(terms.InterimAction),
	EntryType(terms.DowntimeAction)).Also(string(DefendEntry), "Defense", "Defence")

// Glossary implements rules.Term.
func (EntryType) Glossary() *rules.Glossary { return entryTypes }

// Action is the type of Action that it takes.
func (t EntryType) Action() terms.ActionType {
	switch t {
	case AddOnEntry, ReactionEntry:
		return terms.FreeAction
	case PassiveEntry, ChallengeEntry, DefendEntry:
		return terms.UseAction
	default:
		return terms.ActionType(t)
	}
}

// Trigger is what sets an entry off. It is stored.
type Trigger string

// The Triggers. The first seven come of an attack.
const (
	OnAttacking    Trigger = "attacking"
	OnFlanking     Trigger = "flanking"
	OnHitting      Trigger = "hitting"
	OnMissing      Trigger = "missing"
	OnBeingHit     Trigger = "being hit"
	OnBeingMissed  Trigger = "being missed"
	OnFullBlock    Trigger = "Full Block"
	OnTakingDamage Trigger = "taking damage"
	OnRoundStart   Trigger = "round start"
	OnRoundEnd     Trigger = "round end"
	OnCombatStart  Trigger = "combat start"
	OnCombatEnd    Trigger = "combat end"
	OnBreather     Trigger = "Breather"
	OnDayEnd       Trigger = "day end"
)

var (
	attackTriggers = []Trigger{OnAttacking, OnFlanking, OnHitting, OnMissing, OnBeingHit, OnBeingMissed, OnFullBlock}
	triggers       = rules.NewGlossary("trigger", slices.Concat(attackTriggers, []Trigger{
		OnTakingDamage, OnRoundStart, OnRoundEnd, OnCombatStart, OnCombatEnd, OnBreather, OnDayEnd,
	})...).Also(string(OnRoundStart), "start of round").Also(string(OnRoundEnd), "end of round").
		Also(string(OnCombatStart), "start of combat").Also(string(OnCombatEnd), "end of combat").Also(string(OnDayEnd), "end of day")
)

// Glossary implements rules.Term.
func (Trigger) Glossary() *rules.Glossary { return triggers }

// ComesOfAnAttack reports whether there is an attack to ask about, and someone at its other end.
func (t Trigger) ComesOfAnAttack() bool { return slices.Contains(attackTriggers, t) }

// Targeting is whom an entry is for. It is stored.
type Targeting string

// The Targetings. Allies include the user.
const (
	AtSelf     Targeting = "self"
	AtFoe      Targeting = "foe"
	AtAlly     Targeting = "ally"
	AtAnyone   Targeting = "anyone"
	AtFoes     Targeting = "foes"
	AtAllies   Targeting = "allies"
	AtEveryone Targeting = "everyone"
	AtSpace    Targeting = "Space" // and whoever is in it
)

var targetings = rules.NewGlossary("target", AtSelf, AtFoe, AtAlly, AtAnyone, AtFoes, AtAllies, AtEveryone, AtSpace).
	Also(string(AtFoe), "a foe", "enemy").Also(string(AtAlly), "an ally").Also(string(AtFoes), "all foes", "enemies").
	Also(string(AtAllies), "all allies").Also(string(AtSpace), "a Space")

// Glossary implements rules.Term.
func (Targeting) Glossary() *rules.Glossary { return targetings }

// IsOne reports whether it takes one character, who has to be named.
func (t Targeting) IsOne() bool { return t == AtFoe || t == AtAlly || t == AtAnyone }

// AttackKind is an entry's Delivery, or WithWeapon. It is stored.
type AttackKind string

// WithWeapon is an attack with the weapon in use.
const WithWeapon AttackKind = "Weapon"

var attackKinds = rules.NewGlossary("kind of attack", WithWeapon, AttackKind(terms.Strike), AttackKind(terms.Proj), AttackKind(terms.Blast),
	AttackKind(terms.Impact)).Also(string(terms.Proj), "Projectile")

// Glossary implements rules.Term.
func (AttackKind) Glossary() *rules.Glossary { return attackKinds }

// EntryDefence is the Defence that an entry counts as. It is stored.
type EntryDefence terms.Defence

var entryDefences = rules.NewGlossary("defence", terms.Dodge, terms.Block)

// Glossary implements rules.Term.
func (EntryDefence) Glossary() *rules.Glossary { return entryDefences }

// IsStanding reports whether it is in force by itself, for as long as its Needs are met.
func (e *Entry) IsStanding() bool { return e.Type == PassiveEntry && e.When == "" }

// Doings lists all that it does, or that its successes can buy.
func (e *Entry) Doings() []Doing {
	all := slices.Clone(e.Does)
	for _, p := range e.Buys {
		all = append(all, p.Does...)
	}
	return all
}

// Stays reports whether it leaves an area behind.
func (e *Entry) Stays() bool { return e.Area != Shape{} && e.Lasts.IsSet() }

// In is the entry as one of its Ways has it.
func (e Entry) In(w Way) *Entry {
	e.Type = w.Type
	check := &e.Check
	if e.Attack != "" {
		check = &e.Hit
	}
	switch {
	case w.Adds:
		*check = slices.Concat(*check, w.Check)
	case w.Check != nil:
		*check = w.Check
	}
	return &e
}
