# A whole game on no rule set. Its prompts fill and empty two capped lists, and change when you come back.
name: The Pedlar
description: Walk the same few villages for a lifetime, with room for three things and two friends.
license: MIT

rules:
  counters:
    years: {most: 40}
    legs: {start: 4, most: 4}
  lists:
    wares: {of: thing, most: 3}
    friends: {of: person, most: 2}
  sources:
    prompts: {by: d6}
  checks:
    winter:
      dice: d6+friends
      total:
        2 or less: [say game.hard_winter, legs -1]
  phases:
    origin:
      steps: [gain wares 2 times, write game.origin]
    road:
      until: years = 40
      steps: [answer prompts, years +4, check winter]
  endings:
    lame: not legs

words:
  book.emblem: compass
  game.scene.origin: Setting out
  game.scene.road: The road
  game.origin: Why did you take to the road, and who watched you go?
  game.gain.wares: What goes into your pack?
  game.lose.wares: What comes out of your pack?
  game.gained.wares: In the pack
  game.lost.wares: Parted with
  game.gain.friends: Who is it? Type them like "Ines (she/her), a miller".
  game.lose.friends: Whom do you stop going to see?
  game.gained.friends: A friend
  game.lost.friends: Left behind
  game.hard_winter: It is a hard winter, and you spend too much of it out of doors.
  game.last_words.lame: You can walk no further. Where do you stop, and who gets the pack?
  game.last_words.finished: Forty years. You turn the pack out on a table. What do you make of it?

tables:
  prompts:
    - title: The ferry
      text: The ferryman will not take coin.
      do: lose wares
      ask: What do you pay with, and what had you been saving it for?
      again:
        - text: There is a bridge now, and the ferryman sits under it. He has something for you.
          do: gain wares
          ask: Why does he want you to have {wares}?
        - Nobody at the bridge remembers a ferry. What do you tell them?
    - title: The mill
      text: You are snowed in for a week with strangers.
      do: gain friends
      ask: What do you and {friends} find to talk about?
      again:
        - text: The wheel has stopped, and there is news waiting for you.
          do: lose friends
          ask: Who tells you, and what had you meant to say next time?
    - title: The fair
      text: You make the best bargain of your life.
      do: gain wares
      ask: How did you come by {wares}, and who was the worse for it?
      again:
        - text: Somebody at the fair knows your pack, and wants a thing back.
          do: lose wares
          ask: Are they in the right?
    - title: The high farm
      text: A child follows you for a mile, asking questions. Which can you not answer?
      again:
        - text: That child is grown, and has the door open before you knock.
          do: gain friends
          ask: What has {friends} remembered all this time?
    - title: The shrine
      text: Travellers leave one thing here, and take another.
      do: [lose wares, gain wares]
      ask: Who do you suppose left {wares}, and what were they asking for?
      again:
        - What you left at the shrine is still there. Why has nobody wanted it?
    - title: Home
      text: Your road goes by the place where you were born. How near do you go?
      again:
        - text: This time you knock, and are let in, and rest.
          do: legs +1
          ask: Who lives there now, and what do you tell them that you are?
