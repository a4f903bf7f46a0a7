package states

import (
	"cmp"
	"math"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// This file has how the parts of Regen that come from different sources last and heal.

// prolong gives all the stacks of Regen that run out, the new ones too, a round more than the longest had.
func prolong(regen *wf.State, gain *wf.Gain) {
	var longest wf.Duration
	for _, share := range regen.Sources() {
		if share.Turns > longest.Turns {
			longest = share.Duration
		}
	}
	if longest.Turns == 0 {
		return
	}
	longest.Turns++
	if gain.Lasts != nil && gain.Lasts.Turns >= longest.Turns {
		longest = *gain.Lasts
	}
	gain.Lasts = &longest
	regen.Retime(func(share wf.Share) wf.Duration {
		if share.Timed() {
			return longest
		}
		return share.Duration
	})
}

// healingShares lists the parts of a character's Regen that its body takes.
func healingShares(g *wf.Game, c *wf.Character) []wf.Share {
	regen := c.State(Regen)
	if regen == nil {
		return nil
	}
	if !g.Stats(c).HealsByAbilityOnly {
		return regen.Sources()
	}
	return slices.DeleteFunc(regen.Sources(), func(share wf.Share) bool { return !fromAbility(c, share) })
}

// fromAbility is false for an item or a meal, which count as their holder's own doing.
// What is given by decree stands for an ability on paper.
func fromAbility(c *wf.Character, share wf.Share) bool {
	return share.By != c.ID || c.Ability(share.Source) != nil || rules.Fold(share.Source) == rules.Fold(c.Name)
}

// roundsLeft is how long a part of Regen heals while the clock moves. That of an upgrade goes by its Ascension.
func roundsLeft(c *wf.Character, share wf.Share) int {
	if share.Timed() || share.Source != regenerationPulse.Name() {
		return share.Turns
	}
	rounds := 0
	for _, state := range c.States {
		if !slices.ContainsFunc(state.Parts, func(part *wf.State) bool { return part.ID == regenerationPulse }) {
			continue
		}
		if !state.Timed() {
			return math.MaxInt
		}
		rounds = max(rounds, state.Turns)
	}
	return rounds
}

// roundsCutShort is the healing that the end of a fight would take from a part of Regen. The turn under way has had its own.
func roundsCutShort(share wf.Share) int {
	if share.Turns > wf.RoundsPerMinute {
		return 0
	}
	if share.Counting {
		return share.Turns - 1
	}
	return share.Turns
}

// regenerate heals for some rounds of each part, with one healing for each stretch in which the stacks stay the same.
func regenerate(h wf.Hook, rounds func(wf.Share) int) {
	shares := healingShares(h.Game, h.Holder)
	slices.SortFunc(shares, func(a, b wf.Share) int { return cmp.Compare(rounds(a), rounds(b)) })
	stacks, healed := 0, 0
	for _, share := range shares {
		stacks += share.Stacks
	}
	for _, share := range shares {
		if rounds(share) > healed && stacks > 0 {
			h.MendOver(stacks, rounds(share)-healed)
			healed = rounds(share)
		}
		stacks -= share.Stacks
	}
}

// RegenerateFrom heals for some rounds of the part of Regen that has this source, which keeps that part's time itself.
func RegenerateFrom(h wf.Hook, source string, rounds int) {
	regenerate(h.As(h.Holder, Regen.Name()), func(share wf.Share) int {
		if share.Source != source || share.Timed() {
			return 0
		}
		return rounds
	})
}

// Regenerates reports whether Regen would heal the character as the clock moves.
func Regenerates(g *wf.Game, c *wf.Character) bool {
	return slices.ContainsFunc(healingShares(g, c), func(share wf.Share) bool { return share.Stacks > 0 && roundsLeft(c, share) > 0 })
}
