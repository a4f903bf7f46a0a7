package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

// How long slow work may go on, and wait for its place.
const (
	workBudget = 10 * time.Second
	workWait   = 30 * time.Second
)

// Work is what is left of a Slow command once it has read the campaign.
type Work struct {
	Costly bool // it may take more than a moment
	Do     func(*Job) (view.Answer, error)

	optional bool // see Improve
}

// Slow declares a command that saves nothing, and whose Work must hold no
// connection. The Work can't use the Call: only plain data, and Reread.
func Slow[C, O any](spec Spec, read func(C, O) (Work, error)) Declaration {
	spec.ReadOnly = true
	return Declaration{Spec: spec, route: route{chat.Run, spec.Path}, options: optionsOf[C, O](),
		run: func(c *Call) (view.Answer, error) {
			values, err := bind[O](c)
			if err != nil {
				return view.Answer{}, err
			}
			c.work, err = read(as[C](c), values)
			return view.Answer{}, err
		}}
}

// Improve follows the call with Work, whose answer takes the place of the handler's. If the Work fails, the handler's stands.
func (c *Call) Improve(work Work) {
	c.work = work
	c.work.optional = true
}

// WorkBeforeWriting is for the first step of a Prepared command. The work runs between that and the write, and holds no connection.
func (c *Call) WorkBeforeWriting(do func(*Job) error) {
	c.work = Work{Costly: true, Do: func(job *Job) (view.Answer, error) { return view.Answer{}, do(job) }}
}

// Reread gives Work a look at the campaign: in the call's transaction while that lasts, and afterwards in a brief one of its own.
func (c *Call) Reread(read func(storage.Scope)) error {
	if c.tx != nil {
		read(c.Scope())
		return nil
	}
	return c.reread(func(tx *storage.Tx) error {
		read(tx.In(storage.CampaignID(c.Campaign.ID)))
		return nil
	})
}

// Job is Work under way.
type Job struct {
	ctx      context.Context
	began    time.Time
	progress func(string)
}

// Context ends when nobody waits for the Work any more.
func (j *Job) Context() context.Context { return j.ctx }

// GoOn is called between steps, with the share that is done. It shows the
// progress, gives way to other requests, and reports whether there is time left.
func (j *Job) GoOn(done float64) bool {
	runtime.Gosched()
	spent := float64(time.Since(j.began)) / float64(workBudget)
	if j.progress != nil {
		j.progress(view.Progress(max(done, spent)))
	}
	return spent < 1 && j.ctx.Err() == nil
}

// workshop bounds the Work of the process. Light Work has places of its own, so it never queues behind the costly.
type workshop struct {
	light, costly chan struct{}
	busy          sync.Map // the guilds that have costly Work
}

func newWorkshop() *workshop {
	places := min(max(runtime.GOMAXPROCS(0)/2, 1), 4) // the other cores are for play
	return &workshop{light: make(chan struct{}, places), costly: make(chan struct{}, places)}
}

var (
	errGuildAtWork = rules.Refuse("Warpbot is still working out other odds here. Try again in a few seconds.")
	errNoPlace     = rules.Refuse("Warpbot is working out odds for many tables just now. Try again in a minute.")
)

func (w *workshop) do(ctx context.Context, guild storage.GuildID, work Work, request chat.Request) (_ view.Answer, err error) {
	places := w.light
	if work.Costly {
		if _, busy := w.busy.LoadOrStore(guild, true); busy {
			return view.Answer{}, errGuildAtWork
		}
		defer w.busy.Delete(guild)
		places = w.costly
	}
	select {
	case places <- struct{}{}:
		defer func() { <-places }()
	case <-time.After(workWait):
		return view.Answer{}, errNoPlace
	case <-ctx.Done():
		return view.Answer{}, ctx.Err()
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work.Do(&Job{ctx: ctx, began: time.Now(), progress: request.Progress})
}

// finishWork comes after the call's transaction has ended.
func (c *Call) finishWork(ctx context.Context) error {
	c.finishSaving(ctx)
	if c.work.Do == nil {
		return nil
	}
	guild := guildOf(c.Request)
	c.tx, c.reread = nil, func(read func(*storage.Tx) error) error { return c.router.store.Read(ctx, guild, read) }
	answer, err := c.router.workshop.do(ctx, guild, c.work, c.Request)
	if err != nil && c.work.optional {
		c.logUnlessRefusal(err)
		return nil
	}
	c.reply = answer.For(c.GM)
	return err
}

func (c *Call) logUnlessRefusal(err error) {
	if _, refused := errors.AsType[*rules.Refusal](err); !refused && !errors.Is(err, context.Canceled) {
		c.router.log.Error("an answer could not be improved", "route", routeOf(c.Request).name, "ref", c.Request.ID, "err", err)
	}
}

// Late is Reread for a World that outlasts its call, and whose methods can return no error. The router logs the panic.
func Late[T any](c *Call, get func(storage.Scope) T) (got T) {
	if err := c.Reread(func(s storage.Scope) { got = get(s) }); err != nil {
		panic(err)
	}
	return got
}
