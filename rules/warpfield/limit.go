package warpfield

import (
	"fmt"
	"slices"

	"warpbot/rules/table"
)

// Period is a stretch of play within which an effect counts something. Outside
// an encounter there are no turns or rounds, and those periods count nothing.
type Period string

// The periods.
const (
	PerTurn      Period = "turn"   // anyone's
	PerChance    Period = "chance" // a turn, and the next too if the bot ends it, since that leaves a player no time to act
	PerRound     Period = "round"
	PerEncounter Period = "encounter"
	PerRest      Period = "long rest"
	PerDay       Period = "day"  // 24 hours of the campaign's clock, from the first count
	UntilSpent   Period = "ever" // only the effect itself ends it
)

// Limit is how often an effect can be used. The zero Limit is none.
type Limit struct {
	Times int
	Per   Period
}

func (l Limit) String() string {
	if l.Times == 1 {
		return "once per " + string(l.Per)
	}
	return fmt.Sprintf("%d times per %s", l.Times, l.Per)
}

// Count is what an effect has counted in a period.
type Count struct {
	Of    EffectID          `json:"of"`
	For   table.CharacterID `json:"for,omitzero"`
	Per   Period            `json:"per"`
	At    int               `json:"at,omitzero"` // the turn, round or minute in which it began
	Times int               `json:"times"`
}

// For is the same hook, keeping its counts apart for one other character.
func (h View) For(other *Character) View {
	h.subject = other.ID
	return h
}

// For is the View's, for a Hook.
func (h Hook) For(other *Character) Hook { return h.Hook(h.View.For(other)) }

// counts is where the holder's counts of a period are kept, or nil.
func (h View) counts(per Period) *[]Count {
	if per == PerRest || per == PerDay || per == UntilSpent {
		return &h.Holder.Counts
	}
	if _, member := h.Encounter().Find(h.Holder.ID); member != nil {
		return &member.Counts
	}
	return nil
}

func (per Period) now(g Reader) int {
	switch per {
	case PerTurn:
		return g.Encounter().Turns
	case PerChance:
		return g.Encounter().Turns - g.Encounter().PassedByBot
	case PerRound:
		return g.Encounter().Round
	case PerDay:
		return int(g.Clock().Now)
	}
	return 0
}

func (count Count) lapsed(g Reader) bool {
	if count.Per == PerDay {
		return PerDay.now(g) >= count.At+int(table.Day)
	}
	return count.Per.now(g) != count.At
}

func (h View) count(per Period) *Count {
	if counts := h.counts(per); counts != nil {
		for i, count := range *counts {
			if count.Of == h.Effect.ID && count.For == h.subject && count.Per == per && !count.lapsed(h.Reader) {
				return &(*counts)[i]
			}
		}
	}
	return nil
}

// Counted is what the effect has counted in the period under way.
func (h View) Counted(per Period) int {
	if count := h.count(per); count != nil {
		return count.Times
	}
	return 0
}

// SetCount changes that.
func (h Hook) SetCount(per Period, times int) {
	counts := h.counts(per)
	if counts == nil {
		return
	}
	if count := h.count(per); count != nil {
		count.Times = times
	} else {
		*counts = append(*counts, Count{Of: h.Effect.ID, For: h.subject, Per: per, At: per.now(h.Game), Times: times})
	}
	*counts = slices.DeleteFunc(*counts, func(count Count) bool { return count.Times == 0 || count.lapsed(h.Game) })
}

// Ready reports whether the effect's Limit allows one more use.
func (h View) Ready() bool {
	limit := h.Effect.Limit
	return limit.Times == 0 || h.Counted(limit.Per) < limit.Times
}

// Spend counts a use against the effect's Limit.
func (h Hook) Spend() {
	if limit := h.Effect.Limit; limit.Times > 0 {
		h.SetCount(limit.Per, h.Counted(limit.Per)+1)
	}
}

// FirstInEncounter reports true once for the effect and its holder, who may leave an encounter and join it again.
func (h Hook) FirstInEncounter() bool {
	first := h.Counted(PerEncounter) == 0
	h.SetCount(PerEncounter, 1)
	return first
}

// CountedFor lists the characters for whom the effect keeps a count in the period under way.
func (h View) CountedFor(per Period) (ids []table.CharacterID) {
	if counts := h.counts(per); counts != nil {
		for _, count := range *counts {
			if count.Of == h.Effect.ID && count.For != "" && count.Per == per && !count.lapsed(h.Reader) {
				ids = append(ids, count.For)
			}
		}
	}
	return ids
}

// RenewOffers offers the players anew, as a turn begins, the actions that a count PerChance still holds open.
func (g *Game) RenewOffers(e *Encounter) {
	for _, member := range e.Combatants() {
		for _, count := range member.Counts {
			if count.Per != PerChance || count.lapsed(g) {
				continue
			}
			c := g.Character(member.ID)
			if c.IsNPC() || g.Operator(c).Away {
				continue
			}
			for _, act := range g.Book.Effect(count.Of).Acts {
				g.Report(Offered{Who: c, Act: act.Name, Minor: true})
			}
		}
	}
}
