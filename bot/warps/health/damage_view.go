package health

import (
	"fmt"

	"warpbot/bot/view"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/injuries"
)

var afflictionNotes = map[warps.Affliction]string{
	warps.Impaired:   "using it deals 2D Sticky damage",
	warps.Severe:     "Healing is 6 Only",
	warps.Hemorrhage: "Blood Loss now and each day, until the last Wound there heals",
	warps.Infection:  "2 Rot to resist each day",
	warps.Fractured:  "using it deals 4D Sticky damage",
	warps.Severed:    "it is lost",
}

func tellDropped(s *session.Story, f warps.Dropped) {
	verb := " drops the "
	if f.Readied {
		verb = " puts away the "
	}
	line := s.Befalls(f.Who, view.Escape(f.Who.Name)+verb+view.Bold(f.Item)+".", "drops the "+view.Escape(f.Item))
	if f.Readied && s.Game.InCombat(f.Who) {
		line.Detail()
	}
}

func tellAfflicted(s *session.Story, f injuries.Afflicted) {
	s.Befalls(f.Who, view.Dotted("🩸 "+view.Bold(string(f.What)), view.Escape(f.Who.Name+"'s "+string(f.Area)),
		view.IfAny("d6 (%d)", f.Face), afflictionNotes[f.What]), view.Bold(string(f.What)))
}

func tellHealed(s *session.Story, f healing.Healed) {
	points := wording.Gauge("Healing Points", warps.Gauge{Now: f.Points, Max: warps.PointsToHeal})
	wording.Roll(s, f.Who, view.Dotted("Healing", view.Escape(f.Who.Name+"'s "+string(f.Area)), wording.SuccessCount(f.Result()),
		points), f.Roll)
}

func tellOwing(s *session.Story, f injuries.Owing) {
	s.Later(func() {
		if f.Who.Owes(f.Check) && !f.Who.IsNPC() {
			s.Numbers(f.Who, view.Small(fmt.Sprintf("%s owes the %s. The bot rolls it as the round or the day ends.",
				view.Escape(f.Who.Name), f.Check))).Detail()
			fight.OfferDeed(s, f.Who, string(f.Check))
		}
	})
}

func tellLimbChanged(s *session.Story, f injuries.LimbChanged) {
	now := "back in use"
	if f.Disabled {
		now = "**disabled**"
	}
	s.Befalls(f.Who, view.Dotted(view.Escape(f.Who.Name+"'s "+string(f.Area)), now), view.Escape(string(f.Area))+" "+now)
}

func tellMended(s *session.Story, f healing.Mended) {
	s.Numbers(f.Who, view.Dotted("🩹 "+view.Escape(f.Who.Name+"'s "+string(f.Area.Name)), wording.MeterLine(f.Who, f.Area, warps.Phases)))
}

func tellClung(s *session.Story, f conditions.Clung) {
	wording.Roll(s, f.Who, view.Dotted("💀 "+view.Bold(f.Who.Name), f.Name, wording.SuccessCount(f.Result())), f.Roll)
	line := s.Numbers(f.Who, wording.DyingGauges(f.Dying, f.Recovery))
	if s.Game.InCombat(f.Who) {
		line.Detail()
	}
	fight.OfferDyingCheck(s, f.Who)
}

func tellDamaged(s *session.Story, f warps.Damaged) {
	blow := fmt.Sprintf("💥 %s takes **%d** damage to the %s", view.Escape(f.Who.Name), f.Amount, view.Escape(string(f.Area.Name)))
	meter := wording.MeterLine(f.Who, f.Area, warps.Phases)
	if f.Who.IsNPC() {
		blow, meter = view.Dotted(blow, string(f.Who.Health())), view.Dotted(view.Escape(f.Who.Name+"'s "+string(f.Area.Name)), meter)
	}
	s.Befalls(f.Who, blow, fmt.Sprintf("**%d** to the %s", f.Amount, view.Escape(string(f.Area.Name))))
	struck, line := s.IsStruck(f.Who), s.Numbers(f.Who, meter)
	if s.Game.InCombat(f.Who) { // the order has their Health
		line.Detail()
	} else if struck {
		line.Trail(meter)
	}
}
