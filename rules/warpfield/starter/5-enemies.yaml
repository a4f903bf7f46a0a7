# Warpbot's unofficial sample: three enemies of each tier, within the book's budgets.
warpbot: 1
game: Warp Field
npcs:
  - {name: Static Hound, tier: Grunt, role: rusher,
     str: 3, agi: 3, end: 2, int: 1, spd: 3, cha: 1, max-hp: 10,
     skills: {Perception: 1, Acrobatics: 1}, proficiencies: {Dagger: 2}, abilities: [Elsewhere Step],
     weapons: [{name: White-Noise Bite, type: Dagger, damage: 1d4, damage-type: Piercing}],
     notes: A dog-shaped gap in the picture. Hunts in threes and goes for whoever is alone.}
  - {name: Rift Looter, tier: Grunt, role: sniper, morale: flees when wounded,
     str: 2, agi: 2, end: 3, int: 2, spd: 2, cha: 2, max-hp: 14,
     skills: {Stealth: 1, Acrobatics: 1}, proficiencies: {Handgun: 2}, abilities: [Seam Cut],
     weapons: [Plan B Revolver], items: [Stitch Foam], money: 15,
     notes: Came for the salvage. Runs or bargains once hurt.}
  - {name: Clockwork Usher, tier: Grunt, role: tank,
     body: mechanical, str: 3, agi: 2, end: 3, int: 1, spd: 2, cha: 1, max-hp: 16,
     skills: {Athletics: 1, Perception: 1}, proficiencies: {Bludgeon: 2}, abilities: [Fired Clay],
     weapons: [Curfew Baton],
     notes: Shows visitors to their seats by force. Ignores anyone who holds a ticket.}

  - {name: Cordon Deserter, tier: Soldier, role: sniper, morale: yields when critical,
     str: 4, agi: 4, end: 4, int: 3, spd: 3, cha: 4, max-hp: 28,
     skills: {Perception: 2, Athletics: 2, Leadership: 1}, proficiencies: {Assault Rifle: 2},
     abilities: [Shared Pulse, Hairline Crack, Anvil Drop],
     weapons: [Bureau Carbine], armor: [Threshold Harness], items: [Sunspot Grenade], money: 30,
     notes: Has been on watch in here for eleven years since Tuesday. Fights from cover.}
  - {name: Ember Penitent, tier: Soldier, role: rusher,
     str: 5, agi: 3, end: 5, int: 2, spd: 4, cha: 3, max-hp: 34,
     resist: [Pyro], vulnerable: [Cryo], skills: {Athletics: 2, Intimidation: 2, Resilience: 1}, proficiencies: {Whip: 2},
     abilities: [Cinder Fist, Bellows Roar, Banked Coals], weapons: [Comet Tail],
     notes: Believes that the Anomaly is a god and that you are kindling.}
  - {name: Mirror Twin, tier: Soldier, role: assassin, morale: flees when critical,
     str: 3, agi: 5, end: 3, int: 4, spd: 4, cha: 4, max-hp: 22,
     vulnerable: [Bludgeoning], skills: {Acrobatics: 2, Deception: 2, Stealth: 1}, proficiencies: {Sword: 3},
     abilities: [Seam Cut, Elsewhere Step, Mirror Pane], weapons: [Meridian Edge],
     notes: Wears one agent's face the wrong way round. Wants to be the one who leaves.}

  - {name: The Night Auditor, tier: Elite, role: sniper,
     str: 4, agi: 6, end: 6, int: 12, spd: 4, cha: 8, max-hp: 50,
     skills: {Deduction: 3, Perception: 3, Insight: 1}, proficiencies: {Rifle: 3},
     abilities: [Rime Shard, Hairline Crack, Held Thought, Mirror Pane, The Long Winter],
     weapons: [Parallax Longarm], armor: [Agent's Longcoat], items: [Drift Compass],
     notes: Counts what is real and strikes out the surplus. Can be stalled with paperwork.}
  - {name: Slagheart Colossus, tier: Elite, role: tank,
     body: mechanical, size: Large, str: 12, agi: 3, end: 6, int: 6, spd: 5, cha: 8, max-hp: 70,
     resist: [Pyro], vulnerable: [Cryo], skills: {Athletics: 2, Resilience: 2, Intimidation: 2}, proficiencies: {Hammer: 3},
     abilities: [Cinder Fist, Anvil Drop, Fired Clay, Bellows Roar, Open the Furnace],
     weapons: [Tectonic Gavel], armor: [Containment Shell],
     notes: A foundry that got up. Knocks one agent down and then swings at them.}
  - {name: Choir of One, tier: Elite, role: support,
     str: 4, agi: 5, end: 6, int: 8, spd: 5, cha: 12, max-hp: 48,
     resist: [Voltaic], skills: {Leadership: 3, Persuasion: 2, Insight: 2}, proficiencies: {Tuner: 3},
     abilities: [Live Note, Feedback Shriek, Mending Hum, Shared Pulse, Grounding Chord, All Together Now],
     weapons: [Concord Fork], armor: [Halo Emitter],
     notes: Forty missing people in one coat. Keeps its Grunts alive and stays behind them.}

  - {name: The Unwound King, tier: Boss, role: assassin, morale: yields when critical,
     str: 10, agi: 7, end: 8, int: 14, spd: 7, cha: 14, max-hp: 110,
     skills: {Acrobatics: 3, Deduction: 3, Leadership: 2, Lore: 2}, proficiencies: {Twinblade: 3, Tonfa: 2},
     abilities: [Seam Cut, Trapdoor Sky, Stolen March, Elsewhere Step, Held Thought, Hairline Crack, Rime Shard, Between Seconds],
     weapons: [Janus Vane, Tick and Tock],
     notes: Stopped the clocks a second before his death. Will trade anything for one more.}
  - {name: Mother Meltwater, tier: Boss, role: tank,
     size: Huge, str: 14, agi: 4, end: 9, int: 14, spd: 6, cha: 13, max-hp: 140,
     immune: [Cryo], vulnerable: [Pyro], skills: {Deduction: 3, Athletics: 3, Resilience: 2, Perception: 2},
     proficiencies: {Halberd: 5}, potential: [Halberd],
     abilities: [Rime Shard, Mirror Pane, Held Thought, Hairline Crack, Clear as Ice, Anvil Drop, Bellows Roar, The Long Winter],
     weapons: [{name: Calving Edge, type: Halberd, damage: 1d10, damage-type: Slashing, properties: [Two-Handed, Reach]}],
     notes: A glacier with a town inside. Only wants to keep everyone safe and still.}
  - {name: Agent Zero-Zero, tier: Boss, role: glass cannon,
     str: 10, agi: 8, end: 8, int: 13, spd: 8, cha: 13, max-hp: 100,
     skills: {Stealth: 3, Athletics: 3, Acrobatics: 2, Perception: 2}, proficiencies: {Greatsword: 3, Handgun: 2},
     abilities: [Umbral Needle, Seam Cut, Trapdoor Sky, Elsewhere Step, Cinder Fist, Feedback Shriek, Banked Coals, Open the Furnace],
     weapons: [Horizon Splitter, Plan B Revolver], armor: [Agent's Longcoat, Halo Emitter], items: [Rewind Ampoule],
     notes: The first agent ever sent in. Knows your procedures and wrote most of them.}
