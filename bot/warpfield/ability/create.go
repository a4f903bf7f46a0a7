package ability

import (
	"cmp"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/parse"
)

type stateList string

func (stateList) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.ListChoices(content.Book.Names(warpfield.StateKind), typed)
}

// abilityFields is the commonest of an ability's fields. What is absent stays as it is.
type abilityFields struct {
	AP          *int                      `opt:"ap" help:"Its cost on your turn" min:"0" max:"99"`
	RP          *int                      `opt:"rp" help:"Its cost as a reaction" min:"0" max:"99"`
	Recharge    string                    `opt:"recharge" help:"The roll that brings it back, e.g. 5-6" max:"20"`
	Damage      string                    `opt:"damage" help:"Its damage, e.g. 2d6+1"`
	DamageType  warpfield.DamageType      `opt:"damage-type" help:"That damage's type, e.g. Voltaic"`
	Healing     string                    `opt:"healing" help:"HP that it restores, e.g. 2d4"`
	Barrier     string                    `opt:"barrier" help:"Barrier that it gives, e.g. 1d6"`
	States      stateList                 `opt:"states" help:"What its target gains, e.g. Ablaze x2, Slowed for 2 rounds" max:"300"`
	Roll        warpfield.Trial           `opt:"roll" help:"How it lands; damage alone means an attack roll"`
	Resist      warpfield.Skill           `opt:"resist" help:"The skill that resists its DR, e.g. Insight"`
	Attribute   warpfield.Attribute       `opt:"attribute" help:"Its governing attribute, which sets its DR"`
	Proficiency warpfield.Proficiency     `opt:"proficiency" help:"The skill or weapon type that adds to its roll or DR, e.g. Lore"`
	Range       string                    `opt:"range" help:"In feet, or melee; add cone, line, aura or radius 10 for an area, e.g. 30" max:"40"`
	Targets     *int                      `opt:"targets" help:"How many it takes, if more than one" min:"0" max:"60"`
	Area        *bool                     `opt:"area" help:"It takes any number of targets"`
	Self        *bool                     `opt:"self" help:"It only acts on its user"`
	School      string                    `opt:"school" help:"Its School, if not your main one, e.g. Psychic" max:"50"`
	Category    warpfield.AbilityCategory `opt:"category" help:"Its category"`
	Tuning      *bool                     `opt:"tuning" help:"It is a Tuning ability"`
	Signature   *bool                     `opt:"signature" help:"It is your Signature"`
	SP          *int                      `opt:"sp" help:"Its cost in SP" min:"0" max:"999"`
	Text        string                    `opt:"text" help:"Anything else, shown when it is used, e.g. It lights the room" max:"1000"`
}

func (o abilityFields) apply(g *warpfield.Game, a *warpfield.Ability) error {
	inputs.Overwrite(&a.AP, o.AP)
	inputs.Overwrite(&a.RP, o.RP)
	inputs.Overwrite(&a.SP, o.SP)
	inputs.Overwrite(&a.Targets, o.Targets)
	inputs.Overwrite(&a.Area, o.Area)
	inputs.Overwrite(&a.Self, o.Self)
	inputs.Overwrite(&a.Tuning, o.Tuning)
	inputs.Overwrite(&a.Signature, o.Signature)
	a.DamageType = cmp.Or(o.DamageType, a.DamageType)
	a.Roll = cmp.Or(o.Roll, a.Roll)
	a.Resist = cmp.Or(o.Resist, a.Resist)
	a.Attribute = cmp.Or(o.Attribute, a.Attribute)
	a.Proficiency = cmp.Or(o.Proficiency, a.Proficiency)
	a.Category = cmp.Or(o.Category, a.Category)
	a.School = cmp.Or(rules.Tidy(o.School), a.School)
	a.Text = cmp.Or(rules.Tidy(o.Text), a.Text)
	if o.Area != nil && !a.Area {
		a.Shape, a.Radius = "", 0
	}
	if err := parse.RangeInto(&a.Power, o.Range); err != nil {
		return err
	}
	if err := inputs.ParseInto(&a.Recharge, o.Recharge, parse.Recharge); err != nil {
		return err
	}
	if err := inputs.ParseInto(&a.Damage, o.Damage, parse.Formula); err != nil {
		return err
	}
	if err := inputs.ParseInto(&a.Healing, o.Healing, parse.Formula); err != nil {
		return err
	}
	if err := inputs.ParseInto(&a.Barrier, o.Barrier, parse.Formula); err != nil {
		return err
	}
	readStates := func(typed string) ([]warpfield.Infliction, error) { return parse.Inflictions(g, typed) }
	if err := inputs.ParseInto(&a.States, string(o.States), readStates); err != nil {
		return err
	}
	return a.Check()
}

