package cardtext

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

const (
	mostNote    = 120
	mostInOne   = 4 // Doings of one Purchase
	someEffects = "Bleed 2, 2 Fire damage, +1D to Hit, DR 2, heal 2, gain 1 Grit or remove 1 Poison"
)

// Doing reads one effect.
func (r Reader) Doing(typed string) (d cardspec.Doing, err error) {
	text := rules.Tidy(typed)
	if words, isNote := cutWord(text, "note", "note:"); isNote {
		if words == "" || utf8.RuneCountInString(words) > mostNote {
			return d, rules.Refuse("A note has 1 to %d characters. Put more in the entry's text.", mostNote)
		}
		return cardspec.Doing{Verb: cardspec.Notes, Words: words}, nil
	}
	text, proviso, hasProviso := cutAt(text, "if")
	text, self := cutWord(text, "self")
	text, eachRound := cutLast(text, "each round", "a round", "per round")
	if _, endsInFor := cutLast(text, "for"); endsInFor { // it was "for a round"
		text, eachRound = text+" 1 round", false
	}
	text, once := cutLast(text, "once")
	d, err = r.plainDoing(text)
	switch {
	case err != nil:
		return d, err
	case once && d.Verb != cardspec.Modifies:
		return d, rules.Refuse("Only a modifier, such as +2D to Hit, can be for once.")
	case eachRound && (d.Endures() || d.Verb == cardspec.Summons):
		return d, rules.Refuse("“%s” holds for as long as the entry lasts. Leave out each round.", text)
	}
	d.Self, d.EachRound, d.Once = self, eachRound, once
	if hasProviso {
		d.If, err = r.Proviso(proviso)
	}
	return d, err
}

var (
	sixOnly    = regexp.MustCompile(`(?i)^(6|six)[ -]?only\b`)
	raiseAfter = regexp.MustCompile(`^(\pL+) ([-+−]\d+)$`)
	raiseParts = regexp.MustCompile(`^([-+−]\d+) (?:to )?(\pL+)$`)
)

func isModifier(text string) bool {
	return strings.IndexAny(text, "+-−") == 0 || sixOnly.MatchString(text)
}

func (r Reader) plainDoing(text string) (d cardspec.Doing, err error) {
	first, rest, _ := strings.Cut(text, " ")
	switch verb := cardspec.Verb(strings.ToLower(first)); verb {
	case cardspec.Gains, cardspec.Gives, cardspec.Loses:
		return parseTransfer(verb, rest)
	case cardspec.Heals, cardspec.Moves:
		rest, _ = cutLast(rest, "Harm", "Spaces", "Space")
		d.Verb = verb
		d.Amount, err = terms.ParseAmount(cmp.Or(rest, "1"))
		return d, err
	case cardspec.Removes, cardspec.Turns:
		return r.parseRemoval(verb, rest)
	case cardspec.Rerolls:
		return cardspec.Doing{Verb: verb, Words: rest}, nil
	case cardspec.Summons:
		return cardspec.Doing{Verb: verb}, nil
	default:
	}
	if rest, isDR := cutWord(text, string(cardspec.Shields)); isDR {
		return parseDR(rest)
	}
	if match := raiseParts.FindStringSubmatch(raiseAfter.ReplaceAllString(text, "$2 $1")); match != nil && !sixOnly.MatchString(text[1:]) {
		return parseRaise(match[1], match[2])
	}
	if isModifier(text) {
		d.Verb = cardspec.Modifies
		d.Mod, err = terms.ParseModifier(text)
		return d, err
	}
	if amount, isDamage := cutLast(text, "damage"); isDamage {
		blow, err := parseBlow(amount)
		return cardspec.Doing{Verb: cardspec.Hurts, Amount: blow.Amount, Types: blow.Types}, err
	}
	return r.parseInfliction(text)
}

func (r Reader) parseInfliction(text string) (cardspec.Doing, error) {
	bane, err := r.Book.ParseInfliction(text)
	if err == nil {
		return cardspec.Doing{Verb: cardspec.Inflicts, Bane: bane}, nil
	}
	first, _, _ := strings.Cut(text, " ")
	if _, unknown := r.Book.BaneNames().Find(first); unknown == nil {
		return cardspec.Doing{}, err
	}
	if nearest := rules.Nearest(first, append(r.Book.BaneNames().Words(), verbs...)); nearest != "" {
		return cardspec.Doing{}, rules.Refuse("Can't read “%s” as an effect. Did you mean %s?", text, nearest)
	}
	return cardspec.Doing{}, rules.Refuse("Can't read “%s” as an effect. Write it like %s. For the table to apply it, start it with note.",
		text, someEffects)
}

var verbs = lists.Words([]cardspec.Verb{
	cardspec.Heals, cardspec.Removes, cardspec.Turns, cardspec.Gives, cardspec.Gains, cardspec.Loses, cardspec.Moves, cardspec.Summons,
	cardspec.Rerolls,
})

