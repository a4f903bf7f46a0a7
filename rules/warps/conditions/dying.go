package conditions

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// The points that end Dying, one way or the other.
const (
	DyingLimit    = 3
	RecoveryLimit = 6
)

// DyingCheck is the Deed that the Dying owe each round.
const DyingCheck warps.ActName = "Dying Check"

// Clung is a Dying Check.
type Clung struct {
	warps.Event
	Who *warps.Character
	warps.Roll
	Dying, Recovery int
}

// rollDyingCheck makes the Dying Check. After another Action it is a Free one, with 6 Only.
func rollDyingCheck(g *warps.Game, c *warps.Character, extra []warps.Mod) error {
	round, points := g.RoundOf(c), &c.Combat
	t := warps.Test{Who: c, Check: c.SurvivalCheck(), Kind: "Dying", Name: string(DyingCheck), Extra: extra}
	if round.Moved == 0 { // Save Life is for a patient who lies still
		t.Extra = append(t.Extra, points.Aid...)
	}
	if round.Strained {
		t.Extra = append(t.Extra, warps.ModsOf("as a Free Action", terms.Notation("6 Only"))...)
	} else if round.Action == "" {
		round.Action, round.Type = DyingCheck, terms.FullAction
	}
	r, err := g.Roll(t)
	if err != nil {
		return err
	}
	round.Clung, points.Aid = true, nil
	if r.Result() == 0 {
		points.DyingPoints++
	} else {
		points.RecoveryPoints++
	}
	g.Report(Clung{Who: c, Roll: r, Dying: points.DyingPoints, Recovery: points.RecoveryPoints})
	switch {
	case points.DyingPoints >= DyingLimit:
		c.States = lists.Without(lists.Without(c.States, Dying), KO)
		g.SetState(c, Dead, true)
		clearDyingPoints(c)
	case points.RecoveryPoints >= RecoveryLimit:
		g.SetState(c, Dying, false)
		clearDyingPoints(c)
		return survive(g, c)
	}
	return nil
}

// survive leaves a Mortal Wound, unless it was no Critical damage that they were Dying of.
func survive(g *warps.Game, c *warps.Character) error {
	if c.VitalsIn(warps.Critical) {
		g.SetState(c, MortalWound, true)
		for _, a := range c.MeteredAreas() {
			c.MakeHarmSticky(a)
		}
	}
	return riskEyes(g, c)
}

func clearDyingPoints(c *warps.Character) { c.Combat.DyingPoints, c.Combat.RecoveryPoints = 0, 0 }

func owesDyingCheck(v warps.View) bool {
	return v.Bears(Dying) && !v.Is(Dead) && !v.Round().Clung
}

// rollDyingCheckIfOwed rolls the round's Dying Check if nobody has. As a day ends, it rolls until the character is stable or dead.
func rollDyingCheckIfOwed(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if now == warps.RoundEnd && g.InRounds() && owesDyingCheck(g.View(c)) {
		return rollDyingCheck(g, c, nil)
	}
	for now == warps.Nightfall && owesDyingCheck(g.View(c)) {
		if err := rollDyingCheck(g, c, nil); err != nil {
			return err
		}
	}
	return nil
}

var dyingCheckDeed = warps.Deed{
	Name: DyingCheck, Does: "Once a round: Fort or Spirit, +1D",
	Can:    owesDyingCheck,
	Unable: rules.Refuse("A Dying Check is for someone who is Dying, once a round."),
	Do:     func(g *warps.Game, c *warps.Character, o warps.Order) error { return rollDyingCheck(g, c, o.Mods()) },
}

var saveLifeDeed = warps.Deed{
	Name: "Save Life", Type: terms.FullAction, Does: "Add 1D and your First Aid to their next Dying Check",
	For: func(v, other warps.View) bool { return v.ID() != other.ID() && other.Bears(Dying) },
	Do:  saveLife, Relieves: terms.Bane(Dying), Range: new(cardspec.Range(1)),
}

func saveLife(g *warps.Game, c *warps.Character, o warps.Order) error {
	patient := o.Targets[0]
	if !g.View(patient).Bears(Dying) {
		return rules.Refuse("%s is not Dying, or was not as the round began.", patient.Name)
	}
	patient.Combat.Aid = append(warps.ModsOf("Save Life", terms.Notation("1D")), FirstAidMods(c)...)
	g.Report(warps.Did{Who: c, What: "adds to the next Dying Check of", Targets: o.Targets[:1]})
	return nil
}

// FirstAid is the word by which a modifier helps to tend others.
const FirstAid = "First Aid"

// FirstAidMods lists the character's modifiers that name First Aid.
func FirstAidMods(c *warps.Character) (mods []warps.Mod) {
	occasion := warps.Test{About: []string{FirstAid}}.Occasion()
	for _, source := range c.PerkSources() {
		for _, m := range source.Mods {
			if m.To != "" && occasion.IsAbout(m.To) {
				mods = append(mods, warps.ModsOf(FirstAid, m.Adds)...)
			}
		}
	}
	return mods
}

// ComeRound ends the States whose damage has gone. It is for when damage has come off Vitals that were at Harm 2 or past it.
func ComeRound(g *warps.Game, c *warps.Character) error {
	if !c.VitalsIn(warps.Critical) {
		clearDyingPoints(c)
	}
	return g.Mark(c, warps.VitalsMended)
}

const regainSequel warps.Sequel = "regain"

func settleRegain(g *warps.Game, c *warps.Character, a *warps.Attempt, _ int) error {
	g.Report(warps.Checked{Who: c, Attempt: a})
	if a.Result() >= *a.Needed && !c.Is(Dying) { // a blow in the same round has put them out again
		return g.Meanwhile(c, func() error {
			g.SetState(c, KO, false)
			g.SetState(c, Downed, true)
			return nil
		})
	}
	return nil
}

func canRegain(v warps.View) bool { return v.Bears(KO) && !v.Binds(Dying) }

var regainFollowUp = warps.FollowUp{
	Sequel: regainSequel, Open: func(v warps.View, _ warps.Outcome) bool { return canRegain(v) }, Then: settleRegain,
}

const regainAct = "Regain Consciousness"

var regainDeed = warps.Deed{
	Name: regainAct, Type: terms.FullAction, WhileHelpless: true, Awaited: true, Does: "Fort+2D: 2 successes turn KO into Downed",
	Can: canRegain, Relieves: terms.Bane(KO),
	Unable: rules.Refuse("That is for someone who is KO, and not Dying."),
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		t := warps.Test{Who: c, Check: terms.Notation("Fort+2D"), Kind: regainAct, Name: regainAct, Extra: o.Mods()}
		a, err := g.Attempt(t, warps.Stakes{Sequel: regainSequel, Needed: new(2)})
		if err != nil {
			return err
		}
		return settleRegain(g, c, a, 0)
	},
}
