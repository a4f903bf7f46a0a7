game: Warp Field
npcs:
  - {name: Lock Drone, tier: Grunt, role: rusher, max-hp: 8}
  - {name: Keeper, tier: Grunt}
missions:
  - name: The Night Lock
    brief: A barge has been rising in the same lock since Tuesday.
    goal: Get the barge out.
    notes: The keeper jammed the gate.
    players: 2
    countdowns:
      - {name: Flood, from: 6, every: scene}
      - {name: Dawn, from: 3, every: 1 hour, secret: yes}
    triggers:
      - {when: Flood runs out, ending: The water takes the barge.}
      - {when: Dawn runs out, text: The sky pales.}
      - {when: 2 clues, text: It begins to make sense., tip: /journal show has your clues.}
    scenes:
      - name: The Towpath
        text: The water climbs and never reaches the top.
        question: Will they see the jam?
        notes: There is a hatch in the reeds.
        tip: A check is one press.
        checks:
          - name: Study the gate
            skill: Perception
            dr: 6
            success: {text: Rust flakes off., clue: The gate was jammed from inside., reveal: The Pump House, flow: 10}
            failure: {text: The winch kicks., damage: 1d4 Piercing}
          - {name: Free the winch, skill: Athletics, dr: 5, needs: {check: Study the gate}, success: {countdown: {Flood: -2}}}
        cast:
          - name: Old Nan
            npc: Keeper
            text: She will not look at the barge.
            notes: Her son is aboard.
            topics:
              - {name: Greet her, text: Go home., standing: {npc: Old Nan, by: 1}}
              - {name: Ask about her son, needs: {standing: 1}, text: He is nine., clue: A boy is aboard.}
              - {name: Ask about the gate, needs: {clue: jammed from inside}, text: I wanted one more day., mark: confessed}
        choices:
          - {name: Let her open it, needs: {mark: confessed}, go: Open Water}
        exits: [The Barge, The Chandlery]
      - name: The Barge
        text: The deck is slick.
        map: {size: 10x8, paint: {C1-C4: Wall}, party: A1-B2}
        fight:
          - {npc: Lock Drone, at: J8}
        triggers:
          - {when: Lock Drone falls, text: Its lamp goes out.}
          - {when: lost, text: You wake on the bank., go: The Towpath}
        loot: {money: 120, items: [Stitch Foam x2]}
        exits: [Open Water]
      - name: The Chandlery
        text: Rope hangs from every beam.
        cast: [{name: The Chandler}]
        shop: {npc: The Chandler, stock: [Stitch Foam]}
        choices:
          - {name: Pocket the coins, group: coins, text: Nobody sees., loot: {money: 30}}
          - {name: Hand the coins in, group: coins, handout: {name: A receipt, text: Thirty with thanks.}}
        tasks:
          - {name: Shift the crates, skill: Athletics, dr: 12, attempts: 2, success: {text: A trapdoor.}, failure: {time: 3 hours}}
        chase: {name: Catch the cat, skill: Athletics, dr: 6, rounds: 3, success: {text: It purrs.}, failure: {text: It is gone.}}
        exits: [The Towpath]
      - {name: The Pump House, text: Every dial says Tuesday.}
      - {name: Open Water, ending: The barge slides out into Wednesday.}
  - name: A Short Walk
    open: yes
    brief: Stretch your legs.
    scenes:
      - {name: The Gate, text: It creaks., exits: [Home]}
      - {name: Home, ending: Tea.}
  - name: The Ambush
    players: 2
    scenes:
      - {name: The Alley, text: Something hums., fight: [{npc: Lock Drone}], exits: [The Street]}
      - {name: The Street, ending: Daylight.}
