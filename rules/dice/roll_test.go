package dice_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpbot/rules/dice"
)

type totalCase struct {
	text, faces string
	want        int64
}

var totalCases = map[string][]totalCase{
	"terms": {
		{"3", "", 3}, {"1.5*2", "", 3}, {".25*8", "", 2}, {"d8", "7", 7}, {"3d4", "1 2 4", 7},
		{"0d6", "", 0}, {"()", "", 0}, {"(4,)", "", 4}, {"(1d4, 2, 3,)", "4", 9},
		{"d%", "100", 100}, {"2d%+d10", "1 99 5", 105}, {"d%%7", "10", 3},
		{"4dF", "-1 0 1 -1", -1}, {"2df+1", "1 1", 3}, {"3dFkh1", "-1 0 -1", 0},
	},
	"binding": {
		{"2+3*4", "", 14}, {"10-3-2", "", 5}, {"--2", "", 2}, {"2-+-2", "", 4}, {"-2d6kh1", "2 5", -5},
		{"3>2>1", "", 0}, {"1+1==2", "", 1}, {"2!=2", "", 0}, {"1<2", "", 1}, {"2<=2", "", 1}, {"1>=2", "", 0},
		{"2*7%4", "", 2}, {"7/2>3", "", 1},
	},
	"division": {
		{"9/2+9/2", "", 9}, {"-7/2", "", -3}, {"-7//2", "", -4}, {"7//-2", "", -4}, {"-7%3", "", 2}, {"7%-3", "", -2},
		{"5.5%2*2", "", 3}, {"1/49*49", "", 1}, {".1+.2==.3", "", 1}, {"1d6/2*2", "5", 5},
	},
	"selectors": {
		{"4d6k=3", "3 3 4 1", 6}, {"3d6k>3", "3 4 5", 9}, {"3d6k<3", "1 2 3", 3}, {"3d6k>=4", "3 4 5", 9},
		{"3d6p<=2", "1 2 3", 3}, {"3d6p2", "2 2 5", 5}, {"2d6kh9", "2 3", 5}, {"4d6ph1kh1", "6 5 2 1", 5},
		{"2d6mi3k=3", "1 5", 3}, {"2d20kh", "3 9", 9}, {"2d20kl", "3 9", 3},
		{"4d6dl1", "2 3 4 5", 12}, {"4d6dh", "2 3 4 5", 9}, {"4d6d1", "2 3 4 5", 12},
	},
	"brackets": {
		{"(3d6)kh1", "2 6 3", 6}, {"((3d6[cold]))kl1", "2 6 3", 2}, {"(3d6kh2)kl1", "2 6 3", 3},
		{"(3d6,)kh1", "2 6 3", 11}, {"(2d6+1)kh1", "2 3", 6}, {"(2d6+1)p6", "2 3", 0}, {"((1,5,3))kh1", "", 5},
		{"(1,2,2)k2", "", 4}, {"(1d4, 1d8) kh", "4 3", 4}, {"(1/2,1/3)kh1*6", "", 3}, {"(3d6t4)kh1", "4 5 1", 2},
	},
	"rerolls": {
		{"2d6ro1", "1 1 1 4", 5}, {"2d6ro<3", "2 3 1", 4}, {"2d6rr<3", "1 2 1 5 6", 11}, {"2d6rol1", "4 2 1", 5},
	},
	"explosions": {
		{"2d6e6", "6 6 6 1 2", 21}, {"2d6e5", "5 6 1", 12}, {"2d6eh1", "3 2 5 4", 14}, {"2d6ra6", "6 6 6", 18},
		{"2d6ra6", "1 2", 3}, {"2d6eo>=5", "5 6 6 6", 23}, {"1d6!", "6 6 2", 14}, {"1d6x", "6 2", 8},
		{"1d6!5", "5 6", 11}, {"1d6!>=5", "5 6 4", 15}, {"1d6ie5", "6 5 1", 12}, {"1d6 ie5", "6 1", 7},
		{"2d6!!kh1", "6 5 6 1", 13}, {"2d6!kh1", "6 5 6 1", 6}, {"1d6!!>=5", "5 2", 7}, {"1dF!", "1 -1", 0},
	},
	"bounds": {
		{"2d6mi8", "1 6", 16}, {"2d6ma2", "1 6", 3}, {"3d6min2max5", "1 6 3", 10}, {"1d6mi4mi2", "1", 4},
	},
	"modifier order": {
		{"3d6e6kh2", "6 1 2 5", 11}, {"3d6kh2e6", "6 1 2 5", 13}, {"1d6ro1e6", "6 1", 7},
		{"4d6kh1kl1", "3 1 6 4", 7}, {"4d6kh3kh1", "3 1 6 4", 13}, {"3d6pl1pl1", "3 1 6", 9}, {"3d6k1k2", "1 2 3", 3},
		{"1d6e6mi1e6", "6 1 2", 9},
	},
	"draw order": {
		{"0*1d6", "4", 0}, {"1d4e4*10+1d20", "4 1 17", 67}, {"(1d4,(1d8,1d12))", "4 8 12", 24},
		{"2d6rr1kl1", "1 1 1 3 5", 3}, {"2d6!!kl1", "6 6 6 2 1", 8},
	},
	"counting": {
		{"4d10t7", "7 6 10 1", 2}, {"4d10 t7 f1", "7 6 10 1", 1}, {"2d10f2t7", "1 2", -2}, {"3d6tl2", "1 2 3", 2},
		{"3d10cs>=7", "7 8 2", 2}, {"3d10cs7", "7 8 2", 1}, {"3d6kh1t4", "4 5 6", 1}, {"2d10 t7 ie10", "10 1 8", 2},
	},
	"comparing totals": {
		{"2d6>=7", "3 4", 1}, {"2d20kh1>=15", "3 14", 0}, {"2d20pl1>=15", "3 15", 1}, {"1d20+5>=15", "10", 1},
		{"1d20>15", "15", 0}, {"(3d6)>=5", "1 2 2", 1}, {"1d6 != 3", "2", 1}, {"1d6!= 3", "3", 0},
		{"1d6!=1d4", "2 2", 0}, {"1d6!==8", "6 2", 1}, {"1d6!>=6 >= 7", "6 1", 1},
	},
	"as people type": {
		{"1D20+4", "9", 13}, {"4D6KH3", "1 2 3 4", 9}, {" 2 d6 ", "3 4", 7}, {"4d6 kh3", "1 2 3 4", 9},
		{"1d8 + 2 d6", "8 1 2", 11}, {"9−1–2—3", "", 3}, {"6×3÷2", "", 9}, {"1d4\u00a0+\u00a01", "2", 3},
		{"( 1 , 2 )", "", 3}, {"1d6 [a] [b] * 2", "3", 6}, {"1d6[2d6+9]", "3", 3},
	},
	"advantage": {
		{"1d20+5 adv", "4 15", 20}, {"d20+5 DIS", "4 15", 9}, {"(1d20[hit]+1)*2 adv", "4 5", 12}, {"1d20ro1 dis", "1 9 3", 3},
	},
}

