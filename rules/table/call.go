package table

import "warpbot/rules"

// MaxAnswers is how many characters can answer one call.
const MaxAnswers = 40

// UnixTime is a moment of the real world, in seconds. The rules only keep it for their caller.
type UnixTime int64

// Answer is one character's roll for a call, which is a check that the GM asks of everyone.
type Answer interface {
	Roller() CharacterID
}

// Answers is the rolls made for one call, in order.
type Answers[A Answer] []A

// Of returns a character's, or nil.
func (answers Answers[A]) Of(id CharacterID) *A {
	for i, answer := range answers {
		if answer.Roller() == id {
			return &answers[i]
		}
	}
	return nil
}

// CheckOpenTo refuses a character who may not roll: each PC does so once, while the call has room.
func (answers Answers[A]) CheckOpenTo(c Character) error {
	p := c.Profile()
	switch {
	case p.IsNPC():
		return rules.Refuse("A call is for the players' characters. Roll for %s with %s.", p.Name, RollAlone)
	case answers.Of(p.ID) != nil:
		return rules.Refuse("%s has rolled for this call already. For another of your characters, switch with %s.", p.Name, SwitchCharacter)
	case len(answers) >= MaxAnswers:
		return rules.Refuse("A call holds %d rolls at most. Roll with %s.", MaxAnswers, RollAlone)
	}
	return nil
}

// CallClosed refuses a press on the card of a call that is no longer among those that a game keeps open.
func CallClosed(keptOpen int) error {
	return rules.Refuse("That call was undone, or is older than the latest %d. Roll with %s, or ask the GM to call again.",
		keptOpen, RollAlone)
}
