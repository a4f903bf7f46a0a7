package discordtest

import (
	"cmp"
	"errors"
	"strings"
)

// The components that only a form has.
const (
	typeUserMenu      = 5
	typeFormParagraph = 10
	typeLabel         = 18
	typeUpload        = 19
	typeRadios        = 21
	typeCheckboxes    = 22
	typeCheckbox      = 23
)

// Form is a modal.
type Form struct {
	ID    string `json:"custom_id"`
	Title string
	Parts []FormPart `json:"components"`

	source string // the message whose control opened it, if any
}

// FormPart is a Label round an input, or a Text Display.
type FormPart struct {
	Type                        int
	Label, Description, Content string
	Input                       Component `json:"component"`
}

// Submit sends a form, with a value for each input in order. Commas part several picks, a checkbox
// takes "true", and an upload takes the URL of an Upload.
func (s *Server) Submit(actor Actor, form Form, values ...string) *Interaction {
	var parts []Object
	users, files := Object{}, Object{}
	for _, part := range form.Parts {
		if part.Type != typeLabel {
			parts = append(parts, Object{"type": part.Type})
			continue
		}
		value := values[0]
		values = values[1:]
		picks := strings.FieldsFunc(value, func(r rune) bool { return r == ',' })
		input := Object{"type": part.Input.Type, "custom_id": part.Input.ID}
		switch part.Input.Type {
		case typeBox, typeRadios:
			input["value"] = value
		case typeCheckbox:
			input["value"] = value == "true"
		default:
			input["values"] = picks
		}
		for _, pick := range picks {
			switch part.Input.Type {
			case typeUserMenu:
				users[pick] = Object{"id": pick, "username": "someone"}
			case typeUpload:
				files[pick] = Upload{Name: part.Input.ID + ".txt", URL: pick}
			}
		}
		parts = append(parts, Object{"type": typeLabel, "component": input})
	}
	data := Object{"custom_id": form.ID, "components": parts, "resolved": Object{"users": users, "attachments": files}}
	return s.send(&Interaction{kind: kindSubmit}, actor, form.source, data)
}

func checkForm(form Form) error {
	var a audit
	a.text("the form's title", form.Title, 1, 45)
	a.text("the form's custom_id", form.ID, 1, 100)
	a.count("parts", len(form.Parts), 1, 5)
	for _, part := range form.Parts {
		if part.Type == typeFormParagraph {
			a.text("a Text Display", part.Content, 1, 4000)
			continue
		}
		a.require(part.Type == typeLabel, "a part of a form is neither a Label nor a Text Display")
		a.text("a label", part.Label, 1, 45)
		a.text("a label's description", part.Description, 0, 100)
		a.input(part.Input)
	}
	return errors.Join(a.problems...)
}

func (a *audit) input(input Component) {
	a.text("a custom_id", input.ID, 1, 100)
	a.unique("custom_id", input.ID)
	a.require(input.Label == "", "an input in a Label has a label of its own")
	least, most := *cmp.Or(input.Least, new(1)), *cmp.Or(input.Most, new(1))
	a.require(least > 0 || !*cmp.Or(input.Required, new(true)), "a required input takes no picks")
	switch input.Type {
	case typeBox:
		room := cmp.Or(input.MaxLength, 4000)
		a.count("max_length", room, 1, 4000)
		a.count("text input style", input.Style, 1, 2)
		a.text("a box's placeholder", input.Placeholder, 0, 100)
		a.text("a box's value", input.Value, 0, room)
	case typeMenu:
		a.control(input, 1)
	case typeRadios:
		a.count("radio buttons", len(input.Options), 2, 10)
	case typeCheckboxes:
		a.count("checkboxes", len(input.Options), 1, 10)
		a.count("max_values", most, least, len(input.Options))
	case typeUserMenu:
		a.count("max_values", most, 1, 25)
	case typeUpload:
		a.count("max_values", most, 1, 10)
	default:
		a.require(input.Type == typeCheckbox, "a Label holds something that is no input")
	}
}

// OpenMenu uses an entry of a member's context menu.
func (s *Server) OpenMenu(actor Actor, name, member string) *Interaction {
	users := Object{member: Object{"id": member, "username": "someone"}}
	data := Object{"name": name, "type": 2, "target_id": member, "resolved": Object{"users": users}}
	return s.send(&Interaction{kind: kindRun}, actor, "", data)
}
