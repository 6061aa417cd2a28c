# The game's furniture: names, the board, moves and their prices, and the sheet.
game: power
words:
  power.title: With Great Power...
  power.blurb: A superhero melodrama in cards, against a GM who wants what you love.
  power.credit: An unofficial solo version of With Great Power... by Michael S. Miller.
  power.care: You will write a comic about a hero who pays for every victory. The program is the GM. She plays a villain who will threaten, take and change the things your hero loves, and she may win. You can rewrite anything she narrates, and skip any request for prose. The cards stay in the program, because her hand is secret.
  power.previously:
    - text: "Issue {issue}. {Villain} holds {captive}."
      when: captive
    - text: "Issue {issue}. One more lost fight could cost you {imperiled}."
      when: [imperiled, not captive]
    - text: "Issue {issue}. {Villain} is after {strife}, and {hero} is in the way."
      when: [issue, not imperiled, not captive]
    - text: The comic has yet to open.
      when: not issue
  power.scene.origin: The Origin
  power.scene.enrichment:
    - {text: Your own scene, when: not is_villain}
    - {text: The villain's scene, when: is_villain}
  power.scene.conflict: A fight
  power.scene.epilogue: Epilogue
  power.outcome.victory: Victory. The Plan lies in ruins.
  power.outcome.escape: Escape. What mattered most is safe, and the villain is still out there.
  power.outcome.defeat: Defeat. The Plan has worked.
  power.setting.pace: "annual is one evening's story; long is a limited series, about half as long again."
  power.setting.gm: How hard the GM plays. A careful hero beats standard about half the time, and nemesis almost never.
  power.setting.aspects: How many aspects a ready hero has, and how many are suggested for your own.
  voice.fan: A fan

  power.level.unprimed: Not yet Primed
  power.level.primed: Primed
  power.level.risked: Risked
  power.level.threatened: Threatened
  power.level.imperiled: Imperiled
  power.level.devastated: Devastated
  power.level.captive: Captive
  power.level.overcome: Overcome
  power.level.beaten: Beaten
  power.level.undone: Undone
  power.level.transformed: Transformed
  power.level.redeemed: Redeemed
  power.level.eased: Eased to {level}

  power.type: What type of aspect is {aspect} now?
  power.type.power: Power
  power.type.origin: Origin
  power.type.identity: Identity
  power.type.duty: Duty
  power.type.conviction: Conviction
  power.type.family: Family
  power.type.romance: Romance
  power.type.partner: Partner
  power.type.friend: Friend
  power.type.lieutenant: Lieutenant
  power.type.minions: Minions
  power.type.plan: Motivation
  power.scale: What is the scale of {aspect} now?
  power.scale.personal: Personal
  power.scale.municipal: Municipal
  power.scale.national: National
  power.scale.global: Global
  power.scale.cosmic: Cosmic

  power.arc: "Story Arc {arc} of 5: {title}."
  power.arc.changes: "{words}"
  power.arc.name.1: It Has Begun
  power.arc.name.2: The Hero's Call
  power.arc.name.3: Gaining Momentum
  power.arc.name.4: The Balance Shifts
  power.arc.name.5: Once and For All
  power.arc.change.1: The GM's 3s stop being wild.
  power.arc.change.2: The hero now picks which cards to lose.
  power.arc.change.3: The GM's black 2s stop being wild.
  power.arc.change.4: The GM's spare deck passes to the hero.
  power.arc.change.5: Nothing eases now, and captives can be won back.

  power.issue: "Issue {issue}"
  power.issue.opens: "Issue {issue}."
  power.act.epilogue: The last pages
  power.title.origin: The origin of {hero}
  power.title.splash:
    - "Splash page: {words}"
    - {text: Splash page, when: not words}
  power.title.hero:
    - "{words}"
    - {text: "{Aspect}", when: not words}
  power.title.directed:
    - "{Person}, at {place}"
    - {text: "{Place}", when: not person}
  power.title.again:
    - Back at {place}
    - "{Place} again"
    - Return to {place}
    - Once more at {place}
    - Another day at {place}
    - Unfinished business at {place}
    - "{Place} revisited"
    - More trouble at {place}
  power.title.sequel: The return of {hero}
  power.title.gm:
    - "Meanwhile: {words}"
    - {text: Meanwhile, when: not words}
  power.title.victory: "{Hero} triumphant"
  power.title.escape: What could be saved
  power.title.defeat: The day of {villain}
  power.heading.back_issues: Back issues
  power.heading.villain: The villain
  power.heading.page: "{Hero} against {names}"
  power.heading.taken: "Taken: {aspect}"
  power.heading.aftermath: Aftermath
  power.heading.later: Some weeks on
  power.heading.letters: The Letter Column
  power.panel.label: Panel {count}.
  power.plan.name: the Plan
  power.plan.label: "{words}, as planned from the start."
  power.plan.target: What was needed
  power.plan.capture: How it was to be done
  power.plan.transform: What was to change
  power.plan.why: What it was all for
  power.motto.duty:
    - the vow {words}
    - {text: the vow, when: not words}
  power.motto.conviction:
    - the belief {words}
    - {text: the belief, when: not words}

  power.board:
    - {text: "She has {count} cards. Wild for her: {wilds}. Wild for you: {cards}", when: [not arc, several]}
    - {text: "She has one card. Wild for her: {wilds}. Wild for you: {cards}", when: [not arc, not several]}
    - {text: "Arc {arc} of 5. She has {count} cards. Her wilds: {wilds}. Yours: {cards}", when: [arc, several]}
    - {text: "Arc {arc} of 5. She has one card. Her wilds: {wilds}. Yours: {cards}", when: [arc, not several]}
  power.board.back.villain: "{count} from her own deck"
  power.board.back.auxiliary: "{count} from the spare deck"
  power.board.back.hero: "{count} from your deck"
  power.board.wilds.0: 2s, 3s, Jokers
  power.board.wilds.1: 2s, Jokers
  power.board.wilds.2: 2s, Jokers
  power.board.wilds.3: red 2s, Jokers
  power.board.wilds.4: red 2s, Jokers
  power.board.wilds.5: red 2s, Jokers
  power.board.yours.0: Jokers
  power.board.yours.1: 2s, Jokers
  power.board.yours.2: 2s, 3s, Jokers
  power.board.yours.3: 2s to 4s, Jokers
  power.board.hero:
    - "YOURS {names}"
    - {text: YOURS Nothing is left., when: not names}
  power.board.gm:
    - "HERS {names}"
    - {text: HERS Nothing shown yet., when: not names}
  power.board.level: "{level}: {names}"
  power.board.strife: "{names} (strife)"
  power.board.ranking:
    - "TO BEAT {card}. Tops of other suits: {cards}"
    - {text: "TO BEAT {card}", when: not cards}
  power.board.top.hero: your {card}
  power.board.top.gm: her {card}
  power.wild:
    - "{card} (wild, as {cards})"
    - {text: "{card} (wild)", when: not cards}
  power.hand:
    - "Out of your hand: {lost}. Into it: {gained}."
    - {text: "Out of your hand: {lost}.", when: not gained}
    - {text: "Into your hand: {gained}.", when: not lost}
  power.hand.won: "She keeps the cards played, and you draw {gained}."
  power.hand.lost: "You keep the cards played: {gained}."
  power.suffers: "{Aspect}: now {level}."
  power.suffers.eased: "She eases {aspect} back to {level}."
  power.suffers.staked: "She lets {aspect} suffer, to draw cards: now {level}."
  power.suffers.pressed: "She presses harder on {aspect}: now {level}."
  power.forced: "You have no other move. {words}."
  power.trimmed: She has {count} cards, and will discard down to her limit of {most}.
  power.deck.hero: your own deck
  power.deck.auxiliary: the deck you took from her
  power.deck.switched: You now draw from {deck}.

  power.turn.frame: What is your next scene about?
  power.turn.second: Play this scene, or bring a second aspect into it?
  power.turn.risk: Which card do you risk? The higher wins the stakes; the loser keeps both.
  power.turn.ready: Before the cards are dealt, do you put one aspect on the line?
  power.turn.trim:
    - {text: "You start a fight with 7 cards. Which {count} go?", when: several}
    - {text: "You start a fight with 7 cards. Which one goes?", when: not several}
  power.turn.give:
    - {text: "She takes {count} of your cards. Which?", when: [is_stolen, several]}
    - {text: "She takes one of your cards. Which?", when: [is_stolen, not several]}
    - {text: "Easing costs you {count} cards. Which?", when: [not is_stolen, several]}
    - {text: "Easing costs you one card. Which?", when: [not is_stolen, not several]}
  power.turn.open: You picked this fight. Which card opens it?
  power.turn.respond:
    - {text: "How do you answer her {card}?", when: can_play}
    - {text: "Nothing in your hand answers her {card}. What now?", when: not can_play}
  power.turn.target: The fight is yours. Where do you press your advantage?
  power.turn.which: Which?

  power.move.open: Open with {card}
  power.move.escalate: Escalate with {card}
  power.move.cancel: Cancel with {card}, and steal a card
  power.move.change: Change style to {card}, discarding {burned}
  power.move.risk: Risk {card}
  power.move.risk.blind: Risk the top card of your deck, unseen
  power.move.shed: Give up {card}
  power.move.weakest: "Give up the weakest: {cards}"
  power.move.raise.primed: "Prime {aspect}: cards later, but a step nearer harm"
  power.move.raise.risked: "Risk {aspect}: draw {count}"
  power.move.raise.threatened: "Threaten {aspect}: draw {count}"
  power.move.raise.imperiled: "Imperil {aspect}: draw {count}. Lose a fight and {aspect.they} can be taken"
  power.move.raise.imperiled.safe: "Imperil {aspect}: draw {count}. The GM cannot take {aspect.them} again"
  power.move.raise.devastated: "Devastate {aspect}: draw {count}. The GM takes {aspect.them} now"
  power.move.ease:
    - {text: "Ease {aspect} to {level}: lose {count} cards", when: several}
    - {text: "Ease {aspect} to {level}: lose 1 card", when: not several}
  power.move.feature: "Dwell on {aspect}: no change"
  power.move.ready.primed: "Prime {aspect}: cards later, but a step nearer harm"
  power.move.ready.risked: "Risk {aspect}: one more card to choose from"
  power.move.ready.threatened: "Threaten {aspect}: one more card to choose from"
  power.move.ready.imperiled: "Imperil {aspect}: one more card. Lose and {aspect.they} can be taken"
  power.move.target: "Hurt {aspect}: to {level}, and steal {count}"
  power.move.target.last: "Devastate {aspect} for good, and steal {count}"
  power.move.target.plan:
    - {text: "Hurt the Plan: to {level}, and steal {count}. The Arc stays put", when: not is_finale}
    - {text: "Hurt the Plan: to {level}, and steal {count}", when: is_finale}
  power.move.target.plan.last: Devastate the Plan, and win the story
  power.move.redeem: "Redeem {aspect}: back to you, changed. Steal {count}"
  power.move.relieve: "Reach {aspect}: back to {level}, and steal {count}"
  power.move.pass.second: Play the scene
  power.move.pass.ready: No. Deal the cards
  power.move.pass.target: Nothing of hers can suffer more. Go on
  power.move.yield.early: "Yield: she hurts an aspect and steals cards, but the Arc moves your way"
  power.move.yield.late: "Yield: she hurts an aspect and steals cards"
  power.move.yield.capture: "Yield: she hurts an aspect, and can take one that is Imperiled"
  power.move.yield.brink: "Yield: after this, the next fight that you lose can end the story"
  power.move.yield.defeat: "Yield: she can change your strife aspect for good, and win the story"
  power.move.yield.escape: "Yield: the story ends, and the villain escapes"
  power.move.pencil: Rewrite or redraw what was just narrated...
  power.move.write: play that move and write its panel
  power.move.deck: Draw from {deck} instead

  power.group.open: Open in {cards}...
  power.group.escalate: Escalate with a higher {cards}...
  power.group.cancel: Cancel her card, and steal one...
  power.group.change: Change style to {cards}, for two cards...
  power.group.raise:
    - {text: "Assess: let an aspect suffer, and draw up to {count}...", when: [is_fight, count]}
    - {text: "Let an aspect suffer, and draw up to {count}...", when: [not is_fight, count]}
    - {text: Bring an aspect into the story..., when: not count}
  power.group.ease: Ease an aspect, and lose cards for it...
  power.group.feature: Dwell on an aspect, and change nothing...
  power.group.ready: Let an aspect suffer, for one more card...
  power.group.target: Hurt an aspect of the villain's...
  power.group.redeem: Redeem what she has taken...
  power.group.relieve: Reach a captive...
  power.group.risk: Risk a card...
  power.group.shed: Choose a card...
  power.group.open.suit: Open with one of {cards}...
  power.group.escalate.suit: Escalate with one of {cards}...
  power.group.cancel.suit: Cancel with one of {cards}...
  power.group.change.suit: Change style to one of {cards}, for two cards...
  power.group.risk.suit: Risk one of {cards}...
  power.group.shed.suit: Give up one of {cards}...
  power.group.card: Change style to {card}...

  power.played.open: She opens with {card}.
  power.played.escalate: She escalates with {card}.
  power.played.cancel: She cancels your card with {card}, and steals one.
  power.played.change: She changes style to {card}, discarding {burned}.
  power.played.under: Her {card} still lies on top of that suit, so that is the card to beat.

  power.style: How do you go about it?
  power.style.move: "{Hero} {move}"
  power.style.gift: Use {aspect}
  power.style.token: Draw on {aspect}
  power.style.creed: Stand by {aspect}
  power.style.dear: Think of {aspect}
  power.style.plea: Tell {foe} about {aspect}
  power.style.ally: Act together with {person}
  power.style.shield: Get people out of the way
  power.style.cancel: Stop {foe}'s move dead
  power.style.strike: Strike at {mark}
  power.style.grapple:
    - {text: "Grapple with {mark}", when: at_person}
    - {text: "Tear at {mark}", when: not at_person}
  power.style.weapon: Turn whatever is to hand on {mark}
  power.style.power:
    - Turn {means} on {mark}
    - {text: "Throw all you have at {mark}", when: not means}
  power.style.stealth:
    - {text: "Slip out of sight and stalk {mark}", when: at_person}
    - {text: "Slip out of sight and tamper with {mark}", when: not at_person}
  power.style.words:
    - {text: "Talk {mark} down", when: at_person}
    - {text: "Bluff about {mark}", when: not at_person}

  power.pencil: Which, and how?
  power.pencil.rewrite: "Rewrite: {words}"
  power.pencil.redraw: "Redraw: {words}"
  power.pencil.words: How would you put it?

  power.stakes.gm: If the GM wins
  power.stakes.villain: If the villain wins
  power.stakes.stated.hero: "If {hero} wins: {words}"
  power.stakes.stated.gm: "If {hero} loses: {words}"
  power.stakes.stated.opposition: "If {villain} fails: {words}"
  power.tie: A tie. The stakes go up.
  power.tie.raised: "Also at stake: {words}"
  power.result.hero.won:
    - {text: "{Hero} wins the stakes.", when: not is_penalised}
    - {text: "{Hero} beats the GM's card (+2).", when: is_penalised}
  power.result.hero.lost:
    - {text: "{Hero} loses the stakes.", when: not is_penalised}
    - {text: "{Hero} loses to the GM's card (+2).", when: is_penalised}
  power.result.gm.won:
    - {text: "{Villain} beats the deck.", when: not is_penalised}
    - {text: "{Villain} beats the deck's card (+2).", when: is_penalised}
  power.result.gm.lost:
    - {text: "The deck beats {villain}.", when: not is_penalised}
    - {text: "The deck's card (+2) beats {villain}.", when: is_penalised}
  power.too_soon: The Plan is Imperiled, but this fight cannot finish it. The Story Arc has {count} of its 5 spaces filled, and needs them all.
  power.last_fight.victory: This fight can be the last. Win it, and you can break the Plan.
  power.last_fight.defeat: This fight can be the last. Lose it, and {villain} changes {strife} for good.
  power.last_fight.escape: This fight can be the last. Lose it, and the story ends with {villain} getting away.
  power.result.missed: "What might have been: {words}"
  power.result.gained: "The Plan has {need}."
  power.result.page.won: "{Hero} wins the fight."
  power.result.page.lost: "{Hero} yields."

  power.sheet.side: On the side of {side}
  power.sheet.villain: The villain's sheet
  power.sheet.plan: The Plan, as far as it is known
  power.sheet.plan.empty: Nothing has come out yet.
  power.sheet.gained: What the villain has gained
  power.sheet.true: What has come true
  power.sheet.cards: The cards that both sides can see
  power.sheet.cards.backs: In her hand
  power.sheet.cards.seen: You saw her take
  power.sheet.cards.wilds: Wild in her hand
  power.sheet.cards.page: Played in this fight
  power.sheet.cards.hero: Your deck's discards
  power.sheet.cards.villain: Her deck's discards
  power.sheet.cards.auxiliary: The spare deck's discards
  power.sheet.cards.arc: On the Story Arc
  power.sheet.described: "{Described}."
  power.sheet.condition: "Now {condition}."
  power.sheet.arc: "The Story Arc: {count} of {most}"
  power.sheet.arc.empty: No space is filled yet.
  power.sheet.saved: Redeemed
  power.sheet.lost: Transformed
  power.sheet.cast: The cast
  power.sheet.cast.empty: Nobody yet.
  power.sheet.role.hero: the hero of this comic
  power.sheet.role.self: the person under the mask
  power.sheet.role.city: where the story is set
  power.sheet.role.villain: the villain
  power.sheet.tie.family: family to {names}
  power.sheet.tie.romance: loved by {names}
  power.sheet.tie.partner: a partner of {names}
  power.sheet.tie.friend: a friend of {names}
  power.sheet.tie.lieutenant: working for {names}
  power.sheet.tie.minions: working for {names}
  power.sheet.course: The course of Suffering
  power.sheet.aspect:
    - "{level}. {type}, {scale} scale."
    - {text: "{level}. {type}.", when: not scale}
  power.sheet.strife: The strife aspect.
  power.sheet.redeemed: Redeemed.
  power.sheet.fear: "{Aspect.they} {aspect.suffers/suffer} when {fear}."
