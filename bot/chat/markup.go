package chat

import (
	"regexp"
	"strings"
	"unicode"
)

// Tag matches what Discord's client puts in typed text for a member, a role, a channel or a server's emoji.
var Tag = regexp.MustCompile(`<(?:@[!&]?|#|a?:\w{2,32}:)\d{1,20}>`)

// ZeroWidth breaks up a mention or a link, which a backslash does not.
const ZeroWidth = "\u200b"

// Escaper writes a user's text for the middle of a line.
type Escaper struct {
	marks *strings.Replacer
	hosts *regexp.Regexp
}

// Markup is the Escaper for Discord's Markdown.
var Markup = Escaper{
	marks: strings.NewReplacer(
		`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`,
		"[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`,
		"@", "@"+ZeroWidth, "://", ":"+ZeroWidth+"//", "\r\n", " ", "\n", " ", "\r", " ",
	),
	// Discord makes invites, gifts and templates of its own addresses even without https://.
	hosts: regexp.MustCompile(`(?i)(discord(?:app)?)(\.[a-z])`),
}

// Replace makes the text show as its writer saw it: it formats nothing, links nowhere and reverses
// nothing after it. A Tag stays whole, and notifies nobody, since only a message's Pings do.
func (e Escaper) Replace(text string) string { return e.KeepCommands(HideCommands(text)) }

// HideCommands keeps a user's text from passing for a command that the bot names, which an adapter may make tappable.
func HideCommands(text string) string {
	if !strings.Contains(text, "/") {
		return text
	}
	return commandSlash.ReplaceAllString(strings.Map(withoutDirection, text), "${1}"+ZeroWidth+"${2}")
}

var commandSlash = regexp.MustCompile(`((?:^|[\s(*])/)([a-z])`)

// KeepCommands is Replace for the bot's own words, whose commands stay tappable.
func (e Escaper) KeepCommands(text string) string {
	text = strings.Map(withoutDirection, text)
	if !strings.Contains(text, "<") {
		return e.words(text)
	}
	var escaped strings.Builder
	done := 0
	for _, tag := range Tag.FindAllStringIndex(text, -1) {
		escaped.WriteString(e.words(text[done:tag[0]]))
		escaped.WriteString(strings.Replace(text[tag[0]:tag[1]], "<@!", "<@", 1))
		done = tag[1]
	}
	escaped.WriteString(e.words(text[done:]))
	return escaped.String()
}

func (e Escaper) words(text string) string {
	text = e.marks.Replace(text)
	if !strings.Contains(text, ".") {
		return text
	}
	return e.hosts.ReplaceAllString(text, "${1}"+ZeroWidth+"${2}")
}

func withoutDirection(r rune) rune {
	if unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}
