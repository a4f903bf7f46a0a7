# Warpbot's own samples.
items:
  - {name: Stretcher, e: 3, price: 4, text: Whoever is carried on it Rests without 6 Only.}
  - {name: Meager Rummage, e: 1/5, text: It is a Food on 1 success of Endr.}
  - {name: Disgusting Rummage, e: 1/5, text: "It is a Food on 1 success of Endr or Spirit, and otherwise 1D Illness."}
  - {name: Mystery Rummage, e: 1/5, text: It is a Food that may bring Illness.}
