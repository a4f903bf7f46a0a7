package cardtext

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// This file fills in what a card leaves out, and refuses what the engine would otherwise pass over in silence.

var prevent = terms.Notation("Str/Endr+1D")

func settleEntry(e *cardspec.Entry) (err error) {
	e.Name, err = warps.CleanName(e.Name)
	if err != nil {
		return err
	}
	fillIn(e)
	for _, check := range []func(*cardspec.Entry) error{checkType, checkRolls, checkTarget, checkProvisos, checkCosts, checkLasting} {
		if err := check(e); err != nil {
			return err
		}
	}
	return nil
}

func fillIn(e *cardspec.Entry) {
	if e.Companion != nil && !has(e, cardspec.Summons) {
		e.Does = append(e.Does, cardspec.Doing{Verb: cardspec.Summons})
	}
	if e.Attack == "" && (e.Damage.Amount != nil || e.Hit != nil) {
		e.Attack = cardspec.AttackKind(terms.Strike)
		if e.Area != (cardspec.Shape{}) {
			e.Attack = cardspec.AttackKind(terms.Blast)
		}
	}
	if e.Attack != "" && e.Attack != cardspec.WithWeapon && e.Hit == nil {
		e.Hit = warps.NewWeapon(e.Name, terms.Delivery(e.Attack), nil, nil).Hit
	}
	e.Type = cmp.Or(e.Type, usualType(e))
	if e.Type == cardspec.EntryType(terms.GrappleAction) && e.Check != nil && e.Against == nil && e.Target != cardspec.AtSelf {
		e.Against = prevent
	}
	if e.Type == cardspec.DefendEntry {
		fillInDefence(e)
	}
	e.Target = cmp.Or(e.Target, usualTarget(e))
	if e.Upkeep != nil && !e.Lasts.IsSet() {
		e.Lasts.Lasts.Combat = true
	}
}

func has(e *cardspec.Entry, verb cardspec.Verb) bool {
	return slices.ContainsFunc(e.Doings(), func(d cardspec.Doing) bool { return d.Verb == verb })
}

func usualType(e *cardspec.Entry) cardspec.EntryType {
	switch {
	case e.Defence != "" || e.Stops != nil:
		return cardspec.DefendEntry
	case e.When != "" || couldStand(e):
		return cardspec.PassiveEntry
	}
	return cardspec.EntryType(terms.ActiveAction)
}

// couldStand reports whether there is nothing in it to use: only what holds for its owner by itself.
func couldStand(e *cardspec.Entry) bool {
	happens := func(d cardspec.Doing) bool { return !d.Endures() || d.EachRound || d.Once || d.Verb == cardspec.Raises }
	return e.Check == nil && e.Attack == "" && e.Cost == nil && e.Upkeep == nil && e.Limit.Times == 0 && !e.Lasts.IsSet() &&
		e.Area == cardspec.Shape{} && cmp.Or(e.Target, cardspec.AtSelf) == cardspec.AtSelf && !slices.ContainsFunc(e.Does, happens)
}

func fillInDefence(e *cardspec.Entry) {
	e.Defence = cmp.Or(e.Defence, cardspec.EntryDefence(terms.Dodge))
	if e.Stops != nil {
		return
	}
	e.Stops = []terms.Delivery{terms.Strike}
	if e.Defence == cardspec.EntryDefence(terms.Dodge) {
		e.Stops = append(e.Stops, terms.Proj)
	}
}

func usualTarget(e *cardspec.Entry) cardspec.Targeting {
	switch {
	case e.Area != cardspec.Shape{}:
		return cardspec.AtEveryone
	case e.Attack != "" || e.Against != nil || e.Type == cardspec.EntryType(terms.GrappleAction):
		return cardspec.AtFoe
	}
	return cardspec.AtSelf
}

func isTaken(t cardspec.EntryType) bool {
	return !slices.Contains([]cardspec.EntryType{cardspec.PassiveEntry, cardspec.DefendEntry, cardspec.ReactionEntry, cardspec.AddOnEntry}, t)
}

func checkType(e *cardspec.Entry) error {
	types := []string{string(e.Type)}
	for _, w := range e.Ways {
		types = append(types, string(w.Type))
		if !isTaken(w.Type) || !isTaken(e.Type) {
			return rules.Refuse("Only an Action or a Challenge has other ways. Make the Passive, Add-On, Defend or Reaction an entry of its own.")
		}
	}
	switch {
	case e.When != "" && e.Type != cardspec.PassiveEntry:
		return rules.Refuse("An entry with a trigger works by itself, so it is Passive. Leave out the type, or when.")
	case e.IsStanding() && !couldStand(e):
		return rules.Refuse("A Passive entry has only its owner's modifiers, rerolls, DR and Pace. " +
			"For more, give it a trigger with when, or another type.")
	case e.Type == cardspec.DefendEntry && (e.Check == nil || e.Buys != nil || e.Against != nil):
		return rules.Refuse("A Defend entry has a check, whose successes come off the Hit and buy nothing else.")
	case e.Type != cardspec.DefendEntry && (e.Defence != "" || e.Stops != nil):
		return rules.Refuse("Only a Defend entry has defence and stops. Leave those out, or the type.")
	case e.Type == cardspec.AddOnEntry && (e.Attack != "" || e.Target != cardspec.AtSelf):
		return rules.Refuse("An Add-On has no attack or target of its own: what it does goes with its user's next attack or Check.")
	case has(e, cardspec.Summons) && (e.Companion == nil || !isTaken(e.Type) || e.Attack != ""):
		return rules.Refuse("To summon, an entry is an Action that is no attack, and has a companion with a name.")
	}
	return warps.CheckDistinct("type", types)
}

