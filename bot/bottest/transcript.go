package bottest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the transcripts' replies, to be reviewed as a diff")

// PlayTranscripts plays each file that a pattern matches, and compares the replies.
// An indented line is a reply; the others are:
//
//	# a comment
//	== a case, on a new table
//	setup NAME    the lines of that set-up, with no replies shown
//	restart       close the database and open it again
//	tracker       show the live card, without its story
//	suggest LINE  show what Tab offers
//
// and whatever `warpbot play` reads.
func (k *Kit) PlayTranscripts(t *testing.T, patterns ...string) {
	for _, path := range glob(t, patterns) {
		t.Run(titleOf(path), func(t *testing.T) {
			t.Parallel()
			want := readText(t, path)
			got := k.replay(t, want)
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != want {
				t.Errorf("%s: -want +got:\n%s", path, cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")))
			}
		})
	}
}

func glob(t *testing.T, patterns []string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		matches, err := filepath.Glob(filepath.FromSlash(pattern))
		if err != nil {
			t.Fatal(err)
		}
		paths = append(paths, matches...)
	}
	if paths == nil {
		t.Fatalf("no file matches %v", patterns)
	}
	return paths
}

// titleOf is a file's name, after its feature's if it has one: "fight-attack.txt". A slash would part it in two for -run.
func titleOf(path string) string {
	feature, _, _ := strings.Cut(filepath.ToSlash(path), "testdata/")
	return strings.ReplaceAll(feature, "/", "-") + filepath.Base(path)
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// replay returns the transcript with the replies of today.
func (k *Kit) replay(t *testing.T, transcript string) string {
	var out strings.Builder
	reply := func(mark, text string) {
		for line := range strings.Lines(text) {
			out.WriteString(strings.TrimRight("\t"+mark+line, "\n") + "\n")
		}
	}
	var tb *Table
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, "\t") {
			continue
		}
		out.WriteString(line)
		line = strings.TrimSpace(line)
		verb, rest, _ := strings.Cut(line, " ")
		switch verb {
		case "", "#":
		case "==":
			if tb != nil {
				tb.leave()
			}
			tb = k.Table(t)
		case "setup":
			tb.SetUp(rest)
		case "restart":
			tb.Restart()
		case "tracker":
			reply("", tb.CardText())
		case "suggest":
			reply("", strings.Join(tb.Session.Suggest(t.Context(), rest), "\n"))
		case ":as", ":in", ":dice":
			tb.Must(line)
		default:
			outcome := tb.Try(line)
			outcome.Private = strings.ReplaceAll(outcome.Private, tb.Session.Folder+string(filepath.Separator), "") // it differs in every run
			reply("", outcome.Public)
			if outcome.OK {
				reply("(private) ", outcome.Private)
			} else {
				reply("(refused) ", outcome.Private)
			}
		}
	}
	return out.String()
}
