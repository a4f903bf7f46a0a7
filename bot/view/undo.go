package view

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"warpbot/bot/chat"
)

// Action is an entry of the journal.
type Action struct {
	Number     int
	Request    chat.RequestID
	At         time.Time
	Actor      chat.UserID
	Command    string
	Input      string
	OpenText   string // Markdown
	SecretText string // Markdown, for GMs
	Undone     bool
	Hushed     bool           // a secret roll
	PartOf     chat.RequestID // for a press, the command whose action it carries on
}

// mostActionsListed keeps a long chain from crowding out what it changed.
const mostActionsListed = 10

var anyMention = regexp.MustCompile(`<[@#]&?[^\s<>\\]+>`)

var unmark = strings.NewReplacer("-# ", "", `\\`, `\`, `\*`, "*", `\~`, "~", `\`, "", "**", "", "~~", "", zeroWidth, "", "▰", "", "▱", "")

// Headline is the first line of what was said, as plain text.
func (a Action) Headline(gm bool) string {
	text := a.OpenText
	if gm {
		text = cmp.Or(text, a.SecretText)
	}
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "<@") {
			return Clip(strings.TrimSpace(unmark.Replace(anyMention.ReplaceAllString(line, "…"))), MaxLabel)
		}
	}
	return ""
}

// Label is its number, its command and its Headline, as plain text. For a GM it may have a secret in it.
func (a Action) Label(gm bool) string {
	return Dotted(fmt.Sprintf("#%d /%s", a.Number, a.Command), a.Headline(gm))
}

// UndoChoices offers actions that the caller may undo.
func UndoChoices(actions []Action, gm bool) (choices []chat.Choice) {
	for _, a := range actions {
		choices = append(choices, chat.Choice{Label: a.Label(gm), Value: strconv.Itoa(a.Number)})
	}
	return choices
}

// wholeActions leaves out the presses whose commands are in the chain: they go unasked.
func wholeActions(chain []Action) []Action {
	return slices.DeleteFunc(slices.Clone(chain), func(a Action) bool {
		return slices.ContainsFunc(chain, func(command Action) bool { return command.Request == a.PartOf })
	})
}

// LaterActions stands for the actions that go with the last one; it is empty if there are none.
func LaterActions(chain []Action) string {
	var numbers []int
	for _, a := range wholeActions(chain) {
		numbers = append(numbers, a.Number)
	}
	if len(numbers) == 1 {
		return ""
	}
	return Fingerprint(fmt.Sprint(numbers))
}

// AskUndo shows what would go, and asks. A player is asked only about their own actions.
func AskUndo(chain []Action) Answer {
	actions := wholeActions(chain)
	target, later := actions[len(actions)-1], actions[:len(actions)-1]
	question := func(gm bool) *chat.Message {
		lines, label := []string{"The latest change is " + target.Who() + "'s: " + Bold(target.Label(gm))}, "Undo it"
		if len(later) > 0 {
			lines, label = []string{"To undo " + Bold(target.Label(gm)) + ", these later actions must go too:"},
				fmt.Sprintf("Undo all %d", len(actions))
		}
		for _, a := range later {
			lines = append(lines, "• "+Escape(a.Label(gm)))
		}
		confirm := Button(label, ConfirmUndo{target.Request, LaterActions(chain)})
		return &chat.Message{Text: Stacked(lines...), Rows: Rows(Styled(chat.Danger, confirm))}
	}
	return Answer{Player: question(false), GM: question(true), Question: true}
}

// ConfirmUndo takes back a request's action, if the later ones that go with
// it are still the ones that were shown.
type ConfirmUndo struct {
	Request chat.RequestID
	Later   string
}

func (ConfirmUndo) ControlName() string { return "undo" }
