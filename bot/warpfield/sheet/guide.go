package sheet

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/blueprint"
)

// This file is /sheet create by forms. A member has one creation under way, and a new one takes its place.

var creations = bot.Draft[Creation]{Name: "creation"}

func beginCreation(c *session.Call, o createSheetOptions) (view.Answer, error) {
	name, err := warpfield.CleanName(o.Name)
	if err != nil {
		return view.Answer{}, err
	}
	if err := c.CheckRoomFor(c.Player()); err != nil {
		return view.Answer{}, err
	}
	if err := c.Game().Roster().CheckNameFree(&warpfield.Character{Name: name, Player: c.Player()}); err != nil {
		return view.Answer{}, err
	}
	made := &Creation{
		ID:        c.Request.ID,
		Blueprint: blueprint.Blueprint{Name: name, Size: o.Size, HitDie: o.HitDie, Picks: map[blueprint.Decision][]string{}},
	}
	if being := rules.Tidy(string(o.Being)); being != "" {
		made.Picks[blueprint.BeingDecision] = []string{being}
	}
	if school := rules.Tidy(string(o.School)); school != "" {
		made.Picks[blueprint.SchoolDecision] = []string{school}
	}
	return newMaker(c, made).show(""), nil
}

// maker is a Creation in the hands of a call.
type maker struct {
	*Creation
	call    *session.Call
	builder blueprint.Builder
}

func newMaker(c *session.Call, made *Creation) maker {
	return maker{made, c, blueprint.NewBuilder(c.Game(), &made.Blueprint)}
}

func underWay(c *session.Call, id chat.RequestID) (maker, error) {
	made := creations.Get(c.Call)
	if made == nil || made.ID != id {
		return maker{}, rules.Refuse("That character is finished, or you have begun another since. /sheet create starts a new one.")
	}
	return newMaker(c, made), nil
}

// offers lists all that a decision can take.
func (m maker) offers(d blueprint.Decision) []string {
	switch {
	case d == blueprint.AbilityDecision:
		if school := cmp.Or(m.Picks[blueprint.SchoolDecision]...); school != "" {
			return m.call.SchoolAbilities(school)
		}
		return nil
	case d == blueprint.SkillDecision: // the form may change the one with Potential too
		return warpfield.SkillNames.Words()
	case d.Shelf() == "":
		return m.builder.Options(d)
	}
	isShelved := func(name string) bool { return m.call.Game().Shelved(d.Shelf(), name) != nil }
	names := append(slices.DeleteFunc(m.builder.Options(d), isShelved), m.call.AllNames("", d.Shelf())...)
	if d == blueprint.WeaponDecision {
		return withoutStyles(m.builder, names)
	}
	return names
}

// show keeps the creation, and draws it. One that is being built is always whole.
func (m maker) show(menuFrom string) view.Answer {
	if m.Step != OpeningStep && m.Step != ReadyStep {
		if schools := m.call.ShelfNames("", warpfield.SchoolShelf); schools != nil && m.Picks[blueprint.SchoolDecision] == nil {
			m.Picks[blueprint.SchoolDecision] = schools[:1]
		}
		if m.Picks[blueprint.AbilityDecision] == nil {
			m.builder.Enrol(m.offers(blueprint.AbilityDecision))
		}
	}
	creations.Put(m.call.Call, m.Creation)
	return guideScreen(m, menuFrom)
}

var onGoToStep = bot.OnPress(creating, func(c *session.Call, p GoToStep) (view.Answer, error) {
	m, err := underWay(c, p.Creation)
	if err != nil {
		return view.Answer{}, err
	}
	m.Step = p.Step
	return m.show("").InPlace(), nil
})

var onDecide = bot.OnPress(creating, func(c *session.Call, p Decide) (view.Answer, error) {
	m, err := underWay(c, p.Creation)
	if err != nil {
		return view.Answer{}, err
	}
	from, turns := strings.CutPrefix(c.Request.Pick(), view.PickMore)
	if turns || p.Decision != blueprint.ReadyDecision { // an earlier release's other menus lead to the forms
		return m.show(from).InPlace(), nil
	}
	if err := m.builder.Decide(p.Decision, c.Request.Picked); err != nil {
		return view.Answer{}, err
	}
	m.Step = ReadyStep
	return m.show("").InPlace(), nil
})

var onFillStep = bot.OnPress(bot.ReadOnly(creating), func(c *session.Call, p FillStep) (view.Answer, error) {
	m, err := underWay(c, p.Creation)
	if err != nil {
		return view.Answer{}, err
	}
	return stepForm(m, p), nil
})

var onSubmitStep = bot.OnSubmit(creating, func(c *session.Call, p FillStep) (view.Answer, error) {
	m, err := underWay(c, p.Creation)
	if err != nil {
		return view.Answer{}, err
	}
	if err := readStepForm(m, p.Step); err != nil {
		return view.Answer{}, err
	}
	m.Step = p.Step
	return m.show("").InPlace(), nil
})

var onTypeNumbers = bot.OnPress(bot.ReadOnly(creating), func(c *session.Call, p TypeNumbers) (view.Answer, error) {
	m, err := underWay(c, p.Creation)
	if err != nil {
		return view.Answer{}, err
	}
	return numbersForm(m.builder, p.Creation), nil
})

var onSubmitTypeNumbers = bot.OnSubmit(creating, func(c *session.Call, p TypeNumbers) (view.Answer, error) {
	m, err := underWay(c, p.Creation)
	if err != nil {
		return view.Answer{}, err
	}
	if err := m.builder.Renumber(c.Request.Option(view.SheetBox)); err != nil {
		return view.Answer{}, err
	}
	m.Step = NumbersStep
	return m.show("").InPlace(), nil
})

var onTypeSheet = bot.OnPress(bot.ReadOnly(creating), func(c *session.Call, p TypeSheet) (view.Answer, error) {
	m, err := underWay(c, p.Creation)
	if err != nil {
		return view.Answer{}, err
	}
	return newSheetForm(m.builder), nil
})

var onJoinParty = bot.OnPress(creating, func(c *session.Call, p JoinParty) (view.Answer, error) {
	m, err := underWay(c, p.Creation)
	if err != nil {
		return view.Answer{}, err
	}
	build := m.builder.Build
	if p.Ready {
		build = m.builder.TakeReady
	}
	creations.Drop(c.Call)
	news, err := createPC(c, build)
	return joined(news), err
})

// TakeReady makes one of the library's ready characters the caller's, with no menus.
func TakeReady(c *session.Call, entry, name string) (view.Answer, error) {
	made := &blueprint.Blueprint{Name: name, Picks: map[blueprint.Decision][]string{blueprint.ReadyDecision: {entry}}}
	return createPC(c, blueprint.NewBuilder(c.Game(), made).TakeReady)
}

// withoutStyles opens each weapon, so it leaves a long list for the pick itself to refuse.
func withoutStyles(b blueprint.Builder, names []string) []string {
	const longest = 100
	if len(names) > longest {
		return names
	}
	return slices.DeleteFunc(names, func(name string) bool { return b.Offer(blueprint.WeaponDecision, name) == nil })
}
