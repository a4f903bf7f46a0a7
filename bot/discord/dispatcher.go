package discord

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
)

// dispatcher takes the gateway's events, and sees each interaction through the bot.
type dispatcher struct {
	bot        chat.Bot
	boards     *boardKeeper
	categories *categories
	files      *downloader
	api        *client
	work       *tasks
	log        *slog.Logger
	tune       tuning

	// slots bounds the goroutines: those at work, and as many again that say "busy".
	slots    chan struct{}
	mu       sync.Mutex
	handling map[chat.RequestID]bool
}

func newDispatcher(bot chat.Bot, boards *boardKeeper, files *downloader, api *client, work *tasks, log *slog.Logger, tune tuning) *dispatcher {
	return &dispatcher{
		bot: bot, boards: boards, categories: newCategories(), files: files, api: api, work: work, log: log, tune: tune,
		slots: make(chan struct{}, 2*tune.maxHandling), handling: map[chat.RequestID]bool{},
	}
}

func (d *dispatcher) receive(event *discordgo.Event) {
	if event.Type != "INTERACTION_CREATE" {
		d.categories.observe(event)
		return
	}
	select {
	case d.slots <- struct{}{}:
	default:
		d.log.Warn("dropped an interaction: too many are waiting")
		return
	}
	payload, received := event.RawData, time.Now()
	started := d.work.start(func(ctx context.Context) {
		defer func() { <-d.slots }()
		d.answer(ctx, payload, received)
	})
	if !started {
		<-d.slots
	}
}

func (d *dispatcher) answer(ctx context.Context, payload []byte, received time.Time) {
	in := new(interaction)
	err := json.Unmarshal(payload, in)
	if _, known := requestKinds[in.Type]; err != nil || !known {
		d.log.Warn("ignored an interaction of an unknown form", "type", int(in.Type), "err", err)
		return
	}
	line := &replyLine{api: d.api, in: in, deadline: received.Add(d.tune.answerWindow)}
	out := delivery{line: line, log: d.log}

	twin, busy := d.admit(in.ID)
	switch {
	case twin: // a redelivery must not race the original to the one first response
		return
	case busy:
		out.send(ctx, notice("The bot is very busy, and did nothing. Please try again in a moment."))
		return
	}
	defer d.release(in.ID)

	reply := d.handleInTime(ctx, line, received)
	out.send(ctx, reply)
	d.boards.noteAnswer(in, out.publicPosts, reply.Update != nil)
	if reply.Board != nil {
		d.boards.refresh(*reply.Board, line)
	}
}

func (d *dispatcher) admit(id chat.RequestID) (twin, busy bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	twin, busy = d.handling[id], len(d.handling) >= d.tune.maxHandling
	if !busy {
		d.handling[id] = true
	}
	return twin, busy
}

func (d *dispatcher) release(id chat.RequestID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.handling, id)
}

// handleInTime asks the bot, and defers the answer if the bot is slow.
func (d *dispatcher) handleInTime(ctx context.Context, line *replyLine, received time.Time) chat.Reply {
	if line.in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return d.handle(ctx, line.in, line.deadline, nil) // suggestions cannot be deferred
	}
	deferred, ready, slow := make(chan struct{}), make(chan struct{}), new(progress)
	timer := time.AfterFunc(d.tune.deferAfter-time.Since(received), func() {
		defer close(deferred)
		defer survive(d.log, nil)
		if err := line.deferAnswer(ctx); err != nil {
			d.log.Warn("could not defer an answer", "ref", line.in.ID, "err", err)
		}
		slow.show(ctx, line, d.tune.progressEvery, ready)
	})
	reply := d.handle(ctx, line.in, received.Add(d.tune.handleLimit), slow.note)
	close(ready)
	if !timer.Stop() {
		<-deferred
	}
	return reply
}

func (d *dispatcher) handle(ctx context.Context, in *interaction, deadline time.Time, progress func(string)) (reply chat.Reply) {
	var failure error
	defer func() {
		if failure != nil {
			d.log.Error("an interaction failed", "ref", in.ID)
			reply = notice("Something broke on our side. Please report reference " + string(in.ID) + ".")
		}
	}()
	defer survive(d.log, &failure)

	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	request := in.request()
	request.Progress = progress
	if request.Place.Parent != "" {
		request.Place.Category = d.categoryOf(ctx, in.Guild, request.Place.Parent)
	}
	release := d.files.attach(ctx, in, request.Options)
	defer release()
	return d.bot.Handle(ctx, request)
}

// categoryOf asks Discord only in the moments after a start, before the guild
// is described. A guess there could send a command to the wrong campaign.
func (d *dispatcher) categoryOf(ctx context.Context, guild chat.GuildID, channel chat.ChannelID) chat.ChannelID {
	category, known := d.categories.of(guild, channel)
	if known {
		return category
	}
	category, err := d.api.parentOf(ctx, channel)
	if err != nil {
		d.log.Warn("could not look up a thread's category", "channel", channel, "err", err)
	}
	return category
}

func notice(text string) chat.Reply {
	return chat.Reply{Messages: []chat.Message{private(text)}}
}

func private(text string) chat.Message {
	return chat.Message{Private: true, Text: text}
}
