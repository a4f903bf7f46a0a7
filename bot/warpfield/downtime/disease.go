package downtime

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/diseases"
)

var diseaseFamily = bot.Family("disease", "Catch, resist and treat diseases")

// diseaseName is the book's disease, or one of the library's.
type diseaseName string

func diseaseNames(own []string) *rules.Glossary {
	names := rules.NewGlossary[string]("disease").Also(diseases.Vampiric().Name, "Vampirism", "Vampire")
	for _, name := range own {
		names.Also(name)
	}
	return names
}

func (diseaseName) Suggest(c *session.Call, typed string) []chat.Choice {
	return bot.Choices(diseaseNames(c.ShelfNames(typed, warpfield.DiseaseShelf)).Suggest(typed))
}

func (n diseaseName) find(c *session.Call) (warpfield.Disease, error) {
	name, err := diseaseNames(c.AllNames("", warpfield.DiseaseShelf)).Find(string(n))
	if book := diseases.Vampiric(); err != nil || name == book.Name {
		return book, err
	}
	return *c.Game().Shelved(warpfield.DiseaseShelf, name).Disease, nil
}

// heldDisease is one that the target has, and may be left out if it has no other.
type heldDisease string

func heldDiseases(c *warpfield.Character) *rules.Glossary {
	names := rules.NewGlossary[string]("disease on that sheet")
	for _, a := range c.Afflictions {
		names.Also(a.Name)
	}
	return names
}

func (heldDisease) Suggest(c *session.Call, typed string) []chat.Choice {
	var target inputs.Own
	if target.Bind(c.Call, c.Request.Option("target")) != nil {
		return nil
	}
	return bot.Choices(heldDiseases(target.Character).Suggest(typed))
}

// afflicted is the options that name a character's disease.
type afflicted struct {
	Target  inputs.Own  `opt:"target" help:"Whose, if not your current character, e.g. Oskar"`
	Disease heldDisease `opt:"disease" help:"Which, if there are several, e.g. Vampiric Affliction" max:"100"`
}

func (o afflicted) treat(c *session.Call, do func(*warpfield.Character, *warpfield.Affliction) error) (view.Answer, error) {
	who, names := o.Target.Character, heldDiseases(o.Target.Character)
	switch {
	case len(who.Afflictions) == 0:
		return view.Answer{}, rules.Refuse("%s has no disease. /disease expose or /disease accept gives one.", who.Name)
	case o.Disease == "" && len(who.Afflictions) == 1:
		return c.Tell(do(who, who.Afflictions[0]))
	case o.Disease == "":
		return view.Answer{}, rules.Refuse("%s has several diseases. Add the disease option: %s.", who.Name, rules.Either(names.Words()))
	}
	name, err := names.Find(string(o.Disease))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(do(who, who.Affliction(name)))
}

type exposeOptions struct {
	inputs.Decreed
	Disease diseaseName `opt:"disease,required" help:"Which, e.g. Vampiric Affliction" max:"100"`
	inputs.Situational
}

var diseaseExposeCommand = bot.Command(bot.Spec{
	Path: "disease expose", Help: "Roll Resilience against catching a disease", Who: campaign.Players,
},
	func(c *session.Call, o exposeOptions) (view.Answer, error) {
		disease, err := o.Disease.find(c)
		if err != nil {
			return view.Answer{}, err
		}
		if o.Inspired > 0 && len(o.Target.All) > 1 {
			return view.Answer{}, rules.Refuse("Inspired is one character's to spend. Expose them one at a time.")
		}
		situation, err := o.Situation(o.Target.All[0])
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(diseases.Expose(c.Game(), o.Target.All, disease, situation))
	})

type triggerOptions struct {
	afflicted
	inputs.Situational
}

var diseaseTriggerCommand = bot.Command(bot.Spec{
	Path: "disease trigger", Help: "Roll Resilience against a disease's next stage", Who: campaign.Players,
},
	func(c *session.Call, o triggerOptions) (view.Answer, error) {
		return o.treat(c, func(who *warpfield.Character, a *warpfield.Affliction) error {
			situation, err := o.Situation(who)
			if err != nil {
				return err
			}
			return diseases.Trigger(c.Game(), who, a, situation)
		})
	})

type acceptOptions struct {
	Disease diseaseName `opt:"disease,required" help:"Which, e.g. Vampiric Affliction" max:"100"`
	Target  inputs.Own  `opt:"target" help:"Who, if not your current character, e.g. Oskar"`
	Stage   int         `opt:"stage" help:"The stage to go to, if not the next; a GM may go back" min:"1" max:"4"`
}

var diseaseAcceptCommand = bot.Command(bot.Spec{
	Path: "disease accept", Help: "Take a disease, or its next stage, with no roll", Who: campaign.Players,
},
	func(c *session.Call, o acceptOptions) (view.Answer, error) {
		disease, err := o.Disease.find(c)
		if held := o.Target.Character.Affliction(string(o.Disease)); held != nil { // the library may have lost it
			disease, err = held.Disease, nil
		}
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(diseases.Accept(c.Game(), o.Target.Character, disease, warpfield.Stage(o.Stage)))
	})

type suppressOptions struct {
	afflicted
	Bonus int  `opt:"bonus" help:"What the medication adds to the rolls" min:"0" max:"99"`
	Halt  bool `opt:"halt" help:"For a GM: the treatment stops the rolls altogether"`
	Stop  bool `opt:"stop" help:"The medication has run out"`
}

var diseaseSuppressCommand = bot.Command(bot.Spec{
	Path: "disease suppress", Help: "Medicate a disease, so that its DR stops rising", Who: campaign.Players,
},
	func(c *session.Call, o suppressOptions) (view.Answer, error) {
		return o.treat(c, func(who *warpfield.Character, a *warpfield.Affliction) error {
			return diseases.Suppress(c.Game(), who, a, diseases.Suppression{Bonus: o.Bonus, Halt: o.Halt, Stop: o.Stop})
		})
	})

type cureOptions struct {
	afflicted
	Anyway bool `opt:"anyway" help:"Remove even one that has no cure"`
}

var diseaseCureCommand = bot.Command(bot.Spec{Path: "disease cure", Help: "Remove a disease and its symptoms", Who: campaign.GMs},
	func(c *session.Call, o cureOptions) (view.Answer, error) {
		return o.treat(c, func(who *warpfield.Character, a *warpfield.Affliction) error {
			return diseases.Cure(c.Game(), who, a, o.Anyway)
		})
	})

type showDiseaseOptions struct {
	Target  inputs.Maybe `opt:"target" help:"Whose, if not your current character, e.g. Oskar"`
	Disease diseaseName  `opt:"disease" help:"Read about one instead, e.g. Vampiric Affliction" max:"100"`
}

var diseaseShowCommand = bot.Command(bot.Spec{
	Path: "disease show", Help: "Show a character's diseases and symptoms", Who: campaign.Players, ReadOnly: true,
},
	func(c *session.Call, o showDiseaseOptions) (_ view.Answer, err error) {
		who := o.Target.Character
		if who == nil && o.Disease != "" {
			disease, err := o.Disease.find(c)
			return Disease(content.Book, disease), err
		}
		if who == nil {
			who, err = c.Current()
			if err != nil {
				return view.Answer{}, err
			}
		}
		return Afflictions(c.Game(), who), nil
	})
