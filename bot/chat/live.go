package chat

import "context"

// CardID tells the messages of a fight's live card apart. A press brings it back in its Source.
type CardID int32

// LeastCardID is above any number that Discord gives to a part of a message by itself.
const LeastCardID CardID = 1 << 30

// TableID names a campaign, which has one live card at most.
type TableID struct {
	Guild    GuildID
	Campaign string
}

// Live is how a fight's live card stands after a request. Its messages are public, and each has all that it is to show,
// so an adapter that gets two out of order loses nothing by passing over the older.
type Live struct {
	Table   TableID
	Version int // a card's later drawings have higher ones

	// Card takes the place of the message that has its id, and is posted if there is none. It is nil when there is no fight.
	Card *Message
	// Shrunk is the last form of the card before it.
	Shrunk *Message
	// Between is the story that neither of them holds.
	Between []Message
	// Quiet means that the table is told nothing here: what is on show is mended, and no card is posted.
	Quiet bool

	// Call pings those for whom the table has waited. It is deleted once none of them is among the Called.
	Call   *Message
	Called []UserID

	// Added is what the request added, for an adapter that can't edit what it has shown.
	Added *Message
	// Order is the rest of a new turn's card, which Added leaves out.
	Order string
}

// Source is the message whose control was pressed, or opened the form that was sent. A typed command has none.
type Source struct {
	Public, Private bool
	Card            CardID // if it is a live card, or was one
}

// MessageID names a posted message.
type MessageID string

// Post is where a message was put.
type Post struct {
	Channel ChannelID
	Message MessageID
}

// CardPost is the message that has a live card. It is stored.
type CardPost struct {
	Card CardID
	Post Post
}

// CardPosts keeps each campaign's newest through a restart.
type CardPosts interface {
	SaveCardPost(ctx context.Context, at TableID, post CardPost) error
	// CardPost returns the zero value if none was saved.
	CardPost(ctx context.Context, at TableID) (CardPost, error)
}
