package generate

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"warpbot/rules/mission"
)

// Draft is a mission whose fights have no foes yet.
type Draft struct {
	Mission *mission.Mission
	Parts   []Part

	foes  []Foe
	beats []Beat // one for each scene
}

// Compose writes the mission of a recipe, for a party of so many.
func (k *Kit) Compose(recipe Recipe, party int) (*Draft, error) {
	fee := k.Fees[recipe.Length] * feeShares[recipe.Difficulty] / 100
	w := words{seed: recipe.Seed, known: map[string]string{"fee": strconv.Itoa(fee), "length": string(recipe.Length)}}
	d := &Draft{beats: k.beatsOf(recipe)}
	for i, t := range k.Tables {
		row := recipe.deal(i, t)
		maps.Copy(w.known, row.Words)
		d.foes = append(d.foes, row.Foes...)
		name, err := filled(w, row.Name)
		if err != nil {
			return nil, err
		}
		if recipe.Length.reaches(t.From) {
			d.Parts = append(d.Parts, Part{Table: t.Name, Row: name, index: i, rows: len(t.Rows)})
		}
	}
	if err := d.write(k.Head, w); err != nil {
		return nil, err
	}
	d.Mission.Players, d.Mission.Difficulty = party, recipe.Difficulty
	d.pickMaps(recipe, len(k.Tables))
	pay(d.Mission, fee*party)
	dropIdleTriggers(d.Mission)
	return d, nil
}

// feeShares is the percent of its fee that a mission pays.
var feeShares = map[mission.Difficulty]int{mission.Easy: 80, mission.Fair: 100, mission.Hard: 160, mission.Deadly: 200}

// beatsOf leaves each with its one scene.
func (k *Kit) beatsOf(recipe Recipe) (beats []Beat) {
	for i, beat := range k.Plot {
		if !recipe.Length.reaches(beat.From) {
			continue
		}
		picked := pick(recipe.Seed, fmt.Sprint("scene ", i), len(beat.Scenes))
		beat.Scenes = beat.Scenes[picked : picked+1]
		at := len(beats)
		if beat.Swaps {
			at -= pick(recipe.Seed, fmt.Sprint("swap ", i), 2)
		}
		beats = slices.Insert(beats, at, beat)
	}
	return beats
}

// write goes from the last scene to the first, so that each knows the name of the next.
func (d *Draft) write(head mission.Head, w words) error {
	head, err := filled(w, head)
	if err != nil {
		return err
	}
	d.Mission = &mission.Mission{Head: head, Scenes: make([]mission.Scene, len(d.beats))}
	for i, beat := range slices.Backward(d.beats) {
		scene, err := filled(w, beat.Scenes[0])
		if err != nil {
			return err
		}
		slices.Sort(scene.Exits) // or their order would give the false lead away
		d.Mission.Scenes[i] = scene
		if !beat.Aside {
			w.known["next"] = scene.Name
		}
	}
	return nil
}

// pickMaps is one more part, after the tables.
func (d *Draft) pickMaps(recipe Recipe, part int) {
	const seeds = 100_000
	ground := Part{Table: "Battlefield", index: part, rows: len(letters)}
	for i, scene := range d.Mission.Scenes {
		if scene.Map != nil {
			scene.Map.Seed = pick(recipe.Seed, fmt.Sprint("map ", i, recipe.Rolls.of(part)), seeds)
			ground.Row = fmt.Sprint("Map ", scene.Map.Seed)
		}
	}
	d.Parts = append(d.Parts, ground)
}

// pay turns each percent of the party's fee into money.
func pay(m *mission.Mission, fee int) {
	var loot []*mission.Loot
	for _, scene := range m.Scenes {
		loot = append(loot, scene.Loot)
	}
	for _, outcome := range m.Outcomes() {
		loot = append(loot, outcome.Loot)
	}
	for _, found := range loot {
		if found != nil {
			found.Money = found.Money * fee / 100
		}
	}
}

// dropIdleTriggers takes out those that wait for a mark of a scene that this mission does not have.
func dropIdleTriggers(m *mission.Mission) {
	var made []string
	for _, outcome := range m.Outcomes() {
		made = append(made, outcome.Marks...)
	}
	isIdle := func(t mission.Trigger) bool {
		return slices.ContainsFunc(t.Needs.Marks, func(mark string) bool { return !slices.Contains(made, mark) })
	}
	for i := range m.Scenes {
		m.Scenes[i].Triggers = slices.DeleteFunc(m.Scenes[i].Triggers, isIdle)
	}
}
