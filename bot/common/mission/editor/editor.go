// Package editor is /mission edit: writing a mission in forms that suit a phone, one part at a time.
package editor

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// Declarations lists the editor's commands and controls.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		editCommand, onEdit, onTurn, onOpenPart, onSavePart, onRemovePart, onMakeFirst, onExport, pictureCommand, onAskPicture, onPicture,
	}
}

var (
	editing = bot.Spec{Path: "mission edit", Help: "Write a mission, or change one, in forms", Who: campaign.GMs}
	looking = bot.ReadOnly(editing)
)

// The editor's own controls. They outlive releases, so a name and the order of the fields never change.
type (
	// turn shows a page with its long menus from one entry on.
	turn struct {
		Mission, Scene library.Key
		From           int
	}
	// partAt is one part of a mission. As a button it opens the part's form, and it is that form too.
	partAt struct {
		Mission, Scene library.Key
		Kind           string
		Person         int // whose topic it is
		Index          int // or newPart
		Stamp          string
	}
	removePart partAt
	makeFirst  controls.Edit
	export     struct{ Mission library.Key }
	// addPicture asks for a scene's, and is that form.
	addPicture controls.Edit
)

const newPart = -1

func (turn) ControlName() string       { return "mission-page" }
func (partAt) ControlName() string     { return "mission-part" }
func (removePart) ControlName() string { return "mission-cut" }
func (makeFirst) ControlName() string  { return "mission-first" }
func (export) ControlName() string     { return "mission-file" }
func (addPicture) ControlName() string { return "mission-picture" }

// place is where in a mission the GM is working. Its mission is a copy.
type place struct {
	mission *mission.Mission
	scene   *mission.Scene // nil at the mission's own page
	person  int
}

var errGone = rules.Refuse("That is no longer in the library. /mission list shows what is.")

// open refuses a mission whose secrets the GM is keeping from themselves.
func open(c *bot.Call, of, scene library.Key) (place, error) {
	if r := store.Running(c.Scope()); r != nil && r.Mission == of && !play.HasDesk(c) {
		return place{}, play.ErrNoDesk
	}
	at := place{mission: store.Prepared(c, of)}
	if at.mission == nil {
		return at, errGone
	}
	if scene == "" {
		return at, nil
	}
	for i := range at.mission.Scenes {
		if library.KeyOf(at.mission.Scenes[i].Name) == scene {
			at.scene = &at.mission.Scenes[i]
			return at, nil
		}
	}
	return at, rules.Refuse("%s no longer has that scene. /mission edit shows those that it has.", at.mission.Name)
}

func (at place) keys() controls.Edit {
	keys := controls.Edit{Mission: library.KeyOf(at.mission.Name)}
	if at.scene != nil {
		keys.Scene = library.KeyOf(at.scene.Name)
	}
	return keys
}

type missionName string

func (missionName) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Library().SuggestOn(mission.Shelf, typed))
}

type editOptions struct {
	Name missionName `opt:"name" help:"A mission, or a new one's name, e.g. The Drowned Bell" max:"80"`
}

var editCommand = bot.Command(looking, func(c *bot.Call, o editOptions) (view.Answer, error) {
	record, err := c.Library().FindOn(mission.Shelf, string(o.Name))
	if o.Name == "" || err != nil {
		return newMissionForm(rules.Tidy(string(o.Name)))
	}
	return showPage(c, turn{Mission: record.Key()})
})

var onEdit = bot.OnPress(looking, func(c *bot.Call, p controls.Edit) (view.Answer, error) {
	if p.Mission == "" {
		return newMissionForm("")
	}
	return showPage(c, turn{Mission: p.Mission, Scene: p.Scene})
})

var onTurn = bot.OnPress(looking, showPage)

func showPage(c *bot.Call, p turn) (view.Answer, error) {
	at, err := open(c, p.Mission, p.Scene)
	if err != nil {
		return view.Answer{}, err
	}
	return answerWith(c, at, p.From, "")
}

// answerWith replaces the private message that was pressed, if any. The news is Markdown.
func answerWith(c *bot.Call, at place, from int, news string) (view.Answer, error) {
	page, err := drawPage(c, at, from)
	page.Text = news
	if c.Request.Source.Private {
		return view.ForGM(page).InPlace(), err
	}
	return view.ForGM(page), err
}

var exporting = bot.Spec{Path: "library export", Who: campaign.GMs, ReadOnly: true, Bulky: true}

var onExport = bot.OnPress(exporting, func(c *bot.Call, p export) (view.Answer, error) {
	at, err := open(c, p.Mission, "")
	if err != nil {
		return view.Answer{}, err
	}
	file, err := c.Look(exporting.Path, chat.Value{Name: "name", Text: at.mission.Name}, chat.Value{Name: "kind", Text: string(mission.Shelf)})
	return view.ForGM(file), err
})
