package sheets

import (
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/tiers"
)

// Field is a line of a sheet that can be set by hand.
type Field string

// The fields that other code names.
const (
	NameField      Field = "name"
	HPField        Field = "hp"
	MaxHPField     Field = "max-hp"
	BeingField     Field = "being"
	SchoolField    Field = "school"
	SizeField      Field = "size"
	HitDieField    Field = "hit-die"
	TierField      Field = "tier"
	SideField      Field = "side"
	NotesField     Field = "notes"
	BodyField      Field = "body"
	FlowField      Field = "flow-generation"
	VirtuesField   Field = "virtues"
	ReactionsField Field = "reactions"
	FlawsField     Field = "flaws"
	RoleField      Field = "role"
	TacticField    Field = "tactic"
	MoraleField    Field = "morale"
)

// AttributeField is the attribute's line on the sheet.
func AttributeField(a wf.Attribute) Field { return Field(strings.ToLower(string(a))) }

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
	words   bool            // the value is words, not a number
	values  func() []string // offered while it is typed; nil for free text
	npcOnly bool
	private bool // its value is never announced
	get     func(*wf.Game, *wf.Character) string
	set     func(*wf.Game, *wf.Character, string) error
}

var fieldRules = slices.Concat(
	[]fieldRule{{
		field: NameField, label: "Name", words: true,
		get: func(_ *wf.Game, c *wf.Character) string { return c.Name },
		set: func(_ *wf.Game, c *wf.Character, typed string) (err error) {
			c.Name, err = wf.CleanName(typed)
			c.Extra = false // one that earns a name is worth keeping
			return err
		},
	}},
	forEachAttribute(attributeField),
	[]fieldRule{
		poolField("HP", func(c *wf.Character, s wf.Stats) (*int, amounts.Pool) { return &c.HP, s.HP }),
		{
			field: MaxHPField, label: "Max HP", aliases: []string{"Maximum HP", "HP max"}, stage: derivedStage,
			get: func(g *wf.Game, c *wf.Character) string { return strconv.Itoa(g.Stats(c).HP.Max) },
			set: func(g *wf.Game, c *wf.Character, typed string) error {
				hp, err := absolute("Max HP", typed, 1, wf.MaxNumber)
				setMaxHP(g, c, hp)
				return err
			},
		},
		poolField("GP", func(c *wf.Character, s wf.Stats) (*int, amounts.Pool) { return &c.GP, s.GP }),
		poolField("AP", func(c *wf.Character, s wf.Stats) (*int, amounts.Pool) { return &c.AP, s.AP }),
		poolField("RP", func(c *wf.Character, s wf.Stats) (*int, amounts.Pool) { return &c.RP, s.RP }),
		numberField("Barrier", wf.MaxNumber, func(c *wf.Character) *int { return &c.Barrier }).also("Shielding"),
		numberField("Toughness", 999, func(c *wf.Character) *int { return &c.Toughness }),
		numberField("Fatigue", 10, func(c *wf.Character) *int { return &c.Fatigue }),
		numberField("Flow generation", wf.MaxFlow, func(c *wf.Character) *int { return &c.FlowGeneration }),
		numberField("SP", wf.MaxNumber, func(c *wf.Character) *int { return &c.SP }),
		textField("Being", wf.MaxLabel, func(c *wf.Character) *string { return &c.Being }),
		textField("School", wf.MaxLabel, func(c *wf.Character) *string { return &c.School }),
		termField("Hit die", func(c *wf.Character) *wf.HitDie { return &c.HitDie }),
		termField("Body", func(c *wf.Character) *wf.Body { return &c.Body }),
		termField("Size", func(c *wf.Character) *wf.Size { return &c.Size }),
		damageField("Resist", func(c *wf.Character) *[]wf.DamageType { return &c.Resist }).also("Resistance", "Resistances"),
		damageField("Vulnerable", func(c *wf.Character) *[]wf.DamageType { return &c.Vulnerable }).also("Vulnerability"),
		damageField("Immune", func(c *wf.Character) *[]wf.DamageType { return &c.Immune }).also("Immunity"),
		termField("Reactions", func(c *wf.Character) *wf.Reactions { return &c.Reactions }),
		{
			field: "away", label: "Away", words: true, values: func() []string { return []string{"yes", "no"} },
			get: func(_ *wf.Game, c *wf.Character) string {
				if c.Away {
					return "yes"
				}
				return "no"
			},
			set: func(_ *wf.Game, c *wf.Character, typed string) (err error) {
				c.Away, err = rules.YesOrNo("Away", typed)
				return err
			},
		},
		textField("Virtues", maxTraits, func(c *wf.Character) *string { return &c.Virtues }),
		textField("Flaws", maxTraits, func(c *wf.Character) *string { return &c.Flaws }),
		textField("Origin", wf.MaxLabel, func(c *wf.Character) *string { return &c.Origin }),
		textField("Faction", wf.MaxLabel, func(c *wf.Character) *string { return &c.Faction }),
		{
			field: NotesField, label: "Notes", words: true, private: true,
			get: func(_ *wf.Game, c *wf.Character) string { return c.Notes },
			set: func(_ *wf.Game, c *wf.Character, typed string) (err error) {
				var lines []string
				for line := range strings.Lines(typed) {
					lines = append(lines, rules.Tidy(line))
				}
				c.Notes, err = cleanText("Notes", strings.TrimSpace(strings.Join(lines, "\n")), wf.MaxNotes)
				return err
			},
		},
		termField("Tier", func(c *wf.Character) *tiers.Tier { return &c.Tier }).forNPCs(),
		termField("Side", func(c *wf.Character) *wf.Side { return &c.Side }).forNPCs(),
		optionalTermField("Role", func(c *wf.Character) *table.Role { return &c.Role }).forNPCs(),
		optionalTermField("Tactic", func(c *wf.Character) *table.Tactic { return &c.Tactic }).forNPCs(),
		optionalTermField("Morale", func(c *wf.Character) *table.Morale { return &c.Morale }).forNPCs(),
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
func (f Field) Values() []string {
	if values := f.rule().values; values != nil {
		return values()
	}
	return nil
}

func (f Field) rule() *fieldRule {
	return &fieldRules[slices.IndexFunc(fieldRules, func(rule fieldRule) bool { return rule.field == f })]
}

// maxTraits is the most characters that the lines of Virtues and of Flaws hold.
const maxTraits = 200

// Shelf is where the library has entries for the field to name, if anywhere.
func (f Field) Shelf() wf.Shelf {
	switch f {
	case BeingField:
		return wf.BeingShelf
	case SchoolField:
		return wf.SchoolShelf
	case VirtuesField:
		return wf.VirtueShelf
	case FlawsField:
		return wf.FlawShelf
	}
	return ""
}
