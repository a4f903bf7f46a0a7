package warps

// Routine is how a character has spent their days.
type Routine struct {
	Day  int      `json:"day,omitzero"`   // the day that Done is about
	Done []string `json:"done,omitempty"` // the Downtime and Interim Actions taken on it
}
