package tasks

import (
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// OpenCalls is how many of a campaign's latest calls still take rolls.
const OpenCalls = 25

// Call is a check that the GM asks of everyone.
type Call struct {
	ID      table.Token           `json:"id"`
	Place   int                   `json:"place"` // which of the OpenCalls records it is in
	Made    table.UnixTime        `json:"made,omitzero"`
	Skill   wf.Skill              `json:"skill"`
	DR      *int                  `json:"dr,omitzero"`
	Blind   bool                  `json:"blind,omitzero"`
	Results table.Answers[Result] `json:"results,omitempty"`
}

// Result is one character's answer to a call.
type Result struct {
	Who   table.CharacterID `json:"who"`
	Name  string            `json:"name"`
	Roll  wf.Roll           `json:"roll"`
	Fails string            `json:"fails,omitzero"`
}

// Roller implements table.Answer.
func (r Result) Roller() table.CharacterID { return r.Who }

var calls = table.Ring[Call]{Kind: "call", NextKind: "next call", Size: OpenCalls}

// Ask opens a call, in place of the oldest.
func Ask(g *wf.Game, call Call) *Call {
	call.ID = g.NewToken()
	call.Place = calls.TakePlace(g)
	calls.At(call.Place).Set(g, &call)
	return &call
}

// LatestCall is nil until there has been one.
func LatestCall(g *wf.Game) *Call { return calls.Newest(g) }

// Recall finds the call of a card.
func Recall(g *wf.Game, place int, id table.Token) (*Call, error) {
	call := calls.At(place).In(g)
	if call == nil || call.ID != id {
		return nil, table.CallClosed(OpenCalls)
	}
	return call, nil
}

// Answer rolls for a player's character, once. The result is the call's to show, so no fact tells it.
func (call *Call) Answer(g *wf.Game, c *wf.Character) error {
	if err := call.Results.CheckOpenTo(c); err != nil {
		return err
	}
	if err := g.CheckMayRoll(c); err != nil {
		return err
	}
	test := wf.Test{Kind: wf.CheckRoll, Who: c, Skill: call.Skill, Chosen: true}
	if !call.Blind { // or a Goal's count would tell a failure
		test.DR = call.DR
	}
	checked := len(g.Facts)
	made := g.As(c, "").Make(test)
	g.Facts = slices.Delete(g.Facts, checked, checked+1)
	call.Results = append(call.Results, Result{Who: c.ID, Name: c.Name, Roll: made.Roll, Fails: made.Fails})
	return nil
}

// Test is a result as the check that it was.
func (call *Call) Test(r Result) *wf.Test { return &wf.Test{DR: call.DR, Roll: r.Roll, Fails: r.Fails} }
