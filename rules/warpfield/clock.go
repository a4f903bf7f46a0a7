package warpfield

// Minute is a time on the campaign's clock, or a length of it.
type Minute int

// The lengths of time.
const (
	Hour Minute = 60
	Day         = 24 * Hour
)

// Clock is the campaign's time, which only the GM moves.
type Clock struct {
	Now Minute `json:"now"`
}

// Span is a move of the clock.
type Span struct{ From, To Minute }
