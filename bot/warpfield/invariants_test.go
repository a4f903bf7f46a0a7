package warpfield_test

import (
	"slices"

	"warpbot/bot/bottest"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
)

// referee checks what must hold after any move of a fight.
type referee struct{ judge bottest.T }

func (r referee) require(holds bool, format string, args ...any) {
	r.judge.Helper()
	if !holds {
		r.judge.Fatalf(format, args...)
	}
}

func (r referee) checkWorld(g *warpfield.Game, characters []*warpfield.Character) {
	r.require(0 <= g.Party().Flow && g.Party().Flow <= warpfield.MaxFlow, "Flow is %d", g.Party().Flow)
	for _, c := range characters {
		r.checkCharacter(g, c)
	}
	for _, zone := range g.Zones() {
		r.require(!slices.Contains(g.Characters(zone.Occupants), nil), "someone who is gone stands in %s", zone.Name)
	}
	if e := g.Encounter(); e != nil {
		r.checkOrder(g, e)
		r.checkQueue(g, e)
	}
}

func (r referee) checkCharacter(g *warpfield.Game, c *warpfield.Character) {
	stats := g.Stats(c)
	for _, pool := range []amounts.Pool{stats.HP, stats.GP, stats.RP} {
		r.require(0 <= pool.Now && pool.Now <= pool.Max, "%s has HP %v, GP %v, RP %v", c.Name, stats.HP, stats.GP, stats.RP)
	}
	r.require(c.AP >= 0 && c.Barrier >= 0 && c.Critical.Dice >= 0, "%s has AP %d, Barrier %d, %+v", c.Name, c.AP, c.Barrier, c.Critical)
	r.require((c.HP == 0) == (c.Has(states.DeathsDoor) || c.Has(states.Dead)), "%s has HP %d and is %v", c.Name, c.HP, g.StateList(c))
	for _, state := range c.States {
		r.require(state.Memory == 0 || g.Book.Effect(state.ID).Remembers != nil, "%s remembers what it does not declare", state.ID)
		most := max(g.Book.Effect(state.ID).MaxStacks, 1)
		if state.House != nil {
			most = max(state.House.MaxStacks, 1)
		}
		if state.ID == states.Shocked || state.ID == states.Stiff {
			most = 5 // while Wet, and the stacks outlast that
		}
		r.require(1 <= state.Stacks && state.Stacks <= most, "%s has %d stacks of %s", c.Name, state.Stacks, state.ID)
		shared := 0
		for _, share := range state.Sources() {
			shared += share.Stacks
			r.require(share.Turns <= state.Turns || !state.Timed(), "a source of %s's %s outlasts it", c.Name, state.ID)
		}
		r.require(shared == state.Stacks, "%s has %d stacks of %s, and its sources %d", c.Name, state.Stacks, state.ID, shared)
	}
}

func (r referee) checkOrder(g *warpfield.Game, e *warpfield.Encounter) {
	r.require((e.Turn != "") == (e.Current() != nil), "the turn's token is %q, and its slot %+v", e.Turn, e.Current())
	for _, slot := range e.Order {
		r.require(!slot.Acting || slot == e.Current(), "two slots act at once")
		for _, member := range slot.Members {
			r.require(g.Character(member.ID) != nil, "%s is gone, yet in the order", member.Presence.Name)
			fresh := *member
			g.NotePresence(&fresh)
			r.require(member.Presence == fresh.Presence, "the encounter remembers %+v of %+v", member.Presence, fresh.Presence)
		}
	}
}

func (r referee) checkQueue(g *warpfield.Game, e *warpfield.Encounter) {
	asked, reacting := map[table.CharacterID]bool{}, map[table.CharacterID]bool{}
	for _, threat := range actions.Prompts(g) {
		r.require(!asked[threat.Target], "%s has two prompts at once", threat.Defender.Name)
		asked[threat.Target] = true
	}
	for _, volley := range e.Queue {
		r.require(len(volley.Strikes) > 0, "a finished volley is still in the queue")
		for _, strike := range volley.Strikes {
			r.require(asked[strike.Target] || reacting[strike.Target], "an attack waits on %s, who is not asked", g.Character(strike.Target).Name)
		}
		if volley.Reaction {
			reacting[volley.Attacks[0].Attacker] = true
		}
	}
}
