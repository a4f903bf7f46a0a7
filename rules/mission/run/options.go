package run

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Kind is a sort of Option. It begins a Key, so it is stored.
type Kind string

// What one character does.
const (
	Check Kind = "c"
	Task  Kind = "k"
	Chase Kind = "h"
	Topic Kind = "t"
	Shop  Kind = "s"
)

// What the party decides, or else its GM.
const (
	Choice  Kind = "o"
	Exit    Kind = "x"
	Back    Kind = "b"
	Battle  Kind = "f"
	Rest    Kind = "r"
	Wait    Kind = "w"
	GiveUp  Kind = "g"
	Plunder Kind = "l"
	Trigger Kind = "e"
)

// IsDecision reports whether it is for the whole party to settle.
func (k Kind) IsDecision() bool { return !slices.Contains([]Kind{Check, Task, Chase, Topic, Shop}, k) }

// WaitingTime is how long the party waits at once.
const WaitingTime = table.Hour

// Option is something that can be done in the scene now.
type Option struct {
	Kind Kind
	Key  Key
	Name string // of the check, topic, choice, scene or rest, or a trigger's moment

	Skill  string
	DR     int
	Passed bool // a check that someone has passed already

	Tally    Tally // of a task or a chase, which has to reach Goal in so many Attempts
	Goal     int
	Attempts int

	Person *mission.Person // whose topic it is

	success, failure *mission.Outcome // a topic, a choice and a trigger have only the first
}

// Options lists what players can press, the most particular first.
func (p *Play) Options() []Option {
	switch {
	case p.Over:
		return nil
	case !p.Unattended:
		return slices.Concat(p.rolls(), p.shop())
	case p.Busy():
		return []Option{p.plain(GiveUp, "")}
	case p.Barred():
		return slices.Concat([]Option{p.plain(Battle, "")}, p.back(), p.breaks())
	}
	ways := slices.Concat(p.choices(), p.exits())
	if !slices.ContainsFunc(ways, leadsOn) {
		ways = append(ways, p.back()...)
	}
	return slices.Concat(p.rolls(), p.topics(), p.shop(), ways, p.breaks())
}

// DeskOptions lists what a GM can press beside those.
func (p *Play) DeskOptions() (options []Option) {
	if p.Over || p.Unattended {
		return nil
	}
	if p.Barred() && !p.Busy() {
		options = append(options, p.plain(Battle, ""))
	}
	if p.Scene().Loot != nil && !p.Progress().Looted {
		options = append(options, p.plain(Plunder, ""))
	}
	options = slices.Concat(options, p.choices(), p.exits(), p.topics())
	for _, trigger := range p.waiting() {
		if !onlyTeaches(trigger.Outcome) {
			options = append(options, Option{Kind: Trigger, Key: trigger.key, Name: string(trigger.When), success: &trigger.Outcome})
		}
	}
	return options
}

// Outcome is what a topic, a choice or a trigger does, and nil for the rest.
func (o Option) Outcome() *mission.Outcome {
	if o.failure != nil {
		return nil
	}
	return o.success
}

// Busy reports whether a fight or a chase is under way.
func (p *Play) Busy() bool { return p.Visit.Fight != nil || p.Visit.Chasing }

// Barred reports whether the scene has a fight that has not been won.
func (p *Play) Barred() bool { return len(p.Scene().Fight) > 0 && !p.Progress().Beaten }

func leadsOn(o Option) bool { return o.Kind == Exit || o.success.Go != "" || o.success.Ending != "" }

func (p *Play) plain(kind Kind, name string) Option {
	return Option{Kind: kind, Key: keyOf(kind, name), Name: name}
}

// rolls leaves out a check that all who are present have tried.
func (p *Play) rolls() (options []Option) {
	progress, party := p.Progress(), p.PartyIDs()
	for _, option := range p.allRolls() {
		untried := func(id table.CharacterID) bool { return !slices.Contains(progress.Tried[option.Key], id) }
		open := !progress.finished(option.Key) && !p.Visit.Chasing && option.Tally.Rolls+p.pendingOn(option.Key) < option.Attempts
		if option.Kind == Check {
			open = party == nil || slices.ContainsFunc(party, untried)
		}
		if open && p.Meets(p.needsOf(option), "") {
			options = append(options, option)
		}
	}
	return options
}

func (g *Progress) finished(key Key) bool {
	return slices.Contains(g.Passed, key) || slices.Contains(g.Failed, key)
}

