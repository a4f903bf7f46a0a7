package common_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpbot/bot"
	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/common/journal"
	"warpbot/bot/view"
)

// addEntries gives the journal these in one action, as a mission would.
func addEntries(tb *bottest.Table, entries ...chronicle.Entry) {
	tb.T.Helper()
	fill := bot.Command(bot.Spec{Path: "fill", Help: "Fill the journal"}, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) {
		for _, e := range entries {
			if _, err := journal.Add(c, e); err != nil {
				return view.Answer{}, err
			}
		}
		return view.Public(chat.Message{Text: "Filled."}), nil
	})
	if outcome := tb.SessionWith(fill).Do(tb.T.Context(), "/fill"); !outcome.OK {
		tb.T.Fatalf("%s", outcome.Private)
	}
}

// clues are numbered from first. Every third is secret, and every sixth has been shown to Ivy.
func clues(first, count int) (all []chronicle.Entry) {
	for n := first; n < first+count; n++ {
		e := chronicle.Entry{Kind: chronicle.Clue, Text: fmt.Sprintf("Trace %d.", n), Secret: n%3 == 0}
		if n%6 == 0 {
			e.Readers = []chat.UserID{"ivy"}
		}
		all = append(all, e)
	}
	return all
}

var listedClue = regexp.MustCompile(`🔎 (Trace \d+\.)`)

func cluesIn(page string) (texts []string) {
	for _, match := range listedClue.FindAllStringSubmatch(page, -1) {
		texts = append(texts, match[1])
	}
	return texts
}

func TestEachReaderPagesThroughAllThatIsTheirsOnceAndInOrder(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	all := clues(0, 60)
	addEntries(tb, all[:35]...)
	addEntries(tb, all[30:]...) // five of them a second time
	for _, reader := range []chronicle.Reader{{Member: "gm", GM: true}, {Member: "ivy"}, {Member: "rook"}} {
		var want []string
		for _, e := range slices.Backward(all) {
			if reader.Sees(e) {
				want = append(want, e.Text)
			}
		}
		page := tb.Must(":as "+string(reader.Member), "/journal show").Private
		got := cluesIn(page)
		for strings.Contains(page, "[Older]") {
			page = tb.Must(":press Older").Private
			got = append(got, cluesIn(page)...)
		}
		if !slices.Equal(got, want) || cluesIn(page) == nil {
			t.Errorf("%s read %v, ending with:\n%s", reader.Member, got, page)
		}
	}
}

func TestASearchGoesOnPastItsBound(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	tb.Must("/journal add The needle.")
	for first := 0; first < chronicle.MostSearched; first += 100 {
		addEntries(tb, clues(first, 100)...)
	}
	tb.Says("/journal show needle", "Nothing like that so far.*Older")
	tb.Shows(":press Older", "The needle.")
	tb.Must(":as rook")
	tb.Shows("/journal show needle", "The needle.") // the GM's secrets do not count against his search
}

func TestTheStoryIsPagedWithNothingLostOrDoubled(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	var want []string
	for _, e := range clues(1, 24) {
		tb.Must(fmt.Sprintf("/journal add text:%s kind:Clue secret:%t", e.Text, e.Secret), "/roll 1d6")
		if !e.Secret {
			want = append(want, e.Text)
		}
	}
	latest := tb.Must("/journal recap").Private
	earlier := tb.Must(":press Earlier").Private
	if got := cluesIn(earlier + latest); !slices.Equal(got, want) || strings.Contains(earlier, "[Earlier]") {
		t.Errorf("the story has %v", got)
	}
	bottest.Contains(t, tb.Export("/log recap:true"), "## The story", "Trace 23.")
}

func TestASecretsTextNeverComesAlongIntoTheOpen(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	secret := chronicle.Entry{Kind: chronicle.Person, Title: "Sentry", Text: "A traitor.", Secret: true}
	addEntries(tb, secret)
	tb.Must("/say character:Sentry text:Hello.")
	addEntries(tb, secret)
	shown := tb.Must(":as ivy", "/journal show").Private + tb.Must("/journal recap").Private
	if strings.Contains(shown, "traitor") || !strings.Contains(shown, "Met Sentry") {
		t.Error(shown)
	}
}

