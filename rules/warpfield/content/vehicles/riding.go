package vehicles

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
	"warpbot/rules/warpfield/turns"
)

// LeaveAct gets a rider off, or a vehicle's pilot.
const LeaveAct wf.ActName = "Leave vehicle"

// Swerve is the action of Piloting Focus 1.
const Swerve wf.ActName = "Swerve"

const boardAP = 1

const mayBeShielded = "Is aboard a vehicle, and can be hit only if exposed."

var riding = []wf.Effect{{
	ID: "rule:Pilots and passengers",
	Does: "A vehicle shares its pilot's place in the order, and acts in the pilot's stead. " +
		"A passenger acts as usual, and can attack with a mounted weapon by naming it. " +
		"Riders stand in its zone, and get off by moving to another.",
	Reminder: mayBeShielded,
	OnMap: wf.OnMap{
		Does: "Riders are where their vehicle is, and an area catches only the vehicle. In a fight it is boarded from within 5 ft. " +
			"Whoever gets off stands beside it.",
		Reminder: mayBeShielded,
	},
	Stats: func(h wf.View, s *wf.Stats) {
		s.Idle = s.Idle || h.Proxy(h.Holder) != h.Holder
	},
	OnDeed: wf.OnDeed{
		Planning: func(h wf.View, d *wf.Deed) {
			if v := h.Proxy(h.Holder); v != h.Holder && h.Encounter() != nil && !d.Free && d.AP.Total() > 0 {
				h.BarWith(d, "%s acts in their place. Name it in the character option, or use %s.", v.Name, remedy.LeaveVehicle)
			}
		},
		Underwent: func(h wf.Hook, d *wf.Deed) {
			if v := h.Ride(h.Holder); v != nil && d.Attack != nil && h.InSight(v) {
				h.As(h.Holder, v.Name).Say(h.Effect.Reminder)
			}
		},
	},
	OnMove: wf.OnMove{Moved: func(h wf.Hook, m *wf.Movement) {
		if v := h.Ride(h.Holder); v != nil && m.From != m.To && m.To != h.ZoneOf(v) {
			h.Report(Seated{Who: h.Holder, Vehicle: v})
			unseat(h.Game, h.Holder, v)
		}
	}},
	Acts: []wf.Act{
		{
			Name: LeaveAct, Help: "Free, on your turn: get off", Anytime: true,
			Open: func(h wf.View) bool { return rider(h) != nil },
			Do:   func(h wf.Hook, d *wf.Deed) error { return Leave(h.Game, rider(h.View), d.Free) },
		},
		{
			Name: Swerve, Help: "Free: a sharp turn, or a crash avoided, with no check", Anytime: true, OnSheet: true,
			Open: func(h wf.View) bool {
				pilot := h.Pilot(h.Holder)
				return pilot != nil && slices.ContainsFunc(actions.Acts(h.Reader, pilot, nil), func(act wf.Act) bool { return act.Name == Swerve })
			},
			Do: func(h wf.Hook, _ *wf.Deed) error {
				return actions.Take(h.Game, Swerve, wf.Deed{Who: h.Pilot(h.Holder)})
			},
		},
	},
}}

// rider is the holder if aboard something, or else the holder's pilot.
func rider(h wf.View) *wf.Character {
	if h.Ride(h.Holder) != nil {
		return h.Holder
	}
	return h.Pilot(h.Holder)
}

// Seat is a rider's part.
type Seat string

// The seats.
const (
	PilotSeat     Seat = "pilot"
	PassengerSeat Seat = "passenger"
)

var seats = rules.NewGlossary("seat", PilotSeat, PassengerSeat).Also("pilot", "driver")

// Glossary implements rules.Term.
func (Seat) Glossary() *rules.Glossary { return seats }

// Seated is someone taking a seat, or with no Seat getting off.
type Seated struct {
	wf.Event
	Who, Vehicle *wf.Character
	Seat         Seat
}

