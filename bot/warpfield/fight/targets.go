package fight

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/moving"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/turns"
)

// firstTarget is whom a new card aims at: the pick, or the last target while that lives, or else the likeliest.
func firstTarget(g *warpfield.Game, c *warpfield.Character, member *warpfield.Combatant) table.CharacterID {
	foes := g.LivingInSight(c.Side.Opposite())
	if picked := session.PickOf(g, member); includes(foes, picked) {
		return picked
	}
	standing := slices.DeleteFunc(slices.Clone(foes), func(foe *warpfield.Combatant) bool { return !turns.Stands(g, foe) })
	if g.Encounter().Unattended && len(standing) > 0 { // such a fight is won once no foe stands, so blows on the fallen are wasted
		foes = standing
	}
	if member.Last != nil && includes(foes, member.Last.Targets[0]) {
		return member.Last.Targets[0]
	}
	if len(standing) > 0 {
		foes = standing
	}
	if len(foes) == 1 {
		return foes[0].ID
	}
	return actions.LikeliestTarget(g, c, foes[:min(len(foes), view.MaxChoices)])
}

func includes(members []*warpfield.Combatant, id table.CharacterID) bool {
	return slices.ContainsFunc(members, func(m *warpfield.Combatant) bool { return m.ID == id })
}

// fewFoes is how many have their chances worked out again after every action. Each has a sheet
// to load, so in a crowd the others' are there only until the attacker has spent AP.
const fewFoes = 8

func targetMenu(g *warpfield.Game, card TurnCard, attacker *warpfield.Character) []chat.Row {
	var choices []chat.Choice
	for _, foe := range g.LivingInSight(attacker.Side.Opposite()) {
		seen := g.Presence(foe)
		choices = append(choices, chat.Choice{Label: seen.Name, Value: string(foe.ID), Note: cmp.Or(string(seen.Health), "At 0 HP")})
	}
	_, member := g.Encounter().Find(attacker.ID)
	forAll := len(choices) <= fewFoes || member.Spent == 0
	choices = view.PageAround(choices, string(card.Target))
	placeholder, prospects := "Pick a target", actions.ProspectsOf(g, attacker)
	distances := moving.Distances(g, attacker)
	for i, choice := range choices {
		id, odds := table.CharacterID(choice.Value), ""
		turnsPage := choice.Note == ""
		if turnsPage {
			continue
		}
		if !attacker.IsNPC() && (forAll || id == card.Target) { // an NPC's chances would tell its skill
			odds = chanceToHit(prospects, id)
		}
		odds = view.Dotted(odds, distances[id])
		choices[i].Note = view.Dotted(odds, choice.Note)
		if id == card.Target {
			placeholder = view.Dotted("Aiming at "+choice.Label, odds)
			if card.Actor != "" && len(turns.ActingInSight(g)) > 1 && g.Encounter().OnTurn(card.Actor) {
				placeholder = view.Dotted("Only "+attacker.Name, placeholder)
			}
		}
	}
	return view.Menu(placeholder, PickTarget(card), choices)
}

// chanceToHit rounds to a whole percent, but never to a certainty that there is not.
func chanceToHit(prospects actions.Prospects, target table.CharacterID) string {
	const rounding = 1e-9
	chance, known := prospects.ChanceToHit(target)
	if !known {
		return ""
	}
	percent := 100*chance + rounding
	if chance > rounding && chance < 1-rounding {
		percent = min(max(percent, 1), 99)
	}
	return fmt.Sprintf("%.0f%% to hit", percent)
}
