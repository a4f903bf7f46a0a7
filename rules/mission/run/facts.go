package run

import "warpbot/rules/mission"

// Fact is something that has happened in a mission.
type Fact interface{ isFact() }

type event struct{}

func (event) isFact() {}

// The facts of a mission as a whole.
type (
	// Began is its start, or its return from a pause.
	Began struct {
		event
		Resumed bool
	}
	// Ended is its end. Text is empty unless an ending was reached.
	Ended struct {
		event
		How  Ending
		Text string
	}
	// Arrived is the party's coming to a scene.
	Arrived struct {
		event
		Scene *mission.Scene
	}
	// Ticked is a countdown that has begun or moved.
	Ticked struct {
		event
		Countdown
	}
	// Halted means that outcomes have set each other off MaxDepth deep.
	Halted struct{ event }
	// Skipped is a part of the mission that the game has refused to play.
	Skipped struct {
		event
		Why error
	}
)

// Ending is how a mission has come to its end.
type Ending int

// The endings.
const (
	Finished Ending = iota
	Defeated
	Abandoned
)

// The facts of what the party does.
type (
	// Tried comes before a roll.
	Tried struct {
		event
		Who  mission.Member
		Name string
	}
	// Tallied is a task or a chase after a roll.
	Tallied struct {
		event
		Option
	}
	// Asked is a topic that someone has raised. Who is blank if that was the GM.
	Asked struct {
		event
		Who    mission.Member
		Person mission.Person
		Topic  mission.Topic
	}
	// Decided is what the party has settled on.
	Decided struct {
		event
		Option
	}
	// LeftBehind is a character whose player has let a vote go by.
	LeftBehind struct {
		event
		Who mission.Member
	}
	// Joined is a character who has come along.
	Joined struct {
		event
		Who mission.Member
	}
)

// The facts of an outcome.
type (
	// Told is for the table.
	Told struct {
		event
		Text string
	}
	// Noted is for the GM.
	Noted struct {
		event
		Text string
	}
	// Taught is a tip, the first time that it comes up.
	Taught struct {
		event
		Tip string
	}
	// Found is a clue.
	Found struct {
		event
		Clue string
	}
	// HandedOut is a handout.
	HandedOut struct {
		event
		mission.Handout
	}
	// Revealed is a new exit.
	Revealed struct {
		event
		Scene string
	}
)
