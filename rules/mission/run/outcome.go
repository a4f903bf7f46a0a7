package run

import (
	"maps"
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// apply does what an outcome says. It befalls the actor, or with none the party. What it gives, it gives only the first time.
func (p *Play) apply(o *mission.Outcome, actor table.CharacterID, first bool) error {
	p.tell(o)
	who := []table.CharacterID{actor}
	if actor == "" || o.Everyone {
		who = p.PartyIDs()
	}
	if err := p.inflict(o, who); err != nil {
		return err
	}
	if first {
		if err := p.give(o, who); err != nil {
			return err
		}
	}
	if err := p.spendTime(o, first); err != nil {
		return err
	}
	p.teach(o.Tip)
	switch {
	case o.Ending != "":
		return p.End(Finished, o.Ending)
	case o.Go != "":
		return p.tolerate(p.Go(o.Go))
	case len(o.Fight) > 0 && first:
		return p.tolerate(p.startFight(o.Fight, ""))
	}
	return nil
}

// tell is for what the party learns, which it can't learn twice.
func (p *Play) tell(o *mission.Outcome) {
	if o.Text != "" {
		p.World.Report(Told{Text: o.Text})
	}
	if o.Notes != "" {
		p.World.Report(Noted{Text: o.Notes})
	}
	if o.Clue != "" && once(&p.Clues, rules.Fold(o.Clue)) {
		p.World.Report(Found{Clue: o.Clue})
	}
	for _, mark := range o.Marks {
		once(&p.Marks, rules.Fold(mark))
	}
	for _, scene := range o.Reveal {
		known := func(exit Option) bool { return rules.SameName(exit.Name, scene) }
		if !slices.ContainsFunc(p.exits(), known) {
			p.Progress().Revealed = append(p.Progress().Revealed, scene)
			p.World.Report(Revealed{Scene: scene})
		}
	}
}

func (p *Play) teach(tip string) {
	if tip != "" && once(&p.Tips, keyOf("", tip)) {
		p.World.Report(Taught{Tip: tip})
	}
}

// step is one part of an outcome, which is taken if the outcome has it.
type step struct {
	wanted bool
	take   func() error
}

func (p *Play) take(steps ...step) error {
	for _, s := range steps {
		if !s.wanted {
			continue
		}
		if err := p.tolerate(s.take()); err != nil {
			return err
		}
	}
	return nil
}

func (p *Play) inflict(o *mission.Outcome, who []table.CharacterID) error {
	w := p.World
	return p.take(
		step{o.Damage != "" && who != nil, func() error { return w.Harm(who, o.Damage) }},
		step{o.State != "" && who != nil, func() error { return w.Inflict(who, o.State) }},
		step{o.Damage != "" && p.Unattended && !p.Busy(), p.helpUp},
	)
}

// helpUp sees to those whom harm outside a fight has brought down, since no GM is there to.
func (p *Play) helpUp() error {
	if !slices.ContainsFunc(p.Present(), func(m mission.Member) bool { return m.Down }) {
		return nil
	}
	return p.World.Recover(p.PartyIDs())
}

func (p *Play) give(o *mission.Outcome, who []table.CharacterID) error {
	w := p.World
	if o.Handout != nil {
		w.Report(HandedOut{Handout: *o.Handout})
	}
	steps := []step{
		{o.Healing != "" && who != nil, func() error { return w.Heal(who, o.Healing) }},
		{o.Flow != 0, func() error { return w.AddFlow(o.Flow) }},
		{o.Loot != nil, func() error { return w.DropLoot(*o.Loot) }},
		{o.Terrain != nil, func() error { return w.ChangeTerrain(*o.Terrain) }},
		{o.Field != "", func() error { return w.StepField(p.Field, o.Field) }},
	}
	for _, change := range o.Standing {
		steps = append(steps, step{who != nil, func() error { return w.ChangeStanding(who, change) }})
	}
	return p.take(steps...)
}

// spendTime winds a countdown back only the first time, since that is a gift too.
func (p *Play) spendTime(o *mission.Outcome, first bool) error {
	for _, name := range slices.Sorted(maps.Keys(o.Countdown)) {
		if by := o.Countdown[name]; by >= 0 || first {
			p.moveCountdown(name, by)
		}
	}
	return p.take(step{o.Time != "", func() error {
		length, err := mission.ParseTime(o.Time)
		if err != nil {
			return err
		}
		return p.World.Pass(length)
	}})
}
