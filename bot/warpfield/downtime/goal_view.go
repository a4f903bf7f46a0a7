package downtime

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/learning"
)

type (
	// OpenGoals shows the menus of a character's Goals; with none, of the presser's own.
	OpenGoals struct{ Character table.CharacterID }
	// PickGoal is a menu that sets one. Discord wants each menu of a message to differ, hence Row.
	PickGoal struct {
		Character table.CharacterID
		Row       int
	}
	// DropGoal is the menu that clears one.
	DropGoal struct{ Character table.CharacterID }
)

func (OpenGoals) ControlName() string { return "goal-open" }
func (PickGoal) ControlName() string  { return "goal-pick" }
func (DropGoal) ControlName() string  { return "goal-drop" }

func tellGoalMet(s *session.Story, f warpfield.GoalMet) {
	s.Numbers(f.Who, "🎯 "+view.Bold(f.Who.Name)+" has met a Goal: "+f.Goal.String()+" goes no higher, and its place is free.")
}

func goalNames(goals []warpfield.Goal) string {
	var names []string
	for _, goal := range goals {
		names = append(names, goal.String())
	}
	return view.EscapedList(names)
}

func tellGoalsChanged(s *session.Story, f learning.GoalsChanged) {
	change := " sets a Goal: " + view.Bold(f.Set.String())
	if f.Dropped != nil {
		change = " drops " + goalNames(f.Dropped)
	}
	goals := s.Game.Goals(f.Who)
	s.Numbers(f.Who, view.Stacked("🎯 "+view.Bold(f.Who.Name)+change,
		view.Small(view.Dotted(wording.Pool("Goals", amounts.Pool{Now: len(goals), Max: warpfield.MaxGoals}), goalNames(goals)))))
	if len(goals) < warpfield.MaxGoals && !f.Who.Routine.GoalsFixed {
		offerGoals(s, f.Who)
	}
}

func offerGoals(s *session.Story, to ...*warpfield.Character) {
	var open OpenGoals
	if len(to) == 1 {
		open.Character = to[0].ID
	}
	if !to[0].IsNPC() {
		s.Buttons = append(s.Buttons, view.Button("Set Goals", open))
	}
}

func goalLines(c wording.Reader) string {
	var lines []string
	for _, goal := range c.Game.Goals(c.Character) {
		switch subject := goal.Subject(); {
		case subject != nil:
			lines = append(lines, progress(c, subject))
		case c.Counts:
			known := c.Ability(goal.Ability)
			uses := known.Progress()
			lines = append(lines, view.Dotted(view.Bar(uses.Now, uses.Max)+" "+view.Escape(goal.Ability)+" ("+uses.String()+")",
				view.Escape(known.Feat())))
		default:
			lines = append(lines, view.Escape(goal.Ability))
		}
	}
	return cmp.Or(strings.Join(lines, "\n"), "None yet: /goal set chooses up to three.")
}

// Goals shows a character's Goals to someone who acts for it, with menus if they may choose now.
func Goals(g *warpfield.Game, c *warpfield.Character, abilities []string) view.Answer {
	message := chat.Message{
		Text: view.Stacked("🎯 "+view.Bold(c.Name)+"'s Goals", goalLines(wording.Reader{Character: c, Game: g, Counts: true})),
	}
	if learning.CheckChoosing(g, c) != nil {
		message.Text = view.Stacked(message.Text, view.Small("They can be changed after a long rest, or by a GM."))
		return view.Private(message)
	}
	goals := g.Goals(c)
	for row, list := range []struct {
		placeholder string
		names       []string
	}{
		{"Add an attribute", warpfield.STR.Glossary().Words()},
		{"Add a skill", warpfield.Skill("").Glossary().Words()},
		{"Add a weapon type", warpfield.WeaponType("").Glossary().Words()},
		{"Add an ability (/goal set has them all)", abilities},
	} {
		var choices []chat.Choice
		for _, name := range list.names {
			goal := learning.GoalNamed(name)
			unstudied := goal.Ability != "" && c.Ability(name) == nil
			if !slices.Contains(goals, goal) && (unstudied || g.CheckAhead(c, goal) == nil) {
				choices = append(choices, chat.Choice{Label: name, Value: name})
			}
		}
		message.Rows = append(message.Rows, view.Menu(list.placeholder, PickGoal{c.ID, row}, choices)...)
	}
	var drops []chat.Choice
	for _, goal := range goals {
		drops = append(drops, chat.Choice{Label: "Drop " + goal.String(), Value: goal.String()})
	}
	message.Rows = append(message.Rows, view.Menu("Drop a Goal", DropGoal{c.ID}, drops)...)
	return view.Private(message)
}
