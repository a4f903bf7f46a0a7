package fight

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/flow"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/turns"
)

// fewCombatants is how many the live card says all of. Each has a sheet to load, and a line on a phone.
const fewCombatants = 12

// order writes the turn order, a line a combatant.
type order struct {
	g      *warpfield.Game
	gm     bool
	detail func(*warpfield.Character) string
	// folded reports whether a combatant gets no line. A run of those shares one, with their names if named is set.
	folded func(*warpfield.Combatant) bool
	named  bool
}

// openOrders is the order for the live card, from its fullest form to its briefest.
func openOrders(g *warpfield.Game) (forms []string) {
	folded, foot := foldedOnCard(g), view.Small(view.Dotted(flowAndSurprise(g)...))
	details := detailsOf(g, false)
	for _, o := range []order{{detail: details[0], named: true}, {detail: details[1], named: true}, {detail: details[1]},
		{detail: details[2]}} {
		o.g, o.folded = g, folded
		form := view.Stacked(o.lines(), foot)
		forms = append(forms, form)
		if view.Length(form) <= view.OrderRoom {
			break
		}
	}
	return forms
}

func flowAndSurprise(g *warpfield.Game) []string {
	return []string{wording.Gauge("Flow", flow.Pool(g.Party().Flow)), surpriseNote(g.Encounter())}
}

func membersInSight(e *warpfield.Encounter) []*warpfield.Combatant {
	return slices.DeleteFunc(e.Combatants(), func(member *warpfield.Combatant) bool { return member.Hidden })
}

// foldedOnCard keeps lines in a big fight for the party, and for those who are up and next.
func foldedOnCard(g *warpfield.Game) func(*warpfield.Combatant) bool {
	e := g.Encounter()
	seen := membersInSight(e)
	kept := seen
	if len(seen) > fewCombatants {
		up := max(slices.IndexFunc(seen, func(member *warpfield.Combatant) bool { return e.OnTurn(member.ID) }), 0)
		party := slices.DeleteFunc(slices.Clone(seen), func(member *warpfield.Combatant) bool {
			return g.Presence(member).Side != warpfield.PartySide
		})
		const next = 4
		kept = slices.Concat(party[:min(len(party), fewCombatants-next)], slices.Concat(seen[up:], seen[:up])[:next])
	}
	return func(member *warpfield.Combatant) bool { return !includes(kept, member.ID) }
}

// wholeOrder is a private card that folds nobody, and says less of each combatant until a big fight fits.
func wholeOrder(g *warpfield.Game, gm bool, room int) *chat.Card {
	card := &chat.Card{Title: turnTitle(g, gm), Colour: view.PlainColour, Footer: view.Stacked(flowAndSurprise(g)...)}
	for _, detail := range detailsOf(g, gm) {
		card.Body = order{g: g, gm: gm, detail: detail, folded: func(*warpfield.Combatant) bool { return false }}.lines()
		if view.Length(card.Body) <= room {
			break
		}
	}
	return card
}

// detailsOf lists what a line may say of a combatant, from the most to the least.
func detailsOf(g *warpfield.Game, gm bool) []func(*warpfield.Character) string {
	full := func(c *warpfield.Character) string {
		if c.IsNPC() && !gm {
			return view.Dotted(wording.GlimpseLine(g.Glimpse(c)), wording.ZoneOf(g, c))
		}
		stats := g.Stats(c)
		ap := view.When(gm || stats.AP.Now > 0, wording.Pool("AP", stats.AP))
		return view.Dotted(wording.Pool("HP", stats.HP), wording.Guard(stats.GP, stats.HD), ap, wording.Pool("RP", stats.RP),
			view.IfAny("Barrier %d", c.Barrier), wording.SituationLine(g, c))
	}
	brief := func(c *warpfield.Character) string {
		health := string(g.Glimpse(c).Health)
		if gm || !c.IsNPC() {
			health = wording.Pool("HP", g.Stats(c).HP)
		}
		states := len(g.StateList(c))
		return view.Dotted(health, view.When(states > 0, view.Plural(states, "state")))
	}
	return []func(*warpfield.Character) string{full, brief, func(*warpfield.Character) string { return "" }}
}

func (o order) lines() string {
	var lines, run []string
	endRun := func() {
		if o.named {
			lines = append(lines, view.SmallIfAny(view.EscapedList(run)))
		} else if run != nil {
			lines = append(lines, view.Small(fmt.Sprintf("… %d more", len(run))))
		}
		run = nil
	}
	for at, slot := range o.g.Encounter().Order {
		headed := false
		for _, member := range slot.Members {
			switch {
			case member.Hidden && !o.gm:
			case o.folded(member):
				run = append(run, o.g.Presence(member).Name)
			default:
				endRun()
				lines = append(lines, o.linesOf(at, slot, member, headed))
				headed = true
			}
		}
	}
	endRun()
	return cmp.Or(view.Stacked(lines...), "Nobody has joined yet.")
}

// linesOf is a combatant's line, below its group's if that has none yet. Only whoever is up is in large print.
func (o order) linesOf(at int, slot *warpfield.Slot, member *warpfield.Combatant, headed bool) string {
	e, c := o.g.Encounter(), o.g.Character(member.ID)
	detail := view.Dotted(view.When(member.Hidden, "hidden"), o.detail(c))
	if e.Shared {
		return view.Small(view.Dotted(view.Bold(c.Name), detail))
	}
	up := e.OnTurn(member.ID)
	head := fmt.Sprintf("%s (%d)", view.Bold(cmp.Or(slot.Group, c.Name)), slot.Initiative)
	if o.gm { // a gap in the numbers would show the table where someone hides
		head = fmt.Sprintf("%d) %s", at+1, head)
	}
	size := view.Small
	if up {
		size = func(line string) string { return "▶ " + line }
	}
	own := view.Small(view.Dotted("↳ "+view.Escape(c.Name), detail))
	switch {
	case headed:
		return own
	case slot.Group != "":
		return view.Stacked(size(head), own)
	case up && !o.gm && len(turns.ActingInSight(o.g)) == 1 && turns.ActingInSight(o.g)[0] == c: // the rest is above the controls
		return size(head)
	}
	return size(view.Dotted(head, detail))
}
