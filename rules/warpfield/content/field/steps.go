package field

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// This file lets a mission bring a Field, and move it on by one word at a time.

// Step is something that happens to a Field, or else a Resolution.
type Step string

var steps = []struct {
	name Step
	also []string
	take func(*Field, *wf.Game) error
}{
	{"Enter", nil, (*Field).Enter},
	{"Leave", nil, (*Field).Leave},
	{"Locate", nil, (*Field).locate},
	{"Nature", []string{"Understand"}, (*Field).understand},
	{"Echo", nil, func(f *Field, g *wf.Game) error { return f.Echo(g, "") }},
	{"Disturb", nil, (*Field).Disturb},
	{"Calm", nil, (*Field).calm},
	{"Collapse", nil, (*Field).Collapse},
	{"Anchor", nil, (*Field).Anchor},
}

var stepNames = nameSteps()

func nameSteps() *rules.Glossary {
	names := rules.NewGlossary("step with a Field", Resolutions...).Also("Stabilize", "Stabilise").Also("Accept", "Integrate")
	for _, step := range steps {
		names.Also(string(step.name), step.also...)
	}
	return names
}

// Glossary implements rules.Term.
func (Step) Glossary() *rules.Glossary { return stepNames }

// Take does nothing to a Field that is over, since another outcome may have got there first.
func (f *Field) Take(g *wf.Game, name Step) error {
	if f.Over() {
		return nil
	}
	for _, step := range steps {
		if step.name == name {
			return step.take(f, g)
		}
	}
	return f.Resolve(g, Resolution(name))
}

func (f *Field) locate(g *wf.Game) error {
	if !f.Exposed {
		f.Expose(g)
		f.Prompt(g)
	}
	return nil
}

func (f *Field) understand(g *wf.Game) error {
	if !f.Understood {
		f.Explain(g)
		f.Prompt(g)
	}
	return nil
}

func (f *Field) calm(g *wf.Game) error {
	f.Calm(g)
	return nil
}

// Vet refuses the lines and the story that Generate would.
func (p Plan) Vet() error {
	for _, t := range Tables {
		if p.Lines[t] == "" {
			continue
		}
		if _, err := t.read(p.Lines[t]); err != nil {
			return err
		}
	}
	return new(Story).Add(p.Story)
}

// Bring is Generate for the bot, which has nobody to ask for room or for another name.
func Bring(g *wf.Game, plan Plan) (*Field, error) {
	all := All(g)
	if labelled(all, plan.Name) != nil {
		plan.Name = ""
	}
	isSpare := func(f *Field) bool { return f.Over() || f.Brought && !f.Inside && !f.Anchored }
	if at := slices.IndexFunc(all, isSpare); at >= 0 && len(all) >= MaxFields {
		store(g, slices.Delete(all, at, at+1))
	}
	f, err := Generate(g, plan)
	if err != nil {
		return nil, err
	}
	f.Brought = true
	return f, nil
}
