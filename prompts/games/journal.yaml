name: A free journal
description: No rules. Scenes, the oracle, dice, tables, cards and the cast, for playing from a book on your desk.

rules:
  phases:
    scene:
      until: player
      steps: [teach game.rule.aids, title game.heading, jot game.scene_text]

words:
  game.care: This journal has no rules, and asks only for one scene after another. Leave whenever you like, and it will be here.
  game.scene.scene: Scene {round}
  game.heading: What is this scene called? Skip this to number it.
  game.scene_text:
    - What happens?
    - What happens? “{thread}” is still open, if you want it.
    - What happens? You have not written of {cherished} for a while.
  game.go_on: What now?
  game.go_on.yes: The next scene
  game.go_on.no: The story is finished
  game.rule.aids: >-
    On a line of its own, /oracle answers yes or no, /roll throws dice or rolls on a table, /draw turns a card, and
    /add remembers a person, place or thread.
