package cardtext

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/terms"
)

const mostPoints = 99

var plainGoods = []cardspec.GoodKind{
	cardspec.WillGood, cardspec.MoraleGood, cardspec.FavorGood, cardspec.GoldGood, cardspec.DamageGood, cardspec.HealingGood,
}

var (
	countedItem = regexp.MustCompile(`^(\S+?) ?[x×] (.+)$`)
	goldAmount  = regexp.MustCompile(`^(\d+) ?[gG]$`)
)

// parseGoods reads "2 Stamina", "1D Grit", "5G" or "2x Herb". Any name that the game does not know is a resource.
func parseGoods(typed string) (amount terms.Check, good cardspec.Good, err error) {
	typed = goldAmount.ReplaceAllString(typed, "$1 Gold")
	if name, count := rules.CutCount(typed); count != "" && !countedItem.MatchString(typed) {
		typed = count + "x " + name
	}
	if match := countedItem.FindStringSubmatch(typed); match != nil {
		if amount, err := terms.ParseAmount(match[1]); err == nil {
			name, err := warps.CleanName(match[2])
			return amount, cardspec.Good{Kind: cardspec.ItemGood, Name: name}, err
		}
	}
	amount, name, err := cutAmount(typed)
	if err != nil {
		return nil, good, err
	}
	if amount == nil {
		amount = terms.Flat(1)
	}
	good, err = goodNamed(name)
	return amount, good, err
}

func goodNamed(typed string) (cardspec.Good, error) {
	for _, kind := range plainGoods {
		if terms.SameName(typed, string(kind)) || terms.SameName(typed+"s", string(kind)) {
			return cardspec.Good{Kind: kind}, nil
		}
	}
	if terms.SameName(typed, "St") {
		typed = string(terms.Stamina)
	}
	if point, isCon := exactly(terms.ConNames, typed); isCon {
		return cardspec.Good{Kind: cardspec.ConGood, Name: point}, nil
	}
	if typed == "" || startsWithDigit(typed) {
		return cardspec.Good{}, rules.Refuse("Give an amount and what it is of, such as 2 Stamina, 1 Grit or 1x Herb.")
	}
	name, err := warps.CleanName(typed)
	return cardspec.Good{Kind: cardspec.ResourceGood, Name: name}, err
}

// parsePrice reads a part of a cost.
func parsePrice(typed string) (p cardspec.Price, err error) {
	goods, resist, isResisted := cutAt(rules.Tidy(typed), "resisted by")
	amount, good, err := parseGoods(goods)
	if err != nil {
		return p, err
	}
	points, isFixed := amount.Fixed()
	switch {
	case !isFixed || points < 1:
		return p, rules.Refuse("A cost is a plain number, such as 2 Stamina. For a spell, write 4 Stamina resisted by Int+Spirit.")
	case good.Kind == cardspec.HealingGood:
		return p, rules.Refuse("Healing Points are no cost. Pay with Con Points, Will, Morale, Favor, gold, damage, a resource or items.")
	case isResisted && good.Kind != cardspec.ConGood && good.Kind != cardspec.DamageGood:
		return p, rules.Refuse("Only Con Points and damage can be resisted, and not %v.", good)
	}
	p = cardspec.Price{Amount: points, Good: good}
	if isResisted {
		p.Resist, err = terms.ParseCheck(resist)
	}
	return p, err
}

var resourceParts = regexp.MustCompile(`(?i)^(\D+?)(?: up to| max)? (\d+)(?: for (.+))?$`)

// parseResource reads a name and a cap, and then "for" how long it keeps.
func parseResource(typed string) (r cardspec.Resource, err error) {
	match := resourceParts.FindStringSubmatch(rules.Tidy(typed))
	if match == nil {
		return r, rules.Refuse("Can't read “%s” as a resource. Give its name and its cap, as in Grit 5, or Grit 5 for the combat.", typed)
	}
	good, err := goodNamed(match[1])
	if err != nil {
		return r, err
	}
	if good.Kind != cardspec.ResourceGood {
		return r, rules.Refuse("%v is the game's own. Give the resource another name.", good)
	}
	r.Name = good.Name
	r.Most, err = rules.Number("A resource's cap", match[2], 1, mostPoints)
	if err != nil || match[3] == "" {
		return r, err
	}
	r.Lasts, err = parseLasts(match[3])
	if err == nil && !isAPeriod(r.Lasts) {
		err = rules.Refuse("A resource keeps for the round, the combat or the day. Leave that out for one that never lapses.")
	}
	return r, err
}

