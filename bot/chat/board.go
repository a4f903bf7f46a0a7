package chat

import (
	"context"
	"time"
)

// Boards is the router's side of live messages: one public message for each
// campaign, such as a fight's tracker, that an adapter keeps current.
type Boards interface {
	// Board draws the board from the newest state.
	Board(ctx context.Context, id BoardID) (Board, error)
	// SaveBoardPost remembers where the board is, across restarts. The zero
	// Post forgets it.
	SaveBoardPost(ctx context.Context, id BoardID, post Post) error
}

// BoardID names a board.
type BoardID struct {
	Guild    GuildID
	Campaign string
}

// BoardChange asks an adapter to bring a board up to date.
type BoardChange struct {
	ID BoardID
	// Here means that play is in the request's channel, so the board is posted
	// there unless it is there already. Without it a board stays in its
	// channel, and one that has no post gets none.
	Here bool
}

// Board is a live message as it should look now.
type Board struct {
	Message Message
	// Over means that Message is the last edit: forget the post, and make no new one.
	Over bool
	Post Post // the zero Post if there is none
}

// MessageID names a posted message.
type MessageID string

// Post is where a board was put.
type Post struct {
	Channel ChannelID
	Message MessageID
	At      time.Time
}
