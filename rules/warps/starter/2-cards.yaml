# Warpbot's own samples.
cards:
  - {name: Fighter 1, kind: Class, tallies: 8, mods: ["+1D[Proficiency] to Hit Strike", "+1D[Proficiency] to Block"]}
  - name: Fighter 2
    kind: Class
    after: Fighter 1
    tallies: 12
    mods: ["+2D[Proficiency] to Hit Strike", "+1D[Proficiency] to Block"]
    action: Active
    stamina: 1
    check: Str+Agl
    effects: [1S each Push a foe 1 Space, 3S Knock a foe down]
  - {name: Fighter 3, kind: Class, after: Fighter 2, tallies: 16, stats: {Str: 1}, mods: ["+2D[Proficiency] to Hit Strike", "+2D[Proficiency] to Block"]}
  - {name: Scout 1, kind: Class, tallies: 8, mods: ["+1D[Proficiency] to Hit Proj", "+1D[Proficiency] to Dodge"]}
  - {name: Champion 1, kind: Class, type: Advanced, after: Fighter 3, tallies: 20, stats: {Fort: 1}, mods: ["+1S[Mastery] to Hit Strike"]}
  - {name: Runner 1, kind: Talent, type: Athletics, tallies: 4, mods: ["+2D[Proficiency] to Dash", "+1D[Proficiency] to resist Fatigue"]}
  - name: Herbalist 1
    kind: Talent
    type: Wilderness
    tallies: 5
    study: Common
    action: Interim
    check: Int+Sense
    effects: [1S each Find a useful herb, 3S Find a rare one]
  - name: Way of the Hearth
    kind: Doctrine
    tallies: 6
    mods: ["+1D[Faith] to resist Terror"]
    action: Full
    favor cost: 1
    check: Spirit+2D
    effects: [1S Light a fire in any weather, 2S Calm a beast]
    text: The Hearth favors those who shelter strangers, and turns from those who harm a guest.
aspects:
  - {name: Sharp Eyes, kind: Edge, cp: 3, mods: [+1D to Sense Challenges]}
  - {name: Broad Back, kind: Edge, cp: 2, needs: {Str: 2}, capacity: 4}
  - {name: Stout Heart, kind: Edge, cp: 3, morale: 1, mods: [+1D to resist Terror]}
  - {name: Long Stride, kind: Edge, cp: 5, needs: {Agl: 2}, pace: 1}
  - {name: Old Limp, kind: Drawback, cp: 4, pace: -1}
  - {name: Night Fears, kind: Drawback, cp: 2, mods: [-1D to resist Terror]}
  - {name: Brooding, kind: Drawback, cp: 2, morale: -1}
  - {name: Tongue-Tied, kind: Drawback, zeroes: Cha}
