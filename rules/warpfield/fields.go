package warpfield

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"warpbot/rules"
)

// The limits of what a sheet holds.
const (
	MaxName   = 32
	MaxNotes  = 1000
	MaxNumber = 9999
	MaxLabel  = 50
	maxTraits = 200
)

// Field is a line of a sheet that can be set by hand.
type Field string

// The fields that other code names.
const (
	NameField   Field = "name"
	HPField     Field = "hp"
	MaxHPField  Field = "max-hp"
	BeingField  Field = "being"
	SchoolField Field = "school"
	SizeField   Field = "size"
	HitDieField Field = "hit-die"
	TierField   Field = "tier"
	NotesField  Field = "notes"
)

// Field is the attribute's line on the sheet.
func (a Attribute) Field() Field { return Field(strings.ToLower(string(a))) }

// stage orders the edits that are made together, since some depend on others.
type stage int

const (
	baseStage    stage = iota
	derivedStage       // needs the attributes
	poolStage          // needs the maximums
)

// fieldRule is all there is to know about a field.
type fieldRule struct {
	field   Field
	label   string
	aliases []string
	stage   stage
	words   bool     // the value is words, not a number
	values  []string // offered while it is typed
	npcOnly bool
	private bool // its value is never announced
	get     func(*Character) string
	set     func(*Character, string) error
}

var fieldRules = slices.Concat(
	[]fieldRule{{
		field: NameField, label: "Name", words: true,
		get: func(c *Character) string { return c.Name },
		set: func(c *Character, typed string) (err error) {
			c.Name, err = CleanName(typed)
			c.Extra = false // one that earns a name is worth keeping
			return err
		},
	}},
	forEachAttribute(attributeField),
	[]fieldRule{
		poolField("HP", func(c *Character) (*int, Pool) { return &c.HP, c.Stats().HP }),
		{
			field: MaxHPField, label: "Max HP", aliases: []string{"Maximum HP", "HP max"}, stage: derivedStage,
			get: func(c *Character) string { return strconv.Itoa(c.Stats().HP.Max) },
			set: func(c *Character, typed string) error {
				hp, err := absolute("Max HP", typed, 1, MaxNumber)
				c.setMaxHP(hp)
				return err
			},
		},
		poolField("GP", func(c *Character) (*int, Pool) { return &c.GP, c.Stats().GP }),
		poolField("AP", func(c *Character) (*int, Pool) { return &c.AP, c.Stats().AP }),
		poolField("RP", func(c *Character) (*int, Pool) { return &c.RP, c.Stats().RP }),
		numberField("Barrier", MaxNumber, func(c *Character) *int { return &c.Barrier }).also("Shielding"),
		numberField("Toughness", 999, func(c *Character) *int { return &c.Toughness }),
		numberField("Fatigue", 10, func(c *Character) *int { return &c.Fatigue }),
		numberField("Flow generation", MaxFlow, func(c *Character) *int { return &c.FlowGeneration }),
		numberField("SP", MaxNumber, func(c *Character) *int { return &c.SP }),
		textField("Being", MaxLabel, func(c *Character) *string { return &c.Being }),
		textField("School", MaxLabel, func(c *Character) *string { return &c.School }),
		termField("Hit die", func(c *Character) *HitDie { return &c.HitDie }),
		termField("Body", func(c *Character) *Body { return &c.Body }),
		termField("Size", func(c *Character) *Size { return &c.Size }),
		damageField("Resist", func(c *Character) *[]DamageType { return &c.Resist }).also("Resistance", "Resistances"),
		damageField("Vulnerable", func(c *Character) *[]DamageType { return &c.Vulnerable }).also("Vulnerability"),
		damageField("Immune", func(c *Character) *[]DamageType { return &c.Immune }).also("Immunity"),
		termField("Reactions", func(c *Character) *Reactions { return &c.Reactions }),
		{
			field: "away", label: "Away", words: true, values: []string{"yes", "no"},
			get: func(c *Character) string {
				if c.Away {
					return "yes"
				}
				return "no"
			},
			set: func(c *Character, typed string) (err error) {
				c.Away, err = rules.YesOrNo("Away", typed)
				return err
			},
		},
		textField("Virtues", maxTraits, func(c *Character) *string { return &c.Virtues }),
		textField("Flaws", maxTraits, func(c *Character) *string { return &c.Flaws }),
		textField("Origin", MaxLabel, func(c *Character) *string { return &c.Origin }),
		textField("Faction", MaxLabel, func(c *Character) *string { return &c.Faction }),
		{
			field: NotesField, label: "Notes", words: true, private: true,
			get: func(c *Character) string { return c.Notes },
			set: func(c *Character, typed string) (err error) {
				var lines []string
				for line := range strings.Lines(typed) {
					lines = append(lines, rules.Tidy(line))
				}
				c.Notes, err = cleanText("Notes", strings.TrimSpace(strings.Join(lines, "\n")), MaxNotes)
				return err
			},
		},
		termField("Tier", func(c *Character) *Tier { return &c.Tier }).forNPCs(),
		termField("Side", func(c *Character) *Side { return &c.Side }).forNPCs(),
	},
	forEachAttribute(attributeUsesField),
)

var fieldNames = func() *rules.Glossary {
	var fields []Field
	for _, rule := range fieldRules {
		fields = append(fields, rule.field)
	}
	glossary := rules.NewGlossary("field", fields...)
	for _, rule := range fieldRules {
		glossary.Also(string(rule.field), rule.aliases...)
	}
	return glossary
}()

