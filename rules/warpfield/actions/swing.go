package actions

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// plannedSwing is one attack with a weapon, checked and priced but not yet made.
type plannedSwing struct {
	deed   *wf.Deed
	attack *wf.Attack
	weapon *wf.Weapon // the sheet's own
	mode   openMode
	reach  []amounts.Part
	aim    wf.Aim
	caught *catch // nil unless the map has laid out an area

	mounted bool // the weapon is that of the vehicle that the attacker rides in
}

// armAttack makes the attack that a weapon and a mode give, before its cost and range are checked.
func armAttack(g wf.Reader, c *wf.Character, targets []*wf.Character, aim wf.Aim, followUp int) (s plannedSwing, err error) {
	s.weapon, s.mounted, err = weaponOf(g, c, aim.Weapon)
	if err != nil {
		return s, err
	}
	if s.weapon.Thrown {
		return s, rules.Refuse("%s lies where it fell. Get it with %s Pick up, or use another weapon.", s.weapon.Name, remedy.TakeAction)
	}
	distance := aimedDistance(g, c, targets, aim)
	s.aim, s.attack = aim, &wf.Attack{
		Attacker: c.ID, Weapon: *s.weapon, Carried: s.weapon.Name, Drawn: !s.mounted && s.weapon.Name != c.Wielded().Name, Mode: aim.Mode,
		Height: aim.Height, Distance: distance.Feet, Apart: distance.Apart, Cover: aim.Cover, Spared: aim.Spared,
		Targets: len(targets), Named: len(aim.Targets), FollowUp: followUp, Mapped: distance.Mapped,
	}
	if distance.To != nil {
		s.attack.Aimed = distance.To.ID
	}
	if aim.Mode == wf.Plunging && aim.At == nil && g.Mapped(targets[0]) {
		struck, _ := g.BodyOf(targets[0])
		s.attack.Centre = &struck.At
	}
	s.attack.Weapon.Damage, s.attack.Weapon.Properties = slices.Clone(s.weapon.Damage), slices.Clone(s.weapon.Properties)
	s.mode, err = modeOf(g, c, s.attack)
	if err != nil {
		return s, err
	}
	if s.mode.Arm != nil {
		if err := s.mode.Arm(s.mode.view, s.attack); err != nil {
			return s, err
		}
	}
	shapeAttack(g, c, s.attack)
	return s, nil
}

// planSwing checks and prices an attack, and changes nothing. followUp counts the attacks that the same cost has bought already.
func planSwing(g wf.Reader, c *wf.Character, targets []*wf.Character, aim wf.Aim, followUp int) (plannedSwing, error) {
	s, err := armAttack(g, c, targets, aim, followUp)
	if err != nil {
		return s, err
	}
	attack := s.attack
	if aim.At != nil {
		if err := checkSwingAtCell(g, c, s); err != nil {
			return s, err
		}
	}
	if err := checkTargets(g, c, targets, s); err != nil {
		return s, err
	}
	s.reach, err = rangePenalty(&attack.Weapon, attack.Distance)
	if err != nil {
		return s, err
	}
	s.deed = &wf.Deed{
		Kind: wf.AttackDeed, Name: "Attack", Who: c, Targets: targets, Attack: attack,
		AP: amounts.Plain(wf.AttackAP), Free: aim.Free, Detected: aim.Detected, Area: attack.Area,
	}
	if len(targets) > 0 {
		s.deed.Target = targets[0]
	}
	if aim.Mode == wf.AsReaction {
		s.deed.AP, s.deed.RP, s.deed.OutOfTurn = amounts.Amount{}, amounts.Plain(1), true
	}
	if s.mode.Plan != nil {
		if err := s.mode.Plan(s.mode.view, s.deed); err != nil {
			return s, err
		}
	}
	attack.Cost = max(amounts.Sum(s.deed.AP.Parts), wf.AttackAP)
	if followUp > 0 {
		s.deed.AP, s.deed.RP = amounts.Amount{}, amounts.Amount{}
	}
	if err := planOnAll(g, s.deed); err != nil {
		return s, err
	}
	if err := checkProvoked(g, s); err != nil {
		return s, err
	}
	attack.Paid = s.deed.AP.Total()+s.deed.RP.Total() > 0
	return s, checkSwing(g, s)
}

