package warpfield_test

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/proptest"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// storedPieces reads the map's pieces from the database.
func storedPieces(tb *bottest.Table) (pieces battlemap.Pieces) {
	if err := json.Unmarshal([]byte(tb.Query(`SELECT CAST(body AS TEXT) FROM records WHERE kind = 'map:pieces'`)), &pieces); err != nil {
		tb.T.Fatalf("%v", err)
	}
	return pieces
}

func TestNoWalkCrossesAWall(t *testing.T) {
	t.Parallel()
	squares := grid.Grid{Shape: grid.Squares, Columns: 8, Rows: 6}
	proptest.CheckCases(t, 10, func(t *rapid.T) {
		cells := rapid.SampledFrom(slices.Collect(squares.Whole().Cells))
		walls := rapid.SliceOfNDistinct(cells, 8, 14, grid.Cell.String).Draw(t, "walls")
		tb := kit.Table(t, "party")
		at, walls := walls[0], walls[1:]
		painted := squares.SetOf(slices.Values(walls)).Area().String()
		tb.Must("/map new size:8x6", "/map place Ivy at:"+at.String(), "/map paint "+painted+" with:Wall")
		for range 10 {
			to := cells.Draw(t, "to")
			if !tb.Try("/move character:Ivy to:" + to.String()).OK {
				continue
			}
			trail := storedPieces(tb).Trail.Cells
			if trail[0] != at || trail[len(trail)-1] != to {
				t.Fatalf("the walk from %s to %s left the trail %v", at, to, trail)
			}
			for _, next := range trail[1:] {
				if squares.Distance(at, next) != 1 || slices.ContainsFunc(walls, grid.Span(at, next).Has) {
					t.Fatalf("the step from %s to %s jumps, or meets a wall", at, next)
				}
				at = next
			}
		}
	})
}

// picturesShown is a checksum of each picture on the live card and in the last reply, as drawn, with its alt text.
func picturesShown(tb *bottest.Table) (sums []string) {
	cards := []*chat.Card{tb.Card.Card}
	for _, m := range tb.Last.Messages {
		if m.Card != nil {
			cards = append(cards, m.Card)
		}
	}
	for _, card := range cards {
		for _, part := range card.Parts {
			if part.Picture == nil {
				continue
			}
			file, err := part.Picture.Painter.Paint(context.Background())
			if err != nil {
				tb.T.Fatalf("%v", err)
			}
			sums = append(sums, fmt.Sprint(crc32.ChecksumIEEE(file.Data), file.Description))
		}
	}
	if sums == nil {
		tb.T.Fatalf("the card has no picture:\n%s", tb.WholeCard())
	}
	return sums
}

// The west room is A1-F6, and the party never leaves it. The east room is behind a wall and a closed door, under fog.
func TestMovesTellAPlayerNoSecret(t *testing.T) {
	t.Parallel()
	const west, east = "{A|B|C|D|E|F}{1|2|3|4|5}", "{I|J|K|L}{1|2|3|4|5|6}"
	secrets := []string{
		"/map place Sentry at:" + east, "/map place Lurker at:{A|B|C|D|E|F}6", "/map place Lurker at:" + east,
		"/map paint " + east + "-" + east + " with:{Wall|Door|Half Cover|Acid|Burning}", "/map paint " + east + " zone:Vault height:10",
	}
	moves := []string{
		"/move {" + west + "|" + east + "|Sentry|Lurker|Vault|Drone}", "/move", "/terrain show", "/act Move {to|target}:{Sentry|Lurker}",
		"/attack {Sentry|Lurker}", "/odds attack {Sentry|Drone}", ":press {Sentry|Drone}", ":press {Attack|Full attack}",
	}
	proptest.CheckCases(t, 5, func(t *rapid.T) {
		tables := []*bottest.Table{kit.Table(t, "party", "two_rooms"), kit.Table(t, "party", "two_rooms")}
		compare := func(secrets []string, line string) {
			var seen [2]string
			for i, tb := range tables {
				tb.Must(":as gm", bottest.DrawLine(t, secrets, ""), ":as ivy", ":dice 1 1 1 1")
				outcome := tb.Try(line)
				seen[i] = fmt.Sprintln(outcome.OK, outcome.Public, outcome.Private, tb.WholeCard(), picturesShown(tb))
			}
			if seen[0] != seen[1] {
				t.Fatalf("%s tells the tables apart:\n%s\n%s", line, seen[0], seen[1])
			}
		}
		for range 8 {
			compare(secrets, bottest.DrawLine(t, moves, ""))
		}
		compare([]string{"/map place Lurker at:" + west}, "/move") // in the way of a walk, it would be found
	})
}

