package actions

import (
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/loans"
)

// This file has the answer to an attack that is another attack, damage against damage.

// ClashWeapon is the attack that the defender's weapon would answer with, or nil if it can't.
func ClashWeapon(g wf.Reader, t *wf.Threat) *wf.Attack {
	aim := wf.Aim{Mode: wf.AsReaction, Free: true, Detected: true, Distance: new(0)}
	s, err := planSwing(g, t.Defender, []*wf.Character{t.Attacker}, aim, 0)
	if err != nil || !clashable(g, t) {
		return nil
	}
	return s.deed.Attack
}

func clashable(g wf.Reader, t *wf.Threat) bool {
	return t.Attack().Weapon.Damage != nil && !g.Gone(t.Attacker)
}

// ClashAbilities lists the abilities that the holder could answer a waiting attack with.
func ClashAbilities(h wf.View, as wf.ReactionName) (names []string) {
	t := openToClash(h, as)
	if t == nil {
		return nil
	}
	for _, known := range h.Holder.Abilities {
		if a := known.InUse(); a.Damage != nil && !a.Self && h.PlanDeed(clashDeed(t, &a)) == nil {
			names = append(names, a.Name)
		}
	}
	return names
}

// openToClash is the attack that waits on the holder, if nothing bars this reaction to it.
func openToClash(h wf.View, as wf.ReactionName) *wf.Threat {
	for _, t := range Prompts(h.Reader) {
		if t.Defender == h.Holder && !t.Held && clashable(h.Reader, t) && !slices.Contains(t.Used, as) &&
			h.PlanDeed(&wf.Deed{Kind: wf.ReactionDeed, Name: string(as), Who: h.Holder, OutOfTurn: true, Threat: t}) == nil {
			return t
		}
	}
	return nil
}

// AnswerCost is the RP that a Clash with it or a Counter-Strike against it takes: what it costs on a turn.
func AnswerCost(a *wf.Ability) int { return max(a.AP, a.RP, 1) }

func clashDeed(t *wf.Threat, a *wf.Ability) *wf.Deed {
	return &wf.Deed{
		Kind: wf.AbilityDeed, Name: a.Name, Who: t.Defender, Target: t.Attacker, Targets: []*wf.Character{t.Attacker}, Ability: a,
		RP: amounts.Plain(AnswerCost(a)), OutOfTurn: true, Detected: true, Threat: t,
	}
}

// ClashWithAbility pays for one of the ClashAbilities, and answers the waiting attack with it.
func ClashWithAbility(h wf.Hook, as wf.ReactionName, name string) error {
	t := openToClash(h.View, as)
	if t == nil {
		return rules.Refuse("No attack is waiting on %s.", h.Holder.Name)
	}
	a := h.Holder.Ability(name).InUse()
	err := h.Perform(clashDeed(t, &a), func() error {
		t.Used, t.Reacted, t.Gambled = append(t.Used, as), true, true
		use := PowerUse{Name: a.Name, Power: a.Power, Ability: &a, Targets: []*wf.Character{t.Attacker}}
		Clash(h, t, attackWith(h.Game, h.Holder, use, wf.Aim{}))
		giveStates(h.Game, h.Holder, h.Holder, a.Name, a.OwnStates, nil)
		return nil
	})
	if err == nil {
		answered(h.Game, t, loans.PlayerNow(h.Game, h.Holder))
	}
	return err
}

// Clash rolls a threat's damage, then the answer's. The higher lands with the
// dice that it rolled, and a tie stops both.
func Clash(h wf.Hook, t *wf.Threat, answer *wf.Attack) {
	answer.Open = 1
	if answer.Power == nil {
		NoteWeaponUse(h.Game, h.Holder, answer.Carried, answer.Weapon.Type)
		spendShot(h.Game, h.Holder, h.Holder.Wielded(), answer)
	}
	h.Hooks().Launching.Ask(h.Game, h.Holder, answer)
	takeStatesAlong(h.Game, h.Holder, answer)
	reaches := clashReaches(h.Game, t, answer)
	back := threat(h.Game, &wf.Volley{Attacks: []*wf.Attack{answer}}, &wf.Strike{Target: t.Attacker.ID, Blows: []wf.Blow{{}}})
	theirs := rollClashDamage(h.Game, t)
	ours, verdict := rollClashDamage(h.Game, back), "Tie: they cancel out."
	t.Stopped = ours >= theirs
	switch {
	case ours > theirs && !reaches:
		verdict = "It stops the attack, but can't reach the attacker."
	case ours > theirs:
		verdict = "It overrides the attack."
	case ours < theirs:
		verdict = "The attack goes through."
	}
	h.Say(fmt.Sprintf("%s rolls %d damage against %d. %s", answer.Weapon.Name, ours, theirs, verdict))
	if ours > theirs && reaches {
		resolve(h.Game, back, allBlows(back, true))
	}
	noteAmmo(h.Game, back.Volley)
}

// clashReaches reports whether an answer gets as far as the attacker. One who struck in melee has come within reach.
func clashReaches(g *wf.Game, t *wf.Threat, answer *wf.Attack) bool {
	if !t.Attack().Weapon.Ranged() {
		return true
	}
	distance := g.Measure(t.Defender, t.Attacker, t.Attack().Distance)
	if answer.Power != nil {
		use := PowerUse{Power: *answer.Power, Ability: answer.Ability}
		return use.checkRange(distance) == nil
	}
	_, err := rangePenalty(&answer.Weapon, distance.Feet)
	return err == nil && (answer.Weapon.Ranged() || !distance.Apart)
}

// rollClashDamage rolls a threat's damage as it leaves its attackers, before any defence.
func rollClashDamage(g *wf.Game, t *wf.Threat) (total int) {
	for _, blow := range t.Blows {
		d := blowDamage(g, t, blow)
		g.Hooks().Dealing.Ask(g, d.From, d, d.RiderHooks(g)...)
		g.Hooks().Exploiting.Ask(g, d.From, d)
		d.ShareWithComponents()
		d.RollDice(g, &d.Attack.Throws)
		total += d.Total()
	}
	return total
}
