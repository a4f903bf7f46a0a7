package attacks

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// defencesAgainst lists the Defences that work against each kind of Hit.
var defencesAgainst = map[terms.Delivery][]terms.Defence{
	terms.Strike: {terms.Dodge, terms.Block, terms.TakeIt},
	terms.Proj:   {terms.Dodge, terms.Cover, terms.TakeIt},
	terms.Blast:  {terms.Cover, terms.TakeIt},
	terms.Impact: {terms.Cover, terms.TakeIt},
}

// dashersDodge is what 1 Stamina adds to the Dodge of one who has Dashed.
const dashersDodge = "+1S"

var (
	dodgeCheck = terms.Notation("Agl+1D")
	blockCheck = terms.Notation("Agl+2D")
	coverCheck = terms.Notation("Sense")
)

// PlainGuards lists what anyone at all could try against an Attack. The last is to take it.
func PlainGuards(a *warps.Attack) (all []warps.Guard) {
	for _, d := range defencesAgainst[a.Weapon.Delivery] {
		if d == terms.Cover && a.Cover == nil && a.Mapped {
			continue
		}
		all = append(all, warps.Guard{Defence: d})
		if d == terms.Cover && a.Cover == nil {
			all = append(all, warps.Guard{Defence: d, Bonus: "+1D"}, warps.Guard{Defence: d, Bonus: "+1S"})
		}
	}
	return all
}

// SeenGuards is PlainGuards, with what else an onlooker could tell that the target might try. It reads nothing off their sheet.
func SeenGuards(g *warps.Game, a *warps.Attack) []warps.Guard {
	all, c := PlainGuards(a), g.Load(a.Target)
	if a.Weapon.Delivery != terms.Strike {
		all = slices.Insert(all, len(all)-1, warps.Guard{Defence: terms.Block})
	}
	if all[0].Defence == terms.Dodge && g.RoundOf(c).Dashed {
		all = slices.Insert(all, 1, warps.Guard{Defence: terms.Dodge, Bonus: dashersDodge})
	}
	return all
}

// Guards lists what the target can do about an Attack now. The last is always to take it.
func Guards(g *warps.Game, a *warps.Attack) (all []warps.Guard) {
	c := g.Load(a.Target)
	if g.Has(c, warps.Helpless|warps.Unwary) || a.Blindsiding {
		return []warps.Guard{{Defence: terms.TakeIt}}
	}
	canDefend := g.CanDefend(c)
	if slices.Contains(defencesAgainst[a.Weapon.Delivery], terms.Dodge) {
		all = dodges(g, c, canDefend)
	}
	all = append(all, blocks(g, c, a.Weapon.Delivery, canDefend)...)
	if canDefend {
		for _, parry := range g.Parries(c, a.Weapon.Delivery) {
			all = append(all, parry.Guard)
		}
	}
	for _, guard := range PlainGuards(a) {
		if guard.Defence == terms.Cover && (canDefend || a.Cover != nil) { // Cover is a Free Action
			all = append(all, guard)
		}
	}
	return append(all, warps.Guard{Defence: terms.TakeIt})
}

// dodges lists the ways to Dodge. One whose footing allows no defence may still spend their Action on buying one.
func dodges(g *warps.Game, c *warps.Character, canDefend bool) []warps.Guard {
	switch {
	case canDefend && g.RoundOf(c).Dashed && c.AffordsStamina(1):
		return []warps.Guard{{Defence: terms.Dodge}, {Defence: terms.Dodge, Bonus: dashersDodge}}
	case canDefend:
		return []warps.Guard{{Defence: terms.Dodge}}
	}
	if buys := buyerOfDefence(g, c); buys != "" && g.Allows(c, g.Book.Deed(buys), warps.Way{}) == nil {
		return []warps.Guard{{Defence: terms.Dodge, With: string(buys)}}
	}
	return nil
}

func buyerOfDefence(g *warps.Game, c *warps.Character) warps.ActName {
	return g.Book.Condition(g.View(c).Footing()).DefendsBy
}

