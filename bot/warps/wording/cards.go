package wording

import (
	"fmt"
	"strings"

	"warpbot/bot/view"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// CardType is a card's type and kind, such as "Basic Class".
func CardType(card *warps.Card) string {
	return strings.TrimSpace(string(card.Type) + " " + string(card.Kind))
}

func listed[T fmt.Stringer](format string, all []T) string {
	if len(all) == 0 {
		return ""
	}
	return fmt.Sprintf(format, strings.Join(lists.NamesOf(all, T.String), ", "))
}

func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	return label + " " + value
}

// EntryText says what an entry does, as plain text. What it does comes before the small print, since a menu cuts it short.
func EntryText(e *cardspec.Entry) string {
	kind := view.Joined(" ", []string{string(e.Type), e.Subtype})
	switch {
	case e.Bare:
		kind += " Action"
	case e.When != "":
		kind = "On " + string(e.When)
	}
	parts := []string{kind, listed("%s", e.Cost), attackText(e), e.Check.String(), labelled("against", e.Against.String())}
	if e.Type == cardspec.DefendEntry {
		parts = append(parts, fmt.Sprint(e.Defence, " against ", strings.Join(lists.Words(e.Stops), "/")))
	}
	parts = append(parts, strings.Join(lists.NamesOf(e.Does, cardspec.Doing.Label), ", "))
	for _, p := range e.Buys {
		parts = append(parts, purchaseText(p))
	}
	if e.Companion != nil {
		parts = append(parts, e.Companion.Name)
	}
	if e.Target != cardspec.AtSelf {
		parts = append(parts, string(e.Target))
	}
	parts = append(parts, Reach(e), labelled("for", e.Lasts.String()), listed("upkeep %s", e.Upkeep), listed("needs %s", e.Needs))
	if e.Limit.Times > 0 {
		parts = append(parts, e.Limit.String())
	}
	return view.Dotted(append(parts, listed("or %s", e.Ways))...)
}

func attackText(e *cardspec.Entry) string {
	hit, damage := e.Hit.String(), e.Damage.String()
	if e.Attack == cardspec.WithWeapon {
		hit, damage = terms.Modifier{Adds: e.Hit}.String(), terms.Modifier{Adds: e.Damage.Amount}.String()
	}
	return view.Dotted(view.Joined(" ", []string{string(e.Attack), hit}), labelled("damage", damage),
		labelled("Piercing", e.Piercing.String()), labelled("Bypass", e.Bypass.String()))
}

func purchaseText(p cardspec.Purchase) string {
	price := view.Joined(" ", []string{fmt.Sprint(p.Cost, "S"), string(p.How), view.IfAny("up to %d", p.Most)})
	if p.Instead {
		price = "or " + price
	}
	return price + ": " + p.Label()
}

// Reach is an entry's range and area.
func Reach(e *cardspec.Entry) string { return RangeAndArea(e.Range, e.Area) }

// RangeAndArea has whichever of the two there is.
func RangeAndArea(spaces *cardspec.Range, area cardspec.Shape) string {
	var parts []string
	if spaces != nil {
		parts = append(parts, "range "+spaces.String())
	}
	if area != (cardspec.Shape{}) {
		parts = append(parts, area.String())
	}
	return view.Dotted(parts...)
}

// CardSummary is a card's own Action and the names of its entries, as plain text.
func CardSummary(card *warps.Card) string {
	names := strings.Join(lists.NamesOf(card.Entries, func(e cardspec.Entry) string { return e.Name }), ", ")
	if card.Action == "" {
		return names
	}
	return view.Dotted(EntryText(card.BareEntry()), names)
}

// CardState is a character's resources and the lasting effects on them.
func CardState(c *warps.Character) string {
	var parts []string
	for _, r := range c.Resources() {
		parts = append(parts, Gauge(view.Escape(r.Name), c.Reserve(r.Name))+view.IfAny(" (+%d next round)", c.Stock(r.Name).Coming))
	}
	for _, l := range c.Combat.Cards.Lingering {
		view.Once(&parts, view.Escape(l.Name)+" ("+l.Lasts.String()+")")
	}
	for _, s := range c.Combat.Cards.Sustained {
		if s.Lasts != (terms.Lasts{}) {
			view.Once(&parts, view.Escape(s.Name)+" ("+s.Lasts.String()+")")
		}
	}
	return view.Dotted(parts...)
}
