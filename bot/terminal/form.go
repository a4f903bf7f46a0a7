package terminal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
)

// openForm waits for its member's ":fill".
type openForm struct {
	chat.Form
	from origin
}

var (
	readLineBreaks  = strings.NewReplacer(`\\`, `\`, `\n`, "\n")
	writeLineBreaks = strings.NewReplacer(`\`, `\\`, "\n", `\n`)
)

// fill leaves a refused form open, to be corrected.
func (s *Session) fill(ctx context.Context, text string) (answer, error) {
	form := s.actor.form
	if form == nil {
		return answer{}, errors.New("you have no form open: a command or a button opens one")
	}
	values, err := s.formValues(form, text)
	if err != nil {
		return answer{}, err
	}
	result := s.send(ctx, chat.Request{Kind: chat.Submit, Control: form.ID, Options: values, Source: form.from.pressed.source()}, form.from)
	if !result.refused && s.actor.form == form {
		s.actor.form = nil
	}
	return result, nil
}

// inputs is the fields that can be filled in.
func (f *openForm) inputs() []chat.Field {
	return slices.DeleteFunc(slices.Clone(f.Fields), func(field chat.Field) bool { return field.Kind == chat.Paragraph })
}

func (f *openForm) syntax() syntax {
	grammar := syntax{owner: "the form", noun: "field"}
	for _, field := range f.inputs() {
		grammar.keys = append(grammar.keys, key{name: field.Name, label: field.Label})
	}
	return grammar
}

// formValues gives every field, and makes the checks that Discord's own window makes.
func (s *Session) formValues(form *openForm, text string) (all []chat.Value, _ error) {
	pairs, err := form.syntax().parse(text)
	if err != nil {
		return nil, err
	}
	for i, field := range form.inputs() {
		values := field.Opening()
		if at := slices.IndexFunc(pairs, func(p pair) bool { return p.key == i }); at >= 0 {
			values, err = s.readField(field, pairs[at])
			if err != nil {
				return nil, err
			}
		}
		if fault := field.Fault(chat.Request{Options: values}); fault != "" {
			return nil, fmt.Errorf("the field %s %s", field.Name, fault)
		}
		all = append(all, values...)
	}
	return all, nil
}

func (s *Session) readField(field chat.Field, typed pair) (values []chat.Value, _ error) {
	switch field.Kind {
	case chat.TextBox:
		return []chat.Value{{Name: field.Name, Text: readLineBreaks.Replace(typed.value)}}, nil
	case chat.Upload:
		return s.readUploads(field, typed), nil
	}
	picks, err := readPicks(field, typed.value)
	for _, pick := range picks {
		values = append(values, chat.Value{Name: field.Name, Text: pick, Picked: true})
	}
	return values, err
}

func (s *Session) readUploads(field chat.Field, typed pair) (files []chat.Value) {
	paths := []string{typedPath(typed)}
	if field.Most > 1 {
		paths = splitList(paths[0])
	}
	for _, path := range paths {
		if path != "" {
			file := attachment(field.Name, s.absolutePath(path))
			file.Picked = true
			files = append(files, file)
		}
	}
	return files
}

func readPicks(field chat.Field, typed string) (picks []string, _ error) {
	switch field.Kind {
	case chat.Checkbox:
		switch fold(typed) {
		case "yes", "y", "true", "on":
			return []string{"true"}, nil
		case "no", "n", "false", "off", "":
			return []string{"false"}, nil
		}
		return nil, fmt.Errorf("the field %s takes yes or no", field.Name)
	case chat.UserSelect:
		for _, name := range splitList(typed) {
			picks = append(picks, string(userID(name)))
		}
		return picks, nil
	}
	for words := splitList(typed); len(words) > 0; {
		value, used := longestChoice(field.Choices, words)
		if used == 0 {
			return nil, fmt.Errorf("%s is not just one of the entries of the field %s: %s", quoteBriefly(words[0]), field.Name, fieldContent(field))
		}
		words = words[used:]
		if !slices.Contains(picks, value) {
			picks = append(picks, value)
		}
	}
	return picks, nil
}

func splitList(text string) (words []string) {
	for word := range strings.SplitSeq(text, ",") {
		word = strings.TrimSpace(word)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// longestChoice reads as many words as make one choice, since a label may have commas of its own.
func longestChoice(choices []chat.Choice, words []string) (value string, used int) {
	for used = len(words); used > 0; used-- {
		choice, ok := meantChoice(choices, fold(strings.Join(words[:used], ", ")))
		if ok {
			return choice.Value, used
		}
	}
	return "", 0
}

// meantChoice takes a whole label or value, or else the only label that starts so, or has it.
func meantChoice(choices []chat.Choice, typed string) (chat.Choice, bool) {
	for _, choice := range choices {
		if fold(choice.Label) == typed || fold(choice.Value) == typed {
			return choice, true
		}
	}
	for _, fits := range []func(label, typed string) bool{strings.HasPrefix, strings.Contains} {
		found := slices.DeleteFunc(slices.Clone(choices), func(c chat.Choice) bool { return !fits(fold(c.Label), typed) })
		if len(found) == 1 {
			return found[0], true
		}
	}
	return chat.Choice{}, false
}
