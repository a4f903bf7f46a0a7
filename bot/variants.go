package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/rules"
)

// variants is what is declared at one route: at most one for each game, in the order of the games, and then one for any other.
// Discord knows a single command there, which is their union.
type variants []*Declaration

// with adds one, and panics if it can't share a command with the others.
func (v variants) with(d *Declaration) variants {
	for _, other := range v {
		switch {
		case other.Game == d.Game || other.run == nil || d.run == nil:
			panic(fmt.Sprintf("%q is declared twice", d.route.name))
		case other.ReadOnly != d.ReadOnly || other.Bulky != d.Bulky || (other.prepare == nil) != (d.prepare == nil):
			panic(fmt.Sprintf("the variants of %q differ in being ReadOnly, Bulky or Prepared", d.route.name))
		}
		for _, o := range d.options {
			if theirs := other.option(o.Name); theirs != nil && theirs.Type != o.Type {
				panic(fmt.Sprintf("the variants of %q differ in the type of %s", d.route.name, o.Name))
			}
		}
	}
	return append(v, d)
}

// of returns a game's own variant, or else the one for any game, or else the first, which will refuse it.
func (v variants) of(game campaign.Game) *Declaration {
	for _, d := range v {
		if d.Game == game || d.Game == "" {
			return d
		}
	}
	return v[0]
}

// givenSecret reports whether a request has an option that is a secret in any game.
func (v variants) givenSecret(request chat.Request) bool {
	isGiven := func(o option) bool { return o.secret && request.Option(o.Name) != "" }
	return slices.ContainsFunc(v, func(d *Declaration) bool { return slices.ContainsFunc(d.options, isGiven) })
}

func (d *Declaration) option(name string) *option {
	if at := slices.IndexFunc(d.options, func(o option) bool { return o.Name == name }); at >= 0 {
		return &d.options[at]
	}
	return nil
}

// union is a command that takes whatever any variant does.
func (v variants) union() chat.Command {
	command := v[0].Describe()
	for _, d := range v[1:] {
		command.Help = helpForBoth(command.Help, d.Game, d.Help)
		command.Direct = command.Direct || d.Direct
		for _, o := range d.options {
			at := slices.IndexFunc(command.Options, func(known chat.Option) bool { return known.Name == o.Name })
			if at < 0 {
				command.Options = append(command.Options, o.Option)
				continue
			}
			command.Options[at] = widened(command.Options[at], o.Option)
			command.Options[at].Help = helpForBoth(command.Options[at].Help, d.Game, o.Help)
		}
	}
	if len(v) == 1 {
		return command
	}
	for i, o := range command.Options {
		takers := slices.DeleteFunc(slices.Clone(v), func(d *Declaration) bool { return d.option(o.Name) == nil })
		if len(takers) < len(v) {
			command.Options[i] = onlyFor(takers[0].Game, o)
		}
	}
	required := slices.DeleteFunc(slices.Clone(command.Options), func(o chat.Option) bool { return !o.Required })
	command.Options = slices.Concat(required, slices.DeleteFunc(command.Options, func(o chat.Option) bool { return o.Required }))
	return command
}

func widened(o, other chat.Option) chat.Option {
	o.Required = o.Required && other.Required
	o.Min, o.Max, o.MaxLength = min(o.Min, other.Min), max(o.Max, other.Max), max(o.MaxLength, other.MaxLength)
	o.Suggests = o.Suggests || other.Suggests
	if !slices.Equal(o.Choices, other.Choices) {
		o.Choices, o.Suggests, o.MaxLength = nil, true, max(o.MaxLength, usualTextLength)
	}
	return o
}

func onlyFor(game campaign.Game, o chat.Option) chat.Option {
	o.Required, o.Help = false, firstThatFits(fmt.Sprintf("%s: %s", game, o.Help), o.Help)
	return o
}

// helpForBoth gives up the first text's example, and then the second text, to stay within Discord's limit.
func helpForBoth(first string, game campaign.Game, second string) string {
	if first == second {
		return first
	}
	brief, _, _ := strings.Cut(first, ", e.g. ")
	second = fmt.Sprintf(". %s: %s", game, second)
	return firstThatFits(first+second, brief+second, first)
}

func firstThatFits(texts ...string) string {
	const longestHelp = 100
	for _, text := range texts {
		if len([]rune(text)) <= longestHelp {
			return text
		}
	}
	return texts[len(texts)-1]
}

// twinsOf maps each command that has a Twin to it, and back from one that names none. The first declared goes first.
func twinsOf(declarations []Declaration) map[string]string {
	twins := map[string]string{}
	for _, d := range declarations {
		if d.Twin == "" || !d.IsCommand() {
			continue
		}
		twins[d.Path] = d.Twin
		if twins[d.Twin] == "" {
			twins[d.Twin] = d.Path
		}
	}
	return twins
}

func (c *Call) refuseOtherGame(d *Declaration) error {
	instead := rules.Advise("/help lists what works here.")
	if twin := c.router.twins[d.Path]; twin != "" {
		instead = rules.Advise("Use /%s here.", twin)
	}
	return rules.Refuse("%s is for %s, and this campaign plays %s. %s", "/"+d.Path, d.Game, c.Campaign.Game, instead) // not tappable
}

func (c *Call) refuseOtherGamesOptions() error {
	for _, other := range c.variants {
		for _, given := range c.Request.Options {
			if c.Request.Kind != chat.Run || c.declaration.option(given.Name) != nil || other.option(given.Name) == nil {
				continue
			}
			var own []string
			for _, o := range c.declaration.options {
				own = append(own, o.Name)
			}
			return rules.Refuse("The %s option is for %s, and this campaign plays %s. Here /%s takes %s.",
				given.Name, other.Game, c.Campaign.Game, other.Path, cmp.Or(strings.Join(own, ", "), "no options"))
		}
	}
	return nil
}
