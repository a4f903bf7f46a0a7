package vehicle

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/vehicles"
	"warpbot/rules/warpfield/roster"
)

// BoardVehicle puts the presser's character aboard.
type BoardVehicle struct{ Vehicle table.CharacterID }

// EscapeWreck has those in a wreck roll against a DR.
type EscapeWreck struct {
	Vehicle table.CharacterID
	DR      int
}

// ControlName implements chat.Control.
func (BoardVehicle) ControlName() string { return "vehicle-board" }

// ControlName implements chat.Control.
func (EscapeWreck) ControlName() string { return "vehicle-escape" }

func tellVehicleChanged(s *session.Story, f vehicles.Changed) {
	s.Numbers(f.Who, view.Stacked(view.Dotted(view.Bold(f.Who.Name), performance(s.Game, f.Who)), view.SmallIfAny(rigLine(s.Game, f.Who))))
}

func tellVehicleBuilt(s *session.Story, f roster.VehicleBuilt) {
	v, news := f.Who, " is ready."
	if v.IsNPC() {
		news += " The players have not met it."
	} else {
		s.Buttons = append(s.Buttons, view.Styled(chat.Primary, view.Button("Board", BoardVehicle{v.ID})))
	}
	s.Numbers(v, view.Stacked(view.Bold(v.Name)+news, wording.Pool("HP", s.Game.Stats(v).HP)+" · "+statBlock(s.Game, v), armament(v)))
}

func tellVehicleSeated(s *session.Story, f vehicles.Seated) {
	verb := " leaves "
	switch f.Seat {
	case vehicles.PilotSeat:
		verb = " takes the controls of "
	case vehicles.PassengerSeat:
		verb = " is a passenger in "
	}
	s.SayIf(s.Game.InSight(f.Who) && s.Game.InSight(f.Vehicle), view.Bold(f.Who.Name)+verb+view.Bold(f.Vehicle.Name)+".")
}

// tellVehicleWrecked keeps to the GM a wreck with nobody in it whom the table can see.
func tellVehicleWrecked(s *session.Story, f vehicles.Wrecked) {
	buttons, open := &s.GMButtons, false
	for _, c := range s.Game.Characters(f.Who.Vehicle.Trapped) {
		if c != nil && s.Game.InSight(c) && s.Game.InSight(f.Who) {
			buttons, open = &s.Buttons, true
		}
	}
	s.SayIf(open, "Those aboard "+view.Bold(f.Who.Name)+" roll to escape. The GM picks the DR here, or with /vehicle escape.")
	for _, crash := range vehicles.Crashes {
		if len(*buttons) < view.MaxButtons {
			*buttons = append(*buttons, view.Button(fmt.Sprintf("%s, DR %d", crash.Name, crash.DR), EscapeWreck{f.Who.ID, crash.DR}))
		}
	}
}

// performance is a vehicle's numbers with its pilot and its terrain in them.
func performance(g *warpfield.Game, v *warpfield.Character) string {
	stats := g.Stats(v)
	return view.Dotted(wording.AllPools(stats), fmt.Sprintf("Speed %d · Move %d ft", stats.Of(warpfield.SPD), stats.Move))
}

// statBlock is a vehicle's own numbers.
func statBlock(g *warpfield.Game, v *warpfield.Character) string {
	stats, own := g.Stats(v), v.Vehicle
	hull := view.Dotted(fmt.Sprintf("Toughness %d", stats.Toughness), string(own.Class),
		wording.Pool("Capacity", amounts.Pool{Now: len(g.Riders(v)), Max: own.Capacity}))
	if own.Needs > 0 {
		hull = view.Dotted(hull, fmt.Sprintf("takes Piloting %d", own.Needs))
	}
	if own.IsMech() {
		return view.Stacked(hull, fmt.Sprintf("%s class · Frame Grade %d · Handling %d", view.Escape(own.MechClass), own.Grade, own.Handling),
			wording.AttributeLine(stats, warpfield.Attributes))
	}
	drive := fmt.Sprintf("Speed %d · Efficiency %d · Handling %d", v.Attribute(warpfield.SPD), own.Efficiency, own.Handling)
	if own.Sync {
		drive = view.Dotted(drive, "Sync")
	}
	return view.Stacked(hull, drive)
}

func armament(v *warpfield.Character) string {
	var names []string
	for _, w := range v.Arms {
		names = append(names, w.Name)
	}
	return view.EscapedList(append(names, v.AbilityNames()...))
}

