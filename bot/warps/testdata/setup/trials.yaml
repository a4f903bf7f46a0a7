# A scene for each thing that a mission asks of the game. Its fights are written for two.
game: WARPS
npcs:
  - {name: Rat, stats: {Str: 1, Dex: 1, Agl: 1}, morale: yields when wounded}
  - {name: Knight, difficulty: Hard, stats: {Str: 2, Dex: 2, Agl: 3}, gear: [Club]}
  - {name: Giant, difficulty: Dire, stats: {Str: 12, Dex: 12, Agl: 12, Fort: 9}, gear: [Club]}
missions:
  - name: Trials
    brief: Five doors.
    players: 2
    countdowns: [{name: Candle, from: 2, every: 30 minutes}]
    triggers: [{when: Candle runs out, text: The candle gutters.}]
    scenes:
      - name: Hall
        text: Doors all round.
        checks:
          - {name: Listen, skill: 2D, dr: 1, success: {text: You hear it.}, failure: {text: It deafens., damage: 2 to the Legs}}
        tasks:
          - {name: Dig, skill: 2D, dr: 2, attempts: 1, success: {text: You are through.}, failure: {text: It caves in.}}
        choices:
          - {name: Wait, time: 40 minutes}
          - {name: Linger, time: 30 minutes, state: Fatigue 1 unresisted}
        exits: [Yard, Cell, Pit, Ambush, Gallery]
      - name: Gallery
        map: {size: 12x8, paint: {F1-G8: Wall}, party: A1}
        fight: [{npc: Rat, count: 2, at: L8}]
      - name: Yard
        map: {size: 12x8, party: A1-B2}
        fight: [{npc: Rat, count: 2, at: K7-L8}]
        triggers:
          - {when: round 2, text: The gate opens., fight: [{npc: Knight, at: J1}]}
          - {when: Rat at half, text: It squeals.}
          - {when: won, text: The yard is quiet.}
        exits: [Hall]
      - name: Cell
        cast: [{name: Oskar, npc: Knight}]
        choices: [{name: Draw steel, fight: [{npc: Knight, name: Oskar}]}]
        exits: [Hall]
      - name: Pit
        fight: [{npc: Giant, name: Maw}]
        triggers: [{when: lost, text: You are thrown out., go: Hall}]
      - name: Ambush
        fight: [{npc: Rat}, {npc: Knight, hidden: true}]
        exits: [Hall]
