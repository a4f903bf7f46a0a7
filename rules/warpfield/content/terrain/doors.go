package terrain

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/routes"
)

// OpenDoor is the action that opens a door of the map. Its choice is the door's cell.
const OpenDoor wf.ActName = "Open door"

var doors = []wf.Effect{{
	ID: "rule:Doors", Order: 2,
	Does:  "Opening or closing one is an Interact, for 1 AP.",
	OnMap: wf.OnMap{Does: "Whoever stands beside a door can open or close it, and the fog lifts behind it."},
	Acts:  []wf.Act{swingDoor(OpenDoor, true), swingDoor("Close door", false)},
}}

func swingDoor(name wf.ActName, open bool) wf.Act {
	return wf.Act{
		Name: name, Help: "1 AP: the one beside you on the map", AP: routes.DoorAP, FirstChoice: true,
		Open:    func(h wf.View) bool { return doorsAtHand(h, !open) != nil },
		Choices: func(h wf.View) []string { return doorsAtHand(h, !open) },
		Do: func(h wf.Hook, d *wf.Deed) error {
			at, err := grid.ParseCell(d.Choice)
			if err != nil {
				return err
			}
			return setDoor(h.Game, battlemap.Doorway{At: at, Open: open})
		},
	}
}

// doorsAtHand names the cells of the open doors beside the holder, or of the closed ones.
func doorsAtHand(h wf.View, open bool) (cells []string) {
	body, onMap := h.BodyOf(h.Holder)
	if !onMap {
		return nil
	}
	for _, door := range walks.DoorsBeside(h.Ground(), body) {
		if door.Open == open {
			cells = rules.AppendNew(cells, door.At.String())
		}
	}
	return cells
}

func setDoor(g *wf.Game, to battlemap.Doorway) error {
	ground := g.Ground()
	inTheWay := slices.ContainsFunc(g.StandingIn([]grid.Cell{to.At}), g.InSight)
	if !to.Open && inTheWay && ground.Layout().Painted[grid.OpenDoor].Has(to.At) {
		return rules.Refuse("Someone is in the doorway at %s, so the door can't close.", to.At)
	}
	if err := battlemap.Repaint(g, func(layout *battlemap.Layout) { layout.SetDoors(to) }); err != nil {
		return err
	}
	ground.LookAround()
	return nil
}
