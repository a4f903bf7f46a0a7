package mission

import (
	"regexp"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
)

// When is a trigger's moment as it is typed, such as "round 2" or "Tide Drone falls".
type When string

// Event is a sort of moment.
type Event int

// The events. Each has its plainest wording beside it.
const (
	GamesOwn   Event = iota // any other words, which the game has to know: "field collapses"
	Arrival                 // "arrival"
	FightBegun              // "fight starts"
	Won                     // "won"
	Lost                    // "lost"
	Round                   // "round 2"
	ClueCount               // "3 clues"
	ClueFound               // "clue wet footprints"
	Marked                  // "mark bell rung"
	DoorOpened              // "door C4 opened"
	Entered                 // "Balcony entered"
	AtHalf                  // "Tide Drone at half"
	Fallen                  // "Tide Drone falls"
	RunOut                  // "Tide runs out"
)

// Moment is a When that has been read.
type Moment struct {
	Event  Event
	Name   string // of whom or what it is about; for GamesOwn, all its words
	Number int    // of a Round or a ClueCount
}

// wordings are tried in order. Those for a clue and a mark are in lower case, since a name can start with either word.
var wordings = []struct {
	event Event
	form  *regexp.Regexp
}{
	{Arrival, wording(`(?:on )?arrival|arrive`)},
	{FightBegun, wording(`(?:the |a )?fight(?: starts| begins)?`)},
	{Won, wording(`(?:(?:the )?fight (?:is )?)?won`)},
	{Lost, wording(`(?:(?:the )?fight (?:is )?)?lost`)},
	{Round, wording(`round (\d{1,3})(?: starts| begins)?`)},
	{ClueCount, wording(`(\d{1,3}) clues?(?: found)?`)},
	{ClueCount, wording(`clues (\d{1,3})`)},
	{ClueFound, wording(`(?-i:clue) (.+)`)},
	{Marked, wording(`(?-i:mark) (.+)`)},
	{DoorOpened, wording(`(?:a |the )?door(?: (?:at )?([a-z]{1,2}\d{1,3}))? (?:is )?(?:opened|opens|open)`)},
	{Entered, wording(`(?:zone )?(.+?) (?:is )?entered`)},
	{AtHalf, wording(`(.+?) (?:is )?(?:at |down to )half`)},
	{Fallen, wording(`(.+?) (?:falls|dies|is defeated|(?:is |has )?fallen)`)},
	{RunOut, wording(`(?:countdown )?(.+?) (?:runs|has run|run) out`)},
}

func wording(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:when )?(?:` + pattern + `)\.?$`)
}

// Moment reads it.
func (w When) Moment() Moment {
	for _, wording := range wordings {
		parts := wording.form.FindStringSubmatch(string(w))
		if parts == nil {
			continue
		}
		about := strings.Join(parts[1:], "")
		if wording.event == Round || wording.event == ClueCount {
			number, _ := strconv.Atoi(about) // it is three digits at most
			return Moment{Event: wording.event, Number: number}
		}
		return Moment{Event: wording.event, Name: about}
	}
	return Moment{Name: string(w)}
}

// MaxTime is the furthest that an outcome moves the clock.
const MaxTime = 30 * table.Day

var timeForm = regexp.MustCompile(`(?i)^(?:(\d{1,4}) ?d(?:ays?)?)?[ ,]*(?:(\d{1,4}) ?h(?:ours?)?)?[ ,]*(?:(\d{1,5}) ?m(?:in|inutes?)?)?$`)

// ParseTime reads a length of time, such as "10 minutes" or "1 day 2 hours".
func ParseTime(typed string) (table.Minute, error) {
	var numbers [3]int
	if parts := timeForm.FindStringSubmatch(typed); parts != nil {
		for i, digits := range parts[1:] {
			numbers[i], _ = strconv.Atoi(digits) // a part that is left out is 0
		}
	}
	length := table.Length(numbers[0], numbers[1], numbers[2])
	if length == 0 || length > MaxTime {
		return 0, rules.Refuse("“%s” is no length of time from 1 minute to %s. Write it as in 10 minutes, or 2 hours.", typed, MaxTime)
	}
	return length, nil
}
