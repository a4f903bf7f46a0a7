package voice

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/filestore"
	"warpbot/bot/imagefile"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
)

// The most that a stored portrait has. It is sent again with every line that its character says.
const (
	portraitSide  = 256
	portraitBytes = 96 << 10
)

type portraitOptions struct {
	Character bot.AnyOwn `opt:"character" help:"Whose, if not your current character's, e.g. Mira"`
	File      *chat.File `opt:"file" help:"A PNG, JPEG or WebP"`
	URL       string     `opt:"url" help:"Or a picture's address, e.g. https://example.com/mira.png" max:"500"`
	Remove    bool       `opt:"remove" help:"Go without one"`
}

// newPortrait is what a member has asked for. With none of the last three, they only look.
type newPortrait struct {
	of      table.CharacterID
	picture []byte
	url     string
	remove  bool
}

var portraitCommand = bot.Prepared(
	bot.Spec{Path: "sheet portrait", Help: "Give a character a picture, for /say", Who: campaign.Players, Bulky: true},
	readPortrait, setPortrait)

func readPortrait(c *bot.Call, o portraitOptions) (p newPortrait, err error) {
	p.url, p.remove = o.URL, o.Remove
	p.of, err = o.sitter(c)
	switch {
	case err != nil:
	case o.File != nil && o.URL != "", o.Remove && (o.File != nil || o.URL != ""):
		err = rules.Refuse("Give one of file, url and remove.")
	case o.URL != "":
		err = cast.CheckPortraitURL(o.URL)
	case o.File != nil:
		p.picture, err = imagefile.Shrink(o.File.Data, portraitSide, portraitBytes)
	}
	return p, err
}

func (o portraitOptions) sitter(c *bot.Call) (table.CharacterID, error) {
	if o.Character.Listing != nil {
		return o.Character.ID, nil
	}
	return c.Cast().Chosen()
}

func setPortrait(c *bot.Call, p newPortrait) (view.Answer, error) {
	_, err := c.Cast().ByID(p.of, c.Cast().ActsFor)
	if err != nil {
		return view.Answer{}, err
	}
	portrait := cast.Portrait{URL: p.url}
	if p.picture != nil {
		portrait.File, err = filestore.Put(c.Scope(), cast.PortraitHolder(p.of), p.picture)
		if err != nil {
			return view.Answer{}, err
		}
	}
	if p.remove || portrait != (cast.Portrait{}) {
		cast.SetPortrait(c.Scope(), p.of, portrait)
	}
	name := c.Session().Listing(p.of).Name
	return view.Private(portraitMessage(name, cast.ThumbnailOf(c.Scope(), p.of, name))), nil
}

func portraitMessage(name string, portrait *chat.Thumbnail) chat.Message {
	if portrait == nil {
		return chat.Message{Text: view.Bold(name) + " has no portrait. To give them one, add the file or url option."}
	}
	body := "It stands beside what they say with /say."
	if portrait.URL != "" {
		body = "It goes with what they say with /say. If no picture shows here, Discord can't load that address."
	}
	return chat.Message{Card: &chat.Card{Title: view.Escape(name) + "'s portrait", Body: body, Thumbnail: portrait, Colour: view.PlainColour}}
}
