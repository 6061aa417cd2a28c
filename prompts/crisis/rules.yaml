# Labels, menus and the rules in a line. None of this varies.
game: crisis
slots:
  civilian: The same as self.
  loved: Whoever would miss the hero first.
  saved: The same as last_saved.
  lost: The same as last_lost.
  old_gift: In a sequel's origin, the gift that the hero had before.
  jailed: The last Threat jailed.
  fallen: The person who wore the mask before a successor.
  day: The turn.
  days: How many turns the game has, or 0.
  reboots: How many Reboots there have been.
  worst_level: The level of the highest Threat, who is the villain.
  sequel: Whether this campaign follows another.
  threat: The Threat that a card is aimed at, or else the one engaged, or else the highest.
  foe: Whether that Threat is somebody, and not something.
  place: Where that Threat is first met.
  hazard: What that Threat throws at the hero.
  crux: What the hero must get at to stop that Threat.
  stake: What a climbing Threat may destroy.
  bystander: Who is in danger from a climbing Threat, or from a card with the effect peril.
  cost: What the hero would pay to save both.
  question: A card's own question.
  phrase: A Signature Move or Catchphrase.
  flourish: A sentence for each phrase in play.
  close: Whether the roll was within 2 of the Rating.
  won: Whether the roll won.
  note: Who or what a Threat is, in a few words.
  name: A card's name.
  effect: What a card does, in words.
  type: A type of Ability.
  stance: How a Threat takes a type.
  cards: Some of the hero's cards.
  held: The cards held back.
  in_play: Whether the Adversity is in play.
  lingers: Whether an Adversity is Lingering.
  near: Whether the hero's deck may run out this turn.
  chance: The chance of winning.
  advice: The option that a hint or a warning points to.
  level: A level of the track.
  rating: The total to reach.
  full: A Rating before tokens.
  tokens: How many tokens a Threat has.
  strength: A Threat's Rating and defences.
  sums: What each type's dice came to.
  total: What dice count for.
  odd: Whether dice came to an odd number.
  early: Whether the game is long enough to be offered an early ending.
  local: Whether the hero's name has the city's in it.
  rematch: Whether the hero has lost to this Threat since it arrived.
  met: Whether the hero has fought this Threat before.
  hopeless: Whether no support can win this fight.

