// Package staging is WARPS's side of a mission's scenes and prepared fights.
package staging

import (
	"cmp"
	"math"

	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cues"
	"warpbot/rules/warps/npcs"
	"warpbot/rules/warps/roster"
	"warpbot/rules/warps/terms"
)

// Engine implements the shared staging.Engine.
type Engine struct {
	*warps.Game
	staging.NoZones
}

// Holds implements staging.Engine.
func (e Engine) Holds(moment string) bool { return cues.Holds(e.Game, moment) }

// Understudy implements staging.Engine.
func (e Engine) Understudy(source dice.Source) staging.Engine {
	return Engine{Game: &warps.Game{World: warps.Sandbox(e.World), Book: e.Book, Dice: source, ByGM: true}}
}

// Profile implements staging.Sheets.
func (e Engine) Profile(id table.CharacterID) (table.Profile, bool) {
	c := e.Load(id)
	if c == nil {
		return table.Profile{}, false
	}
	return c.Profile(), true
}

// SetProfile implements staging.Sheets.
func (e Engine) SetProfile(p table.Profile) { e.Load(p.ID).SetProfile(p) }

// Lives implements staging.Sheets.
func (e Engine) Lives(id table.CharacterID) bool { return !e.Shows(e.Load(id), warps.Lifeless) }

// Revive implements staging.Sheets.
func (e Engine) Revive(id table.CharacterID) {
	c := e.Load(id)
	if !e.Shows(c, warps.Helpless|warps.Lifeless) {
		return
	}
	dropped := c.Combat.Dropped
	c.Plight = warps.Plight{}
	c.PickUp(dropped)
}

// Spawn implements staging.Sheets.
func (e Engine) Spawn(entry *library.Record, name string) (table.CharacterID, error) {
	told := len(e.Facts)
	c, err := npcs.Spawn(e.Game, library.Open[warps.Character](entry), name)
	e.Facts = e.Facts[:told]
	if err != nil {
		return "", err
	}
	return c.ID, nil
}

// Instruct implements staging.Sheets. With no GM the tactician answers for the NPC, whatever its sheet says.
func (e Engine) Instruct(id table.CharacterID, foe mission.Foe, _ bool) {
	card := &e.Load(id).NPCCard
	card.Tactic, card.Morale = cmp.Or(foe.Tactic, card.Tactic), cmp.Or(foe.Morale, card.Morale)
}

// What a roll calls the scaling, which comes of a foe's strength as well as of the party's size.
const (
	weakened     = "weakened"
	strengthened = "strengthened"
)

// usualPool is how many dice most foes have to lose. What is left of them then is their weapons' sure successes.
const usualPool = 4

// Scale gives a die more or less to Hit and to damage for each doubling or halving, and returns how many.
// One who is weakened has that on every Check, or a lone character could not get past its defence.
// Each halving past a usualPool takes a success too.
func (e Engine) Scale(id table.CharacterID, percent int) int {
	dice := int(math.Round(math.Log2(float64(percent) / staging.AsWritten)))
	source, kinds := strengthened, []warps.Kind{warps.HitCheck, warps.DamageCheck}
	switch {
	case dice == 0:
		return 0
	case dice < 0:
		source, kinds = weakened, []warps.Kind{""}
	}
	adds := terms.Check{{Dice: dice}}
	if dice < -usualPool {
		adds = append(adds, terms.Term{Successes: dice + usualPool})
	}
	for _, kind := range kinds {
		mod := terms.Modifier{Adds: adds, To: string(kind)}
		e.Load(id).Grant(warps.Boon{Source: source, Mod: mod, LeavesADie: dice < 0})
	}
	return dice
}

// Unscale implements staging.Sheets.
func (e Engine) Unscale(id table.CharacterID, _ int) {
	e.Load(id).Revoke(weakened)
	e.Load(id).Revoke(strengthened)
}

// Dismiss implements staging.Sheets.
func (e Engine) Dismiss(id table.CharacterID) { roster.Abandon(e.Game, e.Load(id)) }
