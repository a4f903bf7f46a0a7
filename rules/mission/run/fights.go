package run

import (
	"warpbot/rules"
	"warpbot/rules/mission"
)

func (p *Play) startSceneFight() error {
	p.Visit.Opened = true
	if err := p.startFight(p.Scene().Fight, p.Scene().Surprised); err != nil {
		return err
	}
	p.Visit.Fight.Scenes = true
	return nil
}

// startFight brings foes into the one under way, if there is one.
func (p *Play) startFight(foes []mission.Foe, surprised mission.Side) error {
	if p.PartyIDs() == nil {
		return rules.Refuse("The party has nobody in it yet. Each player needs a character.")
	}
	if err := p.World.Fight(foes, surprised); err != nil {
		return err
	}
	if p.Visit.Fight == nil {
		p.Visit.Fight = &Fight{}
	}
	p.Visit.Fight.Verdict, p.Visit.Votes = mission.Undecided, nil
	return nil
}

// closeFight is for a chase too.
func (p *Play) closeFight() error {
	fight := p.Visit.Fight
	if fight != nil && fight.Verdict == mission.Victory {
		p.Won++
		p.Progress().Beaten = p.Progress().Beaten || fight.Scenes
	}
	p.Visit.Fight, p.Visit.Chasing, p.Visit.Votes = nil, false, nil
	if err := p.World.EndFight(); err != nil {
		return err
	}
	if !p.Unattended {
		return nil
	}
	return p.tolerate(p.World.Recover(p.PartyIDs()))
}

// afterFight follows the triggers of its verdict. With no GM, a loss that no trigger has answered ends the mission.
func (p *Play) afterFight(fight Fight) error {
	if err := p.closeFight(); err != nil {
		return err
	}
	switch {
	case fight.Verdict == mission.Victory && fight.Scenes && len(p.Scene().Fight) > 0:
		return p.reward(true)
	case fight.Verdict == mission.Retreat && p.Progress().From != "":
		return p.retreat()
	case fight.Verdict == mission.Retreat && p.Barred(): // there is nowhere to run to
		return p.End(Defeated, "")
	case fight.Verdict == mission.Defeat && p.Unattended && !fight.Answered:
		return p.End(Defeated, "")
	}
	return nil
}

// retreat leaves a way back to the fight, since the one that led there may have been an outcome that comes once.
func (p *Play) retreat() error {
	from := p.Progress().From
	once(&p.World.Progress(from).Revealed, p.Visit.Scene)
	return p.tolerate(p.Go(from))
}

// startChase reports false if the chase has to be played as checks.
func (p *Play) startChase() (bool, error) {
	if p.Busy() {
		return false, rules.Refuse("A fight is on. Finish that first.")
	}
	chase := p.Scene().Chase
	if len(chase.Foes) == 0 {
		return false, nil
	}
	started, err := p.World.StartChase(*chase, p.PartyIDs(), p.Unattended)
	p.Visit.Chasing = started
	return started, err
}

// afterChase leaves one that has ended with no verdict to be run again.
func (p *Play) afterChase(verdict mission.Verdict) error {
	p.Visit.Chasing = false
	for _, option := range p.allRolls() {
		if option.Kind == Chase && verdict != mission.Undecided {
			return p.conclude(option, "", verdict == mission.Victory)
		}
	}
	return nil
}
