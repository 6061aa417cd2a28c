name: Deck
description: Shuffled questions, one at a time, with the last buried among them.

rules:
  sources:
    prompts: {by: shuffle, passing: yes}
  phases:
    origin:
      steps: [say game.opening, write game.origin]
    question:
      until: player
      steps: [teach game.rule.question, answer prompts, end finished if not prompts]
    closing:
      steps: [write game.closing]

words:
  game.scene.origin: Beforehand
  game.scene.question: Question {round}
  game.scene.closing: The last page
  game.opening: ""
  game.origin: Who is answering these questions, and where are they now?
  game.closing: Before you close the book, what is left to say?
  game.go_on: Another question?
  game.go_on.yes: Another
  game.rule.question: Skip any question that you do not care for, and another takes its place. The last comes by itself, some time after halfway.

tables:
  prompts:
    # A game's own prompt with this pin takes its place.
    - text: This is the last question. Of all that you have written here, what would you keep, and why that?
      title: The last question
      pin: lower half
      do: end finished
