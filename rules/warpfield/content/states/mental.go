package states

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

const (
	glitchFace     = 5
	nocturneStacks = 5
)

// What the effects of this file remember.
const (
	turnLost    wf.Flag        = "whether its latest turn went to the GM"
	rollsPutOff wf.Number[int] = "the rolls that it has put off"
	shutOff     wf.Flag        = "whether the abilities are shut off"
)

// mental is what clouds a mind, or a machine's.
var mental = []wf.Effect{
	shutsOff(Addled, wf.MentalAbility),
	shutsOff(ShadeTouched, wf.WarperAbility),
	{
		ID: Frightened, Aliases: []string{"Afraid"},
		Does:     "Can't move toward its source. Its Defend rolls are halved, unless it is Blinded or the attacker is known not to be a source.",
		Reminder: "It can't move toward what frightens it.",
		OnMap:    wf.OnMap{Does: "It bars a move of its own that ends nearer to a source who is on the map, and in sight."},
		Holding:  wf.Holding{Tethered: true, AtControls: true},
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if d.Moves() && nearsFear(h, d) {
					h.Bar(d, "no moving toward its source.")
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if d.Moves() && (d.Path == nil || len(fearsOnMap(h.View)) < len(h.State.Sources())) {
					h.Say(h.Effect.Reminder)
				}
			},
		},
		OnRoll: wf.OnRoll{Defending: func(h wf.View, d *wf.Defence) {
			if h.Stats(h.Holder).Sightless {
				return
			}
			if h.State.From("") || d.Against == nil || h.State.From(d.Against.ID) {
				h.Divide(d, 2)
			}
		}},
	},
	{
		ID:      Glitched,
		Does:    "As each turn starts, a d10 of 5 or less gives that turn to the GM.",
		Holding: wf.Holding{Remembers: turnLost, Only: wf.Mechanical, AtControls: true},
		Stats:   marksPossessed,
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			turnLost.Set(h.State, h.Chance(glitchFace, "The GM chooses this turn's actions.", "Acts normally."))
		}},
		OnDeed: wf.OnDeed{Planning: underGMControl},
	},
	{
		ID: "state:Lagging",
		Does: "For each skill that it chooses to use, a d10 of 5 or less puts the result off until its next turn. " +
			"A feat, or an action such as Escape, is paid for now and rolled then. What a Focus effect makes of a check waits too.",
		Holding: wf.Holding{Remembers: rollsPutOff, Only: wf.Mechanical},
		OnDeed: wf.OnDeed{Attempting: func(h wf.Hook, d *wf.Deed) {
			if h.Encounter().Has(h.Holder.ID) && lags(h) {
				actions.PutOff(h, d)
			}
		}},
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			fighting := h.Encounter().Has(h.Holder.ID)
			if !t.Chosen || t.Skill == "" || fighting && h.InSkilledAct {
				return
			}
			if lags(h) && fighting {
				rollsPutOff.Add(h.State, 1)
				putOffRoll(h, t)
			}
		}},
		OnTurn:  wf.OnTurn{TurnStart: catchUp, FightOver: catchUp},
		OnState: wf.OnState{Ended: catchUp},
	},
	{
		ID:      Lullaby,
		Does:    "No abilities of its main School, for 1 round.",
		Holding: wf.Holding{Lasts: *wf.Rounds(1), AtControls: true},
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if usesOwnAbility(h, d) && schoolOf(h.Holder, d.Ability) == rules.Fold(h.Holder.School) {
				h.Bar(d, "no abilities of its main School.")
			}
		}},
	},
	{
		ID: MindWarped,
		Does: "As each turn starts, a d10 of 3 or less gives that turn to the GM, with −3 to every d10 roll in it. " +
			"As each turn ends, the better of Insight and Perception against DR 5 ends it.",
		Holding: wf.Holding{Remembers: turnLost, Tethered: true, AtControls: true},
		Stats:   marksPossessed,
		OnTurn: wf.OnTurn{
			TurnStart: func(h wf.Hook) {
				turnLost.Set(h.State, h.Chance(mishapFace, "The GM chooses this turn's actions, and its rolls have −3.", "Acts normally."))
			},
			TurnEnd: func(h wf.Hook) {
				if h.Save(5, "", wf.Insight, wf.Perception) {
					h.End()
				}
			},
		},
		OnDeed: wf.OnDeed{Planning: underGMControl},
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if possessed(h) {
				h.Add(t, -3)
			}
		}},
	},
	{
		ID:      Nocturne,
		Does:    "An ability of the same School or category as the one before adds a stack. At 5 stacks Lullaby takes its place.",
		Holding: wf.Holding{MaxStacks: nocturneStacks, Tethered: true, AtControls: true},
		OnState: wf.OnState{Gaining: stacksByItself, Began: becomes(Lullaby)},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if !usesOwnAbility(h.View, d) {
				return
			}
			repeats := 0 // it has Kept the last ability: its School as the Source, and its category as the Choice
			for _, part := range d.Ability.Each() {
				last, now := h.State.Kept, &wf.State{Source: schoolOf(h.Holder, &part), Choice: string(part.Category)}
				if last != nil && (last[0].Source == now.Source || last[0].Choice != "" && last[0].Choice == now.Choice) {
					repeats++
				}
				h.State.Kept = []*wf.State{now}
			}
			if repeats > 0 {
				more := wf.State{Stacks: repeats, Source: h.State.Source, By: h.State.By}
				h.Give(h.Holder, Nocturne, wf.Gain{State: more, Lasts: new(h.State.Duration)})
			}
		}},
	},
}

