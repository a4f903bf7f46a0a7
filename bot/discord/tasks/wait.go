package tasks

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// GrowingWaits triples from first up to last, with a little jitter.
func GrowingWaits(first, last time.Duration) backoff.ExponentialBackOff {
	return backoff.ExponentialBackOff{InitialInterval: first, MaxInterval: last, Multiplier: 3, RandomizationFactor: 0.1}
}

// closedWithin waits for the channel to close, and reports whether it did so within the limit.
func closedWithin(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

// Sleep waits for that long, or returns ctx's error if that ends first.
func Sleep(ctx context.Context, length time.Duration) error {
	if length <= 0 {
		return ctx.Err()
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(length):
		return nil
	}
}
