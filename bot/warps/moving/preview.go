package moving

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/places"
)

// Preview shows whom an area would catch, before anything is spent.
type Preview struct {
	Game  *warps.Game
	Who   *warps.Character
	Name  string
	Verb  string // on the button that goes ahead
	Helps bool   // it is meant for the user's own side

	// Lay works the area out, aimed at one character or else at some Spaces.
	Lay     func(target []*warps.Character, at []grid.Cell) (*places.Area, error)
	Control func(at grid.Cell, fires bool) chat.Control
}

// aim is one way to lay the area.
type aim struct {
	at   *warps.Character
	area *places.Area
	good int // how many more of those whom it is meant for than of the others
}

// aims lists each that is aimed at someone in sight, the best first. With none, it has the refusal for the nearest.
func (p Preview) aims() (all []aim, refusal error) {
	g := p.Game
	self, _ := g.Spot(p.Who)
	known := g.Ground().KnownTo(self.Outlook(), g.Ground().Everyone())
	slices.SortFunc(known, func(a, b battlemap.Occupant) int {
		return cmp.Or(places.Distance(g, self, a)-places.Distance(g, self, b), cmp.Compare(a.Name, b.Name))
	})
	for _, o := range known {
		target := g.Load(o.Who)
		if o.Hiding || (o.Side == self.Side) != p.Helps || g.Has(target, warps.Lifeless) {
			continue
		}
		area, err := p.Lay([]*warps.Character{target}, nil)
		if err != nil && refusal == nil {
			refusal = err
		}
		if err == nil && !slices.ContainsFunc(all, func(a aim) bool { return slices.Equal(a.area.Cells, area.Cells) }) {
			all = append(all, aim{target, area, p.goodOf(area)})
		}
	}
	slices.SortStableFunc(all, func(a, b aim) int { return b.good - a.good })
	if all == nil && refusal == nil {
		refusal = rules.Refuse("%s sees nobody to aim %s at. Name a Space with the at option.", p.Who.Name, p.Name)
	}
	return all, refusal
}

func (p Preview) goodOf(area *places.Area) (good int) {
	for _, c := range area.Known(p.Game, p.Who) {
		if (c.Side() == p.Who.Side()) == p.Helps {
			good++
		} else {
			good--
		}
	}
	return good
}

// Best shows it where it would do most good.
func (p Preview) Best(c *bot.Call) (view.Answer, error) {
	all, refusal := p.aims()
	if all == nil {
		return view.Answer{}, OfferAWalk(p.Game, refusal)
	}
	return p.show(c, all[0].area, all), nil
}

// Aimed shows it aimed at a character, or else at some Spaces.
func (p Preview) Aimed(c *bot.Call, target []*warps.Character, at []grid.Cell) (view.Answer, error) {
	area, err := p.Lay(target, at)
	if err != nil {
		return view.Answer{}, OfferAWalk(p.Game, err)
	}
	others, _ := p.aims() // there may well be no other
	return p.show(c, area, others), nil
}

func (p Preview) show(c *bot.Call, area *places.Area, all []aim) view.Answer {
	var others []chat.Choice
	for _, a := range all {
		if a.area.Aimed != area.Aimed {
			others = append(others, view.AsEntry(view.Button("At "+a.at.Name, p.Control(a.area.Aimed, false)), p.catchText(a.area)))
		}
	}
	marking := battlemap.Marking{Cells: area.Cells}
	for _, caught := range area.Known(p.Game, p.Who) {
		marking.Caught = append(marking.Caught, caught.ID)
	}
	card := &chat.Card{
		Title: view.Escape(p.Name), Colour: view.PromptColour, Parts: picture(c, marking, p.Who),
		Body: view.Stacked(view.Dotted(area.Shape.String(), "aimed at "+area.Aimed.String()), view.Escape(p.catchText(area))),
	}
	goAhead := view.Styled(chat.Primary, view.Button(p.Verb, p.Control(area.Aimed, true)))
	a := view.Private(chat.Message{Card: card, Rows: append(view.Rows(goAhead), view.MenuOfButtons("Aim elsewhere", others)...)})
	a.Question = true
	return a
}

// catchText is plain text, with the user's own side apart if the area is not meant for them.
func (p Preview) catchText(area *places.Area) string {
	var meant, unmeant []string
	for _, c := range area.Known(p.Game, p.Who) {
		if (c.Side() == p.Who.Side()) == p.Helps {
			meant = append(meant, c.Name)
		} else {
			unmeant = append(unmeant, c.Name)
		}
	}
	switch {
	case meant == nil && unmeant == nil:
		return "Catches nobody in sight"
	case unmeant == nil:
		return "Catches " + strings.Join(meant, ", ")
	case meant == nil:
		return "⚠️ Catches only " + strings.Join(unmeant, ", ")
	}
	return "Catches " + strings.Join(meant, ", ") + " · ⚠️ and " + strings.Join(unmeant, ", ")
}

// picture is the GM's own only where they play an NPC.
func picture(c *bot.Call, marking battlemap.Marking, who *warps.Character) []chat.Part {
	return c.MapPart(marking, c.GM && who.IsNPC())
}
