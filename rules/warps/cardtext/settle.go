package cardtext

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
)

// This file fills in what a card leaves out, and refuses what the engine would otherwise pass over in silence.

var prevent = warps.Notation("Str/Endr+1D")

func settleEntry(e *warps.CardEntry) (err error) {
	e.Name, err = warps.CleanName(e.Name)
	if err != nil {
		return err
	}
	fillIn(e)
	for _, check := range []func(*warps.CardEntry) error{checkType, checkRolls, checkTarget, checkProvisos, checkCosts, checkLasting} {
		if err := check(e); err != nil {
			return err
		}
	}
	return nil
}

func fillIn(e *warps.CardEntry) {
	if e.Companion != nil && !has(e, warps.Summons) {
		e.Does = append(e.Does, warps.Doing{Verb: warps.Summons})
	}
	if e.Attack == "" && (e.Damage.Amount != nil || e.Hit != nil) {
		e.Attack = warps.AttackKind(warps.Strike)
		if e.Area != (warps.Shape{}) {
			e.Attack = warps.AttackKind(warps.Blast)
		}
	}
	if e.Attack != "" && e.Attack != warps.WithWeapon && e.Hit == nil {
		e.Hit = warps.NewWeapon(e.Name, warps.Delivery(e.Attack), nil, nil).Hit
	}
	e.Type = cmp.Or(e.Type, usualType(e))
	if e.Type == warps.EntryType(warps.GrappleAction) && e.Check != nil && e.Against == nil && e.Target != warps.AtSelf {
		e.Against = prevent
	}
	if e.Type == warps.DefendEntry {
		fillInDefence(e)
	}
	e.Target = cmp.Or(e.Target, usualTarget(e))
	if e.Upkeep != nil && !e.Lasts.IsSet() {
		e.Lasts.Lasts.Combat = true
	}
}

func has(e *warps.CardEntry, verb warps.Verb) bool {
	return slices.ContainsFunc(e.Doings(), func(d warps.Doing) bool { return d.Verb == verb })
}

func usualType(e *warps.CardEntry) warps.EntryType {
	switch {
	case e.Defence != "" || e.Stops != nil:
		return warps.DefendEntry
	case e.When != "" || couldStand(e):
		return warps.PassiveEntry
	}
	return warps.EntryType(warps.ActiveAction)
}

// couldStand reports whether there is nothing in it to use: only what holds for its owner by itself.
func couldStand(e *warps.CardEntry) bool {
	happens := func(d warps.Doing) bool { return !d.Endures() || d.EachRound || d.Once || d.Verb == warps.Raises }
	return e.Check == nil && e.Attack == "" && e.Cost == nil && e.Upkeep == nil && e.Limit.Times == 0 && !e.Lasts.IsSet() &&
		e.Area == warps.Shape{} && cmp.Or(e.Target, warps.AtSelf) == warps.AtSelf && !slices.ContainsFunc(e.Does, happens)
}

func fillInDefence(e *warps.CardEntry) {
	e.Defence = cmp.Or(e.Defence, warps.EntryDefence(warps.Dodge))
	if e.Stops != nil {
		return
	}
	e.Stops = []warps.Delivery{warps.Strike}
	if e.Defence == warps.EntryDefence(warps.Dodge) {
		e.Stops = append(e.Stops, warps.Proj)
	}
}

func usualTarget(e *warps.CardEntry) warps.Targeting {
	switch {
	case e.Area != warps.Shape{}:
		return warps.AtEveryone
	case e.Attack != "" || e.Against != nil || e.Type == warps.EntryType(warps.GrappleAction):
		return warps.AtFoe
	}
	return warps.AtSelf
}

func isTaken(t warps.EntryType) bool {
	return !slices.Contains([]warps.EntryType{warps.PassiveEntry, warps.DefendEntry, warps.ReactionEntry, warps.AddOnEntry}, t)
}

