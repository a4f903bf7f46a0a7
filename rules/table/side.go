package table

import "warpbot/rules"

// Side is one of the two in a fight. It is stored.
type Side string

// The sides.
const (
	PartySide Side = "party"
	EnemySide Side = "enemies"
)

var sides = rules.NewGlossary("side", PartySide, EnemySide).Also("party", "ally").Also("enemies", "enemy")

// Glossary implements rules.Term.
func (Side) Glossary() *rules.Glossary { return sides }

// Opposite is the other side.
func (s Side) Opposite() Side {
	if s == PartySide {
		return EnemySide
	}
	return PartySide
}
