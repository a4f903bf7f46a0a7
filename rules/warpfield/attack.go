package warpfield

import (
	"cmp"
	"errors"
	"slices"

	"warpbot/rules"
)

const (
	attackAP = 2
	reachFt  = 5
	// MaxStrikes bounds the attacks times the targets of one volley, and those left waiting.
	MaxStrikes = 120
)

// Cover is what stands between an attacker and the target.
type Cover string

// The degrees of cover.
const (
	HalfCover          Cover = "half"
	ThreeQuartersCover Cover = "three-quarters"
	FullCover          Cover = "full"
)

var (
	covers       = rules.NewGlossary("cover", HalfCover, ThreeQuartersCover, FullCover).Also("half", "low", "1/2").Also("three-quarters", "high", "3/4")
	coverPenalty = map[Cover]int{HalfCover: -2, ThreeQuartersCover: -5}
)

// Glossary implements rules.Term.
func (Cover) Glossary() *rules.Glossary { return covers }

// Mode is a special way to attack.
type Mode string

// The modes.
const (
	Plunging   Mode = "plunging"
	AsReaction Mode = "reaction"
	Pooled     Mode = "pooled"
)

var modes = rules.NewGlossary("mode", Plunging, AsReaction, Pooled).Also("reaction", "as a reaction")

// Glossary implements rules.Term.
func (Mode) Glossary() *rules.Glossary { return modes }

// Aim is how a player wants to attack.
type Aim struct {
	Targets  []CharacterID `json:"targets"`
	Weapon   string        `json:"-"` // as typed; empty for the wielded one
	Cover    Cover         `json:"cover,omitzero"`
	Distance *int          `json:"distance,omitzero"`
	Detected bool          `json:"detected,omitzero"`
	Situation
	Times  int  `json:"-"`
	Mode   Mode `json:"-"`
	Height int  `json:"-"` // of a plunge
	Free   bool `json:"-"`
}

