package gm

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/field"
)

// FieldStep is what one of the GM's buttons does to a Field.
type FieldStep string

// The steps. The words ride in buttons, so they never change.
const (
	RerollLine    FieldStep = "reroll"
	EditField     FieldStep = "edit"
	EnterField    FieldStep = "enter"
	LeaveField    FieldStep = "leave"
	ExposeAnomaly FieldStep = "expose"
	ExplainNature FieldStep = "nature"
	TellEcho      FieldStep = "echo"
	RollTimer     FieldStep = "timer"
	DisturbField  FieldStep = "disturb"
	ResolveField  FieldStep = "resolve"
)

type (
	// RunField takes a step. Choice is the table to reroll, the resolution, or the disturbances so far.
	RunField struct {
		Field  table.Token
		Step   FieldStep
		Choice string
	}
	// SaveField is the form of a Field's lines, whose boxes are named for the tables.
	SaveField struct{ Field table.Token }
	// PickField is the menu that opens one of the campaign's Fields.
	PickField struct{}
)

func (RunField) ControlName() string  { return "field" }
func (PickField) ControlName() string { return "field-pick" }
func (SaveField) ControlName() string { return "field-save" }

// Field tells what has happened, and shows the caller the Field as they may know it.
func Field(s *session.Story, f *field.Field) view.Answer {
	g := s.Game
	var a view.Answer
	if s.Open != nil {
		a = s.Answer()
	}
	a.GM = &chat.Message{
		Text: view.Stacked(s.Secret...), Card: fieldCard(g, f, true), Rows: view.Rows(slices.Concat(lineButtons(f), stepButtons(f))...),
	}
	if f.Known() {
		a.Player = &chat.Message{Card: fieldCard(g, f, false), Rows: view.Rows(workButtons(f)...)}
	}
	return a
}

// fieldStepped tells what has happened, and gives the GM the next steps.
func fieldStepped(s *session.Story, f *field.Field) view.Answer {
	s.GMButtons = append(stepButtons(f), s.GMButtons...)
	return s.Answer()
}

func fieldCard(g *warpfield.Game, f *field.Field, gm bool) *chat.Card {
	card := &chat.Card{Title: "🌀 Warp Field", Body: fieldText(g, f, gm), Colour: view.PlainColour}
	if gm {
		card.Title = view.Dotted(card.Title, view.Escape(f.Label()))
		card.Body = view.Stacked(card.Body, storyNotes(f), waitingZones(f))
	}
	switch {
	case gm && !f.Known():
		card.Footer = "Players know nothing of it yet."
	case gm && !f.Revealed:
		card.Footer = "Players can look up all but the Anomaly. To keep it for later, press Leave."
	case gm && !f.Exposed:
		card.Footer = "Players know all but the Anomaly."
	case gm && !f.Understood && !f.Over():
		card.Footer = "Players have located the Anomaly, and don't know its nature."
	}
	return card
}

// storyNotes is for the GM.
func storyNotes(f *field.Field) string {
	notes := []string{detailLine("Purpose", f.Purpose)}
	if len(f.Echoes) > 0 {
		notes = append(notes, detailLine(fmt.Sprintf("Next echo, of %d", len(f.Echoes)), f.Echoes[0]))
	}
	if f.DR > 0 {
		notes = append(notes, fmt.Sprintf("The party rolls for each step, at DR %d.", f.DR))
	}
	return view.Stacked(notes...)
}

// detailLine is empty if the text is.
func detailLine(label, text string) string {
	return view.When(text != "", "**"+label+"**: "+view.Escape(text))
}

func locationLine(f *field.Field) string { return detailLine("Where", f.Whereabouts()) }

func natureLine(f *field.Field) string {
	temper := f.Temper()
	hint := view.Small(fmt.Sprintf("Our sample. To %s it is easiest, and to %s it hardest.", temper.Yields, temper.Resists))
	return view.Stacked(detailLine("Nature", temper.Text), view.When(temper.Yields != "", hint))
}

func anchoringLine(g *warpfield.Game, f *field.Field) string {
	if f.Anchors == 0 {
		return ""
	}
	return fmt.Sprintf("⚓ Left unresolved, the Field anchors in **%v**, on %v", f.Anchors-g.Clock().Now, warpfield.Clock{Now: f.Anchors})
}

func waitingZones(f *field.Field) string {
	var lines []string
	for _, zone := range f.Zones {
		lines = append(lines, zoneLine(zone))
	}
	return view.Stacked(lines...)
}

// fields lists the campaign's for a GM, the one in play first.
func fields(g *warpfield.Game) view.Answer {
	var lines []string
	var choices []chat.Choice
	for _, f := range slices.Backward(field.All(g)) {
		lines = append(lines, view.Dotted(view.Bold(f.Label()), fieldStanding(f), view.Escape(view.Clip(f.Text(field.Terrain), 40))))
		choices = append(choices, chat.Choice{Label: f.Label(), Value: string(f.ID), Note: fieldStanding(f)})
	}
	body := cmp.Or(view.Stacked(lines...), "None yet. /field generate rolls one.")
	card := &chat.Card{Title: "🌀 Warp Fields", Body: body, Colour: view.PlainColour}
	return view.Answer{GM: &chat.Message{Card: card, Rows: view.Menu("Open one", PickField{}, choices)}}
}

func fieldStanding(f *field.Field) string {
	switch {
	case f.Resolution != "":
		return "resolved"
	case f.Collapsed:
		return "collapsed"
	case f.Anchored:
		return "anchored"
	case f.Inside:
		return "the party is inside"
	case f.Visited:
		return "left unresolved"
	}
	return "prepared"
}

