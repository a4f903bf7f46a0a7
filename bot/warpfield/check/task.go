package check

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/tasks"
)

type startTaskOptions struct {
	Name     string          `opt:"name,required" help:"What to call it, e.g. Mainframe"`
	Skill    warpfield.Skill `opt:"skill,required" help:"Which skill, e.g. Technology"`
	DR       int             `opt:"dr,required" help:"What the rolls must add up to" min:"1" max:"999"`
	Attempts int             `opt:"attempts,required" help:"How many rolls the party has" min:"1" max:"100"`
}

var taskStartCommand = bot.Command(bot.Spec{Path: "task start", Help: "Set the party a task", Who: campaign.GMs},
	func(c *session.Call, o startTaskOptions) (view.Answer, error) {
		return c.Tell(tasks.Start(c.Game(), tasks.Task{Name: o.Name, Skill: o.Skill, DR: o.DR, Attempts: o.Attempts}))
	})

// namedTask is one of the campaign's.
type namedTask struct{ *tasks.Task }

func (n *namedTask) Bind(c *session.Call, typed string) (err error) {
	n.Task, err = tasks.Find(c.Game(), typed)
	return err
}

func (namedTask) Suggest(c *session.Call, typed string) []chat.Choice {
	return bot.Choices(tasks.Names(c.Game()).Suggest(typed))
}

type taskOptions struct {
	Task namedTask `opt:"name,required" help:"Which task, e.g. Mainframe"`
}

type rollTaskOptions struct {
	taskOptions
	Rushed bool `opt:"rushed" help:"Faster, at −3; in a fight it costs 1 AP"`
	Free   bool `opt:"free" help:"Rushing costs no AP, in or out of turn"`
	inputs.Circumstantial
	inputs.ForCharacter
}

var taskRollCommand = bot.Command(standard.TaskRoll, func(c *session.Call, o rollTaskOptions) (view.Answer, error) {
	attempt, err := o.Attempt(c.Game(), o.Own.Character, o.Task.Skill)
	if err == nil {
		err = o.Task.Roll(c.Game(), tasks.Effort{Attempt: attempt, Rushed: o.Rushed, Free: o.Free})
	}
	return c.Tell(err)
})

var onRollTask = bot.OnPress(standard.TaskRoll, func(c *session.Call, p RollTask) (view.Answer, error) {
	character, err := c.Current()
	if err != nil {
		return view.Answer{}, err
	}
	task, err := tasks.Offered(c.Game(), p.Task, p.Made, character)
	if err == nil {
		err = task.Roll(c.Game(), tasks.Effort{Attempt: warpfield.Attempt{Who: character}, Rushed: p.Rushed})
	}
	return c.Tell(err)
})

var taskListCommand = bot.Command(standard.TaskList,
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) { return Tasks(tasks.All(c.Game())), nil })

var taskEndCommand = bot.Command(standard.TaskEnd,
	func(c *session.Call, o taskOptions) (view.Answer, error) {
		tasks.End(c.Game(), o.Task.Task)
		return c.Tell(nil)
	})
