# Warpbot's own sample. What brings the party here, who asks a favour of it, and where it reports.
name: Hook
rows:
  - name: The last bus
    words:
      title: "{Last Bus to|Request Stop for|Night Service to} {land}"
      town: Marlpit Road
      brief: At ten past midnight the number 41 turned into Marlpit Road and did not come out of the other end. A Field stands there now,
        from the launderette to the war memorial.
      door: The Bus Depot
      door text: The depot has been made a command post by pushing two canteen tables together. Through the open shutters, where Marlpit
        Road should be, you can see {glimpse}.
      patron: Dispatcher Oyelaran
      patron look: She still has the headset on, and answers it whenever it crackles.
      ask: Ask about the bus
      favour: It was empty but for Wilf, and he jumped clear. He has asked me three times about his ticket machine. It was his father's. I
        said I would mention it.
      favour check: Look for the number 41
      favour found: The bus lies on its side with its indicator going. The ticket machine is under the driver's seat, and still rings.
      favour thanks: Wilf takes the ticket machine in both arms, and issues each of you a return.
      home: The Depot Canteen
      home text: Dispatcher Oyelaran takes the headset off at last, and turns over a clean page of the log.

  - name: The survey team
    words:
      title: "{Overdue from|No Word from|Second Team into} {land}"
      town: Sallow Cross
      brief: Three surveyors went into the Field at Sallow Cross to take readings for an hour. Two came back, a day later and from different
        directions. The third has not been seen.
      door: The Cordon
      door text: Yellow tape runs from a church gate to a chip van. Behind it the air has a skin, like milk, and under the skin is
        {glimpse}.
      patron: Captain Ferreira
      patron look: He has signed the form that lists her as lost, and has not sent it.
      ask: Ask about the third surveyor
      favour: Anneke Roos. She would never leave her notebook. If you find it closed and strapped, she walked away on purpose, and I can
        tear this form up.
      favour check: Follow the survey pegs
      favour found: The notebook sits on the last peg, closed and strapped. Inside the cover she has written “Found a way out, going the
        long way round.”
      favour thanks: Captain Ferreira reads the one line twice, and tears the form in half. Anneke Roos telephones from Lisbon that night.
      home: The Captain's Trailer
      home text: Captain Ferreira has the kettle on, and three chairs too few.

  - name: The wedding
    words:
      title: "{A Wedding on the Edge of|Carriages at Midnight for|Something Borrowed from} {land}"
      town: Linden Park
      brief: A Field opened in Linden Park between the soup and the speeches, and took the marquee. All ninety guests got out. It has grown
        by a tennis court every hour since.
      door: The Bandstand
      door text: Guests in ruined shoes sit along the bandstand steps, passing a bottle. The red carpet runs on across the lawn, and ends in
        {glimpse}.
      patron: Mrs Adeyemi-Holt
      patron look: The bride's mother, who has taken charge of the police.
      ask: Ask what was left behind
      favour: The register. They had both signed it, and the registrar says that without it nothing has happened. I have not spent two years
        on nothing happening.
      favour check: Search the wreck of the marquee
      favour found: The top table stands by itself, still laid. The register is under the cake, and the ink has dried.
      favour thanks: Mrs Adeyemi-Holt holds the register over her head, and the band, which has been waiting all night, starts up.
      home: The Park Gates
      home text: Mrs Adeyemi-Holt is waiting at the gates with a cheque book and a plate of sandwiches.

  - name: The hospital wing
    words:
      title: "{Visiting Hours in|The Corridor to|Ward Nine and} {land}"
      town: St Brannock's
      brief: The east wing of St Brannock's Hospital is a Field. The staff got the beds out in time, but there are patients in the west wing
        who can't be moved, and the edge has reached the lifts.
      door: The Fire Doors
      door text: Someone has wedged the fire doors with a drip stand. The lino goes on for three more paces, and then there is {glimpse}.
      patron: Sister Kowalczyk
      patron look: Nineteen hours into a twelve-hour shift.
      ask: Ask what she needs
      favour: There is a blue cold box from the pharmacy in there. It has a week of a drug that takes a fortnight to order, and the boy in
        bed four is on it.
      favour check: Hunt for the blue cold box
      favour found: The pharmacy trolley has rolled a long way. The box is strapped to it, and the little green light is on.
      favour thanks: Sister Kowalczyk checks the seal on the cold box, says “Good,” and runs.
      home: The Nurses' Station
      home text: Sister Kowalczyk looks you over for bleeding before she lets you speak.

  - name: The insurer
    words:
      title: "{Small Print for|Acts of God in|A Claim on} {land}"
      town: Tanner's Wharf
      brief: Eleven warehouses on Tanner's Wharf are inside a Field. Their insurer has lent the Bureau a car and a man, and would like it
        gone by the time the markets open.
      door: The Loading Bay
      door text: A long black car idles among the pallets. Its headlamps point into Warehouse Six, and light up {glimpse}.
      patron: Mr Quill
      patron look: A loss adjuster, with an umbrella that has never been wet.
      ask: Ask what is not in the contract
      favour: The night watchman is being blamed. His clock card would show that he raised the alarm in time. My employers would rather it
        stayed lost. I find that I would not.
      favour check: Find the watchman's hut
      favour found: The hut has come through whole. The card is in the clock, punched four minutes before the Field opened.
      favour thanks: Mr Quill slips the clock card into the middle of his report, where it can't be left out. He very nearly smiles.
      home: The Back of the Car
      home text: Mr Quill uncaps a pen, and asks you to begin at the beginning.

  - name: The school
    words:
      title: "{Home Time in|A School Trip to|Lost Property of} {land}"
      town: Coldharbour
      brief: The children of Coldharbour Primary knew about the Field behind the bike sheds for a week before any adult did. They had been
        charging each other to look. This morning it took the sheds.
      door: The Playground
      door text: Hopscotch squares run up to number seven. Where eight should be there is {glimpse}.
      patron: Mr Dunphy
      patron look: The caretaker, who is holding the line with a mop and some cones.
      ask: Ask if the children are all out
      favour: Counted them twice. But they sent the class tortoise in first, on a skateboard, to see if it was safe. His name is Admiral. I
        have had thirty of them crying since nine.
      favour check: Track a tortoise
      favour found: Admiral has covered eleven yards, and is eating something that has no name. He seems well.
      favour thanks: Mr Dunphy carries Admiral past the classroom windows at shoulder height. You can hear the cheering from the street.
      home: The Boiler Room
      home text: Mr Dunphy finds some mugs, and shuts the door on the head teacher.

  - name: The radio call
    words:
      title: "{Calling|Dead Air over|A Long Wave from} {land}"
      town: Gannet Point
      brief: For three nights the coastguard at Gannet Point has picked up a voice that reads out your names, and a map reference. The
        reference is a Field, which opened on the headland this afternoon.
      door: The Coastguard Hut
      door text: The wind has dropped for the first time in living memory. Past the last fence post the headland gives way to {glimpse}.
      patron: Watch Officer Brae
      patron look: She has the three nights on tape, and has stopped playing them.
      ask: Ask whose voice it is
      favour: Mine. Older, and very tired. If there is a transmitter in there, switch it off and bring me whatever she has left beside it. I
        want to know what I did.
      favour check: Home in on the signal
      favour found: "The set is running off a car battery, with nobody at it. A note is taped to the dial: “This time you sent for help.
        Well done.”"
      favour thanks: Watch Officer Brae reads the note, and pins it over the radio. That night there is nothing on the air but shipping.
      home: The Watch Room
      home text: Watch Officer Brae logs you back in, one name at a time.

  - name: The holdout
    words:
      title: "{Number Twelve and|A Garden in|Next Door to} {land}"
      town: Albion Terrace
      brief: Albion Terrace has been cleared, all but number twelve. The Field has had numbers two to ten, and the woman at twelve says that
        she has seen off worse and is not going anywhere.
      door: The Kitchen at Number Twelve
      door text: The kitchen is spotless. The window over the sink used to look on next door's bins, and now looks on {glimpse}.
      patron: Miss Edith Garrow
      patron look: Ninety-one, with a poker within reach.
      ask: Ask why she won't leave
      favour: It has got the end of my garden, and Frank is under the pear tree, in a biscuit tin. I told him I would not move house without
        him. Fetch him, and I shall think about it.
      favour check: Look for a pear tree
      favour found: The pear tree is in blossom, a long way from any garden. The tin is a spade's depth down, and has a castle on the lid.
      favour thanks: Miss Garrow dusts the tin and puts it on the dresser. “You have been gadding,” she tells it.
      home: The Front Parlour
      home text: Miss Garrow has got out the good cups, which she says is not to be taken as thanks.

  - name: The dig
    words:
      title: "{The Tunnel to|Mind the Gap to|Breaking Through to} {land}"
      town: Kingsmead
      brief: The machine that was boring the new Kingsmead line broke through last night, forty yards down, into open air. There is a Field
        under the city, and it is rising towards the streets.
      door: The Tunnel Face
      door text: You ride the spoil train to the end of the lights. Beyond the stopped cutters, where there should be clay, is {glimpse}.
      patron: Foreman Achterberg
      patron look: He has dug under three capitals, and never before been surprised.
      ask: Ask why the crew won't go back
      favour: Our saint fell through. Little plaster Barbara, from the niche by the cutters. You may laugh, but there is not a man here will
        go underground again until she is back.
      favour check: Sift the spoil for the saint
      favour found: She is standing upright on a heap of city clay, with a chip out of her tower and a tiny hard hat on.
      favour thanks: The whole shift takes off its helmets while Foreman Achterberg puts the saint back in her niche.
      home: The Site Office
      home text: Foreman Achterberg rolls up the plans to make room for you.

  - name: The one who ran
    words:
      title: "{Unfinished Business in|A Second Try at|What Was Left in} {land}"
      town: Weir Street
      brief: The Field in Weir Street was closed six years ago, and there is a medal to prove it. Last night it came back, in the same place
        and the same shape. The agent who got the medal has asked for you.
      door: The Room over the Pub
      door text: The blind has been down for six years. He lets it up, and across the street, between the bank and the florist's, is
        {glimpse}.
      patron: Tomas Reyl
      patron look: Retired. The medal is under a leg of the table.
      ask: Ask how he closed it
      favour: I never did. I ran, it went quiet by itself, and I let them think what they liked. I threw my badge away in there. I should
        like to hand it in properly.
      favour check: Retrace an old retreat
      favour found: The prints are six years old and far apart. The badge lies where they begin, face down.
      favour thanks: Tomas Reyl polishes the badge on his sleeve, puts it in an envelope with the medal, and asks if anyone has a stamp.
      home: The Saloon Bar
      home text: Tomas Reyl has come downstairs, which the landlady says is a first.