func guardTest(g *warps.Game, a *warps.Attack, guard warps.Guard) warps.Test {
	t := warps.Test{
		Who: g.Load(a.Target), Kind: warps.Kind(guard.Defence), Name: string(guard.Defence),
		About: []string{"Defend Defense Defence", guard.With}, Provoked: true,
	}
	source := "Stamina"
	switch guard.Defence {
	case terms.Dodge:
		t.Check = dodgeCheck
	case terms.Cover:
		t.Check, t.Extra, source = coverCheck, warps.ModsOf("cover", a.Cover), "cover"
	case terms.Block:
		t.Check, source = blockCheck, "Full Action"
		if gear := t.Who.GearNamed(guard.With); gear != nil && gear.Block != nil {
			t.Check = gear.Block
		}
	case terms.TakeIt:
	}
	if guard.Bonus != "" {
		t.Extra = warps.ModsOf(source, terms.Notation(guard.Bonus))
	}
	if guard.With == "" {
		return t
	}
	for _, parry := range g.Parries(t.Who, a.Weapon.Delivery) {
		if parry.Guard == guard {
			t.Check = parry.Check
		}
	}
	return t
}

// GuardPool is what a Guard would roll.
func GuardPool(g *warps.Game, a *warps.Attack, guard warps.Guard) (warps.Pool, error) {
	if guard.Defence == terms.TakeIt {
		return warps.Pool{}, nil
	}
	return g.Pool(guardTest(g, a, guard))
}

// Defended is a defence's Check. It has no Attempt if the target takes the Hit.
type Defended struct {
	warps.Event
	Attack  *warps.Attack
	Left    int
	Roll    warps.Roll // as it stood then
	Attempt *warps.Attempt
}

// Defend answers an Attack. A Block with nothing named is with the best thing to hand.
func Defend(g *warps.Game, a *warps.Attack, want warps.Guard) error {
	if err := defendAsWanted(g, a, want); err != nil {
		return err
	}
	if err := advance(g, a, false); err != nil {
		return err
	}
	return carryThrough(g, a, want)
}

// carryThrough has one answer serve for all that an action has aimed at its giver, if the table plays by post.
// Where it can't be given again, the automatic one is.
func carryThrough(g *warps.Game, answered *warps.Attack, want warps.Guard) error {
	for _, a := range g.Attacks().WaitingOn(answered.Target) {
		if a.Step != warps.Defending || a.Action != answered.Action || HouseRulesOf(g).Pace != table.PostPace {
			continue
		}
		guard, can := findGuard(g, a, want)
		if !can {
			guard = BestGuard(g, a)
		}
		if err := defend(g, a, guard); err != nil {
			return err
		}
		if err := advance(g, a, false); err != nil {
			return err
		}
	}
	return nil
}

// DefendWithDetermination adds Determination's 2D if some of the Hit gets through, since a blow may land before there is another chance.
func DefendWithDetermination(g *warps.Game, a *warps.Attack, want warps.Guard) error {
	c := g.Load(a.Target)
	costs := g.DeterminationCosts(c)
	if len(costs) == 0 || want.Defence == terms.TakeIt {
		return rules.Refuse("%s has nothing to pay for Determination with. Defend without it.", c.Name)
	}
	if err := defendAsWanted(g, a, want); err != nil {
		return err
	}
	if err := determineIfHit(g, a, costs); err != nil {
		return err
	}
	return carryThrough(g, a, want)
}

func determineIfHit(g *warps.Game, a *warps.Attack, costs []warps.Cost) error {
	c := g.Load(a.Target)
	chosen, random := Reach(c, a.Left())
	getsThrough := chosen != nil || random != nil || a.Left() > 0 && (a.Deed != "" || a.Weapon.Delivery.Spreads())
	if !getsThrough || c.Latest == nil || c.Latest.Ref != string(a.Token) {
		return advance(g, a, false)
	}
	if slices.Contains(costs, warps.WillCost) { // it would lapse unspent
		costs[0] = warps.WillCost
	}
	return g.Determine(c, c.Latest.Token, warps.TwoDice, costs[0])
}

