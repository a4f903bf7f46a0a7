package fight

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/moving"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/combat"
	"warpbot/rules/warpfield/turns"
)

// The values of a card's action menu that are no actions.
const (
	ModePrefix = "mode:"
	SheetActs  = "sheet:" // asks in private for what an NPC's sheet gives it

	againEntry  = "card:again"
	teamUpEntry = "card:team"
	flareEntry  = "card:flare"
	actorEntry  = "card:actor"
	jumpEntry   = "card:jump"
)

const jumpNote = "Free: swap places with whoever is next"

// actMenu is the last row of a combatant's controls. It begins with the buttons that have no place of their own,
// and keeps as many actions as there is room for.
func actMenu(g *warpfield.Game, card TurnCard, buttons []chat.Button, ways []moving.Way) []chat.Row {
	actors := Actors(card, g)
	before := view.AsEntries(buttons...)
	critical := criticalEntries(g, actors)
	before = slices.Concat(before, critical, wayEntries(ways, before), entriesBeforeActs(g, actors[0]))
	acts := actChoices(g, actors, func(onSheet bool) bool { return !onSheet || !actors[0].IsNPC() })
	if at := slices.IndexFunc(acts, func(act chat.Choice) bool {
		return act.Value == string(combat.Flare)
	}); at >= 0 && len(flareAmounts(g)) > 1 {
		acts = slices.Insert(acts, at+1, chat.Choice{Label: "Flare by more…", Value: flareEntry, Note: "Pick how much Flow"})
	}
	after := slices.DeleteFunc(entriesAfterActs(g, actors[0]), func(entry chat.Choice) bool { return slices.Contains(before, entry) })
	room := max(view.MaxChoices-len(before)-len(after), 0)
	placeholder := "Other actions"
	if ways != nil {
		placeholder = "Move, and other actions"
	}
	if critical != nil {
		placeholder = "Critical effects, and other actions"
	}
	return view.Menu(placeholder, PickAct(card), slices.Concat(before, acts[:min(len(acts), room)], after))
}

func entriesBeforeActs(g *warpfield.Game, c *warpfield.Character) (entries []chat.Choice) {
	e := g.Encounter()
	if e.OnTurn(c.ID) && len(turns.ActingInSight(g)) > 1 {
		entries = append(entries, chat.Choice{Label: "Who acts…", Value: actorEntry, Note: "All of the group, or one of it"})
	}
	if _, member := e.Find(c.ID); member.Last != nil {
		entries = append(entries, chat.Choice{Label: "Again", Value: againEntry, Note: "Repeat the last attack, with its options"})
	}
	if actions.CanPayForTeamUp(g, c) {
		note := fmt.Sprintf("%d Flow an ally: 2 AP and a free move, now", actions.TeamUpFlow)
		entries = append(entries, chat.Choice{Label: actions.TeamUpDeed, Value: teamUpEntry, Note: note})
	}
	return entries
}

func entriesAfterActs(g *warpfield.Game, c *warpfield.Character) (entries []chat.Choice) {
	e := g.Encounter()
	if c.IsNPC() {
		entries = append(entries, chat.Choice{Label: "From its sheet…", Value: SheetActs})
	}
	if !e.OnTurn(c.ID) || e.SharesTurn() {
		return entries
	}
	if mayJump(e) {
		entries = append(entries, chat.Choice{Label: "Jump", Value: jumpEntry, Note: jumpNote})
	}
	return append(entries, tableEntries(g)...)
}

// tableEntries are on every turn, or the table could tell from GM view when an NPC has a chance to react.
func tableEntries(g *warpfield.Game) []chat.Choice {
	e := g.Encounter()
	if e.Unattended {
		return append(chase.AnyTurnEntries(g), view.UnattendedEntries(JoinFight{e.ID}, string(e.ID))...)
	}
	return append(chase.AnyTurnEntries(g), view.TableEntries(JoinFight{e.ID})...)
}

func actChoices(g *warpfield.Game, actors []*warpfield.Character, shown func(onSheet bool) bool) (choices []chat.Choice) {
	for _, c := range actors {
		for _, mode := range actions.Modes(g, c, c.Wielded()) {
			if shown(true) {
				view.Once(&choices, chat.Choice{Label: string(mode.Name), Value: ModePrefix + string(mode.Name), Note: mode.Help})
			}
		}
		// Backward puts what a state or a zone offers ahead of what anyone can do.
		for _, act := range slices.Backward(actions.Acts(g, c, nil)) {
			hasButton := act.Name == warpfield.MoveAct || act.Name == warpfield.AbilityAct
			if !hasButton && !act.Peaceful && act.Kind != warpfield.ReactionDeed && shown(act.OnSheet) && mayAfford(g, c, act) {
				view.Once(&choices, chat.Choice{Label: string(act.Name), Value: string(act.Name), Note: act.Help})
			}
		}
	}
	return choices
}

// mayAfford asks the rules about an action that looks too dear, since an effect may lower its cost.
// So may a choice or a target, which is not known yet. An NPC's AP is the GM's.
func mayAfford(g *warpfield.Game, c *warpfield.Character, act warpfield.Act) bool {
	if c.IsNPC() || act.AP <= c.AP || act.NeedsTarget || len(actions.ActChoices(g, c, act.Name)) > 0 {
		return true
	}
	_, err := actions.PreviewAct(g, act.Name, warpfield.Deed{Who: c})
	return err == nil
}

var onPickAct = bot.OnPress(standard.Act, func(c *session.Call, p PickAct) (view.Answer, error) {
	card, pick := TurnCard(p), c.Request.Pick()
	actors, err := cardActors(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	switch pick {
	case againEntry:
		return attackFromCard(c, card, lastAim)
	case teamUpEntry:
		return teamUpFromCard(c, card, actors[0])
	case flareEntry:
		return askFlare(c.Game(), card), nil
	case actorEntry:
		return askActor(c.Game(), card), nil
	case jumpEntry:
		return c.Tell(turns.Jump(c.Game(), actors[0]))
	case SheetActs:
		return askSheetAct(c.Game(), card, actors), nil
	}
	if mode, isMode := strings.CutPrefix(pick, ModePrefix); isMode {
		return attackFromCard(c, card, inMode(warpfield.Mode(mode)))
	}
	return actOrAsk(c, actors, warpfield.ActName(pick), "")
})

// askSheetAct offers a GM the actions that an open card leaves out.
func askSheetAct(g *warpfield.Game, card TurnCard, actors []*warpfield.Character) view.Answer {
	choices := actChoices(g, actors, func(onSheet bool) bool { return onSheet })
	if choices == nil {
		return wording.Ask("Its skills and gear give it no action now.", "", PickAct(card), nil)
	}
	return wording.Ask("What its skills and gear let it do:", "Pick one", PickAct(card), choices)
}