func TestTotals(t *testing.T) {
	for topic, cases := range totalCases {
		for _, c := range cases {
			t.Run(topic+"/"+c.text, func(t *testing.T) {
				if diff := cmp.Diff([]int64{c.want}, mustRoll(t, c.text, c.faces).Totals()); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

func TestRepeatsAndLists(t *testing.T) {
	for _, c := range []struct {
		text, faces string
		want        []int64
	}{
		{"2 2d6kh1", "1 2 4 3", []int64{2, 4}},
		{"2x1d6+1", "1 2", []int64{2, 3}},
		{"2 x d6", "1 2", []int64{1, 2}},
		{"2#1d6", "1 2", []int64{1, 2}},
		{"2 (1+1d6)*2", "1 2", []int64{4, 6}},
		{"1d20+5; 2d6", "10 1 2", []int64{15, 3}},
		{"2 1d20 adv;3", "1 2 4 3", []int64{2, 4, 3}},
		{"2#3 goblins", "", []int64{2}},
	} {
		t.Run(c.text, func(t *testing.T) {
			if diff := cmp.Diff(c.want, mustRoll(t, c.text, c.faces).Totals()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestEveryDieKeepsItsHistory(t *testing.T) {
	got := mustRoll(t, "3d6ro1e6mi3pl1t5f3", "1 6 3 2 4").Clauses[0].Outcomes[0].Working.Dice
	want := []dice.Die{
		{Face: 1, Changes: []dice.Change{{Kind: dice.Rerolled, Number: 2}, {Kind: dice.Clamped, Number: 3}}, Value: 3, Dropped: true},
		{Face: 6, Value: 6, Exploded: true, Success: true},
		{Face: 3, Value: 3, Failure: true},
		{Face: 4, Value: 4},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheEarlierDieWinsATie(t *testing.T) {
	for _, text := range []string{"2d6kh1", "2d6kl1"} {
		thrown := mustRoll(t, text, "4 4").Clauses[0].Outcomes[0].Working.Dice
		if thrown[0].Dropped || !thrown[1].Dropped {
			t.Errorf("%s kept the later die: %+v", text, thrown)
		}
	}
}

func TestWhatAnOutcomeIs(t *testing.T) {
	for _, c := range []struct {
		text, faces             string
		crit, fumble, successes bool
	}{
		{text: "1d20+5", faces: "20", crit: true},
		{text: "1d20 dis", faces: "20 1", fumble: true},
		{text: "2d20", faces: "20 20"},
		{text: "5+1d20", faces: "20"},
		{text: "1d100", faces: "20"},
		{text: "(1d20,30)kh1", faces: "20"},
		{text: "2d6t5+1", faces: "5 1", successes: true},
		{text: "2d6t5+1d4", faces: "5 1 1"},
		{text: "2d6t5>=1", faces: "5 1"},
	} {
		got := mustRoll(t, c.text, c.faces).Clauses[0].Outcomes[0]
		if got.Crit() != c.crit || got.Fumble() != c.fumble || got.CountsSuccesses() != c.successes {
			t.Errorf("%+v: crit %t, fumble %t, successes %t", c, got.Crit(), got.Fumble(), got.CountsSuccesses())
		}
	}
}

func TestRollRefuses(t *testing.T) {
	const huge = "999999999999999"
	for text, mention := range map[string]string{
		"1/0":                            "by zero",
		"1//(1d6-6)":                     "by zero",
		"1%0":                            "by zero",
		huge + "*" + huge:                "too large",
		"1/" + huge + "/" + huge:         "too large",
		huge + "*9000+" + huge + "*9000": "too large",
		"(" + strings.Repeat(huge+"*9000,", 2) + ")": "too large",
		"1d6!":           "more than 1000 dice",
		"1d6!!":          "more than 1000 dice",
		"1d6rr6":         "more than 1000 dice",
		"2d6mi1rrl1":     "more than 1000 dice",
		"1000d6ra6":      "more than 1000 dice",
		"400d6ro6;201d6": "more than 1000 dice",
	} {
		t.Run(text, func(t *testing.T) {
			source := &loaded{}
			result, err := mustParse(t, text).Roll(source)
			wantRefusal(t, err, mention)
			if result.Clauses != nil || source.draws > dice.MaxDraws {
				t.Errorf("got %d clauses after %d draws", len(result.Clauses), source.draws)
			}
		})
	}
}

func TestTheLastDrawIsAllowed(t *testing.T) {
	result := mustRoll(t, "999d1ra1", strings.Repeat("1 ", dice.MaxDraws))
	if got := result.Totals()[0]; got != dice.MaxDraws {
		t.Errorf("got %d", got)
	}
}
