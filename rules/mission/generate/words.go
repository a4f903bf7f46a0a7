package generate

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

// words fills the slots in texts, the innermost first:
//
//	{patron}    a word of a row that was dealt, which can have slots of its own
//	{wet|cold}  one of these, by the seed
type words struct {
	seed  int
	known map[string]string
}

// slot matches no object of JSON, since those have quotation marks.
var slot = regexp.MustCompile(`\{[^{}"]+\}`)

// deepest is how far words can lie within words.
const deepest = 10

// filled returns a copy of some plain data with the slots of all its texts filled.
func filled[T any](w words, data T) (result T, _ error) {
	encoded, err := json.Marshal(data)
	if err != nil {
		return result, err
	}
	text := string(encoded)
	for range deepest {
		text = slot.ReplaceAllStringFunc(text, w.fill)
	}
	if left := slot.FindString(text); left != "" {
		return result, fmt.Errorf("no part of the mission has the word %s", left)
	}
	err = json.Unmarshal([]byte(text), &result)
	return result, err
}

// fill leaves a slot that it has no word for.
func (w words) fill(slot string) string {
	inside := strings.Trim(slot, "{}")
	if choices := strings.Split(inside, "|"); len(choices) > 1 {
		return choices[pick(w.seed, inside, len(choices))]
	}
	word, known := w.known[inside]
	if !known {
		return slot
	}

	quoted, _ := json.Marshal(word) // it is a string
	return string(quoted[1 : len(quoted)-1])
}

var unslotted = strings.NewReplacer("{", "(", "}", ")", "|", "/", ` "`, " “", `"`, "”")

// Literal makes a user's text fit to be a word.
func Literal(text string) string { return strings.TrimSpace(unslotted.Replace(" " + text)) }

// OneOf is a word that stands for one of a user's texts.
func OneOf(texts []string) string {
	if len(texts) == 1 {
		return Literal(texts[0])
	}
	var choices []string
	for _, text := range texts {
		choices = append(choices, Literal(text))
	}
	return "{" + strings.Join(choices, "|") + "}"
}
