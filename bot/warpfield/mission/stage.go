// Package mission is Warp Field's side of a mission: its checks, harm, clock, Field, fights and chases.
package mission

import (
	"warpbot/bot"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/mission/stagehand"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/odds"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/format"
	wfstaging "warpbot/rules/warpfield/staging"
)

// Declarations lists its buttons.
func Declarations() []bot.Declaration { return []bot.Declaration{onInspireRoll} }

// Narrators lists the words for its facts.
func Narrators() []session.Narrator { return []session.Narrator{view.Tells(tellNarrated)} }

// stage implements seam.Stage.
type stage struct {
	*stagehand.Hand
	call *session.Call
	game *warpfield.Game
}

// Stage returns the call's.
func Stage(c *session.Call) seam.Stage { return stageOf(c) }

func stageOf(c *session.Call) *stage {
	s := &stage{call: c, game: c.Game()}
	s.Hand = stagehand.New(c.Call, wfstaging.Engine{Game: s.game}, s)
	return s
}

// narrated is a mission's own line, as one of the game's facts.
type narrated struct {
	warpfield.Event
	stagehand.Line
}

func tellNarrated(s *session.Story, f narrated) {
	s.SayIf(f.Open, f.Text)
	s.Buttons = append(s.Buttons, f.Buttons...)
	s.Requests = append(s.Requests, f.Posted...)
}

func (s *stage) Narrate(line stagehand.Line) { s.game.Report(narrated{Line: line}) }

func (s *stage) Tell() (view.Answer, error) { return s.call.Tell(nil) }

func (s *stage) Situation() mission.Situation {
	now := s.Crew.Situation()
	now.Now, now.Chasing, now.Chase = s.game.Clock().Now, chase.UnderWay(s.game), wfstaging.ChaseVerdict(s.game)
	return now
}

// StartChase leaves one with no GM to be played as checks, since the tactician runs nobody down a track.
func (s *stage) StartChase(planned mission.Chase, party []table.CharacterID, unattended bool) (bool, error) {
	if unattended || len(planned.Foes) == 0 {
		return false, nil
	}
	runners, spent, err := s.Crew.StartChase(planned)
	s.Dismiss(spent)
	if err != nil || runners == nil {
		return false, err
	}
	err = wfstaging.StartChase(s.game, planned, s.game.Characters(party), s.game.Characters(runners), s.Runner(""))
	return err == nil, err
}

func (s *stage) Snapshot() staging.Engine { return wfstaging.Engine{Game: s.call.Snapshot()} }

func (*stage) ForecastWords() view.ForecastWords { return odds.ForecastWords }

func (s *stage) Pattern(id table.CharacterID, name string) (*library.Record, error) {
	return format.Pattern(s.game.Character(id), name)
}
