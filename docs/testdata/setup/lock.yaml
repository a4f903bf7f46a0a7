game: Warp Field
npcs:
  - {name: Lock Drone, tier: Grunt, role: rusher}
missions:
  - name: The Night Lock
    brief: A barge has been rising in the same lock since Tuesday.
    goal: Get the barge out.
    notes: The keeper jammed the gate, to keep her son aboard.
    countdowns:
      - {name: Flood, from: 4, every: scene}
    triggers:
      - {when: Flood runs out, ending: The water takes the barge.}
    scenes:
      - name: The Towpath
        text: The water climbs, and never reaches the top.
        checks:
          - name: Study the gate
            skill: Perception
            dr: 6
            success: {clue: The gate was jammed from inside., reveal: The Pump House}
            failure: {text: The winch kicks., damage: 1d4 Piercing}
        cast:
          - name: The Keeper
            text: She will not look at the barge.
            topics:
              - {name: Ask about the gate, needs: {clue: jammed from inside}, text: I only wanted one more day., mark: confessed}
        choices:
          - {name: Let her open it, needs: {mark: confessed}, go: Open Water}
        exits: [The Barge]
      - name: The Barge
        map: {size: 10x8, paint: {C1-C4: Wall}, party: A1-B2}
        fight:
          - {npc: Lock Drone, count: 2, at: H2-J4}
        triggers:
          - {when: round 2, text: The deck tilts., fight: [{npc: Lock Drone, at: J8}]}
          - {when: lost, text: You wake on the bank., go: The Towpath}
        loot: {money: 120, items: [Stitch Foam x2]}
        exits: [Open Water]
      - {name: The Pump House, text: Every dial says Tuesday., exits: [The Towpath]}
      - {name: Open Water, ending: The barge slides out into Wednesday.}
