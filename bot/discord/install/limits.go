package install

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"warpbot/bot/chat"
	"warpbot/bot/discord/wire"
)

// Discord's limits on slash commands.
const (
	maxCommands    = 100
	maxDepth       = 3 // command, group, subcommand
	maxName        = 32
	maxTextOption  = 6000
	maxCommandSize = 8000
	maxInteger     = 1<<53 - 1
)

func isValidName(name string) bool {
	forbidden := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number) && !strings.ContainsRune("-_'", r)
	}
	length := utf8.RuneCountInString(name)
	return length >= 1 && length <= maxName && name == strings.ToLower(name) && !strings.ContainsFunc(name, forbidden)
}

// CheckLimits reports everything in the commands that Discord would reject.
func CheckLimits(commands []chat.Command) error {
	var check limitCheck
	check.require(len(commands) <= maxCommands, "commands", "there are %d, over %d", len(commands), maxCommands)
	taken := map[string]bool{}
	for _, command := range commands {
		if command.OnMember {
			length := utf8.RuneCountInString(command.Name)
			check.require(length >= 1 && length <= maxName, command.Name, "a menu's entry has 1 to %d characters", maxName)
			continue
		}
		path := "/" + command.Name
		size := check.command(path, command, 1, taken)
		check.require(size <= maxCommandSize, path, "its texts total %d characters, over %d", size, maxCommandSize)
	}
	return errors.Join(check.problems...)
}

// limitCheck collects problems. Its methods return the characters that their
// part adds to a command's size.
type limitCheck struct{ problems []error }

func (c *limitCheck) require(holds bool, path, format string, args ...any) {
	if !holds {
		c.problems = append(c.problems, fmt.Errorf("%s: %s", path, fmt.Sprintf(format, args...)))
	}
}

func (c *limitCheck) command(path string, command chat.Command, depth int, siblings map[string]bool) int {
	size := c.name(path, command.Name, siblings) + c.label(path, "description", command.Help)
	entries := len(command.Subcommands) + len(command.Options)
	c.require(depth <= maxDepth, path, "nested deeper than command, group, subcommand")
	c.require(entries <= wire.MaxEntries, path, "has %d entries, over %d", entries, wire.MaxEntries)
	c.require(len(command.Subcommands) == 0 || len(command.Options) == 0, path, "has both subcommands and options")

	taken := map[string]bool{}
	for _, sub := range command.Subcommands {
		size += c.command(path+" "+sub.Name, sub, depth+1, taken)
	}
	for i, option := range command.Options {
		path := path + " " + option.Name
		c.require(i == 0 || !option.Required || command.Options[i-1].Required, path, "is required but follows an optional one")
		size += c.name(path, option.Name, taken) + c.label(path, "description", option.Help) + c.choices(path, option)
		c.bounds(path, option)
	}
	return size
}

func (c *limitCheck) choices(path string, option chat.Option) (size int) {
	c.require(len(option.Choices) <= wire.MaxEntries, path, "has %d choices, over %d", len(option.Choices), wire.MaxEntries)
	c.require(len(option.Choices) == 0 || !option.Suggests, path, "has both choices and suggestions")
	c.require(len(option.Choices) == 0 || option.Type == chat.Text, path, "has choices but is not text")
	c.require(!option.Suggests || option.Type == chat.Text || option.Type == chat.Integer,
		path, "has suggestions but is neither text nor an integer")
	for _, choice := range option.Choices {
		size += c.label(path, "choice label", choice.Label) + c.label(path, "choice value", choice.Value)
	}
	return size
}

func (c *limitCheck) bounds(path string, option chat.Option) {
	_, known := optionTypes[option.Type]
	c.require(known, path, "has the unknown type %d", option.Type)
	switch {
	case option.Type == chat.Integer:
		c.require(option.Min <= option.Max, path, "its minimum %d is above its maximum %d", option.Min, option.Max)
		c.require(int64(option.Min) >= -maxInteger && int64(option.Max) <= maxInteger, path, "its range passes ±(2^53-1)")
	case option.Type == chat.Text && len(option.Choices) == 0:
		c.require(option.MaxLength >= 1 && option.MaxLength <= maxTextOption,
			path, "its maximum length is %d, not 1 to %d", option.MaxLength, maxTextOption)
	}
}

func (c *limitCheck) name(path, name string, siblings map[string]bool) int {
	c.require(isValidName(name), path, "a name is 1 to 32 lower-case letters, digits, hyphens, underscores or apostrophes")
	c.require(!siblings[name], path, "the name is used twice")
	siblings[name] = true
	return wire.Length(name)
}

func (c *limitCheck) label(path, what, text string) int {
	length := wire.Length(text)
	fits := strings.TrimSpace(text) != "" && length <= wire.MaxLabel
	c.require(fits, path, "a %s has %d characters, not 1 to %d", what, length, wire.MaxLabel)
	return length
}
