package forecast

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/tactician"
)

// Policy says how everyone in a forecast fights.
const Policy = "The bot plays both sides as it plays NPCs, with their cards and items, and uses no Determination. " +
	"Defences are automatic. A side is beaten when all of it is down, or has given up."

// Stage is a fight that is ready to be played. Making one changes its Game, which must be a copy.
type Stage struct {
	game *warps.Game
	cast []*warps.Character

	// Reinforcer is optional, and is called for each fight. What it returns is called as each round begins and ends, and may have foes join.
	Reinforcer func() func(*warps.Game) error
}

// Staged takes the Game's fight as it stands. If none of the party has joined it yet, these do.
func Staged(g *warps.Game, party []*warps.Character) (Stage, error) {
	if warps.Fights.In(g) == nil {
		return Stage{}, rules.Refuse("No fight is running. To try one out, name its NPCs, such as against:Bandit x3.")
	}
	if slices.ContainsFunc(g.Seen(), func(c *warps.Character) bool { return !c.IsNPC() }) {
		party = nil
	}
	for _, c := range party {
		if err := fighters.Join(g, c, 0, warps.Fighter{}); err != nil {
			return Stage{}, err
		}
	}
	for _, c := range g.Fighting(warps.Everyone) {
		warps.Fights.In(g).Find(c.ID).Hidden, c.Met = false, true
		if c.Reacts() == warps.Ask {
			c.Reactions = warps.Auto
		}
	}
	switch {
	case !rounds.Stands(g, table.PartySide):
		return Stage{}, rules.Refuse("Nobody of the party is standing in that fight. It needs a character who is up.")
	case !rounds.Stands(g, table.EnemySide):
		return Stage{}, rules.Refuse("No enemy is standing in that fight. Bring some with %s, or name them, such as against:Bandit x3.",
			remedy.AddFighter)
	}
	clearTheField(g)
	equipment.FitForMap(g)
	byName := func(a, b *warps.Character) int { return cmp.Compare(a.Name, b.Name) }
	return Stage{game: g, cast: slices.SortedStableFunc(slices.Values(g.Seen()), byName)}, nil
}

// clearTheField lifts the fog, since the tactician does not search, and takes off the map those who are not in the fight.
func clearTheField(g *warps.Game) {
	ground := g.Ground()
	if ground == nil {
		return
	}
	ground.Pieces.Fog = false
	fight := warps.Fights.In(g)
	ground.Pieces.Placed = slices.DeleteFunc(ground.Pieces.Placed, func(p battlemap.Piece) bool { return fight.Find(p.Who) == nil })
	ground.Board() // all the fights share it
}

// Play plays up to this many fights from the Stage. It asks goOn before every fighter's Action.
func (s Stage) Play(fights int, goOn func(done float64) bool) (table.Forecast, error) {
	act := func(g *warps.Game, c *warps.Character) error { return tactician.Act(g, c, false) }
	var f table.Forecast
	for _, c := range s.cast {
		f.Enlist(c.Profile(), c.Side())
	}
	err := f.Play(func(goOn func() bool) (*table.Ending, error) { return s.trial(act, goOn) }, fights, goOn)
	return f, err
}

// actor plays a fighter's round.
type actor func(*warps.Game, *warps.Character) error

func (s Stage) trial(act actor, goOn func() bool) (*table.Ending, error) {
	g := &warps.Game{World: warps.Sandbox(s.game.World), Book: s.game.Book, Dice: s.game.Dice, ByGM: true}
	fight := warps.Fights.In(g)
	reinforce := func(*warps.Game) error { return nil }
	if s.Reinforcer != nil {
		reinforce = s.Reinforcer()
	}
	for last := fight.Round + table.MostForecastRounds; ; {
		if err := reinforce(g); err != nil {
			return nil, err
		}
		for _, c := range rounds.YetToAct(g) {
			if !goOn() {
				return nil, nil
			}
			g.Facts, g.Thrown, g.Replaced = nil, nil, nil
			if err := act(g, c); err != nil {
				return nil, err
			}
		}
		if err := attacks.Settle(g, g.Attacks().Open()); err != nil {
			return nil, err
		}
		if err := reinforce(g); err != nil {
			return nil, err
		}
		ending := endingOf(g)
		if !ending.PartyStands || !ending.EnemiesStand || fight.Round >= last {
			return ending, nil
		}
		if err := rounds.Next(g); err != nil {
			return nil, err
		}
	}
}

func endingOf(g *warps.Game) *table.Ending {
	fight := warps.Fights.In(g)
	ending := &table.Ending{
		Round: fight.Round, PartyStands: rounds.Stands(g, table.PartySide), EnemiesStand: rounds.Stands(g, table.EnemySide),
		Fell: func(id table.CharacterID) bool { return g.Shows(g.Load(id), warps.Helpless|warps.Lifeless) },
	}
	for _, fighter := range fight.Fighters {
		ending.Attacks += fighter.Tally.Attacks
	}
	return ending
}
