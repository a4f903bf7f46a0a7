package terms

import (
	"fmt"
	"regexp"
	"strings"

	"warpbot/rules"
)

// Effect is something that successes buy: "2S Knockdown" once, "1S each Push" as
// often as they last, and "0S exactly Fall" whether the character likes it or not.
type Effect struct {
	Cost int       `json:"cost"`
	How  Frequency `json:"how,omitzero"`
	Text string    `json:"text"`
}

// Frequency is how an Effect comes about.
type Frequency string

// The frequencies, as they are written.
const (
	Once       Frequency = ""
	Repeatable Frequency = "each"
	Compulsory Frequency = "exactly"
)

// MaxEffects is how many one Check can offer.
const MaxEffects = 10

var effectParts = regexp.MustCompile(`(?i)^(\p{Nd}{1,2}) ?[sｓ](?: (each|exactly)\b)?[ :：]+(.{1,60})$`)

// ParseEffect reads an Effect.
func ParseEffect(typed string) (Effect, error) {
	match := effectParts.FindStringSubmatch(rules.Tidy(typed))
	if match == nil {
		return Effect{}, rules.Refuse("Can't read “%s” as an effect. "+
			"Write its cost and up to 60 characters, like 2S Knockdown, 1S each Push or 0S exactly Fall.", typed)
	}
	cost, err := rules.Number("An effect's cost", match[1], 0, 99)
	if err != nil {
		return Effect{}, err
	}
	e := Effect{Cost: cost, How: Frequency(strings.ToLower(match[2])), Text: match[3]}
	if e.Cost == 0 && e.How == Repeatable {
		return e, rules.Refuse("“%s” would never end. Give it a cost of 1S or more.", typed)
	}
	return e, nil
}

func (e Effect) String() string {
	return strings.TrimSpace(fmt.Sprintf("%dS %s", e.Cost, e.How)) + ": " + e.Text
}
