package warpfield

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// MaxCombatants is the most that one encounter holds.
const MaxCombatants = 60

// EncounterID tells one fight's buttons from another's.
type EncounterID string

// Encounter is a fight.
type Encounter struct {
	ID          EncounterID    `json:"id"`
	Runner      table.PlayerID `json:"runner"`         // the GM who started it
	Round       int            `json:"round,omitzero"` // 0 while initiative is being rolled
	Surprised   Side           `json:"surprised,omitzero"`
	Unattended  bool           `json:"unattended,omitzero"` // it has no GM
	Order       []*Slot        `json:"order"`
	Turn        table.Token    `json:"turn,omitzero"`        // new for every turn
	Turns       int            `json:"turns,omitzero"`       // how many have begun
	PassedByBot int            `json:"passedByBot,omitzero"` // how many of those the tactician has brought on

	Extra           *Slot                     `json:"extra,omitzero"` // a turn won by Dominance, outside the Order
	DominanceRolled bool                      `json:"dominanceRolled,omitzero"`
	Team            []table.CharacterID       `json:"team,omitempty"`    // this turn's Team Up
	Excused         []table.CharacterID       `json:"excused,omitempty"` // taken out after this round's turn
	Queue           []*Volley                 `json:"queue,omitempty"`
	Halt            *Halt                     `json:"halt,omitzero"`
	Autoplay        *Autoplay                 `json:"autoplay,omitzero"`
	Routed          []Side                    `json:"routed,omitempty"`  // those of which someone has fled or yielded
	Corpses         map[table.CharacterID]int `json:"corpses,omitempty"` // the dead who were taken out, with the round

	Departed map[table.CharacterID][]Count `json:"departed,omitempty"` // what was counted of those who were taken out, in case they return

	Shared  bool         `json:"shared,omitzero"`   // everyone has each round's one turn together, as in a chase
	Benched []*Combatant `json:"benched,omitempty"` // those who shared turns, and have yet to roll initiative
}

// Slot is a place in the order: one combatant, or a group that shares a turn.
type Slot struct {
	Group      string       `json:"group,omitzero"`
	Members    []*Combatant `json:"members"`
	Initiative int          `json:"initiative"`
	Speed      int          `json:"speed"`          // SPD when it rolled, for ties
	Rally      int          `json:"rally,omitzero"` // the part of its Initiative that an ally gave
	RollOffs   []int        `json:"rollOffs,omitempty"`
	// Each slot knows whether it has had its turn, so that no change to the
	// order gives anyone two in a round, or none.
	Acting bool `json:"acting,omitzero"`
	Done   bool `json:"done,omitzero"`
	// Card is new after every deed, so that a double press of a button acts once.
	Card table.Token `json:"card,omitzero"`
}

// Combatant is a character's part in an encounter.
type Combatant struct {
	ID     table.CharacterID `json:"id"`
	Hidden bool              `json:"hidden,omitzero"`
	Joined int               `json:"joined,omitzero"` // the round of its first turn
	Opened *Opening          `json:"opened,omitzero"` // from its Start Turn to its End Phase

	Presence   Presence    `json:"presence,omitzero"`
	OutOfRange bool        `json:"outOfRange,omitzero"`
	Guarding   bool        `json:"guarding,omitzero"` // attacks on allies wait for a Guard Assist
	Last       *Aim        `json:"last,omitzero"`
	Swings     int         `json:"swings,omitzero"` // how often Last has been set
	Tally      Tally       `json:"tally,omitzero"`
	Counts     []Count     `json:"counts,omitempty"` // by the turn, the round and the encounter
	WeaponUses []WeaponUse `json:"swung,omitempty"`

	Timing       []table.CharacterID `json:"timing,omitempty"` // those who hold a state until its next turn
	Spares       []table.CharacterID `json:"spares,omitempty"` // those whom it keeps its Pressure off
	Provocations []Provocation       `json:"provocations,omitempty"`
	Chances      []Chance            `json:"chances,omitempty"`
	Yielded      int                 `json:"yielded,omitzero"` // the turn in which it last let an ally strike first
	Pace
}

// Pace is what a combatant has done in its latest turn or Team Up.
type Pace struct {
	Spent      int    `json:"spent,omitzero"` // AP
	Moves      int    `json:"moves,omitzero"`
	Feet       int    `json:"feet,omitzero"`
	RunUp      int    `json:"runUp,omitzero"` // feet on foot since its last jump
	FreeMoves  int    `json:"freeMoves,omitzero"`
	QuietMoves int    `json:"quietMoves,omitzero"` // those of them that provoke no reaction
	UsedSpeed  bool   `json:"usedSpeed,omitzero"`
	Stride     Stride `json:"stride,omitzero"`
	Pooling    string `json:"pooling,omitzero"` // the ability that it brings to a pooled attack, if not its weapon

	Played []string `json:"played,omitempty"` // the names of the deeds that the tactician has chosen for it
}

