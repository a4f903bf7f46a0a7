# Warpbot's unofficial sample. The books give only a Human's hit die.
warpbot: 1
game: Warp Field
beings:
  - name: Human
    hit-die: d8
