package warps

import (
	"cmp"
	"slices"

	"warpbot/rules"
)

// Step is how far an Attack has got. It is stored.
type Step string

// The Steps. A finished Attack is kept a while, for Determination to find.
const (
	Defending  Step = "defending"  // the target picks a defence
	Aiming     Step = "aiming"     // the attacker picks a Body Area
	Threatened Step = "threatened" // the target has lost a Threaten contest, and picks what that costs
	Missed     Step = "missed"
	Finished   Step = "finished"
)

// Attack is one Hit on its way to one target.
type Attack struct {
	Token  Token       `json:"token"`
	Volley Token       `json:"volley"` // its Hit Check's, which the targets of a Blast share
	Action ActionID    `json:"action"`
	Step   Step        `json:"step"`
	By     CharacterID `json:"by"`
	Target CharacterID `json:"target"`
	Weapon Item        `json:"weapon"`
	Type   DamageType  `json:"type,omitzero"`
	Cover  Check       `json:"cover,omitempty"`
	Extra  []Mod       `json:"extra,omitempty"` // to its damage

	Hit       int   `json:"hit,omitzero"`
	Guard     Guard `json:"guard,omitzero"`
	Stopped   int   `json:"stopped,omitzero"`   // by the defence
	Prevented int   `json:"prevented,omitzero"` // damage, by Recover

	Area   AreaName `json:"area,omitzero"`
	Ward   Ward     `json:"ward,omitzero"`
	Damage *int     `json:"damage,omitempty"`
}

// Left is the Hit that has got past the defence.
func (a *Attack) Left() int { return max(0, a.Hit-a.Stopped) }

// WaitsOn is who has to answer, or "".
func (a *Attack) WaitsOn() CharacterID {
	return map[Step]CharacterID{Defending: a.Target, Threatened: a.Target, Aiming: a.By}[a.Step]
}

var attacks = Record[[]*Attack]{rules.Stored[[]*Attack]("warps:attacks")}

const (
	maxOpenAttacks = 200
	keptAttacks    = 12 // finished ones, and the rest of their Blasts
	maxCover       = 20 // dice and successes together
)

func (g *Game) attacksWhere(is func(*Attack) bool) (found []*Attack) {
	if all := attacks.In(g); all != nil {
		found = slices.DeleteFunc(slices.Clone(*all), func(a *Attack) bool { return !is(a) })
	}
	return found
}

func (g *Game) keepAttacks(all []*Attack) {
	if len(all) == 0 {
		attacks.Set(g, nil)
	} else {
		attacks.Set(g, &all)
	}
}

func isOpen(a *Attack) bool { return a.WaitsOn() != "" }

// OpenAttacks lists those that wait for an answer, oldest first.
func (g *Game) OpenAttacks() []*Attack { return g.attacksWhere(isOpen) }

// WaitingOn lists those that one character has to answer.
func (g *Game) WaitingOn(id CharacterID) []*Attack {
	return g.attacksWhere(func(a *Attack) bool { return a.WaitsOn() == id })
}

// Involves reports whether the character makes it or is its target.
func (a *Attack) Involves(c *Character) bool { return a.By == c.ID || a.Target == c.ID }

func (g *Game) callOffAttacks(c *Character) {
	g.keepAttacks(g.attacksWhere(func(a *Attack) bool { return !a.Involves(c) }))
}

// volleysOf is these Attacks, with the others of their Blasts.
func (g *Game) volleysOf(some []*Attack) []*Attack {
	return g.attacksWhere(func(a *Attack) bool {
		return slices.ContainsFunc(some, func(one *Attack) bool { return one == a || a.Volley != "" && one.Volley == a.Volley })
	})
}

// makeRoomForAttacks forgets a Blast whole or not at all, since its targets share one damage Check.
func (g *Game) makeRoomForAttacks(count int) error {
	open, over := g.OpenAttacks(), g.attacksWhere(func(a *Attack) bool { return !isOpen(a) })
	if len(g.volleysOf(open))+count > maxOpenAttacks {
		return rules.Refuse("At most %d attacks can be under way, counting each target. Answer some first: /initiative show has them.", maxOpenAttacks)
	}
	g.keepAttacks(g.volleysOf(append(open, over[max(0, len(over)-keptAttacks):]...)))
	return nil
}

