package bottest

import (
	"bytes"
	"os"

	"warpbot/bot/cast"
)

// Query reads one value past the router.
func (tb *Table) Query(query string) string {
	tb.T.Helper()
	value, err := tb.host.query(query)
	tb.check(err)
	return value
}

// Exec changes the database past the router.
func (tb *Table) Exec(query string, args ...any) {
	tb.T.Helper()
	_, err := tb.host.direct.Exec(query, args...)
	tb.check(err)
}

// State is every stored record, byte for byte. What is kept past the journal, such as the live card, is no part of play.
func (tb *Table) State() string {
	tb.T.Helper()
	return tb.Query(`SELECT coalesce(group_concat(concat_ws(' ', campaign, kind, id, name, name_key, owner, secret, body),
		char(10) ORDER BY campaign, kind, id), '') FROM records
		WHERE kind NOT IN ('draft:nudged', 'draft:targets', 'draft:live card', 'undone turns')`)
}

// OnDisk looks for a text in lower case among the bytes of the database and its WAL.
func (tb *Table) OnDisk(text string) bool {
	tb.T.Helper()
	if tb.host.shared {
		tb.T.Fatalf("other tests may have left bytes in this file: use TableOnNewFile")
	}
	file, err := os.ReadFile(tb.host.path())
	tb.check(err)
	wal, _ := os.ReadFile(tb.host.path() + "-wal") // there may be none
	return bytes.Contains(bytes.ToLower(append(file, wal...)), []byte(text))
}

// LengthenLog adds copies of the last few entries, in turn, and restarts.
func (tb *Table) LengthenLog(by, last int) {
	tb.T.Helper()
	tb.Exec(`WITH RECURSIVE copies(n) AS (SELECT ?2 UNION ALL SELECT n + ?2 FROM copies WHERE n < ?1)
		INSERT INTO journal SELECT guild, campaign, number + n, request || '.' || n, part_of, at, actor, command, input,
			privileged, rolled, hushed, open_text, secret_text, 'noted', 'null', about, highlights
		FROM (SELECT * FROM journal ORDER BY number DESC LIMIT ?2), copies`, by, last)
	tb.Restart()
}

// Multiply copies each character until there are so many of it. A PC's copies go to as few players as may have them.
func (tb *Table) Multiply(count int) {
	tb.T.Helper()
	tb.Exec(`WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?1 - 1)
		INSERT INTO records SELECT guild, campaign, kind, id || n, name || ' ' || n, name_key || n, iif(owner = '', '', 'p' || (n / ?2)),
			secret, size, json_replace(body, '$.id', id || n, '$.name', name || ' ' || n, '$.player', 'p' || (n / ?2))
		FROM records, copies WHERE kind LIKE '%character' AND kind NOT LIKE 'library:%'`, count, cast.MaxCharactersPlayed)
}
