// Package actions plays what characters do: attacks, abilities, items and acts, and the reactions that answer them.
package actions

import (
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

var (
	errTargetGone     = rules.Refuse("That target is no longer here. Pick another.")
	errFullCover      = rules.Refuse("Nobody behind full cover can be targeted. Move to where you can see them.")
	errTooManyStrikes = rules.Refuse("That makes more than %d attacks at once, counting those that wait for an answer. Make fewer.",
		wf.MaxStrikes)
)

// Attack has each attacker attack the targets. Of several attackers, those who
// can't are left out. It is refused only before any die is rolled, or a player
// could try again and again for a roll that they like.
func Attack(g *wf.Game, attackers []*wf.Character, aim wf.Aim) error {
	attackers = proxies(g, attackers)
	if aim.Mode == wf.Pooled {
		return attackPooled(g, attackers[0], "", aim)
	}
	if len(attackers) == 1 {
		aim = plungeByMap(g, attackers[0], aim)
	}
	targets, err := checkAim(g, attackers, aim)
	if err != nil {
		return err
	}
	if len(attackers) == 1 {
		if err := checkRepeats(g, attackers[0], targets, aim); err != nil {
			return err
		}
	}
	volley := newVolley(g, !g.Encounter().MayAct(attackers[0].ID) && !aim.Free || aim.Mode == wf.AsReaction)
	defer noteAmmo(g, volley)
	for round := range max(aim.Times, 1) {
		err := eachWhoCan(g, attackers, func(c *wf.Character) error {
			return attackAction(g, volley, c, targets, aim)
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

// attackAction attacks every target once: together if a rule lets them share an
// attack, and otherwise one by one. Each attack resolves before the next is rolled.
func attackAction(g *wf.Game, volley *wf.Volley, c *wf.Character, targets []*wf.Character, aim wf.Aim) error {
	parties, err := groupTargets(g, c, gather(g, c, targets, aim), aim)
	if err != nil {
		return err
	}
	for next := 0; next < len(parties); {
		made, err := attackForOneCost(g, volley, c, parties, next, aim)
		if next+made > 0 && noteRefusal(g, c, err) {
			return nil
		}
		if err != nil {
			return err
		}
		next += made
	}
	return nil
}

// groupTargets puts together the targets that share one attack.
func groupTargets(g *wf.Game, c *wf.Character, targets []*wf.Character, aim wf.Aim) (parties [][]*wf.Character, err error) {
	if len(targets) <= 1 {
		return [][]*wf.Character{targets}, nil
	}
	s, err := armAttack(g, c, targets, aim, 0)
	if err != nil {
		return nil, err
	}
	if s.attack.MostTargets() > 1 && !s.attack.OnEach {
		return [][]*wf.Character{targets}, nil
	}
	return slices.Collect(slices.Chunk(targets, 1)), nil
}

// attackForOneCost makes one paid attack and the further ones that its cost buys,
// which go round the parties from the one given. It returns how many it got through.
func attackForOneCost(
	g *wf.Game, volley *wf.Volley, c *wf.Character, parties [][]*wf.Character, from int, aim wf.Aim,
) (done int, err error) {
	paid, made := false, 0
	for owed := 1; done < owed; done++ {
		targets := slices.DeleteFunc(slices.Clone(parties[(from+done)%len(parties)]), g.Gone)
		if len(targets) == 0 && aim.At == nil {
			continue
		}
		s, err := planNext(g, volley, c, targets, aim, made)
		if err != nil {
			return done, err
		}
		if made == 0 {
			owed = attacksBought(s.attack, len(parties)-from)
		}
		paid = paid || s.attack.Paid
		s.attack.Paid = paid
		if err := swing(g, volley, s); err != nil {
			return done, err
		}
		made++
		advanceQueue(g)
	}
	return done, nil
}

// planNext plans one more of a volley's attacks.
func planNext(g *wf.Game, volley *wf.Volley, c *wf.Character, targets []*wf.Character, aim wf.Aim, followUp int) (plannedSwing, error) {
	s, err := planCatching(g, c, targets, aim, followUp)
	if err != nil {
		return s, err
	}
	if s.caught == nil {
		return s, checkSingledOut(aim, g.Characters(aim.Targets))
	}
	return s, checkNoNewFriend(volley, s)
}

// attacksBought is how many attacks one cost buys, with so many targets still to go.
func attacksBought(a *wf.Attack, targets int) int {
	switch {
	case a.OnEach:
		return targets
	case a.Gift != "":
		return 1
	}
	return 1 + a.Repeats
}

// checkRepeats refuses several attacks unless a character can make each, and has the AP and the shots for them all.
func checkRepeats(g *wf.Game, c *wf.Character, targets []*wf.Character, aim wf.Aim) error {
	parties, err := groupTargets(g, c, targets, aim)
	if err != nil || aim.Times <= 1 && len(parties) == 1 {
		return err
	}
	var first plannedSwing
	for _, party := range slices.Backward(parties) {
		first, err = planSwing(g, c, party, aim, 0)
		if err != nil {
			return err
		}
	}
	each := attacksBought(first.attack, len(parties))
	costs := max(aim.Times, 1) * ((len(parties) + each - 1) / each)
	ap, weapon := first.deed.AP.Total()+(costs-1)*first.attack.Cost, first.attack.Weapon
	paying := g.Encounter() != nil && !aim.Free
	switch {
	case aim.Mode == wf.AsReaction && aim.Times > 1:
		return rules.Refuse("A reaction is one attack. Leave out times.")
	case first.mode.Provoked || aim.Mode == wf.Plunging:
		return rules.Refuse("That is one attack, and %s takes one target at a time. Name one.", weapon.Name)
	case paying && ap > c.AP && len(parties) > 1:
		return rules.Refuse("Each target takes an attack of its own with %s. That is %d AP, and %s has AP %v. Name fewer.",
			weapon.Name, ap, c.Name, g.Stats(c).AP)
	case paying && ap > c.AP:
		return rules.Refuse("%d attacks take %d AP, and %s has AP %v. Make fewer.", aim.Times, ap, c.Name, g.Stats(c).AP)
	}
	return checkShots(g, first, costs)
}

func checkAim(g *wf.Game, attackers []*wf.Character, aim wf.Aim) (targets []*wf.Character, err error) {
	for _, id := range aim.Targets {
		target := g.Character(id)
		if target == nil {
			return nil, errTargetGone
		}
		if slices.Contains(attackers, target) && len(attackers) > 1 {
			return nil, errOwnTarget(target)
		}
		if err := g.CheckInSight(target); err != nil {
			return nil, err
		}
		targets = append(targets, target)
	}
	switch {
	case len(targets) == 0 && aim.At == nil:
		return nil, rules.Refuse("Pick a target from the menu first.")
	case aim.Mode == wf.Plunging && (aim.Height == 0 || aim.Times > 1):
		return nil, rules.Refuse("A plunge is one attack, and needs the height of the drop. Add the height option.")
	case aim.Mode != wf.Plunging && aim.Height != 0:
		return nil, rules.Refuse("A height is for a plunging attack. Add mode:plunging, or use distance.")
	case len(attackers)*len(targets)*max(aim.Times, 1)+waitingStrikes(g) > wf.MaxStrikes:
		return nil, errTooManyStrikes
	}
	if !mapAims(g, attackers[0], targets, aim) { // or else it may be someone whom an area catches
		if err := checkSingledOut(aim, targets); err != nil {
			return nil, err
		}
	}
	return targets, g.CheckPresent(targets)
}

// checkSingledOut refuses what singles out someone who is no target.
func checkSingledOut(a wf.Aim, targets []*wf.Character) error {
	stray := func(id table.CharacterID) bool { return !slices.Contains(idsOf(targets), id) }
	switch {
	case a.Covered != nil && a.Cover == "":
		return rules.Refuse("Say what they are behind, with the cover option.")
	case slices.ContainsFunc(a.Covered, stray), slices.ContainsFunc(a.Spared, stray):
		return rules.Refuse("Only a target can be covered or spared. Name them among the targets too.")
	}
	return nil
}

func errOwnTarget(c *wf.Character) error {
	return rules.Refuse("%s can't be both attacker and target, outside an area. Pick another target.", c.Name)
}

// givenCover is the cover that the table has given one of the targets.
func givenCover(a wf.Aim, target *wf.Character) wf.Cover {
	if a.Covered != nil && !slices.Contains(a.Covered, target.ID) {
		return ""
	}
	return a.Cover
}
