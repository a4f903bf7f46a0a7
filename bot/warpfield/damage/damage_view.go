package damage

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// hit is the components of a damage as one audience may see them.
type hit struct {
	types   []warpfield.DamageType
	amounts []amounts.Amount
	total   int
}

func wholeHit(d *warpfield.Damage) hit {
	h := hit{total: d.Total()}
	for _, component := range d.Components() {
		h.types, h.amounts = append(h.types, component.Type), append(h.amounts, component.Amount)
	}
	return h
}

// openHit leaves out what only the target's sheet could tell.
func openHit(d *warpfield.Damage) hit {
	h := wholeHit(d).each(amounts.Amount.Open)
	h.total = d.OpenTotal()
	return h
}

func (h hit) each(change func(amounts.Amount) amounts.Amount) hit {
	h.amounts = slices.Clone(h.amounts)
	for i, amount := range h.amounts {
		h.amounts[i] = change(amount)
	}
	return h
}

// steps counts what the working has, to tell whether two views of a hit differ.
func (h hit) steps() (count int) {
	for _, amount := range h.amounts {
		count += len(amount.Parts) + len(amount.Factors)
	}
	return count
}

func (h hit) headline() string {
	var types []string
	for _, kind := range h.types {
		types = append(types, string(kind))
	}
	return view.Joined(" ", []string{fmt.Sprint(h.total), view.Joined(" and ", types)})
}

// working gives each type of several its own bracket, since their multipliers may differ.
func (h hit) working() string {
	if len(h.amounts) == 1 {
		return wording.AmountWorking(h.amounts[0])
	}
	var components []string
	for i, amount := range h.amounts {
		steps := view.Joined(" ", []string{strings.TrimPrefix(wording.PartList(amount.Parts), "+"), wording.FactorList(amount.Factors)})
		components = append(components, "("+view.Joined(": ", []string{string(h.types[i]), steps})+")")
	}
	return fmt.Sprintf("%s = %d", strings.Join(components, " + "), h.total)
}

func tellDamaged(s *session.Story, f warpfield.Damaged) {
	whole := wholeHit(&f.Damage)
	head := func(h hit) string {
		return view.Joined(" from ", []string{"**" + h.headline() + "** damage to " + view.Escape(f.To.Name), view.Escape(f.Source)})
	}
	// What an NPC's sheet adds to its damage is the GM's, like the modifiers of its rolls.
	summed := f.From != nil && f.From.IsNPC() && (f.Others != nil || slices.ContainsFunc(f.Parts, func(p amounts.Part) bool {
		return p.Source != ""
	}))
	working := func(h hit) string {
		if summed {
			h = h.each(wording.Unsourced)
		}
		if f.Dropped == nil {
			return h.working()
		}
		return fmt.Sprintf("%s, the higher of two for %s (~~%d~~)", h.working(), f.Twice, amounts.Amount{Parts: f.Dropped}.Total())
	}

	if f.To.IsNPC() {
		open, private := openHit(&f.Damage), ""
		health := string(f.After.HP.Health())
		line := view.Stacked(view.Dotted(head(open), wording.Guard(f.After.GP, f.After.HD), health), view.SmallIfAny(working(open)))
		shorten(s, s.Deed(f.To, line), f, open.total)
		if open.steps() < whole.steps() {
			private = whole.working()
		}
		s.Numbers(f.To, view.Dotted(view.Bold(f.To.Name), poolsLeft(f), private, soaked(f.Loss)))
	} else {
		line := view.Stacked(view.Dotted(head(whole), poolsLeft(f)), view.SmallIfAny(view.Dotted(working(whole), soaked(f.Loss))))
		shorten(s, s.Say(line), f, whole.total)
	}
	if summed {
		s.Numbers(f.From, view.Small(view.Escape(f.From.Name)+": "+whole.working()))
	}
}

// shorten puts a hit's damage into its line of the short account. What is left of the pools is in the order.
func shorten(s *session.Story, told *view.Line, f warpfield.Damaged, total int) {
	if s.Subject.Blow == "" || !s.IsSubject(f.To, told) {
		amount := fmt.Sprintf("**%d** damage", total)
		told.Gist(view.Dotted("🩸 "+amount+" to "+view.Escape(f.To.Name), s.Cause(f.Source)))
		s.Befalls(f.To, told, view.Joined(" from ", []string{amount, s.Cause(f.Source)}))
		return
	}
	s.Subject.Line.Gist(view.Dotted(fmt.Sprintf("💥 **Hit for %d**", total), s.Subject.Blow))
	s.Subject.Blow = ""
	told.Working()
}

// soaked says what each defence has taken.
func soaked(loss warpfield.Loss) string {
	return view.Joined(", ", []string{
		view.IfAny("%d to shield", loss.Blocked), view.IfAny("%d to Barrier", loss.Barrier), view.IfAny("%d to GP", loss.GP),
		view.IfAny("%d to Toughness", loss.Toughness),
	})
}

func poolsLeft(f warpfield.Damaged) string {
	pools := view.Dotted(wording.Guard(f.After.GP, f.After.HD), wording.Pool("HP", f.After.HP))
	if f.Barrier > 0 {
		pools = view.Dotted(fmt.Sprintf("Barrier %d", f.BarrierLeft), pools)
	}
	if f.Blocked > 0 {
		pools = view.Dotted(wording.Pool(view.Escape(f.Shield.Name), f.Shield.Left()), pools)
	}
	return pools
}
