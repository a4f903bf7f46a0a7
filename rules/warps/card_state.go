package warps

import (
	"slices"

	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// CardState is what the playing of Ability Cards leaves on a sheet.
type CardState struct {
	Reserves  []Reserve   `json:"reserves,omitempty"`
	Uses      []Use       `json:"uses,omitempty"`
	Lingering []Lingering `json:"lingering,omitempty"`
	Sustained []Sustained `json:"sustained,omitempty"`
	Rolled    *Casting    `json:"rolled,omitempty"` // the use that their latest Check is for

	Companions map[EntryKey]table.CharacterID `json:"companions,omitempty"`
	Summoner   table.CharacterID              `json:"summoner,omitzero"` // whose companion they are
}

// EntryKey stands for an entry of a card, and fits in a button. It is stored.
type EntryKey string

// Reserve is how much of a Resource a character has.
type Reserve struct {
	Name   string `json:"name"`
	Now    int    `json:"now,omitzero"`
	Coming int    `json:"coming,omitzero"` // as the next round starts
}

// Use counts toward an entry's Limit.
type Use struct {
	Entry EntryKey    `json:"entry"`
	Lasts terms.Lasts `json:"lasts"`
}

// Casting is one use of an entry.
type Casting struct {
	Entry   EntryKey            `json:"entry"`
	Token   table.Token         `json:"token"`
	Targets []table.CharacterID `json:"targets,omitempty"`
	Lasts   terms.Lasts         `json:"lasts,omitzero"`
	AtOnce  bool                `json:"atOnce,omitzero"` // what it gives its user binds in this round
}

// Lingering is what an entry has left on someone for a time.
type Lingering struct {
	Name    string            `json:"name"` // as its bearer may know it
	Entry   EntryKey          `json:"entry"`
	Token   table.Token       `json:"token"` // of that use
	By      table.CharacterID `json:"by"`
	Does    []cardspec.Doing  `json:"does,omitempty"`
	OnHit   []cardspec.Doing  `json:"onHit,omitempty"` // an Add-On's, for the next attack
	Lasts   terms.Lasts       `json:"lasts"`
	Pending bool              `json:"pending,omitzero"` // it binds, and its time runs, from the next round
	Brief   bool              `json:"brief,omitzero"`   // it was for one round, so its end is no news
	InArea  bool              `json:"inArea,omitzero"`  // it ends on leaving
}

// Sustained is what an entry's user keeps up: an area, a companion, or anything with upkeep. All that came of it ends with it.
type Sustained struct {
	Name    string              `json:"name"`
	Entry   EntryKey            `json:"entry"`
	Lasts   terms.Lasts         `json:"lasts"`
	Pending bool                `json:"pending,omitzero"`
	Area    cardspec.Shape      `json:"area,omitzero"`
	Meter   int                 `json:"meter,omitzero"` // what is left of it
	On      []table.CharacterID `json:"on,omitempty"`

	Map    table.Token  `json:"map,omitzero"`     // on which the area lies, if any
	Spaces grid.Area    `json:"spaces,omitempty"` // of that map
	Harms  []table.Side `json:"harms,omitempty"`  // who had better keep out
}

// Chain is how far the triggers of one request have set each other off.
type Chain struct{ Depth, Count int }

// The limits of a Chain.
const (
	MaxTriggerDepth = 4
	MaxChained      = 40 // that others have set off
)

// Resources lists those of the character's usable cards, each with the greatest cap that any gives it.
func (c *Character) Resources() (all []cardspec.Resource) {
	for _, card := range c.Growth.Cards {
		if !card.Usable() {
			continue
		}
		for _, r := range card.Resources {
			switch at := slices.IndexFunc(all, func(known cardspec.Resource) bool { return terms.SameName(known.Name, r.Name) }); {
			case at < 0:
				all = append(all, r)
			case r.Most >= all[at].Most:
				all[at] = r
			}
		}
	}
	return all
}

// Reserve is how much of a Resource the character can spend now.
func (c *Character) Reserve(name string) (gauge Gauge) {
	for _, r := range c.Resources() {
		if terms.SameName(r.Name, name) {
			gauge.Max = r.Most
		}
	}
	gauge.Now = min(gauge.Max, c.Stock(name).Now)
	return gauge
}

// Stock is the character's Reserve of a name, as it is kept.
func (c *Character) Stock(name string) Reserve {
	for _, r := range c.Combat.Cards.Reserves {
		if terms.SameName(r.Name, name) {
			return r
		}
	}
	return Reserve{Name: name}
}

// SetStock replaces the character's Reserve of that name.
func (c *Character) SetStock(r Reserve) {
	kept := &c.Combat.Cards.Reserves
	*kept = lists.Except(*kept, func(other Reserve) bool { return terms.SameName(other.Name, r.Name) })
	if r.Now+r.Coming > 0 {
		*kept = append(*kept, r)
	}
}

// raisedFor is what lasting effects add to a Stat.
func (c *Character) raisedFor(s terms.Stat) (by int) {
	for _, l := range c.Combat.Cards.Lingering {
		for _, d := range l.Does {
			if d.Verb == cardspec.Raises && d.Stat == s && !l.Pending {
				by += d.By
			}
		}
	}
	return by
}

// SustainedBy is a copy of what a character keeps up.
func SustainedBy(v View) []Sustained {
	all := slices.Clone(v.c.Combat.Cards.Sustained)
	for i := range all {
		all[i].On, all[i].Spaces, all[i].Harms = slices.Clone(all[i].On), slices.Clone(all[i].Spaces), slices.Clone(all[i].Harms)
	}
	return all
}

// LingeringOn lists the names of the lasting effects on a character: their own, and those of an area that they are in.
func LingeringOn(v View) (own, areas []string) {
	for _, l := range v.c.Combat.Cards.Lingering {
		if l.InArea {
			areas = append(areas, l.Name)
		} else if l.By == v.c.ID {
			own = append(own, l.Name)
		}
	}
	return own, areas
}
