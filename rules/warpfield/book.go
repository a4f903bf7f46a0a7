package warpfield

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
)

// Book is all the content that the engine plays by.
type Book struct {
	effects    []*Effect // in the order in which hooks run
	byID       map[EffectID]*Effect
	byKind     map[Kind][]*Effect
	glossaries map[Kind]*rules.Glossary
	acts       *rules.Glossary
}

// NewBook orders and indexes the declarations.
func NewBook(declared ...[]Effect) *Book {
	b := &Book{byID: map[EffectID]*Effect{}, byKind: map[Kind][]*Effect{}, glossaries: map[Kind]*rules.Glossary{}}
	for _, e := range slices.Concat(declared...) {
		if b.byID[e.ID] != nil || !slices.Contains(Kinds, e.ID.Kind()) {
			panic(fmt.Sprintf("%q is declared twice, or has no kind", e.ID))
		}
		b.effects, b.byID[e.ID] = append(b.effects, &e), &e
	}
	slices.SortFunc(b.effects, func(x, y *Effect) int {
		return cmp.Or(slices.Index(Kinds, x.ID.Kind())-slices.Index(Kinds, y.ID.Kind()), x.Order-y.Order, cmp.Compare(x.ID, y.ID))
	})
	b.acts = rules.NewGlossary[ActName]("action")
	for rank, e := range b.effects {
		kind := e.ID.Kind()
		if e.rank = rank; b.glossaries[kind] == nil {
			b.glossaries[kind] = rules.NewGlossary[string](nouns[kind])
		}
		b.byKind[kind] = append(b.byKind[kind], e)
		b.glossaries[kind].Also(e.ID.Name(), e.Aliases...)
		for _, act := range e.Acts {
			b.acts.Also(string(act.Name), act.Aliases...)
		}
	}
	return b
}

var nouns = map[Kind]string{
	ArmorKind: "armor class", StateKind: "state", UpgradeKind: "Ascension upgrade", TerrainKind: "terrain tag",
	CriticalKind: "critical effect",
}

// Effect returns a declaration, or nil.
func (b *Book) Effect(id EffectID) *Effect { return b.byID[id] }

// OfKind lists a kind's declarations in the order in which they run.
func (b *Book) OfKind(kind Kind) []*Effect { return b.byKind[kind] }

// Names is the glossary of a kind.
func (b *Book) Names(kind Kind) *rules.Glossary { return b.glossaries[kind] }

// ActNames is the glossary of every action.
func (b *Book) ActNames() *rules.Glossary { return b.acts }
