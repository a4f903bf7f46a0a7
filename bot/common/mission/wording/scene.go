package wording

import (
	"fmt"
	"strings"

	"warpbot/bot/view"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
)

// sceneLines gathers a scene's parts for its GM.
type sceneLines struct {
	blocks []string // the last is being written
	status func(run.Part) run.Status
	full   bool
}

// Scene is Markdown on all that a scene holds beside its texts, for a GM. Unless it is full, it leaves out what each part leads to.
// status says how a part stands in play.
func Scene(s *mission.Scene, describe func(skill string, dr int) string, status func(run.Part) run.Status, full bool) string {
	l := &sceneLines{status: status, full: full}
	l.newBlock()
	l.place(s)
	l.newBlock()
	for _, check := range s.Checks {
		l.roll(run.Check, check, describe(check.Skill, check.DR))
	}
	for _, task := range s.Tasks {
		l.roll(run.Task, task.Check, describe(task.Skill, task.DR)+" in "+view.Plural(task.Attempts, "roll"))
	}
	if c := s.Chase; c != nil {
		check := mission.Check{Name: c.Name, Success: c.Success, Failure: c.Failure}
		l.roll(run.Chase, check, view.Dotted("a chase", Foes(c.Foes), describe(c.Skill, c.DR)))
	}
	for _, person := range s.Cast {
		l.newBlock()
		l.add(Person(person), view.SmallIfAny(view.Escape(person.Notes)))
		for _, topic := range person.Topics {
			l.part("💬", run.Part{Kind: run.Topic, Name: topic.Name, Person: person.Called()}, Needs(topic.Needs), Outcome(&topic.Outcome))
		}
	}
	l.newBlock()
	for _, choice := range s.Choices {
		l.part("▶️", run.Part{Kind: run.Choice, Name: choice.Name}, Needs(choice.Needs), Outcome(&choice.Outcome))
	}
	for i, trigger := range s.Triggers {
		l.part("⚡", run.Part{Kind: run.Trigger, Name: string(trigger.When), Index: i}, Needs(trigger.Needs), Outcome(&trigger.Outcome))
	}
	l.add(view.Labelled("🚪", view.Escape(strings.Join(s.Exits, ", "))), view.Labelled("🏁", view.Escape(view.Clip(s.Ending, 200))))
	return Blocks(l.blocks...)
}

func (l *sceneLines) newBlock() { l.blocks = append(l.blocks, "") }

func (l *sceneLines) add(lines ...string) {
	last := &l.blocks[len(l.blocks)-1]
	*last = view.Stacked(*last, view.Stacked(lines...))
}

func (l *sceneLines) place(s *mission.Scene) {
	if s.Map != nil {
		l.add("🗺️ " + view.Escape(view.Dotted(s.Map.Size+" map", s.Map.Kind)))
	}
	if len(s.Fight) > 0 {
		surprise := view.When(s.Surprised != "", fmt.Sprint("surprised: ", s.Surprised))
		l.add("⚔️ " + view.Escape(view.Dotted(Foes(s.Fight), surprise, statusWords[l.status(run.Part{Kind: run.Battle})])))
	}
	if s.Loot != nil {
		l.add("💰 " + view.Escape(view.Dotted(Loot(s.Loot), statusWords[l.status(run.Part{Kind: run.Plunder})])))
	}
	if s.Shop != nil {
		l.add("🛒 " + view.Dotted(view.Bold(s.Shop.NPC), view.Plural(len(s.Shop.Stock), "ware")))
	}
}

var statusWords = map[run.Status]string{run.Passed: "passed", run.Failed: "failed", run.Done: "done", run.Silenced: "they are dead"}

func (l *sceneLines) roll(kind run.Kind, check mission.Check, takes string) {
	l.part("🎲", run.Part{Kind: kind, Name: check.Name}, view.Dotted(takes, Needs(check.Needs)),
		view.Labelled("Pass:", Outcome(&check.Success)), view.Labelled("Fail:", Outcome(&check.Failure)))
}

// part leaves out what comes of one that is over.
func (l *sceneLines) part(mark string, part run.Part, about string, outcomes ...string) {
	status := l.status(part)
	l.add(mark + " " + view.Dotted(view.Bold(part.Name), view.Escape(about), statusWords[status]))
	if !l.full || status == run.Passed || status == run.Done {
		return
	}
	for _, outcome := range outcomes {
		l.add(view.SmallIfAny(view.Escape(outcome)))
	}
}
