package warps

import "warpbot/rules/warps/terms"

// Item is an Item Card.
type Item struct {
	Name    string       `json:"name" doc:"name,required" max:"32"`
	Bulk    terms.Fifths `json:"fifths,omitzero" doc:"e" also:"slots" help:"The E Slots that it takes, such as 2 or 1/5"`
	Price   int          `json:"price,omitzero" doc:"price" also:"g,gold,cost" min:"0" max:"999999"`
	Holds   int          `json:"holds,omitzero" doc:"holds" also:"storage" unit:"E" min:"0" max:"999" help:"For a carrier: its E Slots"`
	Hands   int          `json:"hands,omitzero" doc:"hands" min:"0" max:"9" help:"The hands that it takes, if more than one"`
	Sidearm bool         `json:"sidearm,omitzero" doc:"sidearm" help:"It can be Readied whatever its E"`
	Covers  []AreaName   `json:"covers,omitempty" doc:"covers" max:"12" help:"For what is worn: its Body Areas"`
	Needs   terms.Scores `json:"needs,omitempty" doc:"needs" min:"0" max:"99" help:"The least Stats that it takes to hold or wear"`

	Delivery    terms.Delivery     `json:"delivery,omitzero" doc:"type" help:"How a weapon's Hit arrives"`
	Hit         terms.Check        `json:"hit,omitempty" doc:"hit" help:"A weapon's Hit Check"`
	Damage      terms.Check        `json:"damage,omitempty" doc:"damage" help:"A weapon's damage Check"`
	DamageTypes []terms.DamageType `json:"damageTypes,omitempty" doc:"damage types" also:"damage type" max:"9" help:"Those that the attacker can choose from"`
	Piercing    terms.Check        `json:"piercing,omitempty" doc:"piercing" also:"ap,arpen,armor piercing" help:"A weapon's Armor Piercing: each success ignores 1 DR or Absorb"`
	Block       terms.Check        `json:"block,omitempty" doc:"block" help:"Its Block Check, if not Agl+2D"`
	Threaten    terms.Check        `json:"threaten,omitempty" doc:"threaten" help:"The Bonus to Hit that winning a Threaten contest gives"`

	DR        int                      `json:"dr,omitzero" doc:"dr" min:"0" max:"99" help:"The damage that it ignores"`
	DRAgainst map[terms.DamageType]int `json:"drAgainst,omitempty" doc:"dr against" min:"0" max:"99" help:"Its DR against some types, in place of the usual"`
	Absorb    int                      `json:"absorb,omitzero" doc:"absorb" top:"all" min:"0" max:"99" help:"The damage that armor takes for its wearer, or all"`
	Bypass    int                      `json:"bypass,omitzero" doc:"bypass" unit:"S" min:"0" max:"99" help:"The successes that get past armor"`
	Dmg       int                      `json:"dmg,omitzero" doc:"dmg" min:"0" max:"999" help:"Damage Points, which a field repair restores"`
	Brk       int                      `json:"brk,omitzero" doc:"brk" min:"0" max:"999" help:"Broken Points, which go after those"`
	DmgBack   terms.Check              `json:"dmgBack,omitempty" doc:"dmg back" help:"The damage to whatever strikes it"`
	Uses      int                      `json:"uses,omitzero" doc:"uses" min:"0" max:"99" help:"For a kit: how often it can be used"`
	Armament
	Cure
	Perks
}

// AbsorbAll is the Absorb of an item that lets nothing through.
const AbsorbAll = 99

// IsWeapon reports whether it has an attack.
func (i *Item) IsWeapon() bool { return i.Damage != nil && i.Ammunition == "" }

// IsWorn reports whether it is used by wearing it.
func (i *Item) IsWorn() bool { return i.Covers != nil || i.Holds > 0 }

// Stacks reports whether copies share one entry. They don't if each can be somewhere, or in some state, of its own.
func (i *Item) Stacks() bool {
	return (!i.IsWeapon() || i.Bursts != nil) && !i.IsWorn() && i.Dmg+i.Brk+i.Uses == 0
}

// The Hit Checks of what has none of its own.
var (
	plainStrike = terms.Notation("Dex+2D+1S")
	plainProj   = terms.Notation("Dex+Sense")
	// PlainSpread is that of a Blast, an Impact or a fall.
	PlainSpread = terms.Notation("3D+1S")
)

// NewWeapon returns a weapon of 1E with the Hit Check of an improvised one.
func NewWeapon(name string, delivery terms.Delivery, damage terms.Check, types []terms.DamageType) Item {
	hit := plainStrike
	if delivery == terms.Proj {
		hit = plainProj
	} else if delivery.Spreads() {
		hit = PlainSpread
	}
	return Item{Name: name, Bulk: terms.OneE, Delivery: delivery, Hit: hit, Damage: damage, DamageTypes: types}
}

// Cure is what using an item does for its user.
type Cure struct {
	Removes map[terms.ConPoint]int `json:"removes,omitempty" doc:"removes" min:"0" max:"99" help:"The Con Points that using it takes off"`
	Heals   int                    `json:"heals,omitzero" doc:"heals" min:"0" max:"99" help:"The Harm that using it takes off, from the top of the Hit Box down"`
}

// Filed implements library.Entry.
func (i Item) Filed() (name, group string) { return i.Name, "" }
