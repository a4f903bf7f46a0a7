package warps

import "warpbot/rules"

// Remedy is what using an item does for its user.
type Remedy struct {
	Removes map[ConPoint]int `json:"removes,omitempty" doc:"removes" min:"0" max:"99" help:"The Con Points that using it takes off"`
	Heals   int              `json:"heals,omitzero" doc:"heals" min:"0" max:"99" help:"The Harm that using it takes off, from the top of the Hit Box down"`
}

// partake applies an item's Remedy. A ration turns a point of its need into Fatigue.
func (g *Game) partake(c *Character, item *Item) error {
	for _, r := range conRules {
		g.LoseCon(c, r.point, item.Removes[r.point])
	}
	g.relieve(c, "", item.Heals)
	for _, need := range []ConPoint{Hunger, Thirst} {
		if !sameName(item.Name, lacking[need]) || item.Removes != nil {
			continue
		}
		if g.LoseCon(c, need, 1) == 0 {
			return rules.Refuse("%s has no %s, and the day's own %s is taken as it ends. Keep this one.", c.Name, need, item.Name)
		}
		return g.GainCon(c, Fatigue, 1)
	}
	return nil
}
