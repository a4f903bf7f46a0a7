# Warpbot's own sample.
cards:
  - {name: First Aid 1, kind: Talent, type: Intellectual, tallies: 4, mods: [+1D to First Aid], text: "Dresses Wounds with no roll, and can Treat them."}
