package aiming

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/states"
)

// Order is an attack, or the use of an ability or an item, as a member has asked for it.
type Order struct {
	Users    []*warpfield.Character
	Aim      warpfield.Aim
	Ability  string // with neither this nor an Item, it is an attack with a weapon
	Item     string
	Full     bool // it is a full attack
	ClosesIn bool // it walks into range first, if it has to
	Inspired int  // stacks that the first user spends on it
	Preview  bool // its area is to be shown, whoever is in it
}

// carryOut plays it, whoever it catches.
func (o Order) carryOut(g *warpfield.Game) error {
	if err := o.inspire(g); err != nil {
		return err
	}
	attack := actions.Attack
	if o.Full {
		attack = actions.FullAttack
	}
	switch {
	case o.Ability != "":
		return actions.UseAbility(g, o.Users, o.Ability, o.Aim)
	case o.Item != "":
		b, err := o.Users[0].FindGear(o.Item)
		if err != nil {
			return err
		}
		return actions.UseItem(g, o.Users[0], b, o.Aim)
	case o.ClosesIn:
		return actions.CloseInAnd(g, o.Users, o.Aim, o.unlessRisky(attack))
	}
	return attack(g, o.Users, o.Aim)
}

// unlessRisky holds back an attack whose area has come to take in an ally, or nobody, during the walk to it.
func (o Order) unlessRisky(attack actions.Attacking) actions.Attacking {
	return func(g *warpfield.Game, attackers []*warpfield.Character, aim warpfield.Aim) error {
		risk := o.risk(g)
		if risk == nil {
			return attack(g, attackers, aim)
		}
		whom := "nobody in sight"
		if friends := risk.friends(); len(friends) > 0 {
			whom = friends[0].Name
		}
		return rules.Refuse("From there it would catch %s. Attack again to see where it falls.", whom)
	}
}

// inspire points the stacks that are spent at the roll which the order makes.
func (o Order) inspire(g *warpfield.Game) error {
	user := o.Users[0]
	if o.Inspired == 0 || o.Ability == "" {
		return states.ReadyInspired(user, o.Inspired)
	}
	a, err := o.ability(g, g.Proxy(user))
	if err != nil {
		return err
	}
	return states.ReadyInspiredFor(user, o.Inspired, &a)
}

func (o Order) ability(g *warpfield.Game, user *warpfield.Character) (warpfield.Ability, error) {
	name, err := user.FindAbility(o.Ability)
	if err != nil {
		return warpfield.Ability{}, err
	}
	return actions.Usable(g, user, name)
}

// areas lays out those of one user's part in the order. It refuses what carrying that out would.
func (o Order) areas(g *warpfield.Game, user *warpfield.Character) ([]actions.Aimed, error) {
	switch {
	case o.Ability != "":
		a, err := o.ability(g, g.Proxy(user))
		if err != nil {
			return nil, err
		}
		return actions.AimAbility(g, g.Proxy(user), &a, o.Aim)
	case o.Item != "":
		b, err := user.FindGear(o.Item)
		if err != nil {
			return nil, err
		}
		return actions.AimItem(g, user, b, o.Aim)
	}
	return actions.AimAttack(g, g.Proxy(user), o.Aim)
}

// sighting is an area that is to be shown before anything is spent.
type sighting struct{ actions.Aimed }

// friends lists those in it whom it is not meant for: allies if it harms, and foes if it helps.
func (s sighting) friends() []*warpfield.Character {
	return slices.DeleteFunc(slices.Clone(s.Caught), func(c *warpfield.Character) bool { return (c.Side == s.User.Side) == s.Helpful })
}

func (s sighting) caught() (ids []table.CharacterID) {
	for _, c := range s.Caught {
		ids = append(ids, c.ID)
	}
	return ids
}

// risk is the first of the order's areas that has to be shown, or nil.
// One that is aimed at a cell always has, since a cell is easily mistyped.
func (o Order) risk(g *warpfield.Game) *sighting {
	if g.Ground() == nil {
		return nil
	}
	for _, user := range o.Users {
		areas, _ := o.areas(g, user) // carrying it out gives the refusal
		for _, area := range areas {
			if s := (sighting{area}); o.Preview || o.Aim.At != nil || len(s.Caught) == 0 || len(s.friends()) > 0 {
				return &s
			}
		}
	}
	return nil
}
