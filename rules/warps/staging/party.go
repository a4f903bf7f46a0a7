package staging

import (
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/cues"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/terms"
)

// This file has what befalls the party between fights.

// Strike deals a blow, whose dice are rolled for each character.
func Strike(g *warps.Game, c *warps.Character, blow cues.Blow) error {
	amount := AmountFor(g, c, "Damage", blow.Amount)
	if amount == 0 {
		return nil
	}
	area, err := c.Area(string(blow.Area))
	if err != nil || blow.Area == "" {
		area, _ = c.Vitals()
	}
	return attacks.Hurt(g, c, string(area.Name), amount, blow.Type)
}

// AmountFor rolls only an amount that has dice.
func AmountFor(g *warps.Game, c *warps.Character, name string, amount terms.Check) int {
	if len(amount) == 1 && amount[0] == (terms.Term{Successes: amount[0].Successes}) {
		return amount[0].Successes
	}
	return g.RollAt(c, name, amount.RolledBy(c))
}

// Recover stabilises the Dying and brings round the senseless. Their damage stays.
func Recover(g *warps.Game, c *warps.Character) error {
	for _, state := range []warps.State{conditions.Dying, conditions.KO, conditions.PassedOut} {
		if !c.Is(state) || c.Is(conditions.Dead) {
			continue
		}
		if err := g.Lift(c, state, 0); err != nil {
			return err
		}
	}
	return nil
}

// Now is the calendar's time, with the minutes that it can't show.
func Now(g *warps.Game) table.Minute {
	now := calendar.Current(g)
	return table.Length(int(now.Today), now.Hour, 0) + staging.SetIn(g).Odd
}

// Pass moves the calendar by whole hours, and keeps the rest in the set. In a fight it keeps it all.
func Pass(g *warps.Game, set *staging.Set, length table.Minute) error {
	set.Odd += length
	whole := set.Odd - set.Odd%table.Hour
	if whole == 0 || warps.Fights.In(g) != nil {
		return nil
	}
	set.Odd -= whole
	return days.Wait(g, whole, days.Living{})
}
