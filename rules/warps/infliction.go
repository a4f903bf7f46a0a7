package warps

import (
	"regexp"

	"warpbot/rules"
	"warpbot/rules/warps/terms"
)

// Cause is where an Infliction comes from. All of it is optional.
type Cause struct {
	By     *Character
	Source string
	Area   AreaName
	Force  Force
}

var inflictionParts = regexp.MustCompile(`(?i)^(.+?)(?: for (.+?))?(?: resisted (?:by|with) (.+)| (unresisted))?$`)

// ParseInfliction reads a Bane, and then any of an amount, "for" a length of time, and "resisted by" a Check or "unresisted".
func (b *Book) ParseInfliction(typed string) (i terms.Infliction, err error) {
	match := inflictionParts.FindStringSubmatch(rules.Tidy(typed))
	if match == nil {
		return i, rules.Refuse("Name what is inflicted, such as Bleed 2, Knockdown or Slowed 1 for 3 rounds.")
	}
	name, amount := b.cutBane(match[1])
	word, err := b.baneNames.Find(name)
	if err != nil {
		return i, err
	}
	i.What, i.Unresisted = terms.Bane(word), match[4] != ""
	if amount != "" {
		i.Amount, err = terms.ParseAmount(amount)
		if err != nil {
			return i, err
		}
	}
	if match[2] != "" {
		i.Lasts, err = terms.ParseLasts(match[2])
		if err != nil {
			return i, err
		}
	}
	if match[3] != "" {
		i.Resist, err = terms.ParseCheck(match[3])
	}
	return i, err
}

// cutBane splits the words at the first place from which the rest is an amount.
func (b *Book) cutBane(words string) (name, amount string) {
	for at, r := range words {
		if r != ' ' {
			continue
		}
		_, err := terms.ParseAmount(words[at+1:])
		if startsWithDigit := '0' <= words[at+1] && words[at+1] <= '9'; err == nil || startsWithDigit {
			return words[:at], words[at+1:]
		}
	}
	return words, ""
}

// UsualResist is the Check against a Bane, or nil if the rules give none.
func (b *Book) UsualResist(what terms.Bane) terms.Check {
	if point, isCon := what.ConPoint(); isCon {
		return point.ResistCheck()
	}
	return b.Condition(State(what)).Resist
}

// NeedsDamage reports whether a Bane comes only with a blow that deals some.
func (b *Book) NeedsDamage(what terms.Bane) bool {
	return terms.ConPoint(what) == terms.Poison || b.Condition(State(what)).NeedsDamage
}

// Inflict rolls an Infliction's amount and the Resist Check against it, and applies what is left.
func (g *Game) Inflict(c *Character, i terms.Infliction, cause Cause) error {
	point, isCon := i.What.ConPoint()
	condition := g.Book.Condition(State(i.What))
	if g.Shows(c, Lifeless) || !isCon && condition.Name == "" {
		return nil
	}
	amount := g.amountOf(c, i, cause)
	if condition.Forceful && i.Amount != nil {
		amount -= c.SumOfPerks(func(p *Perks) int { return p.Heavy })
	}
	if i.Resist == nil && !i.Unresisted && (isCon || i.Amount != nil) {
		i.Resist = g.Book.UsualResist(i.What)
	}
	if i.Resist != nil && amount > 0 {
		left, err := g.resist(c, i, amount)
		if err != nil {
			return err
		}
		amount = left
	}
	if amount <= 0 {
		return nil
	}
	had := len(c.Con)
	err := g.Meanwhile(c, func() error {
		if isCon {
			return g.fillCon(c, point, amount)
		}
		return g.suffer(c, condition, g.doseOf(c, i, amount, cause), cause.Force)
	})
	if g.actsWithTheRest(c) {
		c.Combat.Burdened += max(0, len(c.Con)-had)
	}
	return err
}

func (g *Game) amountOf(c *Character, i terms.Infliction, cause Cause) int {
	if i.Amount == nil {
		return 1
	}
	if amount, isFlat := i.Amount.Fixed(); isFlat {
		return amount
	}
	if cause.By == nil {
		return g.RollAt(c, string(i.What), i.Amount.RolledBy(c))
	}
	return g.RollAt(c, string(i.What), i.Amount.RolledBy(cause.By))
}

// resist says how many points are left. Determination is allowed against those that can be taken off again.
func (g *Game) resist(c *Character, i terms.Infliction, points int) (left int, err error) {
	t := Test{Who: c, Check: i.Resist, Kind: ResistCheck, About: []string{string(i.What)}, Provoked: true}
	a := &Attempt{Stakes: Stakes{Sequel: ResistSequel, Points: points, Ref: string(i.What)}}
	point, isCon := i.What.ConPoint()
	if isCon {
		a.Con, a.Ref = point, ""
	}
	if isCon || g.Book.Condition(State(i.What)).Counted {
		a, err = g.Attempt(t, a.Stakes)
	} else {
		a.Roll, err = g.Roll(t)
	}
	if err != nil {
		return 0, err
	}
	g.Report(Resisted{Who: c, Attempt: a})
	return a.Unresisted(), nil
}

func (g *Game) doseOf(c *Character, i terms.Infliction, amount int, cause Cause) Dose {
	d := Dose{State: State(i.What), Amount: amount, Area: cause.Area, Source: cause.Source, Lasts: i.Lasts}
	if d.Lasts == (terms.Lasts{}) {
		d.Lasts = g.Book.Condition(d.State).Lasts
	}
	if cause.By != nil {
		d.By = cause.By.ID
	}
	d.Fresh = d.Lasts.Rounds > 0 && g.actsWithTheRest(c)
	return d
}

func (g *Game) suffer(c *Character, condition *Condition, d Dose, force Force) error {
	if condition.Instant != nil {
		d.Force = &force
		return condition.Instant(g, c, d)
	}
	return g.Give(c, d)
}
