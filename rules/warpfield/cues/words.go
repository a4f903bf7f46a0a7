// Package cues reads the words of Warp Field that a mission uses: its skills, harm, states, Field steps and moments.
package cues

import (
	"strings"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/battlefields"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/parse"
	"warpbot/rules/warpfield/wares"
)

// Words is what vets a mission for a library.
func Words(reader library.Reader) mission.Words {
	style := battlemap.Style{Tags: content.Book.Names(wf.TerrainKind).Words(), Templates: battlefields.Templates}
	return words{staging.Words{Source: reader.Source, NPCs: library.Kind(wf.NPCShelf), Style: style, Wares: wares.Catalog(reader.Source)}}
}

type words struct{ staging.Words }

func (words) Skill(typed string) error {
	_, err := rules.Parse[wf.Skill](typed)
	return err
}

func (words) Damage(typed string) error {
	_, _, err := Damage(typed)
	return err
}

func (words) Healing(typed string) error {
	_, err := parse.Formula(typed)
	return err
}

func (w words) State(typed string) error {
	_, err := State(typed, w.Source)
	return err
}

func (words) Flow() error { return nil }

func (words) Field(f *mission.Field) error {
	if f.Name != "" {
		if _, err := wf.CleanName(f.Name); err != nil {
			return err
		}
	}
	return PlanOf(*f).Vet()
}

func (words) FieldStep(typed string) error {
	_, err := rules.Parse[field.Step](typed)
	return err
}

func (words) Moment(typed string) error {
	_, err := findMoment(typed)
	return err
}

// Damage reads an amount and perhaps a type, such as "1d4 Piercing".
func Damage(typed string) (amounts.Formula, wf.DamageType, error) {
	typed = strings.TrimSuffix(rules.Tidy(typed), " damage")
	at := strings.LastIndexAny(typed, "0123456789") + 1
	amount, err := parse.Formula(typed[:at])
	if err != nil {
		return nil, "", rules.Refuse("“%s” is no damage. Give a number or dice, and then any type, as in 1d4 Piercing.", typed)
	}
	if at == len(typed) {
		return amount, "", nil
	}
	kind, err := rules.Parse[wf.DamageType](strings.TrimSpace(typed[at:]))
	return amount, kind, err
}

// State reads one with any stacks and duration, as in "Ablaze x2 for 3 rounds". It can be one that only a GM gives.
func State(typed string, source library.Source) (wf.Infliction, error) {
	return parse.Decree(content.Book, typed, func(name string) *wf.HouseState {
		if entry := library.Open[wf.Entry](source.Get(library.Kind(wf.StateShelf), library.KeyOf(name))); entry != nil {
			return entry.State
		}
		return nil
	})
}

// PlanOf is a mission's Field, prepared ahead.
func PlanOf(f mission.Field) field.Plan {
	return field.Plan{
		Name: f.Name, Ahead: true,
		Lines: map[field.Table]string{
			field.Inhabitants: f.Inhabitants, field.Distortion: f.Distortion, field.Terrain: f.Terrain, field.Anomaly: f.Anomaly,
		},
		Story: field.Story{Purpose: f.Purpose, Location: f.Location, Nature: f.Nature, Echoes: f.Echoes},
	}
}
