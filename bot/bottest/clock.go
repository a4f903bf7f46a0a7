package bottest

import (
	"regexp"
	"strings"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/terminal"
)

// TimedTable is a table whose clock moves only when the test says, and whose deadlines ring.
type TimedTable struct {
	*Table
	Now time.Time
}

// Timed stops the table's clock at noon on the first day of 2030.
func (tb *Table) Timed() *TimedTable {
	timed := &TimedTable{tb, time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	timed.Wind()
	return timed
}

// Wind gives the clock to the router. A restart makes a new router, which needs it again.
func (tb *TimedTable) Wind() {
	tb.Router().Now = func() time.Time { return tb.Now }
	tb.Session.Alarms = tb.Router()
}

// Wait returns what the table hears in that time.
func (tb *TimedTable) Wait(length time.Duration) terminal.Outcome {
	tb.T.Helper()
	tb.Now = tb.Now.Add(length)
	return tb.Must("")
}

var onlyPings = regexp.MustCompile(`\A(@.*\n?)*\z`)

// QuietFor waits, and fails if the table hears anything but a ping.
func (tb *TimedTable) QuietFor(length time.Duration) {
	tb.T.Helper()
	heard := tb.Wait(length)
	if !onlyPings.MatchString(heard.Public + heard.Private) {
		tb.T.Errorf("the table heard %+v", heard)
	}
}

// Due lists the deadlines that have passed, without ringing them.
func (tb *TimedTable) Due() []chat.Alarm {
	tb.T.Helper()
	due, err := tb.Router().DueAlarms(tb.T.Context(), tb.Fight.Guild)
	tb.check(err)
	return due
}

// Contains fails the test for each part that is not in the text.
func Contains(t T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}
