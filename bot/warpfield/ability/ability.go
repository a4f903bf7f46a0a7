package ability

import (
	"maps"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/aiming"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/parse"
)

// Spec is that of a subcommand of /ability that any player may use.
func Spec(name, help string) bot.Spec {
	return bot.Spec{Path: "ability " + name, Help: help, Who: campaign.Players}
}

// abilityName is an ability or a combination on the actor's sheet.
type abilityName string

func (abilityName) Suggest(c *session.Call, typed string) []chat.Choice {
	actor := inputs.TypedActor(c)
	if actor == nil {
		return nil
	}
	return Choices(c.Game(), actor, rules.NewGlossary("", actor.AbilityNames()...).Suggest(typed))
}

func (name abilityName) String() string { return bot.WithoutHelp(string(name)) }

// Aiming is the options of using an ability or an item.
type Aiming struct {
	Target inputs.Aimed `opt:"target" help:"Whom, if not yourself; a list, a group or a cell, e.g. Oskar" max:"300"`
	inputs.Placement
	inputs.Costless
	inputs.Situational
}

// Order has yet to be told which ability or item it is for.
func (o Aiming) Order(users ...*warpfield.Character) aiming.Order {
	return aiming.Order{Users: users, Inspired: o.Inspired, Preview: o.Preview, Aim: warpfield.Aim{
		Targets: o.Target.IDs, At: o.Target.At, Cover: o.Cover, Covered: o.Covered.IDs, Distance: o.Distance, Detected: o.Detected,
		Situation: o.Odds(), Free: o.Free,
	}}
}

type useAbilityOptions struct {
	Name abilityName `opt:"name,required" help:"Which ability or combination, e.g. Static Lash"`
	Aiming
	Mode abilityMode `opt:"mode" help:"pooled: with your Team Up, adding the totals"`
	inputs.ForActors
}

// abilityMode is the one mode of attack that an ability has.
type abilityMode warpfield.Mode

var abilityModes = rules.NewGlossary("mode", warpfield.Pooled)

func (abilityMode) Glossary() *rules.Glossary { return abilityModes }

// UsingAbility is also the spec of the controls that use one.
var UsingAbility = Spec("use", "Use an ability: pay for it, roll it and apply it")

var abilityUseCommand = bot.Command(UsingAbility, func(c *session.Call, o useAbilityOptions) (view.Answer, error) {
	if o.Name.String() == "" {
		return view.Answer{}, rules.Refuse("Say which ability, with the name option.")
	}
	order := o.Order(o.Actors.All...)
	order.Ability, order.Aim.Mode = o.Name.String(), warpfield.Mode(o.Mode)
	return aiming.Give(c, order)
})

// shelvedAbility is one in the library.
type shelvedAbility string

func (shelvedAbility) Suggest(c *session.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, warpfield.AbilityShelf)
}

type learnOptions struct {
	Name shelvedAbility `opt:"name,required" help:"Which ability, e.g. Static Lash"`
	inputs.ForCharacter
}

var abilityLearnCommand = bot.Command(Spec("learn", "Copy an ability from the library, or take its newer version"),
	func(c *session.Call, o learnOptions) (view.Answer, error) {
		entry, err := c.FindEntry(string(o.Name), warpfield.AbilityShelf)
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(learning.Learn(c.Game(), o.Own.Character, *entry.Ability))
	})

type knownOptions struct {
	Name abilityName `opt:"name,required" help:"Which ability, e.g. Static Lash"`
	inputs.ForCharacter
}

var abilityForgetCommand = bot.Command(Spec("forget", "Take an ability or a combination off a sheet"),
	func(c *session.Call, o knownOptions) (view.Answer, error) {
		name, err := o.Own.Character.FindAbility(o.Name.String())
		if err != nil {
			return view.Answer{}, err
		}
		learning.Forget(c.Game(), o.Own.Character, name)
		return c.Tell(nil)
	})

var abilityRechargeCommand = bot.Command(Spec("recharge", "Make an ability ready by hand, with no roll"),
	func(c *session.Call, o knownOptions) (view.Answer, error) {
		known, err := o.Own.Character.FindKnown(o.Name.String())
		if err != nil {
			return view.Answer{}, err
		}
		if known.Waiting == 0 {
			return view.Answer{}, rules.Refuse("%s is not recharging. /ability list shows which are.", known.Name)
		}
		learning.Recharge(c.Game(), o.Own.Character, known)
		return c.Tell(nil)
	})

// anyAbility is on the actor's sheet or in the library.
type anyAbility string

func (anyAbility) Suggest(c *session.Call, typed string) []chat.Choice {
	var names []string
	if actor := inputs.TypedActor(c); actor != nil {
		names = rules.NewGlossary("", actor.AbilityNames()...).Suggest(typed)
	}
	shelved := slices.DeleteFunc(c.ShelfNames(typed, warpfield.AbilityShelf), func(name string) bool { return slices.Contains(names, name) })
	return bot.Choices(append(names, shelved...))
}

// sheetIfAny is inputs.Own for a command that also works for a member with no character.
type sheetIfAny struct{ inputs.Own }

func (o *sheetIfAny) Bind(c *session.Call, typed string) error {
	err := o.Own.Bind(c.Call, typed)
	if err != nil && typed == "" {
		o.Character = nil
		return nil
	}
	return err
}

