# What is said around a game: resuming, undoing, the oracle and the X-card.
slots:
  title: A scene's title.

words:
  play.previously: Previously
  play.last_scene: "The last scene was “{title}”."
  play.last_written: "You wrote: “{typed}”"
  play.just_begun: The story had only just begun.
  play.undone: "Taken back. The question was: {typed}"
  play.undone.card: Put the {card} back on top of your deck, and any cards that you moved after it back where they were.
  setting.writing: "brief asks for prose once a scene; all asks for each of your panels in Power."
  setting.dice: "own: you roll real dice and type what came up."
  setting.cards: "own: you draw from a real deck and type the card."
  play.nothing_to_undo: There is nothing to take back yet.
  play.left: "Saved. Your journal is {typed}. Carry on with: solo play"
  play.left.behind: "Your answers are saved, but {typed} could not be brought up to date. It will be when you carry on with: solo play"
  play.left.unsaved: "What you were typing could not be saved ({seat_text}), so copy it now:"
  play.ended: "The end. Your journal is {typed}. For a sequel, type solo alone. To make a book: solo export --format pdf"
  play.run_as: From this clone, type {typed} in place of solo.
  play.markers: The journal has lost the hidden markers that show which scenes it holds. What shall I do?
  play.markers.keep: Keep the file as it is, and add only the scenes that it seems to lack
  play.markers.scene: The journal has part of the scene “{title}”, or something like it, with no hidden marker after it. What shall I do?
  play.markers.scene.keep: It is there, as I have changed it. Add only what follows
  play.markers.scene.add: It is not there. Add it
  play.markers.rebuild: Move the file to backups, and write the journal again from the log
  play.markers.moved: Your file is now {typed}.

  oracle.asked.certain: "{typed} (almost certain)"
  oracle.asked.likely: "{typed} (likely)"
  oracle.asked.even: "{typed} (even odds)"
  oracle.asked.unlikely: "{typed} (unlikely)"
  oracle.asked.remote: "{typed} (a remote chance)"
  oracle.yes: Yes.
  oracle.yes.and: Yes, and more than that.
  oracle.yes.but: Yes, but there is a catch.
  oracle.no: No.
  oracle.no.and: No, and it is worse than that.
  oracle.no.but: No, but all is not lost.
  oracle.rolled: "Rolled {typed}:"

  draw.how: "/draw turns a card, /draw 3 turns three, and /draw shuffle puts them all back. Put tarot first for a tarot deck."
  draw.left: "{count} left in the spare deck."
  draw.too_few: "The spare deck has {count} left. To put them all back: /draw {typed}"
  draw.shuffled: The spare deck is shuffled.

  desk.pack_added: From here on the prompts draw on {typed} too.
  refuse.topic: "No prompt is tagged '{typed}'. The topics are: {topics}."
  safety.set: Lines and veils are set.
  safety.replaced: Gone, wherever I have other words for it. If the question comes back, skip it or answer a better one.
  safety.only_prompt: I have no other way to put this one. Skip it, or answer a question that you like better.
  safety.struck:
    - "Struck from the story. The question was: {typed}"
    - text: Struck from the story. It was your last note or caption.
      when: not typed
  safety.struck.draft: The words that you took back are gone, and will not be offered again.
  safety.struck.edited: Struck from the game, but I could not take those words out of the journal. If they are there, please delete them by hand.
  safety.nothing_written: You have not written anything to strike.
