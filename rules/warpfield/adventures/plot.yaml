# Warpbot's own sample: the plot of a generated mission, in the mission format. A word in braces comes from a row of the tables.
fees: {short: 50, medium: 75, long: 100}
turns: 380
ranks: ["Lesser {foe}", "{foe}", "Hardened {foe}", "Veteran {foe}", "Prime {foe}", "Dread {foe}", "Apex {foe}"]
grades:
  - {rank: 0, strength: 40}
  - {rank: 0, strength: 90}
  - {rank: 1, strength: 65}
  - {rank: 1, strength: 100}
  - {rank: 1, strength: 140}
  - {rank: 2, strength: 50}
  - {rank: 2, strength: 75}
  - {rank: 2, strength: 105}
  - {rank: 3, strength: 80}
  - {rank: 3, strength: 110}
  - {rank: 3, strength: 150}
  - {rank: 4, strength: 75}
  - {rank: 4, strength: 105}
  - {rank: 5, strength: 85}
  - {rank: 5, strength: 120}
  - {rank: 6, strength: 100}
  - {rank: 6, strength: 150}
  - {rank: 6, strength: 220}
  - {rank: 6, strength: 300}

mission:
  name: "{title}"
  brief: |
    {brief} {sign}
    {exit rule} The Bureau pays {fee} a head, and more if there is something to study.
  goal: Find the Anomaly, learn its nature, and resolve it before the Field anchors in {town}.
  credit: Generated from Warpbot's own sample parts
  notes: |
    Why it exists: {cause}
    Who is involved: {patron} asks. {witness} knows, and warns: “{threat}”
    The hook, in their words: “{favour}”
    The stakes: if it anchors, {stakes}.
    The way out: {exit rule}
    The false lead: {lead truth}
    The answers: {kind} ({kind step}), {craft} ({craft step}), or {force} (destroy).
  field:
    inhabitants: "{inhabitants}"
    distortion: "{distortion}"
    terrain: "{terrain}"
    anomaly: "{anomaly}"
    purpose: "{cause}"
    location: "{location}"
    nature: "{nature}"
    ahead: yes
  countdowns:
    - {name: Anchoring, from: 10, every: 2 hours}
  triggers:
    - when: mark testimony
      needs: {mark: [trace, proof]}
      text: "{What you have learned fits together.|With that, the rest falls into place.|Now you see what you are dealing with.}"
      mark: [sure, understood]
      field: nature
    - when: Anchoring runs out
      needs: {unless: [settled]}
      field: anchor
      ending: You are too late. The edge stops shimmering, and the Field is part of the world. {anchored}