func isAPeriod(l terms.Lasts) bool { return l.Combat || l.Rounds == 1 || l.Time == table.Day }

// parseLasts also reads "this round", "the day" and "an hour".
func parseLasts(typed string) (terms.Lasts, error) {
	unit, _ := cutWord(typed, "this", "the", "an", "a")
	if terms.SameName(unit, "combat") || terms.SameName(unit, "fight") {
		return terms.Lasts{Combat: true}, nil
	}
	if lasts, err := terms.ParseLasts("1 " + unit); err == nil {
		return lasts, nil
	}
	return terms.ParseLasts(typed)
}

func parseSpan(typed string) (cardspec.Span, error) {
	lasts, refusal := parseLasts(typed)
	if refusal == nil {
		return cardspec.Span{Lasts: lasts}, nil
	}
	times, unit, err := cutAmount(typed)
	if _, isFixed := times.Fixed(); err != nil || times == nil || isFixed {
		return cardspec.Span{}, refusal
	}
	lasts, err = terms.ParseLasts("1 " + unit)
	if err != nil {
		return cardspec.Span{}, refusal
	}
	return cardspec.Span{Lasts: lasts, Times: times}, nil
}

var limitParts = regexp.MustCompile(`(?i)^(once|twice|\d+)(?: times?)? ?(?:a |per |each |/ ?)(.+)$`)

func parseLimit(typed string) (l cardspec.Limit, err error) {
	refusal := rules.Refuse("Can't read “%s” as a limit. Write it like once a round, twice a combat or 3 times a day.", typed)
	match := limitParts.FindStringSubmatch(typed)
	if match == nil {
		return l, refusal
	}
	l.Per, err = parseLasts(match[2])
	if err != nil || !isAPeriod(l.Per) {
		return l, refusal
	}
	const mostTimes = 20
	l.Times, err = rules.Number("A limit", strings.NewReplacer("once", "1", "twice", "2").Replace(strings.ToLower(match[1])), 1, mostTimes)
	return l, err
}

const mostSpaces = 999

func parseRange(typed string) (cardspec.Range, error) {
	const spacesPerUnit = 3
	typed, _ = cutLast(typed, "Spaces", "Space")
	if units, inUnits := strings.CutSuffix(strings.ToUpper(typed), "R"); inUnits && startsWithDigit(units) {
		count, err := rules.Number("A range", units, 0, mostSpaces/spacesPerUnit)
		return cardspec.Range(count * spacesPerUnit), err
	}
	spaces, err := rules.Number("A range", typed, 0, mostSpaces)
	return cardspec.Range(spaces), err
}

var shapeParts = regexp.MustCompile(`^(\D+?) ?(\d.*)$`)

func parseShape(typed string) (s cardspec.Shape, err error) {
	match := shapeParts.FindStringSubmatch(typed)
	if match == nil {
		return s, rules.Refuse("Can't read “%s” as an area. Give its shape and its size, as in Circle 2, Cone 3 or Wall 4.", typed)
	}
	s.Form, err = rules.Parse[cardspec.Form](match[1])
	if err != nil {
		return s, err
	}
	size, err := parseRange(match[2])
	s.Size = int(size)
	return s, err
}

func parseWay(typed string) (w cardspec.Way, err error) {
	word, check, _ := strings.Cut(typed, " ")
	w.Type, err = rules.Parse[cardspec.EntryType](word)
	if err != nil || check == "" {
		return w, err
	}
	w.Check, err = terms.ParseCheck(check)
	w.Adds = isModifier(check)
	return w, err
}

