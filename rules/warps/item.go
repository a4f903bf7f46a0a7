package warps

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"warpbot/rules"
)

// Item is an Item Card.
type Item struct {
	Name    string     `json:"name" doc:"name,required" max:"32"`
	Bulk    Fifths     `json:"fifths,omitzero" doc:"e" also:"slots" help:"The E Slots that it takes, such as 2 or 1/5"`
	Price   int        `json:"price,omitzero" doc:"price" also:"g,gold,cost" min:"0" max:"999999"`
	Holds   int        `json:"holds,omitzero" doc:"holds" also:"storage" unit:"E" min:"0" max:"999" help:"For a carrier: its E Slots"`
	Hands   int        `json:"hands,omitzero" doc:"hands" min:"0" max:"9" help:"The hands that it takes, if more than one"`
	Sidearm bool       `json:"sidearm,omitzero" doc:"sidearm" help:"It can be Readied whatever its E"`
	Covers  []AreaName `json:"covers,omitempty" doc:"covers" max:"12" help:"For what is worn: its Body Areas"`
	Needs   Scores     `json:"needs,omitempty" doc:"needs" min:"0" max:"99" help:"The least Stats that it takes to hold or wear"`

	Delivery    Delivery     `json:"delivery,omitzero" doc:"type" help:"How a weapon's Hit arrives"`
	Hit         Check        `json:"hit,omitempty" doc:"hit" help:"A weapon's Hit Check"`
	Damage      Check        `json:"damage,omitempty" doc:"damage" help:"A weapon's damage Check"`
	DamageTypes []DamageType `json:"damageTypes,omitempty" doc:"damage types" also:"damage type" max:"9" help:"Those that the attacker can choose from"`
	Piercing    Check        `json:"piercing,omitempty" doc:"piercing" also:"ap,arpen,armor piercing" help:"A weapon's Armor Piercing: each success ignores 1 DR or Absorb"`
	Block       Check        `json:"block,omitempty" doc:"block" help:"Its Block Check, if not Agl+2D"`
	Threaten    Check        `json:"threaten,omitempty" doc:"threaten" help:"The Bonus to Hit that winning a Threaten contest gives"`

	DR        int                `json:"dr,omitzero" doc:"dr" min:"0" max:"99" help:"The damage that it ignores"`
	DRAgainst map[DamageType]int `json:"drAgainst,omitempty" doc:"dr against" min:"0" max:"99" help:"Its DR against some types, in place of the usual"`
	Absorb    int                `json:"absorb,omitzero" doc:"absorb" top:"all" min:"0" max:"99" help:"The damage that armor takes for its wearer, or all"`
	Bypass    int                `json:"bypass,omitzero" doc:"bypass" unit:"S" min:"0" max:"99" help:"The successes that get past armor"`
	Dmg       int                `json:"dmg,omitzero" doc:"dmg" min:"0" max:"999" help:"Damage Points, which a field repair restores"`
	Brk       int                `json:"brk,omitzero" doc:"brk" min:"0" max:"999" help:"Broken Points, which go after those"`
	DmgBack   Check              `json:"dmgBack,omitempty" doc:"dmg back" help:"The damage to whatever strikes it"`
	Uses      int                `json:"uses,omitzero" doc:"uses" min:"0" max:"99" help:"For a kit: how often it can be used"`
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

// Fifths is an amount of E, in fifths of a slot.
type Fifths int

// OneE fills one slot.
const OneE Fifths = 5

// ParseFifths reads "2", "1/5", "1 2/5" or "0.4", with or without an E.
func ParseFifths(typed string) (Fifths, error) {
	const most = 1000 * OneE
	slots, err := rules.Fraction(strings.TrimRight(rules.PlainFigures(typed), "Ee "))
	if err != nil {
		return 0, err
	}
	if slots != nil {
		fifths := slots.Mul(slots, big.NewRat(int64(OneE), 1))
		if fifths.IsInt() && fifths.Sign() >= 0 && fifths.Cmp(big.NewRat(int64(most), 1)) < 0 {
			return Fifths(fifths.Num().Int64()), nil
		}
	}
	return 0, rules.Refuse("E is whole slots or fifths of one, such as 2 or 1/5, not “%s”.", typed)
}

// Slots is the whole slots that it fills.
func (f Fifths) Slots() int { return int(f / OneE) }

func (f Fifths) String() string {
	switch parts := int(f % OneE); {
	case parts == 0:
		return strconv.Itoa(f.Slots())
	case f < OneE:
		return fmt.Sprintf("%d/5", parts)
	default:
		return fmt.Sprintf("%d %d/5", f.Slots(), parts)
	}
}

// Delivery is how a Hit arrives, which decides the defences against it.
type Delivery string

// The kinds of Hit.
const (
	Strike Delivery = "Strike"
	Proj   Delivery = "Proj"
	Blast  Delivery = "Blast"
	Impact Delivery = "Impact"
)

// Spreads reports whether it covers an area, and falls on more of a body than one part.
func (d Delivery) Spreads() bool { return d == Blast || d == Impact }

var deliveries = rules.NewGlossary("type of Hit", Strike, Proj, Blast, Impact).Also(string(Proj), "Projectile")

// Glossary implements rules.Term.
func (Delivery) Glossary() *rules.Glossary { return deliveries }

// DamageType is a form of damage.
type DamageType string

// The types that rules name.
const (
	Bash   DamageType = "Bash"
	Slash  DamageType = "Slash"
	Pierce DamageType = "Pierce"
	Fire   DamageType = "Fire"
	Acid   DamageType = "Acid"
)

var damageTypes = rules.NewGlossary("damage type", Bash, Slash, Pierce, "Energy", Fire, "Ice", "Elec", "Light", "Dark", Acid).
	Also("Elec", "Electric")

// Glossary implements rules.Term.
func (DamageType) Glossary() *rules.Glossary { return damageTypes }

// The Hit Checks of what has none of its own.
var (
	plainStrike = Notation("Dex+2D+1S")
	plainProj   = Notation("Dex+Sense")
	// PlainSpread is that of a Blast, an Impact or a fall.
	PlainSpread = Notation("3D+1S")
)

// NewWeapon returns a weapon of 1E with the Hit Check of an improvised one.
func NewWeapon(name string, delivery Delivery, damage Check, types []DamageType) Item {
	hit := plainStrike
	if delivery == Proj {
		hit = plainProj
	} else if delivery.Spreads() {
		hit = PlainSpread
	}
	return Item{Name: name, Bulk: OneE, Delivery: delivery, Hit: hit, Damage: damage, DamageTypes: types}
}

// Cure is what using an item does for its user.
type Cure struct {
	Removes map[ConPoint]int `json:"removes,omitempty" doc:"removes" min:"0" max:"99" help:"The Con Points that using it takes off"`
	Heals   int              `json:"heals,omitzero" doc:"heals" min:"0" max:"99" help:"The Harm that using it takes off, from the top of the Hit Box down"`
}

// Counted reads "5x Arrows" or "Arrow x5". Any other name is one of itself.
func Counted(typed string) (name string, count int) {
	const mostCounted = 9999
	name, number := rules.CutCount(typed)
	count, err := rules.Number("", number, 1, mostCounted)
	if err != nil {
		return typed, 1
	}
	return name, count
}
