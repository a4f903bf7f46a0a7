package warpfield

// Vehicle is what a sheet has when it is a vehicle's or a mech's.
type Vehicle struct{}

// Piloting is what a character can drive, and what they are aboard.
type Piloting struct{}
