package cast

import (
	"regexp"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules"
)

// Discord delivers a member in typed text as <@id>. At the terminal a member's id is their name, typed as @name.
var (
	wholeMention  = regexp.MustCompile(`^(?:<@!?(\d+)>|@([^@<>,]+))$`)
	mentionInList = regexp.MustCompile(`(<@!?\d+>)|\s(@)`)
)

// mentioned returns the member that the text is a mention of, or "".
func mentioned(typed string) chat.UserID {
	parts := wholeMention.FindStringSubmatch(strings.TrimSpace(typed))
	if parts == nil {
		return ""
	}
	return chat.UserID(strings.ToLower(rules.Tidy(parts[1] + parts[2])))
}

// partMentions puts commas round the mentions of a list, since Discord's client puts only spaces.
func partMentions(list string) string {
	return mentionInList.ReplaceAllString(list, ",$1,$2")
}

// owned lists the member's own characters, without things such as vehicles.
func (f Finder) owned(member chat.UserID) []Listing {
	return slices.DeleteFunc(f.Kind.Owned(f.Scope, string(member)), func(l Listing) bool {
		deletedJustNow := f.Stage.Listing(l.ID) == nil // a search misses that
		return deletedJustNow || f.Stage.IsThing(l.ID)
	})
}

// PlayedBy is the character that the member has chosen among their own, or else all
// of those. An NPC that a GM is holding is not theirs, so a mention never shows one.
func (f Finder) PlayedBy(member chat.UserID) []Listing {
	own := f.known(f.owned(member))
	taken := Seats.Peek(f.Scope, member)
	for _, l := range own {
		if taken != nil && l.ID == taken.Character {
			return []Listing{l}
		}
	}
	return own
}
