package cards

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/grapples"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Candidates lists whom an entry can be for: those in sight in the fight, or outside one the party.
func Candidates(g *warps.Game, c *warps.Character, e *cardspec.Entry) []*warps.Character {
	if e.Target == cardspec.AtSelf {
		return nil
	}
	around := g.Seen()
	if !g.InCombat(c) {
		around = g.Party()
	}
	if !slices.Contains(around, c) {
		around = append(around, c)
	}
	return lists.Except(around, func(other *warps.Character) bool { return !fits(g, c, e, other) })
}

// Choices lists whom a user can be asked to pick from: the Candidates, and outside a fight some NPCs that the table has met.
// Those are no Candidates, so that an entry for which nobody is named never reaches them.
func Choices(g *warps.Game, c *warps.Character, e *cardspec.Entry) []*warps.Character {
	choices := Candidates(g, c, e)
	if e.Target == cardspec.AtSelf || g.InCombat(c) {
		return choices
	}
	for _, npc := range g.Acquaintances() {
		if npc != c && fits(g, c, e, npc) {
			choices = append(choices, npc)
		}
	}
	return choices
}

func fits(g *warps.Game, c *warps.Character, e *cardspec.Entry, other *warps.Character) bool {
	opposed := g.View(c).Opposes(g.View(other))
	switch {
	case other == c:
		return mayBeSelf(e)
	case e.Type == cardspec.EntryType(terms.GrappleAction) && e.Target.IsOne():
		return g.View(c).HasFrom(grapples.Grappling, other.ID)
	case e.Target == cardspec.AtFoe || e.Target == cardspec.AtFoes:
		return opposed
	case e.Target == cardspec.AtAlly || e.Target == cardspec.AtAllies:
		return !opposed
	}
	return true
}

func mayBeSelf(e *cardspec.Entry) bool {
	return e.Attack == "" && e.Against == nil && e.Target != cardspec.AtFoe && e.Target != cardspec.AtFoes
}

// answersAnAttack reports whether it is used while an attack waits on its user.
func answersAnAttack(e *cardspec.Entry) bool {
	return e.Type == cardspec.DefendEntry || e.Type == cardspec.ReactionEntry
}

// MayBeEmpty reports whether an entry is of use with nobody in it: a Space, or an area that stays.
func MayBeEmpty(e *cardspec.Entry) bool {
	return e.Attack == "" && (e.Target == cardspec.AtSpace || e.Stays())
}

// NeedsTargets reports whether the user has to say whom an entry is for. Of a crowd, they do only if it is a matter of position.
func NeedsTargets(g *warps.Game, c *warps.Character, e *cardspec.Entry) bool {
	switch {
	case e.Target == cardspec.AtSelf || answersAnAttack(e):
		return false
	case e.Type == cardspec.EntryType(terms.GrappleAction) && len(Candidates(g, c, e)) == 1:
		return false
	}
	return e.Target.IsOne() || e.Target == cardspec.AtSpace || e.Area != cardspec.Shape{}
}

// unnamedTargets is whom an entry is for when nobody says. The attack is the one that it answers or comes of, or nil.
func unnamedTargets(g *warps.Game, c *warps.Character, e *cardspec.Entry, a *warps.Attack) []*warps.Character {
	switch {
	case e.Target == cardspec.AtSelf:
		return []*warps.Character{c}
	case e.Target.IsOne() && a != nil:
		return lists.Except([]*warps.Character{otherEnd(g, c, a)}, func(other *warps.Character) bool {
			return other == nil || g.Has(other, warps.Lifeless) || checkReach(g, c, other, e) != nil
		})
	case e.Target == cardspec.AtSpace:
		return nil
	}
	return InReach(g, c, e, Candidates(g, c, e))
}

// otherEnd is who else is in an attack, or nil.
func otherEnd(g *warps.Game, c *warps.Character, a *warps.Attack) *warps.Character {
	switch {
	case a == nil || a.By == "":
		return nil
	case a.By == c.ID:
		return g.Load(a.Target)
	}
	return g.Load(a.By)
}

// incoming is the attack that the character has to defend against first, or nil.
func incoming(g *warps.Game, c *warps.Character) *warps.Attack {
	for _, a := range g.Attacks().WaitingOn(c.ID) {
		if a.Step == warps.Defending {
			return a
		}
	}
	return nil
}

// targetsOf is whom an Order is for, or a refusal. Whoever is named may be of either side, since allegiances are the table's.
func targetsOf(g *warps.Game, c *warps.Character, o Order) ([]*warps.Character, error) {
	e, named := o.Entry, o.Targets
	if o.area != nil {
		return named, nil
	}
	if !mayBeSelf(e) {
		named = warps.Others(c, named)
	}
	switch {
	case len(named) == 0 && !NeedsTargets(g, c, e):
		return unnamedOrRefuse(g, c, e)
	case len(named) == 0 && !MayBeEmpty(e):
		return nil, refuseForNoTarget(e)
	case e.Target == cardspec.AtSelf && !slices.Equal(named, []*warps.Character{c}):
		return nil, rules.Refuse("%s is for its user alone. Leave the target out.", e.Name)
	case e.Target.IsOne() && len(named) > 1:
		return nil, rules.Refuse("%s is for one target. Name one.", e.Name)
	}
	for _, target := range named {
		if target == c && mayBeSelf(e) {
			continue
		}
		if err := g.CheckTarget(c, target); err != nil {
			return nil, err
		}
		if e.Type == cardspec.EntryType(terms.GrappleAction) && !fits(g, c, e, target) {
			return nil, rules.Refuse("%s is for an opponent in a Grapple, and %s is not one.", e.Name, target.Name)
		}
	}
	if len(named) < 2 || e.Area.Form != "" || e.Target == cardspec.AtSpace { // a list of those in an area overrules the map
		return named, nil
	}
	if reached := InReach(g, c, e, named); reached != nil {
		return reached, nil
	}
	return named[:1], nil // to be refused for its distance
}

func unnamedOrRefuse(g *warps.Game, c *warps.Character, e *cardspec.Entry) ([]*warps.Character, error) {
	var answered *warps.Attack
	if answersAnAttack(e) {
		answered = incoming(g, c)
	}
	targets := unnamedTargets(g, c, e, answered)
	if among := Candidates(g, c, e); targets == nil && answered == nil && among != nil {
		return among[:1], nil // to be refused for its distance
	}
	if targets == nil {
		return nil, refuseForNoTarget(e)
	}
	return targets, nil
}

func refuseForNoTarget(e *cardspec.Entry) error {
	return rules.Refuse("%s needs a target (%s), and has none. Name one with the target option.", e.Name, e.Target)
}
