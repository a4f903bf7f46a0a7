package forecast

import (
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/turns"
)

// Policy says how everyone in a forecast fights.
const Policy = "The bot plays both sides as it plays NPCs, with their abilities and items, and spends no Flow. " +
	"Reactions are automatic. A side is beaten when all of it is at 0 HP, or has given up."

// stepper plays a combatant's next deed, and reports whether there was any.
type stepper func(*wf.Game, *wf.Character) (acted bool, err error)

const usualFacts = 32

// fight is one play of a Stage.
type fight struct {
	Stage
	step       stepper
	world      wf.World
	facts      [usualFacts]wf.Fact // room for those of one action, which each Game takes over from the last
	attacks    int
	firstRound int
	lastRound  int // in which a turn was played
}

func stands(c *wf.Character) bool { return c != nil && c.HP > 0 }

func (f *fight) standing(side wf.Side) (all []*wf.Character) {
	for _, member := range f.cast {
		if c := f.world.Load(member.ID); stands(c) && c.Side == side && f.world.Encounter().Has(c.ID) {
			all = append(all, c)
		}
	}
	return all
}

// do plays one action on a Game of its own, as a request would.
func (f *fight) do(action func(*wf.Game) error) error {
	g := f.newGame()
	err := action(g)
	finish(g)
	return err
}

func (f *fight) newGame() *wf.Game {
	return &wf.Game{World: f.world, Book: f.game.Book, Dice: f.game.Dice, ByGM: true, Facts: f.facts[:0]}
}

func finish(g *wf.Game) {
	actions.Settle(g, nil)
	actions.Finish(g)
}

// play reports whether it got to the end.
func (f *fight) play(goOn func() bool) (over bool, err error) {
	if err := f.do(f.begin); err != nil {
		return false, err
	}
	e := f.world.Encounter()
	reinforce := f.reinforcer()
	for f.firstRound = e.Round; e.Round <= f.firstRound+table.MostForecastRounds; {
		if !goOn() {
			return false, nil
		}
		if err := reinforce(); err != nil {
			return false, err
		}
		f.lastRound = e.Round
		turn := e.Turn
		if turn != "" {
			for _, member := range slices.Clone(e.Current().Members) {
				f.takeTurn(member.ID)
			}
		}
		if err := reinforce(); err != nil {
			return false, err
		}
		if f.standing(wf.PartySide) == nil || f.standing(wf.EnemySide) == nil {
			break
		}
		if e.Turn != turn { // it passed as the last of its combatants gave up
			continue
		}
		if err := f.do(turns.NextTurn); err != nil {
			return false, err
		}
	}
	return true, nil
}

// reinforcer is the Stage's for this fight, and adds those who join to its cast.
func (f *fight) reinforcer() func() error {
	if f.Reinforcer == nil {
		return func() error { return nil }
	}
	bring := f.Reinforcer()
	return func() error {
		g := f.newGame()
		joined, err := bring(g)
		if joined != nil {
			f.cast = slices.Concat(f.cast, g.Characters(joined))
			finish(g)
		}
		return err
	}
}

func (f *fight) begin(g *wf.Game) error {
	if g.Encounter() == nil {
		if err := turns.StartEncounter(g, "", f.surprised); err != nil {
			return err
		}
	}
	for _, c := range f.joining {
		if g.Encounter().Has(c.ID) { // a pilot, who came with their vehicle
			continue
		}
		if err := turns.Join(g, g.Character(c.ID), turns.Arrival{Group: f.groups[c.ID]}); err != nil {
			return err
		}
	}
	return nil
}

// takeTurn goes on until the combatant is done, or the rules refuse.
func (f *fight) takeTurn(id table.CharacterID) {
	for {
		g := f.newGame()
		acted, err := f.step(g, g.Character(id))
		if !acted {
			return
		}
		f.attacks += attacksIn(g.Facts)
		finish(g)
		if err != nil {
			return
		}
	}
}

func attacksIn(facts []wf.Fact) (count int) {
	for _, fact := range facts {
		if _, struck := fact.(actions.Struck); struck {
			count++
		}
	}
	return count
}
