package bot

import (
	"context"

	"warpbot/bot/chat"
	"warpbot/storage"
)

// Draft is one member's work in progress. Each has one of a kind at most, and the journal never hears of it.
type Draft[T any] struct{ Name string }

func (d Draft[T]) kind() storage.Kind[chat.UserID, T] {
	return storage.Kind[chat.UserID, T]{Name: storage.DraftPrefix + d.Name}
}

// Get returns the caller's, or nil. A change to it needs a Put.
func (d Draft[T]) Get(c *Call) *T { return d.kind().Get(c.Scope(), c.Request.Member.ID) }

// Put replaces the caller's.
func (d Draft[T]) Put(c *Call, draft *T) {
	Campaigns.SaveSeed(c.tx.Guildwide(), c.Campaign.Home) // on a guild's first use it is not on disk yet
	d.kind().SaveOutsideJournal(c.Scope(), c.Request.Member.ID, draft)
}

// Drop forgets the caller's.
func (d Draft[T]) Drop(c *Call) { d.Put(c, nil) }

// DropAll forgets every member's in a campaign.
func (d Draft[T]) DropAll(scope storage.Scope) { scope.EraseKind(d.kind().Name) }

// SaveAfter keeps a draft in a brief write of its own, once the call has its answer. So a call that only
// looks can keep one. It is for what may be lost: if that write fails, the answer stands.
func (c *Call) SaveAfter(save func(*Call)) { c.saveAfter = save }

func (c *Call) finishSaving(ctx context.Context) {
	if c.saveAfter == nil {
		return
	}
	_ = c.router.store.Write(ctx, guildOf(c.Request), func(tx *storage.Tx) error { // the store logs its own faults
		saving := &Call{Request: c.Request, router: c.router, declaration: c.declaration, tx: tx}
		saving.GoTo(saving.LocalCampaign())
		c.saveAfter(saving)
		return nil
	})
}
