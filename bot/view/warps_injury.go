package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

var afflictionNotes = map[warps.Affliction]string{
	warps.Impaired:   "using it deals 2D Sticky damage",
	warps.Severe:     "Healing is 6 Only",
	warps.Hemorrhage: "Blood Loss now and each day, until it is Dressed",
	warps.Infection:  "2 Rot to resist each day",
	warps.Fractured:  "using it deals 4D Sticky damage",
	warps.Severed:    "it is lost",
}

var (
	_ = warpsTells(func(s *warpsStory, f warps.Owing) {
		s.later(func() {
			if f.Who.Owes(f.Check) && !f.Who.IsNPC() {
				s.numbers(f.Who, small(fmt.Sprintf("%s owes the %s. The bot rolls it as the round or the day ends.", Escape(f.Who.Name), f.Check)))
				s.offerDeed(f.Who, string(f.Check))
			}
		})
	})
	_ = warpsTells(func(s *warpsStory, f warps.Afflicted) {
		s.deed(f.Who, dotted("🩸 "+bold(string(f.What)), Escape(f.Who.Name+"'s "+string(f.Area)), ifAny("d6 (%d)", f.Face), afflictionNotes[f.What]))
	})
	_ = warpsTells(func(s *warpsStory, f warps.LimbChanged) {
		s.deed(f.Who, dotted(Escape(f.Who.Name+"'s "+string(f.Area)), map[bool]string{true: "**disabled**", false: "back in use"}[f.Disabled]))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Dropped) {
		s.deed(f.Who, Escape(f.Who.Name)+map[bool]string{true: " puts away the ", false: " drops the "}[f.Readied]+bold(f.Item)+".")
	})
	_ = warpsTells(func(s *warpsStory, f warps.Mended) {
		s.numbers(f.Who, dotted("🩹 "+Escape(f.Who.Name+"'s "+string(f.Area.Name)), meterLine(f.Who, f.Area, warps.Phases)))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Healed) {
		points := warpsGauge("Healing Points", warps.Gauge{Now: f.Points, Max: warps.PointsToHeal})
		s.roll(f.Who, dotted("Healing", Escape(f.Who.Name+"'s "+string(f.Area)), successCount(f.Result()), points), f.Roll)
	})
	_ = warpsTells(func(s *warpsStory, f warps.Clung) {
		s.roll(f.Who, dotted("💀 "+bold(f.Who.Name), f.Name, successCount(f.Result())), f.Roll)
		s.numbers(f.Who, dyingGauges(f.Dying, f.Recovery))
		s.offerDyingCheck(f.Who)
	})
)

// offerDyingCheck is for outside a fight, where no round's end rolls it.
func (s *warpsStory) offerDyingCheck(c *warps.Character) {
	s.later(func() {
		if c.Is(warps.Dying) && !c.Is(warps.Dead) && !s.game.InCombat(c) {
			s.offerDeed(c, warps.DyingCheck)
		}
	})
}

func (s *warpsStory) offerDeed(c *warps.Character, deed string) {
	s.offer(c, styled(chat.Primary, button(dotted(deed, c.Name), WarpsDeed{Actor: c.ID, Deed: deed})))
}
