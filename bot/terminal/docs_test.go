package terminal

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common"
	"warpbot/bot/warpfield"
	"warpbot/bot/warps"
)

// example is a command in a code span, on a line of a code block, or typed by a member in a transcript.
var example = regexp.MustCompile("(?m)`(/[a-z][^`]*)`|^(?:    |[a-z]+> )?(/[a-z].*)$")

// The terminal forgives more than Discord's client, which is where most readers type the examples.
func TestTheDocsExamplesCanBeTypedInDiscord(t *testing.T) {
	offered := bot.Menu{Common: common.Declarations(), Games: bot.Games{warpfield.New(), warps.New()}}.Commands()
	offered = slashCommands(offered)
	var pages []string
	for _, pattern := range []string{"*.md", "*/*.md", "*/*/*.md"} {
		found, _ := filepath.Glob("../../docs/" + pattern)
		pages = append(pages, found...)
	}
	checked := 0
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		if filepath.Base(page) == "terminal.md" {
			continue
		}
		for _, found := range example.FindAllStringSubmatch(string(text), -1) {
			line := strings.Join(strings.Fields(found[1]+found[2]), " ")
			at := routeOf(offered, line)
			if !at.complete() {
				continue
			}
			checked++
			if err := checkForDiscord(at); err != nil {
				t.Errorf("%s: %s: %v", filepath.Base(page), line, err)
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d examples were found", checked)
	}
}

func checkForDiscord(at route) error {
	pairs, err := at.syntax().parse(at.rest)
	if err != nil {
		return err
	}
	for _, pair := range pairs {
		option := at.command.Options[pair.key]
		_, isChoice := findChoice(option, pair.value)
		switch {
		case isPlaceholder(pair.value, option):
		case !pair.named && !option.Required:
			return fmt.Errorf("only a required option opens by itself: write %s:", option.Name)
		case pair.quoted:
			return errors.New("quotation marks would be part of the value")
		case len(option.Choices) > 0 && !isChoice:
			return fmt.Errorf("%s is not one of the choices of %s", pair.value, option.Name)
		case option.Type == chat.Boolean && fold(pair.value) != "true" && fold(pair.value) != "false":
			return fmt.Errorf("%s takes True or False", option.Name)
		case option.Type == chat.Integer && strings.Trim(pair.value, "-0123456789") != "":
			return fmt.Errorf("%s takes a whole number", option.Name)
		}
	}
	return nil
}

// isPlaceholder reports whether a value is left for the reader to fill in.
func isPlaceholder(value string, option chat.Option) bool {
	return value == "" || value == option.Name || strings.HasPrefix(value, "[") || strings.Contains(value, "…")
}
