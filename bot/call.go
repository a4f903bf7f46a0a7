package bot

import (
	"log/slog"
	"reflect"
	"runtime"
	"time"

	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/shelves"
	"warpbot/rules/dice"
	"warpbot/rules/table"
	"warpbot/storage"
)

// Call is one request on its way through a command.
type Call struct {
	Request  chat.Request
	Campaign *campaign.Campaign
	GM       bool // the caller is a GM of that campaign

	router      *Router
	variants    variants
	declaration *Declaration // the one of those for this campaign
	tx          *storage.Tx
	dice        *tableDice // nil in a read
	session     Session
	prepared    handler                             // the rest of a Prepared command
	work        Work                                // the rest of a Slow command
	reread      func(func(*storage.Tx) error) error // for that Work, once tx has ended
	redraw      func() chat.Message                 // see RedrawAfter
	saveAfter   func(*Call)                         // see SaveAfter
	reply       chat.Reply
	shared      map[reflect.Type]any // see Shared
	effects
}

// Dice is where every roll comes from.
func (c *Call) Dice() dice.Source { return c.dice }

// Now is the router's time.
func (c *Call) Now() time.Time { return c.router.Now() }

// TimeTrials starts the router's TrialTime. What it returns gives way to other requests, and reports whether any is left.
func (c *Call) TimeTrials() (inTime func() bool) {
	deadline := c.Now().Add(c.router.TrialTime)
	return func() bool {
		runtime.Gosched()
		return c.Now().Before(deadline)
	}
}

// Log is the host's log. Nothing that a member has typed belongs in it.
func (c *Call) Log() *slog.Logger { return c.router.log }

// Spec describes the command that is running.
func (c *Call) Spec() Spec { return c.declaration.Spec }

// Player is the caller, as the rules know them.
func (c *Call) Player() table.PlayerID { return table.PlayerID(c.Request.Member.ID) }

// Scope is the campaign's records.
func (c *Call) Scope() storage.Scope { return c.tx.In(storage.CampaignID(c.Campaign.ID)) }

// Tx is the whole guild's records, for a command that looks past its campaign.
func (c *Call) Tx() *storage.Tx { return c.tx }

// Games is all that the bot plays.
func (c *Call) Games() Games { return c.router.games }

// Rules is the game that the campaign plays.
func (c *Call) Rules() Game { return c.router.games.Named(c.Campaign.Game) }

// Session is this call in that game.
func (c *Call) Session() Session {
	if c.session == nil {
		c.session = c.Rules().Open(c)
	}
	return c.session
}

// Shared returns the call's one T, for code that is reached by several ways in a request. The first to ask builds it.
func Shared[T any](c *Call, build func() T) T {
	key := reflect.TypeFor[T]()
	if c.shared[key] == nil {
		if c.shared == nil {
			c.shared = map[reflect.Type]any{}
		}
		c.shared[key] = build()
	}
	return c.shared[key].(T)
}

// Cast is the caller's way to the campaign's characters.
func (c *Call) Cast() cast.Finder { return c.CastOn(c.Session()) }

// CastOn is Cast for a Session that is being opened.
func (c *Call) CastOn(stage cast.Stage) cast.Finder {
	profile := c.Rules().Profile()
	return cast.Finder{
		Scope: c.Scope(), Kind: profile.Cast, Stage: stage, Creation: profile.Creation, Member: c.Request.Member.ID, GM: c.GM,
		TakesLoans: c.declaration != nil && profile.TakesLoans(c.declaration.Path),
	}
}

// Library is the campaign's, as the caller may see it.
func (c *Call) Library() *shelves.Library { return c.Rules().Shelves().Open(c.Scope(), c.GM) }

// Offered lists the slash commands that this member can use here.
func (c *Call) Offered() []chat.Command {
	return c.router.catalog.tree("", func(v variants) variants {
		if own := v.of(c.Campaign.Game); own.IsCommand() && c.admit(own) == nil {
			return variants{own}
		}
		return nil
	})
}

// Channel is the channel that the request's thread or forum post is in, or else its own.
func (c *Call) Channel() chat.ChannelID {
	if c.Request.Place.Parent != "" {
		return c.Request.Place.Parent
	}
	return c.Request.Place.Channel
}

// Trial is a GM's call in a campaign of a scratch database, with dice of its own.
func (c *Call) Trial(scratch *storage.Tx, in *campaign.Campaign) *Call {
	return &Call{
		Request: chat.Request{Guild: c.Request.Guild, Member: c.Request.Member}, Campaign: in, GM: true,
		router: c.router, declaration: c.declaration, tx: scratch, dice: &tableDice{random: dice.NewSeeded(1)},
	}
}
