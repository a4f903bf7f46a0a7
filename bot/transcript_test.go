package bot_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the transcripts' replies, to be reviewed as a diff")

// TestTranscripts plays testdata/*.txt. An indented line is a reply; the others are:
//
//	# a comment
//	== a case, on a new table
//	setup NAME    the lines of testdata/setup/NAME.txt, with no replies shown
//	restart       close the database and open it again
//	tracker       show the live tracker
//	suggest LINE  show what Tab offers
//
// and whatever `warpbot play` reads.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "*.txt"))
	if len(paths) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := replay(t, string(want))
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func replay(t *testing.T, transcript string) string {
	var out strings.Builder
	reply := func(mark, text string) {
		for line := range strings.Lines(text) {
			out.WriteString(strings.TrimRight("\t"+mark+line, "\n") + "\n")
		}
	}
	var tb *table
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, "\t") {
			continue
		}
		out.WriteString(line)
		line = strings.TrimSpace(line)
		switch verb, rest, _ := strings.Cut(line, " "); verb {
		case "", "#":
		case "==":
			tb = newTable(t)
		case "setup":
			tb.setUp(rest)
		case "restart":
			tb.restart()
		case "tracker":
			reply("", tb.tracker())
		case "suggest":
			reply("", strings.Join(tb.session.Suggest(t.Context(), rest), "\n"))
		case ":as", ":in", ":dice":
			tb.must(line)
		default:
			before := tb.state()
			outcome := tb.do(line)
			reply("", outcome.Public)
			if outcome.OK {
				reply("(private) ", outcome.Private)
				continue
			}
			reply("(refused) ", outcome.Private)
			if tb.state() != before {
				t.Errorf("%s was refused, yet changed something", line)
			}
		}
	}
	return out.String()
}
