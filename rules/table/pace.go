package table

import "warpbot/rules"

// Pace is how often a defender is asked. It is stored.
type Pace string

// The paces.
const (
	TablePace Pace = "table" // for each attack
	PostPace  Pace = "post"  // once for all the attacks of an action
)

var paces = rules.NewGlossary("pace", TablePace, PostPace)

// Glossary implements rules.Term.
func (Pace) Glossary() *rules.Glossary { return paces }
