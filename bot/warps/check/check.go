package check

import (
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/terms"
)

// Notation is an option that holds a Check, or nil.
type Notation struct{ terms.Check }

func (n *Notation) Bind(_ *session.Call, typed string) (err error) {
	if typed != "" {
		n.Check, err = terms.ParseCheck(typed)
	}
	return err
}

// Suggest offers what is typed as it will be read, and then the Stats that could come next.
func (Notation) Suggest(_ *session.Call, typed string) []chat.Choice {
	var offers []string
	at := strings.LastIndexAny(typed, "+ ") + 1
	before, last := typed[:at], typed[at:]
	if check, err := terms.ParseCheck(typed); err == nil {
		offers, before, last = []string{check.String()}, check.String()+"+", ""
	}
	for _, stat := range terms.Str.Glossary().Suggest(last) {
		offers = append(offers, before+stat)
	}
	return bot.Choices(offers)
}

// subject takes any words, and suggests those that the character's modifiers look for.
type subject string

func (subject) Suggest(c *session.Call, typed string) []chat.Choice {
	if roller := inputs.TypedActor(c, "character"); roller != nil {
		return inputs.SuggestAmong(roller.Subjects(), typed)
	}
	return nil
}

// Test is the Check as a character makes it, with so many more dice and about a subject.
func (n Notation) Test(who *warps.Character, mod int, about string) warps.Test {
	t := warps.Test{Who: who, Check: n.Check, Subject: rules.Tidy(about)}
	if mod != 0 {
		t.Extra = []warps.Mod{{Term: terms.Term{Dice: mod}, Source: "mod"}}
	}
	return t
}

// situation is the options of a Challenge, besides its Check.
type situation struct {
	Mod   int     `opt:"mod" help:"Dice to add or take off" min:"-99" max:"99"`
	About subject `opt:"about" help:"Its subject, e.g. stealth" max:"32"`
	bot.MaybeSecret
	inputs.ForCharacter
}

type checkOptions struct {
	Skill   Notation `opt:"skill,required" help:"The Check, e.g. Str+Fort+1D" max:"200"`
	DR      *int     `opt:"dr" help:"The successes needed" min:"0" max:"999"`
	Effects string   `opt:"effects" help:"What successes buy, e.g. 2S Knockdown, 1S each Push, 0S exactly Fall" max:"500"`
	situation
}

var checking = inputs.Spec("check", "Roll a Challenge")

var checkCommand = bot.Command(checking, func(c *session.Call, o checkOptions) (view.Answer, error) {
	var effects []terms.Effect
	for _, typed := range rules.List(o.Effects) {
		effect, err := terms.ParseEffect(typed)
		if err != nil {
			return c.Tell(err)
		}
		effects = append(effects, effect)
	}
	if len(effects) > terms.MaxEffects {
		return c.Tell(rules.Refuse("A Check offers %d effects at most. Leave some out.", terms.MaxEffects))
	}
	c.Game().Secret = o.Secret
	return c.Tell(challenges.Challenge(c.Game(), o.Skill.Test(o.Own.Character, o.Mod, string(o.About)), o.DR, effects))
})

type contestOptions struct {
	Skill      Notation    `opt:"skill,required" help:"Your Check, e.g. Agl+Dex" max:"200"`
	Against    inputs.Seen `opt:"against,required" help:"Who opposes you, e.g. Oskar"`
	TheirSkill Notation    `opt:"their-skill" help:"Their Check, e.g. Sense" max:"200"`
	TheirMod   int         `opt:"their-mod" help:"Their extra dice" min:"-99" max:"99"`
	TheirAbout subject     `opt:"their-about" help:"Its subject, e.g. hearing" max:"32"`
	situation
}

var contesting = inputs.Spec("contest", "Roll a contested Challenge")

var contestCommand = bot.Command(contesting, func(c *session.Call, o contestOptions) (view.Answer, error) {
	if o.TheirSkill.Check == nil {
		o.TheirSkill = o.Skill
	}
	c.Game().Secret = o.Secret
	return c.Tell(challenges.Contest(c.Game(), o.Skill.Test(o.Own.Character, o.Mod, string(o.About)),
		o.TheirSkill.Test(o.Against.Character, o.TheirMod, string(o.TheirAbout))))
})

// AsOwn runs a press for one of the caller's characters.
func AsOwn(c *session.Call, id table.CharacterID, do func(*warps.Game, *warps.Character) error) (view.Answer, error) {
	character, err := c.OwnCharacter(id)
	if err == nil {
		err = do(c.Game(), character)
	}
	return c.Tell(err)
}

var onDetermine = bot.OnPress(checking, func(c *session.Call, p Determine) (view.Answer, error) {
	return AsOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return g.Determine(who, p.Token, p.Boost, p.Cost) })
})

var onBuy = bot.OnPress(checking, func(c *session.Call, p Buy) (view.Answer, error) {
	return AsOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return challenges.Buy(g, who, p.Token, p.Effect) })
})

var onBreakTie = bot.OnPress(contesting, func(c *session.Call, p BreakTie) (view.Answer, error) {
	return AsOwn(c, p.Character, func(g *warps.Game, who *warps.Character) error { return challenges.BreakTie(g, who, p.Token) })
})

type resistOptions struct {
	Check   Notation `opt:"check" help:"If not the Con Point's usual one, e.g. Endr+1D" max:"200"`
	Points  int      `opt:"points" help:"How many, if not 1" min:"1" max:"999"`
	Against resisted `opt:"against" help:"Of what; Con Points go on the meter, e.g. Fatigue" max:"32"`
	Secret  bool     `opt:"secret" secret:"true" help:"Only you and the GM see it"`
	inputs.WhoAll
}

// resisted is a Con Point, or any other word for Modifiers to match.
type resisted string

func (resisted) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.Choices(terms.Fatigue.Glossary().Suggest(typed))
}

var resistCommand = bot.Command(bot.TwinOf("check", inputs.Spec("warps resist", "Each success takes a point off")),
	func(c *session.Call, o resistOptions) (view.Answer, error) {
		c.Game().Secret = o.Secret
		return inputs.ForEach(c, o.Actors.All, func(who *warps.Character) error {
			return constitution.ResistNamed(c.Game(), warps.Test{Who: who, Check: o.Check.Check}, max(1, o.Points), string(o.Against))
		})
	})
