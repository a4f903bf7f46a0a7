package table

import "slices"

// Prompt names one open question that an action puts to one character. A deadline is stored under it.
type Prompt struct {
	Action   ActionID
	Question string // tells it from the action's others, those asked before and after it too
}

// WholeTurn is the Question of a Prompt that stands for a turn.
const WholeTurn = "turn"

// TurnPrompt is what a turn's deadline is stored under.
func TurnPrompt(turn Token) *Prompt { return &Prompt{Action: ActionID(turn), Question: WholeTurn} }

// Question is whatever waits for an answer in a game, such as an attack on its target.
type Question interface {
	Prompt() Prompt
}

// PromptsOf names each of the questions.
func PromptsOf[Q Question](open []Q) []Prompt {
	var prompts []Prompt
	for _, question := range open {
		prompts = append(prompts, question.Prompt())
	}
	return prompts
}

// Overdue picks the open questions whose deadlines have passed. A deadline that has outlived its question picks none.
func Overdue[Q Question](open []Q, late []Prompt) []Q {
	var overdue []Q
	for _, question := range open {
		if slices.Contains(late, question.Prompt()) {
			overdue = append(overdue, question)
		}
	}
	return overdue
}
