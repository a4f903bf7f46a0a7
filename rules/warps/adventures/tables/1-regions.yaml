# Warpbot's own sample: a Region of each subtype, with the places of a quest in it.
name: Region
rows:
  - name: The Horns (Alpine)
    words:
      map: Alpine
      region: the Horns
      village: Highstile
      fatigue: 3
      village text: Highstile is thirty stone houses with rocks on their roofs, and a bell for avalanches.
      road: The Goat Track
      scenery: The track climbs in elbows, above the last trees and then above the clouds.
      weather: "{Sleet comes sideways over the ridge.|The sun burns, and the shade freezes.}"
      aid: A herders' box under a cairn has hard cheese in it, for whoever needs it.
      hazard: A slab tilts under you, and takes you ten feet down the hill.
      harm: 1 Bash to the Legs
      site: The Summer Pasture
      site text: A shelf of thin grass lies under the peaks, with an empty hut and a row of cairns.
      camp: The Overhang
      camp text: Smoke has blackened a lip of rock, where someone is sheltering from the wind.
      crossing: The Cut Bridge
      crossing text: A rope bridge hangs down the far wall of a gorge. One strand still spans it.
      bold: Go over hand by hand
      bold skill: Str+Agl
      bold text: You do not look down, and haul the bridge up after you.
      sly: Fish for the far end with a hook
      sly skill: Dex+Sense
      sly text: The ninth cast catches. You lash it twice, and everyone crawls.
      detour: Go round by the head of the gorge
      battle: The Saddle
      battle text: The pass is a stair of ledges, with scree between them and a long drop on the left.
      lair: The Hermit's Cave
      lair text: Above the pass, steps have been cut up to a cave with a doorpost.

  - name: The Red Breaks (Badlands)
    words:
      map: Badlands
      region: the Red Breaks
      village: Cinder Well
      fatigue: 2
      village text: Cinder Well is dug into a cliff, and reached by ladders that are drawn up at night.
      road: The Dry Wash
      scenery: You follow a dead river between towers of striped rock, each with a boulder for a hat.
      weather: "{Red dust gets into the bread.|Thunder walks about on the mesas, and no rain falls.}"
      aid: A seep under a ledge feeds one fig tree, and it is in fruit.
      hazard: The crust breaks, and what is under it is hot.
      harm: 1 to the Legs
      site: The Old Diggings
      site text: Spoil heaps and a broken windlass show where someone once hoped for copper.
      camp: The Painted Shelter
      camp text: Red hands cover the back of a shallow cave. A newer fire burns under them.
      crossing: The Slot
      crossing text: The only way on is a crack as wide as your shoulders, and a flood has plugged it with boulders.
      bold: Shift the key stone
      bold skill: Str+Fort
      bold text: It goes with a noise like a cart of pots, and you jump clear.
      sly: Chimney up the walls
      sly skill: Agl+Dex
      sly text: You go over with your back on one wall and your feet on the other, and let down a rope.
      detour: Go round by the rim
      battle: The Stone Arch
      battle text: A gully splits the ground, and the wind has left a few thin bridges over it.
      lair: The Cliff Houses
      lair text: A town was built into this cliff before anyone's grandmother. One doorway has been swept.

  - name: The Thornlands (Chaparral)
    words:
      map: Chaparral
      region: the Thornlands
      village: Bee Hollow
      fatigue: 2
      village text: Bee Hollow has white walls, blue doors and more hives than people.
      road: The Drovers' Way
      scenery: Grey scrub covers the hills, chest high and smelling of sage. Every branch has a tuft of wool on it.
      weather: "{A hot wind blows, and everyone watches for smoke.|The noon shimmers, and the crickets never stop.}"
      aid: Wild bees have filled a split rock with comb.
      hazard: You back into a thorn as long as a finger.
      harm: 1 Pierce
      site: The Burnt Farm
      site text: Last year's fire left a chimney, a stone trough and a field of black sticks.
      camp: The Olive Press
      camp text: The roof has gone from an old press house, but its walls hide a fire.
      crossing: The Thorn Wall
      crossing text: A thicket fills the valley from side to side, and it has been growing since the last war.
      bold: Hack a way through
      bold skill: Str+Endr
      bold text: You come out ragged, with a lane behind you that a cow could use.
      sly: Find the pigs' tunnel
      sly skill: Sense+Int
      sly text: It is low and it stinks, but it goes all the way.
      detour: Go round by the ridge
      battle: The Waterhole
      battle text: Ridges of brush run down to the only water for miles.
      lair: The Beehive Tomb
      lair text: A passage leads into the hill, to a round room built of great stones.

  - name: Blackfir (Coniferous)
    words:
      map: Coniferous
      region: Blackfir
      village: Sawyer's Rest
      fatigue: 2
      village text: Sawyer's Rest is built of logs, paved with logs, and smells of resin.
      road: The Skid Road
      scenery: The firs stand so close that it is evening all day, and the needles swallow your footsteps.
      weather: "{Mist drips from every twig.|The wind roars in the tops, and below it is quite still.}"
      aid: Bilberries grow thick where a great tree has fallen.
      hazard: A dead bough comes down without a sound.
      harm: 1 Bash
      site: The Charcoal Hearths
      site text: Five black rings lie in a clearing. The burners have left in a hurry, and one mound is still warm.
      camp: The Trapper's Lean-To
      camp text: A roof of boughs leans on a boulder, and someone is under it who is no trapper.
      crossing: The Log Jam
      crossing text: A torrent runs across your way, choked with a whole season's timber. The logs groan and shift.
      bold: Run the logs
      bold skill: Agl+1D
      bold text: Each rolls as you leave it. You tie off a line on the far bank.
      sly: Pick out the ones that are wedged
      sly skill: Sense+Int
      sly text: You mark them with chalk, and it is as good as a street.
      detour: Go upstream to the ford
      battle: The Windfall
      battle text: A storm has thrown down an acre of trees, and a creek runs through the wreck.
      lair: The Stave Chapel
      lair text: A chapel of tarred planks stands where no road goes, with carved beasts on its gables.

  - name: The Anvil (Desert)
    words:
      map: Desert
      region: the Anvil
      village: Last Shade
      fatigue: 3
      village text: Last Shade is a mud wall round a well and forty date palms, each of which has a name.
      road: The Caravan Line
      scenery: Dunes follow one another to the edge of the sky. The way is marked with the bones of camels.
      weather: "{By noon you can't touch your own buckles.|A brown wall of sand passes to the south.}"
      aid: A jar of dates is buried at a marker, by the custom of the road.
      hazard: Something under the sand objects to your hand.
      harm: 1 Pierce
      site: The Buried Inn
      site text: Only the top storey of an old caravan inn is above the sand. You go in by a window.
      camp: The Black Tent
      camp text: One tent is pitched in the lee of a rock, badly, by someone who was not born to it.
      crossing: The Salt Pan
      crossing text: A white crust stretches ahead, thin in places, over mud that has no bottom.
      bold: Cross at a run, before it softens
      bold skill: Endr+Agl
      bold text: It cracks behind you the whole way, and the others keep to your line.
      sly: Sound it with a pole
      sly skill: Sense+Int
      sly text: The sound places ring. You find an old causeway a hand's depth down.
      detour: Go round by the shore
      battle: The Three Dunes
      battle text: Three long dunes shelter a waterhole, and dust smokes from their crests.
      lair: The King's Head
      lair text: A stone head as big as a house lies on its cheek. There is a stair in its mouth.

  - name: Hartwood (Forest)
    words:
      map: Forest
      region: Hartwood
      village: Oakshott
      fatigue: 2
      village text: Oakshott lies round a green with one huge tree on it, and pigs have the right of way.
      road: The Hollow Way
      scenery: The lane is worn deeper than your head, and the beeches meet above it.
      weather: "{Rain ticks on the leaves long before it reaches you.|The light comes down in green bars.}"
      aid: Hazels lean over the lane, loaded with nuts.
      hazard: An old snare has been waiting for someone.
      harm: 1 to the Legs
      site: The Forester's Lodge
      site text: The lodge door stands open, and leaves have blown in as far as the bed.
      camp: The Hollow Yew
      camp text: A yew has split with age into a kind of room. There is a blanket across the gap.
      crossing: The Mill Race
      crossing text: The river is in flood, and has taken the footbridge. A ruined mill still has its wheel in the water.
      bold: Swim it with a rope
      bold skill: Str+Endr
      bold text: You land a long way down, and blue, but with the rope.
      sly: Jam the wheel, and climb over
      sly skill: Int+Dex
      sly text: One beam in the right place stops it dead, and it makes a good ladder.
      detour: Go down to the next bridge
      battle: The Barrow Glade
      battle text: A brook curls round a green mound, and brambles fill the edges of the glade.
      lair: The Ivy Tower
      lair text: A tower stands among the trees, so thick with ivy that you took it for one.

  - name: The White Shelf (Ice Field)
    words:
      map: Ice Field
      region: the White Shelf
      village: Sealgate
      fatigue: 3
      village text: Sealgate is a row of turf roofs, with whale ribs for rafters and dogs on every one.
      road: The Flagged Route
      scenery: The ice goes on for ever, ticking and booming. Rags on poles show where it held last month.
      weather: "{The sun has a ring round it, and two false suns.|Snow blows along the ground like smoke.}"
      aid: A hunters' cache has frozen fish in it, stacked like firewood.
      hazard: The snow is only a lid, and you go in to the armpits.
      harm: 1 Bash to the Legs
      site: The Frozen Ship
      site text: A ship stands upright in the ice, miles from the sea, with her washing still on the line.
      camp: The Snow House
      camp text: A dome of snow blocks glows from within. Whoever built it has had to learn how.
      crossing: The Blue Crack
      crossing text: A fissure runs out of sight both ways, blue and then black. One arch of old snow crosses it.
      bold: Leap at the narrowest place
      bold skill: Str+Agl
      bold text: You land on your belly, dig in, and are the anchor for the rest.
      sly: Crawl over the arch
      sly skill: Dex+Sense
      sly text: You find the spine of it with your knife, and it bears you one at a time.
      detour: Walk until the crack closes
      battle: The Glare
      battle text: The wind has polished a mile of ice, and heaped drifts round the rim.
      lair: The Singing Cave
      lair text: Meltwater has bored a hall under the ice, where the light is green and every drip has a note.

  - name: The Green Deep (Jungle)
    words:
      map: Jungle
      region: the Green Deep
      village: Three Canoes
      fatigue: 3
      village text: Three Canoes stands on poles at a bend of the river, and is rethatched as fast as it rots.
      road: The Cut Path
      scenery: The path was cleared last week, and has nearly healed. Things scream in the roof of leaves.
      weather: "{The rain comes at the same hour, like a dropped bath.|The air is as wet as a mouth.}"
      aid: An old garden has gone wild, and is full of plantains.
      hazard: The vine that you grasp is defended by ants.
      harm: 1
      site: The Swallowed Village
      site text: House posts stand in rows among the trees, and a cooking pot hangs twenty feet up a fig.
      camp: The Tree Platform
      camp text: Someone has lashed a floor between three trunks, and pulls up the ladder as you come.
      crossing: The Brown River
      crossing text: The river is slow and wide. Some of the logs in it have eyes.
      bold: Swing over by the vines
      bold skill: Str+Agl
      bold text: Jaws close on the place where you dipped. You send the vine back for the next.
      sly: Bait them downstream
      sly skill: Int+Sense
      sly text: One dead monkey on a raft draws off the lot, and you wade.
      detour: Go up to the falls
      battle: The Fallen Shrine
      battle text: Creepers have pulled a shrine apart, and a creek runs through its court.
      lair: The Stepped Temple
      lair text: What seemed a hill has corners. Near the top, roots hold open a door.

  - name: The Long Leas (Pastoral)
    words:
      map: Pastoral
      region: the Long Leas
      village: Nether Combe
      fatigue: 1
      village text: Nether Combe has a church, a pond and an opinion of strangers.
      road: The Green Lane
      scenery: The lane goes between hedges, from gate to gate. Sheep watch you out of sight.
      weather: "{Showers chase each other over the barley.|Larks go up, and there is not a cloud.}"
      aid: An orchard hangs over the wall, and windfalls are anybody's.
      hazard: There is a harrow in the long grass.
      harm: 1 Pierce to the Legs
      site: The Empty Farm
      site text: The table is laid in the farmhouse, and the hens have moved in.
      camp: The Tithe Barn
      camp text: Someone has made a nest in the hay, and has a fork pointed at the door.
      crossing: The Bull's Field
      crossing text: The only dry way lies through one field. The bull in it is known in three parishes.
      bold: Draw him off
      bold skill: Agl+Spirit
      bold text: You clear the far gate with an inch to spare, by which time the others have strolled over.
      sly: Talk to him nicely
      sly skill: Cha+Sense
      sly text: It turns out that he likes to be scratched, and nobody has ever tried.
      detour: Go round by the water meadows
      battle: The Barley Field
      battle text: A cart track runs between standing crops, past a pond and a byre.
      lair: The Old Windmill
      lair text: A mill without sails stands on the last hill. Its cellar goes down further than a mill needs.

  - name: The Grass Sea (Plains)
    words:
      map: Plains
      region: the Grass Sea
      village: Wagon Ring
      fatigue: 1
      village text: Wagon Ring was a camp until the wheels rotted. The houses still face inward.
      road: The Herd Track
      scenery: Grass runs to the sky on every side, in long waves. You can see tomorrow's camp from today's.
      weather: "{A storm stands on the horizon on legs of lightning.|The wind leans on you all day.}"
      aid: Ground birds go up under your feet, and leave their eggs.
      hazard: Your foot goes down a burrow, and the rest of you goes on.
      harm: 1 Bash to the Legs
      site: The Lone Tree
      site text: The only tree for a day's walk is hung with ribbons. Everything that crosses the plain stops here.
      camp: The Sod House
      camp text: Smoke comes out of the ground. There is a door in the side of a bank.
      crossing: The Great Herd
      crossing text: Wild cattle are passing, a mile deep, and have been since yesterday.
      bold: Dodge through them
      bold skill: Agl+Sense
      bold text: You find the gaps, and the others keep hold of your coat.
      sly: Part them with smoke
      sly skill: Int+Dex
      sly text: A few twists of damp grass open a lane as neat as a parting.
      detour: Wait for the herd to pass
      battle: The Tall Grass
      battle text: The grass is over your heads here, but for a creek bed and one bare rise.
      lair: The Horse Lord's Mound
      lair text: A ring of stone horses stands round a mound. The slab has been dragged from its door.

  - name: The Bare March (Tundra)
    words:
      map: Tundra
      region: the Bare March
      village: Antler Cross
      fatigue: 2
      village text: Antler Cross is a dozen hide roofs and a fence made of what the deer have dropped.
      road: The Esker
      scenery: You walk a ridge of gravel above moss and a thousand ponds. The tallest tree comes to your knee.
      weather: "{Snow falls out of a clear sky.|When the wind drops, the midges rise.}"
      aid: Cloudberries cover a south bank, as orange as embers.
      hazard: The moss is a skin over ice, and you come down hard.
      harm: 1 Bash
      site: The Deer Fence
      site text: Two lines of stone men draw together across the moor, to a pen where the herds are counted.
      camp: The Upturned Boat
      camp text: A boat lies keel up beside a tarn, with turf round it and a smoke hole.
      crossing: The Braided River
      crossing text: Meltwater runs in twenty channels, each cold enough to stop a heart.
      bold: Wade, and keep moving
      bold skill: Endr+Fort
      bold text: You break the current for the others, and get the feeling back by evening.
      sly: Follow the deer's line
      sly skill: Sense+Int
      sly text: They have crossed here for ever, and never wet their bellies.
      detour: Wait for the night frost to lower it
      battle: The Tarn
      battle text: Low ridges lie round a black tarn, and flurries come and go.
      lair: The Tusk House
      lair text: Someone long ago built a round house from the tusks of beasts that no longer live.

  - name: The Sedges (Wetlands)
    words:
      map: Wetlands
      region: the Sedges
      village: Withy End
      fatigue: 3
      village text: Withy End is woven rather than built, and everyone there has a cough and a boat.
      road: The Plank Way
      scenery: Planks on trestles lead through reeds twice your height. A bittern booms, always just ahead.
      weather: "{Fog lies on the water until noon.|A fine rain hangs in the air without falling.}"
      aid: Someone's eel trap has been forgotten, and is full.
      hazard: A plank turns over, and there is a stake beneath it.
      harm: 1 Pierce to the Legs
      site: The Peat Cuttings
      site text: Black trenches lie side by side, full of sky. The spades are still standing in the bank.
      camp: The Fowler's Hide
      camp text: What looks like a heap of reeds has a punt tied to it, and coughs.
      crossing: The Quaking Mire
      crossing text: The planks end. Ahead is a lawn of bright moss, which ripples when you breathe on it.
      bold: Jump from tussock to tussock
      bold skill: Agl+Str
      bold text: You reach an alder, and stretch a line for the rest.
      sly: Weave shoes of withies
      sly skill: Dex+Int
      sly text: You waddle across like ducks, and as dry.
      detour: Go back for a boat
      battle: The Causeway
      battle text: An old causeway runs between black pools, with reeds close on either hand.
      lair: The Sunken Abbey
      lair text: An abbey has gone down into the fen as far as its windows. You step in over a sill.
