package compendium

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/terms"
)

func bleed(amount int) []terms.Infliction {
	return []terms.Infliction{{What: terms.Bleed, Amount: terms.Flat(amount)}}
}

// weapon starts one from its E, its price and its attack.
func weapon(name string, slots terms.Fifths, price int, delivery terms.Delivery, hit, damage string, types ...terms.DamageType) warps.Item {
	return warps.Item{
		Name: name, Bulk: slots * terms.OneE, Price: price,
		Delivery: delivery, Hit: terms.Notation(hit), Damage: terms.Notation(damage), DamageTypes: types,
	}
}

func club() warps.Item {
	i := weapon("Club", 2, 5, terms.Strike, "Dex+1D+1S", "Str+1D+2S", terms.Bash)
	i.DR, i.Brk, i.Absorb, i.DmgBack, i.Block = 1, 6, warps.AbsorbAll, terms.Notation("1D"), terms.Notation("Agl+2D")
	return i
}

func straightSword() warps.Item {
	i := weapon("Straight Sword", 2, 30, terms.Strike, "Dex+2D+1S", "Str+2D+2S", terms.Slash, terms.Pierce)
	i.DR, i.Dmg, i.Brk, i.DmgBack, i.Block = 3, 4, 3, terms.Notation("1D"), terms.Notation("Agl+3D")
	i.Sidearm, i.Family, i.Bypassing, i.Piercing, i.Inflicts = true, "Sword", terms.Notation("1D"), terms.Notation("1D"), bleed(2)
	return i
}

func greatHammer() warps.Item {
	i := weapon("Great Hammer", 3, 30, terms.Strike, "Dex+1D", "Str+2D+3S", terms.Bash)
	i.DR, i.Dmg, i.Brk, i.DmgBack, i.Block = 2, 5, 5, terms.Notation("1D"), terms.Notation("Agl+2D")
	i.Hands, i.Needs, i.Family, i.Piercing = 2, terms.Scores{terms.Str: 3}, "Hammer", terms.Notation("5D")
	surer, deeper := terms.Notation("Dex+1D+1S"), terms.Notation("8D")
	i.Modes = []warps.Mode{
		{Name: "Aimed", Stamina: 1, Hit: surer}, {Name: "Crushing", Stamina: 1, Piercing: deeper},
		{Name: "All out", Stamina: 2, Hit: surer, Piercing: deeper},
	}
	return i
}

func javelin() warps.Item {
	i := weapon("Javelin", 2, 15, terms.Strike, "Dex+2D+1S", "Agl+1D+2S", terms.Pierce)
	i.DR, i.Brk, i.Family, i.Inflicts = 1, 6, "Spear", bleed(1)
	i.Menace, i.Threaten = terms.Notation("Dex+1D"), terms.Notation("2D")
	i.Modes = []warps.Mode{
		{Name: "Thrown", Delivery: terms.Proj, Thrown: true, Hit: terms.Notation("Sense+1D+1S"), Damage: terms.Notation("Str+2D+2S")},
	}
	return i
}

func bow() warps.Item {
	i := weapon("Bow", 2, 25, terms.Proj, "Dex+Sense+1D", "1D", terms.Pierce)
	i.DR, i.Brk, i.Hands, i.Family, i.Bypassing = 1, 6, 2, "Bow", terms.Notation("1D")
	i.Shoots, i.Loading = "Arrow", warps.Nocked
	return i
}

func roundShield() warps.Item {
	return warps.Item{
		Name: "Round Shield", Bulk: 2 * terms.OneE, Price: 10, DR: 1, Dmg: 4, Brk: 9, Absorb: 3, Block: terms.Notation("Agl+Fort/Sense+1D"),
		Armament: warps.Armament{Shield: true, Braced: terms.Flat(1)},
	}
}

func explosionPotion() warps.Item {
	i := weapon("Explosion Potion", 1, 5, terms.Blast, "3D+1S", "3D+1S", terms.Fire)
	i.Bursts, i.Inflicts = terms.Notation("Dex+Sense"), []terms.Infliction{{What: "Push", Amount: terms.Notation("4D+1S")}}
	i.Area = cardspec.Shape{Form: cardspec.Circle, Size: 3}
	return i
}

func arrow(name string, price int, damage string, bleeds int) warps.Item {
	return warps.Item{
		Name: name, Bulk: 1, Price: price, Damage: terms.Notation(damage), DamageTypes: []terms.DamageType{terms.Pierce},
		Armament: warps.Armament{Ammunition: "Arrow", Inflicts: bleed(bleeds)},
	}
}

// arrows has the compendium's figures, and prices of our own.
func arrows() []warps.Item {

	improvised, quality := arrow("Improvised Arrow", 1, "3D+1S", 1), arrow("Quality Arrow", 2, "7D+1S", 2)
	piercing, barbed := arrow("AP Arrow", 3, "5D+1S", 2), arrow("Barbed Arrow", 3, "5D+1S", 3)
	poison, fire := arrow("Poison Arrow", 3, "5D+1S", 1), arrow("Fire Arrow", 3, "5D+1S", 0)
	improvised.Flimsy = true
	quality.Hit = terms.Notation("1D")
	piercing.Hit, piercing.Piercing = terms.Notation("1D"), terms.Notation("5D")
	barbed.HalfRange = true
	poison.Inflicts = append(poison.Inflicts, terms.Infliction{What: terms.Bane(terms.Poison), Amount: terms.Notation("4D+1S")})
	fire.Flimsy, fire.Kindled, fire.HalfRange = true, true, true
	fire.Inflicts = []terms.Infliction{{What: "Burning", Amount: terms.Flat(2)}}
	return []warps.Item{arrow("Arrow", 1, "5D+1S", 2), improvised, quality, piercing, barbed, poison, fire}
}
