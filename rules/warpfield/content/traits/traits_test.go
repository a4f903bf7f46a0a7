package traits

import (
	"reflect"
	"testing"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/gear"
)

// peace is a world with no encounter, terrain or map, which is all that Stats asks of one.
type peace struct{ wf.World }

func (peace) Encounter() *wf.Encounter      { return nil }
func (peace) Terrain() *wf.Terrain          { return nil }
func (peace) Kept(string, reflect.Type) any { return nil }

func TestGearCountsOnlyWhileItIsInUse(t *testing.T) {
	kit := func(by int, stash string) wf.Kit {
		return wf.Kit{Passive: []wf.Modifier{{To: "attribute", Of: "CHA", By: by}}, Stash: stash}
	}
	c := &wf.Character{
		Size: wf.Medium, Wielding: "Drawn", Wearing: "Worn",
		Arms:  []*wf.Weapon{{Form: wf.Form{Name: "Sheathed"}, Kit: kit(100, "")}, {Form: wf.Form{Name: "Drawn"}, Kit: kit(1, "")}},
		Armor: []*wf.Armor{{Name: "Worn", Kit: kit(2, "")}, {Name: "Cloak", On: true, Kit: kit(4, "")}, {Name: "Spare", Kit: kit(200, "")}},
		Items: []*wf.Item{{Name: "Charm", Count: 3, Kit: kit(8, "")}, {Name: "Idol", Kit: kit(400, "Home")}},
	}
	if got := (&wf.Game{World: peace{}, Book: wf.NewBook(Effects())}).Stats(c).Of(wf.CHA); got != 1+2+4+8 {
		t.Errorf("CHA is %d; want 15", got)
	}
}

// BenchmarkStats shows what modifiers cost a character who has none.
func BenchmarkStats(b *testing.B) {
	for name, book := range map[string]*wf.Book{"without": wf.NewBook(gear.Effects()), "with": wf.NewBook(gear.Effects(), Effects())} {
		b.Run(name, func(b *testing.B) {
			g, c := &wf.Game{World: peace{}, Book: book}, &wf.Character{Size: wf.Medium}
			for b.Loop() {
				g.Stats(c)
			}
		})
	}
}
