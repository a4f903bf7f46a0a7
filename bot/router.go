// Package bot is the router. For every request it finds the campaign, checks
// permission, binds options, and runs the command in one journaled transaction.
package bot

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/mapstore"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/storage"
)

// UsualTrialTime leaves a reply time to reach Discord before it has to be deferred.
const UsualTrialTime = 1500 * time.Millisecond

// Router implements chat.Bot.
type Router struct {
	// Now is the clock. A test may replace it before any request.
	Now func() time.Time
	// TrialTime is how long a write may spend on trying things out, such as a fight that it has to scale. A test may replace it too.
	TrialTime time.Duration

	store     *storage.Store
	dice      dice.Source
	log       *slog.Logger
	games     Games
	catalog   catalog
	twins     map[string]string
	commands  []chat.Command
	files     *fileLane
	workshop  *workshop
	backdrops *mapstore.Backdrops
}

// New returns a router for what the menu offers.
func New(store *storage.Store, menu Menu, source dice.Source, log *slog.Logger) *Router {
	declarations := menu.Declarations()
	all := newCatalog(declarations)
	store.LogTo(log)
	return &Router{
		Now: time.Now, TrialTime: UsualTrialTime, store: store, dice: &sharedDice{source: source}, log: log,
		games: menu.Games, catalog: all, twins: twinsOf(declarations), commands: all.commands(),
		files: newFileLane(), workshop: newWorkshop(), backdrops: mapstore.NewBackdrops(store),
	}
}

// Commands implements chat.Bot.
func (r *Router) Commands() []chat.Command { return r.commands }

// Handle implements chat.Bot.
func (r *Router) Handle(ctx context.Context, request chat.Request) chat.Reply {
	request = view.AsPressed(request)
	fresh := Call{Request: request, router: r, variants: r.catalog[routeOf(request)]}
	if fresh.variants == nil || fresh.variants[0].run == nil {
		return fresh.explain(errUnknownRoute)
	}
	fresh.declaration = fresh.variants[0] // the variants agree on all that matters before the campaign is known
	c, err := attempt(ctx, fresh)
	for retries := 0; errors.Is(err, storage.ErrOvertaken) && retries < mostRetries; retries++ {
		c, err = attempt(ctx, fresh)
	}
	if err == nil {
		err = c.finishWork(ctx)
	}
	if err != nil {
		c.reply = c.explain(err)
	}
	c.mendCard(ctx)
	if c.variants.givenSecret(request) {
		c.reply.HideOptions()
	}
	if c.dice != nil {
		c.reply.FacesUsed = c.dice.spent(c.reply.Refused)
	}
	return c.reply
}

// mostRetries is for a request whose guild another process keeps writing in, as a second terminal can.
const mostRetries = 100

// attempt takes a copy of a call as far as its commit.
func attempt(ctx context.Context, fresh Call) (*Call, error) {
	c := &fresh
	if c.declaration.Bulky && c.Request.Kind != chat.Complete {
		return c, c.router.files.run(ctx, guildOf(c.Request), func() error { return c.transact(ctx) })
	}
	return c, c.transact(ctx)
}

func (c *Call) transact(ctx context.Context) error {
	store, guild, d := c.router.store, guildOf(c.Request), c.declaration
	if c.Request.Kind == chat.Complete {
		return store.Read(ctx, guild, c.complete)
	}
	if d.prepare != nil {
		if err := c.prepare(ctx); err != nil {
			return err
		}
	}
	if d.ReadOnly {
		return store.Read(ctx, guild, c.read)
	}
	return store.Write(ctx, guild, c.write)
}

// guildOf gives each person's direct messages a guild of their own.
func guildOf(request chat.Request) storage.GuildID {
	if request.Guild == "" {
		return storage.GuildID("dm:" + request.Member.ID)
	}
	return storage.GuildID(request.Guild)
}

