package editor

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/imagefile"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// An upload is scaled to suit a phone, so that the library has room for many.
const (
	longestSide = 1280
	mostBytes   = 200_000
)

type sceneName string

func (sceneName) Suggest(c *bot.Call, typed string) []chat.Choice {
	at, err := open(c, library.KeyOf(c.Request.Option("name")), "")
	if err != nil {
		return nil
	}
	return bot.Choices(rules.NewGlossary("scene", scenes.names(at)...).Suggest(typed))
}

type pictureOptions struct {
	Name  missionName `opt:"name,required" help:"Which mission, e.g. The Drowned Bell" max:"80"`
	Scene sceneName   `opt:"scene,required" help:"Which of its scenes, e.g. The Quay" max:"60"`
	File  chat.File   `opt:"file,required" help:"A PNG, JPEG or WebP"`
	Alt   string      `opt:"alt" help:"What it shows, for those who can't see it, e.g. A harbour at dusk" max:"500"`
}

var picturing = bot.Spec{Path: "mission picture", Help: "Give a scene a picture", Who: campaign.GMs, Bulky: true}

var pictureCommand = bot.Prepared(picturing, func(c *bot.Call, o pictureOptions) (_ pictureOptions, err error) {
	if _, err := o.find(c); err != nil {
		return o, err
	}
	o.File.Data, err = imagefile.ShrinkToJPEG(o.File.Data, longestSide, mostBytes)
	return o, err
}, func(c *bot.Call, o pictureOptions) (view.Answer, error) {
	at, err := o.find(c)
	if err != nil {
		return view.Answer{}, err
	}
	at.scene.Picture = pictureName(at)
	picture, err := store.Picture(c, at.scene.Picture, rules.Tidy(o.Alt), o.File.Data)
	if err != nil {
		return view.Answer{}, err
	}
	return save(c, at.mission, at.keys().Scene, "The picture is saved.", picture)
})

func (o pictureOptions) find(c *bot.Call) (place, error) {
	record, err := c.Library().FindOn(mission.Shelf, string(o.Name))
	if err != nil {
		return place{}, err
	}
	at, err := open(c, record.Key(), "")
	if err != nil {
		return at, err
	}
	name, err := rules.NewGlossary("scene", scenes.names(at)...).Find(string(o.Scene))
	at.scene = at.mission.Scene(name)
	return at, err
}

// pictureName has the scene's name, and as much of the mission's as fits.
func pictureName(at place) string {
	const most = 80
	name := []rune(at.scene.Name + ", " + at.mission.Name)
	return rules.Tidy(string(name[:min(len(name), most)]))
}

var onAskPicture = bot.OnPress(looking, func(c *bot.Call, p addPicture) (view.Answer, error) {
	at, err := open(c, p.Mission, p.Scene)
	if err != nil {
		return view.Answer{}, err
	}
	if at.scene == nil {
		return view.Answer{}, errMovedOn
	}
	return view.Ask(p, "Add a picture",
		chat.Field{Kind: chat.Upload, Name: "file", Label: "The picture", Required: true},
		chat.Field{Name: "alt", Label: "What it shows, for those who can't see it", MaxLength: 500},
		chat.Field{Name: "scene", Label: "For the scene", Value: at.scene.Name, Required: true},
		chat.Field{Name: "name", Label: "Of the mission", Value: at.mission.Name, Required: true},
	), nil
})

var onPicture = bot.OnUpload(picturing, func(addPicture) string { return picturing.Path }, func(c *bot.Call) chat.Message {
	sent := pictureOptions{Name: missionName(c.Request.Option("name")), Scene: sceneName(c.Request.Option("scene"))}
	at, _ := sent.find(c)         // the command has just found it
	page, _ := drawPage(c, at, 0) // and has drawn this
	page.Text = "The picture is saved."
	return page
})
