package actions

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/loans"
)

// Provoke gives the holder one attack on a foe with the hook's weapon, in place of any
// like it that is unused. It reports whether the holder could make that attack now.
func Provoke(h wf.Hook, mode wf.Mode, target *wf.Character) bool {
	e := h.Encounter()
	_, member := e.Find(h.Holder.ID)
	if member == nil || target.Side == h.Holder.Side {
		return false
	}
	fresh := wf.Provocation{Mode: mode, Target: target.ID, Weapon: h.Weapon.Name, Turn: e.Turns}
	member.Provocations = slices.DeleteFunc(member.Provocations, func(old wf.Provocation) bool { return old.Turn != e.Turns })
	if !CanAttack(h.Game, h.Holder, target, wf.Aim{Mode: mode, Free: true}) {
		return false
	}
	member.Provocations = rules.AppendNew(member.Provocations, fresh)
	return CanAttack(h.Game, h.Holder, target, wf.Aim{Mode: mode})
}

// provocationOf is the one that an attack takes.
func provocationOf(g wf.Reader, s plannedSwing) wf.Provocation {
	return wf.Provocation{Mode: s.aim.Mode, Target: s.deed.Targets[0].ID, Weapon: s.weapon.Name, Turn: g.Encounter().Turns}
}

// checkProvoked refuses an attack as a reaction to nothing.
func checkProvoked(g wf.Reader, s plannedSwing) error {
	c := s.deed.Who
	_, member := g.Encounter().Find(c.ID)
	if !s.mode.Provoked || s.deed.Free || member == nil || slices.Contains(member.Provocations, provocationOf(g, s)) {
		return nil
	}
	return rules.Refuse("Nothing that %s has done this turn lets %s react with %s. "+
		"A rule has to give that chance, once each time; add free:True if the GM allows it.", s.deed.Targets[0].Name, c.Name, s.weapon.Name)
}

func useProvocation(g *wf.Game, s plannedSwing) {
	if _, member := g.Encounter().Find(s.deed.Who.ID); member != nil {
		used := provocationOf(g, s)
		member.Provocations = slices.DeleteFunc(member.Provocations, func(p wf.Provocation) bool { return p == used })
	}
}

// Forestall has an ally's attacks wait while the holder decides whether to use its Provocation first.
// It reports whether they will, which they do only for one who is asked about reactions and has not let one go this turn.
func Forestall(h wf.Hook, d *wf.Deed) bool {
	_, member := h.Encounter().Find(h.Holder.ID)
	if h.Holder.Reactions != wf.AskReactions || h.Holder.Away || member.Hidden || member.Yielded == h.Encounter().Turns {
		return false
	}
	for _, attack := range d.Attacks {
		attack.Forestalled = rules.AppendNew(attack.Forestalled, h.Holder.ID)
	}
	return d.Attacks != nil
}

// Forestallers lists the attacker's allies who can still strike the defender first.
func Forestallers(g *wf.Game, t *wf.Threat) (allies []*wf.Character) {
	for _, blow := range t.Blows {
		for _, ally := range g.Characters(t.Volley.Attacks[blow.Attack].Forestalled) {
			if ally != nil && g.Encounter().Has(ally.ID) && CanAttack(g, ally, t.Defender, wf.Aim{Mode: wf.AsReaction}) {
				allies = rules.AppendNew(allies, ally)
			}
		}
	}
	return allies
}

// holdsForAllies reports whether a strike waits for one of its Forestallers. Once it is let go, it is never held again.
func holdsForAllies(g *wf.Game, t *wf.Threat) bool {
	if t.Answer == "" && Forestallers(g, t) != nil {
		t.Held = true
		return true
	}
	for _, blow := range t.Blows {
		if attack := t.Volley.Attacks[blow.Attack]; attack.Open == 1 {
			attack.Forestalled = nil
		}
	}
	if t.Held {
		t.Held, t.Asked = false, false
		t.Volley.Step++
	}
	return false
}

// letGoFirst has the presser's characters, or for a GM all, give up striking before a held attack for this turn.
func letGoFirst(g *wf.Game, t *wf.Threat, by table.PlayerID) error {
	waiting := Forestallers(g, t)
	yielding := slices.DeleteFunc(slices.Clone(waiting), func(ally *wf.Character) bool { return !loans.Plays(g, by, ally) && !g.ByGM })
	if len(yielding) == 0 && len(waiting) > 0 {
		return rules.Refuse("That is for %s to answer, or a GM.", waiting[0].Name)
	}
	for _, ally := range yielding {
		_, member := g.Encounter().Find(ally.ID)
		member.Yielded = g.Encounter().Turns
		for _, attack := range t.Volley.Attacks {
			attack.Forestalled = slices.DeleteFunc(attack.Forestalled, func(id table.CharacterID) bool { return id == ally.ID })
		}
	}
	answered(g, t, by)
	return nil
}

// OpenChances lists those of this turn that the NPCs can still take.
func OpenChances(g *wf.Game) (open []wf.Offered) {
	e := g.Encounter()
	for _, member := range e.Combatants() {
		for _, chance := range member.Chances {
			if chance.Turn != e.Turns || !e.Has(chance.Target) {
				continue
			}
			o := wf.Offered{Who: g.Character(member.ID), Act: chance.Act, Mode: chance.Mode, Target: g.Character(chance.Target)}
			if canTake(g, o) {
				open = append(open, o)
			}
		}
	}
	return open
}

func canTake(g *wf.Game, o wf.Offered) bool {
	if o.Mode != "" {
		return CanAttack(g, o.Who, o.Target, wf.Aim{Mode: o.Mode})
	}
	return slices.ContainsFunc(actsFor(g, o.Who, o.Target), func(act openAct) bool {
		return act.Name == o.Act && (act.Plan == nil || act.Plan(act.view, &wf.Deed{Who: o.Who, Target: o.Target}) == nil)
	})
}
