package terminal

import (
	"context"
	"maps"
	"slices"
	"strings"

	"warpbot/bot/chat"
)

// Suggest lists the whole lines that Tab could turn this one into.
func (s *Session) Suggest(ctx context.Context, line string) []string {
	if len(line) > maxLineBytes {
		return nil
	}
	line = strings.TrimLeft(tidy(line), " ")
	var lines []string
	if strings.HasPrefix(line, ":") {
		lines = s.suggestDirective(ctx, line)
	} else {
		lines = s.suggestCommand(ctx, "/"+strings.TrimPrefix(line, "/"))
	}
	for i := range lines {
		lines[i] = oneLine(lines[i])
	}
	return lines
}

// completions replaces typed, the end of line, with each candidate that starts so.
func completions(line, typed string, candidates []string, suffix string) []string {
	var lines []string
	for _, candidate := range candidates {
		if hasPrefixFold(candidate, typed) {
			lines = append(lines, strings.TrimSuffix(line, typed)+candidate+suffix)
		}
	}
	return lines
}

func (s *Session) suggestDirective(ctx context.Context, line string) []string {
	name, rest := firstWord(line[len(":"):])
	if rest == "" {
		var names []string
		for _, directive := range s.directives(ctx) {
			names = append(names, directive.name)
		}
		return completions(line, name, names, " ")
	}
	typed := strings.TrimLeft(rest, " ")
	switch strings.ToLower(name) {
	case "as":
		return completions(line, typed, s.memberNames(), "")
	case "in":
		return completions(line, typed, texts(s.channels), "")
	case "press":
		return completions(line, typed, s.Controls(), "")
	case "menu":
		if entry, member := firstWord(typed); member != "" && entry != "" {
			member = strings.TrimLeft(member, " ")
			return completions(line, member, mentions(s.memberNames(), member), "")
		}
		return completions(line, typed, s.menuEntries(), " ")
	case "fill":
		return s.suggestFill(line, rest)
	}
	return nil
}

// suggestFill offers a field's present value, so that it can be edited instead of retyped.
func (s *Session) suggestFill(line, arguments string) []string {
	form := s.actor.form
	if form == nil {
		return nil
	}
	grammar := form.syntax()
	pairs := grammar.split(arguments)
	if last := len(pairs) - 1; last >= 0 && pairs[last].start == len(arguments) {
		if value := form.inputs()[pairs[last].key].Value; value != "" {
			return []string{line + grammar.quoteIfNeeded(writeLineBreaks.Replace(value))}
		}
	}
	if last := len(pairs) - 1; last >= 0 && pairs[last].named {
		typed := arguments[pairs[last].start:]
		typed = strings.TrimLeft(typed[strings.LastIndex(typed, ",")+1:], " ")
		if lines := completions(line, typed, s.entriesFor(form.inputs()[pairs[last].key], typed), ""); lines != nil {
			return lines
		}
	}
	return suggestKeys(grammar, pairs, line)
}

// entriesFor lists what a field other than a text box can take.
func (s *Session) entriesFor(field chat.Field, typed string) (entries []string) {
	switch field.Kind {
	case chat.Checkbox:
		return []string{"yes", "no"}
	case chat.UserSelect:
		return mentions(s.memberNames(), typed)
	case chat.Upload:
		return s.pathsBeside(typed)
	}
	for _, choice := range field.Choices {
		entries = append(entries, choice.Label)
	}
	return entries
}

func (s *Session) suggestCommand(ctx context.Context, line string) []string {
	word := lastWord(line[len("/"):])
	route := routeOf(s.commands, strings.TrimSuffix(line, word))
	if !route.complete() {
		if strings.TrimSpace(route.rest) != "" {
			return nil
		}
		return completions(line, word, route.subcommands(), " ")
	}

	arguments := route.rest + word
	grammar := route.syntax()
	pairs := grammar.split(arguments)
	names := suggestKeys(grammar, pairs, line)
	if len(pairs) == 0 || len(grammar.keys) == 0 {
		return names
	}
	typed := arguments[pairs[len(pairs)-1].start:]
	// The bot's looser matches are noise once the value may be finished.
	loose := len(names) == 0 && !strings.HasSuffix(typed, " ")
	var lines []string
	for _, value := range s.candidates(ctx, route, pairs, typed) {
		if loose || hasPrefixFold(value, typed) {
			lines = append(lines, strings.TrimSuffix(line, typed)+grammar.quoteIfNeeded(value))
		}
	}
	return append(lines, names...)
}

// suggestKeys completes the last word as a name that has not been given yet.
func suggestKeys(grammar syntax, pairs []pair, line string) []string {
	word := lastWord(line)
	var names []string
	for index, key := range grammar.keys {
		// An unnamed value that is only the word being typed may yet become a name.
		given := func(p pair) bool { return p.key == index && (p.named || p.value != word) }
		if !slices.ContainsFunc(pairs, given) {
			names = append(names, key.name)
		}
	}
	return completions(line, word, names, ":")
}

// candidates lists values for the last of pairs.
func (s *Session) candidates(ctx context.Context, route route, pairs []pair, typed string) []string {
	option := route.command.Options[pairs[len(pairs)-1].key]
	if option.Suggests {
		request := chat.Request{Kind: chat.Complete, Path: route.path, Focused: option.Name}
		for _, pair := range pairs {
			request.Options = append(request.Options, optionValue(route.command.Options[pair.key], pair.value))
		}
		return choiceValues(s.ask(ctx, request, s.channel).Choices)
	}
	values := choiceValues(option.Choices)
	switch option.Type {
	case chat.Boolean:
		values = []string{"true", "false"}
	case chat.User:
		values = mentions(s.memberNames(), typed)
	case chat.Role:
		values = mentions(s.roleNames(), typed)
	case chat.Attachment:
		values = s.pathsBeside(typed)
	}
	return completions(typed, typed, values, "")
}

func choiceValues(choices []chat.Choice) []string {
	values := make([]string, len(choices))
	for i, choice := range choices {
		values[i] = choice.Value
	}
	return values
}

// mentions puts an @ before names, unless the member has begun without one.
func mentions(names []string, typed string) []string {
	if typed == "" || typed[0] == '@' {
		for i := range names {
			names[i] = "@" + names[i]
		}
	}
	return names
}

func (s *Session) memberNames() []string {
	return texts(slices.Sorted(maps.Keys(s.members)))
}

func (s *Session) roleNames() []string {
	names := []string{"everyone"}
	for _, member := range s.members {
		for _, role := range member.Roles {
			if role != everyone {
				names = append(names, string(role))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func texts[ID ~string](ids []ID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = string(id)
	}
	return names
}
