package warpfield

// Style is an Unarmed Style that a character has faced, and has yet to learn.
type Style struct {
	Weapon Weapon `json:"weapon"`
}