// explain is the one place where an error becomes a reply, and a fault is logged.
func (c *Call) explain(err error) chat.Reply {
	request := c.Request
	switch {
	case errors.Is(err, storage.ErrNameTaken):
		err = rules.Refuse("That would give two characters the same name. Rename the one that has it now, then try again.")
	case errors.Is(err, storage.ErrDiverged):
		err = rules.Refuse("That can no longer be undone: what it changed has since been changed from outside this campaign.")
	case errors.Is(err, storage.ErrOvertaken):
		err = rules.Refuse("Another Warpbot changed this server's data while that was being worked out, so nothing was saved. Try again.")
	}
	if ambiguity, ok := errors.AsType[*dice.Ambiguity](err); ok {
		return view.AskWhichRoll(ambiguity, request)
	}
	var remedies rules.Remedies
	if c.Campaign != nil && c.Rules() != nil {
		if offer, ok := c.Rules().OfferToSettle(c, err); ok {
			return offer
		}
		remedies = c.Rules().Profile().Remedies
	}
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return view.Refusal(view.Spell(refusal.Advice(), WithCommonRemedies(remedies)), request)
	}
	if _, ok := errors.AsType[storage.Fault](err); ok { // the store has logged it, once for all requests
		return view.Refusal("Warpbot can't use its database just now, so nothing was saved or changed. "+
			"Try again in a moment, and tell the bot's host if it goes on.", request)
	}
	c.router.log.Error("a request failed, and nothing was saved", "route", routeOf(request).name, "ref", request.ID, "err", err)
	return view.Refusal("Something went wrong on our side, and nothing was saved. Try again. "+
		"If it keeps happening, give the bot's host this reference: "+string(request.ID), request)
}

func (c *Call) complete(tx *storage.Tx) error {
	if err := c.enter(tx); err != nil {
		return err
	}
	for _, o := range c.declaration.options {
		switch typed := c.Request.Option(o.Name); {
		case o.Name != c.Request.Focused:
		case o.Suggests:
			c.reply = view.Suggestions(o.suggest(c, typed))
		case o.glossary != nil: // its fixed choices are not the other game's
			c.reply = view.Suggestions(Choices(o.glossary.Suggest(typed)))
		}
	}
	return nil
}

// prepare works on a Call of its own, since nothing that a read has loaded may reach the write.
func (c *Call) prepare(ctx context.Context) error {
	reading := *c
	err := c.router.store.Read(ctx, guildOf(c.Request), func(tx *storage.Tx) (err error) {
		if err := reading.enter(tx); err != nil {
			return err
		}
		c.prepared, err = reading.declaration.prepare(&reading)
		return err
	})
	if err != nil {
		return err
	}
	return reading.finishWork(ctx)
}

func (c *Call) read(tx *storage.Tx) error {
	answer, err := c.answer(tx)
	c.reply = answer.For(c.GM)
	return err
}

func (c *Call) answer(tx *storage.Tx) (view.Answer, error) {
	if err := c.enter(tx); err != nil {
		return view.Answer{}, err
	}
	return c.declaration.run(c)
}

func (c *Call) write(tx *storage.Tx) error {
	if tx.HasEntryFor(string(c.Request.ID)) {
		c.reply.Repeat = true
		return nil
	}
	c.dice = &tableDice{faces: c.Request.Faces, random: c.router.dice}
	answer, err := c.answer(tx)
	if c.dice.misfit != nil {
		return c.dice.misfit
	}
	if err != nil || answer.Asks() {
		c.reply = answer.For(c.GM)
		return err
	}
	if err := cast.KeepDeleted(c.Scope(), c.Rules().Profile().Cast, c.reverted, c.Now()); err != nil {
		return err
	}
	c.journal(answer)
	c.reply = c.follow(answer)
	c.reply.Saved = true
	if c.redraw != nil {
		c.reply.Update = view.Private(c.redraw()).InPlace().For(c.GM).Update
	}
	if c.rewrote { // an import has limits of its own, and no limit stops a member from being forgotten
		return nil
	}
	return c.checkRoom()
}
