package bot

import (
	"warpbot/bot/chat"
	"warpbot/rules"
)

// CheckForm refuses a submit that the form, as it would be drawn now, could not have sent. A client can send anything,
// so a handler calls it unless it checks each value itself, or hands them to a command with Run.
func (c *Call) CheckForm(form *chat.Form) error {
	for _, field := range form.Fields {
		if fault := field.Fault(c.Request); fault != "" {
			return rules.Refuse("“%s” %s. Open the form again.", field.Label, fault)
		}
	}
	return nil
}

// checkGiven refuses what no command or form takes.
func checkGiven(values []chat.Value) error {
	for _, given := range values {
		if given.Bot {
			return rules.Refuse("That is a bot's account. Pick a person.")
		}
		if given.FileProblem != "" {
			return rules.Refuse("Could not read “%s”. %s", given.Text, given.FileProblem)
		}
	}
	return nil
}
