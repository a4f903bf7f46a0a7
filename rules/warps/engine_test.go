package warps_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules/dice"
	"warpbot/rules/document"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/terms"
)

// emptyWorld holds a fight and nothing else.
type emptyWorld struct {
	warps.World
	fight *warps.Fight
}

func (w emptyWorld) Kept(string, reflect.Type) any { return w.fight }
func (emptyWorld) NewID() string                   { return "id" }

func newHuman() *warps.Character {
	return &warps.Character{ID: "kell", Name: "Kell", Player: "kell", Culture: compendium.Human(), Stats: compendium.Human().Start}
}

var anyTerm = rapid.Custom(func(t *rapid.T) terms.Term {
	amount := rapid.IntRange(-9, 9).Filter(func(n int) bool { return n != 0 }).Draw(t, "amount")
	typ := rapid.SampledFrom([]terms.BonusType{"", "Armor", "Aid to all"}).Draw(t, "type")
	stat := rapid.SampledFrom(terms.Stats).Draw(t, "stat")
	parts := []terms.Term{{Stat: stat}, {SixOnly: true}, {Dice: amount, Type: typ}, {Successes: amount, Type: typ}}
	return rapid.SampledFrom(parts).Draw(t, "term")
})

func TestChecksAndModifiersReadWhatTheyWrite(t *testing.T) {
	proptest.CheckCases(t, 200, func(t *rapid.T) {
		want := terms.Modifier{
			Adds: rapid.SliceOfN(anyTerm, 1, 8).Draw(t, "check"), To: rapid.SampledFrom([]string{"", "resist Hunger"}).Draw(t, "to"),
		}
		check, err := terms.ParseCheck(want.Adds.String())
		if err != nil || !slices.Equal(check, want.Adds) {
			t.Fatalf("%v came back as %v, %v", want.Adds, check, err)
		}
		if got, err := terms.ParseModifier(want.String()); err != nil || !cmp.Equal(got, want) {
			t.Fatalf("%v came back as %v, %v", want, got, err)
		}
	})
}

func TestAPoolIsTheSameInAnyOrder(t *testing.T) {
	proptest.CheckCases(t, 200, func(t *rapid.T) {
		g, parts := &warps.Game{Book: content.Book, World: emptyWorld{}}, rapid.SliceOfN(anyTerm, 1, 8).Draw(t, "check")
		one, _ := g.Pool(warps.Test{Who: newHuman(), Check: parts})
		other, _ := g.Pool(warps.Test{Who: newHuman(), Check: rapid.Permutation(parts).Draw(t, "shuffled")})
		if one.Dice() != other.Dice() || one.Automatic() != other.Automatic() || one.LeastFace() != other.LeastFace() {
			t.Fatalf("%+v is not %+v", one, other)
		}
	})
}

func TestASuccessWinsATieWithThreeDiceOfItsType(t *testing.T) {
	g := &warps.Game{Book: content.Book, World: emptyWorld{}}
	dice, success := terms.Term{Dice: 3, Type: "Armor"}, terms.Term{Successes: 1, Type: "Armor"}
	for _, check := range []terms.Check{{dice, success}, {success, dice}} {
		pool, err := g.Pool(warps.Test{Who: newHuman(), Check: check})
		if err != nil || pool.Dice() != 0 || pool.Automatic() != 1 {
			t.Errorf("%v gives %+v, %v", check, pool, err)
		}
	}
}

func TestAMeterTakesAllThatFitsAndNoMore(t *testing.T) {
	proptest.CheckCases(t, 200, func(t *rapid.T) {
		g, c := &warps.Game{Book: content.Book, World: emptyWorld{}}, newHuman()
		for _, amount := range rapid.SliceOf(rapid.IntRange(1, 6)).Draw(t, "blows") {
			area := rapid.SampledFrom(c.Culture.Areas).Draw(t, "area")
			room := func() (boxes int) {
				for _, phase := range warps.Phases {
					boxes += c.Meter(area, phase).Max - c.Meter(area, phase).Now
				}
				return boxes
			}
			before := room()
			if err := g.Damage(c, area, amount, ""); err != nil || room() != max(0, before-amount) {
				t.Fatalf("%d damage left %d of %d boxes: %v", amount, room(), before, err)
			}
		}
	})
}

