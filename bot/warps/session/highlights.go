package session

import (
	"fmt"
	"slices"

	"warpbot/bot/view"
	"warpbot/rules/warps"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/rounds"
)

// highlightsOf picks them from an action's facts. Each is as secret as the line that tells it.
func highlightsOf(g *warps.Game) (all []view.Highlight) {
	for _, fact := range g.Facts {
		switch f := fact.(type) {
		case rounds.FightBegan:
			all = append(all, view.Highlight{Kind: view.FightBegan})
		case rounds.FightEnded:
			ended := view.Highlight{Kind: view.FightEnded, Rounds: f.Rounds}
			for _, v := range f.Fought {
				ended.Fighters = append(ended.Fighters, view.Fighter{
					Name: v.Who.Name, Enemy: v.Who.IsNPC(), Attacks: v.Attacks, Hits: v.Hits, Damage: v.Damage,
				})
			}
			all = append(all, ended)
		case warps.StateChanged:
			if f.On && content.Book.Condition(f.State).Flags&warps.Helpless != 0 {
				all = slices.DeleteFunc(all, func(h view.Highlight) bool { return h.Kind == view.Fell && h.Who == f.Who.Name }) // one blow is one fall
				all = append(all, view.Highlight{Kind: view.Fell, Secret: !g.InSight(f.Who), Who: f.Who.Name, What: string(f.State)})
			}
		case warps.Aside:
			for _, h := range highlightsOf(&warps.Game{World: g.World, Book: g.Book, Facts: f.Facts}) {
				h.Secret = true
				all = append(all, h)
			}
		case editing.Edited:
			if f.Reached > 0 && !f.Who.IsNPC() {
				all = append(all, view.Highlight{Kind: view.GainedLevel, Who: f.Who.Name, What: fmt.Sprint("Level ", f.Reached)})
			}
		}
	}
	for _, roll := range g.Thrown {
		all = append(all, view.Highlight{Kind: view.Threw, Who: roll.Who.Name, Character: string(roll.Who.ID), Sides: 6, Faces: roll.Faces})
	}
	return all
}
