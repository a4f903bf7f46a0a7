package standard

import "warpbot/rules"

var ErrNothingWaits = rules.Refuse("No attack is waiting for an answer now.")

var ErrNothingForYou = rules.Refuse("Nothing is waiting for you. /initiative show says who is up.")

// InSight refuses to do in secret what befalls someone whom the table can see.
func InSight(name string) error {
	return rules.Refuse("%s is in sight, so what happens to them is posted in the open. Leave out secret.", name)
}
