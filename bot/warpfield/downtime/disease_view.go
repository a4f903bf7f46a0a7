package downtime

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/diseases"
)

func tellDiseaseTurned(s *session.Story, f diseases.Turned) {
	who, a := view.Bold(f.Who.Name), &f.Affliction
	switch f.Turn {
	case diseases.Escaped:
		s.Numbers(f.Who, who+" does not catch "+view.Escape(a.Name)+".")
	case diseases.Cured:
		s.Numbers(f.Who, "💊 "+who+" is cured of "+view.Escape(a.Name)+".")
	case diseases.Treated:
		s.Numbers(f.Who, "💊 "+who+": "+view.Stacked(afflictionLine(a), view.SmallIfAny(courseLine(a))))
	case diseases.Resisted:
		s.Numbers(f.Who, "🦠 "+who+" holds it off: "+view.Stacked(afflictionLine(a), view.SmallIfAny(courseLine(a))))
	case diseases.Staged:
		lines := []string{"🦠 " + who + ": " + view.Dotted(afflictionLine(a), view.Escape(a.Stages[a.Stage-1].Name))}
		for stage := f.Was + 1; stage <= a.Stage; stage++ {
			lines = append(lines, symptomLines(s.Game.Book, &a.Disease, stage))
		}
		s.Numbers(f.Who, view.Stacked(lines...))
	}
}

func afflictionLine(a *warpfield.Affliction) string {
	line := view.Escape(a.Name) + ", " + view.Bold(a.Stage.String())
	if diseases.Frenzied(a) {
		line = view.Dotted(line, "Frenzied")
	}
	if a.Halted {
		return view.Dotted(line, "halted")
	}
	if a.Suppressed {
		line = view.Dotted(line, "suppressed")
	}
	return line
}

// AfflictionLines is for the sheet.
func AfflictionLines(afflictions []*warpfield.Affliction) string {
	var lines []string
	for _, a := range afflictions {
		lines = append(lines, "🦠 "+afflictionLine(a))
	}
	return view.Stacked(lines...)
}

func courseLine(a *warpfield.Affliction) string {
	var parts []string
	add := func(applies bool, format string, values ...any) {
		if applies {
			parts = append(parts, view.Escape(fmt.Sprintf(format, values...)))
		}
	}
	add(!a.Final() && !a.Halted, "Next roll DR %d", a.NextDR())
	add(a.Medicine > 0, "%+d from the suppressant", a.Medicine)
	add(a.Stirred != "" && !a.Final() && !a.Halted, "due after a long rest, for %s", a.Stirred)
	add(diseases.Frenzied(a), "Felled %d/%d, then DR %d to recover", a.Felled, diseases.Victims, diseases.RecoveryDR(a))
	add(a.Unfed > 0, "%v without feeding", a.Unfed)
	return view.Dotted(parts...)
}

// symptomLines is what one stage adds.
func symptomLines(book *warpfield.Book, d *warpfield.Disease, stage warpfield.Stage) string {
	own := d.Stages[stage-1]
	does := (&warpfield.Trait{Passive: own.Passive}).Does()
	lines := []string{view.SmallIfAny(view.Dotted(view.Escape(does), view.Escape(own.Text)))}
	for symptom := range book.Symptoms(&warpfield.Affliction{Disease: *d, Course: warpfield.Course{Stage: stage}}) {
		if symptom.Stage == stage {
			lines = append(lines, wording.Explained(symptom.Title(), view.Joined(" ", []string{symptom.Does, symptom.Reminder}), ""))
		}
	}
	return view.Stacked(lines...)
}

func stageLines(book *warpfield.Book, d *warpfield.Disease, upTo warpfield.Stage) string {
	var lines []string
	for stage := warpfield.Stage(1); stage <= upTo; stage++ {
		lines = append(lines, view.Dotted(view.Bold(stage.String()), view.Escape(d.Stages[stage-1].Name)), symptomLines(book, d, stage))
	}
	return view.Stacked(lines...)
}

// Afflictions shows the caller what a character has, with the symptoms.
func Afflictions(g *warpfield.Game, c *warpfield.Character) view.Answer {
	var lines []string
	for _, a := range c.Afflictions {
		lines = append(lines, "🦠 "+afflictionLine(a), courseLine(a), stageLines(g.Book, &a.Disease, a.Stage))
	}
	body := cmp.Or(view.Stacked(lines...), "No diseases.")
	a := view.Private(chat.Message{Card: &chat.Card{Title: view.Escape(c.Name), Body: body, Colour: wording.ColourOf(c)}})
	if c.IsNPC() {
		a.Player = &chat.Message{Text: "An NPC's diseases are the GM's to know."}
	}
	return a
}

// Disease shows the caller a definition.
func Disease(book *warpfield.Book, d warpfield.Disease) view.Answer {
	var facts, triggers []string
	for _, kind := range d.Types {
		facts = append(facts, string(kind))
	}
	facts = append(facts, fmt.Sprint("DR ", d.DR))
	if d.Incurable {
		facts = append(facts, "no cure")
	}
	for _, trigger := range d.Triggers {
		triggers = append(triggers, string(trigger))
	}
	lines := []string{
		view.Dotted(facts...),
		view.Escape(d.Text),
		view.Labelled("Transmission:", view.Escape(d.Transmission)),
		view.Labelled("Triggers:", view.Escape(view.Joined("; ", append(triggers, d.Judged)))),
		view.Labelled("Treatment:", view.Escape(d.Treatment)),
		stageLines(book, &d, warpfield.Stage(len(d.Stages))),
	}
	return view.Private(chat.Message{Card: &chat.Card{Title: view.Escape(d.Name), Body: view.Stacked(lines...)}})
}
