package session

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/loans"
)

// Story is the lines about an action, with the buttons that its facts call for.
type Story struct {
	view.Story[*warpfield.Character]
	Game   *warpfield.Game
	Caller table.PlayerID
	voice  *Voice

	Buttons, GMButtons []chat.Button
	GMRows             []chat.Row

	// What the facts call for, drawn once they are all told.
	TurnBegan bool
	Actors    []*warpfield.Character // who have done something on their turn

	Paid []*warpfield.Character

	Critical []*warpfield.Character
	Volleys  []*warpfield.Volley

	States, GMStates []warpfield.EffectID // that were named, for the buttons to their rules

	ReactionsFrom *int   // where the lines of reactions start, so that the attack can go before them
	Reaction      string // the name of the last of them

	Subject Subject
	Doing   string // the deed that the table was last told of, which the lines after it need not name again
}

// Narrator has the words for one type of fact.
type Narrator = view.Narrator[*Story]

// Voice is what the features give a Story: the words for every fact, and its ending.
type Voice struct {
	Narration view.Narration[*Story]
	// Close says what the facts have come to.
	Close func(*Story)
	// Follow brings a mission up to date with the table, and reports whether that has changed anything.
	Follow   func(*bot.Call) (bool, error)
	Remedies rules.Remedies
}

// Begin starts the story of an action, for the player who took it.
func (v *Voice) Begin(g *warpfield.Game, caller table.PlayerID) *Story {
	return &Story{Story: view.Story[*warpfield.Character]{InSight: g.InSight}, Game: g, Caller: caller, voice: v}
}

// Narrate tells the game's facts.
func (s *Story) Narrate() { view.Narrate(s.voice.Narration, s, s.Game.Facts) }

// Spell puts the commands for its remedies into a text.
func (s *Story) Spell(a rules.Advice) string { return view.Spell(a, s.voice.Remedies) }

// Subject is whom a line of the short account is about.
type Subject struct {
	Who  *warpfield.Character
	Line *view.Line
	// Blow names who hits whom, until that line has been given the damage.
	Blow string
}

// IsSubject reports whether the last line of the short account is about a character, leaving aside the one just told.
func (s *Story) IsSubject(c *warpfield.Character, told *view.Line) bool {
	for _, line := range slices.Backward(s.Open) {
		if line != told && line.Leads() {
			return line == s.Subject.Line && c == s.Subject.Who
		}
	}
	return false
}

// Befalls keeps the short account to one line a target. What has just been told of a character goes on from
// their line in these few words, if theirs is the last, and otherwise begins it.
func (s *Story) Befalls(c *warpfield.Character, told *view.Line, words string) {
	switch {
	case !s.InSight(c):
	case s.IsSubject(c, told):
		told.Trail(words)
	default:
		s.Subject = Subject{Who: c, Line: told}
	}
}

// Cause is what a short account says of a source: nothing, if it is the deed that has just been named.
func (s *Story) Cause(source string) string {
	if s.Doing != "" && (source == s.Doing || strings.HasPrefix(source, s.Doing+",")) {
		return ""
	}
	return view.Escape(source)
}

// Answer ends the story.
func (s *Story) Answer() view.Answer {
	s.voice.Close(s)
	gmRows := slices.Concat(view.Rows(s.GMButtons...), s.GMRows)
	return s.Openly(view.Rows(s.Buttons...), StateNames(s.States), view.WithRules(gmRows, StateNames(s.GMStates)))
}

// Call pings those who play these characters. A GM who runs one NPC after another needs no call.
func (s *Story) Call(message *chat.Message, why string, characters ...*warpfield.Character) {
	view.Ping(message, why, Operators(s.Game, s.Caller, characters...))
}

// Operators lists who plays each of these characters. For an NPC, or someone who is away, that is the fight's GM, unless they are spared.
func Operators(g *warpfield.Game, spared table.PlayerID, characters ...*warpfield.Character) (players []table.PlayerID) {
	for _, c := range characters {
		player := loans.PlayerNow(g, c)
		if g.Operator(c).Away {
			player = ""
		}
		if e := g.Encounter(); player == "" && e != nil && e.Runner != spared {
			player = e.Runner
		}
		players = append(players, player)
	}
	return players
}

// Reports is whether the action has a fact of this type.
func Reports[F warpfield.Fact](g *warpfield.Game) bool {
	return slices.ContainsFunc(g.Facts, func(fact warpfield.Fact) bool {
		_, is := fact.(F)
		return is
	})
}
