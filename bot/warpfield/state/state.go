package state

import (
	"maps"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/states"
)

// stateName is one of the book's states, or of the library's.
type stateName string

var bookStates = content.Book.Names(warpfield.StateKind)

func (stateName) Suggest(c *session.Call, typed string) []chat.Choice {
	return bot.Choices(withBookStates(c.ShelfNames(typed, warpfield.StateShelf)).Suggest(typed))
}

// withBookStates has the book's states first, so that a name of both means the book's.
func withBookStates(own []string) *rules.Glossary {
	names := rules.NewGlossary[string]("state")
	for _, state := range content.Book.OfKind(warpfield.StateKind) {
		names.Also(state.ID.Name(), state.Aliases...)
	}
	for _, name := range own {
		names.Also(name)
	}
	return names
}

// among finds a state of the book's or of these house-made ones. What is only
// short for one of the book's stays so, whatever a table adds.
func (n stateName) among(own []string) (warpfield.EffectID, error) {
	name, err := withBookStates(own).Find(string(n))
	if err == nil && !slices.Contains(bookStates.Words(), name) && rules.SameName(name, string(n)) {
		return warpfield.HouseKind.ID(name), nil
	}
	if inBook, err := bookStates.Find(string(n)); err == nil {
		return warpfield.StateKind.ID(inBook), nil
	}
	return warpfield.HouseKind.ID(name), err
}

// lasting is the options of any state that is given.
type lasting struct {
	Rounds int    `opt:"rounds" help:"How many of its holder's turns it lasts; a minute is 10" min:"1" max:"9999"`
	Source string `opt:"source" help:"Who or what it comes from, e.g. Oskar" max:"32"`
	inputs.Backstage
}

// give gives each target a state of its own.
func (o lasting) give(c *session.Call, targets []*warpfield.Character, state func() (warpfield.State, error)) (view.Answer, error) {
	if err := o.MarkMet(c, targets); err != nil {
		return view.Answer{}, err
	}
	return inputs.ForEach(c, targets, func(target *warpfield.Character) error {
		own, err := state()
		if err != nil {
			return err
		}
		gain := warpfield.Gain{State: own}
		gain.Source = rules.Tidy(o.Source)
		if o.Rounds > 0 {
			gain.Lasts = warpfield.Rounds(o.Rounds)
		}
		if source := c.Named(o.Source); source != nil {
			gain.By = source.ID
		}
		return c.Game().AddState(target, gain)
	})
}

type addStateOptions struct {
	inputs.Decreed
	State  stateName `opt:"state,required" help:"Which state, e.g. Ablaze"`
	Stacks int       `opt:"stacks" help:"How many; those past its cap are lost" min:"1" max:"99"`
	lasting
}

var stateAddCommand = bot.Command(bot.Spec{Path: "state add", Help: "Put a state on someone", Who: campaign.Players},
	func(c *session.Call, o addStateOptions) (view.Answer, error) {
		id, err := o.State.among(c.ShelfNames(string(o.State), warpfield.StateShelf))
		if err != nil { // a slip is near names that do not contain it
			id, err = o.State.among(c.AllNames("", warpfield.StateShelf))
		}
		if err != nil {
			return view.Answer{}, err
		}
		state := warpfield.State{ID: id, Stacks: o.Stacks}
		if id.Kind() == warpfield.HouseKind {
			state.House = c.Game().Shelved(warpfield.StateShelf, id.Name()).State
		}
		return o.give(c, o.Target.All, func() (warpfield.State, error) { return state, nil })
	})

type ascendOptions struct {
	inputs.Decreed
	inputs.AttributeOptions
	Upgrades ability.UpgradeList `opt:"upgrades" help:"With commas, each with any choice after it, e.g. Mastery Sword" max:"500"`
	lasting
}

var stateAscendCommand = bot.Command(bot.Spec{
	Path: "state ascend", Help: "Make someone Ascended, adding to attributes and with upgrades", Who: campaign.Players,
},
	func(c *session.Call, o ascendOptions) (view.Answer, error) {
		return o.give(c, o.Target.All, func() (warpfield.State, error) {
			parts, err := states.ParseUpgrades(content.Book, string(o.Upgrades))
			return warpfield.State{ID: states.Ascended, Bonus: maps.Collect(o.Given()), Parts: parts}, err
		})
	})

// heldState is any state; it suggests those that the target has.
type heldState string

func (heldState) Suggest(c *session.Call, typed string) []chat.Choice {
	var targets inputs.Actors
	if c.Request.Option("target") == "" || targets.Bind(c.Call, c.Request.Option("target")) != nil {
		return stateName("").Suggest(c, typed)
	}
	own := heldNames(targets.All, warpfield.HouseKind)
	held := append(heldNames(targets.All, warpfield.StateKind), own...)
	return bot.Choices(slices.DeleteFunc(withBookStates(own).Suggest(typed), func(name string) bool { return !slices.Contains(held, name) }))
}

func heldNames(holders []*warpfield.Character, kind warpfield.Kind) (names []string) {
	for _, holder := range holders {
		for _, state := range holder.States {
			if state.ID.Kind() == kind {
				names = append(names, state.ID.Name())
			}
		}
	}
	return names
}

type removeStateOptions struct {
	inputs.Decreed
	State  heldState `opt:"state,required" help:"Which state, e.g. Ablaze"`
	Stacks int       `opt:"stacks" help:"How many, if not all" min:"1" max:"99"`
	Source string    `opt:"source" help:"For Ascended: only that of this source, e.g. Aegis" max:"32"`
}

var stateRemoveCommand = bot.Command(bot.Spec{Path: "state remove", Help: "Take a state off someone", Who: campaign.Players},
	func(c *session.Call, o removeStateOptions) (view.Answer, error) {
		name := stateName(o.State)
		id, err := name.among(append(heldNames(o.Target.All, warpfield.HouseKind), c.ShelfNames(string(name), warpfield.StateShelf)...))
		if err != nil {
			return view.Answer{}, err
		}
		// Of several targets, it is enough that one has it.
		holders := slices.DeleteFunc(slices.Clone(o.Target.All), func(t *warpfield.Character) bool { return !t.Has(id) })
		if len(holders) == 0 {
			holders = o.Target.All
		}
		return inputs.ForEach(c, holders, func(holder *warpfield.Character) error {
			return c.Game().RemoveState(holder, id, o.Stacks, o.Source)
		})
	})

type listStatesOptions struct {
	Of inputs.Maybe `opt:"character" help:"One character's, with what each does, e.g. Mira"`
}

var stateListCommand = bot.Command(bot.Spec{Path: "state list", Help: "List who has which states", Who: campaign.Players, ReadOnly: true},
	func(c *session.Call, o listStatesOptions) (view.Answer, error) {
		if o.Of.Character != nil {
			return showStates(c.Game(), []*warpfield.Character{o.Of.Character}), nil
		}
		return showStates(c.Game(), append(c.Game().PCs(), c.NPCs("")...)), nil
	})
