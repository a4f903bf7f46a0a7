package actions

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// Usable returns an ability or a combination, by its proper name, as the character would use it now.
func Usable(g wf.Reader, c *wf.Character, name string) (wf.Ability, error) {
	combination := c.Combination(name)
	if combination == nil {
		return c.Ability(name).InUse(), nil
	}
	if slots := g.CombinationSlots(c); slices.Index(c.SlottedCombinations(), combination) >= slots.Max {
		return wf.Ability{}, rules.Refuse("%s's INT is too low for so many combinations (%v). Forget an earlier one.", c.Name, slots)
	}
	return Combined(c, combination.Name, combination.Of)
}

// UseAbility has each user use their ability of this name. Of several, those who can't are left out.
func UseAbility(g *wf.Game, users []*wf.Character, typed string, aim wf.Aim) error {
	targets := g.Characters(aim.Targets)
	if slices.Contains(targets, nil) {
		return errTargetGone
	}
	users = proxies(g, users)
	if aim.Mode == wf.Pooled {
		return attackPooled(g, users[0], typed, aim)
	}
	return eachWhoCan(g, users, func(c *wf.Character) error {
		a, err := findUsable(g, c, typed)
		if err != nil {
			return err
		}
		if err := useAbility(g, c, &a, targets, aim); err != nil {
			return err
		}
		if left := slices.DeleteFunc(slices.Clone(targets), func(t *wf.Character) bool { return g.Gone(t) }); len(left) > 0 {
			targets = left
		}
		return nil
	})
}

func findUsable(g *wf.Game, c *wf.Character, typed string) (wf.Ability, error) {
	name, err := c.FindAbility(typed)
	if err != nil {
		return wf.Ability{}, err
	}
	return Usable(g, c, name)
}

// ReactionAbilities names those that a character could use for RP now.
func ReactionAbilities(g *wf.Game, c *wf.Character) (names []string) {
	for _, name := range c.AbilityNames() {
		if a, err := Usable(g, c, name); err == nil && a.RP > 0 && CheckUse(g, c, &a) == nil {
			names = append(names, name)
		}
	}
	return names
}

func useAbility(g *wf.Game, c *wf.Character, a *wf.Ability, targets []*wf.Character, aim wf.Aim) error {
	uses, err := usesOf(g, c, a, targets)
	if err != nil {
		return err
	}
	return UsePowers(g, abilityDeed(g, c, a), aim, uses...)
}

// usesOf has one for each part of an ability.
func usesOf(g *wf.Game, c *wf.Character, a *wf.Ability, targets []*wf.Character) (uses []PowerUse, err error) {
	for _, part := range a.Each() {
		use := PowerUse{Name: part.Name, Power: part.Power, Ability: &part, Targets: targets}
		if a.Parts != nil {
			alone := abilityDeed(g, c, &part)
			alone.Free = true // so that only a bar refuses it
			if err := g.PlanDeed(alone); err != nil {
				return nil, err
			}
			use.Targets = targetsOfPart(g, c, &part.Power, targets)
		}
		uses = append(uses, use)
	}
	return uses, nil
}

// abilityDeed costs RP if the ability has no cost in AP, or has both and it is not the user's turn.
func abilityDeed(g *wf.Game, c *wf.Character, a *wf.Ability) *wf.Deed {
	deed := &wf.Deed{Kind: wf.AbilityDeed, Name: a.Name, Who: c, Target: c, Targets: []*wf.Character{c}, Ability: a, AP: amounts.Plain(a.AP)}
	if a.RP > 0 && (a.AP == 0 || !g.Encounter().MayAct(c.ID)) {
		deed.AP, deed.RP, deed.OutOfTurn = amounts.Amount{}, amounts.Plain(a.RP), true
	}
	return deed
}

// targetsOfPart picks one part's targets from a combination's: allies if it is
// helpful, and otherwise foes, if there are any. It takes as many as it reaches.
func targetsOfPart(g *wf.Game, c *wf.Character, part *wf.Power, targets []*wf.Character) (share []*wf.Character) {
	helpful := Helpful(g, part)
	for _, target := range targets {
		if helpful == (target.Side == c.Side) {
			share = append(share, target)
		}
	}
	if share == nil && !helpful {
		share = targets
	}
	return share[:min(len(share), part.Reaches())]
}

// HelpsOnly reports whether every part of an ability is Helpful.
func HelpsOnly(g wf.Reader, a *wf.Ability) bool {
	return !slices.ContainsFunc(a.Each(), func(part wf.Ability) bool { return !Helpful(g, &part.Power) })
}

// CheckUse refuses an ability that the character can't pay for now, or that something bars.
func CheckUse(g *wf.Game, c *wf.Character, a *wf.Ability) error {
	return g.PlanDeed(abilityDeed(g, c, a))
}

// Described is an ability's free text, put in front of whoever must apply it.
type Described struct {
	wf.Event
	Who     *wf.Character
	Ability wf.Ability
}

// Describe reports an ability's free text, if it has any.
func Describe(h wf.Hook, a wf.Ability) {
	if a.Text != "" {
		h.Report(Described{Who: h.Holder, Ability: a})
	}
}

// Combined sums abilities up as one, which is of its first part's School and category.
func Combined(c *wf.Character, name string, parts []string) (sum wf.Ability, err error) {
	var names []string
	onlyOnTurn, onlyOutOfTurn := false, false
	for _, typed := range parts {
		known, err := c.FindKnown(typed)
		switch {
		case err != nil:
			return sum, err
		case known.Learning:
			return sum, rules.Refuse("%s is still learning %s. Combine it once it is learned.", c.Name, known.Name)
		case slices.Contains(names, known.Name):
			return sum, rules.Refuse("%s is there twice. A combination takes each ability once.", known.Name)
		}
		names, sum.Parts = append(names, known.Name), append(sum.Parts, known.Ability)
		sum.AP, sum.RP, sum.SP = sum.AP+known.AP, sum.RP+known.RP, sum.SP+known.SP
		for _, tag := range known.Tags {
			sum.Tags = rules.AppendNew(sum.Tags, tag)
		}
		sum.Signature, sum.Tuning = sum.Signature || known.Signature, sum.Tuning || known.Tuning
		onlyOnTurn, onlyOutOfTurn = onlyOnTurn || known.RP == 0, onlyOutOfTurn || known.RP > 0 && known.AP == 0
	}
	switch {
	case len(parts) < 2 || len(parts) > wf.MaxParts:
		return sum, rules.Refuse("A combination takes 2 to %d abilities. Put commas between them.", wf.MaxParts)
	case onlyOnTurn && onlyOutOfTurn:
		return sum, rules.Refuse("One of those is only a reaction, and another is only for your own turn. " +
			"Combine abilities that are used at the same time.")
	case onlyOnTurn:
		sum.RP = 0
	case onlyOutOfTurn:
		sum.AP = 0
	}
	usual := []rune(strings.Join(names, wf.PartJoint))
	sum.School, sum.Category = sum.Parts[0].School, sum.Parts[0].Category
	sum.Name, err = wf.CleanName(cmp.Or(name, string(usual[:min(len(usual), table.MaxName)])))
	if err == nil && c.Ability(sum.Name) != nil {
		err = rules.Refuse("%s has an ability called %s. Give the combination another name.", c.Name, sum.Name)
	}
	return sum, err
}
