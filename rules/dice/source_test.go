package dice_test

import (
	"testing"

	"warpbot/rules/dice"
)

func TestRandomIsUnbiased(t *testing.T) {
	const expected = 2000 // throws for each face
	for _, c := range []struct {
		low, high int
		critical  float64 // chi-squared at p = 0.001
	}{{-1, 1, 13.82}, {1, 6, 20.52}, {1, 20, 43.82}, {1, 100, 148.23}} {
		source, counts := dice.NewSeeded(7), make([]float64, c.high-c.low+1)
		for range expected * len(counts) {
			counts[source.Between(c.low, c.high)-c.low]++
		}
		chiSquared := 0.0
		for _, count := range counts {
			chiSquared += (count - expected) * (count - expected) / expected
		}
		if chiSquared > c.critical {
			t.Errorf("%d to %d: chi-squared is %.1f, over %.1f", c.low, c.high, chiSquared, c.critical)
		}
	}
}
