package common_test

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/storage"
)

func TestAnExportWithARulesCountOpens(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Query(`UPDATE records SET body = json_set(body, '$.counts', json('[{"of":"rule:Swimming"}]')) WHERE name = 'Ivy' RETURNING id`)
	tb.Moved()
}

func TestALongLogIsMovedWholeAndInOrder(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must("/check Stealth character:Ivy", "/check Lore character:Rook", "/roll 1d6")
	tb.LengthenLog(3500, 3)
	tb.Must("/flow set 3", "/undo")
	other := tb.Moved()
	other.Must("/flow set 9")
	other.Says("/undo", "undid 1 action")
	other.Says("/undo", "nothing for you to undo")
	if got := other.Query(`SELECT max(number) - count(*) FROM journal`); got != "0" {
		t.Errorf("the log has %s gaps", got)
	}
}

func TestImportAsksBeforeItReplacesPlay(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must("/campaign gm @rook", "/campaign players @heroes")
	file := tb.FileFrom("/campaign export")
	tb.Must("/flow set 30", ":in tavern")
	tb.Says("/campaign import "+file, "Nothing has changed yet.*Saved to")
	tb.Says(":press New campaign", "Played in #tavern.\nGMs: @gm\n.*Ivy: @ivy")
	tb.Says("/campaign show", "Players: everyone")
	tb.Says("/flow show", "Flow 0/")
	tb.Says("/undo", "nothing for you to undo")

	tb.Must(":in general", "/campaign import "+file, "/flow add 1")
	tb.Says(":press Replace", "refused: Things have moved on")
	tb.Must("/campaign import "+file, ":press Cancel")
	before := tb.FileFrom("/campaign import " + file)
	tb.Says(":press Replace", "GMs: @gm, @rook")
	tb.Says("/flow show", "Flow 0/")
	tb.Must("/campaign import "+before, ":press Replace")
	tb.Says("/flow show", "Flow 31/")

	tb.Must(":as ivy +heroes")
	for _, line := range []string{"/campaign export", "/campaign delete", "/campaign import " + file} {
		tb.Says(line, "refused: Only a GM")
	}
}

func TestDeletingHandsOverAnExportFirst(t *testing.T) {
	t.Parallel()
	tb := kit.TableOnNewFile(t)
	tb.Says("/campaign delete", "refused: Nothing has been played")
	tb.Must("/flow set 7", ":in den", "/campaign create Den")
	tb.SetUp("warpfield/party", "warpfield/fight")
	tb.Must("/campaign delete", "/roll 1d6 moonshine")
	tb.Says(":press Delete", "refused: Things have moved on")
	file := tb.FileFrom("/campaign delete")
	tb.Says(":press Delete", "Den is deleted")
	if tb.Last.Live == nil || tb.Last.Live.Shrunk == nil || tb.OnDisk("moonshine") {
		t.Error("the live card has not shrunk, or the log is still on disk")
	}
	tb.Says(":press Delete", "refused: That campaign is no longer")
	tb.Says("/flow show", "Flow 7/")
	tb.Must("/campaign import "+file, ":press New")
	tb.Says("/initiative show", "Ivy's turn")

	tb.Must(":in general", "/campaign gm @rook", "/campaign delete", ":press Delete")
	tb.Says("/flow show", "Flow 0/")
	tb.Says("/campaign show", "GMs: @gm, @rook")

	tb.WriteFile("plain", "")
	tb.Session.Folder = filepath.Join(tb.Session.Folder, "plain") // no file can be saved there
	tb.Do("/campaign delete")
	if tb.Do(":press Delete").OK {
		t.Error("it was deleted without an export")
	}
}

func zipped(text string) []byte {
	var file bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, _ = io.WriteString(zipper, text) // a buffer takes anything
	zipper.Close()
	return file.Bytes()
}

