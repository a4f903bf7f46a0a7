package field

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// This file keeps a campaign's Fields.

// MaxFields is how many a campaign keeps.
const MaxFields = 25

var (
	// inPlay is the Field that the party is inside, or else the latest. It has a record of its own, since every roll reads it.
	inPlay = table.Record[Field]{Kind: "field"}
	others = table.Record[[]*Field]{Kind: "fields"}
)

// around is the Field that the party is inside, or nil. A request reads it once, however often it asks.
func around(g wf.Reader) *Field {
	if f := inPlay.In(g); f != nil && f.Inside {
		return f
	}
	return nil
}

// All lists the campaign's Fields. The one in play comes last.
func All(g *wf.Game) (all []*Field) {
	if kept := others.In(g); kept != nil {
		all = slices.Clone(*kept)
	}
	if f := inPlay.In(g); f != nil {
		all = append(all, f)
	}
	return all
}

// store puts the last of these in play.
func store(g *wf.Game, all []*Field) {
	inPlay.Set(g, nil)
	others.Set(g, nil)
	last := len(all) - 1
	if last >= 0 {
		inPlay.Set(g, all[last])
	}
	if last > 0 {
		others.Set(g, new(all[:last]))
	}
}

func without(all []*Field, f *Field) []*Field {
	return slices.DeleteFunc(all, func(other *Field) bool { return other == f })
}

func putInPlay(g *wf.Game, f *Field) { store(g, append(without(All(g), f), f)) }

// keep adds a new Field. It does not take the place in play of one that the party is inside.
func keep(g *wf.Game, f *Field, name string) error {
	all := All(g)
	if len(all) >= MaxFields {
		return rules.Refuse("A campaign keeps %d Fields at most. See them with %s, and make room with %s.",
			MaxFields, remedy.ListFields, remedy.DeleteField)
	}
	if err := f.Rename(g, cmp.Or(name, freeName(all))); err != nil {
		return err
	}
	at := len(all)
	if around(g) != nil {
		at--
	}
	store(g, slices.Insert(all, at, f))
	return nil
}

func numberedName(n int) string { return fmt.Sprint("Field ", n) }

func freeName(all []*Field) string {
	n := len(all) + 1
	for labelled(all, numberedName(n)) != nil {
		n++
	}
	return numberedName(n)
}

func labelled(all []*Field, label string) *Field {
	for _, f := range all {
		if rules.Fold(f.Label()) == rules.Fold(label) {
			return f
		}
	}
	return nil
}

// Label is what the GM calls it. Players never read it.
func (f *Field) Label() string { return cmp.Or(f.Name, numberedName(1)) }

// Rename gives it another Label.
func (f *Field) Rename(g *wf.Game, name string) error {
	name, err := wf.CleanName(name)
	if err != nil {
		return err
	}
	if other := labelled(All(g), name); other != nil && other != f {
		return rules.Refuse("There is a Field called %s already. Pick another name.", other.Label())
	}
	f.Name = name
	return nil
}

// Labels is the glossary of the campaign's Fields, the one in play first.
func Labels(g *wf.Game) *rules.Glossary {
	labels := rules.NewGlossary[string]("Field")
	for _, f := range slices.Backward(All(g)) {
		labels.Also(f.Label())
	}
	return labels
}

// Find returns the Field that a GM has named.
func Find(g *wf.Game, typed string) (*Field, error) {
	label, err := Labels(g).Find(typed)
	if err != nil {
		return nil, err
	}
	return labelled(All(g), label), nil
}

// WithID returns the Field that a button was made for.
func WithID(g *wf.Game, id table.Token) (*Field, error) {
	for _, f := range All(g) {
		if f.ID == id {
			return f, nil
		}
	}
	return nil, rules.Refuse("That is another Field than those that the campaign has now. See them with %s.", remedy.ListFields)
}

// Current returns the Field in play. For a player it is the latest that is Known.
func Current(g *wf.Game) (*Field, error) {
	for _, f := range slices.Backward(All(g)) {
		if g.ByGM || f.Known() {
			return f, nil
		}
	}
	if g.ByGM {
		return nil, rules.Refuse("There is no Field yet. Roll one with %s.", remedy.GenerateField)
	}
	return nil, rules.Refuse("The party knows of no Field. The GM takes it into one with %s or %s.",
		remedy.GenerateField, remedy.EnterField)
}

// Next is the Field that a GM means to enter by naming none: the one in play, or once that is over, the only one left.
func Next(g *wf.Game) (*Field, error) {
	f, err := Current(g)
	if err != nil || !f.Over() {
		return f, err
	}
	settled := func(f *Field) bool { return f.Over() || f.Anchored }
	switch standing := slices.DeleteFunc(All(g), settled); len(standing) {
	case 0:
		return f, nil
	case 1:
		return standing[0], nil
	}
	return nil, rules.Refuse("Several Fields are waiting. Name one with the field option, or pick it from %s.", remedy.ListFields)
}

// Delete forgets a Field, and its terrain.
func (f *Field) Delete(g *wf.Game) error {
	if f.Inside {
		return rules.Refuse("The party is inside %s. Take it out with %s first.", f.Label(), remedy.LeaveField)
	}
	store(g, without(All(g), f))
	g.Report(Deleted{Field: f})
	return nil
}
