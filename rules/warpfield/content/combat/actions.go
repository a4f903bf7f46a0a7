package combat

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/remedy"
)

const (
	useItemHelp = "1 AP from Quick Access, or 2 AP from your pack"
	reloadHelp  = "1 to 3 AP by weapon type; with fewer, 1 AP loads a part"
	otherItem   = "Something else"
)

var basicActions = []wf.Effect{
	{
		ID:   "rule:Fatigue",
		Does: "−1 a level to checks, contests, attacks, ability rolls and Evasion.",
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if !t.Is(wf.InitiativeRoll, wf.SurvivalRoll) {
				h.Add(t, -h.Holder.Fatigue)
			}
		}},
	},
	{
		ID:   "rule:Free move",
		Does: "A free move, from a Team Up or Pursuit, makes the next move cost 1 AP less. Pursuit's provokes no reaction.",
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if member := freeMover(h, d); member != nil {
					h.Add(&d.AP, -1)
					d.Quiet = member.QuietMoves > 0
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if member := freeMover(h.View, d); member != nil {
					member.FreeMoves--
					member.QuietMoves = max(0, member.QuietMoves-1)
				}
			},
		},
	},
	{
		ID: "rule:Actions", Order: -1,
		Acts: []wf.Act{
			{Name: wf.MoveAct, Help: "1 AP: your Move in feet", Kind: wf.MoveDeed, AP: 1, Plan: planMove, Do: move},
			{Name: "Interact", Help: "1 AP: a door, a lever", AP: 1},
			// The first that is open counts. They read alike, so an NPC's card does not show which.
			{
				Name: wf.UseItemAct, Help: useItemHelp, Anytime: true, Do: useItem, // an item's use is a deed of its own
				Open:    func(h wf.View) bool { return h.Holder.UsableItems() != nil },
				Choices: itemChoices,
			},
			{Name: wf.UseItemAct, Help: useItemHelp, AP: 2},
			{
				Name: "Switch weapon", Help: "Free from Quick Access, or 1 AP from your pack", Anytime: true, OnSheet: true,
				Open: func(h wf.View) bool { return otherWeapons(h) != nil }, Choices: otherWeapons, Do: switchWeapon,
			},
			{
				Name: wf.AbilityAct, Help: "Its own AP: an ability that you keep on paper", Kind: wf.AbilityDeed,
				Plan: planAbility, Do: useAbility,
			},
			{
				Name: wf.ReloadAct, Help: reloadHelp, Plan: planReload, Do: reload,
				Open: reloadsMounted, Choices: reloadChoices, FirstChoice: true,
			},
			{
				Name: wf.ReloadAct, Help: reloadHelp, Plan: planReload, Do: reload,
				Open: func(h wf.View) bool { return h.Holder.Wielded().Reloadable() },
			},
			posture("Crouch", states.Crouching),
			posture("Drop prone", states.Prone),
		},
	},
}

// freeMover is the holder's place in the fight, if the deed uses one of its free moves. A move that costs nothing uses none.
func freeMover(h wf.View, d *wf.Deed) *wf.Combatant {
	_, member := h.Encounter().Find(h.Holder.ID)
	if member == nil || member.FreeMoves == 0 || d.Kind != wf.MoveDeed || d.Free || d.AP.Parts == nil || d.AP.Parts[0].Bonus == 0 {
		return nil
	}
	return member
}

func planMove(h wf.View, d *wf.Deed) error { return d.Span(h.MoveInto(h.Holder, d.Route)) }

func move(h wf.Hook, d *wf.Deed) error {
	if d.Path == nil && d.Zone == nil && !d.Leaves && d.Number > 0 && h.Mapped(h.Holder) {
		h.SayHow("The token stays where it is. %s walks it across the map.", remedy.Walk)
	}
	actions.Stroll(h.Game, d)
	return nil
}

func planAbility(_ wf.View, d *wf.Deed) error {
	if d.Ability == nil {
		return rules.Refuse("An ability needs its name and cost. Use the Ability button, or %s with action:Ability alone.",
			remedy.TakeAction)
	}
	d.Name, d.AP, d.Number = d.Ability.Name, amounts.Plain(d.Number), 0
	return nil
}

func useAbility(h wf.Hook, d *wf.Deed) error {
	if d.Roll != nil {
		h.As(h.Holder, d.Ability.Name).Try(wf.Test{Kind: wf.AbilityRoll, Who: h.Holder, Ability: d.Ability, Situation: *d.Roll})
	}
	return nil
}

func itemChoices(h wf.View) []string {
	if h.Holder.Item(otherItem) != nil {
		return h.Holder.UsableItems()
	}
	return append(h.Holder.UsableItems(), otherItem)
}

func useItem(h wf.Hook, d *wf.Deed) error {
	if h.Holder.Item(d.Choice) == nil {
		return actions.UsePaperItem(h, d.Free)
	}
	item, err := h.Holder.FindGear(d.Choice)
	if err != nil {
		return err
	}
	aim := wf.Aim{Free: d.Free, Detected: d.Detected}
	if d.Target != nil {
		aim.Targets = []table.CharacterID{d.Target.ID}
	}
	return actions.UseItem(h.Game, h.Holder, item, aim)
}

func otherWeapons(h wf.View) (names []string) {
	for _, w := range h.Holder.Arsenal() {
		if w.Name != h.Holder.Wielded().Name {
			names = append(names, w.Name)
		}
	}
	return names
}

func switchWeapon(h wf.Hook, d *wf.Deed) error {
	weapon, err := h.Holder.Weapon(d.Choice)
	if err != nil {
		return err
	}
	return inventory.Wield(h.Game, h.Holder, weapon, d.Free)
}

// reloadsMounted reports whether there is more to reload than the weapon in hand.
func reloadsMounted(h wf.View) bool {
	if h.Holder.Vehicle == nil && h.Ride(h.Holder) == nil {
		return false
	}
	return slices.ContainsFunc(h.Reloadables(h.Holder), func(w *wf.Weapon) bool { return w != h.Holder.Wielded() })
}

func reloadChoices(h wf.View) (names []string) {
	for _, w := range h.Reloadables(h.Holder) {
		names = append(names, w.Name)
	}
	return names
}

func planReload(h wf.View, d *wf.Deed) error { return actions.PlanReload(h.Reader, d) }

func reload(h wf.Hook, d *wf.Deed) error {
	actions.Reload(h.Game, d)
	return nil
}

func posture(name wf.ActName, state wf.EffectID) wf.Act {
	return wf.Act{
		Name: name, Help: "Free: become " + state.Name(),
		Open: func(h wf.View) bool {
			return !h.Holder.Has(state) && !h.Holder.Has(states.Prone) && !h.Holder.Maneuvers()
		},
		Do: func(h wf.Hook, _ *wf.Deed) error {
			return h.AddState(h.Holder, wf.Gain{State: wf.State{ID: state, By: h.Holder.ID}})
		},
	}
}
