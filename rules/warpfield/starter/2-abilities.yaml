# Warpbot's unofficial sample. A new character starts with the first three of a School.
warpbot: 1
game: Warp Field
abilities:
  - name: Cinder Fist
    school: Kilnheart
    category: Physical
    tags: [melee]
    attribute: STR
    proficiency: Athletics
    ap: 2
    range: 5
    damage: 1d8
    damage-type: Pyro
    practice: {damage: 1d4}
    levels: [{damage: 1d10}, {uses: 40, damage: 2d6}]
    text: Your knuckles glow like a stove.
  - name: Fired Clay
    school: Kilnheart
    category: Physical
    attribute: END
    rp: 1
    recharge: 4-6
    self: yes
    barrier: 1d6
    text: Your skin bakes hard under the blow.
  - name: Open the Furnace
    school: Kilnheart
    category: Warper
    tags: [ranged]
    attribute: STR
    proficiency: Athletics
    signature: yes
    ap: 4
    sp: 3
    resist: Acrobatics
    half: yes
    area: yes
    shape: cone
    range: 20
    damage: 3d6
    damage-type: Pyro
    text: A cone of everything that you have been holding in.
  - name: Anvil Drop
    school: Kilnheart
    category: Physical
    tags: [movement]
    attribute: STR
    proficiency: Athletics
    ap: 3
    recharge: 4-6
    range: 5
    damage: 2d6
    damage-type: Bludgeoning
    states: [Prone]
    text: For one instant you weigh as much as a foundry.
  - name: Bellows Roar
    school: Kilnheart
    category: Mental
    tags: [ranged]
    attribute: END
    proficiency: Intimidation
    ap: 2
    recharge: 5-6
    resist: Resilience
    targets: 3
    range: 15
    states: [Frightened for 1 round]
    push: 5
    text: A hot wind with your voice in it.
  - name: Banked Coals
    school: Kilnheart
    category: Support
    attribute: END
    ap: 2
    recharge: 5-6
    self: yes
    gp: 1d4
    states: [Regen x3]
    text: Breathe slowly, and let the heat do its work.

  - name: Seam Cut
    school: Riftstep
    category: Warper
    tags: [sight]
    attribute: AGI
    proficiency: Acrobatics
    ap: 2
    range: 15
    damage: 1d6
    damage-type: Slashing
    states: [Out of Phase]
    practice: {damage: 1d4}
    levels: [{damage: 1d8}, {uses: 40, damage: 1d10, range: 30}]
    text: Cut the air here, and the wound opens there.
  - name: Elsewhere Step
    school: Riftstep
    category: Warper
    tags: [movement]
    attribute: SPD
    rp: 1
    recharge: 4-6
    self: yes
    barrier: 1d4
    text: Most of you is somewhere else when it lands. Reappear within 10 ft.
  - name: Between Seconds
    school: Riftstep
    category: Warper
    tags: [movement]
    attribute: SPD
    signature: yes
    ap: 2
    sp: 3
    self: yes
    ascend: {attributes: {AGI: 1, SPD: 2}, upgrades: [Speed Surge, Reactive Displacement], rounds: 3}
    text: Step into the gap between one tick and the next.
  - name: Trapdoor Sky
    school: Riftstep
    category: Warper
    tags: [sight]
    attribute: AGI
    proficiency: Acrobatics
    ap: 3
    recharge: 5-6
    roll: evasion
    range: 30
    damage: 2d6
    damage-type: Bludgeoning
    states: [Prone]
    text: The floor opens onto the ceiling.
  - name: Stolen March
    school: Riftstep
    category: Support
    tags: [movement]
    attribute: SPD
    ap: 2
    recharge: 5-6
    range: 30
    states: [Hasted for 2 rounds]
    text: Lend someone a minute that nobody was using.
  - name: Umbral Needle
    school: Riftstep
    category: Physical
    tags: [sight]
    attribute: AGI
    proficiency: Stealth
    ap: 3
    recharge: 4-6
    range: 60
    damage: 1d10
    damage-type: Shade
    text: Throw it at the shadow, and the owner flinches.

  - name: Rime Shard
    school: Stillglass
    category: Warper
    tags: [ranged]
    attribute: INT
    proficiency: Deduction
    tuning: yes
    ap: 2
    range: 40
    damage: 1d6
    damage-type: Cryo
    practice: {damage: 1d4}
    levels: [{damage: 1d8}, {uses: 40, targets: 2}]
    text: A splinter of stopped time. It is very cold.
  - name: Mirror Pane
    school: Stillglass
    category: Support
    tags: [sight]
    attribute: INT
    ap: 2
    recharge: 4-6
    range: 30
    barrier: 1d6+2
    text: The air sets hard, a hand's width from the skin.
  - name: The Long Winter
    school: Stillglass
    category: Warper
    tags: [ranged]
    attribute: INT
    proficiency: Deduction
    signature: yes
    ap: 4
    sp: 3
    resist: Resilience
    half: yes
    area: yes
    radius: 10
    range: 40
    damage: 2d8
    damage-type: Cryo
    states: [Slowed for 2 rounds]
    text: A whole season passes in a circle 20 ft wide.
  - name: Hairline Crack
    school: Stillglass
    category: Mental
    tags: [sight]
    attribute: INT
    proficiency: Perception
    ap: 2
    recharge: 4-6
    resist: Insight
    range: 60
    states: [Out of Phase x2]
    practice: {states: [Out of Phase]}
    text: Find the flaw in someone's present, and press.
  - name: Held Thought
    school: Stillglass
    category: Mental
    tags: [sight]
    attribute: INT
    proficiency: Deduction
    ap: 3
    recharge: 6-6
    resist: Insight
    range: 30
    states: [Restrained for 1 round, Addled]
    text: They were about to do something. What was it?
  - name: Clear as Ice
    school: Stillglass
    category: Support
    attribute: END
    ap: 1
    recharge: 4-6
    range: 30
    gp: 1d4
    cures: [Ablaze, Frightened, Out of Phase]
    text: One cold breath, and things are only what they are.

  - name: Live Note
    school: Chorus Wire
    category: Warper
    tags: [hearing]
    attribute: CHA
    proficiency: Leadership
    tuning: yes
    ap: 2
    range: 30
    damage: 1d6
    damage-type: Voltaic
    practice: {damage: 1d4}
    levels: [{damage: 1d8}, {goal: Bring down a foe who threatens a fallen friend, targets: 2}]
    text: Hum the pitch at which nerves catch.
  - name: Mending Hum
    school: Chorus Wire
    category: Support
    tags: [hearing]
    attribute: CHA
    ap: 2
    recharge: 4-6
    range: 30
    healing: 2d4+1
    learn: 12
    practice: {healing: 1d4}
    text: Remind a body how it goes.
  - name: All Together Now
    school: Chorus Wire
    category: Link
    tags: [hearing]
    attribute: CHA
    signature: yes
    ap: 4
    sp: 3
    targets: 4
    range: 30
    healing: 2d6
    states: [Energized]
    text: Four hearts, one beat.
  - name: Shared Pulse
    school: Chorus Wire
    category: Link
    tags: [hearing]
    attribute: CHA
    ap: 2
    recharge: 5-6
    targets: 2
    range: 30
    gp: 1d4
    states: [Energized]
    text: Run a wire between two friends, and pluck it.
  - name: Feedback Shriek
    school: Chorus Wire
    category: Mental
    tags: [hearing]
    attribute: CHA
    proficiency: Leadership
    ap: 3
    recharge: 5-6
    resist: Resilience
    targets: 2
    range: 30
    damage: 1d8
    damage-type: Voltaic
    states: [Disoriented for 1 round]
    text: Play their own thoughts back at them, louder.
  - name: Grounding Chord
    school: Chorus Wire
    category: Link
    tags: [hearing]
    attribute: INT
    rp: 1
    recharge: 4-6
    self: yes
    gp: 1d4+1
    text: Spread the shock across everyone who can hear you.
