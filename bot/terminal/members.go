package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"warpbot/bot/chat"
)

const (
	guild        chat.GuildID   = "terminal"
	everyone                    = chat.RoleID(guild)
	manager      chat.UserID    = "gm"
	firstChannel chat.ChannelID = "general"

	maxNameLength = 100
)

type member struct {
	chat.Member
	form *openForm
}

func userID(name string) chat.UserID {
	return chat.UserID(fold(strings.TrimPrefix(name, "@")))
}

func roleID(name string) chat.RoleID {
	id := chat.RoleID(fold(strings.TrimPrefix(name, "@")))
	if id == "everyone" {
		return everyone
	}
	return id
}

// memberNamed has the member join the guild if they are new.
func (s *Session) memberNamed(name string) *member {
	id := userID(name)
	if s.members[id] == nil {
		s.members[id] = &member{Member: chat.Member{
			ID: id, Name: name, Roles: []chat.RoleID{everyone}, ManagesGuild: id == manager,
		}}
	}
	return s.members[id]
}

// actAs takes "NAME +ROLE -ROLE". Roles stay with the member, as in a guild.
func (s *Session) actAs(text string) (answer, error) {
	parts := splitAtRoles(text)
	name := unquote(strings.TrimLeft(parts[0], "@ "))
	if name == "" {
		return answer{}, errors.New("name a member, such as :as ayla")
	}
	if err := checkName(name); err != nil {
		return answer{}, err
	}
	changes := parts[1:]
	for _, change := range changes {
		if roleID(change[1:]) == "" {
			return answer{}, errors.New("name the role after its sign, such as :as ayla +players")
		}
		if err := checkName(change[1:]); err != nil {
			return answer{}, err
		}
	}

	s.actor = s.memberNamed(name)
	for _, change := range changes {
		s.actor.setRole(roleID(change[1:]), change[0] == '+')
	}
	return answer{note: s.actor.introduction()}, nil
}

// splitAtRoles gives the name, then each role with its sign. Both may hold spaces.
func splitAtRoles(text string) []string {
	parts := []string{""}
	for word := range strings.FieldsSeq(text) {
		if word[0] == '+' || word[0] == '-' {
			parts = append(parts, word)
		} else {
			parts[len(parts)-1] += " " + word
		}
	}
	return parts
}

func (m *member) setRole(role chat.RoleID, held bool) {
	if role == everyone {
		return
	}
	m.Roles = slices.DeleteFunc(m.Roles, func(other chat.RoleID) bool { return other == role })
	if held {
		m.Roles = append(m.Roles, role)
	}
}

func (m *member) introduction() string {
	words := []string{"You are", m.Name}
	for _, role := range m.Roles {
		if role != everyone {
			words = append(words, "+"+string(role))
		}
	}
	return strings.Join(words, " ") + "."
}

func (s *Session) moveTo(text string) (answer, error) {
	name := fold(unquote(strings.TrimPrefix(text, "#")))
	if name == "" {
		return answer{}, errors.New("name a channel, such as :in tavern")
	}
	if err := checkName(name); err != nil {
		return answer{}, err
	}
	s.enter(chat.ChannelID(name))
	return answer{note: "You are in #" + name + "."}, nil
}

func (s *Session) enter(channel chat.ChannelID) {
	s.channel = channel
	if !slices.Contains(s.channels, channel) {
		s.channels = append(s.channels, channel)
	}
}

// checkName guards the ids made from names, which the bot writes inside <…> unescaped.
func checkName(name string) error {
	switch {
	case utf8.RuneCountInString(name) > maxNameLength:
		return fmt.Errorf("that name is too long: the most is %d characters", maxNameLength)
	case strings.ContainsAny(name, "<>"):
		return errors.New("a name cannot hold < or >")
	}
	return nil
}
