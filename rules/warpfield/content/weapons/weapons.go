// Package weapons declares weapon properties, weapon Focus effects and Unarmed Styles.
package weapons

import (
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// The properties that other declarations name.
const (
	brace       wf.EffectID = "property:Brace"
	concealable wf.EffectID = "property:Concealable"
	meleeEdge   wf.EffectID = "property:Melee Edge"
	doubleTap   wf.EffectID = "property:Double Tap"

	oneHanded     wf.EffectID = "property:One-Handed"
	paired        wf.EffectID = "property:Paired"
	reach         wf.EffectID = "property:Reach"
	recoil        wf.EffectID = "property:Recoil"
	returning     wf.EffectID = "property:Returning"
	thrown        wf.EffectID = "property:Thrown"
	transformable wf.EffectID = "property:Transformable"
	twoHanded     wf.EffectID = "property:Two-Handed"
	versatile     wf.EffectID = "property:Versatile"
)

// The types whose Focus effects other declarations name.
const (
	dagger     wf.WeaponType = "Dagger"
	greatsword wf.WeaponType = "Greatsword"
	rifle      wf.WeaponType = "Rifle"
	smg        wf.WeaponType = "SMG"
	tonfa      wf.WeaponType = "Tonfa"
	tuner      wf.WeaponType = "Tuner"
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return slices.Concat(meleeProperties, grips, rangedProperties, specialProperties, secondForms, throwing, styles,
		bladeFocuses, greatswordFocuses, bluntFocuses, longFocuses, gunFocuses, missileFocuses, tunerFocuses)
}

var (
	oncePerTurn  = wf.Limit{Times: 1, Per: wf.PerTurn}
	oncePerRound = wf.Limit{Times: 1, Per: wf.PerRound}
)

// has reports whether the hook's weapon has a property or a Focus effect.
func has(h wf.View, id wf.EffectID) bool { return h.WeaponHas(h.Holder, h.Weapon, id) }

func grants(ids ...wf.EffectID) func(wf.View) []wf.EffectID {
	return func(wf.View) []wf.EffectID { return ids }
}

// withWeapon reports whether it is a weapon's attack roll, a Counter-Strike's included.
func withWeapon(t *wf.Test) bool {
	return t.Is(wf.AttackRoll) && t.Weapon != nil && t.Weapon.Type != ""
}

func stacksOf(c *wf.Character, id wf.EffectID) int {
	if state := c.State(id); state != nil {
		return state.Stacks
	}
	return 0
}

func strength(h wf.View) int { return h.Stats(h.Holder).Of(wf.STR) }

func addDie(h wf.View, d *wf.Damage) { h.AddDice(d, h.Weapon.Damage.Die()) }

// stepDice is for an attack's copy of a weapon.
func stepDice(w *wf.Weapon, steps int) {
	for i, dice := range w.Damage {
		w.Damage[i] = dice.Stepped(steps)
	}
}

func chooseNumber(property string, least, most int) func(string) (string, error) {
	return func(typed string) (string, error) {
		n, err := rules.Number(property, strings.TrimLeft(typed, "xX× "), least, most)
		if err != nil {
			return "", rules.Refuse("%s takes a number from %d to %d, not “%s”. Put commas between properties.", property, least, most, typed)
		}
		return strconv.Itoa(n), nil
	}
}

// chosenNumber is what chooseNumber let through.
func chosenNumber(h wf.View) int {
	n, _ := strconv.Atoi(h.Choice)
	return n
}
