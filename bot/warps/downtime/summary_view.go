package downtime

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// tellPassed puts all that has been told of the days behind a Details button, and a line for each character in its place.
func tellPassed(s *session.Story, f days.Passed) {
	dropEmptyDay(s)
	for _, line := range s.Open {
		line.Detail()
	}
	if len(s.Open) > 0 {
		s.Fold(chat.RequestID(s.Game.Action))
	}
	lead(s, farings(f.Party)...)
	if len(f.Unfinished) > 0 {
		s.SayIf(false, view.Small("No time passes for "+nameList(f.Unfinished)+", whose creation is not finished."))
	}
}

func nameList(all []*warps.Character) string {
	const longest = 200
	names := lists.NamesOf(all, func(c *warps.Character) string { return c.Name })
	return view.Escape(view.Clip(strings.Join(names, ", "), longest))
}

// farings is a line for each character whom the days have changed, and one for the rest.
func farings(party []days.Fared) (lines []string) {
	var unchanged []*warps.Character
	for _, f := range party {
		changes := slices.Concat(stateChanges(f), conChanges(f), woundChanges(f), stockChanges(f))
		if len(changes) == 0 {
			unchanged = append(unchanged, f.Who)
			continue
		}
		lines = append(lines, view.Dotted(append([]string{view.Bold(f.Who.Name)}, changes...)...))
	}
	if unchanged != nil {
		lines = append(lines, "No change: "+nameList(unchanged))
	}
	return lines
}

func stateChanges(f days.Fared) (parts []string) {
	for _, state := range f.Now.States {
		if !slices.Contains(f.Was.States, state) {
			parts = append(parts, "now "+view.Bold(string(state)))
		}
	}
	if slices.Contains(f.Now.States, conditions.Dead) { // it hides the others, which have not ended
		return parts
	}
	for _, state := range f.Was.States {
		if !slices.Contains(f.Now.States, state) {
			parts = append(parts, "no longer "+view.Escape(string(state)))
		}
	}
	return parts
}

func conChanges(f days.Fared) (parts []string) {
	change := map[terms.ConPoint]int{}
	for _, point := range f.Now.Con {
		change[point]++
	}
	for _, point := range f.Was.Con {
		change[point]--
	}
	for _, point := range terms.ConPoints() {
		if change[point] != 0 {
			parts = append(parts, fmt.Sprintf("%+d %s", change[point], point))
		}
	}
	if parts != nil {
		parts = append(parts, wording.Gauge("Constitution", f.Who.Constitution()))
	}
	if f.Now.Morale != f.Was.Morale {
		parts = append(parts, wording.Gauge("Morale", f.Now.Morale))
	}
	return parts
}

func woundChanges(f days.Fared) (parts []string) {
	for _, a := range f.Who.Culture.Areas {
		var changed []string
		was, now := f.Was.Damage[a.Name], f.Now.Damage[a.Name]
		for _, phase := range warps.Phases {
			if *was.In(phase) != *now.In(phase) {
				changed = append(changed, wording.Gauge(string(phase), f.Who.Meter(a, phase)))
			}
		}
		if points := f.Now.Healing[a.Name]; points != f.Was.Healing[a.Name] && points > 0 {
			changed = append(changed, wording.Gauge("Healing Points", warps.Gauge{Now: points, Max: warps.PointsToHeal}))
		}
		if changed != nil {
			parts = append(parts, view.Escape(string(a.Name))+" "+strings.Join(changed, ", "))
		}
	}
	return parts
}

func stockChanges(f days.Fared) (parts []string) {
	for i, ration := range equipment.Rations {
		if f.Now.Rations[i] != f.Was.Rations[i] {
			parts = append(parts, fmt.Sprintf("%d %s left", f.Now.Rations[i], ration))
		}
	}
	return parts
}
