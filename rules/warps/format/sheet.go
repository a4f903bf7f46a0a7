package format

import (
	"cmp"
	"fmt"

	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/terms"
)

// On a sheet, these can be given by name alone.
type (
	culture    struct{ warps.Culture }
	background struct{ warps.Background }
	aspect     struct{ warps.Aspect }
	card       struct {
		warps.Card
		Marks     *int `doc:"marks" min:"0" max:"999" help:"Its Tally Marks so far, if it is not fully trained"`
		Initiated bool `doc:"initiated" help:"For a Doctrine"`
		Favor     int  `doc:"favor" min:"0" max:"999" help:"For a Doctrine"`
	}
)

type sheet struct {
	Name       string       `doc:"name,required" max:"32"`
	Culture    *culture     `doc:"culture" help:"Human, if it is left out"`
	Background *background  `doc:"background" help:"One of the Culture's"`
	Stats      terms.Scores `doc:"stats" min:"-999" max:"999" help:"Before what cards and the Background add; the rest are the Culture's starting ones"`
	statColumns
	StatPoints int           `doc:"stat points" min:"0" max:"999" help:"Left from creation"`
	CP         int           `doc:"cp" min:"0" max:"9999" help:"Left to spend"`
	Gold       int           `doc:"gold" min:"0" max:"999999999"`
	Aspects    []aspect      `doc:"aspects" max:"11"`
	Cards      []card        `doc:"cards" max:"40" help:"Ability Cards"`
	Gear       []*warps.Gear `doc:"gear" also:"items" max:"100"`
	warps.Earned
	warps.Story

	plight
	Reactions warps.Reactions `doc:"reactions" help:"Who picks its defences and the Body Areas that it hits"`

	drawn *warps.Character
}

// statColumns is the Stats as a spreadsheet has them. They are read, and never written.
type statColumns struct {
	Str    *int `doc:"str" also:"strength" min:"0" max:"99" help:"This and the next eight are another way to give stats"`
	Fort   *int `doc:"fort" also:"fortitude" min:"0" max:"99"`
	Endr   *int `doc:"endr" also:"endurance" min:"0" max:"99"`
	Agl    *int `doc:"agl" also:"agility" min:"0" max:"99"`
	Dex    *int `doc:"dex" also:"dexterity" min:"0" max:"99"`
	Sense  *int `doc:"sense" min:"0" max:"99"`
	Cha    *int `doc:"cha" also:"charisma" min:"0" max:"99"`
	Int    *int `doc:"int" also:"intellect" min:"0" max:"99"`
	Spirit *int `doc:"spirit" min:"0" max:"99"`
}

func (s *sheet) scores() (terms.Scores, error) {
	all := terms.ScoresOf(s.Str, s.Fort, s.Endr, s.Agl, s.Dex, s.Sense, s.Cha, s.Int, s.Spirit)
	for _, stat := range terms.Stats {
		value, listed := s.Stats[stat]
		if _, twice := all[stat]; listed && twice {
			return nil, rules.Refuse("%s is given both alone and among the stats. Keep one.", stat)
		} else if listed {
			all[stat] = value
		}
	}
	return all, nil
}

type (
	pcSheet  struct{ sheet }
	npcSheet struct {
		sheet
		warps.NPCCard
	}
)

func (s *sheet) entry() warps.Character { return *s.drawn }

func sheetOf(c warps.Character) sheet {
	s := sheet{
		Name: c.Name, Culture: &culture{c.Culture}, Stats: c.Stats, StatPoints: c.StatPoints, CP: c.CP, Gold: c.Gold, Gear: c.Gear,
		Earned: c.Growth.Earned, Story: c.Story, plight: plightOf(&c), Reactions: c.Reactions, drawn: &c,
	}
	if c.Background.Name != "" {
		s.Background = &background{c.Background}
	}
	for _, a := range c.Aspects {
		s.Aspects = append(s.Aspects, aspect{a})
	}
	for _, held := range c.Growth.Cards {
		written := card{Card: held.Card, Initiated: held.Initiated, Favor: held.Favor}
		if !held.Trained() {
			written.Marks = &held.Marks
		}
		s.Cards = append(s.Cards, written)
	}
	return s
}

func pcSheetOf(c warps.Character, _ library.Source) *pcSheet { return &pcSheet{sheetOf(c)} }

func npcSheetOf(c warps.Character, _ library.Source) *npcSheet {
	return &npcSheet{sheetOf(c), c.NPCCard}
}

// reading is one file or form on its way in.
type reading struct{ library.Reader }

func (r reading) drawPC(s *pcSheet) error { return r.draw(&s.sheet, warps.NPCCard{}) }

func (r reading) drawNPC(s *npcSheet) error {
	s.Difficulty = cmp.Or(s.Difficulty, warps.Normal)
	return r.draw(&s.sheet, s.NPCCard)
}

