package tactician

import (
	"slices"
	"testing"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/enginetest"
	"warpbot/rules/warpfield/foresight"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/houserules"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/starter"
	"warpbot/rules/warpfield/turns"
)

// duel is a PC on her first turn, and an NPC who comes after her. Neither will fall.
type duel struct {
	*testing.T
	world   wf.World
	first   *wf.Game
	pc, npc table.CharacterID
}

func newDuel(t *testing.T) *duel {
	g := enginetest.NewGame(1)
	g.World, g.Book = foresight.Sandbox(g.World), content.Book // a sandbox keeps records
	pc := format.Shelved(starter.Library(), wf.CharacterShelf, "Torva Kesh").Character
	npc := format.Shelved(starter.Library(), wf.NPCShelf, "Clockwork Usher").Character
	d := &duel{T: t, world: g.World, first: g}
	d.do(func(g *wf.Game) error { return roster.Welcome(g, pc, "ivy") })
	d.do(func(g *wf.Game) error { return roster.Spawn(g, npc, "") })
	d.pc, d.npc = pc.ID, npc.ID
	for _, c := range []*wf.Character{pc, npc} {
		c.HP, c.HPAdjust, c.Reactions = c.HP+500, c.HPAdjust+500, wf.NeverReactions
	}
	d.do(func(g *wf.Game) error { return turns.StartEncounter(g, "", "") })
	d.do(func(g *wf.Game) error {
		return turns.Join(g, g.Character(d.pc), turns.Arrival{Situation: wf.Situation{Mod: 50}})
	})
	d.do(func(g *wf.Game) error { return turns.Join(g, g.Character(d.npc), turns.Arrival{}) })
	d.do(turns.NextTurn)
	return d
}

// do plays one request of a GM's.
func (d *duel) do(action func(*wf.Game) error) *wf.Game {
	d.Helper()
	g := &wf.Game{World: d.world, Book: d.first.Book, Dice: d.first.Dice, ByGM: true}
	if err := action(g); err != nil {
		d.Fatal(err)
	}
	actions.Finish(g)
	if err := GoOn(g); err != nil {
		d.Fatal(err)
	}
	return g
}

func (d *duel) wantTurn(round int, of table.CharacterID) {
	d.Helper()
	if e := d.world.Encounter(); e.Round != round || !e.OnTurn(of) {
		d.Fatalf("it is round %d and the turn of %s, want %d and %s", e.Round, e.Current().Members[0].ID, round, of)
	}
}

func TestALateTurnIsPlayedCarefullyAndGoesOnAfterAPrompt(t *testing.T) {
	d := newDuel(t)
	pc, npc := d.world.Load(d.pc), d.world.Load(d.npc)
	pc.HP, npc.Reactions, npc.RP, npc.GP = 5, wf.AskReactions, 2, 0
	pc.Items = []*wf.Item{format.Shelved(starter.Library(), wf.ItemShelf, "Stitch Foam").Item}
	g := d.do(TimeUp)
	if played, _ := g.Facts[0].(TurnPlayed); !played.Late || !Playing(g) {
		t.Fatalf("it began with %+v, and does not wait for the NPC's answer", g.Facts[0])
	}
	for actions.Prompts(g) != nil {
		g = d.do(func(g *wf.Game) error {
			actions.Settle(g, nil)
			return nil
		})
	}
	d.wantTurn(1, d.npc)
	if pc.HP != 5 || len(pc.Items) != 1 {
		t.Errorf("she has HP %d and %d items", pc.HP, len(pc.Items))
	}
	pc.HP = 500
	g = d.do(TimeUp)
	if !slices.ContainsFunc(g.Facts, isStrike) {
		t.Error("the NPC made no attack")
	}
	d.wantTurn(2, d.pc)
	if Playable(g) {
		t.Error("her next turn is the bot's too")
	}
}

func isStrike(fact wf.Fact) bool {
	_, struck := fact.(actions.Struck)
	return struck
}

func TestAnUndoneTurnWaitsForTheGMOnce(t *testing.T) {
	d := newDuel(t)
	houserules.Record.Set(d.world, &houserules.Rulings{NPCs: table.AutoNPCs})
	before := d.world
	d.world = foresight.Sandbox(before)
	played := d.do(turns.NextTurn)
	d.wantTurn(2, d.pc)

	d.world = before
	d.do(func(g *wf.Game) error {
		HoldUndone(g, played.Encounter())
		return nil
	})
	if g := d.do(turns.NextTurn); Played(g) || !Played(played) {
		t.Error("the turn should be played the first time alone")
	}
	d.wantTurn(1, d.npc)
	d.do(turns.NextTurn)
	d.do(turns.NextTurn)
	d.wantTurn(3, d.pc)
}
