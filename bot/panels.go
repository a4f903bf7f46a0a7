package bot

import (
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
)

// Panels is what /play asks of a game. For the rest, a panel runs the game's own commands.
type Panels interface {
	PanelParts() PanelParts
	// Glance is asked only for someone who plays the character, or a GM. It changes nothing.
	Glance(*Call, table.CharacterID) Glance
	// LatestCall is the campaign's newest called check, or nil unless the character can still roll for it.
	LatestCall(*Call, table.CharacterID) *CalledCheck
	// AnswerCall rolls for the character, as the Roll on that call's card does for the current one.
	AnswerCall(*Call, table.CharacterID, table.Ticket) (view.Answer, error)
	// DescribeReady is a line of plain text about an entry of the ReadyShelf.
	DescribeReady(*library.Record) string
	// TakeReady makes such an entry the caller's current character, under a name that is free.
	TakeReady(c *Call, entry *library.Record, name string) (view.Answer, error)
	// StageFight brings foes into the fight, and starts one if there is none. If a party is given, it joins and round 1 begins.
	StageFight(*Call, Staging) (view.Answer, error)
	// Forecast reads what it takes to play a new fight many times, and changes nothing. A game that can't returns nil.
	Forecast(*Call, Staging) (Forecaster, error)
}

// Forecaster runs as Work does, and returns a few lines of Markdown for the GM.
type Forecaster func(*Job) (string, error)

// PanelParts is what is the same on all of a game's panels.
type PanelParts struct {
	ReadyShelf, NPCShelf library.Kind
	Pages                []chat.Choice     // of /sheet show
	PageTools            map[string][]Tool // by the page's value
	Checks               []string          // for the skill option of /check
	MostInACheck         int               // how many of those one check can add up, if several
	Rests, PartyRests    []Shortcut
	Rewards              []Shortcut // that a GM gives the whole party in one press
	Terms                []Term

	// These are the GM's.
	Call                                        Tool
	NPCTools, TimeTools, RewardTools, HarmTools []Tool
	HasSurprise                                 bool
}

// Term is a word of the panels, with the few words of plain text that explain it.
type Term struct{ Name, Meaning string }

// Explained is the term and its meaning as a sentence of Markdown.
func (t Term) Explained() string { return view.Bold(t.Name) + " " + view.Prose(t.Meaning) }

// Shortcut is a button that runs a command, with one option if need be.
type Shortcut struct{ Label, Path, Option, Value string }

// Glance is how a character stands.
type Glance struct {
	Pools, Situation string            // a line of Markdown each
	Levels           map[string]string // what they bring to each of the Checks
	Fighting         bool
	Waiting          string     // a sentence, if the fight waits on them
	Unspent          string     // a sentence, if they have points to spend or a choice to make
	Owed             *Shortcut  // to a roll that the rules ask of them, outside a fight
	StateActs        []Shortcut // to the actions that their states give them now
}

// CalledCheck is a check that the GM has asked of everyone.
type CalledCheck struct {
	Ticket  table.Ticket
	Made    table.UnixTime
	Heading string // Markdown, as the table sees it
}

// Staging is a fight as a GM has planned it.
type Staging struct {
	Foes      []Foe
	Party     []table.CharacterID
	Hidden    bool      // the foes
	Grouped   bool      // each foe that comes in numbers is a group
	Surprised cast.Side // or ""
	Ground              // the panel lays it out before StageFight, and a Forecast tries it
}

// Foe is some of one NPC, which is either in the campaign or still in the library.
type Foe struct {
	NPC   table.CharacterID
	Entry *library.Record
	Count int
}

// NoPanels implements Panels for a game whose panel only makes characters and names them.
type NoPanels struct{}

var errNoPanel = rules.Refuse("This game's panel can't do that. /help lists its commands.")

func (NoPanels) PanelParts() PanelParts                           { return PanelParts{} }
func (NoPanels) Glance(*Call, table.CharacterID) Glance           { return Glance{} }
func (NoPanels) DescribeReady(*library.Record) string             { return "" }
func (NoPanels) StageFight(*Call, Staging) (view.Answer, error)   { return view.Answer{}, errNoPanel }
func (NoPanels) LatestCall(*Call, table.CharacterID) *CalledCheck { return nil }
func (NoPanels) Forecast(*Call, Staging) (Forecaster, error)      { return nil, nil }

func (NoPanels) AnswerCall(*Call, table.CharacterID, table.Ticket) (view.Answer, error) {
	return view.Answer{}, errNoPanel
}

func (NoPanels) TakeReady(*Call, *library.Record, string) (view.Answer, error) {
	return view.Answer{}, errNoPanel
}

// RedrawAfter replaces the private message that was pressed, once the action is in the journal.
// So the drawing sees all that was saved, and what it reads ties the action to no other.
func (c *Call) RedrawAfter(draw func() chat.Message) { c.redraw = draw }
