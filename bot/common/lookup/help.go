package lookup

import (
	"maps"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
)

// topic is a command that the caller can use.
type topic string

func helpTopics(offered []chat.Command) *rules.Glossary {
	return rules.NewGlossary("command of yours", chat.Paths(offered)...)
}

func (topic) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(helpTopics(c.Offered()).Suggest(typed))
}

type helpOptions struct {
	Command topic `opt:"command" help:"A command to explain, e.g. sheet create"`
}

var helping = bot.Spec{Path: "help", Help: "Get a table going, or look up a command", Who: campaign.Anyone, ReadOnly: true, Direct: true}

var helpCommand = bot.Command(helping,
	func(c *bot.Call, o helpOptions) (view.Answer, error) {
		offered := c.Offered()
		if o.Command == "" {
			return firstScreen(c, firstSteps(c)), nil
		}
		path, err := helpTopics(offered).Find(string(o.Command))
		return helpOn(path, maps.Collect(chat.Walk(offered))[path]), err
	})

// ListCommands shows all that the presser can use.
type ListCommands struct{}

func (ListCommands) ControlName() string { return "help-all" }

var onListCommands = bot.OnPress(helping, func(c *bot.Call, _ ListCommands) (view.Answer, error) {
	return commandList(commandsFor(c)).InPlace(), nil
})

// The steps that come before and after a game's own.
var (
	playerOpening = bot.Step{Path: "play", Line: "**/play** is all you need: a character, your rolls and your sheet, on buttons."}
	gmOpening     = bot.Step{Path: "play", Line: "**/play** shows the party, calls checks and stages fights. Players start there too."}
	closingSteps  = []bot.Step{
		{Path: "roll", Line: "`/roll 2d6+3` rolls any dice."},
		{Path: "rule", Line: "/rule explains a term."},
		{Path: "undo", Line: "/undo takes back a slip."},
		{Path: "campaign gm", Line: "/campaign gm names the GM. Until then it is whoever has Manage Server."},
	}
)

// firstSteps is those of the member's role and game that they can take here.
func firstSteps(c *bot.Call) []bot.Step {
	game, paths := c.Rules().Profile(), chat.Paths(c.Offered())
	steps := slices.Concat([]bot.Step{playerOpening}, game.PlayerSteps, closingSteps)
	if c.GM {
		steps = slices.Concat([]bot.Step{gmOpening}, game.GMSteps, closingSteps)
	}
	return slices.DeleteFunc(steps, func(step bot.Step) bool { return !slices.Contains(paths, step.Path) })
}

// commandsFor leaves out the families at which the member can only look.
func commandsFor(c *bot.Call) (names []string) {
	offered := c.Offered()
	paths := chat.Paths(offered)
	for _, command := range offered {
		lacked := func(tool string) bool {
			return strings.HasPrefix(tool, command.Name+" ") && !slices.Contains(paths, tool)
		}
		if !slices.ContainsFunc(c.Rules().Profile().GMTools, lacked) {
			names = append(names, "/"+command.Name)
		}
	}
	return names
}
