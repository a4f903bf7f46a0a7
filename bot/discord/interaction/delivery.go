package interaction

import (
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/wire"
)

// delivery gets one reply to its readers, by another way if the usual one fails.
type delivery struct {
	line        *Line
	saved       bool           // the table must hear of it, whatever happens to the line
	keepsPlaces bool           // of the public messages, to edit them later
	inDoubt     []chat.Message // follow-ups that Discord may or may not have posted
}

// Deliver gets a reply that has no Live to its readers.
func (l *Line) Deliver(ctx context.Context, reply chat.Reply) {
	d := delivery{line: l, saved: reply.Saved}
	d.send(ctx, reply)

}

func (d *delivery) send(ctx context.Context, reply chat.Reply) {
	switch {
	case reply.Repeat:
	case d.line.Event.Type == discordgo.InteractionApplicationCommandAutocomplete:
		d.suggest(ctx, reply.Choices)
	case reply.Form != nil:
		d.openForm(ctx, *reply.Form)

	default:
		d.show(ctx, reply.Update, reply.Messages)
		d.warnOfLostFollowUps(ctx)
	}
	d.logFailure(d.line.removePlaceholder(ctx))
}

func (d *delivery) suggest(ctx context.Context, choices []chat.Choice) {
	body := wire.NewChoices(choices, d.line.Event.Data.focused().Type)
	err := d.line.callback(ctx, wire.EncodeCallback(discordgo.InteractionApplicationCommandAutocompleteResult, body))
	d.logFailure(err)
	if rest.IsInvalidBody(err) && len(choices) > 0 {
		d.suggest(ctx, nil)
	}
}

func (d *delivery) openForm(ctx context.Context, form chat.Form) {
	if d.line.state != unanswered { // a form can only be the first response
		d.clearPick(ctx)
		d.post(ctx, private("The form took too long to open. Please try again."))
		return
	}
	err := d.line.callback(ctx, wire.EncodeCallback(discordgo.InteractionResponseModal, wire.NewForm(form)))
	d.logFailure(err)
	if rest.IsInvalidBody(err) {
		d.post(ctx, private("The form could not be opened. Please report reference "+string(d.line.Event.ID)+"."))
	}
}

func (d *delivery) show(ctx context.Context, update *chat.Message, messages []chat.Message) {
	if update == nil || !d.line.Event.canReplaceWith(*update) {
		d.clearPick(ctx)
	}
	if update != nil {
		d.update(ctx, *update, slices.ContainsFunc(messages, func(m chat.Message) bool { return !m.Private }))
	}
	for _, message := range messages {
		d.post(ctx, message)
	}
	if d.line.state != unanswered {
		return
	}
	// Without some response, Discord tells the member that the bot failed.
	if d.line.Event.Message != nil {
		d.logFailure(d.line.deferAnswer(ctx))
	} else if update == nil && len(messages) == 0 {
		d.post(ctx, private("Done."))
	}
}

// clearPick edits a menu's message, since Discord's client keeps a pick on show
// until then, and sends nothing if the member picks the same again. A live card is
// left to its keeper, since what came with the press may be out of date by now.
func (d *delivery) clearPick(ctx context.Context) {
	if d.line.Event.LeavesPick() && d.line.Event.Source().Card == 0 {
		d.logFailure(d.line.redrawControls(ctx))
	}
}

// update posts the view as a new message where it cannot replace the old one,
// unless public messages follow that tell the table what happened.
func (d *delivery) update(ctx context.Context, view chat.Message, publicFollows bool) {
	if !d.line.Event.canReplaceWith(view) {
		d.post(ctx, view)
		return
	}
	d.deferIfSlowToUpload(ctx, view)
	err := d.line.update(ctx, view)
	d.logFailure(err)
	view.Private = d.line.Event.Message.private()
	switch {
	case rest.IsInvalidBody(err):
		d.post(ctx, salvage(view, err))
	case err != nil && !publicFollows:
		d.post(ctx, view)
	}
}

const filtered = "Discord's filter blocked the reply, though the command did run. Look for a word or link that this server forbids."