func TestTheLongestTextsFit(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	for _, mark := range []string{"*", "🐉"} {
		for range 9 {
			text := strings.Repeat(mark, chronicle.MaxText)
			tb.Must("/journal add kind:Clue text:" + text + " title:" + strings.Repeat(mark, chronicle.MaxTitle))
		}
		tb.Must("/journal recap", "/journal show kind:Clue search:"+strings.Repeat(mark, 36), ":press Older")
		tb.Must("/say character:Sentry text:"+strings.Repeat(mark, 900), "/whisper "+strings.Repeat(mark, 1500), ":press Read")
	}
}

func blankPicture(t *testing.T, width, height int) string {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func storedFiles(tb *bottest.Table) string {
	return tb.Query(`SELECT count(*) FROM records WHERE kind = 'file'`)
}

func TestAFileIsStoredOnceAndGoesWithItsLastEntry(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	const letter = "Come at low tide."
	tb.WriteFile("letter.txt", letter)
	tb.Must("/journal add text:Original file:letter.txt", "/journal add text:Copy file:letter.txt secret:true")
	if count := storedFiles(tb); count != "1" {
		t.Errorf("%s files are stored", count)
	}
	tb.Must("/journal delete Original", "/journal delete Copy")
	if count := storedFiles(tb); count != "0" {
		t.Errorf("%s files are left", count)
	}
	tb.Must("/undo")
	moved := tb.Moved()
	moved.Must("/journal show")
	if got := moved.Export(":press Copy"); got != letter {
		t.Errorf("after an undo and an import, the file has %q", got)
	}
}

func TestAPictureIsScaledDownAndABadFileRefused(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	wide := blankPicture(t, 4100, 20)
	tb.WriteFile("coast.png", wide)
	tb.Must("/journal add text:The coast file:coast.png")
	file := tb.Last.Messages[0].Files[0]
	size, _, err := image.DecodeConfig(bytes.NewReader(file.Data))
	if err != nil || size.Width != 2048 || file.Name != "coast.jpg" || !strings.Contains(file.Description, "The coast") {
		t.Errorf("%s, %q, is %+v: %v", file.Name, file.Description, size, err)
	}
	for text, want := range map[string]string{"": "empty", wide[:60]: "damaged", strings.Repeat("x", 2<<20+1): "larger than 2 MiB"} {
		tb.WriteFile("bad", text)
		tb.Says("/journal add text:Bad file:bad", "refused: .*"+want)
	}
}

func TestAFullCampaignTakesNoEntryButPlaysOn(t *testing.T) {
	t.Parallel()
	tb := kit.TableOnNewFile(t)
	tb.SetUp("warpfield/party")
	tb.Exec(`UPDATE footprints SET blocks = (18 << 20) / 256`)
	tb.Says("/journal add One more.", "refused: This campaign has no room")
	tb.Must("/npc create Moth", "/say character:Moth text:Hello.")
}

// BenchmarkJournal times the same requests beside a short journal and a long one.
func BenchmarkJournal(b *testing.B) {
	for _, size := range []int{50, 1000, 5000} {
		tb := kit.TableOnNewFile(b)
		for first := 0; first < size; first += 50 {
			addEntries(tb, clues(first, 50)...)
		}
		for _, c := range []struct {
			name, path string
			options    []string
		}{
			{"page", "journal show", nil}, {"search, no match", "journal show", []string{"search", "zebra"}},
			{"story", "journal recap", nil}, {"add", "journal add", []string{"text", "One more."}},
		} {
			b.Run(fmt.Sprint(size, " entries/", c.name), func(b *testing.B) {
				for b.Loop() {
					if reply := tb.Router().Handle(b.Context(), bottest.Request("ivy", c.path, c.options...)); reply.Refused {
						b.Fatalf("refused: %+v", reply)
					}
				}
			})
		}
	}
}
