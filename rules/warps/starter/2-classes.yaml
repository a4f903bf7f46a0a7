# Warpbot's own samples, and no part of the published game: five archetypes of six cards each.
cards:
  # The Bulwark stands in front, and turns blows taken into Grit.
  - name: Bulwark 1
    kind: Class
    tallies: 8
    resource: Grit 3 for the combat
    mods: ["+1D[Proficiency] to Hit Strike", "+1D[Proficiency] to Block"]
    entries:
      - {name: Dig In, when: Full Block, does: gain 1 Grit}
      - {name: Set Jaw, type: Free, cost: 1 Stamina, does: gain 1 Grit}
      - {name: Shield Rush, needs: holding Shield, cost: 1 Stamina, range: 0, hit: Str+Dex+1S, damage: Str+1D Bash, does: Knockdown 2}
      - {name: Shrug It Off, type: Reaction, cost: 1 Grit, does: DR 2}
  - name: Bulwark 2
    kind: Class
    tallies: 12
    resource: Grit 5 for the combat
    mods: ["+2D[Proficiency] to Hit Strike", "+1D[Proficiency] to Block"]
    entries:
      - {name: Shrug It Off, type: Reaction, cost: 1 Grit, does: DR 3}
      - {name: Stung, when: taking damage, limit: once a round, does: gain 1 Grit}
      - {name: Slow Burn, needs: Grit 3, does: +2D to damage}
      - {name: Weight Behind It, type: Add-On, cost: 1 Grit, does: [+1S to damage, Push 1]}
  - name: Bulwark 3
    kind: Class
    tallies: 16
    resource: Grit 6 for the combat
    mods: ["+2D[Proficiency] to Hit Strike", "+2D[Proficiency] to Block"]
    entries:
      - {name: Answer in Kind, when: Full Block, limit: once a round, attack: Strike, hit: Str+Dex, damage: Str+1D Bash}
      - {name: Clear the Floor, type: Full, cost: 3 Grit, target: foes, range: 1, area: Semi-Circle 1, attack: Weapon, hit: -1D}
  - name: Standard Bearer
    kind: Class
    type: Advanced
    tallies: 20
    requires: [Bulwark 2 and Cha 2 or Lampkeeper 2]
    entries:
      - {name: Colors Up, when: combat start, target: allies, range: 6, does: give 1 Will}
      - {name: Close Ranks, cost: 1 Morale, target: allies, range: 3, does: +1D to Defend, lasts: 2 rounds}
      - {name: Count Heads, when: combat end, does: gain 1 Morale}
  - name: Dock Wrestler
    kind: Talent
    type: Athletics
    tallies: 6
    entries:
      - {name: Low Stance, does: [+1D to Grapple, reroll resist Knockdown]}
      - {name: Arm Bar, type: Grapple, check: Str+Agl+1D, buys: [1S Disarm, or 2S Pin 1]}
      - {name: Bare Forearm, defence: Block, needs: a free hand, check: Agl+Fort}
  - name: Mender of Mail
    kind: Talent
    type: Crafts
    tallies: 5
    entries:
      - {name: Piecework, type: Downtime, cost: 1 Fatigue, check: Dex+Int+1D, buys: 1S each gain 2G}
      - {name: Pad the Joints, type: Interim, cost: 1G, target: ally, range: 0, does: DR 1 against Bash, lasts: 1 day}

  # The Pathwarden hunts with patience, a bow and a hound.
  - name: Pathwarden 1
    kind: Class
    tallies: 8
    armor limit: 3
    resource: Patience 3 for the combat
    mods: ["+1D[Proficiency] to Hit Proj", "+1D[Proficiency] to Dodge"]
    entries:
      - {name: Read the Wind, type: Free, ways: Full +3D, check: Sense, buys: 1S each gain 1 Patience}
      - {name: Held Breath, type: Add-On, cost: 1 Patience, does: +2D to Hit}
      - {name: Hobbling Shot, cost: 2 Patience, range: 2R, attack: Weapon, does: [Slowed 2 if Legs hit, Bleed 1 if 3 damage]}
  - name: Pathwarden 2
    kind: Class
    tallies: 12
    armor limit: 3
    resource: Patience 5 for the combat
    mods: ["+2D[Proficiency] to Hit Proj", "+1D[Proficiency] to Dodge"]
    entries:
      - {name: Next Time, when: missing, does: gain 1 Patience}
      - {name: Find the Seam, cost: 2 Patience, range: 9, attack: Weapon, piercing: 3D, bypass: 2D}
      - {name: Give Ground, type: Free, cost: 1 Stamina, does: move Agl+1S}
  - name: Pathwarden 3
    kind: Class
    tallies: 16
    armor limit: 3
    mods: ["+2D[Proficiency] to Hit Proj", "+2D[Proficiency] to Dodge"]
    entries:
      - {name: Long Legs, does: +1 Pace}
      - {name: Thorn Bed, cost: 1 Stamina, target: Space, range: 3, area: Circle 1, lasts: 3 rounds, does: [-2 Pace, 1 Pierce damage each round]}
  - name: Skinwearer
    kind: Class
    type: Advanced
    tallies: 20
    requires: [Pathwarden 2, Spirit 2 or Level 5]
    entries:
      - {name: Boar Shape, type: Full, cost: 1 Fatigue, lasts: Spirit+2S rounds, does: [+2 Str, +1 Pace, DR 1, 6 Only to Int]}
      - {name: Tusks, needs: in Boar Shape, range: 0, hit: Str+1D+1S, damage: Str+2D Pierce, does: Bleed 2}
  - name: Houndkeeper
    kind: Talent
    type: Wilderness
    tallies: 6
    entries:
      - name: Whistle Up
        limit: twice a day
        lasts: the combat
        companion: {name: Hound, stats: {Agl: 2, Sense: 3}, pace: 5, hit: Agl+1D+1S, damage: 2D+1S Pierce}
  - name: Arrowsmith
    kind: Talent
    type: Crafts
    tallies: 4
    entries:
      - {name: Whittle Shafts, type: Downtime, check: Dex+Sense+1S, buys: 1S each up to 3 gain 2x Arrow}

  # The Kindler's Spells cost Stamina that Int and Spirit resist.
  - name: Kindler 1
    kind: Class
    tallies: 8
    armor limit: 2
    entries:
      - name: Flick of Embers
        subtype: Spell
        needs: a free hand
        cost: 2 Stamina resisted by Int+Spirit
        range: 6
        attack: Proj
        hit: Int+2D+1S
        damage: Int+1D+1S Fire
        does: Burning 1 if 2 damage
      - name: Smoke in the Eyes
        subtype: Spell
        cost: 2 Stamina resisted by Int+Spirit
        target: foe
        range: 3
        does: Blind for 1 round resisted by Sense
  - name: Kindler 2
    kind: Class
    tallies: 12
    armor limit: 2
    entries:
      - {name: Practised Hands, does: +1D to resist Spell}
      - {name: Bellows Breath, subtype: Spell, type: Full, cost: 4 Stamina resisted by Int+Spirit, area: Cone 3, damage: Int+2D+1S Fire}
      - {name: Heat Haze, type: Defend, subtype: Spell, cost: 1 Stamina, stops: [Proj, Blast], check: Int+2D}
  - name: Kindler 3
    kind: Class
    tallies: 16
    armor limit: 2
    entries:
      - name: Slag Rampart
        subtype: Spell
        type: Full
        cost: 3 Fatigue resisted by Int+Spirit
        target: Space
        range: 6
        area: Wall 3
        meter: 6
        lasts: the combat
      - {name: Kiln Skin, subtype: Spell, does: [DR 3D, DR 3 against Fire], upkeep: 1 Stamina}
  - name: Heat Thief
    kind: Class
    type: Advanced
    tallies: 20
    requires: [Kindler 2, Int 3]
    resource: Warmth 4 for the day
    entries:
      - {name: Draw Off, subtype: Spell, target: foe, range: 3, does: [Frozen Int+1S resisted by Fort, gain 1 Warmth]}
      - {name: Let It Out, subtype: Spell, cost: [2 Warmth, 2 damage resisted by Spirit], range: 12, area: Circle 1, attack: Impact, damage: 4D+2S Bash}
      - {name: Leak Away, when: round end, needs: Warmth 4, does: lose 1 Warmth}
  - name: Powder Mixer
    kind: Talent
    type: Crafts
    tallies: 6
    study: Common
    entries:
      - {name: Grind and Sift, type: Downtime, cost: 2G, check: Int+Dex, buys: [1S each gain 1x Flash Powder, 0S exactly self 1 Fire damage]}
      - {name: Flash, cost: 1x Flash Powder, target: foes, range: 2, area: Circle 1, does: Dazed 2D+1S resisted by Sense}
  - name: Ash Reader
    kind: Talent
    type: Intellectual
    tallies: 4
    entries:
      - name: Sift the Ashes
        type: Challenge
        check: Int+Sense
        buys: [1S note How long ago it burned, 2S note What was burned in it]
        text: It takes the remains of a fire.

  # The Lampkeeper mends and heartens, on a store of Oil.
  - name: Lampkeeper 1
    kind: Class
    tallies: 8
    resource: Oil 4
    entries:
      - {name: Trim the Wick, when: Breather, does: gain 2 Oil}
      - {name: Warm Light, cost: 1 Oil, target: ally, range: 1, check: Spirit+2D, buys: 1S each heal 1}
      - {name: Steady Now, target: ally, range: 6, check: Cha+Spirit, buys: [1S each up to 2 give 1 Will, 1S remove 2 Terror, 2S +2D to Hit once]}
  - name: Lampkeeper 2
    kind: Class
    tallies: 12
    resource: Oil 6
    entries:
      - {name: Sweat It Out, cost: 1 Oil, target: ally, range: 0, does: [turn 2 Poison into Fatigue, remove Dazed]}
      - {name: Night Watch, type: Downtime, target: ally, range: 0, check: Spirit+Int, buys: 1S each give 1 Healing Point}
      - {name: Fill the Lamp, when: day end, does: gain 6 Oil}
  - name: Lampkeeper 3
    kind: Class
    tallies: 16
    resource: Oil 8
    entries:
      - {name: Ring of Lamplight, type: Full, cost: 2 Oil, target: allies, area: Circle 2, lasts: 3 rounds, does: [heal 1 each round, +1D to resist Terror]}
      - {name: Unshutter, cost: 1 Oil, target: foes, range: 3, check: Spirit+2D, against: Spirit, buys: 1S each Terror 1 unresisted}
  - name: Last Light
    kind: Class
    type: Master
    tallies: 30
    requires: [Lampkeeper 3, Spirit 4]
    entries:
      - {name: Never Gutters, when: round start, target: allies, range: 3, does: remove 1 Terror}
      - {name: Give of Yourself, type: Use, cost: 2 damage, limit: once a combat, target: anyone, range: 1, does: heal 4}
  - name: Way of the Ferry
    kind: Doctrine
    tallies: 6
    text: The Ferry favors those who see a traveller safely over, and turns from those who strand one.
    entries:
      - {name: Safe Passage, type: Interim, cost: 1 Favor, target: allies, does: +2D to resist Fatigue, lasts: 1 day}
  - name: Fireside Teller
    kind: Talent
    type: Arts
    tallies: 4
    entries:
      - {name: One More Tale, type: Interim, target: allies, check: Cha+1D, buys: 2S give 1 Morale}

  # The Alleyblade fights dirty, and lives on Nerve.
  - name: Alleyblade 1
    kind: Class
    tallies: 8
    armor limit: 2
    resource: Nerve 3 for the combat
    entries:
      - {name: Blind Side, when: flanking, does: +2D to damage}
      - {name: Close Shave, when: being missed, does: gain 1 Nerve}
      - {name: False Step, type: Free, cost: 1 Nerve, range: 1, check: Agl+Cha, against: Sense, buys: [1S Pull 1, or 2S Knockdown]}
  - name: Alleyblade 2
    kind: Class
    tallies: 12
    armor limit: 2
    resource: Nerve 4 for the combat
    entries:
      - {name: Slip Aside, type: Defend, cost: 1 Nerve, check: Agl+Dex+1D, does: move 1}
      - {name: Boot In, when: attacking, needs: target Prone, does: +1S to damage}
      - {name: Nick the Brow, when: hitting, target: foe, needs: [Strike, Head hit], does: Bleed 1D+1S}
  - name: Alleyblade 3
    kind: Class
    tallies: 16
    armor limit: 2
    entries:
      - {name: Never Square On, needs: not Prone, does: reroll Dodge}
      - {name: Razors in the Hem, when: being hit, target: foe, needs: Strike, does: 1 Slash damage}
  - name: Bogeyman
    kind: Class
    type: Advanced
    tallies: 20
    requires: [Alleyblade 2 or Pathwarden 2, Cha 2]
    entries:
      - {name: I Know Your Street, needs: in combat, target: foe, range: 6, does: [Terror Cha+1S, 6 Only to Hit], lasts: 2D+1S rounds}
  - name: Toad Milker
    kind: Talent
    type: Wilderness
    tallies: 5
    entries:
      - {name: Go Toading, type: Interim, check: Sense+Int, buys: [2S each gain 1x Toad Venom, 0S exactly Poison 1]}
      - {name: Wet the Blade, type: Add-On, cost: 1x Toad Venom, does: Poison 3D+1S}
  - name: Low Cunning
    kind: Talent
    type: Athletics
    tallies: 4
    entries:
      - {name: Trip, cost: 1 Stamina, range: 1, check: Agl+Dex, against: Agl, buys: 1S Knockdown}
      - {name: Fistful of Sand, needs: a free hand, limit: once a combat, target: foe, range: 1, does: Dazed 1 resisted by Sense}
