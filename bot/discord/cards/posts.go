package cards

import (
	"context"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/interaction"
	"warpbot/bot/discord/tasks"
)

// KeepSaving saves where the cards are until serving ends. It does so only now and then, which spares each turn a second write.
func (k *Keeper) KeepSaving(serving context.Context, every time.Duration) {
	for tasks.Sleep(serving, every) == nil {
		k.Save(serving)
	}
}

// Save notes which message has each card that has moved, for as long as ctx lasts.
func (k *Keeper) Save(ctx context.Context) {
	if k.posts == nil {
		return
	}
	for _, t := range k.tables.Values() {
		post := t.unsaved.Swap(nil)
		if post == nil {
			continue
		}
		err := k.posts.SaveCardPost(ctx, t.id, *post)
		if err == nil {
			continue
		}
		t.unsaved.CompareAndSwap(nil, post)
		if ctx.Err() != nil {
			return
		}
		k.log.Warn("could not save where a live card is; trying again later", "guild", t.id.Guild, "err", err)
	}
}

// notePlace has the newest card's message saved, if the bot can reach that without a token.
func (t *Table) notePlace(live *chat.Live) {
	if live.Card == nil {
		return
	}
	c := t.find(live.Card.LiveID())
	post, reachable := c.place.Post()
	if now := (chat.CardPost{Card: c.id, Post: post}); reachable && now != t.noted {
		t.noted = now
		t.unsaved.Store(&now)
	}
}

// recall finds the message of a card that was posted before a restart. It asks once.
func (t *Table) recall(ctx context.Context, c *card) {
	if t.recalled || t.posts == nil || c.place.Exists() {
		return
	}
	t.recalled = true
	saved, err := t.posts.CardPost(ctx, t.id)
	if err != nil {
		t.log.Warn("could not look up where a live card is", "guild", t.id.Guild, "err", err)
		return
	}
	if saved.Card == c.id {
		c.place = interaction.PlaceOf(saved.Post)
	}
}
