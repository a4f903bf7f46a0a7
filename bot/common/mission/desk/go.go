package desk

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
)

// openDesk is the mission under way, for a GM who may see its secrets.
func openDesk(c *bot.Call) (*play.Table, error) {
	t, err := play.Open(c)
	if err == nil && !play.HasDesk(c) {
		return nil, play.ErrNoDesk
	}
	return t, err
}

type sceneName string

func (sceneName) Suggest(c *bot.Call, typed string) []chat.Choice {
	t, err := openDesk(c)
	if err != nil {
		return nil
	}
	return bot.Choices(rules.NewGlossary("scene", t.SceneNames()...).Suggest(typed))
}

type goOptions struct {
	Name sceneName `opt:"name,required" help:"Which scene, e.g. The Tower"`
}

var goCommand = bot.Command(directing, func(c *bot.Call, o goOptions) (view.Answer, error) {
	t, err := openDesk(c)
	if err != nil {
		return view.Answer{}, err
	}
	name, err := rules.NewGlossary("scene", t.SceneNames()...).Find(string(o.Name))
	if err != nil {
		return view.Answer{}, err
	}
	return goTo(c, t, name)
})

func goTo(c *bot.Call, t *play.Table, scene string) (view.Answer, error) {
	answer, err := t.Tell(func() error { return t.Go(scene) })
	if err != nil {
		return view.Answer{}, err
	}
	return Follows(c, t, answer), nil
}

var onListScenes = bot.OnPress(bot.ReadOnly(directing), func(c *bot.Call, p controls.ListScenes) (view.Answer, error) {
	t, err := openDesk(c)
	if err != nil {
		return view.Answer{}, err
	}
	var buttons []chat.Button
	for _, name := range t.SceneNames() {
		buttons = append(buttons, view.Button(name, controls.GoTo{Visit: t.Visit.ID, Scene: library.KeyOf(name)}))
	}
	page := wording.Page(view.AsEntries(buttons...), p.From, func(from int) chat.Control { return controls.ListScenes{From: from} })
	return view.Private(chat.Message{
		Card: &chat.Card{Body: "The party is in " + view.Bold(t.Visit.Scene) + ". Where to?", Colour: view.PromptColour},
		Rows: append(view.MenuOfButtons("Go to a scene", page), view.Rows(view.Button("Back", controls.ShowScene{InPlace: true}))...),
	}).InPlace(), nil
})

var onGoTo = bot.OnPress(directing, func(c *bot.Call, p controls.GoTo) (view.Answer, error) {
	t, err := play.OpenAt(c, p.Visit)
	if err != nil {
		return view.Answer{}, err
	}
	if !play.HasDesk(c) {
		return view.Answer{}, play.ErrNoDesk
	}
	for _, name := range t.SceneNames() {
		if library.KeyOf(name) == p.Scene {
			return goTo(c, t, name)
		}
	}
	return view.Answer{}, rules.Refuse("The mission no longer has that scene.")
})
