vehicles:
  - name: Courier Bike
    hp: 18
    speed: 12
    efficiency: 4
    handling: 6
    terrain-class: Urban
    capacity: 2
    text: Narrow enough for an alley or a stairwell. Its riders are always exposed.
  - name: Dune Skiff
    hp: 40
    toughness: 2
    speed: 9
    efficiency: 4
    handling: 4
    terrain-class: Sand
    capacity: 5
    size: Large
    text: An open deck on runners. The gun is at the stern, where a passenger can reach it.
    weapons:
      - {name: Stern Gun, type: Rifle, damage: 2d6, damage-type: Piercing, max-range: 120, capacity: 6}
  - name: Survey Hopper
    hp: 28
    toughness: 1
    speed: 14
    efficiency: 3
    handling: 5
    terrain-class: Air
    capacity: 3
    piloting: 1
    size: Large
    sync: yes
    text: A ducted-fan flyer that is steered through a neural collar.

mechs:
  - name: Yard Strider
    grade: 1
    hp: 45
    toughness: 2
    speed: 3
    frame: {STR: 6, AGI: 2, END: 5}
    handling: 2
    terrain-class: Urban
    size: Large
    text: A cargo walker with plate welded over its cab.
    weapons:
      - {name: Pile Driver, type: Hammer, damage: 2d8, damage-type: Bludgeoning, reach: 10}
    abilities:
      - {name: Lock Struts, ap: 2, self: yes, barrier: 1d6+2, recharge: 4-6, text: The legs lock and the plates close up.}
