package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/tactician"
	"warpbot/rules/warpfield/turns"
)

// Live is the encounter for the live card, or nil if there is none.
func Live(g *warpfield.Game) *view.Live {
	e := g.Encounter()
	if e == nil {
		return nil
	}
	title := turnTitle(g, false)
	live := &view.Live{
		Turn: cmp.Or(e.Turn, table.Token(e.ID)), Title: title, Summary: title, Colour: view.PlainColour, Orders: openOrders(g),
		Topics:    statesOnShow(g),
		Questions: append(promptQuestions(g), haltQuestions(g)...), PingAtOnce: g.HouseRules().Pace == table.PostPace,
		Lapsed: func(offer chat.ControlID) bool { return lapsed(g, offer) },
	}
	chase.ShowTrack(g, live)
	switch {
	case e.SharesTurn():
		live.Summary = fmt.Sprintf("Chase · Round %d", e.Round)
		chase.ShowSharedTurn(g, live, tableEntries(g))
	case turns.Acting(g) == nil:
		showGathering(g, live)
	case e.Unattended && tactician.Playable(g):
		showTurn(g, live)
		live.Controls = unattendedControls(g)
	default:
		showTurn(g, live)
	}
	return live
}

func statesOnShow(g *warpfield.Game) []string {
	holders, folded := turns.ActingInSight(g), foldedOnCard(g)
	for _, member := range membersInSight(g.Encounter()) {
		if !folded(member) {
			holders = append(holders, g.Character(member.ID))
		}
	}
	return session.StateNames(session.StatesHeld(holders...))
}

func turnTitle(g *warpfield.Game, gm bool) string {
	e := g.Encounter()
	round := fmt.Sprintf("Round %d", e.Round)
	switch slot := e.Current(); {
	case e.Round == 0:
		return "Rolling initiative"
	case e.SharesTurn():
		return view.Dotted("Chase", round, "Everyone acts")
	case e.Unattended && (slot == nil || slot.Hidden() && !gm):
		return round
	case slot == nil || slot.Hidden() && !gm:
		return view.Dotted(round, "Waiting on the GM")
	case slot == e.Extra:
		return view.Dotted(round, view.Escape(SlotName(g, slot))+"'s turn", "an extra one")
	case strings.HasSuffix(slot.Group, "s"):
		return view.Dotted(round, view.Escape(slot.Group)+"' turn")
	default:
		return view.Dotted(round, view.Escape(SlotName(g, slot))+"'s turn")
	}
}

// showGathering is for before the first turn, and for when nobody is left to take one.
func showGathering(g *warpfield.Game, live *view.Live) {
	e := g.Encounter()
	buttons := []chat.Button{view.Styled(chat.Primary, view.Button("Join", JoinFight{e.ID}))}
	if e.Round == 0 {
		live.Acting = view.Small("Players press Join. The GM adds NPCs with /initiative add, then presses Begin.")
		buttons = append(buttons, view.Button("Begin", BeginFight{e.ID}))
	}
	live.Controls = view.Rows(slices.Concat(endFightButtons(g), buttons, []chat.Button{view.Button("GM view", view.GMView{})})...)
}

func showTurn(g *warpfield.Game, live *view.Live) {
	e, first, seen := g.Encounter(), turns.Acting(g)[0], turns.ActingInSight(g)
	live.Up = view.Members(session.Operators(g, "", first)...)
	live.Shared = first.IsNPC() || g.Operator(first).Away
	if first.IsNPC() {
		live.Summary = view.Dotted(fmt.Sprintf("Round %d", e.Round), "NPCs")
	} else if live.Shared {
		live.Summary = view.Dotted(fmt.Sprintf("Round %d", e.Round), "Played by the bot")
	}
	if !slices.ContainsFunc(seen, func(c *warpfield.Character) bool { return g.Stats(c).Possessed }) {
		live.Timed = table.TurnPrompt(e.Turn)
	}
	if seen == nil { // its side would tell who is hiding
		live.Controls = unseenControls(g)
		return
	}
	live.Colour, live.Controls = wording.ColourOf(first), turnControls(g, cardFor(g, seen[0]))
	if len(seen) == 1 {
		live.Acting = actingLines(g, seen[0])
	}
	if g.Surprised(first) {
		live.Acting = view.Stacked(live.Acting, view.Small("Surprised: no moving or acting this round."))
	}
	for _, id := range e.Team {
		if ally := g.Character(id); e.Has(id) && !e.OnTurn(id) && g.InSight(ally) {
			live.Questions = append(live.Questions, teamUpQuestion(g, ally))
		}
	}
}

