package format

import (
	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

// This file has the states of a sheet.

type heldState struct {
	Name     string               `doc:"name,required" max:"50" help:"One of the book's, or a house-made one"`
	Stacks   int                  `doc:"stacks" min:"1" max:"99" help:"If more than one"`
	Rounds   int                  `doc:"rounds" min:"0" max:"9999" help:"Those left, if it runs out"`
	Source   string               `doc:"source" max:"100" help:"Who or what it comes from; only a GM's export has it"`
	Count    int                  `doc:"count" min:"0" max:"9999" help:"What the state has counted, such as the hits at Death's Door"`
	Bonus    map[wf.Attribute]int `doc:"attributes" min:"0" max:"99" help:"For Ascended: what it adds"`
	Upgrades []wf.Upgrade         `doc:"upgrades" max:"40" help:"For Ascended: its upgrades"`

	id    wf.EffectID
	house *wf.HouseState
}

// outlastsAFight picks the states that a file holds.
func outlastsAFight(s *wf.State) bool {
	return s.ID.Kind().IsState() && !s.UntilTurn && !content.Book.Effect(s.ID).Brief
}

func heldStateOf(s *wf.State) heldState {
	held := heldState{Name: s.ID.Name(), Rounds: s.Turns, Source: s.Source, Count: int(s.Memory), Bonus: s.Bonus}
	if s.Stacks > 1 {
		held.Stacks = s.Stacks
	}
	for _, part := range s.Parts {
		held.Upgrades = append(held.Upgrades, wf.Upgrade{Property: wf.Property{ID: part.ID, Choice: part.Choice}})
	}
	return held
}

func (held heldState) stored() (*wf.State, error) {
	s := &wf.State{
		ID: held.id, Duration: *wf.Rounds(held.Rounds), Source: held.Source, Memory: wf.Remembered(held.Count), Bonus: held.Bonus,
		House: held.house,
	}
	effect := content.Book.Effect(s.ID)
	most := effect.MaxStacks
	if s.House != nil {
		most = s.House.MaxStacks
	}
	s.Stacks = max(1, min(held.Stacks, most))
	for _, upgrade := range distinct(held.Upgrades) {
		s.Parts = append(s.Parts, &wf.State{ID: upgrade.ID, Stacks: 1, Choice: upgrade.Choice})
	}
	if (s.Parts != nil || s.Bonus != nil) && !effect.PerSource {
		return nil, rules.Refuse("%s has no attributes or upgrades. Those are for Ascended.", s.ID.Name())
	}
	return s, nil
}

func (r *reading) findState(held *heldState) error {
	name, err := content.Book.Names(wf.StateKind).Find(held.Name)
	held.id = wf.StateKind.ID(name)
	if err == nil && rules.Fold(name) == rules.Fold(held.Name) {
		return nil
	}
	held.house = r.houseState(held.Name)
	if held.house != nil {
		held.id = wf.HouseKind.ID(held.house.Name)
		return nil
	}
	if err != nil {
		return r.orHouseState(held.Name, err)
	}
	return nil
}