// rubbleFile is a Universal VTT file that is strewn with short walls, but for the rows in which the fight is.
func rubbleFile(columns, rows, segments int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var walls []string
	for len(walls) < segments {
		x, y := random.Float64()*float64(columns-1), random.Float64()*float64(rows-1)
		if middle := float64(rows / 2); y < middle-2 || y > middle+1 {
			walls = append(walls, fmt.Sprintf(`[{"x":%.2f,"y":%.2f},{"x":%.2f,"y":%.2f}]`, x, y, x+random.Float64()/2, y+random.Float64()/2+0.01))
		}
	}
	return fmt.Sprintf(`{"resolution":{"map_size":{"x":%d,"y":%d}},"line_of_sight":[%s]}`, columns, rows, strings.Join(walls, ","))
}

// putInTheMiddle lines the fight of four up in the middle of a map, and returns the cell so many columns from Ivy's.
func putInTheMiddle(tb *bottest.Table, columns, rows int) (beside func(int) string) {
	beside = func(n int) string { return grid.Cell{Column: columns/2 + n, Row: rows/2 - 1}.String() }
	for name, n := range map[string]int{"Ivy": 0, "Corridor Drone 1": 1, "Corridor Drone 2": 6, "Rook": -6} {
		tb.Must("/map place " + name + " at:" + beside(n))
	}
	return beside
}

// BenchmarkMove times a /move, with the live card's menu of intentions.
// One on the large map should cost at most ten times one on the small.
func BenchmarkMove(b *testing.B) {
	for _, size := range [][3]int{{20, 15, 0}, {100, 100, 5000}} {
		for _, fog := range []bool{false, true} {
			b.Run(fmt.Sprintf("%dx%d with %d segments, fog %v", size[0], size[1], size[2], fog), func(b *testing.B) {
				tb := crowdedFight(kit.TableOnNewFile(b), 4, "")
				tb.WriteFile("rubble.uvtt", rubbleFile(size[0], size[1], size[2]))
				tb.Must("/state remove party state:Frightened", "/map import rubble.uvtt", fmt.Sprint("/map fog on:", fog))
				beside := putInTheMiddle(tb, size[0], size[1])
				moves := 0
				for b.Loop() {
					moves++
					reply := tb.Router().Handle(b.Context(), bottest.Request("ivy", "move", "to", beside(-4*(moves%2)), "free", "true"))
					if reply.Refused || !strings.Contains(reply.Live.Added.Text, "moves 20 ft") {
						b.Fatalf("the move was not made: %+v", reply)
					}
				}
			})
		}
	}
}

// BenchmarkAttackOnAMap times an /attack as BenchmarkAttack does. One on a map should cost at most 1.5 times one without.
func BenchmarkAttackOnAMap(b *testing.B) {
	for _, name := range []string{"no map", "20x15"} {
		b.Run(name, func(b *testing.B) {
			tb := crowdedFight(kit.TableOnNewFile(b), 4, "")
			if name != "no map" {
				tb.Must("/map new size:20x15", "/map paint C3-E5 with:Difficult Terrain zone:Rubble", "/map paint P10-R12 with:Acid zone:Spill",
					"/map paint H3-M3 with:Wall", "/map paint G9, N5 with:Half Cover")
				putInTheMiddle(tb, 20, 15)
			}
			timeAttacks(b, tb)
		})
	}
}

// BenchmarkForecastOnAMap times /odds encounter for four against seven, with no map and on a generated one.
func BenchmarkForecastOnAMap(b *testing.B) {
	const fights = 20
	for _, name := range []string{"no map", "Urban Streets"} {
		b.Run(name, func(b *testing.B) {
			tb := kit.Table(b, "four_against_seven")
			if name != "no map" {
				tb.Must("/map new seed:1 template:" + name)
			}
			for b.Loop() {
				tb.Must(fmt.Sprint("/odds encounter fights:", fights))
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(fights*b.N), "ns/fight")
		})
	}
}
