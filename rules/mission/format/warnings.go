package format

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/battlemap"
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
		if scene.Map != nil && !isLook(scene.Map.Look) {
			warnings = append(warnings, fmt.Sprintf("The map of “%s” will be plain: there is no look called “%s”. The looks are %s.",
				scene.Name, scene.Map.Look, lookNames()))
		}
	}
	return warnings
}

func isLook(typed string) bool {
	return typed == "" || slices.Contains(battlemap.Looks, battlemap.Look(strings.ToLower(typed)))
}

func lookNames() string {
	var all []string
	for _, look := range battlemap.Looks {
		all = append(all, string(look))
	}
	return strings.Join(all, ", ")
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
