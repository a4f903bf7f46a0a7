package terminal

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
)

// slashCommands leaves out the entries of a member's context menu.
func slashCommands(all []chat.Command) []chat.Command {
	return slices.DeleteFunc(slices.Clone(all), func(c chat.Command) bool { return c.OnMember })
}

func (s *Session) menuEntries() (names []string) {
	for _, command := range s.bot.Commands() {
		if command.OnMember {
			names = append(names, command.Name)
		}
	}
	return names
}

// openMenu takes "ENTRY @NAME".
func (s *Session) openMenu(ctx context.Context, text string) (answer, error) {
	entries := s.menuEntries()
	for _, entry := range entries {
		if !hasPrefixFold(text, entry+" ") {
			continue
		}
		member := chat.Value{Name: chat.MemberOption, Text: string(userID(strings.TrimSpace(text[len(entry):])))}
		return s.send(ctx, chat.Request{Kind: chat.Run, Path: entry, Options: []chat.Value{member}}, origin{channel: s.channel}), nil
	}
	return answer{}, fmt.Errorf("give an entry and a member, as in :menu ENTRY @ayla. The menu has: %s", strings.Join(entries, ", "))
}
