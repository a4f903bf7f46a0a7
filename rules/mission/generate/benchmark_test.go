package generate_test

import (
	"testing"

	"warpbot/rules/dice"
	"warpbot/rules/mission"
	"warpbot/rules/mission/generate"
)

func forEachParty(b *testing.B, run func(*testing.B, generate.Generator)) {
	for _, g := range games {
		for _, party := range g.parties {
			b.Run(g.name+"/"+nameOf(party), func(b *testing.B) { run(b, g.with(party...)) })
		}
	}
}

// BenchmarkGenerate makes long missions, which have the most to rehearse.
func BenchmarkGenerate(b *testing.B) {
	forEachParty(b, func(b *testing.B, generator generate.Generator) {
		for seed := 1; b.Loop(); seed++ {
			must(generator.Generate(fair(seed, generate.Long)))
		}
	})
}

// BenchmarkFairFights plays the fights of fair missions on dice other than those that tuned them. Give it -benchtime 10x or more.
func BenchmarkFairFights(b *testing.B) {
	const replays, enough = 10, 10
	forEachParty(b, func(b *testing.B, generator generate.Generator) {
		var wins, fights, rounds int
		for seed := 1; b.Loop(); seed++ {
			made := must(generator.Generate(fair(seed, lengths[seed%len(lengths)])))
			for _, fight := range made.Fights {
				play := must(generator.Rehearse(made.Mission, fight.Scene, made.NPCs, dice.NewSeeded(uint64(seed))))
				forecast := must(play(replays, func(float64) bool { return true }))
				wins, fights, rounds = wins+forecast.Wins, fights+forecast.Fights, rounds+forecast.EndsBy(0.5)*replays
			}
		}
		won := float64(wins) / float64(fights)
		b.ReportMetric(100*won, "%won")
		b.ReportMetric(float64(rounds)/float64(fights), "rounds")
		if least, most := mission.Fair.Chances(); b.N >= enough && (won < least || won > most) {
			b.Errorf("%d of %d fights were won", wins, fights)
		}
	})
}
