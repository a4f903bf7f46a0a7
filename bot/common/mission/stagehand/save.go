package stagehand

import (
	"cmp"
	"fmt"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// savedScenes is the mission that takes them when none is named or under way.
const savedScenes = "Saved scenes"

// missionName is any name, and suggests those of the library's missions.
type missionName string

func (missionName) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(store.Library(c).SuggestOn(mission.Shelf, typed))
}

type saveOptions struct {
	Name    string      `opt:"name,required" help:"What to call the scene, e.g. The Tower" max:"60"`
	Mission missionName `opt:"mission" help:"Its mission, if not the one under way, e.g. The Drowned Bell" max:"80"`
}

var saveCommand = bot.Command(
	bot.Spec{Path: "scene save", Help: "Keep the map, zones and NPCs now on the table as a scene", Who: campaign.GMs},
	func(c *bot.Call, o saveOptions) (view.Answer, error) {
		stage, err := stageOf(c)
		if err != nil {
			return view.Answer{}, err
		}
		within := rules.Tidy(string(o.Mission))
		if running := store.Running(c.Scope()); running != nil {
			within = cmp.Or(within, running.Name)
		}
		within = cmp.Or(within, savedScenes)
		scene := preparedScene(c, within, rules.Tidy(o.Name))
		entries, err := stage.Stagehand().capture(&scene)
		if err != nil {
			return view.Answer{}, err
		}
		if err := store.PutScene(c, within, scene, entries...); err != nil {
			return view.Answer{}, err
		}
		return view.ForGM(chat.Message{Text: savedText(within, scene, entries)}), nil
	})

// preparedScene is the mission's scene of that name, so that its text and its checks stay, or else a blank one.
func preparedScene(c *bot.Call, within, name string) mission.Scene {
	if m := store.Prepared(c, library.KeyOf(within)); m != nil && m.Scene(name) != nil {
		return *m.Scene(name)
	}
	return mission.Scene{Name: name}
}

// capture puts what is on the table into a scene. It returns the NPCs that the library lacks.
func (h *Hand) capture(scene *mission.Scene) (entries []*library.Record, _ error) {
	prepared := scene.Fight
	extras := h.Crew.Capture(scene)
	if scene.Map == nil && scene.Zones == nil && scene.Fight == nil {
		return nil, rules.Refuse("There is no map, zone or NPC on the table to keep. Set some up with /map new or /initiative add.")
	}
	if scene.Fight == nil { // they come only with their fight
		scene.Fight = prepared
	}
	for _, extra := range extras {
		entry, err := h.game.Pattern(extra.ID, extra.NPC)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func savedText(within string, scene mission.Scene, entries []*library.Record) string {
	var size string
	if scene.Map != nil {
		size = "map " + scene.Map.Size
	}
	var foes, added []string
	for _, foe := range scene.Fight {
		foes = append(foes, fmt.Sprintf("%s ×%d", foe.NPC, max(foe.Count, 1)))
	}
	for _, entry := range entries {
		added = append(added, entry.Name)
	}
	return view.Stacked(
		fmt.Sprintf("🎬 Saved %s in %s.", view.Bold(scene.Name), view.Bold(within)),
		view.Dotted(size, view.When(scene.Zones != nil, view.Plural(len(scene.Zones), "zone")), view.EscapedList(foes)),
		view.Labelled("New in the library", view.EscapedList(added)),
		view.Small("/scene go brings it back while that mission is under way."),
	)
}
