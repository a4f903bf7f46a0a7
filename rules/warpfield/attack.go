package warpfield

import (
	"errors"
	"fmt"
	"slices"

	"warpbot/rules"
)

const (
	// AttackAP is what a weapon attack costs.
	AttackAP = 2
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

var (
	errFullCover      = rules.Refuse("Nobody behind full cover can be targeted. Move to where you can see them.")
	errTooManyStrikes = rules.Refuse("That makes more than %d attacks at once, counting those that wait for an answer. Make fewer.", MaxStrikes)
)

// Aim is how a player wants to attack.
type Aim struct {
	Targets  []CharacterID `json:"targets"`
	Weapon   string        `json:"-"` // as typed; empty for the wielded one
	Cover    Cover         `json:"cover,omitzero"`
	Distance *int          `json:"distance,omitzero"`
	Detected bool          `json:"detected,omitzero"`
	Situation
	Times  int  `json:"-"`
	Mode   Mode `json:"mode,omitzero"`
	Height int  `json:"-"` // of a plunge
	Free   bool `json:"-"`
}

// Attack has each attacker attack the targets. Of several attackers, those who
// can't are left out. It is refused only before any die is rolled, or a player
// could try again and again for a roll that they like.
func (g *Game) Attack(attackers []*Character, aim Aim) error {
	if attackers = g.proxies(attackers); aim.Mode == Pooled {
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
	defer g.noteAmmo(volley)
	for round := range max(aim.Times, 1) {
		err := g.eachWhoCan(attackers, func(c *Character) error {
			return g.attackAction(volley, c, targets, aim)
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

// attackAction makes one paid attack, and the further ones that its cost buys.
// Each resolves before the next is rolled.
func (g *Game) attackAction(volley *Volley, c *Character, targets []*Character, aim Aim) error {
	paid := false
	for made, owed := 0, 1; made < owed; made++ {
		if targets = slices.DeleteFunc(slices.Clone(targets), func(t *Character) bool { return g.Gone(t) }); len(targets) == 0 {
			return nil
		}
		s, err := g.planSwing(c, targets, aim, made)
		if refusal, refused := errors.AsType[*rules.Refusal](err); refused && made > 0 {
			g.Report(Noted{Who: c, Text: refusal.Message})
			return nil
		}
		if err != nil {
			return err
		}
		attack := s.deed.Attack
		if paid = paid || attack.Paid; made == 0 && attack.Gift == "" {
			owed += attack.Repeats
		}
		attack.Paid = paid
		strikes, err := g.swing(volley, s)
		if err != nil {
			return err
		}
		volley.Strikes = append(volley.Strikes, strikes...)
		g.advance()
	}
	return nil
}

// noteAmmo says once what each who has shot has left, and offers an empty weapon's reload.
func (g *Game) noteAmmo(volley *Volley) {
	var noted []*Weapon
	for _, attack := range volley.Attacks {
		if attack.Weapon.Capacity == 0 {
			continue
		}
		c := g.Character(attack.Attacker)
		w, mounted, err := g.weaponOf(c, attack.Carried)
		if err != nil || !mounted {
			w = c.Wielded()
		}
		if slices.Contains(noted, w) {
			continue
		}
		noted = append(noted, w)
		if g.Report(Noted{Who: c, Text: fmt.Sprintf("%s: Ammo %v", w.Name, Pool{w.Loaded, w.Capacity})}); w.Loaded == 0 && !mounted {
			g.Report(Offered{Who: c, Act: ReloadAct, OnSheet: true})
		}
	}
}

// checkRepeats refuses more attacks than a character can pay for or has shots for.
func (g *Game) checkRepeats(c *Character, targets []*Character, aim Aim) error {
	if aim.Times <= 1 {
		return nil
	}
	first, err := g.planSwing(c, targets, aim, 0)
	if err != nil {
		return err
	}
	ap, weapon := first.deed.AP.Total()+(aim.Times-1)*AttackAP, first.deed.Attack.Weapon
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
	defer g.noteAmmo(volley)
	pooled, err := g.swingOnce(volley, caller, targets, aim)
	if err != nil {
		return err
	}
	aim.Weapon, aim.Distance, aim.Situation = "", nil, Situation{} // those were the caller's own
	// If no ally can, the caller's attack stands alone.
	_ = g.eachWhoCan(team[1:], func(ally *Character) error {
		strikes, err := g.swingOnce(volley, ally, targets, aim)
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
		if err := g.CheckInSight(target); err != nil {
			return nil, err
		}
		targets = append(targets, target)
	}
	switch {
	case len(targets) == 0:
		return nil, rules.Refuse("Pick a target from the menu first.")
	case aim.Mode == Plunging && (aim.Height == 0 || aim.Times > 1):
		return nil, rules.Refuse("A plunge is one attack, and needs the height of the drop. Add the height option.")
	case aim.Mode != Plunging && aim.Height != 0:
		return nil, rules.Refuse("A height is for a plunging attack. Add mode:plunging, or use distance.")
	case len(attackers)*len(targets)*max(aim.Times, 1)+g.waitingStrikes() > MaxStrikes:
		return nil, errTooManyStrikes
	}
	return targets, g.CheckPresent(targets)
}
