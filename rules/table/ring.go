package table

import (
	"fmt"
	"strconv"
	"strings"
)

// Ring keeps the latest few of something, each in a record of its own, so that a press rewrites and undoes only that one.
type Ring[T any] struct {
	Kind     string // with a place's number after it, the kind of that place's record
	NextKind string // that of the record which says whose turn it is to be replaced
	Size     int
}

func (r Ring[T]) next() Record[int] { return Record[int]{Kind: r.NextKind} }

// TakePlace returns the place for a new entry, which is that of the oldest.
func (r Ring[T]) TakePlace(campaign Keeper) int {
	place := 0
	if next := r.next().In(campaign); next != nil {
		place = *next
	}
	r.next().Set(campaign, new((place+1)%r.Size))
	return place
}

// Newest is nil until there is an entry.
func (r Ring[T]) Newest(campaign Keeper) *T {
	next := r.next().In(campaign)
	if next == nil {
		return nil
	}
	return r.At(*next + r.Size - 1).In(campaign)
}

// At is the record of a place. Any number is some place, since it may come from a garbled button.
func (r Ring[T]) At(place int) Record[T] {
	return Record[T]{Kind: fmt.Sprint(r.Kind, " ", uint(place)%uint(r.Size))}
}

// Kinds implements Stored.
func (r Ring[T]) Kinds() RecordKinds {
	kinds := r.next().Kinds()
	for place := range r.Size {
		kinds = append(kinds, r.At(place).Kinds()...)
	}
	return kinds
}

// PileSize is how many of a Pile's latest entries still answer to their buttons.
const PileSize = 50

// Ticket is how a button finds its entry in a Ring or a Pile.
type Ticket string

// NewTicket is for the entry with that token, in that place.
func NewTicket(place int, token Token) Ticket { return Ticket(fmt.Sprint(place, "-", token)) }

// Split is the reverse of NewTicket.
func (t Ticket) Split() (place int, _ Token) {
	digits, token, _ := strings.Cut(string(t), "-")
	place, _ = strconv.Atoi(digits) // a garbled ticket matches no entry
	return place, Token(token)
}

// Pile is a Ring whose entries are found by Ticket, so that an old button never finds a newer entry.
type Pile[T any] struct {
	Kind string // stored, so it never changes
}

type ticketed[T any] struct {
	Ticket Ticket `json:"ticket"`
	Entry  T      `json:"entry"`
}

func (p Pile[T]) ring() Ring[ticketed[T]] {
	return Ring[ticketed[T]]{Kind: p.Kind, NextKind: p.Kind + " next", Size: PileSize}
}

// Add puts an entry in the place of the oldest. The token must be a new one.
func (p Pile[T]) Add(campaign Keeper, token Token, entry T) Ticket {
	place := p.ring().TakePlace(campaign)
	ticket := NewTicket(place, token)
	p.ring().At(place).Set(campaign, &ticketed[T]{Ticket: ticket, Entry: entry})
	return ticket
}

// Find is nil for an entry that was undone or has made way.
func (p Pile[T]) Find(campaign Keeper, ticket Ticket) *T {
	place, _ := ticket.Split()
	kept := p.ring().At(place).In(campaign)
	if kept == nil || kept.Ticket != ticket {
		return nil
	}
	return &kept.Entry
}

// Newest is nil until there is an entry.
func (p Pile[T]) Newest(campaign Keeper) *T {
	kept := p.ring().Newest(campaign)
	if kept == nil {
		return nil
	}
	return &kept.Entry
}

// Kinds implements Stored.
func (p Pile[T]) Kinds() RecordKinds { return p.ring().Kinds() }
