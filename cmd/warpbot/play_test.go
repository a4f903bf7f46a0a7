package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"warpbot/bot/terminal"
)

// typeAt runs warpbot on a database, with no token, and returns what it printed.
func typeAt(t *testing.T, database, input string, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	env := map[string]string{"WARPBOT_DB": database}
	getenv := func(name string) string { return env[name] }
	if err := run(t.Context(), args, process{getenv, strings.NewReader(input), &out, &out}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestWithNoArgumentsItPlaysAndKeepsTheTable(t *testing.T) {
	database := filepath.Join(t.TempDir(), "table.db")
	if out := typeAt(t, database, "/flow add 12\n"); !strings.Contains(out, "DISCORD_TOKEN") {
		t.Errorf("it does not say how to connect: %s", out)
	}
	if out := typeAt(t, database, "/flow show\n", "play"); !strings.Contains(out, "Flow 12/100") {
		t.Error(out)
	}
}

func TestTwoTerminalsOnOneFileLoseNothing(t *testing.T) {
	database := filepath.Join(t.TempDir(), "table.db")
	typeAt(t, database, "", "play")
	var terminals sync.WaitGroup
	for range 2 {
		terminals.Go(func() { typeAt(t, database, strings.Repeat("/flow add 1\n", 20), "play") })
	}
	terminals.Wait()
	if out := typeAt(t, database, "/flow show\n", "play"); !strings.Contains(out, "Flow 40/100") {
		t.Error(out)
	}
}

func TestTheDemoOpensAMissionWhoseButtonsCanBeTyped(t *testing.T) {
	for game, wanted := range map[string][]string{
		"warp-field": {"The Late Showing", "👥 Torva Kesh", "[Ask for orders]", "Every Field has an Anomaly"},
		"warps":      {"The Troll of Eelwick", "👥 Hedda", "[Ask about the job]", "the troll at the ford"},
	} {
		database := filepath.Join(t.TempDir(), "table.db")
		printed := typeAt(t, database, "ask\n", "play", "--demo", "--game", game)
		for _, want := range wanted {
			if !strings.Contains(printed, want) {
				t.Errorf("%s lacks %q:\n%s", game, want, printed)
			}
		}
		if lines := strings.Count(typeAt(t, database, "ask\n", "play", "--demo", "--game", game, "--json"), "\n"); lines != 1 {
			t.Errorf("%s answers one line with %d of JSON", game, lines)
		}
		if _, err := os.Stat(database); err == nil {
			t.Error("the demo touched the real database")
		}
	}
}

func TestEverythingTheSandboxSuggestsWorksAndLeavesNothing(t *testing.T) {
	for game := range sandboxes {
		t.Run(game, func(t *testing.T) { followGreeting(t, game) })
	}
}

func followGreeting(t *testing.T, game string) {
	database := filepath.Join(t.TempDir(), "table.db")
	suggested := regexp.MustCompile(`(?m)^  [/:].*$`).FindAllString(sandboxes[game].greeting, -1)
	printed := typeAt(t, database, strings.Join(suggested, "\n"), "play", "--sandbox", "--game", game, "--json")
	answers := strings.Split(strings.TrimSpace(printed), "\n")
	if len(suggested) == 0 || len(answers) != len(suggested) {
		t.Fatalf("%d lines got %d answers", len(suggested), len(answers))
	}
	for i, answer := range answers {
		var outcome terminal.Outcome
		if err := json.Unmarshal([]byte(answer), &outcome); err != nil || !outcome.OK {
			t.Errorf("%s: %s", suggested[i], answer)
		}
	}
	if _, err := os.Stat(database); err == nil {
		t.Error("the demo touched the real database")
	}
}

func TestTheSandboxsHintsLeadThroughAWholeFight(t *testing.T) {
	next := regexp.MustCompile(`Next: "(.+?)"[^\n]*\s*$`)
	for i, game := range slices.Repeat([]string{"warp-field", "warps"}, 3) {
		seed := fmt.Sprint(i/2 + 1)
		keys, typing := io.Pipe()
		screen, printing := io.Pipe()
		go func() {
			noEnvironment := func(string) string { return "" }
			args := []string{"play", "--sandbox", "--game", game, "--seed", seed}
			printing.CloseWithError(run(t.Context(), args, process{noEnvironment, keys, printing, printing}))
		}()
		page := make([]byte, 1<<16)
		reply := func() string { // each is one write
			n, _ := screen.Read(page)
			return string(page[:n])
		}
		reply()
		for line, steps := "/initiative start", 0; line != "/sheet show"; steps++ {
			fmt.Fprintln(typing, line)
			shown := reply()
			hint := next.FindStringSubmatch(shown)
			if hint == nil || steps > 300 {
				t.Fatalf("%s, seed %s: after %d steps, %s leads nowhere:\n%s", game, seed, steps, line, shown)
			}
			line = hint[1]
		}
		typing.Close()
		if _, err := io.ReadAll(screen); err != nil {
			t.Error(err)
		}
	}
}

func TestASeedRepeatsTheDiceAndNoSeedDoesNot(t *testing.T) {
	roll := func(flags ...string) string {
		return typeAt(t, filepath.Join(t.TempDir(), "table.db"), "/roll 40d20\n", append([]string{"play", "--json"}, flags...)...)
	}
	if a, b := roll("--seed", "0"), roll("--seed", "0"); a != b || a == roll("--seed", "1") {
		t.Error("the seed does not decide the dice")
	}
	if a, b := roll(), roll(); a == b {
		t.Error("two unseeded tables rolled alike")
	}
}

func TestTheReadmesTranscriptIsReal(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	_, transcript, _ := strings.Cut(string(readme), "```text\n")
	transcript, _, _ = strings.Cut(transcript, "```")
	var typed []string
	for _, line := range regexp.MustCompile(`(?m)^> (.*)$`).FindAllStringSubmatch(transcript, -1) {
		typed = append(typed, line[1])
	}
	opening, _, _ := strings.Cut(transcript, "> ")
	transcript = strings.TrimPrefix(transcript, opening)
	if printed := typeAt(t, "", "", "play", "--demo"); !strings.Contains(printed, strings.TrimSpace(opening)) {
		t.Errorf("the README should begin with a part of:\n%s", printed)
	}
	var got strings.Builder
	answers := json.NewDecoder(strings.NewReader(typeAt(t, "", strings.Join(typed, "\n"), "play", "--demo", "--json", "--seed", "1")))
	for _, line := range typed {
		var outcome terminal.Outcome
		if err := answers.Decode(&outcome); err != nil {
			t.Fatal(err)
		}
		got.WriteString("> " + line + "\n" + strings.TrimSpace(outcome.Public+"\n"+outcome.Private) + "\n")
	}
	if len(typed) == 0 || got.String() != transcript {
		t.Errorf("the README should show:\n%s", &got)
	}
}

func TestCommandsPrintsTheManifest(t *testing.T) {
	if want, err := os.ReadFile("../../commands.json"); err != nil || typeAt(t, "", "", "commands") != string(want) {
		t.Error("it differs from commands.json", err)
	}
}

func TestATokenFileIsReadAsEditorsSaveIt(t *testing.T) {
	for _, saved := range []string{"a.b", "a.b\r\n", "\ufeffa.b\n", "\"Bot a.b\"", "\xff\xfea\x00.\x00b\x00\r\x00\n\x00"} {
		path := filepath.Join(t.TempDir(), "token")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		env := map[string]string{tokenFileVariable: path}
		if token, err := (process{getenv: func(name string) string { return env[name] }}).token(); token != "a.b" {
			t.Errorf("%q: got %q, %v", saved, token, err)
		}
	}
}
