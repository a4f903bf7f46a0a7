// Package terminal plays a chat.Bot at a prompt or through a pipe. It stands in
// for Discord: it keeps the members, channels, buttons and forms of one guild.
package terminal

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"warpbot/bot/chat"
)

// maxLineBytes holds any form that Discord could send.
const maxLineBytes = 64 << 10

// Session is one table. It is not safe for concurrent use.
type Session struct {
	// Folder is where files are saved, and where a relative path starts. Empty
	// means the working directory.
	Folder string
	// Alarms, if set, ring before each line is played.
	Alarms chat.Alarms

	bot      chat.Bot
	commands []chat.Command
	members  map[chat.UserID]*member
	actor    *member
	channel  chat.ChannelID
	channels []chat.ChannelID // those visited, for completion
	posts    []*post          // the messages that have controls, oldest first
	gone     []*post          // earlier drawings of the live card, newest first
	sketched string           // the key of the live card's picture, as it was last printed
	faces    []int
}

// NewSession seats the member gm in the channel general.
func NewSession(bot chat.Bot) *Session {
	session := &Session{bot: bot, commands: slashCommands(bot.Commands()), members: map[chat.UserID]*member{}}
	session.actor = session.memberNamed(string(manager))
	session.enter(firstChannel)
	return session
}

// Outcome is what one line led to, as plain text.
type Outcome struct {
	OK      bool   `json:"ok"`      // false for a refusal
	Public  string `json:"public"`  // what everyone sees
	Private string `json:"private"` // what only the caller sees
}

// Do plays one line: a slash command, or a directive such as ":press".
func (s *Session) Do(ctx context.Context, line string) Outcome {
	return s.answer(ctx, line).outcome()
}

// answer is what one line led to, before it is drawn.
type answer struct {
	messages []chat.Message
	form     *chat.Form
	order    string        // of a fight, when a turn has begun: it is for a person's screen, and no part of an Outcome
	picture  *chat.Picture // of its map, when that has changed: the same goes for this
	note     string        // the terminal's own words: private, and not Markdown
	refused  bool
	quit     bool
}

func (s *Session) answer(ctx context.Context, line string) answer {
	rung, unrung := s.ringAlarms(ctx)
	result, err := s.interpret(ctx, line)
	if err != nil {
		result = answer{note: sentence(err), refused: true}
	}
	if unrung != nil { // it is no fault of the line's
		result.note = strings.TrimSpace(sentence(unrung) + "\n" + result.note)
	}
	result.messages = append(rung, result.messages...)
	return result
}

// ringAlarms returns what has come of the deadlines that have passed since the last line.
func (s *Session) ringAlarms(ctx context.Context) (messages []chat.Message, _ error) {
	if s.Alarms == nil {
		return nil, nil
	}
	due, err := s.Alarms.DueAlarms(ctx, guild)
	if err != nil {
		return nil, fmt.Errorf("could not look for deadlines: %w", err)
	}
	for _, alarm := range due {
		reply, err := s.Alarms.Ring(ctx, alarm)
		if err != nil {
			return messages, fmt.Errorf("a deadline failed: %w", err)
		}
		for _, message := range reply.Messages {
			s.remember(message, alarm.Channel)
		}
		messages = slices.Concat(messages, s.follow(reply.Live, alarm.Channel), reply.Messages)
	}
	return messages, nil
}

func (s *Session) interpret(ctx context.Context, line string) (answer, error) {
	if len(line) > maxLineBytes {
		return answer{}, fmt.Errorf("that line is too long: the most is %d bytes", maxLineBytes)
	}
	line = strings.TrimSpace(tidy(line))
	if line == "" {
		return answer{}, nil
	}
	if rest, ok := strings.CutPrefix(line, ":"); ok {
		return s.runDirective(ctx, rest)
	}
	request, err := parseCommand(s.commands, line)
	if err != nil && !strings.HasPrefix(line, "/") && s.offers(line) {
		return s.press(ctx, line)
	}
	if err != nil {
		return answer{}, err
	}
	s.attach(request)
	return s.send(ctx, request, origin{channel: s.channel}), nil
}

// origin is where a request is made. A control of another channel acts there.
type origin struct {
	channel chat.ChannelID
	pressed *post // the message that an Update replaces, if any
}

// send has the bot handle a request, and keeps the controls and form of its reply.
func (s *Session) send(ctx context.Context, request chat.Request, from origin) answer {
	request.Faces = slices.Clone(s.faces)
	reply := s.ask(ctx, request, from.channel)
	if reply.Repeat {
		return answer{}
	}
	s.faces = s.faces[min(reply.FacesUsed, len(s.faces)):]
	if reply.Form != nil {
		s.actor.form = &openForm{Form: *reply.Form, from: from}
		return answer{form: reply.Form}
	}

	added := s.follow(reply.Live, from.channel)
	var messages []chat.Message
	if reply.Update != nil {
		updated := *reply.Update
		if from.pressed.canBeReplacedBy(updated) {
			updated.Private = from.pressed.private
			s.forget(from.pressed)
		}
		messages = append(messages, updated)
	}
	messages = append(messages, reply.Messages...)
	err := s.saveFiles(messages)
	for _, message := range messages {
		s.remember(message, from.channel)
	}
	result := answer{messages: append(added, messages...), refused: reply.Refused}
	if reply.Live != nil {
		result.order, result.picture = reply.Live.Order, s.newPicture(reply.Live)
	}
	if err != nil {
		result.note, result.refused = sentence(err), !reply.Saved
	}
	return result
}

// ask signs a request as the current member's.
func (s *Session) ask(ctx context.Context, request chat.Request, channel chat.ChannelID) chat.Reply {
	request.ID = chat.RequestID(uuid.Must(uuid.NewV7()).String())
	request.Guild = guild
	request.Place = chat.Place{Channel: channel}
	request.Member = s.actor.Member
	request.Member.Roles = slices.Clone(s.actor.Roles)
	return s.bot.Handle(ctx, request)
}
