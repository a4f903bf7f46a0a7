package check

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps/tasks"
)

type startTaskOptions struct {
	Name     string   `opt:"name,required" help:"What to call it, e.g. Mainframe"`
	Skill    Notation `opt:"skill,required" help:"The Check, e.g. Dex+Int" max:"200"`
	DR       int      `opt:"dr,required" help:"The successes needed in all" min:"1" max:"999"`
	Attempts int      `opt:"attempts,required" help:"How many rolls the party has" min:"1" max:"100"`
}

var taskStartCommand = bot.Command(bot.ForGMs(inputs.Spec("task start", "Set a cumulative Challenge")),
	func(c *session.Call, o startTaskOptions) (view.Answer, error) {
		return c.Tell(tasks.Start(c.Game(), tasks.Task{Name: o.Name, Check: o.Skill.Check, Needed: o.DR, Attempts: o.Attempts}))
	})

// task is one of the campaign's.
type task struct{ *tasks.Task }

func (t *task) Bind(c *session.Call, typed string) (err error) {
	t.Task, err = tasks.Find(c.Game(), typed)
	return err
}

func (task) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestAmong(tasks.Names(c.Game()), typed)
}

type taskOptions struct {
	Task task `opt:"name,required" help:"Which task, e.g. Mainframe"`
}

type rollTaskOptions struct {
	taskOptions
	Skill Notation `opt:"skill" help:"Another Check than the task's, e.g. Str" max:"200"`
	Mod   int      `opt:"mod" help:"Dice to add or take off" min:"-99" max:"99"`
	inputs.ForCharacter
}

var taskRollCommand = bot.Command(standard.TaskRoll, func(c *session.Call, o rollTaskOptions) (view.Answer, error) {
	return c.Tell(tasks.Work(c.Game(), o.Task.Task, o.Skill.Test(o.Own.Character, o.Mod, "")))
})

var onRollTask = bot.OnPress(standard.TaskRoll, func(c *session.Call, p RollTask) (view.Answer, error) {
	character, err := c.Current()
	if err == nil {
		err = tasks.WorkOffered(c.Game(), p.Task, p.Made, character)
	}
	return c.Tell(err)
})

var taskListCommand = bot.Command(standard.TaskList, func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
	return view.TaskList(tasks.All(c.Game()), taskView), nil
})

var taskEndCommand = bot.Command(standard.TaskEnd, func(c *session.Call, o taskOptions) (view.Answer, error) {
	tasks.End(c.Game(), o.Task.Task)
	return c.Tell(nil)
})
