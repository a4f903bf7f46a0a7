package warpfield

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
)

// Share is one source's part in a state. Each has its own stacks and duration, and ends alone.
type Share struct {
	Source string            `json:"source,omitzero"`
	By     table.CharacterID `json:"by,omitzero"`
	Stacks int               `json:"stacks"` // 0 if it came past the cap, and only keeps the state on
	Duration
}

func (s Share) sameSource(other Share) bool {
	return s.By == other.By && rules.Fold(s.Source) == rules.Fold(other.Source)
}

// Sources lists a state's shares, the oldest first. The list is the caller's own.
func (s *State) Sources() []Share {
	if s.Shares == nil {
		return []Share{{Source: s.Source, By: s.By, Stacks: s.Stacks, Duration: s.Duration}}
	}
	return slices.Clone(s.Shares)
}

// From reports whether a character is one of the state's sources.
func (s *State) From(id table.CharacterID) bool {
	return slices.ContainsFunc(s.Sources(), func(share Share) bool { return share.By == id })
}

// Retime changes the duration that each source has given.
func (s *State) Retime(change func(Share) Duration) {
	shares := s.Sources()
	for i, share := range shares {
		shares[i].Duration = change(share)
	}
	s.SetSources(shares)
}

// SetDuration gives every source the same duration.
func (s *State) SetDuration(d Duration) { s.Retime(func(Share) Duration { return d }) }

// SetSources sums the shares up in the state's own fields: all the stacks, the longest duration and the latest source.
func (s *State) SetSources(shares []Share) {
	s.Stacks, s.Duration = 0, shares[0].Duration
	for _, share := range shares {
		s.Stacks += share.Stacks
		s.Source, s.By = share.Source, share.By
		if share.outlasts(s.Duration) {
			s.Duration = share.Duration
		}
	}
	if s.Stacks == 0 {
		s.Stacks, shares[0].Stacks = 1, 1
	}
	s.Shares = nil
	if len(shares) > 1 {
		s.Shares = shares
	}
}

// maxShares bounds the sources that one state tells apart. Past it, a gain joins the latest.
const maxShares = 20

// addShare takes a gain into a state that is held already.
func (s *State) addShare(gain Gain) {
	shares := s.Sources()
	fresh := Share{Source: gain.Source, By: gain.By, Stacks: max(0, min(gain.Stacks, gain.Cap-s.Stacks)), Duration: gain.Duration}
	at := slices.IndexFunc(shares, fresh.sameSource)
	if at < 0 && len(shares) < maxShares {
		s.SetSources(append(shares, fresh))
		return
	}
	if at < 0 {
		at = len(shares) - 1
	}
	shares[at].Stacks += fresh.Stacks
	if fresh.outlasts(shares[at].Duration) {
		shares[at].Duration = fresh.Duration
	}
	s.SetSources(shares)
}

// dropStacks takes fewer stacks than a state has, the oldest first.
func (s *State) dropStacks(stacks int) {
	var left []Share
	for _, share := range s.Sources() {
		taken := min(stacks, share.Stacks)
		stacks -= taken
		share.Stacks -= taken
		if share.Stacks > 0 || taken == 0 {
			left = append(left, share)
		}
	}
	s.SetSources(left)
}

// revise lets stays change each share of a state, and ends those for which it returns false.
func (g *Game) revise(c *Character, state *State, cause string, stays func(*Share) bool) {
	if state.gone {
		return
	}
	shares := state.Sources()
	var left []Share
	for _, share := range shares {
		if stays(&share) {
			left = append(left, share)
		}
	}
	switch {
	case left == nil:
		g.lose(c, state, allStacks, cause)
	case slices.EqualFunc(left, shares, func(a, b Share) bool { return a.Stacks == b.Stacks }):
		state.SetSources(left)
	default:
		g.Reshape(c, func() { state.SetSources(left) })
		g.Report(StateChanged{Who: c, ID: state.ID, Now: g.describe(state), Cause: cause})
	}
}

// ReviseStates is revise for all that a character holds.
func (g *Game) ReviseStates(c *Character, stays func(*Share) bool) {
	for _, state := range slices.Clone(c.States) {
		g.revise(c, state, "", stays)
	}
}

// EndSources ends the parts of someone's state that come from the sources that match.
func (h Hook) EndSources(from *Character, id EffectID, matches func(Share) bool) {
	stays := func(share Share) bool { return !matches(share) }
	for _, state := range slices.Clone(from.States) {
		switch {
		case state.ID != id:
		case slices.ContainsFunc(state.Sources(), stays):
			h.revise(from, state, h.Name(), func(share *Share) bool { return stays(*share) })
		default:
			h.strip(from, state, allStacks, h.Name())
		}
	}
}

