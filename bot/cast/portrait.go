package cast

import (
	"errors"
	"net/url"
	"strings"
	"unicode"

	"warpbot/bot/chat"
	"warpbot/bot/filestore"
	"warpbot/bot/imagefile"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/storage"
)

// MaxPortraitURL is the length of the longest address.
const MaxPortraitURL = 500

// Portrait is a character's picture: an address, which only Discord fetches, or else a stored file.
type Portrait struct {
	URL  string       `json:"url,omitzero"`
	File filestore.ID `json:"file,omitzero"`
}

// Portraits has one for each character that has a picture.
var Portraits = storage.Kind[table.CharacterID, Portrait]{Name: "portrait"}

// PortraitHolder is a character as the holder of its portrait's file.
func PortraitHolder(id table.CharacterID) filestore.Holder { return filestore.Holder("portrait:" + id) }

// SetPortrait replaces a character's portrait, or with the zero Portrait removes it. Its file has to be stored already.
func SetPortrait(scope storage.Scope, id table.CharacterID, portrait Portrait) {
	if old := Portraits.Get(scope, id); old != nil && old.File != portrait.File {
		filestore.Release(scope, PortraitHolder(id), old.File)
	}
	if portrait == (Portrait{}) {
		Portraits.Put(scope, id, nil)
		return
	}
	filestore.Share(scope, PortraitHolder(id), portrait.File)
	Portraits.Put(scope, id, &portrait)
}

// ThumbnailOf returns nil for a character with no portrait.
func ThumbnailOf(scope storage.Scope, id table.CharacterID, name string) *chat.Thumbnail {
	portrait := Portraits.Peek(scope, id)
	if portrait == nil {
		return nil
	}
	data := filestore.Get(scope, portrait.File)
	if portrait.URL == "" && imagefile.Extension(data) == "" { // an import may bring anything
		return nil
	}
	file := chat.File{Name: "portrait" + imagefile.Extension(data), Data: data, Description: "A portrait of " + name}
	return &chat.Thumbnail{URL: portrait.URL, File: file}
}

// CheckPortraitURL refuses an address that Discord would reject, or that is known not to last.
func CheckPortraitURL(address string) error {
	link, err := url.Parse(address)
	plain := !strings.ContainsFunc(address, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII || strings.ContainsRune(`<>"\`, r) })
	if err != nil || !plain || len(address) > MaxPortraitURL || !strings.HasPrefix(address, "https://") || link.User != nil ||
		!strings.Contains(strings.Trim(link.Hostname(), "."), ".") {
		return rules.Refuse("That is no picture's address. Copy a whole one that begins with https, or upload the picture as a file.")
	}
	host := strings.ToLower(link.Hostname())
	if (host == "cdn.discordapp.com" || host == "media.discordapp.net") && strings.Contains(link.Path, "attachments/") {
		return rules.Refuse("Discord's links to attachments stop working within a day. Upload the picture as a file instead.")
	}
	return nil
}

// Vet implements records.Vetter.
func (p *Portrait) Vet() error {
	if p.URL != "" && CheckPortraitURL(p.URL) != nil {
		return errors.New("its address is malformed")
	}
	return nil
}
