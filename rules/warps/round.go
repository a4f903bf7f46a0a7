package warps

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Round is what a Fighter has done in this one.
type Round struct {
	Action   ActName          `json:"action,omitzero"` // the one Active or Full Action
	Type     terms.ActionType `json:"type,omitzero"`
	Passed   bool             `json:"passed,omitzero"`
	Free     []ActName        `json:"free,omitempty"`
	Items    []string         `json:"items,omitempty"`
	Blocking []string         `json:"blocking,omitempty"` // those of them whose one Action is to Block
	Cards    []string         `json:"cards,omitempty"`
	Moved    int              `json:"moved,omitzero"`    // Spaces
	Defended bool             `json:"defended,omitzero"` // by a Dodge or a Block that can't be taken back
	KeptOff  int              `json:"keptOff,omitzero"`  // by Distance, off each Strike
	Flanking bool             `json:"flanking,omitzero"`

	Granted terms.ActionType `json:"granted,omitzero"` // one more Action, which the first has bought
	Guarded bool             `json:"guarded,omitzero"` // it has bought a defence
	Dashed  bool             `json:"dashed,omitzero"`
	Impeded bool             `json:"impeded,omitzero"` // they move no further
	Winced  bool             `json:"winced,omitzero"`  // they have strained their Vitals

	Spare   int             `json:"spare,omitzero"`   // Spaces that a Dash or the like has given their next walk on a map
	Began   battlemap.Piece `json:"began,omitzero"`   // where they began it, once they have left there
	Stood   battlemap.Piece `json:"stood,omitzero"`   // where they were pushed from, which they still act from
	Barred  bool            `json:"barred,omitzero"`  // someone in their Space Impedes them
	Slogged bool            `json:"slogged,omitzero"` // they have paid for the Slow ground that they are on
	Rose    int             `json:"rose,omitzero"`    // Spaces, by a Fly Pace
	Dived   int             `json:"dived,omitzero"`
	Scalded bool            `json:"scalded,omitzero"` // by a Hazard

	Lit      bool `json:"lit,omitzero"`      // in the Spotlight
	Outpaced bool `json:"outpaced,omitzero"` // they lost Priority, so what befalls them binds at once

	Openings map[table.CharacterID]terms.Check `json:"openings,omitempty"` // Bonuses to Hit, from Threaten
	HeldBack []table.CharacterID               `json:"heldBack,omitempty"` // whom they can't attack

	Played []string `json:"played,omitempty"` // the tactician's deeds, by name

	Attempted  bool `json:"attempted,omitzero"`  // their latest Check is of this round, and they have not said that they are done
	RolledLast bool `json:"rolledLast,omitzero"` // theirs is the round's last roll so far
	Mulling    bool `json:"mulling,omitzero"`    // the round is finished, and waits for them to keep or spend their roll

	Strained bool `json:"strained,omitzero"` // they took another Action while Dying
	Clung    bool `json:"clung,omitzero"`    // they have made their Dying Check
}

// Acted is a character being done with this round's Action. What they did has its own facts.
type Acted struct {
	Event
	Who *Character
}

// RoundOf returns what a character has done this round. Outside rounds it is a blank that nobody keeps, so nothing is limited.
func (g *Game) RoundOf(c *Character) *Round {
	fight := Fights.In(g)
	if fighter := fight.Find(c.ID); fighter != nil && fight.Round > 0 {
		return &fighter.Round
	}
	return &Round{}
}

// CanAct reports whether the character is up, and has this round's Action left.
func (g *Game) CanAct(c *Character) bool {
	round := g.RoundOf(c)
	return (round.Action == "" || round.Granted != "") && !g.Has(c, Lifeless|Helpless|Idle)
}

// CanDefend reports whether the character's States and this round's Action leave them a Dodge or a Block.
func (g *Game) CanDefend(c *Character) bool {
	if g.Has(c, Helpless|Unwary) {
		return false
	}
	round := g.RoundOf(c)
	return round.Guarded || round.Type != terms.FullAction && round.Type != terms.GrappleAction && g.Turn(c).footing() == ""
}

// Turn keeps one character within what a round allows: one Action, each Free Action and each item once, and one Ability Card.
type Turn struct {
	g     *Game
	c     *Character
	round *Round
}

// Turn returns a character's, for this round.
func (g *Game) Turn(c *Character) Turn { return Turn{g: g, c: c, round: g.RoundOf(c)} }

// Waive has the rest of this request take no Action, if free is set, and tells the table.
func (t Turn) Waive(free bool) {
	t.g.Waived = free
	if free && t.g.View(t.c).InRounds() {
		t.g.Report(Did{Who: t.c, What: "uses no Action for this"})
	}
}

// Waiving is a copy of the Game in which what is done takes no Action, if free is set. It is only for asking what is allowed.
func (g *Game) Waiving(free bool) *Game {
	asked := *g
	asked.Waived = free
	return &asked
}

