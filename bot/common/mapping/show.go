package mapping

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/mapview"
	"warpbot/bot/mapview/picture"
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

var onShow = bot.OnPress(showing, func(c *bot.Call, p mapview.Show) (view.Answer, error) {
	return show(c, showOptions{Whole: p.Whole}, c.GM && !p.AsPlayer)
})

// show only reads. The picture is drawn once the transaction has ended.
func show(c *bot.Call, o showOptions, forGM bool) (view.Answer, error) {
	m, err := mapOf(c)
	if err != nil {
		return view.Answer{}, err
	}
	painting := c.PaintingOf(m, forGM)
	painting.View, err = o.viewOf(painting.Scene)
	if err != nil {
		return view.Answer{}, err
	}
	c.Improve(bot.Work{Do: func(job *bot.Job) (view.Answer, error) {
		file, err := painting.Paint(job.Context())
		if err != nil {
			return view.Answer{}, err
		}
		file.Sketch = painting.Sketch()
		message := mapMessage(painting)
		message.Files = []chat.File{file}
		if o.Public {
			return view.Public(message), nil
		}
		return view.Private(message), nil
	}})
	return view.Private(chat.Message{Text: "Warpbot is too busy to draw the map just now. Try again in a minute."}), nil
}

func (o showOptions) viewOf(scene battlemap.Scene) (grid.Rect, error) {
	switch {
	case o.Whole:
		return scene.Whole(), nil
	case o.Around == place{}:
		return picture.Overview(scene), nil
	}
	body, err := o.Around.in(scene)
	return picture.Around(scene.Grid, grid.Span(body.At)), err
}
