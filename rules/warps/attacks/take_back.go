package attacks

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// The bot defends a character before it knows their Action, and that may leave them another defence, or none. So a blow that could
// have gone otherwise hangs on the Action: it lands at once, and keeps what it did. If the Action then changes the defence, the round's
// blows on that character are taken back and land anew, with the damage that was rolled for them.

var takingBack = warps.Entry{
	Section: section, Name: "Unasked defences",
	Does: "If an Action changes the defence that the bot would make, as a Full Action does, the round's earlier blows on its taker are " +
		"taken back. They land anew against that defence, with the damage that was rolled.",
}

// mostHanging is how many blows can hang on one character's Action.
const mostHanging = 30

// TakenBack is the round's blows on a character being undone, before they land anew.
type TakenBack struct {
	warps.Event
	Who *warps.Character
}

// revocably runs a step of an Attack, and keeps what it does if that may have to be taken back.
func revocably(g *warps.Game, a *warps.Attack, step func() error) error {
	if g.IsRevocable() {
		return step()
	}
	if a.HangsOn == "" && shouldHang(g, a) {
		a.HangsOn = a.Target
	}
	if a.HangsOn == "" || a.Step == warps.Missed && !anyHasCards(g, a) { // only a card makes anything of a miss
		return step()
	}
	return g.Revocably(a, touchedBy(g, a), step)
}

func anyHasCards(g *warps.Game, a *warps.Attack) bool {
	return g.Load(a.By).Growth.Cards != nil || g.Load(a.Target).Growth.Cards != nil
}

// shouldHang includes any blow that follows one which hangs, since it fills the meters from where that left them.
func shouldHang(g *warps.Game, a *warps.Attack) bool {
	c := g.Load(a.Target)
	earlier := g.Attacks().HangingOn(c.ID)
	if len(earlier) >= mostHanging {
		g.RoundOf(c).Defended = true
		letStand(g, c)
		return false
	}
	followsOne := len(earlier) > 0 && a.Deed == "" && a.Volley != ""
	return followsOne || a.Unasked && couldGoOtherwise(c, a)
}

// couldGoOtherwise is false for the usual blow that its target's best defence has made no difference to.
func couldGoOtherwise(c *warps.Character, a *warps.Attack) bool {
	wielded := c.Wielded().Name
	isSpareBlock := func(gear *warps.Gear) bool {
		return gear.CanBlock() && gear.Name != a.Guard.With && gear.Name != wielded
	}
	mayDoBetter := a.Guard.Defence == terms.TakeIt || a.Guard.Defence == terms.Cover || slices.ContainsFunc(c.Gear, isSpareBlock) ||
		c.States != nil || c.Growth.Cards != nil
	return mayDoBetter || a.Left() == 0 || !landsAlike(c, a, a.Hit)
}

// landsAlike reports whether the Hit that is left has the same choice of Body Areas as so many successes would.
func landsAlike(c *warps.Character, a *warps.Attack, hit int) bool {
	switch {
	case a.Deed != "":
		return min(a.Left(), 1) == min(hit, 1)
	case a.Weapon.Delivery.Spreads():
		return min(a.Left(), toReachTheHead) == min(hit, toReachTheHead)
	}
	chosen, random := Reach(c, a.Left())
	otherChosen, otherRandom := Reach(c, hit)
	return len(chosen) == len(otherChosen) && len(random) == len(otherRandom)
}

// touchedBy is the two ends of an Attack, or the whole fight if either has a trigger that is for a crowd.
func touchedBy(g *warps.Game, a *warps.Attack) []*warps.Character {
	isForACrowd := func(e *cardspec.Entry) bool {
		isForAnEnd := e.Target == cardspec.AtSelf || e.Target.IsOne() && e.When != cardspec.OnTakingDamage
		return (e.When.ComesOfAnAttack() || e.When == cardspec.OnTakingDamage) && !isForAnEnd
	}
	ends := rules.AppendNew([]*warps.Character{g.Load(a.Target)}, g.Load(a.By))
	if slices.ContainsFunc(ends, func(c *warps.Character) bool { return c.EntriesThat(isForACrowd) != nil }) {
		return g.Fighting(warps.Everyone)
	}
	return ends
}

// Reconsider follows any Action. It has the bot's earlier defences of those who have acted be what they would have been afterwards.
func Reconsider(g *warps.Game) error {
	var acted []*warps.Character
	var victims []*warps.Character // of blows that hang on their Action
	for _, a := range g.Attacks().Matching(func(p warps.Progress) bool { return p.Unasked }) {
		fighter := warps.Fights.In(g).Find(a.Target)
		if fighter == nil {
			continue
		}
		if fighter.Round.Action != "" {
			acted = rules.AppendNew(acted, g.Load(a.Target))
		}
		if a.Tolls != nil {
			victims = rules.AppendNew(victims, g.Load(a.Target))
		}
	}
	for _, c := range victims {
		// What their own Action heals would not have been there to heal, had it been entered first.
		if g.HasLeftWherePushed(c) || !slices.Contains(acted, c) && isHealedSince(g, c) {
			standEarly(g, c)
		}
	}
	return lists.TryEach(acted, func(c *warps.Character) error { return reconsiderFor(g, c) })
}

// isHealedSince reports whether a meter has less in it than the blows that hang have put there. Landing anew would undo the healing.
func isHealedSince(g *warps.Game, c *warps.Character) bool {
	for area, dealt := range g.HangingDamage(c) {
		left := c.Damage[area]
		if slices.ContainsFunc(warps.Phases, func(phase warps.Phase) bool { return *left.In(phase) < *dealt.In(phase) }) {
			return true
		}
	}
	return false
}