// Glossary implements rules.Term.
func (Field) Glossary() *rules.Glossary { return fieldNames }

// Values returns the words that the field takes, if they are a closed list.
func (f Field) Values() []string { return f.rule().values }

func (f Field) rule() *fieldRule {
	return &fieldRules[slices.IndexFunc(fieldRules, func(rule fieldRule) bool { return rule.field == f })]
}

func labelled(label string) fieldRule {
	return fieldRule{field: Field(strings.ToLower(strings.ReplaceAll(label, " ", "-"))), label: label}
}

func (r fieldRule) also(aliases ...string) fieldRule {
	r.aliases = aliases
	return r
}

func (r fieldRule) forNPCs() fieldRule {
	r.npcOnly = true
	return r
}

func forEachAttribute(declare func(Attribute) fieldRule) (all []fieldRule) {
	for _, a := range Attributes {
		all = append(all, declare(a))
	}
	return all
}

func attributeField(a Attribute) fieldRule {
	r := labelled(string(a)).also(attributeNames[a]...)
	r.get = func(c *Character) string { return strconv.Itoa(c.Attribute(a)) }
	r.set = func(c *Character, typed string) error {
		level, err := absolute(string(a), typed, MinAttribute, MaxAttribute)
		if level != c.Attribute(a) {
			a.store(c, Progress{Level: level})
		}
		return err
	}
	return r
}

func attributeUsesField(a Attribute) fieldRule {
	r := labelled(string(a) + " uses")
	r.stage = derivedStage
	r.get = func(c *Character) string { return strconv.Itoa(a.Of(c).Uses) }
	r.set = func(c *Character, typed string) error {
		uses, err := absolute(r.label, typed, 0, MaxNumber)
		if err != nil {
			return err
		}
		return setUses(c, a, uses)
	}
	return r
}

func poolField(label string, of func(*Character) (*int, Pool)) fieldRule {
	r := labelled(label)
	r.stage = poolStage
	r.get = func(c *Character) string {
		_, pool := of(c)
		return pool.String()
	}
	r.set = func(c *Character, typed string) (err error) {
		now, pool := of(c)
		*now, err = absolute(fmt.Sprintf("%s's %s", c.Name, label), typed, 0, pool.Max)
		return err
	}
	return r
}

func numberField(label string, most int, of func(*Character) *int) fieldRule {
	r := labelled(label)
	r.get = func(c *Character) string { return strconv.Itoa(*of(c)) }
	r.set = func(c *Character, typed string) (err error) {
		*of(c), err = absolute(label, typed, 0, most)
		return err
	}
	return r
}

func textField(label string, most int, of func(*Character) *string) fieldRule {
	r := labelled(label)
	r.words = true
	r.get = func(c *Character) string { return *of(c) }
	r.set = func(c *Character, typed string) (err error) {
		*of(c), err = cleanText(label, rules.Tidy(typed), most)
		return err
	}
	return r
}

func termField[T interface {
	~string
	rules.Term
}](label string, of func(*Character) *T) fieldRule {
	var term T
	r := labelled(label)
	r.words, r.values = true, term.Glossary().Words()
	r.get = func(c *Character) string { return string(*of(c)) }
	r.set = func(c *Character, typed string) (err error) {
		*of(c), err = rules.Parse[T](typed)
		return err
	}
	return r
}

func damageField(label string, of func(*Character) *[]DamageType) fieldRule {
	r := labelled(label)
	r.words, r.values = true, append(damageTypes.Words(), none)
	r.get = func(c *Character) string {
		var names []string
		for _, kind := range *of(c) {
			names = append(names, string(kind))
		}
		return strings.Join(names, ", ")
	}
	r.set = func(c *Character, typed string) error {
		var kinds []DamageType
		for _, word := range strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(",;/&+ ", r) }) {
			if key := rules.Fold(word); key == "" || key == none || key == "and" {
				continue
			}
			kind, err := rules.Parse[DamageType](word)
			if err != nil {
				return err
			}
			kinds = append(kinds, kind)
		}
		slices.Sort(kinds)
		*of(c) = slices.Compact(kinds)
		return nil
	}
	return r
}

// none is typed to empty a field, since Discord sends no empty option.
const none = "none"

// absolute refuses "+3", which may well mean three more.
func absolute(what, typed string, low, high int) (int, error) {
	if strings.HasPrefix(typed, "+") {
		return 0, rules.Refuse("Give %s its new value, not a change such as “%s”.", what, typed)
	}
	return rules.Number(what, typed, low, high)
}

func cleanText(label, text string, most int) (string, error) {
	if length := utf8.RuneCountInString(text); length > most {
		return "", rules.Refuse("%s holds %d characters at most, and that is %d. Shorten it.", label, most, length)
	}
	if strings.EqualFold(text, none) || text == "-" {
		return "", nil
	}
	return text, nil
}

// CleanName tidies a typed name, and refuses one that could not be typed again.
func CleanName(typed string) (string, error) {
	name := rules.Tidy(typed)
	if rules.Fold(name) == "" || utf8.RuneCountInString(name) > MaxName {
		return "", rules.Refuse("A name takes 1 to %d characters, with a letter or a digit among them.", MaxName)
	}
	return name, nil
}
