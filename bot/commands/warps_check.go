package commands

import (
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warps"
)

// notation is an option that holds a Check, or nil.
type notation struct{ warps.Check }

func (n *notation) Bind(_ *bot.Call, typed string) (err error) {
	if typed != "" {
		n.Check, err = warps.ParseCheck(typed)
	}
	return err
}

// Suggest offers what is typed as it will be read, and then the Stats that could come next.
func (notation) Suggest(_ *bot.Call, typed string) []chat.Choice {
	var offers []string
	at := strings.LastIndexAny(typed, "+ ") + 1
	before, last := typed[:at], typed[at:]
	if check, err := warps.ParseCheck(typed); err == nil {
		offers, before, last = []string{check.String()}, check.String()+"+", ""
	}
	for _, stat := range warps.Str.Glossary().Suggest(last) {
		offers = append(offers, before+stat)
	}
	return bot.Choices(offers)
}

// subject takes any words, and suggests those that the character's modifiers look for.
type subject string

func (subject) Suggest(c *bot.Call, typed string) []chat.Choice {
	if roller := typedWarpsActor(c, "character"); roller != nil {
		return suggestAmong(roller.Subjects(), typed)
	}
	return nil
}

func (n notation) test(who *warps.Character, mod int, about string) warps.Test {
	t := warps.Test{Who: who, Check: n.Check, Subject: rules.Tidy(about)}
	if mod != 0 {
		t.Extra = []warps.Mod{{Term: warps.Term{Dice: mod}, Source: "mod"}}
	}
	return t
}

// warpsSituation is the options of a Challenge, besides its Check.
type warpsSituation struct {
	Mod   int     `opt:"mod" help:"Dice to add or take off" min:"-99" max:"99"`
	About subject `opt:"about" help:"Its subject, e.g. stealth" max:"32"`
	maybeSecret
	forWarpsCharacter
}

type warpsCheckOptions struct {
	Skill   notation `opt:"skill,required" help:"The Check, e.g. Str+Fort+1D" max:"200"`
	DR      *int     `opt:"dr" help:"The successes needed" min:"0" max:"999"`
	Effects string   `opt:"effects" help:"What successes buy, e.g. 2S Knockdown, 1S each Push, 0S exactly Fall" max:"500"`
	warpsSituation
}

var warpsChecking = warpsSpec("check", "Roll a Challenge")

var _ = declare(bot.Command(warpsChecking, func(c *bot.Call, o warpsCheckOptions) (view.Answer, error) {
	var effects []warps.Effect
	for _, typed := range rules.List(o.Effects) {
		effect, err := warps.ParseEffect(typed)
		if err != nil {
			return c.TellWarps(err)
		}
		effects = append(effects, effect)
	}
	if len(effects) > warps.MaxEffects {
		return c.TellWarps(rules.Refuse("A Check offers %d effects at most. Leave some out.", warps.MaxEffects))
	}
	c.Warps().Secret = o.Secret
	return c.TellWarps(c.Warps().Challenge(o.Skill.test(o.Own.Character, o.Mod, string(o.About)), o.DR, effects))
}))

type warpsContestOptions struct {
	Skill      notation      `opt:"skill,required" help:"Your Check, e.g. Agl+Dex" max:"200"`
	Against    bot.WarpsSeen `opt:"against,required" help:"Who opposes you, e.g. Oskar"`
	TheirSkill notation      `opt:"their-skill" help:"Their Check, e.g. Sense" max:"200"`
	TheirMod   int           `opt:"their-mod" help:"Their extra dice" min:"-99" max:"99"`
	TheirAbout subject       `opt:"their-about" help:"Its subject, e.g. hearing" max:"32"`
	warpsSituation
}

var warpsContesting = warpsSpec("contest", "Roll a contested Challenge")

var _ = declare(bot.Command(warpsContesting, func(c *bot.Call, o warpsContestOptions) (view.Answer, error) {
	if o.TheirSkill.Check == nil {
		o.TheirSkill = o.Skill
	}
	c.Warps().Secret = o.Secret
	return c.TellWarps(c.Warps().Contest(o.Skill.test(o.Own.Character, o.Mod, string(o.About)), o.TheirSkill.test(o.Against.Character, o.TheirMod, string(o.TheirAbout))))
}))

// asOwn runs a press for one of the caller's characters.
func asOwn(c *bot.Call, id warps.CharacterID, do func(*warps.Game, *warps.Character) error) (view.Answer, error) {
	character, err := c.OwnWarpsCharacter(id)
	if err == nil {
		err = do(c.Warps(), character)
	}
	return c.TellWarps(err)
}

var _ = declare(bot.OnPress(warpsChecking, func(c *bot.Call, p view.WarpsDetermine) (view.Answer, error) {
	return asOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return g.Determine(who, p.Token, p.Boost, p.Cost) })
}))

var _ = declare(bot.OnPress(warpsChecking, func(c *bot.Call, p view.WarpsBuy) (view.Answer, error) {
	return asOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return g.Buy(who, p.Token, p.Effect) })
}))

var _ = declare(bot.OnPress(warpsContesting, func(c *bot.Call, p view.WarpsBreakTie) (view.Answer, error) {
	return asOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return g.BreakTie(who, p.Token) })
}))

type resistOptions struct {
	Check   notation `opt:"check" help:"If not the Con Point's usual one, e.g. Endr+1D" max:"200"`
	Points  int      `opt:"points" help:"How many, if not 1" min:"1" max:"999"`
	Against resisted `opt:"against" help:"Of what; Con Points go on the meter, e.g. Fatigue" max:"32"`
	Secret  bool     `opt:"secret" help:"Only you and the GM see it"`
	whoAll
}

// resisted is a Con Point, or any other word for Modifiers to match.
type resisted string

func (resisted) Suggest(_ *bot.Call, typed string) []chat.Choice {
	return bot.Choices(warps.Fatigue.Glossary().Suggest(typed))
}

var _ = declare(bot.Command(warpsSpec("warps resist", "Each success takes a point off"), func(c *bot.Call, o resistOptions) (view.Answer, error) {
	c.Warps().Secret = o.Secret
	return forEachWarps(c, o.Actors.All, func(who *warps.Character) error {
		return c.Warps().ResistNamed(warps.Test{Who: who, Check: o.Check.Check}, max(1, o.Points), string(o.Against))
	})
}))
