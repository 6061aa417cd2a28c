# What the terminal and plain mode say in their own voice.
slots:
  seat_number: The number of a scene, an idea or a choice.
  seat_text: What is shown, offered or asked.
  seat_name: A label, a command or a program.

words:
  seat.scene: "Scene {seat_number}: {seat_text}"
  seat.rule: Rule
  seat.note: Note
  seat.thought:
    - "{Self.first} thinks"
    - {text: A thought, when: not self}
  seat.cards: "Cards: {seat_text}."
  seat.card: "Card: {seat_text}."
  seat.dice: "Dice: {seat_text}."
  seat.wild: wild
  seat.kept: kept
  seat.legend: A double border shows what is {seat_name}.
  seat.struck: struck out

  # The aids, as the menu lists them.
  seat.aid.inspire: Inspire me
  seat.aid.hint: Give me a hint
  seat.aid.edit: Open my own editor
  seat.aid.oracle: Ask the yes or no oracle
  seat.aid.roll: Roll dice or a table
  seat.aid.draw: Draw a card
  seat.aid.note: Add a note to the journal
  seat.aid.think: Write a thought balloon
  seat.aid.cast: See or change the cast
  seat.aid.add: Add a person, place or thread
  seat.aid.close: Close a thread
  seat.aid.scene: Play a scene of my own
  seat.aid.caption: Rewrite or drop a caption
  seat.aid.revise: Revise earlier words
  seat.aid.read: Read the journal so far
  seat.aid.sheet: See the sheet
  seat.aid.map: See the map
  seat.aid.why: Why am I asked this?
  seat.aid.undo: Undo my last answer
  seat.aid.recover: Bring back words I took back
  seat.aid.x: "X-card: another prompt"
  seat.aid.strike: "X-card: strike my last words"
  seat.aid.lines: Set lines, never to come up
  seat.aid.veils: Set veils, to stay off the page
  seat.aid.world: Change the time or place
  seat.aid.pack: Add a pack of prompts
  seat.aid.help: How to type answers
  seat.aid.aids: Everything else that you can do
  seat.aid.quit: Save and leave

  aid.needs_text: "The command {seat_name} needs some text. {seat_text}"
  aid.needs_screen: The command {seat_name} needs a screen.
  seat.unknown: There is no command {seat_name}.
  seat.stands_alone: The command {seat_name} takes nothing after it.
  seat.note.open: You are writing that now.
  seat.needs.card: Draw from your own deck, and type the card like QH, 10 d or joker.
  seat.needs.dice: Roll your own dice, and type each number, like 4 6 1.
  seat.only_words: That is for questions that you answer in words.
  seat.no_hint: I have no hint for this one. Choose what suits the story. You can always undo.
  seat.no_idea: I have no ideas for this one.
  seat.no_why: No rule hangs on this one. It is asked for the story's sake.
  seat.no_map: There is nothing to draw yet.
  seat.no_sheet: The sheet is still blank.
  seat.known: "Known: {seat_text}"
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
  seat.thought.what: What is in the thought balloon?
  seat.pack.what: Which pack? Give its name, or the path of its file or folder.
  seat.topics: "The topics are: {topics}."
  seat.lines.what: Which are lines, never to come up? List them, or say none.
  seat.veils.what: Which are veils, to stay off the page? List them, or say none.
  seat.recover.none: There are no words to bring back.
  seat.recover.which: Which words shall I bring back?
  seat.back: Go back
  seat.stray: That is not one of the choices, so no move is made. Your words are kept for the next passage that you write. Choose by number.
  seat.stray.back: Here are the words that you typed at a menu, in case they belong.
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
  seat.plain.draft: "As it stands: {seat_text}"
  seat.plain.draft.how: Enter keeps that, /more adds to it and /skip drops it. Or type a new answer.
  seat.plain.carry_on: Carry on. An empty line finishes.
  seat.plain.idea: "Idea {seat_number}: {seat_text}"
  seat.plain.idea.how: Enter takes it, /inspire gives another and /use 1 takes the first. Or write your own.
  seat.plain.no_use: There is no such idea to use. /inspire gives one.
  seat.plain.no_more: There is nothing to add to yet.
  seat.plain.no_skip: This one needs an answer.
  seat.plain.unknown: /help lists them. If those were your words, /use takes them as they are. Next time, begin with //.
  seat.plain.no_choice: "{typed} is not one of the choices. Type a number from 1 to {count}, or the first words of one."
  seat.plain.also: Put {seat_name} after the number to {seat_text}.
  seat.plain.which_choice: "{typed} could be {choices}. Type its number."
  seat.plain.too_long: That is longer than the {most} characters that an answer can hold, so it was not taken.
  seat.plain.damaged: Some letters are damaged, because they did not arrive as UTF-8. Set your terminal to UTF-8 to type them.
  seat.plain.help.keys: >-
    One line is one answer. End a line with a backslash to write another. An empty line takes what is on
    offer, or skips. To begin an answer with a slash, type two. These commands work at any question:
  seat.plain.help.use: Take the last idea, or /use 2 for the second
  seat.plain.help.more: Add to the words on offer
  seat.plain.help.skip: Leave this question unanswered

  # The toolbar. The first word of each is the key.
  seat.key.skip: Enter skip
  seat.key.twice: Enter twice to finish
  seat.key.finish: Ctrl-S finish
  seat.key.done: Enter finish
  seat.key.carry_on: Type to go on
  seat.key.suggestion: Enter take this
  seat.key.alter: → alter it
  seat.key.inspire: Tab inspire me
  seat.key.another: Tab another
  seat.key.known: ↓ known
  seat.key.complete: Tab complete
  seat.key.use: Enter use it
  seat.key.pick: ↑↓ pick
  seat.key.own: Type your own
  seat.key.edit: Ctrl-G editor
  seat.key.choose: Enter choose
  seat.key.write: Ctrl-W play and write
  seat.key.move: ↑↓ or number
  seat.key.letter: ↑↓ or letter
  seat.key.hint: Tab hint
  seat.key.read_on: Enter read on
  seat.key.return: Enter back to the question
  seat.key.menu: Ctrl-O help
  seat.key.back: Esc back
  seat.key.quit: Ctrl-C leave

  seat.terminal.aids: At any question you can…
  seat.terminal.hand: HAND
  seat.terminal.marked: "{seat_text} (wild)"
  seat.terminal.skipped: (skipped)
  seat.terminal.scroll: (Scroll up for more of the story.)
  seat.terminal.above: ↑ {count} before this
  seat.terminal.below: ↓ {count} after this
  seat.terminal.unknown: Ctrl-O lists them. Enter again keeps it as your words.
  seat.terminal.damaged: Some letters are damaged, because they did not arrive as UTF-8. Set your terminal to UTF-8 and retype them, or finish again to keep them so.
  seat.terminal.no_choice: "{typed} is not one of the choices. Use the arrows or a number, then Enter."
  # One line for each key, then a colon and what it does.
  seat.terminal.help: |-
    Enter: A new paragraph. Again, at the end, to finish. On an empty answer, skip.
    Ctrl-S: Finish, wherever the cursor is. So does Ctrl-D.
    Ctrl-L: A single line break.
    Ctrl-Z: Undo some typing.
    Ctrl-W: Delete a word. Ctrl-Y puts it back.
    Tab: An idea. Tab again for another, Enter to use it, or just type.
    Ctrl-O: The menu of aids. So is F1.
    /oracle: A command on a line of its own works too: /add, /cast, /caption, /revise, /note, /undo.
    Ctrl-C: Leave. Every word is kept, even half a sentence.
