package run

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// VoteMinutes is how long a vote stands before those who have voted can settle it without the others.
const VoteMinutes = 2

// Vote is one character's.
type Vote struct {
	Who    table.CharacterID `json:"who"`
	Option Key               `json:"option"`
}

// Ballot is how a vote stands.
type Ballot struct {
	Motions []Motion         // the earliest first
	Waiting []mission.Member // who have not voted
	Needed  int              // for a majority
}

// Motion is an option with those who are for it.
type Motion struct {
	Option
	For []mission.Member
}

// Ballot counts only the votes of those who are present, for what is still on offer.
func (p *Play) Ballot() Ballot {
	options, present := p.Options(), p.Present()
	ballot := Ballot{Waiting: present, Needed: len(present)/2 + 1}
	for _, vote := range p.Visit.Votes {
		option, err := Find(options, vote.Option)
		voter := slices.IndexFunc(ballot.Waiting, func(m mission.Member) bool { return m.ID == vote.Who })
		if err != nil || voter < 0 {
			continue
		}
		at := slices.IndexFunc(ballot.Motions, func(m Motion) bool { return m.Key == vote.Option })
		if at < 0 {
			at = len(ballot.Motions)
			ballot.Motions = append(ballot.Motions, Motion{Option: option})
		}
		ballot.Motions[at].For = append(ballot.Motions[at].For, ballot.Waiting[voter])
		ballot.Waiting = slices.Delete(ballot.Waiting, voter, voter+1)
	}
	return ballot
}

// Leader has the most votes. Of two that tie, it is the earlier.
func (b Ballot) Leader() Motion {
	return slices.MaxFunc(b.Motions, func(x, y Motion) int { return len(x.For) - len(y.For) })
}

// Carried reports whether the Leader has a majority, or all have voted.
func (b Ballot) Carried() bool {
	return len(b.Motions) > 0 && (len(b.Leader().For) >= b.Needed || len(b.Waiting) == 0)
}

// Vote casts or changes a character's, at a real minute. It reports whether that settles the matter, for the ballot's Leader.
// A vote that is cast again settles it once it has stood for VoteMinutes, so that nobody who has left can hold the party up.
func (p *Play) Vote(option Option, who mission.Member, minute int) (_ Ballot, settled bool, _ error) {
	if !slices.Contains(p.PartyIDs(), who.ID) {
		return Ballot{}, false, rules.Refuse("%s is away or dead, and has no vote.", who.Name)
	}
	if len(p.Ballot().Motions) == 0 {
		p.Visit.Votes, p.Visit.VotedAt = nil, minute
	}
	vote := Vote{who.ID, option.Key}
	if slices.Contains(p.Visit.Votes, vote) {
		ballot := p.Ballot()
		if !ballot.Carried() && minute < p.Visit.VotedAt+VoteMinutes {
			return ballot, false, rules.Refuse("Your vote is in. If the others have not voted in %d minutes, "+
				"press it again to settle it without them.", VoteMinutes)
		}
		if !ballot.Carried() {
			p.leaveBehind(ballot.Waiting)
		}
		return ballot, true, nil
	}
	p.Visit.Votes = append(slices.DeleteFunc(p.Visit.Votes, func(v Vote) bool { return v.Who == who.ID }), vote)
	ballot := p.Ballot()
	return ballot, ballot.Carried(), nil
}

// leaveBehind has them sit out, so that no later vote or fight waits for them too.
func (p *Play) leaveBehind(absent []mission.Member) {
	for _, who := range absent {
		p.Party = slices.DeleteFunc(p.Party, func(id table.CharacterID) bool { return id == who.ID })
		p.World.Report(LeftBehind{Who: who})
	}
}
