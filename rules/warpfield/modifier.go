package warpfield

// Modifier is one standing change, as a table writes it: "+1 STR", "resist Pyro".
type Modifier struct {
	To Bearing `json:"to"`
	By int     `json:"by,omitzero"`
}

// Bearing is what a Modifier changes.
type Bearing string