// allRolls has the scene's checks, tasks and chase, whether or not they are open.
func (p *Play) allRolls() (options []Option) {
	scene, progress := p.Scene(), p.Progress()
	add := func(kind Kind, check *mission.Check, goal, attempts int) {
		key := keyOf(kind, check.Name)
		options = append(options, Option{
			Kind: kind, Key: key, Name: check.Name, Skill: check.Skill, DR: check.DR, Passed: slices.Contains(progress.Passed, key),
			Tally: progress.Tallies[key], Goal: goal, Attempts: attempts, success: &check.Success, failure: &check.Failure,
		})
	}
	for i := range scene.Checks {
		add(Check, &scene.Checks[i], 0, 0)
	}
	for i, task := range scene.Tasks {
		add(Task, &scene.Tasks[i].Check, task.DR, task.Attempts)
	}
	if c := scene.Chase; c != nil {
		add(Chase, &mission.Check{Name: c.Name, Skill: c.Skill, DR: c.DR, Success: c.Success, Failure: c.Failure}, c.Rounds/2+1, c.Rounds)
	}
	return options
}

func (p *Play) needsOf(roll Option) mission.Needs {
	for _, check := range p.Scene().Checks {
		if keyOf(Check, check.Name) == roll.Key {
			return check.Needs
		}
	}
	for _, task := range p.Scene().Tasks {
		if keyOf(Task, task.Name) == roll.Key {
			return task.Needs
		}
	}
	return mission.Needs{}
}

// topics keeps those of the dead that the story can turn on, since with no GM the party would be stranded without them.
func (p *Play) topics() (options []Option) {
	cast := p.Scene().Cast
	for i, person := range cast {
		dead := person.Topics != nil && p.World.IsDead(person)
		for j, topic := range person.Topics {
			if dead && !topic.MovesStory() {
				continue
			}
			key := keyOf(Topic, person.Called(), topic.Name)
			if !slices.Contains(p.Progress().Done, key) && p.Meets(topic.Needs, person.Called()) {
				options = append(options, Option{Kind: Topic, Key: key, Name: topic.Name, Person: &cast[i], success: &person.Topics[j].Outcome})
			}
		}
	}
	return options
}

func (p *Play) shop() []Option {
	shop := p.Scene().Shop
	if shop == nil || p.World.IsDead(p.personCalled(shop.NPC)) {
		return nil
	}
	return []Option{p.plain(Shop, shop.NPC)}
}

// personCalled is one of the scene's cast, or else an NPC of that name.
func (p *Play) personCalled(name string) mission.Person {
	for _, person := range p.Scene().Cast {
		if rules.SameName(person.Called(), name) {
			return person
		}
	}
	return mission.Person{NPC: name}
}

func (p *Play) choices() (options []Option) {
	choices := p.Scene().Choices
	made := func(c mission.Choice) bool { return slices.Contains(p.Progress().Done, keyOf(Choice, c.Name)) }
	for i, choice := range choices {
		rival := func(other mission.Choice) bool {
			return choice.Group != "" && rules.SameName(other.Group, choice.Group) && other.Name != choice.Name && made(other)
		}
		spent := made(choice) && choice.Go == "" || slices.ContainsFunc(choices, rival)
		if !spent && p.Meets(choice.Needs, "") {
			option := p.plain(Choice, choice.Name)
			option.success = &choices[i].Outcome
			options = append(options, option)
		}
	}
	return options
}

func (p *Play) exits() (options []Option) {
	for _, name := range slices.Concat(p.Scene().Exits, p.Progress().Revealed) {
		exit := p.plain(Exit, name)
		if !slices.ContainsFunc(options, func(other Option) bool { return other.Key == exit.Key }) {
			options = append(options, exit)
		}
	}
	return options
}

// back is the way out of a dead end.
func (p *Play) back() []Option {
	if from := p.Progress().From; from != "" {
		return []Option{p.plain(Back, from)}
	}
	return nil
}

func (p *Play) breaks() (options []Option) {
	for _, rest := range p.World.Rests() {
		options = append(options, p.plain(Rest, rest))
	}
	return append(options, p.plain(Wait, ""), p.plain(GiveUp, ""))
}

// Meets reports whether what something needs holds. Unless it names another, the Standing that counts is with this person.
func (p *Play) Meets(needs mission.Needs, person string) bool {
	lacks := func(mark string) bool { return !p.hasMark(mark) }
	switch {
	case needs.Clue != "" && !p.hasClue(needs.Clue), len(p.Clues) < needs.Clues:
		return false
	case slices.ContainsFunc(needs.Marks, lacks), slices.ContainsFunc(needs.Unless, p.hasMark):
		return false
	case needs.Check != "" && !p.hasPassed(needs.Check):
		return false
	case needs.Standing == nil:
		return true
	}
	if needs.With != "" {
		person = needs.With
	}
	return slices.ContainsFunc(p.PartyIDs(), func(id table.CharacterID) bool { return p.World.Standing(id, person) >= *needs.Standing })
}

func (p *Play) hasMark(mark string) bool { return slices.Contains(p.Marks, rules.Fold(mark)) }

func (p *Play) hasClue(words string) bool {
	words = rules.Fold(words)
	return slices.ContainsFunc(p.Clues, func(clue string) bool { return strings.Contains(clue, words) })
}

func (p *Play) hasPassed(name string) bool {
	passed := p.Progress().Passed
	return slices.Contains(passed, keyOf(Check, name)) || slices.Contains(passed, keyOf(Task, name))
}
