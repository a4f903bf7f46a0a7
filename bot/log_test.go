package bot_test

import (
	"database/sql"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"warpbot/bot/chat"
)

func (tb *table) exec(query string, args ...any) {
	db, err := sql.Open("sqlite", tb.path)
	if err == nil {
		defer db.Close()
		_, err = db.Exec(query, args...)
	}
	if err != nil {
		tb.t.Fatalf("%v", err)
	}
}

func (tb *table) expectRecap(who chat.Member, evening string, has []string, lacks string) {
	tb.t.Helper()
	text := string(tb.expect(request(who, "log", "evening", evening), "Recap").Messages[0].Files[0].Data)
	for _, want := range has {
		if !strings.Contains(text, want) {
			tb.t.Errorf("%q is not in\n%s", want, text)
		}
	}
	if found := regexp.MustCompile(lacks).FindString(text); found != "" {
		tb.t.Errorf("%q is in\n%s", found, text)
	}
}

func TestARecapTellsAnEveningWithoutItsSecretsOrWhatWasUndone(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("party")
	tb.must(":as rook", ":dice 1 1 1", "/roll 3d6")
	tb.exec(`UPDATE journal SET at = at - 7*3600*1000`)

	tb.setUp("fight")
	tb.must("/sheet set character:Sentry field:reactions value:never",
		":as ivy", ":dice 10 4", "/attack Sentry", // 4 damage against GP 4
		"/sheet skill skill:Stealth uses:99", ":dice 9", "/check Stealth", ":dice 1", "/check Lore secret:true",
		":as gm", "/damage Rook amount:99", "/undo", "/damage Sentry amount:99",
		"/npc create name:Lurker", "/initiative add Lurker hidden:true", "/state add Lurker state:Dead", "/initiative end")

	tb.expectRecap(ivy, "1", []string{
		"Ivy, Rook against Sentry: 1 round", "Ivy: 1 of 1 attack landed", "**Sentry**: Death's Door", "**Ivy**, against Sentry",
		"**Ivy** reached Stealth +1", "3d10 averaged 9.0 against a fair 5.5: hot. Top faces 1, ones 0", // with initiative's 8
	}, `Lurker|\*\*Rook\*\*: |secret|3d6`)
	tb.expectRecap(manager, "1", []string{"**Lurker**: Dead (secret)", "4d10 averaged 7.0"}, `\*\*Rook\*\*: `)
	tb.expectRecap(ivy, "2", []string{"3d6 averaged 1.0 against a fair 3.5: cold"}, "Sentry")
	if tb.do("/log evening:3").OK {
		t.Error("there were only two evenings")
	}
}

func TestMacrosAndRulesWorkInADirectMessage(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	direct := func(path string, options ...string) chat.Request {
		r := request(ivy, path, options...)
		r.Guild = ""
		return r
	}
	tb.expect(direct("macro save", "name", "luck", "expr", "1d1+6"), "saved")
	tb.expect(direct("roll", "expr", "luck+1"), "8")
	tb.expect(direct("roll", "expr", "d10+STR"), "no sheet")
	tb.expect(request(ivy, "roll", "expr", "luck"), "Expected a number")
	if card := tb.Handle(t.Context(), direct("rule", "topic", "aflame")).Messages[0].Card; card == nil || card.Title != "Ablaze" {
		t.Errorf("aflame gave %+v", card)
	}
}

// lengthenLog adds copies of the last few entries, in turn.
func (tb *table) lengthenLog(by, last int) {
	tb.exec(`WITH RECURSIVE copies(n) AS (SELECT ?2 UNION ALL SELECT n + ?2 FROM copies WHERE n < ?1)
		INSERT INTO journal SELECT guild, campaign, number + n, request || '.' || n, part_of, at, actor, command, input, privileged, rolled, hushed,
			open_text, secret_text, 'noted', 'null', about, highlights
		FROM (SELECT * FROM journal ORDER BY number DESC LIMIT ?2), copies`, by, last)
	tb.restart() // the writer remembers the newest number
}

// BenchmarkLog should cost the same at either length. A player's page passes over the GM's private entries: here 9 of each 10.
func BenchmarkLog(b *testing.B) {
	for _, size := range []int{1000, 100_000} {
		tb := newTable(b)
		tb.setUp("party")
		tb.must("/check Stealth character:Ivy")
		for i := range 9 {
			tb.must(fmt.Sprint("/sheet set character:Sentry field:toughness value:", i+1))
		}
		tb.lengthenLog(size, 10)
		for _, asked := range []struct {
			name string
			chat.Request
		}{
			{"GM", request(manager, "log")}, {"GM, by character", request(manager, "log", "character", "Ivy")},
			{"player", request(ivy, "log")}, {"player, by character", request(ivy, "log", "character", "Ivy")},
		} {
			b.Run(fmt.Sprint(size, " entries/", asked.name), func(b *testing.B) {
				for b.Loop() {
					if reply := tb.router.Handle(b.Context(), asked.Request); reply.Refused {
						b.Fatalf("refused: %+v", reply)
					}
				}
			})
		}
	}
}
