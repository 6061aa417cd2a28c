name: Say a Few Words
description: You have been asked to speak about a hero, so you go round the city and ask. Questions only; stop when you like.
license: MIT

rules:
  set: deck
  lists:
    hero: {of: hero, most: 1}
    city: {of: city, most: 1}
    keepsakes: {of: thing, most: 2, optional: yes}
  phases:
    origin:
      steps: [gain hero, gain city, say game.opening, write game.origin]
    question: {every: 3}

words:
  book.emblem: bell
  game.care: >-
    You are not the hero. You are collecting what other people remember, and some of it is grief. Any question can be
    skipped, and the X-card in the help menu takes away a prompt.
  game.previously: The day is coming when you must speak about {hero}.
  game.scene.origin: The invitation
  game.scene.closing: A few words
  game.gain.hero: Whom have you been asked to speak about? Type them like "the Heron (she/her)".
  game.gain.city: In which city?
  game.gain.keepsakes: What do you bring away with you? Name it in a few words, or skip.
  game.lose.keepsakes: Which do you give back?
  game.gained.hero: The hero
  game.gained.city: The city
  game.gained.keepsakes: Brought away
  game.lost.keepsakes: Given back
  game.list.keepsakes: In your pockets
  game.opening: There is to be a gathering, and somebody has to say a few words about {hero}. You have a week, and a blank page.
  game.origin: What is the occasion? It may be a birthday, a statue, a farewell or a funeral. And why did they ask you?
  game.rule.question: There are up to twenty visits or so, and after every third you can stop and make the speech. Skip any, and another takes its place.
  game.go_on: Is there anyone else to see?
  game.go_on.yes: A few more
  game.go_on.no: I have enough. Let me make the speech
  game.closing:
    - You stand up, with {keepsakes} in your pocket. Half of the people you spoke to are in the room. What do you say?
    - {text: You stand up. Half of the people you spoke to are in the room. What do you say?, when: not keepsakes}

