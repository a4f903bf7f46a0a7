package warpfield

import (
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
)

// Property is an effect with what was chosen along with it, such as Penetrating 2.
type Property struct {
	ID     EffectID `json:"id"`
	Choice string   `json:"choice,omitzero"`
}

// Lining is a property of armor.
type Lining struct{ Property }

func (p Property) String() string { return strings.TrimSpace(p.ID.Name() + " " + p.Choice) }

// MaxProperties is how many a piece of gear holds before each more needs a Negative one.
const MaxProperties = 5

// Overload is how many properties these are past what their Negative ones allow.
func (b *Book) Overload(all []Property) int {
	over := -MaxProperties
	for _, p := range all {
		if b.Effect(p.ID).Negative {
			over--
		} else {
			over++
		}
	}
	return over
}

// Adding is these properties and one more, with any that merge merged. A weapon has a
// property once: of two numbers it keeps the higher, and of other choices the newer.
func (b *Book) Adding(all []Property, p Property) []Property {
	at := slices.IndexFunc(all, func(had Property) bool { return had.ID == p.ID })
	if at < 0 || p.ID.Kind() != PropertyKind {
		return b.Merged(rules.AppendNew(slices.Clip(all), p))
	}
	if all[at].number() > p.number() {
		return all
	}
	all = slices.Clone(all)
	all[at] = p
	return all
}

// number is its choice, or 0 if that is no number.
func (p Property) number() int {
	n, _ := strconv.Atoi(p.Choice)
	return n
}

// Merged puts one property in the place of those that it stands for.
func (b *Book) Merged(all []Property) []Property {
	has := func(id EffectID) bool { return slices.ContainsFunc(all, func(p Property) bool { return p.ID == id }) }
	for _, whole := range b.OfKind(PropertyKind) {
		if whole.Merges == nil || !has(whole.ID) && slices.ContainsFunc(whole.Merges, func(id EffectID) bool { return !has(id) }) {
			continue
		}
		all = slices.DeleteFunc(slices.Clone(all), func(p Property) bool { return slices.Contains(whole.Merges, p.ID) })
		all = rules.AppendNew(all, Property{ID: whole.ID})
	}
	return all
}

// inHand is Wielded, without a new pair of hands each time for those who have no weapon.
func (g *Game) inHand(c *Character) *Weapon {
	if len(c.Arms) > 0 {
		return c.Wielded()
	}
	if g.hands == nil {
		g.hands = BareHands()
	}
	return g.hands
}

// isPlain reports whether a weapon has no effects but those of its type.
func (w *Weapon) isPlain() bool { return len(w.Properties) == 0 && len(w.Mods) == 0 && w.Second == nil }

// fitted is a property or a Focus effect as a weapon has it.
type fitted struct {
	effect *Effect
	choice string
}

const usualFittings = 8

func (f fitted) view(g *Game, c *Character, w *Weapon) View {
	return View{Reader: g, Holder: c, Effect: f.effect, Stacks: 1, Weapon: w, Choice: f.choice}
}

// weaponEffects adds a weapon's to an empty list: each once, however many ways the weapon has it.
func (g *Game) weaponEffects(all []fitted, c *Character, w *Weapon) []fitted {
	if !w.Usable() {
		return all
	}
	for _, p := range g.Book.moddedProperties(w) {
		all = g.fit(all, c, w, fitted{g.Book.Effect(p.ID), p.Choice})
	}
	level := g.Proficiency(c, w.Type)
	for _, focus := range g.Book.weaponFocuses[w.Type] {
		if focus.Level == 0 || level >= focus.Level && !g.unfocused(all, c, w) {
			all = g.fit(all, c, w, fitted{effect: focus})
		}
	}
	return all
}

// fit adds an effect that is not there yet, and those that it grants.
func (g *Game) fit(all []fitted, c *Character, w *Weapon, f fitted) []fitted {
	if slices.ContainsFunc(all, func(had fitted) bool { return had.effect == f.effect }) {
		return all
	}
	all = append(all, f)
	if f.effect.Grants == nil {
		return all
	}
	for _, id := range f.effect.Grants(f.view(g, c, w)) {
		granted := g.Book.Effect(id)
		all = g.fit(all, c, w, fitted{granted, granted.Usual})
	}
	return all
}

func (g *Game) unfocused(all []fitted, c *Character, w *Weapon) bool {
	return slices.ContainsFunc(all, func(f fitted) bool { return f.effect.Unfocuses != nil && f.effect.Unfocuses(f.view(g, c, w)) })
}

// WeaponHooks lists the effects of a weapon that is not the one in use.
func (g *Game) WeaponHooks(c *Character, w *Weapon) (hooks []View) {
	for _, f := range g.weaponEffects(make([]fitted, 0, usualFittings), c, w) {
		hooks = append(hooks, f.view(g, c, w))
	}
	return hooks
}

// WeaponHas reports whether a weapon has a property or a Focus effect in these hands, by any means.
func (g *Game) WeaponHas(c *Character, w *Weapon, id EffectID) bool {
	all := g.weaponEffects(make([]fitted, 0, usualFittings), c, w)
	return slices.ContainsFunc(all, func(f fitted) bool { return f.effect.ID == id })
}

// Proficiency is a character's level in a weapon type as it stands, with what its states add. A vehicle has its pilot's.
func (g *Game) Proficiency(c *Character, kind WeaponType) int {
	c = g.Operator(c)
	level := kind.Of(c).Level
	for _, state := range c.States {
		for _, part := range state.Parts {
			if h := g.Held(c, part); h.Effect.Masters != nil {
				level += h.Effect.Masters(h, kind)
			}
		}
	}
	return level
}
