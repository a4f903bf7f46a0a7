package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/discord/install"
)

var update = flag.Bool("update", false, "rewrite commands.json and docs/reference/commands.md")

func TestGeneratedFilesAreCurrent(t *testing.T) {
	for path, want := range map[string][]byte{
		"../../commands.json":              install.Manifest(menu().Commands()),
		"../../docs/reference/commands.md": reference(),
	} {
		if *update {
			if err := os.WriteFile(path, want, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run go test ./cmd/warpbot -run Generated -update", path)
		}
	}
}

func TestCommandsKeepDiscordsLimits(t *testing.T) {
	if err := install.CheckLimits(menu().Commands()); err != nil {
		t.Error(err)
	}
}

func TestFreeTextOptionsGiveAnExample(t *testing.T) {
	for _, d := range menu().Declarations() {
		for _, o := range d.Describe().Options {
			if o.Type == chat.Text && o.Choices == nil && !strings.Contains(o.Help, "e.g. ") {
				t.Errorf("/%s %s has no e.g.", d.Path, o.Name)
			}
		}
	}
}

func reference() []byte {
	who := map[campaign.Access]string{
		campaign.GMs: "GMs", campaign.Organizers: "GMs and members with Manage Server",
		campaign.Players: "Players and GMs", campaign.Anyone: "Anyone",
	}
	declared := map[string][]bot.Declaration{}
	for _, d := range menu().Declarations() {
		if d.IsCommand() {
			declared[d.Path] = append(declared[d.Path], d)
		}
	}
	var page bytes.Buffer
	const generator = "`go test ./cmd/warpbot -run Generated -update`"
	page.WriteString("# Commands\n\nGenerated from the declarations by " + generator + ". Options in bold are required.\n")
	for path, command := range chat.Walk(menu().Commands()) {
		if command.OnMember {
			continue
		}
		fmt.Fprintf(&page, "\n%s /%s\n", strings.Repeat("#", 2+strings.Count(path, " ")), path)
		if declared[path] == nil {
			fmt.Fprintf(&page, "\n%s.\n", command.Help)
		}
		for _, d := range declared[path] {
			game := cmp.Or(d.Game, "any game")
			if len(declared[path]) > 1 {
				game = cmp.Or(d.Game, "any other game")
			}
			fmt.Fprintf(&page, "\n%s. *%s; %s.*\n%s", d.Help, who[d.Who], game, optionTable(d.Describe().Options))
		}
	}
	page.WriteString("\n## A member's menu\n\nRight-click a member, or on a phone open their profile, and choose Apps.\n")
	for _, d := range menu().Declarations() {
		if d.Describe().OnMember {
			fmt.Fprintf(&page, "\n### %s\n\n%s. *%s; %s.*\n", d.Path, d.Help, who[d.Who], cmp.Or(d.Game, "any game"))
		}
	}
	return page.Bytes()
}

func optionTable(options []chat.Option) (table string) {
	for _, o := range options {
		if o.Required {
			o.Name = "**" + o.Name + "**"
		}
		table = cmp.Or(table, "\n| Option | Takes | Meaning |\n|---|---|---|\n") + fmt.Sprintf("| %s | %s | %s |\n", o.Name, takes(o), o.Help)
	}
	return table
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

func TestATwinIsACommandOfAnotherGame(t *testing.T) {
	all := menu().Declarations()
	for _, d := range all {
		isTwin := func(other bot.Declaration) bool {
			return other.IsCommand() && other.Path == d.Twin && other.Game != d.Game
		}
		if d.Twin != "" && !slices.ContainsFunc(all, isTwin) {
			t.Errorf("/%s has the twin /%s, which no other game has", d.Path, d.Twin)
		}
	}
}
