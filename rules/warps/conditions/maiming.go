package conditions

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// What an injury can cost for good, or for a long while.
const (
	EyeHurt     warps.State = "Eye hurt"
	EyeLost     warps.State = "Eye lost"
	FingersLost warps.State = "Fingers lost"
)

const hurtEyes = "hurt eyes"

var maimings = []warps.Condition{
	{
		Name: EyeHurt, IsNoun: true, Does: "One eye is out of use until the Vitals have no Wound. It comes of surviving a blow to the Head.",
		Reminder: "What one eye misses.",
		Ends:     func(v warps.View, now warps.Moment) bool { return now == warps.Dawn && !v.VitalsIn(warps.Wound) },
	},
	{
		Name: EyeLost, IsNoun: true, Does: "One eye is gone for good. It comes of surviving a blow to the Head.",
		Reminder: "What one eye misses.",
	},
	{
		Name: FingersLost, Counted: true, IsNoun: true, Does: "An arm's Injury Check also rolls 4D, and 3 successes cost a finger.",
		Reminder: "What the hand can no longer do.",
	},
}

// riskEyes is for one who has stopped Dying. It rolls only if a blow to the Head was the cause.
func riskEyes(g *warps.Game, c *warps.Character) error {
	torso, _ := c.Vitals()
	if !c.Injury(torso).ToHead {
		return nil
	}
	c.ChangeInjury(torso, func(i *warps.Injury) { i.ToHead = false })
	if g.RollAt(c, "Risk to the eyes", terms.Notation("4D")) < 2 {
		return nil
	}
	outcomes := []warps.Dose{{State: EyeHurt}, {State: Blind, Source: hurtEyes}, {State: EyeLost}, {State: Blind, Source: "lost eyes"}}
	return g.Give(c, outcomes[g.RollAt(c, "Harm to the eyes", terms.Notation("3D"))])
}

// regainSight ends the blindness of hurt eyes, once they have healed.
func regainSight(g *warps.Game, c *warps.Character) {
	if !c.VitalsIn(warps.Wound) {
		g.EndDoses(c, Blind, func(d warps.Dose) bool { return d.Source == hurtEyes })
	}
}
