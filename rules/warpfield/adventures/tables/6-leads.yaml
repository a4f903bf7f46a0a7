# Warpbot's own sample. What seems to be the Anomaly, and is not.
name: False lead
rows:
  - name: A beacon
    words:
      lead: The Red Beacon
      theory: There is a red light in there that flashes whenever the Field grows. I would start with that.
      lead hint: Off to one side, a red light is flashing.
      lead text: The light is on a tripod, and throbs like a heart. Each time it does, the horizon moves out a little.
      lead check: Open the casing
      lead skill: Technology
      lead truth: The beacon is a Bureau instrument. It flashes because the Field grows, and not the other way about.
      doubt: The red light flashes just after each tremor, never before. It is measuring something.
      prize: Drift Compass

  - name: A prophet
    words:
      lead: The Prophet's Pole
      theory: A man went in on the first day, shouting that he had summoned it. He had leaflets ready.
      lead hint: Somewhere a man is preaching, and a trail of leaflets leads towards him.
      lead text: A man in a bath robe sits on top of a pole, conducting the sky. It does sometimes do what he says.
      lead check: Watch his timing
      lead skill: Insight
      lead truth: The prophet has claimed eleven Fields, and caused none. He comes down for a sandwich, and pays for it with what he has
        found.
      doubt: The leaflets have a blank for the name of the town, filled in with biro.
      prize: Bottled Morning

  - name: A black monolith
    words:
      lead: The Black Slab
      theory: The pictures show a black slab, twelve feet high and perfectly smooth. Well, it would be that, wouldn't it?
      lead hint: A black slab stands on the skyline, looking important.
      lead text: The slab hums. It is cold, it has no seam, and it makes you feel that you are about to understand something.
      lead check: Go round the back
      lead skill: Perception
      lead truth: The slab is a drinks machine from some other world, seen from behind. It has nothing to do with the Field.
      doubt: Everything here leans away from one spot, and the black slab leans with the rest.
      prize: Baseline Salts

  - name: A crashed van
    words:
      lead: The Crashed Van
      theory: A laboratory van went through the lights just before it opened. Nobody will tell me what it was carrying.
      lead hint: Skid marks lead away, towards a green glow.
      lead text: The van lies with its doors burst. Drums with skulls on them have rolled out, and are leaking something that shines.
      lead check: Test the spill
      lead skill: Medicine
      lead truth: The drums hold dye for tracing drains. The van crashed because the Field opened in front of it.
      doubt: The skid marks begin inside the Field. It was here before the van was.
      prize: Stitch Foam x2

  - name: A ritual circle
    words:
      lead: The Chalk Circle
      theory: Some students were seen with candles and a goat. I don't like to point fingers, but there was a goat.
      lead hint: There is a smell of candle wax, and a distant bleat.
      lead text: A circle has been chalked with great care, and the candles are still standing. In the middle a goat regards you with
        terrible yellow eyes.
      lead check: Read the signs in the circle
      lead skill: Lore
      lead truth: The circle was copied from a record sleeve, and could not summon a waiter. The goat is a goat.
      doubt: The wax has dripped on top of the Field's own dust. The candles came afterwards.
      prize: Blindspot Chalk

  - name: A door
    words:
      lead: The Door Ajar
      theory: They say that there is a door in there, standing by itself, open a crack. Surely somebody only has to shut it.
      lead hint: A white door stands by itself in the distance, with light coming round it.
      lead text: The door has no wall. A wind blows through the crack, and it pushes back when you lean on it.
      lead check: Wedge it, and look through
      lead skill: Security
      lead truth: The door opens on its own other side. It is one of the Field's symptoms, and shutting it changes nothing.
      doubt: The wind blows towards the white door, not from it. Nothing is getting in that way.
      prize: Skeleton Signal

  - name: An old bomb
    words:
      lead: The Ticking Crater
      theory: There has always been a story about something that fell here in the war, and never went off.
      lead hint: From a crater, a little way off, comes a slow tick.
      lead text: A finned thing as big as a pony lies at the bottom of the crater, ticking. The air above it shimmers.
      lead check: Unscrew the nose
      lead skill: Sabotage
      lead truth: The bomb is a practice round, full of sand. The tick is a wristwatch that the last investigator dropped inside.
      doubt: The Field is a perfect circle, and the crater is nowhere near its middle.
      prize: Sunspot Grenade

  - name: A pale figure
    words:
      lead: The Watcher's Perch
      theory: There is a white figure that stands and watches us. Whenever it lifts its arm, something else goes wrong.
      lead hint: High up, a figure in white is watching you. It lifts an arm.
      lead text: The figure does not turn as you come up behind it. It is very tall, and has no face that you can see.
      lead check: Creep up on it
      lead skill: Stealth
      lead truth: The watcher is an empty hazard suit, snagged on a pole. Its owner left in a hurry, and without emptying the pockets.
      doubt: The white figure lifts its arm whenever the wind blows, and at no other time.
      prize: Pocket Bulwark

  - name: A storm's eye
    words:
      lead: The Eye of the Storm
      theory: The clouds in there all go round one spot. It stands to reason that the cause is underneath.
      lead hint: The clouds are turning round a spot not far away.
      lead text: Under the hub of the clouds is a ring of dead calm, where everything that the wind has stolen comes down. The heap is
        taller than you are.
      lead check: Dig to the bottom of the heap
      lead skill: Athletics
      lead truth: There is nothing under the storm but lost property. It is an eddy, like the one behind a rock in a stream.
      doubt: The storm has drifted since you came in, and the edge of the Field has not.
      prize: Ariadne Spool

  - name: A golden egg
    words:
      lead: The Amber Egg
      theory: A pilot saw something like an egg in there, as big as a car, and glowing. I dread to think what is in it.
      lead hint: Something round and golden glows in a hollow nearby.
      lead text: The egg is warm, and a dark shape hangs inside it with its knees drawn up. As you watch, the shape moves.
      lead check: Chip a hole in it
      lead skill: Crafting
      lead truth: The egg is a snare that went off in a looter's pocket. He knows nothing, and leaves you the spare as he runs.
      doubt: That gold is the colour of Bureau snare resin. Someone has had an accident, and that is all.
      prize: Amber Snare
