package warps

import (
	"maps"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/rewind"
)

// Lot is all that a blow, and whatever it sets off, can change about a fighter.
type Lot struct {
	Plight Plight          `json:"plight,omitzero"`
	Gear   map[string]Gear `json:"gear,omitempty"`  // by name
	Favor  map[string]int  `json:"favor,omitempty"` // by card
	Mind   map[string]int  `json:"mind,omitempty"`  // what has filled each Aspect's meter
	Gold   int             `json:"gold,omitzero"`
	Round  Round           `json:"round,omitzero"`
	Tally  Tally           `json:"tally,omitzero"`
	Piece  battlemap.Piece `json:"piece,omitzero"`
}

// Toll is what a step of an Attack has done to one fighter.
type Toll struct {
	Who table.CharacterID `json:"who"`
	rewind.Change[Lot]
}

// lotOf is a copy of a fighter's. It leaves out their latest Check, and how far what binds them is behind their sheet.
func (g *Game) lotOf(c *Character) Lot {
	l := Lot{
		Plight: c.Plight, Gear: map[string]Gear{}, Favor: map[string]int{}, Mind: map[string]int{},
		Gold: c.Gold, Round: *g.RoundOf(c), Tally: *g.TallyOf(c.ID),
	}
	l.Plight.Latest, l.Plight.Combat.Lag = nil, nil
	l.Plight, l.Round = table.CopyOf(l.Plight), table.CopyOf(l.Round)
	l.Plight.Combat.Doses = splitDoses(l.Plight.Combat.Doses)
	for _, gear := range c.Gear {
		own := *gear // no blow changes the lists of its Item Card, so those are shared
		own.WearByArea = maps.Clone(own.WearByArea)
		l.Gear[gear.Name] = own
	}
	for _, card := range c.Growth.Cards {
		l.Favor[card.Name] = card.Favor
	}
	for _, aspect := range c.Aspects {
		l.Mind[aspect.Name] = aspect.Filled
	}
	if g.IsOnMap(c) {
		l.Piece = *g.Ground().Pieces.Of(c.ID)
	}
	return l
}

func (g *Game) setLot(c *Character, l Lot) {
	l.Plight.Latest, l.Plight.Combat.Lag = c.Latest, c.Combat.Lag
	l.Plight.Combat.Doses = joinDoses(l.Plight.Combat.Doses)
	c.Plight, c.Gold = l.Plight, l.Gold
	c.ForgetDoses()
	c.setGear(l.Gear)
	for _, card := range c.Growth.Cards {
		card.Favor = l.Favor[card.Name]
	}
	for i := range c.Aspects {
		c.Aspects[i].Filled = l.Mind[c.Aspects[i].Name]
	}
	*g.RoundOf(c), *g.TallyOf(c.ID) = l.Round, l.Tally
	if g.IsOnMap(c) {
		g.Ground().Pieces.Of(c.ID).At = l.Piece.At
		g.Ground().Pieces.Of(c.ID).Aloft = l.Piece.Aloft
	}
}

// splitDoses makes a Dose of each point, so that a blow's own can be taken out of one that has grown or shrunk since.
func splitDoses(doses []Dose) (points []Dose) {
	for _, d := range doses {
		count := max(1, d.Amount)
		d.Amount = min(1, d.Amount)
		points = append(points, slices.Repeat([]Dose{d}, count)...)
	}
	return points
}

func joinDoses(points []Dose) (doses []Dose) {
	for _, point := range points {
		if at := slices.IndexFunc(doses, point.isLike); at >= 0 {
			doses[at].Amount += point.Amount
		} else {
			doses = append(doses, point)
		}
	}
	return doses
}

// takeBack reverses the Toll. A State stays for the sake of points that came later, and goes if the blow's were the last.
func (t Toll) takeBack(l *Lot) {
	hasDose := func(l *Lot, s State) bool {
		return slices.ContainsFunc(l.Plight.Combat.Doses, func(d Dose) bool { return d.State == s })
	}
	states := slices.Clone(l.Plight.States)
	t.TakeBack(l)
	for _, s := range states {
		switch is := slices.Contains(l.Plight.States, s); {
		case !is && hasDose(l, s):
			l.Plight.States = append(l.Plight.States, s)
		case is && !hasDose(l, s) && hasDose(&t.Before, s):
			l.Plight.States = lists.Without(l.Plight.States, s)
		}
	}
}

