package terminal

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
)

const fieldIndent = "  "

func (i ink) form(form chat.Form) string {
	lines := []string{i.paint(bold, form.Title)}
	example := []string{":fill"}
	for _, field := range form.Fields {
		if field.Kind == chat.Paragraph {
			lines = append(lines, i.markdown(field.Value))
			continue
		}
		lines = append(lines, i.paint(cyan, field.Name+":")+i.paint(faint, describeField(field)))
		if content := fieldContent(field); content != "" {
			lines = append(lines, i.paint(regular, fieldIndent+strings.ReplaceAll(content, "\n", "\n"+fieldIndent)))
		}
		example = append(example, field.Name+":…")
	}
	hint := "A field left out keeps its value."
	if slices.ContainsFunc(form.Fields, func(f chat.Field) bool { return f.Multiline }) {
		hint = `A field left out keeps its value, and \n is a line break.`
	}
	return joinLines(append(lines, i.paint(regular, "Send it with ")+i.paint(yellow, strings.Join(example, " ")), i.paint(faint, hint)))
}

func describeField(field chat.Field) string {
	var text string
	if field.Label != "" {
		text += " " + field.Label
	}
	if manner := howToFill(field); manner != nil {
		text += " (" + strings.Join(manner, "; ") + ")"
	}
	if field.Help != "" {
		text += " · " + field.Help
	}
	if field.Kind == chat.TextBox && field.Value == "" && field.Placeholder != "" {
		text += " · " + writeLineBreaks.Replace(field.Placeholder)
	}
	return text
}

func howToFill(field chat.Field) (manner []string) {
	if field.Required {
		manner = append(manner, "required")
	}
	switch field.Kind {
	case chat.Checkbox:
		manner = append(manner, "yes or no")
	case chat.UserSelect:
		manner = append(manner, "@name")
	case chat.Upload:
		manner = append(manner, "a file's path")
	}
	if least, most := field.Range(); most > 1 {
		manner = append(manner, "pick "+pickRange(least, most)+", with commas")
	}
	return manner
}

func fieldContent(field chat.Field) string {
	if field.Kind == chat.Checkbox && field.Ticked {
		return "yes"
	}
	var entries []string
	for _, choice := range field.Choices {
		entry := oneLine(choice.Label)
		if choice.Picked {
			entry = "✓ " + entry
		}
		entries = append(entries, entry)
	}
	return field.Value + strings.Join(entries, " | ")
}
