package format

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
)

// Warnings says where a mission can be played, but likely not as its writer means it.
func Warnings(m *mission.Mission) (warnings []string) {
	reached := reachable(m)
	for i := range m.Scenes {
		scene := &m.Scenes[i]
		switch {
		case !reached.has(scene.Name):
			warnings = append(warnings, fmt.Sprintf("The scene “%s” can't be reached: nothing leads there from the first scene.", scene.Name))
		case scene.Ending == "" && scene.Leads() == nil && !slices.ContainsFunc(scene.Outcomes(), ends):
			warnings = append(warnings, fmt.Sprintf("The scene “%s” has no exit and no ending.", scene.Name))
		}
	}
	return warnings
}

func ends(o *mission.Outcome) bool { return o.Ending != "" }

// reachable is the scenes that some way leads to, whatever it needs.
func reachable(m *mission.Mission) names {
	if len(m.Scenes) == 0 {
		return nil
	}
	byName := map[string]*mission.Scene{}
	for i := range m.Scenes {
		byName[rules.Fold(m.Scenes[i].Name)] = &m.Scenes[i]
	}
	queue := []string{m.Scenes[0].Name}
	for _, outcome := range mission.OutcomesOf(m.Triggers) {
		queue = append(queue, outcome.Leads()...)
	}
	reached := names{}
	for i := 0; i < len(queue); i++ {
		scene := byName[rules.Fold(queue[i])]
		if scene != nil && !reached.has(scene.Name) {
			reached.add(scene.Name)
			queue = append(queue, scene.Leads()...)
		}
	}
	return reached
}
