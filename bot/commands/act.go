package commands

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

// actName is any action; it suggests those that the character has now.
type actName struct{ warpfield.ActName }

// Bind also reads a suggestion's label, which a client may send in place of its value.
func (a *actName) Bind(_ *bot.Call, typed string) error {
	typed, _, _ = strings.Cut(typed, " · ")
	name, err := content.Book.ActNames().Find(typed)
	a.ActName = warpfield.ActName(name)
	return err
}

func (actName) Suggest(c *bot.Call, typed string) []chat.Choice {
	actor := typedActor(c)
	if actor == nil {
		return nil
	}
	var target bot.Maybe
	if target.Bind(c, c.Request.Option("target")) != nil || target.Character != nil && !c.Game().InSight(target.Character) {
		target.Character = nil
	}
	key := rules.Fold(typed)
	return view.ActChoices(rules.Ranked(c.Game().Acts(actor, target.Character), func(act warpfield.Act) rules.Closeness {
		return rules.Compare(key, string(act.Name))
	}))
}

type actOptions struct {
	Action actName   `opt:"action,required" help:"What to do, e.g. Move" max:"200"`
	Target bot.Maybe `opt:"target" help:"Whom it is for, or toward, e.g. Oskar"`
	Amount int       `opt:"amount" help:"Feet moved, rounds loaded, stacks readied, or an ability's AP" min:"0" max:"999"`
	Zone   zoneName  `opt:"zone" help:"The zone where a move ends, e.g. Old Bridge"`

	Ability   string                    `opt:"ability" help:"For an ability: its name, e.g. Static Lash" max:"32"`
	School    string                    `opt:"school" help:"For an ability: its School, if not your main one, e.g. Psychic" max:"50"`
	Category  warpfield.AbilityCategory `opt:"category" help:"For an ability: its category"`
	Signature bool                      `opt:"signature" help:"For an ability: it is your Signature"`
	Roll      *int                      `opt:"roll" help:"For an ability: roll for it, with this modifier" min:"-99" max:"99"`
	Detected  bool                      `opt:"detected" help:"You have found an Invisible target"`
	costless
	forActors
}

func (o actOptions) deed() warpfield.Deed {
	deed := warpfield.Deed{Target: o.Target.Character, Number: o.Amount, Zone: o.Zone.Zone, Leaves: o.Zone.None, Free: o.Free, Detected: o.Detected}
	if o.Action.ActName != warpfield.AbilityAct {
		return deed
	}
	deed.Ability = &warpfield.Ability{
		Name: cmp.Or(rules.Tidy(o.Ability), string(warpfield.AbilityAct)), School: o.School, Category: o.Category,
		Signature: o.Signature, Rolls: o.Roll != nil,
	}
	if o.Roll != nil {
		deed.Ability.Mod = *o.Roll
	}
	return deed
}

var acting = bot.Spec{Path: "act", Help: "Move, or take any other action, and pay for it", Who: campaign.Players, Game: warpField}

var _ = declare(bot.Command(acting, func(c *bot.Call, o actOptions) (view.Answer, error) {
	if o.Action.ActName == warpfield.AbilityAct && c.Request.Option("amount") == "" && !o.Free {
		return view.Answer{}, rules.Refuse("Give the ability's cost in AP as the amount option, and its name as ability.")
	}
	return c.Tell(c.Game().ActTogether(o.Actors.All, o.Action.ActName, o.deed()))
}))

var _ = declare(bot.OnPress(acting, func(c *bot.Call, p view.PressMove) (view.Answer, error) {
	return actFromCard(c, view.TurnCard(p), warpfield.MoveAct)
}))

var _ = declare(bot.OnPress(acting, func(c *bot.Call, p view.PickAct) (view.Answer, error) {
	return actFromCard(c, view.TurnCard(p), warpfield.ActName(picked(c)))
}))

func actFromCard(c *bot.Call, card view.TurnCard, name warpfield.ActName) (view.Answer, error) {
	actors, err := cardActors(c, card)
	if err != nil {
		return view.Answer{}, err
	}
	return actOrAsk(c, actors, name)
}

var _ = declare(bot.OnPress(acting, func(c *bot.Call, p view.DoAct) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	return actOrAsk(c, []*warpfield.Character{actor}, p.Act)
}))

// actOrAsk takes an action, or first asks for the target that it needs.
func actOrAsk(c *bot.Call, actors []*warpfield.Character, name warpfield.ActName) (view.Answer, error) {
	g := c.Game()
	for _, actor := range actors {
		if slices.ContainsFunc(g.Acts(actor, nil), func(act warpfield.Act) bool { return act.Name == name && act.NeedsTarget }) {
			return view.AskActTarget(g, actor, name), nil
		}
	}
	return c.Tell(g.ActTogether(actors, name, warpfield.Deed{}))
}

var _ = declare(bot.OnPress(acting, func(c *bot.Call, p view.AimAct) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	target, err := c.Character(warpfield.CharacterID(picked(c)))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(c.Game().Act(p.Act, warpfield.Deed{Who: actor, Target: target}))
}))

var _ = declare(bot.OnPress(picking, func(c *bot.Call, p view.PressAbility) (view.Answer, error) {
	_, err := cardActors(c, view.TurnCard(p))
	return view.AbilityForm(view.TurnCard(p)), err
}))

var _ = declare(bot.OnSubmit(acting, func(c *bot.Call, p view.UseAbility) (view.Answer, error) {
	actors, err := cardActors(c, view.TurnCard(p))
	if err != nil {
		return view.Answer{}, err
	}
	o, err := readAbilityForm(c.Request)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(c.Game().ActTogether(actors, warpfield.AbilityAct, o.deed()))
}))

func readAbilityForm(form chat.Request) (o actOptions, err error) {
	o.Action.ActName, o.Ability, o.School = warpfield.AbilityAct, form.Option(view.AbilityBox), form.Option(view.SchoolBox)
	if o.Amount, err = rules.Number("The cost", form.Option(view.CostBox), 0, 99); err != nil {
		return o, err
	}
	if category := strings.TrimSpace(form.Option(view.KindBox)); category != "" {
		if o.Category, err = rules.Parse[warpfield.AbilityCategory](category); err != nil {
			return o, err
		}
	}
	if mod := strings.TrimSpace(form.Option(view.RollBox)); mod != "" {
		o.Roll = new(int)
		*o.Roll, err = rules.Number("The modifier", mod, -99, 99)
	}
	return o, err
}
