# The game's names for things, its rules in a line each, and its bookkeeping.
game: mask

slots:
  home: Where the hero lives.
  any_ally: The newest Ally still in play.
  any_enemy: The newest Enemy still in power.
  any_loved: The loved one met most recently.
  mourned: The last Ally who was sacrificed.
  grieved: Someone dear who has died, in the next quiet scene and at the end.
  losing: What the player has put in place of losing someone.
  injuries: How many Injuries the hero has.
  injuries_cost_dice: Whether they cost dice.
  inspiration: How much Inspiration.
  renown: How much Renown.
  wounded: Whether the Downfall has come.
  strong_clubs: Whether the Strong Suit is Clubs.
  strong_diamonds: Whether the Strong Suit is Diamonds.
  strong_hearts: Whether the Strong Suit is Hearts.
  strong_spades: Whether the Strong Suit is Spades.
  district_clubs: The Clubs district.
  district_diamonds: The Diamonds district.
  district_hearts: The Hearts district.
  district_spades: The Spades district.
  district: This scene's district.
  home_ground: Whether it is the hero's own.
  clubs: Whether this scene's suit is Clubs.
  diamonds: Whether it is Diamonds.
  hearts: Whether it is Hearts.
  spades: Whether it is Spades.
  ally: This district's Ally.
  enemy: This district's Enemy.
  confidante: This district's confidante.
  loved: The loved one in this scene.
  revisited: Whether the story has been here before.
  scarred: Whether the Downfall wrecked it.
  saved_here: Who was last saved here.
  lost_here: Who was last lost here.
  threat: This scene's threat.
  last_struck: Where that threat last struck.
  person.known: Whether the person in this scene was in the story before it.
  met_before: Whether the hero has met them already.
  predecessor: Who had their part before them.
  fallen: This district's toppled Enemy.
  weakness: What brings an Enemy down.
  note: A description of the person being named.
  again: A known person or place that is being suggested.
  number: A card's number.
  reasons: Where the dice come from.
  pool: How many dice.
  footing1: Whether this is strange ground.
  footing2: Whether this is familiar ground.
  footing3: Whether this is home ground.
  left: How many cards are left.
  cards: The cards of a shorter deck.
  names: A list of names.
  power: The hero's gift.
  calling: How the hero helps.
  size: How large the city is.
  story_length: How long the story is set to be.
  level: How powerful the hero is.
  source: Where the power comes from.

