// Package cards keeps each fight's live card on show: it knows which message has it, and edits them in the order of play.
package cards

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"warpbot/bot/chat"
	"warpbot/bot/discord/interaction"
	"warpbot/bot/discord/rest"
)

// Keeper has the tokens in memory only. After a restart it reaches a card by its channel, until a press brings a new one.
type Keeper struct {
	tables *lru.Cache[chat.TableID, *Table]
	posts  chat.CardPosts // or nil
	api    *rest.Client
	log    *slog.Logger
}

// NewKeeper returns one that remembers the cards of that many campaigns.
func NewKeeper(most int, posts chat.CardPosts, api *rest.Client, log *slog.Logger) *Keeper {
	tables, _ := lru.New[chat.TableID, *Table](most) // it fails only for a size below 1
	return &Keeper{tables: tables, posts: posts, api: api, log: log}
}

// Hold waits until no other reply is being shown at a table. The caller has to Release it.
func (k *Keeper) Hold(id chat.TableID) *Table {
	t, known := k.tables.Get(id)
	if !known {
		t = &Table{api: k.api, log: k.log, posts: k.posts, id: id}
		if other, beaten, _ := k.tables.PeekOrAdd(id, t); beaten {
			t = other
		}
	}
	t.mu.Lock()
	return t
}

// Table is what one campaign has on show.
type Table struct {
	mu    sync.Mutex
	api   *rest.Client
	log   *slog.Logger
	posts chat.CardPosts
	id    chat.TableID

	cards []*card // the last few, oldest first
	calls []call
	// called is whom the newest drawing still waits for, of those who have been pinged.
	called []chat.UserID
	// attaches is whether the latest interaction has said that the bot may send files here.
	attaches bool

	recalled bool
	noted    chat.CardPost
	unsaved  atomic.Pointer[chat.CardPost] // read without mu, which is held while Discord answers
}

// Release lets the next reply in.
func (t *Table) Release() { t.mu.Unlock() }

// card is one message of the live card.
type card struct {
	id      chat.CardID
	version int // the newest that has been tried
	shown   bool

	pinged  bool
	place   interaction.Place
	picture upload
}

// call is a ping that goes when it has been answered.
type call struct {
	members []chat.UserID
	place   interaction.Place
}

func (t *Table) find(id chat.CardID) *card {
	const remembered = 4 // enough for presses that cross a turn's end
	if at := slices.IndexFunc(t.cards, func(c *card) bool { return c.id == id }); at >= 0 {
		return t.cards[at]
	}
	found := &card{id: id}
	t.cards = append(t.cards[max(len(t.cards)-remembered+1, 0):], found)
	return found
}

// needs reports whether a drawing is newer than the one on show, and notes that it is being tried.
func (c *card) needs(version int) bool {
	if version < c.version || version == c.version && c.shown {
		return false
	}
	c.version, c.shown = version, false
	return true
}

func (c *card) putAt(place interaction.Place) {
	if place.Exists() {
		c.place, c.shown = place, true
	}
}

// edit goes by where the card was last seen. That is forgotten if Discord refuses, since it counts refusals against the bot.
func (t *Table) edit(ctx context.Context, c *card, message chat.Message) {
	if !c.place.Exists() {
		return
	}
	err := t.redraw(ctx, c, message, func(drawn chat.Message) error { return c.place.Edit(ctx, t.api, drawn) })
	c.shown = err == nil
	if err == nil {
		return
	}
	t.log.Warn("could not edit a live card; the next press mends it", "guild", t.id.Guild, "err", err)
	if !rest.IsTransient(err) {
		c.place = interaction.Place{}
	}
}

func (t *Table) awaitsAny(members []chat.UserID) bool {
	return slices.ContainsFunc(members, func(member chat.UserID) bool { return slices.Contains(t.called, member) })
}

// dropCalls deletes the pings that nobody is awaited for any more.
func (t *Table) dropCalls(ctx context.Context) {
	t.calls = slices.DeleteFunc(t.calls, func(c call) bool {
		if t.awaitsAny(c.members) {
			return false
		}
		if err := c.place.Delete(ctx, t.api); err != nil {
			t.log.Warn("could not delete a ping that has been answered", "guild", t.id.Guild, "err", err)
		}
		return true
	})
}
