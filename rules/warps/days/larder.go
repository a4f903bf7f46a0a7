package days

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/terms"
)

// larder shares out one kind of ration. Its lists have an entry for each of the party.
type larder struct {
	party  []*warps.Character
	need   terms.ConPoint
	served []int
	stock  []int
	shared []int // the part of what is served that is a companion's
}

func newLarder(party []*warps.Character, need terms.ConPoint) *larder {
	return &larder{party: party, need: need, served: make([]int, len(party))}
}

func (l *larder) ration() string { return equipment.WhatMeets[l.need] }

// daily is what a character needs each day, and fill is that with what would clear their meter.
func (l *larder) daily(c *warps.Character) int { return c.Culture.Needs[l.need] }
func (l *larder) fill(c *warps.Character) int  { return l.daily(c) + c.Count(l.need) }

// provide serves everyone their fill, from nobody's pack.
func (l *larder) provide() {
	for i, c := range l.party {
		l.served[i] = l.fill(c)
	}
}

// Shared is a character living off their companions' rations.
type Shared struct {
	warps.Event
	Who    *warps.Character
	Ration string
}

// share meets everyone's daily need before anyone gets a spare ration.
func (l *larder) share(g *warps.Game) {
	l.takeStock(func(c *warps.Character) int { return equipment.CountOf(c, l.ration()) })
	l.serveUpTo(l.daily)
	l.serveUpTo(l.fill)
	for i := range l.party {
		l.settle(g, i, l.stock[i])
	}
}

// shareThirds serves a third for each ration, and keeps what is left of those that it opens.
func (l *larder) shareThirds(g *warps.Game) {
	l.takeStock(func(c *warps.Character) int {
		return equipment.CountOf(c, l.ration())*thirdsInAFood + c.Presence.Scraps
	})
	l.serveUpTo(l.daily)
	for i, c := range l.party {
		c.Presence.Scraps = l.stock[i] % thirdsInAFood
		l.settle(g, i, l.stock[i]/thirdsInAFood)
	}
}

func (l *larder) takeStock(of func(*warps.Character) int) {
	l.stock, l.shared = make([]int, len(l.party)), make([]int, len(l.party))
	for i, c := range l.party {
		l.stock[i] = max(0, of(c))
	}
}

// serveUpTo has everyone take from their own stock, and then those who are short from that of the others.
func (l *larder) serveUpTo(want func(*warps.Character) int) {
	take := func(eater, owner int) int {
		count := max(0, min(want(l.party[eater])-l.served[eater], l.stock[owner]))
		l.served[eater] += count
		l.stock[owner] -= count
		return count
	}
	for i := range l.party {
		take(i, i)
	}
	owner := 0
	for i, c := range l.party {
		for l.served[i] < want(c) && owner < len(l.party) {
			l.shared[i] += take(i, owner)
			if l.stock[owner] == 0 {
				owner++
			}
		}
	}
}

// settle leaves so many rations in one character's pack.
func (l *larder) settle(g *warps.Game, i, left int) {
	c := l.party[i]
	equipment.Consume(g, c, l.ration(), max(0, equipment.CountOf(c, l.ration())-left))
	if l.shared[i] > 0 {
		g.Report(Shared{Who: c, Ration: l.ration()})
	}
}
