package common_test

import (
	"strings"
	"testing"

	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/format"
	wfstarter "warpbot/rules/warpfield/starter"
	warpsstarter "warpbot/rules/warps/starter"
)

var sampleMissions = []struct {
	game, name string
	library    func() *library.Stack
	ready      string
	seed       uint64
}{
	{"Warp Field", "The Late Showing", wfstarter.Library, "Torva Kesh", 1},
	{"WARPS", "The Troll of Eelwick", warpsstarter.Library, "Hedda", 0},
}

// The starter library is read as an import is, and panics at a fault. So only the warnings are left to check.
func TestTheSampleMissionsAreWhole(t *testing.T) {
	for _, sample := range sampleMissions {
		m := library.Open[mission.Mission](sample.library().Get(mission.Shelf, library.KeyOf(sample.name)))
		if warnings := format.Warnings(m); warnings != nil {
			t.Errorf("%s: %v", m.Name, warnings)
		}
		var fights, endings int
		for _, scene := range m.Scenes {
			if scene.Fight != nil && scene.Map != nil {
				fights++
			}
			if scene.Ending != "" {
				endings++
			}
		}
		if scenes := len(m.Scenes) - endings; scenes < 8 || fights < 2 || endings < 2 || !m.Open || m.Credit == "" {
			t.Errorf("%s has %d scenes, %d fights on a map and %d endings; %+v", m.Name, scenes, fights, endings, m.Head)
		}
	}
}

func TestRandomPressesEndTheSampleMissions(t *testing.T) {
	t.Parallel()

	for _, sample := range sampleMissions {
		t.Run(sample.name, func(t *testing.T) {
			t.Parallel()
			tb := kit.Table(t)
			tb.Must("/campaign create name:Ours game:"+sample.game, "/mission allow True", ":as ivy", "/play", ":press Play as "+sample.ready)
			played := tb.Wander(sample.seed, "ivy")
			if !strings.Contains(played.Ending, sample.name) {
				t.Errorf("it ends with %s", played.Ending)
			}

		})
	}
}
