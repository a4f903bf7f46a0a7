package warps

import "warpbot/rules"

// Rule is how one part of the game joins in what the others do. Every hook is
// optional. Rules run in the order of their files' names. A hook marked "asked"
// changes only its argument, and rolls nothing.
type Rule struct {
	Modify func(*Game, Test, *Pool)        // asked: what it adds to a Check
	Perks  func(*Character) []Source       // asked: what on a sheet has Perks in force
	States func(*Game, *Character) []State // asked: the states that follow from a sheet
	Lines  func(*Game, *Character) []Line  // asked: what undo and a hand edit report when it changes

	Acting   func(*Game, *Character, Act) error // before an Action, which it may refuse or count
	Rolled   func(*Game, *Character, Roll)
	Damaged  func(*Game, Damaged) error // after a Damage Meter has filled
	Breathed func(*Game, *Character)
	Leaving  func(*Game, *Character) error // before a character is deleted, or an NPC is given to a player
}

var ruleBook []Rule

// rule has a result so that it can stand at the top level: var _ = rule(…).
func rule(r Rule) struct{} { //nolint:unparam // see above
	ruleBook = append(ruleBook, r)
	return struct{}{}
}

// ActionType is how much time or focus an Action takes.
type ActionType string

// The types of Action.
const (
	FreeAction     ActionType = "Free"
	ActiveAction   ActionType = "Active"
	FullAction     ActionType = "Full"
	InterimAction  ActionType = "Interim"
	DowntimeAction ActionType = "Downtime"
)

// Act is an Action that a character sets out to take.
type Act struct {
	Name string
	Type ActionType
}

func (c *Character) refuseAsDead() error {
	return rules.Refuse("%s is dead. To overrule that, use /sheet set field:states value:none.", c.Name)
}

// act is the gate of every Action.
func (g *Game) act(c *Character, a Act) error {
	switch {
	case c.Is(Dead):
		return c.refuseAsDead()
	case (a.Type == InterimAction || a.Type == DowntimeAction) && g.InCombat(c):
		return rules.Refuse("%s takes minutes or more, so it has to wait until the combat is over.", a.Name)
	}
	for _, r := range ruleBook {
		if r.Acting == nil {
			continue
		}
		if err := r.Acting(g, c, a); err != nil {
			return err
		}
	}
	return nil
}
