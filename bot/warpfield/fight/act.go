package fight

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mapping"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/aiming"
	"warpbot/bot/warpfield/gear"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/moving"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
)

// actName is any action; it suggests those that the character has now.
type actName struct{ warpfield.ActName }

func (a *actName) Bind(c *session.Call, typed string) error {
	name, err := content.Book.ActNames().Find(bot.WithoutHelp(typed))
	if err != nil { // the actor's own few settle an abbreviation, and make a shorter refusal
		if actor := inputs.TypedActor(c); actor != nil {
			open := rules.NewGlossary[string]("action for " + actor.Name)
			for _, act := range actions.Acts(c.Game(), actor, nil) {
				open.Also(string(act.Name), act.Aliases...)
			}
			name, err = open.Find(bot.WithoutHelp(typed))
		}
	}
	a.ActName = warpfield.ActName(name)
	return err
}

func (actName) Suggest(c *session.Call, typed string) []chat.Choice {
	actor := inputs.TypedActor(c)
	if actor == nil {
		return nil
	}
	var target inputs.Maybe
	if target.Bind(c.Call, c.Request.Option("target")) != nil || target.Character != nil && !c.Game().InSight(target.Character) {
		target.Character = nil
	}
	key := rules.Fold(typed)
	return actSuggestions(rules.Ranked(actions.Acts(c.Game(), actor, target.Character), func(act warpfield.Act) rules.Closeness {
		return rules.Compare(key, string(act.Name))
	}))
}

// actChoice is one of the choices of the action that is being typed.
type actChoice string

func (actChoice) Suggest(c *session.Call, typed string) []chat.Choice {
	var act actName
	if actor := inputs.TypedActor(c); actor != nil && act.Bind(c, c.Request.Option("action")) == nil {
		return bot.Choices(rules.NewGlossary("", actions.ActChoices(c.Game(), actor, act.ActName)...).Suggest(typed))
	}
	return nil
}

type actOptions struct {
	Action  actName             `opt:"action,required" help:"What to do, e.g. Move" max:"200"`
	Target  inputs.Maybe        `opt:"target" help:"Whom it is for, or toward, e.g. Oskar"`
	Amount  int                 `opt:"amount" help:"Feet moved, rounds loaded, stacks readied, or an ability's AP" min:"0" max:"999"`
	Zone    inputs.ZoneName     `opt:"zone" help:"The zone where a move ends, e.g. Old Bridge"`
	To      mapping.Destination `opt:"to" help:"On a map: the character, zone or cell that a move is to, e.g. C4" max:"100"`
	Through int                 `opt:"through" help:"Feet of a move that lie in the zone that it enters or leaves" min:"5" max:"999"`
	Choice  actChoice           `opt:"choice" help:"For an action that has several, e.g. Pyro"`

	Ability   string                    `opt:"ability" help:"For an ability: its name, e.g. Static Lash" max:"32"`
	School    string                    `opt:"school" help:"For an ability: its School, if not your main one, e.g. Psychic" max:"50"`
	Category  warpfield.AbilityCategory `opt:"category" help:"For an ability: its category"`
	Tags      ability.Tags              `opt:"tags" help:"For an ability: what it depends on, e.g. sight" max:"100"`
	Signature bool                      `opt:"signature" help:"For an ability: it is your Signature"`
	Roll      *int                      `opt:"roll" help:"For an ability: roll for it, with this modifier" min:"-99" max:"99"`
	Detected  bool                      `opt:"detected" help:"You have found an Invisible target"`
	inputs.Costless
	inputs.ForActors
}

