package bot

import (
	"context"
	"sync"

	"warpbot/lanes"
	"warpbot/rules/dice"
	"warpbot/storage"
)

// filesAtOnce bounds the memory that Bulky requests take, and leaves a place free of any one guild.
const filesAtOnce = 2

// fileLane takes Bulky requests from guilds in turn: each guild has one in the queue or at work, however many it has sent.
type fileLane struct {
	guilds *lanes.Lanes[storage.GuildID]
	places chan struct{}
}

func newFileLane() *fileLane {
	return &fileLane{lanes.New[storage.GuildID](1), make(chan struct{}, filesAtOnce)}
}

func (l *fileLane) run(ctx context.Context, guild storage.GuildID, work func() error) error {
	return l.guilds.Run(ctx, guild, func() error {
		select {
		case l.places <- struct{}{}:
			defer func() { <-l.places }()
			return work()
		case <-ctx.Done():
			return ctx.Err()
		}
	})
}

// sharedDice lets several guilds roll at once.
type sharedDice struct {
	mu     sync.Mutex
	source dice.Source
}

func (d *sharedDice) Between(low, high int) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.source.Between(low, high)
}