func parseTypes(typed string) (all []terms.DamageType, err error) {
	for word := range strings.SplitSeq(typed, "/") {
		typ, err := rules.Parse[terms.DamageType](strings.TrimSpace(word))
		if err != nil {
			return nil, err
		}
		all = append(all, typ)
	}
	return all, nil
}

// parseBlow reads an amount, and then any damage types.
func parseBlow(typed string) (b cardspec.Blow, err error) {
	b.Amount, err = terms.ParseAmount(typed)
	at := strings.LastIndex(typed, " ")
	if err == nil || at < 0 {
		return b, err
	}
	b.Amount, err = terms.ParseAmount(typed[:at])
	if err != nil {
		return b, err
	}
	b.Types, err = parseTypes(typed[at+1:])
	return b, err
}

var (
	damageDealt   = regexp.MustCompile(`(?i)^(\d{1,2})\+? damage$`)
	resourceLeast = regexp.MustCompile(`^(\D+) (\d{1,2})\+?$`)
)

// Proviso reads something that has to be so.
func (r Reader) Proviso(typed string) (cardspec.Proviso, error) {
	text, not := cutWord(rules.Tidy(typed), "not")
	p, err := r.plainProviso(text)
	p.Not = not
	if err == nil && utf8.RuneCountInString(p.Name) > table.MaxName {
		err = rules.Refuse("“%s” is too long for a name.", p.Name)
	}
	return p, err
}

func (r Reader) plainProviso(text string) (p cardspec.Proviso, err error) {
	for _, kind := range []cardspec.ProvisoKind{cardspec.IfFreeHand, cardspec.IfFlanking, cardspec.IfInCombat} {
		if terms.SameName(text, string(kind)) || terms.SameName("a "+text, string(kind)) {
			return cardspec.Proviso{Kind: kind}, nil
		}
	}
	if item, is := cutWord(text, "holding a", "holding an", "holding"); is && rules.Fold(item) != "" {
		return cardspec.Proviso{Kind: cardspec.IfHolding, Name: item}, nil
	}
	if entry, is := cutWord(text, "in"); is && rules.Fold(entry) != "" {
		return cardspec.Proviso{Kind: cardspec.IfUnder, Name: entry}, nil
	}
	if state, is := cutWord(text, "target is", "target"); is {
		name, err := r.states().Find(state)
		return cardspec.Proviso{Kind: cardspec.IfTargetIs, Name: name}, err
	}
	if area, is := cutLast(text, "hit"); is && rules.Fold(area) != "" {
		return cardspec.Proviso{Kind: cardspec.IfArea, Name: area}, nil
	}
	if match := damageDealt.FindStringSubmatch(text); match != nil {
		p.Kind = cardspec.IfDamage
		p.Amount, err = rules.Number("Damage", match[1], 1, mostPoints)
		return p, err
	}
	if match := resourceLeast.FindStringSubmatch(text); match != nil {
		p.Kind, p.Name = cardspec.IfResource, match[1]
		p.Amount, err = rules.Number(p.Name, match[2], 1, mostPoints)
		return p, err
	}
	if delivery, is := exactly(terms.Strike.Glossary(), text); is {
		return cardspec.Proviso{Kind: cardspec.IfDelivery, Name: delivery}, nil
	}
	if state, is := exactly(r.states(), text); is {
		return cardspec.Proviso{Kind: cardspec.IfState, Name: state}, nil
	}
	return p, rules.Refuse("Can't read “%s” as something that has to be so. Write it like a free hand, holding Shield, flanking, "+
		"Grit 3, Prone, target Prone, in Bear Shape, Head hit, 3 damage or Strike. Any of them can follow not.", text)
}

// states has those that follow from a sheet too, such as Weak.
func (r Reader) states() *rules.Glossary {
	names := rules.NewGlossary[warps.State]("state")
	for _, c := range r.Book.Conditions() {
		if c.Instant == nil {
			names.Also(string(c.Name), c.Aliases...)
		}
	}
	return names
}
