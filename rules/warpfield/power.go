package warpfield

import (
	"cmp"
	"fmt"

	"warpbot/rules"
)

// Power is what using an ability or an item does.
type Power struct {
	Roll    Trial `json:"roll,omitzero" doc:"roll" help:"How it lands. Left out, it is resist with a resist skill, attack with damage, and otherwise none"`
	Resist  Skill `json:"resist,omitzero" doc:"resist" help:"The skill that a target resists with, if not Resilience"`
	Half    bool  `json:"half,omitzero" doc:"half" help:"A target who resists still takes half the damage"`
	DR      int   `json:"dr,omitzero" doc:"dr" min:"0" max:"99" help:"A fixed DR, in place of the attribute plus the proficiency"`
	Range   int   `json:"range,omitzero" doc:"range" min:"0" max:"9999" help:"Feet; 5 is melee"`
	Targets int   `json:"targets,omitzero" doc:"targets" min:"0" max:"60" help:"How many it takes, if more than one"`
	Area    bool  `json:"area,omitzero" doc:"area" help:"It covers an area, and so any number of targets"`
	Self    bool  `json:"self,omitzero" doc:"self" help:"It only ever acts on its user"`
	Outcome
}

// Outcome is what becomes of a target.
type Outcome struct {
	Damage     Formula      `json:"damage,omitempty" doc:"damage" help:"Damage"`
	DamageType DamageType   `json:"damageType,omitzero" doc:"damage-type" help:"Its type"`
	Healing    Formula      `json:"healing,omitempty" doc:"healing" also:"heal" help:"HP restored"`
	Guard      Formula      `json:"guard,omitempty" doc:"gp" help:"GP restored"`
	Barrier    Formula      `json:"barrier,omitempty" doc:"barrier" help:"Barrier gained"`
	States     []Infliction `json:"states,omitempty" doc:"states" also:"state" max:"10" help:"States that the target gains"`
	Cures      []Infliction `json:"cures,omitempty" doc:"cures" max:"10" help:"States that the target loses"`
	OwnStates  []Infliction `json:"ownStates,omitempty" doc:"own-states" max:"10" help:"States that the user gains, hit or miss"`
	Push       int          `json:"push,omitzero" doc:"push" min:"0" max:"999" help:"Feet that the target is pushed"`
	Ascend     *Ascension   `json:"ascend,omitzero" doc:"ascend" also:"ascension" help:"It makes its user Ascended"`
}

// Trial is how a Power lands.
type Trial string

// The trials.
const (
	ByAttack  Trial = "attack"  // an attack roll against GP
	ByEvasion Trial = "evasion" // it hits, unless the target Evades its DR
	ByResist  Trial = "resist"  // the target rolls a skill against its DR
	Outright  Trial = "none"
)

var trials = rules.NewGlossary("roll", ByAttack, ByEvasion, ByResist, Outright).Also("evasion", "evade").Also("resist", "DR", "save", "contest")

// Glossary implements rules.Term.
func (Trial) Glossary() *rules.Glossary { return trials }

// Trial is Roll, or what the rest implies.
func (p *Power) Trial() Trial {
	switch {
	case p.Roll != "":
		return p.Roll
	case p.Resist != "":
		return ByResist
	case p.Damage != nil && !p.Self:
		return ByAttack
	}
	return Outright
}

// Check refuses fields that contradict each other.
func (p *Power) Check() error {
	trial := p.Trial()
	switch {
	case p.Self && (p.Area || p.Targets > 1):
		return rules.Refuse("It can't act only on its user and take several targets. Leave out self, or area and targets.")
	case p.Self && trial != Outright:
		return rules.Refuse("Nobody rolls against what acts only on its user. Leave out self, or roll and resist.")
	case p.Resist != "" && trial != ByResist:
		return rules.Refuse("A resist skill needs the roll to be resist, not %s. Leave one of them out.", trial)
	case p.Half && (trial != ByResist || p.Damage == nil):
		return rules.Refuse("Half is for damage that can be resisted. Give it damage and a resist skill, or leave half out.")
	case p.DR > 0 && trial != ByResist && trial != ByEvasion:
		return rules.Refuse("A DR needs something to roll against it. Add a resist skill, or make the roll evasion.")
	}
	return nil
}

// Difficulty is the DR of an ability or an item, in the making.
type Difficulty struct {
	Amount
	Ability *Ability // nil for an item
}

// UsualDR is the DR of a roll for which the book gives none.
const UsualDR = 6

// DROf works out the DR of an ability's Power, or with no ability an item's.
func (g *Game) DROf(c *Character, power *Power, ability *Ability) Amount {
	d := Difficulty{Amount: Plain(cmp.Or(power.DR, UsualDR)), Ability: ability}
	if ability == nil {
		return d.Amount
	}
	if power.DR == 0 && ability.Attribute != "" {
		d.Parts = append([]Part{flat(string(ability.Attribute), g.Stats(c).Of(ability.Attribute))}, ability.bonus(c)...)
	}
	ask(g, c, func(e *Effect) func(Hook, *Difficulty) { return e.Setting }, &d)
	return d.Amount
}

// Exertion is one Power put to use.
type Exertion struct {
	Name    string
	Power   Power
	Ability *Ability     // nil for an item
	Targets []*Character // with none, a Power that needs no roll acts on its user
}