// Tally is a combatant's part in the summary of a fight.
type Tally struct {
	Attacks int `json:"attacks,omitzero"`
	Hits    int `json:"hits,omitzero"`
	Damage  int `json:"damage,omitzero"` // as the table saw it rolled
	Breaks  int `json:"breaks,omitzero"`
}

// Opening is what Start Turn did, kept so that a turn can be put off and taken up again.
type Opening struct {
	AP       int `json:"ap"`
	LapsedRP int `json:"lapsedRP"`
}

// Current is the slot whose turn it is, or nil.
func (e *Encounter) Current() *Slot {
	if e.Extra != nil {
		return e.Extra
	}
	if at := slices.IndexFunc(e.Order, func(s *Slot) bool { return s.Acting }); at >= 0 {
		return e.Order[at]
	}
	return nil
}

// Find returns a character's place, or nils. A nil Encounter has nobody in it.
func (e *Encounter) Find(id table.CharacterID) (*Slot, *Combatant) {
	if e == nil {
		return nil, nil
	}
	for _, slot := range e.Order {
		for _, member := range slot.Members {
			if member.ID == id {
				return slot, member
			}
		}
	}
	return nil, nil
}

// Has reports whether the character is in the order.
func (e *Encounter) Has(id table.CharacterID) bool {
	slot, _ := e.Find(id)
	return slot != nil
}

// OnTurn reports whether it is the character's own turn.
func (e *Encounter) OnTurn(id table.CharacterID) bool {
	return e != nil && e.Current() != nil && e.Current().Acting &&
		slices.ContainsFunc(e.Current().Members, func(m *Combatant) bool { return m.ID == id })
}

// Groups lists the names of the groups in the order, or only of those in sight.
func (e *Encounter) Groups(inSight bool) (names []string) {
	for _, slot := range e.Order {
		if slot.Group != "" && (!inSight || !slot.Hidden()) {
			names = append(names, slot.Group)
		}
	}
	return names
}

// Surprised reports whether the character is still caught off guard.
func (g *Game) Surprised(c *Character) bool {
	e := g.Encounter()
	return e.Round <= 1 && c.Side == e.Surprised && !g.Stats(c).Alert
}

// Combatants lists everyone in the order. A nil Encounter has nobody.
func (e *Encounter) Combatants() (all []*Combatant) {
	if e == nil {
		return nil
	}
	const usual = 16 // a fixed size lets the list stay on its caller's stack
	all = make([]*Combatant, 0, usual)
	for _, slot := range e.Order {
		all = append(all, slot.Members...)
	}
	return all
}

// Fighters loads everyone in the order.
func (g *Game) Fighters() (all []*Character) {
	for _, member := range g.Encounter().Combatants() {
		all = append(all, g.Character(member.ID))
	}
	return all
}

// Hidden reports whether players can see nobody in the slot.
func (s *Slot) Hidden() bool {
	return !slices.ContainsFunc(s.Members, func(m *Combatant) bool { return !m.Hidden })
}

// Running returns the encounter, or a refusal if there is none.
func (g *Game) Running() (*Encounter, error) {
	if e := g.Encounter(); e != nil {
		return e, nil
	}
	return nil, rules.Refuse("No encounter is running. A GM starts one with %s.", remedy.StartEncounter)
}

// PlaceOf finds a character in the encounter, or refuses if there is none or they are not in it.
func (g *Game) PlaceOf(c *Character) (*Encounter, *Slot, *Combatant, error) {
	e, err := g.Running()
	if err != nil {
		return nil, nil, nil, err
	}
	slot, member := e.Find(c.ID)
	if slot == nil {
		return nil, nil, nil, rules.Refuse("%s is not in the encounter. Use %s first.", c.Name, remedy.JoinEncounter)
	}
	return e, slot, member, nil
}

// RoundsWithout is how long the fight has gone on since one of its dead was taken out.
func (e *Encounter) RoundsWithout(id table.CharacterID) int {
	if e == nil || e.Has(id) || e.Corpses[id] == 0 {
		return 0
	}
	return e.Round - e.Corpses[id]
}

// ResetPools fills a character's GP and empties AP and RP, as they are between fights.
func (g *Game) ResetPools(c *Character) { c.GP, c.AP, c.RP = g.Stats(c).GP.Max, 0, 0 }

// WeaponUse is a weapon that has been used in an encounter, and the type that it was used as.
type WeaponUse struct {
	Name string            `json:"name"`
	Type WeaponType        `json:"type"`
	With table.CharacterID `json:"with,omitzero"` // who has it now, if not its user: their ride, or whoever it was given to
}

// Group lists the members of the group with this name, if there is one.
func (e *Encounter) Group(name string) []*Combatant {
	if e == nil || e.GroupSlot(name) == nil {
		return nil
	}
	return e.GroupSlot(name).Members
}

// GroupSlot is the slot of the group with this name, or nil.
func (e *Encounter) GroupSlot(name string) *Slot {
	for _, slot := range e.Order {
		if slot.Group != "" && rules.Fold(slot.Group) == rules.Fold(name) {
			return slot
		}
	}
	return nil
}

