# Warpbot's own sample. How the party gets out again.
name: Way out
rows:
  - name: A line to follow
    words:
      exit rule: You go in on a line, and can follow it back whenever you like.
      leaving: You follow the line back, hand over hand, and the last yard of it is in ordinary air.

  - name: One way only
    words:
      exit rule: The edge has hardened, and now lets things in and not out. It will open when the Field ends, or when it anchors.
      leaving: The edge, which was like glass from this side, is suddenly like nothing at all.

  - name: A door on the hour
    words:
      exit rule: The edge thins for one minute in every hour, and you will have to time your return.
      leaving: You reach the edge with the minute half gone, and go through it like a cold shower.

  - name: A toll
    words:
      exit rule: "The edge keeps something from everyone who leaves: a button, a tune, the name of a teacher."
      leaving: The edge takes its toll. You pat your pockets and your memory, and can't tell what is gone.

  - name: Never the same place
    words:
      exit rule: Whatever has been thrown in has come out again, though never where it went in.
      leaving: You come out through the back of a wardrobe half a mile away, and walk round.

  - name: A winch
    words:
      exit rule: You wear harnesses. Three tugs, and a winch will drag you out through whatever is in the way.
      leaving: You give three tugs, and leave at speed, backwards.

  - name: Walk backwards
    words:
      exit rule: The only way out is to tread in your own footprints, so step clearly.
      leaving: You find your own footprints, and unwalk them one by one.

  - name: A flare
    words:
      exit rule: The edge can't be seen from inside. Someone will burn a flare there until you are back.
      leaving: The flare is down to its last inch, and whoever is holding it has not let go.

  - name: Someone must call
    words:
      exit rule: Nobody gets out unless they are called by name from outside, so leave a list.
      leaving: Far off, a hoarse voice is reading your names from a list. You walk towards it.

  - name: Quarantine
    words:
      exit rule: You can leave when you please, but the cordon will not let you in a second time.
      leaving: At the edge, people in rubber suits hose you down and count you.
