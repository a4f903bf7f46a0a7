// Package editing sets the fields of a sheet by hand, and reports how anything has changed a sheet.
package editing

import (
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
)

// field is a line of one character's sheet that can be set by hand.
type field struct {
	label   string
	aliases []string
	private bool                       // its value is never announced
	gauge   bool                       // it is shown out of its most
	values  func(*warps.Game) []string // offered while it is typed; nil for free text and numbers
	get     func() string
	set     func(g *warps.Game, typed string) error
}

// fieldsOf lists them in the order in which they are offered, set and reported.
func fieldsOf(c *warps.Character) []field {
	return slices.Concat(meterFields(c), basicFields(c), earnedFields(c), npcFields(c), injuryFields(c), dyingFields(c),
		reactionFields(c), presenceFields(c), resourceFields(c))
}

func (f field) name() string { return strings.ReplaceAll(strings.ToLower(f.label), " ", "-") }

// FieldNames is what can be set on the character's sheet.
func FieldNames(c *warps.Character) *rules.Glossary {
	names := rules.NewGlossary[string]("field")
	for _, f := range fieldsOf(c) {
		names.Also(f.name(), f.aliases...)
	}
	return names
}

func findField(c *warps.Character, typed string) (field, error) {
	name, err := FieldNames(c).Find(typed)
	if err != nil {
		return field{}, err
	}
	return lists.Pick("field", name, fieldsOf(c), field.name)
}

// FieldValues lists the words that a field takes, if there are any to offer.
func FieldValues(g *warps.Game, c *warps.Character, typedField string) []string {
	if f, err := findField(c, typedField); err == nil && f.values != nil {
		return f.values(g)
	}
	return nil
}

// Edit sets a field by hand.
func Edit(g *warps.Game, c *warps.Character, typedField, value string) error {
	f, err := findField(c, typedField)
	if err != nil {
		return err
	}
	return Track(g, c, func() error { return f.set(g, rules.Tidy(value)) })
}

// EditAll sets several fields together, in the order of the sheet. A Background comes first, since it changes Stats and gold.
func EditAll(g *warps.Game, c *warps.Character, values map[string]string) error {
	return Track(g, c, func() error {
		background := backgroundField(c)
		others := slices.DeleteFunc(fieldsOf(c), func(f field) bool { return f.label == background.label })
		return lists.TryEach(append([]field{background}, others...), func(f field) error {
			if value, given := values[f.name()]; given {
				return f.set(g, rules.Tidy(value))
			}
			return nil
		})
	})
}

func numberField(label string, low, high int, number *int) field {
	return field{
		label: label,
		get:   func() string { return strconv.Itoa(*number) },
		set: func(_ *warps.Game, typed string) (err error) {
			*number, err = rules.Number(label, typed, low, high)
			return err
		},
	}
}

func textField(label string, most int, text *string) field {
	return field{
		label: label,
		get:   func() string { return *text },
		set: func(_ *warps.Game, typed string) error {
			if len([]rune(typed)) > most {
				return rules.Refuse("That is too long for %s, which holds %d characters. Shorten it.", label, most)
			}
			*text = typed
			if rules.MeansNothing(typed) {
				*text = ""
			}
			return nil
		},
	}
}

func flagField(label string, flag *bool) field {
	return field{
		label: label, values: func(*warps.Game) []string { return []string{"yes", "no"} },
		get: func() string {
			if *flag {
				return "yes"
			}
			return "no"
		},
		set: func(_ *warps.Game, typed string) (err error) {
			*flag, err = rules.YesOrNo(label, typed)
			return err
		},
	}
}

// termField takes one of a glossary's words, or none.
func termField[T interface {
	~string
	rules.Term
}](label string, term *T) field {
	return field{
		label: label, values: func(*warps.Game) []string { return slices.Concat((*term).Glossary().Words(), []string{"none"}) },
		get: func() string { return string(*term) },
		set: func(_ *warps.Game, typed string) (err error) {
			*term = ""
			if !rules.MeansNothing(typed) {
				*term, err = rules.Parse[T](typed)
			}
			return err
		},
	}
}

func (f field) also(aliases ...string) field {
	f.aliases = aliases
	return f
}

func (f field) secret() field {
	f.private = true
	return f
}
