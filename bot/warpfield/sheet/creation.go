package sheet

import (
	"cmp"
	"fmt"
	"strings"

	"warpbot/bot/chat"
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
	Step     CreationStep                  `json:"step"`
	Pages    map[blueprint.Decision]int    `json:"pages"`
	Searches map[blueprint.Decision]string `json:"searches"`
}

// CreationStep is a screen of guided creation.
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
	OpeningStep: {"", []blueprint.Decision{blueprint.ReadyDecision}},
	ReadyStep:   {"", []blueprint.Decision{blueprint.ReadyDecision}},
	IdentityStep: {
		"Who they are", []blueprint.Decision{blueprint.BeingDecision, blueprint.SchoolDecision, blueprint.VirtueDecision, blueprint.FlawDecision},
	},
	NumbersStep: {
		"Attributes and skills", []blueprint.Decision{blueprint.PresetDecision, blueprint.PotentialDecision, blueprint.SkillDecision},
	},
	KitStep: {"Gear, abilities and Goals",
		[]blueprint.Decision{blueprint.WeaponDecision, blueprint.ArmorDecision, blueprint.AbilityDecision, blueprint.GoalDecision}},
}

// Each of these names its creation, so that the controls of one that is over change no later one.
type (
	// GoToStep goes on, or with Back goes back, to a step.
	GoToStep struct {
		Creation chat.RequestID
		Step     CreationStep
		Back     bool
	}
	// Decide is a decision's menu, and the form that searches it.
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
func (Decide) ControlName() string      { return "make-pick" }
func (TypeNumbers) ControlName() string { return "make-numbers" }
func (TypeSheet) ControlName() string   { return "make-sheet" }
func (JoinParty) ControlName() string   { return "make-join" }

// Offers lists all that a decision's menu can have.
type Offers func(blueprint.Decision) []string

// Guide draws the step that a creation is at. back says which way to pass over one that has nothing to offer.
func Guide(g *warpfield.Game, made *Creation, offers Offers, back bool) view.Answer {
	b, step := blueprint.NewBuilder(g, &made.Blueprint), creationSteps[made.Step]
	var menus []chat.Row
	for _, decision := range step.decisions {
		menus = append(menus, made.menu(b, decision, offers(decision))...)
	}
	if menus == nil && made.Step == IdentityStep {
		made.Step = NumbersStep
		if back {
			made.Step = OpeningStep
		}
		return Guide(g, made, offers, back)
	}
	card := &chat.Card{
		Title: view.Dotted(view.Escape(made.Name), step.title), Colour: view.PartyColour, Footer: "Nobody sees this until you join the party.",
	}
	to := func(label string, step CreationStep) chat.Button {
		return view.Button(label, GoToStep{made.ID, step, step < made.Step})
	}
	join := view.Styled(chat.Primary, view.Button("Join the party", JoinParty{made.ID, made.Step == ReadyStep}))
	previous, next := to("Back", made.Step-1), view.Styled(chat.Primary, to("Next", made.Step+1))
	var buttons []chat.Button
	switch made.Step {
	case OpeningStep:
		card.Body = "Build a character from menus, or type or paste a sheet that you have on paper."
		if menus != nil {
			card.Body = "Take a ready character, build one from menus, or type or paste a sheet that you have on paper."
		}
		buttons = []chat.Button{view.Styled(chat.Primary, to("Build one", IdentityStep)), view.Button("Type a sheet", TypeSheet{made.ID})}
	case ReadyStep:
		card.Body, buttons = readySummary(b), []chat.Button{to("Back", OpeningStep), join}
	case IdentityStep:
		card.Body, buttons = blueprintSummary(b, made.Step), []chat.Button{previous, next}
	case NumbersStep:
		card.Body, buttons = blueprintSummary(b, made.Step), []chat.Button{previous, view.Button("Type my own", TypeNumbers{made.ID}), next}
	case KitStep:
		card.Body, buttons = blueprintSummary(b, made.Step), []chat.Button{previous, join}
	}
	a := view.Private(chat.Message{Card: card, Rows: append(menus, view.Rows(buttons...)...)})
	a.Question = true
	return a
}

// blueprintSummary has all that is picked up to a step, and explains that step's picks.
func blueprintSummary(b blueprint.Builder, upTo CreationStep) string {
	c := b.Sketch()
	var lines []string
	for step := IdentityStep; step <= upTo; step++ {
		if step == NumbersStep {
			lines = append(lines, numbersSummary(c))
			continue
		}
		for _, decision := range creationSteps[step].decisions {
			if picks := b.Picked(decision); len(picks) > 0 {
				lines = append(lines, decisionLabels[decision]+": **"+view.EscapedList(picks)+"**")
			}
			for _, name := range b.Picked(decision) {
				if entry := b.Offer(decision, name); entry != nil && step == upTo {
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

// joined adds to the news of a character that its creation's menus are gone.
func joined(news view.Answer) view.Answer {
	done := &chat.Message{Text: "Done. /sheet show has the whole sheet, and /sheet edit changes it."}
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
		return view.Dotted(fmt.Sprintf("%s, %v %s", w.Type, w.Damage, w.DamageType), ability.WordsOf(w.Passive), w.Text)
	case e.Armor != nil:
		return view.Dotted(e.Armor.Class.Name(), ability.WordsOf(e.Armor.Passive), e.Armor.Text)
	case e.Ability != nil:
		return view.Dotted(signatureMark(e.Ability), ability.AbilityCost(e.Ability), ability.AbilityDoes(nil, nil, e.Ability), e.Ability.Text)
	}
	return view.Dotted(e.Character.Being, e.Character.School, e.Character.Wielded().Name)
}

func signatureMark(a *warpfield.Ability) string {
	if a.Signature {
		return "Signature"
	}
	return ""
}
