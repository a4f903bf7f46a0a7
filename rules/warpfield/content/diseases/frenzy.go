package diseases

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/remedy"
)

const (
	// Victims is how many a frenzy must bring to 0 HP before it can end.
	Victims    = 5
	recoveryDR = 10
	aidDR      = 6

	talkDown wf.ActName = "Talk down"
	comeTo   wf.ActName = "Recover"
)

var (
	// swaying is the book's states of fear and control.
	swaying = []wf.EffectID{states.Frightened, states.Glitched, states.MindWarped}
	// hunting is the actions that serve an attack, and the way out.
	hunting = []wf.ActName{states.Stand, "Escape", wf.ReloadAct, "Charge", "Grip", "Unleash", "Transform", feed, comeTo}
)

// Frenzied reports whether an affliction has taken its holder over.
func Frenzied(a *wf.Affliction) bool { return a.Name == vampiric && a.Final() }

// RecoveryDR is that of the roll that ends a frenzy.
func RecoveryDR(a *wf.Affliction) int { return recoveryDR - a.Aid }

func frenzied(h wf.Hook) bool { return Frenzied(course(h.View)) }

var frenzy = wf.Effect{
	ID: "symptom:Frenzy",
	Does: "Only moves, offensive actions, Defend and Evade. Immune to Frightened, Mind-Warped and Glitched. " +
		"Once it has brought 5 living organic bodies to 0 HP, each turn starts with Resilience against DR 10, " +
		"to return to Stage III with 2 levels of Fatigue.",
	Reminder: "Goes straight for the nearest living creature within 500 ft, friend or foe. No charm, fear or control holds it.",
	OnMap: wf.OnMap{
		Does:     "It names the nearest living creature, friend or foe, and bars an attack with a weapon on any other.",
		Reminder: "No charm, fear or control holds it.",
	},
	Stats: func(_ wf.View, s *wf.Stats) { s.Restless = true },
	OnState: wf.OnState{
		Began: func(h wf.Hook) {
			for _, id := range swaying {
				discreet(h, "").Clear(h.Holder, id)
			}
		},
		Gaining: func(h wf.Hook, gain *wf.Gain) {
			if slices.Contains(swaying, gain.ID) {
				gain.Barred = discreet(h, "Immunity").Name()
			}
		},
	},
	OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
		switch {
		case d.Kind == wf.ReactionDeed || d.Attack != nil && d.Attack.Mode == wf.AsReaction || d.Ability != nil && d.OutOfTurn:
			if d.Name != "Defend" && d.Name != string(states.Evade) {
				h.Bar(d, "no reactions but Defend and Evade.")
			}
		case !d.Free && !d.Moves() && !offensive(h, d) && !slices.Contains(hunting, wf.ActName(d.Name)):
			h.Bar(d, "only offensive actions. Add free:True if the GM counts this as one.")
		default:
			keepToPrey(h, d)
		}
	}},
	OnDamage: wf.OnDamage{Felled: func(h wf.Hook, d *wf.Damage) {
		if a := course(h.View); isBlooded(d.To) && a.Felled < Victims {
			a.Felled++
			h.Tell(fmt.Sprintf("Felled %d/%d.", a.Felled, Victims))
			if a.Felled == Victims {
				callAllies(h)
			}
		}
	}},
	OnTurn: wf.OnTurn{
		TurnStart: func(h wf.Hook) {
			if course(h.View).Felled == Victims {
				recoverSelf(h)
			}
			if frenzied(h) {
				pointToPrey(h)
			}
		},
		FightOver: func(h wf.Hook) {
			h.Tell("It goes on. Past one whole encounter, the GM may run the character as a hostile NPC.")
			if course(h.View).Felled == Victims {
				h.Offer(comeTo)
			}
		},
	},
	Acts: []wf.Act{
		{
			Name: comeTo, Help: "Outside a fight, after 5 victims: the roll that ends a frenzy", Peaceful: true, Skilled: true,
			Open: func(h wf.View) bool { return course(h).Felled == Victims && !h.Encounter().Has(h.Holder.ID) },
			Do: func(h wf.Hook, _ *wf.Deed) error {
				recoverSelf(h)
				return nil
			},
		},
		{
			Name: talkDown, Aliases: []string{"Aid"}, AP: 1, OnOthers: true, Peaceful: true, Skilled: true,
			Help: "1 AP: a trusted ally's Social check against DR 6 lowers a frenzy's DR by 1",
			Open: func(h wf.View) bool { return h.IsByGM() || !h.Holder.IsNPC() },
			Plan: planAid, Do: aid,
		},
	},
}

func offensive(h wf.View, d *wf.Deed) bool {
	switch {
	case d.Attack != nil:
		return true
	case d.OnPaper():
		return d.Ability.Category != wf.SupportAbility
	case d.Ability != nil:
		return !actions.HelpsOnly(h.Reader, d.Ability)
	}
	return d.Kind == wf.ItemDeed && d.Item != nil && !actions.Helpful(h.Reader, &d.Item.Power)
}

func recoverSelf(h wf.Hook) {
	a := course(h.View)
	if !resists(h, RecoveryDR(a), wf.Test{}) {
		callAllies(h)
		return
	}
	setStage(h.Game, h.Holder, a, a.Stage-1)
	h.Tire(wf.Toil{Levels: 2})
}

func callAllies(h wf.Hook) {
	if h.Holder.IsNPC() {
		return
	}
	for _, ally := range h.PCs() {
		if ally != h.Holder && !h.Gone(ally) && h.Encounter().Has(ally.ID) == h.Encounter().Has(h.Holder.ID) {
			h.Report(wf.Offered{Who: ally, Act: talkDown, Target: h.Holder})
		}
	}
}

// planAid takes the ally's best Social skill, unless the choice names one.
func planAid(h wf.View, d *wf.Deed) (err error) {
	if d.Who == h.Holder {
		return rules.Refuse("%s can't talk themselves down. An ally uses %s action:Talk down target:%s.",
			d.Who.Name, remedy.TakeAction, d.Who.Name)
	}
	var social []wf.Skill
	for _, rule := range wf.Skills {
		if rule.Category == wf.Social {
			social = append(social, rule.Skill)
		}
	}
	d.Choice, err = rules.NewGlossary("Social skill", social...).Find(cmp.Or(d.Choice, string(d.Who.BestSkill(social...))))
	return err
}

func aid(h wf.Hook, d *wf.Deed) error {
	a, dr := course(h.View), aidDR
	if h.ByGM {
		dr = cmp.Or(d.Number, dr)
	}
	if h.Check(wf.Attempt{Who: d.Who, Skill: wf.Skill(d.Choice)}, &dr, false) {
		a.Aid = min(a.Aid+1, recoveryDR)
		h.Tell(fmt.Sprintf("Recovery is now DR %d.", RecoveryDR(a)))
	}
	return nil
}
