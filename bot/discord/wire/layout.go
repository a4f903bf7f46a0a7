package wire

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
)

// LayoutFlag marks a message of Components V2, which has no content and no embeds. No edit takes it off again.
const LayoutFlag discordgo.MessageFlags = 1 << 15

// MaxLayoutText is how long all the texts of such a message may be together.
const MaxLayoutText = 4000

// The parts of a layout, which discordgo does not know.
const (
	sectionPart   discordgo.ComponentType = 9
	textPart      discordgo.ComponentType = 10
	thumbnailPart discordgo.ComponentType = 11
	galleryPart   discordgo.ComponentType = 12
	filePart      discordgo.ComponentType = 13
	separatorPart discordgo.ComponentType = 14
	containerPart discordgo.ComponentType = 17
)

// layout is what only the parts of a layout have.
type layout struct {
	Number    chat.CardID   `json:"id,omitempty"`
	Content   string        `json:"content,omitempty"`
	Colour    int           `json:"accent_color,omitempty"`
	Accessory *Component    `json:"accessory,omitempty"`
	Pictures  []galleryItem `json:"items,omitempty"`
	File      *media        `json:"file,omitempty"`
	Media     *media        `json:"media,omitempty"`
	AltText   string        `json:"description,omitempty"`
}

type galleryItem struct {
	Media       media  `json:"media"`
	Description string `json:"description,omitempty"`
}

type media struct {
	URL string `json:"url"`
}

// NewLayout is NewMessage for one that has to be of Components V2, with a card or without.
func NewLayout(message chat.Message) Message {
	if picture := message.Picture(); picture != nil && picture.File.Name == "" {
		message = message.InWords(MaxLayoutText)
	}
	shown := len(message.Files)
	if message.UploadsThumbnail() {
		message.Files = append(slices.Clone(message.Files), message.Card.Thumbnail.File)
	}
	body := blankMessage(message)
	body.Flags, body.Uploads = LayoutFlag, plainlyNamed(body.Uploads)
	body.Components = append(body.Components, textOf(message.Text, nil)...)
	foot, thumbnail := slices.Concat(filesOf(body.Uploads[:shown]), rowsOf(message.Rows)), body.Uploads[shown:]
	picture := body.addPicture(message.Picture())

	card := message.Card
	if card == nil {
		body.Components = append(body.Components, foot...)
		return body
	}
	inside := slices.Concat(headOf(*card, thumbnail), partsOf(*card, picture), textOf(card.SmallPrint(), nil), foot)
	if len(inside) > 0 {
		frame := Component{Type: containerPart, Components: inside, layout: layout{Number: card.ID, Colour: card.Colour}}
		body.Components = append(body.Components, frame)
	}
	return body
}

// headOf has the card's button beside its title, or else beside its body.
func headOf(card chat.Card, thumbnail []Upload) []Component {
	if card.Thumbnail != nil {
		return pictured(card, thumbnail)
	}
	if card.Title == "" {
		return textOf(card.Body, card.Beside)
	}
	return append(textOf(card.Heading(), card.Beside), textOf(card.Body, nil)...)
}

// pictured is the head of a card that has a thumbnail, which is the one upload if it has no address.
func pictured(card chat.Card, uploads []Upload) (head []Component) {
	picture := Component{Type: thumbnailPart}
	picture.Media, picture.AltText = &media{URL: card.Thumbnail.URL}, Clip(card.Thumbnail.File.Description, maxFileDescription)
	if len(uploads) > 0 {
		picture.Media.URL = "attachment://" + uploads[0].Name
	}
	texts := slices.Concat(textOf(card.Heading(), nil), textOf(card.Body, nil))
	if card.Beside != nil {
		head, texts = textOf(card.Heading(), card.Beside), textOf(card.Body, nil)
	}
	return append(head, Component{Type: sectionPart, Components: texts, layout: layout{Accessory: &picture}})
}

// addPicture uploads one that has been drawn, or else has the edit keep the message's files. It returns the part that shows it.
func (m *Message) addPicture(picture *chat.Picture) Component {
	if picture == nil {
		return Component{}
	}
	name := picture.File.Name
	if picture.File.Data == nil {
		m.Uploads = nil
	} else {
		upload := uploadsOf([]chat.File{picture.File})[0]
		upload.ID = len(m.Uploads)
		m.Uploads = plainlyNamed(append(m.Uploads, upload))
		name = m.Uploads[upload.ID].Name
	}
	item := galleryItem{media{URL: "attachment://" + name}, Clip(picture.Description, maxFileDescription)}
	return Component{Type: galleryPart, layout: layout{Pictures: []galleryItem{item}}}
}

// partsOf rules none off that begins with the picture, which does that by itself.
func partsOf(card chat.Card, picture Component) (all []Component) {
	for _, part := range card.Parts {
		if part.Picture != nil {
			all = append(all, picture)
		} else {
			all = append(all, Component{Type: separatorPart})
		}
		all = append(all, textOf(part.Text, part.Beside)...)
		all = append(all, rowsOf(part.Rows)...)
	}
	return all
}

// textOf is nothing for an empty text, which Discord rejects.
func textOf(markdown string, beside *chat.Button) []Component {
	if markdown == "" {
		return nil
	}
	text := []Component{{Type: textPart, layout: layout{Content: markdown}}}
	if beside == nil {
		return text
	}
	return []Component{{Type: sectionPart, Components: text, layout: layout{Accessory: new(buttonOf(*beside))}}}
}

var pictureTypes = []string{"image/png", "image/jpeg", "image/webp", "image/gif"}

// filesOf shows each upload, since a layout has only those that it names.
func filesOf(uploads []Upload) (all []Component) {
	for _, upload := range uploads {
		address := media{URL: "attachment://" + upload.Name}
		if slices.Contains(pictureTypes, upload.MediaType) {
			all = append(all, Component{Type: galleryPart, layout: layout{Pictures: []galleryItem{{address, upload.Description}}}})
		} else {
			all = append(all, Component{Type: filePart, layout: layout{File: &address}})
		}
	}
	return all
}
