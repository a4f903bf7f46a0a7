package panel

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

var (
	playing = bot.Spec{Path: "play", Help: "Open your private panel: all that you need to play, on buttons", Who: campaign.Players}
	looking = bot.ReadOnly(playing)
)

var playCommand = bot.Command(looking, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) {
	return view.Private(withNewTerms(c, home(c))), nil
})

var onOpen = bot.OnPress(looking, func(c *bot.Call, p Open) (view.Answer, error) { return open(c, p.Character) })

var onOpenPicked = bot.OnPress(looking, func(c *bot.Call, _ OpenPicked) (view.Answer, error) {
	return open(c, table.CharacterID(c.Request.Pick()))
})

func open(c *bot.Call, id table.CharacterID) (view.Answer, error) {
	if id == "" {
		return inPlace(c, home(c)), nil
	}
	character, err := played(c, id)
	if err != nil {
		return view.Answer{}, err
	}
	return inPlace(c, characterPanel(c, character)), nil
}

var onOpenOwn = bot.OnPress(looking, func(c *bot.Call, _ OpenOwn) (view.Answer, error) {
	return inPlace(c, ownPanel(c)), nil
})

var onTurnPage = bot.OnPress(looking, func(c *bot.Call, p TurnPage) (view.Answer, error) {
	character, err := played(c, p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	page, err := pagePanel(c, character, p.Page)
	return inPlace(c, page), err
})

var onSwitch = bot.OnPress(standard.SheetUse, func(c *bot.Call, _ Switch) (view.Answer, error) {
	character, err := played(c, table.CharacterID(c.Request.Pick()))
	if err != nil {
		return view.Answer{}, err
	}
	c.Cast().Use(character.ID)
	redrawAfter(c, func() chat.Message { return characterPanel(c, character) })
	return inPlace(c, chat.Message{Text: view.Playing(character.Name)}), nil // for the log
})

var onDo = bot.OnPress(playing, func(c *bot.Call, p Do) (view.Answer, error) {
	var options []chat.Value
	if p.Option != "" {
		options = append(options, chat.Value{Name: p.Option, Text: cmp.Or(pickedCheck(c), p.Value)})
	}
	if p.Character == "" { // it is on one of the GM's desks
		if err := c.CheckGM(); err != nil {
			return view.Answer{}, err
		}
		redrawAfter(c, func() chat.Message { return home(c) })
		return c.Run(p.Path, options...)
	}
	character, err := played(c, p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	redrawAfter(c, func() chat.Message { return characterPanel(c, character) })
	return c.Run(p.Path, append(options, naming(character))...)
})

func home(c *bot.Call) chat.Message {
	if c.GM {
		return gmPanel(c)
	}
	return ownPanel(c)
}

// ownPanel is that of the member's current character, or else of their first.
func ownPanel(c *bot.Call) chat.Message {
	all := playable(c)
	if len(all) == 0 {
		return newcomerPanel(c)
	}
	chosen, _ := c.Cast().Chosen() // they may have several, and have chosen none
	at := slices.IndexFunc(all, func(l cast.Listing) bool { return l.ID == chosen })
	return characterPanel(c, all[max(at, 0)])
}

func playable(c *bot.Call) []cast.Listing { return append(c.Cast().Owned(), c.Cast().Borrowed()...) }

// played finds the character of a control. Whether the member may act for it is up to the command that is then run.
func played(c *bot.Call, id table.CharacterID) (cast.Listing, error) {
	if _, err := c.Cast().ByID(id, c.Cast().Plays); err != nil {
		return cast.Listing{}, err
	}
	return *c.Session().Listing(id), nil
}

func naming(character cast.Listing) chat.Value {
	return chat.Value{Name: "character", Text: cast.Tagged(character)}
}

// pickedCheck adds up what was picked from a menu of checks.
func pickedCheck(c *bot.Call) string { return strings.Join(c.Request.Picked, "+") }

func inPlace(c *bot.Call, panel chat.Message) view.Answer {
	return view.Private(withNewTerms(c, panel)).InPlace()
}

func redrawAfter(c *bot.Call, draw func() chat.Message) {
	c.RedrawAfter(func() chat.Message { return withNewTerms(c, draw()) })
}
