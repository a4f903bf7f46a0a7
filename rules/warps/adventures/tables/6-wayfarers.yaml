# Warpbot's own sample. Who is met on the way, and what comes of helping them or not.
name: Wayfarer
from: medium
rows:
  - name: A pilgrim
    words:
      stranger scene: The Wayside Shrine
      stranger text: A woman is going by on her knees. She has come a long way like that.
      stranger: Pilgrim Maud
      stranger look: Grey, cheerful, and bleeding through the rags.
      plea: I vowed to carry this offering to the next shrine, and I shall not get there. Would you carry me? I don't think that it counts
        as walking. Or take it, and let me off.
      help: Carry her to the shrine
      help text: She weighs nothing, and sings the whole way.
      help end: Word comes that a pilgrim has had your names put into the prayers at a great shrine, for ever.
      refuse: Take the offering off her hands
      refuse text: She hands it over, gets to her feet, and does not seem to know what to do with them.
      refuse end: You hear of a woman who sits by the road all day, and says that she nearly did something once.

  - name: A runaway
    words:
      stranger scene: The Hue and Cry
      stranger text: A bill is nailed to a post, with a reward on it. The face on the bill is looking at you from behind a rock.
      stranger: Jory
      stranger look: A bound apprentice, with the marks of it on his back.
      plea: I have four years left to serve, and I won't last one. If I could get over the boundary I would be free. His man is just behind
        me, with the money.
      help: See him over the boundary
      help text: You go by bad ways, and lie to a man on a horse.
      help end: A well-made stool arrives by the carrier, with a J under the seat.
      refuse: Hold him for the reward
      refuse text: He does not struggle. The man on the horse pays without getting down.
      refuse end: The bill is still on its post when you pass again. Somebody has drawn a cross on it.

  - name: A birth
    words:
      stranger scene: The Stopped Cart
      stranger text: A cart stands in the way, and a man is running round it in circles.
      stranger: Carter Wick
      stranger look: He has boiled some water, and has no idea why.
      plea: It is not due for a month! She says that it is coming now! Do any of you know anything? Or sell me that blanket, I will give you
        all that I have.
      help: Stay, and see the child born
      help text: It takes most of the day. It is a girl, and furious.
      help end: There is a carter's daughter who has all your names, one after another.
      refuse: Sell him a blanket, and go on
      refuse text: You can hear them for a long way.
      refuse end: You pass the cart again on the way home. It is empty, and you do not ask.

  - name: A knight in a hole
    words:
      stranger scene: The Pit
      stranger text: A horse is looking down a hole. The hole is asking if anyone is there.
      stranger: Sir Bellamy
      stranger look: In full plate, at the bottom, since Thursday.
      plea: I am not in difficulties. I am merely resting. But if you had a rope, and a few hours, and could be discreet. Pray do not touch
        the saddlebags.
      help: Haul him out
      help text: He comes up in instalments, the armour first.
      help end: A ballad is going round in which Sir Bellamy rescues you from a pit. He sends a note of apology, and a ham.
      refuse: Touch the saddlebags
      refuse text: He says that he can hear what you are doing.
      refuse end: A riderless horse has been seen about the district, looking down holes.

  - name: A mapmaker
    words:
      stranger scene: The Surveyor's Pole
      stranger text: Sheets of paper are blowing across the country, and someone is trying to stand on all of them.
      stranger: Mapmaker Isolde
      stranger look: Ink to the elbows, and near to tears.
      plea: That is nine years' work, and the only copy. Help me to catch it! Any that you keep would sell, I know that, I am only asking.
      help: Chase down every sheet
      help text: The last is a mile off, in a puddle. It is the one with you on it.
      help end: The new map of the kingdom has a small hill on it that is named after you.
      refuse: Keep what blows your way
      refuse text: They are beautifully drawn, and a pedlar gives you a good price.
      refuse end: The new map of the kingdom has a blank in this part, marked “Thieves”.

  - name: A bear leader
    words:
      stranger scene: The Dancing Bear
      stranger text: A bear in a ruff is sitting by the way, with a man's head in its lap.
      stranger: Old Matthias
      stranger look: He is dying, and is mostly worried about the bear.
      plea: She has never been wild, and she must learn before I go. Take off her chain and show her what a berry is. Or there is a baiting
        pit that would pay you for her.
      help: Teach the bear to be a bear
      help text: She is a slow pupil. Towards evening she turns over a log by herself, and he sees it.
      help end: Hunters tell of a she-bear with two cubs, who stands up and turns round if you whistle.
      refuse: Sell her to the pit
      refuse text: The pit's man is soon found. She goes with him trustingly.
      refuse end: You hear that the new bear at the pit would not fight, and only danced.

  - name: A pedlar
    words:
      stranger scene: The Spilled Pack
      stranger text: Ribbons, needles and tin whistles are strewn down a slope. At the bottom someone is groaning.
      stranger: Pedlar Quince
      stranger look: One ankle is the size of a turnip.
      plea: All that I own is on that hill. If you would splint me and gather it up, I should call you saints. If you would just help
        yourselves, I can't stop you.
      help: Splint him, and gather his stock
      help text: There are four hundred needles. He counts them.
      help end: Wherever you go that year, a pedlar has been there first and spoken well of you.
      refuse: Help yourselves
      refuse text: He watches, and tells you the price of each thing as you take it.
      refuse end: Wherever you go that year, the pedlars have just sold out.

  - name: A duel
    words:
      stranger scene: The Field of Honour
      stranger text: Two old men are facing each other with swords that they can barely lift.
      stranger: Master Crake
      stranger look: The nearer of the two. The other is his brother.
      plea: It is about a pear tree, and it has been forty years. We need someone to hold the stakes and see fair play. I suppose that you
        might hear the case instead, but it is long.
      help: Hear the case, and judge it
      help text: It comes out at last that the tree died long ago. They go off together to look at the stump.
      help end: Two old men have planted a pear tree, and are quarrelling happily about the pruning.
      refuse: Hold the stakes
      refuse text: It is over surprisingly soon. Neither is in a state to collect.
      refuse end: There are two new graves in the next parish, as far apart as the wall allows.

  - name: A messenger
    words:
      stranger scene: The Foundered Horse
      stranger text: A horse lies dead in the way. Its rider has got a little further.
      stranger: Courier Anwen
      stranger look: In the queen's colours, and too fevered to stand.
      plea: It is a reprieve, for a man who hangs tomorrow. The post house is half a day off your road. There is gold in the bag for whoever
        takes it, and I can't make you go.
      help: Run the reprieve to the post house
      help text: You leave the gold for the next rider, and see him off at a gallop.
      help end: A man whom you have never met walks forty miles to shake your hands.
      refuse: Take the gold, and leave the letter
      refuse text: She has fainted, which makes it easier.
      refuse end: You hear that a man was hanged at the assizes, and that he kept looking up the road.

  - name: A child with a goose
    words:
      stranger scene: The Goose Girl
      stranger text: A small girl is walking the wrong way, with great purpose and a goose under her arm.
      stranger: Posy
      stranger look: Six or so. The goose has a ribbon on.
      plea: They are going to eat Gregory, so we are going to the sea. Is it far? I have got Mother's rent money, for the boat.
      help: Take her home, and plead for Gregory
      help text: It is a long way back, and a hard case, but Gregory is made a watchdog.
      help end: A goose has routed a burglar at an outlying farm, and is said to be unbearable.
      refuse: Point her homeward, and mind the money
      refuse text: She gives it to you to look after, and trudges off.
      refuse end: A family at an outlying farm has been turned out for the rent. They ate the goose first.