words:
  crisis.title: Another Day, Another Crisis
  crisis.blurb: Four Threats, four cards in hand, and time for one fight a day.
  crisis.credit: Another Day, Another Crisis is by Jeff R. This is an unofficial way to play it, with cards of our own.
  crisis.care: This is a bright, busy comic, but you cannot be everywhere, and people you do not reach can be lost. How much of that goes on the page is up to you.
  crisis.setting.turns: How many turns to play; 0 for no end.
  crisis.setting.reboots: End after this many Reboots; 0 for no limit.
  crisis.setting.archetype: The hero's starting deck; custom builds one card by card.
  crisis.scene.origin: Origin
  crisis.scene.turn: Day {day}
  crisis.scene.reboot: Reboot
  crisis.scene.epilogue: The Last Page
  crisis.outcome.unbroken: The hero never fell
  crisis.outcome.rebooted: The hero fell, and the story began again
  crisis.volume: Volume {count}
  crisis.previously: As this scene began, the worst of {hero}'s troubles in {city} was {villain}, at level {worst_level} of 5.
  crisis.welcome:
    - text: "You are the hero, for {days} days, and can end the story after every fourth. The program is the Director, who sets each scene and makes it worse. Enter takes a suggestion, and any writing can be skipped. Leave when you like: all is saved."
      when: early
    - text: "You are the hero, for {days} days. The program is the Director, who sets each scene and makes it worse. Enter takes a suggestion, and any writing can be skipped. Leave when you like: all is saved."
      when: [days, not early]
    - text: "You are the hero, and can end the story after any day. The program is the Director, who sets each scene and makes it worse. Enter takes a suggestion, and any writing can be skipped. Leave when you like: all is saved."
      when: not days

  crisis.rule.deck: "Your deck is your Origin, one Adversity and ten Abilities: Violence (force), Gimmick (devices and odd powers), Motion (speed and flight) and Wits (noticing and talking). Cards of one type are stronger together."
  crisis.rule.build: You start with one Ability of each type, and pick six more.
  crisis.rule.track: "You fight one Threat a day, and beat it by rolling its Rating or more. When your deck runs out they all climb a level. If one reaches level 5 you fall, and the story begins again: a Reboot."
  crisis.rule.attack: Each card that you play is a die. A weakness doubles that type's dice; resistance halves them.
  crisis.rule.support: Support of the attack's type adds an extra die. A card kept back can counter the Director, and makes your deck last.
  crisis.rule.origin: Your Origin is one die of the attack's type, and you play it with a flashback.
  crisis.rule.adversity: Your Adversity plays itself whenever you draw it, and leaves you a card short that day.
  crisis.rule.drama: The Director draws two Drama cards a day, and plays each one that fits before, during or after the fight.
  crisis.rule.counter: Discard a card of the right type to cancel this Drama.
  crisis.rule.upgrade: A win upgrades this one card to {type}+. On a day when you draw it and play it, work its phrase into your writing for an extra die.
  crisis.rule.token: Each token takes 5 off a Threat's Rating, down to 10. Losing makes the next try easier.
  crisis.rule.price: Of the Threats that climbed today, the highest takes something. This changes only the story. You can save both once, and once more after each Reboot.
  crisis.rule.reboot: A Threat at level 5 ends this volume. Your deck gains one Ability of each type and loses up to four cards to History. Upgrades stay on their cards.

  crisis.archetype: What kind of hero are you?
  crisis.archetype.paragon: "Paragon: good at everything, with a secret to keep"
  crisis.archetype.martial-artist: "Martial Artist: Violence and Motion, and a bad press"
  crisis.archetype.brick: "Brick: mostly Violence, and a temper"
  crisis.archetype.speedster: "Speedster: mostly Motion, with a price on your head"
  crisis.archetype.gadgeteer: "Gadgeteer: mostly Gimmicks, hated and feared"
  crisis.archetype.custom: Build my own, card by card
  crisis.build: Add which Ability? ({count} to go)
  crisis.build.violence: "Violence: force, in any form (you have {count})"
  crisis.build.gimmick: "Gimmick: devices, tricks and odd powers (you have {count})"
  crisis.build.motion: "Motion: speed, flight and footwork (you have {count})"
  crisis.build.wits: "Wits: noticing, bluffing and talking (you have {count})"
  crisis.build.adversity: What makes your life hard?

  crisis.type.violence: Violence
  crisis.type.gimmick: Gimmick
  crisis.type.motion: Motion
  crisis.type.wits: Wits
  crisis.type.origin: Origin
  crisis.type.attack: your attack's type
  crisis.level: Level {level}
  crisis.level.reboot: "Level {level}: Reboot"
  crisis.label.upgraded: "{type}+"
  crisis.label.phrase: "{type} “{phrase}”"
  crisis.label.quoted: “{phrase}”
  crisis.label.weak: weak to {type}
  crisis.label.resistant: resists {type}
  crisis.label.immune: immune to {type}
  crisis.label.rating:
    - text: Rating {rating} ({full} before tokens)
      when: tokens
    - text: Rating {rating}
      when: not tokens
  crisis.label.adversity:
    - text: "{name} (lingers). {effect}"
      when: lingers
    - text: "{name} (for a day). {effect}"
      when: not lingers
  crisis.label.some_threat: a Threat of the Director's choosing
  crisis.label.or: or
  crisis.label.counter: Counter with {type}.
  crisis.type.any: any Ability
  crisis.stance.weak: doubled
  crisis.stance.resistant: halved
  crisis.stance.immune: useless here

  crisis.effect.harder: Rating +{count} today.
  crisis.effect.easier: Rating -{count} today.
  crisis.effect.fewer-dice:
    - text: "{count} fewer attack dice today."
      when: several
    - text: One attack die fewer today.
      when: not several
  crisis.effect.more-dice:
    - text: "{count} more attack dice today."
      when: several
    - text: One more attack die today.
      when: not several
  crisis.effect.resist: "{Type} counts for half today."
  crisis.effect.block: "{Type} counts for nothing today."
  crisis.effect.no-weakness: No weakness counts today.
  crisis.effect.no-upgrades: No upgrade counts today.
  crisis.effect.no-counters: You cannot counter today.
  crisis.effect.limit: You can commit only {count} of your cards today.
  crisis.effect.lure: You must face {threat} today.
  crisis.effect.climb: "{Threat} climbs a level."
  crisis.effect.sink: "{Threat} drops a level."
  crisis.effect.token: "{Threat} takes a token: 5 off the Rating, down to 10."
  crisis.effect.recover: "{Threat} sheds a token."
  crisis.effect.breakout: "{Threat} is back from the Jail, at level 1."
  crisis.effect.discard: Discard {count} of the Abilities in your hand.
  crisis.effect.burn: Discard {count} from the top of your deck.
  crisis.effect.peril: A bystander will be lost.
  crisis.until.temporary: It is gone tomorrow.
  crisis.until.win: It lingers until you win a fight.
  crisis.until.loss: It lingers until you lose a fight.
  crisis.until.type: It lingers until you win with a {type} attack.
  crisis.until.counter: It lingers until you counter a Drama card.
  crisis.until.restraint: It lingers until you fight with two cards or fewer.
  crisis.until.reshuffle: It lingers until your deck runs out.

  crisis.board:
    - text: Day {day} of {days}
      when: days
    - text: Day {day}
      when: not days
  crisis.board.threat: "{Threat}: level {level}, {strength}"
  crisis.board.hand: "Your hand: {cards}"
  crisis.board.deck:
    - text: "Your deck: {count} left. If it cannot refill your hand, every Threat climbs."
      when: near
    - text: "Your deck: {count} left."
      when: not near
  crisis.board.brink: With {threat} at level 4, that would mean a Reboot.
  crisis.hopeless:
    - "No fight can be won today with {cards}, however well you play. {effect} It is a day for wearing one down: a loss takes 5 off that Threat's Rating, down to 10."
    - "No fight can be won today with {cards}, however well you play. It is a day for wearing one down: a loss takes 5 off that Threat's Rating, down to 10."
  # With captions off.
  crisis.plain.introduced: "{Hero} is {civilian}, of {city}. Closest: {loved}."
  crisis.plain.arrives: "A new Threat: {threat}, {threat.note}."
  crisis.plain.meeting:
    - text: "{Threat}, at {place}."
      when: not met
    - text: "{Threat}, again."
      when: met
  crisis.plain.dilemma: "{Threat} climbs. In danger: {bystander}, {bystander.note}; and {stake}."
  crisis.engage: Which Threat do you face today? Each chance is with your whole hand.
  crisis.engage.option: "{chance} {Threat}: level {level}, {strength}"
  crisis.lead: Which card leads? Each chance is with the rest of your hand behind it.
  crisis.lead.option:
    - text: "{chance} {cards}, {stance}"
      when: stance
    - text: "{chance} {cards}"
      when: not stance
  crisis.support:
    - text: "{Type} leads, and nothing that you add can win this fight. Keep your other cards, or spend them and draw new ones?"
      when: hopeless
    - text: What backs it up? These odds are before the Director's {count} cards, and only what you keep can counter them.
      when: [several, not hopeless]
    - text: What backs it up? These odds are before the Director's last card, and only what you keep can counter it.
      when: [count, not several, not hopeless]
    - text: What backs it up? The Director has no cards left today.
      when: [not count, not hopeless]
  crisis.support.option:
    - text: "{chance} with {cards}; keep {held}"
      when: [cards, held]
    - text: "{chance} with {cards}; keep nothing"
      when: [cards, not held]
    - text: "{chance} alone; keep {held}"
      when: not cards
  crisis.support.careful: "{advice} (advised)"
  crisis.risk.loss: "{advice}; Reboot if you lose"
  crisis.risk.either: "{advice}; Reboot, win or lose"
  crisis.hint: A careful hero would take “{advice}”.
  crisis.work_in:
    - text: Work in {phrase} for a die each.
      when: several
    - text: Work in {phrase} for an extra die.
      when: not several
  crisis.noticed: “{phrase}” is in. One more die.
  crisis.idle.away: "No extra die for “{phrase}”: its card, {type}, is not in your hand today."
  crisis.idle.held: "No extra die for “{phrase}”: you kept its card, {type}, back."
  crisis.idle.barred: "No extra die for “{phrase}”: no upgrade counts today."
  crisis.used: Did you use “{phrase}”?
  crisis.used.yes: Yes, in other words (one more die)
  crisis.used.no: Not this time
  crisis.counter: Do you counter {name}?
  crisis.counter.with: Counter with {cards} ({chance} to win)
  crisis.counter.no: Let it happen ({chance} to win)
  crisis.counter.no.same: Let it happen, and keep your card (still {chance} to win)
  crisis.counter.none:
    - text: "You cannot counter that: you kept no {type} back."
      when: type
    - text: "You cannot counter that: you kept no Ability back."
      when: not type
  crisis.roll:
    - text: Roll {count} dice for {type}. What came up?
      when: several
    - text: Roll one die for {type}. What came up?
      when: not several
  crisis.sum.plain: "{type} {total}"
  crisis.sum.weak: "{type} {total} ({count} doubled)"
  crisis.sum.resistant:
    - text: "{type} {total} (half of {count}, rounded up)"
      when: odd
    - text: "{type} {total} (half of {count})"
      when: not odd
  crisis.sum.immune: "{type} 0 (useless)"
  crisis.rolled:
    - text: "{sums} = {total} against {rating}. A win."
      when: [won, several]
    - text: "{sums} = {total} against {rating}. Not enough."
      when: [not won, several]
    - text: "{sums} against {rating}. A win."
      when: [won, not several]
    - text: "{sums} against {rating}. Not enough."
      when: [not won, not several]
  crisis.price: What gets saved?
  crisis.price.bystander: "{Bystander}"
  crisis.price.stake: "{Stake}"
  crisis.price.both: Both, at the cost of {cost}
  crisis.brink: One more level and you fall.
  crisis.next: Another day?
  crisis.next.continue: Another crisis
  crisis.next.close: Close the issue, and write its last page
  crisis.early: "End the story here? Days still to play: {count}."
  crisis.early.close: Yes, write the last page
  crisis.early.continue: No, play on
  crisis.reboot.kind: How does the story begin again?
  crisis.reboot.kind.return: "A return: you come back, changed"
  crisis.reboot.kind.successor: "A successor: someone else takes up the mask"
  crisis.reboot.kind.universe: "A new universe: it all starts over, not quite the same"

  crisis.report.deck: "The hero's deck: {cards}."
  crisis.report.adversity: "Adversity, {name}: {effect}"
  crisis.report.lingers: "Still in play, {name}: {effect}"
  crisis.report.lifted: "{name} is over, for now."
  crisis.report.drama: "Drama, {name}: {effect}"
  crisis.report.countered: Countered with {type}.
  crisis.report.discarded: "Discarded: {cards}."
  crisis.report.attack:
    - text: Attack with {type}, backed by {cards}.
      when: cards
    - text: Attack with {type} alone.
      when: not cards
  crisis.report.helpless: With no Ability in hand, the attack fails.
  crisis.report.jailed: "{Threat} is beaten, and the card goes to the Jail."
  crisis.report.token.floor: "{Threat} stays at Rating {rating}: tokens wear a Threat down no further."
  crisis.report.token: "{Threat} takes a token, and now has Rating {rating}."
  crisis.report.climb: The hero's deck runs out. Every Threat climbs a level.
  crisis.report.breakout: The Threat deck is empty, so the Jail is shuffled into it.
  crisis.report.reboot: "The deck gains an Ability of each type. Gone to History: {cards}."
  crisis.report.final: "Fights won: {count} of {day}. Reboots: {reboots}."
  crisis.record.saved: Saved
  crisis.record.lost: Lost
  crisis.record.move: Signature Move
  crisis.record.catchphrase: Catchphrase
  crisis.speaker: "{Threat}"
  crisis.note.hero: the mask worn by {civilian}
  crisis.note.civilian: the person behind {hero}
  crisis.note.loved: the first to notice when {civilian} is late home
  crisis.note.familiar: a face from an earlier story
  crisis.note.successor: who took up the mask after {fallen}

  crisis.picture: The Threats to {city}
  crisis.sheet.track: The Threat track
  crisis.sheet.track.empty: Nothing yet.
  crisis.sheet.cards: Cards
  crisis.sheet.cards.empty: Not dealt yet.
  crisis.sheet.adversity:
    - text: "{name} (in play)"
      when: in_play
    - text: "{name}"
      when: not in_play
  crisis.sheet.moves: Signature Moves and Catchphrases
  crisis.sheet.moves.empty: Win a fight to earn one.
  crisis.sheet.jail: The Jail
  crisis.sheet.jail.empty: Empty.
  crisis.fate.threat: At large.
  crisis.sheet.cast: Cast
  crisis.sheet.cast.empty: Nobody yet.
  crisis.sheet.saved: Saved
  crisis.sheet.saved.empty: Nobody yet.
  crisis.sheet.lost: Lost
  crisis.sheet.lost.empty: Nobody.
  crisis.pile.hand: Hand
  crisis.pile.deck: Deck
  crisis.pile.discard: Discards
  crisis.pile.history: History
