package warpfield

// Affliction is a disease that a character has.
type Affliction struct{}
