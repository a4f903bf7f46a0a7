package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

const flagLayout = 1 << 15

// The parts of a layout.
const (
	typeSection   = 9
	typeDisplay   = 10
	typeThumbnail = 11
	typeGallery   = 12
	typeFile      = 13
	typeSeparator = 14
	typeContainer = 17
)

// Layout is what a message of Components V2 shows, besides its Rows and the Content above its frame.
type Layout struct {
	Colour    int
	Texts     []string // inside the frame
	Addresses []string // of the pictures and files that are not on the web

	components int
}

type layoutPart struct {
	Type       int
	Content    string
	Colour     int `json:"accent_color"`
	Components []json.RawMessage
	Accessory  *accessory
	Items      []struct{ Media struct{ URL string } }
	File       struct{ URL string }
}

// accessory is the button or the thumbnail of a section.
type accessory struct {
	Component
	Media struct{ URL string }
}

// readLayout fills in a message from its components. A button beside a text counts as a row of one.
func (m *Message) readLayout(parts []json.RawMessage, framed bool) error {
	for _, raw := range parts {
		var part layoutPart
		if err := json.Unmarshal(raw, &part); err != nil {
			return err
		}
		m.Layout.components++
		if err := m.readPart(part, raw, framed); err != nil {
			return err
		}
	}
	return nil
}

func (m *Message) readPart(part layoutPart, raw json.RawMessage, framed bool) error {
	switch part.Type {
	case typeContainer:
		if framed || len(part.Components) == 0 {
			return errors.New("a container is empty, or inside another")
		}
		m.Layout.Colour = part.Colour
		return m.readLayout(part.Components, true)
	case typeSection:
		if part.Accessory == nil || len(part.Components) == 0 {
			return errors.New("a section needs a text and an accessory")
		}
		m.Layout.components++
		m.readAccessory(*part.Accessory)
		return m.readLayout(part.Components, framed)
	case typeDisplay:
		return m.readText(part.Content, framed)
	case typeGallery:
		for _, item := range part.Items {
			m.Layout.Addresses = append(m.Layout.Addresses, item.Media.URL)
		}
	case typeFile:
		m.Layout.Addresses = append(m.Layout.Addresses, part.File.URL)
	case typeSeparator:
	default:
		var row Component
		err := json.Unmarshal(raw, &row)
		m.Rows, m.Layout.components = append(m.Rows, row), m.Layout.components+len(row.Components)
		return err
	}
	return nil
}

func (m *Message) readAccessory(a accessory) {
	switch {
	case a.Type != typeThumbnail:
		m.Rows = append(m.Rows, Component{Type: typeRow, Components: []Component{a.Component}})
	case !strings.HasPrefix(a.Media.URL, "https://"):
		m.Layout.Addresses = append(m.Layout.Addresses, a.Media.URL)
	}
}

func (m *Message) readText(text string, framed bool) error {
	switch {
	case text == "":
		return errors.New("a text display is empty")
	case framed:
		m.Layout.Texts = append(m.Layout.Texts, text)
	default:
		m.Content += text
	}
	return nil
}

// applyLayout is for a body that has the flag, or is an edit of a message that has it.
func (d draft) applyLayout(next *Message) error {
	converts := next.Layout == nil
	switch {
	case d.Flags&flagLayout == 0:
		return errors.New("an edit cannot remove the flag of Components V2")
	case *cmp.Or(d.Content, new("")) != "", converts && d.Content == nil && next.Content != "":
		return errors.New("a message of Components V2 has no content")
	case d.Components == nil:
		return errors.New("a message of Components V2 needs components")
	}
	var parts []json.RawMessage
	if err := json.Unmarshal(*d.Components, &parts); err != nil {
		return err
	}
	next.Content, next.Rows, next.sentRows, next.Layout = "", nil, *d.Components, &Layout{}
	return next.readLayout(parts, false)
}

func (a *audit) layout(m Message) {
	a.count("components", m.Layout.components, 1, 40)
	a.text("the texts", m.Content+strings.Join(m.Layout.Texts, ""), 0, 4000)
	a.count("colour", m.Layout.Colour, 0, 0xFFFFFF)
	a.count("files shown", len(m.Layout.Addresses), len(m.Files), len(m.Files))
	for _, address := range m.Layout.Addresses {
		sent := slices.ContainsFunc(m.Files, func(f File) bool { return "attachment://"+f.Name == address })
		a.require(sent && plainAddress.MatchString(address), "a layout shows what is no plainly named file of its message")
	}
}
