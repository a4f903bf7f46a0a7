game: WARPS
missions:
  - name: The Ford
    brief: The river is up.
    scenes:
      - name: The Near Bank
        text: Brown water hides the stones.
        notes: The shallows are upstream.
        checks:
          - {name: Read the water, skill: Str, dr: 1, success: {clue: It is shallow upstream., reveal: The Far Bank}, failure: {text: Mud.}}
      - {name: The Far Bank, ending: You are across.}
