package warps

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"warpbot/rules"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Perks is what a species, a Background, an Aspect, an Ability Card or an item does by being there.
type Perks struct {
	Mods     []terms.Modifier `json:"mods,omitempty" doc:"mods" also:"mod" max:"20" help:"What it adds to Checks, such as +1D to Sense Challenges"`
	Raises   terms.Scores     `json:"raises,omitempty" doc:"stats" min:"-9" max:"9" help:"What it adds to Stats"`
	Maximums terms.Scores     `json:"maximums,omitempty" doc:"raises maximums" min:"-9" max:"9" help:"What it adds to the Culture's maximums"`
	Capacity int              `json:"capacity,omitzero" doc:"capacity" also:"capacity mod" min:"-999" max:"999" help:"What it adds to Capacity"`
	Morale   int              `json:"morale,omitzero" doc:"morale" also:"morale mod" min:"-99" max:"99" help:"What it adds to the most Morale"`
	Pace     int              `json:"pace,omitzero" doc:"pace" min:"-99" max:"99" help:"What it adds to Pace; for a species, all of it"`
	Hurry    int              `json:"hurry,omitzero" doc:"hurry" min:"0" max:"99" help:"The Pace that 1 Stamina adds for a round"`
	Heavy    int              `json:"heavy,omitzero" doc:"heavy" min:"0" max:"99" help:"What it takes off a Push, a Pull or a Knockdown"`
	Sinks    int              `json:"sinks,omitzero" doc:"sinks" min:"0" max:"9" help:"The Spaces that a swimmer sinks each round, as with metal armor"`
	Glare    int              `json:"glare,omitzero" doc:"glare" min:"0" max:"9" help:"The Con Points that sunlight brings"`
	Sight    int              `json:"sight,omitzero" doc:"sight" also:"dark vision,light" min:"0" max:"99" help:"The Spaces that it lets one see where Visibility is less"`
	Trains   []string         `json:"trains,omitempty" doc:"trains" max:"20" help:"The weapon types that it trains"`
	Text     string           `json:"text,omitzero" doc:"text,lines" max:"1000" help:"Anything else, for the table to apply"`
}

// Source is Perks, with the name that a working gives them.
type Source struct {
	Name string
	*Perks
}

// PerkSources lists everything on the sheet whose Perks are in force, in the order in which a working names them.
func (c *Character) PerkSources() (all []Source) {
	for i := range c.Aspects {
		all = append(all, Source{c.Aspects[i].Name, &c.Aspects[i].Perks})
	}
	all = append(all, Source{c.Culture.Name, &c.Culture.Perks}, Source{c.Background.Name, &c.Background.Perks})
	for _, g := range c.Gear {
		inUse := g.Place == Worn || g.Place == Held && !g.IsWorn()
		if inUse && c.Works(g) {
			all = append(all, Source{g.Name, &g.Perks})
		}
	}
	for _, card := range c.Growth.Cards {
		if card.Usable() {
			all = append(all, Source{card.Name, &card.Perks})
		}
	}
	return all
}

// SumOfPerks adds up one figure of all the Perks in force.
func (c *Character) SumOfPerks(of func(*Perks) int) (sum int) {
	for _, source := range c.PerkSources() {
		sum += of(source.Perks)
	}
	return sum
}

// Occasion is what Modifiers and hooks may know of it.
func (t Test) Occasion() Occasion {
	words := slices.Concat(t.Check.Stats(), t.About, []string{string(t.Kind), t.Subject})
	return Occasion{Kind: t.Kind, topics: sync.OnceValue(func() []string { return keywords(strings.Join(words, " ")) })}
}

// Subjects lists what the character's modifiers need a Challenge to be about, besides its Stats.
func (c *Character) Subjects() (all []string) {
	known := keywords(strings.Join(lists.Words(terms.Stats), " ") + " " + string(ChallengeCheck))
	for _, source := range c.PerkSources() {
		for _, m := range source.Mods {
			wanted := slices.DeleteFunc(keywords(m.To), func(word string) bool { return slices.Contains(known, word) })
			if len(wanted) == 1 && !slices.Contains(all, m.To) { // more words are those of another kind of Check
				all = append(all, m.To)
			}
		}
	}
	return all
}

var fillers = []string{"a", "all", "any", "every", "the", "check", "roll", "against", "with"}

// statByFullName has both names folded.
var statByFullName = func() map[string]string {
	names := map[string]string{}
	for _, s := range terms.Stats {
		names[rules.Fold(s.FullName())] = rules.Fold(string(s))
	}
	return names
}()

// keywords makes "Strength Challenges" and "Str challenge" the same, and "Climb" and "climbing".
func keywords(text string) (words []string) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == '+' || r == ',' }) {
		word = rules.Fold(word)
		word = strings.TrimSuffix(cmp.Or(statByFullName[word], word), "s")
		if !slices.Contains(fillers, word) {
			words = append(words, stem(word))
		}
	}
	return words
}

// stem is enough of a word to be the same in "swim" and "swimming", or "hide" and "hiding".
func stem(word string) string {
	const shortest = 3
	if cut := strings.TrimSuffix(word, "ing"); len(cut) >= shortest {
		word = cut
	}
	return string(slices.Compact([]rune(strings.TrimSuffix(word, "e"))))
}

// PastCulture is how far a Stat can rise past its Culture's maximum after creation.
const PastCulture = 3

// Stat returns a Stat's value, with all that raises it.
func (c *Character) Stat(s terms.Stat) int {
	own := c.Stats[s]
	value := own + c.raisedFor(s) + c.SumOfPerks(func(p *Perks) int { return p.Raises[s] })
	if value > own && !c.IsNPC() {
		value = max(own, min(value, c.CreationMax(s)+PastCulture))
	}
	return max(0, value)
}

// CreationMax is the most that a new character's Stat can be.
func (c *Character) CreationMax(s terms.Stat) int {
	return c.Culture.most(s) + c.SumOfPerks(func(p *Perks) int { return p.Maximums[s] })
}
