package terminal

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"warpbot/bot/chat"
	"warpbot/proptest"
)

func TestALineBecomesARequest(t *testing.T) {
	for line, want := range map[string]string{
		"/check skill:Sleight of hand dr:8":             "check|skill=Sleight of hand|dr=8",
		"/check Sleight of hand dr:8":                   "check|skill=Sleight of hand|dr=8",
		"\ufeff  CHECK\u00a0Skill:  Lore \t DR: 8 \r\n": "check|skill=Lore|dr=8",
		"/check their-skill:Lore skill:Stealth":         "check|their-skill=Lore|skill=Stealth",
		"/check skill: dr:very hard":                    "check|skill=|dr=very hard",
		"/check skill:“Sleight of hand” dr:'8'":         "check|skill=Sleight of hand|dr=8",
		"/check ‘K’thar’":                               "check|skill=K’thar",
		`/check "a" and "b"`:                            `check|skill="a" and "b"`,
		`/check skill:"open dr:8`:                       `check|skill="open|dr=8`,
		`/roll "1d6 secret: door" secret:true`:          "roll|expr=1d6 secret: door|secret=true",
		`/roll "note: x"`:                               "roll|expr=note: x",
		"/roll 1d20 note: x":                            "roll|expr=1d20 note: x",
		"/roll 1d20 # note: x":                          "roll|expr=1d20 # note: x",
		"/roll 1d20 topsecret:x":                        "roll|expr=1d20 topsecret:x",
		"/roll expr:secret:x":                           "roll|expr=secret:x",
		"/roll":                                         "roll",
		"/check edge:roll twice: BEST":                  "check|edge=advantage",
		"/check edge:sideways":                          "check|edge=sideways",
		"/campaign Rule SET post":                       "campaign rule set|pace=post",
		"/campaign gm @Mary  Ann role:Wardens":          "campaign gm|member=mary ann|role=wardens",
		"/campaign gm member:Ayla role:@everyone":       "campaign gm|member=ayla|role=terminal",
		"/roll 1d6 \x1b[2J\xff":                         "roll|expr=1d6  [2J\ufffd",
	} {
		request := newTable(t).sent(line)
		got := request.Path
		for _, value := range request.Options {
			got += "|" + value.Name + "=" + value.Text
		}
		if got != want || request.Kind != chat.Run {
			t.Errorf("%q gave %q of kind %d; want %q", line, got, request.Kind, want)
		}
	}
}

func TestABadLineIsRefusedWithTheWayOut(t *testing.T) {
	for line, says := range map[string]string{
		"/rol 1d6":                     "no command “/rol”. Try :help, or one of /campaign, /check, /roll.",
		"/":                            "no command “/”",
		"/campaign":                    "needs a subcommand: gm, rule, show.",
		"/campaign rule get":           "/campaign rule has no subcommand “get”. It has set.",
		"/campaign show all":           "“all” belongs to no option of /campaign show. It takes none.",
		"/check dr:8 DR:9":             "option dr is given twice",
		"/check Lore skill:Stealth":    "option skill is given twice",
		"/check skil:Lore":             "no option “skil”. It takes skill, dr, their-skill, edge.",
		"/check Lore dr:8 mood:grim":   "no option “mood”",
		"/check edge:advantage mod: 2": "no option “mod”",
		"/roll secret:true 1d20":       "“1d20” belongs to no option",
		":wave":                        "no “:wave”. Try one of :as, :in, :press, :fill, :menu, :dice, :help, :quit.",
		":as":                          "Name a member",
		":as +players":                 "Name a member",
		":as ayla +":                   "Name the role",
		":as a>b":                      "cannot hold < or >",
		":in #":                        "Name a channel",
		":dice 3 six":                  "“six” is not the face",
		":press":                       "nothing to press",
		":fill name:Ayla":              "no form open",

		":in " + strings.Repeat("x", maxNameLength+1): "too long",
		"/roll " + strings.Repeat("1", maxLineBytes):  "too long",
	} {
		newTable(t).refuses(line, says)
	}
}

func TestValuesSurviveHoweverTheyAreTyped(t *testing.T) {
	rules := routeOf(testCommands, "/check").syntax()
	words := rapid.SampledFrom([]string{"Lore", "dr:", "SKILL:x", "note:", "K'thar", "'a'", "雪", "#", ":", "1d6"})
	spaces := rapid.SampledFrom([]string{" ", "   ", "\u00a0", "\t"})
	proptest.Check(t, func(rt *rapid.T) {
		line := rapid.SampledFrom([]string{"/check", "check", "\ufeff/Check"}).Draw(rt, "command")
		var want []chat.Value
		for _, name := range rapid.Permutation([]string{"skill", "their-skill"}).Draw(rt, "order") {
			value := strings.Join(rapid.SliceOfN(words, 1, 5).Draw(rt, "value"), " ")
			want = append(want, chat.Value{Name: name, Text: value})
			line += spaces.Draw(rt, "before") + rapid.SampledFrom([]string{name, strings.ToUpper(name)}).Draw(rt, "name") +
				rapid.SampledFrom([]string{":", ": "}).Draw(rt, "colon") + rules.quoteIfNeeded(value)
		}
		got, err := parseCommand(testCommands, tidy(line))
		if diff := cmp.Diff(want, got.Options); err != nil || diff != "" {
			rt.Fatalf("%q: %v\n%s", line, err, diff)
		}
	})
}

func isUnsafe(text string) bool {
	return !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) })
}

func FuzzAnyLineIsAnsweredSafely(f *testing.F) {
	for _, line := range []string{
		"/check skill:“a b” dr:8 x:", "/roll '", "/campaign gm @", ":as a +b -c", ":press e", ":fill Your name:x\\n", ":dice -1", "\x1b[2J\xff",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		tb := newTable(t, says(buttons("card", "End turn")), chat.Reply{Form: &sheetForm})
		tb.play("/roll", "/roll")
		for _, suggestion := range tb.Suggest(t.Context(), line) {
			if isUnsafe(suggestion) {
				t.Errorf("suggested %q", suggestion)
			}
		}
		before := len(tb.bot.requests)
		got := tb.Do(t.Context(), line)
		if isUnsafe(got.Private) || !got.OK && (got.Private == "" || len(tb.bot.requests) != before) {
			t.Errorf("gave %+v", got)
		}
		for _, request := range tb.bot.requests[before:] {
			named := map[string]bool{}
			for _, value := range request.Options {
				if named[value.Name] || isUnsafe(value.Text) {
					t.Errorf("sent %+v", request.Options)
				}
				named[value.Name] = true
			}
		}
	})
}
