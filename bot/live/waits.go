package live

import (
	"slices"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Patience is how long something is put to a member before they are pinged for it.
const Patience = 30 * time.Second

// wait is the table's for one member. They are pinged once, however much else is put to them before they act.
type wait struct {
	Member chat.UserID `json:"member"`
	Due    time.Time   `json:"due"`
	Pinged bool        `json:"pinged,omitzero"`
}

// Summon returns the ping that heads a new message. In an edit it would notify nobody, so there it is put off like a Question's.
// Whoever is up is also owed one after a wait that took a ping, since they will have looked away.
func (c *Card) Summon(fight *view.Live, told *view.Telling, newMessage bool) chat.Message {
	switch {
	case told.Heading != "" || told.Summons.Pings != nil:
		c.Owed = !newMessage && told.Summons.Pings != nil
	case c.Called() != nil && len(fight.Up) == 1:
		c.Owed = true
	}
	if !newMessage {
		return chat.Message{}
	}
	return told.Summons
}

// awaiting is the fight's questions, or the turn if its ping is owed and nobody has to answer first.
func (c *Card) awaiting(fight *view.Live) []view.Question {
	holdsUp := func(q view.Question) bool { return q.Prompts != nil || q.Awaits != nil }
	if !c.Owed || slices.ContainsFunc(fight.Questions, holdsUp) {
		return fight.Questions
	}
	return []view.Question{{Awaits: fight.Up, Why: "you're up."}}
}

// Await starts the wait for each member who is newly asked something, or has just acted, and ends those of the rest.
func (c *Card) Await(fight *view.Live, actor chat.UserID, now time.Time) {
	earlier := c.Waits
	c.Waits = nil
	c.Owed = c.Owed && !slices.Contains(fight.Up, actor)
	for _, question := range c.awaiting(fight) {
		for _, member := range question.Awaits {
			isTheirs := func(w wait) bool { return w.Member == member }
			at := slices.IndexFunc(earlier, isTheirs)
			switch {
			case slices.ContainsFunc(c.Waits, isTheirs):
			case at >= 0 && member != actor:
				c.Waits = append(c.Waits, earlier[at])
			case fight.PingAtOnce && member != actor:
				c.Waits = append(c.Waits, wait{Member: member, Due: now})
			default:
				c.Waits = append(c.Waits, wait{Member: member, Due: now.Add(Patience)})
			}
		}
	}
}

// Pinged spares these members the ping for what waits on them now.
func (c *Card) Pinged(members []chat.UserID) {
	for i, w := range c.Waits {
		c.Waits[i].Pinged = w.Pinged || slices.Contains(members, w.Member)
	}
}

// Call returns the ping for those whose time has come, or nil.
func (c *Card) Call(fight *view.Live, now time.Time) *chat.Message {
	var call chat.Message
	for _, question := range c.awaiting(fight) {
		var late []chat.UserID
		for _, w := range c.Waits {
			if !w.Pinged && !w.Due.After(now) && slices.Contains(question.Awaits, w.Member) {
				late = append(late, w.Member)
			}
		}
		var line chat.Message
		view.Ping(&line, question.Why, late)
		c.Pinged(late)
		call.Text, call.Pings = view.Stacked(call.Text, line.Text), append(call.Pings, line.Pings...)
	}
	if call.Pings == nil {
		return nil
	}
	return new(view.Fit(call))
}

// Called lists those who have been pinged, and have yet to act.
func (c *Card) Called() (members []chat.UserID) {
	for _, w := range c.Waits {
		if w.Pinged {
			members = append(members, w.Member)
		}
	}
	return members
}

// NextCall is when the next ping is due, or the zero time.
func (c *Card) NextCall() (next time.Time) {
	for _, w := range c.Waits {
		if !w.Pinged && (next.IsZero() || w.Due.Before(next)) {
			next = w.Due
		}
	}
	return next
}
