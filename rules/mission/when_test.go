package mission

import (
	"testing"

	"warpbot/rules/table"
)

func TestMoments(t *testing.T) {
	for when, want := range map[When]Moment{
		"Arrival": {Event: Arrival}, "fight starts": {Event: FightBegun}, "the fight is won": {Event: Won}, "lost": {Event: Lost},
		"round 12": {Event: Round, Number: 12}, "3 clues found": {Event: ClueCount, Number: 3}, "1 clue": {Event: ClueCount, Number: 1},
		"clue the bell falls": {Event: ClueFound, Name: "the bell falls"}, "mark rung": {Event: Marked, Name: "rung"},
		"door opened": {Event: DoorOpened}, "door at C4 opens": {Event: DoorOpened, Name: "C4"},
		"zone Old Bridge entered": {Event: Entered, Name: "Old Bridge"}, "Tide Drone down to half": {Event: AtHalf, Name: "Tide Drone"},
		"Tide Drone has fallen": {Event: Fallen, Name: "Tide Drone"}, "Tide runs out": {Event: RunOut, Name: "Tide"},
		"field collapses":       {Name: "field collapses"},
		"when the fight is won": {Event: Won}, "Round 2 begins": {Event: Round, Number: 2}, "Guard dies": {Event: Fallen, Name: "Guard"},
		// Someone whose name starts like another wording is still someone.
		"Mark Twain falls": {Event: Fallen, Name: "Mark Twain"}, "Clue Keeper at half": {Event: AtHalf, Name: "Clue Keeper"},
	} {
		if got := when.Moment(); got != want {
			t.Errorf("%s: got %+v, want %+v", when, got, want)
		}
	}
}

func TestLengthsOfTime(t *testing.T) {
	for typed, want := range map[string]table.Minute{
		"10 minutes": 10, "1h": 60, "1 day, 2 hours": 26 * 60, "": 0, "soon": 0, "0 min": 0, "31 days": 0,
	} {
		if got, err := ParseTime(typed); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v", typed, got, err)
		}
	}
}