// rigLine names what moves a vehicle's numbers.
func rigLine(g *warpfield.Game, v *warpfield.Character) string {
	r := vehicles.RigOf(g, v)
	var parts []string
	switch {
	case r.Driver != nil && !r.Trained:
		parts = append(parts, fmt.Sprintf("Piloting %+d, untrained in %s (see /vehicle choose)", r.Level, view.Escape(r.ClassNeeded())))
	case r.Level != 0:
		parts = append(parts, fmt.Sprintf("Piloting %+d", r.Level))
	}
	if r.Mastery > 0 {
		parts = append(parts, fmt.Sprintf("Piloting Focus %+d", r.Mastery))
	}
	if r.Synced > 0 {
		parts = append(parts, fmt.Sprintf("Sync Level %d, control range +%d ft", r.Synced, vehicles.ControlRange(r.Synced)))
	}
	if r.FrameBonus() > 0 {
		parts = append(parts, fmt.Sprintf("%+d to each attribute, and again to GP", r.FrameBonus()))
	}
	if r.Outside() {
		parts = append(parts, fmt.Sprintf("%s is not its terrain: half Speed, -%d Efficiency and Handling", r.Terrain, r.Loss))
	}
	return view.Dotted(parts...)
}

func crewLine(g *warpfield.Game, v *warpfield.Character) string {
	var pilot, passengers string
	var riding []*warpfield.Character
	for _, c := range g.Riders(v) {
		switch {
		case c == g.Pilot(v):
			pilot = "Pilot: " + view.Escape(c.Name)
		case v.IsNPC() || g.InSight(c):
			riding = append(riding, c)
			passengers = "Passengers: " + wording.AllNames(riding)
		}
	}
	return view.Dotted(pilot, passengers)
}

// Page is the main page of a vehicle's sheet.
func Page(g *warpfield.Game, v *warpfield.Character) string {
	var slots, barrier string
	if v.Vehicle.IsMech() {
		filled := vehicles.Slots(v)
		slots = view.Dotted(wording.Pool("Ability slots", amounts.Pool{Now: len(filled), Max: v.Vehicle.Grade}), view.EscapedList(filled))
	}
	if v.Barrier > 0 {
		barrier = fmt.Sprintf("Barrier %d", v.Barrier)
	}
	stats := g.Stats(v)
	return view.Stacked(
		wording.Gauges(stats), view.Dotted(fmt.Sprintf("SPD %d · Move %d ft", stats.Of(warpfield.SPD), stats.Move), barrier),
		view.SmallIfAny(rigLine(g, v)),
		statBlock(g, v), slots, crewLine(g, v), wording.SituationLine(g, v), armament(v), view.Escape(v.Vehicle.Text),
		view.Small(wording.RunBy(v)),
	)
}

// PilotingLine is empty for one who has no class, and none to choose.
func PilotingLine(g *warpfield.Game, c *warpfield.Character) string {
	picks, classes := vehicles.Picks(c), c.Piloting.Classes()
	if picks.Max == 0 && len(classes) == 0 {
		return ""
	}
	line := view.Dotted("Pilots "+cmp.Or(view.EscapedList(classes), "no class yet"), fmt.Sprintf("Sync Level %d", vehicles.SyncLevel(g, c)))
	if picks.Now < picks.Max {
		line = view.Dotted(line, fmt.Sprintf("%d to pick with /vehicle choose", picks.Max-picks.Now))
	}
	return line
}

// Vehicles lists them: in full for a GM, and for a player what shows of the GM's.
func Vehicles(g *warpfield.Game, all []*warpfield.Character) view.Answer {
	var full, seen []string
	for _, v := range all {
		line := view.Dotted(view.Bold(v.Name), wording.Pool("HP", g.Stats(v).HP), string(v.Vehicle.Class), crewLine(g, v))
		full = append(full, line)
		if !v.IsNPC() {
			seen = append(seen, line)
		} else if v.Met {
			seen = append(seen, view.Dotted(view.Bold(v.Name), wording.PlayersView(g, v)))
		}
	}
	list := func(lines []string) *chat.Message {
		return &chat.Message{
			Card: &chat.Card{
				Title: "Vehicles", Body: cmp.Or(view.Stacked(lines...), "None yet. /vehicle add takes one from the library."), Colour: view.PlainColour,
			},
		}
	}
	return view.Answer{GM: list(full), Player: list(seen)}
}
