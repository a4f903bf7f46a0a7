package run

import (
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
)

// MaxDepth is how many times in a row outcomes can set off further ones. What is still due then waits for the next action.
const MaxDepth = 10

// Follow brings the mission up to date with the table: it counts rolls, rounds and time, fires what is due, and closes what is over.
// It reports whether it did anything to the table, after which the game may have more to play.
func (p *Play) Follow() (acted bool, err error) {
	for depth := 0; !p.Over && !p.halted; {
		pending := len(p.Visit.Rolls)
		if err := p.settleRolls(func(Pending) bool { return false }); err != nil || p.Over {
			return true, err
		}
		acted = acted || len(p.Visit.Rolls) != pending
		now := p.look()
		due := p.due(now)
		switch {
		case len(due) > 0 && depth == MaxDepth:
			p.halted = true
			p.World.Report(Halted{})
		case len(due) > 0:
			depth++
			err = p.fire(due)
		default:
			var moved bool
			moved, err = p.moveOn(now)
			if !moved {
				return acted, err
			}
		}
		if err != nil {
			return true, err
		}
		acted = true
	}
	return acted, nil
}

// look takes note of how things stand. A fight that a GM has begun by hand counts as the scene's.
func (p *Play) look() mission.Situation {
	now := p.World.Situation()
	p.countTime(now.Now)
	if p.Visit.Fight == nil && now.Round > 0 && !now.Chasing && !p.Visit.Chasing {
		p.Visit.Fight = &Fight{Scenes: true}
	}
	fight := p.Visit.Fight
	switch {
	case fight == nil:
	case now.Round > 0 || now.Verdict != mission.Undecided:
		fight.Verdict = now.Verdict
		if fight.Round > 0 && now.Round > fight.Round {
			p.countEvery(mission.EveryRound, now.Round-fight.Round)
		}
		fight.Round = max(fight.Round, now.Round)
	case p.Unattended && fight.Verdict == mission.Undecided: // it has vanished, and nobody could say how it went
		fight.Verdict = mission.Victory
	}
	return now
}

// moveOn takes the next step that needs no trigger, and reports whether there was one.
func (p *Play) moveOn(now mission.Situation) (bool, error) {
	fight := p.Visit.Fight
	switch {
	case fight != nil && (now.Round == 0 || p.Unattended && fight.Verdict != mission.Undecided):
		return true, p.afterFight(*fight)
	case p.Visit.Chasing && !now.Chasing:
		return true, p.afterChase(now.Chase)
	case p.Busy():
		return false, nil
	case p.Unattended && p.allDead():
		return true, p.End(Defeated, "")
	case !p.Visit.Opened:
		p.Visit.Opened = true
		return true, p.open()
	}
	return false, nil
}

func (p *Play) allDead() bool {
	party := p.Members()
	return party != nil && !slices.ContainsFunc(party, func(m mission.Member) bool { return !m.Dead })
}

// open follows the triggers of an arrival.
func (p *Play) open() error {
	switch {
	case !p.Barred():
		return p.reward(p.Unattended || p.Scene().Ending != "")
	case p.Unattended && p.PartyIDs() != nil:
		err := p.startSceneFight()
		if _, refused := errors.AsType[*rules.Refusal](err); refused { // it would bar the way for good
			p.Progress().Beaten, p.Visit.Opened = true, false
		}
		return p.tolerate(err)
	}
	return nil
}

// reward gives what a scene holds once nothing bars the way.
func (p *Play) reward(withLoot bool) error {
	if withLoot {
		if err := p.tolerate(p.dropSceneLoot()); err != nil {
			return err
		}
	}
	if ending := p.Scene().Ending; ending != "" {
		return p.End(Finished, ending)
	}
	return nil
}

func (p *Play) dropSceneLoot() error {
	loot, progress := p.Scene().Loot, p.Progress()
	if loot == nil || progress.Looted {
		return nil
	}
	progress.Looted = true
	return p.World.DropLoot(*loot)
}
