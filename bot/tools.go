package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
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
	Needed              bool     // the form requires it, even if the command does not
	Among               []string // its menu, in place of the option's suggestions
	Most                int      // how many can be picked, if several
	Joiner              string   // what goes between them, if not a comma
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
		if len(field.Choices) < view.MaxChoices || spare == 0 {
			fields = append(fields, field)
			continue
		}
		spare--
		field.Required = false
		fields = append(fields, field, chat.Field{Name: o.Name + typedSuffix, Label: "Not in the menu? Type its name", MaxLength: o.MaxLength})
	}
	return fields, nil
}

func (o *option) field(c *Call, ask Ask) chat.Field {
	field := chat.Field{Name: o.Name, Label: ask.Label, Help: ask.Help, Required: o.Required || ask.Needed, Most: max(ask.Most, 1)}
	switch {
	case ask.Among != nil:
		field.Kind, field.Choices = chat.Select, Choices(ask.Among)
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
	options := slices.Clone(given)
	for _, ask := range tool.Asks {
		parts := c.Request.Picks(ask.Option)
		if typed := c.Request.Picks(ask.Option + typedSuffix); typed != nil && ask.Most > 1 {
			parts = append(parts, typed...)
		} else if typed != nil {
			parts = typed
		}
		text := strings.Join(parts, cmp.Or(ask.Joiner, ", "))
		if text == "" && ask.Needed {
			return view.Answer{}, rules.Refuse("“%s” cannot be empty. Open the form again.", ask.Label)
		}
		picked := c.Request.Value(ask.Option).Picked
		if unticked := picked && text == "false"; text != "" && !unticked {
			options = append(options, chat.Value{Name: ask.Option, Text: text, Picked: picked})
		}
	}
	return c.Run(tool.Path, options...)
}