// post returns the zero Place for a message that is private or lost, and unless places are kept.
func (d *delivery) post(ctx context.Context, message chat.Message) Place {
	if d.speak(ctx, message) {
		return Place{}
	}
	if message.HidesOptions && d.line.state == unanswered { // the private placeholder is then the first answer
		d.logFailure(d.line.deferAnswer(ctx))
	}
	d.deferIfSlowToUpload(ctx, message)
	place, err := d.line.post(ctx, message, d.keepsPlaces && !message.Private)
	if rest.IsInvalidBody(err) || errors.Is(err, errUploadFailed) {
		d.logFailure(err)
		message = salvage(message, err)
		_, err = d.line.post(ctx, message, false)
	}
	d.logFailure(err)
	switch {
	case rest.HasCode(err, rest.CodeAutoModerated, rest.CodeHarmfulLink):
		d.logFailure(d.tellPrivately(ctx, filtered))
	case errors.Is(err, errInDoubt):
		d.inDoubt = append(d.inDoubt, message)
	case err != nil && !message.Private && d.saved && d.line.state == broken:
		return d.postToChannel(ctx, message)
	}
	return place
}

func (d *delivery) tellPrivately(ctx context.Context, text string) error {
	_, err := d.line.post(ctx, private(text), false)
	return err
}

// warnOfLostFollowUps tells the caller of follow-ups that may be missing, so that they do not act twice.
// If that fails as well, the route is down, and what the table must hear goes to the channel.
func (d *delivery) warnOfLostFollowUps(ctx context.Context) {
	if len(d.inDoubt) == 0 {
		return
	}
	err := d.tellPrivately(ctx, "Discord may have lost some of this reply. The command did run, and /log has what it changed.")
	d.logFailure(err)
	if err == nil || !d.saved {
		return
	}
	for _, message := range d.inDoubt {
		if !message.Private {
			d.postToChannel(ctx, message)
		}
	}
}

// deferIfSlowToUpload keeps a long upload from being the first response, which has a deadline.
func (d *delivery) deferIfSlowToUpload(ctx context.Context, message chat.Message) {
	if d.line.state == unanswered && slowToUpload(message) {
		d.logFailure(d.line.deferAnswer(ctx))
	}
}

func (d *delivery) postToChannel(ctx context.Context, message chat.Message) Place {
	in := d.line.Event
	if in.CommandsOnly {
		d.line.log.Warn("a lost reply cannot be posted in a server that has only the commands", "ref", in.ID)
		return Place{}
	}
	if lacking := in.lackingToPost(message); len(lacking) > 0 {
		d.line.log.Warn("a lost reply cannot be posted to its channel", "ref", in.ID, "lacking", lacking)
		return Place{}
	}
	if (len(message.Files) > 0 || message.UploadsThumbnail()) && in.Guild != "" && !in.AppPermissions.Allow(wire.AttachFiles) {
		message = withoutFiles(message, "the bot lacks the Attach Files permission here")
	}
	id, err := d.line.api.PostMessage(ctx, in.ChannelID, message)
	d.logFailure(err)
	if err != nil {
		return Place{}
	}
	return PlaceOf(chat.Post{Channel: in.ChannelID, Message: id})
}

func (d *delivery) logFailure(err error) {
	in := d.line.Event
	switch {
	case err == nil, errors.Is(err, errLineClosed), rest.HasCode(err, rest.CodeAlreadyAnswered):
	case rest.IsInvalidBody(err):
		path, _ := in.Data.subcommand()
		d.line.log.Error("Discord rejected a reply", "ref", in.ID, "command", path, "control", in.Data.Control.Name(), "err", err)
	default:
		d.line.log.Warn("a reply did not reach Discord", "ref", in.ID, "err", err)
	}
}

// Notice is a reply of one private message.
func Notice(text string) chat.Reply {
	return chat.Reply{Messages: []chat.Message{private(text)}}
}

func private(text string) chat.Message {
	return chat.Message{Private: true, Text: text}
}
