package table_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"warpbot/rules/table"
)

type pocket struct{ Coins [2]*int }

type bag struct {
	pocket
	Name    string
	Inner   *bag
	Lists   map[string][]int
	Kept    []int
	Dropped []int `json:"dropped,omitempty"`
	Passing int   `json:"-"`
	secret  int
}

func TestACopyIsWhatStorageWouldGiveBack(t *testing.T) {
	inner := &bag{Kept: []int{}, Dropped: []int{}, Passing: 1, secret: 1}
	original := &bag{pocket: pocket{[2]*int{new(1)}}, Name: "a", Inner: inner, Lists: map[string][]int{"b": {2}}, Dropped: []int{3}}
	data, err := json.Marshal(original)
	if err != nil {
		t.Fatal(err)
	}
	var want *bag
	if err := json.Unmarshal(data, &want); err != nil {
		t.Fatal(err)
	}
	got := table.CopyOf[any](original)
	*original.Coins[0], original.Lists["b"][0], original.Dropped[0], inner.Name = 9, 9, 9, "changed"
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
