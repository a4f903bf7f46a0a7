// Package play is a mission at the table: the engine on stored state, its story, and the controls that players press.
package play

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/records"
	"warpbot/rules"
	"warpbot/rules/mission/run"
	"warpbot/rules/table"
)

// Table is the mission that is under way, in one call.
type Table struct {
	*run.Play
	world *world
	drawn bool // the call's answer will have the scene's controls, so Follow need post none
}

// inCall is where a call keeps its Table, since the game reaches it through Follow too.
type inCall struct{ table *Table }

// ErrNoMission is for what needs one to be under way.
var ErrNoMission = rules.Refuse("No mission is under way. /mission list has those that you can start.")

// Open returns ErrNoMission if there is none.
func Open(c *bot.Call) (*Table, error) {
	r := store.Running(c.Scope())
	if r == nil {
		return nil, ErrNoMission
	}
	return Seat(c, r)
}

// Seat returns the call's Table for a run.
func Seat(c *bot.Call, r *run.Run) (*Table, error) {
	stage, err := seam.Of(c)
	if err != nil {
		return nil, err
	}
	kept := bot.Shared(c, func() *inCall { return &inCall{} })
	if kept.table == nil || kept.table.Run != r {
		copied := store.Copy{Scope: c.Scope(), Of: r.Mission}
		w := &world{call: c, Copy: copied}
		w.play = &run.Play{Run: r, Head: copied.Head(), World: w}
		kept.table = &Table{Play: w.play, world: w}
	}
	kept.table.world.Stage = stage
	return kept.table, nil
}

// OpenAt is Open for a control of one visit.
func OpenAt(c *bot.Call, visit table.Token) (*Table, error) {
	t, err := Open(c)
	if err == nil && t.Visit.ID != visit {
		return nil, rules.Refuse("The party has moved on from there. /scene show has what can be done now.")
	}
	return t, err
}

// OpenRun is Open for a control of one run.
func OpenRun(c *bot.Call, id table.Token) (*Table, error) {
	t, err := Open(c)
	if err == nil && t.ID != id {
		return nil, rules.Refuse("That button is from another mission. /mission show has the one that is under way.")
	}
	return t, err
}

// HasDesk reports whether the caller may see the secrets of the mission that is under way.
func HasDesk(c *bot.Call) bool {
	if vacancy := bot.Vacancies.Peek(c.Scope(), records.TheOne); vacancy != nil {
		return slices.Contains(vacancy.Desk, c.Request.Member.ID)
	}
	return c.GM
}

// ErrNoDesk is for a GM who is playing along.
var ErrNoDesk = rules.Refuse("This mission is being played with no GM, so its secrets are kept from everyone. " +
	"/scene show has Ask for the desk, which the table is told of.")
