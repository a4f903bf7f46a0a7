# Warpbot's own samples. Some names are those of the book's loot tiers; every figure is ours.
items:
  - {name: Knife, e: 1, price: 4, type: Strike, hit: Dex+2D+1S, damage: Dex+1D+1S, damage types: [Slash, Pierce], piercing: 2D, block: Agl, dr: 1, dmg: 2, brk: 3, weapon type: Knife, range: 0, bypass check: 2D, inflicts: [Bleed 1]}
  - {name: Curved Sword, e: 2, price: 20, sidearm: true, type: Strike, hit: Dex+2D+1S, damage: Str+3D+1S, damage types: [Slash], piercing: 1D, dr: 2, dmg: 4, brk: 4, weapon type: Sword, bypass check: 1D, inflicts: [Bleed 2]}
  - {name: Spear, e: 3, price: 12, hands: 2, type: Strike, hit: Dex+1D+1S, damage: Str+2D+2S, damage types: [Pierce], piercing: 3D, threaten: 2D, dr: 1, dmg: 3, brk: 4, weapon type: Spear, one hand: true, distance: 1D, bypass check: 1D, inflicts: [Bleed 1], range: 2}
  - {name: Sling, e: 1/5, price: 2, type: Proj, hit: Dex+Sense, damage: Str+1D+1S, damage types: [Bash], range: 9, text: Any pebble will do.}
  - {name: Ember Rod, e: 1, price: 25, needs: {Int: 2}, type: Blast, hit: Int+1D+1S, damage: Spirit+2D, damage types: [Fire], dmg: 1, brk: 2, area: Cone 2}
  - {name: Leather Vest, e: 2, price: 8, covers: [Torso], dr against: {Slash: 1}, absorb: 1, bypass: 1, dmg: 4, brk: 4}
  - {name: Brigandine, e: 4, price: 45, covers: [Torso], needs: {Str: 2}, dr: 1, dr against: {Slash: 2}, absorb: 2, bypass: 2, dmg: 5, brk: 7, dmg back: 1D, sinks: 1, mods: ["-1D[Armor] to Stealth"]}
  - {name: Backpack, e: 1, price: 3, holds: 8}
  - {name: Rope, e: 1, price: 2, text: 50 feet of it.}
  - {name: Food, e: 1/5, price: 1, text: A day's meals.}
  - {name: Drink, e: 1/5, price: 1, text: Half a day's water.}
  - {name: Textbook (Common), e: 1, price: 10, text: A text to Study any Common Ability Card from.}
