package terminal

import (
	"slices"

	"warpbot/bot/chat"
)

// follow keeps the controls of a fight's live card, and returns what there is to print of it. live may be nil.
func (s *Session) follow(live *chat.Live, channel chat.ChannelID) (added []chat.Message) {
	if live == nil {
		return nil
	}
	if shrunk := s.postOf(live.Shrunk); shrunk != nil {
		s.redraw(shrunk, *live.Shrunk)
	}
	for _, message := range live.Between {
		s.remember(message, channel)
	}
	card := s.postOf(live.Card)
	switch {
	case live.Added != nil:
		if card != nil {
			s.redraw(card, chat.Message{})
			s.forget(card) // so that it is the newest
		}
		s.remember(*live.Card, channel)
		added = append(added, *live.Added)
	case card != nil:
		s.redraw(card, *live.Card)
	}
	if live.Call != nil {
		added = append(added, *live.Call)
	}
	return added
}

// newPicture is the live card's, unless that has been printed already, or is among what was added.
func (s *Session) newPicture(live *chat.Live) *chat.Picture {
	picture := live.Card.Picture()
	if picture == nil || live.Added == nil || picture.Key == s.sketched {
		return nil
	}
	s.sketched = picture.Key
	if live.Added.Picture() != nil {
		return nil
	}
	return picture
}

// redraw keeps the controls that it takes away for a while. Pressing one is a double tap, and the bot says what has moved on.
func (s *Session) redraw(card *post, drawing chat.Message) {
	const mostGone = 20
	s.gone = slices.Insert(s.gone[:min(len(s.gone), mostGone-1)], 0, new(*card))
	card.controls = controlsIn(drawing.Controls())
}

// postOf finds the post of a live card's message, which may be nil.
func (s *Session) postOf(message *chat.Message) *post {
	at := slices.IndexFunc(s.posts, func(p *post) bool { return p.card != 0 && p.card == message.LiveID() })
	if at < 0 {
		return nil
	}
	return s.posts[at]
}

// withOrder puts the fight's order under a new turn's title.
func (a answer) withOrder() answer {
	at := slices.IndexFunc(a.messages, func(m chat.Message) bool { return m.Card != nil && m.Card.Title != "" && m.Card.Parts != nil })
	if a.order == "" || at < 0 {
		return a
	}
	card := *a.messages[at].Card
	card.Body = a.order
	a.messages = slices.Clone(a.messages)
	a.messages[at].Card = &card
	return a
}
