# Warpbot's own sample.
regions:
  - name: Harrow Fen
    type: Temperate
    subtype: Wetlands
    fatigue: 2
    cold: {Fall: 1D, Winter: 2D+1S}
    forage mods: {Plentiful: 2D}
    rummage: {Barren: Disgusting, Plentiful: Mystery}
    temperature: The damp gets into everything.
    forage: Eels, cress and pale mushrooms.
    barren: [Grey mud stretches away under dead alders., Black pools lie still between banks of cut peat.]
    standard: [Reeds close over a path of sunken logs., Willows lean over a slow brown stream.]
    plentiful: [Ducks burst from a mere thick with cress., Brambles heavy with fruit cover a dry knoll.]
    weather: [Fog hides everything past ten paces until noon., Cold rain sets in for the day.]
    obstacles: [The path ends in sucking mud., A fallen oak blocks the causeway.]
    barriers: [A deep channel cuts across the way.]
    crossings: [An old woman poles a ferry for 1G a head., Something large has left tracks at the ford.]
    settlements:
      - {name: Eelwick, size: Village, text: Its huts stand on stilts. Food and a plain bed cost 1G each.}
      - {name: Harrowgate, size: Town, text: It has a smith and a market. A quality bed costs 3G.}
    aid: [A peat cutter's hut stands empty and dry., A spring runs clear from under a stone.]
    encounters: [Three Grey Wolves keep pace in the reeds., Two Bandits and a Poacher sit at a smoky fire., A Fen Troll rises from the water.]
    interiors: [A drowned chapel has one dry stair leading down.]
    incidents: [A saddled horse comes by with no rider., Lights move over the water after dark.]
    quests: [Eelwick offers 25G a head to whoever finds out who empties its traps.]
