# Warpbot's unofficial sample. The books name no currency; 100 buys a decent weapon.
warpbot: 1
game: Warp Field
weapons:
  - {name: Breacher's Hatchet, type: Axe, damage: 1d8, damage-type: Slashing, properties: [One-Handed, Thrown], price: 70,
     text: For doors that were not there yesterday.}
  - {name: Curfew Baton, type: Bludgeon, damage: 1d6, damage-type: Bludgeoning, properties: [One-Handed, Energy Edge Voltaic], price: 90,
     text: Hums when it disapproves.}
  - {name: Letter Opener, type: Dagger, damage: 1d4+1, damage-type: Piercing, properties: [Paired, Concealable, Thrown], price: 60,
     text: Issued in pairs. Listed as stationery.}
  - {name: Meridian Edge, type: Sword, damage: 1d8, damage-type: Slashing, properties: [Versatile], price: 100,
     text: "Always points a little toward the way out."}
  - {name: Horizon Splitter, type: Greatsword, damage: 1d6, damage-type: Slashing, properties: [Heavy, Two-Handed, Unleash], price: 180,
     text: Sealed for your protection.}
  - {name: Tectonic Gavel, type: Hammer, damage: 1d6, damage-type: Bludgeoning, properties: [Two-Handed, Channeling STR], price: 130,
     text: Settles arguments and foundations.}
  - {name: Cordon Keeper, type: Halberd, damage: 1d8, damage-type: Slashing, properties: [Two-Handed, Reach], price: 120,
     text: Please stay behind the line.}
  - {name: Surveyor's Needle, type: Spear, damage: 1d6, damage-type: Piercing, properties: [Reach, Transformable], price: 150,
     second: {name: Surveyor's Sight, type: Rifle, damage: 1d6, damage-type: Piercing, min-range: 10, max-range: 80},
     text: "Measures the distance, then closes it."}
  - {name: Tick and Tock, type: Tonfa, damage: 1d4+1, damage-type: Bludgeoning, properties: [Paired], price: 80,
     text: The hands of a clock that ran backward.}
  - {name: Janus Vane, type: Twinblade, damage: 1d8, damage-type: Slashing, properties: [Two-Handed], price: 120,
     text: One end cuts a moment before the other.}
  - {name: Comet Tail, type: Whip, damage: 1d4+1, damage-type: Slashing, properties: [Reach, Energy Edge Pyro], max-range: 10, price: 110,
     text: Still falling.}
  - {name: Falling Stair Style, type: Unarmed, damage: 1d6, damage-type: Bludgeoning,
     goal: "Win a fight unarmed in a place where down keeps changing.", text: Every stumble is a step.}
  - {name: Bureau Carbine, type: Assault Rifle, damage: 1d6, damage-type: Piercing, properties: [Auto Fire 2, Melee Edge],
     min-range: 10, max-range: 100, capacity: 12, price: 170,
     second: {name: Bureau Bayonet, type: Dagger, damage: 1d4, damage-type: Piercing}, text: Sign for every round.}
  - {name: Second Thought, type: Boomerang, damage: 1d8, damage-type: Bludgeoning, properties: [Returning], max-range: 40, price: 70,
     text: Sometimes back before it is thrown.}
  - {name: Hushwood Recurve, type: Bow, damage: 1d8, damage-type: Piercing, properties: [Brace], min-range: 10, max-range: 120, price: 100,
     text: Cut in a forest that has no sound.}
  - {name: Plan B Revolver, type: Handgun, damage: 1d6+1, damage-type: Piercing, properties: [One-Handed, Double Tap],
     max-range: 60, capacity: 6, price: 100, text: There is rarely a plan A.}
  - {name: Eviction Notice, type: Launcher, damage: 2d6, damage-type: Bludgeoning, properties: [Explosive],
     min-range: 30, max-range: 120, capacity: 1, price: 260, text: Served on the whole building.}
  - {name: Parallax Longarm, type: Rifle, damage: 1d6, damage-type: Piercing, properties: [High-Cal, Brace, Penetrating 2],
     min-range: 30, max-range: 300, capacity: 2, price: 200, text: Aim at where they also are.}
  - {name: Corridor Broom, type: Shotgun, damage: 1d10, damage-type: Piercing, properties: [Spread, Recoil], max-range: 20, capacity: 4, price: 130,
     text: Leaves a hallway tidy.}
  - {name: Static Wasp, type: SMG, damage: 1d4, damage-type: Piercing, properties: [Auto Fire 2], max-range: 40, capacity: 12, price: 140,
     text: Picks up radio between bursts.}
  - {name: Concord Fork, type: Tuner, damage: 1d4, damage-type: Voltaic, properties: [Channeling CHA], max-range: 40, price: 120,
     text: "Strike it, and reality tries to match the note."}
armor:
  - {name: Agent's Longcoat, class: Light Armor, properties: [Unassuming, Utility], price: 80, text: More pockets inside than out.}
  - {name: Threshold Harness, class: Medium Armor, properties: [Padded, Breather], price: 140, text: Rated for most kinds of air.}
  - {name: Containment Shell, class: Heavy Armor, properties: [Metal, Insulated], price: 280, text: Built to keep something in. Works both ways.}
  - {name: Bulkhead Slab, class: Physical Shield, properties: [Mending], capacity: 10, price: 90, text: Still thinks that it is a door.}
  - {name: Halo Emitter, class: Energy Shield, properties: [Compact], capacity: 5, price: 160, text: Tastes of pennies while it is on.}
  - {name: Ashfall Mantle, class: Over Armor, properties: [Resistant Pyro, Breathable], price: 120, text: Woven from what the fire left.}
items:
  - {name: Stitch Foam, consumable: yes, medical: yes, range: 5, healing: 2d4+2, price: 25, text: Shake well. Do not watch.}
  - {name: Rewind Ampoule, consumable: yes, medical: yes, range: 5, healing: 4d6, price: 90, text: Your body as it was ten minutes ago.}
  - {name: Baseline Salts, consumable: yes, medical: yes, range: 5, cures: [Poisoned, Disoriented, Out of Phase], price: 20, text: They smell of home.}
  - {name: Bottled Morning, consumable: yes, self: yes, states: [Energized], price: 30, text: "A good one, from before all this."}
  - {name: Pocket Bulwark, consumable: yes, self: yes, barrier: 1d6+2, price: 35, text: Pull the tab and stand still.}
  - {name: Sunspot Grenade, consumable: yes, resist: Acrobatics, half: yes, dr: 6, area: yes, range: 40, damage: 2d6, damage-type: Pyro, price: 50,
     radius: 10, text: Noon in a circle 20 ft wide.}
  - {name: Amber Snare, consumable: yes, roll: evasion, dr: 7, range: 30, states: [Restrained for 1 round], price: 40, text: Sets in a blink.}
  - {name: Blindspot Chalk, consumable: yes, self: yes, states: [Invisible for 1 round], price: 60, text: "Draw a circle, and be left out of things."}
  - {name: Drift Compass, passive: [+1 Deduction], price: 70, text: Points at whatever makes the least sense.}
  - {name: Skeleton Signal, passive: [+1 Security], price: 70, text: Tells locks that they are already open.}
  - {name: Ariadne Spool, passive: [+1 Scaling], price: 30, text: 100 ft of line that remembers the way back.}
  - {name: Kestrel Drone, sync: yes, size: Medium, range: 30, damage: 1d6, damage-type: Piercing, price: 220, text: Goes where you were about to look.}
  - {name: Fourfold Satchel, storage: 4, price: 60, text: Do not turn it inside out.}
