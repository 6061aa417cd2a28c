name: Wretched & Alone
description: A card for each thing that happens, a tower that will fall, and one slim hope.
credit: >-
  This work is based on The Wretched (found at http://loottheroom.itch.io/wretched), product of Chris Bissette and
  Loot The Room, and licensed for our use under the Creative Commons Attribution 3.0 Unported license
  (http://creativecommons.org/licenses/by/3.0/).

rules:
  settings:
    tower: [dice, own, off]
  counters:
    tower: {start: 10, shown: tower is dice}
    kings: {most: 4}
    tokens: {most: 10, shown: hope}
    hope: {most: 1, shown: no}
    bonus: {most: 5, shown: bonus}
    shields: {shown: shields}
    reprieves: {shown: reprieves}
  sources:
    prompts:
      by: cards
      cards:
        K: king
        AH: hope
        3 5 7 9: pull
    prompts.tower: {by: choice}
  checks:
    pull:
      dice: tower d6
      each: {1: tower -1}
    hope:
      dice: d6+bonus
      total: {6 or more: tokens -1}
  actions:
    # What a card can do.
    pull: [unshielded if not shields, shields -1 if tower is not off]
    king: [teach game.rule.kings, kings +1 if not reprieves, spared if reprieves]
    hope: [teach game.rule.hope, hope = 1, tokens = 10]
    bonus: [teach game.rule.bonus, bonus +1]
    shield: [teach game.rule.shield if tower is not off, shields +1 if tower is not off]
    reprieve: [teach game.rule.reprieve, reprieves +1]
    # A game may fill these, as with 'pull d6 times'.
    opening: []
    winning: []

    unshielded:
      - teach game.rule.tower if tower is dice
      - check pull if tower is dice
      - draw prompts.tower if tower is own
    spared: [reprieves -1, return prompts]
  phases:
    origin:
      steps: [say game.opening, write game.origin, opening]
    day:
      until: not prompts
      steps:
        - teach game.rule.day
        - draw prompts d6 times
        - check hope if hope
        - winning if hope and not tokens
        - end saved if hope and not tokens
        - write game.day
  endings:
    kings: kings = 4
    tower: not tower

words:
  game.scene.origin: Before the first day
  game.scene.day: Day {round}
  game.scene.ending: The last entry
  game.opening: ""
  game.origin: Who are you, and how did you come to this?
  game.day:
    - That was the day. Write its entry.
    - Which of these will you still be thinking about when you try to sleep? Tell the day from there.
    - Set down what happened, and what you did about it.
    - Write up the day for whoever finds this.
    - What did today take from you, and what did you manage to keep?
    - Tell it in order, if you can. Where did it start to turn?
    - What do you know tonight that you did not know this morning?
    - Write the day's entry. What are you tempted to leave out?
    - "Write up the day. {threads.return}"
    - Write up the day. What would {cherished} say, if {cherished.they} could read it?
    - Write up the day. Where does {keepsake} come into it?
  game.last_words: Write the last entry. What do you want known?
  game.last_words.saved: Against all odds, it is over and you are still here. Write the last entry.
  game.ending.kings: The fourth King has come, and what you feared is here.
  game.ending.tower: The tower falls. It was never going to stand for ever.
  game.ending.saved: The last token is gone.
  game.ending.finished: The cards have run out, and the story stops where it stands.
  game.outcome.kings: The fourth King came
  game.outcome.tower: The tower fell
  game.outcome.saved: Saved
  game.outcome.finished: The cards ran out

  game.rule.day: Each day, a die says how many cards you draw, and you write once, at its end. You are not expected to win.
  game.rule.kings: The fourth King ends the story.
  game.rule.tower: The tower is a pool of dice. A pull rolls them all and takes out the ones. When none is left, the story ends.
  game.rule.hope: This is your one hope. From now on a 6 at the day's end removes one of ten tokens, and removing the last wins.
  game.rule.bonus: From now on, add 1 to the die that removes a token.
  game.rule.shield: This spares you the next pull from the tower.
  game.rule.reprieve: The next King will not count, and goes back into the deck.
  game.setting.tower: "dice stands in for a tower of blocks, own asks you to pull from a real one, and off does without."
  game.check.pull: A pull
  game.check.hope: Hope
  game.choose.prompts.tower: Pull a block from your tower.

tables:
  prompts.tower:
    - It stands
    - {text: It falls, do: end tower}