// Withdraw ends the part of the holder's state that was given under this source's name.
func (h Hook) Withdraw(id EffectID, source string) {
	h.EndSources(h.Holder, id, func(share Share) bool { return share.Source == source })
}

// tether has the source of a state remember its holder, if the state ends with that source.
func (g *Game) tether(holder *Character, gain Gain) {
	if gain.By == "" || gain.By == holder.ID || !g.Book.Effect(gain.ID).Tethered {
		return
	}
	if source := g.Character(gain.By); source != nil {
		source.Sustaining = rules.AppendNew(source.Sustaining, holder.ID)
	}
}

// ReleaseTethers ends what hangs on a character who has died or is being deleted.
func (g *Game) ReleaseTethers(source *Character) {
	holders := source.Sustaining
	source.Sustaining = nil
	for _, holder := range g.Characters(holders) {
		if holder != nil {
			g.cutTethers(holder, func(by table.CharacterID) bool { return by == source.ID })
		}
	}
}

// CutLooseTethers catches the states whose source went without a release, as one that is undone or replaced does.
func (g *Game) CutLooseTethers(holder *Character) {
	g.cutTethers(holder, func(by table.CharacterID) bool {
		source := g.Character(by)
		return source == nil || g.Gone(source)
	})
}

func (g *Game) cutTethers(holder *Character, lost func(table.CharacterID) bool) {
	for _, state := range slices.Clone(holder.States) {
		if g.Book.Effect(state.ID).Tethered {
			g.revise(holder, state, "", func(share *Share) bool { return share.By == "" || !lost(share.By) })
		}
	}
}

// removeFrom reports whether the state has that source, which any state has if none is named.
func (g *Game) removeFrom(c *Character, state *State, stacks int, source string) bool {
	matches := func(share Share) bool { return source == "" || g.comesFrom(state.ID, share, source) }
	if !slices.ContainsFunc(state.Sources(), matches) {
		return false
	}
	if source == "" {
		g.lose(c, state, stacks, "")
		return true
	}
	g.takeStacks(c, state, stacks, "", matches)
	return true
}

// TakeFrom takes so many stacks of the holder's state, from the sources that match.
func (h Hook) TakeFrom(id EffectID, stacks int, matches func(Share) bool) {
	if state := h.Holder.State(id); state != nil {
		h.takeStacks(h.Holder, state, stacks, h.Name(), matches)
	}
}

func (g *Game) takeStacks(c *Character, state *State, stacks int, cause string, matches func(Share) bool) {
	g.revise(c, state, cause, func(share *Share) bool {
		if !matches(*share) || stacks == 0 {
			return true
		}
		taken := min(stacks, share.Stacks)
		stacks -= taken
		share.Stacks -= taken
		return share.Stacks > 0
	})
}

// comesFrom reports whether a share has the source that someone typed. A player can name
// only a character whom the table knows, or an Ascension, so that a guess learns nothing.
func (g *Game) comesFrom(id EffectID, share Share, typed string) bool {
	if share.By != "" {
		giver := g.Character(share.By)
		if giver != nil && rules.SameName(giver.Name, typed) && (g.ByGM || giver.Known()) {
			return true
		}
	}
	return rules.SameName(share.Source, typed) && (g.ByGM || g.Book.Effect(id).PerSource)
}

// RoundsPerMinute makes the rounds of a fight and the campaign's clock one time.
const RoundsPerMinute = 10

// Duration is how long a state lasts. The zero Duration is until it is removed.
type Duration struct {
	Turns       int               `json:"turns,omitzero"`       // ends of the holder's turns
	UntilTurn   bool              `json:"untilTurn,omitzero"`   // until the holder's next turn starts
	UntilTurnOf table.CharacterID `json:"untilTurnOf,omitzero"` // until this combatant's does

	// Counting means that the turn under way counts. It is set when a turn starts.
	Counting bool `json:"counting,omitzero"`
}

// Rounds is that many of the holder's turn ends, not counting a turn under way.
func Rounds(n int) *Duration { return &Duration{Turns: n} }

// UntilNextTurn ends as the holder's next turn starts.
func UntilNextTurn() *Duration { return &Duration{UntilTurn: true} }

// Timed reports whether it runs out by itself.
func (d Duration) Timed() bool { return d.Turns > 0 || d.UntilTurn || d.UntilTurnOf != "" }

func (d Duration) outlasts(other Duration) bool {
	return !d.Timed() || other.Timed() && d.Turns >= other.Turns
}

// EndsWithin reports whether so many rounds use it up.
func (d Duration) EndsWithin(rounds int) bool { return d.Timed() && d.Turns <= rounds }

func (d Duration) String() string {
	switch {
	case d.UntilTurn:
		return "until next turn"
	case d.Turns == 1, d.UntilTurnOf != "":
		return "1 round"
	case d.Turns > 1:
		return fmt.Sprintf("%d rounds", d.Turns)
	}
	return ""
}
