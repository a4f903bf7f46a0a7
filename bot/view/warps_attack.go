package view

import (
	"fmt"

	"warpbot/rules/warps"
)

var (
	_ = warpsTells((*warpsStory).attacked)
	_ = warpsTells((*warpsStory).defended)
	_ = warpsTells((*warpsStory).struck)
	_ = warpsTells((*warpsStory).warded)
	_ = warpsTells((*warpsStory).menaced)
	_ = warpsTells(func(s *warpsStory, f warps.Eluded) {
		s.deed(s.game.Load(f.By), dotted("💨 **Miss**", Escape(s.game.Load(f.Target).Name)+" is not hit"))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Scattered) {
		s.deed(f.Who, fmt.Sprintf("🎯 At random, d6 (%d): %s", f.Face, bold(string(f.Area))))
	})
	_ = warpsTells(func(s *warpsStory, f warps.FullyBlocked) {
		s.deed(s.game.Load(f.Target), "🛡️ **Full Block**: the blow falls on the "+Escape(f.Guard.With)+".")
	})
	_ = warpsTells(func(s *warpsStory, f warps.Retyped) {
		s.deed(s.game.Load(f.By), "The attack deals "+bold(string(f.Type))+" damage.")
	})
	_ = warpsTells(func(s *warpsStory, f warps.Pierced) {
		outcome := map[bool]string{true: "**Bypasses** the armor", false: "The armor holds"}[f.Bypassed]
		s.roll(f.Who, dotted(outcome, "Piercing", successCount(f.Result())), f.Roll)
	})
	_ = warpsTells(func(s *warpsStory, f warps.WornDown) {
		if f.Gear.Broken() {
			s.deed(f.Who, Escape(f.Who.Name+"'s "+f.Gear.Name)+" is **Broken**.")
		}
		s.numbers(f.Who, small(dotted(Escape(f.Who.Name+"'s "+f.Gear.Name), anyGauge("Dmg", f.Gear.DmgTaken()), anyGauge("Brk", f.Gear.BrkTaken()))))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Befell) {
		s.deed(f.Who, dotted(Escape(f.Name), Escape(f.Who.Name), warpsDice(f.Roll)))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Yielded) {
		winner, loser := s.game.Load(f.By), s.game.Load(f.Target)
		if f.HoldsBack {
			s.deed(loser, bold(loser.Name)+" holds back, and can't attack "+Escape(winner.Name)+" this round.")
		} else {
			s.deed(loser, fmt.Sprintf("%s presses on, so %s has %v to Hit them this round.", bold(loser.Name), Escape(winner.Name), f.Weapon.Threaten))
		}
	})
)

// anyGauge is empty for one that has no size.
func anyGauge(label string, g warps.Gauge) string {
	if g.Max == 0 {
		return ""
	}
	return warpsGauge(label, g)
}

func (s *warpsStory) attacked(f warps.Attacked) {
	var targets []*warps.Character
	for _, a := range f.Attacks {
		targets = append(targets, s.game.Load(a.Target))
	}
	weapon := f.Attacks[0].Weapon
	s.roll(f.Who, dotted("⚔️ "+bold(f.Who.Name)+" attacks "+warpsNames(targets), Escape(weapon.Name), string(weapon.Delivery), bold(successCount(f.Result()))), f.Roll)
	if gear, err := f.Who.FindGear(weapon.Name); err == nil && gear.Name == weapon.Name {
		s.numbers(f.Who, smallIfAny(Escape(clip(gear.Text, maxWeaponNote))))
	}
	s.deed(f.Who, smallIfAny(footingNote(f.Who)))
	s.determination(f.Who, f.Attempt, true)
}

const maxWeaponNote = 120

// footingNote puts the GM's judgement in front of the table.
func footingNote(c *warps.Character) string {
	if c.Footing() == "" {
		return ""
	}
	return fmt.Sprintf("%s is %s: %s.", Escape(c.Name), c.Footing(), onlyItsActions)
}

func (s *warpsStory) defended(f warps.Defended) {
	c, guard := s.game.Load(f.Attack.Target), f.Attack.Guard
	if f.Attempt == nil {
		s.deed(c, dotted(bold(c.Name)+" takes it", fmt.Sprintf("%dS to Hit", f.Left)))
		return
	}
	s.roll(c, dotted(bold(c.Name), guardName(guard), successCount(f.Roll.Result()), fmt.Sprintf("**%dS** left to Hit", f.Left)), f.Roll)
	s.determination(c, f.Attempt, true)
}

func guardName(guard warps.Guard) string {
	if guard.With != "" {
		return string(guard.Defence) + " with " + Escape(guard.With)
	}
	return string(guard.Defence)
}

func (s *warpsStory) struck(f warps.Struck) {
	c := s.game.Load(f.Attack.By)
	s.roll(c, fmt.Sprintf("**%d** %s damage from %s", f.Attempt.Result(), f.Attack.Type, Escape(c.Name)), f.Attempt.Roll)
	s.determination(c, f.Attempt, true)
}

// warded tells the table how much an NPC's gear stops, and only the GM how.
func (s *warpsStory) warded(f warps.Warded) {
	how := dotted(ifAny("DR %d", f.Ignored), ifAny("Absorb %d", f.Absorbed))
	if stopped := f.Ignored + f.Absorbed; stopped > 0 && f.Who.IsNPC() {
		s.deed(f.Who, fmt.Sprintf("%s's gear stops %d.", Escape(f.Who.Name), stopped))
		s.numbers(f.Who, small(dotted(Escape(f.Item), how)))
	} else if stopped > 0 {
		s.deed(f.Who, dotted(fmt.Sprintf("%s stops %d", Escape(f.Item), stopped), how))
	}
	s.deed(f.Who, ifAny("Recover prevents %d.", f.Prevented))
	if f.Through == 0 {
		s.deed(f.Who, Escape(f.Who.Name)+" takes no damage.")
	}
}

func (s *warpsStory) menaced(f warps.Menaced) {
	outcome := "does not faze"
	if f.Rolls[0].Result() > f.Rolls[1].Result() {
		outcome = "**Threatens**"
	}
	s.deed(f.Who[0], joined(" ", []string{bold(f.Who[0].Name), outcome, bold(f.Who[1].Name)}))
	for i, c := range f.Who {
		s.roll(c, dotted(Escape(c.Name), successCount(f.Rolls[i].Result())), f.Rolls[i])
	}
}
