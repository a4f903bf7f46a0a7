package dice

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
)

// Source throws dice. It need not be safe for concurrent use.
type Source interface {
	// Between returns a face from low to high, both included.
	Between(low, high int) int
}

// Random is a Source on ChaCha8, in which every face is equally likely.
type Random struct{ generator *rand.Rand }

// NewRandom returns dice seeded by the operating system.
func NewRandom() *Random {
	var seed [32]byte
	cryptorand.Read(seed[:])
	return &Random{rand.New(rand.NewChaCha8(seed))}
}

// NewSeeded returns dice that fall the same way for the same seed.
func NewSeeded(number uint64) *Random {
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], number)
	return &Random{rand.New(rand.NewChaCha8(seed))}
}

// Between implements Source.
func (r *Random) Between(low, high int) int { return low + r.generator.IntN(high-low+1) }
