package equipment

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/terms"
)

// The qualities that can start the name of a weapon or of armor.
const (
	rusty   = "Rusty"
	mythril = "Mythril"
)

// OfQuality returns an item such as a Rusty Axe, unless the library has its own of that name. For any other name it returns nil.
func OfQuality(source library.Source, name string) *warps.Item {
	quality, plain, _ := strings.Cut(rules.Tidy(name), " ")
	if !terms.SameName(quality, rusty) && !terms.SameName(quality, mythril) || catalog.ShelvedItem(source, name) != nil {
		return nil
	}
	item := catalog.ShelvedItem(source, plain)
	switch {
	case item == nil || item.Dmg+item.Brk == 0:
		return nil
	case terms.SameName(quality, rusty):
		makeRusty(item)
	default:
		makeMythril(item)
	}
	return item
}

// makeRusty leaves at least a point of whatever it halves, since an item with none is never damaged.
func makeRusty(item *warps.Item) {
	half := func(points int) int { return max(points/2, min(points, 1)) }
	item.Name, item.Rusty = rusty+" "+item.Name, item.IsWeapon()
	item.Price, item.Dmg, item.Brk = half(item.Price), half(item.Dmg), half(item.Brk)
}

func makeMythril(item *warps.Item) {
	const (
		sturdier   = 3
		mostPoints = 999
		mostPrice  = 999_999
	)
	item.Name, item.Price = mythril+" "+item.Name, min(2*item.Price, mostPrice)
	item.Dmg, item.Brk = min(item.Dmg+sturdier, mostPoints), min(item.Brk+sturdier, mostPoints)
	if !item.IsWeapon() || item.Shield {
		item.Bulk -= item.Bulk / 3
		return
	}
	item.Piercing = plus(item.Piercing, terms.Term{Dice: 4})
	if len(item.DamageTypes) == 0 || item.DamageTypes[0] == terms.Bash {
		item.Damage = plus(item.Damage, terms.Term{Dice: 1})
		return
	}
	at := slices.IndexFunc(item.Inflicts, func(i terms.Infliction) bool { return i.What == terms.Bleed })
	if at < 0 {
		item.Inflicts = append(item.Inflicts, terms.Infliction{What: terms.Bleed, Amount: terms.Flat(1)})
	} else {
		item.Inflicts[at].Amount = plus(item.Inflicts[at].Amount, terms.Term{Successes: 1})
	}
}

// plus adds dice to a Check's own dice, or successes to its successes.
func plus(check terms.Check, more terms.Term) terms.Check {
	for i, term := range check {
		if term.Type == "" && (term.Dice*more.Dice > 0 || term.Successes*more.Successes > 0) {
			check[i].Dice += more.Dice
			check[i].Successes += more.Successes
			return check
		}
	}
	return append(check, more)
}
