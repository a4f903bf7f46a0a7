package bottest

import (
	"regexp"
	"strings"
	"testing"

	"warpbot/bot/terminal"
)

// Case is a play whose numbers are worked out from the books, and not copied from a reply:
//
//	== state:Ablaze, state:Wet | what it shows     the tags name the effects that it tests, if any
//	setup NAME, restart, tracker, # a comment      as in a transcript
//	? REGEX, ! REGEX                               the last reply has it, or has not
//	?public REGEX, !public REGEX                   the same, of what everyone sees
//	?refused REGEX                                 the last line was refused, with that
//
// Any other line is typed at the terminal, and has to be accepted unless ?refused follows.
type Case struct {
	Title  string
	Tags   []string
	setUps []string // those that it begins with
	lines  []string // the rest
}

// ReadCases reads each file that a pattern matches.
func ReadCases(t *testing.T, patterns ...string) (cases []Case) {
	t.Helper()
	for _, path := range glob(t, patterns) {
		for _, block := range strings.Split("\n"+readText(t, path), "\n== ")[1:] {
			lines := strings.Split(block, "\n")
			c := Case{Title: titleOf(path) + " " + lines[0]}
			c.setUps, c.lines = cutSetUps(lines[1:])
			if tags, _, tagged := strings.Cut(lines[0], " | "); tagged {
				c.Tags = strings.Split(tags, ", ")
			}
			cases = append(cases, c)
		}
	}
	return cases
}

// PlayCases plays the cases of each file that a pattern matches, each on a new table.
func (k *Kit) PlayCases(t *testing.T, patterns ...string) {
	for _, c := range ReadCases(t, patterns...) {
		t.Run(c.Title, func(t *testing.T) {
			t.Parallel()
			c.play(k.Table(t, c.setUps...))
		})
	}
}

func (c Case) play(tb *Table) {
	var last terminal.Outcome
	var typed string
	expectations := 0
	for i, line := range c.lines {
		verb, rest, _ := strings.Cut(line, " ")
		switch verb {
		case "", "#":
		case "setup":
			tb.SetUp(rest)
		case "restart":
			tb.Restart()
		case "?", "!", "?public", "!public", "?refused":
			expectations++
			shown := last.Public
			if !strings.HasSuffix(verb, "public") {
				shown += "\n" + last.Private
			}
			found := regexp.MustCompile(rest).MatchString(shown)
			if found != (verb[0] == '?') || verb == "?refused" && last.OK {
				tb.T.Fatalf("after %s, %q does not hold of:\n%s", typed, line, shown)
			}
		case "tracker":
			typed, last = line, terminal.Outcome{OK: true, Public: tb.CardText()}
		default:
			typed = line
			if i+1 < len(c.lines) && strings.HasPrefix(c.lines[i+1], "?refused") {
				last = tb.Try(line)
			} else {
				last = tb.Must(line)
			}
		}
	}
	if expectations == 0 {
		tb.T.Errorf("it expects nothing")
	}
}

// cutSetUps takes the set-ups from the head of a case.
func cutSetUps(lines []string) (setUps, rest []string) {
	for i, line := range lines {
		if name, ok := strings.CutPrefix(line, "setup "); ok {
			setUps = append(setUps, name)
		} else if line != "" && !strings.HasPrefix(line, "#") {
			return setUps, lines[i:]
		}
	}
	return setUps, nil
}
