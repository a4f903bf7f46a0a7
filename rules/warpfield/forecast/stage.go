package forecast

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/turns"
)

// Stage is a fight that is ready to be played. Making one changes its Game, which must be a copy.
type Stage struct {
	game      *wf.Game
	cast      []*wf.Character
	joining   []*wf.Character              // those of them who roll initiative anew for each fight
	groups    map[table.CharacterID]string // of those joining
	surprised wf.Side

	// Reinforcer is optional, and is called for each fight. What it returns is called between turns, and returns those whom it has had join.
	Reinforcer func() func(*wf.Game) ([]table.CharacterID, error)
}

// Troop is an NPC of the campaign's, or with no ID a library's, and how many like it come.
type Troop struct {
	NPC   *wf.Character
	Count int
	Group string // if they share a roll and a turn
}

// Present is the encounter as it stands. If none of the party has joined it yet, these do.
func Present(g *wf.Game, party []*wf.Character) (Stage, error) {
	if g.Encounter() == nil {
		return Stage{}, rules.Refuse("No encounter is running. To try one out, name its NPCs, such as against:Guard x3.")
	}
	chase.Drop(g) // a forecast has no range
	s := Stage{game: g, cast: g.Fighters()}
	if g.Encounter().Shared {
		actions.Settle(g, nil)
		if err := turns.StartEncounter(g, "", ""); err != nil {
			return Stage{}, err
		}
		s.joining = slices.DeleteFunc(slices.Clone(s.cast), g.Gone)
	}
	if !slices.ContainsFunc(s.cast, onSide(wf.PartySide)) {
		for _, c := range party {
			if v := g.Driven(c); v != nil {
				s.cast = append(s.cast, v)
			}
		}
		s.cast, s.joining = append(s.cast, party...), append(s.joining, party...)
	}
	s.cast = slices.DeleteFunc(s.cast, func(c *wf.Character) bool { return c.Side == wf.EnemySide && g.Stats(c).Gone })
	for _, c := range s.cast {
		g.Meet(c)
	}
	return s, s.ready()
}

// Planned is a new fight between the party, as they are now, and some NPCs.
func Planned(g *wf.Game, party []*wf.Character, troops []Troop, surprised wf.Side) (Stage, error) {
	chase.Drop(g)
	if g.Encounter() != nil {
		actions.Settle(g, nil)
		if err := turns.EndEncounter(g); err != nil {
			return Stage{}, err
		}
	}
	// Joining a fight is what makes numbered copies, so they muster in one that is never played.
	if err := turns.StartEncounter(g, "", ""); err != nil {
		return Stage{}, err
	}
	for _, troop := range troops {
		if err := troop.join(g); err != nil {
			return Stage{}, err
		}
	}
	for _, c := range party {
		if g.Encounter().Has(c.ID) { // a vehicle and its pilot come together
			continue
		}
		if err := turns.Join(g, c, turns.Arrival{}); err != nil {
			return Stage{}, err
		}
	}
	s := Stage{game: g, cast: g.Fighters(), joining: g.Fighters(), groups: groupsIn(g.Encounter()), surprised: surprised}
	clearMapFor(g)
	err := s.ready()
	g.SetEncounter(nil)
	return s, err
}

func (t Troop) join(g *wf.Game) error {
	if t.NPC.ID == "" {
		if err := roster.Spawn(g, t.NPC, ""); err != nil {
			return err
		}
	}
	arrival := turns.Arrival{Group: t.Group}
	if t.Count > 1 || g.Encounter().Has(t.NPC.ID) {
		arrival.Copies = t.Count
	}
	return turns.Join(g, t.NPC, arrival)
}

func groupsIn(e *wf.Encounter) map[table.CharacterID]string {
	groups := map[table.CharacterID]string{}
	for _, slot := range e.Order {
		for _, member := range slot.Members {
			groups[member.ID] = slot.Group
		}
	}
	return groups
}

func onSide(side wf.Side) func(*wf.Character) bool {
	return func(c *wf.Character) bool { return c.Side == side && stands(c) }
}

// ready takes every choice of reaction out of people's hands.
func (s Stage) ready() error {
	switch {
	case !slices.ContainsFunc(s.cast, onSide(wf.PartySide)):
		return rules.Refuse("Nobody of the party is standing in that fight. It needs a character with HP left: %s shows who there is.",
			remedy.ListCharacters)
	case !slices.ContainsFunc(s.cast, onSide(wf.EnemySide)):
		return rules.Refuse("No enemy is standing in that fight. Bring some with %s, or name them, such as against:Guard x3.",
			remedy.AddCombatant)
	}
	for _, c := range s.cast {
		if c.Reactions == wf.AskReactions {
			c.Reactions = wf.AutoReactions
		}
	}
	slices.SortStableFunc(s.cast, func(a, b *wf.Character) int { return cmp.Compare(a.Name, b.Name) })
	actions.Finish(s.game)
	return nil
}

// clearMapFor takes off the map whoever is not in the fight, such as the foes of the one that it replaces.
func clearMapFor(g *wf.Game) {
	ground := g.Ground()
	for _, o := range ground.Everyone() {
		if !g.Encounter().Has(o.Who) {
			ground.Pieces.Remove(o.Who)
		}
	}
}
