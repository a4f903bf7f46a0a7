package cards

import (
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// Use plays an Order: it takes the Action, pays, rolls and applies what the entry does.
func Use(g *warps.Game, c *warps.Character, o Order) error {
	if err := Check(g, c, o); err != nil {
		return err
	}
	o, _ = laidOut(g, c, o) // Check has
	targets, err := targetsOf(g, c, o)
	if err != nil {
		return err
	}
	if o.Type == cardspec.DefendEntry { // the attack calls back once the defence is rolled
		a, err := attacks.OpenAttack(g, incoming(g, c).Token, warps.Defending)
		if err != nil {
			return err
		}
		return attacks.Defend(g, a, c.GuardOf(o.HeldEntry))
	}
	p := newPlay(g, c, o.HeldEntry, targets)
	p.attack, p.auto, p.pay = situationOf(g, c, o, targets).Attack, o.Auto, o.Pay
	p.AtOnce, p.area = !o.Type.Action().TakesRound(), o.area
	if err := p.takeAction(o.Free); err != nil {
		return err
	}
	if err := p.run(Chosen); err != nil {
		return err
	}
	if o.Attack != cardspec.WithWeapon && !o.Bare && o.Type.Action().TakesRound() && g.View(c).InRounds() {
		return injuries.Strain(g, c)
	}
	return nil
}

// play is one use of an entry, while it is being applied.
type play struct {
	warps.Casting
	g       *warps.Game
	user    *warps.Character
	entry   warps.HeldEntry
	targets []*warps.Character
	attack  *warps.Attack // that it answers or comes of, or nil
	area    *places.Area  // where it lies on the map, or nil
	rolled  *warps.Roll   // its Check, once that is made

	auto      bool // successes are spent with no press
	pay       warps.Cost
	unseen    bool // it is the part for targets whom the table does not see, which does nothing for its user
	beforeAll bool // nobody has acted in this round yet, so it binds everyone at once
}

func newPlay(g *warps.Game, c *warps.Character, e warps.HeldEntry, targets []*warps.Character) *play {
	p := &play{Casting: warps.Casting{Entry: e.Key(), Token: g.NewToken()}, g: g, user: c, entry: e, targets: targets}
	for _, target := range targets {
		p.Targets = append(p.Targets, target.ID)
	}
	return p
}

// takeAction leaves the round's Action to a weapon's attack, which knows what kind it takes.
func (p *play) takeAction(free bool) error {
	g, c := p.g, p.user
	if err := p.meet(); err != nil {
		return err
	}
	g.Turn(c).Waive(free)
	if err := p.stepIn(); err != nil {
		return err
	}
	if needsHand(p.entry.Entry) {
		if err := equipment.FreeAHand(g, c, p.entry.Name); err != nil {
			return err
		}
	}
	if !weaponTakesAction(p.entry.Entry) {
		if err := g.Act(c, actOf(p.entry.Entry)); err != nil {
			return err
		}
	}
	return g.Turn(c).ClaimCard(p.entry.Level)
}

// meet brings those who act across the sides into sight, and into the fight.
func (p *play) meet() error {
	all := append([]*warps.Character{p.user}, p.targets...)
	if slices.ContainsFunc(p.targets, func(target *warps.Character) bool { return target.IsNPC() != p.user.IsNPC() }) {
		return fighters.Engage(p.g, all)
	}
	for _, c := range all {
		p.g.MarkMet(c)
	}
	return nil
}

// run is all of a use after its Action.
func (p *play) run(how How) error {
	e := p.entry
	p.g.Report(Used{Who: p.user, Entry: e.Entry, Targets: p.targets, How: how})
	if err := p.payAll(e.Cost); err != nil {
		return err
	}
	if e.Limit.Times > 0 && (e.Limit.Per.Rounds == 0 || p.g.View(p.user).InRounds()) {
		p.user.Combat.Cards.Uses = append(p.user.Combat.Cards.Uses, warps.Use{Entry: p.Entry, Lasts: e.Limit.Per})
	}
	if e.Attack == "" || isSustained(e.Entry) { // otherwise each hit rolls its own
		p.rollDuration()
	}
	if err := p.sustain(); err != nil {
		return err
	}
	if e.Attack != "" {
		p.g.Report(Done{})
		return p.launch()
	}
	if err := p.rollAndApply(); err != nil {
		return err
	}
	p.g.Report(Done{})
	return p.reachUnseen()
}

func (p *play) rollAndApply() error {
	e := p.entry
	if e.Check == nil || e.Type == cardspec.DefendEntry {
		return p.apply(p.once(e.Does), p.targets)
	}
	return p.roll()
}

const mostTimesRolled = 99

func (p *play) rollDuration() {
	span := p.entry.Lasts
	p.Lasts = span.Lasts
	if span.Times != nil {
		times := max(1, min(mostTimesRolled, measure(p.g, p.user, "Duration", span.Times)))
		p.Lasts.Rounds, p.Lasts.Time = span.Lasts.Rounds*times, span.Lasts.Time*table.Minute(times)
	}
}

// measure rolls an amount with the character's Stats. Nothing modifies it.
func measure(g *warps.Game, c *warps.Character, name string, amount terms.Check) int {
	if fixed, isFixed := amount.Fixed(); isFixed {
		return max(0, fixed)
	}
	pool := warps.Pool{Name: name, Mods: warps.ModsOf("", amount.RolledBy(c))}
	r := warps.Roll{Pool: pool, Faces: g.Throw(min(pool.Dice(), terms.MaxDice))}
	g.Report(Measured{Who: c, Roll: r})
	return r.Result()
}

// nameFor is what one who is affected may hear the entry called.
func (p *play) nameFor(bearer *warps.Character) string {
	if p.user.IsNPC() && !bearer.IsNPC() {
		return warps.Unnamed
	}
	return p.entry.Name
}

// openName is what the table hears it called.
func openName(c *warps.Character, e *cardspec.Entry) string {
	if c.IsNPC() {
		return warps.Unnamed
	}
	return e.Name
}
