name: Never in the Same Room
description: Somebody close to you is the hero, and you have been taking care not to know it. A die, and second thoughts.
license: MIT

rules:
  set: second-guess
  lists:
    hero: {of: hero, most: 1}
    city: {of: city, most: 1}
    suspect: {of: self, most: 1}
  phases:
    origin:
      steps: [gain hero, gain city, gain suspect, say game.opening, write game.origin]

words:
  book.emblem: eye
  seat.thought: A thought
  game.care: >-
    You are not the hero. You are someone who loves them, and is being lied to. Any question can be skipped, and the
    X-card in the help menu takes away a prompt.
  game.previously: You have still said nothing to {suspect.first}.
  game.scene.origin: A private notebook
  game.scene.ending: The same room
  game.gain.hero: Which hero is everyone talking about? Type them like "the Heron (she/her)".
  game.gain.city: In which city?
  game.gain.suspect: And who is never there when {hero} is? Type them like "Ines (she/her), my sister".
  game.gained.hero: The hero
  game.gained.city: The city
  game.gained.suspect: Never there
  game.opening: It is a ridiculous idea. You are only writing things down so as to see how ridiculous it is.
  game.origin: What is {suspect.first} to you? Describe {suspect.them} as you would have a year ago.
  game.again:
    - You turn back to this page. What did you leave out, and whom were you sparing?
    - You read it over. What did you know even then, and take care not to write?
    - It happens again, almost exactly. What was your own part in it the first time?
    - You have been thinking about this one. What must it have been like for {suspect.first}?
    - One sentence there is not true. Which, and what should it say?
  game.again.unanswered: "This page is still blank. {typed}"
  game.counter.tracker: Certainty
  game.check.twist: Can you still not know?
  game.drawn: What you notice
  game.rule.twist: After a Twist, a die at or under your Certainty ends the pretence. Any other adds 1 to it.
  game.ending.revealed: You close the notebook. You have known for a long time. There is a step outside, taking care to be quiet.
  game.last_words: "{Suspect.first} comes in, and sees your face. Do you say it? Write what passes between you."
  game.outcome.revealed: You let yourself know

tables:
  # These are written for the one under the mask.
  sparks:
    remove:
      - There is something in your pocket that belongs to your other life.
      - What does the mask let you say that you otherwise couldn't?
      - Show what your power feels like from the inside.
      - Something about the costume was a mistake, and today proves it.
      - A thing you learned at your ordinary work turns out to matter.
  game.origin.idea:
    - The least mysterious person I know. Loses things, is late, tells the end of a story first. I would have said that I could draw {suspect.them} from memory.
  game.last_words.idea:
    - I had it all prepared. What I say is, “You have put that on inside out.” {Suspect.first} looks down, and then at me, and sits on the floor.
  prompts:
    - title: The empty chair
      text: "{Suspect.first} left in the middle of a meal. Within the hour, {hero} was seen on the other side of {city}."
      ask: "What was the excuse, and what did you say to the others?"
      idea: "A headache. I said that they run in the family, and I have no idea whether they do."
      do: tracker +1
    - title: The bruise
      text: "A sleeve rode up, and was pulled down again."
      ask: "What did you see, and what did you talk about instead?"
      idea: "Four marks and a thumb, much too far apart for a hand. I asked if we needed bread."
      do: tracker +1
    - title: The alibi
      text: "For once you can swear to it. {Suspect.first} was with you when they say that {hero} was elsewhere."
      ask: "What were you doing together, and how did it feel to be wrong?"
      idea: "Shelling peas. I ought to have been glad, and I was short with everybody all evening."
      do: tracker -2
    - title: A turn of phrase
      text: "Somebody repeats what {hero} said to them. You have heard it before, across a table."
      ask: "What were the words, and when were they said to you?"
      idea: "“Mind how you go, there's only one of you.” I was nine days into a cold."
      do: tracker +1
    - title: Hopeless
      text: "{Suspect.first} makes a mess of something that a child could do."
      ask: "What was it, and who was watching?"
      idea: "A jar. It went round the whole room, and came back, and I opened it."
      do: tracker -1
    - title: An opinion
      text: "The talk turns to {hero}, and {suspect.first} is surprisingly harsh."
      ask: "What is the complaint, and do you take the other side?"
      idea: "That {hero} is always late. I said that was unfair, and was told that I did not know how late."
    - title: The cupboard
      text: "You were only looking for string."
      ask: "What did you find, and how exactly did you put it back?"
      idea: "Boots, worn through at the toes and nowhere else. Left one on top, laces tucked in."
      do: tracker +2
    - title: Close to
      text: "You were there yourself this time, near enough to touch {hero}."
      ask: "What happened, and what did {hero} do on seeing you?"
      idea: "Looked at everybody else. Forty people, one after another, and went round me like a post."
      do: tracker +1
    - title: Before
      text: "You remember {suspect.first} as {suspect.they} used to be, before anyone had heard of {hero}."
      ask: "What did you do together then that you no longer do?"
      idea: "We used to be bored together. Whole afternoons. I did not know that it was a luxury."
    - title: Another explanation
      text: "Someone who means well tells you what they think {suspect.first} is up to at night."
      ask: "What is their theory, and why would you almost prefer it?"
      idea: "Cards, and debts. One could pay debts."
      do: tracker -1
    - title: The day that mattered
      text: "You had asked for only one thing, and {suspect.first} was not there."
      ask: "What was the occasion, and what did you hear next morning?"
      idea: "I kept the seat until the end. Next morning I heard that nineteen people were alive, and I was still angry."
    - title: The test
      text: "You set a small trap, and are not proud of it."
      ask: "What was it, and how did {suspect.first} get past it?"
      idea: "I knocked a cup off the shelf, just within reach. We both watched it all the way down."
      do: tracker -1
    - title: Asleep
      text: "{Suspect.first} drops off in the middle of your sentence."
      ask: "What do you say, now that it is safe?"
      idea: "I finished the sentence. Then I said, “You could tell me,” and then, “Don't.”"
    - title: A stranger's thanks
      text: "You meet someone who is alive because of {hero}, and they want to tell you all about it."
      ask: "Which detail do you wish that they had left out?"
      idea: "The humming. Always the same four bars, and always flat on the third."
      do: tracker +1
    - title: The present
      text: "{Suspect.first} gives you something, for no reason."
      ask: "What is it, and what do you think it is an apology for?"
      idea: "A very good lock. I have never had anything worth stealing."
    - title: Three days
      text: "Nobody has seen {hero}. {Suspect.first} is said to be staying with a cousin."
      ask: "How do you spend the third night?"
      idea: "I cleaned things. There is no cousin. I have met the whole family, and counted."
      do: tracker +1
    - title: Somebody else is asking
      text: "A person with a notebook has noticed what you have noticed."
      ask: "What do you tell them?"
      idea: "That {suspect.first} faints at the sight of blood. I gave examples. I was rather good."
    - title: Frightened
      text: "You see {suspect.first} really afraid, of something quite small."
      ask: "What is it, and what do you do?"
      idea: "A moth in the stairwell. I carried it out in my hands, and thought, well, that settles that."
      do: tracker -1
    - title: Nearly
      text: "{Suspect.first} says that there is something you ought to know, and then there is an interruption."
      ask: "What was the interruption, and could you have prevented it?"
      idea: "The pot boiled over. I had been watching it rise for some time."
      do: tracker +1
    - title: Your own secret
      text: "There is something that you have never told {suspect.first}, either."
      ask: "What is it, and what has keeping it been like?"
      idea: "That I was offered a place elsewhere, and stayed. It is like carrying a full bowl about, for years."
      do: tracker -1
