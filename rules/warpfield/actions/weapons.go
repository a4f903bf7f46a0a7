package actions

import (
	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// ReadyWeapon is the weapon in hand, or bare hands if that can't be used or has nothing to shoot.
func ReadyWeapon(g *wf.Game, c *wf.Character) *wf.Weapon {
	w := c.Wielded()
	empty := w.Capacity > 0 && w.Loaded == 0 || shootsItems(w) && SpareAmmunition(g, c, w) == 0
	if empty || !w.Usable() {
		return wf.BareHands()
	}
	return w
}

// rangePenalty is the penalty for a distance, in full steps only.
func rangePenalty(w *wf.Weapon, distance *int) ([]amounts.Part, error) {
	if distance == nil {
		return nil, nil
	}
	feet, penalty := *distance, 0
	switch {
	case !w.Ranged() && feet > w.Reach():
		return nil, rules.Refuse("%s reaches %d ft, not %d. Move closer first.", w.Name, w.Reach(), feet)
	case w.MaxRange > 0 && feet > 2*w.MaxRange:
		return nil, rules.Refuse("%s can't shoot past %d ft, twice its range. Move closer first.", w.Name, 2*w.MaxRange)
	case feet < w.MinRange:
		penalty = (w.MinRange - feet) / 5
	case w.MaxRange > 0 && feet > w.MaxRange:
		penalty = (feet - w.MaxRange) / 10
	}
	if penalty == 0 {
		return nil, nil
	}
	return []amounts.Part{amounts.Flat("range", -penalty)}, nil
}

// NoteWeaponUse notes that a weapon has been used in the encounter, as this type. A vehicle's use is its pilot's.
func NoteWeaponUse(g *wf.Game, c *wf.Character, weapon string, as wf.WeaponType) {
	use := wf.WeaponUse{Name: weapon, Type: as}
	if ride := g.Ride(c); ride != nil && c.GearNamed(weapon).Weapon == nil && as != wf.Unarmed {
		use.With = ride.ID
	}
	if pilot := g.Pilot(c); pilot != nil && g.Encounter().Has(pilot.ID) {
		use.With, c = c.ID, pilot
	}
	if _, member := g.Encounter().Find(c.ID); member != nil {
		member.WeaponUses = rules.AppendNew(member.WeaponUses, use)
	}
}

// weaponOf finds a character's own weapon, or else one that is mounted on their ride.
func weaponOf(g wf.Reader, c *wf.Character, typed string) (w *wf.Weapon, mounted bool, err error) {
	w, err = c.Weapon(typed)
	if v := g.Ride(c); err != nil && v != nil && (g.IsByGM() || !v.IsNPC()) {
		if w, missing := v.Weapon(typed); missing == nil {
			return w, true, nil
		}
	}
	return w, false, err
}

// WeaponNames is the glossary of all that a character could attack with, their ride's weapons included.
func WeaponNames(g *wf.Game, c *wf.Character) *rules.Glossary {
	names := c.Weapons()
	for _, w := range g.MountedFor(c) {
		names.Also(w.Name)
	}
	return names
}
