package warpfield

import (
	"slices"

	"warpbot/rules"
)

// Damage is one hit, tick or fall. Dealing and Taking hooks shape it before its
// dice are rolled; Took and Dealt hooks read what it came to.
type Damage struct {
	Amount
	From, To *Character // From is nil unless it is an attack's
	Type     DamageType // empty is untyped
	Source   string
	Threat   *Threat // for an attack's
	Attack   *Attack

	Twice        string // the effect that has it rolled twice, to keep the higher
	IgnoresGP    bool   // an attack needs no roll to hit, and its damage skips GP
	SkipsGP      bool
	SkipsBarrier bool
	BarrierRate  int  // what one point takes from a Barrier, if not 1
	Physical     bool // Toughness reduces it
	Tick         bool // it is a state's own, and inflicts none

	Dropped []Part // the lower of two rolls
	Loss
}

// Loss is where damage went.
type Loss struct {
	Barrier, GP, Toughness int
	Through                int // what got past all three
	HP                     int // less than Through, if there was less to lose
	Break                  bool
}

func (g *Game) riders(d *Damage) (hooks []Hook) {
	if d.Attack != nil {
		for _, rider := range d.Attack.Riders {
			hooks = append(hooks, g.held(d.From, rider))
		}
	}
	return hooks
}

// shape asks every effect, and rolls nothing.
func (g *Game) shape(d *Damage) {
	if d.From != nil {
		ask(g, d.From, func(e *Effect) func(Hook, *Damage) { return e.Dealing }, d, g.riders(d)...)
	}
	ask(g, d.To, func(e *Effect) func(Hook, *Damage) { return e.Taking }, d, g.hook(d.To, DamageKind.ID(string(d.Type))))
	stats := g.Stats(d.To)
	for _, defence := range []struct {
		types  []DamageType
		factor Factor
	}{
		{stats.Vulnerable, Factor{"Vulnerability", 2, 1, true}},
		{stats.Resist, Factor{"Resistance", 1, 2, true}},
		{stats.Immune, Factor{"Immunity", 0, 1, true}},
	} {
		if slices.Contains(defence.types, d.Type) {
			d.Factors = append(d.Factors, defence.factor)
		}
	}
}

// divide sends a total through Barrier, GP and Toughness.
func (d *Damage) divide(total int, stats Stats) (loss Loss) {
	left := total
	if rate := max(d.BarrierRate, 1); !d.SkipsBarrier {
		loss.Barrier = min(d.To.Barrier, left*rate)
		left -= (loss.Barrier + rate - 1) / rate
	}
	if !d.SkipsGP && !d.IgnoresGP {
		loss.GP, loss.Break = min(left, stats.GP.Now), left > 0 && left == stats.GP.Now
		left -= loss.GP
	}
	if d.Physical {
		loss.Toughness = min(left, stats.Toughness)
	}
	loss.Through = left - loss.Toughness
	loss.HP = min(loss.Through, stats.HP.Now)
	loss.Break = d.Attack != nil && (loss.Break || total > 0 && total >= 2*stats.GP.Max)
	return loss
}

func (g *Game) damage(d *Damage, throws *Throws) {
	if g.Stats(d.To).Gone {
		return
	}
	g.shape(d)
	again := slices.Clone(d.Parts)
	g.throw(&d.Amount, throws)
	if d.Twice != "" {
		g.throwParts(again, throws, "again ")
		if d.Dropped = again; sum(again) > sum(d.Parts) {
			d.Parts, d.Dropped = again, d.Parts
		}
	}
	c := d.To
	d.Loss = d.divide(d.Total(), g.Stats(c))
	c.Barrier, c.GP, c.HP = c.Barrier-d.Barrier, c.GP-d.GP, c.HP-d.HP
	g.report(Damaged{Damage: *d, After: g.Stats(c), BarrierLeft: c.Barrier})

	tell(g, c, func(e *Effect) func(Hook, *Damage) { return e.Took }, d, g.hook(c, DamageKind.ID(string(d.Type))))
	if d.HP > 0 {
		g.hpMoved(c)
		g.use(c, END)
	}
	if d.From != nil {
		tell(g, d.From, func(e *Effect) func(Hook, *Damage) { return e.Dealt }, d, g.riders(d)...)
	}
}

func (g *Game) hpMoved(c *Character) { g.signal(c, func(e *Effect) func(Hook) { return e.HPMoved }) }

func (g *Game) checkPresent(targets []*Character) error {
	for _, target := range targets {
		if g.Stats(target).Gone {
			return rules.Refuse("%s is dead, so pick someone else. A GM can bring them back by setting their HP.", target.Name)
		}
	}
	return nil
}

// Hurt is a hit without a roll. One roll of the dice serves every target.
func (g *Game) Hurt(targets []*Character, amount Formula, kind DamageType) error {
	if err := g.checkPresent(targets); err != nil {
		return err
	}
	var throws Throws
	for _, target := range targets {
		g.damage(&Damage{Amount: Amount{Parts: amount.parts("")}, To: target, Type: kind}, &throws)
	}
	return nil
}
