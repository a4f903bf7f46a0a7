package commands

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/discord"
)

var update = flag.Bool("update", false, "rewrite commands.json and docs/commands.md")

func TestGeneratedFilesAreCurrent(t *testing.T) {
	for path, want := range map[string][]byte{
		"../../commands.json":    discord.Manifest(bot.Describe(All())),
		"../../docs/commands.md": reference(),
	} {
		if *update {
			if err := os.WriteFile(path, want, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run go test ./bot/commands -update", path)
		}
	}
}

func TestCommandsKeepDiscordsLimits(t *testing.T) {
	if err := discord.CheckLimits(bot.Describe(All())); err != nil {
		t.Error(err)
	}
}

func TestFreeTextOptionsGiveAnExample(t *testing.T) {
	for path, command := range chat.Walk(bot.Describe(All())) {
		for _, o := range command.Options {
			if o.Type == chat.Text && o.Choices == nil && !strings.Contains(o.Help, "e.g. ") {
				t.Errorf("/%s %s has no e.g.", path, o.Name)
			}
		}
	}
}

func reference() []byte {
	who := map[campaign.Access]string{
		campaign.GMs: "GMs", campaign.Organizers: "GMs and members with Manage Server",
		campaign.Players: "Players and GMs", campaign.Anyone: "Anyone",
	}
	specs := map[string]bot.Spec{}
	for _, d := range All() {
		if d.IsCommand() {
			specs[d.Path] = d.Spec
		}
	}
	var page bytes.Buffer
	page.WriteString("# Commands\n\nGenerated from the declarations by `go test ./bot/commands -update`. Options in bold are required.\n")
	for path, command := range chat.Walk(bot.Describe(All())) {
		fmt.Fprintf(&page, "\n%s /%s\n\n%s.", strings.Repeat("#", 2+strings.Count(path, " ")), path, command.Help)
		if spec, runs := specs[path]; runs {
			fmt.Fprintf(&page, " *%s; %s.*", who[spec.Who], cmp.Or(spec.Game, "any game"))
		}
		page.WriteString("\n")
		if command.Options != nil {
			page.WriteString("\n| Option | Takes | Meaning |\n|---|---|---|\n")
		}
		for _, o := range command.Options {
			if o.Required {
				o.Name = "**" + o.Name + "**"
			}
			fmt.Fprintf(&page, "| %s | %s | %s |\n", o.Name, takes(o), o.Help)
		}
	}
	return page.Bytes()
}

func takes(o chat.Option) string {
	var values []string
	for _, choice := range o.Choices {
		values = append(values, choice.Label)
	}
	switch {
	case values != nil:
		return strings.Join(values, ", ")
	case o.Suggests:
		return "text, with suggestions"
	}
	return map[chat.OptionType]string{
		chat.Text: fmt.Sprintf("up to %d characters", o.MaxLength), chat.Integer: fmt.Sprintf("%d to %d", o.Min, o.Max),
		chat.Boolean: "True or False", chat.User: "a member", chat.Role: "a role", chat.Attachment: "a file",
	}[o.Type]
}
