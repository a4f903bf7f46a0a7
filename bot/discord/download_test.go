package discord

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
)

const (
	downloads  = "GET /attachments"
	notFetched = "It could not be downloaded from Discord. Attach it and try again."
)

// echoFile answers with what the first option brought.
func echoFile(_ context.Context, request chat.Request) chat.Reply {
	value := request.Options[0]
	if value.File == nil {
		return notice(value.Text + ": " + value.FileProblem)
	}
	return say(value.File.Name + " holds " + clip(string(value.File.Data), 10))
}

func TestAnAttachment(t *testing.T) {
	full := strings.Repeat("x", chat.MaxFileSize)
	for name, test := range map[string]struct {
		data      string
		spoil     func(*table, *discordtest.Upload)
		want      string
		downloads int
	}{
		"arrives":             {"{}", nil, "a.json holds {}", 1},
		"at the limit":        {full, nil, "a.json holds xxxxxxxxx…", 1},
		"declared too large":  {full + "x", nil, "private: a.json: " + chat.FileTooLarge, 0},
		"larger than it says": {full + "x", func(_ *table, u *discordtest.Upload) { u.Size = 2 }, "private: a.json: " + chat.FileTooLarge, 1},
		"expired":             {"{}", func(_ *table, u *discordtest.Upload) { u.URL += "x" }, "private: a.json: " + notFetched, 1},
		"no address":          {"{}", func(_ *table, u *discordtest.Upload) { u.URL = "" }, "private: a.json: " + notFetched, 0},
		"redirected": {"{}", func(tb *table, u *discordtest.Upload) {
			tb.Fail(discordtest.Failure{Call: downloads, Times: 1, Status: http.StatusFound, Header: http.Header{"Location": {u.URL}}})
		}, "a.json holds {}", 2},
		"redirected for ever": {"{}", func(tb *table, u *discordtest.Upload) {
			tb.Fail(discordtest.Failure{Call: downloads, Status: http.StatusFound, Header: http.Header{"Location": {u.URL}}})
		}, "private: a.json: " + notFetched, 1 + maxRedirects},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.script = echoFile
			file := tb.Upload("a.json", []byte(test.data))
			if test.spoil != nil {
				test.spoil(tb, &file)
			}
			tb.start()
			tb.Run(ayla, "sheet import", discordtest.Attachment("file", file))
			tb.finish(test.want)
			expect(t, "downloads", tb.Calls(downloads), test.downloads)
			expect(t, "the signed address is logged", strings.Contains(tb.log.String(), "hm="), false)
		})
	}
}

func TestSuggestionsDownloadNothing(t *testing.T) {
	tb := newTable(t)
	tb.start()
	tb.Run(ayla, "sheet import", discordtest.Attachment("file", tb.Upload("a", nil)), discordtest.Text("name", "").Typing("A")).Await()
	expect(t, "downloads", tb.Calls(downloads), 0)
}

func TestAnotherServerIsNeverAsked(t *testing.T) {
	tb := newTable(t)
	var asked atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { asked.Add(1) }))
	defer other.Close()
	tb.script = echoFile
	tb.Fail(discordtest.Failure{Call: downloads, Status: http.StatusFound, Header: http.Header{"Location": {other.URL}}})
	tb.start()
	tb.Run(ayla, "import", discordtest.Attachment("file", discordtest.Upload{Name: "direct", URL: other.URL})).Await()
	tb.Run(ayla, "import", discordtest.Attachment("file", tb.Upload("redirected", nil)))
	tb.finish("private: direct: "+notFetched, "private: redirected: "+notFetched)
	expect(t, "requests", asked.Load(), 0)
}

// offline is a transport that answers without a network.
type offline func(*http.Request) io.Reader

func (body offline) RoundTrip(request *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(body(request))}, nil
}

func TestOnlyDiscordsAddressesAreFetched(t *testing.T) {
	transport := offline(func(*http.Request) io.Reader { return strings.NewReader("{}") })
	files := newDownloader(transport, "", slog.New(slog.DiscardHandler), standardTuning)
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.json?hm=1":      true,
		"https://MEDIA.discordapp.net/ephemeral-attachments/1/2/a.js": true,
		"http://cdn.discordapp.com/a":                                 false,
		"https://cdn.discordapp.com:8443/a":                           false,
		"https://cdn.discordapp.com.example/a":                        false,
		"https://cdn.discordapp.com@other.example/a":                  false,
		"https://user@cdn.discordapp.com/a":                           false,
		"https://discord.com/api/v10/users/@me":                       false,
	} {
		_, err := files.get(t.Context(), address)
		expect(t, address, err == nil, want)
	}
}

func TestAStalledDownloadIsGivenUp(t *testing.T) {
	stalling := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}))
	defer stalling.Close()
	tune := standardTuning
	tune.downloadLimit = 20 * time.Millisecond
	files := newDownloader(stalling.Client().Transport, stalling.URL, slog.New(slog.DiscardHandler), tune)
	if _, err := files.fetch(t.Context(), givenFile{URL: stalling.URL}, new(false)); err == nil {
		t.Error("half a file passed for a whole one")
	}
}

func TestFilesWaitTheirTurnBehindAPrivateDeferral(t *testing.T) {
	tb := newTable(t)
	tb.tune.maxDownloads, tb.tune.downloadLimit, tb.tune.deferAfter = 1, time.Minute, time.Millisecond
	release := make(chan struct{})
	tb.script = func(_ context.Context, request chat.Request) chat.Reply {
		<-release
		return notice(string(request.Options[0].File.Data) + string(request.Options[1].File.Data))
	}
	tb.start()
	for range 2 {
		it := tb.Run(ayla, "import", discordtest.Attachment("a", tb.Upload("a", []byte("1"))), discordtest.Attachment("b", tb.Upload("b", []byte("2"))))
		expect(t, "response", it.Await().Type, discordtest.DeferredReply)
		tb.awaitCalls(downloads, 2)
	}
	expect(t, "downloads while the first is at work", tb.Calls(downloads), 2)
	close(release)
	tb.finish("private: 12", "private: 12")
}
