package warpfield

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
)

// Trait is a Virtue or a Flaw.
type Trait struct {
	Name    string     `json:"name" doc:"name,required" max:"50" help:"Its name"`
	Passive []Modifier `json:"passive,omitempty" doc:"passive" max:"20" help:"Its modifiers"`
	Text    string     `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"1000" help:"Anything else"`
}

// Being is what a character is.
type Being struct {
	Trait
	HitDie   HitDie            `json:"hitDie,omitzero" doc:"hit-die" help:"If not a d8"`
	Body     Body              `json:"body,omitzero" doc:"body" help:"If not organic"`
	Size     Size              `json:"size,omitzero" doc:"size" help:"If not Medium"`
	Maximums map[Attribute]int `json:"maximums,omitempty" doc:"maximums" min:"1" max:"99" help:"Where attributes stop growing"`
}

// School is a way of fighting, with abilities that name it.
type School struct {
	Trait
	Bonus []Attribute `json:"bonus,omitempty" doc:"bonus" max:"2" help:"The two attributes that it raises by 1 at creation"`
	Flow  int         `json:"flow,omitzero" doc:"flow" also:"flow generation" min:"0" max:"100" help:"Flow that its members add each turn"`
}

// Traits is a sheet's own copies of the library entries that its Being, School, Virtues and Flaws name.
type Traits struct {
	Being   *Being  `json:"being,omitzero"`
	School  *School `json:"school,omitzero"`
	Virtues []Trait `json:"virtues,omitempty"`
	Flaws   []Trait `json:"flaws,omitempty"`
}

// All lists them in the sheet's order.
func (t *Traits) All(yield func(*Trait) bool) {
	if t.Being != nil && !yield(&t.Being.Trait) || t.School != nil && !yield(&t.School.Trait) {
		return
	}
	for _, list := range [...][]Trait{t.Virtues, t.Flaws} {
		for i := range list {
			if !yield(&list[i]) {
				return
			}
		}
	}
}

// bonus is what a School adds at creation.
func (t *Traits) bonus() (bonus Scores) {
	for _, a := range Attributes {
		if t.School != nil && slices.Contains(t.School.Bonus, a) {
			bonus.Add(a, 1)
		}
	}
	return bonus
}

// Maximums is the Being's, with the School's bonus on top; 0 where there is none.
func (t *Traits) Maximums() (most Scores) {
	if t.Being == nil {
		return most
	}
	bonus := t.bonus()
	for a, level := range t.Being.Maximums {
		most.Add(a, level+bonus.Of(a))
	}
	return most
}

// Does is its modifiers, in one line.
func (t *Trait) Does() string {
	var texts []string
	for _, m := range t.Passive {
		texts = append(texts, m.String())
	}
	return strings.Join(texts, ", ")
}

// Shelf is where the library has entries for the field to name, if anywhere.
func (f Field) Shelf() Shelf {
	return map[Field]Shelf{BeingField: BeingShelf, SchoolField: SchoolShelf, VirtuesField: VirtueShelf, FlawsField: FlawShelf}[f]
}

// adoptTraits copies the entries that the edited fields name. Naming one again
// takes the library's newest, or keeps the copy if the library has lost it.
func (g *Game) adoptTraits(c *Character, edits Edits) {
	had := slices.Collect(c.Traits.All)
	if edits.sets(BeingField) {
		g.adoptBeing(c, edits)
	}
	if edits.sets(SchoolField) {
		g.adoptSchool(c, edits)
	}
	if edits.sets(VirtuesField) {
		c.Traits.Virtues = g.namedTraits(VirtueShelf, c.Virtues, c.Traits.Virtues)
	}
	if edits.sets(FlawsField) {
		c.Traits.Flaws = g.namedTraits(FlawShelf, c.Flaws, c.Traits.Flaws)
	}
	for trait := range c.Traits.All {
		known := slices.ContainsFunc(had, func(old *Trait) bool { return old.Name == trait.Name && slices.Equal(old.Passive, trait.Passive) })
		if !known && trait.Passive != nil {
			g.Report(Noted{Who: c, Text: trait.Name + ": " + trait.Does()})
		}
	}
}

func (t *Trait) called(name string) bool { return rules.Fold(t.Name) == rules.Fold(name) }

func (g *Game) adoptBeing(c *Character, edits Edits) {
	was := cmp.Or(c.Traits.Being, &Being{})
	if entry := g.Shelved(BeingShelf, c.Being); entry != nil {
		c.Traits.Being, c.Being = entry.Being, entry.Name
	} else if !was.called(c.Being) {
		c.Traits.Being = nil
	}
	now, usual := cmp.Or(c.Traits.Being, &Being{}), blank(c.Player)
	follow(&c.HitDie, edits.sets(HitDieField), was.HitDie, now.HitDie, usual.HitDie)
	follow(&c.Body, edits.sets(BodyField), was.Body, now.Body, usual.Body)
	follow(&c.Size, edits.sets(SizeField), was.Size, now.Size, usual.Size)
}

func (g *Game) adoptSchool(c *Character, edits Edits) {
	was := cmp.Or(c.Traits.School, &School{})
	if entry := g.Shelved(SchoolShelf, c.School); entry != nil {
		c.Traits.School, c.School = entry.School, entry.Name
	} else if !was.called(c.School) {
		c.Traits.School = nil
	}
	follow(&c.FlowGeneration, edits.sets(FlowField), was.Flow, cmp.Or(c.Traits.School, &School{}).Flow, 0)
}

// follow moves a field with the trait that gives it. A trait that gives none
// takes away only what the old one gave.
func follow[T comparable](field *T, byHand bool, was, now, usual T) {
	var nothing T
	if !byHand && now != was && (now != nothing || *field == was) {
		*field = cmp.Or(now, usual)
	}
}

func (g *Game) namedTraits(shelf Shelf, text string, had []Trait) (traits []Trait) {
	for _, name := range append(rules.List(text), text) { // a name may have a comma in it
		called := func(t Trait) bool { return t.called(name) }
		if slices.ContainsFunc(traits, called) {
			continue
		}
		if entry := g.Shelved(shelf, name); entry != nil {
			traits = append(traits, *entry.Trait)
		} else if at := slices.IndexFunc(had, called); at >= 0 {
			traits = append(traits, had[at])
		}
	}
	return traits
}
