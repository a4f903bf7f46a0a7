// Package cooking has the rules of meals.
package cooking

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/crafting"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/inventory"
)

// Meal is held by whoever has eaten. Its Parts are the ingredients, its stacks
// the encounters that it has left.
const Meal wf.EffectID = "mark:Meal"

// Keeps is how long a meal lasts on the clock.
const Keeps = 5 * table.Hour

// TimeLeft is what a Meal remembers.
const TimeLeft wf.Number[table.Minute] = "the minutes until it wears off"

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return append(ingredientEffects(), wf.Effect{
		ID:      Meal,
		Does:    "The bonuses of its ingredients, until an encounter ends or 5 hours have passed. A new meal takes its place.",
		Holding: wf.Holding{Remembers: TimeLeft, Outlasts: true, MaxStacks: 2},
		OnTurn: wf.OnTurn{FightOver: func(h wf.Hook) {
			if !h.FirstInEncounter() {
				return
			}
			if h.Stacks == 1 {
				h.Say(wornOff)
			}
			h.Shed(1)
		}},
		OnDowntime: wf.OnDowntime{Elapsing: func(h wf.Hook, lapse *wf.Lapse) {
			states.RegenerateFrom(h, sweet.id().Name(), min(lapse.Rounds, int(TimeLeft.Of(h.State))*wf.RoundsPerMinute))
			TimeLeft.Add(h.State, -table.Minute(lapse.Rounds/wf.RoundsPerMinute))
			if TimeLeft.Of(h.State) <= 0 {
				h.Say(wornOff)
				h.End()
			}
		}},
	})
}

const wornOff = "It has worn off."

// Quality is the band of a Crafting total.
type Quality int

// The bands.
const (
	Burnt Quality = iota
	Poor
	Normal
	Good
	Superb
)

func qualityOf(roll *wf.Test) Quality {
	switch total := roll.Roll.Total(); {
	case total <= 1 || roll.Fails != "":
		return Burnt
	case total <= 4:
		return Poor
	case total <= 7:
		return Normal
	case total <= 10:
		return Good
	}
	return Superb
}

// Dish is what a cook sets out to make.
type Dish struct {
	Portions []Portion // the first are those that a roll spoils or Empowers
	Eaters   []*wf.Character
	Lasting  bool // a Superb one lasts twice as long, in place of being Empowered
	wf.Situation
}

// Served is a meal that has been cooked and eaten.
type Served struct {
	wf.Event
	Cook     *wf.Character
	Eaters   []*wf.Character
	Quality  Quality
	Portions []Portion // those that give a bonus
	Lost     Ingredient
	Found    []Ingredient // those that the cook did not carry
	Fights   int          // that it lasts, each with its Keeps
}

// Cook rolls for a dish, and serves it.
func Cook(g *wf.Game, cook *wf.Character, dish Dish) error {
	if err := check(g, cook, dish.Eaters); err != nil {
		return err
	}
	roll := g.As(cook, "cooking").Make(wf.Test{Kind: wf.CheckRoll, Who: cook, Skill: wf.Crafting, Situation: dish.Situation, Chosen: true})
	served := Served{Cook: cook, Eaters: dish.Eaters, Quality: qualityOf(roll), Portions: slices.Clone(dish.Portions), Fights: 1}
	switch {
	case served.Quality == Burnt:
		served.Portions = nil
	case served.Quality == Poor:
		served.Lost, served.Portions = served.Portions[0].Ingredient, served.Portions[1:]
	case served.Quality == Superb && dish.Lasting:
		served.Fights = 2
	default:
		for i := range min(int(served.Quality-Normal), len(served.Portions)) {
			served.Portions[i].Empowered = true
		}
	}
	carried, found := gather(cook, dish.Portions)
	served.Found = found
	g.Report(served)
	if carried != nil {
		inventory.Consume(g, cook, carried, "", func() {})
	}
	if len(served.Portions) == 0 {
		return nil
	}
	for _, eater := range dish.Eaters {
		h := g.As(eater, Meal.Name())
		h.Clear(eater, Meal)
		h.Give(eater, Meal, wf.Gain{State: MealOf(served.Portions, served.Fights, Keeps*table.Minute(served.Fights))})
	}
	g.Facts = slices.DeleteFunc(g.Facts, func(fact wf.Fact) bool { // Served has said it, once for them all
		changed, ok := fact.(wf.StateChanged)
		return ok && changed.ID == Meal
	})
	return nil
}

// MealOf is a meal as it is held.
func MealOf(portions []Portion, fights int, left table.Minute) wf.State {
	meal := wf.State{ID: Meal, Stacks: fights, Memory: TimeLeft.Is(left)}
	for _, p := range portions {
		meal.Parts = append(meal.Parts, &wf.State{ID: p.Ingredient.id(), Stacks: p.times(), Choice: string(p.Element)})
	}
	return meal
}

// PortionsOf is what a held meal has in it.
func PortionsOf(meal *wf.State) (portions []Portion) {
	for _, part := range meal.Parts {
		portions = append(portions, Portion{Ingredient(part.ID.Name()), wf.DamageType(part.Choice), part.Stacks > 1})
	}
	return portions
}

func check(g *wf.Game, cook *wf.Character, eaters []*wf.Character) error {
	if err := g.CheckPresent(append([]*wf.Character{cook}, eaters...)); err != nil {
		return err
	}
	if err := crafting.CheckCanWork(g, cook, "cook"); err != nil {
		return err
	}
	for _, eater := range eaters {
		if eater.IsNPC() && !g.ByGM {
			return rules.Refuse("%s is the GM's to feed. Name players' characters, or party for them all.", eater.Name)
		}
	}
	return nil
}
