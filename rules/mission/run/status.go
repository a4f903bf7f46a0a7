package run

import "slices"

// Part names one of a scene's.
type Part struct {
	Kind   Kind
	Name   string
	Person string // of a topic
	Index  int    // of a trigger
}

// Status is how a Part stands.
type Status int

// The statuses.
const (
	Untouched Status = iota
	Passed
	Failed
	Done
	Silenced // a topic whose person is dead
)

// StatusOf is of a part of the scene that the party is in.
func (p *Play) StatusOf(part Part) Status {
	progress, key := p.Progress(), keyOf(part.Kind, part.Name)
	switch part.Kind {
	case Topic:
		key = keyOf(Topic, part.Person, part.Name)
	case Trigger:
		key = triggerKeys(ofScene, p.Scene().Triggers)[part.Index]
	}
	switch {
	case slices.Contains(progress.Passed, key):
		return Passed
	case slices.Contains(progress.Failed, key):
		return Failed
	case slices.Contains(progress.Done, key), part.Kind == Battle && progress.Beaten, part.Kind == Plunder && progress.Looted:
		return Done
	case part.Kind == Topic && p.World.IsDead(p.personCalled(part.Person)):
		return Silenced
	}
	return Untouched
}
