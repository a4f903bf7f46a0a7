package discord

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/cards"
	"warpbot/bot/discord/guilds"
	"warpbot/bot/discord/interaction"
	"warpbot/bot/discord/mentions"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/tasks"
	"warpbot/bot/discord/webhooks"
	"warpbot/bot/discord/wire"
	"warpbot/lanes"
)

// dispatcher takes the gateway's events, and sees each interaction through the bot.
type dispatcher struct {
	bot     chat.Bot
	cards   *cards.Keeper
	guilds  *guilds.Keeper
	voices  *webhooks.Keeper
	names   *mentions.Names
	locator *guilds.Locator
	files   *interaction.Downloader
	api     *rest.Client
	work    *tasks.Group
	log     *slog.Logger
	tune    Tuning

	admission *admission
	atWork    *lanes.Lanes[source]
	refusing  chan struct{} // bounds the goroutines that only say no
}

// newDispatcher starts nothing. Its tasks get ctx's values, and outlive it until they are drained.
func newDispatcher(ctx context.Context, config Config, api *rest.Client, log *slog.Logger, tune Tuning) *dispatcher {
	work := tasks.NewGroup(ctx, log)
	names := mentions.NewNames(tune.MaxNames)
	return &dispatcher{
		bot:     config.Bot,
		cards:   cards.NewKeeper(tune.MaxFights, config.Posts, api, log),
		guilds:  guilds.NewKeeper(config.Guilds, api, log, tune.Guilds),
		voices:  webhooks.NewKeeper(tune.MaxWebhooks, api),
		names:   names,
		locator: guilds.NewLocator(config.Guilds, api, log),
		files:   interaction.NewDownloader(api.HTTP.Transport, config.APIURL, log, tune.Downloads),
		api:     api,
		work:    work,
		log:     log,
		tune:    tune,

		admission: newAdmission(tune),
		atWork:    lanes.New[source](tune.MaxAtWork),
		refusing:  make(chan struct{}, tune.MaxHandling),
	}
}

func (d *dispatcher) receive(event *discordgo.Event, replayed bool) {
	if event.Type != interaction.EventType {
		d.guilds.Observe(event)
		d.locator.Observe(event)
		return
	}
	sent := time.Now()
	in, err := interaction.In(event)
	if err != nil {
		d.log.Warn("ignored an interaction of an unknown form", "err", err)
		return
	}
	in.CommandsOnly = d.guilds.NoteUse(in.Guild)
	// Only a replay is dated by its id, so that a wrong clock here cannot silence the bot.
	if created := wire.ParseSnowflake(in.ID).Created(); replayed && created.Before(sent) {
		sent = created
	}
	line := interaction.NewLine(in, sent.Add(d.tune.AnswerWindow), d.api, d.voices, d.log)
	if time.Now().After(line.Deadline) { // its sender was told that it failed, and may have sent it again
		d.log.Warn("ignored an interaction that expired while the gateway was down", "ref", in.ID)
		return
	}
	switch verdict := d.admission.admit(in); verdict {
	case admitted:
		d.work.Start(func(ctx context.Context) { d.answer(ctx, line, sent) })
	case flooding, botFull:
		d.refuse(line, excuses[verdict])
	case redelivered:
	}
}

func (d *dispatcher) refuse(line *interaction.Line, excuse string) {
	select {
	case d.refusing <- struct{}{}:
		d.work.Start(func(ctx context.Context) {
			defer func() { <-d.refusing }()
			line.Deliver(ctx, interaction.Notice(excuse))
		})
	default:
		d.log.Warn("dropped an interaction: too many are being refused", "guild", line.Event.Guild)
	}
}

func (d *dispatcher) answer(ctx context.Context, line *interaction.Line, sent time.Time) {
	defer d.admission.release(line.Event)
	in := line.Event
	d.names.Learn(in.Guild, in.NamedMembers())
	reply, table := d.handleInTime(ctx, line, sent)
	if table == nil {
		line.Deliver(ctx, d.names.In(in.Guild).Reply(reply))
		return
	}
	defer table.Release()
	table.Deliver(ctx, line, d.names.In(in.Guild).Reply(reply))
}

// handleInTime asks the bot, and holds the table of a reply that has a live card. It defers the answer if those are slow.
func (d *dispatcher) handleInTime(ctx context.Context, line *interaction.Line, sent time.Time) (chat.Reply, *cards.Table) {
	if line.Event.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return d.handle(ctx, line.Event, line.Deadline, nil), nil // suggestions cannot be deferred
	}
	noteProgress, stop := line.DeferIfSlow(ctx, d.tune.DeferAfter-time.Since(sent), d.tune.ProgressEvery)
	defer stop()
	reply := d.handle(ctx, line.Event, sent.Add(d.tune.HandleLimit), noteProgress)
	if line.Event.MayAttach() {
		reply = d.painted(ctx, reply)
	}
	if reply.Live == nil {
		return reply, nil
	}
	return reply, d.cards.Hold(reply.Live.Table)
}

// painted draws the pictures of a reply's own messages. That of a live card is left to its keeper, which knows if it has changed.
func (d *dispatcher) painted(ctx context.Context, reply chat.Reply) chat.Reply {
	paint := func(message chat.Message) chat.Message {
		message, err := message.Painted(ctx)
		if err != nil {
			d.log.Error("could not draw a picture", "err", err)
		}
		return message
	}
	if reply.Update != nil {
		reply.Update = new(paint(*reply.Update))
	}
	reply.Messages = slices.Clone(reply.Messages)
	for i, message := range reply.Messages {
		reply.Messages[i] = paint(message)
	}
	return reply
}

func (d *dispatcher) handle(ctx context.Context, in *interaction.Event, deadline time.Time, progress func(string)) (reply chat.Reply) {
	var failure error
	defer func() {
		if failure != nil {
			d.log.Error("an interaction failed", "ref", in.ID)
			reply = interaction.Notice("Something broke on our side. Please report reference " + string(in.ID) + ".")
		}
	}()
	defer tasks.RecoverPanic(d.log, &failure)

	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	place, sure := d.locator.Locate(ctx, in)
	if !sure {
		return interaction.Notice(in.AdviceOnThread())
	}
	request := in.Request()
	request.Place, request.Progress = place, progress
	release := d.files.Attach(ctx, in, request.Options)
	defer release()
	leave, err := d.atWork.Enter(ctx, sourceOf(in))
	if err != nil {
		return interaction.Notice(excuses[flooding])
	}
	defer leave()
	return d.bot.Handle(ctx, request)
}
