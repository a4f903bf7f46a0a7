package view

import (
	"slices"

	"warpbot/bot/chat"
)

// Telling is the table's part of a Story. In a fight it goes on the live card, and otherwise it is a message of its own.
type Telling struct {
	Lines Lines
	Rows  []chat.Row // the controls that the action offers
	Play

	topics []string
	turns  []int // the lines before which a turn has ended
	folded chat.RequestID
}

// Play is how an action bears on a fight.
type Play struct {
	Fought  bool         // it is a part of the fight, so the live card comes to its channel
	Raise   bool         // it asks for the whole card, at the foot of the channel
	Heading string       // of a turn that has begun
	Roster  bool         // with a new turn, the order is news too
	Summons chat.Message // pings whoever is up, if the card is a new message
}

// Beat is a line of a short account.
type Beat struct {
	Line     string
	Working  string // the small print that goes with it
	Turn     int    // how many turns have ended before it
	Reminder bool   // once a turn is enough
}

// Text is the story in full.
func (t *Telling) Text() string { return Stacked(t.Lines.Texts()...) }

// TurnsEnded is how many turns the action has ended.
func (t *Telling) TurnsEnded() int { return len(t.turns) }

// Beats is the short account.
func (t *Telling) Beats() (beats []Beat) {
	turn := 0
	for at, line := range t.Lines {
		for turn < len(t.turns) && t.turns[turn] <= at {
			turn++
		}
		text := line.short()
		if line.hasGist && text == "" && !line.trails {
			continue
		}
		_, smallPrint := partSmallPrint(line.Text)
		working := Stacked(line.worked, smallPrint)
		last := len(beats) - 1
		if last >= 0 && beats[last].Turn == turn && !line.Leads() {
			beats[last].Line = Dotted(beats[last].Line, text)
			beats[last].Working = Stacked(beats[last].Working, working)
			continue
		}
		beats = append(beats, Beat{Line: text, Working: working, Turn: turn, Reminder: line.reminder})
	}
	return beats
}

// messages is the story as it is told with no live card. t may be nil.
func (t *Telling) messages() []chat.Message {
	if t == nil || t.Lines == nil {
		return nil
	}
	if t.folded == "" {
		return spread(t.Text(), WithRules(t.Rows, t.topics))
	}
	var lines []string
	for _, beat := range t.Beats() {
		lines = append(lines, beat.Line)
	}
	rows := slices.Concat(t.Rows[:min(len(t.Rows), MaxRows-1)], Rows(DetailsButton(t.folded, t.folded)))
	return spread(Stacked(lines...), WithRules(rows, t.topics))
}

// Details shows the presser all that was told from one action to another.
type Details struct {
	First, Last chat.RequestID
	Page        int
}

func (Details) ControlName() string { return "details" }

// DetailsButton works for as long as the log has those actions.
func DetailsButton(first, last chat.RequestID) chat.Button {
	return Button("Details", Details{First: first, Last: last})
}
