package discord

import (
	"time"

	"warpbot/bot/discord/gateway"
	"warpbot/bot/discord/guilds"
	"warpbot/bot/discord/interaction"
	"warpbot/bot/discord/rest"
)

// Tuning holds every interval and bound, so that tests can shrink them.
type Tuning struct {
	Gateway   gateway.Tuning
	REST      rest.Tuning
	Downloads interaction.DownloadTuning

	Guilds guilds.Tuning

	DeferAfter     time.Duration
	AnswerWindow   time.Duration // Discord's deadline for a first response
	ProgressEvery  time.Duration
	HandleLimit    time.Duration
	DrainLimit     time.Duration // how long a shutdown waits for what is in flight
	AlarmSweep     time.Duration // how late a deadline may be
	SaveCardsEvery time.Duration // a crash forgets the messages of live cards that are newer
	SaveCardsLimit time.Duration // how long a shutdown takes over saving the rest

	MaxHandling int // interactions that wait for an answer; more are told to retry
	MaxWaiting  int // the same, of one guild or one person's direct messages
	MaxAtWork   int // how many of those are with the bot, and so ahead of anyone else's
	MaxNames    int // members whose names are remembered
	MaxFights   int // campaigns whose live cards are remembered
	MaxWebhooks int // channels whose webhooks are remembered
}

// StandardTuning suits the real Discord.
var StandardTuning = Tuning{
	Gateway:   gateway.StandardTuning,
	REST:      rest.StandardTuning,
	Downloads: interaction.StandardDownloadTuning,

	Guilds: guilds.StandardTuning,

	DeferAfter:     2 * time.Second,
	AnswerWindow:   3 * time.Second,
	ProgressEvery:  1500 * time.Millisecond,
	HandleLimit:    time.Minute,
	DrainLimit:     7500 * time.Millisecond,
	AlarmSweep:     5 * time.Second,
	SaveCardsEvery: 15 * time.Second,
	SaveCardsLimit: time.Second,

	MaxHandling: 1024,
	MaxWaiting:  64,
	MaxAtWork:   8,
	MaxNames:    10000,
	MaxFights:   10000,
	MaxWebhooks: 10000,
}
