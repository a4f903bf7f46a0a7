package warps

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// The limits of what a character owns.
const (
	MaxGear  = 100
	MaxCount = 9999
	MaxGold  = 999_999_999
)

// Place is where on a character an item is. It is stored.
type Place string

// The Places.
const (
	Held    Place = "Held"
	Readied Place = "Readied"
	Worn    Place = "Worn"
	Carried Place = "Carried"
)

// Gear is an Item on a sheet, or a stack of like ones. Its name is unique there.
type Gear struct {
	Item
	Count int    `json:"count" doc:"count" min:"1" max:"9999"`
	Place Place  `json:"place" doc:"place"`
	In    string `json:"in,omitzero" doc:"in" max:"32" help:"The carrier that it is Carried in"`
	Wearing
	WearByArea map[AreaName]Wearing `json:"wearByArea,omitempty" doc:"wear by area" help:"For a suit: each Body Area's, in place of those two"`
	Used       int                  `json:"used,omitzero" doc:"used" min:"0" max:"98" help:"The uses of a kit that are gone"`
}

var places = rules.NewGlossary("place", Held, Readied, Worn, Carried)

// Glossary implements rules.Term.
func (Place) Glossary() *rules.Glossary { return places }

// Where is its Place, or its carrier.
func (g *Gear) Where() string {
	if g.In != "" {
		return "in " + g.In
	}
	return string(g.Place)
}

func (g *Gear) bulk() terms.Fifths { return g.Bulk * terms.Fifths(g.Count) }

func gearName(g *Gear) string { return g.Name }

// GearNames lists what the character has.
func (c *Character) GearNames() []string { return lists.NamesOf(c.Gear, gearName) }

// FindGear returns what a typed name means.
func (c *Character) FindGear(typed string) (*Gear, error) {
	return lists.Pick("item of "+c.Name+"'s", typed, c.Gear, gearName)
}

// GearNamed returns the character's item of a whole name, or nil.
func (c *Character) GearNamed(name string) *Gear {
	if at := slices.IndexFunc(c.Gear, func(g *Gear) bool { return terms.SameName(g.Name, name) }); at >= 0 {
		return c.Gear[at]
	}
	return nil
}

// GearAt lists what is in a Place.
func (c *Character) GearAt(place Place) []*Gear {
	return slices.DeleteFunc(slices.Clone(c.Gear), func(g *Gear) bool { return g.Place != place })
}

// Filling is how much a carrier has in it.
func (c *Character) Filling(carrier *Gear) (total terms.Fifths) {
	for _, g := range c.Gear {
		if g.In == carrier.Name {
			total += g.bulk()
		}
	}
	return total
}

// Load is the E Slots filled, out of the character's Capacity. Each Place and each carrier drops its odd fifths.
func (c *Character) Load() Gauge {
	byArea := map[string]terms.Fifths{}
	for _, g := range c.Gear {
		byArea[g.Where()] += g.bulk()
	}
	load := Gauge{Max: c.capacity()}
	for _, total := range byArea {
		load.Now += total.Slots()
	}
	return load
}

// Overloaded reports whether the Load is over Capacity.
func (c *Character) Overloaded() bool { return c.Overload() > 0 }

// Overload is the E Slots by which the Load is over Capacity.
func (c *Character) Overload() int {
	var bulk terms.Fifths
	for _, g := range c.Gear {
		bulk += g.bulk()
	}
	if bulk.Slots() <= c.capacity() { // the usual case, which needs no sorting by place
		return 0
	}
	return max(0, c.Load().Now-c.capacity())
}

func (c *Character) capacity() int {
	return max(0, c.Stat(terms.Str)+c.Stat(terms.Fort)+c.Stat(terms.Endr)+c.SumOfPerks(func(p *Perks) int { return p.Capacity }))
}

const usualSize = 30

// Weight is what the character is to lift or carry: their Size and their Load.
func (c *Character) Weight() int { return cmp.Or(c.Culture.Size, usualSize) + c.Load().Now }

// FreeHands is how many working hands hold nothing.
func (c *Character) FreeHands() int {
	free := len(c.Arms())
	for _, g := range c.GearAt(Held) {
		free -= g.HandsTaken()
	}
	return free
}

// AddGold gives gold, or with a negative amount takes it. It refuses to leave less than none.
func (c *Character) AddGold(amount int) error {
	switch {
	case c.Gold+amount < 0:
		return rules.Refuse("That takes %dG, and %s has %dG.", -amount, c.Name, c.Gold)
	case c.Gold+amount > MaxGold:
		return rules.Refuse("A sheet holds %dG at most.", MaxGold)
	}
	c.Gold += amount
	return nil
}

// Receive adds gear to the sheet and packs it. It returns the first entry that the gear became or joined.
func (c *Character) Receive(gear Gear) (first *Gear, err error) {
	gear.Name, err = CleanName(gear.Name)
	if err != nil {
		return nil, err
	}
	if like := c.GearNamed(gear.Name); like != nil && like.Stacks() && gear.Stacks() && like.Bulk == gear.Bulk {
		like.Count += gear.Count
		if like.Count > MaxCount {
			return nil, rules.Refuse("A stack has %d items at most.", MaxCount)
		}
		if carrier := c.GearNamed(like.In); carrier != nil && c.Filling(carrier).Slots() > carrier.Holds {
			c.Pack(like)
		}
		return like, nil
	}
	entries := 1
	if !gear.Stacks() {
		entries, gear.Count = gear.Count, 1
	}
	if len(c.Gear)+entries > MaxGear {
		return nil, rules.Refuse("A sheet has room for %d different items. %s makes more.", MaxGear, remedy.DropGear)
	}
	taken := func(name string) bool { return c.GearNamed(name) != nil }
	for range entries {
		own := table.CopyOf(&gear)
		if taken(own.Name) {
			own.Name = table.Numbered(own.Name, 2, taken)
		}
		c.Gear, first = append(c.Gear, own), cmp.Or(first, own)
		c.Pack(own)
		if own.Holds > 0 {
			own.Place = Worn
		}
	}
	return first, nil
}

// PartWith takes some of a stack off the sheet, or with 0 all of it. A carrier's contents stay behind.
func (c *Character) PartWith(gear *Gear, count int) (Gear, error) {
	parted := *gear
	parted.Count = cmp.Or(count, gear.Count)
	if parted.Count > gear.Count {
		return parted, rules.Refuse("%s has only %d of %s.", c.Name, gear.Count, gear.Name)
	}
	gear.Count -= parted.Count
	if gear.Count == 0 {
		c.Gear = slices.DeleteFunc(c.Gear, func(other *Gear) bool { return other == gear })
		for _, other := range c.Gear {
			if other.In == gear.Name {
				c.Pack(other)
			}
		}
	}
	return parted, nil
}
