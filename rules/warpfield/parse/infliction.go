package parse

import (
	"regexp"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

const (
	longestState   = 9999 // rounds
	maxInflictions = 10
)

// The first takes any length of time. Without "for", only a number with its unit is one.
var typedSpan = regexp.MustCompile(`(?i)^(.+?) +for +(.+)$`)

var typedRounds = regexp.MustCompile(`(?i)^(.+?)(?: +| *\( *)(` + rules.NumberPattern + ` *(?:round|turn|min|hour)[a-z]*)\)?$`)

var typedStacks = regexp.MustCompile(`(?i)^(.+?)(?: +x *| *[×*] *| +| *\( *)(` + rules.NumberPattern + `)(?: +stacks?)?\)?$`)

func cutDuration(typed string) (name, duration string) {
	for _, form := range []*regexp.Regexp{typedSpan, typedRounds} {
		if part := form.FindStringSubmatch(typed); part != nil {
			return part[1], part[2]
		}
	}
	return typed, ""
}

func cutStacks(typed string) (name, stacks string) {
	if part := typedStacks.FindStringSubmatch(typed); part != nil {
		return part[1], part[2]
	}
	return rules.CutAnyCount(typed)
}

// Infliction reads a state, perhaps followed by x2 and by for 2 rounds. house
// finds a state that the table has made, or returns nil.
func Infliction(b *wf.Book, typed string, house func(name string) *wf.HouseState) (wf.Infliction, error) {
	i, err := Decree(b, typed, house)
	if err == nil && i.House == nil && b.Effect(i.ID).GMOnly {
		err = rules.Refuse("Only a GM gives or ends %s, with %s. Leave it out here, or mention it in the text.", i.ID.Name(), remedy.ManageStates)
	}
	return i, err
}

// Decree is Infliction for a GM, who can give any state.
func Decree(b *wf.Book, typed string, house func(name string) *wf.HouseState) (i wf.Infliction, err error) {
	name := rules.Tidy(typed)
	// A house-made state's name may itself end like a duration or a count.
	if rest, duration := cutDuration(name); duration != "" && house(name) == nil {
		name = rest
		i.Rounds, err = rules.Rounds.Read("A duration", duration, 1, longestState)
		if err != nil {
			return i, err
		}
	}
	if rest, stacks := cutStacks(name); stacks != "" && house(name) == nil {
		name = rest
		i.Stacks, err = rules.Number("A count of stacks", stacks, 1, wf.MaxStacks)
		if err != nil {
			return i, err
		}
	}
	own, err := b.Names(wf.StateKind).Find(name)
	if err != nil || rules.Fold(own) != rules.Fold(name) {
		i.House = house(name)
		if i.House != nil {
			i.ID = wf.HouseKind.ID(i.House.Name)
			return i, nil
		}
	}
	i.ID = wf.StateKind.ID(own)

	return i, err
}

// Inflictions reads a list, whose house-made states are the library's.
func Inflictions(g *wf.Game, typed string) (all []wf.Infliction, err error) {
	entries := rules.List(typed)
	if len(entries) > maxInflictions {
		return nil, rules.Refuse("That takes %d states at most, not %d.", maxInflictions, len(entries))
	}
	for _, entry := range entries {
		i, err := shelvedInfliction(g, entry)
		if err != nil {
			return nil, err
		}
		all = append(all, i)
	}
	return all, nil
}

// shelvedInfliction is the Book's, with the library's states.
func shelvedInfliction(g *wf.Game, typed string) (wf.Infliction, error) {
	return Infliction(g.Book, typed, func(name string) *wf.HouseState {
		if entry := g.Shelved(wf.StateShelf, name); entry != nil {
			return entry.State
		}
		return nil
	})
}
