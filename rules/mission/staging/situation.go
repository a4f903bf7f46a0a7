package staging

import (
	"slices"

	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Situation is how the fight and the place stand. The clock and a chase are the game's to add.
func (c Crew) Situation() (now mission.Situation) {
	now.Zones, now.Doors = c.surroundings()
	fight := c.Fight()
	if fight == nil || fight.Round == 0 {
		return now
	}
	battle := battles.In(c)
	if battle == nil || battle.Fight != fight.ID { // a GM has begun it by hand
		battle = nil
	}
	now.Round, now.Verdict = fight.Round, c.verdict(fight, battle)
	if battle == nil {
		return now
	}
	for _, foe := range battle.Foes {
		fighter := fight.find(foe.ID)
		fallen := fighter == nil || !fighter.Stands // one who has fled or yielded is out of it too
		if fallen {
			now.Fallen = append(now.Fallen, foe.NPC, foe.Name)
		}
		if fallen || fighter.AtHalf {
			now.AtHalf = append(now.AtHalf, foe.NPC, foe.Name)
		}
	}
	return now
}

func (f *Fight) has(side table.Side) bool {
	return slices.ContainsFunc(f.Fighters, func(fighter Fighter) bool { return fighter.Side == side })
}

func (f *Fight) stands(side table.Side) bool {
	return slices.ContainsFunc(f.Fighters, func(fighter Fighter) bool { return fighter.Side == side && fighter.Stands })
}

// verdict counts the hidden too. If both sides are down, the party has lost.
func (c Crew) verdict(fight *Fight, battle *Battle) mission.Verdict {
	foesStand := fight.stands(table.EnemySide)
	switch {
	case fight.Unsettled:
		return mission.Undecided
	case battle != nil && battle.Fled != nil && !c.anyPCStands(fight):
		if foesStand {
			return mission.Retreat
		}
		return mission.Victory
	case !fight.stands(table.PartySide) && fight.has(table.PartySide):
		return mission.Defeat
	case !foesStand && (battle != nil || fight.Routed || fight.has(table.EnemySide)):
		return mission.Victory
	case fight.Unattended && fight.Round > table.MostRoundsAlone: // neither side can finish the other, and no GM will call it off
		return mission.Retreat
	}
	return mission.Undecided
}

func (c Crew) anyPCStands(fight *Fight) bool {
	party := SetIn(c).Party
	return slices.ContainsFunc(fight.Fighters, func(fighter Fighter) bool { return fighter.Stands && slices.Contains(party, fighter.ID) })
}
