package format

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"warpbot/rules/grid"
	"warpbot/rules/mission"
)

// This file holds a mission to the zones that its templates give it. Those depend on the size and the seed, so the maps have to be
// laid out. What it finds are no faults, since an exported library has to come back whole.

// cellBudget is how many more cells may be laid out for one file.
type cellBudget int

// mostCells has room for some 300 maps of the usual size, and keeps a file of huge ones from taking minutes.
const mostCells cellBudget = 100_000

func hasTemplate(s *mission.Scene) bool { return s.Map != nil && s.Map.Kind != "" }

// survey is one mission's maps being laid out.
type survey struct {
	words    mission.Words
	budget   *cellBudget
	zones    map[*mission.Scene]names // nil where they could not be found out
	warnings []string
}

// templateWarnings is for a mission with no faults.
func (v *vetting) templateWarnings(budget *cellBudget) []string {
	s := &survey{words: v.words, budget: budget, zones: map[*mission.Scene]names{}}
	for i := range v.mission.Scenes {
		scene := &v.mission.Scenes[i]
		if hasTemplate(scene) && len(scene.Zones)+len(scene.Map.Paint) > 0 { // its own zones and the template's count towards one limit
			s.zonesOf(scene)
		}
	}
	for _, here := range v.settings {
		for _, name := range slices.Sorted(maps.Values(here.presumed)) {
			s.lookFor(name, here.templated)
		}
	}
	return s.warnings
}

// zonesOf lays a map out once, and only while the budget lasts.
func (s *survey) zonesOf(scene *mission.Scene) names {
	if zones, tried := s.zones[scene]; tried {
		return zones
	}
	s.zones[scene] = nil
	cells, err := scene.Map.Cells(grid.Squares)
	cost := cellBudget(cells.Columns * cells.Rows)
	if err != nil || cost > *s.budget {
		return nil
	}
	*s.budget -= cost
	zones, err := s.words.Generated(scene)
	if err != nil {
		s.warn(fmt.Sprintf("The map of “%s” can't be laid out. %v", scene.Name, err))
		return nil
	}
	s.zones[scene] = names{}
	s.zones[scene].add(zones...)
	return s.zones[scene]
}

// lookFor warns of a zone that none of these maps has.
func (s *survey) lookFor(name string, scenes []*mission.Scene) {
	all := names{}
	for _, scene := range scenes {
		zones := s.zonesOf(scene)
		if zones == nil || zones.has(name) {
			return
		}
		maps.Copy(all, zones)
	}
	if len(scenes) > 1 {
		s.warn(fmt.Sprintf("No map has a zone called “%s”.%s", name, all.hint(name)))
		return
	}
	listed := strings.Join(slices.Sorted(maps.Values(all)), ", ")
	s.warn(fmt.Sprintf("The map of “%s” has no zone called “%s”. With its template, size and seed, it has %s.",
		scenes[0].Name, name, cmp.Or(listed, "none")))
}

func (s *survey) warn(warning string) {
	if !slices.Contains(s.warnings, warning) {
		s.warnings = append(s.warnings, warning)
	}
}
