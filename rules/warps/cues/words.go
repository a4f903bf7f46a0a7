// Package cues reads the words of WARPS that a mission uses: its Checks, harm, states and moments.
package cues

import (
	"regexp"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/warps"
	"warpbot/rules/warps/battlefields"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/terrain"
	"warpbot/rules/warps/wares"
)

// Words is what vets a mission for a library.
func Words(reader library.Reader) mission.Words {
	style := battlemap.Style{Templates: battlefields.Templates, Tags: terrain.TerrainTags()}
	return words{staging.Words{Source: reader.Source, NPCs: catalog.NPCShelf.Kind(), Style: style, Wares: wares.Catalog(reader.Source)}}
}

type words struct{ staging.Words }

// What WARPS does not have.
var (
	ErrNoFlow  = rules.Refuse("WARPS has no Flow. Leave that out.")
	ErrNoField = rules.Refuse("WARPS has no Fields. Leave that out.")
)

func (words) Flow() error                { return ErrNoFlow }
func (words) Field(*mission.Field) error { return ErrNoField }
func (words) FieldStep(string) error     { return ErrNoField }

func (words) Skill(typed string) error {
	_, err := terms.ParseCheck(typed)
	return err
}

func (words) Damage(typed string) error {
	_, err := ParseBlow(typed)
	return err
}

func (words) Healing(typed string) error {
	_, err := terms.ParseAmount(typed)
	return err
}

func (words) State(typed string) error {
	_, err := content.Book.ParseInfliction(typed)
	return err
}

func (words) Moment(typed string) error {
	_, err := findMoment(typed)
	return err
}

// Blow is damage by decree.
type Blow struct {
	Amount terms.Check
	Type   terms.DamageType // with none, armor does not count
	Area   warps.AreaName   // with none, or one that the body lacks, it is the Torso
}

var blowParts = regexp.MustCompile(`(?i)^(\d+[DS]?(?: ?\+ ?\d+[DS])*)(?: (\pL+))??(?: damage)?(?: to (?:the )?(.+))?$`)

// ParseBlow reads an amount, and then any type and Body Area, as in "2", "3D Slash" or "2 Crush to the Legs".
func ParseBlow(typed string) (b Blow, err error) {
	parts := blowParts.FindStringSubmatch(rules.Tidy(typed))
	if parts == nil {
		return b, rules.Refuse("“%s” is no damage. Give a number or dice, and then any type and Body Area, as in 3D Slash to the Legs.", typed)
	}
	b.Area = warps.AreaName(parts[3])
	b.Amount, err = terms.ParseAmount(parts[1])
	if err != nil || parts[2] == "" {
		return b, err
	}
	b.Type, err = rules.Parse[terms.DamageType](parts[2])
	return b, err
}
