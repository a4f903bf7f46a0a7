// Package rules holds the little that every game shares: refusals, and the
// forgiving way in which names, numbers, times and distances are read.
package rules

import (
	"fmt"
	"slices"
)

// Remedy names something that a user can do, such as "listing the tasks". The rules
// declare theirs as constants and put them in a refusal's arguments:
//
//	rules.Refuse("That task has been ended. %s shows the others.", ListTasks)
//
// Only the view knows which command that is.
type Remedy string

// Remedies gives each Remedy the words that a user sees in its place.
type Remedies map[Remedy]string

// Advice is a text that may name remedies. The zero Advice is empty.
type Advice struct {
	format string
	args   []any
}

// Advise formats as fmt.Sprintf does. An argument that is an Advice or a *Refusal keeps its remedies.
func Advise(format string, args ...any) Advice { return Advice{format: format, args: args} }

// IsZero reports whether there is no text.
func (a Advice) IsZero() bool { return a.format == "" }

// String is the text with each Remedy under its own name.
func (a Advice) String() string { return a.Spelled(nil) }

// Spelled is the text with the words for its remedies.
func (a Advice) Spelled(words Remedies) string {
	args := slices.Clone(a.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Remedy:
			if spelled, known := words[arg]; known {
				args[i] = spelled
			}
		case Advice:
			args[i] = arg.Spelled(words)
		case *Refusal:
			args[i] = arg.Spelled(words)
		}
	}
	return fmt.Sprintf(a.format, args...)
}

// Quoting passes each argument that is a text, and so may be a user's, through quote.
func (a Advice) Quoting(quote func(string) string) Advice {
	args := slices.Clone(a.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Remedy:
		case Advice:
			args[i] = arg.Quoting(quote)
		case *Refusal:
			args[i] = arg.Advice().Quoting(quote)
		default:
			if text := fmt.Sprint(arg); quote(text) != text {
				args[i] = quote(text)
			}
		}
	}
	return Advice{format: a.format, args: args}
}

// Refusal is a "no" meant for the user: what is wrong, and what to do instead.
// It is plain text, and may quote what the user typed.
type Refusal struct {
	Message string // with each Remedy under its own name

	advice Advice
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a *Refusal, whose text is made as by Advise.
func Refuse(format string, args ...any) error {
	return &Refusal{Message: fmt.Sprintf(format, args...), advice: Advise(format, args...)}
}

// Advice is the refusal's text, for a fact that carries it.
func (r *Refusal) Advice() Advice {
	if r.advice.IsZero() {
		return Advise("%s", r.Message)
	}
	return r.advice
}

// Spelled is the message with the words for its remedies.
func (r *Refusal) Spelled(words Remedies) string { return r.Advice().Spelled(words) }
