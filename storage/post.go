package storage

import "time"

// Post is where a campaign's live message is. The zero Post means nowhere.
type Post struct {
	Channel, Message string
	At               time.Time
}

// Post returns the campaign's post.
func (s Scope) Post() (p Post) {
	var millis int64
	if s.tx.one(`SELECT channel, message, at FROM posts`+ofCampaign, []any{s.tx.guild, s.campaign}, &p.Channel, &p.Message, &millis) {
		p.At = time.UnixMilli(millis)
	}
	return p
}

// SetPost replaces the campaign's post.
func (s Scope) SetPost(p Post) {
	if p.Message == "" {
		s.tx.exec(`DELETE FROM posts`+ofCampaign, s.tx.guild, s.campaign)
		return
	}
	s.tx.exec(`REPLACE INTO posts VALUES (?, ?, ?, ?, ?)`, s.tx.guild, s.campaign, p.Channel, p.Message, p.At.UnixMilli())
}
