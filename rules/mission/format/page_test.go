package format_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"warpbot/rules/document"
	"warpbot/rules/mission"
)

var update = flag.Bool("update", false, "rewrite the tables of "+page)

const (
	page       = "../../../docs/reference/missions.md"
	tablesFrom = "<!-- fields -->\n"
)

type section struct {
	title       string
	part        any
	withOutcome bool     // it has an outcome's fields too, which are not repeated
	heldIn      []string // the fields that take it
}

var sections = []section{
	{"Mission", &mission.Mission{}, false, nil},
	{"Scene", &mission.Scene{}, false, []string{"scenes"}},
	{"Outcome", &mission.Outcome{}, false, []string{"success", "failure"}},
	{"Needs", &mission.Needs{}, false, []string{"needs"}},
	{"Check", &mission.Check{}, false, []string{"checks"}},
	{"Task", &mission.Task{}, false, []string{"tasks"}},
	{"Choice", &mission.Choice{}, true, []string{"choices"}},
	{"Trigger", &mission.Trigger{}, true, []string{"triggers"}},
	{"Person", &mission.Person{}, false, []string{"cast"}},
	{"Topic", &mission.Topic{}, true, []string{"topics"}},
	{"Foe", &mission.Foe{}, false, []string{"fight", "foes"}},
	{"Map", &mission.Map{}, false, []string{"map"}},
	{"Zone", &mission.Zone{}, false, []string{"zones"}},
	{"Terrain", &mission.Terrain{}, false, []string{"terrain"}},
	{"Loot", &mission.Loot{}, false, []string{"loot"}},
	{"Shop", &mission.Shop{}, false, []string{"shop"}},
	{"Chase", &mission.Chase{}, false, []string{"chase"}},
	{"Handout", &mission.Handout{}, false, []string{"handout"}},
	{"Standing", &mission.Standing{}, false, []string{"standing"}},
	{"Countdown", &mission.Countdown{}, false, []string{"countdowns"}},
	{"Field", &mission.Field{}, false, []string{"field"}},
	{"Picture", &mission.Picture{}, false, nil},
}

func linkFor(t *testing.T, field string) string {
	at := slices.IndexFunc(sections, func(s section) bool { return slices.Contains(s.heldIn, field) })
	if at < 0 {
		t.Fatalf("no section describes the field %s", field)
	}
	return fmt.Sprintf("[%s](#%s)", sections[at].title, strings.ToLower(sections[at].title))
}

func (s section) rows(t *testing.T) (rows []string) {
	codec := document.New()
	for _, f := range codec.Describe(s.part) {
		if s.withOutcome && slices.ContainsFunc(codec.Describe(&mission.Outcome{}), func(o document.Field) bool { return o.Name == f.Name }) {
			continue
		}
		outer, _, nested := strings.Cut(f.Name, " ")
		name := "`" + outer + "`"
		if f.Required {
			name = "**" + name + "**"
		}
		takes, _, ofEntries := strings.Cut(f.Takes, "an entry with fields")
		switch {
		case nested:
			takes, f.Help = linkFor(t, outer), ""
		case ofEntries:
			takes += "a " + linkFor(t, outer)
		}
		if row := fmt.Sprintf("| %s | %s | %s |\n", name, takes, f.Help); !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestThePageListsEveryField(t *testing.T) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(text), tablesFrom)
	want := prose + tablesFrom
	for _, s := range sections {
		want += "\n### " + s.title + "\n\n"
		if s.withOutcome {
			want += "It has the fields of an [Outcome](#outcome) too.\n\n"
		}
		want += "| Field | Takes | Is |\n|---|---|---|\n" + strings.Join(s.rows(t), "")
	}
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if string(text) != want {
		t.Errorf("%s is stale: run this test with -update", page)
	}
}
