package run

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Clock is how a countdown stands. One that has run out stays so.
type Clock struct {
	Name  string       `json:"name"`
	Left  int          `json:"left"`
	Since table.Minute `json:"since,omitzero"` // when time last took something off it
}

// Countdown is one that has begun.
type Countdown struct {
	mission.Countdown
	Left int
}

// Running lists the countdowns that have begun, the secret ones too.
func (p *Play) Running() (all []Countdown) {
	for _, clock := range p.Countdowns {
		if countdown := p.Head.Countdown(clock.Name); countdown != nil {
			all = append(all, Countdown{*countdown, clock.Left})
		}
	}
	return all
}

func (p *Play) clock(name string) *Clock {
	at := slices.IndexFunc(p.Countdowns, func(c Clock) bool { return rules.SameName(c.Name, name) })
	if at < 0 {
		return nil
	}
	return &p.Countdowns[at]
}

func (p *Play) beginCountdown(countdown mission.Countdown) {
	p.Countdowns = append(p.Countdowns, Clock{Name: countdown.Name, Left: countdown.From, Since: p.World.Situation().Now})
}

// moveCountdown runs one down, and begins it if it waits.
func (p *Play) moveCountdown(name string, by int) {
	countdown := p.Head.Countdown(name)
	if countdown == nil {
		return
	}
	begins := p.clock(name) == nil
	if begins {
		p.beginCountdown(*countdown)
	}
	clock := p.clock(name)
	left := min(max(clock.Left-by, 0), countdown.From)
	if clock.Left == 0 || left == clock.Left && !begins {
		return
	}
	clock.Left = left
	p.World.Report(Ticked{Countdown: Countdown{*countdown, left}})
}

// countEvery runs down the countdowns that go by scenes, or those that go by rounds.
func (p *Play) countEvery(unit string, passed int) {
	for _, countdown := range p.Running() {
		if rules.SameName(countdown.Every, unit) {
			p.moveCountdown(countdown.Name, passed)
		}
	}
}

// countTime runs down those that go by the clock.
func (p *Play) countTime(now table.Minute) {
	for _, countdown := range p.Running() {
		period, err := mission.ParseTime(countdown.Every)
		if err != nil || countdown.Left == 0 {
			continue
		}
		clock := p.clock(countdown.Name)
		clock.Since = min(clock.Since, now) // a GM may have set the clock back
		periods := (now - clock.Since) / period
		clock.Since += periods * period
		p.moveCountdown(countdown.Name, int(periods))
	}
}