// checkCover allows no Stat and no huge pool, either of which would read a number off the target's sheet.
func checkCover(cover Check) error {
	size := 0
	for _, term := range cover {
		if size += term.Dice + term.Successes; term.Stat != "" || term.SixOnly || min(term.Dice, term.Successes) < 0 || size > maxCover {
			return rules.Refuse("Cover is a bonus of up to %d dice and successes, such as +1D or +1S.", maxCover)
		}
	}
	return nil
}

func (g *Game) addAttack(a *Attack) {
	a.Token, a.Action = g.newToken(), g.action()
	g.keepAttacks(append(g.attacksWhere(func(*Attack) bool { return true }), a))
}

// Aim is what an attacker decides.
type Aim struct {
	Item               string // typed; empty for the usual weapon
	Type               string // typed; empty for the weapon's first
	Mod, DamageMod     Check
	Cover              Check // the bonus of the targets' cover
	Flank, Exert, Free bool
}

// The kinds of Check in an Attack.
const (
	HitCheck      Kind = "Hit"
	DamageCheck   Kind = "Damage"
	PiercingCheck Kind = "Piercing"
)

// Attacked is a Hit Check.
type Attacked struct {
	fact
	Who     *Character
	Attacks []*Attack
	*Attempt
}

// Asked is an Attack waiting for an answer.
type Asked struct {
	fact
	*Attack
}

// Eluded is an Attack that reaches no Body Area.
type Eluded struct {
	fact
	*Attack
}

func mods(source string, check Check) []Mod {
	var p Pool
	p.Add(source, check...)
	return p.Mods
}

// plan is an Attack before its Hit Check, and that Check. It changes nothing.
func (g *Game) plan(c, target *Character, aim Aim) (a Attack, hit Test, err error) {
	a = Attack{By: c.ID, Target: target.ID, Cover: aim.Cover, Extra: mods("mod", aim.DamageMod)}
	if a.Weapon, err = c.weapon(aim.Item); err != nil {
		return a, hit, err
	}
	if err := checkCover(aim.Cover); err != nil {
		return a, hit, err
	}
	if a.Type = a.Weapon.DamageTypes[0]; aim.Type != "" {
		if a.Type, err = pick("damage type of "+a.Weapon.Name, aim.Type, a.Weapon.DamageTypes, func(t DamageType) string { return string(t) }); err != nil {
			return a, hit, err
		}
	}
	if aim.Exert {
		if a.Extra = append(a.Extra, mods("Stamina", notation("1S"))...); a.Weapon.Name != Unarmed {
			return a, hit, rules.Refuse("Exert is for an unarmed attack. For what an item's card offers, use mod or damage-mod.")
		}
	}
	hit = a.test(c, HitCheck, a.Weapon.Hit, mods("mod", aim.Mod))
	hit.Name = string(a.Weapon.Delivery)
	round := g.roundOf(c)
	if aim.Flank || round.Flanking {
		hit.Extra = append(hit.Extra, mods("flanking", notation("2D"))...)
	}
	hit.Extra = append(hit.Extra, mods("Threaten", round.Openings[target.ID])...)
	return a, hit, nil
}

func (a *Attack) test(c *Character, kind Kind, check Check, extra []Mod) Test {
	about := []string{a.Weapon.Name, string(a.Type)}
	if kind == HitCheck { // so that “+1D to Strike” helps neither its damage nor a defence against it
		about = append(about, "Attack", string(a.Weapon.Delivery))
	}
	return Test{Who: c, Check: check, Kind: kind, Name: string(kind), About: about, Extra: extra}
}

