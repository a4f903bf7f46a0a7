package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

// Each type is fought with at level 5, by both sides, with every property dealt out in turn.
func TestFightsBetweenMastersOfEachWeapon(t *testing.T) {
	t.Parallel()
	properties := content.Book.Names(warpfield.PropertyKind).Words()
	for i, kind := range warpfield.WeaponTypes() {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			b := newBrawl(t, uint64(i))
			for j, name := range []string{"Ivy", "Rook", "Nia", "Tyrant"} {
				dealt := []string{properties[(4*i+j)%len(properties)], anyOf(b, properties), anyOf(b, properties)}
				weapon := fmt.Sprintf("type:%s damage:1d6 damage-type:Slashing character:%s", kind, name)
				b.must("/gear weapon Pride capacity:6 properties:" + strings.Join(dealt, ", ") + " " + weapon)
				b.must("/gear weapon Joy second-of:Pride " + weapon)
				b.must(fmt.Sprintf("/sheet proficiency %s level:5 potential:True character:%s", kind, name))
			}
			b.now = b.snapshot()
			play := func(m move) {
				t.Log(m)
				b.checked(m)
			}
			for range movesInAFight {
				m := b.draw()
				if mode := anyOf(b, b.now.game().Modes(b.me, b.me.Wielded())); mode.Name != "" && b.random.IntN(4) == 0 {
					m = move{member: memberFor(b.me), line: b.fill("/attack {FOE|FOE, WHO} character:ME{| free:true} mode:") + string(mode.Name)}
				}
				play(m)
			}
			b.takeEveryAttack(play)
		})
	}
}
