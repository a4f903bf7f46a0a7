# Warpbot's own sample, for the rows of the book's Inhabitants table: a witness, and those who bar the way.
name: Inhabitants
rows:
  - name: A hostile faction
    foes:
      - {name: Tithe Sergeant, role: tank, like: Curfew Baton, weapon: Tally Stick, morale: yields when critical}
      - {name: Tithe Collector, role: rusher, like: Breacher's Hatchet, weapon: Bailiff's Axe}
      - {name: Tithe Marksman, role: sniper, like: Hushwood Recurve, weapon: Crossbow}
      - {name: Tithe Chaplain, role: support, like: Plan B Revolver, weapon: Pistol}
    words:
      inhabitants: 1
      folk: The Tithe
      warning: Soldiers in grey sashes. They came to the edge, read out a list of what we owe them, and shot the loudhailer.
      witness: Corporal Issa Venn
      witness look: Her grey sash has been torn up for a bandage.
      story: We are the Tithe. Our own world ran out, so we go into others and take a tenth. I counted the carts last month. It has not been
        a tenth for years.
      threat: They have dug in round the middle, to cart off whatever is there. The sergeant holds, the collectors come round the side. Drop
        the chaplain, or nobody stays down.
      win: Dress her wound
      win skill: Medicine
      won: She watches you waste a clean dressing on an enemy, and something goes out of her shoulders.
      price: Carry her to a safer hiding place
      paid: It is a long way, and she apologises for most of it.
      patrol: A foraging party in grey sashes puts down its sacks, and picks up its weapons.
      attack: The Tithe has drawn up its carts in a line. A sergeant asks for your names, writes them down, and rules them through.
      victory: The ledger lies open in the dirt. Nobody picks it up.
      beaten: The Tithe takes a tenth of your rations, leaves a receipt, and marches off with its carts full.
      folk end: Corporal Venn comes out behind you, and asks where one goes to surrender.

  - name: Wary natives
    foes:
      - {name: Moult Chieftain, role: tank, like: Tectonic Gavel, weapon: Knotted Club, morale: yields when critical}
      - {name: Moult Runner, role: rusher, like: Janus Vane, weapon: Shell Blades, morale: flees when critical}
      - {name: Moult Slinger, role: sniper, like: Hushwood Recurve, weapon: Thorn Bow}
      - {name: Moult Singer, role: support, like: Concord Fork, weapon: Humming Reed}
    words:
      inhabitants: 2
      folk: The Ommerin
      warning: Tall, thin people, like herons in shawls. They left a bowl of something at the edge. When we waved, they hid.
      witness: Grandmother Oul
      witness look: Eight feet tall, folded small, and ready to run.
      story: We are the Ommerin. We were at home, and then home was here, and had an edge. We do not blame you. We have not yet decided not
        to.
      threat: Our young ones are in their first moult, and think that you have come to end the world. They guard the middle. They are quick,
        and they have never been hit back.
      win: Share a meal by her rules
      win skill: Insight
      won: You wait until she has eaten, and turn the bowl the right way. A dozen more of them come out of hiding.
      price: Sit through the whole greeting
      paid: It names forty generations. At the end she adds you.
      patrol: Young Ommerin, ragged with new feathers, rise up on both sides of you.
      attack: The young Ommerin have painted themselves for war, from a description. They scream, and come on with great strides.
      victory: Their elders come out, and carry off the fallen without looking at you.
      beaten: The young ones are appalled at what they have done. They drag you to the middle as an offering, and run.
      folk end: Afterwards there is a bowl on the ground where the edge was, turned the way that means a friend.

  - name: Something massive
    foes:
      - {name: Bull Tick, role: tank, like: Tectonic Gavel, weapon: Head Plate}
      - {name: Hide Louse, role: rusher, like: Breacher's Hatchet, weapon: Mandibles}
      - {name: Quill Mite, role: sniper, like: Hushwood Recurve, weapon: Quills}
      - {name: Pilot Leech, role: assassin, like: Letter Opener, weapon: Rasp}
    words:
      inhabitants: 3
      folk: The Followers
      warning: We have only seen its legs. It goes by about once an hour, and things the size of dogs drop off it.
      witness: Bram the Follower
      witness look: A small man hung with ropes, who keeps one hand flat on the ground.
      story: We call her the Landlady. She means no harm, she just can't see anything as small as us. My people live in her footprints.
        Since we came here she only walks in a circle.
      threat: She scratches herself near the middle, and what falls off is hungry. The big ticks are slow. It is the leeches that get behind
        you.
      win: Help him shift camp before she passes
      win skill: Athletics
      won: A foot like a gasworks comes down where the bedding was. Bram nods, as at a fair day's work.
      price: Lie still with him until she has gone by
      paid: It takes a long time for all of her to pass. He shares his tobacco.
      patrol: Something vast steps over you, and a few of its passengers let go.
      attack: A belly passes overhead like a thundercloud. It shudders, and the things that live on it come down all round you.
      victory: Far above, something sighs with relief.
      beaten: They have had their fill, and climb back aboard when the legs next come by.
      folk end: The last you see of Bram, he is walking after her, in a straight line.

  - name: A swarm
    foes:
      - {name: Swarm Soldier, role: tank, like: Meridian Edge, weapon: Shears}
      - {name: Swarm Cutter, role: rusher, like: Breacher's Hatchet, weapon: Jaws}
      - {name: Swarm Spitter, role: sniper, like: Hushwood Recurve, weapon: Barbs}
      - {name: Swarm Nurse, role: support, like: Concord Fork, weapon: Antennae}
    words:
      inhabitants: 4
      folk: The Keepers
      warning: You can hear it from here, like a fridge. We sent in a camera on a pole, and got back a shorter pole.
      witness: Keeper Maud Ferrant
      witness look: Veiled and gloved, with a smoke can that is nearly out.
      story: I had six hives behind a railway line. Then all this came, and they got ideas. They are as big as calves now, and they don't
        know me.
      threat: They are building round the middle, as they would round a queen. Soldiers in front, spitters behind. Go for the nurses, the
        pale ones.
      win: Mend her smoke can
      win skill: Crafting
      won: It puffs. The hum outside drops by a tone, and she puts up her veil.
      price: Gather fuel for her smoke
      paid: It has to be dry, and there is little that is. She talks while you stack it.
      patrol: Foragers are cutting the place into neat hexagons. They stop, and their feelers all swing your way.
      attack: Wax has been built over everything. The hum rises, and the walls turn out to be mostly insects.
      victory: The hum breaks up into separate, puzzled noises.
      beaten: They take you for rubbish, carry you inward, and drop you on the heap.
      folk end: Maud Ferrant walks out with one ordinary bee on her glove.

  - name: One psychic being
    foes:
      - {name: Fixed Idea, role: tank, like: Tectonic Gavel, weapon: Dead Weight}
      - {name: Sudden Temper, role: rusher, like: Breacher's Hatchet, weapon: Harsh Word}
      - {name: Nagging Doubt, role: sniper, like: Hushwood Recurve, weapon: Needling}
      - {name: Night Thought, role: assassin, like: Letter Opener, weapon: Cold Finger}
    words:
      inhabitants: 5
      folk: The Host
      warning: Everyone who goes near the edge has the same thought, in the same voice. It is “Oh no, visitors.”
      witness: The Host
      witness look: A tired person in a cardigan, whom you can only see while they are thinking of you.
      story: I keep all this in mind. If I stop, it stops. I did not make it, I only woke up holding it, and there is something in the
        middle that I can't think about.
      threat: I have some thoughts that I am not proud of, and they have gathered there. I can't call them off. The doubts keep their
        distance. The temper does not.
      win: Hold a corner of the place in mind
      win skill: Resilience
      won: For one minute you are responsible for every pebble in sight. The Host stretches, for the first time in years.
      price: Let the Host talk it all out
      paid: It has been a long time since anyone asked.
      patrol: The Host has begun to worry about you. The worries have legs.
      attack: The air tightens like a headache. All that the Host tries not to think is standing here, in a row.
      victory: There is a great, clear quiet, as after a sneeze.
      beaten: The Host thinks very hard about something else, and you are let fall.
      folk end: One last thought arrives that is not your own. It is “Do come again,” and it is nearly sincere.

  - name: Only echoes
    foes:
      - {name: Echo of a Doorman, role: tank, like: Curfew Baton, weapon: Remembered Cosh}
      - {name: Echo of a Brawl, role: rusher, like: Tick and Tock, weapon: Remembered Fists}
      - {name: Echo of a Shot, role: sniper, like: Plan B Revolver, weapon: Remembered Pistol}
      - {name: Echo of a Scream, role: glass cannon, like: Concord Fork, weapon: Remembered Voice}
    words:
      inhabitants: 6
      folk: The Departed
      warning: Nobody. We hear doors, and plates being stacked, and once a whole football crowd. But there is nobody.
      witness: The Woman Who Was Here
      witness look: A dent in a cushion, a smell of oranges, and a voice from some time ago.
      story: I am not here, you know. I said all this to someone else, long before you came. But I had a feeling that it would be wanted
        again, so I am leaving gaps.
      threat: The last night was a bad one, and it is still going on near the middle. There is nobody in those blows, but they land.
      win: Fit your questions to her gaps
      win skill: Deduction
      won: You find the rhythm of it, and the old conversation closes round you like a warm coat.
      price: Listen until she comes round again
      paid: It is a long afternoon that she left behind. The second time through, you know where to speak.
      patrol: Running footsteps come towards you, with nobody in them.
      attack: The worst night that this place ever had is still here. It has shapes, like heat over a road, and it takes you for the other
        side.
      victory: The noise dies away, and this time it does not come back.
      beaten: The night runs on to its end, as it always has, and leaves you lying where the others lay.
      folk end: For days afterwards your coat smells of oranges.

  - name: A rival agency
    foes:
      - {name: Halcyon Lead, role: tank, like: Curfew Baton, weapon: Compliance Baton, morale: yields when critical}
      - {name: Halcyon Breacher, role: rusher, like: Breacher's Hatchet, weapon: Entry Tool}
      - {name: Halcyon Overwatch, role: sniper, like: Parallax Longarm, weapon: Company Rifle, morale: flees when critical}
      - {name: Halcyon Medic, role: support, like: Plan B Revolver, weapon: Sidearm}
    words:
      inhabitants: 7
      folk: Halcyon Recovery
      warning: Two white vans got here before we did. Halcyon Recovery. They had a permit, and they took it in with them.
      witness: Priya Nandakumar
      witness look: A Halcyon lanyard, marked INTERN. She has been left to mind the bags.
      story: We are meant to keep it open until the buyer has seen it. I asked what happens to the people outside, and they said that was a
        great question.
      threat: They have a perimeter round the middle, and a bonus for no witnesses. There is always one on high ground. They will not fight
        to the death, it's not covered.
      win: Offer her a better job
      win skill: Persuasion
      won: She asks if it is paid. Then she takes off the lanyard.
      price: Help her finish the inventory
      paid: There are two hundred cases. By the end she has decided whose side she is on.
      patrol: A Halcyon sweep team tells you that this is a private site, and does not wait for an answer.
      attack: White crates have been stacked into a wall. A pleasant voice says that this encounter may be recorded.
      victory: Someone's handset is asking for an update. You leave it asking.
      beaten: Halcyon has you sign something. Then its overtime runs out, and the whole team leaves on the minute.
      folk end: Priya Nandakumar comes out with a hard drive in her sock, and asks who would like it.

  - name: Faces from the past
    foes:
      - {name: Old Instructor, role: tank, like: Curfew Baton, weapon: Pace Stick}
      - {name: School Bully, role: rusher, like: Tick and Tock, weapon: Fists}
      - {name: Lost Love, role: sniper, like: Hushwood Recurve, weapon: Parting Shot}
      - {name: False Friend, role: assassin, like: Letter Opener, weapon: Borrowed Knife}
    words:
      inhabitants: 8
      folk: The Remembered
      warning: People we know. I saw my old piano teacher, and she has been dead for twenty years. She looked disappointed.
      witness: Your First Partner
      witness look: Each of you sees someone different, and none of them has aged.
      story: I know that I am not the real one. I only go up to the last time that you saw me. It is good to see you, though. You look
        tired.
      threat: The ones that you never made it up with are waiting near the middle. They fight the way you remember, so they are bigger than
        they were.
      win: Say what you never said
      win skill: Persuasion
      won: It comes out badly, and it is enough.
      price: Stay, and talk over old times
      paid: You had forgotten half of it. When you look up, it is much later.
      patrol: Someone calls you by a nickname that you had hoped was dead.
      attack: They are all here, the ones that you still argue with in the bath. They have had time to get ready.
      victory: Close to, they are nothing like. You wonder how you were fooled.
      beaten: They have the last word, as they always did, and lose interest.
      folk end: At the edge someone squeezes your shoulder, the way they used to, and does not come any further.

  - name: Endless clones
    foes:
      - {name: Foreman Gerald, role: tank, like: Tectonic Gavel, weapon: Mallet}
      - {name: Angry Gerald, role: rusher, like: Breacher's Hatchet, weapon: Garden Spade}
      - {name: Careful Gerald, role: sniper, like: Hushwood Recurve, weapon: Club Bow, morale: flees when critical}
      - {name: First-Aid Gerald, role: support, like: Plan B Revolver, weapon: Starting Pistol}
    words:
      inhabitants: 9
      folk: The Geralds
      warning: A man called Gerald, who was reading the meters. We have counted about four hundred of him.
      witness: Gerald
      witness look: Brown anorak, clipboard. He has written 1 on his hand, and so have all the others.
      story: There is another of me every few minutes. We got on at first. Then somebody asked which of us goes home to Maureen.
      threat: Most of me have worked out that if this closes, there will only be one. They have formed a committee, and it is guarding the
        middle. I did archery, I'm afraid.
      win: Prove that he is the first
      win skill: Deduction
      won: His is the only pen that has run out. He has to sit down.
      price: Take down his message for Maureen
      paid: It goes through nine drafts, and is mostly about the boiler.
      patrol: Several men in brown anoraks ask, all together, if they can help you.
      attack: The committee has put out chairs, and voted. “Nothing personal,” says Gerald, and Gerald seconds it.
      victory: The other Geralds look at their shoes, and make way.
      beaten: The Geralds fall out over what to do with you, and go off to hold a meeting.
      folk end: One Gerald comes out, and goes home. He has the look of a man who remembers four hundred afternoons.

  - name: The land is alive
    foes:
      - {name: Walking Boulder, role: tank, like: Tectonic Gavel, weapon: Its Own Weight}
      - {name: Loose Ground, role: rusher, like: Breacher's Hatchet, weapon: Jagged Edge}
      - {name: Spitting Crack, role: sniper, like: Hushwood Recurve, weapon: Splinters}
      - {name: Hidden Drop, role: assassin, like: Letter Opener, weapon: Sharp Lip}
    words:
      inhabitants: 10
      folk: The Ground
      warning: Nobody lives there. But we knocked in a marker post, and something said “Ow.”
      witness: The Ground
      witness look: A face, if you stand in the right place. You are standing on some of it.
      story: I was scenery. It was restful. Then something lodged in me, and it itched until I woke up. Would you mind moving your left
        foot?
      threat: It is inflamed round the middle, and I can't help what I do there, any more than you can help a sneeze. Some of me will be
        thrown at you.
      win: Find the itch, and scratch it
      win skill: Perception
      won: A shiver goes out to the horizon. The voice, when it comes back, is much friendlier.
      price: Pull out all the marker posts
      paid: There are sixty. It thanks you for each.
      patrol: The way ahead flinches, and parts of it get up.
      attack: Everything here is hot and swollen. The land heaves, and pieces of it tear loose and come at you.
      victory: The swelling goes down. A long breath comes out of every crack.
      beaten: The land swallows, and brings you up again further in.
      folk end: For the rest of the year, you never once trip.
