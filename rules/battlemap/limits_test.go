package battlemap_test

import (
	"encoding/json"
	"testing"

	"warpbot/rules/battlemap"
)

type part interface{ Vet() error }

// These are as released, so they must always open.
func TestStoredPartsOpenWhole(t *testing.T) {
	for stored, into := range map[string]part{
		`{"map":"m","shape":"hexes","columns":9,"rows":9,"painted":{"Door":"B2","Wall":"A1-I1, A2"},` +
			`"zones":[{"name":"Pool","tags":["Water"],"height":2,"cells":"C3-D4"}],` +
			`"doors":[{"line":[1000,0,1000,500],"open":true}],"image":"ab"}`: new(battlemap.Layout),
		`{"map":"m","segments":[[0,0,2500,1000]]}`:                                new(battlemap.Walls),
		`{"map":"m","placed":[{"who":"a","at":"AA4"}],"fog":true,"seen":"A1-C3"}`: new(battlemap.Pieces),
	} {
		if err := json.Unmarshal([]byte(stored), into); err != nil || into.Vet() != nil {
			t.Errorf("%s: %v, %v", stored, err, into.Vet())
		}
		if again, _ := json.Marshal(into); string(again) != stored {
			t.Errorf("%s is stored again as %s", stored, again)
		}
	}
}

func TestVetRefusesWhatNoCommandStores(t *testing.T) {
	const small = `{"shape":"squares","columns":3,"rows":3,`
	for stored, into := range map[string]part{
		`{"shape":"squares","columns":129,"rows":3}`:             new(battlemap.Layout),
		`{"shape":"triangles","columns":3,"rows":3}`:             new(battlemap.Layout),
		small + `"painted":{"Wall":"D1"}}`:                       new(battlemap.Layout),
		small + `"painted":{"Wall":"A1-C3, A1"}}`:                new(battlemap.Layout),
		small + `"painted":{"Lava":"A1"}}`:                       new(battlemap.Layout),
		small + `"starts":{"others":"A1-ZZ999"}}`:                new(battlemap.Layout),
		small + `"zones":[{"cells":"A1"}]}`:                      new(battlemap.Layout),
		small + `"zones":[{"name":"a\nb","cells":"A1"}]}`:        new(battlemap.Layout),
		small + `"zones":[{"name":"a","height":-1,"cells":""}]}`: new(battlemap.Layout),
		small + `"doors":[{"line":[0,0,0,3001]}]}`:               new(battlemap.Layout),
		`{"segments":[[-1,0,0,0]]}`:                              new(battlemap.Walls),
		`{"placed":[{"who":"a","at":"ZZ1"}]}`:                    new(battlemap.Pieces),
		`{"placed":[{"who":"a"},{"who":"a"}]}`:                   new(battlemap.Pieces),
		`{"seen":"A1-A999"}`:                                     new(battlemap.Pieces),
	} {
		if err := json.Unmarshal([]byte(stored), into); err != nil || into.Vet() == nil {
			t.Errorf("%s: read with %v, and vetted with %v", stored, err, into.Vet())
		}
	}
}