func checkType(e *warps.CardEntry) error {
	types := []string{string(e.Type)}
	for _, w := range e.Ways {
		types = append(types, string(w.Type))
		if !isTaken(w.Type) || !isTaken(e.Type) {
			return rules.Refuse("Only an Action or a Challenge has other ways. Make the Passive, Add-On, Defend or Reaction an entry of its own.")
		}
	}
	switch {
	case e.When != "" && e.Type != warps.PassiveEntry:
		return rules.Refuse("An entry with a trigger works by itself, so it is Passive. Leave out the type, or when.")
	case e.IsStanding() && !couldStand(e):
		return rules.Refuse("A Passive entry has only its owner's modifiers, rerolls, DR and Pace. " +
			"For more, give it a trigger with when, or another type.")
	case e.Type == warps.DefendEntry && (e.Check == nil || e.Buys != nil || e.Against != nil):
		return rules.Refuse("A Defend entry has a check, whose successes come off the Hit and buy nothing else.")
	case e.Type != warps.DefendEntry && (e.Defence != "" || e.Stops != nil):
		return rules.Refuse("Only a Defend entry has defence and stops. Leave those out, or the type.")
	case e.Type == warps.AddOnEntry && (e.Attack != "" || e.Target != warps.AtSelf):
		return rules.Refuse("An Add-On has no attack or target of its own: what it does goes with its user's next attack or Check.")
	case has(e, warps.Summons) && (e.Companion == nil || !isTaken(e.Type) || e.Attack != ""):
		return rules.Refuse("To summon, an entry is an Action that is no attack, and has a companion with a name.")
	}
	return warps.CheckDistinct("type", types)
}

func checkRolls(e *warps.CardEntry) error {
	switch {
	case e.Attack != "" && (e.Check != nil || e.Buys != nil || e.Against != nil):
		return rules.Refuse("An attack rolls hit and damage, and has no check, against or buys. Put what a hit brings in does.")
	case e.Attack == "" && (e.Piercing != nil || e.Bypass != nil):
		return rules.Refuse("Piercing and bypass are for an attack. To add to others, write does: +2D to Piercing.")
	case e.Attack == warps.WithWeapon && e.Damage.Types != nil:
		return rules.Refuse("A weapon has its own damage types. For more of another, write does: 2D Fire damage.")
	case e.Check == nil && (e.Buys != nil || e.Against != nil):
		return rules.Refuse("“check” is missing: buys and against need its successes.")
	case e.Against != nil && e.Buys == nil && e.Does != nil:
		return rules.Refuse("What is in does happens whoever wins. Put what a win brings in buys, as in 1S Knockdown.")
	case e.Buys != nil && e.Buys[0].Instead:
		return rules.Refuse("The first of buys can't start with or. That goes before each one that is instead of the one above it.")
	}
	return nil
}

// hasOther reports whether an attack gives it someone at the other end, whom nobody has to name.
func hasOther(e *warps.CardEntry) bool {
	return e.When.ComesOfAnAttack() || e.Type == warps.DefendEntry || e.Type == warps.ReactionEntry
}

func checkTarget(e *warps.CardEntry) error {
	switch {
	case (e.Attack != "" || e.Against != nil) && e.Target == warps.AtSelf:
		return rules.Refuse("An attack or a contest needs a target other than self.")
	case e.When != "" && e.Target.IsOne() && !hasOther(e):
		return rules.Refuse("Nobody picks a target at “%s”. Use self, foes, allies or everyone, or the trigger “being hit”.", e.When)
	case hasOther(e) && e.Target == warps.AtAlly:
		return rules.Refuse("The one target that an attack gives is the foe at its other end. Use foe, self or allies.")
	case e.Meter > 0 && !e.Stays():
		return rules.Refuse("A meter is for an area that stays. Give it an area, and how long it lasts.")
	}
	return nil
}

func checkProvisos(e *warps.CardEntry) error {
	for _, p := range e.Needs {
		switch {
		case p.Kind == warps.IfDelivery && e.Type == warps.DefendEntry:
		case asksOfOthers(p) && (e.IsStanding() || e.Type == warps.DefendEntry), p.AsksOfAnAttack() && !hasOther(e):
			return refuseProviso(p)
		case p.Kind == warps.IfTargetIs && !e.Target.IsOne() && !hasOther(e):
			return refuseProviso(p)
		}
	}
	hasAttack := e.Attack != "" || e.Type == warps.AddOnEntry || hasOther(e)
	for _, d := range e.Doings() {
		switch {
		case e.IsStanding() && d.Verb == warps.Shields && d.If.Kind != warps.IfDamage:
		case asksOfOthers(d.If) && e.IsStanding(), d.If.AsksOfAnAttack() && !hasAttack:
			return refuseProviso(d.If)
		case asksOfOthers(d.If) && e.Type == warps.AddOnEntry && d.Endures():
			return refuseProviso(d.If)
		}
	}
	return nil
}

