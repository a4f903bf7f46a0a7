package warps

import (
	"fmt"
	"strconv"
	"strings"

	"warpbot/rules"
)

// PileSize is how many of the latest finds, calls or sights still answer to their buttons.
const PileSize = 50

// Ticket is how a button finds its entry in a pile.
type Ticket string

type ticketed[T any] struct {
	Ticket Ticket `json:"ticket"`
	Entry  T      `json:"entry"`
}

// pile keeps the latest of something, each in a record of its own, so that a press rewrites and undoes only that one.
type pile[T any] struct {
	next   Record[int]
	places [PileSize]Record[ticketed[T]]
}

func newPile[T any](kind string) *pile[T] {
	p := &pile[T]{next: Record[int]{rules.Stored[int](kind + " next")}}
	for place := range p.places {
		p.places[place].Kind = rules.Stored[ticketed[T]](fmt.Sprint(kind, " ", place))
	}
	return p
}

// add takes the place of the oldest.
func (p *pile[T]) add(g *Game, entry T) Ticket {
	place := 0
	if next := p.next.In(g); next != nil {
		place = *next
	}
	ticket := Ticket(fmt.Sprint(place, "-", g.newToken()))
	p.next.Set(g, new((place+1)%PileSize))
	p.placeOf(ticket).Set(g, &ticketed[T]{ticket, entry})
	return ticket
}

func (p *pile[T]) placeOf(ticket Ticket) Record[ticketed[T]] {
	digits, _, _ := strings.Cut(string(ticket), "-")
	place, _ := strconv.Atoi(digits) // a garbled ticket matches no entry
	return p.places[uint(place)%PileSize]
}

// find is nil for one that was undone or has made way.
func (p *pile[T]) find(g *Game, ticket Ticket) *T {
	if kept := p.placeOf(ticket).In(g); kept != nil && kept.Ticket == ticket {
		return &kept.Entry
	}
	return nil
}