func TestABadFileIsRefusedWhole(t *testing.T) {
	t.Parallel()
	source, tb := kit.Table(t), kit.Table(t)
	source.SetUp("warpfield/party", "warpfield/fight")
	source.Must("/state add Ivy state:Prone", ":dice 7 7 7 7", "/field generate ahead:True", ":dice 8 8 8 8", "/field generate ahead:True")
	data, _ := os.ReadFile(source.FileFrom("/campaign export"))
	unzipper, _ := gzip.NewReader(bytes.NewReader(data))
	plain, _ := io.ReadAll(unzipper)
	text := string(plain)
	// redone edits the file, and mends its digest.
	redone := func(pattern, with string) []byte {
		lines := regexp.MustCompile(pattern).ReplaceAllString(text[:strings.LastIndex(text, `{"sha256"`)], with)
		return zipped(fmt.Sprintf("%s{\"sha256\":\"%x\"}\n", lines, sha256.Sum256([]byte(lines))))
	}
	for _, bad := range []struct {
		data []byte
		want string
	}{
		{[]byte("name: Ivy"), "not a campaign file"},
		{zipped(`{"name":"Ivy"}`), "not a campaign file"},
		{data[:len(data)/2], "cut off"},
		{data[:len(data)-1], "cut off"},
		{zipped(text[:strings.LastIndex(text, `{"entry"`)]), "cut off"},
		{zipped(strings.Replace(text, `"version":1`, `"version":2`, 1)), "newer Warpbot: it is in version 2"},
		{zipped(strings.Repeat(" ", 65<<20)), "larger, once unpacked"},
		{zipped(strings.Replace(text, `"hp":24`, `"hp":25`, 1)), "has been edited"},
		{redone(`"game":"Warp Field"`, `"game":"Chess"`), "name or game"},
		{redone(`"game":"Warp Field"`, `"game":"WARPS"`), "no export of this game has one"},
		{redone(`"kind":"seat"`, `"kind":"campaign"`), "no export of this game has one"},
		{redone(`state:Prone`, `state:Smug`), "character Ivy: there is no effect “state:Smug”"},
		{redone(`"hp":24`, `"hp":"lots"`), "character Ivy: cannot unmarshal"},
		{redone(`"hp":24`, `"mana":24`), `unknown field "mana"`},
		{redone(`"stacks":1`, `"stacks":99999999`), "stacks are out of range"},
		{redone(`"face":7`, `"face":11`), "tables have no row 11"},
		{redone(`"face":8`, `"face":-1`), "tables have no row -1"},
		{redone(`"lines":\{"Anomaly"`, `"sampled":-3,$0`), "a count below 0"},
		{redone(`"states":\[`, `"states":[null,`), "a list has a gap"},
		{redone(`"player":"ivy"`, `"player":"rook"`), "another name or owner"},
		{redone(`(?m)^\{"record".*"name":"Rook","key".*\n`, ``), "fit together"},
		{redone(`(?m)^\{"record":\{"kind":"seat".*\n`, `$0$0`), "there twice"},
		{redone(`"name":"Rook"(,"key":")rook(.*?)"name":"Rook"`, `"name":"Ivy"${1}ivy$2"name":"Ivy"`), "the same name"},
	} {
		path := filepath.Join(tb.Session.Folder, "bad.warpbot")
		if err := os.WriteFile(path, bad.data, 0o600); err != nil {
			t.Fatal(err)
		}
		tb.Says("/campaign import "+path, "refused: .*"+bad.want)
	}
}

func TestTheOldestLogGivesWayInAFullExport(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/fight")
	err := tb.Store().Write(t.Context(), "terminal", func(tx *storage.Tx) error {
		for i := range 2600 {
			noise := make([]byte, 10_000)
			rand.Read(noise)
			entry := storage.Entry{Request: fmt.Sprint(i), OpenText: base64.StdEncoding.EncodeToString(noise)}
			tx.In(storage.CampaignID(tb.Fight.Campaign)).Journal(entry)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	tb.Must("/roll 1d6 the latest")
	exported := tb.Must("/campaign export")
	parts := bottest.SavedFiles(exported)
	if len(parts) != 3 || !strings.Contains(exported.Private, "The whole log would not fit") {
		t.Fatal(exported)
	}
	other := kit.Table(t)
	for _, part := range parts {
		if info, _ := os.Stat(part); info.Size() > chat.MaxFileSize {
			t.Fatalf("a part has %d bytes", info.Size())
		}
		other.Must("/campaign import " + part)
	}
	other.Says("/initiative show", "Ivy's turn")
	got := other.Query(`SELECT group_concat(DISTINCT command ORDER BY command) FROM journal WHERE command <> ''`)
	if got != "campaign import,roll" {
		t.Errorf("the log has %s", got)
	}
}
