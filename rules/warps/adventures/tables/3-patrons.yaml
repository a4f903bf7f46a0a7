# Warpbot's own sample. Who hires the party, and the favour that they ask.
name: Patron
rows:
  - name: The reeve
    words:
      patron: Reeve Aldith
      patron look: She has the village's money in a stocking, and has counted it twice.
      brief: The reeve has written to the lord three times, and has now given up and written to you.
      door: The Moot Hall
      door text: Everyone has come to the hall to look at you, and stands along the walls.
      ask: Ask who went before you
      favour: My nephew, with my father's sword. He came back without it, very fast. I do not want it talked about, but I do want the sword.
      favour check: Look for a dropped sword
      favour found: It lies where the running footprints start, still in its sheath.
      favour thanks: Reeve Aldith hangs the sword back over her hearth, and her nephew is able to come out of the loft.
      home: The Reeve's Table
      home text: Reeve Aldith clears the table, and puts the stocking on it.

  - name: The innkeeper
    words:
      patron: Barnaby Tuck
      patron look: An innkeeper with no guests, polishing a clean mug.
      brief: You only stopped for a bed. The innkeeper has torn up your bill, and sat down at your table.
      door: The Three Pigeons
      door text: The chairs of the inn are up on the tables, all but yours.
      ask: Ask about the empty stall
      favour: My mule bolted the night that it began. Duchess. She bites, and she has never done a day's work, and I can't sleep without her
        kicking the wall.
      favour check: Track a mule
      favour found: Duchess is standing in the one sheltered spot for miles. She bites you, and sets off for home.
      favour thanks: Barnaby Tuck has a fresh bandage on his hand, and can't stop smiling.
      home: The Taproom
      home text: Barnaby Tuck has seen you coming, and has drawn one each.

  - name: The priest
    words:
      patron: Brother Anselm
      patron look: Young, with knees worn through from asking.
      brief: The priest has prayed for help for nine days, and has decided that you are it.
      door: The Shrine Porch
      door text: The shrine's step is heaped with offerings, and they are getting smaller.
      ask: Ask why he does not go himself
      favour: I did. I took the saint's finger with me for courage, and it did not work, and I dropped it. They are all still praying to the
        empty box.
      favour check: Search for a small silver case
      favour found: A bird has built it into a nest. The finger is inside, pointing at you.
      favour thanks: Brother Anselm slips the finger back into its box, and his voice comes down an octave.
      home: The Vestry
      home text: Brother Anselm has broken open the roof fund.

  - name: The children
    words:
      patron: Tib
      patron look: Nine years old, and spokesman for the rest.
      brief: The elders can't agree what to do, so the children have hired you, with a jar of coins that they say they found.
      door: Behind the Woodpile
      door text: You are led to a den, and made to swear on a dead beetle.
      ask: Ask what else is in the bargain
      favour: Our kite. It came down out there, and we are not allowed. It is red, and it took all winter, and it is made of Wat's mother's
        petticoat, so we need it back by wash day.
      favour check: Look out for a red kite
      favour found: It is caught high up, with hardly a tear.
      favour thanks: The petticoat is back on the line with an hour to spare. You are all made members.
      home: The Den
      home text: Tib hears your report with folded arms, and sends someone for the jar.

  - name: The merchant
    words:
      patron: Mistress Corvane
      patron look: A trader in good boots, who is owed money by everyone here.
      brief: A trader has a year's credit sunk in the place, and says that she is only protecting it.
      door: The Counting Wagon
      door text: A wagon with a stovepipe is drawn up on the outskirts. Inside, it is all little drawers.
      ask: Ask what she has lost
      favour: My clerk ran off that way with the debt book, and came back without it. Find it. I have not decided what I shall do with it,
        so you need not look at me like that.
      favour check: Hunt for the debt book
      favour found: It is wedged under a stone, wrapped in oilcloth. Half the debts have been struck out, in her own hand.
      favour thanks: Mistress Corvane asks if you read it. You say no. She says that is just as well, and adds to your purse.
      home: The Wagon Step
      home text: Mistress Corvane has her scales out already.

  - name: The old soldier
    words:
      patron: Sergeant Hobb
      patron look: He has one leg, and has put on his old breastplate to meet you.
      brief: An old soldier means to see to it himself, and his daughter has begged you to get there first.
      door: The Sergeant's Yard
      door text: In one yard a grindstone is going, and a pack stands ready.
      ask: Ask how far he got
      favour: Far enough to lose my good leg. The oak one, with the brass foot. It stuck, and I came home on a rake. Bring it back, and I
        will say no more about going.
      favour check: Look for a wooden leg
      favour found: It is standing upright by itself, at attention.
      favour thanks: Sergeant Hobb straps on the leg, stamps twice, and unpacks.
      home: The Sergeant's Bench
      home text: Sergeant Hobb wants it as a proper report, from the left.

  - name: The midwife
    words:
      patron: Goody Marl
      patron look: She delivered everyone in the village, and still speaks to them accordingly.
      brief: The midwife stopped you in the road, looked at your teeth, and said that you would do.
      door: The Drying Loft
      door text: You are taken up to a loft, and talk under bunches of herbs, with your heads bent.
      ask: Ask what she is short of
      favour: Mothersease. A grey leaf with a red stalk. It only grows out that way, and I have twins coming at the month's end, and one of
        them is sideways.
      favour check: Look for a grey leaf with a red stalk
      favour found: There is a whole bed of it, behind a rock. You leave the roots.
      favour thanks: Goody Marl sniffs the leaves, and says that you picked them wrong. The twins will be named after two of you.
      home: The Midwife's Kitchen
      home text: Goody Marl has been round every house with a bowl, and nobody dared to give less.

  - name: The lord's steward
    words:
      patron: Steward Pell
      patron look: He came to collect the tax, and has been too ashamed to leave.
      brief: The lord's steward is paying you out of the tax, and will put it down as road repairs.
      door: The Tithe Office
      door text: In the tithe office the tax chest stands open and nearly empty, with a cat in it.
      ask: Ask why he is so pale
      favour: I went to see for myself, and lost the lord's seal. Anyone who finds it can sign anything. I could be hanged, and with that
        seal they could do the paperwork.
      favour check: Comb the ground for a seal ring
      favour found: It glints in a hoofprint, on a broken ribbon.
      favour thanks: Steward Pell kisses the seal, and at once uses it to let the village off a year's tax.
      home: The Steward's Desk
      home text: Steward Pell writes “To mending of roads”, and looks up.

  - name: The accused
    words:
      patron: Yeva Thorn
      patron look: A stranger here for only twenty years. There is egg on her shutters.
      brief: The village has begun to say that it is the foreign woman's doing. She would like it cleared up before they finish saying it.
      door: The Last Cottage
      door text: One cottage stands a little apart. Its owner unbars the door, and bars it again behind you.
      ask: Ask why she stays
      favour: My husband is buried here. I put up a little house for his soul, out there, as we do at home, and I have not dared go to it.
        Would you see if it still stands, and put this crust in it?
      favour check: Find the little soul house
      favour found: It has blown over. You set it up and put in the crust, and find that someone from the village has been leaving flowers.
      favour thanks: You tell Yeva Thorn about the flowers. She thinks about it, and takes the bar off the door.
      home: Yeva's Doorstep
      home text: Yeva Thorn pays in foreign gold, from the hem of her wedding dress.

  - name: The last hero
    words:
      patron: Dame Orrery
      patron look: She killed a dragon once, and now needs help with stairs.
      brief: The village has a hero of its own, but she is eighty-four, and is putting the work out.
      door: The Hero's Parlour
      door text: In the hero's parlour a very large skull takes up most of the room. She keeps her wool in it.
      ask: Ask for her advice
      favour: Look before you hit it. I wish that I had. And I buried a bottle out there, under a stone like a loaf, the day that I retired.
        I should like to drink it while I can.
      favour check: Look for a stone like a loaf
      favour found: The bottle is there, black with age, and two cups.
      favour thanks: Dame Orrery draws the cork with her remaining tooth, and pours the first cup for the skull.
      home: The Hero's Fireside
      home text: Dame Orrery puts down her knitting. “Well?” she says. “Did you look first?”
