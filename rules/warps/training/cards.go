package training

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// MaxCards is the most Ability Cards on a sheet.
const MaxCards = 40

// The Class levels that the higher types typically take.
const (
	levelsForAdvanced = 3
	levelsForMaster   = 7
)

// cardFor returns the character's card of a typed name, or a copy of the library's that is not on the sheet yet.
func cardFor(g *warps.Game, c *warps.Character, typed string) (*warps.HeldCard, error) {
	if held := c.CardNamed(typed); held != nil {
		return held, nil
	}
	if catalog.CardShelf.Named(g.Library(), typed) == nil { // an abbreviation means the one under way first
		if name, err := rules.NewGlossary("", c.InTraining()...).Find(typed); err == nil {
			return c.CardNamed(name), nil
		}
	}
	card, err := catalog.CardShelf.Find(g, typed)
	return cmp.Or(c.CardNamed(card.Name), &warps.HeldCard{Card: card}), err
}

func holdCard(c *warps.Character, card *warps.HeldCard) error {
	if slices.Contains(c.Growth.Cards, card) {
		return nil
	}
	if len(c.Growth.Cards) >= MaxCards {
		return rules.Refuse("A sheet has room for %d Ability Cards. %s makes more.", MaxCards, remedy.ForgetCard)
	}
	c.Growth.Cards = append(c.Growth.Cards, card)
	return nil
}

// startCard puts a card on the sheet if the character may work on it.
func startCard(c *warps.Character, card *warps.HeldCard) error {
	short := c.StatShortOf(card.Needs)
	switch {
	case card.Trained():
		return rules.Refuse("%s has fully trained %s. Name another card.", c.Name, card.Name)
	case card.After != "" && !c.HasTrained(card.After):
		return rules.Refuse("%s comes after %s, so %s has to train that first.", card.Name, card.After, c.Name)
	case isAmong(c.Background.Barred, &card.Card):
		return rules.Refuse("%s's Background, %s, rules out %s. Name another card.", c.Name, c.Background.Name, series(&card.Card))
	case short != "":
		return rules.Refuse("%s needs %s %d, and %s has %d.", card.Name, short, card.Needs[short], c.Name, c.Stat(short))
	}
	for _, r := range card.Requires {
		if !c.Fulfils(r) {
			return rules.Refuse("%s requires %s, and %s lacks that.", card.Name, r, c.Name)
		}
	}
	if err := checkLevels(c, card); err != nil {
		return err
	}
	if err := payXP(c, card); err != nil {
		return err
	}
	return holdCard(c, card)
}

// payXP takes the XP of a card that is not on the sheet yet.
func payXP(c *warps.Character, card *warps.HeldCard) error {
	switch {
	case slices.Contains(c.Growth.Cards, card) || c.IsNPC():
		return nil
	case c.Growth.XP < card.XP:
		return rules.Refuse("%s takes %d XP to start, and %s has %d.", card.Name, card.XP, c.Name, c.Growth.XP)
	}
	c.Growth.XP -= card.XP
	return nil
}

func checkLevels(c *warps.Character, card *warps.HeldCard) error {
	has, needs, sort := c.Level(), card.Levels, "Class"
	switch {
	case isClass(&card.Card, warps.AdvancedClass) && needs == 0:
		has = c.CountTrained(func(h *warps.HeldCard) bool { return isClass(&h.Card, warps.BasicClass) })
		needs, sort = levelsForAdvanced, "Basic Class"
	case isClass(&card.Card, warps.MasterClass):
		needs = cmp.Or(needs, levelsForMaster)
		before := c.CardNamed(card.After)
		if continues := before != nil && isClass(&before.Card, warps.MasterClass); !continues &&
			slices.ContainsFunc(c.Growth.Cards, func(h *warps.HeldCard) bool { return h != card && isClass(&h.Card, warps.MasterClass) }) {
			return rules.Refuse("A character has one Master Class, and %s has theirs. Train another card.", c.Name)
		}
	}
	if has < needs {
		return rules.Refuse("%s takes %d %s levels, and %s has %d. Train more of those first.", card.Name, needs, sort, c.Name, has)
	}
	return nil
}

