package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/blueprint"
)

// otherBox takes names that a form's menus have no room for.
const otherBox = "other"

// decisionFields has the words of each decision's field, whose name is the decision.
var decisionFields = map[blueprint.Decision]chat.Field{
	blueprint.BeingDecision:     {Label: "Being", Help: "Their species."},
	blueprint.SchoolDecision:    {Label: "School", Help: "Where their abilities come from."},
	blueprint.VirtueDecision:    {Label: "Virtue", Help: "A good trait, if you like."},
	blueprint.FlawDecision:      {Label: "Flaw", Help: "A bad trait, if you like."},
	blueprint.PresetDecision:    {Label: "Preset", Help: "It spreads the attributes, and brings its own skills unless you change those."},
	blueprint.PotentialDecision: {Label: "Skill with Potential", Help: "It starts at level 2, and can grow further than the others."},
	blueprint.SkillDecision:     {Label: "Three other skills", Help: "Each starts at level 1."},
	blueprint.WeaponDecision:    {Label: "Weapon"},
	blueprint.ArmorDecision:     {Label: "Armor", Help: "If you like."},
	blueprint.AbilityDecision:   {Label: "Abilities", Help: "Up to three, with one Signature at most."},
	blueprint.GoalDecision:      {Label: "Goals", Help: "Up to three things that grow twice as fast."},
}

func stepForm(m maker, p FillStep) view.Answer {
	var fields []chat.Field
	overflows := false
	for _, d := range creationSteps[p.Step].decisions {
		names := m.offers(d)
		overflows = overflows || len(names) > view.MaxChoices
		if len(names) > 0 {
			fields = append(fields, decisionField(m.builder, d, names))
		}
	}
	if overflows {
		fields = append(fields, chat.Field{
			Name: otherBox, Label: "Not in a menu? Type its name", Help: "A part is enough. Put commas between several.", MaxLength: 300,
		})
	}
	if fields == nil { // the library has changed since the button was drawn
		return guideScreen(m, "").InPlace()
	}
	return view.Ask(p, creationSteps[p.Step].title, fields...)
}

func decisionField(b blueprint.Builder, d blueprint.Decision, names []string) chat.Field {
	picks := b.Picked(d)
	for _, pick := range picks { // such as a Being that was typed
		view.Once(&names, pick)
	}
	field := decisionFields[d]
	field.Name, field.Kind = string(d), chat.Radios
	field.Least, field.Most = d.Range()
	field.Required = field.Least > 0 && len(picks) > 0
	if !field.Required || field.Most > 1 {
		field.Kind = chat.Select
	}
	field.Choices = view.Picking(bot.Choices(names), picks...)
	field.Choices = field.Choices[:min(len(field.Choices), view.MaxChoices)]
	for i, choice := range field.Choices {
		field.Choices[i].Note = choiceNote(b, d, choice.Value)
	}
	return field
}

func choiceNote(b blueprint.Builder, d blueprint.Decision, name string) string {
	if entry := b.Offer(d, name); entry != nil {
		return entryGist(entry)
	}
	if d != blueprint.PresetDecision {
		return ""
	}
	var parts []string
	for i, level := range blueprint.PresetNamed(name).Spread(&b.Sketch().Traits) {
		parts = append(parts, fmt.Sprint(warpfield.Attributes[i], " ", level))
	}
	return strings.Join(parts, ", ")
}

// readStepForm decides only what the member has changed, so that a default goes on following the picks that it depends on.
func readStepForm(m maker, step CreationStep) error {
	decisions := creationSteps[step].decisions
	sent, changed := map[blueprint.Decision][]string{}, map[blueprint.Decision]bool{}
	for _, d := range decisions {
		sent[d] = m.call.Request.Picks(string(d))
	}
	for _, typed := range rules.List(m.call.Request.Option(otherBox)) {
		d, name, err := m.findOffer(decisions, typed)
		if err != nil {
			return err
		}
		if _, most := d.Range(); most == 1 {
			sent[d] = nil
		}
		sent[d] = append(slices.DeleteFunc(sent[d], func(pick string) bool { return pick == name }), name)
	}
	for _, d := range decisions {
		changed[d] = !slices.Equal(slices.Sorted(slices.Values(sent[d])), slices.Sorted(slices.Values(m.builder.Picked(d))))
	}
	if changed[blueprint.SkillDecision] {
		changed[blueprint.PotentialDecision] = true
		if potential := cmp.Or(sent[blueprint.PotentialDecision]...); slices.Contains(sent[blueprint.SkillDecision], potential) {
			return rules.Refuse("%s has your Potential, so pick three skills besides it.", potential)
		}
	}
	for _, d := range decisions {
		picks := sent[d]
		if d == blueprint.GoalDecision { // another weapon makes a Goal for the old one pointless
			options := m.builder.Options(d)
			picks = slices.DeleteFunc(picks, func(goal string) bool { return !slices.Contains(options, goal) })
		}
		if least, _ := d.Range(); !changed[d] || len(picks) == 0 && least > 0 {
			continue
		}
		if err := m.builder.Decide(d, picks); err != nil {
			return err
		}
	}
	return nil
}

// findOffer finds a typed name among all that these decisions take from the library.
func (m maker) findOffer(decisions []blueprint.Decision, typed string) (blueprint.Decision, string, error) {
	var names []string
	decisionOf := map[string]blueprint.Decision{}
	for _, d := range decisions {
		if d.Shelf() == "" {
			continue
		}
		for _, name := range m.offers(d) {
			names, decisionOf[name] = append(names, name), d
		}
	}
	name, err := rules.NewGlossary("choice", names...).Find(typed)
	return decisionOf[name], name, err
}