func TestInCombatDeterminationCostsStaminaOrWillAndExpiringIsAKO(t *testing.T) {
	c := newHuman()
	g := &warps.Game{Book: content.Book, World: emptyWorld{fight: &warps.Fight{Fighters: []warps.Fighter{{ID: c.ID}}}}, Dice: sixes{}}
	c.Will = 1
	if got := g.DeterminationCosts(c); !slices.Equal(got, []warps.Cost{warps.StaminaCost, warps.WillCost, warps.MoraleCost}) {
		t.Errorf("it costs %v", got)
	}
	if days.Breather(g, c) == nil {
		t.Error("there was a Breather in combat")
	}
	if err := g.GainCon(c, terms.Stamina, 9); err != nil || !slices.Equal(c.States, []warps.State{conditions.KO}) {
		t.Errorf("the states are %v: %v", c.States, err)
	}
}

type sixes struct{ dice.Source }

func (sixes) Between(int, int) int { return 6 }

func roundTrip[T any](t *testing.T, entries ...T) {
	t.Helper()
	codec := document.New(format.Phrases...)
	for _, want := range entries {
		var got T
		written, err := codec.Write(document.Form, want)
		if err == nil {
			err = codec.ReadForm(string(written), &got)
		}
		if diff := cmp.Diff(want, got) + cmp.Diff(want, *table.CopyOf(&want)); err != nil || diff != "" {
			t.Errorf("%s\n%v\n%s", written, err, diff)
		}
	}
}

func TestContentSurvivesItsFileAndItsRecord(t *testing.T) {
	roundTrip(t, compendium.PublishedCultures()...)
	roundTrip(t, compendium.PublishedItems()...)
	roundTrip(t, warps.Gear{Item: warps.Item{Name: "Arrow", Bulk: 7}, Count: 3, Place: warps.Carried, In: "Quiver",
		Wearing: warps.Wearing{Wear: 1}})
	roundTrip(t, warps.Aspect{Name: "Mute", Kind: warps.Drawback, CP: 2, Zeroes: terms.Cha})
	effects := []terms.Effect{{Cost: 1, How: terms.Repeatable, Text: "A Space"}}
	roundTrip(t, warps.Card{Name: "Runner 2", Tallies: 10, Kind: warps.Talent, After: "Runner 1", Effects: effects})
}

// scribble overwrites all that a value lets its holder reach.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			scribble(v.Elem())
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			scribble(field)
		}
	case reflect.Slice:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			scribble(v.MapIndex(key))
		}
		v.Clear()
	default:
		if v.CanSet() {
			v.SetZero()
		}
	}
}

func TestNothingThatAViewReturnsCanChangeTheGame(t *testing.T) {
	c := newHuman()
	c.Gear = []*warps.Gear{{Item: compendium.PublishedItems()[1], Count: 1, Place: warps.Held}}
	c.States, c.Con = []warps.State{movement.Prone}, slices.Repeat([]terms.ConPoint{terms.Stamina}, 6)
	round := warps.Round{
		Free: []warps.ActName{"Stand"}, Items: []string{"Club"}, Cards: []string{"Monk"}, HeldBack: []table.CharacterID{"oskar"},
		Openings: map[table.CharacterID]terms.Check{"oskar": terms.Notation("1D")},
	}
	fight := &warps.Fight{Round: 1, Fighters: []warps.Fighter{{ID: c.ID, Round: round}}}
	g := &warps.Game{Book: content.Book, World: emptyWorld{fight: fight}}
	sheetWas, fightWas := table.CopyOf(c), table.CopyOf(fight)

	view := reflect.ValueOf(g.View(c))
	for i := range view.NumMethod() {
		method, name := view.Method(i), view.Type().Method(i).Name
		for result := range method.Type().Outs() {
			if method.Type().NumIn() > 0 && result.Kind() != reflect.Bool && result.Kind() != reflect.Int {
				t.Errorf("%s takes arguments and returns a %v, which this test can't vouch for", name, result)
			}
		}
		if method.Type().NumIn() == 0 {
			scribble(method.Call(nil)[0])
		}
		if diff := cmp.Diff(sheetWas, c) + cmp.Diff(fightWas, fight); diff != "" {
			t.Fatalf("%s shares what it returns:\n%s", name, diff)
		}
	}
	scribble(reflect.ValueOf(warps.Peek(g.View(c), warps.Fights)))
	if diff := cmp.Diff(fightWas, fight); diff != "" {
		t.Errorf("Peek shares what it returns:\n%s", diff)
	}
}
