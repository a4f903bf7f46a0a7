package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/panel"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/blueprint"
	"warpbot/rules/warpfield/sheets"
)

// Creation is a member's guided creation, as it is kept between presses.
type Creation struct {
	ID chat.RequestID `json:"id"` // of the command that began it
	blueprint.Blueprint
	Step CreationStep `json:"step"`
}

// CreationStep is a screen of guided creation. The three that build a character share one, and each has a form.
type CreationStep int

// The steps.
const (
	OpeningStep CreationStep = iota
	IdentityStep
	NumbersStep
	KitStep
	ReadyStep // a look at a ready character, in place of building one
)

var creationSteps = map[CreationStep]struct {
	title     string
	decisions []blueprint.Decision
}{
	IdentityStep: {
		"Who they are", []blueprint.Decision{blueprint.BeingDecision, blueprint.SchoolDecision, blueprint.VirtueDecision, blueprint.FlawDecision},
	},
	NumbersStep: {
		"Attributes and skills", []blueprint.Decision{blueprint.PresetDecision, blueprint.PotentialDecision, blueprint.SkillDecision},
	},
	KitStep: {"Gear and abilities",
		[]blueprint.Decision{blueprint.WeaponDecision, blueprint.ArmorDecision, blueprint.AbilityDecision, blueprint.GoalDecision}},
}

// Each of these names its creation, so that the controls of one that is over change no later one.
type (
	// GoToStep turns to a step.
	GoToStep struct {
		Creation chat.RequestID
		Step     CreationStep
		Back     bool // it only tells the buttons of a screen apart
	}
	// FillStep opens a step's form, and is that form.
	FillStep struct {
		Creation chat.RequestID
		Step     CreationStep
	}
	// Decide is a decision's menu.
	Decide struct {
		Creation chat.RequestID
		Decision blueprint.Decision
	}
	// TypeNumbers opens the form for attributes and skills, and is that form.
	TypeNumbers struct{ Creation chat.RequestID }
	// TypeSheet opens the form for a whole sheet.
	TypeSheet struct{ Creation chat.RequestID }
	// JoinParty makes the character that was built, or the ready one.
	JoinParty struct {
		Creation chat.RequestID
		Ready    bool
	}
)

func (GoToStep) ControlName() string    { return "make-step" }
func (FillStep) ControlName() string    { return "make-form" }
func (Decide) ControlName() string      { return "make-pick" }
func (TypeNumbers) ControlName() string { return "make-numbers" }
func (TypeSheet) ControlName() string   { return "make-sheet" }
func (JoinParty) ControlName() string   { return "make-join" }

// guideScreen draws the step that a creation is at. from is a name on the page that the menu of ready characters shows.
func guideScreen(m maker, from string) view.Answer {
	card := &chat.Card{Title: view.Escape(m.Name), Colour: view.PartyColour, Footer: "Nobody sees this until you join the party."}
	back := view.Button("Back", GoToStep{m.ID, OpeningStep, true})
	join := view.Styled(chat.Primary, view.Button("Join the party", JoinParty{m.ID, m.Step == ReadyStep}))
	var rows []chat.Row
	switch m.Step {
	case OpeningStep:
		rows = readyMenu(m, from)
		card.Body = "Build a character in three short forms, or type or paste a sheet that you have on paper."
		if rows != nil {
			card.Body = "Take a ready character, build one in three short forms, or type or paste a sheet that you have on paper."
		}
		build := view.Styled(chat.Primary, view.Button("Build one", GoToStep{Creation: m.ID, Step: IdentityStep}))
		rows = append(rows, view.Rows(build, view.Button("Type a sheet", TypeSheet{m.ID}))...)
	case ReadyStep:
		card.Body, rows = readySummary(m.builder), append(readyMenu(m, from), view.Rows(join, back)...)
	default:
		card.Body = blueprintSummary(m.builder, m.Step)
		card.Footer = "They can play as they stand, or you change any part. " + card.Footer
		rows = append(view.Rows(formButtons(m)...), view.Rows(join, back)...)
	}
	answer := view.Private(chat.Message{Card: card, Rows: rows})
	answer.Question = true
	return answer
}

func readyMenu(m maker, from string) []chat.Row {
	names := m.offers(blueprint.ReadyDecision)
	page := view.PageAround(bot.Choices(names), cmp.Or(from, cmp.Or(m.Picks[blueprint.ReadyDecision]...)))
	for i, choice := range page {
		page[i].Note = choiceNote(m.builder, blueprint.ReadyDecision, choice.Value)
	}
	if len(names) > view.MaxChoices {
		last := &page[len(page)-1]
		last.Value, last.Note = view.PickMore+last.Value, ""
	}
	return view.Menu("Ready character", Decide{m.ID, blueprint.ReadyDecision}, page)
}