func (o actOptions) deed() warpfield.Deed {
	deed := warpfield.Deed{
		Target: o.Target.Character, Number: o.Amount, Route: o.Zone.Route(), Free: o.Free, Detected: o.Detected, Choice: string(o.Choice),
	}
	deed.Through, deed.Goal = o.Through, string(o.To)
	if o.Action.ActName != warpfield.AbilityAct {
		return deed
	}
	deed.Ability = &warpfield.Ability{
		Name: cmp.Or(rules.Tidy(o.Ability), string(warpfield.AbilityAct)), School: o.School, Category: o.Category,
		Signature: o.Signature, Tags: o.Tags.All,
	}
	if o.Roll != nil {
		deed.Roll = &warpfield.Situation{Mod: *o.Roll}
	}
	return deed
}

var actCommand = bot.Command(standard.Act, func(c *session.Call, o actOptions) (view.Answer, error) {
	if o.Action.ActName == warpfield.AbilityAct && c.Request.Option("amount") == "" && !o.Free {
		return view.Answer{}, rules.Refuse("Give the ability's cost in AP as the amount option, and its name as ability.")
	}
	return c.Tell(actions.TakeTogether(c.Game(), o.Actors.All, o.Action.ActName, o.deed()))
})

var onPressMove = bot.OnPress(standard.Act, func(c *session.Call, p PressMove) (view.Answer, error) {
	actors, err := cardActors(c, TurnCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	if c.Game().Mapped(actors[0]) {
		return moving.AskWhere(c, actors)
	}
	return actOrAsk(c, actors, warpfield.MoveAct, "")
})

var onDoAct = bot.OnPress(standard.Act, func(c *session.Call, p DoAct) (view.Answer, error) {
	return actAlone(c, p, "")
})

var onChooseAct = bot.OnPress(standard.Act, func(c *session.Call, p ChooseAct) (view.Answer, error) {
	return actAlone(c, DoAct(p), c.Request.Pick())
})

func actAlone(c *session.Call, p DoAct, choice string) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	return actOrAsk(c, []*warpfield.Character{actor}, p.Act, choice)
}

// actOrAsk takes an action, or first asks for the choice and the target that it needs.
func actOrAsk(c *session.Call, actors []*warpfield.Character, name warpfield.ActName, choice string) (view.Answer, error) {
	g := c.Game()
	for _, actor := range actors {
		if name == warpfield.ImproviseAct {
			return ability.AskParts(actor, "")
		}
		if choices := actions.ActChoices(g, actor, name); choice == "" && len(choices) > 1 {
			return askActChoice(actor, name, choices), nil
		}
		if item := actor.Item(choice); name == warpfield.UseItemAct && item != nil && item.Acts() && !aiming.NeedsNoTarget(g, actor, item.Power) {
			return gear.AskItemTargets(g, actor, item), nil
		}
		if slices.ContainsFunc(actions.Acts(g, actor, nil), func(act warpfield.Act) bool { return act.Name == name && act.NeedsTarget }) {
			return askActTarget(g, actor, name, choice), nil
		}
		if question, moves := moving.AskWhereTo(g, actor, name); moves {
			return question, nil
		}
	}
	return c.Tell(actions.TakeTogether(g, actors, name, warpfield.Deed{Choice: choice}))
}

var onAimAct = bot.OnPress(standard.Act, func(c *session.Call, p AimAct) (view.Answer, error) {
	return actOn(c, ActOn{Actor: p.Actor, Target: table.CharacterID(c.Request.Pick()), Act: p.Act}, "")
})

var onAimChosen = bot.OnPress(standard.Act, func(c *session.Call, p AimChosen) (view.Answer, error) {
	return actOn(c, ActOn{Actor: p.Actor, Target: table.CharacterID(c.Request.Pick()), Act: p.Act}, p.Choice)
})

var onActOn = bot.OnPress(standard.Act, func(c *session.Call, p ActOn) (view.Answer, error) { return actOn(c, p, "") })

func actOn(c *session.Call, p ActOn, choice string) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	target, err := c.Character(p.Target)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(actions.Take(c.Game(), p.Act, warpfield.Deed{Who: actor, Target: target, Choice: choice}))
}
