package warpfield

// Implant is a prosthetic, an implant or a weapon mod.
type Implant struct{}
