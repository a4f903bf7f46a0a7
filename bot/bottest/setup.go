package bottest

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules/dice"
)

// SetUp plays the file NAME.txt of the kit's set-ups, for each name. In one, the line "stock FILE" imports a file of its folder.
func (tb *Table) SetUp(names ...string) {
	tb.T.Helper()
	for _, line := range tb.linesOf(names) {
		if entry, ok := strings.CutPrefix(line, "shelve "); ok {
			tb.kit.Shelve(tb, entry)
		} else {
			tb.Must(line)
		}
	}
}

func (tb *Table) linesOf(setUps []string) (lines []string) {
	tb.T.Helper()
	for _, name := range setUps {
		folder, file := path.Split(name)
		folder, err := filepath.Abs(strings.Replace(tb.kit.SetUps, "*", path.Clean(folder), 1))
		tb.check(err)
		text, err := os.ReadFile(filepath.Join(folder, file+".txt"))
		tb.check(err)
		for line := range strings.Lines(string(text)) {
			if stock, ok := strings.CutPrefix(strings.TrimSpace(line), "stock "); ok {
				lines = append(lines, "/library import file:"+filepath.Join(folder, stock), ":press Import")
			} else if !strings.HasPrefix(line, "#") {
				lines = append(lines, strings.TrimSpace(line))
			}
		}
	}
	return lines
}

// opening is all that came of playing some set-ups at an empty table.
type opening struct {
	replies []chat.Reply
	throws  []throw
	rows    []tableRows
}

type throw struct{ low, high int }

// open clears the table and plays set-ups. A thousand cases start in one of a few dozen ways, so only the first plays them in full.
func (tb *Table) open(setUps []string) {
	tb.T.Helper()
	key := strings.Join(setUps, " ")
	if known, ok := tb.kit.openings.Load(key); ok {
		tb.opening = known.(*opening)
		tb.repeat(setUps, tb.opening)
		return
	}
	tb.opening = tb.record(setUps)
	tb.kit.openings.Store(key, tb.opening)
}

func (tb *Table) record(setUps []string) *opening {
	tb.T.Helper()
	tb.check(tb.host.empty())
	o, source := new(opening), tb.Dice
	tb.Dice = notedDice{source, o}
	tb.answer = func(request chat.Request) chat.Reply {
		reply := tb.Router().Handle(tb.T.Context(), request)
		o.replies = append(o.replies, reply)
		return reply
	}
	tb.SetUp(setUps...)
	tb.Dice, tb.answer = source, nil
	rows, err := tb.host.dump()
	tb.check(err)
	o.rows = rows
	return o
}

// repeat copies the rows, and gives the terminal the same lines and replies, so that it has the same members and buttons.
func (tb *Table) repeat(setUps []string, o *opening) {
	tb.T.Helper()
	tb.check(tb.host.fill(o.rows))
	for _, thrown := range o.throws {
		tb.Dice.Between(thrown.low, thrown.high)
	}
	answered := 0
	tb.answer = func(chat.Request) chat.Reply {
		answered++
		return o.replies[answered-1]
	}
	for _, line := range tb.linesOf(setUps) {
		if !strings.HasPrefix(line, "shelve ") {
			tb.Must(line)
		}
	}
	tb.answer = nil
}

// notedDice adds each throw to an opening.
type notedDice struct {
	source  dice.Source
	opening *opening
}

func (d notedDice) Between(low, high int) int {
	d.opening.throws = append(d.opening.throws, throw{low, high})
	return d.source.Between(low, high)
}
