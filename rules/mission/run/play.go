package run

import (
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// MaxParty is how many characters play one mission.
const MaxParty = 12

// Play is a run in its world, for the length of one action.
type Play struct {
	*Run
	Head  *mission.Head
	World World

	scene  *mission.Scene // see Scene
	halted bool           // see MaxDepth
}

// Scene is the one that the party is in. If an edit has taken it away, it is an empty one.
func (p *Play) Scene() *mission.Scene {
	if p.scene == nil {
		p.scene = p.World.Scene(p.Visit.Scene)
	}
	if p.scene == nil {
		p.scene = &mission.Scene{Name: p.Visit.Scene}
	}
	return p.scene
}

// Progress is that of the scene.
func (p *Play) Progress() *Progress { return p.World.Progress(p.Visit.Scene) }

// Begin tells the brief, and takes the party to the first scene.
func (p *Play) Begin(first string) error {
	p.World.Report(Began{})
	if p.Head.Field != nil {
		var err error
		p.Field, err = p.World.OpenField(*p.Head.Field)
		if err != nil {
			return err
		}
	}
	for _, countdown := range p.Head.Countdowns {
		if !countdown.Waits {
			p.beginCountdown(countdown)
		}
	}
	return p.Go(first)
}

// Pause clears the table for another mission. The clock does not run down this one's countdowns meanwhile.
func (p *Play) Pause() error {
	if p.Visit.Fight != nil || p.Visit.Chasing {
		return rules.Refuse("A mission can't be paused in a fight or a chase. Finish that first.")
	}
	p.PausedAt = p.World.Situation().Now
	return p.packUp()
}

// Resume sets the scene up again, as it was prepared.
func (p *Play) Resume() error {
	p.World.Report(Began{Resumed: true})
	paused := p.World.Situation().Now - p.PausedAt
	for i := range p.Countdowns {
		p.Countdowns[i].Since += paused
	}
	if p.LeftField {
		p.LeftField = false
		if err := p.tolerate(p.World.StepField(p.Field, "enter")); err != nil {
			return err
		}
	}
	p.Visit = Visit{ID: table.NewToken(p.World), Scene: p.Visit.Scene}
	return p.arrive()
}

// End closes the mission.
func (p *Play) End(how Ending, text string) error {
	if err := p.packUp(); err != nil {
		return err
	}
	p.Over = true
	p.World.Report(Ended{How: how, Text: text})
	return nil
}

func (p *Play) packUp() (err error) {
	if err := p.leave(); err != nil {
		return err
	}
	if err := p.tolerate(p.World.SetScene(nil, p.PartyIDs())); err != nil {
		return err
	}
	if p.Field != "" {
		p.LeftField, err = p.World.SuspendField(p.Field)
	}
	return p.tolerate(err)
}

// Go takes the party to a scene.
func (p *Play) Go(name string) error {
	next := p.World.Scene(name)
	if next == nil {
		return rules.Refuse("The mission no longer has that scene.")
	}
	from := p.Visit.Scene
	if from != "" {
		if err := p.leave(); err != nil {
			return err
		}
	}
	p.Visit, p.scene = Visit{ID: table.NewToken(p.World), Scene: next.Name}, next
	if progress := p.Progress(); !progress.Entered {
		progress.Entered, progress.From = true, from
		p.Scenes++
	}
	if err := p.arrive(); err != nil {
		return err
	}
	if from != "" {
		p.countEvery(mission.EveryScene, 1)
	}
	return nil
}

func (p *Play) arrive() error {
	scene := p.Scene()
	p.World.Report(Arrived{Scene: scene})
	p.teach(scene.Tip)
	for _, person := range scene.Cast {
		_, err := p.World.Meet(person)
		if err := p.tolerate(err); err != nil {
			return err
		}
	}
	return p.tolerate(p.World.SetScene(scene, p.PartyIDs()))
}

// leave closes all that is under way in the scene.
func (p *Play) leave() error {
	for _, roll := range p.Visit.Rolls {
		p.World.Result(roll.Who, roll.Token, true)
	}
	p.Visit.Rolls, p.Visit.Votes = nil, nil
	if p.Scene().Shop != nil {
		p.World.CloseShop()
	}
	if p.Visit.Fight == nil && !p.Visit.Chasing {
		return nil
	}
	return p.closeFight()
}

// tolerate reports a refusal, and goes on. Otherwise one broken outcome would refuse every action that made it due.
func (p *Play) tolerate(err error) error {
	if _, refused := errors.AsType[*rules.Refusal](err); refused {
		p.World.Report(Skipped{Why: err})
		return nil
	}
	return err
}

func (p *Play) takesEveryone() bool { return !p.Unattended && p.Party == nil }

// Members is the party, with those who are away or dead.
func (p *Play) Members() (members []mission.Member) {
	ids := p.Party
	if p.takesEveryone() {
		ids = p.World.Everyone()
	}
	for _, id := range ids {
		if member, found := p.World.Member(id); found {
			members = append(members, member)
		}
	}
	return members
}

// Present is those of the party who live and are not away. If all who live are away, it is those.
func (p *Play) Present() []mission.Member {
	living := slices.DeleteFunc(p.Members(), func(m mission.Member) bool { return m.Dead })
	present := slices.DeleteFunc(slices.Clone(living), func(m mission.Member) bool { return m.Away })
	if len(present) == 0 {
		return living
	}
	return present
}

// PartyIDs is the ids of those who are Present.
func (p *Play) PartyIDs() (ids []table.CharacterID) {
	for _, member := range p.Present() {
		ids = append(ids, member.ID)
	}
	return ids
}

// Join has a character come along, in place of any other of their player's.
func (p *Play) Join(who mission.Member) error {
	if p.takesEveryone() || slices.Contains(p.Party, who.ID) {
		return nil
	}
	p.Party = slices.DeleteFunc(p.Party, func(id table.CharacterID) bool {
		other, found := p.World.Member(id)
		return !found || other.Player == who.Player
	})
	if len(p.Party) >= MaxParty {
		return rules.Refuse("A party has %d characters at most. One of them has to sit out first.", MaxParty)
	}
	p.Party = append(p.Party, who.ID)
	p.World.Report(Joined{Who: who})
	return nil
}

// SitOut takes a player's character out of the party.
func (p *Play) SitOut(player table.PlayerID) (mission.Member, error) {
	members := p.Members()
	at := slices.IndexFunc(members, func(m mission.Member) bool { return m.Player == player })
	if at < 0 || !p.Unattended {
		return mission.Member{}, rules.Refuse("You have no character in the party of a mission with no GM.")
	}
	p.Party = slices.DeleteFunc(p.Party, func(id table.CharacterID) bool { return id == members[at].ID })
	return members[at], nil
}
