# Warpbot's own sample, for the rows of the book's Distortion table: how each feels, and an obstacle that it makes.
name: Distortion
rows:
  - name: Gravity is halved
    words:
      distortion: 1
      feel: Your first step carries you three yards. Everything weighs half of what it should.
      talk: Anything that matters has been tied down with string.
      centre: Dust hangs here in rings, too light to settle.
      crossing: The Long Jump
      crossing text: A gulf lies across the way, sixty feet from lip to lip. At home that would be the end of it. Rubble turns over lazily
        in the middle.
      bold: Take a run at it
      bold skill: Athletics
      bold text: You are in the air for long enough to enjoy it, and land with the rope still in your hand.
      sly: Rig a line and a counterweight
      sly skill: Engineering
      sly text: One boulder goes down, slowly, and all of you go across like washing.
      stumble: You overshoot, and find that a wall is as hard as ever.
      detour: Walk round the gulf

  - name: Gravity is doubled
    words:
      distortion: 2
      feel: Your knees bend as you cross the edge. Everything weighs twice what it should, your own blood included.
      talk: Nobody here stands up to talk, and you are glad to do likewise.
      centre: The weight is worst here. Your eyelids need thinking about.
      crossing: The Forty Steps
      crossing text: It is only a flight of steps. Someone has left a boot on the ninth, and it has sunk in.
      bold: Climb, and keep climbing
      bold skill: Resilience
      bold text: You reach the top with sparks in your eyes, and haul the others up after you.
      sly: Build a hoist
      sly skill: Crafting
      sly text: It takes four turns of rope and every buckle you own, and it holds.
      stumble: You fall the height of one step, and it is like falling off a roof.
      detour: Crawl up the long ramp

  - name: Time loops
    words:
      distortion: 3
      feel: A bird drops a twig. Ten minutes later it drops the same twig. Only you, and those who have been here long, carry on from one
        round to the next.
      talk: A cup falls off a ledge every ten minutes, and is caught without a glance.
      centre: Here the ten minutes wear thin, and what is done stays done.
      crossing: The Bridge That Falls
      crossing text: The bridge takes twelve minutes to cross. It collapses in the ninth, and at the tenth it is back.
      bold: Outrun the collapse
      bold skill: Acrobatics
      bold text: You take the last span as it drops, and are standing on it when it comes back up.
      sly: Learn it stone by stone
      sly skill: Deduction
      sly text: After four collapses you know which stones fall last, and lead the others over at a stroll.
      stumble: The bridge is put back as it was. Your ankle is not.
      detour: Climb down, and up the far side

  - name: No language works
    words:
      distortion: 4
      feel: Someone says “Stay close,” and it comes out as a noise like furniture being moved. No speech works here, and all talk is a
        matter of mime, scribbles and guessing.
      talk: It is all done in mime and scratched drawings, and what follows is the sense of it.
      centre: Here, and only here, words mean something again.
      crossing: The Two Levers
      crossing text: A gate has two levers, out of sight of each other, which must be pulled in the same pattern. It would be easy, if
        anyone could call out the count.
      bold: Beat time for the others
      bold skill: Leadership
      bold text: You stamp until everyone has the rhythm, and the gate goes up on the chorus.
      sly: Get at the works
      sly skill: Security
      sly text: A lock is the same in any language.
      stumble: Somebody takes your “wait” for “now”, and the gate comes down on you.
      detour: Dig under the gate

  - name: Light bends
    words:
      distortion: 5
      feel: Light droops here like wet string. Past thirty paces, what you see is mostly what is round the corner.
      talk: You have to sit knee to knee before a face stays on its head.
      centre: All the bent light ends up here, and for once things are where they seem.
      crossing: The Ledge That Isn't There
      crossing text: A broad, safe ledge runs along the side of a drop. A pebble goes straight through it, and lands on thin air a yard to
        the left.
      bold: Shut your eyes and feel the way
      bold skill: Scaling
      bold text: Your hands tell the truth. The others follow with a grip on your belt.
      sly: Work out how the light curves
      sly skill: Perception
      sly text: You scatter grit until the real ledge shows, and it is quite a good one.
      stumble: You believe your eyes for one step.
      detour: Tap your way round with a stick

  - name: Voltaic is inert
    words:
      distortion: 6
      feel: Every lamp and radio that you carry dies as you cross. Nothing here will hold a spark.
      talk: The only light is a wick in a tin of fat.
      centre: All the missing charge has pooled here, and lies on the floor like blue mist, doing nothing.
      crossing: The Dead Door
      crossing text: A steel door as thick as a mattress closes the way. It has a keypad, a motor and a backup battery, all equally dead.
      bold: Wind it open by hand
      bold skill: Athletics
      bold text: It takes four hundred turns of a crank that was put there as a joke.
      sly: Knock out the hinge pins
      sly skill: Sabotage
      sly text: They spent all the money on the lock. The door falls flat, and makes a good ramp.
      stumble: The door slips back, and your hand is in the way.
      detour: Look for a way round by candle

  - name: Results are delayed
    words:
      distortion: 7
      feel: You hear your first footstep as you take your fourth. Whatever is done here takes a few seconds to happen.
      talk: Every answer comes a little late, as on a bad line.
      centre: The lag shrinks as you come closer, until things happen very nearly when you do them.
      crossing: The Field of Old Blows
      crossing text: There was a battle here, and it has not all arrived. Craters open by themselves. Now and then a shot goes by, from a
        gun that has rusted away.
      bold: Run, and trust the lag
      bold skill: Acrobatics
      bold text: You tread on three mines and are well away before they hear of it. The others use your craters.
      sly: Read what has yet to land
      sly skill: Insight
      sly text: You see where the soldiers must have been aiming, and take everyone where they were not.
      stumble: You think that you have got away with it, for about four seconds.
      detour: Wait for the battle to finish

  - name: Fire floats, water is solid
    words:
      distortion: 8
      feel: The water in your flask has set like glass, without being cold. A flame drifts by at head height, looking for something to be
        on.
      talk: Drink is served in chips, to be sucked, and the fire is kept on a tether.
      centre: Loose flames have gathered overhead, and hang there like a chandelier.
      crossing: The Standing Falls
      crossing text: A waterfall stands across the way, as hard as marble and eighty feet high. Flames have drifted against it in shoals.
      bold: Climb the falls
      bold skill: Scaling
      bold text: The spray makes good handholds. You let down a rope from the top.
      sly: Net some fire for a balloon
      sly skill: Crafting
      sly text: A groundsheet full of flames lifts one at a time, and only smoulders a little.
      stumble: A ripple snaps off in your hand, and you land in the foam, which is like gravel.
      detour: Follow the bank to easier ground

  - name: Emotions spread
    words:
      distortion: 9
      feel: One of you is a little nervous, and at once you are all terrified. Then someone finds that funny. Feelings are louder here, and
        they are catching.
      talk: Everyone speaks very evenly, as people walk who are carrying soup.
      centre: A feeling that is not yours comes off this place like heat off a stove.
      crossing: The Place Where Someone Wept
      crossing text: Somebody once gave up here, and it has soaked in. The way is flat and short. Along it lie the packs of people who sat
        down for a moment.
      bold: Start a song, and mean it
      bold skill: Leadership
      bold text: It spreads like the other thing. You come out on the far side hoarse and arm in arm.
      sly: Sort your own feelings from the rest
      sly skill: Insight
      sly text: It is a stranger's grief. Once you have said so aloud, it can be walked through like rain.
      stumble: It finds something of yours to hold on to. You come to yourself with skinned knuckles.
      detour: Give the place a wide berth

  - name: Cause and effect are scrambled
    words:
      distortion: 10
      feel: Your shin hurts, and a moment later you bark it. Effects here come before their causes as often as after.
      talk: Some of the answers come before you have asked, so you ask anyway, to keep things tidy.
      centre: This is the one thing here that is the cause of everything else, and it is a relief to look at.
      crossing: The Wreckage in Advance
      crossing text: A barricade lies in pieces, but you can't get through, because nobody has broken it yet. The marks on it look a good
        deal like your work.
      bold: Do the damage that it shows
      bold skill: Athletics
      bold text: You match it dent for dent, and with the last blow the gap is really there.
      sly: Work out what you will have done
      sly skill: Deduction
      sly text: It all follows from one pulled pin. You find the pin in your pocket, and go and pull it.
      stumble: A bruise comes up, and you spend a bad minute waiting to earn it.
      detour: Wait until it has been broken
