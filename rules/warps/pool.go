package warps

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps/terms"
)

// Kind is what sort of Check it is. Modifiers name it, and it is stored.
type Kind string

// The kinds of Check that more than one chapter names.
const (
	ChallengeCheck Kind = "Challenge"
	ResistCheck    Kind = "Resist"
	RemoveCheck    Kind = "Remove"
	HitCheck       Kind = "Hit"
	DamageCheck    Kind = "Damage"
	PiercingCheck  Kind = "Piercing"
	BypassCheck    Kind = "Bypass"
	HealingCheck   Kind = "Healing"
	RecoverCheck   Kind = "Recover"
	MoraleCheck    Kind = "Morale"
)

// Test is a Check that someone is about to make.
type Test struct {
	Who     *Character
	Check   terms.Check
	Kind    Kind
	Name    string   // what the table hears it called, if not by its Stats
	About   []string // more words for Modifiers to match, such as Hunger
	Subject string   // one more, which a player has typed and the table hears
	Extra   []Mod    // what the situation adds
	Bare    bool     // it is chance, so nothing of the character's modifies it

	Provoked bool // it answers what is done to them, as a defence does
}

// Mod is a Term in a pool. A Stat's has its value as its Dice.
type Mod struct {
	terms.Term
	Source  string `json:"source,omitzero"`  // empty for the Check's own terms
	Ignored bool   `json:"ignored,omitzero"` // a greater one of its type counts instead
}

// Pool is all that goes into a Check, before a die is rolled.
type Pool struct {
	Name string `json:"name"`
	Mods []Mod  `json:"mods"`
}

// Pool gathers a Test's modifiers from the hooks and the sheet. It rolls nothing and changes nothing.
func (g *Game) Pool(t Test) (Pool, error) {
	t.Check = t.Check.ChosenFor(t.Who)
	p := Pool{Name: cmp.Or(t.Name, strings.Join(t.Check.Stats(), "+"), "Check")}
	if t.Subject != "" {
		p.Name += " (" + t.Subject + ")"
	}
	p.Add("", t.Check...)
	if t.Kind == ChallengeCheck && t.Check.LacksPureDie() {
		p.Add("pure Stat", terms.Term{Dice: 1})
	}
	p.Mods = append(p.Mods, t.Extra...)
	own := len(p.Mods)
	if !t.Bare {
		p.addModifiers(g, t)
	}
	g.Turn(t.Who).limitCards(&p, t.Provoked || g.Chain.Depth > 0) // a trigger is no choice of theirs either
	if t.Kind == ResistCheck || t.Kind == RemoveCheck {           // nothing makes these 6 Only but their own wording
		p.Mods = append(p.Mods[:own], slices.DeleteFunc(p.Mods[own:], func(m Mod) bool { return m.SixOnly })...)
	}
	for i, m := range p.Mods {
		if m.Stat != "" {
			p.Mods[i].Term = m.ChosenFor(t.Who)
			p.Mods[i].Dice = t.Who.Stat(p.Mods[i].Stat)
		}
	}
	p.keepGreatest()
	if t.Kind == HitCheck || t.Kind == DamageCheck {
		p.leaveADie(t.Who.Combat.Boons)
	}
	if p.Dice() > terms.MaxDice {
		return p, rules.Refuse("That pool is past the limit of %d dice. Use fewer.", terms.MaxDice)
	}
	return p, nil
}

// Add puts terms in the pool under their source's name.
func (p *Pool) Add(source string, added ...terms.Term) {
	for _, term := range added {
		p.Mods = append(p.Mods, Mod{Term: term, Source: source})
	}
}

// addModifiers adds what hooks, Perks and then Boons give to a Test.
func (p *Pool) addModifiers(g *Game, t Test) {
	occasion := t.Occasion()
	for h := range g.hooksBinding(t.Who, func(h *Hooks) bool { return h.Modify != nil }) {
		for _, m := range h.Modify(g.View(t.Who), occasion) {
			m.Source = cmp.Or(m.Source, h.name)
			p.Mods = append(p.Mods, m)
		}
	}
	for _, source := range t.Who.PerkSources() {
		for _, m := range source.Mods {
			if occasion.IsAbout(m.To) {
				p.Add(source.Name, m.Adds...)
			}
		}
	}
	for _, b := range t.Who.Combat.Boons {
		if occasion.IsAbout(b.Mod.To) {
			p.Add(b.Source, b.Mod.Adds...)
		}
	}
}

// leaveADie gives back what a Boon that LeavesADie has taken too much: the last die, or more successes than were sure.
func (p *Pool) leaveADie(boons []Boon) {
	for _, b := range boons {
		if b.LeavesADie {
			p.giveBack(b.Source, 1, func(m *Mod) *int { return &m.Dice })
			p.giveBack(b.Source, 0, func(m *Mod) *int { return &m.Successes })
		}
	}
}