func (r reading) draw(s *sheet, npc warps.NPCCard) error {
	if s.Culture == nil {
		s.Culture = &culture{warps.Culture{Name: catalog.UsualCulture}}
		if err := r.findCulture(s.Culture); err != nil {
			return err
		}
	}
	stats, err := s.scores()
	if err != nil {
		return err
	}
	c := &warps.Character{
		Name: s.Name, Culture: s.Culture.Culture, Stats: stats, StatPoints: s.StatPoints, CP: s.CP, Gold: s.Gold, Gear: s.Gear,
		Growth: warps.Growth{Earned: s.Earned}, Story: s.Story, NPCCard: npc, Reactions: s.Reactions,
		Plight: warps.Plight{Con: s.Con, MoraleSpent: s.MoraleSpent, Damage: s.Damage, States: s.States},
	}
	if s.Background != nil {
		c.Background, err = c.Culture.Complete(s.Background.Background)
		if err != nil {
			return err
		}
	}
	for _, a := range s.Aspects {
		c.Aspects = append(c.Aspects, a.Aspect)
	}
	for _, read := range s.Cards {
		marks := min(*cmp.Or(read.Marks, &read.Tallies), read.Tallies)
		c.Growth.Cards = append(c.Growth.Cards, &warps.HeldCard{Card: read.Card, Marks: marks, Initiated: read.Initiated, Favor: read.Favor})
	}
	s.drawn = c
	if err := Settle(c); err != nil {
		return err
	}
	return s.complete(c)
}

func find[T any](r reading, shelf catalog.Shelf[T], name string, into *T) error {
	if found := shelf.Named(r, name); found != nil {
		*into = *found
		return nil
	}
	if nearest := rules.Nearest(name, r.Listed(shelf.Kind())); nearest != "" {
		return rules.Refuse("The library has no %s called “%s”. Did you mean %s?", shelf, name, nearest)
	}
	return rules.Refuse("The library has no %s called “%s”. Write it out with its fields, or add it to the library first.", shelf, name)
}

func (r reading) findCulture(c *culture) error {
	return find(r, catalog.CultureShelf, c.Name, &c.Culture)
}

func (r reading) findAspect(a *aspect) error { return find(r, catalog.AspectShelf, a.Name, &a.Aspect) }

func (r reading) findCard(c *card) error { return find(r, catalog.CardShelf, c.Name, &c.Card) }

// findGear takes an unknown name for a plain item of 1E. An export gives a Place, and leaves out an E of 0.
func (r reading) findGear(g *warps.Gear) error {
	if g.Count == 0 && catalog.ItemShelf.Named(r, g.Name) == nil {
		g.Name, g.Count = terms.Counted(g.Name)
	}
	if found := catalog.ShelvedItem(r, g.Name); found != nil && (g.Place == "" || rules.Fold(found.Name) == rules.Fold(g.Name)) {
		g.Item = *found
	} else if g.Place == "" {
		g.Bulk = terms.OneE
	}
	return nil
}

type brief struct {
	Difficulty  warps.Difficulty `doc:"difficulty"`
	Culture     string           `doc:"culture"`
	Background  string           `doc:"background"`
	Description string           `doc:"description"`
	Stats       []string         `doc:"stats"`
	Aspects     []string         `doc:"aspects"`
	Cards       []string         `doc:"cards"`
	Gear        []string         `doc:"gear"`
	Gold        int              `doc:"gold"`
	Role        table.Role       `doc:"role"`
	Tactics     string           `doc:"tactics"`
	Reward      string           `doc:"reward"`
	Faction     string           `doc:"faction"`
}

// Brief names what the sheet has, without writing it out.
func (s *sheet) Brief() any {
	c := s.drawn
	b := brief{
		Difficulty: c.NPCCard.Difficulty, Culture: c.Culture.Name, Background: c.Background.Name, Description: c.Description,
		Aspects: c.AspectNames(), Cards: c.CardNames(), Gear: c.GearNames(), Gold: c.Gold, Tactics: c.NPCCard.Tactics, Reward: c.NPCCard.Reward,
		Role: c.NPCCard.Role, Faction: c.NPCCard.Faction,
	}
	for _, stat := range terms.Stats {
		b.Stats = append(b.Stats, fmt.Sprint(stat, " ", c.Stat(stat)))
	}
	return b
}

// ShelfOf is where a character would go in the library.
func ShelfOf(c *warps.Character) catalog.Shelf[warps.Character] {
	if c.IsNPC() {
		return catalog.NPCShelf
	}
	return catalog.CharacterShelf
}

// WriteSheet makes a file of one character, which needs no library.
func WriteSheet(as document.Format, c *warps.Character) ([]byte, error) {
	r, err := Record(ShelfOf(c), *c)
	if err != nil {
		return nil, err
	}
	return Library.Write(as, []*library.Record{r}, &library.Stack{})
}
