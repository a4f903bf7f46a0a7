package view

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
)

type step struct{ path, line string }

// firstSteps gets a new table going. A step shows only to those who can take it.
var firstSteps = []step{
	{"roll", "`/roll 2d6+3` rolls any dice."},
	{"sheet create", "`/sheet create` makes your character; a name is enough."},
	{"gear weapon", "`/gear weapon` arms them."},
	{"check", "`/check Stealth dr:6` rolls a skill and counts the use."},
	{"npc create", "`/npc create` makes an enemy that only you see."},
	{"initiative start", "`/initiative start` opens a fight; `/initiative add` brings in NPCs."},
	{"initiative join", "In a fight, press **Join**. On your turn pick a target, press **Attack**, then **End turn**."},
	{"undo", "`/undo` takes back a slip."},
	{"campaign gm", "`/campaign gm` names the GM. Until then it is whoever has Manage Server."},
}

var warpsFirstSteps = []step{
	firstSteps[0],
	{"warps create", "`/warps create` makes your character; a name is enough."},
	{"gear weapon", "`/gear add` and `/gear weapon` equip them."},
	{"check", "`/check Str+Fort dr:2` rolls a Check: fives and sixes succeed."},
	{"npc create", "`/npc create` makes a foe that only you see."},
	{"warps attack", "`/warps attack` strikes; the rest is buttons."},
	{"warps breather", "`/warps breather` clears Harm, Stamina and Terror."},
	firstSteps[len(firstSteps)-2], firstSteps[len(firstSteps)-1],
}

// gmTools has the commands at which a player can only look, each with the subcommand that marks who runs it.
var gmTools = map[string]string{"npc": "npc create", "field": "field generate"}

// Help is the first screen, for a member who can use these commands.
func Help(offered []chat.Command) Answer {
	paths := chat.Paths(offered)
	steps := firstSteps
	if slices.Contains(paths, "warps") {
		steps = warpsFirstSteps
	}
	var lines, names []string
	for _, step := range steps {
		if slices.Contains(paths, step.path) {
			lines = append(lines, step.line)
		}
	}
	for _, command := range offered {
		if path, tool := gmTools[command.Name]; !tool || slices.Contains(paths, path) {
			names = append(names, "/"+command.Name)
		}
	}
	body := stacked(lines...) + "\n\n" + strings.Join(names, " ") + "\nFor any of them: `/help command:…`"
	return private(chat.Message{Card: &chat.Card{
		Title: "Warpbot", Body: body, Colour: plainColour, Footer: "An unofficial bot for Warp Field and WARPS.",
	}})
}

// HelpOn explains one command: its subcommands, or else its options.
func HelpOn(path string, command chat.Command) Answer {
	lines := []string{Escape(command.Help) + "."}
	for _, sub := range command.Subcommands {
		lines = append(lines, "`/"+path+" "+sub.Name+"` "+Escape(sub.Help))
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
		lines = append(lines, joined(": ", []string{name + " " + Escape(o.Help), strings.Join(values, ", ")}))
	}
	return private(chat.Message{Card: &chat.Card{Title: "/" + path, Body: stacked(lines...), Colour: plainColour}})
}
