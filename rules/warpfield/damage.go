package warpfield

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
)

// Damage is one hit, tick or fall. Dealing and Taking hooks shape it before its
// dice are rolled; Took and Dealt hooks read what it came to.
type Damage struct {
	amounts.Amount
	From, To *Character // From is nil unless it is an attack's
	By       *Character // whose doing it is, if it is no attack's
	Type     DamageType // empty is untyped
	Source   string
	Threat   *Threat // for an attack's
	Attack   *Attack
	Roll     Roll // the attack's, if it had one
	Cause    Cause
	Resisted bool      // it is the half that gets past a successful roll
	Others   []*Damage // the dice of other types in the same hit

	Sure         bool           // an attack needs no roll to hit, and its damage meets GP
	Shield       *Armor         // takes it first, up to what is left of its Capacity
	Overrun      []amounts.Part // added if it would take the last of the GP
	Pierces      int            // Toughness that it ignores
	BarrierBonus int            // what a Barrier loses besides
	Unresisted   bool           // Resistance does not count
	Insulated    bool           // being Voltaic does not let it ignore GP
	Twice        string         // the effect that has it rolled twice, to keep the higher
	IgnoresGP    bool           // an attack needs no roll to hit, and its damage skips GP
	SkipsGP      bool
	SkipsBarrier bool
	BarrierRate  int  // what one point takes from a Barrier, if not 1
	Physical     bool // Toughness reduces it
	Tick         bool // it is a state's own, and inflicts none

	Dropped []amounts.Part // the lower of two rolls
	Loss                   // of the whole hit

	ownLoss Loss                         // of this type alone
	common  struct{ parts, factors int } // how many of each hold whoever the target is
}

// Cause is where damage comes from, where effects care.
type Cause string

// The causes.
const (
	Fall      Cause = "fall"
	Collision Cause = "collision"
	Trap      Cause = "trap"
	Spread    Cause = "spread" // from the one whom it was aimed at
)

var causes = rules.NewGlossary("cause", Fall, Collision, Trap, Spread)

// Glossary implements rules.Term.
func (Cause) Glossary() *rules.Glossary { return causes }

// Natural is the face of the attack's d10, or 0.
func (d *Damage) Natural() int { return d.Roll.Face() }

// Loss is where damage went.
type Loss struct {
	Blocked, Barrier, GP, Toughness int
	Through                         int // what got past them all
	HP                              int // less than Through, if there was less to lose
	Break                           bool
	Emptied, Felled                 bool // it took the last of the GP, or of the HP
}

// RiderHooks lists the states that the damage's attack has taken along from its attacker.
func (d *Damage) RiderHooks(g *Game) (hooks []View) {
	if d.Attack != nil {
		for _, rider := range d.Attack.Riders {
			hooks = append(hooks, g.Held(d.From, rider))
		}
	}
	return hooks
}

// ShapeDamage asks the effects of both sides about a hit. It rolls nothing.
func (g *Game) ShapeDamage(d *Damage) {
	if d.From != nil {
		g.Hooks().Dealing.Ask(g, d.From, d, d.RiderHooks(g)...)
	}
	d.common.parts, d.common.factors = len(d.Parts), len(d.Factors)
	if d.From != nil {
		g.Hooks().Exploiting.Ask(g, d.From, d)
	}
	d.ShareWithComponents()
	d.meetDefences(g)
	for _, other := range d.Others {
		own := len(other.Parts)
		other.meetDefences(g)
		d.dropRepeats(other, own)
	}
}

// meetDefences asks the target's side about one type of damage.
func (d *Damage) meetDefences(g *Game) {
	g.Hooks().Taking.Ask(g, d.To, d, g.ViewOf(d.To, DamageKind.ID(string(d.Type))))

	stats := g.Stats(d.To)
	if d.Attack != nil && slices.Contains(d.Attack.Spared, d.To.ID) {
		stats.Resist = append(stats.Resist, d.Type)
	}
	if d.Unresisted {
		stats.Resist = nil
	}
	for _, defence := range []struct {
		types  []DamageType
		factor amounts.Factor
	}{
		{stats.Vulnerable, amounts.Factor{Source: "Vulnerability", Times: 2, Over: 1, Private: true}},
		{stats.Resist, amounts.Factor{Source: "Resistance", Times: 1, Over: 2, Private: true}},
		{stats.Immune, amounts.Factor{Source: "Immunity", Times: 0, Over: 1, Private: true}},
	} {
		if slices.Contains(defence.types, d.Type) {
			d.Factors = append(d.Factors, defence.factor)
		}
	}
}

// divide sends each component's sum through what is left of the shield, Barrier, GP and Toughness.
func (d *Damage) divide(sums []int, stats Stats) (total int, loss Loss) {
	var running tally
	reachedGP := 0
	for at, value := range sums {
		component := d.component(at)
		points := running.add(value, component.Factors)
		total += points
		reachedGP += component.pass(points, stats, loss)
		loss.add(component.ownLoss)
	}
	loss.Emptied = loss.GP > 0 && loss.GP == stats.GP.Now
	loss.Felled = loss.HP > 0 && loss.HP == stats.HP.Now
	exact := reachedGP > 0 && reachedGP == stats.GP.Now
	overwhelming := total > 0 && total >= 2*stats.GP.Max
	loss.Break = (exact || overwhelming) && d.Attack != nil && d.From != d.To && !d.Resisted && stats.HD == nil
	return total, loss
}

