# Warpbot's own sample: a first mission, which teaches the game as it goes. Reading on spoils it.
npcs:
  - name: Fen Cur
    difficulty: Normal
    culture:
      name: Dog
      pace: 4
      capacity: 3
      free con: 4
      status meter: 3
      areas:
        - {name: Head, hit: 3, shares: Torso, vital: true, hand: true}
        - {name: Torso, hit: 1, harm: 1, wound: 2, harm 2: 1, critical: 1, vital: true}
        - {name: Legs, hit: 1, harm: 1, wound: 2, harm 2: 1, critical: 1, faces: [1, 2, 3, 4, 5, 6], mobile: true}
    stats: {Str: 1, Fort: 1, Endr: 2, Agl: 1, Dex: 2, Sense: 3, Spirit: 1}
    gear: [{name: Bite, type: Strike, hit: Dex+1D+1S, damage: Str+1D+1S, damage types: [Pierce], block: Agl}]
    tactics: Rushes in with the pack, and bolts at the first Wound.
    role: rusher
    morale: flees when wounded
missions:
  - name: The Troll of Eelwick
    credit: Warpbot's own sample, and no part of the published game. It takes up to an hour.
    open: yes
    players: 3
    difficulty: easy
    brief: For a month, something has emptied Eelwick's eel traps. Last night a boy went out to watch them, and did not come home.
    goal: Find the boy and the thief, before the village marches at dawn.
    notes: >-
      The troll is innocent. Deserters in the drowned chapel rob the traps on wooden troll's feet, and Reeve Crake sells the catch.
      He wants the troll gone, to put a toll on the ford. The boy saw too much, and is shut in the belfry.
    countdowns:
      - {name: Night, from: 6, every: 1 hour}
    triggers:
      - when: Night runs out
        needs: {unless: home}
        ending: >-
          The sky greys, and far off you hear pans beaten and men shouting. By the time that you reach the ford it is over.
          Six villagers are dead, and so is the troll. That night, the traps are emptied again.
      - when: party attacked
        tip: Your defence's successes come off the Hit. You can Dodge a blow, or Block it with what you hold. Auto picks for you.
      - when: party hurt
        tip: You have no hit points. Each Body Area has a meter, where Harm comes first and soon passes. Wounds take days to heal.
      - when: con point
        tip: Fatigue, Stamina and Terror all fill one meter, your Constitution. The first few points do no harm, and more make you Weak.
    scenes:
      - name: Eelwick
        text: >-
          Thirty huts stand on stilts over black water. The sun is going down, and everyone who owns a pitchfork is sharpening it.
        question: Will they take the reeve's word?
        tip: Press what you want to do. A Check rolls a die for each point of its Stats, and each 5 or 6 is a success. You each get one try.
        cast:
          - name: Reeve Crake
            text: The only plump man in the village.
            topics:
              - name: Ask about the job
                text: >-
                  It's the troll at the ford. We have all seen the prints. Drive it off tonight, and there is gold in it.
                  Otherwise we go at dawn, all of us.
                clue: The reeve blames the troll at the ford.
                tip: Clues go in /journal. Night drops by one each hour, which only detours, setbacks and long rests use up.
        checks:
          - name: Size up the village
            skill: Sense+Int+1D
            dr: 1
            success:
              text: Every belt here has been taken in by a hole or two. One has been let out, and has a new silver buckle.
              clue: The reeve has come into money, in a month when nobody has caught a thing.
              mark: buckle
            failure: {text: "Thin faces, wet dogs and mud. It looks like any village in the fen."}
        exits: [Tolly's Landing]

      - name: Tolly's Landing
        text: >-
          The ferry is a raft with a shop on it. A small pair of boots stands by the stove, stuffed with straw to keep their shape.
        question: What will they take with them?
        tip: /play has your sheet and your gear. When a roll falls short, Determination rerolls it or adds 2 dice, for a point.
        cast:
          - name: Nan Tolly
            text: The ferrywoman. Pip is her grandson.
            topics:
              - name: Ask about Pip
                text: Nine years old, and afraid of nothing, the fool. Take this, it was for his schooling. Bring him back.
                loot: {money: 16, items: [Healing Potion]}
              - name: Ask about the troll
                text: >-
                  Old Mossback? Sixty years he has sat in that ford, and never took so much as a duck.
                  Here is a loaf. He is fond of bread, and nobody takes him any now.
                clue: Nan Tolly says that the troll has never stolen, and likes bread.
                mark: loaf
        shop:
          npc: Nan Tolly
          stock: [Healing Potion, Stamina Potion, Bandages, Arrow, Leg Guards, Leather Vest, Rope, Food]
        exits: [The Traps]

      - name: The Traps
        text: >-
          Wicker traps lie gaping on the bank. All round them are footprints as long as your arm, filling with moonlight.
          They lead off along the causeway.
        question: Will they see that the prints are false?
        checks:
          - name: Study the prints
            skill: Sense+Int
            dr: 1
            success:
              text: They are huge, but no deeper than your own. And there is something else, which takes you a moment.
              clue: The troll's prints are shallow, and every one is of a left foot.
              mark: left feet
            failure: {text: "They are very big. You put a foot in one, and lose a little courage.", state: Terror 1}
          - name: Haul up the deep trap
            skill: Str+Fort
            dr: 2
            success:
              text: Up it comes, empty. Caught in the wicker is the tool that opened it.
              clue: The traps were cut open with a soldier's knife.
              loot: {items: [Knife]}
            failure:
              text: The rope wins, and you go in up to the neck.
              state: Fatigue 1
              tip: A Resist Check fends off what would wear you down. Each success takes one point off.
        exits: [The Causeway]

      - name: The Causeway
        text: >-
          The path is a line of sunken logs between two walls of reeds. Someone has been dropping eel heads along it.
          What has been eating them is still hungry.
        question: Can they get past the dogs?
        map:
          size: 10x7
          look: marsh
          party: B3-C5
          paint: {E1-G1: Water, D7-G7: Water, E3: Half Cover, G5: Half Cover}
        zones:
          - {name: Reeds, at: D2-H2, tags: [Slow 1]}
          - {name: Mud, at: D6-H6, tags: [Slow 2]}
        fight:
          - {npc: Fen Cur, count: 5, at: F3-G5}
        triggers:
          - when: fight starts
            tip: >-
              There are no turns: everyone has one Action a round, all at once. Pick a foe from the attack menu.
              Your successes, less their defence, buy the Body Area that you hit.
          - when: round 2
            tip: The Torso and the Head end a fight, and a limb only hinders. Actions has all else that you can do.
          - when: won
            text: The reeds close behind the last of them. It was wearing an army collar.
            clue: The dogs on the causeway wore army collars.
            go: The Peat Hut
          - when: lost
            text: A far-off whistle calls the dogs away. It is a long time before you can crawl to shelter.
            countdown: {Night: 2}
            go: The Peat Hut

      - name: The Peat Hut
        text: >-
          It has a roof, a dry floor and a view. To the east, the prints march off toward the ford, as plain as a signpost.
          To the north there is only mist.
        question: Will they follow the trail that was laid for them?
        tip: Take a Breather now, from the menu below. Ten minutes clear your Harm, Stamina and Terror. A day's rest is too long.
        loot: {items: [Arrow x6, Bandages]}
        checks:
          - name: Climb on the roof
            skill: Agl+Sense
            dr: 2
            success:
              text: Out in the mist, where the old chapel sank, someone is frying eels.
              clue: There is a cooking fire in the drowned chapel.
              reveal: The Black Mere
            failure: {text: "You see mist, and then the floor, by way of the thatch.", damage: 1 to the Legs}
        exits: [The Ford]

      - name: The Ford
        text: >-
          A boulder in the stream opens its eyes. It stands up, and goes on standing up, and leans on a whole oak tree.
          Its left leg ends at the knee.
        question: Will they talk before they strike?
        notes: Feeding him makes a friend, who helps at the chapel. Burning him out ends the mission, and badly.
        triggers:
          - when: arrival
            needs: {mark: left feet}
            clue: The troll has no left foot, so he can't have made the prints.
        cast:
          - name: Old Mossback
            text: A troll. A wren is nesting in his ear.
            topics:
              - name: Ask about the boy
                text: Small one went by in a sack. Kicking. Good kicks. Men took him to the bell house, over the mere.
                clue: Men carried Pip to the drowned chapel.
                reveal: The Black Mere
              - name: Give him the loaf
                needs: {mark: loaf}
                text: Tolly's bread. Thought she forgot. You shout, little ones, and Mossback will throw something.
                mark: friend
        checks:
          - name: Warn him of the mob
            skill: Cha+Spirit+1D
            dr: 1
            needs: {unless: friend}
            success: {text: "He thinks it over. “Kind,” he says. “You shout, and Mossback will throw something.”", mark: friend}
            failure: {text: He yawns. You can see all the way down., state: Terror 1}
        choices:
          - name: Burn him out
            needs: {unless: friend}
            text: The dry reeds go up with a roar. He looks at you once, and hops away into the dark, shielding the wren with his hand.
            mark: home
            go: Easy Money

      - name: The Black Mere
        text: >-
          The chapel's tower leans out of the water, a long bowshot away. There is a punt with no pole and half a bottom.
          You can bail and paddle, or walk round by the shore.
        question: Will they spend their strength, or the night?
        tip: Some Challenges add up successes over several rolls. Any of you can make each one, so send the strongest.
        tasks:
          - name: Bail and paddle
            skill: Str+Endr
            dr: 3
            attempts: 3
            success: {text: The punt sinks just as you step out of it., go: The Porch}
            failure:
              text: The punt sinks halfway. You swim the rest, and lie on the stones until you can feel your hands.
              state: Fatigue 2
              everyone: yes
              countdown: {Night: 1}
              go: The Porch
        choices:
          - name: Walk round
            text: It is dry, safe and very long.
            countdown: {Night: 2}
            go: The Porch

      - name: The Porch
        text: >-
          Barrels of salted eels are stacked to the arch. Beside them lean two stilts, each with a great wooden foot.
          Whoever carved them only knew how to do the left. There are voices within, and a sentry asleep on a barrel.
        question: Can they thin the odds?
        triggers:
          - {when: arrival, clue: The troll's prints were made with wooden feet.}
        checks:
          - name: Tie up the sentry
            skill: Agl+Dex
            dr: 2
            needs: {unless: sentry}
            success: {text: "He wakes up gagged, in a barrel. That is one fewer.", mark: sentry}
            failure: {text: "He mutters, and turns over on top of his club. You back away."}
          - name: Listen at the door
            skill: Sense+2D
            dr: 1
            success:
              text: “Crake says to drown the brat.” “Crake can do it himself. I joined up to steal fish.”
              clue: The thieves take their orders from Reeve Crake.
            failure: {text: "Someone is singing, badly, about a girl in Harrowgate."}
        exits: [The Drowned Chapel]

      - name: The Drowned Chapel
        text: >-
          Green water stands between the pews. By a fire on the altar steps, a woman in the rags of a uniform puts down her supper.
          “Well,” she says, “you're not the troll.”
        question: Can they beat the deserters?
        map:
          size: 11x7
          look: ruin
          party: B3-C5
          paint: {A1-K1: Wall, A7-K7: Wall, D2: Half Cover, F2: Half Cover, D6: Half Cover, F6: Half Cover, H2: Wall, H6: Wall}
        zones:
          - {name: Flooded Aisle, at: E3-E5, tags: [Slow 1]}
          - {name: Altar, at: I3-K5, height: 1}
        fight:
          - {npc: Bandit, name: Sergeant Sedge, at: G4, morale: yields when wounded}
          - {npc: Bandit, count: 2, at: F3-G5}
        triggers:
          - when: fight starts
            tip: >-
              An ally on the far side of your foe gives your Strike 2 more dice. In a fight Determination costs Stamina,
              which a Breather gives back, so use it freely.
          - when: round 2
            needs: {mark: friend}
            text: >-
              You shout. A moment later, most of a willow comes through the roof. The deserters look up, and you get your breath back.
            healing: 3
            terrain: {paint: {H4: Half Cover}}
          - when: round 3
            needs: {unless: [sentry, friend]}
            text: The sentry stumbles in behind you, rubbing his eyes.
            fight: [{npc: Bandit, at: A3-A5}]
          - when: won
            text: The last club splashes into the water. Overhead, someone is kicking a door.
            go: The Belfry
          - when: lost
            ending: >-
              You wake at noon, adrift in the reeds, without your boots. The chapel is empty, and smoke hangs over the ford.
              Nan Tolly poles you home, and does not say a word.

      - name: The Belfry
        text: >-
          Pip bites the first hand that reaches for him, and then bursts into tears. Downstairs, what is left of the gang sits in a row.
          They are very thin. The army has not paid them for two years.
        question: What will they do with the thieves?
        loot: {money: 20, items: [Healing Potion]}
        cast:
          - name: Pip
            text: Nine years old, and mostly mud.
            topics:
              - name: Ask what he saw
                text: The reeve! He counts the barrels, and cuts it on a stick. He wants Mossback dead, so he can put a toll on the ford.
                clue: Reeve Crake sells the eels, and wants the ford for a toll.
        checks:
          - name: Search for the accounts
            skill: Sense+Int
            dr: 2
            needs: {unless: evidence}
            success: {text: "Inside the bell hangs a tally stick, with the reeve's own mark on it.", mark: evidence}
            failure: {text: "You find eleven kinds of droppings, and nothing else."}
        choices:
          - name: Offer the gang a place
            text: Eelwick is short of hands. They will come and say what they did, if you will speak for them.
            mark: [evidence, mercy]
            countdown: {Night: 1}
            go: The Moot
          - name: Take their purse and go
            text: You leave them the eels, and until noon to be gone.
            loot: {money: 30}
            go: The Moot

      - name: The Moot
        text: >-
          The whole village is on the landing, with torches. Pip runs to his grandmother. In the noise, Reeve Crake takes your elbow.
          “Children tell such tales,” he murmurs, and something heavy clinks. “Say that it was the troll.”
        question: Will they tell the truth, and be believed?
        triggers:
          - {when: arrival, mark: home}
        checks:
          - name: Accuse the reeve
            skill: Cha+Int+1D
            dr: 2
            needs: {unless: evidence}
            success: {go: The Reeve's Fall}
            failure: {text: "“On the word of a child and a stranger?” says Crake, and people nod."}
        choices:
          - name: Show the tally stick
            needs: {mark: evidence, unless: mercy}
            go: The Reeve's Fall
          - name: Let the gang speak
            needs: {mark: mercy}
            go: New Neighbours
          - name: Point at his buckle
            needs: {mark: buckle, unless: evidence}
            text: You ask, loudly, what silver costs these days. It goes very quiet.
            go: The Reeve's Fall
          - name: Just show the wooden feet
            go: Half the Truth
          - name: Take his gold
            go: Hush Money

      - name: New Neighbours
        text: The deserters tell it all, caps in hand. Crake runs for the ford, which is a mistake.
        loot: {money: 100}
        ending: >-
          Mossback hands him back in the morning, damp but whole. By spring Eelwick has four new huts and a watch that can fight,
          and every week a boy rows out to the ford with a loaf.
      - name: The Reeve's Fall
        text: Thirty pitchforks turn slowly round. Crake takes one step back, and there is no more landing.
        loot: {money: 100}
        ending: >-
          They fish him out, and send him to the magistrate in an eel barrel. Nan Tolly is reeve now, and you will never pay for the ferry.
          Somewhere up the road, a hungry gang has found another village.
      - name: Half the Truth
        text: You stump up and down on the stilts until somebody laughs. The torches go into the water, one by one.
        loot: {money: 50}
        ending: The boy is home, and the troll is safe. Reeve Crake pays you himself, and smiles. He is a patient man.
      - name: Hush Money
        text: You say that it was the troll. Pip stares at you.
        loot: {money: 200}
        ending: It costs a penny to cross the ford now. You are let over free, and you find that you would rather go round.
      - name: Easy Money
        text: The reeve counts out your gold, and the village cheers.
        loot: {money: 100}
        ending: Next morning the traps are empty again. The small boots are still by Nan Tolly's stove.
