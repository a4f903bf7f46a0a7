package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
)

// Tool is a button of a panel that runs a command from a form. The form is made from the command's own options:
// fixed choices become radio buttons, suggestions a menu, and a yes or no a checkbox.
type Tool struct {
	Label, Path string
	Title       string // the form's, if not the Label
	Asks        []Ask
}

// Ask is an option of a Tool's command, as a field of its form.
type Ask struct {
	Option, Label, Help string
	Needed              bool           // the form requires it, even if the command does not
	Among               []string       // its menu, in place of the option's suggestions
	Shelves             []library.Kind // its menu has these of the library's, in place of the option's first few suggestions
	Most                int            // how many can be picked, if several
	Joiner              string         // what goes between them, if not a comma
}

// typedSuffix names the box that goes with a menu which can't hold all that there is.
const typedSuffix = "-name"

// FieldsOf makes a tool's form. The given options are those that the form does not ask for, on which the suggestions depend.
func (c *Call) FieldsOf(tool Tool, given ...chat.Value) (fields []chat.Field, _ error) {
	asking := *c
	if err := asking.become(tool.Path, given); err != nil {
		return nil, err
	}
	spare := view.MaxFields - len(tool.Asks)
	for _, ask := range tool.Asks {
		o := asking.declaration.option(ask.Option)
		if o == nil {
			return nil, fmt.Errorf("/%s has no option %s for its form", tool.Path, ask.Option)
		}
		field := o.field(&asking, ask)
		if field.HasChoices() && field.Required && len(field.Choices) == 0 {
			return nil, rules.Refuse("There is nothing to pick for “%s” just now.", ask.Label)
		}
		spread := o.spread(field, 1+spare, ask)
		fields, spare = append(fields, spread...), spare-(len(spread)-1)
	}
	return fields, nil
}

// spread puts a long list in as many menus as there is room for. If some of it may still be missing, the last is a box for a name.
func (o *option) spread(field chat.Field, room int, ask Ask) (fields []chat.Field) {
	mayBeCut := len(field.Choices) == view.MaxChoices && ask.Shelves == nil // suggestions often stop there
	if room == 1 || len(field.Choices) <= view.MaxChoices && !mayBeCut {
		return []chat.Field{field}
	}
	field.Required = false
	for page := range slices.Chunk(field.Choices, view.MaxChoices) {
		menu := field
		menu.Choices = page
		if fields != nil {
			menu.Name, menu.Label, menu.Help = menuName(o.Name, len(fields)), "Or, from "+page[0].Label+" on", ""
		}
		fields = append(fields, menu)
	}
	if len(fields) <= room && !mayBeCut {
		return fields
	}
	box := chat.Field{Name: o.Name + typedSuffix, Label: "Not in a menu? Type its name", MaxLength: o.MaxLength}
	return append(fields[:min(len(fields), room-1)], box)
}

// menuName names the further menus of an option, which count from 1.
func menuName(option string, further int) string { return fmt.Sprint(option, "-", further+1) }

// shelfChoices is more than a form holds, if there are that many.
func shelfChoices(l *shelves.Library, kinds []library.Kind) (choices []chat.Choice) {
	const most = view.MaxFields * view.MaxChoices
	for _, kind := range kinds {
		records, _ := l.Page(kind, 0, most-len(choices))
		for _, r := range records {
			var note []string
			cells, _ := l.Brief(r, l) // one that can't be shown has only its name
			for _, cell := range cells {
				note = append(note, cell.Text)
			}
			choices = append(choices, chat.Choice{Label: r.Name, Value: r.Name, Note: view.Dotted(note...)})
		}
	}
	return choices
}

func (o *option) field(c *Call, ask Ask) chat.Field {
	field := chat.Field{Name: o.Name, Label: ask.Label, Help: ask.Help, Required: o.Required || ask.Needed, Most: max(ask.Most, 1)}
	switch {
	case ask.Among != nil:
		field.Kind, field.Choices = chat.Select, Choices(ask.Among)
	case ask.Shelves != nil:
		field.Kind, field.Choices = chat.Select, distinct(shelfChoices(c.Library(), ask.Shelves))
	case o.Choices != nil:
		field.Kind, field.Choices = chat.Radios, o.Choices
	case o.Suggests:
		field.Kind, field.Choices = chat.Select, distinct(o.suggest(c, ""))
	case o.Type == chat.Boolean:
		field.Kind = chat.Checkbox
	case o.Type == chat.User:
		field.Kind = chat.UserSelect
	case o.Type == chat.Integer:
		field.MaxLength, field.Placeholder = len(strconv.Itoa(o.Max))+len("-"), "A number"
	default:
		field.MaxLength = o.MaxLength
	}
	return field
}

// distinct drops a value that comes again, which suggestions may have and a menu may not.
func distinct(choices []chat.Choice) (kept []chat.Choice) {
	for _, choice := range choices {
		if choice.Value != "" && !slices.ContainsFunc(kept, func(other chat.Choice) bool { return other.Value == choice.Value }) {
			kept = append(kept, choice)
		}
	}
	return kept
}

// RunTool runs a tool's command with what its form has sent, which the command checks as it does typed options.
func (c *Call) RunTool(tool Tool, given ...chat.Value) (view.Answer, error) {
	var options []chat.Value
	for _, value := range given {
		value.Picked = true // a refusal hands back only what was typed
		options = append(options, value)
	}
	for _, ask := range tool.Asks {
		parts := slices.Concat(c.Request.Picks(ask.Option), c.Request.Picks(ask.Option+typedSuffix))
		for further := 1; further < view.MaxFields; further++ {
			parts = append(parts, c.Request.Picks(menuName(ask.Option, further))...)
		}
		if most := max(ask.Most, 1); len(parts) > most {
			return view.Answer{}, rules.Refuse("“%s” takes %d at most, and you gave %d.", ask.Label, most, len(parts))
		}
		text := strings.Join(parts, cmp.Or(ask.Joiner, ", "))
		if text == "" && ask.Needed {
			return view.Answer{}, rules.Refuse("“%s” cannot be empty. Open the form again.", ask.Label)
		}
		picked := c.Request.Value(ask.Option).Picked || c.Request.Option(ask.Option) == ""
		if unticked := picked && text == "false"; text != "" && !unticked {
			options = append(options, chat.Value{Name: ask.Option, Text: text, Picked: picked})
		}
	}
	return c.Run(tool.Path, options...)
}