// Attack has each attacker attack the targets. Of several attackers, those who
// can't are left out. It is refused only before any die is rolled, or a player
// could try again and again for a roll that they like.
func (g *Game) Attack(attackers []*Character, aim Aim) error {
	if aim.Mode == Pooled {
		return g.attackPooled(attackers[0], aim)
	}
	targets, err := g.checkAim(attackers, aim)
	if err == nil && len(attackers) == 1 {
		err = g.checkRepeats(attackers[0], targets, aim)
	}
	if err != nil {
		return err
	}
	volley := g.newVolley()
	for round := range max(aim.Times, 1) {
		err := g.eachWhoCan(attackers, func(c *Character) error {
			if targets = slices.DeleteFunc(targets, func(t *Character) bool { return g.Stats(t).Gone }); len(targets) == 0 {
				return nil
			}
			strikes, err := g.swing(volley, c, targets, aim)
			volley.Strikes = append(volley.Strikes, strikes...)
			g.advance() // each attack resolves before the next is rolled
			return err
		})
		if _, refused := errors.AsType[*rules.Refusal](err); refused && round > 0 {
			break // the attacks made so far stand, and the reason has been noted
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkRepeats refuses more attacks than a character can pay for or has shots for.
func (g *Game) checkRepeats(c *Character, targets []*Character, aim Aim) error {
	weapon, err := c.Weapon(aim.Weapon)
	if err != nil || aim.Times <= 1 {
		return err
	}
	first, err := g.planAttack(c, weapon, targets, aim)
	if err != nil {
		return err
	}
	ap := first.AP.Total() + (aim.Times-1)*attackAP
	switch paying := g.Encounter() != nil && !aim.Free; {
	case aim.Mode == AsReaction:
		return rules.Refuse("A reaction is one attack. Leave out times.")
	case paying && ap > c.AP:
		return rules.Refuse("%d attacks take %d AP, and %s has AP %v. Make fewer.", aim.Times, ap, c.Name, g.Stats(c).AP)
	case weapon.Capacity > 0 && weapon.Loaded < aim.Times:
		return rules.Refuse("%s's %s has Ammo %v. Make fewer attacks, or reload.", c.Name, weapon.Name, Pool{weapon.Loaded, weapon.Capacity})
	}
	return nil
}

// attackPooled has the caller attack, and with them each of the Team Up who can.
func (g *Game) attackPooled(caller *Character, aim Aim) error {
	team, err := g.pool(caller)
	if err != nil {
		return err
	}
	if aim.Times > 1 {
		return rules.Refuse("A pooled attack is one attack each. Leave out times.")
	}
	targets, err := g.checkAim(team, aim)
	if err != nil {
		return err
	}
	volley := g.newVolley()
	pooled, err := g.swing(volley, caller, targets, aim)
	if err != nil {
		return err
	}
	aim.Weapon, aim.Distance, aim.Situation = "", nil, Situation{} // those were the caller's own
	// If no ally can, the caller's attack stands alone.
	_ = g.eachWhoCan(team[1:], func(ally *Character) error {
		strikes, err := g.swing(volley, ally, targets, aim)
		for i, strike := range strikes {
			pooled[i].Blows = append(pooled[i].Blows, strike.Blows...)
		}
		return err
	})
	volley.Strikes = pooled
	g.advance()
	return nil
}

func (g *Game) checkAim(attackers []*Character, aim Aim) (targets []*Character, err error) {
	for _, id := range aim.Targets {
		target := g.Character(id)
		switch {
		case target == nil:
			return nil, rules.Refuse("That target is no longer here. Pick another.")
		case slices.Contains(attackers, target):
			return nil, rules.Refuse("%s can't be both attacker and target. Pick another target.", target.Name)
		}
		if err := g.checkInSight(target); err != nil {
			return nil, err
		}
		targets = append(targets, target)
	}
	switch {
	case len(targets) == 0:
		return nil, rules.Refuse("Pick a target from the menu first.")
	case aim.Cover == FullCover:
		return nil, rules.Refuse("Nobody behind full cover can be targeted. Move to where you can see them.")
	case aim.Mode == Plunging && (aim.Height == 0 || aim.Times > 1):
		return nil, rules.Refuse("A plunge is one attack, and needs the height of the drop. Add the height option.")
	case aim.Mode != Plunging && aim.Height != 0:
		return nil, rules.Refuse("A height is for a plunging attack. Add mode:plunging, or use distance.")
	case len(attackers)*len(targets)*max(aim.Times, 1)+g.waitingStrikes() > MaxStrikes:
		return nil, rules.Refuse("That makes more than %d attacks at once, counting those that wait for an answer. Make fewer.", MaxStrikes)
	}
	return targets, g.checkPresent(targets)
}

// swing pays for one attack and rolls it: one d10, with each target's own modifiers.
func (g *Game) swing(volley *Volley, c *Character, targets []*Character, aim Aim) (strikes []*Strike, err error) {
	weapon, err := c.Weapon(aim.Weapon)
	if err != nil {
		return nil, err
	}
	reach, err := weapon.reach(aim.Distance)
	if err != nil {
		return nil, err
	}
	deed, err := g.planAttack(c, weapon, targets, aim)
	if err != nil {
		return nil, err
	}
	g.meet(c)
	if err := g.pay(deed); err != nil {
		return nil, err
	}
	c.Wielding, weapon.Loaded = weapon.Name, max(0, weapon.Loaded-1)
	attack := &Attack{Attacker: c.ID, Weapon: *weapon, Height: aim.Height, Teamed: g.Encounter().Teamed(c.ID), Open: len(targets)}
	volley.Attacks = append(volley.Attacks, attack)
	g.mountRiders(c, attack)
	if _, member := g.Encounter().Find(c.ID); member != nil {
		member.Last = &aim
	}

	var test Test
	for _, target := range targets {
		g.Point(target)
		test = Test{Kind: AttackRoll, Who: c, Against: target, Weapon: weapon, Cover: aim.Cover, Situation: aim.Situation, Amount: Amount{Parts: reach}}
		g.cast(&test, &attack.Throws)
		strikes = append(strikes, &Strike{Target: target.ID, Blows: []Blow{{len(volley.Attacks) - 1, test.Roll}}})
	}
	g.AfterRoll(&test)
	for _, deed.Target = range targets[1:] {
		tell(g, deed.Target, func(e *Effect) func(Hook, *Deed) { return e.Underwent }, deed)
	}
	deed.Target = targets[0]
	g.did(deed)
	return strikes, nil
}

// planAttack checks the deed against every target, and costs it against the first.
func (g *Game) planAttack(c *Character, weapon *Weapon, targets []*Character, aim Aim) (deed *Deed, err error) {
	for _, target := range slices.Backward(targets) {
		deed = &Deed{Kind: AttackDeed, Name: "Attack", Who: c, Target: target, AP: Plain(attackAP), Free: aim.Free, Detected: aim.Detected}
		if aim.Mode == AsReaction {
			deed.AP, deed.RP, deed.OutOfTurn = Amount{}, Plain(1), true
		}
		if err := g.plan(deed); err != nil {
			return nil, err
		}
	}
	if weapon.Capacity > 0 && weapon.Loaded == 0 {
		return nil, rules.Refuse("%s's %s is empty. Reload for %d AP with /act, or use another weapon.", c.Name, weapon.Name, weapon.ReloadAP())
	}
	return deed, nil
}

// reach is the penalty for a distance, in full steps only.
func (w *Weapon) reach(distance *int) ([]Part, error) {
	if distance == nil {
		return nil, nil
	}
	feet, penalty := *distance, 0
	switch {
	case !w.Ranged() && feet > cmp.Or(w.MaxRange, reachFt):
		return nil, rules.Refuse("%s reaches %d ft, not %d. Move closer first.", w.Name, cmp.Or(w.MaxRange, reachFt), feet)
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
