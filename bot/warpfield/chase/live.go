package chase

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/chase"
)

// This file has what a chase adds to the live card.

// ShowTrack puts the track above the order, if there is a chase.
func ShowTrack(g *warpfield.Game, live *view.Live) {
	ch := chase.Current(g)
	if ch == nil {
		return
	}
	notes := view.Dotted(view.IfAny("Ends after round %d", ch.Last), troubles(ch))
	for i, order := range live.Orders {
		live.Orders[i] = view.Stacked(notes, chaseTrack(g, ch), escapeHint(g, ch), order)
	}
}

// ShowSharedTurn fills in the controls where everyone acts at once.
func ShowSharedTurn(g *warpfield.Game, live *view.Live, entries []chat.Choice) {
	live.Up = view.Members(session.Operators(g, "", playersRunning(g)...)...)
	ch := chase.Current(g)
	if ch == nil {
		live.Controls = view.MenuOfButtons("More", entries)
		return
	}
	more := append(view.AsEntries(rareButtons(ch)...), entries...)
	live.Controls = slices.Concat(view.Rows(roundButtons(g, ch)...), view.MenuOfButtons("More", more))
}

// Runs reports whether a character is on a chase's track, and so has no Move.
func Runs(g *warpfield.Game, c *warpfield.Character) bool {
	ch := chase.Current(g)
	return ch != nil && ch.Find(g, c) != nil
}

// TurnButtons has the pursuit actions of a runner's own turn, with those first that only this round has. The card has its own attacks.
func TurnButtons(g *warpfield.Game, c *warpfield.Character) []chat.Button {
	ch := chase.Current(g)
	if ch == nil || ch.Find(g, c) == nil {
		return nil
	}
	var fleeting, usual []chat.Button
	for _, action := range chase.Actions {
		if action == chase.Attack || !hasUse(ch, action) || !ch.Offers(g, c, action) {
			continue
		}
		if action.Anytime() {
			fleeting = append(fleeting, actionButton(ch, action))
		} else {
			usual = append(usual, actionButton(ch, action))
		}
	}
	return append(fleeting, usual...)
}

// AnyTurnEntries has what waits for nobody's turn, where a chase has an order of turns: a few of the runners' actions, and the GM's.
func AnyTurnEntries(g *warpfield.Game) []chat.Choice {
	ch := chase.Current(g)
	if ch == nil || g.Encounter().SharesTurn() {
		return nil
	}
	var buttons []chat.Button
	for _, action := range chase.Actions {
		if action.Anytime() && hasUse(ch, action) && anyRunnerMay(g, ch, action) {
			buttons = append(buttons, actionButton(ch, action))
		}
	}
	return view.AsEntries(slices.Concat(buttons, caughtButtons(ch), rareButtons(ch))...)
}

// KeepTrack has an action that puts a runner aboard, or out of the running, save that along with it.
func KeepTrack(g *warpfield.Game) { chase.Current(g) }
