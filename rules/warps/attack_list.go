package warps

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
)

// Progress is how far an Attack has got, for code that must not change it.
type Progress struct {
	Token, Volley table.Token
	Target        table.CharacterID
	Step          Step
	Open          bool // it waits for an answer
	Landed        bool // its damage has been rolled
	Unasked       bool // the bot has picked its Guard before its target's Action
}

var attackRecord = table.Record[[]*Attack]{Kind: "warps:attacks"}

const (
	maxOpenAttacks = 200
	keptAttacks    = 12 // finished ones, and the rest of their Blasts
)

// AttackList is the Attacks that are under way, and the latest finished ones, oldest first.
type AttackList struct{ g *Game }

// Attacks returns the campaign's.
func (g *Game) Attacks() AttackList { return AttackList{g} }

func (l AttackList) where(is func(*Attack) bool) []*Attack {
	all := attackRecord.In(l.g)
	if all == nil {
		return nil
	}
	return lists.Except(*all, func(a *Attack) bool { return !is(a) })
}

func (l AttackList) keep(all []*Attack) {
	if len(all) == 0 {
		l.Clear()
		return
	}
	attackRecord.Set(l.g, &all)
}

// Clear forgets them all.
func (l AttackList) Clear() { attackRecord.Set(l.g, nil) }

// Matching lists those whose Progress is like this.
func (l AttackList) Matching(is func(Progress) bool) []*Attack {
	return l.where(func(a *Attack) bool {
		return is(Progress{
			Token: a.Token, Volley: a.Volley, Target: a.Target, Step: a.Step, Open: a.IsOpen(), Landed: a.Damage != nil, Unasked: a.Unasked,
		})
	})
}

// Open lists those that wait for an answer.
func (l AttackList) Open() []*Attack { return l.where((*Attack).IsOpen) }

// WaitingOn lists those that one character has to answer.
func (l AttackList) WaitingOn(id table.CharacterID) []*Attack {
	return l.where(func(a *Attack) bool { return a.WaitsOn() == id && !a.WaitsOnGM() })
}

// On lists those whose target is one character.
func (l AttackList) On(id table.CharacterID) []*Attack {
	return l.where(func(a *Attack) bool { return a.Target == id })
}

// HangingOn lists those that one character's Action may take back.
func (l AttackList) HangingOn(id table.CharacterID) []*Attack {
	return l.where(func(a *Attack) bool { return a.HangsOn == id })
}

// CallOffSetOff forgets those of them that the others have set off.
func (l AttackList) CallOffSetOff(id table.CharacterID) {
	l.keep(l.where(func(a *Attack) bool { return a.HangsOn != id || !a.SetOff }))
}

// CallOff forgets those that a character makes or is the target of.
func (l AttackList) CallOff(c *Character) {
	l.keep(l.where(func(a *Attack) bool { return !a.Involves(c) }))
}

// volleysOf is these Attacks, with the others of their Blasts.
func (l AttackList) volleysOf(some []*Attack) []*Attack {
	return l.where(func(a *Attack) bool {
		return slices.ContainsFunc(some, func(one *Attack) bool { return one == a || a.Volley != "" && one.Volley == a.Volley })
	})
}

// MakeRoom forgets old Attacks, or refuses so many more. It forgets a Blast whole or not at all, since its targets share one damage Check.
func (l AttackList) MakeRoom(count int) error {
	if len(l.volleysOf(l.Open()))+count > maxOpenAttacks {
		return rules.Refuse("At most %d attacks can be under way, counting each target. Answer some first: %s has them.",
			maxOpenAttacks, remedy.ShowFight)
	}
	isLive := func(a *Attack) bool { return a.IsOpen() || a.HangsOn != "" }
	over := l.where(func(a *Attack) bool { return !isLive(a) })
	latest := over[max(0, len(over)-keptAttacks):]
	l.keep(l.volleysOf(append(l.where(isLive), latest...)))
	return nil
}

// Add gives an Attack its Token, and lists it.
func (l AttackList) Add(a *Attack) {
	a.Token, a.Action = l.g.NewToken(), l.g.currentAction()
	a.HangsOn, a.SetOff = l.g.revoker, l.g.IsRevocable()
	all := l.where(func(*Attack) bool { return true })
	l.keep(append(all, a))
}
