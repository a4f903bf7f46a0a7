package warps_test

import (
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

// BenchmarkAttack times an attack that lands in each game, in a fight of four, from the request to the commit and the reply.
// The one of WARPS should cost at most 1.5 times the one of Warp Field, and on a map at most 1.5 times itself.
func BenchmarkAttack(b *testing.B) {
	b.Run("Warp Field", func(b *testing.B) {
		tb := kit.TableOnNewFile(b)
		tb.Must(":as ivy", "/sheet create name:Ivy str:2 agi:5 end:3 int:3 spd:4 cha:4 hp:24",
			":as rook", "/sheet create name:Rook str:6 agi:2 end:5 int:2 spd:3 cha:3 hp:40",
			":as gm", "/npc create Drone str:2 agi:3 end:4 int:1 spd:2 cha:1 hp:999", "/initiative start", "/initiative join Ivy mod:60",
			"/initiative join Rook mod:30", "/initiative add Drone count:2", "/initiative next")
		timeAttacks(b, tb, "/heal Drone 1 amount:9999", "ivy", "attack", "target", "Drone 1", "mod", "20", "free", "true")
	})
	b.Run("WARPS", func(b *testing.B) { timeWarpsAttacks(b) })
	b.Run("WARPS on a map", func(b *testing.B) {
		timeWarpsAttacks(b, "/map new template:Forest seed:1", "/map paint area:I7-K9 with:Floor", "/map place Kell at:J7",
			"/map place Thug 1 at:J8")
	})
}

func timeWarpsAttacks(b *testing.B, mapping ...string) {
	tb := kit.TableOnNewFile(b)
	tb.SetUp("party")
	tb.Must("/sheet set reactions value:auto", "/gear weapon Sword type:Strike hit:Dex+2D+5S damage:Str+2D+1S damage-type:Slash",
		":as gm", "/npc create Thug", "/npc area Thug name:Head properties:Harm 999", "/initiative start", "/initiative join Kell",
		"/initiative join Mara", "/initiative add Thug count:2", "/initiative next")
	tb.Must(mapping...)
	timeAttacks(b, tb, "/warps heal Thug 1 amount:999", "kell", "warps attack", "target", "Thug 1", "free", "true")
}

// timeAttacks heals the target now and then. The modifiers are such that every attack lands.
func timeAttacks(b *testing.B, tb *bottest.Table, heal string, member chat.UserID, path string, options ...string) {
	const attacksBetweenHeals = 100
	attacks := 0
	for b.Loop() {
		attacks++
		if attacks%attacksBetweenHeals == 0 {
			b.StopTimer()
			tb.Must(heal)
			b.StartTimer()
		}
		reply := tb.Router().Handle(b.Context(), bottest.Request(member, path, options...))
		if reply.Refused || !reply.Saved {
			b.Fatalf("the attack was not made: %+v", reply)
		}
	}
}
