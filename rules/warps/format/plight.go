package format

import (
	"maps"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/terms"
)

// plight is what play has done to a character, as far as it outlasts a fight.
type plight struct {
	Con         []terms.ConPoint                `doc:"con" max:"100" help:"Its Con Points, in order"`
	MoraleSpent int                             `doc:"morale spent" min:"0" max:"9999"`
	Damage      map[warps.AreaName]warps.Damage `doc:"damage" help:"The boxes that are filled, by Body Area"`
	States      []warps.State                   `doc:"states" max:"50"`
	Doses       []dose                          `doc:"doses" max:"600" help:"The amounts of its states, and the time that they have left"`
	Injuries    map[warps.AreaName]injury       `doc:"injuries" help:"What lasts, by Body Area"`
	Pools       map[string]int                  `doc:"pools" min:"0" max:"99" help:"How full its cards' resources are"`
}

// dose is as much of a state as came from one source.
type dose struct {
	State  warps.State    `doc:"state,required"`
	Amount int            `doc:"amount" min:"0" max:"99"`
	Area   warps.AreaName `doc:"area" max:"32" help:"Where it burns or pins"`
	Source string         `doc:"source" max:"32"`
	Lasts  terms.Lasts    `doc:"lasts" help:"Such as 3 rounds, 2 hours or the combat"`
}

type injury struct {
	Has     []warps.Affliction `doc:"has" max:"6"`
	Sticky  int                `doc:"sticky" min:"0" max:"1998" help:"The Harm that a Breather leaves"`
	Healing int                `doc:"healing points" min:"0" max:"2"`
	Care    warps.Care         `doc:"care"`
}

func plightOf(c *warps.Character) plight {
	p := plight{
		Con: c.Con, MoraleSpent: c.MoraleSpent, Damage: c.Damage, States: c.States, Injuries: map[warps.AreaName]injury{},
		Pools: map[string]int{},
	}
	for _, d := range c.Combat.Doses {
		p.Doses = append(p.Doses, dose{d.State, d.Amount, d.Area, d.Source, d.Lasts})
	}
	for area, i := range c.Combat.Injuries {
		if len(i.Has)+i.Sticky+i.Healing > 0 || i.Care != "" {
			p.Injuries[area] = injury{i.Has, i.Sticky, i.Healing, i.Care}
		}
	}
	for _, r := range c.Resources() {
		if now := c.Reserve(r.Name).Now; now > 0 {
			p.Pools[r.Name] = now
		}
	}
	return p
}

// complete gives a settled sheet the parts that have to be checked against it.
func (p *plight) complete(c *warps.Character) error {
	for _, d := range p.Doses {
		if err := d.putOn(c); err != nil {
			return err
		}
	}
	for _, area := range slices.Sorted(maps.Keys(p.Injuries)) {
		i := p.Injuries[area]
		if err := c.SetInjury(string(area), warps.Injury{Has: i.Has, Sticky: i.Sticky, Healing: i.Healing, Care: i.Care}); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Pools)) {
		if most := c.Reserve(name).Max; p.Pools[name] > most {
			return rules.Refuse("This sheet's cards hold %d of %s, not %d.", most, name, p.Pools[name])
		}
		c.SetStock(warps.Reserve{Name: name, Now: p.Pools[name]})
	}
	return nil
}

func (d dose) putOn(c *warps.Character) error {
	amount := max(1, d.Amount)
	switch counted := content.Book.Condition(d.State).Counted; {
	case !counted && amount > 1:
		return rules.Refuse("%s has no amount. Leave that out.", d.State)
	case !counted:
		amount = 0
	}
	if !c.Is(d.State) {
		c.States = append(c.States, d.State)
	}
	c.Combat.Doses = append(c.Combat.Doses, warps.Dose{State: d.State, Amount: amount, Area: d.Area, Source: d.Source, Lasts: d.Lasts})
	if c.Amount(d.State) > warps.MaxAmount {
		return rules.Refuse("%s comes to %d at most. Lower its amounts.", d.State, warps.MaxAmount)
	}
	return nil
}