type showAbilityOptions struct {
	Name anyAbility `opt:"name,required" help:"One on the sheet or in the library, e.g. Static Lash"`
	Own  sheetIfAny `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

var abilityShowCommand = bot.Command(bot.ReadOnly(Spec("show", "Read the whole of an ability")),
	func(c *session.Call, o showAbilityOptions) (view.Answer, error) {
		g, who, typed := c.Game(), o.Own.Character, string(o.Name)
		entry, err := c.FindEntry(typed, warpfield.AbilityShelf)
		if who != nil {
			// The sheet's own comes first, unless only the library has that very name.
			name, unknown := who.FindAbility(typed)
			shelvedExactly := err == nil && rules.SameName(entry.Name, typed)
			if unknown == nil && (!shelvedExactly || rules.SameName(name, typed)) {
				return showOwn(g, who, name)
			}
		}
		if err != nil {
			return view.Answer{}, err
		}
		return showAbility(g, nil, entry.Ability), nil
	})

// showOwn shows one of a sheet's abilities or combinations, by its proper name.
func showOwn(g *warpfield.Game, who *warpfield.Character, name string) (view.Answer, error) {
	if known := who.Ability(name); known != nil {
		return showAbility(g, who, &known.Ability), nil
	}
	combined, err := actions.Usable(g, who, name)
	if err != nil {
		return view.Answer{}, err
	}
	return showAbility(g, who, &combined), nil
}

// abilityList is some of the actor's abilities, with commas.
type abilityList string

func (abilityList) Suggest(c *session.Call, typed string) []chat.Choice {
	if actor := inputs.TypedActor(c); actor != nil {
		return bot.ListChoices(rules.NewGlossary("", actor.AbilityNames()[:len(actor.Abilities)]...), typed)
	}
	return nil
}

type combineOptions struct {
	Name      string      `opt:"name" help:"What to call it, e.g. Storm Front" max:"32"`
	Abilities abilityList `opt:"abilities" help:"With commas; leave it out for a menu, e.g. Static Lash, Mend" max:"200"`
	inputs.ForCharacter
}

var combining = Spec("combine", "Make several abilities one, in a slot from INT")

var abilityCombineCommand = bot.Command(combining, func(c *session.Call, o combineOptions) (view.Answer, error) {
	if o.Abilities == "" {
		return AskParts(o.Own.Character, o.Name)
	}
	parts := rules.List(strings.ReplaceAll(string(o.Abilities), " + ", ","))
	return c.Tell(learning.Combine(c.Game(), o.Own.Character, o.Name, parts))
})

var onPickParts = bot.OnPress(combining, func(c *session.Call, p PickParts) (view.Answer, error) {
	who, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(learning.Combine(c.Game(), who, p.Name, c.Request.Picked))
})

type ascendAbilityOptions struct {
	Name abilityName `opt:"name" help:"Which ability, if not your Signature, e.g. Storm Form"`
	inputs.AttributeOptions
	Upgrades UpgradeList         `opt:"upgrades" help:"With commas, each with any choice after it, e.g. Mastery Sword" max:"500"`
	Rounds   int                 `opt:"rounds" help:"How many of your turns it lasts; a minute is 10" min:"1" max:"9999"`
	Target   inputs.MaybeTargets `opt:"target" help:"If the ability also has a target, e.g. Oskar" max:"300"`
	inputs.Costless
	inputs.ForCharacter
}

// ability is the one that is named, or else the Signature, or else one that Ascends.
func (o ascendAbilityOptions) ability() (*warpfield.Known, error) {
	if o.Name != "" {
		return o.Own.Character.FindKnown(o.Name.String())
	}
	if signature := o.Own.Character.Signature(); signature != nil {
		return signature, nil
	}
	if at := slices.IndexFunc(o.Own.Character.Abilities, func(k *warpfield.Known) bool { return k.Ascend != nil }); at >= 0 {
		return o.Own.Character.Abilities[at], nil
	}
	return nil, rules.Refuse("%s has no Signature Ability. Name another ability, make one with /ability create signature:True, "+
		"or use /state ascend.", o.Own.Character.Name)
}

// reshaped is an Ascension with what the options change, or nil if they change nothing.
func (o ascendAbilityOptions) reshaped(was *warpfield.Ascension) (*warpfield.Ascension, error) {
	var now warpfield.Ascension
	attributes := maps.Collect(o.Given())
	if len(attributes) == 0 && o.Upgrades == "" && o.Rounds == 0 {
		return nil, nil
	}
	if was != nil {
		now = *was
	}
	if len(attributes) > 0 {
		now.Attributes = attributes
	}
	if o.Rounds > 0 {
		now.Rounds = o.Rounds
	}
	if o.Upgrades == "" {
		return &now, nil
	}
	upgrades, err := parse.Properties(content.Book, warpfield.UpgradeKind, string(o.Upgrades))
	now.Upgrades = nil
	for _, upgrade := range upgrades {
		now.Upgrades = append(now.Upgrades, warpfield.Upgrade{Property: upgrade})
	}
	return &now, err
}

var abilityAscendCommand = bot.Command(Spec("ascend", "Ascend by an ability, which keeps what you give here for next time"),
	func(c *session.Call, o ascendAbilityOptions) (view.Answer, error) {
		known, err := o.ability()
		if err != nil {
			return view.Answer{}, err
		}
		ascension, err := o.reshaped(known.Ascend)
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(learning.Ascend(c.Game(), o.Own.Character, known, ascension, warpfield.Aim{Targets: o.Target.IDs, Free: o.Free}))
	})

// PickedAim is at those who were picked from a menu.
func PickedAim(c *session.Call) (aim warpfield.Aim, err error) {
	for _, id := range c.Request.Picked {
		target, err := c.Character(table.CharacterID(id))
		if err != nil {
			return aim, err
		}
		aim.Targets = append(aim.Targets, target.ID)
	}
	return aim, nil
}

// UpgradeList is an Ascension's upgrades, with commas.
type UpgradeList string

// Suggest implements bot.Suggester.
func (UpgradeList) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.ListChoices(content.Book.Names(warpfield.UpgradeKind), typed)
}
