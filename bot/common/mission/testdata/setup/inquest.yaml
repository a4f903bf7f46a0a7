npcs: [{name: Static Hound}, {name: Old Ogre}, {name: Tin Pedlar}]
missions:
  - name: The Inquest
    scenes:
      - name: Inn
        cast:
          - name: Brute
            npc: Old Ogre
            topics:
              - {name: Gossip, text: Well now., loot: {money: 5}}
              - {name: The cellar, text: It was me., clue: The key is under the mat.}
              - {name: The password, needs: {clue: under the mat}, mark: password}
              - {name: His debts, needs: {mark: password}, standing: [{npc: Brute, by: 1}]}
              - {name: The tide, needs: {standing: 1}, countdown: {Tide: 1}}
        triggers: [{when: Tide runs out, reveal: Cellar}]
      - {name: Cellar, ending: Solved.}
    countdowns: [{name: Tide, from: 1}]
  - name: The Wake
    scenes: [{name: Bier, cast: [{name: Brute, npc: Old Ogre}]}]
  - name: The Kennel
    scenes:
      - name: Yard
        cast: [{npc: old ogre}]
        shop: {npc: tin pedlar, stock: [Odd Key for 3]}
        fight: [{npc: static hound, count: 2}]
        triggers: [{when: round 2, fight: [{npc: static hound}], standing: [{npc: old ogre, by: 1}]}]
        choices: [{name: Run, go: the lane}]
        exits: [the lane]
      - {name: The Lane, ending: Away.}
