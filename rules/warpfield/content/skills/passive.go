package skills

import (
	"fmt"
	"slices"
	"strings"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/turns"
)

const passiveBase = 3

// What passivePerception counts, once an ambush has been tested against it.
const (
	caughtOut = iota + 1
	forewarned
)

var passivePerception = wf.Effect{
	Of: wf.Perception, Level: 1,
	Does: "Passive Perception is 3 plus the level. It notices a foe whose Stealth roll is below it. " +
		"As round 1 begins it is tested against an ambush's Stealth, and whoever notices that is not surprised.",
	Stats: func(h wf.View, s *wf.Stats) {
		s.PassivePerception = passiveBase + h.Level()
		if e := h.Encounter(); e != nil && e.Surprised != "" && h.Counted(wf.PerEncounter) == forewarned {
			s.Alert = true
		}
	},
	OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
		if t.Skill == wf.Perception && (t.Chosen || t.Kind == wf.ContestRoll) {
			h.Tell(fmt.Sprintf("Passive Perception %d notices threats with no roll.", passiveBase+h.Level()))
		}
	}},
}

// sneaking counts its holder's latest Stealth roll by the day, and by the encounter whether a hidden one has been tested.
var sneaking = wf.Effect{
	ID: "rule:Sneaking",
	Does: "A Stealth roll below the passive Perception of a foe in the fight, or of whom it is aimed at, is noticed, which ends Hidden. " +
		"A combatant who is kept out of the order is tested too, and only the GM is told.",
	OnRoll: wf.OnRoll{
		Resolved: func(h wf.Hook, t *wf.Test) {
			if t.Skill == wf.Stealth && t.Chosen {
				h.SetCount(wf.PerDay, sneakTotal(t))
				notice(h, sneakTotal(t), watchersOf(h, t))
			}
		},
		Rolled: func(h wf.Hook, t *wf.Test) {
			if t.Kind == wf.InitiativeRoll && h.Encounter().Round > 0 {
				lurk(h)
			}
		},
	},
	OnTurn: wf.OnTurn{
		TurnStart: func(h wf.Hook) {
			e := h.Encounter()
			if e.Turns == 1 {
				for _, slot := range e.Order {
					if slot.Hidden() {
						lurk(h.On(h.Character(slot.Members[0].ID)))
					}
				}
			}
			if e.Round == 1 && e.Surprised != "" {
				testAmbush(h)
			}
		},
		FightOver: func(h wf.Hook) { h.SetCount(wf.PerDay, 0) },
	},
	OnDowntime: wf.OnDowntime{Elapsing: func(h wf.Hook, _ *wf.Lapse) { h.SetCount(wf.PerDay, 0) }},
}

// sneakTotal is at least 1, which any passive Perception beats, so that it can be kept as a count.
func sneakTotal(t *wf.Test) int {
	if t.Fails != "" {
		return 1
	}
	return max(t.Roll.Total(), 1)
}

// stealthOf is the holder's latest Stealth roll, which is made now if there is none.
func stealthOf(h wf.Hook) int {
	if h.Counted(wf.PerDay) == 0 {
		h.SetCount(wf.PerDay, sneakTotal(h.Make(wf.Test{Kind: wf.CheckRoll, Who: h.Holder, Skill: wf.Stealth})))
	}
	return h.Counted(wf.PerDay)
}

// watchersOf leaves out whoever has rolled against it, and the blind if it is a matter of sight.
func watchersOf(h wf.Hook, t *wf.Test) []*wf.Character {
	watchers := Watchers(h.Game, h.Holder)
	if t.Against != nil {
		if !fighting(h.View) {
			watchers = nil
		}
		watchers = slices.DeleteFunc(watchers, func(c *wf.Character) bool { return c == t.Against })
		if t.Kind == wf.CheckRoll && t.Against != h.Holder {
			watchers = append(watchers, t.Against)
		}
	}
	return slices.DeleteFunc(watchers, func(c *wf.Character) bool { return t.About == wf.Sight && h.Stats(c).Sightless })
}

// notice tells the table only of what passes between those whom it can see.
func notice(h wf.Hook, total int, watchers []*wf.Character) {
	var open []string
	seen := false
	for _, watcher := range watchers {
		passive := PassivePerception(h.Game, watcher)
		if total >= passive {
			continue
		}
		seen = seen || h.InView(watcher)
		if h.InView(watcher) && h.InView(h.Holder) {
			open = append(open, watcher.Name)
			continue
		}
		unseen := h.Holder
		if !h.InView(watcher) {
			unseen = watcher
		}
		h.On(unseen).Note(fmt.Sprintf("%s notices %s: passive Perception %d against Stealth %d.",
			watcher.Name, h.Holder.Name, passive, total))
	}
	passive := h.As(h.Holder, "Passive Perception")
	if open != nil {
		passive.Say("Is noticed by " + strings.Join(open, ", ") + ".")
	}
	if seen {
		passive.Clear(h.Holder, states.Hidden)
	}
}

// lurk tests a combatant who is kept out of the open order, once. Revealing it stays with the GM, who may not have it in the scene yet.
func lurk(h wf.Hook) {
	_, member := h.Encounter().Find(h.Holder.ID)
	if member == nil || !member.Hidden || member.OutOfRange || h.Counted(wf.PerEncounter) > 0 || h.Gone(h.Holder) {
		return
	}
	if watchers := Watchers(h.Game, h.Holder); watchers != nil {
		h.SetCount(wf.PerEncounter, 1)
		notice(h, stealthOf(h), watchers)
	}
}

// testAmbush settles, once for each, whether the surprised with a passive Perception are surprised after all.
func testAmbush(h wf.Hook) {
	ambushers := slices.DeleteFunc(h.Fighters(), func(c *wf.Character) bool { return c.Side == h.Encounter().Surprised || h.Gone(c) })
	if len(ambushers) == 0 {
		return
	}
	for _, watcher := range Watchers(h.Game, ambushers[0]) {
		own := h.Hook(h.ViewOf(watcher, wf.Focus(wf.Perception, 1)))
		if slot, _ := h.Encounter().Find(watcher.ID); slot.Done || own.Counted(wf.PerEncounter) > 0 || !h.Surprised(watcher) {
			continue
		}
		if ambushStealth(h, ambushers) >= PassivePerception(h.Game, watcher) {
			own.SetCount(wf.PerEncounter, caughtOut)
			continue
		}
		own.SetCount(wf.PerEncounter, forewarned)
		passive := h.As(watcher, "Passive Perception")
		passive.Say("Notices the ambush, and is not surprised.")
		turns.Rouse(passive)
	}
}

// ambushStealth is the lowest Stealth that they have rolled. If none has, the least stealthy rolls for them all.
func ambushStealth(h wf.Hook, ambushers []*wf.Character) int {
	var totals []int
	for _, c := range ambushers {
		if total := h.On(c).Counted(wf.PerDay); total > 0 {
			totals = append(totals, total)
		}
	}
	if totals != nil {
		return slices.Min(totals)
	}
	clumsiest := slices.MinFunc(ambushers, func(a, b *wf.Character) int { return wf.Stealth.Of(a).Level - wf.Stealth.Of(b).Level })
	return stealthOf(h.On(clumsiest))
}
