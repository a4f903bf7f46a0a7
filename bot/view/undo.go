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
	"warpbot/rules/warpfield"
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

// headline is the first line of what was said, as plain text.
func (a Action) headline(gm bool) string {
	text := a.OpenText
	if gm {
		text = cmp.Or(text, a.SecretText)
	}
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "<@") {
			return clip(strings.TrimSpace(unmark.Replace(anyMention.ReplaceAllString(line, "…"))), maxLabel)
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
	return fingerprint(fmt.Sprint(numbers))
}

// AskUndo shows what would go, and asks. A player is asked only about their own actions.
func AskUndo(chain []Action) Answer {
	actions := wholeActions(chain)
	target, later := actions[len(actions)-1], actions[:len(actions)-1]
	question := func(gm bool) *chat.Message {
		lines, label := []string{"The latest change is " + target.who() + "'s: " + bold(target.label(gm))}, "Undo it"
		if len(later) > 0 {
			lines, label = []string{"To undo " + bold(target.label(gm)) + ", these later actions must go too:"}, fmt.Sprintf("Undo all %d", len(actions))
		}
		for _, a := range later {
			lines = append(lines, "• "+Escape(a.label(gm)))
		}
		confirm := button(label, ConfirmUndo{target.Request, LaterActions(chain)})
		return &chat.Message{Text: stacked(lines...), Rows: rows(styled(chat.Danger, confirm))}
	}
	return Answer{player: question(false), gm: question(true), question: true}
}

// Undone announces an undo, and then the game's facts: how things stand now.
func Undone(g *warpfield.Game, by chat.Member, chain []Action) Answer {
	s := &story{game: g, caller: warpfield.PlayerID(by.ID)}
	s.hushed = announceUndo(s.sayIf, by, chain)
	s.narrate()
	return s.answer()
}

// announceUndo reports whether a secret roll was among the actions.
func announceUndo(sayIf func(open bool, line string), by chat.Member, chain []Action) (hushed bool) {
	actions := wholeActions(chain)
	sayIf(true, "↩️ "+bold(by.Name)+" undid "+plural(len(actions), "action")+".")
	for _, a := range actions[:min(len(actions), mostActionsListed)] {
		sayIf(a.OpenText != "", small("~~"+Escape(a.label(a.OpenText == ""))+"~~"))
	}
	return slices.ContainsFunc(chain, func(a Action) bool { return a.Hushed })
}
