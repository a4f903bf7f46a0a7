// Package foresight plays on a copy of a campaign, to look ahead without changing it.
package foresight

import (
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// ChanceToExceed is how likely the roll is to beat a total.
func ChanceToExceed(g wf.Reader, t wf.Test, total int) (chance float64) {
	g.PrepareTest(&t)
	if t.Fails != "" {
		return 0
	}
	edge := t.NetEdge()
	amounts.SpreadOf(t.Parts).Each(func(mods int, ofMods float64) {
		for face := 1; face <= 10; face++ {
			if (wf.Roll{Faces: []int{face}, Mods: []amounts.Part{amounts.Flat("", mods)}, Factors: t.Factors}).Total() > total {
				chance += ofMods * edge.ChanceOf(face)
			}
		}
	})
	return chance
}

// AsKnown is a Copy that holds only what the asker may know.
func AsKnown(g *wf.Game) *wf.Game {
	ahead := Copy(g)
	if !g.ByGM {
		ahead.World = Sandbox(playersWorld{ahead.World, g})
	}
	return ahead
}

// AsSeen is the game as the whole table knows it, whoever asks. It copies nothing, so it must only be asked, and never played on.
func AsSeen(g *wf.Game) *wf.Game {
	world := seenWorld{playersWorld{g.World, g}, map[table.CharacterID]*wf.Character{}}
	return &wf.Game{World: world, Book: g.Book, Dice: averageDice{}, Action: g.Action}
}

// seenWorld makes each stand-in once.
type seenWorld struct {
	playersWorld
	loaded map[table.CharacterID]*wf.Character
}

func (w seenWorld) Load(id table.CharacterID) *wf.Character {
	if w.loaded[id] == nil {
		w.loaded[id] = w.playersWorld.Load(id)
	}
	return w.loaded[id]
}

// Copy is a Game on a sandbox of this one's state. Its dice always show their average.
func Copy(g *wf.Game) *wf.Game {
	return &wf.Game{World: Sandbox(g.World), Book: g.Book, Dice: averageDice{}, Action: g.Action, ByGM: g.ByGM}
}

// averageDice stand in for the dice whose odds are worked out instead.
type averageDice struct{}

func (averageDice) Between(low, high int) int { return (low + high) / 2 }

// playersWorld is a World as players see it.
type playersWorld struct {
	wf.World
	truth *wf.Game
}

// Load gives for an NPC a plain stand-in that has the same Glimpse.
func (w playersWorld) Load(id table.CharacterID) *wf.Character {
	npc := w.World.Load(id)
	if npc == nil || !npc.IsNPC() {
		return npc
	}
	c := wf.Blank("")
	c.ID, c.Name, c.Side, c.Met, c.Concealed = id, npc.Name, npc.Side, npc.Met, npc.Concealed
	if !w.truth.InSight(npc) {
		return c
	}
	if w.truth.Mapped(npc) { // its token shows these
		c.Size, c.Piloting.Aboard = npc.Size, npc.Piloting.Aboard
	}
	seen := w.truth.Glimpse(npc)
	for _, state := range npc.States {
		shown := &wf.State{ID: state.ID, Stacks: state.Stacks, Duration: state.Duration}
		if by := w.World.Load(state.By); by != nil && !by.IsNPC() {
			shown.By = by.ID
		}
		if state.House != nil {
			shown.House = &wf.HouseState{} // its numbers may be the GM's
		}
		c.States = append(c.States, shown)
	}
	wf.END.Set(c, wf.Progress{Level: seen.GP.Max})
	const plenty = 1000
	c.HPAdjust = plenty - c.RolledHP()
	for c.GP, c.HP = seen.GP.Now, plenty; c.HP > 0 && (amounts.Pool{Now: c.HP, Max: plenty}).Health() != seen.Health; {
		c.HP -= plenty / 4
	}
	return c
}

// CheckOdds is the chance of a check, with its roll not yet made.
type CheckOdds struct {
	Test   wf.Test
	Chance float64
}

// OddsOfCheck is how likely Check is to pass.
func OddsOfCheck(g *wf.Game, a wf.Attempt, dr int) CheckOdds {
	ahead := AsKnown(g)
	a.Who = ahead.Character(a.Who.ID)
	if a.Toward != nil {
		a.Toward = ahead.Character(a.Toward.ID)
	}
	t := a.AsTest(&dr)
	chance := ChanceToExceed(ahead, t, dr-1)
	ahead.RollSilently(&t, &amounts.Throws{})
	t.Roll = Unrolled(t.Roll)
	return CheckOdds{t, chance}
}

// Unrolled is a roll without its faces.
func Unrolled(r wf.Roll) wf.Roll {
	r.Faces, r.Mods = nil, slices.Clone(r.Mods)
	for i := range r.Mods {
		r.Mods[i].Faces = nil
	}
	return r
}
