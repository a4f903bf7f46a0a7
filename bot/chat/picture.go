package chat

import (
	"context"
	"slices"
)

// Picture is one that is drawn only if an adapter has to upload it. A message has one at most.
type Picture struct {
	Key         string  // the same for as long as its pixels are; no member is shown it
	Description string  // plain text that stands in for it
	Words       string  `json:"-"` // Markdown that takes its place where no file can be sent
	Painter     Painter `json:"-"`

	// File is what an adapter has had drawn. With a name alone, it is the one that the message has already.
	File File `json:"-"`
}

// Painter draws a Picture from plain data, once the request's transaction has ended.
type Painter interface {
	Paint(context.Context) (File, error)
	// Sketch is the picture in characters of one width.
	Sketch() string
}

// Picture returns nil for a message that has none, or for no message.
func (m *Message) Picture() *Picture {
	if m == nil || m.Card == nil {
		return nil
	}
	for _, part := range m.Card.Parts {
		if part.Picture != nil {
			return part.Picture
		}
	}
	return nil
}

// Painted is the message with its picture drawn, if it has one. With an error it is the message as it was.
func (m Message) Painted(ctx context.Context) (Message, error) {
	picture := m.Picture()
	if picture == nil {
		return m, nil
	}
	file, err := picture.Painter.Paint(ctx)
	if err != nil {
		return m, err
	}
	return m.WithPicture(file), nil
}

// WithPicture is the message with a file for its picture.
func (m Message) WithPicture(file File) Message {
	return m.withPicturePart(func(part *Part) {
		part.Picture = new(*part.Picture)
		part.Picture.File = file
	})
}

// InWords is the message with words in the place of its picture, if there is room for them in so many characters.
func (m Message) InWords(room int) Message {
	worded := m.withPicturePart(func(part *Part) { part.Text, part.Picture = part.Picture.Words, nil })
	if worded.Length() <= room {
		return worded
	}
	return m.withPicturePart(func(part *Part) { part.Picture = nil })
}

func (m Message) withPicturePart(change func(*Part)) Message {
	if m.Picture() == nil {
		return m
	}
	m.Card = new(*m.Card)
	m.Card.Parts = slices.Clone(m.Card.Parts)
	change(&m.Card.Parts[slices.IndexFunc(m.Card.Parts, func(part Part) bool { return part.Picture != nil })])
	return m
}