func checkSwingAtCell(g wf.Reader, c *wf.Character, s plannedSwing) error {
	if s.mode.Provoked || s.aim.Mode == wf.Plunging {
		return rules.Refuse("That attack is made on a character, and not on a cell. Name one.")
	}
	if err := checkCell(g, c, s.attack.Weapon.Name, s.attack.Extent, s.aim); err != nil {
		return err
	}
	if s.attack.Extent.Shape != wf.Circle {
		s.attack.Distance = nil
	}
	return nil
}

// checkTargets refuses those whom one attack can't take together, or can't get at.
func checkTargets(g wf.Reader, c *wf.Character, targets []*wf.Character, s plannedSwing) error {
	attack := s.attack
	switch {
	case len(targets) > attack.MostTargets():
		return rules.Refuse("One attack with %s takes %d at most, not %d targets. Name fewer.",
			attack.Weapon.Name, attack.MostTargets(), len(targets))
	case len(s.aim.Spared) > 0 && attack.Spares == 0:
		return rules.Refuse("Nothing lets %s spare anyone with %s. Leave out spare.", c.Name, attack.Weapon.Name)
	case len(s.aim.Spared) > attack.Spares:
		return rules.Refuse("%s can spare %d at most. Name fewer.", c.Name, attack.Spares)
	}
	for nth, target := range targets {
		switch {
		case (nth == 0 && s.aim.At == nil || !attack.Area) && outOfSight(g, c, target, s.aim):
			return errOutOfSight(c, target)
		case target == c && !attack.Area:
			return errOwnTarget(c)
		case givenCover(s.aim, target) == wf.FullCover && !attack.IgnoresCover:
			return errFullCover
		case attack.Area && attack.Mapped:
		case !attack.Weapon.Ranged() && g.Measure(c, target, s.aim.Distance).Apart:
			return errApart(attack.Weapon.Name, target)
		}
	}
	return nil
}

// outOfSight reports whether the map has a wall between the two, and the table has given no cover in its place.
func outOfSight(g wf.Reader, c, target *wf.Character, aim wf.Aim) bool {
	return givenCover(aim, target) == "" && !g.Sees(c, target)
}

// errOutOfSight comes before any word of distance, which would tell where someone is under the fog.
func errOutOfSight(c, target *wf.Character) error {
	return rules.Refuse("%s can't see %s from there. Move to where you can, or give the cover if the map is wrong.", c.Name, target.Name)
}

func errApart(what string, target *wf.Character) error {
	return rules.Refuse("%s is too far off for %s. Move there first, or give the distance if they are within reach.", target.Name, what)
}

// shapeAttack asks the Focus effects last, since a property can turn them off.
func shapeAttack(g wf.Reader, c *wf.Character, attack *wf.Attack) {
	g.Hooks().PropertiesArming.Ask(g, c, attack)
	g.Hooks().FocusesArming.Ask(g, c, attack)
}

// CanAttack reports whether the weapon in hand could make this attack now.
func CanAttack(g *wf.Game, c, target *wf.Character, aim wf.Aim) bool {
	_, err := planSwing(g, c, []*wf.Character{target}, aim, 0)
	return err == nil && g.InSight(target) && !g.Gone(target)
}

func checkSwing(g wf.Reader, s plannedSwing) error {
	if s.attack.FollowUp > 0 && waitingStrikes(g)+s.attack.Targets > wf.MaxStrikes {
		return errTooManyStrikes
	}
	return checkShots(g, s, 1)
}

// swing pays for an attack, rolls it, and adds its strikes to the volley.
func swing(g *wf.Game, volley *wf.Volley, s plannedSwing) error {
	c, attack := s.deed.Who, s.attack
	g.Meet(c)
	if err := g.PayForDeed(s.deed); err != nil {
		return err
	}
	if c.Wielding != s.weapon.Name && !s.mounted {
		g.Reshape(c, func() { c.Wielding = s.weapon.Name })
	}
	spendShot(g, c, s.weapon, attack)
	if s.mode.Limited && attack.FollowUp == 0 {
		g.Hook(s.mode.view).Spend()
	}
	if s.mode.Provoked {
		useProvocation(g, s)
	}
	if _, member := g.Encounter().Find(c.ID); member != nil && s.aim.At == nil {
		last := s.aim
		if !s.mode.Sticky {
			last.Mode = ""
		}
		member.Last = &last
		member.Swings++
	}
	NoteWeaponUse(g, c, attack.Carried, attack.Weapon.Type)
	s.deed.Attacks = []*wf.Attack{attack}
	launch(g, volley, attack, s.deed.Targets, s.aim, s.reach)
	g.AfterDeed(s.deed)
	return nil
}