// actingLines is what a combatant has to act with, as far as the table may know.
func actingLines(g *warpfield.Game, c *warpfield.Character) string {
	if c.IsNPC() {
		return view.Dotted(view.Bold(c.Name), wording.GlimpseLine(g.Glimpse(c)), wording.ZoneOf(g, c))
	}
	stats := g.Stats(c)
	return view.Stacked(
		view.Dotted(view.Bold(c.Name), wording.Pool("HP", stats.HP), wording.Guard(stats.GP, stats.HD), view.IfAny("Barrier %d", c.Barrier)),
		view.Dotted(wording.Gauge("AP", stats.AP), wording.Pool("RP", stats.RP)),
		wording.SituationLine(g, c),
		view.Small(view.Dotted("Action Phase", view.Escape(c.Wielded().Name), fmt.Sprintf("Move %d ft", stats.Move), rollAllNote(g, c))))
}

// teamUpQuestion gives an ally in a Team Up their own controls, for as long as a PC has anything to spend.
func teamUpQuestion(g *warpfield.Game, ally *warpfield.Character) view.Question {
	question := view.Question{Part: chat.Part{Text: "🤝 **Team Up** · " + actingLines(g, ally)}}
	_, member := g.Encounter().Find(ally.ID)
	if !ally.IsNPC() && ally.AP == 0 && member.FreeMoves == 0 {
		question.Text = view.Small(view.Dotted("🤝 Team Up", view.Escape(ally.Name)+" has no AP left"))
		return question
	}
	question.Rows = turnControls(g, cardFor(g, ally))
	if member.Spent == 0 {
		question.Awaits, question.Why = view.Members(session.Operators(g, "", ally)...), "you're in a Team Up."
	}
	return question
}

// lapsed reports whether an offer is of no more use. An NPC's chance stands, since what ended it may be secret.
func lapsed(g *warpfield.Game, offer chat.ControlID) bool {
	if dice, isCritical := criticalDiceOf(offer); isCritical {
		owner := g.Character(dice.Owner)
		return owner == nil || actions.CheckCritical(owner, dice.Card) != nil || hasControls(g, owner)
	}
	if attack, isAttack := chat.Unpack[AttackOn](offer); isAttack {
		actor, target := g.Character(attack.Actor), g.Character(attack.Target)
		return actor == nil || target == nil || !actor.IsNPC() && !actions.CanAttack(g, actor, target, warpfield.Aim{Mode: attack.Mode})
	}
	if act, isAct := chat.Unpack[DoAct](offer); isAct {
		return isClosed(g, g.Character(act.Actor), nil, act.Act)
	}
	if act, isAct := chat.Unpack[ActOn](offer); isAct {
		target := g.Character(act.Target)
		return target == nil || isClosed(g, g.Character(act.Actor), target, act.Act)
	}
	return chase.IsControl(offer) && (g.Encounter().SharesTurn() || turns.Acting(g) != nil) // a turn's controls have them
}

// isClosed reports whether the actor is gone, or is a PC who no longer has the action.
func isClosed(g *warpfield.Game, actor, target *warpfield.Character, name warpfield.ActName) bool {
	if actor == nil {
		return true
	}
	return !actor.IsNPC() && !slices.ContainsFunc(actions.Acts(g, actor, target), func(act warpfield.Act) bool { return act.Name == name })
}