type createAbilityOptions struct {
	Name abilityName `opt:"name" help:"A new name, or one to edit; with nothing else, a form opens, e.g. Static Lash"`
	abilityFields
	Library bool       `opt:"library" help:"For a GM: put it in the library, not on a sheet"`
	Own     sheetIfAny `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

var (
	creatingAbility = Spec("create", "Define an ability or edit one, by options or in a form")
	errShelving     = rules.Refuse("Only a GM changes the library. Leave out the library option to put it on your own sheet.")
)

var abilityCreateCommand = bot.Command(creatingAbility, func(c *session.Call, o createAbilityOptions) (view.Answer, error) {
	a, who := warpfield.Ability{Name: rules.Tidy(o.Name.String())}, o.Own.Character
	var save SaveAbility
	switch {
	case o.Library && !c.GM:
		return view.Answer{}, errShelving
	case o.Library:
		if entry := c.Game().Shelved(warpfield.AbilityShelf, a.Name); entry != nil {
			a, save.Was = *entry.Ability, KeyOf(a.Name)
		}
	case who == nil && c.GM:
		return view.Answer{}, rules.Refuse("Say whose ability it is with the character option, or add library:True.")
	case who == nil:
		return view.Answer{}, o.Own.Own.Bind(c.Call, "") // its refusal says how to get a character
	default:
		save.Character = who.ID
		if who.Ability(a.Name) != nil {
			a, save.Was = who.Ability(a.Name).Ability, KeyOf(a.Name)
		}
	}
	if o.abilityFields == (abilityFields{}) {
		return abilityForm(c, save, a)
	}
	if err := o.apply(c.Game(), &a); err != nil {
		return view.Answer{}, err
	}
	return saveAbility(c, save, a)
})

func abilityForm(c *session.Call, save SaveAbility, a warpfield.Ability) (view.Answer, error) {
	name, _ := warpfield.CleanName(a.Name)
	if save.Was == "" {
		return defineAbilityForm(save, name, ""), nil
	}
	lines, err := format.Codec(c.Library().Reader()).Write(document.Form, a)
	if err != nil {
		return view.Answer{}, err
	}
	_, fields, _ := strings.Cut(string(lines), "\n") // the name has a box of its own
	if view.Length(fields) > longestBox {
		return view.Answer{}, rules.Refuse("%s is too long for a form. Give what is to change as options, or import it as a file.", name)
	}
	return defineAbilityForm(save, name, cmp.Or(fields, "ap: 0")), nil
}

var onSaveAbility = bot.OnSubmit(creatingAbility, func(c *session.Call, p SaveAbility) (view.Answer, error) {
	name, err := warpfield.CleanName(c.Request.Option(view.NameBox))
	if err != nil {
		return view.Answer{}, err
	}
	var a warpfield.Ability
	// The name goes last, so that a refusal counts lines as the box does.
	if err := format.Codec(c.Library().Reader()).ReadForm(c.Request.Option(view.FieldsBox)+"\nname: "+name, &a); err != nil {
		return view.Answer{}, err
	}
	return saveAbility(c, p, a)
})

func saveAbility(c *session.Call, to SaveAbility, a warpfield.Ability) (view.Answer, error) {
	if to.Character == "" {
		if !c.GM {
			return view.Answer{}, errShelving
		}
		return shelved(c.Game(), &a), c.Shelve(&warpfield.Entry{Shelf: warpfield.AbilityShelf, Name: a.Name, Ability: &a})
	}
	who, err := c.OwnCharacter(to.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(learning.Define(c.Game(), who, who.Ability(to.Was.Name(who)), a))
}
