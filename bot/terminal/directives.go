package terminal

import (
	"context"
	"fmt"
	"strconv"
	"strings"
)

// directive is a line that does what a person would do in Discord's own window.
type directive struct {
	name, arguments, help string
	run                   func(arguments string) (answer, error)
}

func (s *Session) directives(ctx context.Context) []directive {
	return []directive{
		{"as", "NAME [+ROLE] [-ROLE]", "Act as that member; gm has Manage Server", s.actAs},
		{"in", "NAME", "Move to that channel", s.moveTo},
		{"press", "LABEL[, LABEL]", "Press the newest [button] whose label starts so, or pick from a menu",
			func(label string) (answer, error) { return s.press(ctx, label) }},
		{"fill", "field:value …", `Send the open form; \n is a line break`,
			func(fields string) (answer, error) { return s.fill(ctx, fields) }},
		{"menu", "ENTRY @NAME", "Use a member's context menu, such as :menu Sheet @ayla",
			func(text string) (answer, error) { return s.openMenu(ctx, text) }},
		{"dice", "7 3 6", "Use these faces for the next rolls; none clears them", s.loadDice},
		{"help", "", "Show this; /help explains the game's commands",
			func(string) (answer, error) { return answer{note: usage(s.directives(ctx))}, nil }},
		{"quit", "", "Leave", func(string) (answer, error) { return answer{quit: true}, nil }},
	}
}

// runDirective runs a line that began with a colon.
func (s *Session) runDirective(ctx context.Context, line string) (answer, error) {
	name, arguments := firstWord(line)
	var names []string
	for _, directive := range s.directives(ctx) {
		if strings.EqualFold(directive.name, name) {
			return directive.run(strings.TrimSpace(arguments))
		}
		names = append(names, ":"+directive.name)
	}
	return answer{}, fmt.Errorf("there is no %s. Try one of %s", quoteBriefly(":"+name), strings.Join(names, ", "))
}

func usage(directives []directive) string {
	lines := []string{"Type commands as in Discord: /roll 2d6, /check skill:Stealth dr:8. Tab completes."}
	for _, directive := range directives {
		lines = append(lines, fmt.Sprintf("%-25s %s", ":"+directive.name+" "+directive.arguments, directive.help))
	}
	return strings.Join(lines, "\n")
}

var facePunctuation = strings.NewReplacer(",", " ", "−", "-")

func (s *Session) loadDice(text string) (answer, error) {
	words := strings.Fields(facePunctuation.Replace(text))
	if len(words) == 0 {
		s.faces = nil
		return answer{note: "The next rolls are random."}, nil
	}
	faces := make([]int, len(words))
	for i, word := range words {
		face, err := strconv.Atoi(word)
		if err != nil {
			return answer{}, fmt.Errorf("%s is not the face of a die. Give whole numbers, such as :dice 7 3 6", quoteBriefly(word))
		}
		faces[i] = face
	}
	s.faces = faces
	return answer{note: "The next dice show " + strings.Join(words, ", ") + "."}, nil
}
