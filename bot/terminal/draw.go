package terminal

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
)

const privateMark = "(private)"

// block is one drawn message, form or note.
type block struct {
	text    string
	private bool
}

func (a answer) blocks(ink ink) []block {
	var blocks []block
	for _, message := range a.messages {
		blocks = append(blocks, block{ink.message(message), message.Private})
	}
	if a.form != nil {
		blocks = append(blocks, block{ink.form(*a.form), true})
	}
	blocks = append(blocks, block{ink.paint(regular, a.note), true})
	return slices.DeleteFunc(blocks, func(b block) bool { return b.text == "" })
}

func (a answer) outcome() Outcome {
	var public, private []string
	for _, block := range a.blocks(plain) {
		if block.private {
			private = append(private, block.text)
		} else {
			public = append(public, block.text)
		}
	}
	return Outcome{OK: !a.refused, Public: strings.Join(public, "\n"), Private: strings.Join(private, "\n")}
}

// screen is the answer for a person to read, with an empty line after each block.
func (a answer) screen(ink ink) string {
	mark := ink.paint(magenta, privateMark)
	if a.refused {
		mark = ink.paint(red, privateMark)
	}
	var out strings.Builder
	if a.picture != nil {
		out.WriteString(ink.paint(regular, a.picture.Painter.Sketch()) + "\n\n")
	}
	for _, block := range a.withOrder().blocks(ink) {
		switch {
		case block.private && strings.Contains(block.text, "\n"):
			out.WriteString(mark + "\n")
		case block.private:
			out.WriteString(mark + " ")
		}
		out.WriteString(block.text + "\n\n")
	}
	return out.String()
}

func (i ink) message(message chat.Message) string {
	parts := []string{i.markdown(message.Text)}
	if card := message.Card; card != nil {
		parts = append(parts, i.title(card.Title), i.markdown(card.Body))
		for _, part := range card.Parts {
			if part.Picture != nil {
				parts = append(parts, i.paint(regular, part.Picture.Painter.Sketch()))
			}
			parts = append(parts, i.markdown(part.Text), i.controls(part.Controls()))
		}
		parts = append(parts, i.paint(faint, card.Footer), i.controls(chat.Part{Beside: card.Beside}.Controls()))
	}
	for _, file := range message.Files {
		picture := i.paint(faint, file.Description)
		if file.Sketch != "" {
			picture = i.paint(regular, file.Sketch)
		}
		parts = append(parts, picture, i.paint(regular, "Saved to "+file.Name))
	}
	return joinLines(append(parts, i.controls(message.Rows)))
}

var buttonLooks = map[chat.ButtonStyle]style{chat.Plain: cyan, chat.Primary: cyan.with(bold), chat.Danger: red}

func (i ink) controls(rows []chat.Row) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, i.row(row))
	}
	return joinLines(lines)
}

func (i ink) row(row chat.Row) string {
	var words []string
	for _, button := range row.Buttons {
		words = append(words, i.paint(buttonLooks[button.Style], "["+oneLine(button.Label)+"]"))
	}
	if row.Menu != nil {
		words = append(words, i.menu(row.Menu)...)
	}
	return strings.Join(words, " ")
}

func (i ink) menu(menu *chat.Menu) (words []string) {
	title := strings.TrimRight(oneLine(menu.Placeholder), ".…: ")
	if least, most := menu.Range(); most > 1 {
		title = strings.TrimSpace(title + " (pick " + pickRange(least, most) + ", with commas)")
	}
	if title != "" {
		words = append(words, i.paint(faint, title+":"))
	}
	for n, entry := range entriesOf(menu) {
		if n < len(menu.Choices) && menu.Choices[n].Picked {
			entry.label = "✓ " + entry.label
		}
		words = append(words, i.paint(cyan, "["+entry.label+"]"))
	}
	return words
}

func joinLines(parts []string) string {
	for n := range parts {
		parts[n] = strings.Trim(parts[n], "\n")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

func (i ink) title(markdown string) string { return i.paint(bold, plain.markdown(markdown)) }
