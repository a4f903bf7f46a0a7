package tasks

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Task is a cumulative Challenge.
type Task struct {
	ID       table.Token         `json:"id"`
	Name     string              `json:"name"`
	Check    terms.Check         `json:"check"`
	Needed   int                 `json:"needed"`
	Attempts int                 `json:"attempts"`
	Total    int                 `json:"total,omitzero"`
	Rollers  []table.CharacterID `json:"rollers,omitempty"` // one for each attempt made
}

// Progress implements table.Task.
func (t *Task) Progress() table.Progress {
	return table.Progress{ID: t.ID, Name: t.Name, Needed: t.Needed, Total: t.Total, Attempts: t.Attempts, Rollers: t.Rollers}
}

// Finished reports whether it takes no more rolls.
func (t *Task) Finished() bool { return t.Progress().Finished() }

type (
	// Progressed is a Task as it stands, when it starts and after each roll.
	Progressed struct {
		warps.Event
		Task
	}
	// Closed is a Task that the GM has taken off the list.
	Closed struct {
		warps.Event
		Task
	}
)

var tasks = table.Tasks[*Task]{Kind: "warps:tasks"}

// All returns the campaign's, oldest first.
func All(g *warps.Game) []*Task { return tasks.All(g) }

// Names lists them.
func Names(g *warps.Game) []string { return tasks.Names(g).Words() }

// Find returns the one that a typed name means.
func Find(g *warps.Game, typed string) (*Task, error) { return tasks.Find(g, typed) }

// Start sets the party a Task.
func Start(g *warps.Game, t Task) (err error) {
	t.Name, err = warps.CleanName(t.Name)
	if err != nil {
		return err
	}
	t.ID = g.NewToken()
	if err := tasks.Add(g, &t); err != nil {
		return err
	}
	g.Report(Progressed{Task: t})
	return nil
}

// End takes it off the list.
func End(g *warps.Game, t *Task) {
	tasks.Remove(g, t)
	g.Report(Closed{Task: *t})
}

// WorkOffered is Work from a button that was posted after so many attempts. A double press rolls once.
func WorkOffered(g *warps.Game, id table.Token, made int, c *warps.Character) error {
	t, err := tasks.Offered(g, id, made, c)
	if err != nil {
		return err
	}
	return Work(g, t, warps.Test{Who: c})
}

const taskSequel warps.Sequel = "task"

// Work adds a Challenge's successes to the Task's. A Test with no Check has the Task's own.
func Work(g *warps.Game, t *Task, test warps.Test) error {
	if t.Finished() {
		return rules.Refuse("%s is over, at %d of %d Successes. A GM can start it again with %s.", t.Name, t.Total, t.Needed, remedy.StartTask)
	}
	test.Kind, test.About = warps.ChallengeCheck, append(test.About, t.Name)
	if test.Check == nil {
		test.Check = t.Check
	}
	if err := g.Act(test.Who, warps.Act{Name: warps.ActName(t.Name), Type: terms.ActiveAction}); err != nil {
		return err
	}
	a, err := g.Attempt(test, warps.Stakes{Sequel: taskSequel, Ref: string(t.ID)})
	if err != nil {
		return err
	}
	t.Rollers = append(t.Rollers, test.Who.ID)
	return settleWork(g, test.Who, a, 0)
}

func settleWork(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
	t := tasks.WithID(g, table.Token(a.Ref))
	t.Total += a.Result() - was
	g.Report(warps.Checked{Who: c, Attempt: a})
	g.Report(Progressed{Task: *t})
	return nil
}

var taskFollowUp = warps.FollowUp{
	Sequel: taskSequel,
	Open:   isUnfinished,
	Then:   settleWork,
}

func isUnfinished(v warps.View, o warps.Outcome) bool {
	all := warps.Peek(v, table.Record[[]*Task](tasks))
	return all != nil && slices.ContainsFunc(*all, func(t *Task) bool { return t.ID == table.Token(o.Ref) && t.Total < t.Needed })
}
