package format

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/library"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/parse"
)

// An ability or an item may name a house-made state that the library no longer
// has, and a sheet may go to a campaign that never had it. It then brings its own copy.

// broughtState is such a copy.
type broughtState struct{ wf.HouseState }

// Each struct has these before the fields that name them, which is the order of reading.
type (
	ability struct {
		Brought []broughtState `doc:"house-states" max:"60" help:"Copies of house-made states that it names and the library lacks"`
		wf.Ability
	}
	item struct {
		Brought []broughtState `doc:"house-states" max:"60" help:"Copies of house-made states that it names and the library lacks"`
		wf.Item
	}
)

func abilityOf(e wf.Entry, source library.Source) *ability {
	return &ability{lacking(source, namedBy(e.Ability.Outcomes()...)), *e.Ability}
}

func itemOf(e wf.Entry, source library.Source) *item {
	return &item{lacking(source, namedBy(&e.Item.Outcome)), *e.Item}
}

// namedBy lists the house-made states of outcomes, which may be nil.
func namedBy(outcomes ...*wf.Outcome) (states []*wf.HouseState) {
	for _, o := range outcomes {
		if o == nil {
			continue
		}
		for _, given := range slices.Concat(o.States, o.Cures, o.OwnStates) {
			states = append(states, given.House)
		}
	}
	return states
}

// lacking keeps the first of each name that source does not have.
func lacking(source library.Source, states []*wf.HouseState) (brought []broughtState) {
	seen := map[library.Key]bool{}
	for _, state := range states {
		if state == nil {
			continue
		}
		key := library.KeyOf(state.Name)
		if !seen[key] && source.Get(library.Kind(wf.StateShelf), key) == nil {
			brought = append(brought, broughtState{*state})
		}
		seen[key] = true
	}
	return brought
}

func (r *reading) bring(state *broughtState) error {
	r.brought = append(r.brought, new(state.HouseState))
	return nil
}

// leave ends an entry, whose states are nothing to the next.
func leave[T any](r *reading) func(*T) error {
	return func(*T) error {
		r.brought = nil
		return nil
	}
}

func (r *reading) houseState(name string) *wf.HouseState {
	key := rules.Fold(name)
	if at := slices.IndexFunc(r.brought, func(s *wf.HouseState) bool { return rules.Fold(s.Name) == key }); at >= 0 {
		return r.brought[at]
	}
	if entry := Shelved(r, wf.StateShelf, name); entry != nil {
		return entry.State
	}
	return nil
}

func (r *reading) parseInfliction(typed string) (wf.Infliction, error) {
	var last string // the name, once its stacks and rounds are off
	i, err := parse.Infliction(content.Book, typed, func(name string) *wf.HouseState {
		last = name
		return r.houseState(name)
	})
	if err != nil && i.ID != "" && i.ID.Name() == "" {
		err = r.orHouseState(last, err)
	}
	return i, err
}

// orHouseState prefers a house-made state's name, as the likely one, to the book's refusal.
func (r *reading) orHouseState(typed string, refusal error) error {
	if nearest := r.nearest(wf.StateShelf, typed); nearest != "" {
		return rules.Refuse("There is no state called “%s”. Did you mean %s?", typed, nearest)
	}
	return refusal
}