// formButtons leaves out a form for which the library has nothing.
func formButtons(m maker) (buttons []chat.Button) {
	for step := IdentityStep; step <= KitStep; step++ {
		if slices.ContainsFunc(creationSteps[step].decisions, func(d blueprint.Decision) bool { return len(m.offers(d)) > 0 }) {
			buttons = append(buttons, view.Button(creationSteps[step].title, FillStep{m.ID, step}))
		}
	}
	return append(buttons, view.Button("Type my own numbers", TypeNumbers{m.ID}))
}

// blueprintSummary has all that is picked, and explains the picks of the latest form.
func blueprintSummary(b blueprint.Builder, latest CreationStep) string {
	var lines []string
	for step := IdentityStep; step <= KitStep; step++ {
		if step == NumbersStep {
			lines = append(lines, numbersSummary(b.Sketch()))
			continue
		}
		for _, decision := range creationSteps[step].decisions {
			if picks := b.Picked(decision); len(picks) > 0 {
				lines = append(lines, decisionFields[decision].Label+": **"+view.EscapedList(picks)+"**")
			}
			for _, name := range b.Picked(decision) {
				if entry := b.Offer(decision, name); entry != nil && step == latest {
					lines = append(lines, entryExplained(entry))
				}
			}
		}
	}
	if err := b.Check(); err != nil {
		lines = append(lines, "⚠️ "+view.Escape(err.Error()))
	}
	return view.Stacked(lines...)
}

func entryExplained(entry *warpfield.Entry) string {
	const longest = 300
	if gist := entryGist(entry); gist != "" {
		return wording.Explained(entry.Name, view.Clip(gist, longest), "")
	}
	return ""
}

func numbersSummary(c *warpfield.Character) string {
	var own warpfield.Stats
	for _, a := range warpfield.Attributes {
		own.Add(a, c.Attribute(a))
	}
	var trained []string
	for _, subject := range c.Trained() {
		trained = append(trained, warpfield.Level(c, subject).String())
	}
	return view.Stacked(wording.AttributeLine(own, warpfield.Attributes[:3]), wording.AttributeLine(own, warpfield.Attributes[3:]),
		view.Dotted(trained...))
}

func readySummary(b blueprint.Builder) string {
	entry := b.Offer(blueprint.ReadyDecision, cmp.Or(b.Picked(blueprint.ReadyDecision)...))
	if entry == nil {
		return "That character has left the library. Pick another."
	}
	c := entry.Character
	var has []string
	for _, known := range c.Abilities {
		has = append(has, known.Name)
	}
	return view.Stacked(
		view.Dotted("Like "+view.Bold(entry.Name), view.Escape(c.Being), view.Escape(c.School)), numbersSummary(c),
		view.EscapedList(c.Gear().Words()), view.EscapedList(has), traitLines(&c.Traits),
	)
}

// numbersForm asks for attributes and skills as typed text.
func numbersForm(b blueprint.Builder, creation chat.RequestID) view.Answer {
	label := fmt.Sprintf("Attributes add up to %d, skill levels to %d", sheets.StartingPressure, blueprint.StartingSkillPoints)
	return view.Answer{Form: &chat.Form{ID: chat.Pack(TypeNumbers{creation}), Title: "Attributes and skills", Fields: []chat.Field{
		{Name: view.SheetBox, Label: label, Value: b.Numbers(), MaxLength: standard.MaxSheetText, Multiline: true, Required: true},
	}}}
}

// joined adds to the news of a character that its creation's buttons are gone.
func joined(news view.Answer) view.Answer {
	done := &chat.Message{Text: "Done. Your panel has the whole sheet, and all that you can do.", Rows: view.Rows(panel.OwnPanelButton)}
	news.Player, news.GM = done, done
	return news.InPlace()
}

// entryGist is an entry in one line of plain text.
func entryGist(e *warpfield.Entry) string {
	switch {
	case e.Being != nil:
		being := e.Being
		return view.Dotted("Hit die "+string(cmp.Or(being.HitDie, warpfield.HumanHitDie)), string(being.Size), string(being.Body),
			being.Does(), being.Text)
	case e.School != nil:
		var bonus []string
		for _, a := range e.School.Bonus {
			bonus = append(bonus, "+1 "+string(a))
		}
		return view.Dotted(strings.Join(bonus, ", "), fmt.Sprint("Flow ", e.School.Flow), e.School.Does(), e.School.Text)
	case e.Trait != nil:
		return view.Dotted(e.Trait.Does(), e.Trait.Text)
	case e.Weapon != nil:
		w := e.Weapon
		return view.Dotted(fmt.Sprintf("%s, %v %s", w.Type, w.Damage, w.DamageType), wording.WordsOf(w.Passive), w.Text)
	case e.Armor != nil:
		return view.Dotted(e.Armor.Class.Name(), wording.WordsOf(e.Armor.Passive), e.Armor.Text)
	case e.Ability != nil:
		a := e.Ability
		return view.Dotted(view.When(a.Signature, "Signature"), ability.Cost(a), ability.Does(nil, nil, a), a.Text)
	}
	return view.Dotted(e.Character.Being, e.Character.School, e.Character.Wielded().Name)
}
