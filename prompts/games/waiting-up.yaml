name: Waiting Up
description: You keep a lamp and a needle ready for a hero, and somebody is looking for your door. Cards and a tower.
license: MIT

rules:
  set: wretched
  counters:
    tower: {start: 12}
  lists:
    hero: {of: hero, most: 1}
    city: {of: city, most: 1}
    refuge: {of: place, most: 1}
    other: {of: person, most: 1}
    promise: {of: thread, most: 1}
  phases:
    origin:
      steps: [gain hero, gain city, gain refuge, say game.opening, write game.origin, gain other, gain promise]

words:
  book.mood: dark
  book.emblem: lantern
  game.care: >-
    You are not the hero. You are the one who waits up, and this seldom ends well. It has injuries, fear and strain
    between people who love each other. Any question can be skipped, and the X-card in the help menu takes away a prompt.
  game.previously: You are still keeping the door for {hero}.
  game.scene.origin: The first knock
  game.scene.day: Night {round}
  game.scene.ending: The last night
  game.gain.hero: Whom do you wait up for? Give the name that the city knows, like "the Heron (she/her)".
  game.gain.city: And which city is that?
  game.gain.refuge: Where does {hero} come when it has gone badly? A description can follow a comma.
  game.gain.other: Who else depends on you, and knows nothing of this? Type them like "Ines (she/her), my sister".
  game.gain.promise: What have you promised yourself that you will do, when this is over? One line.
  game.gained.hero: The hero
  game.gained.city: The city
  game.gained.refuge: The door
  game.gained.other: Knows nothing
  game.gained.promise: When this is over
  game.opening: >-
    Everyone in {city} knows what {hero} does at night. Only you know where {hero.they} {hero.goes/go} afterwards.
    Lately, somebody has been trying to find out.
  game.origin: Who are you by day? Tell about the first time that you opened the door to {hero}.
  game.day:
    - It is nearly morning. Which of these will you remember, and what did you do?
    - The house is quiet at last. Write down the night.
    - What did you say tonight, and what did you only think?
    - Tell it as you would to {other}, if you could.
    - Begin with what your hands were doing, and go on from there.
    - Which was the worst minute, and what got you to the next one?
    - What do you know about {hero} that you did not know yesterday?
    - You put the room straight. What does each thing that you pick up remind you of?
    - Write the night as if it were an ordinary one. Where does the pretence give way?
    - Why did you open the door again?
    - What would you have to tell whoever did this after you?
    - "Of {hero} you once wrote: “{hero.quote}” Is that still so, after tonight?"
    - "Of {other} you wrote: “{other.quote}” Tell about tonight, and where {other.they} {other.comes/come} into it."
    - "Write down the night. When this is over, you said: “{thread}”. Do you still believe that?"
  game.counter.tower: Nerve
  game.counter.kings: How close they are
  game.counter.tokens: Reasons to go on fighting
  game.counter.bonus: Friends
  game.counter.shields: Steady hands
  game.counter.reprieves: Blind eyes
  game.check.pull: It tells on you
  game.check.hope: You ask {hero} to stop
  game.times.cards: What the night brings
  game.rule.day: Each night, a die says how many cards you draw. Then you write once, about whichever of them matter to you.
  game.rule.tower: Your nerve is a pool of dice. When something tells on you they are all rolled, and the ones are lost. With none left, you cannot go on.
  game.rule.kings: Each King brings them closer. The fourth brings them to the door.
  game.rule.hope: "{Hero} has ten reasons to go on fighting. At each night's end a 6 takes one away, and with none left you are both free."
  game.ending.kings: The knock comes in no rhythm that you know. There are a good many feet on the step.
  game.ending.tower: The knock comes, the right one, and you find that you cannot get up.
  game.ending.saved: The knock comes in broad day. {Hero} is standing there in ordinary clothes, with a bag.
  game.ending.finished: One night there is no knock, nor the next. The people who were looking stop looking.
  game.last_words.kings: You have time to hide one thing and write one page. What do you hide, and what do you want {hero} to know?
  game.last_words.tower: What do you say through the door? And what do you do with the morning?
  game.last_words.saved: Where do you go, and what do you leave on the table?
  game.last_words.finished: How long do you keep the lamp lit, and what do you choose to believe?
  game.outcome.kings: They found the door
  game.outcome.tower: Your nerve went
  game.outcome.saved: The mask was laid down
  game.outcome.finished: The knocking stopped

