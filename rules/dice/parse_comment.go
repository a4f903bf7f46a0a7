package dice

import (
	"slices"
	"strings"

	"warpbot/rules"
)

// readAdvantage applies an "adv" or "dis" that is the first word after formula.
func (p *parser) readAdvantage(formula Node) error {
	start := p.skipSpaces(p.pos)
	end := start + len("adv")
	spelled := p.has(start, "adv") || p.has(start, "dis")
	if start == p.pos || !spelled || !p.wordEnds(end) && p.at(end) != '!' {
		return nil
	}
	term, ok := leftmost(formula).(*Dice)
	if !ok || term.Count != 1 || term.Sides != 20 {
		return rules.Refuse("%s needs a roll that starts with 1d20. For other dice, roll two and keep one, like 2d10kh1 or 2d10kl1.", p.quote(start, end))
	}
	if operator, _ := p.nextOperator(end); operator != nil {
		return rules.Refuse("%s is in the middle of the roll. Put it at the end, like 1d20+5 adv.", p.quote(start, end))
	}
	keep := Selector{Highest, 1}
	if p.has(start, "dis") {
		keep.Test = Lowest
	}
	term.Count = 2
	term.Modifiers = slices.Insert(term.Modifiers, 0, Modifier{Keep, []Selector{keep}})
	if p.pos = end; p.oneOf(end, ":.!,") {
		p.pos++
	}
	return p.reserve(1, start)
}

// readComment reads what is left of a clause. Whatever looks like a part of the
// roll is questioned or refused, so that no mistake passes as a comment.
func (p *parser) readComment() (string, error) {
	gap, start := p.pos, p.skipSpaces(p.pos)
	spaced := start > gap
	switch next := p.at(start); {
	case next == endOfText || next == ';':
		p.pos = start
		return "", nil
	case next == '#' || next == '!' && spaced:
		return p.commentFrom(start + 1), nil
	case next == ')':
		return "", rules.Refuse("The last bracket of %s was never opened. Remove it, or add a “(”.", p.quoteUpTo(start+1))
	case next == ',' && p.operand(p.skipSpaces(start+1)):
		return "", rules.Refuse("The comma at %s is outside any brackets. Separate rolls with “;”, like 1d20; 2d6.", p.quoteFrom(start))
	case next == '=' && (p.oneOf(start+1, "<>") || p.operand(p.skipSpaces(start+1))):
		return "", rules.Refuse("%s is not a comparison. Use ==, >= or <= on the total, or count dice like 6d6t=5.", p.quoteFrom(start))
	case spaced && (p.numberWord(start) || p.diceWord(start) || next == '(' && p.formulaWithDice(start)):
		return "", p.askLostSign(gap, start)
	case p.modifierWord(start) > start:
		return "", p.askStrayModifier(gap, start)
	case !spaced:
		return "", rules.Refuse("%s does not fit after %s. Add the missing operator, or put a space before a comment.", p.quoteFrom(start), p.quoteUpTo(start))
	}
	return p.commentFrom(start), nil
}

// commentFrom runs to the end of the text, or to a ";" that more dice follow.
func (p *parser) commentFrom(start int) string {
	for p.pos = start; p.pos < len(p.text); p.pos++ {
		if p.at(p.pos) != ';' {
			continue
		}
		if _, formula := p.repeat(p.skipSpaces(p.pos + 1)); p.formulaWithDice(formula) {
			break
		}
	}
	return strings.TrimSpace(p.cut(start, p.pos))
}

// markupOpensComment tells emphasis, a mention or an emoji from an operator.
func (t text) markupOpensComment(i int) bool {
	if t.at(i) != '*' {
		return t.has(i, "<@") || t.has(i, "<#") || t.has(i, "<:") || t.has(i, "<a:")
	}
	starsEnd := t.skip(i, '*')
	word := t.skipSpaces(starsEnd)
	if starsEnd == i+1 {
		return word < len(t) && !t.operand(word)
	}
	return word < len(t) && !t.numberWord(word)
}