// pass works out one component's own Loss, after what earlier ones have taken. It returns the points that reached GP.
func (d *Damage) pass(left int, stats Stats, earlier Loss) (reachedGP int) {
	var loss Loss
	if d.Shield != nil {
		loss.Blocked = min(left, d.Shield.Capacity-d.Shield.Used-earlier.Blocked)
		left -= loss.Blocked
	}
	if !d.SkipsBarrier {
		rate := max(d.BarrierRate, 1)
		loss.Barrier = min(d.To.Barrier-earlier.Barrier, left*rate+d.BarrierBonus)
		left -= (max(0, loss.Barrier-d.BarrierBonus) + rate - 1) / rate
	}
	if !d.SkipsGP && !d.IgnoresGP {
		reachedGP = left
		loss.GP = min(left, stats.GP.Now-earlier.GP)
		left -= loss.GP
	}
	if d.Physical {
		loss.Toughness = min(left, max(0, stats.Toughness-d.Pierces-earlier.Toughness))
	}
	loss.Through = left - loss.Toughness
	loss.HP = min(loss.Through, stats.HP.Now-earlier.HP)
	d.ownLoss = loss
	return reachedGP
}

func (l *Loss) add(more Loss) {
	l.Blocked += more.Blocked
	l.Barrier += more.Barrier
	l.GP += more.GP
	l.Toughness += more.Toughness
	l.Through += more.Through
	l.HP += more.HP
}

// RollDice rolls every component, and for a hit that is rolled twice keeps the higher whole.
func (d *Damage) RollDice(g *Game, throws *amounts.Throws) {
	components := d.Components()
	var again [][]amounts.Part
	for _, component := range components {
		if d.Twice != "" {
			again = append(again, slices.Clone(component.Parts))
		}
		g.RollAmount(&component.Amount, throws)
	}
	gain := 0
	for at, parts := range again {
		throws.Roll(g.Dice, parts, "again ")
		gain += amounts.Sum(parts) - amounts.Sum(components[at].Parts)
	}
	for at, parts := range again {
		if gain > 0 {
			components[at].Parts, parts = parts, components[at].Parts
		}
		d.Dropped = append(d.Dropped, parts...)
	}
}

// DealDamage shapes and rolls a hit, takes it off the target's pools, and lets effects answer it.
func (g *Game) DealDamage(d *Damage, throws *amounts.Throws) {
	if g.Gone(d.To) {
		return
	}
	g.ShapeDamage(d)
	d.RollDice(g, throws)

	c := d.To
	_, d.Loss = d.divide(d.componentSums(), g.Stats(c))
	if d.Emptied && d.Overrun != nil {
		exact := d.Break
		throws.Roll(g.Dice, d.Overrun, "overrun ")
		d.Parts = append(d.Parts, d.Overrun...)
		_, d.Loss = d.divide(d.componentSums(), g.Stats(c))
		d.Break = d.Break || exact
	}
	if d.Shield != nil {
		d.Shield.Used += d.Blocked
	}
	c.Barrier, c.GP, c.HP = c.Barrier-d.Barrier, c.GP-d.GP, c.HP-d.HP
	g.Report(Damaged{Damage: *d, After: g.Stats(c), BarrierLeft: c.Barrier})
	d.runAfterHooks(g)
}

// runAfterHooks lets effects answer a hit: once for the whole, and then each damage type for its own part.
func (d *Damage) runAfterHooks(g *Game) {
	c := d.To
	g.Hooks().Took.Run(g, c, d)
	for _, component := range d.ByType() {
		if h := g.ViewOf(c, DamageKind.ID(string(component.Type))); h.Effect != nil && h.Effect.Took != nil {
			g.RunHook(h, func(h Hook) { h.Effect.Took(h, component) })
		}
	}
	if d.HP > 0 {
		g.AfterHPChange(c)
		g.CountUse(c, END)
	}
	if d.From != nil {
		g.Hooks().Dealt.Run(g, d.From, d, d.RiderHooks(g)...)
	}
	doer := cmp.Or(d.From, d.By)
	if d.Felled && doer != nil && doer != c {
		g.Hooks().Felled.Run(g, doer, d)
	}
	g.Hooks().SawDamage.RunOnWitnesses(g, c, d)
	if d.Emptied {
		g.breached(c)
	}
}

func (g *Game) breached(c *Character) {
	g.Hooks().SawBreach.RunOnWitnesses(g, c, c)
}

// AfterHPChange tells effects that a character's HP may have moved.
func (g *Game) AfterHPChange(c *Character) {
	g.Hooks().HPMoved.Run(g, c)
}

// CheckPresent refuses the dead.
func (g *Game) CheckPresent(targets []*Character) error {
	for _, target := range targets {
		if target.Vehicle != nil && target.HP == 0 {
			return rules.Refuse("%s is destroyed, so pick another. A GM can restore it by setting its HP.", target.Name)
		}
		if g.Gone(target) {
			return rules.Refuse("%s is dead, so pick someone else. A GM can bring them back by setting their HP.", target.Name)
		}
	}
	return nil
}

// LossOdds visits each way in which DealDamage can turn out, once the damage is shaped.
func (d *Damage) LossOdds(stats Stats, visit func(total int, loss Loss, chance float64)) {
	overrun := amounts.SpreadOf(d.Overrun)
	var groups [][]amounts.Part
	for _, component := range d.Components() {
		groups = append(groups, component.Parts)
	}
	amounts.EachOutcome(groups, d.Twice != "", func(sums []int, chance float64) {
		total, first := d.divide(sums, stats)
		if !first.Emptied {
			visit(total, first, chance)
			return
		}
		main := sums[0]
		overrun.Each(func(more int, ofMore float64) {
			sums[0] = main + more
			total, loss := d.divide(sums, stats)
			loss.Break = loss.Break || first.Break
			visit(total, loss, chance*ofMore)
		})
		sums[0] = main
	})
}
