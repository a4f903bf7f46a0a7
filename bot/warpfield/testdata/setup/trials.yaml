# A scene for each thing that a mission asks of the game. Its fights are written for two.
game: Warp Field
npcs:
  - {name: Wisp, tier: Grunt, str: 1, agi: 1, end: 1, int: 1, spd: 1, cha: 1, max-hp: 2, reactions: never}
  - {name: Warden, tier: Elite, str: 4, agi: 4, end: 2, int: 4, spd: 3, cha: 4, max-hp: 40}
  - {name: Crusher, tier: Soldier, str: 30, agi: 9, end: 9, int: 1, spd: 20, cha: 1, max-hp: 900}
missions:
  - name: Trials
    brief: Eight doors.
    players: 2
    field: {inhabitants: 6, distortion: 6, terrain: 2, anomaly: A cracked bell, location: In the belfry, nature: It grieves,
            echoes: [A cradle rocks], hours: 2}
    triggers:
      - {when: field collapses, ending: The walls come down.}
      - {when: anomaly appeased, ending: The bell is still.}
    scenes:
      - name: Hall
        text: Doors all round.
        checks:
          - {name: Listen, skill: Perception, dr: 6,
             success: {text: You hear it., field: locate, flow: 15}, failure: {text: It deafens., damage: 1d4 Piercing, state: Wet}}
          - {name: Ponder, skill: Lore, dr: 1, success: {field: nature, state: Inspired x2, time: 10 minutes}}
        choices:
          - {name: Wait a moment, field: echo}
          - {name: Wait for hours, time: 3 hours}
          - {name: Sing, field: appease}
          - {name: Ring once, mark: rung}
        triggers: [{when: mark rung, go: Trap}]
        exits: [Yard, Nest, Cell, Pit, Ambush, Alley]
      - {name: Trap, fight: [{npc: Wisp}], exits: [Hall]}
      - name: Yard
        map: {size: 12x8, paint: {F1-F8: Wall, F4: Door}, party: A1-B2}
        zones: [{name: Porch, at: D3-E5}]
        fight: [{npc: Wisp, count: 2, at: K7-L8, group: Wisps}, {npc: Warden, at: L1, hidden: true, tactic: defensive}]
        triggers:
          - {when: round 2, text: The floor burns., terrain: {paint: {H1-H8: Burning}}, fight: [{npc: Wisp, at: J1}]}
          - {when: Warden at half, text: The Warden staggers.}
          - {when: Porch entered, text: A board creaks.}
          - {when: door F4 opened, text: Cold air pours in.}
          - {when: won, text: The yard is quiet.}
        exits: [Hall]
      - name: Nest
        fight: [{npc: Wisp, count: 2}]
        triggers:
          - {when: Wisp falls, text: Another hatches., fight: [{npc: Wisp}]}
          - {when: won, text: The nest is empty.}
        exits: [Hall]
      - name: Cell
        cast: [{name: Oskar, npc: Warden}]
        choices: [{name: Draw steel, fight: [{npc: Warden, name: Oskar}]}]
        exits: [Hall]
      - name: Pit
        fight: [{npc: Crusher, name: Maw}]
        triggers: [{when: lost, text: You are thrown out., go: Hall}]
      - name: Ambush
        zones: [{name: Ledge, tags: [Obscured]}]
        fight: [{npc: Wisp}, {npc: Warden, hidden: true, at: Ledge}]
        triggers: [{when: round 2, text: Second round.}]
        exits: [Hall]
      - name: Alley
        chase: {name: Give chase, foes: [{npc: Wisp}], spaces: 1, rounds: 2, skill: Athletics, dr: 5,
                success: {text: You have it.}, failure: {text: It is gone.}}
        exits: [Hall]
