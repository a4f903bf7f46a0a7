package session

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

// Story is the lines about an action, with the buttons that its facts call for.
//
// Of a met NPC, players see the name, difficulty, Hit Box, states and Health,
// and the dice and result of an open roll.
type Story struct {
	view.Story[*warps.Character]
	Game   *warps.Game
	Caller table.PlayerID

	Rows, GMRows []chat.Row
	States       []warps.State // that were named, for the buttons to their rules
	Day          string        // the heading of the day that is being told, if several pass
	closing      []func()      // what can be drawn only once every fact is told
	voice        *Voice

	GoesOn     bool // the fight has moved on, as the table can see
	RoundBegan bool
	GaveUp     *warps.Character // the NPC whose leaving has been told already
	blow       blow

	CardUses []*CardUse // those that are being told, the innermost last
}

// CardUse is how far the telling of an Ability Card's entry has got.
type CardUse struct {
	Head   *view.Line
	By     string // whose entry it is, for a short account
	From   int    // the first of the table's lines that has not been dealt with
	IsOpen bool   // the table has its Head
	Loud   bool   // a short account has that, even if nothing comes of it
	Aside  bool   // an NPC readies itself, which a short account has only if something shows of it
	Trails bool   // it is a part of the line before
	Told   bool   // a short account has an outcome
}

// Narrator has the words for one type of fact.
type Narrator = view.Narrator[*Story]

// Voice is what the features give a Story: the words for every fact, and its ending.
type Voice struct {
	Narration view.Narration[*Story]
	// Close says how the action bears on the live card.
	Close func(*Story)
	// Follow brings a mission up to date with the table, and reports whether that has changed anything.
	Follow func(*bot.Call) (bool, error)
}

// newStory starts one with nothing told.
func newStory(g *warps.Game) *Story {
	return &Story{Story: view.Story[*warps.Character]{InSight: g.InSight}, Game: g}
}

// Narrate tells the game's facts.
func (v *Voice) Narrate(s *Story) { v.narrate(s, s.Game.Facts) }

func (v *Voice) narrate(s *Story, facts []warps.Fact) {
	s.voice = v
	view.Narrate(v.Narration, s, facts)
	for _, draw := range s.closing {
		draw()
	}
}

// TellAside gives the GM every line about some facts, and the table none.
func (s *Story) TellAside(f warps.Aside) {
	aside := newStory(s.Game)
	s.voice.narrate(aside, f.Facts)
	s.Secret = append(s.Secret, aside.Everything()...)
}

// Answer ends the story.
func (s *Story) Answer() view.Answer {
	var topics []string
	for _, state := range s.States {
		topics = append(topics, string(state))
	}
	return s.Openly(s.Rows, topics, s.GMRows)
}

// Offer gives buttons to whoever plays a character: an NPC's are the GM's.
func (s *Story) Offer(c *warps.Character, buttons ...chat.Button) {
	all := &s.Rows
	if c.IsNPC() {
		all = &s.GMRows
	}
	for _, row := range view.Rows(buttons...) { // Discord rejects a message that has a button twice
		if !slices.ContainsFunc(*all, func(other chat.Row) bool { return slices.Equal(other.Buttons, row.Buttons) }) {
			*all = append(*all, row)
		}
	}
}

// Later puts off what depends on how the action ends, such as buttons.
func (s *Story) Later(draw func()) { s.closing = append(s.closing, draw) }
