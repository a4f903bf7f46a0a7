package format

import (
	"maps"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/mission"
)

// This file finds out which zones a template gives a map. That depends on the size and the seed, so the map has to be laid out.

// cellBudget is how many more cells may be laid out for one file.
type cellBudget int

// mostCells has room for some 300 maps of the usual size, and keeps a file of huge ones from taking minutes.
const mostCells cellBudget = 100_000

// layout is what has come of laying out a scene's map.
type layout struct {
	zones names // nil if they are not known
	err   error
}

func hasTemplate(s *mission.Scene) bool { return s.Map != nil && s.Map.Kind != "" }

// layOut does that once for a scene, and only while the budget lasts.
func (v *vetting) layOut(s *mission.Scene) layout {
	if done, found := v.layouts[s]; found {
		return done
	}
	cells, err := s.Map.Cells(grid.Squares)
	cost := cellBudget(cells.Columns * cells.Rows)
	if err != nil || cost > *v.budget {
		return layout{}
	}
	*v.budget -= cost
	zones, err := v.words.Generated(s)
	done := layout{err: err}
	if err == nil {
		done.zones = names{}
		done.zones.add(zones...)
	}
	v.layouts[s] = done
	return done
}

// knowsTemplateZone passes any name if the zones of one of the maps are not known.
func (h *setting) knowsTemplateZone(name string) error {
	all := maps.Clone(h.zones)
	for _, scene := range h.templated {
		zones := h.layOut(scene).zones
		if zones == nil || zones.has(name) {
			return nil
		}
		maps.Copy(all, zones)
	}
	if len(h.templated) > 1 || len(all) == 0 {
		return all.find("zone here", name)
	}
	return rules.Refuse("There is no zone here called “%s”. With this template, size and seed, the zones are %s.",
		name, strings.Join(slices.Sorted(maps.Values(all)), ", "))
}
