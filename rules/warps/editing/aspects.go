package editing

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
)

// TakeAspect puts an Aspect on the sheet, and settles its CP.
func TakeAspect(g *warps.Game, c *warps.Character, a warps.Aspect) error {
	return Track(g, c, func() error { return c.TakeAspect(a) })
}

// DropAspect takes an Aspect off the sheet, and undoes what it cost or gave. A
// GM can take off a Drawback whose points have been spent.
func DropAspect(g *warps.Game, c *warps.Character, typed string) error {
	a, err := lists.Pick("Aspect of "+c.Name+"'s", typed, c.Aspects, warps.AspectName)
	if err != nil {
		return err
	}
	return Track(g, c, func() error {
		c.Aspects = slices.DeleteFunc(c.Aspects, func(other warps.Aspect) bool { return other.Name == a.Name })
		if a.Zeroes != "" {
			c.Stats[a.Zeroes] += c.Culture.Start[a.Zeroes]
		}
		if c.IsNPC() {
			return nil
		}
		c.ReturnGift(a.Name)
		c.CP += a.Price()
		if a.Zeroes != "" && !c.HasStatDrawback() {
			c.StatPoints--
		}
		if min(c.CP, c.StatPoints) < 0 && !g.ByGM {
			return rules.Refuse("The points that %s gave have been spent. Give up what they bought first, or ask a GM.", a.Name)
		}
		c.CP, c.StatPoints = max(0, c.CP), max(0, c.StatPoints)
		return nil
	})
}