tables:
  # After another story, these are its own people.
  somebody_saved:
    - {text: "{survivor}", when: survivor}
    - {text: somebody, when: not survivor}
  somebody_stopped:
    - {text: "{foe}", when: foe}
    - {text: somebody, when: not foe}
  somebody_bereaved:
    - {text: "somebody who loved {mourned}", when: mourned}
    - {text: somebody in mourning, when: not mourned}
  game.origin.idea:
    - Ten years since the first rescue, and there is to be a bench. They asked me because I write the notices, and because everybody better had said no.
  game.closing.idea:
    - I say that I went looking for one person and found a few dozen, each holding a piece and sure that it was the whole. I ask them to look round. Then I sit down.
  prompts:
    - title: The first to see
      text: "You find someone who was there the very first time, before there was a name for it."
      ask: "What did they take it for?"
      idea: "A thief, she says. She threw a shoe. She has kept the other one."
    - title: The repairs
      text: "Somebody has to put things back after {hero} has been."
      ask: "What do they show you, and what does it tell you that the stories do not?"
      idea: "A wall with a hand's shape in it. Anyone else would have gone through, he says. This was somebody trying not to."
    - title: Too late
      text: "You call on {somebody_bereaved}, who does not ask you to sit down. {Hero} came, that day, but not in time."
      ask: "What do they want said, and will you say it?"
      idea: "The name, that is all. It is spelt out for me, and I am watched while I write it."
      tags: [death]
    - title: The child
      text: "A child has a great deal of information about {hero}, nearly all of it wrong."
      ask: "What is the one thing that they have right?"
      idea: "That it hurts. She says it in passing, between the pet tiger and the house on the moon."
      tags: [children]
    - title: The other side
      text: "You go to see {somebody_stopped}, who once stood against {hero}."
      ask: "What do they remember that nobody on the right side could?"
      idea: "Being asked, when it was all over, whether there was anyone at home who needed feeding."
    - title: Take this
      text: "Ever since the rescue, {somebody_saved} has been keeping something. It is for you."
      ask: "What is the story that goes with it?"
      idea: "It came away in the struggle. There was always a plan to give it back, and never anywhere to send it."
      then: gain keepsakes
    - title: The impostor
      text: "For a while, somebody went about dressed as {hero}. They agree to talk."
      ask: "Why did they do it, and what made them stop?"
      idea: "People looked so pleased to see him. Then one day somebody really needed him."
    - title: The official view
      text: "You are given ten minutes by a person in authority, who has a statement ready."
      ask: "What do they say once you have put your pen away?"
      idea: "That on certain nights she leaves a certain gate unlocked, and has never been thanked, and would deny it."
    - title: Never needed
      text: "Here is someone who has lived all their life in {city} and never so much as seen {hero}."
      ask: "What difference has it made to them, all the same?"
      idea: "He walks home the short way. It takes him some time to see that this is an answer."
    - title: A name you know
      text: "You have been putting off going to see {person}."
      ask: "What does {person.first} tell you, and what do you have to promise first?"
      idea: "Not to make it sound brave. I promise, and then hear it, and do not see how I can keep my word."
    - title: The spot
      text: "You go and stand at {place}, at the same hour."
      ask: "What is there to show that anything happened here?"
      idea: "Nothing, until I notice that everyone who passes touches the same bit of wall."
      then: gain keepsakes
    - title: The joke
      text: "There is a joke about {hero} that everybody in {city} knows."
      ask: "How does it go, and what is it really about?"
      idea: "It ends, “No, but I can hold your coat.” It is about how little the rest of us do."
    - title: Ungrateful
      text: "It turns out that {somebody_saved} did not want to be saved, or not like that."
      ask: "What have they done with the time?"
      idea: "“Resented it, mostly.” Then I am shown round a garden that must have taken years."
    - title: A small matter
      text: "The smallest thing that {hero} is known to have done."
      ask: "What was it, and why does the teller cry?"
      idea: "Held the other end of a sheet while he folded it. It had been his wife's end."
    - title: The collector
      text: "A man has three rooms full of things to do with {hero}. Most are fakes, and he knows which."
      ask: "Which does he press on you, and why that one?"
      idea: "The only one that he cannot prove either way. He says that he is tired of looking at it."
      then: gain keepsakes
    - title: Two accounts
      text: "Two people were saved in the same minute, and agree about nothing."
      ask: "What does each say, and which will you use?"
      idea: "One heard a shout and one a whisper. They have been married eleven years, and I shall use both."
    - title: No name
      text: "A note is pushed under your door. It asks you to leave one thing out."
      ask: "What thing, and whose writing do you think it is?"
      idea: "The business at the school. The letters lean like those of someone writing with the wrong hand, or a hurt one."
    - title: The one who copied
      text: "Somebody with no gift at all once did what {hero} would have done."
      ask: "What did they do, and what did it cost?"
      idea: "Went back in. She shows me her hands, and says that it had looked easier."
    - title: Your own
      text: "You have been asking everybody else."
      ask: "When did you cross paths with {hero}, and why have you not told it?"
      idea: "Because I ran. It was the sensible thing, and I was told to, and I have never been forgiven by me."
    - title: The bad year
      text: "There was a time when {city} turned against {hero}. Nobody whom you ask had any part in it."
      ask: "Who finally admits to it, and what did they do?"
      idea: "The baker. He only stopped putting a loaf out. He says “only” several times."
    - title: A first draft
      text: "You read what you have so far to someone who does not flatter you."
      ask: "What do they tell you to cut, and what do they say is missing?"
      idea: "Cut the word “symbol”. And she asks whether this person ever enjoyed anything."
    - title: The night before
      text: "It is late, and you are crossing things out. Somebody is there who was not a moment ago, or you imagine so."
      ask: "You may ask {hero} one question. What is it, and what is the answer?"
      idea: "I ask what I should say. There is a long pause. “Say that it was mostly stairs.”"
      pin: lower half
      do: go closing
