# What any game from a pack says, unless it has words of its own. Nothing here may assume a hero, or a setting.
words:
  game.care: Any question can be skipped, and the X-card in the help menu takes away a prompt that you do not want.
  game.previously: ""
  game.setting.writing: "brief keeps the prompts, and asks at most one other question for prose in a scene."
  game.self: you
  game.outcome: Finished
  game.scene.ending: The last page
  game.ending: ""
  game.go_on: Shall we go on?
  game.go_on.yes: Go on
  game.go_on.no: That is enough. Bring it to an end

  game.prompt: "{typed}"
  game.again: "This has come up before: “{typed}” What was hidden in what you wrote then?"
  game.again.unanswered: "This has come up before: “{typed}” What comes to mind this time?"
  game.again.wrote:
    - {text: "Last time the question was: {title} You wrote: “{typed}”", when: title}
    - {text: "Last time you wrote: “{typed}”", when: not title}
  game.again.title: "{title}, again"
  game.instead: That prompt is set aside. What happens in its place?
  game.instead.card: This prompt is set aside, though its rules still hold.
  game.instead.choice: Something else
  game.choose: Which will it be?

  game.counters: How things stand
  game.cast: The cast
  game.reading:
    - {text: "{count} of {most}", when: most}
    - {text: "{count}", when: not most}
  game.gain: "{title}: name one. A description can follow a comma."
  game.lose: "{title}: which do you lose?"
  game.full: "{typed}: you can keep only {most}, so one must go."
  game.gained: "{title}"
  game.lost: Lost

  game.drawn: Prompt
  game.times: "{typed}, this many times"
  game.times.cards: Cards to draw
  game.times.scenes: Scenes to play
  game.total: "{count} in all"
  game.heads: heads
  game.tails: tails
  game.returned:
    - {text: "The {card} is shuffled back into the deck.", when: card}
    - {text: That prompt is shuffled back into the deck., when: not card}
  game.run_out: There are no cards left to draw.
  game.shuffled: The whole deck is shuffled again.

  game.own.roll: "{title}: roll {typed}. What came up?"
  game.own.toss: "{title}: toss {count}. For each coin, type 1 for heads or 2 for tails."
  game.own.draw: Draw a card. Which is it?
  game.own.drawn: The {card} has been drawn already. Set it aside, and draw another.
  game.own.left_out: The {card} is not in the deck just now. Set it aside, and draw another.
  game.own.tarot: Draw a tarot card, and type its name. Or take this one.
  game.own.no_tarot: "{typed} is not a card that is left in the deck. Type it like the Fool, or 3 of cups."

tables:
  game.prompt.idea:
    - I have told this two ways, and the one that I tell less often is nearer the truth.
    - It took no time at all, and I have been going over it ever since.
    - I noticed the wrong things first. The light, somebody's sleeve, how quiet it was.
    - I said that it did not matter. I said so twice.
    - Nobody else remembers it as I do, so I am writing it down.
    - I meant to say something, and by the time I had the words the moment had gone.
    - It would be easier if there were someone to blame.
    - For a little while I thought that it might all come right.
    - I did the next small thing, and then the one after that.
    - There is a part of this that I am not ready to put on paper. Here is the rest.
    - I had expected to be frightened. Mostly I was tired.
    - Afterwards I could not think why it had taken me so long.
    - I laughed, which surprised us both.
    - I knew before anyone told me, and let them tell me anyway.
    - It was a small kindness, and I have not been able to put it down.
    - I would do the same again. I would only do it sooner.
  game.again.idea:
    - I left something out, and it was not by accident.
    - Every word of that was true, and it gave quite the wrong idea.
    - There was somebody else there. I have only now let myself count.
    - I wrote that as if it happened to me. I had more of a hand in it.
    - I read it again, and the order is wrong. The other thing came first.
    - I thought that I was describing them. It is a fair description of me.
  game.things: [a key with no label, a letter folded small, a borrowed coat, a cracked cup, half a map, a knife worn thin,
    a ring that does not fit, a list of names, a jar of seeds, a bell with no clapper, a child's drawing, a coil of good rope]

  # The trumps come first.
  cards.tarot: [The Fool, The Magician, The High Priestess, The Empress, The Emperor, The Hierophant, The Lovers,
    The Chariot, Strength, The Hermit, Wheel of Fortune, Justice, The Hanged Man, Death, Temperance, The Devil,
    The Tower, The Star, The Moon, The Sun, Judgement, The World, Ace of Wands, Two of Wands, Three of Wands,
    Four of Wands, Five of Wands, Six of Wands, Seven of Wands, Eight of Wands, Nine of Wands, Ten of Wands,
    Page of Wands, Knight of Wands, Queen of Wands, King of Wands, Ace of Cups, Two of Cups, Three of Cups,
    Four of Cups, Five of Cups, Six of Cups, Seven of Cups, Eight of Cups, Nine of Cups, Ten of Cups, Page of Cups,
    Knight of Cups, Queen of Cups, King of Cups, Ace of Swords, Two of Swords, Three of Swords, Four of Swords,
    Five of Swords, Six of Swords, Seven of Swords, Eight of Swords, Nine of Swords, Ten of Swords, Page of Swords,
    Knight of Swords, Queen of Swords, King of Swords, Ace of Pentacles, Two of Pentacles, Three of Pentacles,
    Four of Pentacles, Five of Pentacles, Six of Pentacles, Seven of Pentacles, Eight of Pentacles,
    Nine of Pentacles, Ten of Pentacles, Page of Pentacles, Knight of Pentacles, Queen of Pentacles,
    King of Pentacles]
