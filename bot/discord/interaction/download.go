package interaction

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
)

// MaxRedirects is how many a download follows.
const MaxRedirects = 3

var cdnOrigins = []string{"https://cdn.discordapp.com", "https://media.discordapp.net"}

var (
	errFileTooLarge   = errors.New("the file is too large")
	errForeignAddress = errors.New("the file's address is not Discord's")
	errDownloadsBusy  = errors.New("too many files are being read")
)

// givenFile is what Discord says of a file that a member attached.
type givenFile struct {
	Name string `json:"filename"`
	Size int64  `json:"size"`
	URL  string `json:"url"`
}

// DownloadTuning bounds the downloads, so that tests can shrink the bounds.
type DownloadTuning struct {
	TimeLimit time.Duration // for one file, the wait for its turn included
	AtOnce    int           // interactions with files in memory
}

// StandardDownloadTuning suits the real Discord.
var StandardDownloadTuning = DownloadTuning{TimeLimit: 10 * time.Second, AtOnce: 8}

// Downloader fetches attachments. It has no token to give away.
type Downloader struct {
	http    *http.Client
	origins []string
	limit   time.Duration
	log     *slog.Logger
	// slots bounds the memory: an interaction holds one for as long as it holds its files.
	slots chan struct{}
}

// NewDownloader trusts Discord's CDN, and apiURL if there is one.
func NewDownloader(transport http.RoundTripper, apiURL string, log *slog.Logger, tune DownloadTuning) *Downloader {
	d := &Downloader{origins: slices.Clone(cdnOrigins), limit: tune.TimeLimit, log: log, slots: make(chan struct{}, tune.AtOnce)}
	if standIn, err := url.Parse(apiURL); err == nil && standIn.Host != "" {
		d.origins = append(d.origins, originOf(standIn))
	}
	d.http = &http.Client{Transport: transport, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if len(earlier) > MaxRedirects {
			return errors.New("too many redirects")
		}
		return d.check(next.URL)
	}}
	return d
}

func originOf(address *url.URL) string { return address.Scheme + "://" + strings.ToLower(address.Host) }

func (d *Downloader) check(address *url.URL) error {
	if address.User != nil || !slices.Contains(d.origins, originOf(address)) {
		return errForeignAddress
	}
	return nil
}

// Attach gives each attachment among a request's values its file or its
// problem. Call release once the files are no longer needed.
func (d *Downloader) Attach(ctx context.Context, in *Event, values []chat.Value) (release func()) {
	var holding bool
	for i, value := range in.Data.values() {
		if !value.isFile || in.Type == discordgo.InteractionApplicationCommandAutocomplete {
			continue
		}
		given := in.Data.Resolved.Attachments[value.Text]
		values[i].Text = given.Name
		data, err := d.fetch(ctx, given, &holding)
		if err != nil {
			values[i].FileProblem = d.explain(in.ID, err)
			break // the command will be refused, so the rest can stay where they are
		}
		values[i].File = &chat.File{Name: given.Name, Data: data}
	}
	return func() {
		if holding {
			<-d.slots
		}
	}
}

// fetch takes a slot, unless the interaction is holding one.
func (d *Downloader) fetch(ctx context.Context, given givenFile, holding *bool) ([]byte, error) {
	if given.Size > chat.MaxFileSize {
		return nil, errFileTooLarge
	}
	ctx, cancel := context.WithTimeout(ctx, d.limit)
	defer cancel()
	if !*holding {
		select {
		case d.slots <- struct{}{}:
			*holding = true
		case <-ctx.Done():
			return nil, errDownloadsBusy
		}
	}
	data, err := d.get(ctx, given.URL)
	return data, rest.WithoutURL(err) // the address is signed: whoever has it has the file
}

func (d *Downloader) get(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	if err := d.check(request.URL); err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", rest.UserAgent)
	response, err := d.http.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("HTTP %d", response.StatusCode)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, chat.MaxFileSize+1))
	if len(data) > chat.MaxFileSize {
		return nil, errFileTooLarge
	}
	return data, err
}

func (d *Downloader) explain(ref chat.RequestID, err error) string {
	if errors.Is(err, errFileTooLarge) {
		return chat.FileTooLarge
	}
	d.log.Warn("could not download an attachment", "ref", ref, "err", err)
	if errors.Is(err, errDownloadsBusy) {
		return "The bot is busy with other files. Try again in a moment."
	}
	return "It could not be downloaded from Discord. Attach it and try again."
}
