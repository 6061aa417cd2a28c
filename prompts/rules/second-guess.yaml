name: Second Guess
description: Roll for a prompt. One that comes up again is a Twist, and shows what you hid the first time.
credit: >-
  It uses the Second Guess System by William Lentz, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/),
  with an ending of our own.

rules:
  counters:
    tracker: {most: 6}
  sources:
    prompts:
      by: die
      again: [teach game.rule.twist, check twist]
  checks:
    twist:
      dice: d6
      total:
        tracker or less: end revealed
        else: tracker +1
  phases:
    origin:
      steps: [say game.opening, write game.origin]
    entry:
      until: no
      steps: [teach game.rule.entry, answer prompts]

words:
  game.scene.origin: Beforehand
  game.scene.entry: Entry {round}
  game.scene.ending: The truth
  game.opening: ""
  game.origin: Who are you, and what do you believe as this begins?
  game.ending.revealed: There is no more looking away from it.
  game.last_words: What is the truth, now that you have it all? What do you do with it?
  game.outcome.revealed: The truth came out
  game.check.twist: The Twist
  game.rule.entry: A die picks each prompt. One that comes up again is a Twist, and asks what was hidden the first time.
  game.rule.twist: After a Twist, a die at or under the tracker ends the story. Any other adds 1 to the tracker.
