# Warpbot's unofficial sample: a first mission, which teaches the game as it goes. Reading on spoils it.
warpbot: 1
game: Warp Field
npcs:
  - {name: Matinee Idol, tier: Soldier, role: tank,
     str: 4, agi: 2, end: 4, int: 2, spd: 3, cha: 7, max-hp: 24,
     skills: {Persuasion: 2, Intimidation: 2, Athletics: 1}, proficiencies: {Sword: 2},
     abilities: [Seam Cut, Shared Pulse, Stolen March], weapons: [Meridian Edge],
     notes: Stepped out of an old film. Fences slowly so that you can see his good side.}
missions:
  - name: The Late Showing
    credit: Warpbot's own sample, and no part of the published game. It takes up to an hour.
    open: yes
    players: 3
    difficulty: easy
    brief: On Friday, forty people sat down to an old film at the Rialto. It is Monday, and the film has not ended.
    goal: Find the Anomaly at the heart of the Field, and resolve it.
    notes: >-
      The Anomaly is Dot, who keeps the kiosk. She is an extra who has walked out of the film, and it can't end without her one line.
      The projector, the projectionist and the looter are false leads. Each wrong guess disturbs the Field. She wants to catch the train.
    field:
      name: The Rialto
      ahead: yes
      inhabitants: An audience that never blinks, and the ushers who keep it so
      distortion: 3
      terrain: A picture palace, draining to black and white
      anomaly: Dot, the tea seller from the last shot of the film
      location: Behind the kiosk, where she has been all along.
      nature: She means no harm. She has seen the same train off for seventy years, and has never once been on it.
      purpose: A small mystery about who gets to leave.
      echoes:
        - For one frame, the face at the carriage window is someone whom you never said goodbye to.
    countdowns:
      - {name: Time, from: 6, every: 30 minutes}
    triggers:
      - when: Time runs out
        needs: {unless: resolved}
        field: anchor
        ending: >-
          The grey rolls out of the doors and up Canal Street, and stays. You get out with your colour, and little else.
          On still nights the whole district hears a train about to leave.
      - when: field collapses
        ending: >-
          The picture jumps, browns and burns through. You come to on the pavement beside a vacant lot.
          Thirty-one people come to with you. The Bureau has a form for the other nine.
      - when: party attacked
        tip: >-
          The AP that you save become Reaction Points (RP). For 1 RP, Evade tries to beat the attack with a d10, and Defend wins back
          1d4 of lost GP. Auto picks for you.
      - when: critical
        tip: >-
          A Perfect Break is damage that takes exactly the GP that is left, or twice the most. Press Roll all to add its Critical Dice
          to your next attack.
      - when: party down
        tip: At 0 HP you are at Death's Door. You can still act, badly, but more hits may kill you. Any healing ends it.
      - when: anomaly disturbed
        tip: Meddling with what you don't understand disturbs the Anomaly. The Field warps further, and you gain less Flow.
    scenes:
      - name: The Cordon
        text: >-
          A soap bubble four storeys high has swallowed the cinema. Inside it, the red neon shines grey.
          Rain hits the skin of the Field and runs upward.
        question: Will they take the Bureau's guess on trust?
        tip: Press what you want to do. A check rolls a d10 plus your skill, and passes if it meets the DR. Each of you gets one try.
        cast:
          - name: Captain Adeyemi
            text: Your handler, under a dripping umbrella.
            topics:
              - name: Ask for orders
                text: >-
                  Every Field has an Anomaly. Find it, learn what it is, then deal with it. My money is on the projector.
                  In three hours this thing anchors, and then it is there for good.
                clue: The Bureau suspects the projector.
                tip: Clues go in /journal. Time drops by one each half hour, which only rests and setbacks use up.
              - name: Ask for supplies
                text: Sign here. Bring back what you don't bleed on.
                loot: {money: 60, items: [Stitch Foam x2]}
        checks:
          - name: Peer through the bubble
            skill: Perception
            dr: 5
            success:
              text: The grey is not spread evenly. It pools by the front doors, and thins toward the roof.
              clue: The colour is weakest on the ground floor, far from the projector.
            failure:
              text: Your own reflection peers back, and checks its watch.
              tip: A failed check never blocks the way, and it still counts. Skills grow by being used.
        exits: [The Foyer]

      - name: The Foyer
        text: >-
          It is warm in here, and it smells of sugar. Your hands have gone the colour of newsprint.
          Behind the big doors, violins swell, stumble and start again. Something is rattling in the office.
        question: Will they notice that Dot does not belong?
        notes: Dot does not know what she is. Play her kind and busy.
        triggers:
          - {when: arrival, field: enter}
        cast:
          - name: Dot
            text: She keeps the kiosk, in a paper hat, and is delighted to have customers.
            topics:
              - name: Ask about the film
                text: >-
                  The 9.15 to Anywhere? Never seen it, love, I'm always working. I hear there's a train.
                  It must be nice, going somewhere. Mind how you go.
                clue: Dot, at the kiosk, ends every chat with “Mind how you go.”
              - name: Ask who is in charge
                text: >-
                  Mr Okafor, up in the booth. Locked himself in on Friday, and won't say why.
                  And get a ticket before you go in. The ushers are ever so strict.
                clue: The projectionist locked himself in on the night that it began.
        shop:
          npc: Dot
          stock: [Stitch Foam, Pocket Bulwark, Bottled Morning, Baseline Salts, Choc Ice for 1]
        checks:
          - name: Read the staff board
            skill: Deduction
            dr: 6
            success:
              text: Manager, projectionist, two cleaners. Under them is a yellowed memo about vending machines.
              clue: The Rialto has employed nobody to sell snacks since 1998.
            failure: {text: "The letters crawl upward like credits, and are gone."}
        exits: [The Office, The Stalls]

      - name: The Office
        text: >-
          A thin man has his ear to the safe and a sack at his feet. The sack hums.
          He raises his hands, and one of them is still holding a crowbar.
        question: Is the looter worth more as a prisoner or as a friend?
        notes: A ticket keeps the ushers' dog out of the Stalls. If Fenn goes free, he helps on the platform.
        cast:
          - name: Fenn
            text: A Field looter, and not a good one.
            topics:
              - name: Ask about the sack
                needs: {unless: Fenn free}
                text: Doorknobs! They sing if you take them out of a Field. I got here on Saturday, I swear. It was like this already.
                clue: Fenn the looter says that he came a day after the Field did.
        checks:
          - name: Crack the safe
            skill: Security
            dr: 6
            needs: {unless: ticket}
            success:
              text: Inside are Friday's takings and a roll of tickets. You tear off one each.
              mark: ticket
              loot: {money: 80}
            failure: {text: "The dial spins back to where it was ten minutes ago."}
          - name: Force the safe
            skill: Athletics
            dr: 7
            needs: {unless: ticket}
            success:
              text: The hinges give with a shriek. Inside are Friday's takings and a roll of tickets. You tear off one each.
              mark: ticket
              loot: {money: 80}
            failure:
              text: The crowbar slips, and finds your shin.
              damage: 1d4+4 Bludgeoning
              tip: Damage wears down your Guard Points (GP) first, then meets any Toughness. Only the rest costs HP.
        choices:
          - name: Let Fenn go
            group: Fenn
            text: He stares. Nobody has ever let him go before. “I owe you one,” he says, and climbs into the air vent.
            mark: Fenn free
          - name: Arrest Fenn
            group: Fenn
            text: You cuff him to the radiator, and go through his pockets. He will remember this.
            loot: {items: [Sunspot Grenade, Rewind Ampoule]}
        exits: [The Stalls, The Foyer]

      - name: The Stalls
        text: >-
          Forty faces tilt up at the screen. Down the aisle a torch clicks on.
          Brass heels, brass buttons, a brass smile. “Latecomers,” it ticks, “will be seated.”
        question: Can they get past the ushers?
        map:
          size: 12x9
          look: ruin
          party: E9-H9
          paint: {A1-B1: Wall, K1-L1: Wall, A9-C9: Wall, J9-L9: Wall, B4-E4: Half Cover, H4-K4: Half Cover, B6-E6: Half Cover,
                  H6-K6: Half Cover}
        zones:
          - {name: Stage, at: C1-J2, height: 5}
          - {name: Spilt Popcorn, at: F5-G6, tags: [Difficult Terrain]}
        fight:
          - {npc: Clockwork Usher, count: 4, at: E2-H3}
        triggers:
          - when: fight starts
            tip: >-
              Your turn is paid for in Action Points (AP). Attack walks you into reach, and hits if a d10 plus your weapon level beats
              the target's Guard Points (GP). Attack once or twice, then press End turn.
          - when: round 2
            needs: {unless: ticket}
            text: “No ticket,” ticks the loudspeaker. “Release the dog.” It is made of static, and it comes in by the fire exit.
            fight: [{npc: Static Hound, at: A2-A3}]
          - when: round 2
            needs: {mark: ticket}
            text: A dog made of static noses out of the fire exit. It sniffs your ticket, and goes back in.
          - when: round 2
            tip: >-
              A foe's GP fill up again on its turn, so pile your hits on one. Ability has your School's powers, which often do more
              than a plain attack.
          - when: won
            text: The last usher winds down in the middle of a bow. You bind your cuts with velvet rope.
            healing: 1d4
            go: Row F
          - when: lost
            text: Brass hands fold you into a seat. You watch the same ten minutes six times before you can look away.
            healing: 3d6
            time: 1 hour
            go: Row F

      - name: Row F
        text: >-
          On the screen is a railway platform. The lovers part, the whistle blows, and the camera turns to a tea trolley.
          Everyone waits. Nothing comes. The picture shudders, and the lovers are back in each other's arms.
        question: Will they see what the film is missing?
        tip: >-
          Hurt? Short rest, in the menu below, heals a d4 for each point of END and takes 1 Time. A long rest would take all of it.
          /play has your sheet and your gear.
        triggers:
          - {when: arrival, clue: "The film always breaks at the same shot, of a tea trolley."}
        checks:
          - name: Study the last shot
            skill: Perception
            dr: 6
            success:
              text: Behind the trolley, the wall has a hole in it. It is the shape of a person in a small pointed hat.
              clue: Someone in a small hat is missing from the film.
              field: echo
            failure: {text: You watch a little too long., field: echo}
          - name: Wake the boy in F9
            skill: Medicine
            dr: 5
            success:
              text: He blinks for the first time in three days. “A lady climbed down,” he whispers. “She said excuse me.”
              clue: A boy saw a lady climb down from the screen.
              state: Inspired
              tip: Good play earns Inspired. When a check falls just short, a button lets you spend it for 1d4+1 more.
            failure: {text: "His pulse is steady, at twenty-four beats a second. He does not stir."}
        exits: [The Booth]

      - name: The Booth
        text: >-
          You shoulder the door open. The projector is as big as a horse, and shaking itself to bits. Light leaks from every seam.
          An old man stands in front of it with his arms spread.
        question: Will they break the projector before they have looked at it?
        notes: The projector is innocent. With it in pieces, the film can't be spliced at the end.
        cast:
          - name: Mr Okafor
            text: The projectionist. He has not slept since Friday.
            topics:
              - name: Ask why he locked the door
                text: >-
                  Because someone like you would come with a hammer. If she stops in the middle of a reel, what happens to the people
                  who are watching?
              - name: Ask how the film ends
                text: With one line, from an extra. Fifty years I have shown it, and I always cry. Here, read it.
                mark: script
                handout:
                  name: The last page of the script
                  text: |-
                    The whistle blows. A TEA SELLER looks up at the lit windows.
                    TEA SELLER: Mind how you go.
                    The train leaves. She stays. THE END.
        checks:
          - name: Inspect the projector
            skill: Technology
            dr: 5
            needs: {unless: smashed}
            success:
              text: You follow the cable to the wall. The plug is lying on the floor, under three days of dust.
              clue: The projector is unplugged. Something else is driving it.
            failure: {text: It spits a fat grey spark at you., damage: 1d4+3 Voltaic}
        choices:
          - name: Smash the projector
            text: >-
              Glass and sprockets fly, and Mr Okafor sits down on the floor. The beam goes on shining out of empty air.
              Downstairs, forty people scream on one note.
            mark: smashed
            clue: The film runs on without the projector.
            field: disturb
            time: 30 minutes
        exits: [The Stairs]

      - name: The Stairs
        text: >-
          Your radio crackles. “The Field has started to spread,” says Captain Adeyemi. “I need a name. What is the Anomaly?”
        question: Can they put the clues together?
        tip: This one takes no dice. Read your clues, under Journal in the menu. A wrong answer has a price.
        choices:
          - name: Name Mr Okafor
            text: You drag him away from his booth. He weeps, the walls ripple, and the film plays on.
            field: disturb
            time: 30 minutes
          - name: Name the projector
            needs: {unless: smashed}
            text: The Bureau fires a damping charge through the roof. The projector melts, and the film plays on.
            mark: smashed
            field: disturb
            time: 30 minutes
          - name: Name Dot
            field: locate
            go: The Kiosk
          - name: Name the boy in F9
            text: It takes you a while to carry him out. He is just a boy, and the film plays on.
            time: 1 hour

      - name: The Kiosk
        text: >-
          Dot is wiping the counter. Now that you look, she flickers, and a long scratch runs down through her hat and her smile.
          “I was only going to be five minutes,” she says. Then she runs, down the aisle and straight into the screen.
        question: Can they keep up with her?
        tip: A chase here is the best of three rolls, by any of you.
        chase:
          name: Run after her
          rounds: 3
          skill: Athletics
          dr: 5
          success:
            text: You hit the screen a step behind her. It parts like warm milk.
            flow: 20
            go: Platform Two
          failure:
            text: The screen has set hard. You have to wait for the loop to come round again, and again.
            time: 30 minutes
            go: Platform Two
        choices:
          - name: Follow with care
            text: You patch each other up, rope yourselves together, and step into the picture.
            healing: 2d6
            time: 30 minutes
            go: Platform Two

      - name: Platform Two
        text: >-
          Steam, rain and violins. The Leading Man turns from the carriage door, with scraps of static snarling at his heels.
          “If she says her line, I end,” he says. He draws a sword from another picture altogether.
        question: Can they reach Dot?
        map:
          size: 14x8
          look: city
          party: A3-B5
          paint: {C1-N1: Wall, E4: Half Cover, E5: Half Cover, H3: Half Cover, K5: Half Cover, G5: Wall, J3: Three-Quarters Cover}
        zones:
          - {name: Tracks, at: A7-N8, tags: [Difficult Terrain]}
          - {name: Footbridge, at: M2-N6, height: 5}
        fight:
          - {npc: Matinee Idol, name: The Leading Man, at: K3-K4}
          - {npc: Static Hound, count: 3, at: I4-J6}
        triggers:
          - when: fight starts
            tip: >-
              Each turn that you end gives the party Flow. With a friend, 10 Flow buys a Team Up, in the card's last menu,
              which lets them act on your turn. That menu has your items too.
          - when: round 2
            text: The engine sighs, and steam rolls over the middle of the platform.
            terrain: {zones: [{name: Steam, at: F2-I4, tags: [Obscured]}]}
            tip: Terrain counts by itself. Shots into this steam or out of it have Disadvantage, and Move offers ways into cover.
          - when: round 2
            needs: {mark: Fenn free}
            text: A grating clangs open, and a thin arm lobs you a first-aid tin. “Now we're even!”
            healing: 2d6
          - when: The Leading Man at half
            text: His hair is out of place. He looks more shocked by that than by the blood.
          - when: won
            text: The violins stop. For the first time since Friday it is quiet, and you get your breath back.
            healing: 1d4
            go: The Bench
          - when: lost
            ending: >-
              You wake in a hat and coat that are not yours, on a platform, in the rain. You have no lines.
              The Bureau keeps the print in a vault, and now and then Captain Adeyemi comes to watch you wave.

      - name: The Bench
        text: >-
          Dot sits by her trolley with her hat in her lap. The train waits, with every window lit.
          Behind you hangs a small bright oblong, full of faces. “Am I in trouble?” she asks.
        question: What do they owe her, and what do they owe the forty?
        tip: >-
          An Anomaly can be destroyed, stabilized, extracted, appeased or accepted. Learn its nature first, and kinder ways open.
          Each failed attempt takes 1 Time.
        triggers:
          - {when: mark understood, field: nature}
        cast:
          - name: Dot
            text: The tea seller.
            topics:
              - name: Show her the script
                needs: {mark: script, unless: understood}
                text: “She stays.” That's all it says, isn't it? Every night. I only wanted to see where they all go.
                mark: understood
        checks:
          - name: Sit and listen
            skill: Insight
            dr: 5
            needs: {unless: understood}
            success: {text: "She talks about tea, but she never takes her eyes off the train.", mark: understood}
            failure: {text: "“I'm fine, love,” she says, and offers you a bun."}
          - name: Appease · put her on the train
            skill: Persuasion
            dr: 5
            needs: {mark: understood}
            success: {mark: resolved, field: appease, go: The 9.15}
            failure: {text: "“Oh, I couldn't. Who would mind the urn?”", time: 30 minutes}
          - name: Extract · lead her outside
            skill: Security
            dr: 6
            success: {mark: resolved, field: extract, go: Canal Street}
            failure: {text: "At the edge of the screen she starts to come apart, and you have to turn back.", time: 30 minutes}
        tasks:
          - name: Stabilize · splice the film
            skill: Technology
            dr: 16
            attempts: 3
            needs: {unless: smashed}
            success: {mark: resolved, field: stabilize, go: The New Cut}
            failure: {text: "You shout frame numbers up to Mr Okafor, but the splice won't hold.", time: 30 minutes}
        choices:
          - name: Accept · take her part
            needs: {mark: understood}
            mark: resolved
            field: accept
            go: The Understudy
          - name: Destroy · burn the film
            mark: resolved
            field: destroy
            go: Ashes

      - name: The 9.15
        text: She climbs up, and lets down the window. She looks at you all on the platform, and it comes to her. “Mind how you go.”
        loot: {money: 200, items: [Paper Hat]}
        ending: >-
          The train leaves. The lights come up, red and gold, and forty people find that they are crying and very hungry.
          A month later the Bureau gets a postcard, in black and white, from Anywhere.
      - name: Canal Street
        text: She steps over the cordon and into the rain, and turns pink. She had not known that her cardigan was green.
        loot: {money: 200}
        ending: >-
          The bubble bursts, and forty people stumble out. The Bureau gives Dot a number, a room with no window and a job in the canteen.
          She says that it is very nice. She has asked twice what time the trains run.
      - name: The New Cut
        text: Mr Okafor cuts four seconds, and joins the ends. The whistle blows, and the train simply goes.
        loot: {money: 200}
        ending: >-
          The audience goes home. The Field shrinks to the size of a kiosk, and holds.
          The Rialto now has the only grey choc ices in town, and Dot has seen eleven films. She likes the ones with trains.
      - name: The Understudy
        text: You put on the paper hat. The whistle blows, and you say the line. From a lit window, someone waves and waves.
        loot: {money: 200, items: [Paper Hat]}
        ending: >-
          The film ends, and everyone walks out, even you. But your shadow stays behind to mind the trolley.
          Whenever the picture is shown, anywhere in the world, you taste tea.
      - name: Ashes
        text: Old film burns fast. Dot watches the fire come down the platform, and puts her hat on straight.
        loot: {money: 200}
        ending: >-
          Forty people wake, coughing, and all of them live. The Bureau calls it a textbook job.
          It was the only print. Mr Okafor does not come to the debriefing.
