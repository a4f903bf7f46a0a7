package interaction

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/webhooks"
	"warpbot/bot/discord/wire"
)

// lineState is how far the answer to an interaction has got.
type lineState int

const (
	unanswered lineState = iota
	thinking             // a private placeholder waits to be filled
	answered             // anything more is a follow-up
	broken               // the token is of no use
	taken                // an earlier delivery of the interaction was answered
)

var (
	errLineClosed   = errors.New("the interaction can no longer be answered")
	errUploadFailed = errors.New("a file could not be uploaded")
	errInDoubt      = errors.New("a follow-up may or may not have been posted")
)

// Line is the way back to the member: an interaction's token, and which
// route the next thing must take. One goroutine uses it at a time.
type Line struct {
	Event    *Event
	Deadline time.Time // for the first response

	api    *rest.Client
	voices *webhooks.Keeper
	log    *slog.Logger
	state  lineState
	// stopgap means that the placeholder was filled only to get it out of the way.
	stopgap bool
}

// NewLine returns the line to an interaction that has no response yet.
func NewLine(event *Event, deadline time.Time, api *rest.Client, voices *webhooks.Keeper, log *slog.Logger) *Line {
	return &Line{Event: event, Deadline: deadline, api: api, voices: voices, log: log}
}

// deferAnswer buys time without knowing yet who may see the answer. A control is
// acknowledged invisibly; a command gets a placeholder, which must be private.
func (l *Line) deferAnswer(ctx context.Context) error {
	if l.Event.Message != nil {
		return l.callback(ctx, wire.EncodeCallback(discordgo.InteractionResponseDeferredMessageUpdate, wire.Deferral{}))
	}
	hidden := wire.Deferral{Flags: discordgo.MessageFlagsEphemeral}
	err := l.callback(ctx, wire.EncodeCallback(discordgo.InteractionResponseDeferredChannelMessageWithSource, hidden))
	if err == nil {
		l.state = thinking
	}
	return err
}

// redrawControls sends that message's rows back as they came.
func (l *Line) redrawControls(ctx context.Context) error {
	return l.setControls(ctx, l.Event.Message.Rows)
}

// removePlaceholder removes a placeholder that has nothing to say.
func (l *Line) removePlaceholder(ctx context.Context) error {
	if l.state != thinking && (l.state != answered || !l.stopgap) {
		return nil
	}
	_, err := l.webhook(ctx, http.MethodDelete, "/messages/"+original, nil)
	return err
}

// update replaces the message whose control was pressed.
func (l *Line) update(ctx context.Context, message chat.Message) error {
	body := wire.NewMessage(message)
	if l.Event.Message.isLayout() {
		body = wire.NewLayout(message)
	}
	if l.state == unanswered {
		return l.callback(ctx, wire.EncodeCallback(discordgo.InteractionResponseUpdateMessage, body), body.Uploads...)
	}
	return l.editOriginal(ctx, body)
}

// setControls replaces that message's components. Discord keeps what an edit leaves out.
func (l *Line) setControls(ctx context.Context, rows json.RawMessage) error {
	body := wire.Controls{Components: rows, Flags: l.Event.Message.Flags & wire.LayoutFlag}
	if l.state == unanswered {
		return l.callback(ctx, wire.EncodeCallback(discordgo.InteractionResponseUpdateMessage, body))
	}
	_, err := l.webhook(ctx, http.MethodPatch, "/messages/"+original, wire.Encode(body))
	return err
}

// post adds a message. The Place of a first response outlasts the token only if it is wanted, since Discord then sends it back.
func (l *Line) post(ctx context.Context, message chat.Message, placeWanted bool) (Place, error) {
	body := wire.NewAnswer(message)
	switch {
	case l.state == unanswered:
		return l.postFirst(ctx, body, placeWanted)
	case l.state == thinking && message.Private:
		return Place{}, l.editOriginal(ctx, wire.NewMessage(message))
	case l.state == thinking:
		// A follow-up now would fill the placeholder, and so be private.
		if err := l.editOriginal(ctx, wire.NewMessage(private("Done."))); err != nil {
			return Place{}, err
		}
		l.stopgap = true
	}
	response, err := l.webhook(ctx, http.MethodPost, "", wire.Encode(body), body.Uploads...)
	if err != nil || !placeWanted {
		return Place{}, err
	}
	var posted postedMessage
	_ = json.Unmarshal(response, &posted) // with no id, the message is out of reach
	return l.placeOf(string(posted.ID), posted.ID), nil
}

func (l *Line) postFirst(ctx context.Context, body wire.Message, placeWanted bool) (Place, error) {
	call := l.callbackOf(wire.EncodeCallback(discordgo.InteractionResponseChannelMessageWithSource, body), body.Uploads)
	if placeWanted {
		call.Query = "?with_response=true"
	}
	response, err := l.send(ctx, call)
	if err != nil || !placeWanted {
		return Place{}, err
	}
	var answer struct {
		Interaction struct {
			Message chat.MessageID `json:"response_message_id"`
		} `json:"interaction"`
	}
	_ = json.Unmarshal(response, &answer) // with no id, only the token leads to the message
	return l.placeOf(original, answer.Interaction.Message), nil
}

func (l *Line) editOriginal(ctx context.Context, body wire.Message) error {
	_, err := l.webhook(ctx, http.MethodPatch, "/messages/"+original, wire.Encode(body), body.Uploads...)
	return err
}

func (l *Line) callback(ctx context.Context, body []byte, uploads ...wire.Upload) error {
	_, err := l.send(ctx, l.callbackOf(body, uploads))
	return err
}

func (l *Line) callbackOf(body []byte, uploads []wire.Upload) rest.Call {
	path := "/interactions/" + string(l.Event.ID) + "/" + l.Event.Token + "/callback"
	return rest.Call{Method: http.MethodPost, Path: path, Body: body, Uploads: uploads, RetryUntil: l.Deadline}
}

func (l *Line) webhookPath() string { return "/webhooks/" + l.Event.Application + "/" + l.Event.Token }

func (l *Line) webhook(ctx context.Context, method, suffix string, body []byte, uploads ...wire.Upload) ([]byte, error) {
	// Unlike a channel's message, a follow-up takes no nonce by which Discord would know it again.
	unrepeatable := method == http.MethodPost
	return l.send(ctx, rest.Call{Method: method, Path: l.webhookPath() + suffix, Body: body, Uploads: uploads, Unrepeatable: unrepeatable})
}

func (l *Line) send(ctx context.Context, request rest.Call) ([]byte, error) {
	if l.state == broken || l.state == taken {
		return nil, errLineClosed
	}
	request.ByInteraction = true
	response, err := l.api.Do(ctx, request)
	refusal := rest.RefusalIn(err)
	switch {
	case err == nil, refusal.Code == rest.CodeAlreadyAnswered && refusal.InDoubt:
		l.state = answered
		return response, nil
	case refusal.Code == rest.CodeAlreadyAnswered:
		l.state = taken
	case request.Unrepeatable && rest.MayHaveLanded(err):
		return nil, errors.Join(errInDoubt, err)
	case rest.IsTransient(err) && len(request.Uploads) > 0 && l.state != unanswered:
		return nil, errors.Join(errUploadFailed, err) // words alone may still get through
	case !rest.IsInvalidBody(err) && !rest.HasCode(err, rest.CodeUnknownMessage, rest.CodeAutoModerated, rest.CodeHarmfulLink):
		l.state = broken
	}
	return nil, err
}
