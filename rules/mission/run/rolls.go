package run

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// try rolls a check, or once for a task or a chase.
func (p *Play) try(option Option, who mission.Member) error {
	progress := p.Progress()
	if option.Kind == Chase && option.Tally.Rolls == 0 && p.pendingOn(option.Key) == 0 {
		started, err := p.startChase()
		if started || err != nil {
			return err
		}
	}
	switch {
	case who.ID == "":
		return rules.Refuse("This chase is played as checks, which the players roll.")
	case who.Dead:
		return rules.Refuse("%s is dead.", who.Name)
	case option.Kind == Check && slices.Contains(progress.Tried[option.Key], who.ID):
		return rules.Refuse("%s has tried that already. Each character tries a check once.", who.Name)
	case option.Kind == Check:
		if progress.Tried == nil {
			progress.Tried = map[Key][]table.CharacterID{}
		}
		progress.Tried[option.Key] = append(progress.Tried[option.Key], who.ID)
	}
	dr := &option.DR
	if option.Kind == Task {
		dr = nil
	}
	p.World.Report(Tried{Who: who, Name: option.Name})
	roll, err := p.World.Roll(who.ID, option.Skill, dr)
	if err != nil {
		return err
	}
	if roll.Pending != "" {
		p.Visit.Rolls = append(p.Visit.Rolls, Pending{Who: who.ID, Option: option.Key, Token: roll.Pending})
		return nil
	}
	return p.count(option, who.ID, roll)
}

func (p *Play) pendingOn(key Key) (count int) {
	for _, roll := range p.Visit.Rolls {
		if roll.Option == key {
			count++
		}
	}
	return count
}

// settleRolls counts the pending rolls that can no longer be bettered, and those that have to stand as they are.
func (p *Play) settleRolls(mustStand func(Pending) bool) error {
	for _, pending := range slices.Clone(p.Visit.Rolls) {
		at := slices.Index(p.Visit.Rolls, pending)
		if at < 0 { // an outcome has taken the party away
			return nil
		}
		roll := p.World.Result(pending.Who, pending.Token, mustStand(pending))
		if roll.Pending != "" {
			continue
		}
		p.Visit.Rolls = slices.Delete(p.Visit.Rolls, at, at+1)
		option, err := Find(p.allRolls(), pending.Option)
		if err != nil { // an edit has taken the check away
			continue
		}
		if err := p.count(option, pending.Who, roll); err != nil {
			return err
		}
	}
	return nil
}

// count gives a roll its outcome, or adds it to its tally.
func (p *Play) count(option Option, who table.CharacterID, roll mission.Roll) error {
	progress := p.Progress()
	switch {
	case option.Kind == Check:
		return p.conclude(option, who, roll.Passed)
	case progress.finished(option.Key):
		return nil
	case option.Kind == Task:
		option.Tally.Total += roll.Total
	case roll.Passed:
		option.Tally.Total++
	}
	option.Tally.Rolls++
	if progress.Tallies == nil {
		progress.Tallies = map[Key]Tally{}
	}
	progress.Tallies[option.Key] = option.Tally
	p.World.Report(Tallied{Option: option})
	if !option.Settled() {
		return nil
	}
	if option.Kind == Chase {
		who = "" // the whole party has run
	}
	return p.conclude(option, who, option.Tally.Total >= option.Goal)
}

// Settled reports whether a task or a chase has reached its goal, or no longer can.
func (o Option) Settled() bool {
	left := o.Attempts - o.Tally.Rolls
	return o.Tally.Total >= o.Goal || left <= 0 || o.Kind == Chase && o.Tally.Total+left < o.Goal
}

func (p *Play) conclude(option Option, who table.CharacterID, passed bool) error {
	if passed {
		return p.apply(option.success, who, once(&p.Progress().Passed, option.Key))
	}
	return p.apply(option.failure, who, once(&p.Progress().Failed, option.Key))
}
