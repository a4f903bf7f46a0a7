package play

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/common/journal"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/view"
	"warpbot/rules/mission/run"
)

// This file draws a scene's options as controls.

// Label is an option's words on a button.
func (t *Table) Label(o run.Option) string {
	switch o.Kind {
	case run.Check:
		return o.Name + view.When(o.Passed, " ✓")
	case run.Topic:
		return view.Dotted(o.Name, view.When(len(t.Scene().Cast) > 1, o.Person.Called()))
	case run.Shop:
		return "Trade with " + o.Name
	case run.Back:
		return "Back to " + o.Name
	case run.Battle:
		return "Start fight"
	case run.Wait:
		return "Wait " + run.WaitingTime.String()
	case run.GiveUp:
		return "Give up the mission"
	case run.Plunder:
		return "Drop loot"
	case run.Trigger:
		return "Fire: " + o.Name
	}
	return o.Name
}

// note is plain text on what a roll takes, and "" for any other option.
func (t *Table) note(o run.Option) string {
	switch o.Kind {
	case run.Check:
		return t.Describe(o.Skill, o.DR)
	case run.Task:
		return view.Dotted(o.Skill, tally(o))
	case run.Chase:
		return view.Dotted(t.Describe(o.Skill, o.DR), tally(o))
	}
	return ""
}

func (t *Table) button(o run.Option) chat.Button {
	if !o.Kind.IsDecision() {
		return view.Button(t.Label(o), controls.Try{Visit: t.Visit.ID, Option: o.Key})
	}
	return view.Styled(chat.Primary, view.Button(t.Label(o), controls.Decide{Visit: t.Visit.ID, Option: o.Key}))
}

func (t *Table) buttons(options []run.Option) (buttons []chat.Button) {
	for _, o := range options {
		buttons = append(buttons, t.button(o))
	}
	return buttons
}

func (t *Table) entries(options []run.Option) (entries []chat.Choice) {
	for _, o := range options {
		entries = append(entries, view.AsEntry(t.button(o), t.note(o)))
	}
	return entries
}

// OfKinds keeps the options of some kinds.
func OfKinds(options []run.Option, kinds ...run.Kind) []run.Option {
	return slices.DeleteFunc(slices.Clone(options), func(o run.Option) bool { return !slices.Contains(kinds, o.Kind) })
}

var (
	rolls  = []run.Kind{run.Check, run.Task, run.Chase}
	talk   = []run.Kind{run.Topic, run.Shop}
	ways   = []run.Kind{run.Battle, run.Choice, run.Exit, run.Back}
	breaks = []run.Kind{run.Rest, run.Wait, run.GiveUp}
	onCard = slices.Concat(rolls, talk, ways)
)

// group is buttons if they fit in so many rows, and otherwise a menu.
func (t *Table) group(options []run.Option, mostRows int, placeholder string) []chat.Row {
	if len(options) <= mostRows*view.MaxButtons {
		return view.Rows(t.buttons(options)...)
	}
	return t.menu(placeholder, options, t.entries(options))
}

// Rows is the controls of a scene's card: five rows at most.
func (t *Table) Rows() []chat.Row {
	if t.Over {
		return view.Rows(journal.Button, view.Button("Missions", controls.List{}))
	}
	options := t.Options()
	rows := slices.Concat(
		t.group(OfKinds(options, rolls...), 1, "Try something"), t.group(OfKinds(options, talk...), 1, "Talk"),
		t.group(OfKinds(options, ways...), 2, "Decide"),
	)
	if !t.Unattended {
		return append(rows, view.Rows(journal.Button, view.Button("GM's desk", controls.ShowScene{}))...)
	}
	more := append(t.entries(OfKinds(options, breaks...)), view.AsEntries(
		journal.Button, view.Button("Goal and party", controls.Show{}), view.Button("Come along", controls.ComeAlong{Run: t.ID}),
		view.Button("Sit out", controls.SitOut{Run: t.ID}), view.Button("Ask for the desk", controls.AskForDesk{Run: t.ID}),
	)...)
	return append(rows, view.MenuOfButtons("Rest, journal and more", more)...)
}

// nextRows is the few controls under a result, so that nobody has to scroll back to the card.
// With a GM they are only the new ones, since the GM says what comes next.
func (t *Table) nextRows(before []run.Option) []chat.Row {
	var fresh, others []run.Option
	for _, o := range OfKinds(t.Options(), onCard...) {
		_, err := run.Find(before, o.Key)
		switch {
		case err != nil:
			fresh = append(fresh, o)
		case t.Unattended && !o.Passed:
			others = append(others, o)
		}
	}
	all := slices.Concat(fresh, others)
	if len(all) <= view.MaxButtons {
		return view.Rows(t.buttons(all)...)
	}
	shown := min(len(fresh), view.MaxButtons)
	return append(view.Rows(t.buttons(all[:shown])...), t.menu("What next?", all[shown:], t.entries(all[shown:]))...)
}

// foot is the end of a scene's card: what its rolls take, and the countdowns.
func (t *Table) foot() string {
	if t.Over {
		return ""
	}
	lines := []string{wording.Countdowns(t.Running(), false)}
	for _, o := range OfKinds(t.Options(), rolls...) {
		lines = append(lines, view.Small(view.Escape(o.Name+": "+t.note(o))))
	}
	return view.Stacked(lines...)
}
