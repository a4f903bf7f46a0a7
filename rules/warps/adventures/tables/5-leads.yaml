# Warpbot's own sample. What the village blames, wrongly.
name: False lead
rows:
  - name: The hermit
    words:
      lead: The Hermit's Hut
      theory: There is a hermit out there who shook his stick at us, the very week that it began.
      lead hint: A thread of smoke shows where the hermit lives.
      lead text: The hut is hung with little skulls and bundles. Someone inside is chanting.
      lead check: Listen at the wall
      lead skill: Sense+Agl
      lead truth: The hermit is chanting the names of his goats. He shakes his stick at everyone, and knows nothing.
      doubt: The hermit's own fence is down and his own path overgrown. He has not been out for months.

  - name: The standing stone
    words:
      lead: The Leaning Stone
      theory: A carter knocked the old stone crooked in the spring. We all said that no good would come of it.
      lead hint: On the skyline stands the old stone, leaning.
      lead text: The stone is twice your height, and cut with signs. There is a dark gap under its heel.
      lead check: Read the signs
      lead skill: Int+1D
      lead truth: The stone says that it is eleven miles to a town that no longer exists. It is a milestone.
      doubt: The lichen on the stone has grown level. It has leaned like that for a century.

  - name: The next village
    words:
      lead: The Neighbours' Boundary
      theory: It is them over the hill. They have hated us since the business with the bell.
      lead hint: A well-trodden path goes off towards the neighbours' land.
      lead text: There is a row of fresh charms along the boundary, all facing your way, and a man on guard with a flail.
      lead check: Get the guard talking
      lead skill: Cha+1D
      lead truth: The neighbours are terrified that it will spread, and think that it is a judgement for the business with the bell.
      doubt: All the footprints on the neighbours' path stop short, and go back faster than they came.

  - name: The players
    words:
      lead: The Painted Wagon
      theory: Some players came through just before, with a conjuror. He took an egg out of my ear, and I have not felt right since.
      lead hint: Wheel ruts lead off, with a spangle in one of them.
      lead text: A wagon painted with stars has lost a wheel. A horned figure is sitting on the step, with its head in its hands.
      lead check: Search the wagon
      lead skill: Sense+Dex
      lead truth: The conjuror's magic is all string and pockets. The players have been stuck here since before it began, and the horns come
        off.
      doubt: The players' ruts are older than the trouble, and they go the wrong way.

  - name: The fallen star
    words:
      lead: The Star Pit
      theory: A star fell out there at midsummer. It stands to reason.
      lead hint: A scorched furrow points to where the star came down.
      lead text: At the end of the furrow is a pit, and in the pit a black lump that draws your knife towards it.
      lead check: Dig it out
      lead skill: Str+Endr
      lead truth: The star is a lump of good iron, quite cold, with a bird nesting behind it. Someone else has tried digging, and left their
        things.
      doubt: Two years of weather have softened the star's furrow. It fell long before the trouble.

  - name: The gibbet
    words:
      lead: The Gibbet
      theory: We hanged a man at the crossways last year, and he said that we would be sorry.
      lead hint: You can hear the gibbet creaking from here.
      lead text: The cage swings at the crossways, and it is empty. The lock has been opened from outside.
      lead check: Look for where he went
      lead skill: Sense+Int
      lead truth: The hanged man's mother took him down and buried him. He lies quiet, under a neat cairn.
      doubt: Crows sit on the gibbet quite at ease. Nothing uncanny has been near it.

  - name: The black dog
    words:
      lead: The Black Dog's Den
      theory: A black dog has been seen, as big as a calf, with eyes like coals. It always comes before a trouble.
      lead hint: Huge paw prints go off to one side.
      lead text: The prints end at a hole under a bank. Something in there is breathing, and two red points look out.
      lead check: Coax it out
      lead skill: Cha+Spirit
      lead truth: The black dog is a dead pedlar's mastiff, with sore eyes. It has been guarding his pack, and is glad to be relieved.
      doubt: The black dog's prints wander from one rubbish heap to the next. Omens do not scavenge.

  - name: The alchemist
    words:
      lead: The Alchemist's Kiln
      theory: A scholar has taken the old kiln, and there are green flames at night, and a smell.
      lead hint: A smell of bad eggs comes from the direction of the old kiln.
      lead text: Glass pipes stick out of the kiln at all angles. There is a bang, and somebody says “Interesting.”
      lead check: Make sense of the apparatus
      lead skill: Int+Sense
      lead truth: The scholar is trying to make a cheaper soap. He had not noticed that there was a village.
      doubt: The wind has blown from the village to the kiln all season, and never the other way.

  - name: The new bell
    words:
      lead: The Founder's Pit
      theory: It began when we had the bell recast. They say that the founder put something in the metal.
      lead hint: A track of cinders leads to the pit where the bell was cast.
      lead text: The broken mould lies in its pit. There are marks inside the clay that are no prayer of yours.
      lead check: Piece the mould together
      lead skill: Dex+Int
      lead truth: The marks are the founder's own name, backwards. All that he put in the metal was too much tin.
      doubt: The bell was cast a full season before the trouble, and rang sweetly all that time.

  - name: The dancing ring
    words:
      lead: The Dancing Ring
      theory: The young people have been dancing in the ring of white stones, whatever they tell you. Something has been stirred up.
      lead hint: A ribbon on a stick marks the way to the ring.
      lead text: The ring is ten paces across, and trodden flat. There are small lights behind the stones, and a sound of giggling.
      lead check: Step into the ring
      lead skill: Spirit+1D
      lead truth: The lights are lanterns, and the giggling is a girl from the village. She will give you anything not to mention it.
      doubt: All the prints that lead to the ring are in pairs, and in village shoes.
