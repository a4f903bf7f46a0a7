package format_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"

	"warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
)

func readCard(t *testing.T, entry string) (cardspec.Entry, error) {
	t.Helper()
	records, err := read("cards:\n  - name: Test\n    kind: Class\n    resource: Grit 5\n    entries:\n      - name: It\n        " + entry)
	if err != nil {
		return cardspec.Entry{}, err
	}
	return library.Open[warps.Card](records[0]).Entries[0], nil
}

func TestEffectsAreReadAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]string{
		"bleed 2 IF 3+ damage": "Bleed 2 if 3 damage", "Pace +2": "+2 Pace", "+1 strength": "+1 Str", "6 only": "6 Only",
		"Heal Int + 1D Harm": "heal Int+1D", "gain 5g": "gain 5 Gold", "gain Herb x2": "gain 2x Herb", "gain grit": "gain 1 grit",
		"remove all poison": "remove Poison", "remove Terror 2": "remove 2 Terror", "dr 2D against fire/ice": "DR 2D against Fire/Ice",
		"Slowed 1 for a round": "Slowed 1 for 1 round", "self 2 damage if not prone": "self 2 damage if not Prone",
		"give 2 healing points": "give 2 Healing Points", "Blind if target is weak": "Blind if target Weak",
	} {
		e, err := readCard(t, "attack: Strike\n        does: "+typed)
		if err != nil || e.Does[0].String() != want {
			t.Errorf("%s was read as %v: %v", typed, e.Does, err)
		}
	}
}

func TestAFaultInAnEntryIsNamedByItsLine(t *testing.T) {
	for entry, want := range map[string]string{
		"does: Bleeed 2":                       "Line 7.*does.*Did you mean Bleed",
		"does: dance a jig":                    "Line 7.*start it with note",
		"does: +2 damage":                      `Line 7.*write \+2D or \+2S to damage`,
		"does: gain 1 Stamina":                 "Line 7.*Stamina 2 to inflict",
		"does: heal 1 each round":              "Line 6.*It.*for how long",
		"does: turn 1 Blind into Fatigue":      "Line 7.*One Con Point",
		"does: +1D to Hit if target Prone":     "Line 6.*no attack or target",
		"does: summon":                         "Line 6.*has a companion",
		"cost: 1 Stamna":                       "Line 2.*“It” names “Stamna”.*Did you mean Stamina",
		"cost: 1 Herb":                         "Line 2.*1x Herb",
		"cost: 1 Favor":                        "Line 2.*only a Doctrine",
		"cost: 0 Stamina":                      "Line 7.*1 to",
		"cost: [1 Grit, 2 grit]":               "Line 6.*twice",
		"cost: 1 Will resisted by Int":         "Line 7.*Only Con Points and damage",
		"buys: 1S heal 1":                      "Line 6.*“check” is missing",
		"buys: heal 1":                         "Line 7.*Start with its successes",
		"buys: 0S each heal 1":                 "Line 7.*never end",
		"when: sunrise":                        "Line 7.*no trigger",
		"needs: luck":                          "Line 7.*has to be so",
		"area: Square 2":                       "Line 7.*no shape",
		"lasts: a while":                       "Line 7.*length of time",
		"limit: once a year":                   "Line 7.*as a limit",
		"meter: 3":                             "Line 6.*area that stays",
		"type: Defend":                         "Line 6.*has a check",
		"type: Passive\n        does: heal 1":  "Line 6.*give it a trigger",
		"when: round end\n        target: foe": "Line 6.*Nobody picks a target",
	} {
		if _, err := readCard(t, entry); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%s: got %v, want %s", entry, err, want)
		}
	}
}

// The record is one that a release before entries stored.
func TestACardFromBeforeEntriesKeepsItsAction(t *testing.T) {
	const stored = `{"name":"Fighter 2","kind":"Class","type":"Basic","after":"Fighter 1","tallies":12,"action":"Active","stamina":1,` +
		`"check":"Str+Agl","effects":[{"cost":1,"how":"each","text":"Push a foe 1 Space"}],"mods":["+1D[Proficiency] to Block"]}`
	card := library.Open[warps.Card](&library.Record{Entry: []byte(stored)})
	e := card.BareEntry()
	if got := fmt.Sprint(e.Type, e.Cost, e.Check, e.Buys); got != "Active[1 Stamina] Str+Agl [1S each note Push a foe 1 Space]" {
		t.Errorf("its Action is %s", got)
	}
	if again, err := json.Marshal(card); err != nil || string(again) != stored {
		t.Errorf("it is stored again as %s: %v", again, err)
	}
}
