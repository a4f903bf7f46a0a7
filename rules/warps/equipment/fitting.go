package equipment

import (
	"cmp"
	"slices"

	"warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
)

// FitForMap gives each fighter's sheet, once in a fight on a map, the range, area and sight that it lacks and that the library has
// under the same name. A sheet keeps its own copy of everything, which may be from before the library had those figures.
func FitForMap(g *warps.Game) {
	fight := warps.Fights.In(g)
	if fight == nil || g.Ground() == nil {
		return
	}
	for i := range fight.Fighters {
		fighter := &fight.Fighters[i]
		if fighter.Fitted {
			continue
		}
		fighter.Fitted = true
		c := g.Load(fighter.ID)
		fitCulture(g.Library(), c)
		for _, gear := range c.Gear {
			fitItem(g.Library(), &gear.Item)
		}
	}
}

// fitItem leaves alone a namesake that attacks in another way.
func fitItem(source library.Source, item *warps.Item) {
	shelved := cmp.Or(catalog.ShelvedItem(source, item.Name), OfQuality(source, item.Name))
	if shelved == nil || shelved.Delivery != item.Delivery {
		return
	}
	item.Range, item.Area = cmp.Or(item.Range, shelved.Range), cmp.Or(item.Area, shelved.Area)
	item.Sight, item.HalfRange = cmp.Or(item.Sight, shelved.Sight), item.HalfRange || shelved.HalfRange
}

func fitCulture(source library.Source, c *warps.Character) {
	shelved := catalog.CultureShelf.Named(source, c.Culture.Name)
	if shelved == nil {
		return
	}
	c.Culture.Sight = cmp.Or(c.Culture.Sight, shelved.Sight)
	if at := slices.Index(shelved.BackgroundNames(), c.Background.Name); at >= 0 {
		c.Background.Sight = cmp.Or(c.Background.Sight, shelved.Backgrounds[at].Sight)
	}
}
