package warpfield

import "warpbot/rules"

// Record is something that a campaign has at most one of, such as a chase. It
// lets a package below this one keep state of its own.
type Record[T any] struct {
	Kind string // stored, so it never changes
}

// NewRecord declares one, at start-up.
func NewRecord[T any](kind string) Record[T] { return Record[T]{rules.Stored[T](kind)} }

// In returns the campaign's, or nil. What is changed through the pointer is kept.
func (r Record[T]) In(g *Game) *T {
	value, _ := g.Kept(r.Kind, new(T)).(*T)
	return value
}

// Set replaces the campaign's, or with nil removes it.
func (r Record[T]) Set(g *Game, value *T) {
	if value == nil {
		g.Keep(r.Kind, nil)
	} else {
		g.Keep(r.Kind, value)
	}
}
