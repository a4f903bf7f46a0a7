package dice

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/proptest"
)

// odometer is a Source that goes through every way in which a roll can fall.
type odometer struct {
	faces, highs []int
	at           int
	chance       float64
}

const deepest = 7

func (o *odometer) Between(low, high int) int {
	if o.at == deepest {
		panic(o)
	}
	if o.at == len(o.faces) {
		o.faces, o.highs = append(o.faces, low), append(o.highs, high)
	}
	o.at, o.chance = o.at+1, o.chance/float64(high-low+1)
	return o.faces[o.at-1]
}

func (o *odometer) roll(e *Expression) (total int64, whole bool) {
	defer func() { _ = recover() }()
	o.at, o.chance = 0, 1
	result, err := e.Roll(o)
	return result.Totals()[0], err == nil
}

// bruteForce also returns the chance of the ways that took too many dice to follow.
func bruteForce(e *Expression) (chances map[int64]float64, unseen float64) {
	chances = map[int64]float64{}
	for o := new(odometer); ; o.faces[len(o.faces)-1]++ {
		if total, whole := o.roll(e); whole {
			chances[total] += o.chance
		} else {
			unseen += o.chance
		}
		for len(o.faces) > 0 && o.faces[len(o.faces)-1] == o.highs[len(o.faces)-1] {
			o.faces, o.highs = o.faces[:len(o.faces)-1], o.highs[:len(o.faces)-1]
		}
		if len(o.faces) == 0 {
			return chances, unseen
		}
	}
}

func oddsOf(t rapid.TB, text string) (*Expression, Odds) {
	e, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	odds, err := e.Odds(NewSeeded(1))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return e, odds[0]
}

func matchBruteForce(t rapid.TB, text string, e *Expression, odds Odds) {
	want, unseen := bruteForce(e)
	slack := 1e-9 + 3*odds.Margin()
	for i, total := range odds.Totals {
		if got := odds.Chances[i]; got < want[total]-slack || got > want[total]+unseen+slack {
			t.Fatalf("%s comes to %d with %g; want %g, or up to %g more", text, total, got, want[total], unseen)
		}
	}
	if sum := odds.AtLeast(math.MinInt64); sum < 1-1e-9 {
		t.Fatalf("the chances of %s add up to %g", text, sum)
	}
}

func TestExactOddsMatchBruteForce(t *testing.T) {
	for _, text := range []string{
		"4d6kh3", "2d20kl1+5", "5d4kh4pl1", "(3d6)kh2", "(1d8, 1d6, 3)kh1", "2d4e4", "2d4e4kh2", "2d4!!", "3d4eo4", "3d4ra4",
		"3d6ro<3", "2d4rr1", "4d6mi2kh3", "4d6t5", "4d6kh3t5", "4dF", "1d6*1d6-1d4", "1d6/2+1d6/2", "1d20+3>=2d6",
		"-1d4", "0d6", "3d6p1", "(1d4+1d4)p5",
	} {
		e, odds := oddsOf(t, text)
		if odds.Samples > 0 {
			t.Fatalf("%s was sampled", text)
		}
		matchBruteForce(t, text, e, odds)
	}
}

func TestOddsOfRandomExpressionsMatchBruteForce(t *testing.T) {
	modifier := rapid.SampledFrom(strings.Fields("kh1 kh2 kl1 pl1 ph1 k>1 p2 ro1 rol1 rr1 e3 eo3 eo1 !! ra3 mi2 ma2"))
	term := rapid.Custom(func(t *rapid.T) string {
		return fmt.Sprintf("%dd3%s%s", rapid.IntRange(1, 3).Draw(t, "count"),
			strings.Join(rapid.SliceOfN(modifier, 0, 3).Draw(t, "modifiers"), ""), rapid.SampledFrom([]string{"", "", "t3"}).Draw(t, "tally"))
	})
	shape := rapid.SampledFrom([]string{"%s", "%s", "%s+1d2", "1d2-%s", "%s*1d2", "%s/2", "%s//1d2", "(%s)kh1", "(%s, 1d3)kl1", "%s>2"})
	proptest.Check(t, func(t *rapid.T) {
		text := fmt.Sprintf(shape.Draw(t, "shape"), term.Draw(t, "term"))
		e, err := Parse(text)
		if err != nil {
			t.Skip(err)
		}
		odds, err := e.Odds(NewSeeded(1))
		if err != nil {
			t.Skip(err)
		}
		matchBruteForce(t, text, e, odds[0])
	})
}

func TestOddsSummaries(t *testing.T) {
	_, odds := oddsOf(t, "2d6")
	got := fmt.Sprintf("%.4f %.4f %.4f %d", odds.Mean(), odds.Deviation(), odds.AtLeast(7), odds.Quantile(0.5))
	if got != "7.0000 2.4152 0.5833 7" {
		t.Errorf("2d6 has the mean, deviation, chance of 7 and median %s", got)
	}
	_, odds = oddsOf(t, "1d6e6")
	if !odds.Cut || math.Abs(odds.Mean()-4.2) > 1e-9 {
		t.Errorf("1d6e6 has the mean %g; want 4.2, from a cut tail", odds.Mean())
	}
}

func TestCostlyOddsAreSampled(t *testing.T) {
	for text, mean := range map[string]float64{"1000d1000000": 500_000_500, "500d100kh499": 25_249, "1d1000*1d1000*1d1000": 125_375_375} {
		if _, odds := oddsOf(t, text); odds.Samples < 1000 || math.Abs(odds.Mean()/mean-1) > 0.02 {
			t.Errorf("%s has the mean %g from %d samples; want about %g", text, odds.Mean(), odds.Samples, mean)
		}
	}
}

func TestOddsRefuseWhatARollMight(t *testing.T) {
	for _, text := range []string{"6/(1d100-1)", "999d2e2"} {
		e, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := e.Odds(NewSeeded(1)); err == nil {
			t.Errorf("%s has odds", text)
		}
	}
}

// BenchmarkOdds sets exact odds beside 10,000 rolls, which should cost more.
func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"100d6", "20d10kh5"} {
		e, odds := oddsOf(b, text)
		if odds.Samples > 0 {
			b.Fatalf("%s was sampled", text)
		}
		source := NewSeeded(1)
		b.Run(text+" exact", func(b *testing.B) {
			for b.Loop() {
				_, _ = e.Odds(source)
			}
		})
		b.Run(text+" sampled", func(b *testing.B) {
			for b.Loop() {
				for range 10_000 {
					_, _ = e.Roll(source)
				}
			}
		})
	}
}