func isClass(c *warps.Card, ofType warps.CardType) bool {
	return c.Kind == warps.Class && c.Type == ofType
}

// series is a card's name without its number.
func series(c *warps.Card) string { return table.Unnumbered(c.Name) }

// isAmong reports whether one of these names is that of the card's sequence.
func isAmong(names []string, card *warps.Card) bool {
	return slices.ContainsFunc(names, func(name string) bool { return terms.SameName(name, series(card)) })
}

func mark(h *warps.HeldCard, marks int) { h.Marks = min(h.Marks+marks, h.Tallies) }

// Learn turns CP into Tally Marks, one for one, as at creation. With 0 it buys as many as it can. An NPC just has the card.
// Once a day has passed for the character, Study needs its text or a teacher.
func Learn(g *warps.Game, c *warps.Character, typed string, cp int, from Tuition) error {
	if c.IsNPC() {
		return Grant(g, c, typed)
	}
	card, err := cardFor(g, c, typed)
	if err != nil {
		return err
	}
	return editing.Track(g, c, func() error {
		if err := startCard(c, card); err != nil {
			return err
		}
		if c.Presence.Seasoned {
			if err := from.check(g, c, card); err != nil {
				return err
			}
		}
		switch {
		case !card.TakesCP():
			return rules.Refuse("CP go only into Level 1 Classes. %s is gained with %s.", card.Name, remedy.Train)
		case card.Kind == warps.Class && isAmong(c.Culture.Barred, &card.Card):
			return rules.Refuse("A new %s can't take %s with CP. It can be gained later, with %s.", c.Culture.Name, series(&card.Card), remedy.Train)
		}
		if card.Kind == warps.Talent && card.After == "" && card.Marks == 0 && c.ClaimGift(card.Name, string(warps.Talent)) {
			mark(card, card.Tallies)
			return nil
		}
		cp = min(cmp.Or(cp, max(1, c.CP)), card.Tallies-card.Marks)
		mark(card, cp)
		return c.SpendCP(cp)
	})
}

// Grant gives a card fully trained, whatever it takes.
func Grant(g *warps.Game, c *warps.Character, typed string) error {
	card, err := cardFor(g, c, typed)
	if err != nil {
		return err
	}
	return editing.Track(g, c, func() error {
		card.Marks, card.Initiated = card.Tallies, card.Kind == warps.Doctrine
		return holdCard(c, card)
	})
}

// AwardMarks gives Tally Marks for an effort that the GM finds fitting.
func AwardMarks(g *warps.Game, c *warps.Character, typed string, marks int) error {
	card, err := cardFor(g, c, typed)
	if err != nil {
		return err
	}
	return editing.Track(g, c, func() error {
		if err := startCard(c, card); err != nil {
			return err
		}
		mark(card, marks)
		return nil
	})
}

// Forget takes a card off the sheet, and gives nothing back.
func Forget(g *warps.Game, c *warps.Character, card *warps.HeldCard) error {
	if at := slices.IndexFunc(c.Growth.Cards, func(h *warps.HeldCard) bool { return terms.SameName(h.After, card.Name) }); at >= 0 {
		return rules.Refuse("%s comes after %s. Forget that first.", c.Growth.Cards[at].Name, card.Name)
	}
	return editing.Track(g, c, func() error {
		c.Growth.Cards = slices.DeleteFunc(c.Growth.Cards, func(h *warps.HeldCard) bool { return h == card })
		c.ReturnGift(card.Name)
		return nil
	})
}

// Define puts a card in the place of one on the sheet, which keeps its standing. With a place of -1 it adds it, ready for use.
func Define(c *warps.Character, place int, card warps.Card) error {
	if place < 0 {
		return holdCard(c, &warps.HeldCard{Card: card, Marks: card.Tallies, Initiated: card.Kind == warps.Doctrine})
	}
	held := c.Growth.Cards[place]
	if held.Trained() || held.Marks > card.Tallies {
		held.Marks = card.Tallies
	}
	held.Card = card
	return nil
}
