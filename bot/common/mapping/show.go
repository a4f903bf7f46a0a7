package mapping

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mapping/picture"
	"warpbot/bot/view"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

type showOptions struct {
	Public bool  `opt:"public" help:"Post the players' picture for the whole table"`
	Around place `opt:"around" help:"A cell or a character to look at closely, e.g. C4"`
	Whole  bool  `opt:"whole" help:"All of a large map"`
}

var showing = bot.Spec{Path: "map show", Help: "See the map, and where everyone is", Who: campaign.Players, ReadOnly: true}

var showCommand = bot.Command(showing, func(c *bot.Call, o showOptions) (view.Answer, error) { return show(c, o, c.GM && !o.Public) })

// Show gives whoever presses it the map as it is now, in private.
type Show struct {
	Whole    bool
	AsPlayer bool
}

// ControlName implements chat.Control.
func (Show) ControlName() string { return "map-show" }

var onShow = bot.OnPress(showing, func(c *bot.Call, p Show) (view.Answer, error) {
	return show(c, showOptions{Whole: p.Whole}, c.GM && !p.AsPlayer)
})

// show only reads. The picture is drawn once the transaction has ended.
func show(c *bot.Call, o showOptions, forGM bool) (view.Answer, error) {
	m, err := mapOf(c)
	if err != nil {
		return view.Answer{}, err
	}
	scene := sceneFor(c, m, forGM)
	subject, stored := picture.Subject{Scene: scene, Style: styleOf(c)}, m.Image()
	subject.View, err = o.viewOf(scene)
	if err != nil {
		return view.Answer{}, err
	}
	c.Improve(bot.Work{Do: func(*bot.Job) (view.Answer, error) {
		backdrop, err := stored.Decode()
		if err != nil {
			return view.Answer{}, err
		}
		subject.Backdrop = backdrop
		drawn, err := picture.Draw(subject)
		if err != nil {
			return view.Answer{}, err
		}
		if o.Public {
			return view.Public(mapMessage(subject, drawn)), nil
		}
		return view.Private(mapMessage(subject, drawn)), nil
	}})
	return view.Private(chat.Message{Text: "Warpbot is too busy to draw the map just now. Try again in a minute."}), nil
}

func (o showOptions) viewOf(scene battlemap.Scene) (grid.Rect, error) {
	switch {
	case o.Whole:
		return scene.Whole(), nil
	case o.Around == place{}:
		return picture.Action(scene), nil
	}
	body, err := o.Around.in(scene)
	return picture.Around(scene.Grid, grid.Span(body.At)), err
}
