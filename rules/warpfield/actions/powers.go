package actions

import (
	"cmp"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// PowerUse is one Power put to use.
type PowerUse struct {
	Name    string
	Power   wf.Power
	Ability *wf.Ability     // nil for an item
	Targets []*wf.Character // with none, a helpful Power acts on its user

	caught *catch // nil unless the map has laid out an area
}

// UsePowers pays for a deed once, and plays each of its uses. Their targets are their own, not the aim's.
func UsePowers(g *wf.Game, deed *wf.Deed, aim wf.Aim, uses ...PowerUse) error {
	c := deed.Who
	if err := planUses(g, deed, aim, uses); err != nil {
		return err
	}
	if len(deed.Targets) > 1 || deed.Target != c {
		g.Meet(c)
	}
	for _, target := range deed.Targets {
		if target != c {
			g.MarkMet(target)
		}
	}
	if err := g.PayForDeed(deed); err != nil {
		return err
	}
	for _, use := range uses {
		if use.Power.Strikes() {
			attack := attackWith(g, c, use, aim)
			deed.Attacks = append(deed.Attacks, attack)
			launch(g, ownVolley(g, deed.OutOfTurn), attack, use.Targets, aim, nil)
		}
	}
	g.AfterDeed(deed)
	// All that a reaction does comes before the attack that it answers, and a pool waits for the rest of its team.
	if !deed.OutOfTurn && aim.Mode != wf.Pooled {
		advanceQueue(g)
	}
	for _, use := range uses {
		if !use.Power.Strikes() {
			applyWithoutAttack(g, c, use)
			applyToStrays(g, c, use)
		}
		giveStates(g, c, c, use.Name, use.Power.OwnStates, nil)
	}
	if deed.OutOfTurn {
		advanceQueue(g)
	}
	return nil
}

func planUses(g *wf.Game, deed *wf.Deed, aim wf.Aim, uses []PowerUse) error {
	if aim.At != nil && !slices.ContainsFunc(uses, func(use PowerUse) bool { return use.Power.Extent().Shape != "" && g.Mapped(deed.Who) }) {
		return checkCell(g, deed.Who, deed.Name, wf.Extent{}, aim)
	}
	strikes := waitingStrikes(g)
	deed.Free, deed.Detected, deed.Targets = aim.Free, aim.Detected, []*wf.Character{} // nil would be an ability on paper
	deed.Area = !slices.ContainsFunc(uses, func(use PowerUse) bool { return !use.Power.Area && !use.Power.Self })
	for i := range uses {
		if err := aimPower(g, deed.Who, &uses[i], aim); err != nil {
			return err
		}
		for _, target := range uses[i].Targets {
			deed.Targets = rules.AppendNew(deed.Targets, target)
			strikes++
		}
	}
	if err := checkSingledOut(aim, slices.Concat(g.Characters(aim.Targets), deed.Targets)); err != nil {
		return err
	}
	if strikes > wf.MaxStrikes {
		return errTooManyStrikes
	}
	return planOnAll(g, deed)
}

// ownVolley is the one volley of this action, which a group shares.
func ownVolley(g *wf.Game, reaction bool) *wf.Volley {
	for _, volley := range *g.Queue() {
		if volley.ID == g.Action {
			return volley
		}
	}
	return newVolley(g, reaction)
}

// Helpful reports whether a Power is meant for its user and their allies.
func Helpful(g wf.Reader, p *wf.Power) bool {
	return p.Self || !p.Strikes() && p.Push == 0 && !slices.ContainsFunc(p.States, func(i wf.Infliction) bool { return !IsBoon(g, i) })
}

// IsBoon reports whether its holder is glad of a state.
func IsBoon(g wf.Reader, i wf.Infliction) bool {
	if i.House == nil {
		return g.Rulebook().Effect(i.ID).Boon
	}
	return i.House.Damage == nil && !slices.ContainsFunc(i.House.Passive, func(m wf.Modifier) bool { return m.By < 0 })
}

func checkPowerUse(g *wf.Game, c *wf.Character, use *PowerUse, aim wf.Aim) error {
	power := &use.Power
	if power.Self || use.Targets == nil && Helpful(g, power) {
		use.Targets = []*wf.Character{c}
		return nil
	}
	switch most := power.Reaches(); {
	case use.Targets == nil:
		return rules.Refuse("%s needs a target. Add the target option.", use.Name)
	case len(use.Targets) > most:
		return rules.Refuse("%s takes %d at most, not %d targets. Name fewer.", use.Name, most, len(use.Targets))
	}
	for nth, target := range use.Targets {
		if target == c && power.Strikes() && !power.Area {
			return errOwnTarget(c)
		}
		if target == c {
			continue
		}
		if err := g.CheckInSight(target); err != nil {
			return err
		}
		if givenCover(aim, target) == wf.FullCover {
			return errFullCover
		}
		if (nth == 0 || !power.Area) && outOfSight(g, c, target, aim) {
			return errOutOfSight(c, target)
		}
		if err := use.checkRange(g.Measure(c, target, aim.Distance)); err != nil && (nth == 0 || !power.Area) {
			return err
		}
	}
	return g.CheckPresent(use.Targets)
}

// melee reports whether it strikes at close quarters.
func (use *PowerUse) melee() bool {
	if use.Ability != nil {
		return use.Ability.Melee()
	}
	return use.Power.Range > 0 && use.Power.Range <= wf.MeleeReach
}

// reach is how far it goes in these hands, or 0 if nobody has said.
func (use *PowerUse) reach(c *wf.Character) int {
	switch {
	case use.Power.Range > 0 || !use.melee():
		return use.Power.Range
	case use.Ability.Tagged(wf.MeleeWeaponTag) && !c.Wielded().Ranged():
		return c.Wielded().Reach()
	}
	return wf.MeleeReach
}

func (use *PowerUse) checkRange(d wf.Distance) error {
	switch reach := use.reach(d.From); {
	case reach == 0:
	case d.Feet != nil && *d.Feet > reach && use.Power.Range == 0:
		return rules.Refuse("%s is melee, and reaches %d ft, not %d. Move closer, or give it a range with %s.",
			use.Name, reach, *d.Feet, remedy.CreateAbility)
	case d.Feet != nil && *d.Feet > reach:
		return rules.Refuse("%s reaches %d ft, not %d. Move closer first.", use.Name, reach, *d.Feet)
	case d.Apart && (use.melee() || reach <= wf.MeleeReach):
		return errApart(use.Name, d.To)
	}
	return nil
}

// attackWith gives the attack a stand-in weapon, so that it goes the way of any other.
func attackWith(g *wf.Game, c *wf.Character, use PowerUse, aim wf.Aim) *wf.Attack {
	power := use.Power
	attack := &wf.Attack{
		Attacker: c.ID, Power: &power, Ability: use.Ability, Area: power.Area, Cover: aim.Cover, Targets: len(use.Targets),
		Weapon: wf.Weapon{Form: wf.Form{Name: use.Name, Damage: power.Damage, DamageType: power.DamageType}, Hurled: !use.melee()},
	}
	if len(use.Targets) == 1 {
		attack.Distance = g.Measure(c, use.Targets[0], aim.Distance).Feet
	}
	use.caught.markOn(attack)
	if trial := power.Trial(); trial == wf.ByEvasion || trial == wf.ByResist {
		attack.DR = DROf(g, c, &power, use.Ability).Total()
	}
	return attack
}

// proficiencyBonus is the proficiency's part in an attack roll or a DR, if the ability has one.
func proficiencyBonus(a *wf.Ability, c *wf.Character) []amounts.Part {
	if a == nil || a.Proficiency == "" {
		return nil
	}
	return []amounts.Part{amounts.Flat(string(a.Proficiency), a.Proficiency.Subject().Of(c).Level)}
}

// DROf works out the DR of an ability's Power, or with no ability an item's.
func DROf(g *wf.Game, c *wf.Character, power *wf.Power, ability *wf.Ability) amounts.Amount {
	d := wf.Difficulty{Amount: amounts.Plain(cmp.Or(power.DR, wf.UsualDR)), Ability: ability}
	if ability == nil {
		return d.Amount
	}
	if power.DR == 0 && ability.Attribute != "" {
		attribute := amounts.Flat(string(ability.Attribute), g.Stats(c).Of(ability.Attribute))
		d.Parts = append([]amounts.Part{attribute}, proficiencyBonus(ability, g.Operator(c))...)
	}
	g.Hooks().Setting.Ask(g, c, &d)
	return d.Amount
}