// setGear keeps the sheet's order. An entry with no name is what is left of an item that has gone since.
func (c *Character) setGear(byName map[string]Gear) {
	c.Gear = slices.DeleteFunc(c.Gear, func(gear *Gear) bool { return byName[gear.Name].Count == 0 })
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		gear := byName[name]
		switch own := c.GearNamed(name); {
		case own != nil:
			*own = gear
		case gear.Name != "" && gear.Count > 0:
			c.Gear = append(c.Gear, &gear)
		}
	}
}

// Revocably runs a step of an Attack that hangs on someone's Action, and keeps in the Attack what that does to these fighters.
func (g *Game) Revocably(a *Attack, who []*Character, step func() error) error {
	var before []Lot
	for _, c := range who {
		before = append(before, g.lotOf(c))
	}
	g.revoker = a.HangsOn
	err := step()
	g.revoker = ""
	for i, c := range who {
		if change, changed := rewind.Between(before[i], g.lotOf(c)); changed {
			a.Tolls = append(a.Tolls, Toll{Who: c.ID, Change: change})
		}
	}
	return err
}

// IsRevocable reports whether what is being done now is within Revocably.
func (g *Game) IsRevocable() bool { return g.revoker != "" }

// RevocablyOwed runs the roll of a Check that a Body Area owes. If the blow that called for it is taken back, so is the roll.
func (g *Game) RevocablyOwed(c *Character, area AreaName, check Affliction, roll func() error) error {
	owes := func(l Lot) bool { return slices.Contains(l.Plight.Combat.Injuries[area].Owed, check) }
	callsForIt := func(t Toll) bool { return t.Who == c.ID && owes(t.After) && !owes(t.Before) }
	causes := g.Attacks().where(func(a *Attack) bool { return slices.ContainsFunc(a.Tolls, callsForIt) })
	if len(causes) == 0 {
		return roll()
	}
	return g.Revocably(causes[len(causes)-1], []*Character{c}, roll)
}

// hangingTolls lists what has befallen a character that hangs on their own Action, the oldest first.
func (g *Game) hangingTolls(c *Character) (tolls []Toll) {
	for _, a := range g.Attacks().HangingOn(c.ID) {
		tolls = append(tolls, lists.Except(a.Tolls, func(t Toll) bool { return t.Who != c.ID })...)
	}
	return tolls
}

// HangingDamage is the boxes that are filled by the blows that hang on a character's Action.
func (g *Game) HangingDamage(c *Character) map[AreaName]Damage {
	all := map[AreaName]Damage{}
	for _, t := range g.hangingTolls(c) {
		for area, after := range t.After.Plight.Damage {
			sum, before := all[area], t.Before.Plight.Damage[area]
			for _, phase := range Phases {
				*sum.In(phase) += *after.In(phase) - *before.In(phase)
			}
			all[area] = sum
		}
	}
	return all
}

// HasLeftWherePushed reports whether a blow that hangs on a character's Action has moved them, and they have moved again since.
func (g *Game) HasLeftWherePushed(c *Character) bool {
	for _, t := range slices.Backward(g.hangingTolls(c)) {
		if t.After.Piece.At != t.Before.Piece.At {
			return g.IsOnMap(c) && g.Ground().Pieces.Of(c.ID).At != t.After.Piece.At
		}
	}
	return false
}

// Revoke takes back all that an Attack has done to those who are still in the fight, and reports nothing.
func (g *Game) Revoke(a *Attack) error {
	for _, toll := range slices.Backward(a.Tolls) {
		if Fights.In(g).Find(toll.Who) == nil {
			continue
		}
		c := g.Load(toll.Who)
		err := g.Meanwhile(c, func() error {
			l := g.lotOf(c)
			toll.takeBack(&l)
			g.setLot(c, l)
			return nil
		})
		if err != nil {
			return err
		}
	}
	a.Tolls = nil
	return nil
}
