package bot_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpbot/bot"
	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
	"warpbot/rules/warps/terms"
)

func variant[O any](spec bot.Spec) bot.Declaration {
	spec.Path = "try"
	return bot.Command(spec, func(*bot.Call, O) (view.Answer, error) { return view.Answer{}, nil })
}

type (
	firstVariant struct {
		Mine  int            `opt:"mine,required" help:"Mine" min:"1" max:"2"`
		Both  int            `opt:"both,required" help:"Same" min:"1" max:"5"`
		Which warpfield.Edge `opt:"which" help:"An edge"`
	}
	secondVariant struct {
		Both  int            `opt:"both,required" help:"Same" min:"-3" max:"3"`
		Which terms.Delivery `opt:"which,required" help:"A Hit"`
	}
	clashingVariant struct {
		Both bool `opt:"both" help:"Same"`
	}
)

// declaring is a game with other declarations than its own.
type declaring struct {
	bot.Game
	declarations []bot.Declaration
}

func (d declaring) Declarations() []bot.Declaration { return d.declarations }

func commandsOf(first, second []bot.Declaration) []chat.Command {
	return bot.Menu{Games: bot.Games{declaring{menu.Games[0], first}, declaring{menu.Games[1], second}}}.Commands()
}

func TestDiscordGetsTheUnionOfACommandsVariants(t *testing.T) {
	got := commandsOf(
		[]bot.Declaration{variant[firstVariant](bot.Spec{Help: "One"})},
		[]bot.Declaration{variant[secondVariant](bot.Spec{Help: "Two"})},
	)
	want := []chat.Command{{Name: "try", Help: "One. WARPS: Two", Options: []chat.Option{
		{Name: "both", Help: "Same", Type: chat.Integer, Required: true, Min: -3, Max: 5},
		{Name: "mine", Help: "Warp Field: Mine", Type: chat.Integer, Min: 1, Max: 2},
		{Name: "which", Help: "An edge. WARPS: A Hit", Suggests: true, MaxLength: 100},
	}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestVariantsThatClashPanicAtStartUp(t *testing.T) {
	first := variant[firstVariant](bot.Spec{})
	for name, games := range map[string][2][]bot.Declaration{
		"the same game": {{first, variant[secondVariant](bot.Spec{})}},
		"a type":        {{first}, {variant[clashingVariant](bot.Spec{})}},
		"ReadOnly":      {{first}, {variant[secondVariant](bot.Spec{ReadOnly: true})}},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was accepted")
				}
			}()
			commandsOf(games[0], games[1])
		})
	}
}

func TestEachGameSuggestsItsOwnChoices(t *testing.T) {
	tb := kit.Table(t)
	offers := func(page string) bool {
		typing := bottest.Request("ivy", "sheet show", "page", "")
		typing.Kind, typing.Focused = chat.Complete, "page"
		return slices.ContainsFunc(tb.Handle(t.Context(), typing).Choices, func(c chat.Choice) bool { return c.Value == page })
	}
	if !offers("skills") || offers("story") {
		t.Error("Warp Field does not suggest its own pages")
	}
	tb.Must("/campaign create Arthia game:WARPS")
	if offers("skills") || !offers("story") {
		t.Error("WARPS does not suggest its own pages")
	}
}

// BenchmarkCheck times a /check in each game, from the request to the commit and
// the reply. One in WARPS should cost at most 1.5 times one in Warp Field.
func BenchmarkCheck(b *testing.B) {
	for _, game := range []struct{ name, create, skill string }{
		{"Warp Field", "/sheet create Ivy str:4 agi:4 end:4 int:3 spd:3 cha:3", "Stealth"},
		{"WARPS", "/warps create Ivy culture:Elf agl:3 dex:3 background:Night (Dex)", "Agl+Sense"},
	} {
		b.Run(game.name, func(b *testing.B) {
			tb := kit.TableOnNewFile(b)
			tb.Must("/campaign create Table game:"+game.name, ":as ivy", game.create)
			for b.Loop() {
				if reply := tb.Router().Handle(b.Context(), bottest.Request("ivy", "check", "skill", game.skill, "dr", "2")); reply.Refused {
					b.Fatalf("%+v", reply)
				}
			}
		})
	}
}
