package warps

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Growth is what a character has gained in play.
type Growth struct {
	Cards []*HeldCard `json:"cards,omitempty"`
	Earned
}

// Earned is the points that play gives.
type Earned struct {
	StatPoints  int `json:"statPoints,omitzero" doc:"earned stat points" min:"0" max:"999" help:"Unlike those of creation, they can pass the Culture's maximums"`
	Inspiration int `json:"inspiration,omitzero" doc:"inspiration" min:"0" max:"9999"`
	XP          int `json:"xp,omitzero" doc:"xp" min:"0" max:"9999"`
	LP          int `json:"lp,omitzero" doc:"lp" min:"0" max:"9999" help:"Toward fame"`
	Famed       int `json:"famed,omitzero" doc:"famed" min:"0" max:"3" help:"The steps of fame that have given their Stat Point"`
}

// CardKind is a sort of Ability Card.
type CardKind string

// The kinds of Ability Card.
const (
	Class    CardKind = "Class"
	Talent   CardKind = "Talent"
	Doctrine CardKind = "Doctrine"
)

var cardKinds = rules.NewGlossary("kind of Ability Card", Class, Talent, Doctrine)

// Glossary implements rules.Term.
func (CardKind) Glossary() *rules.Glossary { return cardKinds }

// CardType is the type of a Class or of a Talent.
type CardType string

// The types of Class.
const (
	BasicClass    CardType = "Basic"
	AdvancedClass CardType = "Advanced"
	MasterClass   CardType = "Master"
)

var cardTypes = map[CardKind]*rules.Glossary{
	Class:  rules.NewGlossary("type of Class", BasicClass, AdvancedClass, MasterClass),
	Talent: rules.NewGlossary("Talent Type", "Athletics", "Wilderness", "Crafts", "Arts", "Intellectual", "Organization"),
}

// Rarity is how hard a text to Study from is to find.
type Rarity string

// Rarities has them from the commonest.
var Rarities = rules.NewGlossary[Rarity]("rarity", "Common", "Uncommon", "Rare").Also("Common", "yes", "true")

// Glossary implements rules.Term.
func (Rarity) Glossary() *rules.Glossary { return Rarities }

// CardAction is the type of a card's Action.
type CardAction terms.ActionType

var cardActions = rules.NewGlossary[CardAction]("type of Action", "Use", "Free", "Active", "Full", "Interim", "Downtime")

// Glossary implements rules.Term.
func (CardAction) Glossary() *rules.Glossary { return cardActions }

// Card is an Ability Card.
type Card struct {
	Name       string              `json:"name" doc:"name,required" max:"32"`
	Kind       CardKind            `json:"kind" doc:"kind,required"`
	Type       CardType            `json:"type,omitzero" doc:"type" max:"32" help:"Basic, Advanced or Master for a Class. Athletics, Wilderness, Crafts, Arts, Intellectual or Organization for a Talent"`
	After      string              `json:"after,omitzero" doc:"after" max:"32" help:"The card before it in its sequence. Runner 2 comes after Runner 1 without it"`
	Needs      terms.Scores        `json:"needs,omitempty" doc:"needs" min:"0" max:"99" help:"The least Stats that it takes"`
	Requires   []Requirement       `json:"requires,omitempty" doc:"requires" also:"prerequisites" max:"6" help:"Cards, Stats and Level that it takes, joined by and and or"`
	Levels     int                 `json:"levels,omitzero" doc:"levels" min:"0" max:"40" help:"The Class levels that it takes, if not 3 Basic ones for an Advanced Class, or 7 of any type for a Master one"`
	Tallies    int                 `json:"tallies,omitzero" doc:"tallies" min:"0" max:"999" help:"The Tally Marks that it takes to train, if not 10"`
	XP         int                 `json:"xp,omitzero" doc:"xp" min:"0" max:"9999" help:"The XP that it takes to start, as a Class's later levels may"`
	Training   terms.Check         `json:"training,omitempty" doc:"training" help:"Its Train Check, if not Int+1D+1S"`
	Study      Rarity              `json:"study,omitzero" doc:"study" help:"If it needs a text or a teacher: the text's rarity"`
	ArmorLimit *int                `json:"armorLimit,omitempty" doc:"armor limit" unit:"E" min:"0" max:"99" help:"The most E of armor in which its entries work"`
	Resources  []cardspec.Resource `json:"resources,omitempty" doc:"resource" also:"resources" max:"3" help:"A pool that its entries fill and spend, such as Grit 5 for the combat"`
	Entries    []cardspec.Entry    `json:"entries,omitempty" doc:"entries" rows:"entry" max:"12" help:"All that it does"`

	Action    CardAction     `json:"action,omitzero" doc:"action" help:"For an Action outside its entries, whose effects the table applies: its type"`
	Stamina   int            `json:"stamina,omitzero" doc:"stamina" min:"0" max:"9" help:"What that Action costs"`
	FavorCost int            `json:"favorCost,omitzero" doc:"favor cost" min:"0" max:"99" help:"What it costs, for a Doctrine"`
	Check     terms.Check    `json:"check,omitempty" doc:"check" help:"The Check of its Action"`
	Effects   []terms.Effect `json:"effects,omitempty" doc:"effects" max:"10" help:"What that Check's successes buy, such as 1S each Push"`
	Perks
}