func checkRolls(e *cardspec.Entry) error {
	switch {
	case e.Attack != "" && (e.Check != nil || e.Buys != nil || e.Against != nil):
		return rules.Refuse("An attack rolls hit and damage, and has no check, against or buys. Put what a hit brings in does.")
	case e.Attack == "" && (e.Piercing != nil || e.Bypass != nil):
		return rules.Refuse("Piercing and bypass are for an attack. To add to others, write does: +2D to Piercing.")
	case e.Attack == cardspec.WithWeapon && e.Damage.Types != nil:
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
func hasOther(e *cardspec.Entry) bool {
	return e.When.ComesOfAnAttack() || e.Type == cardspec.DefendEntry || e.Type == cardspec.ReactionEntry
}

func checkTarget(e *cardspec.Entry) error {
	switch {
	case (e.Attack != "" || e.Against != nil) && e.Target == cardspec.AtSelf:
		return rules.Refuse("An attack or a contest needs a target other than self.")
	case e.When != "" && e.Target.IsOne() && !hasOther(e):
		return rules.Refuse("Nobody picks a target at “%s”. Use self, foes, allies or everyone, or the trigger “being hit”.", e.When)
	case hasOther(e) && e.Target == cardspec.AtAlly:
		return rules.Refuse("The one target that an attack gives is the foe at its other end. Use foe, self or allies.")
	case e.Meter > 0 && !e.Stays():
		return rules.Refuse("A meter is for an area that stays. Give it an area, and how long it lasts.")
	}
	return nil
}

func checkProvisos(e *cardspec.Entry) error {
	for _, p := range e.Needs {
		switch {
		case p.Kind == cardspec.IfDelivery && e.Type == cardspec.DefendEntry:
		case asksOfOthers(p) && (e.IsStanding() || e.Type == cardspec.DefendEntry), p.AsksOfAnAttack() && !hasOther(e):
			return refuseProviso(p)
		case p.Kind == cardspec.IfTargetIs && !e.Target.IsOne() && !hasOther(e):
			return refuseProviso(p)
		}
	}
	hasAttack := e.Attack != "" || e.Type == cardspec.AddOnEntry || hasOther(e)
	for _, d := range e.Doings() {
		switch {
		case e.IsStanding() && d.Verb == cardspec.Shields && d.If.Kind != cardspec.IfDamage:
		case asksOfOthers(d.If) && e.IsStanding(), d.If.AsksOfAnAttack() && !hasAttack:
			return refuseProviso(d.If)
		case asksOfOthers(d.If) && e.Type == cardspec.AddOnEntry && d.Endures():
			return refuseProviso(d.If)
		}
	}
	return nil
}

func asksOfOthers(p cardspec.Proviso) bool {
	return p.AsksOfAnAttack() || p.Kind == cardspec.IfTargetIs
}

func refuseProviso(p cardspec.Proviso) error {
	return rules.Refuse("There is no attack or target here to ask “%v” of. Put it after an effect, with if, in an entry that attacks "+
		"or has a trigger such as attacking.", p)
}

func checkCosts(e *cardspec.Entry) error {
	for _, prices := range [][]cardspec.Price{e.Cost, e.Upkeep} {
		if err := warps.CheckDistinct("cost", lists.NamesOf(prices, func(p cardspec.Price) string { return p.Good.String() })); err != nil {
			return err
		}
	}
	return nil
}

func checkLasting(e *cardspec.Entry) error {
	for _, d := range e.Doings() {
		if d.EachRound && !e.Lasts.IsSet() {
			return rules.Refuse("“%v” needs to know for how long. Add lasts, such as 3 rounds.", d)
		}
	}
	return nil
}

func settleCompanion(c *cardspec.Companion) (err error) {
	c.Name, err = warps.CleanName(c.Name)
	return err
}

const mostEntries = 12

// SettleCard settles a card whose entries have been read, and refuses what they name and it lacks.
func SettleCard(c *warps.Card) error {
	if err := c.Settle(); err != nil {
		return err
	}
	names := lists.NamesOf(c.Entries, func(e cardspec.Entry) string { return e.Name })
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
	return lists.NamesOf(c.Resources, func(r cardspec.Resource) string { return r.Name })
}

func goodsOf(e *cardspec.Entry) (all []cardspec.Good) {
	provisos := slices.Clone(e.Needs)
	for _, p := range slices.Concat(e.Cost, e.Upkeep) {
		all = append(all, p.Good)
	}
	for _, d := range e.Doings() {
		all, provisos = append(all, d.Good), append(provisos, d.If)
	}
	for _, p := range provisos {
		if p.Kind == cardspec.IfResource {
			all = append(all, cardspec.Good{Kind: cardspec.ResourceGood, Name: p.Name})
		}
	}
	return all
}

func checkGood(c *warps.Card, entry string, good cardspec.Good) error {
	isIt := func(name string) bool { return terms.SameName(name, good.Name) }
	switch {
	case good.Kind == cardspec.FavorGood && c.Kind != warps.Doctrine:
		return rules.Refuse("Its entry “%s” names Favor, which only a Doctrine has. Give the card a resource of its own.", entry)
	case good.Kind != cardspec.ResourceGood || slices.ContainsFunc(resourceNames(c), isIt):
		return nil
	}
	advice := fmt.Sprintf("A pool of its own takes “resource: %s 5”, and an item is written 1x %[1]s.", good.Name)
	if nearest := rules.Nearest(good.Name, slices.Concat(resourceNames(c), terms.ConNames.Words(), lists.Words(plainGoods))); nearest != "" {
		advice = "Did you mean " + nearest + "? " + advice
	}
	return rules.Refuse("Its entry “%s” names “%s”, which the card doesn't have. %s", entry, good.Name, advice)
}
