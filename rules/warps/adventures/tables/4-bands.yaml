# Warpbot's own sample. Who bars the way, and one of theirs who might talk.
name: Foes
rows:
  - name: Bandits
    foes:
      - {name: Toll Captain, role: tank, morale: yields when critical}
      - {name: Toll Cutthroat, role: rusher, morale: flees when wounded}
      - {name: Toll Slinger, role: sniper, morale: flees when wounded}
      - {name: Toll Knifeman, role: assassin}
    words:
      folk: The Toll Men
      warning: The Toll Men have moved in out there, since nobody dares to go and shift them. They charge for the road, and then for your
        boots.
      witness: Half-Ear Nan
      witness look: The bandits' cook, until she was asked to cook a dog.
      story: I joined for the company. It was all songs at first. Now the captain has found a place that the law is scared of, and he means
        to keep it scary.
      threat: The captain stands in front with a shield, and a man with a knife goes round behind you. The rest will run if you hurt them.
      win: Praise her cooking, and finish it
      win skill: Fort+Cha
      won: Nobody has ever asked for more. She sits down beside you.
      price: Help her to move camp
      paid: She has a great many pans.
      patrol: A pole has been laid across the way, and some men get up from beside it.
      attack: The Toll Men have been told that you are coming. Their captain names a price, and raises it when you reach for your purse.
      victory: The toll box has been left behind.
      beaten: They take their toll, roll you into a ditch, and go off to drink it.
      folk end: Half-Ear Nan has followed you back, and is already criticising the village's ovens.

  - name: Deserters
    foes:
      - {name: Ragged Ensign, role: tank, morale: yields when critical}
      - {name: Ragged Swordsman, role: rusher}
      - {name: Ragged Skirmisher, role: sniper, morale: flees when wounded}
      - {name: Ragged Chaplain, role: support, morale: yields when wounded}
    words:
      folk: The Ninth Company
      warning: There are soldiers out there, from the war. Nobody has told them who won, and they kill anyone who might report them.
      witness: Drummer Col
      witness look: Fifteen, in a coat made for a man. He has burned the drum.
      story: We were the Ninth. We ran at Harl Bridge, and kept on. The ensign says that we shall all hang if we are seen, so we hide where
        nobody comes.
      threat: They still form a line, and the chaplain keeps them on their feet. Get past the ensign's shield and they will remember that
        they ran before.
      win: Convince him that there is a pardon
      win skill: Cha+Int
      won: It was cried two years ago. He asks you to say it again.
      price: Write a letter home for him
      paid: He has a lot of sisters, and a message for each.
      patrol: Someone asks for a password that was changed years ago.
      attack: A rag of a flag goes up, and what is left of the Ninth Company falls in beneath it.
      victory: The flag lies where it fell. It has been darned with great care.
      beaten: They argue about hanging you, lose their nerve, and break camp in the night.
      folk end: Drummer Col sets off for home with a loaf under each arm.

  - name: A cult
    foes:
      - {name: Ash Prophet, role: glass cannon}
      - {name: Ash Zealot, role: rusher}
      - {name: Ash Doorkeeper, role: tank}
      - {name: Ash Cantor, role: support, morale: yields when wounded}
    words:
      folk: The Ashen
      warning: Some people in grey have come, who say that our trouble is holy. They have gone out to worship it, and they won't have it
        stopped.
      witness: Sister Ember
      witness look: She has washed the ash off half of her face.
      story: My name is Joan, really. The prophet said that the end had begun here, and I had nothing else on. But I have seen the village,
        and they are just people.
      threat: The prophet throws fire, and falls over if you reach him. The doorkeeper is there to see that you don't.
      win: Argue the prophet's book with her
      win skill: Int+Spirit
      won: You point out that the world was also to end last spring. She had been wondering about that.
      price: Keep her last vigil with her
      paid: She wants to be sure. Nothing speaks to her, all night long.
      patrol: Grey figures are kneeling across the way, and they have clubs under their robes.
      attack: The Ashen stand in a ring, humming. Their prophet points at you, and his finger begins to smoke.
      victory: The humming has stopped, and the world has not.
      beaten: They leave you laid out as an offering, and withdraw to a respectful distance.
      folk end: Joan gives her grey robe to a scarecrow.

  - name: A wolf pack
    foes:
      - {name: Pack Mother, role: tank, like: Grey Wolf}
      - {name: Pack Runner, role: rusher, morale: flees when wounded, like: Grey Wolf}
      - {name: Pack Stalker, role: assassin, like: Grey Wolf}
      - {name: Pack Yearling, role: rusher, morale: flees when wounded, like: Grey Wolf}
    words:
      folk: The Hunters' Lodge
      warning: Wolves. With nobody going out there, they have got bold, and they have stopped being afraid of fire.
      witness: Old Fenn
      witness look: A wolf hunter, with his foot in one of his own traps.
      story: Thirty years I have been after that old she-wolf, and she walked me into this like a lamb. She came and looked at me
        afterwards. I think that she was embarrassed.
      threat: She shows herself in front, and the others come from the sides. Stand back to back. The young ones will run at the first cut.
      win: Spring the trap without a word
      win skill: Str+Dex
      won: You get it off, and talk about the weather. He is more grateful for the second.
      price: Make him a crutch, and a fire
      paid: He tells you that you are doing both wrong.
      patrol: Grey shapes have been keeping pace with you for an hour. Now they stop.
      attack: An old she-wolf sits in the open, watching you. You have just time to wonder where the others are.
      victory: What is left of the pack goes off in single file.
      beaten: Something frightens them off before they can feed. You lie and listen to them go.
      folk end: Old Fenn hangs up his traps, and is seen leaving scraps at the edge of the village.

  - name: Treasure hunters
    foes:
      - {name: Delver Boss, role: rusher, morale: yields when critical}
      - {name: Delver Shieldman, role: tank}
      - {name: Delver Lookout, role: sniper, morale: flees when wounded}
      - {name: Delver Hedge Mage, role: glass cannon, morale: flees when wounded}
    words:
      folk: The Delvers
      warning: A company of your own sort came through. They said that where there is a curse there is gold, and they did not want partners.
      witness: Pocket
      witness look: The company's lock picker, left behind with a broken wrist and no share.
      story: We were like you once. Then we had a bad year. They think that there is a hoard at the bottom of this, and they will kill you
        for being second.
      threat: It is the usual thing. Shield in front, mage behind, and the boss comes at whoever looks richest.
      win: Set the wrist
      win skill: Dex+Int
      won: Pocket wiggles five fingers, and gives you back your purse.
      price: Hear the whole grievance
      paid: It goes back six years, with figures.
      patrol: Somebody has strung a trip line, and is waiting at the end of it.
      attack: The Delvers have staked a claim, with actual stakes. Their boss says that it is nothing personal.
      victory: Their map is on the ground. They had been holding it upside down.
      beaten: They go through your packs with professional speed, find no hoard here either, and leave in disgust.
      folk end: Pocket sets up in the village as a locksmith, and trade is brisk from the first night.

  - name: The barrow guard
    foes:
      - {name: Barrow Thane, role: tank}
      - {name: Barrow Spearman, role: rusher}
      - {name: Barrow Slinger, role: sniper}
      - {name: Barrow Seer, role: glass cannon}
    words:
      folk: The Old Kings' Guard
      warning: The old kings left guards out there, and all this has woken them. They are mostly leather now, but they keep their edges
        sharp.
      witness: Ulf the Unburied
      witness look: Brown, dry and seven hundred years old. He is sitting this one out.
      story: I swore to guard the king until the world's end. I have been to look, and the king is a stain. I call that a release. The
        others call it desertion.
      threat: They do not tire and they do not run. The seer is the worst, and the most brittle.
      win: Greet him in the old manner
      win skill: Int+Cha
      won: Your accent is dreadful. A little dust runs from his eye.
      price: Tell him all that has happened since
      paid: He keeps stopping you to ask who won.
      patrol: What you took for old stumps pull their feet out of the ground.
      attack: Green bronze stands in a line across the way. A jaw drops open, and a challenge comes out of it like a draught.
      victory: They come apart, and look more comfortable.
      beaten: They lay you out with honour, as they would their own, and go back to their posts, facing the other way.
      folk end: Ulf walks with you as far as a sunny bank, lies down on it, and says that this will do.

  - name: Smugglers
    foes:
      - {name: Night Master, role: assassin, morale: yields when critical}
      - {name: Night Porter, role: tank}
      - {name: Night Runner, role: rusher, morale: flees when wounded}
      - {name: Night Lookout, role: sniper, morale: flees when wounded}
    words:
      folk: The Night Carriers
      warning: There are ponies on the move out there after dark, with sacking on their feet. It suits somebody very well that we all stay
        indoors.
      witness: Exciseman Dunnock
      witness look: He has been watching the smugglers for five weeks, and has eaten his belt.
      story: They did not start this, but they keep their brandy next door to it, and put the tales about. I have it all written down. I am
        only waiting for some help.
      threat: The porters are big and slow. The master is the small one who seems to be leaving.
      win: Swear in as his deputies
      win skill: Cha+Spirit
      won: He has a badge for each of you. He made them himself.
      price: Take a watch, so that he can sleep
      paid: He sleeps like a dropped coat.
      patrol: A string of ponies comes round the corner, and the men with them put down their kegs.
      attack: Kegs are stacked under a net. A small, polite man says that it is a pity you have seen them.
      victory: The ponies begin to graze.
      beaten: They pour brandy over you so that nobody will believe a word, and move their stock.
      folk end: Exciseman Dunnock has his seizure at last, and is too happy to count it properly.

  - name: A lord's hunting party
    foes:
      - {name: Young Lord, role: rusher, morale: yields when wounded}
      - {name: Lord's Champion, role: tank}
      - {name: Lord's Huntsman, role: sniper}
      - {name: Lord's Hound, role: assassin, like: Grey Wolf}
    words:
      folk: The Young Lord's Men
      warning: The lord's son has ridden out to make his name by it. He has not gone in, but he won't let anyone else, and he has had two
        men whipped for trying.
      witness: Squire Emmot
      witness look: Dismissed this morning, for suggesting a plan.
      story: He has been about to attack for eleven days. He has had his portrait begun. If some nobody settles it first, he can never go
        home.
      threat: The champion does the real fighting, and the hound goes for your legs. His lordship will yield at the sight of his own blood.
      win: Ask to hear her plan
      win skill: Int+Cha
      won: It is a good plan. Nobody has ever let her get to the end.
      price: Help her to catch her horse
      paid: The horse has also had enough.
      patrol: Men in a bright livery tell you that this ground is reserved.
      attack: There is a striped pavilion, and a young man in beautiful armour who is glad of something to fight that is only you.
      victory: The portrait painter asks if he might sketch you instead.
      beaten: His lordship declares the quest achieved, and rides home with your hats.
      folk end: Squire Emmot is asked to captain the village watch, and has a plan for it.

  - name: Scavengers
    foes:
      - {name: Scrap King, role: tank, morale: yields when critical}
      - {name: Scrap Snatcher, role: assassin, morale: flees when wounded}
      - {name: Scrap Pelter, role: sniper, morale: flees when wounded}
      - {name: Scrap Sparker, role: glass cannon}
    words:
      folk: The Scrap Folk
      warning: The Scrap Folk have come, as they do wherever things are going badly. They are waiting for us to leave, so that they can have
        the hinges.
      witness: Nib
      witness look: Small, in a colander. She has been thrown out for mending something.
      story: We only take what is left. But the king says, why wait and hope? If nobody fixes the trouble, there will be a whole village
        left. So nobody is to fix it.
      threat: The king wears a stove. The sparker has something in a bottle, and you should not stand in a row.
      win: Give her something to mend
      win skill: Dex+Cha
      won: She does your buckle in a moment, and trembles with the wickedness of it.
      price: Let her go over all your gear
      paid: It takes hours, and nothing squeaks any more.
      patrol: A heap of old iron beside the way turns out to be several people.
      attack: There is a noise like a kitchen falling downstairs. It is the Scrap Folk, charging.
      victory: A pot lid rolls round and round, and settles.
      beaten: They take all your buttons, and go off to quarrel over them.
      folk end: Nib moves into the village, and by the week's end every gate in it shuts.

  - name: Witch finders
    foes:
      - {name: Finder General, role: support, morale: yields when critical}
      - {name: Finder's Bailiff, role: tank}
      - {name: Finder's Bravo, role: rusher, morale: flees when wounded}
      - {name: Finder's Pricker, role: assassin}
    words:
      folk: The Finders
      warning: A witch finder has come, who is paid by the day. He has put a guard on the place, and says that it may take months, and some
        burnings.
      witness: Clerk Amory
      witness look: He has run off with the list of the accused, and eaten most of it.
      story: I wrote down the confessions. Then I noticed that I was being given them beforehand. He knows that it is no witch, and he will
        kill to keep it unsolved.
      threat: He stays at the back and tells them that they are righteous, and it works. Watch for the thin one with the needles.
      win: Promise to stand witness for him
      win skill: Spirit+Cha
      won: He lets out a breath that he has been holding since spring.
      price: Help him to copy out the evidence
      paid: It is all in triplicate.
      patrol: Men in tall hats ask where you were on a number of nights.
      attack: A stake has been set up, with the wood stacked ready. The Finder General looks at you, and finds.
      victory: A tall hat bowls away on the wind.
      beaten: They leave you tied up for the morning, and the knots are as false as the rest.
      folk end: Clerk Amory sets off for the assizes, with the evidence in his hat.