// Presence is what the encounter remembers of a combatant's sheet, so that an
// attack need not load everyone to know the Pressure or list the targets.
type Presence struct {
	Name      string         `json:"name"`
	Side      Side           `json:"side"`
	Health    amounts.Health `json:"health,omitzero"`
	Pressure  int            `json:"pressure"`
	Silent    bool           `json:"silent,omitzero"` // its Pressure reaches nobody
	Sheltered bool           `json:"sheltered,omitzero"`
	Gone      bool           `json:"gone,omitzero"`
	Steadied  int            `json:"steadied,omitzero"`
	Watchful  bool           `json:"watchful,omitzero"` // it has effects that answer what others do; only a stored Presence says so
	Build     Build          `json:"build,omitzero"`    // the same, and only while there is a map
}

// Presence works a combatant's out afresh if this request has loaded the character, and otherwise gives the stored one.
func (g *Game) Presence(member *Combatant) Presence {
	c := g.inPlay[member.ID]
	if c == nil {
		return member.Presence
	}
	s := g.Stats(c)

	return Presence{
		Name: c.Name, Side: c.Side, Health: s.HP.Health(), Pressure: s.Pressure,
		Silent: c.Concealed || s.Senseless || s.Gone, Sheltered: s.Sheltered, Gone: s.Gone,
		Steadied: s.Steadied,
	}
}

// NotePresence stores the Presence of a combatant whom this request has loaded.
func (g *Game) NotePresence(member *Combatant) {
	c := g.inPlay[member.ID]
	if c == nil {
		return
	}
	member.Presence = g.Presence(member)
	member.Presence.Watchful = len(g.Hooks().watching.On(g, c, nil)) > 0
	if g.hasMap() {
		member.Presence.Build = g.buildOf(c)
	}
}

// LivingInSight lists a side's combatants who are in sight and alive.
func (g *Game) LivingInSight(side Side) (members []*Combatant) {
	for _, member := range g.Encounter().Combatants() {
		if p := g.Presence(member); p.Side == side && !p.Gone && !member.Hidden {
			members = append(members, member)
		}
	}
	return members
}

// Provocation is the chance of one attack as a reaction. It lapses with the turn in which it came.
type Provocation struct {
	Mode   Mode              `json:"mode"`
	Target table.CharacterID `json:"target"`
	Weapon string            `json:"weapon"`
	Turn   int               `json:"turn"`
}

// SharesTurn reports whether the turn under way is everyone's, which an extra turn is not.
func (e *Encounter) SharesTurn() bool { return e != nil && e.Shared && e.Extra == nil }

// Teamed reports whether the character is part of this turn's Team Up.
func (e *Encounter) Teamed(id table.CharacterID) bool { return e != nil && slices.Contains(e.Team, id) }

// Caller is whoever called this turn's Team Up, or empty.
func (e *Encounter) Caller() table.CharacterID {
	if e == nil || len(e.Team) == 0 {
		return ""
	}
	return e.Team[0]
}

// MayAct reports whether it is the character's turn, or a Team Up lets them share it.
func (e *Encounter) MayAct(id table.CharacterID) bool { return e.Teamed(id) || e.OnTurn(id) }

// Chance is an offer that an NPC's sheet has made against someone. It is kept for
// the turn, because a player's command may bring it about, and that reply can't show it.
type Chance struct {
	Act    ActName           `json:"act,omitzero"`
	Mode   Mode              `json:"mode,omitzero"`
	Target table.CharacterID `json:"target"`
	Turn   int               `json:"turn"`
}

func (e *Encounter) keepChance(o Offered) {
	_, member := e.Find(o.Who.ID)
	if member == nil || !o.Who.IsNPC() || o.Target == nil {
		return
	}
	member.Chances = slices.DeleteFunc(member.Chances, func(old Chance) bool { return old.Turn != e.Turns })
	member.Chances = rules.AppendNew(member.Chances, Chance{Act: o.Act, Mode: o.Mode, Target: o.Target.ID, Turn: e.Turns})
}

// Autoplay is a turn that the tactician has begun, and that waits for an answer to a prompt.
type Autoplay struct {
	Turn   table.Token    `json:"turn"`
	Action table.ActionID `json:"action"`        // that set it going, and that undoes all of it
	Since  int            `json:"since"`         // the round in which it was set going
	All    bool           `json:"all,omitzero"`  // it goes on to the NPCs that follow
	Late   bool           `json:"late,omitzero"` // the time for this turn ran out
}

// UndoneTurns is the turns that a GM has taken back, and that do not play themselves when they come again.
type UndoneTurns struct {
	Encounter EncounterID `json:"encounter"`
	Last      int         `json:"last"` // by the encounter's count of Turns
}

// Undone is kept apart from the encounter, which an undo has to leave as it was, or nothing earlier could be undone.
var Undone = table.Record[UndoneTurns]{Kind: "undone turns"}