const usualTallies = 10

var numberInSequence = regexp.MustCompile(`^(.+) (\d{1,2})$`)

// Settle fills in what a card that has been read leaves out.
func (c *Card) Settle() (err error) {
	c.Name, err = CleanName(c.Name)
	if err != nil {
		return err
	}
	if match := numberInSequence.FindStringSubmatch(c.Name); match != nil && c.After == "" {
		if number, _ := strconv.Atoi(match[2]); number > 1 {
			c.After = match[1] + " " + strconv.Itoa(number-1)
		}
	}
	c.Tallies = cmp.Or(c.Tallies, usualTallies)
	if c.Kind == Class {
		c.Type = cmp.Or(c.Type, BasicClass)
	}
	if c.Check != nil || c.Stamina+c.FavorCost > 0 {
		c.Action = cmp.Or(c.Action, CardAction(terms.ActiveAction))
	}
	switch types := cardTypes[c.Kind]; {
	case terms.SameName(c.After, c.Name):
		return rules.Refuse("%s can't come after itself. Name the card before it.", c.Name)
	case c.FavorCost > 0 && c.Kind != Doctrine:
		return rules.Refuse("Only a Doctrine has Favor. Leave the favor cost out.")
	case types != nil && c.Type != "":
		word, err := types.Find(string(c.Type))
		if err != nil {
			return err
		}
		c.Type = CardType(word)
	}
	return nil
}

// HeldCard is a Card on a sheet.
type HeldCard struct {
	Card
	Marks     int  `json:"marks,omitzero"`
	Initiated bool `json:"initiated,omitzero"`
	Favor     int  `json:"favor,omitzero"`
}

// CardName is for NamesOf and Pick.
func CardName(h *HeldCard) string { return h.Name }

// CardNames lists the character's Ability Cards, trained or not.
func (c *Character) CardNames() []string { return lists.NamesOf(c.Growth.Cards, CardName) }

// Trained reports whether it has all its Tally Marks.
func (h *HeldCard) Trained() bool { return h.Marks >= h.Tallies }

// Usable is Trained, and for a Doctrine initiated too.
func (h *HeldCard) Usable() bool { return h.Trained() && (h.Kind != Doctrine || h.Initiated) }

const (
	eliteLevel = 8
	// XPPerStat is what a Stat costs from the Elite level on.
	XPPerStat = 20
	CpPerXP   = 2
	MaxEarned = 9999
)

// CountTrained counts the fully trained cards that are like this.
func (c *Character) CountTrained(that func(*HeldCard) bool) (count int) {
	for _, card := range c.Growth.Cards {
		if card.Trained() && that(card) {
			count++
		}
	}
	return count
}

// Level is the number of Class Cards that are trained.
func (c *Character) Level() int {
	return c.CountTrained(func(h *HeldCard) bool { return h.Kind == Class })
}

