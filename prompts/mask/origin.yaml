# Origin Stories: the tone, the City, the Hero.
game: mask

words:
  mask.welcome: You are about to invent a hero and a city, and follow them card by card to a last battle. I deal, roll and keep the lists. You write as much or as little as you like.
  mask.care: This story can hurt. The hero will fail, and people you have named may die, though the hero always wins in the end. You can make it gentler now, and at any moment the X-card removes a prompt or your last answer, no reason needed.
  safety.ready.length: "Change the length: now {story_length}"
  safety.ready.tone: Make the rules gentler or harder
  mask.length.full: about 43 scenes, over several evenings
  mask.length.half: about 21 scenes
  mask.length.short: about 13 scenes, in one evening

  mask.tone.failure: Can the hero fail?
  mask.tone.failure.on: Yes. A rescue can go wrong
  mask.tone.failure.off: No. Every rescue goes well
  mask.tone.ones: When a rescue goes as badly as it can, what happens?
  mask.tone.ones.loss: Someone is lost
  mask.tone.ones.mess: It costs the hero or the city, but everyone lives
  mask.tone.losing: If a loss should not be a death, what is lost instead? "Their trust", say. Leave it empty for a life.
  mask.tone.injuries: When the hero is hurt, do rescues get harder?
  mask.tone.injuries.dice: Yes, until the hurt heals
  mask.tone.injuries.story: No. It matters only to the story
  mask.tone.mastermind: Should the Villain fight dirty?
  mask.tone.mastermind.off: No
  mask.tone.mastermind.on: Yes. Any harm you do to the city makes a later rescue harder
  mask.tone.length: How long a story?
  mask.tone.length.full: Full. About 43 scenes, over several evenings
  mask.tone.length.half: Half. About 21 scenes, and now and then over 30
  mask.tone.length.short: Short. About 13 scenes, in one evening, and now and then over 20

  mask.start: How shall we find your hero?
  mask.start.quick: Quick start. Suggest a whole city and hero
  mask.start.full: Ask me everything. 20 or so questions before the first scene
  mask.quick.city: "The city is {city}: {district_clubs} (Clubs), {district_diamonds} (Diamonds), {district_hearts} (Hearts) and {district_spades} (Spades)."
  mask.quick.hero: "You are {hero}, {calling}. Your gift is {power}. By day you are {self}, and you live at {home}, in {district}."
  mask.quick: Will that do?
  mask.quick.keep: Yes, that's me
  mask.quick.rename: Yes, under another name
  mask.quick.another: Deal me another
  mask.quick.change: Nearly. Take me through it
  mask.calling.clubs: who stands between people and harm
  mask.calling.diamonds: who gives people something to look up to
  mask.calling.hearts: who is a friend to anyone without one
  mask.calling.spades: who makes the guilty answer

  mask.origin.size: How large is the place you protect?
  mask.origin.size.metropolis: A major metropolis
  mask.origin.size.borough: A busy borough
  mask.origin.size.town: A small town
  mask.origin.size.world: The whole world
  mask.origin.size.cosmos: The stars, and whatever is past them
  mask.origin.size.is.metropolis: a city too large for anyone to know
  mask.origin.size.is.borough: a borough with plenty going on
  mask.origin.size.is.town: a small place with room for plenty of trouble
  mask.origin.size.is.world: a whole world
  mask.origin.size.is.cosmos: a scattering of stars
  mask.origin.city: What is it called?
  mask.origin.district.clubs: Name the Clubs district. Perhaps it is where {city} works.
  mask.origin.district.diamonds: Name the Diamonds district. Perhaps it is where the money is.
  mask.origin.district.hearts: Name the Hearts district. Perhaps it is where people go home to.
  mask.origin.district.spades: Name the Spades district. Perhaps it is where nobody looks.
  mask.origin.city.told:
    - "{City} is {size}, in four parts: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}."
    - text: "This is {city}: {district_clubs} and {district_diamonds}, {district_hearts} and {district_spades}."
      when: not size
  mask.origin.remembered: "It has not forgotten its lost: {names}."
  mask.origin.streets: Take a stranger from {district_clubs} to {district_spades}, by way of the other two. How can they tell when they have crossed a border?

  mask.origin.level: How powerful are you?
  mask.origin.level.neighbour: The neighbourhood's own hero
  mask.origin.level.street: A vigilante, with both feet on the ground
  mask.origin.level.gifted: Gifted with great power
  mask.origin.level.god: All but a god
  mask.origin.level.is.neighbour: the neighbourhood's own
  mask.origin.level.is.street: a vigilante
  mask.origin.level.is.gifted: a wonder
  mask.origin.level.is.god: very nearly a god
  mask.origin.source: Where does it come from?
  mask.origin.source.science: Science
  mask.origin.source.magic: Magic
  mask.origin.source.machine: Technology
  mask.origin.source.blood: Ancestry
  mask.origin.source.mystery: Nobody knows
  mask.origin.source.none: Nowhere. You are only stubborn
  mask.origin.source.is.science: made by science
  mask.origin.source.is.magic: made by magic
  mask.origin.source.is.machine: built by hand
  mask.origin.source.is.blood: born to it
  mask.origin.source.is.mystery: and nobody knows how
  mask.origin.source.is.none: by stubbornness alone
  mask.origin.power: Finish the sentence. Your gift is...
  mask.origin.hero: What do they call you when the mask is on?
  mask.origin.self: And when it is off? Pronouns can follow in brackets.
  mask.origin.suit: How do you help?
  mask.origin.suit.clubs: I stand between people and harm (Clubs, {district_clubs})
  mask.origin.suit.diamonds: I give them something to look up to (Diamonds, {district_diamonds})
  mask.origin.suit.hearts: I am a friend to anyone without one (Hearts, {district_hearts})
  mask.origin.suit.spades: I make the guilty answer (Spades, {district_spades})
  mask.origin.hero.told:
    - "{City} has {hero}: {level}, {source}. {Hero.Their} gift is {hero.note}. Without the mask {hero.they} {hero.is/are} {self}."
    - text: It has {hero}, whose gift is {hero.note}. Without the mask {hero.they} {hero.is/are} {self}.
      when: not level
  mask.origin.first_night:
    - Tell the first time you wore the mask. What had happened, that you could not stay out of it?
    - What is the mask made of, and who did you become the first time you put it on?
    - Somebody else should have helped, and did not. What did you do, when you became {hero}?
  mask.origin.home: Where in {district} do you live?
  mask.origin.home.told: Home is {home}, in {district}.
  mask.origin.room: You come back to {home} when the work is done. What is waiting, and where does the mask go?
  mask.origin.threat: Name a danger that keeps coming back to {city}. It will strike whenever the card is {a number}.
  mask.origin.threats: "Some troubles keep coming back: {threat}."
