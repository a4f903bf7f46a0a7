package sheet

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/renown"
	"warpbot/rules/warps/training"
)

// anyCard is a card in training, or one of the library's.
type anyCard string

func (anyCard) Suggest(c *session.Call, typed string) []chat.Choice {
	names := catalog.CardShelf.Suggest(c.Game(), typed)
	if pupil := inputs.TypedActor(c, "character"); pupil != nil {
		names = append(pupil.InTraining(), slices.DeleteFunc(names, func(name string) bool {
			return slices.Contains(pupil.CardNames(), name)
		})...)
	}
	return inputs.SuggestAmong(names, typed)
}

// heldCard is one of the character's.
type heldCard string

func (heldCard) Suggest(c *session.Call, typed string) []chat.Choice {
	if holder := inputs.TypedActor(c, "character"); holder != nil {
		return inputs.SuggestAmong(holder.CardNames(), typed)
	}
	return nil
}

type trainOptions struct {
	Subject     anyCard      `opt:"subject,required" help:"An Ability Card, e.g. Runner 1"`
	Days        int          `opt:"days" help:"How many days, if not 1" min:"1" max:"365"`
	Teacher     inputs.Maybe `opt:"teacher" help:"Someone who has trained the card, for +2D, e.g. Oskar"`
	Text        bool         `opt:"text" help:"A text to Study is at hand, though not on the sheet"`
	Inspiration int          `opt:"inspiration" help:"How much to spend, for a Tally Mark each" min:"1" max:"999"`
	inputs.ForCharacter
}

var trainCommand = bot.Command(inputs.Spec("train", "Train an Ability Card: each success is a Tally Mark"),
	func(c *session.Call, o trainOptions) (view.Answer, error) {
		return c.Tell(training.Train(c.Game(), o.Own.Character, training.Lesson{
			Card: string(o.Subject), Days: max(1, o.Days), Inspiration: o.Inspiration,
			Tuition: training.Tuition{Teacher: o.Teacher.Character, Text: o.Text},
		}))
	})

type learnCardOptions struct {
	Name    anyCard      `opt:"name,required" help:"Which Ability Card, e.g. Runner 1"`
	CP      int          `opt:"cp" help:"How many to spend, if not all that it takes" min:"1" max:"999"`
	Grant   bool         `opt:"grant" help:"For a GM: give it fully trained, or with cp that many marks"`
	Teacher inputs.Maybe `opt:"teacher" help:"For Study: someone who has trained the card, e.g. Oskar"`
	Text    bool         `opt:"text" help:"A text to Study is at hand, though not on the sheet"`
	inputs.ForCharacter
}

var abilityLearnCommand = bot.Command(inputs.Spec("ability learn", "Spend CP on an Ability Card, one for each Tally Mark"),
	func(c *session.Call, o learnCardOptions) (view.Answer, error) {
		switch {
		case !o.Grant:
			from := training.Tuition{Teacher: o.Teacher.Character, Text: o.Text}
			return c.Tell(training.Learn(c.Game(), o.Own.Character, string(o.Name), o.CP, from))
		case !c.GM:
			return c.Tell(rules.Refuse("Only a GM grants a card. Leave grant out to pay with CP, or use /train."))
		case o.CP > 0:
			return c.Tell(training.AwardMarks(c.Game(), o.Own.Character, string(o.Name), o.CP))
		}
		return c.Tell(training.Grant(c.Game(), o.Own.Character, string(o.Name)))
	})

type heldCardOptions struct {
	Name heldCard `opt:"name,required" help:"Which Ability Card, e.g. Runner 1"`
	inputs.ForCharacter
}

var abilityForgetCommand = bot.Command(inputs.Spec("ability forget", "Take an Ability Card off a sheet"),
	func(c *session.Call, o heldCardOptions) (view.Answer, error) {
		card, err := o.Own.Character.FindCard(string(o.Name))
		if err == nil {
			err = training.Forget(c.Game(), o.Own.Character, card)
		}
		return c.Tell(err)
	})

type listCardsOptions struct {
	Seen inputs.Seen `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

var abilityListCommand = bot.Command(bot.ReadOnly(inputs.Spec("ability list", "List a character's abilities")),
	func(c *session.Call, o listCardsOptions) (view.Answer, error) {
		return Sheet(c.Game(), o.Seen.Character, abilitiesPageName, c.Player()), nil
	})

var doctrineFamily = bot.Family("warps doctrine", "Gods")

type heldDoctrine string

func (heldDoctrine) Suggest(c *session.Call, typed string) []chat.Choice {
	holder := inputs.TypedActor(c, "character")
	if holder == nil {
		return nil
	}
	var names []string
	for _, card := range holder.Growth.Cards {
		if card.Kind == warps.Doctrine {
			names = append(names, card.Name)
		}
	}
	return inputs.SuggestAmong(names, typed)
}

type doctrineOptions struct {
	Own  inputs.Own   `opt:"character,required" help:"Who, e.g. Mira"`
	Name heldDoctrine `opt:"doctrine" help:"Which, if several, e.g. Hearth"`
}

var doctrineInitiateCommand = bot.Command(bot.ForGMs(inputs.Spec("warps doctrine initiate", "Record an Initiation")),
	func(c *session.Call, o doctrineOptions) (view.Answer, error) {
		doctrine, err := training.FindDoctrine(o.Own.Character, string(o.Name))
		if err == nil {
			err = training.Initiate(c.Game(), o.Own.Character, doctrine)
		}
		return c.Tell(err)
	})

type favorOptions struct {
	Own    inputs.Own   `opt:"character,required" help:"Who, e.g. Mira"`
	Amount int          `opt:"amount,required" help:"1 to 5 is usual; negative takes" min:"-99" max:"99"`
	Roll   bool         `opt:"roll" help:"Roll that many dice for it"`
	Name   heldDoctrine `opt:"doctrine" help:"Which, if several, e.g. Hearth"`
}

var doctrineFavorCommand = bot.Command(bot.ForGMs(inputs.Spec("warps doctrine favor", "Grant or take Favor")),
	func(c *session.Call, o favorOptions) (view.Answer, error) {
		doctrine, err := training.FindDoctrine(o.Own.Character, string(o.Name))
		switch {
		case err != nil:
			return c.Tell(err)
		case o.Roll:
			return c.Tell(training.RollFavor(c.Game(), o.Own.Character, doctrine, o.Amount))
		}
		return c.Tell(training.GrantFavor(c.Game(), o.Own.Character, doctrine, o.Amount))
	})

// earners is some characters, or the party when the option is absent.
type earners struct{ inputs.Targets }

func (o *earners) Bind(c *session.Call, typed string) error {
	if typed != "" {
		return o.Targets.Bind(c.Call, typed)
	}
	o.All = c.Game().Party()
	if len(o.All) == 0 {
		return rules.Refuse("There is no party to reward yet. /warps create makes a character.")
	}
	return nil
}

type rewardOptions struct {
	For    renown.Reward `opt:"for,required" help:"A deed, or XP or LP, e.g. Minor quest"`
	Amount int           `opt:"amount" help:"Its gold or points, if unusual" min:"1" max:"9999"`
	Who    earners       `opt:"character" help:"If not the party, e.g. Mira" max:"300"`
}

var rewardCommand = bot.Command(bot.TwinOf("gear money", bot.ForGMs(inputs.Spec("warps reward", "Give gold, Morale, Inspiration or fame"))),
	func(c *session.Call, o rewardOptions) (view.Answer, error) {
		return c.Tell(renown.Award(c.Game(), o.Who.All, o.For, o.Amount))
	})