// Rank is the word for the character's level, or "" at level 0.
func (c *Character) Rank() string {
	switch level := c.Level(); {
	case level > eliteLevel:
		return "Epic"
	case level == eliteLevel:
		return "Elite"
	case level > 3:
		return "Advanced"
	case level > 0:
		return "Basic"
	}
	return ""
}

// CanBuyStat reports whether XP would raise a Stat now.
func (c *Character) CanBuyStat() bool { return c.Level() >= eliteLevel && c.Growth.XP >= XPPerStat }

// lpPerFame is the step from each degree of fame to the next.
const lpPerFame = 3

var fames = []string{"", "Minor Fame", "Renown", "Legend"}

func (e *Earned) fameStep() int { return min(e.LP/lpPerFame, len(fames)-1) }

// Fame is how well known the character is, or "", and the LP of the next degree, or 0.
func (e *Earned) Fame() (now string, nextAt int) {
	if step := e.fameStep(); step < len(fames)-1 {
		return fames[step], (step + 1) * lpPerFame
	}
	return fames[len(fames)-1], 0
}

// ClaimFame gives each degree's Stat Point once, even if LP are lost and won back.
func (e *Earned) ClaimFame() {
	reached := max(e.Famed, e.fameStep())
	e.StatPoints, e.Famed = e.StatPoints+reached-e.Famed, reached
}

// Standing is how far a card has come.
func (h *HeldCard) Standing() string {
	text := "trained"
	if !h.Trained() {
		text = fmt.Sprint(Gauge{h.Marks, h.Tallies}, " marks")
	}
	if h.Kind == Doctrine && !h.Initiated {
		text += " (not initiated)"
	}
	return text
}

// CardNamed returns the character's card of a whole name, or nil.
func (c *Character) CardNamed(name string) *HeldCard {
	if at := slices.IndexFunc(c.Growth.Cards, func(h *HeldCard) bool { return terms.SameName(h.Name, name) }); at >= 0 {
		return c.Growth.Cards[at]
	}
	return nil
}

// HasTrained reports whether the character has all the Tally Marks of a card.
func (c *Character) HasTrained(name string) bool {
	held := c.CardNamed(name)
	return held != nil && held.Trained()
}

// FindCard returns the one of the character's that a typed name means.
func (c *Character) FindCard(typed string) (*HeldCard, error) {
	if c.Growth.Cards == nil {
		return nil, rules.Refuse("%s has no Ability Cards. %s and %s start one.", c.Name, remedy.Train, remedy.LearnCard)
	}
	return lists.Pick("Ability Card of "+c.Name+"'s", typed, c.Growth.Cards, CardName)
}

// InTraining lists the cards that still lack marks.
func (c *Character) InTraining() []string {
	return slices.DeleteFunc(c.CardNames(), c.HasTrained)
}

// TakesCP reports whether CP can buy its marks, which they can't for a Class above Level 1.
func (c *Card) TakesCP() bool { return c.Kind != Class || c.After == "" && c.Type == BasicClass }

// BareEntry is the Action that a card has outside its entries. For a card with none, it only makes the card the round's.
func (c *Card) BareEntry() *cardspec.Entry {
	e := &cardspec.Entry{
		Name: c.Name, Type: cmp.Or(cardspec.EntryType(c.Action), cardspec.EntryType(terms.UseAction)), Target: cardspec.AtSelf,
		Check: c.Check, Text: c.Text, Bare: true,
	}
	if c.Stamina > 0 {
		e.Cost = append(e.Cost, cardspec.Price{Amount: c.Stamina, Good: cardspec.Good{Kind: cardspec.ConGood, Name: string(terms.Stamina)}})
	}
	if c.FavorCost > 0 {
		e.Cost = append(e.Cost, cardspec.Price{Amount: c.FavorCost, Good: cardspec.Good{Kind: cardspec.FavorGood}})
	}
	for _, effect := range c.Effects {
		e.Buys = append(e.Buys, cardspec.Purchase{
			Cost: effect.Cost, How: effect.How, Does: []cardspec.Doing{{Verb: cardspec.Notes, Words: effect.Text}},
		})
	}
	return e
}

// Filed implements library.Entry.
func (c Card) Filed() (name, group string) { return c.Name, "" }
