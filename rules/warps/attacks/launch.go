package attacks

import (
	"cmp"
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// Attacked is a Hit Check.
type Attacked struct {
	warps.Event
	Who     *warps.Character
	Attacks []*warps.Attack
	*warps.Attempt
}

// Launch has each attacker make one Hit Check against the targets. Of several attackers, those who can't act are left out.
func Launch(g *warps.Game, attackers, targets []*warps.Character, aim Aim) error {
	g.Waived = aim.Free
	if len(attackers) > 1 {
		able := slices.DeleteFunc(slices.Clone(attackers), func(c *warps.Character) bool { return !g.View(c).Allows(attacking) })
		if len(able) > 0 {
			attackers = able
		}
	}
	if len(attackers) == 1 && aim.Area == nil {
		targets = warps.Others(attackers[0], targets)
	}
	plans, err := planAll(g, attackers, targets, aim) // every refusal comes before the first die
	if err != nil {
		return err
	}
	count := 0
	for _, p := range plans {
		count += len(p.targets)
	}
	if err := g.Attacks().MakeRoom(count); err != nil {
		return err
	}
	return lists.TryEach(plans, func(p *plan) error { return attackWithItem(g, p.hit.Who, p) })
}

// planAll leaves out those of several attackers who are out of reach, unless that is all of them.
func planAll(g *warps.Game, attackers, targets []*warps.Character, aim Aim) (plans []*plan, refusal error) {
	for _, c := range attackers {
		p, err := checkedPlan(g, c, targets, aim)
		switch _, isFar := errors.AsType[*places.OutOfReach](err); {
		case isFar:
			refusal = err
		case err != nil:
			return nil, err
		default:
			plans = append(plans, p)
		}
	}
	if plans == nil {
		return nil, refusal
	}
	return plans, nil
}

// Check refuses an attack that Launch would. It changes nothing.
func Check(g *warps.Game, c *warps.Character, targets []*warps.Character, aim Aim) error {
	_, err := checkedPlan(g.Waiving(aim.Free), c, targets, aim)
	return err
}

var attacking = warps.Act{Name: "Attack", Type: terms.ActiveAction}

// actOf is the Action that an attack with a weapon takes.
func actOf(weapon *warps.Item) warps.Act {
	if weapon.Loading != "" {
		return warps.Act{Name: shootAct, Type: terms.FullAction}
	}
	return attacking
}

func checkedPlan(g *warps.Game, c *warps.Character, targets []*warps.Character, aim Aim) (*plan, error) {
	targets, aim, err := spreadOut(g, c, targets, aim)
	if err != nil {
		return nil, err
	}
	first := c // an area may catch nobody
	if len(targets) > 0 {
		first = targets[0]
	}
	p, err := planWithItem(g, c, first, aim)
	if err != nil {
		return nil, err
	}
	if err := checkTargets(g, c, targets, p); err != nil {
		return nil, err
	}
	if !c.AffordsStamina(p.stamina) {
		return nil, rules.Refuse("%s has no Stamina, Will or Morale to pay with. Attack without it.", c.Name)
	}
	if err := equipment.CheckWield(g, c, p.Weapon.Name); err != nil {
		return nil, err
	}
	if err := checkAmmunition(c, &p.Weapon); err != nil {
		return nil, err
	}
	if err := g.Allows(c, warps.Deed{Name: attacking.Name, Type: p.act.Type}, warps.Way{}); err != nil {
		return nil, err
	}
	if err := g.Turn(c).AllowsItem(p.Weapon.Name); err != nil {
		return nil, err
	}
	if err := p.checkReach(g, c, targets); err != nil {
		return nil, err
	}
	p.targets = targets
	_, err = gatherPools(g, p.against(g, first), p.hit)
	return p, err
}

func checkTargets(g *warps.Game, c *warps.Character, targets []*warps.Character, p *plan) error {
	switch {
	case len(targets) > 1 && !p.Weapon.Delivery.Spreads():
		return rules.Refuse("Only a Blast has several targets, and this is a %s. Name one.", p.Weapon.Delivery)
	case p.Cover != nil && p.Weapon.Delivery == terms.Strike:
		return rules.Refuse("Cover is no help against a Strike. Leave it out, or use mod for a penalty.")
	case p.area != nil: // it catches whoever is there
		return nil
	}
	for _, target := range targets {
		if err := g.CheckTarget(c, target); err != nil {
			return err
		}
		if slices.Contains(g.RoundOf(c).HeldBack, target.ID) && !g.Waived {
			return rules.Refuse("%s was Threatened, and can't attack %s this round. Pick another target.", c.Name, target.Name)
		}
	}
	return nil
}

// attackWithItem spends what an attack takes, and makes it. A weapon that has to be loaded is loaded instead.
func attackWithItem(g *warps.Game, c *warps.Character, p *plan) error {
	if err := fighters.Engage(g, append([]*warps.Character{c}, p.targets...)); err != nil {
		return err
	}
	if err := equipment.Wield(g, c, p.Weapon.Name); err != nil {
		return err
	}
	if needsLoading(g, c, &p.Weapon) {
		return g.Perform(c, g.Book.Deed(loadingDeeds[p.Weapon.Loading]), warps.Order{})
	}
	if g.Waived {
		g.Report(warps.Did{Who: c, What: "attacks without using an Action"})
	}
	if p.line.Mapped {
		if err := movement.StepIn(g, c, p.targets[0], p.reach); err != nil {
			return err
		}
	}
	if err := g.Act(c, p.act); err != nil {
		return err
	}
	if err := useWeapon(g, c, p); err != nil {
		return err
	}
	if err := launch(g, p, p.targets); err != nil {
		return err
	}
	partWithWeapon(g, c, p)
	if err := injuries.Strain(g, c, c.StrikingArm()); err != nil {
		return err
	}
	return g.PayStamina(c, p.stamina) // after the roll, so that it is not what makes them Weak for it
}

// Lobbed is the Check to land what bursts. With no success it lands wide.
type Lobbed struct {
	warps.Event
	Who *warps.Character
	warps.Roll
}

var strayLob = terms.Notation("2D+1S")

func useWeapon(g *warps.Game, c *warps.Character, p *plan) error {
	if p.Weapon.Name == warps.Unarmed {
		return nil
	}
	if err := g.Turn(c).UseItem(p.Weapon.Name); err != nil || p.Weapon.Bursts == nil {
		return err
	}
	t := warps.Test{Who: c, Check: p.Weapon.Bursts, Kind: "Throw", Name: "Throw", About: []string{string(terms.Proj)}}
	if p.area != nil && p.area.Beyond {
		t.Extra = warps.ModsOf("range", stretching)
	}
	r, err := g.Roll(t)
	if err != nil {
		return err
	}
	g.Report(Lobbed{Who: c, Roll: r})
	if r.Result() == 0 {
		p.stray(g, c, g.RollAt(c, "Spaces wide of the mark", strayLob))
	}
	return nil
}

// partWithWeapon spends the ammunition, or whatever was thrown.
func partWithWeapon(g *warps.Game, c *warps.Character, p *plan) {
	gear := c.GearNamed(p.Weapon.Name)
	switch {
	case gear == nil:
	case p.Weapon.Bursts != nil:
		useUp(g, c, gear)
	case p.Weapon.Thrown:
		g.LetGo(c, gear)
	default:
		loose(g, c, p)
	}
}

// Unleash makes an attack that a declaration other than a weapon describes. It takes no Action, hand or item, and its reach
// is the caller's to check.
func Unleash(g *warps.Game, c *warps.Character, targets []*warps.Character, attack warps.Item, aim Aim) error {
	attack.Delivery = cmp.Or(attack.Delivery, terms.Strike)
	if attack.Hit == nil {
		attack.Hit = warps.NewWeapon(attack.Name, attack.Delivery, nil, nil).Hit
	}
	if attack.DamageTypes == nil {
		attack.DamageTypes = []terms.DamageType{terms.Bash}
	}
	if aim.Area == nil {
		targets = warps.Others(c, targets)
	}
	if len(targets) == 0 {
		return rules.Refuse("%s needs a target. Name one.", attack.Name)
	}
	p, err := planWith(g, c, targets[0], attack, aim)
	if err != nil {
		return err
	}
	if err := checkTargets(g, c, targets, p); err != nil {
		return err
	}
	if err := g.Attacks().MakeRoom(len(targets)); err != nil {
		return err
	}
	if err := fighters.Engage(g, append([]*warps.Character{c}, targets...)); err != nil {
		return err
	}
	return launch(g, p, targets)
}

const hitSequel warps.Sequel = "hit"

func launch(g *warps.Game, p *plan, targets []*warps.Character) error {
	c := p.hit.Who
	if len(targets) == 0 {
		g.Report(warps.Did{Who: c, What: "catches nobody in sight"})
		return strikeUnseen(g, p)
	}
	if p.isSlanted(g) {
		g.Report(Slanted{Who: c})
	}
	attempt, err := g.Attempt(p.hit, warps.Stakes{Sequel: hitSequel})
	if err != nil {
		return err
	}
	p.Volley = attempt.Token
	var volley []*warps.Attack
	for _, target := range targets {
		a := p.against(g, target)
		g.Attacks().Add(a)
		g.TallyOf(a.By).Attacks++
		volley = append(volley, a)
	}
	g.Report(Attacked{Who: c, Attacks: volley, Attempt: attempt})
	for _, a := range volley {
		a.Hit = attempt.Result()
		if err := g.Signal(c, warps.Launched, a); err != nil {
			return err
		}
		keepAtDistance(g, a)
		if a.Blindsiding {
			g.Report(warps.Did{Who: g.Load(a.Target), What: "can't see it coming"})
		}
		if err := advance(g, a, false); err != nil {
			return err
		}
	}
	return strikeUnseen(g, p)
}

// inFlightFrom matches the Attacks of a Hit Check that have not landed.
func inFlightFrom(volley table.Token) func(warps.Progress) bool {
	return func(p warps.Progress) bool { return p.Volley == volley && p.Step != warps.Finished }
}

// raiseHit takes on the Attacks of a Hit Check that Determination has bettered.
func raiseHit(g *warps.Game, c *warps.Character, hit *warps.Attempt, _ int) error {
	volley := g.Attacks().Matching(inFlightFrom(hit.Token))
	g.Report(Attacked{Who: c, Attacks: volley, Attempt: hit})
	for _, a := range volley {
		a.Hit = max(0, hit.Result()-a.KeptOff)
		if err := advance(g, a, false); err != nil {
			return err
		}
	}
	return nil
}

var hitFollowUp = warps.FollowUp{
	Sequel: hitSequel,
	Open:   func(v warps.View, o warps.Outcome) bool { return v.AnyAttack(inFlightFrom(o.Token)) },
	Then:   raiseHit,
}
