# Warpbot's own sample. What ails the village, what is really behind it, three clues and three answers.
name: Trouble
rows:
  - name: Bitter water
    words:
      title: "{The Bitter Water of|Salt in the Wells of} {village}"
      trouble: The water at {village} has turned salt. It began at the new moon, and the rain butts are nearly dry.
      stakes: the village will have to be left
      cause: The spirit of the spring is weeping, since the old man who talked to her every week has died and nobody told her.
      trace check: Taste the water here
      trace skill: Sense+1D
      trace: The water is saltier the further you go, and as warm as tears.
      proof check: Follow a path worn by one pair of feet
      proof skill: Sense+Int
      proof: One man with a stick came this way every week for fifty years. The last prints are from before the new moon.
      testimony: A woman's voice at the spring asks everyone who comes near whether they have seen Odo.
      reveal: Inside, the spring rises. A woman made of water sits at its lip beside an empty stool, and she is running down her own face.
      nature: She is the spring. Old Odo came to talk to her every week until he died, and she thinks that he has tired of her.
      lash: The water stands up and hits you.
      kind: Tell her that Odo is dead
      kind skill: Cha+Spirit
      kind plan: She has never known anyone to die, and you will have to explain it from the beginning.
      kind end: She weeps harder for a night, and then the water runs sweet. The children of {village} take turns on the stool now, and come
        home knowing very old gossip.
      craft: Cap the spring, and pipe it past her
      craft skill: Int+Str
      craft plan: There is a clean vein behind the rock. With stone and clay she could be walled off from it.
      craft end: The water is sweet, and there is more of it than before. If you put your ear to the wall, she is still asking.
      force: Drive her out with iron
      force end: She goes up like steam. The water at {village} is fit to drink, and tastes of nothing, and sinks a little lower every year.
      too late: The last carts leave {village} with the doors and shutters tied on top.

  - name: The taken flocks
    words:
      title: "{What Takes the Flocks of|The Empty Pens of} {village}"
      trouble: Something has been lifting beasts from the pens at {village}, one each night, without breaking a rail.
      stakes: there will be nothing left to live on
      cause: A griffin with a harpoon head in her wing can't reach her hunting grounds, and has three chicks to feed.
      trace check: Search where a carcass was dropped
      trace skill: Sense+1D
      trace: There is a feather as long as a sword, with old blood on the quill.
      proof check: Read some deep claw marks
      proof skill: Sense+Int
      proof: It flies a furlong, lands, and drags one wing. It eats nothing of what it takes.
      testimony: The great bird is all bones, and something cheeps behind her.
      reveal: A griffin rises on a nest of fleeces, hissing. One wing hangs, with a barbed iron in the joint. Three bald chicks look out
        between her legs.
      nature: She is starving herself to feed her chicks. With the iron out of her wing she would hunt far away, as she used to.
      lash: The beak comes down like a pick.
      kind: Draw the iron from her wing
      kind skill: Dex+Spirit
      kind plan: Someone has to walk in under the beak with open hands, and then hurt her badly.
      kind end: She tries the wing, and goes up like a thrown cloak. No more beasts are taken. Each autumn a dead stag is dropped in the
        middle of {village}, through somebody's roof.
      craft: Net the chicks, and lead her off
      craft skill: Agl+Dex
      craft plan: A lord will pay well for griffin chicks, and she will follow wherever they are carried.
      craft end: The chicks go south in a cage, and she limps after the cart. It is some other village's trouble now.
      force: Kill her on the nest
      force end: She does not leave the chicks, so it is not hard. The head is nailed up in {village}. Nobody asks about the cheeping.
      too late: The pens of {village} are empty, and its people go on the road to beg.

  - name: The sleepwalkers
    words:
      title: "{The Sleepwalkers of|Small Footprints out of} {village}"
      trouble: The children of {village} walk in their sleep, all the same way. So far they have been caught. They are now tied to their
        beds, and are learning the knots.
      stakes: the children will get away
      cause: The ghost of a nurse, who lost her charges in a storm a century ago, is still calling them in.
      trace check: Listen, with your eyes shut
      trace skill: Sense+Spirit
      trace: Under the wind a woman is calling seven names, and saying that supper is ready.
      proof check: Scrape the moss from a stone
      proof skill: Int+Dex
      proof: The stone says that seven children were lost in a storm, and all found safe. Their nurse, who went out after them, was not.
      testimony: A grey woman counts to seven every night, and starts again. She has never harmed anyone.
      reveal: Seven small beds have been made of moss, and turned down. A grey woman stands at the door with a lantern, looking past you.
      nature: She is a nurse who died searching for seven children. Nobody ever told her that they got home.
      lash: She looks at you, and you feel the night that she died.
      kind: Tell her what became of the seven
      kind skill: Cha+Int
      kind plan: They grew up, and half the village descends from them. She will want to hear about each.
      kind end: “All seven?” she says. “And in those shoes?” She blows out the lantern. In {village} the children sleep like logs.
      craft: Shut her in her own lantern
      craft skill: Int+Spirit
      craft plan: Salt, wax and the right words would do it, and scholars pay for such lamps.
      craft end: The lantern never needs oil. It stands in a college now, and the porters do not like to hear it counting.
      force: Scatter her bones
      force end: The calling stops in the middle of a name. The children of {village} stay in their beds, and for a year they all wake
        crying.
      too late: One morning the beds of {village} are empty, and the cords lie on them neatly coiled.

  - name: The restless dead
    words:
      title: "{The Unquiet Graves of|Nobody Stays Buried in} {village}"
      trouble: The dead of {village} have been getting up. They harm nobody, but they stand outside their old houses all night, and each
        night there are more.
      stakes: the dead will outnumber the living, and want their beds back
      cause: A gravedigger's boy took the coins from the eyes of the dead to pay his mother's debt, so they can't pay their passage.
      trace check: Look a dead man in the face
      trace skill: Spirit+Sense
      trace: One of the dead has strayed this far. There are two clean circles on his eyelids, and he holds out his hand.
      proof check: Sift a cold camp fire
      proof skill: Sense+Int
      proof: A boy camped here with a heavy bag. He has scratched a sum on a stone, headed “Mother owes”.
      testimony: The gravedigger's boy is hiding out there. He jingles when he runs.
      reveal: A boy of twelve sits on a sack of old pennies, inside a ring of salt. All round it stand the oldest dead, with their hands
        out.
      nature: Perrin took the coins from the eyes of the dead, to pay his mother's debt. They only want their fare.
      lash: Cold hands go through your pockets, and through you.
      kind: Help him give back every coin
      kind skill: Int+Spirit
      kind plan: Each must have their own two, and Perrin must say sorry to each.
      kind end: They lie down one by one, like people getting into a warm bath. Perrin digs the graves of {village} for sixty years, and is
        never a penny out.
      craft: Pay them in lead, and keep the silver
      craft skill: Dex+Cha
      craft plan: The dead do not see well. Slugs of the right size might pass.
      craft end: The dead go off with their lead, and do not come back to {village}. You try not to wonder what the ferryman said.
      force: Cut the dead down
      force end: They do not resist. It takes all day, and everyone in {village} knows whose grandmother was whose. Perrin is never seen
        again.
      too late: The living move out of {village}. Smoke still rises from it, at the proper hours.

  - name: No fire
    words:
      title: "{The Cold Hearths of|No Smoke over} {village}"
      trouble: No fire will burn in {village}. Flint gives no spark, and a torch carried in goes out at the first house.
      stakes: the old and the very young will not last
      cause: The salamander that lived under the village oven was thrown out with the ashes, and has taken the village's fire with it.
      trace check: Feel the ground
      trace skill: Sense+1D
      trace: A line of tiny footprints has been baked hard, like pottery. They lead away from the village.
      proof check: Go through a load of dumped ash
      proof skill: Int+Dex
      proof: The ash is from the village oven, cleaned for the first time in two hundred years. There is a little nest in it, broken.
      testimony: Something small and bright went by, muttering about gratitude.
      reveal: Inside, it is as hot as a kitchen. Every flame that should be in the village is here, in rows, and a lizard the colour of
        embers lies among them with its back to you.
      nature: It is the salamander from under the village oven. It was shovelled out with the ashes after two hundred years, and it is
        deeply offended.
      lash: It spits.
      kind: Beg its pardon, for the whole village
      kind skill: Cha+1D
      kind plan: It will want a long apology, and terms.
      kind end: It rides home in a warming pan, and every hearth in {village} lights as it passes. It gets the first loaf of each baking
        now, by treaty.
      craft: Trap it in an iron pot
      craft skill: Dex+Agl
      craft plan: It need not be willing, to be warm.
      craft end: The pot is chained under the oven, and {village} has never had such heat. The bread is always a little burnt, and tastes of
        spite.
      force: Douse it
      force end: It goes out with a small cry. Fire in {village} is the ordinary kind now, that has to be fed and watched, and that winter
        takes two houses.
      too late: They bury nine in {village}, and the rest go to live with cousins.

  - name: The shaking ground
    words:
      title: "{The Knocking under|What Turns Over beneath} {village}"
      trouble: The ground under {village} has begun to knock, like someone at a door. Yesterday it brought down a chimney, and it is getting
        louder.
      stakes: not one wall will be left standing
      cause: A stone digger, made by a vanished people, was told to dig until called. It has been woken, and its tunnel is heading for the
        village.
      trace check: Put your ear to the ground
      trace skill: Sense+1D
      trace: The knocks are as even as a pulse. It is a pick, and nothing alive could keep that time.
      proof check: Puzzle out a carved tablet
      proof skill: Int+1D
      proof: "The tablet is a work order, in a dead tongue: “Dig east until the horn.” A peg beside it is empty."
      testimony: There is a stone man at the bottom of the shaft. Now and then he stops and listens, as if for something that is late.
      reveal: A new tunnel runs off towards the village. At its face a man of stone, twice your height, swings a pick worn down to a stub. A
        cracked horn lies in the rubble.
      nature: It was told to dig until the horn blew for the end of the shift. Its makers have been dust for a thousand years.
      lash: It moves you aside, as it would a rock.
      kind: Mend the horn, and blow it
      kind skill: Dex+Endr
      kind plan: The horn needs binding, and then more breath than one chest holds.
      kind end: It lays down the pick, wipes its brow, and sits. It is sitting there still, with the look of someone who has earned it.
        People from {village} take their lunch there.
      craft: Recut its orders
      craft skill: Int+Dex
      craft plan: The words are on its back. One stroke would turn “east” to “down”, where the ore is.
      craft end: It digs down, and {village} grows rich on what it throws up behind. Now and then it stops, and listens.
      force: Bring the roof down on it
      force end: The knocking stops. On very quiet nights in {village} there is a scratching, a long way off, and it is no further away than
        last year.
      too late: The middle of {village} goes down in one piece, with the well sticking up from it like a chimney.

  - name: The false lights
    words:
      title: "{The Lights beyond|The Lost Road to} {village}"
      trouble: No carrier has reached {village} for a month. They follow a light that they take for its lamp, and are found days later, or
        not.
      stakes: the stores will run out
      cause: A widow keeps a witch-lamp burning to bring her lost son home. It draws everyone who is on their way anywhere.
      trace check: Look over a strayed cart
      trace skill: Sense+Int
      trace: Nothing has been stolen. The carter was given soup, asked if his name was Davy, and turned out of doors.
      proof check: Study some drips of green wax
      proof skill: Int+Spirit
      proof: The wax is from a homing candle, made with a child's hair. One would call a son. Someone has burned hundreds.
      testimony: An old woman out there looks into every traveller's face, and says “No.”
      reveal: A green lamp burns inside, and your feet go towards it by themselves. An old woman is up from her stool before you can call
        out. Her face falls.
      nature: Her Davy went for a soldier twenty years ago. She has made the lamp so strong that it calls everyone, and it would have called
        him if he lived.
      lash: The lamp flares, and every home that you ever left pulls at you at once.
      kind: Help her to put it out herself
      kind skill: Cha+Spirit
      kind plan: She knows already. She needs someone to sit with her while she says it.
      kind end: She pinches it out, and asks if there is anywhere in {village} that wants a cook. The carriers say that her soup is worth
        the trip.
      craft: Steal the lamp for the village
      craft skill: Dex+Agl
      craft plan: Hung over the gate, it would bring every trader in the country.
      craft end: Trade has never been so good in {village}. An old woman stands under the gate lamp every night, looking into faces.
      force: Smash the lamp
      force end: The dark comes in. She does not shout, but gets down and begins to pick up the pieces. The carriers reach {village} by the
        week's end.
      too late: They eat the seed corn in {village}, and then they leave.

  - name: The grey fever
    words:
      title: "{The Grey Fever of|The Stone Sickness of} {village}"
      trouble: A fever in {village} is turning people slowly to stone, from the feet up. The worst have it to the ribs.
      stakes: the stone will reach their hearts
      cause: A young healer hatched a cockatrice for its medicine, and can't bring herself to kill it. Its moult blows towards the village.
      trace check: Examine a stone hare
      trace skill: Sense+Int
      trace: The hare was caught in mid-leap. Grey down, like a chick's, is stuck to its nose.
      proof check: Dry out a dropped notebook
      proof skill: Int+Dex
      proof: A healer's notes say that a cockatrice's tears cure any stone. Later pages call it Pudding.
      testimony: The healer's apprentice is living out there with a hooded bird, and she limps worse every day.
      reveal: A girl with stone legs sits against the wall. In her lap is something like a cockerel, with a sock over its head. It is
        moulting, and purring.
      nature: Linnet hatched a cockatrice to make medicine. Its down brings the fever, its tears cure it, and it only weeps when it is
        happy.
      lash: The sock slips, for an instant.
      kind: Make the creature weep for joy
      kind skill: Cha+Sense
      kind plan: Linnet says that it likes singing, and being told that it is handsome. You need a cupful.
      kind end: There is enough for everyone, and for Linnet last. She and Pudding live well downwind of {village}, and people come a
        hundred miles to be cured of the stone.
      craft: Distil the cure from its blood
      craft skill: Int+Dex
      craft plan: It would take all that it has, and make enough to sell.
      craft end: Everyone in {village} walks again, and there are twelve bottles over. Linnet walks too, away, without a word.
      force: Wring its neck
      force end: The fever spreads no further, and does not go back. There are a good many people in {village} who have to be carried to the
        door on fine days.
      too late: Travellers admire the statues of {village}, which are so lifelike.

  - name: The beast at full moon
    words:
      title: "{The Howling at|Bar the Doors of} {village}"
      trouble: A beast has come into {village} at each of the last three full moons, and broken down one door. The moon is filling again.
      stakes: the next door will have someone behind it
      cause: The village's missing smith is a werewolf. He chains himself far away, breaks loose, and tries to go home.
      trace check: Follow the beast's tracks
      trace skill: Sense+1D
      trace: The tracks begin as paws and end as bare feet. The feet go back the way that the paws came.
      proof check: Examine a broken chain
      proof skill: Int+Str
      proof: It is good village work, and was locked from the inside. Each of three mendings is heavier than the last.
      testimony: Somebody hammers out there all month, and howls for one night.
      reveal: A gaunt man is forging a chain with links as thick as a wrist. It is Garrick the smith, who was thought drowned. “It won't
        hold,” he says. “They never do.”
      nature: Garrick was bitten, and left so as to hurt nobody. The wolf only wants to go home, and can't remember which door is his.
      lash: His face lengthens, and he has struck before he can stop.
      kind: Sit out the change with him, unchained
      kind skill: Spirit+Fort
      kind plan: It is the chain that maddens it. Someone has to stay, and call it by his name.
      kind end: Towards dawn it puts its head on your knee. Garrick goes back to his forge, and once a month his wife leaves the door on the
        latch. No fox comes near {village}.
      craft: Forge him a collar with silver in it
      craft skill: Str+Dex
      craft plan: It would keep the wolf in for good, and it would burn him every day.
      craft end: Garrick comes home with a scarf round his neck. He works harder than ever, and {village} is grateful, and he is never heard
        to laugh.
      force: Kill him while he is a man
      force end: He kneels, to make it easier. You tell {village} that the beast is dead, and that you found no trace of the smith.
      too late: The moon fills. In the morning there is a door down in {village}, and a smith sitting in the street who will not stop
        screaming.

  - name: The forgotten bargain
    words:
      title: "{The Debt of|A Hundred Years' Rent for} {village}"
      trouble: "Every morning something is missing from {village}: first the spoons, then the gates, and now the left wall of the shrine.
        Each time an acorn is left."
      stakes: it will be people who go missing next
      cause: The village rents its land from one of the Old Folk for a cheese a year. The custom lapsed, and the bailiff is collecting.
      trace check: Look closely at an acorn
      trace skill: Sense+Int
      trace: Each acorn has tiny writing on it. It is a receipt.
      proof check: Clear an overgrown stone table
      proof skill: Str+Int
      proof: The table is carved with a cheese, and a notch for every year. The notches stop forty years ago.
      testimony: A very small gentleman goes by each night with a very large load, complaining about tenants.
      reveal: All the spoons and gates are here, labelled. A person a foot high sits at a desk made from the shrine wall. “At last,” he
        says. “Are you the tenants?”
      nature: He is the landlord's bailiff. The village owes one cheese a year, has not paid for forty, and the interest is compound.
      lash: He fines you, and it comes out of your skin.
      kind: Agree terms for the arrears
      kind skill: Cha+Int
      kind plan: He is not unreasonable, only unpaid. It will take hard bargaining.
      kind end: You settle at two cheeses a year and a dance. Everything is back in {village} by morning, polished, and the dance turns out
        to be the best night of the year.
      craft: Find a flaw in the lease
      craft skill: Int+Sense
      craft plan: It is written on a leaf, very small. Nothing so old can be watertight.
      craft end: The lease is void, and he bows stiffly and returns the goods. The land is the village's own. It had not known how much of
        its luck came with the tenancy.
      force: Put an iron pot over him
      force end: There is a smell of burnt leaves. Nothing more is taken from {village}, but the milk turns, and somebody will be sent to
        ask after him.
      too late: Where {village} stood there is a meadow, and a neat heap of acorns.