// standEarly is letStand for blows that can no longer be taken back. A Dodge or a Block against one then rules out a Full Action.
func standEarly(g *warps.Game, c *warps.Character) {
	isDefended := func(a *warps.Attack) bool { return a.Target == c.ID && isAction(a.Guard) }
	if slices.ContainsFunc(g.Attacks().HangingOn(c.ID), isDefended) {
		g.RoundOf(c).Defended = true
	}
	letStand(g, c)
}

func reconsiderFor(g *warps.Game, c *warps.Character) error {
	blows := revocableBlows(g, c)
	outdated := lists.Except(blows, func(a *warps.Attack) bool { return !isOutdated(g, a) })
	if outdated != nil && !g.Has(c, warps.Helpless|warps.Unwary|warps.BindsAtOnce) { // those are no doing of their Action's
		if err := redo(g, c, blows, outdated); err != nil {
			return err
		}
	}
	mayBuyADefence := g.View(c).Footing() != "" && !g.RoundOf(c).Guarded
	if !g.CanAct(c) && !mayBuyADefence {
		letStand(g, c)
	}
	return nil
}

// revocableBlows lists the Attacks on a character that hang on their Action, or that have done nothing yet.
func revocableBlows(g *warps.Game, c *warps.Character) []*warps.Attack {
	return lists.Except(g.Attacks().On(c.ID), func(a *warps.Attack) bool {
		return a.SetOff || a.HangsOn != c.ID && (!a.Unasked || a.Step == warps.Finished)
	})
}

// isOutdated reports whether the bot would now make another defence, or the same one with more dice, where that matters.
func isOutdated(g *warps.Game, a *warps.Attack) bool {
	if !a.Unasked {
		return false
	}
	guard, worth := bestGuard(g, a)
	hasLanded := a.Step == warps.Finished && a.Left() > 0
	if guard.Defence == terms.TakeIt && hasLanded && a.Guard.Entry == "" && landsAlike(g.Load(a.Target), a, a.Hit) {
		return false
	}
	return guard != a.Guard || worth > a.GuardWorth
}

// letStand makes the blows that hang on a character's Action final, and the defences against them.
func letStand(g *warps.Game, c *warps.Character) {
	for _, a := range g.Attacks().HangingOn(c.ID) {
		a.HangsOn, a.Tolls = "", nil
	}
	for _, a := range g.Attacks().On(c.ID) {
		if a.Unasked {
			claimForBlocking(g, c, a.Guard)
		}
		a.Unasked = false
	}
}

func redo(g *warps.Game, c *warps.Character, blows, outdated []*warps.Attack) error {
	var givenUp []terms.Defence
	for _, a := range outdated {
		if g.RoundOf(c).Type == terms.FullAction && !g.CanDefend(c) && isAction(a.Guard) {
			givenUp = rules.AppendNew(givenUp, a.Guard.Defence)
		}
	}
	for _, defence := range givenUp {
		g.Report(warps.Did{Who: c, What: "gives up a " + string(defence) + " for a Full Action"})
	}
	if err := takeBack(g, c); err != nil {
		return err
	}
	latest := c.Latest // their Action's Check stays open to Determination, and its successes can still be spent
	for _, a := range blows {
		if err := landAnew(g, a, slices.Contains(outdated, a)); err != nil {
			return err
		}
	}
	if latest != nil && latest.Sequel != warps.ResistSequel {
		c.Latest = latest
	}
	return nil
}

// takeBack undoes all that hangs on a character's Action, the latest first, and calls off the attacks that it had set off.
func takeBack(g *warps.Game, c *warps.Character) error {
	hasHurt := false
	for _, a := range slices.Backward(g.Attacks().HangingOn(c.ID)) {
		hasHurt = hasHurt || a.Step == warps.Finished // what a miss has set off may be a secret
		if err := g.Revoke(a); err != nil {
			return err
		}
	}
	g.Attacks().CallOffSetOff(c.ID)
	if c.Latest != nil && c.Latest.Sequel == warps.ResistSequel && hasHurt {
		c.Latest.Final = true
	}
	if hasHurt {
		g.Report(TakenBack{Who: c})
	}
	return nil
}

// landAnew takes an Attack that has been revoked on again. Where the defence makes no difference, it lands where it did.
func landAnew(g *warps.Game, a *warps.Attack, defendsAnew bool) error {
	if a.IsOpen() && !defendsAnew {
		return nil
	}
	c, was := g.Load(a.Target), *a
	a.Area, a.Ward, a.Limb, a.LimbWard, a.Blocked = "", warps.Ward{}, "", warps.Ward{}, false
	a.Step, a.Prevented, a.Spared, a.Dealt = "", a.Prevented+a.Spared, 0, 0
	if defendsAnew {
		a.Stopped = 0
		if err := defendUnasked(g, a); err != nil {
			return err
		}
		a.Unasked = true // until letStand
	}
	picked := c.AreaOrTorso(cmp.Or(was.Limb, was.Area))
	switch {
	case was.Step != warps.Finished || was.Blocked || a.Deed != "" || !landsAlike(c, a, was.Left()):
		return advance(g, a, false)
	case a.Weapon.Delivery.Spreads():
		return landSpread(g, a, picked)
	}
	return land(g, a, picked)
}
