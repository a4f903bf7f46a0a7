package common_test

import (
	"context"
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"warpbot/bot"
	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

// heavyCommand sets up a table, and returns what is then to be measured.
type heavyCommand struct {
	name  string
	setUp func(tb *bottest.Table) (measured func())
}

func playing(tb *bottest.Table, lines ...string) func() { return func() { tb.Must(lines...) } }

var heavyCommands = []heavyCommand{
	{"nothing", func(*bottest.Table) func() { return func() { time.Sleep(2 * time.Second) } }},
	{"replace a full library", func(tb *bottest.Table) func() {
		writeFullLibrary(tb, 1, strings.Repeat(" and some more text", 29))
		tb.Must(importLibrary...)
		writeFullLibrary(tb, 2, strings.Repeat(" and some more text", 29))
		return playing(tb, importLibrary...)
	}},
	{"undo imports", func(tb *bottest.Table) func() {
		for edition := range 9 {
			writeFullLibrary(tb, edition, strings.Repeat(", and some more text", 27))
			tb.Must(importLibrary...)
		}
		return playing(tb, "/undo "+tb.Query(`SELECT min(number) FROM journal WHERE status = 'standing'`), ":press Undo all")
	}},
	{"area damage", func(tb *bottest.Table) func() {
		startLargeFight(tb)
		return playing(tb, "/damage target:enemies amount:20", "/heal target:enemies amount:5")
	}},
	{"undo area damage", func(tb *bottest.Table) func() {
		startLargeFight(tb)
		for range 100 {
			tb.Must("/damage target:enemies amount:5", "/heal target:enemies amount:1")
		}
		return func() {
			tb.Handle(tb.T.Context(), bottest.Completing(bottest.Request("gm", "undo"), "entry"))
			tb.Must("/undo 10", ":press Undo all")
		}
	}},
	{"automatic fight", func(tb *bottest.Table) func() {
		musterAbsentParty(tb)
		return playing(tb, "/initiative next", ":press Play all", ":press Play all")
	}},
	{"automatic stalemate", func(tb *bottest.Table) func() {
		musterAbsentParty(tb)
		tb.Must("/state add target:party state:Hidden", "/state add target:enemies state:Hidden")
		return func() {
			if reply := tb.Must("/initiative next"); !strings.Contains(reply.Public, "30 rounds") {
				tb.T.Fatalf("play stopped early: %s", reply.Public)
			}
		}
	}},
	{"WARPS clock", func(tb *bottest.Table) func() {
		fillWithWarpsPCs(tb)
		return playing(tb, "/campaign time days:999")
	}},
	{"WARPS travel", func(tb *bottest.Table) func() {
		fillWithWarpsPCs(tb)
		return playing(tb, "/warps travel spaces:30 terrain:Trail supplies:Provided", "/rest party days:28 supplies:Provided")
	}},
	{"Warp Field clock", func(tb *bottest.Table) func() {
		fillWithPCs(tb)
		return playing(tb, "/campaign time days:9999")
	}},
	{"party rest and undo", func(tb *bottest.Table) func() {
		fillWithPCs(tb)
		return playing(tb, "/rest party", "/undo")
	}},
	{"export", func(tb *bottest.Table) func() {
		fillWithPCs(tb)
		fillLog(tb)
		return playing(tb, "/campaign export")
	}},
	{"import over play", func(tb *bottest.Table) func() {
		fillWithPCs(tb)
		fillLog(tb)
		return playing(tb, append(importAll(tb.Must("/campaign export")), ":press Replace")...)
	}},
	{"delete", func(tb *bottest.Table) func() {
		fillWithPCs(tb)
		fillLog(tb)
		return playing(tb, "/campaign delete", ":press Delete")
	}},
	{"forget", func(tb *bottest.Table) func() {
		fillWithPCs(tb)
		fillLog(tb)
		return playing(tb, ":as ivy", "/privacy forget", ":press Forget")
	}},
	{"purge a server", func(tb *bottest.Table) func() {
		fillWithPCs(tb)
		fillLog(tb)
		tb.Exec(`INSERT INTO guilds (guild, application, removed_at) VALUES ('terminal', 'app', 0)`)
		return func() {
			err := tb.Router().Expire(tb.T.Context(), "app", "terminal", time.UnixMilli(0).AddDate(0, 0, bot.RemovedGuildDays+1))
			if err != nil || tb.Query(`SELECT count(*) FROM journal WHERE guild = 'terminal'`) != "0" {
				tb.T.Fatalf("the server was not purged: %v", err)
			}
		}
	}},
}

// neighbourRequests are what another server sends meanwhile, by the unit that their longest wait is reported in.
var neighbourRequests = map[string]func() chat.Request{
	"roll-ms": func() chat.Request { return bottest.Request("ivy", "roll", "expr", "2d6+3") },
	"autocomplete-ms": func() chat.Request {
		return bottest.Completing(bottest.Request("gm", "sheet show", "character", "a"), "character")
	},
	"file-ms": func() chat.Request {
		return bottest.Request("gm", "library export", "format", "CSV", "kind", "weapon")
	},
}

// BenchmarkNeighbour runs each of the heaviest legal commands beside another server's play, and reports
// the longest that one of that server's requests took. Run it with -benchtime 1x.
func BenchmarkNeighbour(b *testing.B) {
	for _, heavy := range heavyCommands {
		b.Run(heavy.name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				tb := kit.TableOnNewFile(b)
				measured := heavy.setUp(tb)
				asNeighbour(tb, bottest.Request("gm", "sheet create", "name", "Ayla", "hp", "30"))
				resetPeakMemory()
				stop := watchNeighbour(tb, b)
				b.StartTimer()
				measured()
				stop()
				reportPeakMemory(b)
			}
		})
	}
}

func asNeighbour(tb *bottest.Table, r chat.Request) {
	r.Guild = "neighbour"
	if reply := tb.Router().Handle(tb.T.Context(), r); reply.Refused {
		tb.T.Errorf("the neighbour was refused: %+v", reply)
	}
}

// watchNeighbour sends each kind of request again 10 ms after its answer, until it is stopped.
func watchNeighbour(tb *bottest.Table, b *testing.B) (stop func()) {
	ctx, cancel := context.WithCancel(b.Context())
	var senders sync.WaitGroup
	var reporting sync.Mutex
	for unit, next := range neighbourRequests {
		senders.Go(func() {
			var longest time.Duration
			for ctx.Err() == nil {
				sent := time.Now()
				asNeighbour(tb, next())
				longest = max(longest, time.Since(sent))
				time.Sleep(10 * time.Millisecond)
			}
			reporting.Lock()
			defer reporting.Unlock()
			b.ReportMetric(float64(longest.Milliseconds()), unit)
		})
	}
	return func() {
		cancel()
		senders.Wait()
	}
}

// resetPeakMemory and reportPeakMemory work on Linux alone.
func resetPeakMemory() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

func reportPeakMemory(b *testing.B) {
	status, _ := os.ReadFile("/proc/self/status")
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status); peak != nil {
		kibibytes, _ := strconv.Atoi(string(peak[1]))
		b.ReportMetric(float64(kibibytes/1024), "peak-MiB")
	}
}
