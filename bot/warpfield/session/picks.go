package session

import (
	"maps"

	"warpbot/bot/records"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/storage"
)

// picks is what has been picked from the menus of one encounter.
type picks struct {
	Encounter warpfield.EncounterID      `json:"encounter"`
	By        map[table.CharacterID]pick `json:"by"`
	// Actor is the one of a group for whom the controls act, during that Turn.
	Actor table.CharacterID `json:"actor,omitzero"`
	Turn  table.Token       `json:"turn,omitzero"`
}

type pick struct {
	Target table.CharacterID `json:"target"`
	Swings int               `json:"swings,omitzero"` // how many attacks the picker had made
}

// Picks are filed with the drafts, so a pick is no action, and nothing to undo.
var picksKind = storage.Kind[records.Sole, picks]{Name: storage.DraftPrefix + "targets"}

// KeepPick remembers whom these combatants aim at. It has to be all that the call does, which leaves no journal entry.
func (c *Call) KeepPick(pickers []*warpfield.Character, target table.CharacterID) {
	kept := picksOf(c.Game())
	by := map[table.CharacterID]pick{}
	maps.Copy(by, kept.By)
	for _, picker := range pickers {
		if _, member := c.Game().Encounter().Find(picker.ID); member != nil {
			by[picker.ID] = pick{Target: target, Swings: member.Swings}
		}
	}
	kept.By = by
	c.keep(kept)
}

// KeepActor is KeepPick for which of a group acts. Nobody means all of it.
func (c *Call) KeepActor(actor table.CharacterID) {
	kept := picksOf(c.Game())
	kept.Actor, kept.Turn = actor, c.Game().Encounter().Turn
	c.keep(kept)
}

func (c *Call) keep(kept picks) {
	picksKind.SaveOutsideJournal(c.Scope(), records.TheOne, &kept)
	c.LeaveNoEntry()
}

// picksOf is a copy of the encounter's. A copy of a campaign has none.
func picksOf(g *warpfield.Game) picks {
	blank := picks{Encounter: g.Encounter().ID}
	stored, ok := g.World.(storedWorld)
	if !ok {
		return blank
	}
	kept := picksKind.Peek(stored.scope(), records.TheOne)
	if kept == nil || kept.Encounter != blank.Encounter {
		return blank
	}
	return *kept
}

// PickOf is the target that a combatant has picked since its last attack, if any.
func PickOf(g *warpfield.Game, member *warpfield.Combatant) table.CharacterID {
	picked := picksOf(g).By[member.ID]
	if picked.Swings < member.Swings {
		return ""
	}
	return picked.Target
}

// PickedActor is the one of a group who has been picked to act in this turn, if any.
func PickedActor(g *warpfield.Game) table.CharacterID {
	kept := picksOf(g)
	if kept.Turn != g.Encounter().Turn {
		return ""
	}
	return kept.Actor
}
