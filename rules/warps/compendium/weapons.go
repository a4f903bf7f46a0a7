package compendium

import "warpbot/rules/warps"

func bleed(amount int) []warps.Infliction {
	return []warps.Infliction{{What: warps.Bleed, Amount: warps.Flat(amount)}}
}

// weapon starts one from its E, its price and its attack.
func weapon(name string, slots warps.Fifths, price int, delivery warps.Delivery, hit, damage string, types ...warps.DamageType) warps.Item {
	return warps.Item{
		Name: name, Bulk: slots * warps.OneE, Price: price,
		Delivery: delivery, Hit: warps.Notation(hit), Damage: warps.Notation(damage), DamageTypes: types,
	}
}

func club() warps.Item {
	i := weapon("Club", 2, 5, warps.Strike, "Dex+1D+1S", "Str+1D+2S", warps.Bash)
	i.DR, i.Brk, i.Absorb, i.DmgBack, i.Block = 1, 6, warps.AbsorbAll, warps.Notation("1D"), warps.Notation("Agl+2D")
	return i
}

func straightSword() warps.Item {
	i := weapon("Straight Sword", 2, 30, warps.Strike, "Dex+2D+1S", "Str+2D+2S", warps.Slash, warps.Pierce)
	i.DR, i.Dmg, i.Brk, i.DmgBack, i.Block = 3, 4, 3, warps.Notation("1D"), warps.Notation("Agl+3D")
	i.Sidearm, i.Family, i.Bypassing, i.Piercing, i.Inflicts = true, "Sword", warps.Notation("1D"), warps.Notation("1D"), bleed(2)
	return i
}

func greatHammer() warps.Item {
	i := weapon("Great Hammer", 3, 30, warps.Strike, "Dex+1D", "Str+2D+3S", warps.Bash)
	i.DR, i.Dmg, i.Brk, i.DmgBack, i.Block = 2, 5, 5, warps.Notation("1D"), warps.Notation("Agl+2D")
	i.Hands, i.Needs, i.Family, i.Piercing = 2, warps.Scores{warps.Str: 3}, "Hammer", warps.Notation("5D")
	surer, deeper := warps.Notation("Dex+1D+1S"), warps.Notation("8D")
	i.Modes = []warps.Mode{
		{Name: "Aimed", Stamina: 1, Hit: surer}, {Name: "Crushing", Stamina: 1, Piercing: deeper},
		{Name: "All out", Stamina: 2, Hit: surer, Piercing: deeper},
	}
	return i
}

func javelin() warps.Item {
	i := weapon("Javelin", 2, 15, warps.Strike, "Dex+2D+1S", "Agl+1D+2S", warps.Pierce)
	i.DR, i.Brk, i.Family, i.Inflicts = 1, 6, "Spear", bleed(1)
	i.Menace, i.Threaten = warps.Notation("Dex+1D"), warps.Notation("2D")
	i.Modes = []warps.Mode{
		{Name: "Thrown", Delivery: warps.Proj, Thrown: true, Hit: warps.Notation("Sense+1D+1S"), Damage: warps.Notation("Str+2D+2S")},
	}
	return i
}

func bow() warps.Item {
	i := weapon("Bow", 2, 25, warps.Proj, "Dex+Sense+1D", "1D", warps.Pierce)
	i.DR, i.Brk, i.Hands, i.Family, i.Bypassing = 1, 6, 2, "Bow", warps.Notation("1D")
	i.Shoots, i.Loading = "Arrow", warps.Nocked
	return i
}

func roundShield() warps.Item {
	return warps.Item{
		Name: "Round Shield", Bulk: 2 * warps.OneE, Price: 10, DR: 1, Dmg: 4, Brk: 9, Absorb: 3, Block: warps.Notation("Agl+Fort/Sense+1D"),
		Armament: warps.Armament{Shield: true, Braced: warps.Flat(1)},
	}
}

func explosionPotion() warps.Item {
	i := weapon("Explosion Potion", 1, 5, warps.Blast, "3D+1S", "3D+1S", warps.Fire)
	i.Bursts, i.Inflicts = warps.Notation("Dex+Sense"), []warps.Infliction{{What: "Push", Amount: warps.Notation("4D+1S")}}
	i.Area = warps.Shape{Form: warps.Circle, Size: 3}
	return i
}

func arrow(name string, price int, damage string, bleeds int) warps.Item {
	return warps.Item{
		Name: name, Bulk: 1, Price: price, Damage: warps.Notation(damage), DamageTypes: []warps.DamageType{warps.Pierce},
		Armament: warps.Armament{Ammunition: "Arrow", Inflicts: bleed(bleeds)},
	}
}

// arrows has the compendium's figures, and prices of our own.
func arrows() []warps.Item {

	improvised, quality := arrow("Improvised Arrow", 1, "3D+1S", 1), arrow("Quality Arrow", 2, "7D+1S", 2)
	piercing, barbed := arrow("AP Arrow", 3, "5D+1S", 2), arrow("Barbed Arrow", 3, "5D+1S", 3)
	poison, fire := arrow("Poison Arrow", 3, "5D+1S", 1), arrow("Fire Arrow", 3, "5D+1S", 0)
	improvised.Flimsy = true
	quality.Hit = warps.Notation("1D")
	piercing.Hit, piercing.Piercing = warps.Notation("1D"), warps.Notation("5D")
	barbed.HalfRange = true
	poison.Inflicts = append(poison.Inflicts, warps.Infliction{What: warps.Bane(warps.Poison), Amount: warps.Notation("4D+1S")})
	fire.Flimsy, fire.Kindled, fire.HalfRange = true, true, true
	fire.Inflicts = []warps.Infliction{{What: "Burning", Amount: warps.Flat(2)}}
	return []warps.Item{arrow("Arrow", 1, "5D+1S", 2), improvised, quality, piercing, barbed, poison, fire}
}
