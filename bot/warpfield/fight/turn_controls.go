package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/tactician"
	"warpbot/rules/warpfield/turns"
)

// cardFor is what a combatant's controls carry. A group's act for all of it, unless one of it has been picked.
func cardFor(g *warpfield.Game, c *warpfield.Character) TurnCard {
	group := turns.ActingInSight(g)
	together := g.Encounter().OnTurn(c.ID) && g.InSight(c) && len(group) > 1
	if together {
		picked := session.PickedActor(g)
		if at := slices.IndexFunc(group, func(member *warpfield.Character) bool { return member.ID == picked }); at >= 0 {
			c, together = group[at], false
		}
	}
	c = g.Proxy(c)
	slot, member := g.Encounter().Find(c.ID)
	card := TurnCard{Card: slot.Card, Actor: c.ID, Target: firstTarget(g, c, member)}
	if together {
		card.Actor = ""
	}
	return card
}

// Actors lists whom a card's buttons act for.
func Actors(card TurnCard, g *warpfield.Game) []*warpfield.Character {
	if card.Actor == "" {
		return turns.ActingInSight(g)
	}
	if !g.Encounter().Has(card.Actor) {
		return nil
	}
	return []*warpfield.Character{g.Character(card.Actor)}
}

// hasControls reports whether the live card has controls that are this combatant's alone.
func hasControls(g *warpfield.Game, c *warpfield.Character) bool {
	e := g.Encounter()
	if e == nil || e.SharesTurn() || !e.MayAct(c.ID) || !g.InSight(c) || tactician.Playing(g) {
		return false
	}
	return cardFor(g, c).Actor == c.ID
}

// turnControls is three rows at most: the target, the main buttons, and a menu of the rest.
// While a prompt is open they are all in the menu, so that its buttons stand out. So are those of several allies, for room.
func turnControls(g *warpfield.Game, card TurnCard) []chat.Row {
	e, actors := g.Encounter(), Actors(card, g)
	first := actors[0]
	onTurn := e.OnTurn(first.ID) && !e.SharesTurn()
	if onTurn && tactician.Playing(g) {
		return unseenControls(g)
	}
	walking := walkingOf(g, card, first)
	var pursuit []chat.Button
	if onTurn { // they name no runner, so a message can have them only once
		pursuit = chase.TurnButtons(g, first)
	}
	buttons := slices.Concat(criticalButtons(actors), pursuit, actionButtons(g, card, first, walking))
	if e.Teamed(first.ID) {
		buttons = append(buttons, view.Button("Pool attacks", PressPool(card)))
	}
	if onTurn {
		buttons = slices.Concat(endFightButtons(g), playButtons(g), buttons)
		buttons = slices.Insert(buttons, min(len(buttons), view.MaxButtons-1), endTurnButton(e))
	}
	if actions.Waits(g) {
		return actMenu(g, card, buttons, walking.ways)
	}
	if !onTurn && len(e.Team) > 2 {
		return slices.Concat(targetMenu(g, card, first), actMenu(g, card, buttons, walking.ways))
	}
	inRow := min(len(buttons), view.MaxButtons)
	row := slices.Clone(buttons[:inRow])
	row[mainButton(row)].Style = chat.Primary
	return slices.Concat(targetMenu(g, card, first), view.Rows(row...), actMenu(g, card, buttons[inRow:], walking.ways))
}

// mainButton is the first, or End turn for someone who can't pay for an attack.
func mainButton(row []chat.Button) int {
	if row[0].ID.Name() == (PressAbility{}).ControlName() {
		return len(row) - 1
	}
	return 0
}

// unseenControls are those of a turn that the table has no part in: a hidden NPC's, or one that the tactician is playing.
func unseenControls(g *warpfield.Game) []chat.Row {
	e := g.Encounter()
	if tactician.Playing(g) {
		takeOver := view.AsEntry(view.Button("Take over", TakeOver{e.Turn}), "A GM plays the rest of this turn by hand")
		return view.MenuOfButtons("The bot is playing this turn", append([]chat.Choice{takeOver}, tableEntries(g)...))
	}
	buttons := slices.Concat(endFightButtons(g), []chat.Button{view.Button("GM view", view.GMView{}), endTurnButton(e)}, playButtons(g))
	buttons[0].Style = chat.Primary
	entries := tableEntries(g)
	if mayJump(e) {
		entries = slices.Insert(entries, 0, view.AsEntry(view.Button("Jump", JumpTurn{e.Turn}), jumpNote))
	}
	return append(view.Rows(buttons...), view.MenuOfButtons("More", entries)...)
}

func endTurnButton(e *warpfield.Encounter) chat.Button {
	return view.Button("End turn", EndTurn{e.Turn})
}

// actionButtons has those that a PC can pay for, with their costs. An NPC's AP and costs are the GM's, so it has them all, bare.
func actionButtons(g *warpfield.Game, card TurnCard, c *warpfield.Character, walking walking) (buttons []chat.Button) {
	full, attack := view.Button("Full attack", PressFullAttack(card)), view.Button("Attack", PressAttack(card))
	ability, move := view.Button("Ability", PressAbility(card)), view.Button("Move", PressMove(card))
	runs := chase.Runs(g, c)
	if c.IsNPC() && runs {
		return []chat.Button{full, attack, ability}
	}
	if c.IsNPC() {
		return []chat.Button{full, attack, ability, move}
	}
	prospects, target := actions.ProspectsOf(g, c), card.Target
	if !includes(g.LivingInSight(c.Side.Opposite()), target) {
		target = ""
	}
	approach, atTarget := walking.approach(g, target)
	one, all := prospects.AttackCosts(target, approach.AP)
	switch {
	case c.AP > 0 && actions.NeedsReload(g, c, c.Wielded()):
		buttons = append(buttons, view.Button(string(warpfield.ReloadAct), DoAct{c.ID, warpfield.ReloadAct}))
	case atTarget && approach.AP+one <= c.AP:
		buttons = append(buttons, costing(approach.AP+all, after(approach, full)), costing(approach.AP+one, after(approach, attack)))
	case c.AP > 0 && (approach.Steps != nil || !atTarget):
		buttons = append(buttons, walking.toward(g, target)...)
	}
	buttons = append(buttons, ability)
	if runs {
		return buttons
	}
	if walking.planner != nil {
		return append(buttons, move)
	}
	if ap := prospects.MoveCost(); ap <= c.AP {
		buttons = append(buttons, costing(ap, move))
	}
	return buttons
}

func costing(ap int, button chat.Button) chat.Button {
	button.Label = view.Dotted(button.Label, fmt.Sprintf("%d AP", ap))
	return button
}

func mayJump(e *warpfield.Encounter) bool {
	hasSpent := func(m *warpfield.Combatant) bool { return m.Spent > 0 }
	return e.Extra == nil && e.Team == nil && !slices.ContainsFunc(e.Current().Members, hasSpent)
}
