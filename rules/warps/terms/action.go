package terms

// ActionType is how much time or focus an Action takes.
type ActionType string

// The types of Action.
const (
	UseAction      ActionType = "Use" // only its cost limits it
	FreeAction     ActionType = "Free"
	ActiveAction   ActionType = "Active"
	FullAction     ActionType = "Full"
	GrappleAction  ActionType = "Grapple"
	InterimAction  ActionType = "Interim"
	DowntimeAction ActionType = "Downtime"
)

// TakesRound reports whether it is a round's one Action.
func (t ActionType) TakesRound() bool {
	return t == ActiveAction || t == FullAction || t == GrappleAction
}

// TakesMinutes reports whether it is too long for a combat.
func (t ActionType) TakesMinutes() bool { return t == InterimAction || t == DowntimeAction }
