package bottest

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules/dice"
)

// Wandering is how a random play of a mission went.
type Wandering struct {
	Ending                   string // the message that told it
	Presses, Undos, Restarts int
}

const (
	endingHeading = "🏁 The end"
	mostPresses   = 3000
	mostIdle      = 200 // presses in a row that save nothing
	undoEvery     = 12
	restartEvery  = 40
)

// shunned is the labels that would end the play early, or leave it.
var shunned = []string{"Give up", "Sit out", "Ask for the desk", "Pause", "Undo", "GM view", "Missions", "Nudge", "Journal", "Rules"}

// seldom is those that a party presses now and then.
var seldom = []string{"Flee", "Wait ", "Long rest", "Short rest", "Breather", "Rest for", "Goal and party", "Come along", "Details", "Show mine"}

// Wander plays the mission that is under way with no GM to an ending. The players press what they are offered, at random.
// Now and then the bot is restarted, or gm undoes the last action. So gm asks for the desk, and is none of the players.
// The test fails if the play gets stuck.
func (tb *Table) Wander(seed uint64, players ...chat.UserID) Wandering {
	tb.T.Helper()
	w := &wanderer{Table: tb, luck: dice.NewSeeded(seed), offered: map[chat.UserID][]offer{}}
	tb.Must(":as gm", "/scene show", ":press Ask for the desk", ":press Show me the secrets")
	for idle := 0; w.Ending == ""; idle++ {
		if idle > mostIdle || w.Presses > mostPresses {
			tb.T.Fatalf("stuck after %d presses, the last being %v\n%s\n%+v", w.Presses, w.trail, tb.WholeCard(), tb.Last.Messages)
		}
		who := players[w.luck.Between(0, len(players)-1)]
		if !w.press(who).Saved {
			continue
		}
		idle = 0
		w.interrupt()
	}
	return w.Wandering
}

type wanderer struct {
	*Table
	Wandering
	luck    dice.Source
	offered map[chat.UserID][]offer // by the last reply to each
	trail   []string                // the latest labels
}

// offer is a button, or an entry of a menu.
type offer struct {
	label   string
	control chat.ControlID
	picked  []string
	source  chat.Source
	weight  int
}

func (w *wanderer) oneIn(times int) bool { return w.luck.Between(1, times) == 1 }

func (w *wanderer) interrupt() {
	if w.Ending != "" {
		return
	}
	if w.oneIn(undoEvery) {
		if w.Undo().OK {
			w.Undos++
		}
		clear(w.offered)
	}
	if w.oneIn(restartEvery) {
		w.Restart()
		w.Restarts++
	}
}

// press follows up the player's last reply as a rule, and otherwise goes back to the fight's card or the scene's.
func (w *wanderer) press(who chat.UserID) chat.Reply {
	offers := w.offered[who]
	if len(offers) == 0 || w.oneIn(6) {
		offers = w.onTable(who)
	}
	w.Presses++
	if len(offers) == 0 {
		return chat.Reply{}
	}
	picked := w.pick(offers)
	w.trail = append(w.trail[max(len(w.trail)-20, 0):], picked.label)
	request := Request(who, "")
	request.Kind, request.Control, request.Picked, request.Source = chat.Press, picked.control, picked.picked, picked.source
	reply := w.Handle(w.T.Context(), request)
	w.offered[who] = nil
	for _, message := range allShown(reply) {
		w.offered[who] = append(w.offered[who], offersOn(message)...)
		if text := textOf(message); strings.Contains(text, endingHeading) {
			w.Ending = text
		}
	}
	if reply.Live != nil && reply.Live.Shrunk != nil && strings.Contains(textOf(*reply.Live.Shrunk), endingHeading) {
		w.Ending = textOf(*reply.Live.Shrunk)
	}
	return reply
}

func (w *wanderer) onTable(who chat.UserID) (offers []offer) {
	if w.Card != nil {
		return offersOn(*w.Card)
	}
	for _, message := range w.Handle(w.T.Context(), Request(who, "scene show")).Messages {
		offers = append(offers, offersOn(message)...)
	}
	return offers
}

func (w *wanderer) pick(offers []offer) offer {
	total := 0
	for _, o := range offers {
		total += o.weight
	}
	roll := w.luck.Between(1, total)
	return offers[slices.IndexFunc(offers, func(o offer) bool {
		roll -= o.weight
		return roll <= 0
	})]
}

func allShown(reply chat.Reply) []chat.Message {
	messages := slices.Clone(reply.Messages)
	if reply.Update != nil {
		messages = append(messages, *reply.Update)
	}
	if reply.Live != nil {
		messages = append(messages, reply.Live.Between...)
	}
	return messages
}

func textOf(message chat.Message) string {
	if message.Card == nil {
		return message.Text
	}
	return strings.Join(append(message.Card.Texts(), message.Text), "\n")
}

func offersOn(message chat.Message) (offers []offer) {
	source := chat.Source{Public: !message.Private, Private: message.Private}
	for _, row := range message.Controls() {
		for _, button := range row.Buttons {
			offers = append(offers, offer{button.Label, button.ID, nil, source, weightOf(button.Label, button.Style)})
		}
		if row.Menu == nil {
			continue
		}
		for _, choice := range row.Menu.Choices {
			offers = append(offers, offer{choice.Label, row.Menu.ID, []string{choice.Value}, source, weightOf(choice.Label, chat.Plain)})
		}
	}
	return slices.DeleteFunc(offers, func(o offer) bool { return o.weight == 0 })
}

// weightOf favours what the bot puts forward, as players do.
func weightOf(label string, style chat.ButtonStyle) int {
	starts := func(prefix string) bool { return strings.HasPrefix(label, prefix) }
	switch {
	case slices.ContainsFunc(shunned, starts):
		return 0
	case slices.ContainsFunc(seldom, starts):
		return 1
	case style == chat.Primary:
		return 30
	}
	return 20
}
