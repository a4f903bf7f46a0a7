# Warpbot's own sample, for the rows of the book's Terrain table: the places of a mission, and its battlefield.
name: Terrain
rows:
  - name: A collapsing skyline
    words:
      terrain: 1
      land: "{the Falling City|the Long Collapse}"
      map: Urban Streets
      glimpse: a skyline of towers, every one of them partway through falling down
      entry: The Leaning Avenue
      entry text: Office blocks lean together overhead, shedding glass as slowly as trees shed leaves. They have been falling for so long
        that pigeons have nested in the cracks.
      hazard: A pane that has been on its way down for years arrives.
      harm: 1d4 Slashing
      camp: The Underpass
      camp text: The underpass is the only roof here that is staying where it is. Mattresses line the dry side.
      skirmish: The Multi-Storey
      skirmish text: The decks of a car park have folded like a dropped sandwich, and the only way on is between them.
      battle: Exchange Square
      battle text: Four streets meet under a bank that has lost its front. Banknotes blow about the stalled taxis.
      battle turn: A clock tower comes down across the next street, striking as it goes.
      heart: The Top Floor
      heart text: One tower is falling upward. You climb it to a boardroom where the carpet is still clean.
      location: On the top floor of the one tower that is falling upward
      fold: Every tower remembers what it was doing, and they all come down at once.

  - name: A submerged city
    words:
      terrain: 2
      land: "{the Drowned Quarter|the Undertown}"
      map: Marshlands / Swamp
      glimpse: a green gloom, full of chimney pots with weed on them
      entry: The Sunken High Street
      entry text: The sea stands over the rooftops like a ceiling, and the air has been left in the streets. Mussels have shut the shop
        doors. A whale's shadow lies across the tram lines.
      hazard: A shop front lets go of the silt behind it, and you are underneath.
      harm: 1d4 Bludgeoning
      camp: The Public Baths
      camp text: The swimming pool is the one dry place in the city. There is a camp in the deep end.
      skirmish: The Fish Market
      skirmish text: Mud has filled the market to the height of the slabs. The way across is a line of planks.
      battle: The Botanic Gardens
      battle text: Kelp has taken the flower beds, and the paths wind between black pools. The palm house glows like a wreck.
      battle turn: The sea sags overhead, low enough to touch, and groans.
      heart: The Ballroom
      heart text: At the bottom of the deepest street is a hotel, and in the hotel a ballroom where the floor has never been wet.
      location: In the dry ballroom at the bottom of the deepest street
      fold: The sea stops being a ceiling.

  - name: An endless forest
    words:
      terrain: 3
      land: "{the Crooked Wood|the Wood with Five Corners}"
      map: Forest / Jungle
      glimpse: a wood, going back much further than there is room for
      entry: The Square Clearing
      entry text: The clearing has five right angles. Birches go up, turn a corner, and come down somewhere behind you. If you walk round a
        trunk it takes two laps to get back.
      hazard: You duck under a branch, and it hits you from the other side.
      harm: 1d4 Bludgeoning
      camp: The Hollow Oak
      camp text: The oak is six feet round on the outside. Inside there is room for a hearth, a loft and a washing line.
      skirmish: The Ravelled Path
      skirmish text: The path ties itself in a knot here, and you can see your own backs going into the ferns.
      battle: The Uphill Stream
      battle text: A stream runs round a knoll in a closed ring, downhill all the way. Brambles crowd both banks.
      battle turn: The wood turns a page, and the sun is suddenly on the other side.
      heart: The Inside of the Thicket
      heart text: Every path bends away from one thicket. You get in by walking away from it backwards.
      location: In the thicket that every path avoids
      fold: The wood begins to straighten out, and there is nowhere near enough room.

  - name: A mirror desert
    words:
      terrain: 4
      land: "{the Glass Waste|the Silvered Sands}"
      map: Desert / Dunes
      glimpse: a waste of bright dunes, where people just like you are looking back
      entry: The First Dune
      entry text: The sand is ground mirror, and there is a second sun under your feet. All the writing on your gear has turned backwards.
        Your reflections walk a little ahead, as if they knew the way.
      hazard: The wind gets up, and it is full of edges.
      harm: 1d4 Slashing
      camp: The Tarnished Oasis
      camp text: Here the silver has worn off the world, and left a patch of honest shade. An awning is pegged over it.
      skirmish: The Mirage
      skirmish text: What looked like a town is the reflection of one, lying flat. There are real tracks across it.
      battle: The Burning Glass
      battle text: The dunes curve into a bowl that gathers both suns. Glare hides the far side, and the sand has run in places.
      battle turn: Your reflections stop fighting, and stand back to watch.
      heart: The Back of the Mirror
      heart text: Your reflections stop at a line in the sand, and will not cross it. Beyond it everything is brown paper and tacks.
      location: Past the line where reflections stop following
      fold: A crack runs from one horizon to the other, and the desert starts to pour through it.

  - name: Floating islands
    words:
      terrain: 5
      land: "{the Scattered Acres|the Loose Isles}"
      map: Sky Platforms
      glimpse: open sky, with fields hanging in it
      entry: The Mooring
      entry text: A piece of pasture hangs in the sky, with its roots showing. Others trail away from it, tied together with fence wire and
        bell rope. There is no ground, however long you look.
      hazard: The edge crumbles, and the wire that saves you is barbed.
      harm: 1d4 Piercing
      camp: The Windmill
      camp text: A windmill has an island to itself, and uses its sails to keep up with the others.
      skirmish: The Stepping Stones
      skirmish text: A village green has come apart into a dozen pieces, which knock together like boats.
      battle: The Broken Viaduct
      battle text: The arches of a viaduct float in a row, roughly. Planks have been laid over the worst of the gaps.
      battle turn: A rope parts somewhere, and the whole chain of islands swings.
      heart: The Underside
      heart text: The smallest island is the one that all the others are tied to. A ladder goes over its edge, to a hollow among the roots.
      location: On the underside of the smallest island
      fold: One after another, from the far end of the chain, the islands notice the drop.

  - name: A mechanical labyrinth
    words:
      terrain: 6
      land: "{the Great Works|the Escapement}"
      map: Ruins / Ancient Tech
      glimpse: a brass corridor, which is rearranging itself
      entry: The Inspection Gallery
      entry text: The walls are racks of gears, and on every tick one of the corridors is somewhere else. It smells of warm oil. A sign says
        that it has been 0 days since the last accident.
      hazard: The wall ticks, with your sleeve in it.
      harm: 1d4 Bludgeoning
      camp: The Oil Store
      camp text: Someone has jammed this room in place with a crowbar, and made beds out of cotton waste.
      skirmish: The Sorting Floor
      skirmish text: Belts carry small brass parts to a machine that takes them apart, and sends them back.
      battle: The Governor Hall
      battle text: Iron pillars go up into the dark, where something the size of a church is spinning. Parts of the floor are live.
      battle turn: A whistle blows for a change of shift, and every door in the hall slams.
      heart: The Still Wheel
      heart text: All the shafts lead to one wheel, which does not turn. There is a hatch in its hub.
      location: Inside the one wheel that does not turn
      fold: The mainspring lets go, and the corridors begin to close like a telescope.

  - name: A graveyard of giants
    words:
      terrain: 7
      land: "{the Long Graves|the Ossuary Hills}"
      map: Underground / Caves
      glimpse: a line of white hills, and it takes a moment to see that they have teeth
      entry: The Open Hand
      entry text: You come in across a palm the size of a market square. The giants lie in rows to the horizon, with their arms folded and
        cartwheels on their eyes. Somebody has been leaving flowers.
      hazard: Old bone gives way, and you go through to the hip.
      harm: 1d4 Piercing
      camp: The Helmet
      camp text: A helmet has rolled off and lies on its side. Smoke comes out through the visor.
      skirmish: The Spine
      skirmish text: The way on is through a backbone, one dark room after another.
      battle: The Great Skull
      battle text: You go in by the ear. Daylight falls from the eye sockets on ledges, pools and drifts of fallen teeth.
      battle turn: The noise goes round the skull and comes back as a word, in a very deep voice.
      heart: The Smallest Grave
      heart text: The last grave in the row is only as long as a barn. You pass between the ribs.
      location: Behind the ribs of the youngest giant
      fold: Row by row, the giants turn over in their sleep.

  - name: A coral wasteland
    words:
      terrain: 8
      land: "{the Dry Reef|the Bleached Reach}"
      map: Volcanic Crags
      glimpse: a reef as tall as a cathedral, under a violet sky
      entry: The Tide Line
      entry text: Coral stands in fans and chimneys on the bed of a sea that was never water. Most of it is dead, and rings when you touch
        it. The rest turns to follow you.
      hazard: A patch that looked dead is not, and it stings like a hot wire.
      harm: 1d4 Toxic
      camp: The Empty Shell
      camp text: Whatever grew this shell has moved to a bigger one. A curtain has been hung across the mouth.
      skirmish: The Organ Pipes
      skirmish text: Hollow stalks hoot as the hot wind crosses them. You would never hear anyone coming.
      battle: The Smoking Trench
      battle text: A trench splits the reef, and something molten moves along the bottom. Arches of coral cross it here and there.
      battle turn: The whole reef spawns, and the air fills with pink snow.
      heart: The Living Crown
      heart text: One head of coral still has its colours. It has grown round something, carefully, and left a door.
      location: In the only coral that is still growing
      fold: The tide, which has been out for a million years, comes in.

  - name: Upside-down mountains
    words:
      terrain: 9
      land: "{the Hanging Range|the Downward Peaks}"
      map: Mountains / Cliffs
      glimpse: a mountain range that hangs from the sky by its roots
      entry: Base Camp
      entry text: The range hangs from a sky of solid rock, with its peaks pointing down into cloud. A goat track has been cut round the
        nearest, and a cairn dangles beside it. To climb here is to descend.
      hazard: A stone comes loose from the valley overhead.
      harm: 1d4 Bludgeoning
      camp: The Hanging Hut
      camp text: A climbers' hut is bolted to the slope by its floor. Everyone lives on the ceiling.
      skirmish: The Tree Line
      skirmish text: Pines grow downward across the track like the teeth of a comb.
      battle: The Last Col
      battle text: The mountain narrows to a few terraces of scree, with nothing under them but weather.
      battle turn: An avalanche goes by on the next peak, and keeps going.
      heart: The Summit
      heart text: The summit is the lowest place in the world, and about the size of a bedroom. Somebody's flag hangs from it.
      location: At the summit, which is the lowest place here
      fold: With a noise like a tooth being drawn, the mountain comes out of the sky.

  - name: A simulation
    words:
      terrain: 10
      land: "{the Unfinished Level|the Test Build}"
      map: Urban Streets
      glimpse: a sunny village made of squares, with the same cloud four times
      entry: The Starting Village
      entry text: The grass is one tuft, repeated. Houses sharpen as you come near and go vague when you leave, and only one door in five is
        more than paint. A cheerful tune starts again.
      hazard: You put your arm through a wall, and the wall finishes loading.
      harm: 1d4 Slashing
      camp: The Item Shop
      camp text: The shopkeeper has been pushed into a corner, where he goes on nodding. Real blankets lie behind the counter.
      skirmish: The Tutorial
      skirmish text: A street of waist-high crates, with a large arrow floating over it.
      battle: The Arena
      battle text: The town square is suspiciously roomy, and the gates shut behind you. The music changes.
      battle turn: The sky fails, and is replaced by a purple and black check.
      heart: Out of Bounds
      heart text: You squeeze between two hills that don't quite meet. Behind the scenery is a grey plain, with one thing on it.
      location: Behind the scenery, where nothing has loaded
      fold: The world is being deleted from the far end, a row of squares at a time.
