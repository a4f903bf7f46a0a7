package mapstore

import (
	"context"
	"image"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"warpbot/rules/battlemap"
	"warpbot/storage"
)

// The most that Backdrops holds. An image of the usual size takes 2 MiB.
const (
	mostBackdrops     = 64
	mostBackdropBytes = 48 << 20
)

// Backdrops keeps the images that were last drawn, since decoding one takes longer than all the rest of a picture.
type Backdrops struct {
	store *storage.Store

	mu     sync.Mutex
	recent *simplelru.LRU[ImageAt, *image.YCbCr]
	bytes  int
}

// ImageAt is where an image is stored. An export could give any id to an image, so one campaign's never stands for another's.
type ImageAt struct {
	Guild    storage.GuildID
	Campaign storage.CampaignID
	ID       battlemap.ImageID
}

// NewBackdrops holds none yet.
func NewBackdrops(store *storage.Store) *Backdrops {
	b := &Backdrops{store: store}
	dropped := func(_ ImageAt, old *image.YCbCr) { b.bytes -= bytesOf(old) }
	b.recent, _ = simplelru.NewLRU(mostBackdrops, dropped) // it fails only for a size below 1
	return b
}

func bytesOf(decoded *image.YCbCr) int { return len(decoded.Y) + len(decoded.Cb) + len(decoded.Cr) }

// Get returns nil if there is no such image. It may read in a transaction of its own, so the caller must not be in one.
func (b *Backdrops) Get(ctx context.Context, at ImageAt) (*image.YCbCr, error) {
	if at.ID == "" {
		return nil, nil
	}
	if decoded, known := b.recall(at); known {
		return decoded, nil
	}
	var stored *Image
	err := b.store.Read(ctx, at.Guild, func(tx *storage.Tx) error {
		stored = ImageOf(tx.In(at.Campaign), at.ID)
		return nil
	})
	if err != nil || stored == nil {
		return nil, err
	}
	decoded, err := stored.Decode()
	if err != nil {
		return nil, err
	}
	b.keep(at, decoded)
	return decoded, nil
}

func (b *Backdrops) recall(at ImageAt) (*image.YCbCr, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.recent.Get(at)
}

func (b *Backdrops) keep(at ImageAt, decoded *image.YCbCr) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.recent.Remove(at) // another picture may have decoded it meanwhile
	b.recent.Add(at, decoded)
	b.bytes += bytesOf(decoded)
	for b.bytes > mostBackdropBytes {
		b.recent.RemoveOldest()
	}
}