// footing is the State that limits the character to its own Actions. Outside rounds none does.
func (t Turn) footing() State {
	footing := t.g.View(t.c).Footing()
	if footing == "" || !t.g.View(t.c).InRounds() {
		return ""
	}
	return footing
}

// countsAs is the type that an Action has once any waiver is applied, and the character's footing.
func (t Turn) countsAs(a Act) terms.ActionType {
	switch {
	case t.g.Waived && (a.Type.TakesRound() || a.Type == terms.FreeAction):
		return terms.UseAction
	case a.Type == terms.ActiveAction && t.g.Book.Condition(t.footing()).Flags&ActsAsFull != 0:
		return terms.FullAction
	}
	return a.Type
}

// isGranted reports whether the round's Action has bought this one.
func (t Turn) isGranted(a Act) bool {
	if a.Type == terms.GrappleAction || a.Within != "" {
		return a.Type == terms.GrappleAction && t.round.Granted == terms.GrappleAction
	}
	return t.round.Granted == a.Type || t.round.Granted == terms.FullAction
}

// Allows refuses an Action that the round has no room for. It changes nothing.
func (t Turn) Allows(a Act) error {
	c, kind := t.c, t.countsAs(a)
	if !kind.TakesRound() && kind != terms.FreeAction && kind != terms.UseAction {
		return nil
	}
	switch {
	case !a.WhileHelpless && t.g.Has(c, Helpless):
		return rules.Refuse("%s is down, and can only Catch Breath, Recover, Remove or try to come round. %s and Actions offer those.",
			c.Name, remedy.TakeDeed)
	case kind == terms.FreeAction && slices.Contains(t.round.Free, a.Name):
		return rules.Refuse("%s is a Free Action, once a round, and %s has used it. "+
			"Wait for the next round, or add %s if an ability allows another.", a.Name, c.Name, remedy.WaiveAction)
	case kind.TakesRound():
		return t.allowsTheAction(a, kind)
	}
	return nil
}

// allowsTheAction is Allows for the round's one Action.
func (t Turn) allowsTheAction(a Act, kind terms.ActionType) error {
	c, round, footing := t.c, t.round, t.footing()
	switch {
	case t.g.Has(c, Idle):
		return rules.Refuse("%s is %s, and has no Action this round.", c.Name, t.g.StateWith(c, Idle))
	case a.Mobile && t.g.Has(c, OwnActionsOnly):
		return rules.Refuse("%s is %s, and %s takes someone who is on their feet and free.", c.Name, t.g.View(c).Footing(), a.Name)
	case t.isGranted(a):
		return nil
	case round.Action != "":
		return rules.Refuse("%s has taken this round's Action (%s). Wait for the next round, or add %s if an ability allows another.",
			c.Name, round.Action, remedy.WaiveAction)
	case t.g.Has(c, Helpless):
		return nil
	case footing != "" && a.Within != footing && t.g.Book.Condition(footing).Flags&ActsAsFull == 0:
		return rules.Refuse("%s is %s, which allows only its own Actions. The successes of %s can buy another: take that with %s.",
			c.Name, footing, t.g.Book.Condition(footing).DefendsBy, remedy.TakeDeed)
	case kind == terms.FullAction && round.Defended:
		return rules.Refuse("A Full Action allows no defence, and %s has defended this round. Take an Active Action, or wait for the next.",
			c.Name)
	case kind == terms.FullAction && round.Moved > 1:
		return rules.Refuse("A Full Action allows no defence and 1 Space of movement, and %s has done more this round. Wait for the next.",
			c.Name)
	}
	return nil
}

func (t Turn) spend(a Act) {
	kind := t.countsAs(a)
	if kind == terms.FreeAction {
		t.round.Free = append(t.round.Free, a.Name)
	}
	if !kind.TakesRound() || !t.g.View(t.c).InRounds() {
		return
	}
	t.g.Report(Acted{Who: t.c})
	if t.isGranted(a) {
		t.round.Granted = ""
		return
	}
	t.round.Action, t.round.Type = a.Name, kind
	for h := range t.g.hooksBinding(t.c, func(h *Hooks) bool { return h.TookAction != nil }) {
		h.TookAction(t.g, t.c)
	}
}

// UseItem counts an item's one use of the round.
func (t Turn) UseItem(name string) error {
	if err := t.AllowsItem(name); err != nil || t.g.Waived {
		return err
	}
	t.round.Items = append(t.round.Items, name)
	return nil
}

// AllowsItem refuses an item that has been used this round. It changes nothing.
func (t Turn) AllowsItem(name string) error {
	if !t.g.Waived && slices.Contains(t.round.Items, name) {
		return rules.Refuse("%s has been used this round, and an item is good for one Action. Use another item, or Unarmed.", name)
	}
	return nil
}