// Board puts a character in a seat. With none named, it is the pilot's if that is free and the vehicle is their player's.
func Board(g *wf.Game, c, v *wf.Character, seat Seat, free bool) error {
	if err := checkBoarding(g, c, v); err != nil {
		return err
	}
	if seat == "" {
		seat = PassengerSeat
		if g.Pilot(v) == nil && v.Player == c.Player {
			seat = PilotSeat
		}
	}
	driving := g.Driven(c) == v
	if g.Ride(c) == v && driving == (seat == PilotSeat) {
		return rules.Refuse("%s is aboard %s as a %s already.", c.Name, v.Name, seat)
	}
	if d := g.Measure(c, v, nil); !d.Mapped && d.Apart && d.Feet != nil && !free {
		return rules.Refuse("%s is %d ft away. Catch up with it first.", v.Name, *d.Feet)
	}
	if g.Encounter().Has(c.ID) && !free && scene.Parts(g, c, v, wf.MeleeReach) {
		return rules.Refuse("%s is not beside %s. Move there first.", c.Name, v.Name)
	}
	deed := &wf.Deed{Name: "Board", Who: c, Free: free}
	if !driving {
		deed.AP = amounts.Plain(boardAP)
	}
	return onTurn(g, deed, func() error {
		if driving {
			unseat(g, c, v)
		}
		if !c.IsNPC() || !v.IsNPC() {
			g.Meet(c)
			g.Meet(v)
		}
		g.Report(Seated{Who: c, Vehicle: v, Seat: seat})
		gather(g, c, v)
		if seat == PilotSeat {
			return takeControls(g, c, v)
		}
		if v.Vehicle.Pilot == c.ID {
			dismiss(g, v)
		}
		embark(g, c, v)
		return nil
	})
}

// gather puts a rider in the vehicle's zone. A vehicle that nobody has placed is where its first rider finds it.
func gather(g *wf.Game, c, v *wf.Character) {
	if body, onMap := g.BodyOf(c); onMap && !g.Mapped(v) {
		scene.PutBeside(g, v, body.At)
	}
	if g.Mapped(v) {
		return
	}
	switch here, there := g.ZoneOf(c), g.ZoneOf(v); {
	case here == there:
	case there == nil && len(g.Riders(v)) == 0:
		scene.Place(g, v, here)
	default:
		scene.Place(g, c, there)
	}
}

func checkBoarding(g *wf.Game, c, v *wf.Character) error {
	if err := g.CheckInSight(v); err != nil && !g.ByGM {
		return err
	}
	switch ride := g.Ride(c); {
	case v.Vehicle == nil:
		return rules.Refuse("%s is no vehicle. %s has those.", v.Name, remedy.ListVehicles)
	case c.Vehicle != nil:
		return rules.Refuse("%s is a vehicle itself. Name who boards with the character option.", c.Name)
	case v.HP == 0:
		return rules.Refuse("%s is destroyed. A GM can restore it by setting its HP.", v.Name)
	case ride != nil && ride != v:
		return rules.Refuse("%s is aboard another vehicle. Use %s first.", c.Name, remedy.LeaveVehicle)
	case ride == nil && len(g.Riders(v)) >= v.Vehicle.Capacity:
		return rules.Refuse("%s is full. Someone has to leave first.", v.Name)
	}
	return nil
}

// onTurn makes it a deed once the character's fight has begun.
func onTurn(g *wf.Game, deed *wf.Deed, do func() error) error {
	if e := g.Encounter(); !e.Has(deed.Who.ID) || e.Round == 0 || deed.Free && g.ByGM {
		return do()
	}
	return g.Perform(deed, do)
}

func embark(g *wf.Game, c, v *wf.Character) {
	var seated []table.CharacterID
	for _, other := range g.Riders(v) {
		if other != c {
			seated = append(seated, other.ID)
		}
	}
	seated = append(seated, c.ID)
	v.Vehicle.Riders, c.Piloting.Aboard = seated, v.ID
}

