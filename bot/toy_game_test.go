package bot_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"warpbot/bot"
	"warpbot/bot/bottest"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/lore"
	"warpbot/rules/table"
	"warpbot/storage"
)

// This file plugs in a third game, and shows what it gets from the table with no change elsewhere.

type knight struct {
	ID     table.CharacterID `json:"id"`
	Name   string            `json:"name"`
	Player table.PlayerID    `json:"player,omitzero"`
	Fame   int               `json:"fame"`
}

func (k *knight) IsNPC() bool { return k.Player == "" }

var knights = storage.Kind[table.CharacterID, knight]{Name: "joust:knight", Label: func(k *knight) storage.Label {
	return storage.Label{Name: k.Name, Key: rules.Fold(k.Name), Owner: string(k.Player), Secret: k.IsNPC()}
}}

type joust struct {
	bot.NoFights
	bot.NoPanels
	bot.PlainFigures
}

func (joust) Profile() bot.Profile {
	return bot.Profile{Name: "Joust", Cast: cast.Kind{Name: knights.Name}, Creation: "dub"}
}
func (joust) Declarations() []bot.Declaration { return []bot.Declaration{dubCommand, tiltCommand} }
func (joust) Records() []records.Kind         { return []records.Kind{records.Of(knights)} }
func (joust) Shelves() shelves.Stock          { return shelves.Stock{} }
func (joust) Lore() lore.Index                { return nil }
func (joust) Values() bot.SheetValues         { return nil }
func (joust) Open(c *bot.Call) bot.Session    { return &joustCall{Call: c} }
func (joust) Vet(any) error                   { return nil }
func (joust) Rehearse(*bot.Call)              {}
func (joust) TakeOver(*bot.Call)              {}

func (joust) Abandon(s storage.Scope, id table.CharacterID) { knights.Put(s, id, nil) }

func (joust) SheetFile(s storage.Scope, id table.CharacterID) (chat.File, error) {
	k := knights.Peek(s, id)
	return chat.File{Name: k.Name + ".txt", Data: fmt.Append(nil, "Fame ", k.Fame)}, nil
}

func (joust) Restore(s storage.Scope, sheet []byte, name string) (storage.Label, error) {
	k := new(knight)
	if err := json.Unmarshal(sheet, k); err != nil {
		return storage.Label{}, err
	}
	k.Name = cmp.Or(name, k.Name)
	knights.Put(s, k.ID, k)
	return knights.Label(k), nil
}

type joustCall struct {
	*bot.Call
	cast.NoStage
}

func (c *joustCall) Load(id table.CharacterID) *knight { return knights.Get(c.Scope(), id) }
func (c *joustCall) Continues() chat.RequestID         { return "" }
func (c *joustCall) Highlights() []view.Highlight      { return nil }

func (c *joustCall) Listing(id table.CharacterID) *cast.Listing {
	return cast.ListingOf(knights, id, c.Load(id))
}

func (c *joustCall) Undo(chain []storage.Entry) view.Answer {
	c.Revert(chain)
	s := joustStory()
	s.AnnounceUndo(c.Request.Member, bot.ActionsOf(chain))
	return s.Openly(nil, nil, nil)
}

func joustStory() *view.Story[*knight] {
	return &view.Story[*knight]{InSight: func(k *knight) bool { return !k.IsNPC() }}
}

func tellFame(k *knight) view.Answer {
	s := joustStory()
	s.Numbers(k, fmt.Sprintf("%s has Fame %d.", view.Escape(k.Name), k.Fame))
	return s.Openly(nil, nil, nil)
}

type dubOptions struct {
	Name string `opt:"name,required" help:"Their name, e.g. Kay"`
}

// A GM's knights are NPCs that nobody has met.
var dubCommand = bot.Command(bot.Spec{Path: "dub", Help: "Make a knight", Who: campaign.Players},
	func(c *joustCall, o dubOptions) (view.Answer, error) {
		roster := cast.Roster[knight]{Scope: c.Scope(), Kind: &knights}
		k := &knight{ID: table.CharacterID(roster.NewID()), Name: o.Name}
		if !c.GM {
			k.Player = c.Player()
		}
		return tellFame(k), roster.Add(k.ID, k)
	})

type tiltOptions struct {
	Knight bot.Own[knight] `opt:"character" help:"Who, e.g. Kay"`
}

var tiltCommand = bot.Command(bot.Spec{Path: "tilt", Help: "Win Fame", Who: campaign.Players},
	func(c *joustCall, o tiltOptions) (view.Answer, error) {
		o.Knight.Character.Fame += c.Dice().Between(1, 6)
		return tellFame(o.Knight.Character), nil
	})

func TestAThirdGameGetsTheWholeTable(t *testing.T) {
	t.Parallel()
	withJoust := bot.Menu{Common: menu.Common, Games: append(slices.Clone(menu.Games), joust{})}
	tb := (&bottest.Kit{Menu: withJoust}).TableOnNewFile(t)

	tb.Says("/dub Kay", "refused: /dub is for Joust")
	tb.Must(":in lists")
	tb.Says("/campaign create Tourney game:Joust", "new Joust campaign.*Next: /play")
	tb.Says("/attack Kay", "refused: .*this campaign plays Joust")
	if made := tb.Must("/dub Mordred"); made.Public != "" || !strings.Contains(made.Private, "Mordred") {
		t.Errorf("the GM's knight was told as %+v", made)
	}

	tb.Must(":as ivy", "/dub Kay", ":dice 4", "/tilt", ":dice 2")
	tb.Says("/tilt Kay", "Kay has Fame 6")
	tb.Says("/play", "Kay")
	tb.Says("/tilt Mordred", "refused: There is nobody called")
	tb.Says("/roll 2d6", "= ")
	if log := tb.Must("/log").Private; !strings.Contains(log, "Fame 6") || strings.Contains(log, "Mordred") {
		t.Errorf("a player's log is:\n%s", log)
	}

	tb.Must(":as gm")
	tb.Must("/undo", ":press Undo")
	tb.Must(":in away", "/campaign import "+tb.FileFrom("/campaign export"), ":as ivy", ":dice 1")
	tb.Says("/tilt", "Kay has Fame 5")

	tb.Says("/privacy show", "Kay")
	tb.Must("/privacy forget", ":press Forget me")
	tb.Says("/tilt", "refused: You have no character here yet. Make one with /dub")
	if tb.Query("SELECT count(*) FROM records WHERE name = 'Kay'") != "0" {
		t.Error("a forgotten member's knight is still stored")
	}
}
