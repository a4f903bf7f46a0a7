package interaction

import (
	"context"
	"errors"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/webhooks"
	"warpbot/bot/discord/wire"
)

// speak posts a message's Speech through a webhook. It reports false if the message itself should go instead.
func (d *delivery) speak(ctx context.Context, message chat.Message) bool {
	line := d.line
	if message.Speech == nil || message.Private || !line.Event.takesWebhooks() || !wire.TakesUsername(message.Speech.Name) {
		return false
	}
	if line.state == unanswered { // a webhook's message answers no interaction
		d.logFailure(line.deferAnswer(ctx))
	}
	if line.state == taken {
		return true
	}
	err := line.voices.Post(ctx, line.Event.placeToSpeak(), *message.Speech)
	switch {
	case err == nil:
		return true
	case errors.Is(err, webhooks.ErrPaused):
		return false
	case rest.HasCode(err, rest.CodeAutoModerated, rest.CodeHarmfulLink): // the server forbids the words, by whatever way they come
		d.logFailure(d.tellPrivately(ctx, filtered))
		return true
	}
	line.log.Warn("could not speak through a webhook", "ref", line.Event.ID, "err", err)
	if errors.Is(err, webhooks.ErrInDoubt) {
		d.inDoubt = append(d.inDoubt, message)
		return true
	}
	return false
}

func (in *Event) takesWebhooks() bool {
	return in.Guild != "" && !in.CommandsOnly && in.AppPermissions.Allow(wire.ManageWebhooks)
}

// placeToSpeak gives a thread its channel's webhook.
func (in *Event) placeToSpeak() webhooks.Place {
	if in.InThread() {
		return webhooks.Place{Application: in.Application, Channel: in.Channel.Parent, Thread: in.ChannelID}
	}
	return webhooks.Place{Application: in.Application, Channel: in.ChannelID}
}
