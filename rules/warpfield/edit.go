package warpfield

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
)

// Reading is one line of a sheet in the game's own wording, such as "HP 12/20".
type Reading struct {
	Label, Value string
	Private      bool // for the character's player and the GM alone
}

func (r Reading) String() string { return r.Label + " " + r.Value }

// Edits is changes by hand that take effect together.
type Edits struct {
	ByGM     bool
	fields   []fieldEdit
	training []Training
	remarks  []string
}

type fieldEdit struct {
	rule  *fieldRule
	typed string
}

// Set adds a field's new value, as typed. HP may come with its maximum: "12/20".
func (e *Edits) Set(field Field, typed string) {
	if now, most, both := strings.Cut(typed, "/"); both && field == HPField {
		e.Set(MaxHPField, most)
		typed = now
	}
	e.fields = append(e.fields, fieldEdit{field.rule(), strings.TrimSpace(typed)})
}

// Train adds a change to a skill or a weapon proficiency.
func (e *Edits) Train(t Training) { e.training = append(e.training, t) }

func (e *Edits) sets(field Field) bool {
	return slices.ContainsFunc(e.fields, func(f fieldEdit) bool { return f.rule.field == field })
}

// SetsAttributes reports whether any attribute is given.
func (e *Edits) SetsAttributes() bool {
	return slices.ContainsFunc(Attributes, func(a Attribute) bool { return e.sets(a.Field()) })
}

func (e *Edits) apply(c *Character, at stage) error {
	for _, edit := range e.fields {
		if edit.rule.stage != at {
			continue
		}
		if edit.rule.npcOnly && !c.IsNPC() {
			return rules.Refuse("Only an NPC has a %s, and %s is a player's character.", edit.rule.field, c.Name)
		}
		if err := edit.rule.set(c, edit.typed); err != nil {
			return err
		}
	}
	return nil
}

// build applies all but the pools.
func (g *Game) build(c *Character, edits Edits) error {
	for _, at := range []stage{baseStage, derivedStage} {
		if err := edits.apply(c, at); err != nil {
			return err
		}
	}
	for _, training := range edits.training {
		if err := training.apply(c, edits.ByGM); err != nil {
			return err
		}
	}
	g.settle(c)
	return nil
}

// Edit changes a sheet by hand.
func (g *Game) Edit(c *Character, edits Edits) error {
	before, name, first := c.readings(), c.Name, len(g.Facts)
	if err := g.build(c, edits); err != nil {
		return err
	}
	if err := edits.apply(c, poolStage); err != nil {
		return err
	}
	if rules.Fold(c.Name) != rules.Fold(name) {
		if err := g.CheckNameFree(c); err != nil {
			return err
		}
	}
	edited := Edited{Who: c, Changes: c.changesFrom(before)}
	if edited.Changes == nil {
		edited.Changes = edits.unchanged(c)
	}
	g.Facts = slices.Insert(g.Facts, first, Fact(edited))
	g.remark(c, edits)
	return nil
}

// ReportChanges says how a character differs from an earlier copy of itself.
func (g *Game) ReportChanges(earlier, c *Character) {
	if changes := c.changesFrom(earlier.readings()); changes != nil {
		g.report(Edited{Who: c, Changes: changes})
	}
}

func (c *Character) changesFrom(before []Reading) (changes []Change) {
	for i, now := range c.readings() {
		if now != before[i] {
			changes = append(changes, Change{Reading: now, Was: before[i].Value})
		}
	}
	return changes
}

// unchanged lets a single edit show its line even when that stayed the same.
func (e *Edits) unchanged(c *Character) []Change {
	var reading Reading
	switch {
	case len(e.fields)+len(e.training) != 1:
		return nil
	case len(e.fields) == 1:
		reading = e.fields[0].rule.read(c)
	default:
		reading = Standing(c, e.training[0].Subject)
	}
	return []Change{{Reading: reading, Was: reading.Value}}
}

func (g *Game) remark(c *Character, edits Edits) {
	for _, text := range edits.remarks {
		g.report(Noted{Who: c, Text: text})
	}
}

// readings lists every line that a sheet can have, always in the same order.
func (c *Character) readings() (all []Reading) {
	for _, rule := range fieldRules {
		if rule.field != MaxHPField { // the HP line has it
			all = append(all, rule.read(c))
		}
	}
	stats := c.Stats()
	all = append(all,
		Reading{Label: "Move", Value: fmt.Sprintf("%d ft", stats.Move)},
		Reading{Label: "Pressure", Value: strconv.Itoa(stats.Pressure)})
	for _, subject := range trainable {
		all = append(all, Standing(c, subject))
	}
	return all
}

func (r *fieldRule) read(c *Character) Reading {
	return Reading{Label: r.label, Value: r.get(c), Private: r.private}
}

// Details lists the fields that set this character apart from a blank one,
// other than its name, attributes, pools and notes.
func (c *Character) Details() (details []Reading) {
	usual := blank(c.Player)
	for _, rule := range fieldRules {
		if reading := rule.read(c); rule.isDetail() && reading != rule.read(usual) {
			details = append(details, reading)
		}
	}
	return details
}

func (r *fieldRule) isDetail() bool {
	isAttribute := slices.Contains(Attributes, Attribute(r.label))
	return r.stage == baseStage && !r.private && !isAttribute && r.field != NameField
}

// trainable is every skill, and then every weapon type.
var trainable = func() (all []Subject) {
	for _, rule := range Skills {
		all = append(all, rule.Skill)
	}
	for _, weapon := range WeaponTypes() {
		all = append(all, weapon)
	}
	return all
}()

// WeaponTypes lists them in the book's order.
func WeaponTypes() (all []WeaponType) {
	for _, word := range weaponTypes.Words() {
		all = append(all, WeaponType(word))
	}
	return all
}
