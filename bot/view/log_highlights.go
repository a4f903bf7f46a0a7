package view

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules/dice"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/states"
	"warpbot/rules/warps"
)

// HighlightKind is what sort of thing happened. It is stored.
type HighlightKind string

// The kinds of Highlight.
const (
	fightBegan  HighlightKind = "fight"
	fightEnded  HighlightKind = "fought"
	fell        HighlightKind = "fall"
	broke       HighlightKind = "break"
	gainedLevel HighlightKind = "level"
	threw       HighlightKind = "dice"
)

// Highlight is what the journal keeps of a fact, for the recap. It holds no member's id.
type Highlight struct {
	Kind      HighlightKind `json:"kind"`
	Secret    bool          `json:"secret,omitzero"`
	Who       string        `json:"who,omitzero"`
	What      string        `json:"what,omitzero"`      // the state of a fall, the target of a Break, or the new level
	Character string        `json:"character,omitzero"` // whose dice; empty for the actor's own
	Sides     int           `json:"sides,omitzero"`
	Faces     []int         `json:"faces,omitempty"`
	Rounds    int           `json:"rounds,omitzero"`
	Fighters  []Fighter     `json:"fighters,omitempty"`
}

// Fighter is someone who was in sight as a fight ended.
type Fighter struct {
	Name    string `json:"name"`
	Enemy   bool   `json:"enemy,omitzero"`
	Attacks int    `json:"attacks,omitzero"`
	Hits    int    `json:"hits,omitzero"`
	Damage  int    `json:"damage,omitzero"`
}

// Highlights picks them from an action's facts. Each is as secret as the line that tells it.
func Highlights(g *warpfield.Game) (all []Highlight) {
	for _, fact := range g.Facts {
		switch f := fact.(type) {
		case warpfield.EncounterStarted:
			all = append(all, Highlight{Kind: fightBegan})
		case warpfield.EncounterEnded:
			ended := Highlight{Kind: fightEnded, Rounds: f.Rounds}
			for _, v := range f.Fought {
				if g.InSight(v.Who) {
					ended.Fighters = append(ended.Fighters, Fighter{v.Who.Name, v.Who.Side == warpfield.EnemySide, v.Attacks, v.Hits, v.Damage})
				}
			}
			all = append(all, ended)
		case warpfield.StateChanged:
			if f.Now != "" && (f.ID == states.DeathsDoor || f.ID == states.Dead) {
				all = append(all, Highlight{Kind: fell, Secret: !g.InSight(f.Who), Who: f.Who.Name, What: f.ID.Name()})
			}
		case warpfield.Broke:
			all = append(all, Highlight{Kind: broke, Secret: !g.InSight(f.Who) || !g.InSight(f.Target), Who: f.Who.Name, What: f.Target.Name})
		case warpfield.Grew:
			all = append(all, Highlight{Kind: gainedLevel, Secret: f.Who.IsNPC(), Who: f.Who.Name, What: f.Reached.String()})
		}
	}
	for _, roll := range g.D10s {
		all = append(all, Highlight{Kind: threw, Who: roll.Who.Name, Character: string(roll.Who.ID), Sides: 10, Faces: roll.Faces})
	}
	return all
}

// WarpsHighlights is Highlights for WARPS.
func WarpsHighlights(g *warps.Game) (all []Highlight) {
	for _, fact := range g.Facts {
		switch f := fact.(type) {
		case warps.FightBegan:
			all = append(all, Highlight{Kind: fightBegan})
		case warps.FightEnded:
			ended := Highlight{Kind: fightEnded, Rounds: f.Rounds}
			for _, v := range f.Fought {
				ended.Fighters = append(ended.Fighters, Fighter{v.Who.Name, v.Who.IsNPC(), v.Attacks, v.Hits, v.Damage})
			}
			all = append(all, ended)
		case warps.StateChanged:
			if f.On && slices.Contains([]warps.State{warps.PassedOut, warps.KO, warps.Dying, warps.Dead}, f.State) {
				all = slices.DeleteFunc(all, func(h Highlight) bool { return h.Kind == fell && h.Who == f.Who.Name }) // one blow is one fall
				all = append(all, Highlight{Kind: fell, Secret: !g.InSight(f.Who), Who: f.Who.Name, What: string(f.State)})
			}
		case warps.Edited:
			if f.Reached > 0 && !f.Who.IsNPC() {
				all = append(all, Highlight{Kind: gainedLevel, Who: f.Who.Name, What: fmt.Sprint("Level ", f.Reached)})
			}
		}
	}
	for _, roll := range g.Thrown {
		all = append(all, Highlight{Kind: threw, Who: roll.Who.Name, Character: string(roll.Who.ID), Sides: 6, Faces: roll.Faces})
	}
	return all
}

// RollHighlights is the dice of a member's /roll, as they first fell.
func RollHighlights(result dice.Result, by chat.Member) (all []Highlight) {
	var visit func(dice.Step)
	visit = func(step dice.Step) {
		if term, ok := step.Node.(*dice.Dice); ok && !term.Fudge && step.Dice != nil {
			h := Highlight{Kind: threw, Who: by.Name, Sides: term.Sides}
			for _, die := range step.Dice {
				h.Faces = append(h.Faces, die.Face)
			}
			all = append(all, h)
		}
		for _, part := range step.Parts {
			visit(part)
		}
	}
	for _, clause := range result.Clauses {
		for _, outcome := range clause.Outcomes {
			visit(outcome.Working)
		}
	}
	return all
}
