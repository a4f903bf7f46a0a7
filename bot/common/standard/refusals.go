package standard

import "warpbot/rules"

// ErrNothingWaits refuses InitiativeSettle when there is no prompt.
var ErrNothingWaits = rules.Refuse("No attack is waiting for an answer now.")

// ErrNothingForYou refuses a member who has no prompt to answer.
var ErrNothingForYou = rules.Refuse("Nothing is waiting for you. /initiative show says who is up.")

// InSight refuses to do in secret what befalls someone whom the table can see.
func InSight(name string) error {
	return rules.Refuse("%s is in sight, so what happens to them is posted in the open. Leave out secret.", name)
}
