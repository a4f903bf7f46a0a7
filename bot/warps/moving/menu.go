package moving

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mapping"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
)

// option is an entry of one character's menu.
type option struct {
	label, cost, risk string
	short, toAlly     bool
	control           func(Mover) chat.Control
}

// Intentions lists the walks that a character is likely to want now.
func Intentions(p *movement.Planner) []walks.Intention {
	if p.Budget() == 0 {
		return nil
	}
	return slices.DeleteFunc(p.Intentions(p.Wishes()), func(i walks.Intention) bool {
		return i.Aim == walks.OutOfDanger && !p.IsPerilous(p.Body())
	})
}

// Subject is what tells an intention from others of its aim. Cover is from whoever is nearest to the one who takes it.
func Subject(i walks.Intention) Place {
	if i.Aim == walks.IntoCover {
		return ""
	}
	return PlaceOf(i.Name)
}

func optionsOf(g *warps.Game, c *warps.Character) (all []option) {
	p := movement.NewPlanner(g, c, movement.Room(g.View(c)))
	if p == nil {
		return nil
	}
	for _, i := range Intentions(p) {
		label := mapping.IntentionLabel(i)
		if i.Aim == walks.IntoCover {
			label = "Into cover"
		}
		cost := places.Spaces(i.Cost)
		if i.Steps == nil {
			cost = "at hand"
		}
		all = append(all, option{
			label: label, cost: cost, risk: riskOf(p, i.Way), short: i.Short,
			toAlly:  i.Aim == walks.ToCharacter && !slices.ContainsFunc(p.Foes(), func(o battlemap.Occupant) bool { return o.Name == i.Name }),
			control: func(m Mover) chat.Control { return Intend{m.Round, m.Actor, i.Aim, Subject(i)} },
		})
	}
	if further, found := striving(p); found {
		all = slices.Insert(all, min(1, len(all)), further)
	}
	return all
}

// striving is the Action that would go on toward the nearest foe, if no walk gets there.
func striving(p *movement.Planner) (option, bool) {
	foes := p.Foes()
	if len(foes) == 0 {
		return option{}, false
	}
	beside := p.Within(foes[0], 1)
	if _, near := p.To(beside); near || p.RoomAt(p.Body(), foes) == 0 {
		return option{}, false
	}
	name, _, can := p.Means(beside)
	return option{
		label: string(name) + " toward " + foes[0].Name, cost: "your Action",
		control: func(m Mover) chat.Control { return Head{m.Round, m.Actor, PlaceOf(foes[0].Name), true} },
	}, can
}

// riskOf warns of the worst that is on a way.
func riskOf(p *movement.Planner, way walks.Way) string {
	switch {
	case way.Harm == 0:
		return ""
	case p.IsPerilousWay(way):
		return "through danger"
	case p.TerrainAt(way.End).Water:
		return "into water"
	}
	return "over Difficult ground"
}

// OwnMenu has the walks of one character. It is no row if they have none.
func OwnMenu(g *warps.Game, c *warps.Character) []chat.Row {
	var entries []chat.Choice
	for _, o := range optionsOf(g, c) {
		entries = append(entries, view.AsEntry(view.Button(view.Dotted(o.label, o.cost), o.control(MoverOf(g, c))), o.risk))
	}
	return view.MenuOfButtons("Move", entries)
}

// mostMovers is how many characters the live card works out walks for. An entry still moves whoever picks it.
const mostMovers = 6

// SharedMenu is the live card's, which moves whoever picks from it. It has each walk of these PCs once, with what it costs each of them.
func SharedMenu(g *warps.Game, pcs []*warps.Character) []chat.Row {
	var entries, toAllies []chat.Choice
	anyone := Mover{Round: warps.Fights.In(g).Token}
	for _, c := range pcs[:min(len(pcs), mostMovers)] {
		for _, o := range optionsOf(g, c) {
			entry := view.AsEntry(view.Button(o.label, o.control(anyone)), "")
			switch {
			case len(pcs) == 1:
				entry.Label, entry.Note = view.Dotted(o.label, o.cost), o.risk
				entries = append(entries, entry)
			case o.toAlly:
				toAllies = o.addTo(toAllies, entry, c)
			default:
				entries = o.addTo(entries, entry, c)
			}
		}
	}
	return view.MenuOfButtons("Move", slices.Concat(entries, toAllies))
}

// addTo lists a character's entry, or notes their cost under another's that does the same.
func (o option) addTo(entries []chat.Choice, entry chat.Choice, c *warps.Character) []chat.Choice {
	at := slices.IndexFunc(entries, func(earlier chat.Choice) bool { return earlier.Value == entry.Value })
	if at < 0 {
		entry.Note = o.costTo(c)
		return append(entries, entry)
	}
	entries[at].Note = view.Dotted(entries[at].Note, o.costTo(c)+view.When(entries[at].Label != o.label, o.reach()))
	return entries
}

func (o option) costTo(c *warps.Character) string {
	return view.Joined(", ", []string{c.Name + ": " + strings.TrimPrefix(o.cost, "your "), o.risk})
}

// reach is for a walk that is listed under another's label, since one gets there and the other does not.
func (o option) reach() string {
	if o.short {
		return ", part of the way"
	}
	return ", all the way"
}

// Card answers one who has named no destination.
func Card(c *bot.Call, g *warps.Game, who *warps.Character) (view.Answer, error) {
	p, err := movement.PlannerFor(g, who)
	if err != nil {
		return view.Answer{}, err
	}
	rows := OwnMenu(g, who)
	if rows == nil {
		return view.Answer{}, rules.Refuse("%s has nowhere to go just now. To try a place, name it with the to option.", who.Name)
	}
	body := "At " + p.At.String()
	if g.View(who).InRounds() {
		body = view.Dotted(body, places.Spaces(p.Budget())+" left")
	}
	card := &chat.Card{Title: view.Escape(who.Name), Body: body, Colour: view.PromptColour}
	card.Parts = picture(c, battlemap.Marking{}, who)
	return view.Private(chat.Message{Card: card, Rows: rows}), nil
}
