package commands

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warps"
)

type warpsCallOptions struct {
	Skill notation `opt:"skill,required" help:"The Check, e.g. Sense+Int" max:"200"`
	DR    *int     `opt:"dr" help:"The successes needed" min:"0" max:"999"`
	Blind bool     `opt:"blind" help:"Only GMs see the results"`
	Team  bool     `opt:"team" help:"Everyone's successes count together"`
	About string   `opt:"about" help:"Its subject, e.g. stealth" max:"32"`
}

var warpsCalling = forGMs(warpsSpec("call", "Ask everyone for a check, which each rolls with one press"))

var _ = declare(bot.Command(warpsCalling, func(c *bot.Call, o warpsCallOptions) (view.Answer, error) {
	call := c.Warps().Ask(warps.Call{Check: o.Skill.Check, About: rules.Tidy(o.About), Needed: o.DR, Blind: o.Blind, Team: o.Team})
	return view.WarpsCalled(c.Warps(), call), nil
}))

// onCall runs a press on a call's card for the presser's character.
func onCall(c *bot.Call, ticket warps.Ticket, do func(*warps.Call, *warps.Character) error) (view.Answer, error) {
	call, err := c.Warps().Recall(ticket)
	if err != nil {
		return view.Answer{}, err
	}
	character, err := c.ChosenWarps()
	if err != nil {
		return view.Answer{}, err
	}
	if err := do(call, character); err != nil {
		return view.Answer{}, err
	}
	return view.WarpsCallAnswered(c.Warps(), call, character), nil
}

var _ = declare(bot.OnPress(warpsChecking, func(c *bot.Call, p view.WarpsAnswerCall) (view.Answer, error) {
	return onCall(c, p.Call, c.Warps().Answer)
}))

var _ = declare(bot.OnPress(warpsChecking, func(c *bot.Call, p view.WarpsBetterCall) (view.Answer, error) {
	return onCall(c, p.Call, func(call *warps.Call, who *warps.Character) error {
		return c.Warps().Better(call, who, p.Boost, p.Cost)
	})
}))

var _ = declare(bot.OnPress(readOnly(warpsCalling), func(c *bot.Call, p view.WarpsPeekCall) (view.Answer, error) {
	call, err := c.Warps().Recall(p.Call)
	if err != nil {
		return view.Answer{}, err
	}
	return view.WarpsCallResults(c.Warps(), call), nil
}))

type startWarpsTaskOptions struct {
	Name     string   `opt:"name,required" help:"What to call it, e.g. Mainframe"`
	Skill    notation `opt:"skill,required" help:"The Check, e.g. Dex+Int" max:"200"`
	DR       int      `opt:"dr,required" help:"The successes needed in all" min:"1" max:"999"`
	Attempts int      `opt:"attempts,required" help:"How many rolls the party has" min:"1" max:"100"`
}

var _ = declare(bot.Command(forGMs(warpsSpec("task start", "Set a cumulative Challenge")), func(c *bot.Call, o startWarpsTaskOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().StartTask(warps.Task{Name: o.Name, Check: o.Skill.Check, Needed: o.DR, Attempts: o.Attempts}))
}))

// warpsTask is one of the campaign's.
type warpsTask struct{ *warps.Task }

func (t *warpsTask) Bind(c *bot.Call, typed string) (err error) {
	t.Task, err = c.Warps().FindTask(typed)
	return err
}

func (warpsTask) Suggest(c *bot.Call, typed string) []chat.Choice {
	return suggestAmong(c.Warps().TaskNames(), typed)
}

type warpsTaskOptions struct {
	Task warpsTask `opt:"name,required" help:"Which task, e.g. Mainframe"`
}

type rollWarpsTaskOptions struct {
	warpsTaskOptions
	Skill notation `opt:"skill" help:"Another Check than the task's, e.g. Str" max:"200"`
	Mod   int      `opt:"mod" help:"Dice to add or take off" min:"-99" max:"99"`
	forWarpsCharacter
}

var rollingWarpsTask = warpsSpec(rollingTask.Path, rollingTask.Help)

var _ = declare(bot.Command(rollingWarpsTask, func(c *bot.Call, o rollWarpsTaskOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().Work(o.Task.Task, o.Skill.test(o.Own.Character, o.Mod, "")))
}))

var _ = declare(bot.OnPress(rollingWarpsTask, func(c *bot.Call, p view.WarpsRollTask) (view.Answer, error) {
	character, err := c.CurrentWarps()
	if err == nil {
		err = c.Warps().WorkOffered(p.Task, p.Made, character)
	}
	return c.TellWarps(err)
}))

var _ = declare(bot.Command(readOnly(warpsSpec("task list", "The party's tasks, and how they stand")), func(c *bot.Call, _ noOptions) (view.Answer, error) {
	return view.WarpsTasks(c.Warps().Tasks()), nil
}))

var _ = declare(bot.Command(forGMs(warpsSpec("task end", "Take a task off the list")), func(c *bot.Call, o warpsTaskOptions) (view.Answer, error) {
	c.Warps().EndTask(o.Task.Task)
	return c.TellWarps(nil)
}))
