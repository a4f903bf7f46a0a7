package warps

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// A round allows one Ability Card. What its holder does decides which, and never what is done to them,
// since that may be entered before their Action or after it.

// picked lists the cards that the character keeps to in this fight.
func (t Turn) picked() []string {
	if fighter := Fights.In(t.g).Find(t.c.ID); fighter != nil {
		return fighter.Picked
	}
	return nil
}

// PickCard has a fighter keep to a card, until they pick one of its rivals.
func (t Turn) PickCard(card *HeldCard) error {
	if err := t.allowsAfterThoseUsed(card); err != nil {
		return err
	}
	fighter := Fights.In(t.g).Find(t.c.ID)
	fighter.Picked = lists.Except(fighter.Picked, func(name string) bool {
		return name == card.Name || t.c.rivalCard(card, []string{name}) != ""
	})
	fighter.Picked = append(fighter.Picked, card.Name)
	return nil
}

// CardsToPick lists the cards that it would change something to pick now.
func (v View) CardsToPick() (names []string) {
	t := v.g.Turn(v.c)
	for _, card := range v.c.Growth.Cards {
		if v.c.contends(card) && !t.isSettled(card) && t.allowsAfterThoseUsed(card) == nil {
			names = append(names, card.Name)
		}
	}
	return names
}

// AllowsCard refuses a card that another rules out for this round. It changes nothing.
func (t Turn) AllowsCard(card *HeldCard) error {
	if err := t.allowsAfterThoseUsed(card); err != nil {
		return err
	}
	if rival := t.c.rivalCard(card, t.picked()); rival != "" {
		return rules.Refuse("%s has picked %s, and a round allows one Ability Card. Pick card changes that.", t.c.Name, rival)
	}
	return nil
}

func (t Turn) allowsAfterThoseUsed(card *HeldCard) error {
	if rival := t.c.rivalCard(card, t.round.Cards); rival != "" {
		return rules.Refuse("%s has used %s, and a round allows one Ability Card. Wait for the next.", t.c.Name, rival)
	}
	return nil
}

// ClaimCard makes a card the round's, unless another rules it out.
func (t Turn) ClaimCard(card *HeldCard) error {
	if err := t.AllowsCard(card); err != nil {
		return err
	}
	if !slices.Contains(t.round.Cards, card.Name) {
		t.round.Cards = append(t.round.Cards, card.Name)
	}
	return nil
}

// claimCardsIn claims the cards that have helped a Check.
func (t Turn) claimCardsIn(p Pool) {
	for _, card := range t.c.Growth.Cards {
		if p.worthOf(card) > 0 {
			_ = t.ClaimCard(card) // limitCards has left only those that can be claimed
		}
	}
}

// areRivals reports whether two cards can't be used in one round. Classes of different types go together.
func areRivals(card, other *HeldCard) bool {
	return card != other && (card.Kind != Class || other.Kind != Class || card.Type == other.Type)
}

// rivalCard is the card among those used that rules this one out, or "".
func (c *Character) rivalCard(card *HeldCard, used []string) string {
	for _, other := range c.Growth.Cards {
		if areRivals(card, other) && slices.Contains(used, other.Name) {
			return other.Name
		}
	}
	return ""
}

// contends reports whether a card has anything for a round that a higher level of it has not taken over.
func (c *Character) contends(card *HeldCard) bool {
	if !card.Usable() {
		return false
	}
	hasAction := card.Action != "" && !terms.ActionType(card.Action).TakesMinutes()
	hasMod := slices.ContainsFunc(card.Mods, func(m terms.Modifier) bool { return !c.isRestated(card, m) })
	return hasAction || hasMod || slices.ContainsFunc(c.EntriesThat(claimsItsCard), func(e HeldEntry) bool { return e.Level == card })
}

func claimsItsCard(e *cardspec.Entry) bool {
	if e.IsStanding() {
		return slices.ContainsFunc(e.Does, func(d cardspec.Doing) bool { return d.Verb == cardspec.Modifies })
	}
	return e.Type != cardspec.PassiveEntry && !e.Type.Action().TakesMinutes()
}

// isRestated reports whether a higher level of a card modifies the same Checks.
func (c *Character) isRestated(card *HeldCard, m terms.Modifier) bool {
	return slices.ContainsFunc(c.Growth.Cards, func(later *HeldCard) bool {
		modifiesSame := slices.ContainsFunc(later.Mods, func(other terms.Modifier) bool { return terms.SameName(other.To, m.To) })
		return modifiesSame && later.Usable() && areRivals(card, later) && c.comesAfter(later, card)
	})
}

// isSettled reports whether a card is the round's whatever its holder goes on to do: they have picked it, or it has no rival.
func (t Turn) isSettled(card *HeldCard) bool {
	if slices.Contains(t.picked(), card.Name) {
		return true
	}
	return !slices.ContainsFunc(t.c.Growth.Cards, func(other *HeldCard) bool { return areRivals(card, other) && t.c.contends(other) })
}

func (p Pool) worthOf(card *HeldCard) int {
	return p.sum(func(m Mod) int {
		if m.Source == card.Name {
			return m.Weight()
		}
		return 0
	})
}

// limitCards leaves the Bonuses of the cards in use, or of the best that still can be. A provoked Check has only those that are settled.
func (t Turn) limitCards(p *Pool, provoked bool) {
	if len(t.c.Growth.Cards) < 2 || !t.g.InCombat(t.c) {
		return
	}
	onlySettled := provoked && t.g.InRounds()
	used, cards := slices.Concat(t.round.Cards, t.picked()), slices.Clone(t.c.Growth.Cards)
	slices.SortStableFunc(cards, func(a, b *HeldCard) int { return p.worthOf(b) - p.worthOf(a) })
	for _, card := range cards {
		if p.worthOf(card) <= 0 {
			continue
		}
		helps := t.isSettled(card) || !onlySettled && t.c.contends(card)
		if helps && t.c.rivalCard(card, used) == "" {
			used = append(used, card.Name)
		} else {
			p.Mods = slices.DeleteFunc(p.Mods, func(m Mod) bool { return m.Source == card.Name })
		}
	}
}