// launch puts an attack in a volley and rolls it: one d10, with each target's own modifiers.
func launch(g *wf.Game, volley *wf.Volley, attack *wf.Attack, targets []*wf.Character, aim wf.Aim, reach []amounts.Part) {
	c := g.Character(attack.Attacker)
	attack.Teamed, attack.Open, attack.Edge = g.Encounter().Teamed(c.ID), len(targets), aim.Edge
	if attack.Strays != nil {
		attack.Straying = &wf.Straying{Aim: aim, Reach: reach}
	}
	g.Hooks().Launching.Ask(g, c, attack)
	volley.Attacks = append(volley.Attacks, attack)
	if attack.Power == nil || attack.Power.Damage != nil {
		takeStatesAlong(g, c, attack)
	}
	if len(targets) == 0 {
		catchNobody(g, c, attack)
		return
	}
	var last wf.Test
	for nth, target := range targets {
		g.MarkMet(target)
		strike, test := rollStrike(g, volley, target, nth, aim, reach)
		volley.Strikes, last = append(volley.Strikes, strike), test
	}
	if attack.Rolls() {
		g.AfterRoll(&last)
	}
}

// rollStrike sets the volley's latest attack against one of its targets.
func rollStrike(g *wf.Game, volley *wf.Volley, target *wf.Character, nth int, aim wf.Aim, reach []amounts.Part) (*wf.Strike, wf.Test) {
	attack := volley.Attacks[len(volley.Attacks)-1]
	c := g.Character(attack.Attacker)
	test := wf.Test{
		Kind: wf.AttackRoll, Who: c, Against: target, Attack: attack, Nth: nth, Weapon: &attack.Weapon, Ability: attack.Ability,
		Cover: coverOn(g, attack, target, aim), Situation: aim.Situation,
	}
	test.Parts = slices.Concat(proficiencyBonus(attack.Ability, g.Operator(c)), reach)
	if attack.Rolls() {
		g.RollSilently(&test, &attack.Throws)
	} else {
		test.Cover = g.CoverOf(target, test.Cover)
	}
	blow := wf.Blow{Attack: len(volley.Attacks) - 1, Roll: test.Roll, Aimed: test.Aimed}
	return &wf.Strike{Target: target.ID, Blows: []wf.Blow{blow}, Cover: test.Cover}, test
}

// retarget sets a roll that has been made against a new target, with that one's modifiers and none of the old one's.
func retarget(g *wf.Game, target *wf.Character, blow *wf.Blow, attack *wf.Attack) {
	if !attack.Rolls() {
		return
	}
	fresh := wf.Test{
		Kind: wf.AttackRoll, Who: g.Character(attack.Attacker), Against: target, Attack: attack, Weapon: &attack.Weapon, Ability: attack.Ability,
		Situation: wf.Situation{Edge: attack.Edge},
	}
	g.RollSilently(&fresh, &attack.Throws)
	theirs := fresh.Roll.Mods[fresh.Aimed.From:fresh.Aimed.To]
	roll := &blow.Roll
	roll.Faces, roll.Edge, roll.EdgeWhy = fresh.Roll.Faces, fresh.Roll.Edge, fresh.Roll.EdgeWhy
	roll.Mods = slices.Concat(roll.Mods[:blow.Aimed.From], theirs, roll.Mods[blow.Aimed.To:])
	blow.Aimed.To = blow.Aimed.From + len(theirs)
}

func takeStatesAlong(g *wf.Game, c *wf.Character, attack *wf.Attack) {
	c.States = slices.DeleteFunc(c.States, func(state *wf.State) bool {
		rides := g.Book.Effect(state.ID).Rides
		if rides {
			attack.Riders = append(attack.Riders, state)
		}
		return rides
	})
	c.Critical.Rolls, c.Critical.Sixes = 0, 0
}

// planOnAll checks a deed against each of its Targets, and costs it against the first.
func planOnAll(g wf.Reader, d *wf.Deed) error {
	if len(d.Targets) == 0 { // an area that catches nobody
		d.Target = nil
		return g.PlanDeed(d)
	}
	for _, target := range d.Targets[1:] {
		other := *d
		other.Target, other.AP.Parts, other.RP.Parts = target, slices.Clone(d.AP.Parts), slices.Clone(d.RP.Parts)
		if err := g.PlanDeed(&other); err != nil {
			return err
		}
	}
	d.Target = d.Targets[0]
	return g.PlanDeed(d)
}
