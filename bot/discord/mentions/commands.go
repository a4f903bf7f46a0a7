package mentions

import (
	"regexp"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/discord/wire"
)

var (
	// codeOrCommand also matches code, quotations and escapes, so that what is inside them is passed over.
	// A user's text has chat.ZeroWidth after such a slash, and so is never taken for a command.
	codeOrCommand = regexp.MustCompile("(?s)\\\\.|```.*?```|`[^`]*`|“[^”\n]*”|(?:^|[\\s(*])(/[a-z][a-z-]*(?: [a-z][a-z-]*){0,2})")
	// goesOn matches what makes a command's name the start of an address, or of an example that a tap would not type.
	goesOn = regexp.MustCompile(`^(?:[\pL\pN/-]|\.\w| [\w-]+:\S| [\p{Lu}\pN@<])`)
)

// commandIDs has, for each path that can be run, the id of its top-level command.
type commandIDs map[string]string

// LearnCommands remembers Discord's ids for the commands, which are by their top-level names.
func (n *Names) LearnCommands(commands []chat.Command, ids map[string]string) {
	known := commandIDs{}
	for path, command := range chat.Walk(commands) {
		top, _, _ := strings.Cut(path, " ")
		if command.Subcommands == nil && !command.OnMember && ids[top] != "" {
			known[path] = ids[top]
		}
	}
	n.commands.Store(&known)
}

// inMessage makes the commands that a message names tappable, as far as its room goes. The card has to be a copy.
func (ids commandIDs) inMessage(message chat.Message) chat.Message {
	room := wire.MaxContent - wire.Length(message.Text)
	card := message.Card
	if card == nil {
		message.Text = ids.mention(message.Text, room)
		return message
	}
	left := func() int { return wire.MaxLayoutText - message.Length() }
	message.Text = ids.mention(message.Text, min(room, left()))
	card.Body = ids.mention(card.Body, left())
	for i, part := range card.Parts {
		card.Parts[i].Text = ids.mention(part.Text, left())
	}
	return message
}

// mention lengthens the text by room at most.
func (ids commandIDs) mention(text string, room int) string {
	if !mayNameCommand(text) {
		return text
	}
	var written strings.Builder
	done := 0
	for _, found := range codeOrCommand.FindAllStringSubmatchIndex(text, -1) {
		slash := found[2]
		if slash < 0 {
			continue
		}
		path := ids.pathIn(text[slash+1 : found[3]])
		end := slash + 1 + len(path)
		growth := len("<:>") + len(ids[path])
		if path == "" || growth > room || goesOn.MatchString(text[end:]) {
			continue
		}
		written.WriteString(text[done:slash] + "</" + path + ":" + ids[path] + ">")
		done, room = end, room-growth
	}
	return written.String() + text[done:]
}

// pathIn returns the first of these words that are a command, or "".
func (ids commandIDs) pathIn(words string) string {
	for ids[words] == "" {
		space := strings.LastIndex(words, " ")
		if space < 0 {
			return ""
		}
		words = words[:space]
	}
	return words
}

// mayNameCommand spares most replies the search, whose only slashes are in pools such as HP 3/4.
func mayNameCommand(text string) bool {
	for at := range len(text) - 1 {
		if text[at] == '/' && text[at+1] >= 'a' && text[at+1] <= 'z' {
			return true
		}
	}
	return false
}
