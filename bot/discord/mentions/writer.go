package mentions

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/discord/wire"
)

// Discord's limits on the parts of a message, which a name must not make it pass.
const (
	maxTitle = 256

	maxButtonLabel = 80
	maxPlaceholder = 150
	maxFormLabel   = 45
)

// codeOrMember also matches code and escapes, so that what is inside them is passed over.
var codeOrMember = regexp.MustCompile("(?s)\\\\.|```.*?```|`[^`]*`|<@\\d+>")

// Writer puts words in place of the tags that a client would show as numbers: a member
// whom the message does not ping, and any tag in a part that takes no Markdown.
type Writer struct {
	nameOf   func(chat.UserID) string // "" if it is not known
	commands commandIDs
}

// Reply rewrites the tags in every part of a reply. It returns a copy, since what the bot gave may be shared.
func (w Writer) Reply(reply chat.Reply) chat.Reply {
	reply.Update = w.optional(reply.Update)
	if reply.Form != nil {
		reply.Form = new(w.form(*reply.Form))
	}
	if reply.Live != nil {
		reply.Live = new(w.live(*reply.Live))
	}
	reply.Messages = mapped(reply.Messages, w.Message)
	reply.Choices = mapped(reply.Choices, w.choice)
	return reply
}

func (w Writer) live(live chat.Live) chat.Live {
	live.Card = w.optional(live.Card)
	live.Shrunk = w.optional(live.Shrunk)
	live.Call = w.optional(live.Call)
	live.Between = mapped(live.Between, w.Message)
	return live
}

// optional is Message for one that may be nil.
func (w Writer) optional(message *chat.Message) *chat.Message {
	if message == nil {
		return nil
	}
	return new(w.Message(*message))
}

// Message returns a copy of the message with its tags rewritten, unless that is more than a card holds.
func (w Writer) Message(message chat.Message) chat.Message {
	written := w.message(message)
	if written.Card != nil && written.Length() > wire.MaxLayoutText {
		written.Text, written.Card = message.Text, message.Card
	}
	return written
}

func (w Writer) part(part chat.Part) chat.Part {
	part.Text, part.Rows = w.markdown(part.Text, nil, wire.MaxLayoutText), mapped(part.Rows, w.row)
	return part
}

func (w Writer) message(message chat.Message) chat.Message {
	message.Text = w.markdown(message.Text, message.Pings, wire.MaxContent)
	if message.Card != nil {
		card := *message.Card
		card.Title = w.title(card.Title)
		card.Body = w.markdown(card.Body, nil, wire.MaxLayoutText) // nothing in a card pings
		card.Footer = w.plain(card.Footer, wire.MaxLayoutText)
		card.Parts = mapped(card.Parts, w.part)
		message.Card = &card
	}
	if message.Speech != nil {
		speech := *message.Speech
		speech.Name, speech.Text = w.plain(speech.Name, wire.MaxLabel), w.markdown(speech.Text, nil, wire.MaxContent)
		message.Speech = &speech
	}
	message.Rows = mapped(message.Rows, w.row)
	return w.commands.inMessage(message)
}

func (w Writer) row(row chat.Row) chat.Row {
	row.Buttons = mapped(row.Buttons, func(button chat.Button) chat.Button {
		button.Label = w.plain(button.Label, maxButtonLabel)
		return button
	})
	if row.Menu != nil {
		menu := *row.Menu
		menu.Placeholder = w.plain(menu.Placeholder, maxPlaceholder)
		menu.Choices = mapped(menu.Choices, w.choice)
		row.Menu = &menu
	}
	return row
}

func (w Writer) choice(choice chat.Choice) chat.Choice {
	choice.Label = w.plain(choice.Label, wire.MaxLabel)
	choice.Note = w.plain(choice.Note, wire.MaxLabel)
	return choice
}

// form leaves what the boxes hold, which comes back to be saved.
func (w Writer) form(form chat.Form) chat.Form {
	form.Title = w.plain(form.Title, maxFormLabel)
	form.Fields = mapped(form.Fields, func(field chat.Field) chat.Field {
		field.Label = w.plain(field.Label, maxFormLabel)
		field.Help = w.plain(field.Help, wire.MaxLabel)
		field.Choices = mapped(field.Choices, w.choice)
		return field
	})
	return form
}

// markdown keeps the mention of a member whose name is not known, and all of them if the names do not fit.
func (w Writer) markdown(text string, pings []chat.UserID, limit int) string {
	if !strings.Contains(text, "<@") {
		return text
	}
	named := codeOrMember.ReplaceAllStringFunc(text, func(found string) string {
		member, isMember := memberIn(found)
		if !isMember || slices.Contains(pings, member) || w.nameOf(member) == "" {
			return found
		}
		return "@" + chat.Markup.Replace(w.nameOf(member))
	})
	if wire.Length(named) > limit {
		return text
	}
	return named
}

// title takes Markdown, but no mention.
func (w Writer) title(text string) string {
	return replaceTags(text, maxTitle, func(tag string) string { return chat.Markup.Replace(w.wordsFor(tag)) })
}

func (w Writer) plain(text string, limit int) string { return replaceTags(text, limit, w.wordsFor) }

func (w Writer) wordsFor(tag string) string {
	if member, isMember := memberIn(tag); isMember {
		return "@" + cmp.Or(w.nameOf(member), "someone")
	}
	switch {
	case strings.HasPrefix(tag, "<@&"):
		return "@role"
	case strings.HasPrefix(tag, "<#"):
		return "#channel"
	default: // an emoji, by its name between colons
		return tag[strings.Index(tag, ":") : strings.LastIndex(tag, ":")+1]
	}
}

func replaceTags(text string, limit int, words func(tag string) string) string {
	if !strings.Contains(text, "<") || !chat.Tag.MatchString(text) {
		return text
	}
	return wire.Clip(chat.Tag.ReplaceAllStringFunc(text, words), limit)
}

func memberIn(tag string) (member chat.UserID, isMember bool) {
	if !strings.HasPrefix(tag, "<@") || strings.HasPrefix(tag, "<@&") {
		return "", false
	}
	return chat.UserID(strings.Trim(tag, "<@!>")), true
}

// mapped keeps a nil list nil, and an empty one empty.
func mapped[T any](items []T, change func(T) T) []T {
	items = slices.Clone(items)
	for i, item := range items {
		items[i] = change(item)
	}
	return items
}
