package field

import (
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// This file has what a Field is about, and what the party learns of it.

// The most that a Field's story holds.
const (
	MaxDetail = 500 // characters
	MaxEchoes = 20
)

// Story is what a GM has written about a Field. The party learns each part in play, except for its purpose.
type Story struct {
	Purpose  string   `json:"purpose,omitzero"`
	Location string   `json:"location,omitzero"` // of the Anomaly
	Nature   string   `json:"nature,omitzero"`   // of the Anomaly
	Echoes   []string `json:"echoes,omitempty"`  // that the party has yet to meet
}

// Purposes are some roles that a Field can have in a story.
var Purposes = []string{"A horror set piece", "A boss battle", "A metaphor for someone's trauma", "A puzzle dungeon"}

// Add takes over the parts that are given, and puts the echoes after those that wait. "None" clears a part.
func (s *Story) Add(given Story) error {
	for _, text := range append([]string{given.Purpose, given.Location, given.Nature}, given.Echoes...) {
		if len([]rune(text)) > MaxDetail {
			return rules.Refuse("A Field's purpose, location, nature and echoes take up to %d characters each.", MaxDetail)
		}
	}
	rewrite(&s.Purpose, given.Purpose)
	rewrite(&s.Location, given.Location)
	rewrite(&s.Nature, given.Nature)
	for _, echo := range given.Echoes {
		echo = rules.Tidy(echo)
		switch {
		case echo == "":
		case rules.MeansNothing(echo):
			s.Echoes = nil
		default:
			s.Echoes = append(s.Echoes, echo)
		}
	}
	if len(s.Echoes) > MaxEchoes {
		return rules.Refuse("A Field keeps %d echoes at most. Tell some first.", MaxEchoes)
	}
	return nil
}

func rewrite(part *string, typed string) {
	typed = rules.Tidy(typed)
	switch {
	case typed == "":
	case rules.MeansNothing(typed):
		*part = ""
	default:
		*part = typed
	}
}

// Whereabouts is where the Anomaly is. A party that searches by its own rolls gets a sample place, if the GM has named none.
func (f *Field) Whereabouts() string {
	if face := f.Lines[Terrain].Face; f.Location == "" && f.DR > 0 && face != 0 {
		return sampleLocations[face-1]
	}
	return f.Location
}

// Temper is what the Anomaly is like: the GM's words, or else our sample for its row of the table.
func (f *Field) Temper() Temper {
	if face := f.Lines[Anomaly].Face; f.Nature == "" && face != 0 {
		return sampleTempers[face-1]
	}
	return Temper{Text: f.Nature}
}

// Temper is an Anomaly's nature, and what that means for the ways to resolve it.
type Temper struct {
	Text            string
	Yields, Resists Resolution // either may be empty
}

// Explain tells the party the Anomaly's nature, and so the Anomaly too.
func (f *Field) Explain(g *wf.Game) {
	if !f.Exposed {
		f.Expose(g)
	}
	f.Understood = true
	g.Report(Explained{Field: f})
}

// Echo has the Field reflect something of the party: these words, or else the next that was prepared, or else a sample.
func (f *Field) Echo(g *wf.Game, text string) error {
	if err := f.checkStanding(); err != nil {
		return err
	}
	text = rules.Tidy(text)
	living := slices.DeleteFunc(g.PCs(), g.Gone)
	switch {
	case text != "":
	case len(f.Echoes) > 0:
		text, f.Echoes = f.Echoes[0], f.Echoes[1:]
	case len(living) == 0:
		return rules.Refuse("No echo is prepared, and there is no character for the Field to reflect. Give its text.")
	default:
		text = f.sampleEcho(g, living)
	}
	g.Report(Echoed{Text: text})
	return nil
}

// sampleEcho goes round the party, and repeats no sample until all have been told.
func (f *Field) sampleEcho(g *wf.Game, party []*wf.Character) string {
	if f.Sampled == 0 {
		f.Sampled = g.Die(len(sampleEchoes))
	}
	f.Sampled++
	return fmt.Sprintf(sampleEchoes[f.Sampled%len(sampleEchoes)], party[f.Sampled%len(party)].Name)
}
