package challenges

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// Call is a Challenge that the GM asks of everyone.
type Call struct {
	Ticket  table.Ticket          `json:"ticket"`
	Made    table.UnixTime        `json:"made,omitzero"`
	Check   terms.Check           `json:"check"`
	About   string                `json:"about,omitzero"`
	Needed  *int                  `json:"needed,omitempty"`
	Blind   bool                  `json:"blind,omitzero"`
	Team    bool                  `json:"team,omitzero"` // everyone's successes count together
	Answers table.Answers[Answer] `json:"answers,omitempty"`
}

// Answer is one character's roll for a Call.
type Answer struct {
	Who  table.CharacterID `json:"who"`
	Name string            `json:"name"`
	By   table.PlayerID    `json:"by,omitzero"` // the member who made it
	Roll warps.Roll        `json:"roll"`
}

// Roller implements table.Answer.
func (a Answer) Roller() table.CharacterID { return a.Who }

// Total is the team's successes.
func (call *Call) Total() (total int) {
	for _, a := range call.Answers {
		total += a.Roll.Result()
	}
	return total
}

// AnswerOf returns a character's, or nil.
func (call *Call) AnswerOf(id table.CharacterID) *Answer { return call.Answers.Of(id) }

// LatestBy is the character for whom a member has rolled last, or "".
func (call *Call) LatestBy(member table.PlayerID) table.CharacterID {
	for _, a := range slices.Backward(call.Answers) {
		if a.By == member {
			return a.Who
		}
	}
	return ""
}

var calls = table.Pile[Call]{Kind: "warps:call"}

// OpenCall opens a Call.
func OpenCall(g *warps.Game, call Call) *Call {
	ticket := calls.Add(g, g.NewToken(), call)
	kept := calls.Find(g, ticket)
	kept.Ticket = ticket
	return kept
}

// LatestCall is nil until there has been one.
func LatestCall(g *warps.Game) *Call { return calls.Newest(g) }

// FindCall finds the Call of a card.
func FindCall(g *warps.Game, ticket table.Ticket) (*Call, error) {
	if call := calls.Find(g, ticket); call != nil {
		return call, nil
	}
	return nil, table.CallClosed(table.PileSize)
}

const callSequel warps.Sequel = "call"

// AnswerCall rolls for a PC, once. The result is the Call's to show, so no fact tells it.
func AnswerCall(g *warps.Game, call *Call, c *warps.Character, by table.PlayerID) error {
	if err := call.Answers.CheckOpenTo(c); err != nil {
		return err
	}
	t := warps.Test{Who: c, Check: call.Check, Kind: warps.ChallengeCheck, About: []string{call.About}}
	a, err := g.Attempt(t, warps.Stakes{Sequel: callSequel, Ref: string(call.Ticket)})
	if err != nil {
		return err
	}
	call.Answers = append(call.Answers, Answer{Who: c.ID, Name: c.Name, By: by, Roll: a.Roll})
	if call.Blind {
		c.Latest = nil
	}
	return nil
}

// Answering reports whether the character's latest Check is their Answer to the Call.
func (call *Call) Answering(c *warps.Character) bool {
	return c != nil && c.Latest != nil && c.Latest.Ref == string(call.Ticket) && call.AnswerOf(c.ID) != nil
}

// BetterAnswer uses Determination on the character's Answer.
func BetterAnswer(g *warps.Game, call *Call, c *warps.Character, boost warps.Boost, cost warps.Cost) error {
	if !call.Answering(c) {
		return rules.Refuse("Determination is for %s's latest Check, and that is not one for this call.", c.Name)
	}
	err := g.Determine(c, c.Latest.Token, boost, cost)
	call.AnswerOf(c.ID).Roll = c.Latest.Roll
	return err
}

var callFollowUp = warps.FollowUp{
	Sequel: callSequel,
	Then:   func(*warps.Game, *warps.Character, *warps.Attempt, int) error { return nil },
}