plot:
  - scenes:
      - name: "{door}"
        text: "{door text}"
        question: What will the party believe, going in?
        cast:
          - name: "{patron}"
            text: "{patron look}"
            notes: Honest, and wrong about the cause.
            topics:
              - {name: "{ask}", text: "{favour}", mark: [asked]}
              - {name: Ask what is causing it, text: "{theory}"}
              - {name: Ask who is in there, text: "{warning}"}
        checks:
          - name: "{Take readings at the edge|Measure how fast it grows}"
            skill: "{Technology|Lore|Deduction}"
            dr: 5
            success: {clue: "If the Field anchors, {stakes}.", flow: 5}
            failure: {text: All that you can tell is that it is growing.}
        exits: ["{next}"]

  - scenes:
      - name: "{entry}"
        text: |
          {entry text}
          {feel}
          {lead hint}
        question: Will they find the true trail, or follow the false one?
        notes: "{lead} is the false lead, and costs time. With both clues here and what {witness} knows, the kind answer needs no roll."
        checks:
          - name: "{trace check}"
            skill: "{trace skill}"
            dr: 6
            success: {clue: "{trace}", mark: [trace]}
            failure: {text: "{hazard}", damage: "{harm}"}
          - name: Think over what you were told
            skill: Deduction
            dr: 8
            success: {clue: "{doubt}"}
            failure: {text: "{lead} does look like the place to start."}
          - name: "{favour check}"
            skill: Perception
            dr: 5
            needs: {mark: [asked], unless: [favour]}
            success: {text: "{favour found}", mark: [favour]}
            failure: {text: "You cast about, and find only more of {land}.", time: 20 minutes}
        tasks:
          - name: "{proof check}"
            skill: "{proof skill}"
            dr: 16
            attempts: 3
            success: {clue: "{proof}", mark: [proof]}
            failure: {text: "Too much is missing to make sense of it.", time: 30 minutes}
        triggers:
          - {when: arrival, field: enter}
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
            dr: 5
            success: {clue: "{lead truth}", loot: {items: ["{prize}"]}}
            failure: {text: "It takes you a long time to be sure.", clue: "{lead truth}", time: 30 minutes}
        triggers:
          - {when: arrival, text: It was further than it looked., countdown: {Anchoring: 1}}
        exits: ["{entry}", "{next}"]

  - from: long
    scenes:
      - name: "{skirmish}"
        text: "{skirmish text} {patrol}"
        question: What will it cost them to get by?
        map: {size: 12x9, template: "{map}"}
        triggers:
          - {when: lost, text: "You are driven off, and it is hours before you can go on.", countdown: {Anchoring: 2}, go: "{next}"}
        loot: {items: [Stitch Foam x2]}
        exits: ["{next}"]

  - scenes:
      - name: "{camp}"
        text: "{camp text} {talk}"
        question: Will {witness} trust them?
        notes: Trust can be won with a roll, bought with time, or forced. It opens the third clue, and gives Flow in the fight.
        cast:
          - name: "{witness}"
            text: "{witness look}"
            topics:
              - {name: "{Ask for their story|Ask how they come to be here}", text: "{story}"}
              - {name: "{Ask what lies ahead|Ask what is in the way}", text: "{threat}"}
              - name: Ask about the centre
                needs: {mark: [talking]}
                text: "{I will tell you what I know.|I have not told this to anyone.|Come closer, then.}"
                clue: "{testimony}"
                mark: [testimony]
        checks:
          - name: "{win}"
            skill: "{win skill}"
            dr: 6
            needs: {unless: [talking]}
            success: {text: "{won}", mark: [talking, friend], standing: [{faction: "{folk}", by: 1}]}
            failure: {text: "It goes badly. {witness} has more to tell, and is keeping it back."}
          - name: Demand answers
            skill: Intimidation
            dr: 5
            needs: {unless: [talking]}
            success: {text: "You will get your answers, and nothing more.", mark: [talking], standing: [{faction: "{folk}", by: -1}]}
            failure: {text: "{witness} has been frightened by worse than you."}
        choices:
          - {name: "{price}", needs: {unless: [talking]}, text: "{paid}", mark: [talking, friend], countdown: {Anchoring: 1}}
        exits: ["{next}"]

  - from: medium
    swaps: yes
    scenes:
      - name: "{crossing}"
        text: "{crossing text}"
        question: Can they turn the distortion to their use?
        checks:
          - name: "{bold}"
            skill: "{bold skill}"
            dr: 6
            success: &bold {text: "{bold text}", flow: 10, go: "{next}"}
            failure: {text: "{stumble}", damage: 1d6 Bludgeoning}
          - &sly
            name: "{sly}"
            skill: "{sly skill}"
            dr: 7
            success: {text: "{sly text}", flow: 10, go: "{next}"}
            failure: {text: It ought to have worked., time: 30 minutes}
        choices: &detour
          - {name: "{detour}", text: "It is safe, and it takes hours.", countdown: {Anchoring: 1}, go: "{next}"}
      - name: "{crossing}"
        text: "{crossing text}"
        question: Can they turn the distortion to their use?
        checks: [*sly]
        tasks:
          - name: "{bold}"
            skill: "{bold skill}"
            dr: 20
            attempts: 4
            success: *bold
            failure: {text: "{stumble}", damage: 1d6 Bludgeoning}
        choices: *detour

  - from: medium
    swaps: yes
    scenes:
      - name: "{stranger scene}"
        text: "{stranger text}"
        question: Is a stranger worth the time?
        notes: Helping costs time, and the other way pays. Either is remembered at the end.
        cast:
          - name: "{stranger}"
            text: "{stranger look}"
            topics:
              - {name: "{Hear them out|Ask what is wrong}", text: "{plea}", mark: [heard]}
        choices:
          - {name: "{help}", group: stranger, needs: {mark: [heard]}, text: "{help text}", mark: [helped], flow: 10, countdown: {Anchoring: 1}}
          - {name: "{refuse}", group: stranger, needs: {mark: [heard]}, text: "{refuse text}", mark: [refused], loot: {money: 30}}
        triggers:
          - {when: arrival, field: echo}
        exits: ["{next}"]

  - led: yes
    scenes:
      - name: "{battle}"
        text: |
          {battle text}
          {attack}
        question: Will they reach the centre on their feet?
        notes: If they lose, they still get there, later and hurt.
        map: {size: 14x10, template: "{map}"}
        triggers:
          - {when: fight starts, needs: {mark: [friend]}, text: "{witness} warned you, and you are ready.", flow: 15}
          - {when: round 2, text: "{battle turn}"}
          - {when: won, text: "{victory}"}
          - {when: lost, text: "{beaten} It is hours before you can stand.", countdown: {Anchoring: 2}, go: "{next}"}
        loot: {money: 20, items: ["{Stitch Foam|Pocket Bulwark|Bottled Morning|Rewind Ampoule}"]}
        exits: ["{next}"]

  - scenes:
      - name: "{heart}"
        text: |
          {heart text} {centre}
          {reveal}
        question: What do they owe the Anomaly?
        notes: |
          {nature}
          The two careful answers open once its nature is known. The first is the kinder, and the second pays better. Force always works.
        checks:
          - name: Watch before you act
            skill: Insight
            dr: 6
            needs: {unless: [understood]}
            success: {mark: [understood], field: nature}
            failure: {text: You can't make sense of it from here.}
        tasks:
          - name: See it through
            skill: "{kind skill}"
            dr: 15
            attempts: 3
            needs: {mark: [kind plan], unless: [sure]}
            success: {mark: [kind]}
            failure: &lash {text: "{lash} That way is closed.", damage: 1d6, field: disturb, countdown: {Anchoring: 1}}
          - name: Do the work
            skill: "{craft skill}"
            dr: 15
            attempts: 3
            needs: {mark: [craft plan]}
            success: {mark: [craft, settled], field: "{craft step}", go: "{next}"}
            failure: *lash
        choices:
          - name: Go close, and learn the hard way
            needs: {unless: [understood]}
            text: "{lash}"
            damage: 1d4
            mark: [understood]
            field: nature
          - {name: "{kind}", needs: {mark: [understood]}, text: "{kind plan}", mark: [kind plan]}
          - {name: "{craft}", needs: {mark: [understood]}, text: "{craft plan}", mark: [craft plan]}
          - {name: "{force}", damage: 1d6, mark: [force, settled], field: destroy, go: "{next}"}
          - {name: "Leave it be, and let the Field anchor", mark: [left, settled], field: anchor, go: "{home}"}
        triggers:
          - {when: arrival, field: locate}
          - {when: mark kind plan, needs: {mark: [sure]}, text: "You have learned enough to get it right the first time.", mark: [kind]}
          - {when: mark kind, mark: [settled], field: "{kind step}", go: "{next}"}

  - from: long
    scenes:
      - name: The Last of the Field
        text: "The Field is over, but what it was made of has yet to come down, and you are a long way in. {fold}"
        question: Will they get out whole?
        chase:
          name: Run for the edge
          fleeing: yes
          rounds: 3
          skill: "{Athletics|Acrobatics}"
          dr: 5
          success: {text: "You keep a step ahead of it, all the way.", go: "{next}"}
          failure: {text: "It catches you in the last few yards.", damage: 1d6 Bludgeoning, go: "{next}"}
        choices:
          - {name: "Take cover, and let it fall", text: It is a long minute., damage: 1d4 Bludgeoning, go: "{next}"}

  - scenes:
      - name: "{home}"
        text: "{leaving} {home text}"
        notes: The ending follows from what was done with the Anomaly. If the party came here another way, fire the one that fits.
        triggers:
          - {when: mark favour, text: "{favour thanks}", loot: {money: 25}}
          - {when: mark friend, needs: {unless: [left]}, text: "{folk end}"}
          - {when: arrival, needs: {mark: [helped]}, text: "{help end}"}
          - {when: arrival, needs: {mark: [refused]}, text: "{refuse end}"}
          - {when: mark kind, loot: {money: 100}, ending: "{kind end}"}
          - {when: mark craft, loot: {money: 150}, ending: "{craft end}"}
          - {when: mark force, loot: {money: 100}, ending: "{force end}"}
          - {when: mark left, ending: "The Field anchors behind you, and there is no fee. {anchored}"}
