package bot_test

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkAttack times an /attack that lands, from the request to the commit and
// the reply. One in a fight of 40 should cost at most three times one in a fight of 4.
func BenchmarkAttack(b *testing.B) {
	for _, size := range []int{4, 40} {
		b.Run(fmt.Sprint(size, " combatants"), func(b *testing.B) {
			tb := crowdedFight(b, size, "")

			const attacksBetweenHeals = 100
			attacks := 0
			for b.Loop() {
				if attacks++; attacks%attacksBetweenHeals == 0 {
					b.StopTimer()
					tb.must("/heal Corridor Drone 1 amount:9999")
					b.StartTimer()
				}
				reply := tb.router.Handle(b.Context(), request(ivy, "attack", "target", "Corridor Drone 1", "mod", "20", "free", "true"))
				if !strings.Contains(reply.Messages[0].Text, "damage to Corridor Drone 1") {
					b.Fatalf("the attack did not land: %+v", reply)
				}
			}
		})
	}
}
