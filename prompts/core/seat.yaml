# What the terminal and plain mode say in their own voice.
slots:
  seat_number: The number of a scene, an idea or a choice.
  seat_text: What is shown, offered or asked.
  seat_name: A label, a command or a program.

words:
  seat.scene: "Scene {seat_number}: {seat_text}"
  seat.rule: Rule
  seat.note: Note
  seat.so_far: The scene so far
  seat.earlier: (The rest is in your journal.)
  seat.cards: "Cards: {seat_text}."
  seat.card: "Card: {seat_text}."
  seat.dice: "Dice: {seat_text}."
  seat.wild: wild
  seat.kept: kept
  seat.struck: struck out

  # The aids, as the menu lists them.
  seat.aid.inspire: Inspire me
  seat.aid.hint: Give me a hint
  seat.aid.edit: Write this in my own editor
  seat.aid.oracle: Ask the oracle a yes or no question
  seat.aid.roll: Roll dice or a table
  seat.aid.note: Add a note to the journal
  seat.aid.sheet: See the sheet
  seat.aid.map: See the map
  seat.aid.why: Why am I asked this?
  seat.aid.undo: Undo my last answer
  seat.aid.recover: Bring back words I took back
  seat.aid.x: "X-card: replace this prompt"
  seat.aid.strike: "X-card: strike what I last wrote"
  seat.aid.lines: Set lines, never to come up
  seat.aid.veils: Set veils, to stay off the page
  seat.aid.pack: Add a pack of prompts
  seat.aid.help: How typing works here
  seat.aid.quit: Save and leave

  seat.unknown: There is no command {seat_name}.
  seat.only_words: That is for questions that you answer in words.
  seat.no_hint: I have no hint for this one. No choice here is wrong.
  seat.no_idea: I have no ideas for this one.
  seat.no_why: No rule hangs on this one. It is asked for the story's sake.
  seat.no_map: There is nothing to draw yet.
  seat.no_sheet: The sheet is still blank.
  seat.hint: Hint
  seat.spark: To get you going
  seat.oracle.question: What do you ask the oracle? It answers yes or no.
  seat.oracle.odds: How likely is a yes?
  seat.odds.even: Even odds
  seat.odds.likely: Likely
  seat.odds.unlikely: Unlikely
  seat.odds.certain: Almost certain
  seat.odds.remote: A remote chance
  seat.roll.what: Roll what? Dice such as 2d6, or a table such as places, person or complications.
  seat.note.what: What would you like to note?
  seat.pack.what: Which pack? Give its name, or the path of its file or folder.
  seat.topics: "The topics are: {topics}."
  seat.lines.what: Which are lines, never to come up? List them, or say none.
  seat.veils.what: Which are veils, to stay off the page? List them, or say none.
  seat.recover.none: There are no words to bring back.
  seat.recover.which: Which words shall I bring back?
  seat.back: Go back
  seat.editor.none: I found no editor. Set VISUAL or EDITOR to the command that starts yours, such as "code --wait".
  seat.editor.failed: "Could not run {seat_name}: {seat_text}. Check VISUAL or EDITOR. Your words are as they were."
  seat.editor.gave_up: "{seat_name} ended with an error, so your words are as they were."
  seat.editor.no_wait: "{seat_name} came straight back with nothing changed. If it opens a window, it needs its option to wait, as in \"code --wait\"."
  seat.editor.too_long: That is more than an answer can hold, so I have left it in {seat_name}.

  seat.plain.welcome: Type an answer and press Enter. /help lists what else you can do, and /quit saves and leaves.
  seat.plain.voice: "{voice}: {seat_text}"
  seat.plain.choose: Type a number. Enter takes the first.
  seat.plain.prose: End a line with a backslash to write more. Enter alone skips, and /inspire gives ideas.
  seat.plain.suggestion: "Enter takes: {seat_text}"
  seat.plain.draft: "You had written: {seat_text}"
  seat.plain.draft.how: Enter keeps that, /more adds to it and /skip drops it. Or type a new answer.
  seat.plain.carry_on: Carry on. An empty line finishes.
  seat.plain.idea: "Idea {seat_number}: {seat_text}"
  seat.plain.idea.how: Enter takes it, /inspire gives another and /use 1 takes the first. Or write your own.
  seat.plain.no_use: There is no such idea to use. /inspire gives one.
  seat.plain.no_more: There is nothing to add to yet.
  seat.plain.no_skip: This one needs an answer.
  seat.plain.unknown: /help lists them. If those were your words, /use takes them as they are. Next time, begin with //.
  seat.plain.no_choice: "{typed} is not one of the choices. Type a number from 1 to {count}, or the first words of one."
  seat.plain.which_choice: "{typed} could be {choices}. Type its number."
  seat.plain.too_long: That is longer than the {most} characters that an answer can hold, so it was not taken.
  seat.plain.help.keys: >-
    One line is one answer. End a line with a backslash to write another. An empty line takes what is on
    offer, or skips. To begin an answer with a slash, type two. These commands work at any question:
  seat.plain.help.use: Take the last idea, or /use 2 for the second
  seat.plain.help.more: Add to the words on offer
  seat.plain.help.skip: Leave this question unanswered
