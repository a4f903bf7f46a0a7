# Warpbot's unofficial sample. The books' only disease is Vampiric Affliction, which is built in.
warpbot: 1
game: Warp Field
diseases:
  - name: Glasslung
    type: [Anomalous]
    transmission: Breathing the dust of a collapsed Field
    dr: 7
    triggers: [long rest, taking Sonic]
    stages:
      - name: The Chime
        passive: [-1 Stealth]
        text: Every breath rings faintly.
      - name: Frosted Ribs
        passive: [+1 Toughness, -2 Athletics]
      - name: Vitrified
        passive: [+1 Toughness, -1 SPD, vulnerable Sonic]
    treatment: A daily steam of solvent suppresses it. A week in a clean ward cures it.
  - name: Static Fever
    type: [Synthetic]
    transmission: A wound from an infected machine
    dr: 6
    triggers: [dealing Voltaic, below half HP]
    other-triggers: Entering a Warp Field
    stages:
      - name: Prickling
        passive: [+1 Voltaic damage, -1 Medicine]
      - name: Live Wire
        passive: [+2 initiative, -2 Stealth]
        text: Lights flicker as the carrier passes.
      - name: Arcing
        passive: [resist Voltaic, -2 healing received]
      - name: Burnout
        passive: [+2 Voltaic damage, -1 END]
    treatment: A grounding collar suppresses it. An engineer and a medic can cure it together.
