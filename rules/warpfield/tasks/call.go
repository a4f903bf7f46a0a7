package tasks

import (
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

const (
	// OpenCalls is how many of a campaign's latest calls still take rolls.
	OpenCalls = 25
	// MaxResults is how many characters can answer one call.
	MaxResults = 40
)

// Call is a check that the GM asks of everyone.
type Call struct {
	ID      wf.Token `json:"id"`
	Place   int      `json:"place"` // which of the OpenCalls records it is in
	Skill   wf.Skill `json:"skill"`
	DR      *int     `json:"dr,omitzero"`
	Blind   bool     `json:"blind,omitzero"`
	Results []Result `json:"results,omitempty"`
}

// Result is one character's answer to a call.
type Result struct {
	Who   wf.CharacterID `json:"who"`
	Name  string         `json:"name"`
	Roll  wf.Roll        `json:"roll"`
	Fails string         `json:"fails,omitzero"`
}

var nextPlace = wf.NewRecord[int]("next call")

// calls gives each a record of its own, so that a roll rewrites and undoes only that one.
var calls = func() (all [OpenCalls]wf.Record[Call]) {
	for place := range all {
		all[place] = wf.NewRecord[Call](fmt.Sprint("call ", place))
	}
	return all
}()

func callAt(place int) wf.Record[Call] { return calls[uint(place)%OpenCalls] }

// Ask opens a call, in place of the oldest.
func Ask(g *wf.Game, call Call) *Call {
	if next := nextPlace.In(g); next != nil {
		call.Place = *next
	}
	call.ID = g.NewToken()
	nextPlace.Set(g, new((call.Place+1)%OpenCalls))
	callAt(call.Place).Set(g, &call)
	return &call
}

// Recall finds the call of a card.
func Recall(g *wf.Game, place int, id wf.Token) (*Call, error) {
	if call := callAt(place).In(g); call != nil && call.ID == id {
		return call, nil
	}
	return nil, rules.Refuse("That call was undone, or is older than the latest %d. Roll with /check, or ask the GM to call again.", OpenCalls)
}

// Answer rolls for a player's character, once. The result is the call's to show, so no fact tells it.
func (call *Call) Answer(g *wf.Game, c *wf.Character) error {
	switch {
	case c.IsNPC():
		return rules.Refuse("A call is for the players' characters. Roll for %s with /check.", c.Name)
	case slices.ContainsFunc(call.Results, func(r Result) bool { return r.Who == c.ID }):
		return rules.Refuse("%s has rolled for this call already. For another of your characters, switch with /sheet use.", c.Name)
	case len(call.Results) >= MaxResults:
		return rules.Refuse("A call holds %d rolls at most. Roll with /check.", MaxResults)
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
