# Warpbot's own samples. A test holds the ready characters to their Cultures' points and their Backgrounds' gold.
characters:
  - name: Hedda
    background: Sailor
    description: A deckhand with a sword and a shield, who stands in front.
    stats: {Str: 3, Fort: 2, Endr: 2, Agl: 2, Dex: 2}
    aspects: [Stout Heart, Broad Back]
    cards: [Bulwark 1, Runner 1]
    gear: [Backpack, Curved Sword, Round Shield, Leather Vest, {name: Food, count: 4}]
    gold: 5
  - name: Ilvane
    culture: Elf
    background: Forest (Sense)
    description: An archer who sees trouble first.
    stats: {Agl: 3, Dex: 2, Int: 2}
    aspects: [Sharp Eyes, Night Fears]
    cards: [Pathwarden 1, Herbalist 1]
    gear: [Backpack, Bow, Knife, {name: Arrow, count: 6}, {name: Food, count: 2}]
  - name: Brannoch
    background: Acolyte
    description: A lamp-bearer with a sword, who talks first and mends his friends after.
    stats: {Str: 2, Fort: 2, Dex: 2, Cha: 3, Spirit: 2}
    aspects: [Stout Heart]
    cards: [Lampkeeper 1, Fireside Teller]
    gear: [Backpack, Straight Sword, Leather Vest, {name: Food, count: 2}]
    gold: 12
  - name: Tamsin
    background: Urchin
    description: A quick blade from the alleys, who misses nothing.
    stats: {Str: 2, Agl: 3, Dex: 3, Int: 2}
    aspects: [Sharp Eyes]
    cards: [Alleyblade 1, Ash Reader]
    gear: [Backpack, Curved Sword, Knife, Leather Vest, {name: Food, count: 2}]
    gold: 13
npcs:
  - name: Bandit
    stats: {Str: 2, Dex: 2}
    cards: [Low Cunning]
    gear: [Club, Leather Vest]
    tactics: Goes for whoever stands alone, and runs at the first Wound.
    role: rusher
    morale: flees when wounded
    reward: Loot of tier D.
  - name: Poacher
    stats: {Agl: 2, Dex: 2, Sense: 2}
    cards: [Houndkeeper]
    gear: [Bow, Knife]
    tactics: Shoots from cover, and draws the knife only when cornered.
    role: sniper
    reward: Loot of tier C.
  - name: Bandit Chief
    difficulty: Hard
    stats: {Str: 3, Fort: 3, Endr: 2, Agl: 2, Dex: 3, Cha: 2, Spirit: 2}
    cards: [Bulwark 1, Bulwark 2]
    gear: [Straight Sword, Round Shield, Brigandine]
    tactics: Holds a doorway behind the shield, and bargains once the others have fallen.
    role: tank
    morale: yields when critical
    reward: Loot of tier A.
  - name: Hedge Kindler
    difficulty: Normal+
    stats: {Int: 3, Sense: 2, Spirit: 2}
    cards: [Kindler 1, Kindler 2]
    gear: [Knife]
    tactics: Keeps behind the others, blinds whoever comes close, and stops casting before it is Weak.
    role: glass cannon
    reward: Loot of tier C.
  - name: Grey Wolf
    culture:
      name: Wolf
      pace: 5
      capacity: 4
      free con: 5
      status meter: 3
      areas:
        - {name: Head, hit: 3, shares: Torso, vital: true, hand: true}
        - {name: Torso, hit: 2, harm: 2, wound: 3, harm 2: 1, critical: 1, vital: true}
        - {name: Forelegs, hit: 1, harm: 2, wound: 2, harm 2: 1, critical: 1, faces: [1, 2, 3], mobile: true}
        - {name: Hind Legs, hit: 1, harm: 2, wound: 2, harm 2: 1, critical: 1, faces: [4, 5, 6], mobile: true}
    stats: {Str: 2, Fort: 1, Endr: 3, Agl: 3, Dex: 2, Sense: 3, Spirit: 1}
    gear: [{name: Bite, type: Strike, range: 0, hit: Dex+1D+1S, damage: Str+1D+1S, damage types: [Pierce], block: Agl}]
    tactics: Hunts in threes, from opposite sides, and fears fire.
    role: assassin
    reward: A pelt.
  - name: Fen Troll
    difficulty: Dire
    culture:
      name: Troll
      pace: 2
      capacity: 30
      free con: 7
      status meter: 3
      areas:
        - {name: Head, hit: 4, shares: Torso, vital: true}
        - {name: Torso, hit: 2, harm: 7, wound: 8, harm 2: 3, critical: 2, vital: true}
        - {name: Main Arm, hit: 1, harm: 4, wound: 4, harm 2: 3, critical: 2, faces: [3, 4], hand: true}
        - {name: Off Arm, hit: 1, harm: 4, wound: 4, harm 2: 3, critical: 2, faces: [1, 2], hand: true}
        - {name: Legs, hit: 1, harm: 5, wound: 5, harm 2: 3, critical: 2, faces: [5, 6], mobile: true}
    stats: {Str: 6, Fort: 5, Endr: 4, Agl: 1, Dex: 2, Sense: 1, Int: 1, Spirit: 2}
    cards: [Dock Wrestler]
    gear: [{name: Bog Oak, e: 6, hands: 2, type: Strike, hit: Dex+2D+1S, damage: Str+2D+2S, damage types: [Bash], piercing: 3D, dr: 2, dmg: 6, brk: 6}]
    tactics: Swings at whoever hurt it last, and never leaves its ford. Food buys a crossing.
    role: rusher
    reward: Loot of tier S, sunk under the ford.
