package table_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"warpbot/rules"
	"warpbot/rules/table"
)

// pawn is the character of a toy game.
type pawn struct {
	Who     table.Profile
	Pockets []string
}

func (p *pawn) Profile() table.Profile       { return p.Who }
func (p *pawn) SetProfile(who table.Profile) { p.Who = who }

// campaign is a toy game's World. Like storage, it finds a pawn by the name that it was added under.
type campaign struct {
	pawns   map[table.CharacterID]*pawn
	filed   map[string][]table.CharacterID
	records map[string]any
	ids     int
}

func newCampaign() *campaign {
	return &campaign{pawns: map[table.CharacterID]*pawn{}, filed: map[string][]table.CharacterID{}, records: map[string]any{}}
}

func (c *campaign) Load(id table.CharacterID) *pawn       { return c.pawns[id] }
func (c *campaign) Named(name string) []table.CharacterID { return c.filed[rules.Fold(name)] }
func (c *campaign) RemoveCharacter(id table.CharacterID)  { delete(c.pawns, id) }
func (c *campaign) Kept(kind string, _ reflect.Type) any  { return c.records[kind] }

func (c *campaign) Played() []table.CharacterID {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.pawns)), func(id table.CharacterID) bool { return c.pawns[id].Who.IsNPC() })
}

func (c *campaign) AddCharacter(p *pawn) error {
	key := rules.Fold(p.Who.Name)
	c.pawns[p.Who.ID] = p
	c.filed[key] = append(c.filed[key], p.Who.ID)
	return nil
}

func (c *campaign) Keep(kind string, value any) {
	if value == nil {
		delete(c.records, kind)
		return
	}
	c.records[kind] = value
}

func (c *campaign) NewID() string {
	c.ids++
	return fmt.Sprintf("%08d-more", c.ids)
}

var wording = table.Wording{
	BadName: "1 to %d", NameTaken: "%s is taken", TheirsAlready: "%s is theirs",
	HasNotes: "%s has notes: try %s",
}

// rosterOf returns a roster of these characters, and their pawns.
func rosterOf(t *testing.T, cast ...table.Profile) (table.Roster[*pawn], []*pawn) {
	t.Helper()
	world := newCampaign()
	var pawns []*pawn
	for _, who := range cast {
		who.ID = table.CharacterID(world.NewID())
		p := &pawn{Who: who}
		if err := world.AddCharacter(p); err != nil {
			t.Fatal(err)
		}
		pawns = append(pawns, p)
	}
	return table.Roster[*pawn]{World: world, Wording: wording, InPlay: func() []*pawn { return pawns }}, pawns
}

// refusalOf is a refusal's message, or "" for no error.
func refusalOf(t *testing.T, err error) string {
	t.Helper()
	if err == nil {
		return ""
	}
	refusal, ok := errors.AsType[*rules.Refusal](err)
	if !ok {
		t.Fatalf("%v is no refusal", err)
	}
	return refusal.Message
}

func jsonOf(t *testing.T, value any) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}
