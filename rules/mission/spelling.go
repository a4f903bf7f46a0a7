package mission

import "warpbot/rules"

// Respell writes each NPC and scene that the mission names as that one's own name is written.
// npcs gives the library's name for one that is typed, or "" if it has none.
func (m *Mission) Respell(npcs func(typed string) string) {
	shelved := map[string]string{}
	for _, name := range m.mentionsOfNPCs() {
		key := rules.Fold(*name)
		if _, asked := shelved[key]; !asked && key != "" {
			shelved[key] = npcs(*name)
		}
		respell(name, shelved)
	}
	scenes := map[string]string{}
	for i := range m.Scenes {
		scenes[rules.Fold(m.Scenes[i].Name)] = m.Scenes[i].Name
	}
	for _, name := range m.mentionsOfScenes() {
		respell(name, scenes)
	}
}

// respell is given the right spellings by their folded forms. It leaves a name that has none.
func respell(name *string, spellings map[string]string) {
	if right := spellings[rules.Fold(*name)]; right != "" {
		*name = right
	}
}

func (m *Mission) mentionsOfNPCs() (names []*string) {
	addFoes := func(foes []Foe) {
		for i := range foes {
			names = append(names, &foes[i].NPC)
		}
	}
	for _, scene := range m.Scenes {
		addFoes(scene.Fight)
		if scene.Chase != nil {
			addFoes(scene.Chase.Foes)
		}
		if scene.Shop != nil {
			names = append(names, &scene.Shop.NPC)
		}
		for i := range scene.Cast {
			names = append(names, &scene.Cast[i].NPC)
		}
	}
	for _, outcome := range m.Outcomes() {
		addFoes(outcome.Fight)
		for i := range outcome.Standing {
			names = append(names, &outcome.Standing[i].NPC)
		}
	}
	return names
}

func (m *Mission) mentionsOfScenes() (names []*string) {
	add := func(scenes []string) {
		for i := range scenes {
			names = append(names, &scenes[i])
		}
	}
	for _, scene := range m.Scenes {
		add(scene.Exits)
	}
	for _, outcome := range m.Outcomes() {
		add(outcome.Reveal)
		names = append(names, &outcome.Go)
	}
	return names
}
