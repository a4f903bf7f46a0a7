package format

import (
	"cmp"
	"reflect"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// This file has the entries of a sheet's lists. Each embeds what the library would
// say of it, and adds how it stands on the sheet. With only the latter, it is the library's.

type ownWeapon struct {
	wf.Weapon
	Shots       *int      `doc:"loaded" min:"0" max:"999" help:"Shots left, if it is not full"`
	SecondShots *int      `doc:"second-loaded" min:"0" max:"999" help:"The same, for its second form"`
	InBoth      bool      `doc:"two-hands" help:"It is held in both hands"`
	Single      bool      `doc:"alone" help:"The other of its pair is stowed"`
	Unleashed   bool      `doc:"released" help:"It is unleashed"`
	Summoned    bool      `doc:"bound" help:"An effect has lent it, so it can't be given or stored"`
	AtHand      *bool     `doc:"quick" help:"It is in a Quick Access Slot; left out, it is if it is of use in a fight and there is room"`
	StoredIn    string    `doc:"stash" max:"32" help:"Where it is stored, if it is not carried"`
	AsItem      []ownItem `doc:"item" max:"1" help:"Its item-form, written out as in items, if that is not the library's"`
}

func ownWeaponOf(w *wf.Weapon) ownWeapon {
	own := ownWeapon{
		Weapon: *w, Shots: unless(w.Loaded, w.Capacity), InBoth: w.TwoHands, Single: w.Alone, Unleashed: w.Released, Summoned: w.Bound,
		AtHand: new(!w.Packed), StoredIn: w.Stash,
	}
	if w.Second != nil {
		own.SecondShots = unless(w.Second.Loaded, w.Second.Capacity)
	}
	if w.Folded != nil {
		own.AsItem = []ownItem{ownItemOf(w.Folded)}
	}
	return own
}

func (own ownWeapon) stored() (*wf.Weapon, error) {
	w := own.Weapon
	w.Bound = own.Summoned
	if len(own.AsItem) > 0 {
		if w.Type == wf.Unarmed {
			return nil, wf.ErrUnarmedForm
		}
		w.SetItemForm(own.AsItem[0].Item)
	}
	w.TwoHands, w.Alone, w.Released = own.InBoth, own.Single, own.Unleashed
	w.Packed = packed(own.AtHand, w.Type == wf.Unarmed || own.StoredIn == "")
	w.Stash = own.StoredIn
	if err := load(&w.Form, own.Shots); err != nil {
		return nil, err
	}
	second := cmp.Or(w.Second, &wf.Form{Name: w.Name + "'s second form"})
	return &w, load(second, own.SecondShots)
}

func packed(quick *bool, usually bool) bool { return !*cmp.Or(quick, &usually) }

func load(f *wf.Form, shots *int) error {
	f.Loaded = or(shots, f.Capacity)
	if f.Loaded > f.Capacity {
		return rules.Refuse("%s has a capacity of %d, so it can't have %d loaded.", f.Name, f.Capacity, f.Loaded)
	}
	return nil
}

type ownStyle struct{ wf.Weapon }

type ownArmor struct {
	wf.Armor
	Spent    int    `doc:"used" min:"0" max:"999" help:"How much of its capacity is gone"`
	StoredIn string `doc:"stash" max:"32" help:"Where it is stored, if it is not carried"`
}

func ownArmorOf(a *wf.Armor) ownArmor {
	return ownArmor{Armor: *a, Spent: a.Used, StoredIn: a.Stash}
}

func (own ownArmor) stored() (*wf.Armor, error) {
	a := own.Armor
	a.Used, a.Stash = own.Spent, own.StoredIn
	if a.Used > a.Capacity {
		return nil, rules.Refuse("%s has a capacity of %d, so %d of it can't be used.", a.Name, a.Capacity, a.Used)
	}
	return &a, nil
}

type ownItem struct {
	wf.Item
	Many     int         `doc:"count" min:"1" max:"9999" help:"How many, if not one"`
	AtHand   *bool       `doc:"quick" help:"It is in a Quick Access Slot; left out, it is if it is of use in a fight and there is room"`
	StoredIn string      `doc:"stash" max:"32" help:"Where it is stored, if it is not carried"`
	Plain    bool        `doc:"plain" help:"It is just a name, and not the library's"`
	AsWeapon []ownWeapon `doc:"weapon-form" max:"1" help:"The Transformable weapon that it is the other form of, written out as in weapons"`
}

func ownItemOf(i *wf.Item) ownItem {
	own := ownItem{Item: *i, AtHand: new(!i.Packed), StoredIn: i.Stash}
	if i.Count > 1 {
		own.Many = i.Count
	}
	if i.WeaponForm != nil {
		own.AsWeapon = []ownWeapon{ownWeaponOf(i.WeaponForm)}
	}
	bare := wf.Item{Name: i.Name, Count: i.Count, WeaponForm: i.WeaponForm, Kit: wf.Kit{Packed: i.Packed, Stash: i.Stash}}
	own.Plain = reflect.DeepEqual(*i, bare)
	return own
}

func (own ownItem) stored() (*wf.Item, error) {
	i := own.Item
	i.Count, i.Packed, i.Stash = max(own.Many, 1), packed(own.AtHand, i.Handy() && own.StoredIn == ""), own.StoredIn
	if len(own.AsWeapon) == 0 {
		return &i, nil
	}
	w, err := own.AsWeapon[0].stored()
	if err != nil {
		return nil, err
	}
	if w.Type == wf.Unarmed {
		return nil, wf.ErrUnarmedForm
	}
	w.ItemForm, w.Folded, w.Stash = i.Name, nil, ""
	i.WeaponForm = w
	return &i, nil
}

type ownAbility struct {
	wf.Ability
	Learning bool `doc:"learning" help:"Only its practice version works so far"`
	Uses     int  `doc:"uses" min:"0" max:"999" help:"Those counted toward learning it, or toward its next level"`
	Waiting  int  `doc:"recharging" min:"0" max:"60" help:"Its place in the line for Recharge rolls"`
	Lost     bool `doc:"lost" help:"Fatigue has taken it"`
	Lent     bool `doc:"lent" help:"An Ascension gives the use of it"`
	Plain    bool `doc:"plain" help:"It is just a name, and not the library's"`
}

func ownAbilityOf(k *wf.Known) ownAbility {
	return ownAbility{k.Ability, k.Learning, k.Uses, k.Waiting, k.Lost, k.Lent, reflect.DeepEqual(k.Ability, wf.Ability{Name: k.Name})}
}

func (own ownAbility) stored() *wf.Known {
	return &wf.Known{Ability: own.Ability, Learning: own.Learning, Uses: own.Uses, Waiting: own.Waiting, Lost: own.Lost, Lent: own.Lent}
}
