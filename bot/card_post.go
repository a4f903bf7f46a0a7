package bot

import (
	"context"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/storage"
)

// cardPosts outlast their fight, whose card is shrunk only after it has ended.
var cardPosts = storage.Kind[records.Sole, chat.CardPost]{Name: storage.DraftPrefix + "card post"}

// SaveCardPost implements chat.CardPosts.
func (r *Router) SaveCardPost(ctx context.Context, at chat.TableID, post chat.CardPost) error {
	return r.store.Write(ctx, storage.GuildID(at.Guild), func(tx *storage.Tx) error {
		if CampaignByID(tx, campaign.ID(at.Campaign)) != nil {
			cardPosts.SaveOutsideJournal(tx.In(storage.CampaignID(at.Campaign)), records.TheOne, &post)
		}
		return nil
	})
}

// CardPost implements chat.CardPosts.
func (r *Router) CardPost(ctx context.Context, at chat.TableID) (post chat.CardPost, err error) {
	err = r.store.Read(ctx, storage.GuildID(at.Guild), func(tx *storage.Tx) error {
		if saved := cardPosts.Get(tx.In(storage.CampaignID(at.Campaign)), records.TheOne); saved != nil {
			post = *saved
		}
		return nil
	})
	return post, err
}
