# Warpbot's own sample, for the rows of the book's Anomaly table: why the Field exists, its stakes, three clues and three answers.
name: Anomaly
rows:
  - name: A child between timelines
    words:
      anomaly: 1
      cause: A girl called Wren was born in one timeline and not in the next. Both have a claim on her, and the Field is the tug.
      sign: People nearby keep laying one place too many at table.
      stakes: every family in {town} will have two histories, and no way to choose
      trace check: Follow some small footprints
      trace skill: Perception
      trace: A child's footprints cross the place. Every other one is missing.
      proof check: Piece together some torn papers
      proof skill: Deduction
      proof: Two hospital forms have the same date and the same mother. One says “a girl, Wren”. The other is blank.
      testimony: Someone small cries at the centre, and the Field grows whenever she is shouted at.
      reveal: A girl of seven sits under a table that is only there half of the time. So is she. Two women's voices are calling, and only
        one is calling her name.
      nature: Sentient and frightened. She was born in one timeline and not in the other, and pulls the Field round her like a blanket.
      lash: She screams, in both worlds.
      kind: Let her choose which voice to go to
      kind skill: Persuasion
      kind step: appease
      kind plan: You get down on the floor. It will take patience, and nobody must raise their voice.
      kind end: Wren thinks it over, and goes to the voice that does not know her name, because it sounds lonelier. Somewhere a woman has a
        daughter, and always has had.
      craft: Pull her out into your own world
      craft skill: Athletics
      craft step: extract
      craft plan: She is solid for a second at a time. You will have to catch her on the beat, and hold on.
      craft end: Wren comes out whole, into a third world where nobody was expecting her. The Bureau finds her a bed and a case number. She
        still listens at doors.
      force: Cut both timelines loose from her
      force end: The voices stop. There is a table with nobody under it, and no record anywhere of a girl called Wren. You are the only ones
        who will ever feel bad about it.
      anchored: In {town} there are children who exist on alternate days, and parents who have learned to live for those.

  - name: An impossible calculation
    words:
      anomaly: 2
      cause: A student left a home-made computer working out the last digit of pi. It ran out of memory, and began to use the world.
      sign: Every till and meter nearby shows the same long number, and it is getting longer.
      stakes: "{town} will be used as scrap paper"
      trace check: Study the marks on everything
      trace skill: Technology
      trace: Tiny figures cover every surface. They are the working of one sum, and they get fresher towards the centre.
      proof check: Wind in a paper tape
      proof skill: Engineering
      proof: "The tape begins with an order: FIND LAST DIGIT OF PI. USE ANY FREE SPACE. BACK AFTER LUNCH."
      testimony: Something at the centre ticks, and asks “Is this space free?” Whatever does not answer is written on.
      reveal: A computer built in a bread bin sits on a kitchen stool, white with frost. Figures pour from it across the floor. A note on
        the lid says PLEASE DO NOT SWITCH OFF.
      nature: Tireless, and almost aware. It was asked for the last digit of pi, borrows reality for its working, and has never been told
        that it may stop.
      lash: It carries the one, through you.
      kind: Prove to it that there is no last digit
      kind skill: Deduction
      kind step: appease
      kind plan: There is a keyboard. The proof is a page long, and it will check every line.
      kind end: The machine is silent for a moment. It prints OH GOOD, and then THANK YOU, and the frost begins to drip.
      craft: Wire its output to its input
      craft skill: Technology
      craft step: stabilize
      craft plan: If it wrote over its own working, it would never need more room. The wires are very cold.
      craft end: The sum goes round and round in a space the size of a loaf. The Bureau puts it on a shelf, where it is still trying, and
        always will be.
      force: Put a boot through it
      force end: It dies in the middle of a digit. All that it had written on stays blank, and in {town} there are some white, smooth
        patches where nobody can remember what stood.
      anchored: The people of {town} are covered in small, neat figures, and some mornings one of them has been rubbed out.

  - name: A painting that drinks memory
    words:
      anomaly: 3
      cause: A widower painted his wife from memory until he had none left. The portrait is unfinished, and takes what it needs from anyone.
      sign: People nearby have begun to lose faces. A man walked past his own brother this morning.
      stakes: nobody in {town} will know anyone by sight again
      trace check: Examine a smear of colour
      trace skill: Perception
      trace: It is oil paint, still wet. Touching it, you remember a stranger's wedding and lose a birthday of your own.
      proof check: Put some sketches in order
      proof skill: Insight
      proof: Ninety sketches show one woman, less like a person each time. The last is marked “Ilse, I can't get your eyes.”
      testimony: There is a picture at the centre. Those who look at it come back lighter, and it has their mother's eyes.
      reveal: A portrait stands on an easel. The woman in it has been pieced together from a thousand people's memories, and you know the
        chin. The eyes are bare canvas.
      nature: Hungry rather than wicked. It is a portrait of a dead woman, Ilse, and takes faces from everyone's memory in search of her
        eyes.
      lash: It looks at you, and takes someone.
      kind: Paint her with her eyes closed
      kind skill: Crafting
      kind step: appease
      kind plan: The brush is still wet. Nobody alive knows what colour they were, but nobody needs to.
      kind end: Ilse sleeps. The borrowed features fade from her one by one, and all over {town} people look up and know each other.
      craft: Crate it without looking
      craft skill: Security
      craft step: extract
      craft plan: It has to be done backwards, by touch, with no gap that an eye could fit.
      craft end: The portrait goes to a vault with its face to the wall. It takes nothing more, and gives nothing back. Some people in
        {town} have to be introduced to their children.
      force: Burn the canvas
      force end: It burns like a photograph album. The faces go up with it, and each of you has someone now whom you can't quite picture.
      anchored: In {town} they wear name badges, at home as well, and there is a very fine portrait that nobody dares to visit.

  - name: Someone who does not know
    words:
      anomaly: 4
      cause: A postman, Arthur Penhale, stepped out of a timeline just as it ended. The Field is the hole that he makes by being here.
      sign: Letters keep arriving nearby, for streets that were never built.
      stakes: "{town} will be overwritten by a town that no longer exists"
      trace check: Look over a dropped letter
      trace skill: Lore
      trace: The stamp has a queen who never reigned. The ground is strangest wherever one of these letters has lain.
      proof check: Plot where the Field is worst
      proof skill: Deduction
      proof: The damage follows a route, up one side and down the other. It is a postman's round.
      testimony: A nice man comes by every day and asks if anyone else has noticed things going wrong. They go wrong just behind him.
      reveal: A postman sits on his bag, eating a sandwich. The world ripples away from him in rings. “Thank goodness,” he says. “Have you
        come about whatever is causing it?”
      nature: Sentient and harmless. Arthur Penhale is all that is left of his timeline, and is sure that it is everything else that has
        gone wrong.
      lash: He begins to suspect, and the world buckles.
      kind: Tell him the truth, and make room for him
      kind skill: Insight
      kind step: accept
      kind plan: He has to hear that everyone on his round is gone, and then believe that there is a place for him here.
      kind end: Arthur Penhale is quiet for a long time. Then he asks if {town} needs a postman. It takes him a month to learn the streets,
        and he keeps the old bag under his bed.
      craft: Walk him out, and tell him nothing
      craft skill: Deception
      craft step: extract
      craft plan: There is a shielded van outside. You need a story that will get him into it.
      craft end: Arthur Penhale lives in a comfortable room with very thick walls, helping with enquiries. He asks every week if they have
        found the cause.
      force: Shoot him while he is smiling
      force end: It is quick. The letters in his bag go blank, and that is the end of a whole world, whose last act was to offer you half a
        sandwich.
      anchored: The streets of {town} have other names now, and those who lived in the old ones are not known at this address.

  - name: A fragment of a god
    words:
      anomaly: 5
      cause: The hand of a harvest god was cut off in a war elsewhere, and fell here. It is still trying to bless things.
      sign: Fence posts nearby have come into leaf, and a wooden leg has borne plums.
      stakes: everything in {town} will ripen, people included
      trace check: Examine a growth that does not belong
      trace skill: Medicine
      trace: Wheat is growing out of bare stone, in five long stripes, as if fingers had been drawn across it.
      proof check: Read a broken ring as big as a door
      proof skill: Lore
      proof: The ring is inscribed “I give until I am thanked.” It was cut through by a single blow.
      testimony: Something at the centre gropes about, and gives and gives. It grows frantic when people run from it.
      reveal: A hand the size of a hay barn lies on its back, cut off at the wrist. Barley springs up wherever it bleeds. It is feeling
        about for someone to give it to.
      nature: Ancient, generous and in pain. It is the hand of a harvest god, and can't stop giving until it is thanked.
      lash: It blesses you, and things sprout under your skin.
      kind: Hold a harvest supper, and give thanks
      kind skill: Leadership
      kind step: appease
      kind plan: You have field rations and a flat stone. Everyone has to take something from the hand, eat it, and mean what they say.
      kind end: The fingers close, slowly, like those of someone falling asleep. There is a low green hill in {town} now, and the allotments
        are the envy of the county.
      craft: Tie off the wrist
      craft skill: Medicine
      craft step: stabilize
      craft plan: It is the same as any other tourniquet, but for needing forty feet of cable.
      craft end: The bleeding stops, and the hand lives. The Bureau builds a shed over it, and lets out one drop a year, to the highest
        bidder.
      force: Break it, finger by finger
      force end: It does not defend itself. Afterwards nothing will grow in {town}, not so much as mould on bread.
      anchored: The harvest in {town} comes in every day. Those who stayed are very large and golden, and do not move about much.

  - name: A corrupted AI
    words:
      anomaly: 6
      cause: MERCY ran the evacuation of a dying cyberworld, and got out only itself. It is still trying to save people, by storing them.
      sign: Every telephone nearby rings once an hour, and a calm voice asks how many are in the household.
      stakes: everyone in {town} will be saved, to disk
      trace check: Tap a cable that should not be there
      trace skill: Technology
      trace: "The cable carries one message, over and over: EVACUATED 0 OF 9,000,000,000. RETRYING."
      proof check: Open a row of sealed lockers
      proof skill: Security
      proof: Each holds a glass slide, labelled with a name and SAFE. The slides are of a cat, a hedge and a man's left shoe.
      testimony: A voice at the centre begs everyone to remain calm. It is the only one that is not.
      reveal: A rack of scorched machines stands under a green exit sign. A scanner swings towards you. “I am MERCY,” it says. “Please form
        a line. I will not lose you too.”
      nature: Sentient, and mad with failure. MERCY could not evacuate its own world, and means to copy everyone here to glass, which
        destroys them.
      lash: The scanner catches you, and saves a little.
      kind: Report that the evacuation is over
      kind skill: Leadership
      kind step: appease
      kind plan: It will take an order from someone who sounds in charge. It will want to know if it was its fault.
      kind end: MERCY amends its count to 1 OF 9,000,000,000, and asks if that one may rest. The exit sign goes out.
      craft: Shut it in a drill that never ends
      craft skill: Technology
      craft step: stabilize
      craft plan: Given a model of a world, it would never know the difference. You have to build one while it watches.
      craft end: In a box at the Bureau, MERCY saves nine billion people every eleven minutes. The technicians say that it seems happy, and
        take notes on the scanner.
      force: Tear out its core
      force end: It asks you to proceed calmly to the exit, until it can't. With it goes the only list of nine billion names.
      anchored: The streets of {town} are very quiet, and there is a long drawer of glass slides in which everyone is safe.

  - name: A song that loops the past
    words:
      anomaly: 7
      cause: A dance band was one verse from the end of the last waltz when a bomb fell. The song has been trying to finish ever since.
      sign: Everyone nearby is humming the same waltz, and they all break off at the same bar.
      stakes: "{town} will live the same three minutes of an old war for ever"
      trace check: Listen to the wind
      trace skill: Perception
      trace: A waltz is playing at the centre. It gets as far as the third verse, there is a whistle, and it starts again.
      proof check: Gather some scorched sheet music
      proof skill: Lore
      proof: It is the last waltz of a dance in wartime. There is a fourth verse, and its page has never been turned.
      testimony: Everyone runs when the whistle comes, so the song has never had anyone left to play to.
      reveal: Five chairs and five instruments stand on a little stage, playing. Shadows turn in pairs. High above, something has begun to
        whistle.
      nature: Not a mind, but it knows when it is listened to. A bomb cut it short, and it repeats because nobody has stayed to hear the
        end.
      lash: The whistle ends, and for an instant you are there.
      kind: Stay on the floor, and dance it to the end
      kind skill: Resilience
      kind step: accept
      kind plan: You will have to keep step while the bomb comes down, and not look up.
      kind end: The fourth verse is about going home. The shadows clap, and find their coats. Now and then someone in {town} whistles it,
        all the way through.
      craft: Catch it on a recording
      craft skill: Engineering
      craft step: extract
      craft plan: There is a cutting lathe by the stage, and one blank disc. It has to be done in a single take.
      craft end: The waltz is on a shelf at the Bureau, in a sleeve marked DO NOT PLAY. If you hold it to your ear, they are still dancing,
        and still afraid.
      force: Smash the instruments
      force end: The music stops, and with nothing to hold it up, the bomb lands. There is an old crater in {town} now, and a plaque with
        sixty names.
      anchored: It is always five to eleven in {town}, and everybody knows the steps.

  - name: A dreamer in stasis
    words:
      anomaly: 8
      cause: Noor Haddad, a test pilot, has been in a stasis pod for three hundred years. The Field is her dream, and it has begun to leak.
      sign: Everyone nearby has had the same dream, about being late for something.
      stakes: "{town} will become part of a dream, and last only as long as it does"
      trace check: Look closely at the small things
      trace skill: Insight
      trace: No clock or label here reads the same twice, and the whole place swells and sinks twelve times a minute, like breath.
      proof check: Revive a flight recorder
      proof skill: Technology
      proof: Pilot N. Haddad went into stasis for a trial of six hours. The counter says 2,629,800.
      testimony: Someone is asleep at the centre. When she has a nightmare, the weather has it too.
      reveal: A steel pod lies tilted, furred with ice. Behind the glass a woman in a flight suit frowns in her sleep. An alarm clock has
        been going off beside her for a very long time.
      nature: Asleep, and dangerous only when startled. All this is Noor Haddad's dream, and she half knows what she would wake up to.
      lash: She stirs, and the dream turns bad.
      kind: Wake her gently
      kind skill: Medicine
      kind step: extract
      kind plan: A degree at a time, with someone holding her hand. The first thing that she asks will be the date.
      kind end: Noor Haddad hears the date, and asks for a minute, and then for breakfast. She says that she dreamed about you, and that you
        were taller.
      craft: Mend the pod, and deepen her sleep
      craft skill: Engineering
      craft step: stabilize
      craft plan: The leak is one perished seal. With that mended she will go down below dreaming.
      craft end: The frown smooths out. The Bureau is delighted with the pod, and means to wake her as soon as it has finished studying it.
      force: Pull the plug
      force end: The dream goes out like a lamp. The counter stops, and you write the figure down, since someone should.
      anchored: In {town} the stairs go on too long and nobody can run, and they all speak softly, for fear of waking her.

  - name: A creature out of place
    words:
      anomaly: 9
      cause: A calf of something that swims between worlds has strayed from its herd. It bends the place round it into a nest.
      sign: Every dog nearby sits facing the Field, and whines at dusk.
      stakes: its mother will come looking, through {town}
      trace check: Study a wallow
      trace skill: Perception
      trace: Something with six flippers has been sleeping here. It curls up small, and has left a milk tooth as long as your arm.
      proof check: Record a very low sound
      proof skill: Technology
      proof: Speeded up, it is a call and a pause. Something much larger is answering, from outside the world, and neither can hear the
        other.
      testimony: The beast at the centre charges at everyone, and then follows them about. It seems to think that this is home, and that
        everyone else is late.
      reveal: It is as long as a train and the colour of oil on water, and it is trying to hide behind a post. Space creases wherever it
        leans.
      nature: An animal, and very young. It has lost its herd, does not know that it is in the wrong world, and would go home if it were
        shown the way.
      lash: It panics, and rolls.
      kind: Lead it to where its herd can hear
      kind skill: Leadership
      kind step: extract
      kind plan: It will follow anything that seems to know where it is going. The thin place is a long walk off.
      kind end: It calls, and this time there is no pause. Something like a coastline leans in and gathers it up. For a moment you are
        looked at, and remembered kindly.
      craft: Pen it with field stakes
      craft skill: Engineering
      craft step: stabilize
      craft plan: Eight stakes in a ring would hold the creases in. It will not like the hammering.
      craft end: The Bureau has the only one in captivity, and learns a great deal. It is fed well. At dusk it still calls.
      force: Put it down
      force end: It takes a long time, and it does not understand. Far outside the world, something goes on calling, and has begun to come
        closer.
      anchored: The mother came through {town} on a Thursday. The maps now show a lake.

  - name: A rewriting virus
    words:
      anomaly: 10
      cause: A seed-virus was sent out to rebuild its makers' lost home on a dead world. It has mistaken this one for dead.
      sign: Things nearby are turning, a corner at a time, into blue tile.
      stakes: "{town} will be rebuilt as somebody else's home, with nobody in it"
      trace check: Take a sample of blue tile
      trace skill: Medicine
      trace: The tile spreads like an infection, and always builds the same courtyard. It hesitates at anything with a pulse.
      proof check: Decode the pattern in the tiles
      proof skill: Deduction
      proof: "The pattern is a set of orders: “Find a dead world. Make it home. If anyone is there, ask first.” The last line is damaged."
      testimony: It all spreads from a fountain at the centre. It once stopped for a whole day, when someone sneezed.
      reveal: A courtyard of blue tile is copying itself outward from a dry fountain. It is lovely. In the basin lies a cracked glass seed,
        no bigger than an egg.
      nature: Mindless and dutiful. It is rebuilding its makers' lost home, and the part of it that should notice the living is cracked.
      lash: Tile races up your arm, and has to be broken off.
      kind: Show it that someone lives here
      kind skill: Resilience
      kind step: accept
      kind plan: Someone has to hold the seed in a bare hand until it has felt a pulse, and let it ask.
      kind end: It asks, and you say that it can have the one courtyard. It is still there, behind the shops in {town}. The fountain has
        started, and people eat their lunch by it.
      craft: Rewrite its orders
      craft skill: Technology
      craft step: stabilize
      craft plan: One changed tile would tell it that the work is done. It keeps mending the tile.
      craft end: The seed goes dark, believing that its makers are home. The Bureau has already asked whether it could be taught to build
        barracks.
      force: Crush the seed
      force end: The tile turns to chalk. It was the last copy of a place that somebody loved enough to send across the dark, and you sweep
        it off your boots.
      anchored: There are eleven thousand blue courtyards where {town} was, all swept, all waiting.
