# Warpbot's own sample. Who else is in the Field, and what comes of helping them or not.
name: Stranger
from: medium
rows:
  - name: A trapped looter
    words:
      stranger scene: The Sprung Trap
      stranger text: A sack of other people's silver has spilled across the way. Its owner is under a fallen beam.
      stranger: Dob Tolliver
      stranger look: Grey with pain, and still trying to hide the spoons.
      plea: I know how it looks. Get this off my leg and I will never do it again, or not round here.
      help: Dig him out
      help text: It is slow work. He hops off towards the edge, and leaves the sack.
      help end: A parcel of spoons is handed in at the police station, with no note.
      refuse: Take the sack, and send help later
      refuse text: He calls you several things, and then asks you not to be long.
      refuse end: Help goes in for Dob Tolliver as soon as it can. It finds a beam and a boot.

  - name: A reporter
    words:
      stranger scene: The Outside Broadcast
      stranger text: A cable leads you to a woman who is describing the view to a dead microphone.
      stranger: Cass Okonkwo
      stranger look: Of the evening news. She has been walking in a circle for two days.
      plea: My cameraman went to get a wide shot. I can hear him, but I can't find him. I have money, if you would sooner just sell me a
        quote.
      help: Search for the cameraman
      help text: He is forty feet away, behind a fold in the air. They both pretend not to be crying.
      help end: The evening news calls you heroes, and gets most of your names right.
      refuse: Sell her a quote, and press on
      refuse text: She pays, and writes it down, and goes back to calling his name.
      refuse end: Cass Okonkwo wins a prize for her report. It is dedicated to a colleague, and you are in it.

  - name: An agent from another timeline
    words:
      stranger scene: The Other Team
      stranger text: Someone has made camp by the book, your book. There are four bedrolls, and one is in use.
      stranger: Agent Sixsmith
      stranger look: Her badge is like yours, but the eagle faces the other way.
      plea: We came in from our side, and I am what is left. My way home is closing. I can't carry the others to it by myself, and I won't
        go without them.
      help: Carry her dead to her door
      help text: It takes three trips. She salutes with the wrong hand, and steps through.
      help end: Weeks later you get a commendation from a Bureau that does not exist.
      refuse: Tell her to go, and take their kit
      refuse text: She says that she would have said the same. She stays where she is.
      refuse end: Nobody comes out by the other door. You fill in a form for Agent Sixsmith, and there is nowhere to send it.

  - name: A man who likes it here
    words:
      stranger scene: The Deckchair
      stranger text: A man has put up a deckchair and a small fence. He has planted beans.
      stranger: Mr Lindqvist
      stranger look: In slippers, and looking ten years younger than his photograph.
      plea: Out there I have a bad chest and six months. In here it does not seem to count. I know that you must close it. I only want time
        to write to my daughter, or I can pay you to forget me.
      help: Wait while he writes
      help text: He is not a quick writer. When it is done he folds the chair, and says that he will walk out by himself.
      help end: Mr Lindqvist's daughter gets the letter, and then, that same evening, her father.
      refuse: Take his money, and forget him
      refuse text: He counts it out, and sits down again facing the view.
      refuse end: Mr Lindqvist is not among those who come out. Some beans come up, the next spring.

  - name: A scientist
    words:
      stranger scene: The Instrument Tent
      stranger text: Dials are ticking in a tent. A pair of legs sticks out from under the largest.
      stranger: Dr Amara Voss
      stranger look: She has not slept, and has written on both arms.
      plea: One more set of readings and I can predict these things. A day's warning, every time. I need more hands. Or you can have my
        grant, and carry out what I have so far.
      help: Hold her instruments
      help text: You stand on one leg with a wire in your teeth. At last she says “Oh,” very quietly.
      help end: The next Field is forecast nine hours ahead, and the street is empty when it opens.
      refuse: Take the grant, and order her out
      refuse text: She packs without a word, and leaves the tent standing.
      refuse end: Dr Voss's paper is turned down for want of data.

  - name: A lost dog
    words:
      stranger scene: The Lamp Post
      stranger text: A lamp post from the real world stands here by itself. A boy is holding on to it, and to an empty lead.
      stranger: Kit Marlow
      stranger look: Eleven, and not crying.
      plea: Biscuit ran in, so I had to. I am not going without him. Mum has put up a reward, but it is only for me.
      help: Whistle up the dog
      help text: Biscuit turns up at last, delighted, with a bone from no known animal. He knows the way out, and tows the boy along it.
      help end: A drawing comes in the post. You are the ones with the enormous hands.
      refuse: Send the boy out, for the reward
      refuse text: You tie him to your guide line, and watch until he is through. He does not look back.
      refuse end: There are posters of a brown dog on every lamp post, long after the rain has had the ink.

  - name: A collector
    words:
      stranger scene: The Picnic
      stranger text: A table has been laid with a white cloth. A servant stands behind it, shaking with fever.
      stranger: Lady Ashgrove
      stranger look: She has been to nine Fields, and has a piece of each on her bracelet.
      plea: Do ignore Simmons, he has been bitten by something. I am not leaving until I have seen the end. I shall make it worth your while
        not to fuss.
      help: See to Simmons, and send them both out
      help text: The bite takes a long time to clean. He gives notice while you are doing it, and she has to carry the hamper.
      help end: Simmons opens a tea shop, where your money is no good.
      refuse: Take her money, and don't fuss
      refuse text: She writes the cheque on his back.
      refuse end: Lady Ashgrove has a tenth charm on her bracelet, and is advertising for a man.

  - name: Someone who comes back
    words:
      stranger scene: The Tally Wall
      stranger text: A wall is scratched with tally marks, thousands of them. An old woman is adding one.
      stranger: Old Jinny
      stranger look: She wears the rags of a school blazer.
      plea: I came in on a dare, on Tuesday. Is it still Tuesday? I can't face them like this. Would you walk me to the edge? Or take my
        savings to them, and say that you found nobody.
      help: Walk her to the edge
      help text: She takes your arm. With each step towards the edge she leans on it less.
      help end: A girl of twelve is grounded for a month. She has taken up knitting, and gives very good advice.
      refuse: Take her savings, and say nothing
      refuse text: It is all in coins that she has found. She turns back to the wall.
      refuse end: A school keeps one desk empty until the end of the year.

  - name: A deserter from the cordon
    words:
      stranger scene: The Sentry Box
      stranger text: A sentry box has been swallowed whole. Someone inside is holding the door shut.
      stranger: Private Nkemelu
      stranger look: Nineteen. His rifle is outside, where he dropped it.
      plea: I was told to hold my post, and it moved, and I stayed in it. They have me down as a deserter, with a price. If someone would
        only take my statement, and sign it.
      help: Take his statement, properly
      help text: It runs to six pages. He picks up the rifle, and marches for the edge.
      help end: Private Nkemelu is mentioned in dispatches, as the only man who held his post.
      refuse: Mark him down for the bounty
      refuse text: You put the cuffs on him, and point him at the edge.
      refuse end: Private Nkemelu gets two years. You are not called as witnesses.

  - name: A bride from elsewhere
    words:
      stranger scene: The Stalled Procession
      stranger text: A litter with silk curtains has been set down, and its bearers have fled. The dowry is still on the roof.
      stranger: The Lady Oriel
      stranger look: Dressed for a wedding, in a fashion from no history of yours.
      plea: When this place closes I go back to the road that I was on, and the man at the end of it. Unless I am outside by then. Show me
        the way, or take the dowry, so that he may refuse me.
      help: Lead her out to your world
      help text: She leaves the shoes behind, and then the veil. At the edge she asks what a bus is.
      help end: Oriel has a room over a bakery now, and is learning to drive.
      refuse: Take the dowry
      refuse text: She helps you to get it down, and draws the curtains.
      refuse end: You never learn whether he refused her.
