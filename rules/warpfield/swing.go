package warpfield

import (
	"cmp"
	"slices"

	"warpbot/rules"
)

// plannedSwing is one attack with a weapon that nothing stands in the way of.
type plannedSwing struct {
	deed   *Deed
	weapon *Weapon // the sheet's own
	mode   openMode
	reach  []Part
	aim    Aim

	mounted bool // the weapon is that of the vehicle that the attacker rides in
}

// planSwing changes nothing. followUp counts the attacks that the same cost has bought already.
func (g *Game) planSwing(c *Character, targets []*Character, aim Aim, followUp int) (s plannedSwing, err error) {
	if s.weapon, s.mounted, err = g.weaponOf(c, aim.Weapon); err != nil {
		return s, err
	}
	attack := &Attack{
		Attacker: c.ID, Weapon: *s.weapon, Carried: s.weapon.Name, Drawn: !s.mounted && s.weapon.Name != c.Wielded().Name, Mode: aim.Mode,
		Height: aim.Height, Distance: aim.Distance, Cover: aim.Cover, Targets: len(targets), FollowUp: followUp,
	}
	attack.Weapon.Damage, attack.Weapon.Properties = slices.Clone(s.weapon.Damage), slices.Clone(s.weapon.Properties)
	if s.mode, err = g.modeOf(c, attack); err == nil && s.mode.Arm != nil {
		err = s.mode.Arm(s.mode.hook, attack)
	}
	if err != nil {
		return s, err
	}
	g.shapeAttack(c, attack)
	if s.reach, err = attack.Weapon.reach(aim.Distance); err != nil {
		return s, err
	}
	s.aim, s.deed = aim, &Deed{
		Kind: AttackDeed, Name: "Attack", Who: c, Target: targets[0], Targets: targets, Attack: attack,
		AP: Plain(AttackAP), Free: aim.Free, Detected: aim.Detected,
	}
	if aim.Mode == AsReaction {
		s.deed.AP, s.deed.RP, s.deed.OutOfTurn = Amount{}, Plain(1), true
	}
	if s.mode.Plan != nil {
		err = s.mode.Plan(s.mode.hook, s.deed)
	}
	if followUp > 0 {
		s.deed.AP, s.deed.RP = Amount{}, Amount{}
	}
	err = cmp.Or(err, g.planOnAll(s.deed), g.checkSwing(c, attack))
	attack.Paid = s.deed.AP.Total()+s.deed.RP.Total() > 0
	return s, err
}

// shapeAttack asks the Focus effects last, since a property can turn them off.
func (g *Game) shapeAttack(c *Character, attack *Attack) {
	for _, focus := range []bool{false, true} {
		ask(g, c, func(e *Effect) func(Hook, *Attack) {
			if (e.ID.Kind() == WeaponKind) != focus {
				return nil
			}
			return e.Arming
		}, attack)
	}
}

// CanAttack reports whether the weapon in hand could make this attack now.
func (g *Game) CanAttack(c, target *Character, aim Aim) bool {
	_, err := g.planSwing(c, []*Character{target}, aim, 0)
	return err == nil && g.InSight(target) && !g.Gone(target)
}

func (g *Game) checkSwing(c *Character, attack *Attack) error {
	switch weapon := attack.Weapon; {
	case attack.Cover == FullCover && !attack.IgnoresCover:
		return errFullCover
	case weapon.Capacity > 0 && weapon.Loaded == 0:
		return rules.Refuse("%s's %s is empty. Reload for %d AP with /act, or use another weapon.", c.Name, weapon.Name, weapon.ReloadAP())
	case attack.FollowUp > 0 && g.waitingStrikes()+attack.Targets > MaxStrikes:
		return errTooManyStrikes
	}
	return nil
}

func (g *Game) swingOnce(volley *Volley, c *Character, targets []*Character, aim Aim) ([]*Strike, error) {
	s, err := g.planSwing(c, targets, aim, 0)
	if err != nil {
		return nil, err
	}
	return g.swing(volley, s)
}