tables:
  game.gain.refuge.idea: [my back kitchen, the room over the shop, the drying loft, the cellar under the bakery, the old schoolroom]
  game.gain.promise.idea: [sleep for a whole night, tell the truth at home, take up my old trade again, go and see where I was born, say what I feel]
  game.origin.idea:
    - I mend things for a living, and I was up late with somebody's best coat. I thought that it was a drunk. I had the door half shut again when I saw the colour of the step.
    - I keep accounts, and had never been woken by anything. {Hero} apologised for the hour, asked if I had any thread, and fell across the mat.
  game.day.idea:
    - I boiled everything twice. It is what I do now, where I used to pray.
    - We did not talk about it. I cut bread, and {hero} ate it, and that was the conversation.
    - I had a speech ready. Then I saw how {hero.they} took the stairs, and put it away for another night.
    - I know every sound that this place makes, and tonight I listened to them all in turn.
    - I was angry, and it made my stitches very neat.
    - "{Other} says that I look tired. I said that it was the time of year."
    - For ten minutes nobody needed anything. I sat on the floor and was perfectly happy.
    - I have begun leaving my shoes by the bed, pointing at the door.
    - I thought that I did this for {city}. I do not much care about {city}.
    - When it was over I washed both cups, and put one at the back, where a visitor would not count it.
    - I caught myself hoping for something small and broken, a wrist, that would mean six weeks indoors.
    - Nobody will ever put up a statue of someone holding a basin. I find that I mind less than I did.
  game.last_words.kings.idea: [The needle case goes under the loose board. If you are reading this you came back when I told you not to. I was never sorry.]
  game.last_words.tower.idea: ["I say that there is a woman two streets over who has good hands. I hear the weight go off the step. Then I sleep until noon, and hate how well."]
  game.last_words.saved.idea: ["We take the first thing that is leaving. I leave the lamp on the table, filled, for whoever is next."]
  game.last_words.finished.idea: [All that winter. I believe that somewhere there is a person with a bad shoulder who sleeps through the night.]
  prompts:
    # Hearts: the two of you.
    - card: AH
      text: "{Hero} says, to the wall, that {hero.they} could stop. It is the first time. You do not dare move."
    - card: 2H
      text: "{Hero} falls asleep at your table with one boot off. You see how young, or how old, that face is."
    - card: 3H
      text: "You quarrel in whispers. You say the thing that you have been saving, and it lands."
      do: pull
    - card: 4H
      text: "{Hero} has brought you a present, picked up on the way from something dreadful. What is it?"
    - card: 5H
      text: "{Hero} thanks you, formally, as people do when they are putting their affairs in order."
      do: pull
    - card: 6H
      text: "Something ridiculous happened out there, and you laugh until you have to hold each other up."
    - card: 7H
      text: "{Hero} lies to you about where {hero.they} {hero.has/have} been. You have the coat in your hands, and it says otherwise."
      do: pull
    - card: 8H
      text: "{Hero} asks what you wanted to be, before this. Nobody has asked in years."
    - card: 9H
      text: "{Hero} is hours later than {hero.they} {hero.has/have} ever been. You keep the food warm, then cold, then throw it out."
      do: pull
    - card: 10H
      text: "You learn one thing about who {hero} was as a child. It explains a good deal."
    - card: JH
      text: "{Hero} has another door to knock on, it turns out, and another person who waits. Which of you was first?"
    - card: QH
      text: "Just for an hour, {hero} looks after you. You are very bad at it."
    - card: KH
      text: "Someone has seen the two of you together, and saw how you looked at {hero.them}. Now they know what to take."
    # Diamonds: the mending.
    - card: AD
      text: "You have finally got good at this. Your hands do the work while the rest of you is still frightened."
      do: shield
    - card: 2D
      text: "The costume needs mending again. You put something of your own into the lining."
    - card: 3D
      text: "There is a wound that is beyond you, and nobody else whom you can send for. You begin."
      do: pull
      tags: [illness]
    - card: 4D
      text: "You count the scars that were not there when you met. One has a story that you have not been told."
    - card: 5D
      text: "The gift goes wrong indoors, in {hero.their} sleep. What of yours does it ruin?"
      do: pull
    - card: 6D
      text: "You are out of something that you need, and make do with something from the kitchen."
    - card: 7D
      text: "A fever, and talk. You hear a name over and over, and what was done to its owner."
      do: pull
      tags: [illness]
    - card: 8D
      text: "{Hero} cannot stop shaking, and that is not a thing that you can bandage."
    - card: 9D
      text: "The blood is not {hero.theirs}. You wash it out anyway, and decide whether to ask."
      do: pull
    - card: 10D
      text: "An old injury has healed crooked, because of how you set it. {Hero} has never mentioned it."
    - card: JD
      text: "{Hero} carries in a stranger who would not have lasted. Now there is one more who knows the way here."
      do: pull
    - card: QD
      text: "You say that {hero.they} {hero.is/are} not fit to go out, and stand in front of the door. What happens?"
    - card: KD
      text: "There was a trail, this time, all the way to {refuge}. You scrub it, and find that someone has already stepped in it."
    # Clubs: the rest of your life.
    - card: AC
      text: "A neighbour leaves clean linen on your step, and no note. Somebody has known for a long while, and is on your side."
      do: bonus
    - card: 2C
      text: "You fall asleep at your work, and someone covers for you. What do they think is the matter?"
    - card: 3C
      text: "{Other} needed you tonight, and you were here."
      do: pull
    - card: 4C
      text: "In the market they are arguing about {hero}, and have it all wrong. You buy your onions."
    - card: 5C
      text: "The money has run out. You sell something that you had meant to hand down."
      do: pull
    - card: 6C
      text: "{Other} makes you sit down and eat, and asks nothing. It is very nearly too much."
    - card: 7C
      text: "{Other} asks you outright what you are hiding. You hear how easily the lie comes."
      do: pull
    - card: 8C
      text: "You meet somebody whom {hero} saved, going about an ordinary day. They have no idea who you are."
    - card: 9C
      text: "You are offered a way out of {city}, a good one, and must answer by tomorrow."
      do: pull
    - card: 10C
      text: "For one hour nobody needs you, and you hardly know what to do with it. What did you use to do?"
    - card: JC
      text: "Children have drawn {hero} on a wall near {refuge}. There is a second, smaller figure."
      tags: [children]
    - card: QC
      text: "You think about what you said you would do: “{promise}”. Is it any nearer?"
    - card: KC
      text: "Somebody pleasant has been to see {other}, with questions about the hours that you keep."
    # Spades: those who are looking.
    - card: AS
      text: "One of those who are looking comes alone, looks straight at the evidence, and says that there is nothing here."
      do: reprieve
    - card: 2S
      text: "You move everything that could give you away. It all fits in one box. What is on top?"
    - card: 3S
      text: "A knock, in the right rhythm, at the wrong hour."
      do: pull
    - card: 4S
      text: "There is a reward now. You work out, only as arithmetic, what it would buy."
    - card: 5S
      text: "They have taken somebody else for being what you are. You knew them slightly."
      do: pull
      tags: [captivity]
    - card: 6S
      text: "You rehearse what you will say when they come. Which part is true?"
    - card: 7S
      text: "Word goes round {city} that {hero} is dead. It is hours before you know better."
      do: pull
      tags: [death]
    - card: 8S
      text: "The same figure has been across the way for three nights. Tonight you take them something hot."
    - card: 9S
      text: "A letter with your name on it, your whole name, and nothing inside."
      do: pull
    - card: 10S
      text: "You and {hero} agree on a sign that means keep away. What is it, and could you bear to use it?"
    - card: JS
      text: "They search the place next door, thoroughly. You listen through the wall to what breaks."
      do: pull
    - card: QS
      text: "You are shown proof of something that {hero} did, and it is not forged."
      do: pull
    - card: KS
      text: "While you were out, someone was in {refuge}. Nothing is missing. The chair has been turned to face the door."