// Exert pays for a deed once, and makes each use like an attack. Of the aim, the targets are not read.
func (g *Game) Exert(deed *Deed, aim Aim, uses ...Exertion) error {
	c, strikes := deed.Who, g.waitingStrikes()
	deed.Free, deed.Detected, deed.Targets = aim.Free, aim.Detected, nil
	for i := range uses {
		if err := g.checkExertion(c, &uses[i], aim); err != nil {
			return err
		}
		deed.Targets, strikes = append(deed.Targets, uses[i].Targets...), strikes+len(uses[i].Targets)
	}
	if strikes > MaxStrikes {
		return errTooManyStrikes
	}
	if err := g.planOnAll(deed); err != nil {
		return err
	}
	g.meet(c)
	if err := g.pay(deed); err != nil {
		return err
	}
	volley := g.newVolley()
	for _, use := range uses {
		volley.Strikes = append(volley.Strikes, g.launch(volley, g.attackWith(c, use, aim), use.Targets, aim, nil)...)
	}
	g.did(deed)
	for _, use := range uses {
		g.inflict(c, c, use.Name, use.Power.OwnStates)
	}
	g.advance()
	return nil
}

func (g *Game) checkExertion(c *Character, use *Exertion, aim Aim) error {
	power := &use.Power
	if power.Self || use.Targets == nil && power.Trial() == Outright && power.Damage == nil {
		use.Targets = []*Character{c}
		return nil
	}
	switch most := max(power.Targets, 1); {
	case use.Targets == nil:
		return rules.Refuse("%s needs a target. Add the target option.", use.Name)
	case len(use.Targets) > most && !power.Area:
		return rules.Refuse("%s takes %d at most, not %d targets. Name fewer.", use.Name, most, len(use.Targets))
	case aim.Cover == FullCover:
		return errFullCover
	case aim.Distance != nil && power.Range > 0 && *aim.Distance > power.Range:
		return rules.Refuse("%s reaches %d ft, not %d. Move closer first.", use.Name, power.Range, *aim.Distance)
	}
	for _, target := range use.Targets {
		if target == c && power.answerable() {
			return rules.Refuse("%s can't be both attacker and target. Pick another target.", c.Name)
		}
		if err := g.checkInSight(target); err != nil && target != c {
			return err
		}
	}
	return g.checkPresent(use.Targets)
}

// answerable reports whether a target can react to it.
func (p *Power) answerable() bool { return p.Trial() == ByAttack || p.Trial() == ByEvasion }

// attackWith gives the attack a stand-in weapon, so that it goes the way of any other.
func (g *Game) attackWith(c *Character, use Exertion, aim Aim) *Attack {
	power := use.Power
	attack := &Attack{
		Attacker: c.ID, Power: &power, Ability: use.Ability, Area: power.Area, Cover: aim.Cover, Targets: len(use.Targets),
		Weapon: Weapon{Form: Form{Name: use.Name, Damage: power.Damage, DamageType: power.DamageType}, Hurled: power.Range == 0 || power.Range > reachFt},
	}
	if trial := power.Trial(); trial == ByEvasion || trial == ByResist {
		attack.DR = g.DROf(c, &power, use.Ability).Total()
	}
	return attack
}

// impose plays a strike that nobody can react to.
func (g *Game) impose(t *Threat) {
	attack := t.Attack()
	power := attack.Power
	if power.Trial() == ByResist && !g.Stats(t.Defender).Gone {
		resist := Test{Kind: CheckRoll, Who: t.Defender, Against: t.Attacker, Skill: cmp.Or(power.Resist, "Resilience"), DR: &attack.DR, Threat: t}
		if power.Area {
			resist.About = AreaEffect
		}
		t.Stopped = g.test(resist, attack.Weapon.Name).Passed()
	}
	if t.Stopped && power.Half && power.Damage != nil {
		d := g.blowDamage(t, t.Blows[0])
		d.Resisted, d.Factors = true, []Factor{{Source: "resisted", Times: 1, Over: 2}}
		g.damage(d, &attack.Throws)
	}
	g.resolve(t, !t.Stopped)
}

// bestow gives a target all of an Outcome but its damage. Targets that share their Throws share their dice.
func (g *Game) bestow(from, to *Character, source string, o *Outcome, throws *Throws) {
	if g.Stats(to).Gone {
		return
	}
	h := g.As(from, source)
	for _, cure := range o.Cures {
		if cure.Stacks > 0 {
			h.Take(to, cure.ID, cure.Stacks)
		} else {
			h.Clear(to, cure.ID)
		}
	}
	if o.Healing != nil {
		g.heal(&Healing{Amount: Amount{Parts: o.Healing.parts("")}, From: from, To: to, Source: source}, throws)
	}
	for _, gain := range []struct {
		pool PoolName
		by   Formula
	}{{GPPool, o.Guard}, {BarrierPool, o.Barrier}} {
		if by := (Amount{Parts: gain.by.parts("")}); gain.by != nil {
			g.throwParts(by.Parts, throws, string(gain.pool))
			g.raise(to, gain.pool, by, source)
		}
	}
	g.inflict(from, to, source, o.States)
	if o.Push > 0 {
		h.Force(to, fmt.Sprintf("pushed %d ft away", o.Push))
	}
}

func (g *Game) inflict(from, to *Character, source string, states []Infliction) {
	for _, state := range states {
		gain := Gain{State: State{Stacks: state.Stacks, Source: source, By: from.ID, House: state.House}}
		if state.ID.Kind() == HouseKind {
			if current := g.Shelved(StateShelf, state.ID.Name()); current != nil {
				gain.House = current.State
			}
		}
		if state.Rounds > 0 {
			gain.Lasts = Rounds(state.Rounds)
		}
		g.As(from, source).Give(to, state.ID, gain)
	}
}
