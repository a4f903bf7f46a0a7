warpbot: 1
game: Warp Field
states:
  - {name: Rotting, max-stacks: 3, damage: 1d4, damage-type: Toxic}
beings:
  - {name: Cairn, hit-die: d12, maximums: {STR: 8}, passive: [+2 Toughness]}
schools:
  - {name: Abacus, bonus: [STR, INT], flow: 3}
abilities:
  - name: Blight
    school: Abacus
    ap: 2
    recharge: 5-6
    damage: 2d6
    damage-type: Toxic
    states: [Rotting x2 for 2 rounds]
    text: The smell lingers.
weapons:
  - {name: Oathblade, type: Sword, damage: 1d8, damage-type: Slashing, properties: [Heavy], price: 120}
armor:
  - {name: Quilt, class: Medium, properties: [Metal]}
items:
  - {name: Tonic, consumable: yes, healing: 2d4}
characters:
  - name: Odalys
    being: Cairn
    school: Abacus
    str: 5
    agi: 3
    end: 4
    int: 4
    spd: 3
    cha: 2
    skills: {Lore: 2, Athletics: 1}
    potential: [Lore]
    proficiencies: {Sword: 2}
    goals: [Lore, STR]
    weapons: [Oathblade]
    armor: [Quilt]
    items: [Tonic x2, Abacus Beads]
    abilities: [Blight]
npcs:
  - {name: Doorman, tier: Soldier, weapons: [Oathblade]}
