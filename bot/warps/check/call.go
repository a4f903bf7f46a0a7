package check

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/tasks"
)

type callOptions struct {
	Skill Notation `opt:"skill,required" help:"The Check, e.g. Sense+Int" max:"200"`
	DR    *int     `opt:"dr" help:"The successes needed" min:"0" max:"999"`
	Blind bool     `opt:"blind" secret:"true" help:"Only GMs see the results"`
	Team  bool     `opt:"team" help:"Everyone's successes count together"`
	About string   `opt:"about" help:"Its subject, e.g. stealth" max:"32"`
}

var callCommand = bot.Command(standard.Call, func(c *session.Call, o callOptions) (view.Answer, error) {
	call := challenges.OpenCall(c.Game(), challenges.Call{
		Check: o.Skill.Check, About: rules.Tidy(o.About), Needed: o.DR, Blind: o.Blind, Team: o.Team,
	})
	return callCard(c.Game(), call).Posted(), nil
})

// onCall runs a press on a call's card for the presser's character.
func onCall(c *session.Call, ticket table.Ticket, do func(*challenges.Call, *warps.Character) error) (view.Answer, error) {
	call, err := challenges.FindCall(c.Game(), ticket)
	if err != nil {
		return view.Answer{}, err
	}
	character, err := c.Chosen()
	if err != nil {
		return view.Answer{}, err
	}
	if err := do(call, character); err != nil {
		return view.Answer{}, err
	}
	return callAnswered(c.Story(), call, character), nil
}

var onAnswerCall = bot.OnPress(checking, func(c *session.Call, p AnswerCall) (view.Answer, error) {
	return onCall(c, p.Call, func(call *challenges.Call, who *warps.Character) error {
		return challenges.AnswerCall(c.Game(), call, who)
	})
})

var onBetterCall = bot.OnPress(checking, func(c *session.Call, p BetterCall) (view.Answer, error) {
	return onCall(c, p.Call, func(call *challenges.Call, who *warps.Character) error {
		return challenges.BetterAnswer(c.Game(), call, who, p.Boost, p.Cost)
	})
})

var onPeekCall = bot.OnPress(bot.ReadOnly(standard.Call), func(c *session.Call, p PeekCall) (view.Answer, error) {
	call, err := challenges.FindCall(c.Game(), p.Call)
	if err != nil {
		return view.Answer{}, err
	}
	return callCard(c.Game(), call).Results(), nil
})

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