// catchUp plays all that Lagging has put off.
func catchUp(h wf.Hook) {
	if rollsPutOff.Of(h.State) > 0 {
		rollsPutOff.Set(h.State, 0)
		h.Say("The skill use that was put off takes effect now.")
		resumeRolls(h)
	}
	actions.Resume(h)
}

func lags(h wf.Hook) bool {
	return h.Chance(glitchFace, "That takes effect next turn.", "That takes effect now.")
}

// usesOwnAbility is false for an ability that belongs to a pilot's vehicle.
func usesOwnAbility(h wf.View, d *wf.Deed) bool {
	return d.Ability != nil && (d.Who == h.Holder || h.Holder.Ability(d.Ability.Name) != nil)
}

// schoolOf takes an ability to be of its user's main School, unless it names another.
func schoolOf(user *wf.Character, a *wf.Ability) string {
	return rules.Fold(cmp.Or(a.School, user.School))
}

// becomes replaces a state with another at its last stack.
func becomes(other wf.EffectID) func(wf.Hook) {
	return func(h wf.Hook) {
		if h.Stacks >= h.Effect.MaxStacks {
			h.End()
			h.Give(h.Holder, other, wf.Gain{})
		}
	}
}

// shutsOff declares a state that may cost a category of abilities for one round.
func shutsOff(id wf.EffectID, category wf.AbilityCategory) wf.Effect {
	lost := fmt.Sprintf("No %s abilities until its next turn.", category)
	return wf.Effect{
		ID: id,
		Does: fmt.Sprintf("As its next turn starts, a d10 of 3 or less shuts off %s abilities until the turn after. "+
			"Then it ends, unless it was given for more rounds.", category),
		Holding:    wf.Holding{Brief: true, Remembers: shutOff, AtControls: true},
		OnDowntime: wf.OnDowntime{Elapsing: EndsWithTime},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if h.State.Turns > 1 {
				shutOff.Set(h.State, h.Chance(mishapFace, lost, "Unaffected this turn."))
				return
			}
			if !h.Chance(mishapFace, lost, "Shakes it off.") {
				h.End()
				return
			}
			shutOff.Set(h.State, true)
			h.State.SetDuration(*wf.UntilNextTurn())
		}},
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if shutOff.Of(h.State) && usesOwnAbility(h, d) && d.Ability.Category == category {
					h.Bar(d, lost)
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if shutOff.Of(h.State) && d.OnPaper() && d.Ability.Category == "" {
					h.Say(lost)
				}
			},
		},
	}
}

func nearsFear(h wf.View, d *wf.Deed) bool {
	if d.Path == nil {
		return d.Target != nil && h.State.From(d.Target.ID)
	}
	return slices.ContainsFunc(fearsOnMap(h), func(source *wf.Character) bool { return d.Nears(h.Reader, source) })
}

// fearsOnMap lists the sources whose place the table can see. A refusal would give any other's away.
func fearsOnMap(h wf.View) (sources []*wf.Character) {
	for _, share := range h.State.Sources() {
		if share.By == "" {
			continue
		}
		if source := h.Character(share.By); source != nil && h.Mapped(source) && h.Watched(source) {
			sources = append(sources, source)
		}
	}
	return sources
}
