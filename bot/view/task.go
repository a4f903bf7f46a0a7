package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/tasks"
)

// RollTask rolls for the presser's current character. Made is the attempts that had been made by then.
type RollTask struct {
	Task   warpfield.Token
	Made   int
	Rushed bool
}

// ControlName implements chat.Control.
func (RollTask) ControlName() string { return "task-roll" }

var _ = tells(func(s *story, f tasks.Progressed) {
	if s.say(taskLine(&f.Task)); f.Finished() {
		return
	}
	rush := fmt.Sprintf("Rush (−%d)", tasks.RushPenalty)
	if s.game.Encounter() != nil {
		rush = fmt.Sprintf("Rush (−%d, 1 AP)", tasks.RushPenalty)
	}
	s.buttons = append(s.buttons, rollTask("Roll", &f.Task), button(rush, RollTask{f.ID, len(f.Rollers), true}))
})

var _ = tells(func(s *story, f tasks.Ended) {
	s.say(fmt.Sprintf("🧩 %s is closed, at %d of DR %d.", bold(f.Name), f.Total, f.DR))
})

func rollTask(label string, t *tasks.Task) chat.Button {
	return styled(chat.Primary, button(label, RollTask{Task: t.ID, Made: len(t.Rollers)}))
}

func taskLine(t *tasks.Task) string {
	lead, left := "🧩 "+bold(t.Name), plural(t.Left(), "attempt")+" left"
	switch {
	case t.Succeeded():
		lead, left = dotted("✅ **Success**", Escape(t.Name)), "in "+plural(len(t.Rollers), "attempt")
	case t.Finished():
		lead, left = dotted("❌ **Failure**", Escape(t.Name)), "out of attempts"
	}
	progress := bar(warpfield.Pool{Now: min(t.Total, t.DR), Max: t.DR})
	return stacked(dotted(lead, string(t.Skill)), dotted(fmt.Sprintf("%s **%d** of DR %d", progress, t.Total, t.DR), left))
}

// Tasks lists them for the caller, with a button for each that takes rolls.
func Tasks(all []*tasks.Task) Answer {
	if len(all) == 0 {
		return private(chat.Message{Text: "There is no task. A GM sets one with /task start."})
	}
	var lines []string
	var buttons []chat.Button
	for _, t := range all {
		if lines = append(lines, taskLine(t)); !t.Finished() {
			buttons = append(buttons, rollTask("Roll "+t.Name, t))
		}
	}
	message := overflowing(stacked(lines...))
	message.Rows = rows(buttons...)
	return private(message)
}