// Attack has each attacker make one Hit Check against the targets. Of several attackers, those who can't act are left out.
func (g *Game) Attack(attackers, targets []*Character, aim Aim) error {
	g.waived = aim.Free
	if able := slices.DeleteFunc(slices.Clone(attackers), func(c *Character) bool { return !g.CanAct(c) }); len(able) > 0 && !aim.Free {
		attackers = able
	}
	if len(attackers) == 1 {
		targets = others(attackers[0], targets)
	}
	if err := g.makeRoomForAttacks(len(attackers) * len(targets)); err != nil {
		return err
	}
	plans, hits := make([]Attack, len(attackers)), make([]Test, len(attackers))
	for i, c := range attackers { // every refusal comes before the first die
		var err error
		if plans[i], hits[i], err = g.plan(c, targets[0], aim); err != nil {
			return err
		}
		if err := g.commit(c, targets, &plans[i], aim); err != nil {
			return err
		}
		if _, err := g.pools(&plans[i], hits[i]); err != nil {
			return err
		}
	}
	for i := range attackers {
		if err := g.launch(plans[i], hits[i], targets); err != nil {
			return err
		}
		if aim.Exert { // after the roll, so that it is not what makes them Weak for it
			if err := g.payStamina(attackers[i], 1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *Game) checkTarget(c, target *Character) error {
	switch {
	case target == c:
		return rules.Refuse("%s can't be their own target. Name someone else.", c.Name)
	case !g.ByGM && !g.InSight(target):
		return rules.Refuse("%s is not in sight. Pick someone on the tracker.", target.Name)
	case target.Is(Dead):
		return rules.Refuse("%s is dead. Pick another target.", target.Name)
	}
	return nil
}

// commit spends what the attack takes, and brings all who are in it into the open.
func (g *Game) commit(c *Character, targets []*Character, a *Attack, aim Aim) error {
	switch {
	case len(targets) > 1 && a.Weapon.Delivery != Blast:
		return rules.Refuse("Only a Blast has several targets, and this is a %s. Name one.", a.Weapon.Delivery)
	case aim.Cover != nil && a.Weapon.Delivery == Strike:
		return rules.Refuse("Cover is no help against a Strike. Leave it out, or use mod for a penalty.")
	case aim.Exert && !c.affordsStamina(1):
		return rules.Refuse("%s has no Stamina, Will or Morale to pay with. Leave out exert.", c.Name)
	}
	for _, target := range targets {
		if err := g.checkTarget(c, target); err != nil {
			return err
		}
		if slices.Contains(g.roundOf(c).HeldBack, target.ID) && !aim.Free {
			return rules.Refuse("%s was Threatened, and can't attack %s this round. Pick another target.", c.Name, target.Name)
		}
	}
	if err := g.engage(append([]*Character{c}, targets...)); err != nil {
		return err
	}
	if err := g.wield(c, a.Weapon.Name); err != nil {
		return err
	}
	if aim.Free {
		g.report(Did{Who: c, What: "attacks without using an Action"})
	}
	if err := g.act(c, Act{attackAct, ActiveAction}); err != nil || a.Weapon.Name == Unarmed {
		return err
	}
	return g.useItem(c, a.Weapon.Name)
}

const (
	attackAct        = "Attack"
	hitSequel Sequel = "hit"
)

func (g *Game) launch(plan Attack, hit Test, targets []*Character) error {
	attempt, err := g.attempt(hit, Stakes{Sequel: hitSequel})
	if err != nil {
		return err
	}
	plan.Volley = attempt.Token
	for _, target := range targets {
		a := plan
		a.Target = target.ID
		g.addAttack(&a)
		g.tally(a.By).Attacks++
	}
	if err := settleHit(g, hit.Who, attempt, 0); err != nil {
		return err
	}
	return g.strain(hit.Who, hit.Who.strikingArm())
}

// inFlight is the Attacks of a Hit Check that have not landed.
func (g *Game) inFlight(hit *Attempt) []*Attack {
	return g.attacksWhere(func(a *Attack) bool { return a.Volley == hit.Token && a.Step != Finished })
}

func settleHit(g *Game, c *Character, hit *Attempt, _ int) error {
	volley := g.inFlight(hit)
	g.report(Attacked{Who: c, Attacks: volley, Attempt: hit})
	for _, a := range volley {
		a.Hit = hit.Result()
		if err := g.advance(a, false); err != nil {
			return err
		}
	}
	return nil
}

var _ = sequel(hitSequel, sequelRule{
	open: func(g *Game, _ *Character, hit *Attempt) bool { return len(g.inFlight(hit)) > 0 },
	then: settleHit,
})

// advance takes an Attack on until someone has a choice to make. To settle it is to pick the Body Area for its attacker.
func (g *Game) advance(a *Attack, settle bool) error {
	attacker, target := g.Load(a.By), g.Load(a.Target)
	if a.Guard.Defence == "" && a.Hit > 0 {
		if target.Reacts() == Ask && len(g.Guards(a)) > 1 {
			return g.ask(a, Defending)
		}
		if err := g.defend(a, g.BestGuard(a)); err != nil {
			return err
		}
	}
	chosen, random := target.Reach(a.Left())
	switch {
	case a.Left() == 0 && a.Guard.Defence == Block:
		return g.fullBlock(a)
	case chosen == nil && random == nil:
		a.Step = Missed
		g.report(Eluded{Attack: a})
		return nil
	case chosen == nil:
		return g.land(a, g.randomArea(target, random))
	case (len(chosen) > 1 || random != nil) && attacker.Reacts() == Ask && !settle:
		return g.ask(a, Aiming)
	}
	return g.land(a, BestArea(chosen))
}

func (g *Game) ask(a *Attack, step Step) error {
	a.Step = step
	g.report(Asked{Attack: a})
	return nil
}

// OpenAttack returns the Attack that a button is about, and makes this request a part of its action. It has to be at this Step.
func (g *Game) OpenAttack(token Token, step Step) (*Attack, error) {
	found := g.attacksWhere(func(a *Attack) bool { return a.Token == token && a.Step == step && isOpen(a) })
	if len(found) == 0 {
		return nil, rules.Refuse("That has been answered already, or was undone. /initiative show has what is still waiting.")
	}
	g.Continues = found[0].Action
	g.report(Answered{Who: g.Load(found[0].WaitsOn())})
	return found[0], nil
}

// Answered is a character dealing with one of the Attacks that wait on them.
type Answered struct {
	fact
	Who *Character
}

// AnswerFor makes the choice that each Attack waits for, as a lesser NPC would. The next one is still its owner's.
func (g *Game) AnswerFor(open ...*Attack) (err error) {
	for _, a := range open {
		switch a.Step {
		case Threatened:
			g.Yield(a, false)
		case Defending:
			err = cmp.Or(err, g.Defend(a, g.BestGuard(a)))
		default:
			err = cmp.Or(err, g.advance(a, true))
		}
	}
	return err
}

// Settle makes all the choices that these Attacks have left.
func (g *Game) Settle(open []*Attack) (err error) {
	for _, a := range open {
		for err == nil && isOpen(a) {
			g.report(Answered{Who: g.Load(a.WaitsOn())})
			err = g.AnswerFor(a)
		}
	}
	return err
}

// TimedOut is a prompt's deadline passing.
type TimedOut struct {
	fact
	Who *Character
}

// TimeOut answers for those who have not, as a part of the Attacks' action.
func (g *Game) TimeOut(late []*Attack) (err error) {
	for _, a := range late {
		g.Continues = a.Action
		g.report(TimedOut{Who: g.Load(a.WaitsOn())})
		err = cmp.Or(err, g.AnswerFor(a))
	}
	return err
}

// Retyped is an attacker choosing another of a weapon's damage types.
type Retyped struct {
	fact
	*Attack
}

// Retype changes the damage type of an Attack, and of the rest of its Blast that has not landed.
func (g *Game) Retype(a *Attack, to DamageType) error {
	if a.Type == to || !slices.Contains(a.Weapon.DamageTypes, to) {
		return rules.Refuse("That attack deals %s already.", a.Type)
	}
	for _, each := range g.inFlight(&Attempt{Token: a.Volley}) {
		each.Type = to
	}
	g.report(Retyped{Attack: a})
	return g.ask(a, a.Step)
}

// Pools is an Attack's Checks before a die is rolled.
type Pools struct {
	Attack                *Attack
	Hit, Damage, Piercing Pool
}

// attackPools is what an attack would roll. It changes nothing.
func (g *Game) attackPools(c, target *Character, aim Aim) (Pools, error) {
	a, hit, err := g.plan(c, target, aim)
	if err != nil {
		return Pools{}, err
	}
	return g.pools(&a, hit)
}

func (g *Game) pools(a *Attack, hit Test) (p Pools, err error) {
	p.Attack = a
	if p.Hit, err = g.Pool(hit); err == nil {
		p.Damage, err = g.Pool(a.test(hit.Who, DamageCheck, a.Weapon.Damage, a.Extra))
	}
	if err == nil && a.Weapon.Piercing != nil {
		p.Piercing, err = g.Pool(a.test(hit.Who, PiercingCheck, a.Weapon.Piercing, nil))
	}
	if err == nil && a.Cover != nil {
		_, err = g.GuardPool(a, Guard{Defence: Cover})
	}
	return p, err
}
