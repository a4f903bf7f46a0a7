// Package tasks has the rules of the checks that a GM calls for, and stacked tasks.
package tasks

import (
	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// Records lists what the package keeps for a whole campaign.
func Records() table.RecordKinds { return table.KindsOf(kept, calls) }

// RushPenalty is what a rushed roll loses.
const RushPenalty = 3

// Task is a DR that several rolls add up to.
type Task struct {
	ID       table.Token         `json:"id"`
	Name     string              `json:"name"`
	Skill    wf.Skill            `json:"skill"`
	DR       int                 `json:"dr"`
	Attempts int                 `json:"attempts"`
	Total    int                 `json:"total,omitzero"`
	Rollers  []table.CharacterID `json:"rollers,omitempty"` // one for each attempt made
}

// Progress implements table.Task.
func (t *Task) Progress() table.Progress {
	return table.Progress{ID: t.ID, Name: t.Name, Needed: t.DR, Total: t.Total, Attempts: t.Attempts, Rollers: t.Rollers}
}

// Finished reports whether it takes no more rolls.
func (t *Task) Finished() bool { return t.Progress().Finished() }

var kept = table.Tasks[*Task]{Kind: "tasks"}

// All returns the campaign's tasks, oldest first.
func All(g *wf.Game) []*Task { return kept.All(g) }

// Names is the names of the campaign's tasks.
func Names(g *wf.Game) *rules.Glossary { return kept.Names(g) }

// Find returns the task that a typed name means.
func Find(g *wf.Game, typed string) (*Task, error) { return kept.Find(g, typed) }

// Offered returns the task of a button that was posted after so many attempts.
func Offered(g *wf.Game, id table.Token, made int, to *wf.Character) (*Task, error) {
	return kept.Offered(g, id, made, to)
}

// Start sets the party a task.
func Start(g *wf.Game, t Task) (err error) {
	t.Name, err = wf.CleanName(t.Name)
	if err != nil {
		return err
	}
	t.ID = g.NewToken()
	if err := kept.Add(g, &t); err != nil {
		return err
	}
	g.Report(Progressed{Task: t})
	return nil
}

// End takes a task off the list.
func End(g *wf.Game, t *Task) {
	kept.Remove(g, t)
	g.Report(Ended{Task: *t})
}

// Effort is one character's go at a task.
type Effort struct {
	wf.Attempt
	Rushed bool
	Free   bool // in a fight it costs no AP, and need not be rushed
}

// Roll adds a check to the task's total.
func (t *Task) Roll(g *wf.Game, e Effort) error {
	switch {
	case t.Progress().Succeeded():
		return rules.Refuse("%s is done already, at %d of DR %d. %s shows the others.", t.Name, t.Total, t.DR, remedy.ListTasks)
	case t.Finished():
		return rules.Refuse("%s is out of attempts, at %d of DR %d. A GM can start it again with %s.",
			t.Name, t.Total, t.DR, remedy.StartTask)
	case g.Unable(e.Who):
		return rules.Refuse("%s is in no state to work on %s.", e.Who.Name, t.Name)
	case g.Encounter().Has(e.Who.ID) && !e.Rushed && !e.Free && !g.ByGM:
		return rules.Refuse("In a fight a roll has to be rushed. Add free:True if the GM allows an unhurried one.")
	}
	roll := func() error {
		test := wf.Test{Kind: wf.CheckRoll, Who: e.Who, Skill: t.Skill, Situation: e.Situation, Chosen: true}
		if e.Rushed {
			g.As(e.Who, "rushed").Add(&test, -RushPenalty)
		}
		if made := g.As(e.Who, t.Name).Make(test); made.Fails == "" {
			t.Total += made.Roll.Total()
		}
		t.Rollers = append(t.Rollers, e.Who.ID)
		g.Report(Progressed{Task: *t})
		return nil
	}
	g.Meet(e.Who)
	if !e.Rushed || g.Encounter() == nil {
		return roll()
	}
	return g.Perform(&wf.Deed{Name: "Rush " + t.Name, Who: e.Who, AP: amounts.Plain(1), Free: e.Free}, roll)
}

type (
	// Progressed is a task as it stands, when it starts and after each roll.
	Progressed struct {
		wf.Event
		Task
	}
	// Ended is a task that the GM has taken off the list.
	Ended struct {
		wf.Event
		Task
	}
)
