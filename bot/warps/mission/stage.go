// Package mission is WARPS's side of a mission: its Checks, harm, calendar and fights.
package mission

import (
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/mission/stagehand"
	"warpbot/bot/view"
	"warpbot/bot/warps/odds"
	"warpbot/bot/warps/session"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/cues"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/npcs"
	warpsstaging "warpbot/rules/warps/staging"
)

// Narrators lists the words for its facts.
func Narrators() []session.Narrator { return []session.Narrator{view.Tells(tellNarrated)} }

// stage implements seam.Stage.
type stage struct {
	*stagehand.Hand
	call *session.Call
	game *warps.Game
}

// Stage returns the call's.
func Stage(c *session.Call) seam.Stage {
	s := &stage{call: c, game: c.Game()}
	s.Hand = stagehand.New(c.Call, warpsstaging.Engine{Game: s.game}, s)
	return s
}

// narrated is a mission's own line, as one of the game's facts.
type narrated struct {
	warps.Event
	stagehand.Line
}

func tellNarrated(s *session.Story, f narrated) {
	s.SayIf(f.Open, f.Text)
	if f.Buttons != nil { // they follow those of Determination
		s.Later(func() { s.Rows = append(s.Rows, view.Rows(f.Buttons...)...) })
	}
	s.Requests = append(s.Requests, f.Posted...)
}

func (s *stage) Narrate(line stagehand.Line) { s.game.Report(narrated{Line: line}) }

func (s *stage) Tell() (view.Answer, error) { return s.call.Tell(nil) }

func (s *stage) Situation() mission.Situation {
	now := s.Crew.Situation()
	now.Now = warpsstaging.Now(s.game)
	return now
}

func (*stage) OpenField(mission.Field) (table.Token, error) { return "", cues.ErrNoField }
func (*stage) StepField(table.Token, string) error          { return cues.ErrNoField }
func (*stage) SuspendField(table.Token) (bool, error)       { return false, nil }
func (*stage) AddFlow(int) error                            { return cues.ErrNoFlow }

// StartChase leaves it to be played as Checks, since WARPS has no rules for one.
func (*stage) StartChase(mission.Chase, []table.CharacterID, bool) (bool, error) { return false, nil }

func (s *stage) Snapshot() staging.Engine { return warpsstaging.Engine{Game: s.call.Snapshot()} }

func (*stage) ForecastWords() view.ForecastWords { return odds.ForecastWords }

func (s *stage) Pattern(id table.CharacterID, name string) (*library.Record, error) {
	pattern, err := npcs.Pattern(s.game.Load(id), name)
	if err != nil {
		return nil, err
	}
	return format.Record(catalog.NPCShelf, *pattern)
}
