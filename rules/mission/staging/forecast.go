package staging

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Rehearse makes a plan ready for a forecast, on a copy of the campaign. With a scene it lays that out first, in place of any map.
func (c Crew) Rehearse(plan Plan, scene *mission.Scene) (Forecaster, error) {
	if err := c.checkShelved(plan.Foes); err != nil {
		return nil, err
	}
	plan.Party = slices.DeleteFunc(slices.Clone(plan.Party), func(id table.CharacterID) bool {
		_, exists := c.Profile(id) // a forecast may wait its turn, and read the sheets only then
		return !exists
	})
	if err := c.EndFight(); err != nil {
		return nil, err
	}
	c.Sweep(c.Strike())
	if scene != nil {
		if err := c.layOut(scene, plan.Party); err != nil {
			return nil, err
		}
	}
	c.Set().Party = plan.Party
	for _, id := range plan.Party {
		if err := unlessRefused(c.Ground().Enter(id)); err != nil {
			return nil, err
		}
	}
	var foes []Arrival
	battle := Battle{Odds: plan.odds()}
	err := c.muster(&battle, plan, func(id table.CharacterID, foe mission.Foe) error {
		foes = append(foes, Arrival{id, foe.Group})
		return nil
	})
	if err != nil {
		return nil, err
	}
	return c.Engine.Rehearse(foes, plan.Party, plan.Surprised, c.reinforcers(plan, battle))
}

func (c Crew) layOut(scene *mission.Scene, party []table.CharacterID) error {
	c.ClearZones()
	battlemap.PiecesRecord.Set(c, nil)
	if scene.Map != nil {
		drawing, err := Draw(c.Style, scene)
		if err != nil {
			return err
		}
		battlemap.LayoutRecord.Set(c, &drawing.Layout)
		battlemap.WallsRecord.Set(c, &battlemap.Walls{Segments: drawing.Walls})
		battlemap.PiecesRecord.Set(c, &battlemap.Pieces{})
	}
	return c.Dress(scene, party, true)
}
