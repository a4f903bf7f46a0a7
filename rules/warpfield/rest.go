package warpfield

// Rest is one that a character has finished.
type Rest struct{ Long bool }

// Routine is what a sheet remembers of its rests.
type Routine struct{}
