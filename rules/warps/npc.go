package warps

import (
	"cmp"
	"maps"
	"strings"

	"warpbot/rules"
)

// Difficulty is how dangerous an NPC is in a fight.
type Difficulty string

// Normal is a match for one PC.
const Normal Difficulty = "Normal"

var difficulties = rules.NewGlossary("difficulty", Normal, "Normal Plus", "Hard", "Dire", "Epic", "Godly")

// Glossary implements rules.Term.
func (Difficulty) Glossary() *rules.Glossary { return difficulties }

// ParseDifficulty also reads the book's "Normal+", whose sign a glossary would not see.
func ParseDifficulty(typed string) (Difficulty, error) {
	return rules.Parse[Difficulty](strings.Replace(typed, "+", " Plus", 1))
}

// NPCCard is what only an NPC's card has.
type NPCCard struct {
	Difficulty Difficulty `json:"difficulty,omitzero" doc:"difficulty"`
	Tactics    string     `json:"tactics,omitzero" doc:"tactics" max:"500"`
	Reward     string     `json:"reward,omitzero" doc:"reward" max:"500"`
}

// CreateNPC makes an NPC that nobody has met. The Stats that are left out are its Culture's starting ones.
func (g *Game) CreateNPC(name string, culture Culture, difficulty Difficulty, stats Scores) (*Character, error) {
	c, err := g.blank(name, culture)
	if err != nil {
		return nil, err
	}
	maps.Copy(c.Stats, stats)
	c.NPCCard.Difficulty = cmp.Or(difficulty, Normal)
	return c, g.admit(c)
}

var _ = fields(func(c *Character) []field {
	if !c.IsNPC() {
		return nil
	}
	card := &c.NPCCard
	return []field{
		{
			label: "Difficulty", values: func(*Game) []string { return difficulties.Words() },
			get: func() string { return string(card.Difficulty) },
			set: func(_ *Game, typed string) (err error) {
				card.Difficulty, err = ParseDifficulty(typed)
				return err
			},
		},
		textField("Tactics", maxStory, &card.Tactics), textField("Reward", maxStory, &card.Reward),
	}
})
