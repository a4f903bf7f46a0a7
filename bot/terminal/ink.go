package terminal

import "strings"

// style is a list of ANSI rendition codes, such as "1;36".
type style string

const (
	regular    style = ""
	bold       style = "1"
	faint      style = "2"
	italic     style = "3"
	underlined style = "4"
	struck     style = "9"
	red        style = "31"
	yellow     style = "33"
	blue       style = "34"
	magenta    style = "35"
	cyan       style = "36"
)

func (s style) with(other style) style {
	return style(strings.Trim(string(s+";"+other), ";"))
}

// ink says whether styles are drawn or dropped.
type ink bool

const (
	plain    ink = false
	coloured ink = true
)

// paint is the one way out for the bot's text, so the only escape codes that a
// terminal gets are those added here. Each line closes its own style.
func (i ink) paint(look style, text string) string {
	text = printable(text)
	if i == plain || look == regular {
		return text
	}
	lines := strings.Split(text, "\n")
	for n, line := range lines {
		if line != "" {
			lines[n] = "\x1b[" + string(look) + "m" + line + "\x1b[0m"
		}
	}
	return strings.Join(lines, "\n")
}
