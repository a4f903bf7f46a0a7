package warps

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Chapter is what one package below the engine adds to the game.
type Chapter struct {
	Conditions []Condition
	Rules      []Rule
	Deeds      []Deed
	FollowUps  []FollowUp
	Records    table.RecordKinds
	Entries    []Entry
}

// Entry describes a rule that no Condition, Deed or Rule declares, for the page of what is automated.
type Entry struct {
	Section, Name, Does, Reminder string
	OnMap                         OnMap
}

// Join makes one Chapter of several.
func Join(chapters ...Chapter) (all Chapter) {
	for _, c := range chapters {
		all.Conditions = append(all.Conditions, c.Conditions...)
		all.Rules = append(all.Rules, c.Rules...)
		all.Deeds = append(all.Deeds, c.Deeds...)
		all.FollowUps = append(all.FollowUps, c.FollowUps...)
		all.Records = append(all.Records, c.Records...)
		all.Entries = append(all.Entries, c.Entries...)
	}
	return all
}

// Book is all the content that the engine plays by. Nothing changes it once it is made.
type Book struct {
	conditions []Condition // in the order in which they are offered
	deeds      []Deed      // likewise
	hooked     []hooked    // in the order in which hooks run
	followUps  map[Sequel]FollowUp
	records    table.RecordKinds
	entries    []Entry
	byName     map[State]*Condition
	stateNames *rules.Glossary
	baneNames  *rules.Glossary
}

// hooked is a Rule or a Condition, as far as running its hooks goes.
type hooked struct {
	name      string
	order     int
	condition *Condition // nil for a Rule, which acts on everyone
	Hooks
}

// NewBook binds chapters. It panics if a name is declared twice, which is a fault in the program.
func NewBook(chapters ...Chapter) *Book {
	b := &Book{
		followUps: map[Sequel]FollowUp{}, records: table.KindsOf(Fights, attackRecord), byName: map[State]*Condition{},
		stateNames: rules.NewGlossary[State]("state"), baneNames: rules.NewGlossary[terms.Bane]("condition or Con Point"),
	}
	var forEveryone, forHolders []hooked
	for _, chapter := range chapters {
		b.deeds = append(b.deeds, chapter.Deeds...)
		b.records = append(b.records, chapter.Records...)
		b.entries = append(b.entries, chapter.Entries...)
		for _, r := range chapter.Rules {
			if r.Does != "" {
				b.entries = append(b.entries, Entry{Section: "Rules", Name: r.Name, Does: r.Does, Reminder: r.Reminder, OnMap: r.OnMap})
			}
			forEveryone = append(forEveryone, hooked{name: r.Name, order: r.Order, Hooks: r.Hooks})
		}
		for _, c := range chapter.Conditions {
			b.addCondition(c)
			forHolders = append(forHolders, hooked{name: string(c.Name), order: c.Order, condition: &c, Hooks: c.Hooks})
		}
		for _, f := range chapter.FollowUps {
			if _, taken := b.followUps[f.Sequel]; taken {
				panic(fmt.Sprintf("the sequel %q is declared twice", f.Sequel))
			}
			b.followUps[f.Sequel] = f
		}
	}
	b.nameBanes()
	slices.SortFunc(forEveryone, byOrderThenName)
	slices.SortFunc(forHolders, byOrderThenName)
	b.hooked = slices.Concat(forEveryone, forHolders)
	mustDiffer(b.HookOrder())
	mustDiffer(lists.NamesOf(b.deeds, deedName))
	return b
}

func (b *Book) addCondition(c Condition) {
	b.conditions = append(b.conditions, c)
	b.deeds = append(b.deeds, c.Deeds...)
	b.byName[c.Name] = &c
	if c.Follows == nil && c.Instant == nil {
		b.stateNames.Also(string(c.Name), c.Aliases...)
	}
}

// nameBanes leaves out an alias that is another Condition's own name.
func (b *Book) nameBanes() {
	for _, c := range b.conditions {
		if c.Follows == nil {
			aliases := slices.DeleteFunc(slices.Clone(c.Aliases), func(alias string) bool { return b.byName[State(alias)] != nil })
			b.baneNames.Also(string(c.Name), aliases...)
		}
	}
	for _, point := range terms.ConPoints() {
		b.baneNames.Also(string(point), point.Aliases()...)
	}
}

// BaneNames is the glossary of all that can be inflicted.
func (b *Book) BaneNames() *rules.Glossary { return b.baneNames }

// Entries lists the rules that are no Condition or Deed.
func (b *Book) Entries() []Entry { return slices.Clone(b.entries) }

func byOrderThenName(a, b hooked) int { return cmp.Or(a.order-b.order, cmp.Compare(a.name, b.name)) }

func mustDiffer(names []string) {
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			panic(fmt.Sprintf("%q is declared twice", name))
		}
	}
}

// HookOrder names the Rules and Conditions, in the order in which their hooks run.
func (b *Book) HookOrder() []string {
	return lists.NamesOf(b.hooked, func(h hooked) string { return h.name })
}

// Conditions lists them as they were declared.
func (b *Book) Conditions() []Condition { return slices.Clone(b.conditions) }

// Condition returns a State's declaration, or a blank one for a State that has none.
func (b *Book) Condition(s State) *Condition {
	if c := b.byName[s]; c != nil {
		return c
	}
	return &undeclared
}

var undeclared Condition

// Deed returns the one of a whole name, or a blank one.
func (b *Book) Deed(name ActName) Deed {
	if at := slices.IndexFunc(b.deeds, func(d Deed) bool { return d.Name == name }); at >= 0 {
		return b.deeds[at]
	}
	return Deed{}
}

// StateNames is the glossary of the States that can be put on a sheet.
func (b *Book) StateNames() *rules.Glossary { return b.stateNames }

// Deeds lists them in the order in which they are offered.
func (b *Book) Deeds() []Deed { return slices.Clone(b.deeds) }

// FindDeed returns the Deed that a typed name means.
func (b *Book) FindDeed(typed string) (Deed, error) {
	return lists.Pick("Action", typed, b.deeds, deedName)
}

// Records lists all that WARPS keeps for a whole campaign. Each kind starts with "warps:".
func (b *Book) Records() table.RecordKinds { return slices.Clone(b.records) }

func (b *Book) followUp(s Sequel) FollowUp {
	f, declared := b.followUps[s]
	if !declared {
		panic(fmt.Sprintf("the sequel %q is in no chapter", s))
	}
	return f
}