func checkControls(g *wf.Game, c, v *wf.Character) error {
	switch e := g.Encounter(); {
	case v.Player != c.Player && !g.ByGM:
		return rules.Refuse("%s is not yours to pilot. Its player can hand it over with %s, or a GM can seat you.",
			v.Name, remedy.GiveCharacter)
	case g.Pilot(v) != nil:
		return rules.Refuse("%s is piloting %s. They have to leave, or take a passenger's seat, first.", g.Pilot(v).Name, v.Name)
	case v.Vehicle.Needs > max(0, wf.Piloting.Of(c).Level):
		return rules.Refuse("%s takes Piloting %d, which %s has not reached. Ride as a passenger.", v.Name, v.Vehicle.Needs, c.Name)
	case v.IsNPC() && !c.IsNPC() && v.Notes != "":
		return rules.Refuse("%s has GM's notes, which its pilot would see. Clear them first: %s.", v.Name, table.ClearNotes)
	case e.Has(v.ID) && !e.Has(c.ID):
		return rules.Refuse("%s is in the encounter, so %s has to join it first.", v.Name, c.Name)
	}
	return nil
}

// takeControls hands the vehicle to whoever plays the pilot.
func takeControls(g *wf.Game, c, v *wf.Character) error {
	if err := checkControls(g, c, v); err != nil {
		return err
	}
	if v.Player != c.Player {
		v.Player, v.Met, v.Extra, v.Reactions = c.Player, c.IsNPC(), false, c.Reactions
	}
	if v.Vehicle.Pilot != c.ID {
		dismiss(g, v)
	}
	reshape(g, v, func() {
		embark(g, c, v)
		v.Vehicle.Pilot, v.Vehicle.Abandoned, v.Side = c.ID, false, c.Side
	})
	if v.Vehicle.IsMech() {
		c.Piloting.Mech = v.ID
	}
	g.Report(Changed{Who: v})
	if c.Size == wf.Tiny && v.Size != wf.Tiny && v.Size != wf.Small {
		g.As(c, "Size").Tell("Someone Tiny drives this only with adapted controls. The GM says whether it has them.")
	}
	if !g.Encounter().Has(c.ID) {
		return nil
	}
	if err := turns.Lead(g, v, c); err != nil {
		return err
	}
	handOver(g, c, v)
	return nil
}

// handOver passes on what is left of the turn, so that changing seats gains no AP or RP.
func handOver(g *wf.Game, from, to *wf.Character) {
	stats := g.Stats(to)
	to.AP, to.RP, from.AP, from.RP = min(from.AP, stats.AP.Max), min(from.RP, stats.RP.Max), 0, 0
}

// Leave gets a character off whatever they are aboard.
func Leave(g *wf.Game, c *wf.Character, free bool) error {
	v := g.Ride(c)
	if v == nil {
		return rules.Refuse("%s is aboard no vehicle. %s gets them on one.", c.Name, remedy.BoardVehicle)
	}
	return onTurn(g, &wf.Deed{Name: string(LeaveAct), Who: c, Free: free}, func() error {
		g.Report(Seated{Who: c, Vehicle: v})
		unseat(g, c, v)
		return nil
	})
}

func unseat(g *wf.Game, c, v *wf.Character) {
	e := g.Encounter()
	if v.Vehicle.Pilot == c.ID && e.Has(v.ID) {
		slot, _ := e.Find(v.ID)
		if own, _ := e.Find(c.ID); own == slot {
			_ = turns.Lead(g, c, v) // within one place, it can't be refused
			handOver(g, v, c)
		}
		v.Vehicle.Abandoned = true
	}
	reshape(g, v, func() {
		v.Vehicle.Riders = slices.DeleteFunc(v.Vehicle.Riders, func(id table.CharacterID) bool { return id == c.ID })
		c.Piloting.Aboard = ""
	})
	if body, onMap := g.BodyOf(v); onMap {
		scene.PutBeside(g, c, body.At)
	}
}
