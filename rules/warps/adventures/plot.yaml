# Warpbot's own sample: the plot of a generated quest, in the mission format. A word in braces comes from a row of the tables.
fees: {short: 25, medium: 50, long: 75}
turns: 600
ranks: ["{foe}", "Seasoned {foe}", "Grim {foe}", "Dire {foe}", "Fabled {foe}"]
grades:
  - {rank: 0, strength: 25}
  - {rank: 0, strength: 50}
  - {rank: 0, strength: 100}
  - {rank: 1, strength: 100}
  - {rank: 1, strength: 200}
  - {rank: 2, strength: 50}
  - {rank: 2, strength: 100}
  - {rank: 2, strength: 200}
  - {rank: 3, strength: 50}
  - {rank: 3, strength: 100}
  - {rank: 3, strength: 200}
  - {rank: 4, strength: 100}
  - {rank: 4, strength: 200}

mission:
  name: "{title}"
  brief: |
    {trouble}
    {brief} The pay is {fee}G a head, and the trail leads into {region}.
  goal: Find the cause, and put an end to it within the week, or {stakes}.
  credit: Generated from Warpbot's own sample parts
  notes: |
    The cause: {cause}
    Who is involved: {patron} asks. {witness} knows, and warns: “{threat}”
    The hook, in their words: “{favour}”
    The stakes: in seven days, {stakes}.
    The false lead: {lead truth}
    The answers: {kind}. Or: {craft}. Or: {force}.
  countdowns:
    - {name: Days left, from: 7, every: 1 day}
  triggers:
    - when: mark testimony
      needs: {mark: [trace, proof]}
      text: "{What you have learned fits together.|With that, the rest falls into place.|Now you see what you are dealing with.}"
      clue: "{nature}"
      mark: [sure, understood]
    - {when: Days left runs out, needs: {unless: [settled]}, ending: "You have taken too long. {too late}"}