func fieldText(g *warpfield.Game, f *field.Field, gm bool) string {
	var lines []string
	for _, t := range field.Tables {
		if !gm && !f.Shows(t) {
			continue
		}
		lines = append(lines, fieldLine(t, f.Lines[t]))
		if t != field.Distortion {
			continue
		}
		for _, face := range f.Distortions() {
			if face != f.Lines[t].Face {
				lines = append(lines, fieldLine(t, field.Line{Face: face}))
			}
		}
	}
	lines = append(lines, view.When(gm || f.Exposed, locationLine(f)), view.When(gm || f.Understood, natureLine(f)))
	switch {
	case f.Resolution != "":
		return view.Stacked(view.Stacked(lines...), "Resolved: "+view.Bold(string(f.Resolution)))
	case f.Collapsed:
		return view.Stacked(view.Stacked(lines...), "It has **collapsed**.")
	case f.Shifts != nil:
		lines = append(lines, unstableLine(len(f.Shifts)))
	}
	if f.Mass != nil {
		lines = append(lines, fmt.Sprintf("**Mass**: things have %d%% of their weight", *f.Mass))
	}
	if f.Collapses != 0 || f.Timer != 0 {
		lines = append(lines, timerLine(g, f))
	}
	lines = append(lines, anchoringLine(g, f), view.When(f.Anchored, "⚓ It has **anchored**, so its distortions stay in that place."))
	if f.Inside {
		return view.Stacked(view.Stacked(lines...), "The party is **inside**.")
	}
	return view.Stacked(view.Stacked(lines...), "The party is outside.")
}

func fieldLine(t field.Table, line field.Line) string {
	text := fmt.Sprintf("**%s**: %s", t, view.Escape(t.Text(line)))
	if line.Face != 0 {
		text += fmt.Sprintf(" (%d)", line.Face)
	}
	if t == field.Distortion {
		return view.Stacked(text, view.SmallIfAny(field.Applied(line.Face)))
	}
	return text
}

func unstableLine(times int) string {
	return fmt.Sprintf("**Unstable Anomaly**: −%d Flow a turn for each of the party", times)
}

func timerLine(g *warpfield.Game, f *field.Field) string {
	if f.Timer > 0 {
		return fmt.Sprintf("⏳ The Field collapses **%v** after the party enters", f.Timer)
	}
	if f.Collapses == 0 {
		return "⏳ The Field has no timer."
	}
	return fmt.Sprintf("⏳ The Field collapses in **%v**, on %v", f.Collapses-g.Clock().Now, warpfield.Clock{Now: f.Collapses})
}

// lineButtons change what the Field is.
func lineButtons(f *field.Field) (buttons []chat.Button) {
	if f.Over() {
		return nil
	}
	for _, t := range field.Tables {
		buttons = append(buttons, view.Button("Reroll "+string(t), RunField{f.ID, RerollLine, string(t)}))
	}
	return append(buttons, view.Button("Edit", RunField{Field: f.ID, Step: EditField}))
}

// stepButtons are what can happen next.
func stepButtons(f *field.Field) (buttons []chat.Button) {
	step := func(label string, step FieldStep) chat.Button {
		return view.Button(label, RunField{Field: f.ID, Step: step})
	}
	switch {
	case f.Inside && !f.Revealed:
		buttons = append(buttons, view.Styled(chat.Primary, step("Tell the table", EnterField)), step("Leave", LeaveField))
	case f.Inside && f.Anchored:
		buttons = append(buttons, step("Leave", LeaveField))
	case f.Inside:
		disturb := view.Button("Disturb", RunField{f.ID, DisturbField, strconv.Itoa(len(f.Shifts))})
		buttons = append(buttons, view.Styled(chat.Primary, step("Resolve", ResolveField)), disturb, step("Leave", LeaveField))
		buttons = append(buttons, step("Echo", TellEcho))
	case !f.Over():
		buttons = append(buttons, view.Styled(chat.Primary, step("Enter", EnterField)))
	}
	if f.Collapses == 0 && f.Timer == 0 && !f.Over() && !f.Anchored {
		buttons = append(buttons, step("Roll timer", RollTimer))
	}
	if f.Revealed && !f.Exposed {
		buttons = append(buttons, step("Reveal Anomaly", ExposeAnomaly))
	}
	if f.Exposed && !f.Understood {
		buttons = append(buttons, step("Tell its nature", ExplainNature))
	}
	return buttons
}

// fieldForm holds a Field's four lines.
func fieldForm(f *field.Field) view.Answer {
	form := &chat.Form{ID: chat.Pack(SaveField{f.ID}), Title: "Edit the Field"}
	for _, t := range field.Tables {
		form.Fields = append(form.Fields, chat.Field{
			Name: fieldBox(t), Label: string(t), Value: f.Text(t), Placeholder: "Your own words, or a row from 1 to 10", MaxLength: field.MaxText,
		})
	}
	return view.Answer{Form: form}
}

// fieldBox names a table's box in that form, and its option.
func fieldBox(t field.Table) string { return strings.ToLower(string(t)) }

// askResolution offers the five ways to end a Field.
func askResolution(f *field.Field) view.Answer {
	var buttons []chat.Button
	for _, how := range field.Resolution("").Glossary().Words() {
		buttons = append(buttons, view.Button(how, RunField{f.ID, ResolveField, how}))
	}
	caution := view.When(!f.Understood, "They don't know its nature. If they meddle blindly, /field disturb has it lash out.")
	text := view.Stacked("How does the party resolve the Anomaly?", view.SmallIfAny(caution))
	return view.Answer{GM: &chat.Message{Text: text, Rows: view.Rows(buttons...)}, Question: true}
}
