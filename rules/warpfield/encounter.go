package warpfield

import (
	"slices"

	"warpbot/rules"
)

// MaxCombatants is the most that one encounter holds.
const MaxCombatants = 60

type (
	// EncounterID tells one fight's buttons from another's.
	EncounterID string
	// TurnID is new for every turn, also for one that is played again after an undo.
	TurnID string
)

// Encounter is a fight.
type Encounter struct {
	ID        EncounterID `json:"id"`
	Runner    PlayerID    `json:"runner"`         // the GM who started it
	Round     int         `json:"round,omitzero"` // 0 while initiative is being rolled
	Surprised Side        `json:"surprised,omitzero"`
	Order     []*Slot     `json:"order"`
	Turn      TurnID      `json:"turn,omitzero"`
}

// Slot is a place in the order: one combatant, or a group that shares a turn.
type Slot struct {
	Group      string       `json:"group,omitzero"`
	Members    []*Combatant `json:"members"`
	Initiative int          `json:"initiative"`
	Speed      int          `json:"speed"` // SPD when it rolled, for ties
	RollOffs   []int        `json:"rollOffs,omitempty"`
	// Each slot knows whether it has had its turn, so that no change to the
	// order gives anyone two in a round, or none.
	Acting bool `json:"acting,omitzero"`
	Done   bool `json:"done,omitzero"`
}

// Combatant is a character's part in an encounter.
type Combatant struct {
	ID     CharacterID `json:"id"`
	Hidden bool        `json:"hidden,omitzero"`
	Opened *Opening    `json:"opened,omitzero"` // from its Start Turn to its End Phase
}

// Opening is what Start Turn did, kept so that a turn can be put off and taken up again.
type Opening struct {
	AP       int `json:"ap"`
	LapsedRP int `json:"lapsedRP"`
}

// Current is the slot whose turn it is, or nil.
func (e *Encounter) Current() *Slot {
	if at := slices.IndexFunc(e.Order, func(s *Slot) bool { return s.Acting }); at >= 0 {
		return e.Order[at]
	}
	return nil
}

// Find returns a character's place, or nils. A nil Encounter has nobody in it.
func (e *Encounter) Find(id CharacterID) (*Slot, *Combatant) {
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
func (e *Encounter) Has(id CharacterID) bool {
	slot, _ := e.Find(id)
	return slot != nil
}

// Groups lists the names of the groups in the order.
func (e *Encounter) Groups() (names []string) {
	for _, slot := range e.Order {
		if slot.Group != "" {
			names = append(names, slot.Group)
		}
	}
	return names
}

// Surprises reports whether the character is still caught off guard.
func (e *Encounter) Surprises(c *Character) bool { return e.Round <= 1 && c.Side == e.Surprised }

func (e *Encounter) combatants() (all []*Combatant) {
	for _, slot := range e.Order {
		all = append(all, slot.Members...)
	}
	return all
}

// Hidden reports whether players can see nobody in the slot.
func (s *Slot) Hidden() bool {
	return !slices.ContainsFunc(s.Members, func(m *Combatant) bool { return !m.Hidden })
}

// Acting is the character whose turn it is, the first of them for a group, or nil.
func (g *Game) Acting() *Character {
	if e := g.Encounter(); e != nil && e.Turn != "" {
		return g.Character(e.Current().Members[0].ID)
	}
	return nil
}

// InSight reports whether what the character does now shows at the table.
func (g *Game) InSight(c *Character) bool {
	if !c.IsNPC() {
		return true
	}
	_, member := g.Encounter().Find(c.ID)
	return c.Met && (member == nil || !member.Hidden)
}

// meet brings an NPC into the open.
func (g *Game) meet(c *Character) {
	if !c.IsNPC() {
		return
	}
	c.Met = true
	if _, member := g.Encounter().Find(c.ID); member != nil && member.Hidden {
		member.Hidden = false
		g.report(Revealed{Who: c})
	}
}

// Reveal puts a hidden combatant on the tracker.
func (g *Game) Reveal(c *Character) error {
	_, _, member, err := g.placeOf(c)
	if err != nil {
		return err
	}
	if !member.Hidden {
		return rules.Refuse("%s is in plain sight already.", c.Name)
	}
	g.meet(c)
	return nil
}

// Running returns the encounter, or a refusal if there is none.
func (g *Game) Running() (*Encounter, error) {
	if e := g.Encounter(); e != nil {
		return e, nil
	}
	return nil, rules.Refuse("No encounter is running. A GM starts one with /initiative start.")
}

func (g *Game) placeOf(c *Character) (*Encounter, *Slot, *Combatant, error) {
	e, err := g.Running()
	if err != nil {
		return nil, nil, nil, err
	}
	slot, member := e.Find(c.ID)
	if slot == nil {
		return nil, nil, nil, rules.Refuse("%s is not in the encounter. Use /initiative join first.", c.Name)
	}
	return e, slot, member, nil
}

// StartEncounter calls for initiative.
func (g *Game) StartEncounter(runner PlayerID, surprised Side) error {
	if g.Encounter() != nil {
		return rules.Refuse("An encounter is running already. See it with /initiative show, or close it with /initiative end.")
	}
	e := &Encounter{ID: EncounterID(g.NewID()), Runner: runner, Surprised: surprised}
	g.SetEncounter(e)
	g.report(EncounterStarted{Encounter: e})
	return nil
}

// EndEncounter closes the fight. The turn under way has no End Phase.
func (g *Game) EndEncounter() error {
	e, err := g.Running()
	if err != nil {
		return err
	}
	ended := EncounterEnded{Rounds: e.Round}
	for _, member := range e.combatants() {
		c := g.Character(member.ID)
		standDown(c)
		if c.Extra {
			ended.Extras++
		}
	}
	g.SetEncounter(nil)
	g.report(ended)
	return nil
}

// standDown leaves a character as it is between fights.
func standDown(c *Character) { c.GP, c.AP, c.RP = c.Stats().GP.Max, 0, 0 }
