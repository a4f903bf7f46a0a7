package terminal

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"warpbot/bot/chat"
)

// maxPosts is how many messages with controls stay within reach.
const maxPosts = 500

// post is a message that can still be pressed.
type post struct {
	channel  chat.ChannelID
	caller   chat.UserID
	private  bool
	card     chat.CardID // if it is a live card's
	controls []control
}

// control is a button, or one entry of a menu.
type control struct {
	label  string
	id     chat.ControlID
	picked []string
	menu   *chat.Menu // nil for a button
}

func controlsIn(rows []chat.Row) []control {
	var controls []control
	for _, row := range rows {
		for _, button := range row.Buttons {
			controls = append(controls, control{label: oneLine(button.Label), id: button.ID})
		}
		if row.Menu != nil {
			controls = append(controls, entriesOf(row.Menu)...)
		}
	}
	return controls
}

func (s *Session) remember(message chat.Message, channel chat.ChannelID) {
	controls := controlsIn(message.Controls())
	if len(controls) == 0 {
		return
	}
	if len(s.posts) == maxPosts {
		s.posts = slices.Delete(s.posts, 0, 1)
	}
	s.posts = append(s.posts, &post{
		channel: channel, caller: s.actor.ID, private: message.Private, card: message.LiveID(), controls: controls,
	})
}

// source is the zero Source for no post.
func (p *post) source() chat.Source {
	if p == nil {
		return chat.Source{}
	}
	return chat.Source{Public: !p.private, Private: p.private, Card: p.card}
}

// canBeReplacedBy is false for no post. A private view of a public post is a new message, as in Discord.
func (p *post) canBeReplacedBy(view chat.Message) bool {
	return p != nil && (p.private || !view.Private)
}

func (s *Session) forget(replaced *post) {
	s.posts = slices.DeleteFunc(s.posts, func(other *post) bool { return other == replaced })
}

// visiblePosts lists this channel's posts newest first, then the others'.
func (s *Session) visiblePosts() []*post {
	var here, elsewhere []*post
	for _, post := range slices.Backward(s.posts) {
		switch {
		case post.private && post.caller != s.actor.ID:
		case post.channel == s.channel:
			here = append(here, post)
		default:
			elsewhere = append(elsewhere, post)
		}
	}
	return append(here, elsewhere...)
}

// Controls lists the labels that the current member could press, each once, in
// the order that ":press" searches them: newest first, this channel before others.
func (s *Session) Controls() []string {
	var labels []string
	listed := map[string]bool{}
	for _, post := range s.visiblePosts() {
		for _, control := range post.controls {
			if !listed[control.label] {
				listed[control.label] = true
				labels = append(labels, control.label)
			}
		}
	}
	return labels
}

func (s *Session) press(ctx context.Context, label string) (answer, error) {
	if label == "" {
		return answer{}, fmt.Errorf("name a button after :press. %s", s.describeControls())
	}
	posts := append(s.visiblePosts(), s.gone...)
	for _, form := range []func(string) string{fold, foldUndecorated} {
		for _, post := range posts {
			control, ok := post.find(label, form)
			if !ok {
				continue
			}
			if err := control.checkCount(); err != nil {
				return answer{}, err
			}
			request := chat.Request{Kind: chat.Press, Control: control.id, Picked: control.picked, Source: post.source()}
			return s.send(ctx, request, origin{channel: post.channel, pressed: post}), nil
		}
	}
	return answer{}, fmt.Errorf("no button that you can see starts with %s. %s", quoteBriefly(label), s.describeControls())
}

// offers reports whether a control that the member can see has a label that starts so.
func (s *Session) offers(label string) bool {
	return slices.ContainsFunc(s.visiblePosts(), func(p *post) bool {
		_, found := p.find(label, foldUndecorated)
		return found
	})
}

// foldUndecorated forgives an emoji before a label, and brackets or quotes typed round it.
func foldUndecorated(label string) string {
	return fold(strings.TrimFunc(label, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
}

func (p *post) find(label string, form func(string) string) (control, bool) {
	if found, ok := findControl(p.controls, label, form); ok {
		return found, true
	}
	return p.findSeveral(label, form)
}

// findControl prefers the whole label to a longer one that starts the same.
func findControl(controls []control, label string, form func(string) string) (control, bool) {
	wanted := form(label)
	if wanted == "" {
		return control{}, false
	}
	at := slices.IndexFunc(controls, func(c control) bool { return form(c.label) == wanted })
	if at < 0 {
		at = slices.IndexFunc(controls, func(c control) bool { return strings.HasPrefix(form(c.label), wanted) })
	}
	if at < 0 {
		return control{}, false
	}
	return controls[at], true
}

func (s *Session) describeControls() string {
	const most = 12
	labels := s.Controls()
	if len(labels) == 0 {
		return "There is nothing to press"
	}
	return "The newest: [" + strings.Join(labels[:min(len(labels), most)], "] [") + "]"
}