func parseTransfer(verb cardspec.Verb, goods string) (d cardspec.Doing, err error) {
	d.Verb = verb
	d.Amount, d.Good, err = parseGoods(goods)
	switch {
	case err != nil:
		return d, err
	case d.Good.Kind == cardspec.ConGood:
		return d, rules.Refuse("For a Con Point, write %[1]v 2 to inflict it, or remove 2 %[1]v.", d.Good)
	case d.Good.Kind == cardspec.DamageGood:
		return d, rules.Refuse("For damage, write 2 damage, or self 2 damage.")
	case verb == cardspec.Loses && d.Good.Kind != cardspec.ResourceGood:
		return d, rules.Refuse("Only a card's resource can be lost. Make %v a part of the cost.", d.Good)
	case verb == cardspec.Gives && d.Good.Kind == cardspec.FavorGood:
		return d, rules.Refuse("Favor is the card's own, so write gain.")
	}
	return d, nil
}

func (r Reader) parseRemoval(verb cardspec.Verb, text string) (d cardspec.Doing, err error) {
	text, into, _ := cutAt(text, "into")
	text, _ = cutWord(text, "all")
	amount, name, err := cutAmount(text)
	if err != nil {
		return d, err
	}
	bane, err := r.Book.ParseInfliction(name) // it may have the amount after the name
	if err != nil {
		return d, err
	}
	if amount == nil {
		amount = bane.Amount
	}
	d = cardspec.Doing{Verb: verb, Bane: terms.Infliction{What: bane.What, Amount: amount}}
	switch isCon := slices.Contains(terms.ConPoints(), terms.ConPoint(bane.What)); {
	case verb == cardspec.Removes && r.Book.Condition(warps.State(bane.What)).Instant != nil:
		return d, rules.Refuse("%s happens and is over, so there is nothing to remove.", bane.What)
	case verb == cardspec.Removes && into == "":
		return d, nil
	case verb == cardspec.Removes || !isCon || into == "":
		return d, rules.Refuse("One Con Point turns into another, as in turn 2 Poison into Fatigue.")
	}
	d.Into, err = rules.Parse[terms.ConPoint](into)
	return d, err
}

func parseDR(text string) (d cardspec.Doing, err error) {
	amount, types, isTyped := cutAt(text, "against")
	d.Verb = cardspec.Shields
	d.Amount, err = terms.ParseAmount(amount)
	if err != nil || !isTyped {
		return d, err
	}
	d.Types, err = parseTypes(types)
	return d, err
}

func parseRaise(amount, what string) (d cardspec.Doing, err error) {
	const most = 9
	d.By, err = rules.Number("What is added to "+what, amount, -most, most)
	if err != nil {
		return d, err
	}
	if terms.SameName(what, string(cardspec.Speeds)) {
		d.Verb = cardspec.Speeds
		return d, nil
	}
	d.Verb = cardspec.Raises
	d.Stat, err = rules.Parse[terms.Stat](what)
	if err != nil {
		return d, rules.Refuse("A plain number adds to a Stat or to Pace. For a Check, write %sD or %[1]sS to %s.", amount, what)
	}
	return d, nil
}

var purchaseParts = regexp.MustCompile(`(?i)^(or )?(each )?(\d{1,2}) ?s(?: (each|exactly))?(?: up to (\d{1,2}))?:? (.+)$`)

// Purchase reads what some successes buy.
func (r Reader) Purchase(typed string) (p cardspec.Purchase, err error) {
	match := purchaseParts.FindStringSubmatch(rules.Tidy(typed))
	if match == nil {
		return p, rules.Refuse("Can't read “%s” as something to buy. Start with its successes, as in 2S Knockdown, 1S each heal 1, "+
			"1S each up to 3 Push 1, or 0S exactly self Dazed 1.", typed)
	}
	p.Instead, p.How = match[1] != "", terms.Frequency(strings.ToLower(strings.TrimSpace(cmp.Or(match[4], match[2]))))
	p.Cost, _ = strconv.Atoi(match[3]) // it is two digits at most
	p.Most, _ = strconv.Atoi(match[5])
	switch {
	case p.Cost == 0 && p.How == terms.Repeatable:
		return p, rules.Refuse("“%s” would never end. Give it a cost of 1S or more.", typed)
	case match[5] != "" && (p.How != terms.Repeatable || p.Most == 0):
		return p, rules.Refuse("A cap is for what is bought again and again, as in 1S each up to 3 Push 1.")
	}
	for rest := match[6]; rest != ""; {
		one := rest
		if _, isNote := cutWord(rest, "note", "note:"); isNote {
			rest = ""
		} else {
			one, rest, _ = cutAt(rest, "and")
		}
		d, err := r.Doing(one)
		if err != nil {
			return p, err
		}
		p.Does = append(p.Does, d)
	}
	if len(p.Does) > mostInOne {
		return p, rules.Refuse("One purchase has %d effects at most. Leave some out.", mostInOne)
	}
	return p, nil
}