plot:
  - scenes:
      - name: "{door}"
        text: "{village text} {door text}"
        question: What will the party believe, setting out?
        cast:
          - name: "{patron}"
            text: "{patron look}"
            notes: Honest, and wrong about the cause.
            topics:
              - {name: "{ask}", text: "{favour}", mark: [asked]}
              - {name: Ask what is behind it, text: "{theory}"}
              - {name: Ask about the way there, text: "{warning}"}
          - {name: The Storekeeper, text: "{Has put the prices up.|Would like to be paid before you go.|Has little left, and will sell it.}"}
        shop: {npc: The Storekeeper, stock: [Food for 1, Drink for 1, Rope for 2, Bandages for 2, Arrow for 1]}
        checks:
          - name: Ask round for provisions
            skill: Cha+1D
            dr: 1
            success: {text: "People give what they can spare, and some that they can't.", loot: {items: [Food x3]}}
            failure: {text: They have been promised help before.}
        exits: ["{next}"]

  - scenes:
      - name: "{road}"
        text: "You set out into {region}. {scenery} {weather}"
        question: What will the journey take out of them?
        notes: One World Space, of {fatigue} Fatigue.
        checks:
          - name: Forage as you go
            skill: Sense+Endr
            dr: 1
            success: {text: "{aid}", loot: {items: [Food x2]}}
            failure: {text: You find nothing that you would care to eat.}
          - name: Scout for an easier line
            skill: Sense+Int
            dr: 2
            needs: {unless: [scouted]}
            success: {text: You find a way that spares your legs., mark: [scouted]}
            failure: {text: Every way looks as bad as the next.}
        choices:
          - {name: Take the easier line, needs: {mark: [scouted]}, time: 1 day, go: "{next}"}
          - {name: Walk at a steady pace, needs: {unless: [scouted]}, state: "Fatigue {fatigue}", time: 1 day, go: "{next}"}
          - {name: Force the pace, text: You save most of a day., state: "Fatigue {fatigue} unresisted", time: 6 hours, go: "{next}"}

  - scenes:
      - name: "{site}"
        text: |
          {site text} Whatever troubles {village} has left its mark here.
          {lead hint}
        question: Will they find the true trail, or follow the false one?
        notes: "{lead} is the false lead, and costs a day. With both clues here and what {witness} knows, the kind answer needs no roll."
        checks:
          - name: "{trace check}"
            skill: "{trace skill}"
            dr: 1
            success: {clue: "{trace}", mark: [trace]}
            failure: {text: "{hazard}", damage: "{harm}"}
          - name: Think over what you were told
            skill: Int+1D
            dr: 2
            success: {clue: "{doubt}"}
            failure: {text: "{lead} does look like the place to start."}
          - name: "{favour check}"
            skill: Sense+1D
            dr: 1
            needs: {mark: [asked], unless: [favour]}
            success: {text: "{favour found}", mark: [favour]}
            failure: {text: "You cast about for an hour, with no luck.", time: 1 hour}
        tasks:
          - name: "{proof check}"
            skill: "{proof skill}"
            dr: 3
            attempts: 3
            success: {clue: "{proof}", mark: [proof]}
            failure: {text: You can make nothing of it., time: 2 hours}
        exits: ["{lead}", "{next}"]

  - aside: yes
    scenes:
      - name: "{lead}"
        text: "{lead text}"
        question: How long will they spend on it?
        notes: "{lead truth}"
        checks:
          - name: "{lead check}"
            skill: "{lead skill}"
            dr: 1
            success: {clue: "{lead truth}", loot: {items: ["{find}"]}}
            failure: {text: It takes you a long time to be sure., clue: "{lead truth}", time: 2 hours}
        triggers:
          - {when: arrival, text: It has taken a day to get here., time: 1 day}
        exits: ["{site}", "{next}"]

  - from: long
    scenes:
      - name: "{Deeper In|The Narrow Place|The Second Morning}"
        text: "The trail goes on through {region}, and you are not alone on it. {patrol}"
        question: What will it cost them to get by?
        map: {size: 12x9, template: "{map}"}
        triggers:
          - {when: lost, text: "You are driven off, and it is a day before you can go on.", time: 1 day, go: "{next}"}
        loot: {items: ["{scrap}", Bandages x2]}
        exits: ["{next}"]

  - scenes:
      - name: "{camp}"
        text: "{camp text}"
        question: Will {witness} trust them?
        notes: Trust can be won with a roll, bought with time, or forced. It opens the third clue.
        cast:
          - name: "{witness}"
            text: "{witness look}"
            topics:
              - {name: "{Ask for their story|Ask how they come to be here}", text: "{story}"}
              - {name: "{Ask what lies ahead|Ask who is in the way}", text: "{threat}"}
              - name: Ask about the trouble
                needs: {mark: [talking]}
                text: "{I will tell you what I know.|I have not told this to anyone.|Come closer, then.}"
                clue: "{testimony}"
                mark: [testimony]
        checks:
          - name: "{win}"
            skill: "{win skill}"
            dr: 1
            needs: {unless: [talking]}
            success: {text: "{won}", mark: [talking, friend], standing: [{faction: "{folk}", by: 1}]}
            failure: {text: "It goes badly. {witness} has more to tell, and is keeping it back."}
          - name: Demand answers
            skill: Str+Cha
            dr: 1
            needs: {unless: [talking]}
            success: {text: "You will get your answers, and nothing more.", mark: [talking], standing: [{faction: "{folk}", by: -1}]}
            failure: {text: "{witness} has been frightened by worse than you."}
        choices:
          - {name: "{price}", needs: {unless: [talking]}, text: "{paid}", mark: [talking, friend], time: 12 hours}
        triggers:
          - {when: mark friend, text: "{witness} has something put by that you may need.", loot: {items: [Healing Potion]}}
        exits: ["{next}"]

  - from: medium
    swaps: yes
    scenes:
      - name: "{crossing}"
        text: "{crossing text}"
        question: Will they risk their skins, or spend their time?
        checks:
          - name: "{bold}"
            skill: "{bold skill}"
            dr: 2
            success: &bold {text: "{bold text}", go: "{next}"}
            failure: &tumble {text: You are lucky to get back to where you started., damage: 1}
          - &sly
            name: "{sly}"
            skill: "{sly skill}"
            dr: 2
            success: {text: "{sly text}", go: "{next}"}
            failure: {text: It ought to have worked., time: 2 hours}
        choices: &detour
          - {name: "{detour}", text: "It is safe, and it takes half a day.", time: 12 hours, go: "{next}"}
      - name: "{crossing}"
        text: "{crossing text}"
        question: Will they risk their skins, or spend their time?
        checks: [*sly]
        tasks:
          - {name: "{bold}", skill: "{bold skill}", dr: 4, attempts: 4, success: *bold, failure: *tumble}
        choices: *detour

  - from: medium
    swaps: yes
    scenes:
      - name: "{stranger scene}"
        text: "{stranger text}"
        question: Is a stranger worth the time?
        notes: Helping costs half a day, and the other way pays. Either is remembered at the end.
        cast:
          - name: "{stranger}"
            text: "{stranger look}"
            topics:
              - {name: "{Hear them out|Ask what is wrong}", text: "{plea}", mark: [heard]}
        choices:
          - {name: "{help}", group: stranger, needs: {mark: [heard]}, text: "{help text}", mark: [helped], time: 12 hours}
          - {name: "{refuse}", group: stranger, needs: {mark: [heard]}, text: "{refuse text}", mark: [refused], loot: {money: 30}}
        exits: ["{next}"]

  - led: yes
    scenes:
      - name: "{battle}"
        text: |
          {battle text}
          {attack}
        question: Will they reach the cause on their feet?
        notes: If they lose, they still get there, a day later and hurt.
        map: {size: 14x10, template: "{map}"}
        triggers:
          - {when: won, text: "{victory}"}
          - {when: lost, text: "{beaten} It is a day before you can go on.", time: 1 day, go: "{next}"}
        loot: {money: 20, items: ["{spoils}", "{hoard {length}}"]}
        exits: ["{next}"]

  - scenes:
      - name: "{lair}"
        text: |
          {lair text}
          {reveal}
        question: What will they do, now that they know?
        notes: |
          {nature}
          The two careful answers open once that is known. The first is the kinder, and the second pays better. Force always works.
        checks:
          - name: Look before you act
            skill: Int+Sense
            dr: 1
            needs: {unless: [understood]}
            success: {clue: "{nature}", mark: [understood]}
            failure: {text: You can't make sense of it from here.}
        tasks:
          - name: See it through
            skill: "{kind skill}"
            dr: 3
            attempts: 4
            needs: {mark: [kind plan], unless: [sure]}
            success: {mark: [kind]}
            failure: &lash {text: "{lash} That way is closed.", damage: 2}
          - name: Do the work
            skill: "{craft skill}"
            dr: 3
            attempts: 4
            needs: {mark: [craft plan]}
            success: {mark: [craft, settled], go: "{next}"}
            failure: *lash
        choices:
          - {name: "Go close, and learn the hard way", needs: {unless: [understood]}, text: "{lash}", damage: 1, clue: "{nature}", mark: [understood]}
          - {name: "{kind}", needs: {mark: [understood]}, text: "{kind plan}", mark: [kind plan]}
          - {name: "{craft}", needs: {mark: [understood]}, text: "{craft plan}", mark: [craft plan]}
          - {name: "{force}", mark: [force, settled], go: "{next}"}
          - {name: Leave it be, ending: "You do not go back for your pay. {too late}"}
        triggers:
          - {when: mark kind plan, needs: {mark: [sure]}, text: You have learned enough to get it right the first time., mark: [kind]}
          - {when: mark kind, mark: [settled], go: "{next}"}

  - from: long
    scenes:
      - name: The Way Back
        text: "It is done, and {village} is a long way off. The weather closes in over {region}, and the light is going."
        question: Will they get home whole?
        chase:
          name: Race the weather
          fleeing: yes
          rounds: 3
          skill: Endr+1D
          dr: 1
          success: {text: You see the first roof as the storm breaks., go: "{next}"}
          failure: {text: It catches you in the open., state: "Fatigue {fatigue}", go: "{next}"}
        choices:
          - {name: "Find shelter, and sit it out", time: 1 day, go: "{next}"}

  - scenes:
      - name: "{home}"
        text: "You come back to {village}. {home text}"
        notes: The ending follows from what was done about the cause. If the party came here another way, fire the one that fits.
        triggers:
          - {when: mark favour, text: "{favour thanks}", loot: {money: 25}}
          - {when: mark friend, text: "{folk end}"}
          - {when: arrival, needs: {mark: [helped]}, text: "{help end}"}
          - {when: arrival, needs: {mark: [refused]}, text: "{refuse end}"}
          - {when: mark kind, loot: {money: 100}, ending: "{kind end}"}
          - {when: mark craft, loot: {money: 150}, ending: "{craft end}"}
          - {when: mark force, loot: {money: 100}, ending: "{force end}"}
