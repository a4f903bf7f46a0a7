package lookup

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/panel"
	"warpbot/bot/view"
)

// firstScreen is short enough for a phone, so the list of commands is a press away.
func firstScreen(c *bot.Call, steps []bot.Step) view.Answer {
	var lines, games []string
	for _, step := range steps {
		lines = append(lines, step.Line)
	}
	for _, name := range c.Games().Names() {
		games = append(games, string(name))
	}
	card := &chat.Card{
		Title: "Warpbot", Body: view.Stacked(lines...), Colour: view.PlainColour,
		Footer: "An unofficial bot for " + strings.Join(games, " and ") + ".",
	}
	buttons := []chat.Button{view.HowToPlayButton, view.Button("All commands", ListCommands{})}
	if steps[0].Path == playerOpening.Path {
		card.Title = view.Dotted(card.Title, string(c.Campaign.Game))
		buttons = slices.Insert(buttons, 0, view.Styled(chat.Primary, view.Button("Play", panel.Open{})))
	}
	return view.Private(chat.Message{Card: card, Rows: view.Rows(buttons...)})
}

func commandList(names []string) view.Answer {
	body := view.Stacked(strings.Join(names, " "), "For any of them: `/help command:…`")
	return view.Private(chat.Message{Card: &chat.Card{Title: "Your commands", Body: body, Colour: view.PlainColour}})
}

// helpOn explains one command: its subcommands, or else its options.
func helpOn(path string, command chat.Command) view.Answer {
	lines := []string{view.Prose(command.Help) + "."}
	for _, sub := range command.Subcommands {
		lines = append(lines, "/"+path+" "+sub.Name+" · "+view.Prose(sub.Help))
	}
	for _, o := range command.Options {
		name := "`" + o.Name + "`"
		if o.Required {
			name += " (needed)"
		}
		var values []string
		for _, choice := range o.Choices {
			values = append(values, choice.Label)
		}
		lines = append(lines, view.Joined(": ", []string{name + " " + view.Escape(o.Help), strings.Join(values, ", ")}))
	}
	return view.Private(chat.Message{Card: &chat.Card{Title: "/" + path, Body: view.Stacked(lines...), Colour: view.PlainColour}})
}
