package movement

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

var doorDeed = warps.Deed{
	Name: "Door", Type: terms.FreeAction, Does: "Open or close the door beside you",
	OnMap:  warps.OnMap{Does: "It needs one, and uncovers what is behind the door.", Reminder: "Whether it is locked."},
	Can:    func(v warps.View) bool { return len(v.DoorsBeside()) > 0 && !v.Has(warps.Idle) },
	Unable: rules.Refuse("That is for someone on a map, beside a door."),
	Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
		return swing(g, c, g.View(c).DoorsBeside()[0].Doorway)
	},
}

func swing(g *warps.Game, c *warps.Character, door battlemap.Doorway) error {
	door.Open = !door.Open
	if err := battlemap.Repaint(g, func(layout *battlemap.Layout) { layout.SetDoors(door) }); err != nil {
		return err
	}
	g.Ground().LookAround()
	did := "closes the door"
	if door.Open {
		did = "opens the door"
	}
	g.Report(warps.Did{Who: c, What: did})
	return nil
}

// Follow takes an intention's walk, and opens the door that it was for if it gets there.
func (p *Planner) Follow(i walks.Intention) error {
	if i.Steps != nil {
		if err := p.Take(i.Way); err != nil {
			return err
		}
	}
	v := p.g.View(p.c)
	if i.Aim != walks.ToOpenDoor || !doorDeed.Can(v) {
		return nil
	}
	doors := v.DoorsBeside()
	at := slices.IndexFunc(doors, func(d walks.Door) bool { return !d.Open && d.At.String() == i.Name })
	if at < 0 {
		return nil
	}
	if i.Steps != nil && !p.mayOpenADoor() { // the walk stands, since it may have rolled dice
		p.g.Report(warps.Did{Who: p.c, What: "has no Free Action left for the door"})
		return nil
	}
	if err := p.g.Act(p.c, doorDeed.Act()); err != nil {
		return err
	}
	return swing(p.g, p.c, doors[at].Doorway)
}

func (p *Planner) mayOpenADoor() bool { return p.g.Turn(p.c).Allows(doorDeed.Act()) == nil }

// ToADoor is as much of the way to the nearest closed door that can be reached as the budget pays for.
func (p *Planner) ToADoor() (walks.Intention, bool) {
	for _, door := range p.ClosedDoors() {
		if way, found := p.Nearer(p.Beside(door)); found {
			return walks.Intention{Aim: walks.ToOpenDoor, Name: door.At.String(), Way: way}, way.Steps != nil || p.mayOpenADoor()
		}
	}
	return walks.Intention{}, false
}
