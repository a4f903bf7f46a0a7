// Package controls has the buttons, menus and forms of missions, so that any feature can offer one.
// They outlive releases, so a control's name and the order of its fields never change.
package controls

import (
	"warpbot/rules/library"
	"warpbot/rules/mission/run"
	"warpbot/rules/table"
)

// The controls of a scene. Each is tied to one visit, so those of a scene that has been left do nothing.
type (
	// Try is something that one character does.
	Try struct {
		Visit  table.Token
		Option run.Key
	}
	// Decide is a player's vote. OnBallot means that it is on the message that counts the votes.
	Decide struct {
		Visit    table.Token
		Option   run.Key
		OnBallot bool
	}
	// Direct is something that a GM has happen.
	Direct Try
	// ShowScene gives a GM the desk, and anyone else the scene's card. With InPlace it replaces the private message that it is on.
	ShowScene struct{ InPlace bool }
	// MoreOptions lists in private all that players can do, from one option on. With InPlace it replaces the list that it is on.
	MoreOptions struct {
		Visit   table.Token
		From    run.Key
		InPlace bool
	}
	// Forecast redraws the desk with the odds of its fight.
	Forecast struct{}
	// TurnDesk redraws it with its menus of ways and of events each from one entry on.
	TurnDesk struct{ Ways, Events int }
	// PostScene puts the scene's card on the table again.
	PostScene struct{}
	// ListScenes has a menu of all the scenes, from one of them on.
	ListScenes struct{ From int }
	// GoTo takes the party to any scene.
	GoTo struct {
		Visit table.Token
		Scene library.Key
	}
	// AskForDesk shows the secrets of a mission with no GM. It asks first, unless it is Sure.
	AskForDesk struct {
		Run  table.Token
		Sure bool
	}
	// SitOut takes the presser's character out of the party.
	SitOut struct{ Run table.Token }
	// ComeAlong adds it.
	ComeAlong struct{ Run table.Token }
)

// The controls of a whole mission.
type (
	// Start begins a mission of the library, or resumes it.
	Start struct {
		Mission    library.Key
		Unattended bool
	}
	// PlayAs is a menu of ready characters, whose pick also joins a Run with no GM, or else starts one.
	PlayAs struct {
		Mission library.Key
		Run     table.Token
	}
	// List has the missions that the presser may know of, from one of them on.
	List struct{ From int }
	// Preview describes one of those, and offers to start it.
	Preview struct{ Mission library.Key }
	// Show has the goal and the countdowns of the one under way.
	Show struct{}
	// Pause puts it aside.
	Pause struct{ Run table.Token }
	// End closes it.
	End struct{ Run table.Token }
	// Reload has it take what has changed in the library.
	Reload struct{ Run table.Token }
	// Edit opens the editor at a scene, or with none at the mission. With no Mission, it asks for a new one's name.
	Edit struct{ Mission, Scene library.Key }
)

func (Try) ControlName() string         { return "scene-try" }
func (Decide) ControlName() string      { return "scene-vote" }
func (Direct) ControlName() string      { return "scene-do" }
func (ShowScene) ControlName() string   { return "scene-show" }
func (MoreOptions) ControlName() string { return "scene-more" }
func (Forecast) ControlName() string    { return "scene-odds" }
func (TurnDesk) ControlName() string    { return "scene-turn" }
func (PostScene) ControlName() string   { return "scene-post" }
func (ListScenes) ControlName() string  { return "scene-list" }
func (GoTo) ControlName() string        { return "scene-go" }
func (AskForDesk) ControlName() string  { return "scene-desk" }
func (SitOut) ControlName() string      { return "scene-out" }
func (ComeAlong) ControlName() string   { return "scene-in" }

func (Start) ControlName() string   { return "mission-start" }
func (PlayAs) ControlName() string  { return "mission-as" }
func (List) ControlName() string    { return "mission-list" }
func (Preview) ControlName() string { return "mission-preview" }
func (Show) ControlName() string    { return "mission-show" }
func (Pause) ControlName() string   { return "mission-pause" }
func (End) ControlName() string     { return "mission-end" }
func (Reload) ControlName() string  { return "mission-reload" }
func (Edit) ControlName() string    { return "mission-edit" }