func findGuard(g *warps.Game, a *warps.Attack, want warps.Guard) (found warps.Guard, can bool) {
	for _, guard := range Guards(g, a) {
		isNamed := (want.With == "" || guard.With == want.With) && (want.Entry == "" || guard.Entry == want.Entry)
		if guard.Defence == want.Defence && guard.Bonus == want.Bonus && isNamed {
			return guard, true
		}
	}
	return found, false
}

func defendAsWanted(g *warps.Game, a *warps.Attack, want warps.Guard) error {
	guard, can := findGuard(g, a, want)
	if !can {
		return rules.Refuse("%s can't %s like that now. Pick another defence, or Take it.", g.Load(a.Target).Name, want.Defence)
	}
	return defend(g, a, guard)
}

// DefenceSequel marks the Check of a Dodge or a Block.
const DefenceSequel warps.Sequel = "defence"

func defend(g *warps.Game, a *warps.Attack, guard warps.Guard) (err error) {
	c := g.Load(a.Target)
	a.Guard, err = spendOnGuard(g, c, guard)
	if err != nil {
		return err
	}
	if isAction(a.Guard) && !a.Unasked {
		g.RoundOf(c).Defended = true
		claimForBlocking(g, c, a.Guard)
	}
	if a.Guard.Defence == terms.TakeIt {
		g.Report(Defended{Attack: a, Left: a.Left()})
		return nil
	}
	attempt, err := g.Attempt(guardTest(g, a, a.Guard), warps.Stakes{Sequel: DefenceSequel, Ref: string(a.Token)})
	if err != nil {
		return err
	}
	applyDefence(g, a, attempt)
	if guard.Defence == terms.Dodge && guard.Bonus != "" {
		if err := g.PayStamina(c, 1); err != nil {
			return err
		}
	}
	return g.Signal(c, warps.Guarded, a)
}

// spendOnGuard takes any Action that a Guard needs, and returns the Guard that is then made.
func spendOnGuard(g *warps.Game, c *warps.Character, guard warps.Guard) (warps.Guard, error) {
	switch {
	case !isAction(guard), isBraced(g, c):
	case !g.CanDefend(c):
		if err := g.Perform(c, g.Book.Deed(buyerOfDefence(g, c)), warps.Order{Choice: warps.ToDefend}); err != nil {
			return guard, err
		}
		if !g.RoundOf(c).Guarded {
			return warps.Guard{Defence: terms.TakeIt}, nil
		}
		guard.With = ""
	case guard.Defence == terms.Block && guard.Bonus != "":
		if err := g.Act(c, bracing); err != nil {
			return guard, err
		}
	}
	return guard, nil
}

// isAction reports whether a Guard is a Defense Action, which a Full Action rules out. Cover is a Free one.
func isAction(guard warps.Guard) bool {
	return guard.Defence == terms.Dodge || guard.Defence == terms.Block
}

func applyDefence(g *warps.Game, a *warps.Attack, defence *warps.Attempt) {
	a.Stopped = defence.Result()
	g.Report(Defended{Attack: a, Left: a.Left(), Roll: defence.Roll, Attempt: defence})
}

// stillAimed matches one Attack, for as long as it waits for an answer.
func stillAimed(attack table.Token) func(warps.Progress) bool {
	return func(p warps.Progress) bool { return p.Token == attack && p.Open }
}

var defenceFollowUp = warps.FollowUp{
	Sequel: DefenceSequel,
	Open:   func(v warps.View, o warps.Outcome) bool { return v.AnyAttack(stillAimed(table.Token(o.Ref))) },
	Then:   raiseDefence,
}

func raiseDefence(g *warps.Game, _ *warps.Character, defence *warps.Attempt, _ int) error {
	a := g.Attacks().Matching(stillAimed(table.Token(defence.Ref)))[0]
	applyDefence(g, a, defence)
	return advance(g, a, false)
}
