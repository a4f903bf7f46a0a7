# The figures of the Arrows and Longsword recipes are the book's examples. All else is our own.
weapons:
  - {name: Longsword, type: Sword, damage: 1d8, damage-type: Slashing, properties: [One-Handed], price: 60}

items:
  - {name: Arrows, consumable: yes, slots: 0, price: 1}
  - {name: Cartridges, consumable: yes, slots: 0, price: 2}
  - {name: Metal, price: 10, text: A crafting material.}
  - {name: Wood, price: 3, text: A crafting material.}
  - {name: Feather, slots: 0, price: 1, text: A crafting material.}
  - {name: Voltaic Cell, slots: 0, price: 25, text: A crafting material.}
  - {name: Moss Poultice, consumable: yes, medical: yes, healing: 1d4+1, slots: 0, price: 12}
  - {name: Nail Bomb, consumable: yes, damage: 2d4, damage-type: Piercing, area: yes, radius: 5, range: 30, price: 45}
  - {name: Meat, price: 6, text: A cooking ingredient.}
  - {name: Fruit, price: 3, text: A cooking ingredient.}
  - {name: Vegetable, price: 2, text: A cooking ingredient.}
  - {name: Spice, price: 8, text: A cooking ingredient.}
  - {name: Herb, price: 3, text: A cooking ingredient.}
  - {name: Dairy, price: 4, text: A cooking ingredient.}
  - {name: Grain, price: 2, text: A cooking ingredient.}
  - {name: Fish, price: 5, text: A cooking ingredient.}
  - {name: Sweet, price: 6, text: A cooking ingredient.}
  - {name: Fungus, price: 8, text: A cooking ingredient.}

recipes:
  - {name: Arrows, dr: 3, time: 1 hour, materials: [1 Metal, 1 Wood, 1 Feather], count: 20}
  - {name: Cartridges, dr: 4, time: 2 hours, materials: [2 Metal], count: 20}
  - {name: Longsword, dr: 5, time: 4 hours, materials: [3 Metal, 1 Wood]}
  - {name: Moss Poultice, dr: 4, time: 1 hour, materials: [2 Moss, 1 Cloth], count: 2}
  - {name: Nail Bomb, dr: 7, time: 1 day, materials: [2 Metal, 1 Voltaic Cell]}
  - {name: Collapsible Handle, adds: Two-Handed, time: 2 hours, materials: [1 Metal, 1 Wood], text: A One-Handed weapon becomes Versatile.}
  - {name: Arc Edge, adds: Energy Edge Voltaic, time: 1 day, materials: [1 Metal, 2 Voltaic Cell]}
  - {name: Reinforced Plating, adds: Reinforced Plating, time: 4 hours, materials: [2 Metal]}
  - {name: Reactive Mesh, adds: Reactive Mesh Pyro, time: 1 day, materials: [1 Metal, 1 Voltaic Cell]}
  - {name: Sensor Nodes, adds: Integrated Systems Sensor nodes, time: 1 day, materials: [2 Voltaic Cell]}

implants:
  - {name: Long Scope, type: weapon mod, price: 60, fits: ranged, range: 60}
  - {name: Balanced Grip, type: weapon mod, price: 80, passive: [+1 attacks]}
  - {name: Piercing Bore, type: weapon mod, price: 90, fits: ranged, dr: 6, time: 2 hours, properties: [Penetrating 2]}
  - {name: Frost Coil, type: weapon mod, price: 110, dr: 7, time: 1 hour, damage-type: Cryo}
  - {name: Piston Arm, type: prosthetic, price: 300, slot: arm, dr: 7, time: 3 hours, passive: [+1 STR]}
  - {name: Spring Leg, type: prosthetic, price: 250, slot: leg, dr: 7, time: 3 hours, passive: [+5 Move]}
  - {name: Glass Eye, type: prosthetic, price: 150, slot: eye, passive: [+1 Perception], text: It sees in dim light.}
  - {name: Dermal Weave, type: major implant, price: 350, dr: 8, complication: 5, time: 4 hours, passive: [+1 Toughness]}
  - {name: Cortex Node, type: major implant, price: 450, dr: 9, complication: 6, time: 4 hours, passive: [+1 INT]}
  - {name: Reflex Wire, type: major implant, price: 300, dr: 7, passive: [+2 Initiative]}
  - {name: Toxin Filter, type: major implant, organic: yes, price: 250, passive: [resist Toxic]}
  - {name: Bone Radio, type: minor implant, price: 70, dr: 4, time: 1 hour, text: A silent link to other radios within a mile.}
