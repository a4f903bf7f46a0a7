package bot

import (
	"context"

	"warpbot/bot/chat"
	"warpbot/storage"
)

// hasBoard reports whether there is a fight, or was until this call.
func (c *Call) hasBoard() bool { return c.sawFight || c.played().fighting(c.scope()) }

// Board implements chat.Boards.
func (r *Router) Board(ctx context.Context, id chat.BoardID) (board chat.Board, err error) {
	err = r.store.Read(ctx, storage.GuildID(id.Guild), func(tx *storage.Tx) error {
		scope := tx.In(storage.CampaignID(id.Campaign))
		board = foughtIn(scope).board(scope)
		post := scope.Post()
		board.Post = chat.Post{Channel: chat.ChannelID(post.Channel), Message: chat.MessageID(post.Message), At: post.At}
		return nil
	})
	return board, err
}

// SaveBoardPost implements chat.Boards.
func (r *Router) SaveBoardPost(ctx context.Context, id chat.BoardID, post chat.Post) error {
	return r.store.Write(ctx, storage.GuildID(id.Guild), func(tx *storage.Tx) error {
		tx.In(storage.CampaignID(id.Campaign)).SetPost(storage.Post{Channel: string(post.Channel), Message: string(post.Message), At: post.At})
		return nil
	})
}
