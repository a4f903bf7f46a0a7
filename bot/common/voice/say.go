package voice

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/common/journal"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
)

// maxSaid fits one message, even if every character is escaped.
const maxSaid = 900

type sayOptions struct {
	Text      string     `opt:"text,required" help:"What they say, e.g. State your business." max:"900"`
	Character bot.AnyOwn `opt:"character" help:"Who speaks, if not your current character, e.g. Mira"`
}

var saying = bot.Spec{Path: "say", Help: "Speak as your character, or as a GM for an NPC", Who: campaign.Players}

var sayCommand = bot.Command(saying, func(c *bot.Call, o sayOptions) (view.Answer, error) {
	speaker, err := o.speaker(c)
	if err != nil {
		return view.Answer{}, err
	}
	message, err := Speech(c, speaker, o.Text)
	if err != nil {
		return view.Answer{}, err
	}
	answer := view.Public(message)
	answer.News = "🗣️ " + view.Bold(c.Session().Listing(speaker).Name) + ": “" + view.Escape(o.Text) + "”"
	return answer, nil
})

func (o sayOptions) speaker(c *bot.Call) (table.CharacterID, error) {
	if o.Character.Listing != nil {
		return o.Character.ID, nil
	}
	return c.Cast().Find("", c.Cast().ActsFor)
}

// Speech is a character's words, for the table. An NPC who speaks is met, and joins the journal. Whether the caller may
// speak for the character is up to the command. The log keeps nothing of the message, so the answer needs its News.
func Speech(c *bot.Call, id table.CharacterID, text string) (chat.Message, error) {
	speaker, err := inTheOpen(c, id)
	if err != nil {
		return chat.Message{}, err
	}
	if speaker.Owner == "" {
		if _, err := journal.Add(c, entryAbout(speaker, "")); err != nil {
			return chat.Message{}, err
		}
	}
	return speech(speaker, c.Request.Member, text, cast.ThumbnailOf(c.Scope(), id, speaker.Name)), nil
}

// inTheOpen returns the character as the table knows it, having met it if need be.
func inTheOpen(c *bot.Call, id table.CharacterID) (cast.Listing, error) {
	if c.Session().Listing(id) == nil {
		return cast.Listing{}, rules.Refuse("That character is no longer here. /sheet list shows who is.")
	}
	c.Session().MarkMet(id)
	character := *c.Session().Listing(id)
	if character.Secret {
		return cast.Listing{}, rules.Refuse("That NPC is hidden in the fight, and its name would give it away. Have it act in the open first.")
	}
	return character, nil
}

func entryAbout(npc cast.Listing, text string) chronicle.Entry {
	return chronicle.Entry{Kind: chronicle.Person, Title: npc.Name, Text: text, Character: npc.ID}
}

// speech always says whose voice it is, and quotes the words as plain text. So no name or picture makes it pass for a member or the bot.
func speech(speaker cast.Listing, by chat.Member, text string, portrait *chat.Thumbnail) chat.Message {
	role, colour := "NPC", view.PlainColour
	if speaker.Owner != "" {
		role, colour = "played by "+rules.Tidy(by.Name), view.PartyColour
	}
	words := view.FitLines(view.QuotedText(text), view.MaxText)
	body := view.Stacked(view.Bold(speaker.Name)+" ("+view.Escape(role)+")", words)
	return chat.Message{
		Card:   &chat.Card{Body: body, Thumbnail: portrait, Colour: colour},
		Speech: &chat.Speech{Name: speaker.Name + " (" + role + ")", Text: words, Portrait: portrait},
	}
}

// Speak asks what a character says, aloud or in a whisper, and is that form.
type Speak struct{ Character table.CharacterID }

// ControlName implements chat.Control.
func (Speak) ControlName() string { return "say" }

var onSpeak = bot.OnPress(bot.ReadOnly(saying), func(c *bot.Call, p Speak) (view.Answer, error) {
	speaker, err := speakerOf(c, p)
	if err != nil {
		return view.Answer{}, err
	}
	return view.Ask(p, "Speak as "+speaker.Name,
		chat.Field{Name: "text", Label: "What do you say?", MaxLength: maxSaid, Multiline: true, Required: true},
		chat.Field{Kind: chat.Checkbox, Name: "gms", Label: "Whisper it to the GMs"},
		chat.Field{Kind: chat.UserSelect, Name: "to", Label: "Or whisper it to"},
	), nil
})

var onSubmitSpeak = bot.OnSubmit(saying, func(c *bot.Call, p Speak) (view.Answer, error) {
	text, to := chat.Value{Name: "text", Text: c.Request.Option("text")}, c.Request.Option("to")
	switch {
	case c.Request.Ticked("gms") && to != "":
		return view.Answer{}, rules.Refuse("A whisper goes to the GMs or to one member. Pick one of the two.")
	case c.Request.Ticked("gms") || to != "":
		return c.Run(whispering.Path, text, chat.Value{Name: "to", Text: to, Picked: true})
	}
	speaker, err := speakerOf(c, p)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Run(saying.Path, text, chat.Value{Name: "character", Text: cast.Tagged(speaker), Picked: true})
})

func speakerOf(c *bot.Call, p Speak) (cast.Listing, error) {
	if _, err := c.Cast().ByID(p.Character, c.Cast().ActsFor); err != nil {
		return cast.Listing{}, err
	}
	return *c.Session().Listing(p.Character), nil
}
