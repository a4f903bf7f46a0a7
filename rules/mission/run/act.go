package run

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
)

// ErrNotOffered refuses an option that is no longer among those that a scene offers.
var ErrNotOffered = rules.Refuse("That is done, or is not possible just now.")

// Find returns the option with a key, among some.
func Find(options []Option, key Key) (Option, error) {
	at := slices.IndexFunc(options, func(o Option) bool { return o.Key == key })
	if at < 0 {
		return Option{}, ErrNotOffered
	}
	return options[at], nil
}

// Do carries out an option, and all that follows from it. who is blank for a GM's, and for what the party has decided.
func (p *Play) Do(option Option, who mission.Member) error {
	if option.Kind.IsDecision() {
		visit := p.Visit.ID
		if err := p.settleRolls(func(Pending) bool { return true }); err != nil {
			return err
		}
		if p.Over || p.Visit.ID != visit || p.Unattended && p.Busy() && option.Kind != GiveUp { // one of those rolls has changed everything
			_, err := p.Follow()
			return err
		}
		p.Visit.Votes = nil
		p.World.Report(Decided{Option: option})
	}
	if err := p.carryOut(option, who); err != nil {
		return err
	}
	_, err := p.Follow()
	return err
}

func (p *Play) carryOut(option Option, who mission.Member) error {
	switch option.Kind {
	case Check, Task, Chase:
		return p.try(option, who)
	case Topic:
		return p.ask(option, who)
	case Shop:
		return p.World.OpenShop(p.Scene())
	case Choice:
		return p.apply(option.success, "", once(&p.Progress().Done, option.Key))
	case Exit, Back:
		return p.Go(option.Name)
	case Battle:
		return p.startSceneFight()
	case Rest:
		return p.World.Rest(p.PartyIDs(), option.Name)
	case Wait:
		return p.World.Pass(WaitingTime)
	case Plunder:
		return p.dropSceneLoot()
	case Trigger:
		return p.fireByHand(option.Key)
	}
	return p.End(Abandoned, "")
}

// once adds a key to a list, and reports whether it is new there.
func once[T comparable](list *[]T, key T) bool {
	if slices.Contains(*list, key) {
		return false
	}
	*list = append(*list, key)
	return true
}

func (p *Play) ask(option Option, who mission.Member) error {
	once(&p.Progress().Done, option.Key)
	answer := *option.success
	p.World.Report(Asked{Who: who, Person: *option.Person, Topic: mission.Topic{Name: option.Name, Outcome: answer}})
	answer.Text = "" // they have said it
	return p.apply(&answer, who.ID, true)
}