func asksOfOthers(p warps.Proviso) bool { return p.AsksOfAnAttack() || p.Kind == warps.IfTargetIs }

func refuseProviso(p warps.Proviso) error {
	return rules.Refuse("There is no attack or target here to ask “%v” of. Put it after an effect, with if, in an entry that attacks "+
		"or has a trigger such as attacking.", p)
}

func checkCosts(e *warps.CardEntry) error {
	for _, prices := range [][]warps.Price{e.Cost, e.Upkeep} {
		if err := warps.CheckDistinct("cost", warps.NamesOf(prices, func(p warps.Price) string { return p.Good.String() })); err != nil {
			return err
		}
	}
	return nil
}

func checkLasting(e *warps.CardEntry) error {
	for _, d := range e.Doings() {
		if d.EachRound && !e.Lasts.IsSet() {
			return rules.Refuse("“%v” needs to know for how long. Add lasts, such as 3 rounds.", d)
		}
	}
	return nil
}

func settleCompanion(c *warps.Companion) (err error) {
	c.Name, err = warps.CleanName(c.Name)
	return err
}

const mostEntries = 12

// SettleCard settles a card whose entries have been read, and refuses what they name and it lacks.
func SettleCard(c *warps.Card) error {
	if err := c.Settle(); err != nil {
		return err
	}
	names := warps.NamesOf(c.Entries, func(e warps.CardEntry) string { return e.Name })
	if c.Action != "" {
		names = append(names, c.Name)
	}
	if len(c.Entries) > mostEntries {
		return rules.Refuse("A card has %d entries at most. Put the rest on its next level.", mostEntries)
	}
	if err := warps.CheckDistinct("entry", names); err != nil {
		return err
	}
	if err := warps.CheckDistinct("resource", resourceNames(c)); err != nil {
		return err
	}
	for i := range c.Entries {
		for _, good := range goodsOf(&c.Entries[i]) {
			if err := checkGood(c, c.Entries[i].Name, good); err != nil {
				return err
			}
		}
	}
	return nil
}

func resourceNames(c *warps.Card) []string {
	return warps.NamesOf(c.Resources, func(r warps.Resource) string { return r.Name })
}

func goodsOf(e *warps.CardEntry) (all []warps.Good) {
	provisos := slices.Clone(e.Needs)
	for _, p := range slices.Concat(e.Cost, e.Upkeep) {
		all = append(all, p.Good)
	}
	for _, d := range e.Doings() {
		all, provisos = append(all, d.Good), append(provisos, d.If)
	}
	for _, p := range provisos {
		if p.Kind == warps.IfResource {
			all = append(all, warps.Good{Kind: warps.ResourceGood, Name: p.Name})
		}
	}
	return all
}

func checkGood(c *warps.Card, entry string, good warps.Good) error {
	isIt := func(name string) bool { return warps.SameName(name, good.Name) }
	switch {
	case good.Kind == warps.FavorGood && c.Kind != warps.Doctrine:
		return rules.Refuse("Its entry “%s” names Favor, which only a Doctrine has. Give the card a resource of its own.", entry)
	case good.Kind != warps.ResourceGood || slices.ContainsFunc(resourceNames(c), isIt):
		return nil
	}
	advice := fmt.Sprintf("A pool of its own takes “resource: %s 5”, and an item is written 1x %[1]s.", good.Name)
	if nearest := rules.Nearest(good.Name, slices.Concat(resourceNames(c), warps.ConNames.Words(), warps.Words(plainGoods))); nearest != "" {
		advice = "Did you mean " + nearest + "? " + advice
	}
	return rules.Refuse("Its entry “%s” names “%s”, which the card doesn't have. %s", entry, good.Name, advice)
}
