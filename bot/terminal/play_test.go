package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"
	"github.com/peterh/liner"

	"warpbot/bot/chat"
)

func printed(t *testing.T, input string, config Config, replies ...chat.Reply) string {
	t.Helper()
	var out strings.Builder
	config.In, config.Out = strings.NewReader(input), &out
	if err := Play(t.Context(), newTable(t, replies...).Session, config); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestJSONAnswersEachLineWithOne(t *testing.T) {
	input := "\ufeff/roll\r\n\n" + strings.Repeat("x", 3*maxLineBytes) + "\n:quit\n/roll\n"
	got := printed(t, input, Config{JSON: true, Greeting: "Hello."}, says(buttons("1 < 2", "Again")))
	want := `{"ok":true,"public":"1 < 2\n[Again]","private":""}
{"ok":true,"public":"","private":""}
{"ok":false,"public":"","private":"That line is too long: the most is 65536 bytes."}
{"ok":true,"public":"","private":""}
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestALastLineNeedsNoLineBreak(t *testing.T) {
	const bufferSize = 4096
	for _, length := range []int{5, bufferSize - 1, bufferSize, bufferSize + 1} {
		got := printed(t, "/roll"+strings.Repeat(" ", length-5), Config{}, says(chat.Message{Text: "4"}))
		if got != "4\n\n" {
			t.Errorf("a line of %d bytes gave %q", length, got)
		}
	}
}

func TestAPipeGetsPlainTextWithPrivateRepliesMarked(t *testing.T) {
	got := printed(t, ":as ayla\n/roll\n", Config{Greeting: "Hello.\n"},
		says(chat.Message{Text: "**Rolled.**"}, private(buttons("7", "Again"))))
	want := "Hello.\n\n(private) You are ayla.\n\nRolled.\n\n(private)\n7\n[Again]\n\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPlayEndsWithItsContextWhileWaitingForALine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, typist := io.Pipe()
		defer typist.Close()
		ctx, cancel := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() { ended <- Play(ctx, newTable(t).Session, Config{In: in, Out: io.Discard}) }()
		synctest.Wait()
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
}

func TestABrokenStreamIsAnError(t *testing.T) {
	broken := errors.New("unplugged")
	reader, writer := io.Pipe()
	reader.CloseWithError(broken)
	for name, config := range map[string]Config{
		"input":  {In: iotest.ErrReader(broken), Out: io.Discard},
		"output": {In: strings.NewReader(":help\n"), Out: writer},
	} {
		if err := Play(t.Context(), newTable(t).Session, config); !errors.Is(err, broken) {
			t.Errorf("a broken %s gave %v", name, err)
		}
	}
}

func TestHistoryIsPrivateAndBounded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "history")
	history := historyFile(path)
	if lines, err := history.load(); err != nil || len(lines) > 0 {
		t.Fatalf("a missing file gave %q, %v", lines, err)
	}
	var typed []string
	for n := range liner.HistoryLimit + 2 {
		typed = append(typed, "/roll "+strconv.Itoa(n))
		if err := history.add(typed[n]); err != nil {
			t.Fatal(err)
		}
	}
	if lines, err := history.load(); err != nil || !slices.Equal(lines, typed[2:]) {
		t.Errorf("loaded %d lines, %v", len(lines), err)
	}
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	if want := len(strings.Join(typed[2:], "\n")) + 1; info.Size() != int64(want) {
		t.Errorf("the file holds %d bytes; want %d", info.Size(), want)
	}
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}
