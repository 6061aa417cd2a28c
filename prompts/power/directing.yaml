# The player sets a scene, or picks a fight. These lines say no more than the player has said.
game: power
words:
  power.where:
    - Where is this scene?
    - Where does the reader find you?
    - Where do you set it?
    - The page turns. Where are we?
    - Where does this happen?
  power.whom:
    - Who is with you? A name, or nobody.
    - Who else is there? A name, or nobody.
    - Who shares the scene? A name, or nobody.
    - Whose company are you in? A name, or nobody.
    - Who is in the picture with you? A name, or nobody.
  power.scene.set:
    - "{Self.first} is at {place} with {person}. What is at stake is {aspect}."
    - {text: "{Self.first} is at {place}. What is at stake is {aspect}.", when: not person}

  power.against: This time you pick the fight. What do you go after?
  power.against.rescue:
    - {text: "{Aspect}, in {villain}'s hands", when: not is_motivation}
    - {text: "Your faith in {aspect}", when: is_motivation}
  power.against.plan: The Plan itself
  power.against.means: "{Aspect}, which {villain} relies on"
  power.against.crew: "{Aspect}, away from {villain}"
  power.against.disaster: A disaster that {villain} has set going
  power.against.quarrel: A quarrel with {aspect}, which {villain} has stirred up
  power.disaster: What has {villain} set going? Give it a short name, like "the flood".
  power.where.fight: ["Where is the fight?", "Where does it come to a head?", "Where do you make your move?"]
  power.where.hers:
    - "{Villain} is about to move. Where does the trouble find you?"
    - The next fight is of the GM's choosing. Where are you when it comes?
    - Where does {villain} make the next move?
  power.whom.fight:
    - Who goes with you? A name, or nobody.
    - Who is at your side? A name, or nobody.
    - Whom do you bring? A name, or nobody.
  power.fight.set:
    - {text: "{Hero} comes to {ground} for {aspect}, and {villain} is in the way.", when: [is_rescue, not person]}
    - {text: "{Hero} and {person} come to {ground} for {aspect}, and {villain} is in the way.", when: is_rescue}
    - {text: "{Hero} faces {foe} at {ground}, with {aspect} as the target.", when: [is_duel, not is_rescue, not person]}
    - {text: "{Hero} and {person} face {foe} at {ground}, with {aspect} as the target.", when: [is_duel, not is_rescue]}
    - {text: "{Hero} faces {foe} at {ground}.", when: [not is_duel, not is_quarrel, not person]}
    - {text: "{Hero} and {person} face {foe} at {ground}.", when: [not is_duel, not is_quarrel]}
    - {text: "At {ground}, {self.first} and {foe} have it out. That suits {villain}.", when: is_quarrel}

tables:
  power.where.idea:
    - the edge of {city}
    - the middle of {city}
    - a quiet corner of {city}
    - the highest point in {city}
    - the oldest part of {city}
    - the busiest place in {city}
    - the far side of {city}
  power.disaster.idea: [the fire, the flood, the collapse, the stampede, the darkness, the poisoned air]
  # For a fight that the player has directed.
  power.fight.title: ["{Ground}"]
  power.fight.ground:
    - "{lair}"
    - {text: "{villain}'s hiding place", when: not lair}
  power.fight.lose:
    - "{Villain} gets {need}, which the Plan has been waiting for."
    - While {hero} is down, {villain} gets {need}.
    - The defeat leaves {villain} free to take {need}.
    - "{Villain} uses the time to get {need}."
    - There is nobody now to keep {villain} from {need}.
    - It costs {hero} the day, and it wins {villain} {need}.
  power.fight.win:
    - {text: "{Hero} gets word to {aspect}, and it is believed.", when: [is_rescue, is_relationship]}
    - {text: "{Hero} finds out how {aspect} can be got back.", when: is_rescue}
    - {text: "{Foe} and {self.first} are on the same side again.", when: is_quarrel}
    - {text: "{Foe} sees whose hand was behind it.", when: is_quarrel}
    - {text: "Everyone at {ground} gets clear.", when: is_disaster}
    - {text: "{Foe} begins to have doubts about {villain}.", when: is_crew}
    - "{Villain} is kept from {need}."
    - "{Hero} learns what {villain} is afraid of."
    - "{City} sees that {villain} can be beaten."
    - "{Hero} finds the weak joint in the Plan."
    - "{Hero} wins a day's peace, and knows how to spend it."
    - "{Villain} is forced to hurry."
    - Somebody who was afraid of {villain} stops being so.
    - "{Villain} loses a secret."
