package terminal

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/peterh/liner"

	"warpbot/bot/chat"
)

func TestSuggest(t *testing.T) {
	skills := chat.Reply{Choices: []chat.Choice{{Label: "Sleight of hand +2", Value: "Sleight of hand"}, {Value: "Ste\x1balth"}}}
	for line, want := range map[string][]string{
		"":                          {"/campaign ", "/check ", "/roll "},
		"C":                         {"/campaign ", "/check "},
		"/roll":                     {"/roll "},
		"/campaign rule ":           {"/campaign rule set "},
		"/campaign nope ":           nil,
		"/campaign show x":          nil,
		"/roll ":                    {"/roll expr:", "/roll secret:"},
		"/roll ex":                  {"/roll expr:"},
		"/roll 1d6 ":                {"/roll 1d6 secret:"},
		"/roll 1d6 secret:T":        {"/roll 1d6 secret:true"},
		"/check edge:":              {"/check edge:advantage", "/check edge:disadvantage"},
		"/check dr:8 skill:hand":    {"/check dr:8 skill:Sleight of hand", "/check dr:8 skill:Stealth"},
		"/check skill:sleight of h": {"/check skill:Sleight of hand", "/check skill:Stealth"},
		"/check skill:Lore d":       {"/check skill:Lore dr:"},
		"/check s":                  {"/check Sleight of hand", "/check Stealth", "/check skill:"},
		"/campaign gm member:":      {"/campaign gm member:@ayla", "/campaign gm member:@gm"},
		"/campaign gm role:w":       {"/campaign gm role:wardens"},
		":p":                        {":press "},
		":press end t":              {":press End turn"},
		":as a":                     {":as ayla"},
		":in ":                      {":in general"},
		":fill name:Cleo n":         {":fill name:Cleo notes:"},
		":fill text:":               {`:fill text:STR 3\nAGI 4`},
	} {
		tb := newTable(t, says(buttons("card", "End turn", "Jump")), chat.Reply{Form: &sheetForm}, skills)
		tb.play(":as ayla +wardens", "/roll", "/roll")
		if got := tb.Suggest(t.Context(), line); !slices.Equal(got, want) {
			t.Errorf("%q gave %q; want %q", line, got, want)
		}
	}
}

func TestTheBotIsAskedAboutTheOptionBeingTyped(t *testing.T) {
	tb := newTable(t)
	tb.play(":as ayla", ":dice 3")
	tb.Suggest(t.Context(), "/check dr:8 skill:sleight o")
	want := []chat.Request{{
		ID: tb.bot.requests[0].ID, Kind: chat.Complete, Guild: "terminal", Place: chat.Place{Channel: "general"},
		Member: chat.Member{ID: "ayla", Name: "ayla", Roles: []chat.RoleID{"terminal"}},
		Path:   "check", Focused: "skill", Options: []chat.Value{{Name: "dr", Text: "8"}, {Name: "skill", Text: "sleight o"}},
	}}
	if diff := cmp.Diff(want, tb.bot.requests); diff != "" {
		t.Error(diff)
	}
}

func TestTabNeverLosesWhatWasTyped(t *testing.T) {
	for _, test := range []struct {
		typed string
		lines []string
		want  tabOffer
	}{
		{"/c", []string{"/campaign ", "/check "}, tabOffer{"", []string{"/campaign ", "/check "}, liner.TabPrints}},
		{"/x a:s", []string{"/x a:Sly one", "/x a:Sly two"}, tabOffer{"/x a:", []string{"Sly one", "Sly two"}, liner.TabPrints}},
		{"/x a:an", []string{"/x a:Dan", "/x a:Ian"}, tabOffer{"/x a:", []string{"Dan", "Ian"}, liner.TabCircular}},
		{"/x ", []string{"/x é", "/x è"}, tabOffer{"/x ", []string{"é", "è"}, liner.TabCircular}},
	} {
		if diff := cmp.Diff(test.want, newTabOffer(test.typed, test.lines), cmp.AllowUnexported(tabOffer{})); diff != "" {
			t.Errorf("%q:\n%s", test.typed, diff)
		}
	}
}
