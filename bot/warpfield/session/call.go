// Package session is one request in a Warp Field campaign: the engine on its stored state, and the story of what it did.
package session

import (
	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/tactician"
	"warpbot/rules/warpfield/turns"
	"warpbot/storage"
)

// Call is one request in a Warp Field campaign. It implements bot.Session.
type Call struct {
	*bot.Call
	cast.Sheets[warpfield.Character]

	voice *Voice
	game  *warpfield.Game
	retry Settle
}

// Open gives a call its session.
func Open(call *bot.Call, voice *Voice) *Call {
	c := &Call{Call: call, voice: voice}
	c.Sheets = cast.SheetsOf(call.CastOn(c), c.Load)
	return c
}

// Remedies has the command for each remedy that the rules name.
func (c *Call) Remedies() rules.Remedies { return c.voice.Remedies }

// Of returns the session of a call in a Warp Field campaign.
func Of(call *bot.Call) *Call { return call.Session().(*Call) }

// Game is the engine, on this campaign's state and this call's dice.
func (c *Call) Game() *warpfield.Game {
	if c.game == nil {
		c.game = &warpfield.Game{
			World: followedWorld{worldIn(c.Scope()), c}, Book: content.Book, Dice: c.Dice(), Action: table.ActionID(c.Request.ID), ByGM: c.GM,
		}
	}
	return c.game
}

// Load implements bot.Loader.
func (c *Call) Load(id table.CharacterID) *warpfield.Character { return c.Game().Character(id) }

// CheckRoomFor refuses one more character for a player who has the most allowed.
func (c *Call) CheckRoomFor(player table.PlayerID) error {
	return rosterIn(c.Scope()).CheckRoomFor(player)
}

// Story tells what has happened so far, for a command that makes its own answer of it.
func (c *Call) Story() *Story {
	s := c.voice.Begin(c.Game(), "")
	s.Narrate()
	return s
}

// Tell answers with what has happened in the Game, unless the rules refused. First come the turns that play themselves.
func (c *Call) Tell(refused error) (view.Answer, error) {
	if refused != nil {
		return view.Answer{}, refused
	}
	if err := c.PlayOn(); err != nil {
		return view.Answer{}, err
	}
	s := c.voice.Begin(c.Game(), c.Player())
	s.Narrate()
	return s.Answer(), nil
}

// PlayOn finishes an action. A mission follows it, and the turns that need no press are played, in any fight that this starts too.
func (c *Call) PlayOn() error {
	g := c.Game()
	if c.Spec().ReadOnly {
		actions.Finish(g)
		return nil
	}
	for range table.MostFightsAtOnce {
		fight := g.Encounter()
		if err := tactician.GoOn(g); err != nil {
			return err
		}
		if g.Encounter() == nil || g.Encounter() == fight {
			break
		}
	}
	if tactician.Played(g) {
		c.ReserveUndo()
	}
	return nil
}

// followedWorld is a call's, in which a mission follows the play.
type followedWorld struct {
	world
	call *Call
}

// Interlude is for table.Interlude.
func (w followedWorld) Interlude() error {
	changed, err := w.call.voice.Follow(w.call.Call)
	if changed && err == nil {
		actions.Finish(w.call.Game())
	}
	return err
}

// TellRoll is Tell for a roll that may be secret.
func (c *Call) TellRoll(secret bool, refused error) (view.Answer, error) {
	if refused != nil || !secret {
		return c.Tell(refused)
	}
	actions.Finish(c.Game())
	return c.Story().Secretly(c.Request, nil, nil), nil
}

// AfterSettling says what the offer to settle waiting attacks goes on to do, should they stop this call.
func (c *Call) AfterSettling(then Settle) { c.retry = then }

// Retry is what AfterSettling was told.
func (c *Call) Retry() Settle { return c.retry }

// Continues implements bot.Session.
func (c *Call) Continues() chat.RequestID { return chat.RequestID(c.Game().Continues) }

// Highlights implements bot.Session.
func (c *Call) Highlights() []view.Highlight { return highlightsOf(c.Game()) }

// Undo implements bot.Session.
func (c *Call) Undo(chain []storage.Entry) view.Answer {
	g := c.Game()
	var before []*warpfield.Character
	for _, id := range CharacterKind.ChangedBy(c.Scope(), chain) {
		if character := g.Character(id); character != nil {
			before = append(before, character)
		}
	}
	flow, fight := g.Party().Flow, g.Encounter()
	changedFight := EncounterKind.ChangedBy(c.Scope(), chain) != nil

	c.Revert(chain)
	c.game = nil
	g = c.Game()
	for _, earlier := range before {
		if character := g.Character(earlier.ID); character != nil {
			roster.ReportChanges(g, earlier, character)
		}
	}
	c.holdUndoneTurns(fight)
	turns.ReportFlow(g, flow)
	if changedFight {
		turns.ReportFight(g, fight)
	}
	s := c.voice.Begin(g, c.Player())
	s.AnnounceUndo(c.Request.Member, bot.ActionsOf(chain))
	s.Narrate()
	return s.Answer()
}

// holdUndoneTurns saves past the journal, since an undo's entry holds no change.
func (c *Call) holdUndoneTurns(earlier *warpfield.Encounter) {
	tactician.HoldUndone(c.Game(), earlier)
	if held := warpfield.Undone.In(c.Game()); held != nil {
		undoneTurns.SaveOutsideJournal(c.Scope(), records.TheOne, held)
	}
}
