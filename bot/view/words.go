package view

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"warpbot/bot/chat"
)

// The colours of cards.
const (
	PartyColour  = 0x5b8def
	EnemyColour  = 0xd9534f
	PlainColour  = 0x8e7cc3
	PromptColour = 0xf0ad4e
)

const barCells = 8

// Bold escapes the text too.
func Bold(text string) string { return "**" + Escape(text) + "**" }

// Small is Discord's small print.
func Small(markdown string) string { return "-# " + markdown }

// Mention shows a member's name. It notifies them only if they are among the message's Pings.
func Mention[ID ~string](user ID) string { return "<@" + string(user) + ">" }

// Plural is a count with a noun that takes an s.
func Plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// Dotted joins the parts that are not empty.
func Dotted(parts ...string) string { return Joined(" · ", parts) }

// Stacked makes lines of the parts that are not empty.
func Stacked(parts ...string) string { return Joined("\n", parts) }

// Joined is strings.Join for the parts that are not empty.
func Joined(separator string, parts []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Bar is short enough for a phone, and looks empty or full only when it is.
func Bar(now, most int) string {
	filled := 0
	if now > 0 {
		filled = min(max(1, now*barCells/max(most, 1)), barCells)
	}
	return strings.Repeat("▰", filled) + strings.Repeat("▱", barCells-filled)
}

// EscapedList is users' texts with commas between them.
func EscapedList(texts []string) string { return Escape(strings.Join(texts, ", ")) }

// FirstFew is an EscapedList of so many at most, which counts the rest.
func FirstFew(texts []string, most int) string {
	shown := min(len(texts), most)
	return EscapedList(texts[:shown]) + IfAny(", and %d more", len(texts)-shown)
}

// QuotedText is a user's text as a block quote, without its empty lines.
func QuotedText(text string) (quoted string) {
	for line := range strings.SplitSeq(text, "\n") {
		if line != "" {
			quoted = Stacked(quoted, "> "+Escape(line))
		}
	}
	return quoted
}

// IfAny is the number in a format, unless it is 0.
func IfAny(format string, number int) string {
	if number == 0 {
		return ""
	}
	return fmt.Sprintf(format, number)
}

// Labelled is plain text after a label, unless there is none.
func Labelled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + " " + text
}

// TallyText sums up a character's attacks, if they made any.
func TallyText(attacks, hits, damage int) string {
	if attacks == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %s landed, for %d damage", hits, Plural(attacks, "attack"), damage)
}

// When is the text if the condition holds, and otherwise nothing.
func When(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

// EntryCount is Plural for entries.
func EntryCount(count int) string {
	if count == 1 {
		return "1 entry"
	}
	return fmt.Sprint(count, " entries")
}

// Percent never calls a thing sure or impossible that is not.
func Percent(chance float64) string {
	const least, rounding = 0.0005, 1e-11
	switch {
	case chance > rounding && chance < least:
		return "under 0.1%"
	case chance < 1-rounding && chance >= 1-least:
		return "over 99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*(max(chance, 0)+rounding)) // so that a half always rounds up
}

// Fingerprint is short enough for a button to carry, and changes when the text does.
func Fingerprint(text string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), 36)
}

// Ping heads a message with mentions of the players, and says why.
func Ping[ID ~string](message *chat.Message, why string, players []ID) {
	var mentions []string
	for _, player := range players {
		if player != "" && !slices.Contains(message.Pings, chat.UserID(player)) && len(mentions) < MaxChoices {
			message.Pings = append(message.Pings, chat.UserID(player))
			mentions = append(mentions, Mention(player))
		}
	}
	if mentions != nil {
		message.Text = Joined(" ", mentions) + ", " + why
	}
}

// MostFaces keeps a fistful of dice from filling a phone's screen.
const MostFaces = 12

// FaceList writes out each face.
func FaceList(faces []int) []string {
	texts := make([]string, len(faces))
	for i, face := range faces {
		texts[i] = strconv.Itoa(face)
	}
	return texts
}

// SmallIfAny is Small, or nothing for no text.
func SmallIfAny(markdown string) string {
	if markdown == "" {
		return ""
	}
	return Small(markdown)
}
