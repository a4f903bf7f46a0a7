# Warpbot's unofficial sample: new characters, with the points that the builder gives.
warpbot: 1
game: Warp Field
characters:
  - {name: Torva Kesh, being: Basaltine, school: Kilnheart, virtues: [Too Stubborn to Die], flaws: [Lost Seconds],
     str: 5, agi: 3, end: 4, int: 2, spd: 4, cha: 3, hit-rolls: [6, 5, 6, 5],
     skills: {Athletics: 2, Resilience: 1, Intimidation: 1, Crafting: 1}, potential: [Athletics], proficiencies: {Hammer: 2},
     goals: [Athletics, Hammer, STR], abilities: [Cinder Fist, Fired Clay, Open the Furnace],
     weapons: [Tectonic Gavel], armor: [Threshold Harness], items: [Stitch Foam x2, Ariadne Spool], money: 40,
     notes: Held a collapsing Field open for nine minutes. Has not hurried since.}
  - {name: Pim Sallow, being: Glimmerkin, school: Riftstep, virtues: [First Through the Door], flaws: [Borrowed Face],
     str: 2, agi: 5, end: 4, int: 3, spd: 5, cha: 2, hit-rolls: [4, 3, 4, 3],
     skills: {Acrobatics: 2, Stealth: 1, Security: 1, Perception: 1}, potential: [Acrobatics], proficiencies: {Dagger: 2},
     goals: [Acrobatics, Dagger, AGI], abilities: [Seam Cut, Elsewhere Step, Between Seconds],
     weapons: [Letter Opener], armor: [Agent's Longcoat], items: [Stitch Foam, Blindspot Chalk], money: 40,
     notes: A courier who once delivered a parcel before it was sent.}
  - {name: Vernier Nine, being: Cogborn, school: Stillglass, virtues: [Field Sense], flaws: [Late Shadow],
     str: 2, agi: 4, end: 4, int: 6, spd: 3, cha: 2, hit-rolls: [5, 4, 5, 4],
     skills: {Deduction: 2, Technology: 1, Perception: 1, Lore: 1}, potential: [Deduction], proficiencies: {Handgun: 2},
     goals: [Deduction, Handgun, INT], abilities: [Rime Shard, Mirror Pane, The Long Winter],
     weapons: [Plan B Revolver], armor: [Agent's Longcoat], items: [Pocket Bulwark, Drift Compass], money: 40,
     notes: A survey instrument that wants to know what became of the other eight.}
  - {name: Isaude Marlowe, being: Human, school: Chorus Wire, virtues: [Bedside Manner], flaws: [Thin Blood],
     str: 2, agi: 3, end: 4, int: 3, spd: 4, cha: 5, hit-rolls: [5, 4, 5, 4],
     skills: {Leadership: 2, Medicine: 1, Persuasion: 1, Insight: 1}, potential: [Leadership], proficiencies: {Tuner: 2},
     goals: [Leadership, Tuner, CHA], abilities: [Live Note, Mending Hum, All Together Now],
     weapons: [Concord Fork], armor: [Agent's Longcoat], items: [Stitch Foam x2, Baseline Salts], money: 40,
     notes: Ran a night-time call-in show until the callers began to be her.}