// giveBack lessens a source's Penalty until the pool has so much of what it takes, if the pool would have that without it.
func (p *Pool) giveBack(source string, least int, amount func(*Mod) *int) {
	at := slices.IndexFunc(p.Mods, func(m Mod) bool { return m.Source == source && *amount(&m) < 0 })
	if at < 0 {
		return
	}
	short, taken := least-p.sum(func(m Mod) int { return *amount(&m) }), amount(&p.Mods[at])
	if short <= 0 || short > -*taken {
		return
	}
	*taken += short
	if *taken == 0 {
		p.Mods = slices.Delete(p.Mods, at, at+1)
	}
}

// keepGreatest leaves one Bonus and one Penalty of each type.
func (p *Pool) keepGreatest() {
	for i, m := range p.Mods {
		for j, other := range p.Mods {
			if m.Type == "" || m.Weight()*other.Weight() <= 0 || !terms.SameName(string(m.Type), string(other.Type)) {
				continue
			}
			gap := Abs(other.Weight()) - Abs(m.Weight())
			if gap == 0 { // 1S and 3D weigh the same, and their order must not decide
				gap = Abs(other.Successes) - Abs(m.Successes)
			}
			if gap > 0 || gap == 0 && j < i {
				p.Mods[i].Ignored = true
			}
		}
	}
}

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

// Throw rolls so many d6.
func (g *Game) Throw(count int) (faces []int) {
	for range count {
		faces = append(faces, g.D6())
	}
	return faces
}

// Roll makes a Check that allows no Determination, and reports nothing.
func (g *Game) Roll(t Test) (Roll, error) {
	p, err := g.Pool(t)
	if err != nil {
		return Roll{}, err
	}
	if t.Kind == ChallengeCheck && g.Has(t.Who, Lifeless) && !t.Who.IsNPC() && !g.ByGM {
		return Roll{}, t.Who.refuseAsDead()
	}
	r := Roll{Pool: p, Faces: g.Throw(p.Dice())}
	for h := range g.hooksBinding(t.Who, func(h *Hooks) bool { return h.Rerolls != nil }) {
		if r.Dropped == nil && h.Rerolls(g.View(t.Who), t) {
			r.keepBetter(g.Throw(len(r.Faces)))
		}
	}
	if !t.Who.IsNPC() {
		g.Thrown = append(g.Thrown, Thrown{t.Who, r.Faces})
	}
	if !g.Secret && t.Kind != RemoveCheck && t.Kind != MoraleCheck { // those are bookkeeping, which shows no NPC to the table
		g.MarkMet(t.Who)
	}
	g.Turn(t.Who).claimCardsIn(r.Pool)
	t.Who.dropBoons(func(b Boon) bool { return b.Once && t.Occasion().IsAbout(b.Mod.To) })
	return r, nil
}

// keepBetter takes a second throw in place of the first, unless it is worse.
func (r *Roll) keepBetter(again []int) {
	r.Dropped = again
	if successes(again, r.LeastFace()) >= successes(r.Faces, r.LeastFace()) {
		r.Faces, r.Dropped = again, r.Faces
	}
}

// Odds is the chance of each Result of the pool, from none up, before any Determination.
func (p Pool) Odds() []float64 {
	each, thrown := float64(7-p.LeastFace())/6, make([]float64, p.Dice()+1)
	thrown[0] = 1
	for die := 1; die < len(thrown); die++ {
		for count := die; count > 0; count-- {
			thrown[count] = thrown[count]*(1-each) + thrown[count-1]*each
		}
		thrown[0] *= 1 - each
	}
	automatic := p.Automatic()
	results := make([]float64, max(0, p.Dice()+automatic)+1)
	for count, chance := range thrown {
		results[max(0, count+automatic)] += chance
	}
	return results
}

// ModsOf is a Check's terms, under the name of their source.
func ModsOf(source string, check terms.Check) []Mod {
	var p Pool
	p.Add(source, check...)
	return p.Mods
}

// Befell is the dice of a RollAt, such as Blood Loss.
type Befell struct {
	Event
	Who *Character
	Roll
}

// RollAt rolls and reports dice that are no Check of the character's, so that nothing modifies them. It returns the successes.
func (g *Game) RollAt(c *Character, name string, check terms.Check) int {
	p := Pool{Name: name, Mods: ModsOf("", check)}
	r := Roll{Pool: p, Faces: g.Throw(min(p.Dice(), terms.MaxDice))}
	g.Report(Befell{Who: c, Roll: r})
	return r.Result()
}

// Abs is a number without its sign.
func Abs(n int) int { return max(n, -n) }
