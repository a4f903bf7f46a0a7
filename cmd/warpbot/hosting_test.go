package main

import (
	"database/sql"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"warpbot/bot/discord/discordtest"
)

var owner = func() discordtest.Actor {
	actor := discordtest.Member("1", "gm")
	actor.Permissions = discordtest.ManageServer
	return actor
}()

// says runs another warpbot with the same settings. Its output, and "error: " with any error, must match.
func (h *host) says(want, input string, args ...string) {
	h.t.Helper()
	var out strings.Builder
	if err := run(h.t.Context(), args, process{h.getenv, strings.NewReader(input), &out, &out}); err != nil {
		out.WriteString("error: " + err.Error())
	}
	if !regexp.MustCompile("(?s)"+want).MatchString(out.String()) || strings.Contains(out.String(), h.Token) {
		h.t.Errorf("warpbot %s does not match %s, or shows the token:\n%s", args, want, &out)
	}
}

func (h *host) addFlow(want string) discordtest.Message {
	h.t.Helper()
	return h.command(want, owner, "flow add", discordtest.Integer("amount", 5))
}

func TestABackupTakenInPlayIsRestoredOnceTheBotHasStopped(t *testing.T) {
	h, backup := newHost(t), filepath.Join(t.TempDir(), "copy.db")
	h.says("^error: .*missing", "", "backup", backup)
	stop := h.start()
	h.addFlow("Flow 5/100")
	h.says("^Copied", "", "backup", backup)
	h.says("^error: .*exists already", "", "backup", backup)
	h.addFlow("Flow 10/100")
	h.says("^error: .*another `warpbot serve`", "", "serve")
	h.says(`"ok": ?true`, "/roll d6\n", "play", "--json")
	h.says("^error: nothing was restored.*stop that one", "", "restore", backup)
	stop()

	h.says("^What was there is now in.*Restored", "", "restore", backup)
	stop = h.start()
	h.command("Flow 5/100", owner, "flow show")
	stop()

	replaced, _ := filepath.Glob(h.env["WARPBOT_DB"] + ".replaced-*/table.db")
	if len(replaced) != 1 {
		t.Fatalf("what was replaced is in %v", replaced)
	}
	h.says("Restored", "", "restore", replaced[0])
	h.start()
	h.command("Flow 10/100", owner, "flow show")
}

func TestALockedDatabaseIsToldToThePlayerTheLogAndTheMonitor(t *testing.T) {
	h := newHost(t)
	h.says("^error: set "+monitorVariable, "", "health")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	h.env[monitorVariable] = free.Addr().String()
	h.says("error: "+monitorVariable+" needs a free", "", "serve")
	free.Close()
	stop := h.start()
	h.Await("health", func() bool {
		return process{getenv: h.getenv, out: io.Discard}.health(t.Context()) == nil
	})

	other, err := sql.Open("sqlite", h.env["WARPBOT_DB"]+"?_txlock=immediate&_pragma=busy_timeout(10000)")
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	lock, err := other.Begin()
	if err != nil {
		t.Fatal(err)
	}
	if !h.addFlow("nothing was saved").Private {
		t.Error("the refusal is public")
	}
	h.command("nothing was saved", owner, "sheet create", discordtest.Text("name", "Zebulon"))
	h.says("^error: .*locked", "", "health")
	h.expectMetrics("warpbot_database_fault 1", "warpbot_connected 1", `warpbot_request_seconds_count{kind="command",outcome="refused"} 2`)
	if err := lock.Rollback(); err != nil {
		t.Fatal(err)
	}
	h.addFlow("Flow 5/100")
	h.says("^ok", "", "health")
	h.expectMetrics("warpbot_database_fault 0", `warpbot_request_seconds_count{kind="command",outcome="saved"} 1`, "go_goroutines")

	h.SetAllowance(0)
	h.InvalidateSessions() // a connection that is only dropped would be resumed at once
	h.Await("ill health", func() bool {
		return process{getenv: h.getenv, out: io.Discard}.health(t.Context()) != nil
	})
	h.says("^error: not connected", "", "health")
	stop()
	log := h.log.String()
	saysTooMuch := strings.Contains(log, "request failed") || strings.Contains(log, "Zebulon")
	if strings.Count(log, "the database cannot save") != 1 || saysTooMuch {
		t.Errorf("the log is:\n%s", log)
	}
}

func (h *host) expectMetrics(lines ...string) {
	h.t.Helper()
	response, err := http.Get("http://" + h.env[monitorVariable] + "/metrics")
	if err != nil {
		h.t.Fatal(err)
	}
	defer response.Body.Close()
	page, _ := io.ReadAll(response.Body)
	for _, line := range lines {
		if !strings.Contains(string(page), "\n"+line) {
			h.t.Errorf("%s is not in:\n%s", line, page)
		}
	}
}

func TestTheDoctorChangesNothingAndSaysWhatToMend(t *testing.T) {
	h := newHost(t)
	path := h.env["WARPBOT_DB"]
	h.says("^ok +Token.*not yet those.*not there yet.*none yet[^\n]*\n$", "", "doctor")
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) > 0 || h.Identifies() > 0 {
		t.Errorf("it left %v, or signed in", left)
	}
	h.start()()
	h.says("Commands: registered.*table.db: sound.*starts\n$", "", "doctor")

	if err := os.Mkdir(path+".backups", 0o700); err != nil {
		t.Fatal(err)
	}
	h.says("^Copied", "", "backup", filepath.Join(path+".backups", time.Now().AddDate(0, 0, -3).Format(time.DateOnly)+".db"))
	if err := os.Truncate(path, 5000); err != nil {
		t.Fatal(err)
	}
	delete(h.env, tokenVariable)
	h.says("^MEND +Token.*DISCORD_TOKEN.*MEND +Database.*warpbot restore.*MEND +Backups.*error", "", "doctor")
}

func TestVersion(t *testing.T) {
	newHost(t).says(`^warpbot \S+ \(database schema \d+, go`, "", "version")
}

func TestAMistypedCommandLineSaysWhatIsWrong(t *testing.T) {
	h := newHost(t)
	h.says(`DISCORD_TOKEN.*backup.*doctor.*serve`, "", "--help")
	h.says(`^error: unknown command "pla".*play`, "", "pla")
	h.says(`^error: .*"now"`, "", "serve", "now")
	h.says(`^error: name one file`, "", "backup")
	h.says(`^error: unknown flag: --dmeo .*warpbot play --help`, "", "play", "--dmeo")
	h.says(`^error: .*--seed.*whole number`, "", "play", "--seed", "-1")
	h.says(`^error: --game is warp-field or warps`, "", "play", "--demo", "--game", "chess")
}
