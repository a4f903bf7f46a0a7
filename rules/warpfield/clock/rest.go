package clock

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// renew starts the counts of a long rest afresh.
func renew(c *wf.Character) {
	c.Counts = slices.DeleteFunc(c.Counts, func(count wf.Count) bool { return count.Per == wf.PerRest })
}

type restRule struct {
	length table.Minute
	sides  int // of the dice that heal, one for each point of END
	perDay int
}

func ruleOf(r wf.Rest) restRule {
	if r.Long {
		return restRule{length: 8 * table.Hour, sides: 8, perDay: 1}
	}
	return restRule{length: table.Hour / 2, sides: 4, perDay: 3}
}

// latestOf is when the latest rests of this sort began.
func latestOf(r *wf.Routine, rest wf.Rest) *[]table.Minute {
	if rest.Long {
		return &r.LongRests
	}
	return &r.ShortRests
}

// untilRest is how far the clock must move before the limit allows such a rest.
func untilRest(c *wf.Character, rest wf.Rest, now table.Minute) table.Minute {
	taken := *latestOf(&c.Routine, rest)
	if len(taken) < ruleOf(rest).perDay {
		return 0
	}
	return max(0, taken[0]+table.Day-now)
}

// TakeRest has a character rest. Its own durations run down, and the clock stays. A GM is above the limits.
func TakeRest(g *wf.Game, c *wf.Character, rest wf.Rest) error {
	if err := CheckPeace(g, "rest"); err != nil {
		return err
	}
	switch wait := untilRest(c, rest, g.Clock().Now); {
	case c.Vehicle != nil:
		return rules.Refuse("%s is a vehicle, and no rest mends it. A GM repairs it with %s.", c.Name, remedy.HealCharacter)
	case g.Stats(c).Gone:
		return rules.Refuse("%s is dead, and no rest mends that.", c.Name)
	case g.Stats(c).Restless && !g.ByGM:
		return rules.Refuse("%s is in no state to rest. A GM can give the rest anyway.", c.Name)
	case wait > 0 && !g.ByGM:
		return rules.Refuse("%s can take another %v in %v: the limit is %d in 24 hours. "+
			"A GM can move the clock with %s, or give the rest anyway.",
			c.Name, rest, wait, ruleOf(rest).perDay, remedy.PassTime)
	}
	g.Report(RestTaken{Who: []*wf.Character{c}, Rest: rest})
	elapse(g, c, ruleOf(rest).length)
	finishRest(g, c, rest, g.Clock().Now)
	return nil
}

// RestParty rests every living PC, and moves the clock by the rest's length.
func RestParty(g *wf.Game, rest wf.Rest) error {
	if err := CheckPeace(g, "rest"); err != nil {
		return err
	}
	return restAll(g, slices.DeleteFunc(g.PCs(), g.Gone), rest)
}

// RestTogether is RestParty for some of the PCs, with no GM to let them pass the limits. Those who are at theirs only wait.
func RestTogether(g *wf.Game, party []*wf.Character, rest wf.Rest) error {
	if err := CheckPeace(g, "rest"); err != nil {
		return err
	}
	now := g.Clock().Now
	able := slices.DeleteFunc(slices.Clone(party), func(c *wf.Character) bool { return untilRest(c, rest, now) > 0 })
	if len(able) == 0 && len(party) > 0 {
		return rules.Refuse("The party can take another %v in %v: the limit is %d in 24 hours.",
			rest, untilRest(party[0], rest, now), ruleOf(rest).perDay)
	}
	return restAll(g, able, rest)
}

func restAll(g *wf.Game, party []*wf.Character, rest wf.Rest) error {
	if len(party) == 0 {
		return rules.Refuse("There is no living player's character to rest. %s makes one.", remedy.CreateCharacter)
	}
	began := g.Clock().Now
	g.Report(RestTaken{Who: party, Rest: rest})
	moveClock(g, ruleOf(rest).length, wf.Span{Slept: rest.Long})
	for _, c := range party {
		finishRest(g, c, rest, began)
	}
	return nil
}

// sleepThrough gives a character the long rests that fit in a span, one in 24 hours.
func sleepThrough(g *wf.Game, c *wf.Character, span wf.Span) {
	rest := wf.Rest{Long: true, Unasked: true}
	first := span.From + untilRest(c, rest, span.From)
	spare := span.To - first - ruleOf(rest).length
	if spare < 0 {
		return
	}
	rest.Further = int(spare / table.Day)
	finishRest(g, c, rest, first+table.Minute(rest.Further)*table.Day)
}

// finishRest heals last, so that a state which the rest ends does not weaken the healing.
func finishRest(g *wf.Game, c *wf.Character, rest wf.Rest, began table.Minute) {
	rule, taken := ruleOf(rest), latestOf(&c.Routine, rest)
	if untilRest(c, rest, began) > 0 {
		g.Report(wf.Noted{Who: c, Text: fmt.Sprintf("The GM lets %s pass the limit of %d in 24 hours.", c.Name, rule.perDay)})
	}
	*taken = append(*taken, began)
	*taken = (*taken)[max(0, len(*taken)-rule.perDay):]
	c.Routine.Worked = 0
	if rest.Long {
		c.Routine.Awake, c.Routine.GoalsFixed = 0, false
		renew(c)
	}
	g.Hooks().Rested.Run(g, c, &rest)
	stats := g.Stats(c)
	if rest.Unasked && stats.HP.Now == stats.HP.Max {
		g.Hooks().Healed.Run(g, c, &wf.Healing{To: c, Rest: &rest})
		return
	}
	each := max(stats.Of(wf.END), 1)
	useful := min(rest.Further, (stats.HP.Max-stats.HP.Now)/each) // after so many nights even the lowest rolls have healed all
	dice := amounts.Formula{{Count: stats.Of(wf.END) * (1 + useful), Sides: rule.sides}}
	g.ApplyHealing(&wf.Healing{Amount: dice.Amount(), To: c, Source: "the " + rest.String(), Rest: &rest}, &amounts.Throws{})
}

// RestTaken is characters settling down. What it does for each of them follows.
type RestTaken struct {
	wf.Event
	Who []*wf.Character
	wf.Rest
}