// swing pays for an attack and rolls it.
func (g *Game) swing(volley *Volley, s plannedSwing) ([]*Strike, error) {
	c, attack := s.deed.Who, s.deed.Attack
	g.Meet(c)
	if err := g.pay(s.deed); err != nil {
		return nil, err
	}
	if c.Wielding != s.weapon.Name && !s.mounted {
		g.Reshape(c, func() { c.Wielding = s.weapon.Name })
	}
	if attack.Weapon.Capacity > 0 {
		s.weapon.Loaded--
	}
	if s.mode.Limited {
		s.mode.hook.Spend()
	}
	if _, member := g.Encounter().Find(c.ID); member != nil {
		last := s.aim
		if !s.mode.Sticky {
			last.Mode = ""
		}
		member.Last = &last
	}
	g.Swing(c, attack.Carried, attack.Weapon.Type)
	strikes := g.launch(volley, attack, s.deed.Targets, s.aim, s.reach)
	g.did(s.deed)
	return strikes, nil
}

// Swing notes that a weapon has been used in the encounter, as this type.
func (g *Game) Swing(c *Character, weapon string, as WeaponType) {
	if _, member := g.Encounter().Find(c.ID); member != nil {
		member.Swung = with(member.Swung, Swung{weapon, as})
	}
}

// launch puts an attack in a volley and rolls it: one d10, with each target's own modifiers.
func (g *Game) launch(volley *Volley, attack *Attack, targets []*Character, aim Aim, reach []Part) (strikes []*Strike) {
	c := g.Character(attack.Attacker)
	attack.Teamed, attack.Open = g.Encounter().Teamed(c.ID), len(targets)
	if volley.Attacks = append(volley.Attacks, attack); attack.Power == nil || attack.Ability != nil && attack.Power.Damage != nil {
		g.mountRiders(c, attack)
	}
	var test Test
	for nth, target := range targets {
		g.Point(target)
		test = Test{
			Kind: AttackRoll, Who: c, Against: target, Attack: attack, Nth: nth, Weapon: &attack.Weapon, Ability: attack.Ability,
			Cover: aim.Cover, Situation: aim.Situation, Amount: Amount{Parts: slices.Concat(attack.Ability.bonus(c), reach)},
		}
		if attack.Rolls() {
			g.cast(&test, &attack.Throws)
		}
		strikes = append(strikes, &Strike{Target: target.ID, Blows: []Blow{{len(volley.Attacks) - 1, test.Roll}}, Cover: test.Cover})
	}
	if attack.Rolls() {
		g.AfterRoll(&test)
	}
	return strikes
}

// reach is the penalty for a distance, in full steps only.
func (w *Weapon) reach(distance *int) ([]Part, error) {
	if distance == nil {
		return nil, nil
	}
	feet, penalty := *distance, 0
	switch {
	case !w.Ranged() && feet > w.Reach():
		return nil, rules.Refuse("%s reaches %d ft, not %d. Move closer first.", w.Name, w.Reach(), feet)
	case w.MaxRange > 0 && feet > 2*w.MaxRange:
		return nil, rules.Refuse("%s can't shoot past %d ft, twice its range. Move closer first.", w.Name, 2*w.MaxRange)
	case feet < w.MinRange:
		penalty = (w.MinRange - feet) / 5
	case w.MaxRange > 0 && feet > w.MaxRange:
		penalty = (feet - w.MaxRange) / 10
	}
	if penalty == 0 {
		return nil, nil
	}
	return []Part{flat("range", -penalty)}, nil
}

// Reach is how far a melee weapon strikes, in feet.
func (w *Weapon) Reach() int { return cmp.Or(w.MaxRange, reachFt) }

func (g *Game) mountRiders(c *Character, attack *Attack) {
	c.States = slices.DeleteFunc(c.States, func(state *State) bool {
		rides := g.Book.Effect(state.ID).Rides
		if rides {
			attack.Riders = append(attack.Riders, state)
		}
		return rides
	})
	c.Critical.Rolls, c.Critical.Sixes = 0, 0
}
