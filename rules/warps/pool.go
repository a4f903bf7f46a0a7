package warps

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
)

// Kind is what sort of Check it is. Modifiers name it, and it is stored.
type Kind string

// The kinds of Check that are declared here.
const (
	ChallengeCheck Kind = "Challenge"
	ResistCheck    Kind = "Resist"
	RemoveCheck    Kind = "Remove"
)

// Test is a Check that someone is about to make.
type Test struct {
	Who     *Character
	Check   Check
	Kind    Kind
	Name    string   // what the table hears it called, if not by its Stats
	About   []string // more words for Modifiers to match, such as Hunger
	Subject string   // one more, which a player has typed and the table hears
	Extra   []Mod    // what the situation adds
}

// Mod is a Term in a pool. A Stat's has its value as its Dice.
type Mod struct {
	Term
	Source  string `json:"source,omitzero"`  // empty for the Check's own terms
	Ignored bool   `json:"ignored,omitzero"` // a greater one of its type counts instead
}

// Pool is all that goes into a Check, before a die is rolled.
type Pool struct {
	Name string `json:"name"`
	Mods []Mod  `json:"mods"`
}

// Pool gathers a Test's modifiers from every Rule. It rolls nothing and changes nothing.
func (g *Game) Pool(t Test) (Pool, error) {
	p := Pool{Name: cmp.Or(t.Name, strings.Join(t.Check.stats(), "+"), "Check")}
	if t.Subject != "" {
		p.Name += " (" + t.Subject + ")"
	}
	p.Add("", t.Check...)
	if t.Kind == ChallengeCheck && t.Check.isBare() {
		p.Add("pure Stat", Term{Dice: 1})
	}
	p.Mods = append(p.Mods, t.Extra...)
	own := len(p.Mods)
	for _, r := range ruleBook {
		if r.Modify != nil {
			r.Modify(g, t, &p)
		}
	}
	if t.Kind == ResistCheck || t.Kind == RemoveCheck { // nothing makes these 6 Only but their own wording
		p.Mods = append(p.Mods[:own], slices.DeleteFunc(p.Mods[own:], func(m Mod) bool { return m.SixOnly })...)
	}
	for i, m := range p.Mods {
		if m.Stat != "" {
			p.Mods[i].Dice = t.Who.Stat(m.Stat)
		}
	}
	p.keepGreatest()
	if p.Dice() > MaxDice {
		return p, rules.Refuse("That pool is past the limit of %d dice. Use fewer.", MaxDice)
	}
	return p, nil
}

// Add puts terms in the pool under their source's name.
func (p *Pool) Add(source string, terms ...Term) {
	for _, term := range terms {
		p.Mods = append(p.Mods, Mod{Term: term, Source: source})
	}
}

// apply adds the Modifiers that fit the Test.
func (p *Pool) apply(t Test, source string, modifiers []Modifier) {
	for _, m := range modifiers {
		if m.fits(t) {
			p.Add(source, m.Adds...)
		}
	}
}

// weight compares dice with successes: three dice give one success on average.
func (t Term) weight() int { return t.Dice + 3*t.Successes }

// keepGreatest leaves one Bonus and one Penalty of each type.
func (p *Pool) keepGreatest() {
	for i, m := range p.Mods {
		for j, other := range p.Mods {
			if m.Type == "" || m.weight()*other.weight() <= 0 || rules.Fold(m.Type) != rules.Fold(other.Type) {
				continue
			}
			if gap := abs(other.weight()) - abs(m.weight()); gap > 0 || gap == 0 && j < i {
				p.Mods[i].Ignored = true
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

func (p Pool) sum(of func(Mod) int) (total int) {
	for _, m := range p.Mods {
		if !m.Ignored {
			total += of(m)
		}
	}
	return total
}

// Dice is how many are rolled.
func (p Pool) Dice() int { return max(0, p.sum(func(m Mod) int { return m.Dice })) }

func (p Pool) sixOnlies() int {
	return p.sum(func(m Mod) int {
		if m.SixOnly {
			return 1
		}
		return 0
	})
}

// Automatic is the successes that need no die, less one for each 6 Only after the first.
func (p Pool) Automatic() int {
	return p.sum(func(m Mod) int { return m.Successes }) - max(0, p.sixOnlies()-1)
}

// LeastFace is the lowest face that is a success.
func (p Pool) LeastFace() int {
	if p.sixOnlies() > 0 {
		return 6
	}
	return UsualLeastFace
}

// UsualLeastFace is LeastFace without 6 Only.
const UsualLeastFace = 5

// Roll is a Pool as it fell.
type Roll struct {
	Pool
	Faces   []int `json:"faces,omitempty"`
	Dropped []int `json:"dropped,omitempty"` // the worse throw of a reroll
	Added   []int `json:"added,omitempty"`   // Determination's dice, which ignore 6 Only
}

// Result is the number of successes.
func (r Roll) Result() int {
	return max(0, successes(r.Faces, r.LeastFace())+successes(r.Added, UsualLeastFace)+r.Automatic())
}

func successes(faces []int, least int) (count int) {
	for _, face := range faces {
		if face >= least {
			count++
		}
	}
	return count
}

func (g *Game) throw(count int) (faces []int) {
	for range count {
		faces = append(faces, g.d6())
	}
	return faces
}

// roll makes a Check that allows no Determination, and reports nothing.
func (g *Game) roll(t Test) (Roll, error) {
	p, err := g.Pool(t)
	if err != nil {
		return Roll{}, err
	}
	if t.Kind == ChallengeCheck && t.Who.Is(Dead) && !t.Who.IsNPC() && !g.ByGM {
		return Roll{}, t.Who.refuseAsDead()
	}
	r := Roll{Pool: p, Faces: g.throw(p.Dice())}
	if !t.Who.IsNPC() {
		g.Thrown = append(g.Thrown, Thrown{t.Who, r.Faces})
	}
	if !g.Secret && t.Kind != RemoveCheck && t.Kind != moraleCheck { // those are bookkeeping, which shows no NPC to the table
		g.Point(t.Who)
	}
	for _, each := range ruleBook {
		if each.Rolled != nil {
			each.Rolled(g, t.Who, r)
		}
	}
	return r, nil
}