words:
  mask.title: Anyone Can Wear the Mask
  mask.blurb: a hero, a city, and the names of the saved and the lost. Start here.
  mask.credit: Played with solo, an unofficial companion to Anyone Can Wear the Mask by Jeff Stormer (CC BY-SA 4.0).
  mask.outcome.victory: Finished. The city stands.
  mask.previously:
    - text: "{Villain} holds {city}, and {hero} has yet to rise."
      when: [wounded, not injuries]
    - text: "{Villain} holds {city}, and {hero} is hurt."
      when: [wounded, injuries]
    - text: "{Hero} is hurt, and has not forgotten {last_lost}."
      when: [not wounded, injuries]
    - text: "{Hero} is hurt, and {city} is no safer."
      when: [not wounded, injuries]
    - text: "{Hero} watches over {city}, and the cards have not yet toppled {any_enemy}."
      when: not wounded
    - "{Hero} watches over {city}."

  mask.setting.length: "The deck: 52, 26 or 16 cards, for about 43, 21 or 13 scenes."
  mask.setting.ones: "mess: a 1 counts as a 2, so nobody is lost."
  mask.setting.losing: What a 1 costs in place of a life, such as "the public's trust".
  mask.setting.injuries: "story: Injuries cost no dice."
  mask.setting.failure: "off: 1 to 3 count as 4, so every rescue goes well."
  mask.setting.mastermind: "on: the Villain spends Collateral Damage to take dice away."
  mask.setting.hero_player: Who speaks for the Hero, if you are sharing the keyboard.
  mask.setting.city_player: Who speaks for the City.
  mask.setting.villain_player: Who speaks for the Villain.

  mask.scene.origin: Origin Stories
  mask.scene.danger: Somewhere in Imminent Danger
  mask.scene.peaceful: Somewhere Peaceful
  mask.scene.personal: Somewhere Personal
  mask.scene.protected: Somewhere Protected
  mask.scene.private: Somewhere Private
  mask.scene.downfall: The Downfall
  mask.scene.crisis: A Crisis
  mask.scene.uprising: The Uprising
  mask.scene.epilogue: Until Next Time

  mask.act.origin: "Prologue: Origin Stories"
  mask.act.days: "Act One: A Day in the Life"
  mask.act.downfall: "Act Two: The Downfall"
  mask.act.uprising: "Act Three: The Uprising"
  mask.act.epilogue: "Epilogue: Until Next Time"

  mask.heading:
    - text: "{Place}"
      when: not revisited
    - text: "{Place}, again"
      when: revisited
    - text: Back at {place}
      when: revisited
  # For a place that has had a heading.
  mask.heading.return:
    - text: "{Person} at {place}"
      when: not several
    - text: "{Person} at {place}, again"
      when: several
    - text: "{Person} at {place} once more"
      when: several
  mask.heading.origin: "{Hero} of {city}"
  mask.heading.downfall: Enter {villain}
  mask.heading.crisis: Crisis at {place}
  mask.heading.epilogue: Afterwards

  mask.rule.voices: Each question says which of three voices answers it. You can skip or undo.
  mask.rule.voice.hero: As the Hero, you are the one in the mask.
  mask.rule.voice.city: As the City, you set the scene.
  mask.rule.voice.villain: As the Villain, you bring the trouble. You need no name yet.
  mask.rule.districts: The city has four districts, one for each suit. A card's suit says where its scene happens.
  mask.rule.strong_suit: How you help sets your Strong Suit. That suit's district is home ground, where you roll the most dice.
  mask.rule.threats: Each number has its own threat.
  mask.rule.cards: A card's suit is the district. Numbers are danger, the rest are meetings, and a Joker waits in the lower half of the deck.
  mask.rule.people: Type anyone, known or new, like "Joe" or "Joe (he/him), a cook".
  mask.rule.danger: Someone is in danger. The dice will say what saving them costs.
  mask.rule.pool: You roll 3 dice on home ground, 2 in the other district of its colour, and 1 elsewhere. The highest counts.
  mask.rule.results:
    - text: On a 6 you inspire, on 4 or 5 you save the day, on 2 or 3 it costs you, and on a 1 someone is lost.
      when: not losing
    - text: On a 6 you inspire, on 4 or 5 you save the day, on 2 or 3 it costs you, and a 1 costs {losing}.
  mask.rule.desperate: With no dice left you roll two and keep the lowest, and one more for each die you are short.
  mask.rule.cost:
    - text: An Injury costs a die on every roll until it heals. Collateral Damage throws away the top card, which brings the Joker closer.
      when: injuries_cost_dice
    - text: An Injury is yours to carry in the story. Collateral Damage throws away the top card, which brings the Joker closer.
      when: not injuries_cost_dice
  mask.rule.inspiration: Before a roll, a point of Inspiration buys one more die or heals one Injury.
  mask.rule.renown: Each rescue turns its card into Renown. The Villain is counting too.
  mask.rule.lost: The card earns no Renown. The name stays, and will be read out before the end.
  mask.rule.opposed: An Enemy costs you one die in their own district. If your story has put them away, say so with /cast, and they stop counting.
  mask.rule.joker: That was a Joker. This rescue still counts, and then the story turns.
  mask.rule.mastermind: The Villain keeps that card as a Mastermind Point, and spends one to take a die whenever you have only one or two. After the Downfall, any roll will do.
  mask.rule.peaceful: A Jack is someone who needs you. Helping them heals every Injury and wins an Ally.
  mask.rule.ally: In their own district, an Ally can turn a roll of 1 into a rescue.
  mask.rule.personal: A Queen is someone who knows the real you. Time with them heals every Injury.
  mask.rule.protected: A King is someone too powerful to touch. For now.
  mask.rule.enemy: An Enemy costs you a die in this district until its Ace shows their weakness.
  mask.rule.private: An Ace is a friend on the inside. The meeting heals one Injury.
  mask.rule.foreshadow: This district's Enemy has not shown themselves, so there is nobody to topple yet. Your friend will be remembered when they do.
  mask.rule.weakness: This district's Enemy is in play, and your friend knows how to finish them.
  mask.rule.sacrifice: An Ally can give everything to bring down their district's Enemy. Both leave the story for good.
  mask.rule.downfall: The first Joker. The Villain steps out, and this time you lose. There is no roll.
  mask.rule.burn: The Villain burns a card from the deck for each one of your Renown. The more you were loved, the harder the blow.
  mask.rule.crisis: The deck is empty, so the city comes to a Crisis. Then the discards become a new deck.
  mask.rule.uprising: The second Joker. There is no roll, because this time you win. All that is left is how.

  mask.draw.location:
    - "{district}"
    - text: The Villain's card
      when: [not district, not wounded]
    - text: The Hero's card
      when: [not district, wounded]
  mask.draw.collateral: Collateral Damage
  mask.rolled: "{Reasons}"
  mask.rolled.lowest: "{Reasons}. With none to spare, the lowest counts"
  mask.reason.base:
    - text: three dice on home ground
      when: footing3
    - text: two dice on familiar ground
      when: footing2
    - text: one die on strange ground
      when: footing1
  mask.reason.injuries: less {count} for being hurt
  mask.reason.enemy: less {count} for {enemy}
  mask.reason.inspiration: plus {count} for Inspiration
  mask.reason.mastermind: less {count} for being outwitted


  mask.spend: Your dice come to {pool} ({reasons}), and you have {inspiration} Inspiration. Spend any?
  mask.spend.roll: Roll now
  mask.spend.die: Spend one for another die
  mask.spend.heal: Spend one to heal an Injury
  mask.rescue: A 1. You will not reach {person} in time. But {ally} is close by.
  mask.rescue.rescue: Call to {ally}, and count the roll as a 4
  mask.rescue.alone: Face it alone, and let the 1 stand
  mask.rescue.taken: "{Ally} steps in, and the 1 counts as a {count}."
  mask.boon: A 6. What do you take from this?
  mask.boon.inspiration: A point of Inspiration, for later
  mask.boon.heal: Your strength back. Heal one Injury
  mask.cost:
    - You can save {person}, but not cleanly. Who pays?
    - "{Person} will live, at a price. Who pays it?"
    - There is a way to reach {person}, and it is not free. Who bears the cost?
    - You will reach {person} a moment late. Who pays for the moment?
    - It can be done safely or in time. You choose in time. Who suffers for it?
    - "{Person} comes first. Who comes off worst?"
    - There is too much of it to stop, so somebody must take it. Who does?
  mask.cost.injury: You do. Take an Injury
  mask.cost.collateral: "{District} does. Cause Collateral Damage"
  mask.injured:
    - text: An Injury.
      when: not several
    - text: Another Injury. That makes {injuries}.
      when: several
  mask.inspired:
    - text: A point of Inspiration.
      when: not several
    - text: Another point of Inspiration. That makes {inspiration}.
      when: several
  mask.healed.one: One Injury heals.
  mask.healed.all: Every Injury heals.
  mask.healed.inspiration: Inspiration heals one Injury.
  mask.mastermind.gained: The Villain keeps the card, and now holds {count}.
  mask.mastermind.spent: The Villain spends a Mastermind Point to take a die, and has {count} left.
  mask.shuffle: The second Joker goes into the deck, which now has {count}.
  mask.reshuffle: The discards and the second Joker make a new deck of {count}.

  # With captions off.
  mask.plain.threat: "The threat: {threat}."
  mask.plain.danger: "In danger: {person}, {person.note}."
  mask.plain.meeting: "With {person}, {person.note}."
  mask.plain.weakness: "The weakness of {enemy}: {weakness}."

  mask.record.map: On the map
  mask.record.place: "{place}, {district}"
  mask.record.saved: Saved
  mask.record.lost:
    - text: Lost
      when: not losing
    - Lost ({losing})
  mask.record.ally: Ally
  mask.record.loved: Loved
  mask.record.enemy: Enemy
  mask.record.confidante: Confidante
  mask.record.sacrificed: Gave everything
  mask.record.toppled: Brought down
  mask.record.scar: Scarred

  mask.own.prepare:
    - text: Take out both Jokers and shuffle the deck. Set the top {count} cards aside, shuffle one Joker into the rest, and put them back on top. Keep the other Joker by you.
      when: not cards
    - "Use only these cards: {cards}. Shuffle them. Set the top {count} aside, shuffle one Joker into the rest, and put them back on top. Keep the other Joker by you."
  mask.own.draw.location: Turn the top card. What is it?
  mask.own.draw.collateral: Turn the top card for Collateral Damage. What is it?
  mask.own.pool: "Your dice: {reasons}."
  mask.own.renown: Put this scene's card in your Renown pile.
  mask.own.discard: Put this scene's card on the discards.
  mask.own.collateral: Put that card on the discards.
  mask.own.hold: Put that card in the Villain's pile.
  mask.own.spent: Move the top card of the Villain's pile to the discards.
  mask.own.burn: Take {count} off the top of the deck without looking, and put them back in the box.
  mask.own.shuffle: Shuffle the second Joker into the deck.
  mask.own.reshuffle: Shuffle the discards with the second Joker. That is your deck now.
  mask.own.in.turned: The {card} is this scene's own card, so it cannot be in the deck. Look again?
  mask.own.in.discards: The {card} is in the discards, so it cannot be in the deck. Look again?
  mask.own.in.renown: The {card} is in your Renown pile, so it cannot be in the deck. Look again?
  mask.own.in.held: The Villain holds the {card}, so it cannot be in the deck. Look again?
  mask.own.in.burned: The {card} was burned in the Downfall. Put it in the box, and turn the next.
  mask.own.in.unseen: The {card} must have been burned in the Downfall, because only the Joker is left.
  mask.own.in.aside: The {card} is not part of this shorter deck. Put it in the box, and turn the next.

  mask.sheet.hero: The hero
  mask.sheet.strong_suit: Strong Suit
  mask.sheet.home: Home
  mask.sheet.injuries: Injuries
  mask.sheet.inspiration: Inspiration
  mask.sheet.renown: Renown
  mask.sheet.deck: Cards in the deck
  mask.sheet.mastermind: Mastermind Points
  mask.sheet.city: The city
  mask.sheet.city.none: Not built yet.
  mask.sheet.threats: Threats
  mask.sheet.threats.none: None has shown itself.
  mask.sheet.cast: The cast
  mask.sheet.cast.none: Nobody yet.
  mask.sheet.saved: The saved
  mask.sheet.saved.none: Nobody yet.
  mask.sheet.lost:
    - text: The lost
      when: not losing
    - The lost ({losing})
  mask.sheet.lost.none: Nobody.
  mask.sheet.at:
    - text: at {place}
      when: not several
    - text: more than once, last at {place}
      when: several
  mask.sheet.role.ally: Ally in {district}
  mask.sheet.role.loved: dear to the person under the mask
  mask.sheet.role.confidante: confidante in {district}
  mask.sheet.role.enemy: Enemy in {district}
  mask.sheet.role.villain: the Villain
  mask.sheet.status.lost: lost
  mask.sheet.status.sacrificed: gave everything
  mask.sheet.status.toppled: brought down
