// Package rounds starts and ends a fight, and moves it from one round to the next.
package rounds

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/remedy"
)

// Veteran is one who was in sight as a Fight ended, as they stood before its end brought anyone round.
type Veteran struct {
	Who *warps.Character
	warps.Tally
	States []string // as they are labelled
	Fallen bool
}

func veteranOf(g *warps.Game, c *warps.Character) Veteran {
	v := Veteran{Who: c, Tally: *g.TallyOf(c.ID), Fallen: g.Has(c, warps.Helpless)}
	for _, state := range g.States(c) {
		v.States = append(v.States, g.Label(c, state))
	}
	return v
}

// YetToAct lists those in sight whom the round waits for, the Spotlight's first.
func YetToAct(g *warps.Game) []*warps.Character {
	waiting := func(lit bool) []*warps.Character {
		return g.Fighting(func(c *warps.Character, f *warps.Fighter) bool {
			return f.Round.Lit == lit && Awaits(g, c, f)
		})
	}
	return append(waiting(true), waiting(false)...)
}

// Awaits reports whether the round waits for a Fighter.
func Awaits(g *warps.Game, c *warps.Character, f *warps.Fighter) bool {
	return g.InRounds() && !f.Hidden && !f.Round.Passed && g.View(c).HasChoice()
}

// Stands reports whether anyone in sight on a side will be up in the next round.
func Stands(g *warps.Game, side table.Side) bool {
	return slices.ContainsFunc(warps.Fights.In(g).Fighters, func(f warps.Fighter) bool {
		c := g.Load(f.ID)
		return !f.Hidden && c.Side() == side && !g.Shows(c, warps.Helpless|warps.Lifeless)
	})
}

// Beaten is a side that has been seen in the Fight, and has nobody standing, or else "". If both are, it is the party.
func Beaten(g *warps.Game) table.Side {
	for _, side := range []table.Side{table.PartySide, table.EnemySide} {
		isOfSide := func(c *warps.Character, f *warps.Fighter) bool { return !f.Hidden && c.Side() == side }
		if !Stands(g, side) && (g.Fighting(isOfSide) != nil || side == table.EnemySide && warps.Fights.In(g).Routed) {
			return side
		}
	}
	return ""
}

// NextNPC is the one whom a GM means by naming nobody, or nil.
func NextNPC(g *warps.Game) *warps.Character {
	waiting := YetToAct(g)
	if at := slices.IndexFunc(waiting, (*warps.Character).IsNPC); at >= 0 {
		return waiting[at]
	}
	return nil
}

// FightBegan is a Fight opening for characters to join.
type FightBegan struct{ warps.Event }

// RoundBegan is everyone getting a new Action.
type RoundBegan struct{ warps.Event }

// FightEnded is the end of a Fight, with what each did in it.
type FightEnded struct {
	warps.Event
	Rounds int
	Fought []Veteran
	Extras bool // copies were made for it
}

// Spotlit is the GM turning to some of the Fighters.
type Spotlit struct {
	warps.Event
	Who []*warps.Character
}

// StartFight opens a Fight for characters to join.
func StartFight(g *warps.Game, runner table.PlayerID) error {
	if warps.Fights.In(g) != nil {
		return rules.Refuse("A fight is under way already. %s has it, and %s ends it.", remedy.ShowFight, remedy.EndFight)
	}
	warps.Fights.Set(g, &warps.Fight{ID: g.NewToken(), Token: g.NewToken(), Runner: runner})
	g.Report(FightBegan{})
	return nil
}

// Surprise has one side of a Fight that is gathering lose its first round.
func Surprise(g *warps.Game, side table.Side) { warps.Fights.In(g).Surprised = side }

// Spotlight turns to those who deal with each other next.
func Spotlight(g *warps.Game, who []*warps.Character) error {
	for _, c := range who {
		if !g.View(c).InRounds() {
			return rules.Refuse("%s is in no round of a fight. %s has who is.", c.Name, remedy.ShowFight)
		}
	}
	for _, c := range g.Fighting(warps.Everyone) {
		g.RoundOf(c).Lit = slices.Contains(who, c)
	}
	g.Report(Spotlit{Who: who})
	return nil
}

// Next settles what is open, rolls the Checks that are owed, and gives everyone a new Action.
func Next(g *warps.Game) error {
	fight, err := fighters.Running(g)
	if err != nil {
		return err
	}
	if len(fight.Fighters) == 0 {
		return rules.Refuse("Nobody is in the fight. Players use %s, and a GM %s.", remedy.JoinFight, remedy.AddFighter)
	}
	if err := closeAttacks(g); err != nil {
		return err
	}
	if fight.Round > 0 {
		if err := markAll(g, warps.RoundHazards, warps.RoundEnd); err != nil {
			return err
		}
	}
	for _, c := range g.Fighting(warps.Everyone) {
		g.CatchUp(c)
		*g.RoundOf(c) = warps.Round{}
	}
	fight.Round, fight.Token = fight.Round+1, g.NewToken()
	g.Report(RoundBegan{})
	if fight.Round == 1 {
		return markAll(g, warps.FightStart, warps.RoundStart)
	}
	return markAll(g, warps.RoundStart)
}

// markAll has each Moment pass for everyone before the next.
func markAll(g *warps.Game, moments ...warps.Moment) error {
	for _, now := range moments {
		for _, c := range g.Fighting(warps.Everyone) {
			if err := g.Mark(c, now); err != nil {
				return err
			}
		}
	}
	return nil
}

func closeAttacks(g *warps.Game) error {
	if err := attacks.Reconsider(g); err != nil {
		return err
	}
	for range 1 + warps.MaxTriggerDepth { // an answer can set off a card that attacks in turn
		if err := attacks.Settle(g, g.Attacks().Open()); err != nil {
			return err
		}
	}
	g.Attacks().Clear()
	return nil
}

// EndFight settles what is open, and ends the Fight.
func EndFight(g *warps.Game) error {
	fight, err := fighters.Running(g)
	if err != nil {
		return err
	}
	if err := closeAttacks(g); err != nil {
		return err
	}
	ended := FightEnded{Rounds: fight.Round}
	for _, c := range g.Fighting(warps.Everyone) {
		g.CatchUp(c)
		ended.Extras = ended.Extras || c.Combat.Extra
		if g.InSight(c) {
			ended.Fought = append(ended.Fought, veteranOf(g, c))
		}
	}
	g.Report(ended)
	for _, c := range g.Fighting(warps.Everyone) {
		if err := g.Mark(c, warps.FightEnd); err != nil {
			return err
		}
		if err := fighters.StandDown(g, c); err != nil {
			return err
		}

	}

	warps.Fights.Set(g, nil)
	return nil
}

// ReportFight reports the round, the Actions and the prompts that an undo has brought back.
func ReportFight(g *warps.Game, earlier *warps.Fight, open []*warps.Attack) {
	if g.InRounds() && (earlier == nil || earlier.Token != warps.Fights.In(g).Token) {
		g.Report(RoundBegan{})
	}
	for _, c := range YetToAct(g) {
		if was := earlier.Find(c.ID); was != nil && (was.Round.Action != "" || was.Round.Passed) {
			g.Report(warps.Acted{Who: c})
		}
	}
	for _, a := range g.Attacks().Open() {
		if !slices.ContainsFunc(open, func(was *warps.Attack) bool { return was.Token == a.Token && was.Step == a.Step }) {
			g.Report(attacks.Asked{Attack: a})
		}
	}
}
