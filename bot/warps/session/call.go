// Package session is one request in a WARPS campaign: the engine on its stored state, and the story of what it did.
package session

import (
	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/tactician"
	"warpbot/storage"
)

// Call is one request in a WARPS campaign. It implements bot.Session.
type Call struct {
	*bot.Call
	cast.Sheets[warps.Character]

	voice *Voice
	game  *warps.Game
}

// Open gives a call its session.
func Open(call *bot.Call, voice *Voice) *Call {
	c := &Call{Call: call, voice: voice}
	c.Sheets = cast.SheetsOf(call.CastOn(c), c.Load)
	return c
}

// Of returns the session of a call in a WARPS campaign.
func Of(call *bot.Call) *Call { return call.Session().(*Call) }

// Game is the engine, on this campaign's state and this call's dice.
func (c *Call) Game() *warps.Game {
	if c.game == nil {
		c.game = &warps.Game{
			Book: content.Book, World: followedWorld{worldIn(c.Scope()), c}, Dice: c.Dice(), Action: table.ActionID(c.Request.ID), ByGM: c.GM,
		}
	}
	return c.game
}

// Load implements bot.Loader.
func (c *Call) Load(id table.CharacterID) *warps.Character { return c.Game().Load(id) }

// Story tells what has happened so far, for a command that makes its own answer of it.
func (c *Call) Story() *Story {
	s := newStory(c.Game())
	c.voice.Narrate(s)
	return s
}

// Tell answers with what has happened in the Game, unless the rules refused.
// Of a secret action, the table learns only that there was a roll.
func (c *Call) Tell(refused error) (view.Answer, error) {
	if refused != nil {
		return view.Answer{}, refused
	}
	if err := c.playOn(); err != nil {
		return view.Answer{}, err
	}
	s := newStory(c.Game())
	s.Caller = c.Player()
	c.voice.Narrate(s)
	if c.Game().Secret {
		return s.Secretly(c.Request, s.Rows, s.GMRows), nil
	}
	c.voice.Close(s)
	return s.Answer(), nil
}

// playOn has a mission follow the action, and plays what needs no press, unless that would be hushed up with a secret roll.
func (c *Call) playOn() error {
	g := c.Game()
	if g.Secret || c.Spec().ReadOnly {
		return nil
	}
	equipment.FitForMap(g)
	if err := movement.DropStalled(g); err != nil {
		return err
	}
	for range table.MostFightsAtOnce {
		fight := warps.Fights.In(g)
		if err := tactician.GoOn(g, c.Player()); err != nil {
			return err
		}
		if now := warps.Fights.In(g); now == nil || now == fight {
			break
		}
	}
	equipment.FitForMap(g) // a mission may have begun a fight
	if tactician.Played(g) {
		c.ReserveUndo()
	}
	return movement.DropStalled(g)
}

// followedWorld is a call's, in which a mission follows the play.
type followedWorld struct {
	world
	call *Call
}

func (w followedWorld) Library() warps.Library { return w.libraryFor(w.call.Call) }

// Interlude is for table.Interlude.
func (w followedWorld) Interlude() error {
	_, err := w.call.voice.Follow(w.call.Call)
	return err
}

// Continues implements bot.Session.
func (c *Call) Continues() chat.RequestID { return chat.RequestID(c.Game().Continues) }

// Highlights implements bot.Session.
func (c *Call) Highlights() []view.Highlight { return highlightsOf(c.Game()) }

// Undo implements bot.Session.
func (c *Call) Undo(chain []storage.Entry) view.Answer {
	g := c.Game()
	before := g.Characters(CharacterKind.ChangedBy(c.Scope(), chain))
	fight, open := warps.Fights.In(g), g.Attacks().Open()
	affairs := days.AffairsOf(g)

	c.Revert(chain)
	c.game = nil
	g = c.Game()
	days.ReportSince(g, affairs)
	for _, earlier := range before {
		if earlier != nil && g.Load(earlier.ID) != nil {
			editing.ReportChanges(g, earlier, g.Load(earlier.ID))
		}
	}
	rounds.ReportFight(g, fight, open)
	s := newStory(g)
	s.Caller = c.Player()
	s.AnnounceUndo(c.Request.Member, bot.ActionsOf(chain))
	c.voice.Narrate(s)
	c.voice.Close(s)
	return s.Answer()
}
