// Package loans says who plays a character that may be lent.
package loans

import (
	"cmp"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// Borrower is the member to whom a character is lent, if any. A vehicle goes with its pilot.
func Borrower(g *wf.Game, c *wf.Character) table.PlayerID {
	if c.IsNPC() {
		return ""
	}
	if c.Vehicle == nil {
		return c.Borrower
	}
	if pilot := g.Pilot(c); pilot != nil {
		return pilot.Borrower
	}
	return ""
}

// PlayerNow is whom the table calls on for a character: its borrower, or else its player.
func PlayerNow(g *wf.Game, c *wf.Character) table.PlayerID { return cmp.Or(Borrower(g, c), c.Player) }

// Plays reports whether a character is the member's own, or is lent to them.
func Plays(g *wf.Game, member table.PlayerID, c *wf.Character) bool {
	return member == c.Player || member == PlayerNow(g, c)
}
