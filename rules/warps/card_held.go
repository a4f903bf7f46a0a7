package warps

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// HeldEntry is an entry of one of a character's cards.
type HeldEntry struct {
	*cardspec.Entry
	Card *HeldCard
	// Level is the highest level of that card that the character has, which is the one that a round counts as used.
	Level *HeldCard
}

// Key stands for it on any sheet.
func (e HeldEntry) Key() EntryKey {
	const enough = 10
	return EntryKey(library.KeyOf(e.Card.Name + " entry " + e.Name)[:enough])
}

// EntriesThat lists the entries of the character's usable cards that are like this, less those that a later card restates by name.
func (c *Character) EntriesThat(is func(*cardspec.Entry) bool) (all []HeldEntry) {
	for _, card := range c.Growth.Cards {
		for i := range card.Entries {
			if !is(&card.Entries[i]) || !card.Usable() {
				continue
			}
			if held, restated := c.hold(card, &card.Entries[i]); !restated {
				all = append(all, held)
			}
		}
	}
	return all
}

func (c *Character) hold(card *HeldCard, e *cardspec.Entry) (held HeldEntry, restated bool) {
	held = HeldEntry{Entry: e, Card: card, Level: card}
	for _, later := range c.Growth.Cards {
		if !later.Usable() || !c.comesAfter(later, card) {
			continue
		}
		if slices.ContainsFunc(later.Entries, func(other cardspec.Entry) bool { return terms.SameName(other.Name, e.Name) }) {
			return held, true
		}
		if later.Kind == card.Kind && later.Type == card.Type && c.comesAfter(later, held.Level) {
			held.Level = later
		}
	}
	return held, false
}

func (c *Character) comesAfter(later, earlier *HeldCard) bool {
	for range c.Growth.Cards { // a GM can make a sequence that goes round
		if later == nil || later == earlier || later.After == "" {
			return false
		}
		later = c.CardNamed(later.After)
		if later == earlier {
			return true
		}
	}
	return false
}

// ArmorWorn is the E of all the armor that the character wears.
func (c *Character) ArmorWorn() (total terms.Fifths) {
	for _, gear := range c.Gear {
		if gear.Place == Worn && gear.isArmor() {
			total += gear.Bulk
		}
	}
	return total
}

// Lacks refuses an entry for its card's armor limit, or its own Needs, Limit or cost. It changes nothing.
func (g *Game) Lacks(c *Character, e HeldEntry, s Situation) error {
	if limit := e.Card.ArmorLimit; limit != nil && c.ArmorWorn() > terms.Fifths(*limit)*terms.OneE {
		return rules.Refuse("%s allows %dE of armor, and %s wears %vE. %s takes some off.",
			e.Card.Name, *limit, c.Name, c.ArmorWorn(), remedy.UnequipGear)
	}
	for _, p := range e.Needs {
		if !g.Meets(c, p, s) {
			return refuseForWantOf(c, e, p)
		}
	}
	if e.Limit.Times > 0 && c.usesOf(e.Key()) >= e.Limit.Times {
		return rules.Refuse("%s works %v, and %s has used it.", e.Name, e.Limit, c.Name)
	}
	return c.CheckPrices(e, e.Cost)
}

func refuseForWantOf(c *Character, e HeldEntry, p cardspec.Proviso) error {
	switch {
	case p.Kind == cardspec.IfResource:
		return rules.Refuse("%s needs %v, and %s has %d.", e.Name, p, c.Name, c.Reserve(p.Name).Now)
	case p.Kind == cardspec.IfTargetIs:
		return rules.Refuse("%s works only if its target is %v.", e.Name, cardspec.Proviso{Kind: cardspec.IfState, Not: p.Not, Name: p.Name})
	case p.Kind == cardspec.IfFreeHand || p.AsksOfAnAttack():
		return rules.Refuse("%s needs “%v”, and that is not so now.", e.Name, p)
	}
	return rules.Refuse("%s works only if %s is %v.", e.Name, c.Name, p)
}

func (c *Character) usesOf(key EntryKey) (count int) {
	for _, use := range c.Combat.Cards.Uses {
		if use.Entry == key {
			count++
		}
	}
	return count
}

// CheckPrices refuses what the character can't pay all together. One that is resisted takes only some room on the meter.
func (c *Character) CheckPrices(e HeldEntry, prices []cardspec.Price) error {
	room, standIns := c.Constitution().Room(), c.standIns()
	stamina := 0
	for _, p := range prices {
		has, needs := room, p.Amount
		switch {
		case p.Kind == cardspec.DamageGood:
			continue
		case p.Resist != nil:
			needs = 1
		case p.Good == cardspec.Good{Kind: cardspec.ConGood, Name: string(terms.Stamina)}:
			stamina = needs
			continue
		case p.Kind == cardspec.ConGood:
			room -= needs
		case p.Kind == cardspec.WillGood || p.Kind == cardspec.MoraleGood:
			has, standIns = c.Has(e.Card, p.Good), standIns-needs
		default:
			has = c.Has(e.Card, p.Good)
		}
		if has < needs && p.Kind == cardspec.ConGood {
			return rules.Refuse("%s takes %v, and %s's Constitution has room for %d.", e.Name, p, c.Name, has)
		}
		if has < needs {
			return rules.Refuse("%s takes %v, and %s has %d.", e.Name, p, c.Name, has)
		}
	}
	if stamina > room+standIns {
		return rules.Refuse("%s takes %d Stamina, and %s can pay %d with Stamina, Will and Morale.", e.Name, stamina, c.Name, room+standIns)
	}
	return nil
}

// Has is how much of a Good the character can spend on an entry of a card.
func (c *Character) Has(card *HeldCard, good cardspec.Good) int {
	switch good.Kind {
	case cardspec.WillGood:
		return c.WillToSpend()
	case cardspec.MoraleGood:
		return c.Morale().Now
	case cardspec.FavorGood:
		return card.Favor
	case cardspec.GoldGood:
		return c.Gold
	case cardspec.ResourceGood:
		return c.Reserve(good.Name).Now
	default:
		if gear := c.GearNamed(good.Name); gear != nil {
			return gear.Count
		}
		return 0
	}
}
