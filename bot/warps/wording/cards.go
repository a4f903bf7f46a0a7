package wording

import (
	"fmt"
	"strings"

	"warpbot/bot/view"
	"warpbot/rules/warps"
)

// CardType is a card's type and kind, such as "Basic Class".
func CardType(card *warps.Card) string {
	return strings.TrimSpace(string(card.Type) + " " + string(card.Kind))
}

func listed[T fmt.Stringer](format string, all []T) string {
	if len(all) == 0 {
		return ""
	}
	return fmt.Sprintf(format, strings.Join(warps.NamesOf(all, T.String), ", "))
}

func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	return label + " " + value
}

// EntryText says what an entry does, as plain text. What it does comes before the small print, since a menu cuts it short.
func EntryText(e *warps.CardEntry) string {
	kind := view.Joined(" ", []string{string(e.Type), e.Subtype})
	switch {
	case e.Bare:
		kind += " Action"
	case e.When != "":
		kind = "On " + string(e.When)
	}
	parts := []string{kind, listed("%s", e.Cost), attackText(e), e.Check.String(), labelled("against", e.Against.String())}
	if e.Type == warps.DefendEntry {
		parts = append(parts, fmt.Sprint(e.Defence, " against ", strings.Join(warps.Words(e.Stops), "/")))
	}
	parts = append(parts, strings.Join(warps.NamesOf(e.Does, warps.Doing.Label), ", "))
	for _, p := range e.Buys {
		parts = append(parts, purchaseText(p))
	}
	if e.Companion != nil {
		parts = append(parts, e.Companion.Name)
	}
	if e.Target != warps.AtSelf {
		parts = append(parts, string(e.Target))
	}
	parts = append(parts, Reach(e), labelled("for", e.Lasts.String()), listed("upkeep %s", e.Upkeep), listed("needs %s", e.Needs))
	if e.Limit.Times > 0 {
		parts = append(parts, e.Limit.String())
	}
	return view.Dotted(append(parts, listed("or %s", e.Ways))...)
}

func attackText(e *warps.CardEntry) string {
	hit, damage := e.Hit.String(), e.Damage.String()
	if e.Attack == warps.WithWeapon {
		hit, damage = warps.Modifier{Adds: e.Hit}.String(), warps.Modifier{Adds: e.Damage.Amount}.String()
	}
	return view.Dotted(view.Joined(" ", []string{string(e.Attack), hit}), labelled("damage", damage),
		labelled("Piercing", e.Piercing.String()), labelled("Bypass", e.Bypass.String()))
}

func purchaseText(p warps.Purchase) string {
	price := view.Joined(" ", []string{fmt.Sprint(p.Cost, "S"), string(p.How), view.IfAny("up to %d", p.Most)})
	if p.Instead {
		price = "or " + price
	}
	return price + ": " + p.Label()
}

// Reach is an entry's range and area.
func Reach(e *warps.CardEntry) string { return RangeAndArea(e.Range, e.Area) }

// RangeAndArea has whichever of the two there is.
func RangeAndArea(spaces *warps.Range, area warps.Shape) string {
	var parts []string
	if spaces != nil {
		parts = append(parts, "range "+spaces.String())
	}
	if area != (warps.Shape{}) {
		parts = append(parts, area.String())
	}
	return view.Dotted(parts...)
}

// CardSummary is a card's own Action and the names of its entries, as plain text.
func CardSummary(card *warps.Card) string {
	names := strings.Join(warps.NamesOf(card.Entries, func(e warps.CardEntry) string { return e.Name }), ", ")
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
		if s.Lasts != (warps.Lasts{}) {
			view.Once(&parts, view.Escape(s.Name)+" ("+s.Lasts.String()+")")
		}
	}
	return view.Dotted(parts...)
}
