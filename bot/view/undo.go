package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// Action is an entry of the journal.
type Action struct {
	Number     int
	Request    chat.RequestID
	Actor      chat.UserID
	Command    string
	Input      string
	OpenText   string // Markdown
	SecretText string // Markdown, for GMs
	Undone     bool
}

// mostActionsListed keeps a long chain from crowding out what it changed.
const mostActionsListed = 10

var unmark = strings.NewReplacer(`\\`, `\`, `\*`, "*", `\~`, "~", `\`, "", "**", "", "~~", "", zeroWidth, "", "▰", "", "▱", "")

// headline is the first line of what was said, as plain text.
func (a Action) headline(gm bool) string {
	text := a.OpenText
	if gm {
		text = cmp.Or(text, a.SecretText)
	}
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "<@") {
			return clip(strings.TrimSpace(unmark.Replace(line)), maxLabel)
		}
	}
	return ""
}

func (a Action) label(gm bool) string {
	return dotted(fmt.Sprintf("#%d /%s", a.Number, a.Command), a.headline(gm))
}

// UndoChoices offers actions that the caller may undo.
func UndoChoices(actions []Action, gm bool) (choices []chat.Choice) {
	for _, a := range actions {
		choices = append(choices, chat.Choice{Label: a.label(gm), Value: strconv.Itoa(a.Number)})
	}
	return choices
}

// LaterActions stands for the actions that go with the last one; it is empty if there are none.
func LaterActions(chain []Action) string {
	var numbers []int
	for _, a := range chain[:len(chain)-1] {
		numbers = append(numbers, a.Number)
	}
	if numbers == nil {
		return ""
	}
	return fingerprint(fmt.Sprint(numbers))
}

// AskUndo shows what else has to go, and asks. A player is asked only about their own actions.
func AskUndo(chain []Action) Answer {
	target := chain[len(chain)-1]
	question := func(gm bool) *chat.Message {
		lines := []string{"To undo " + bold(target.label(gm)) + ", these later actions must go too:"}
		for _, a := range chain[:len(chain)-1] {
			lines = append(lines, "• "+Escape(a.label(gm)))
		}
		confirm := button(fmt.Sprintf("Undo all %d", len(chain)), ConfirmUndo{target.Request, LaterActions(chain)})
		return &chat.Message{Text: stacked(lines...), Rows: rows(styled(chat.Danger, confirm))}
	}
	return Answer{player: question(false), gm: question(true), question: true}
}

// Undone announces an undo, and then the game's facts: how things stand now.
func Undone(g *warpfield.Game, by chat.Member, chain []Action) Answer {
	s := &story{game: g, caller: warpfield.PlayerID(by.ID)}
	s.say("↩️ " + bold(by.Name) + " undid " + plural(len(chain), "action") + ".")
	var unseen bool
	for _, a := range chain[:min(len(chain), mostActionsListed)] {
		s.sayIf(a.OpenText != "", small("~~"+Escape(a.label(a.OpenText == ""))+"~~"))
		unseen = unseen || a.OpenText == ""
	}
	if unseen {
		s.say(small("The table had not seen all of it."))
	}
	s.narrate()
	return s.answer()
}
