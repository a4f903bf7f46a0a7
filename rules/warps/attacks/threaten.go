package attacks

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Menaced is a Threaten contest.
type Menaced struct {
	warps.Event
	Who   [2]*warps.Character
	Rolls [2]warps.Roll
}

// Yielded is the choice of its loser.
type Yielded struct {
	warps.Event
	*warps.Attack
	HoldsBack bool
}

var threatenDeed = warps.Deed{
	Name: "Threaten", Type: terms.FreeAction, Does: "Your Dex against the Agl of a foe who is attacking you too",
	Reminder: "Whether the two are attacking each other.",
	For:      warps.View.Opposes,
	Can:      func(v warps.View) bool { return v.InRounds() && v.CanAct() && v.Wielded().Threaten != nil },
	Unable:   rules.Refuse("Threaten takes a Held weapon that has it, in a round of a fight, before its wielder's Action."),
	Do:       threaten,
}

func threaten(g *warps.Game, c *warps.Character, o warps.Order) (err error) {
	f := Menaced{Who: [2]*warps.Character{c, o.Targets[0]}}
	if g.Has(f.Who[1], warps.Helpless) {
		return rules.Refuse("%s is attacking nobody, so there is nothing to contest.", f.Who[1].Name)
	}
	if err := g.Attacks().MakeRoom(1); err != nil {
		return err
	}
	if err := fighters.Engage(g, f.Who[:]); err != nil {
		return err
	}
	checks := []terms.Check{{{Stat: terms.Dex}}, {{Stat: terms.Agl}}}
	if own := c.Wielded().Menace; own != nil {
		checks[0] = own
	}
	for i, who := range f.Who {
		f.Rolls[i], err = g.Roll(warps.Test{Who: who, Check: checks[i], Kind: "Threaten", Name: "Threaten", Provoked: i > 0})
		if err != nil {
			return err
		}
	}
	g.Report(f)
	if f.Rolls[0].Result() <= f.Rolls[1].Result() {
		return nil
	}
	a := &warps.Attack{By: c.ID, Target: f.Who[1].ID, Weapon: c.Wielded()}
	g.Attacks().Add(a)
	isTheirs := func(earlier *warps.Attack) bool { return earlier.By == a.Target && earlier.Volley != "" }
	if f.Who[1].Reacts() == warps.Ask && !slices.ContainsFunc(g.Attacks().On(c.ID), isTheirs) { // one who has attacked has pressed on
		return askAbout(g, a, warps.Threatened)
	}
	Yield(g, a, false)
	return nil
}

// Yield has the loser of a Threaten contest leave the winner alone this round, or else give them the weapon's Bonus to Hit.
func Yield(g *warps.Game, a *warps.Attack, holdsBack bool) {
	winner, loser := g.RoundOf(g.Load(a.By)), g.RoundOf(g.Load(a.Target))
	a.Step = warps.Finished
	if holdsBack {
		loser.HeldBack = append(lists.Without(loser.HeldBack, a.By), a.By)
	} else {
		winner.Openings = map[table.CharacterID]terms.Check{a.Target: a.Weapon.Threaten}
	}
	g.Report(Yielded{Attack: a, HoldsBack: holdsBack})
}
