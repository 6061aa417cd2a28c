# Making a hero, and meeting the villain.
game: power
words:
  power.origin.who: Whose comic is this?
  power.origin.who.ready: "{Title}, {words}"
  power.origin.who.own:
    - "{Names} again, in a new story"
    - {text: "A hero of my own (about forty answers; my own villain adds ten)", when: not names}
  power.origin.who.new: Another hero of my own
  power.origin.who.on: "{Names} carries on, in issue {count}"
  power.origin.who.afresh: A sheet made afresh, for this hero or another
  power.origin.sequel: "{Hero} is back, with {self} torn between {side} and {other_side}."
  power.origin.moves: Signature moves
  power.origin.hero:
    - "{City} knows {hero.them} as {hero}, {words}. Behind the name is {self}, torn between {side} and {other_side}."
    - text: "{City} knows {hero.them} as {hero}. Behind the name is {self}, torn between {side} and {other_side}."
      when: not words
  power.origin.aspect: "{aspect} ({type})"
  power.origin.described: "{Aspect}: {described}."
  power.origin.strife: Of all these, this story is about {strife}.
  power.back_issues:
    - {text: "What does the reader know already? Tell us about the back issues, and how {strife} came to matter so much.", when: not is_motto}
    - {text: "What does the reader know already? Tell us about the back issues, and how you came to live by {strife}.", when: is_motto}
  power.back_issues.more: Make {hero} yours. What one thing from the back issues would a faithful reader never forget?
  power.back_issues.since: What has happened between the last story and this one?
  power.struggle.other: anything but {side}

  power.make.hero: What do people call your hero?
  power.make.self: Who is {names} under the mask? Add pronouns if you like, as in Ada Okoro (she/her).
  power.make.city: What is the name of the place where the comic is set?
  power.make.before: What was an ordinary day like, before you were {hero}?
  power.make.loss: What did you lose, that will not come back?
  power.make.blame: How much of it was your own doing?
  power.make.empowered: Where did the power come from?
  power.make.struggle: What is your hero torn between?
  power.make.struggle.row: "{side} and {other_side}: {words}"
  power.make.struggle.own: Something else
  power.make.side: Name one thing that pulls at your hero, in a word or two.
  power.make.other_side: And what pulls against {side}?
  power.make.asset: What sets {hero} apart?
  power.make.asset.power: "A Power: something nobody else can do"
  power.make.asset.origin: "An Origin: a relic or place from the day it all changed"
  power.make.asset.identity: "An Identity: a job or a standing in the world"
  power.make.motivation: What keeps {hero} going?
  power.make.motivation.duty: "A Duty: something sworn"
  power.make.motivation.conviction: "A Conviction: something believed"
  power.make.relationship: Who could {hero} not bear to lose?
  power.make.relationship.family: Someone in the family
  power.make.relationship.romance: A love, spoken or not
  power.make.relationship.partner: A partner in the work
  power.make.relationship.friend: A friend
  power.make.returning:
    - "{Names} again: {words}"
    - {text: "{Names} again", when: not words}
  power.make.tie: What is {aspect} to you now?
  power.make.tie.family: Family, or as good as
  power.make.tie.romance: A love, spoken or not
  power.make.tie.partner: A partner in the work
  power.make.tie.friend: A friend
  power.make.name.power: Give the power a short name that fits in a sentence.
  power.make.name.gift: Your gift is {words}. Give it a short name that fits in a sentence.
  power.make.name.gift.short: the old gift
  power.make.name.origin: What is left from that day? Give it a short name that fits in a sentence.
  power.make.name.identity: What is the job or the standing? Give it a short name that fits in a sentence.
  power.make.name.duty: What have you sworn? Put it as a short motto.
  power.make.name.conviction: What do you believe? Put it as a short motto.
  power.make.name.family: Who in the family?
  power.make.name.romance: Whom do you love?
  power.make.name.partner: Who works beside you?
  power.make.name.friend: Who is the friend?
  power.make.described: Describe {aspect} in a line, or skip.
  power.make.move:
    - text: "Name a signature move, or skip. Finish the sentence: When it matters, {hero}..."
      when: not several
    - text: "Another, if you like. When it matters, {hero}..."
      when: several
  power.make.stands: Which way does {aspect} pull you?
  power.make.scale: On what scale does {aspect} matter?
  power.make.scale.personal: A few lives
  power.make.scale.municipal: A city
  power.make.scale.national: A country
  power.make.scale.global: The world
  power.make.scale.cosmic: The stars
  power.make.suffering: "Finish the sentence. {Aspect} suffers when..."
  power.make.more: That makes {count} aspects, and {most} is a good number. Another?
  power.make.more.done: That is my hero
  power.make.more.asset: Another Asset
  power.make.more.motivation: Another Motivation
  power.make.more.relationship: Another Relationship
  power.make.balance: Nothing pulls you towards {side} yet, and a Struggle needs both. Which of these could?
  power.make.strife: Which do you most want this story to be about? The villain will come for it.

  power.life: Can {hero} die in this story?
  power.life.safe: "No"
  power.life.returns: Yes, and come back changed. Your life is one more aspect that she can take
  power.life.final: Yes, for good. If she takes that aspect, the story will cost you your life
  power.life.name: "{hero}'s life"
  power.life.fear: the margin is thinner than last time

  power.series.struggle: Is {hero} still torn between {side} and {other_side}?
  power.series.struggle.same: "Yes"
  power.series.struggle.new: No, this story has another Struggle
  power.series.sheet: "On the sheet: {names}. Will that do?"
  power.series.sheet.done: "Yes"
  power.series.sheet.bench: Bench one of them...
  power.series.sheet.back: Bring one back from the bench...
  power.series.sheet.new: Add a new aspect...
  power.series.move: "The Power has changed, so this move may have. When it matters, {hero}..."
  power.series.bench: Which sits this story out?
  power.series.back: Which comes back?
  power.series.new: What kind?
  power.loose_end.label: From the last Letter Column

  power.villain.offer:
    - {text: "The GM suggests {names}, {words}. “{obsession}”", when: not several}
    - {text: "If you want a new face, the GM offers {names}, {words}. “{obsession}”", when: several}
  power.villain: Who is the villain of this story?
  power.villain.face: "{Names}"
  power.villain.another: Someone else from her gallery
  power.villain.gallery: Let me look through the rogues' gallery...
  power.villain.own: A villain of my own
  power.villain.back:
    - "{Names} returns, {words}"
    - {text: "{Names} returns", when: not words}
  power.villain.name: What is the villain called? Add pronouns if you like, as in Doctor Ash (he/him).
  power.villain.who: Who is {names}, in a few words?
  power.villain.obsession: What does {names} believe, past all argument? Write it as a line of dialogue.
  power.villain.might: What makes {names} dangerous? Give it a short name that fits in a sentence.
  power.villain.crew: Who does the dirty work for {names}?
  power.villain.enters: "Someone has been watching {hero}: {villain}, {villain.note}."
  power.villain.returns: "This story belongs to an old enemy: {villain}."
  power.villain.return: How did you leave {villain}, and how {villain.does/do} {villain.they} come to be back?
  power.villain.more: What else does {villain} rely on? A thing, or a person with pronouns.
  power.gallery: Whose file do you open?
  power.gallery.victory: whose Plan you broke
  power.gallery.escape: who got away
  power.gallery.defeat: who won
  power.gallery.file:
    - "{Names}, {words}. “{obsession}” Relies on: {means}."
    - {text: "{Names}, {words}.", when: not means}
    - {text: "Little is known of {names}.", when: not words}
  power.gallery.take: Is {names} the one?
  power.gallery.take.take: "Yes"
  power.gallery.take.look: Keep looking

  power.plot.target:
    - {text: "The Plan is built around {strife}. Why does {villain} need {strife.them}? One sentence.", when: not is_motto}
    - {text: "{Hero} lives by {strife}. Why can {villain} not allow that? One sentence.", when: is_motto}
  power.plot.capture:
    - {text: "How does {villain} mean to get hold of {strife}?", when: not is_motto}
    - {text: "How does {villain} mean to make {hero} go back on those words?", when: is_motto}
  power.plot.transform:
    - {text: "What will {strife} be turned into?", when: not is_motto}
    - {text: "What is {hero} to live by instead?", when: is_motto}
  power.plot.why: And what will {villain} have, when it is all done?
  power.plot.need:
    - "{Villain} has {last_need}. What thing does the Plan need next? Name it, like “the mayor's seal”."
    - The Plan has {last_need}. What must be got now? A thing or a person, like “the only map”.
    - text: What must {villain} get now, for the Plan? Name a thing, like “the keys to the gate”.
      when: not last_need

tables:
  # For the parts of a Plan that the player has begun and does not finish.
  power.plot.target.idea:
    - {text: "{Villain} can do nothing without {strife}.", when: not is_motto}
    - {text: "{Villain} can do nothing while {hero} lives by {strife}.", when: is_motto}
  power.plot.capture.idea:
    - {text: "{Villain} will wear {hero} down until {strife} can be taken.", when: not is_motto}
    - {text: "{Villain} will raise the cost of those words until {hero} cannot pay it.", when: is_motto}
  power.plot.transform.idea:
    - {text: "{Strife} will be made to serve {villain}.", when: not is_motto}
    - {text: "{Hero} will be left with nothing to live by but what {villain} says.", when: is_motto}
  power.plot.why.idea: ["Then nobody in {city} will be able to refuse {villain} anything."]
  power.make.before.idea:
    - Up early, the same walk, the same three people to nod to. I thought that it was dull.
    - I was nobody's first thought, and I had a great deal of time.
  power.make.loss.idea:
    - Somebody was waiting for me that day. I have never been able to be late since.
    - A place where nobody wanted anything from me.
  power.make.blame.idea:
    - I was told not to touch it. I tell it as if I had not heard.
    - None at all, everyone says. I would rather it had been.
  power.make.empowered.idea:
    - It was meant for somebody else, and I was standing in the way.
    - It had been in the family all along, like a tendency to colds.
  power.back_issues.since.idea:
    - A quiet season, mostly. {Self.first} had begun to believe in it.
    - Everything that was broken has been mended, and none of it quite matches.
  power.villain.return.idea:
    - Everyone agreed that it was over. {Villain} was not consulted.
    - "{Villain} has had a long time to think, and has not changed {villain.their} mind about anything."
  power.struggles:
    - {text: "what you owe, and what you want", sides: [Duty, Freedom]}
    - {text: "what they deserve, and what might save them", sides: [Justice, Mercy]}
    - {text: "being known, and keeping people safe", sides: [Honesty, Secrecy]}
    - {text: "your own doorstep, and everybody else's", sides: [Home, the World]}
    - {text: "keeping faith with the past, and letting go", sides: [Memory, Change]}
    - {text: "standing alone, and needing people", sides: [Pride, Trust]}
  power.make.side.idea: [Ambition, Faith, Loyalty, Order]
  power.make.other_side.idea: [Rest, Doubt, Conscience, Love]

  power.make.name.power.idea:
    - text: the borrowed lightning
      assumes: [weather]
    - the long step
    - the iron hush
    - the second shadow
    - text: the weather eye
      assumes: [weather]
    - the green fire
    - the unbreaking grip
    - the lent strength
    - text: the saint's breath
      assumes: [old]
    - text: the galvanic touch
      assumes: [steam]
    - text: the phase slip
      assumes: [future]
  power.make.name.origin.idea:
    - text: the stopped watch
      assumes: [engines]
    - text: the scorched lab coat
      assumes: [modern, future, engines]
    - text: the last voicemail
      assumes: [phones]
    - text: the crater behind the school
      assumes: [land]
    - the unsent letter
    - the first mask
    - the key to a burnt house
    - the child's shoe
    - the scar that stays cold
    - text: the broken pilgrim's badge
      assumes: [old]
    - text: the cracked pressure gauge
      assumes: [steam]
    - text: the empty escape pod
      assumes: [future]
    - text: the door that was sealed
      assumes: [enclosed]
    - text: the boat that came back alone
      assumes: [islands, water]
  power.make.name.identity.idea:
    - text: the night shift
      assumes: [engines]
    - text: the advice column
      assumes: [newspapers]
    - text: the corner café
      assumes: [steam, modern, future]
    - the seat on the council
    - the teaching post
    - the family trade
    - the market stall
    - the good name
    - text: the place in the guild
      assumes: [old]
    - text: the post of cupbearer
      assumes: [old]
    - text: the stool at the telegraph office
      assumes: [steam, engines]
    - text: the pilot's licence
      assumes: [future]
    - text: the care of the air shafts
      assumes: [enclosed]
    - text: the mail boat
      assumes: [islands, water]
    - text: the keeping of the well
      assumes: [inland]
  power.make.name.duty.idea:
    - Everyone gets home
    - Keep the lamps lit
    - Finish what she started
    - text: Guard the river
      assumes: [water]
    - Answer every call
    - Hold the bridge
    - text: Keep the air sweet
      assumes: [enclosed]
    - text: No island stands alone
      assumes: [islands]
    - text: Keep the road open
      assumes: [inland, roads]
  power.make.name.conviction.idea: [People can change, The law is for everyone, I should have been there, Nobody is a monster, The truth is owed, Luck must be paid for]
  power.make.suffering.power:
    - "{aspect.they} {aspect.comes/come} a second late"
    - "{aspect.they} {aspect.breaks/break} something {aspect.they} {aspect.was/were} meant to catch"
    - "{aspect.they} {aspect.starts/start} to act without being asked"
    - each use takes a memory with it
  power.make.suffering.origin:
    - a witness tells that day differently
    - "{aspect.they} {aspect.turns/turn} up where {aspect.they} cannot be"
    - a stranger offers to buy {aspect.them}
    - a whole week passes without a thought of {aspect.them}
  power.make.suffering.identity:
    - the excuses stop being believed
    - text: somebody lines up the absences with the headlines
      assumes: [newspapers]
    - somebody else is blamed for the missed work
    - the money runs out
    - an old hand asks whether any of it still matters
  power.make.suffering.duty:
    - two calls come at once
    - the people it protects ask to be left alone
    - keeping it means breaking a smaller promise
    - somebody else does it better
  power.make.suffering.conviction:
    - someone admired laughs at it
    - acting on it gets a person hurt
    - the worst person in {city} agrees with it
    - it would be so easy to make one exception
  power.make.suffering.family:
    - another birthday is missed
    - the lie is told to {aspect.their} face
    - "{aspect.they} {aspect.stops/stop} leaving a light burning"
    - "{aspect.they} {aspect.has/have} to be the strong one again"
  power.make.suffering.romance:
    - a meal for two goes cold
    - "{aspect.they} {aspect.finds/find} the bruises"
    - "{aspect.they} {aspect.prefers/prefer} the mask"
    - a good offer comes from far away
  power.make.suffering.partner:
    - "{aspect.they} {aspect.is/are} left out of the plan"
    - "{aspect.they} {aspect.goes/go} in first and {aspect.gets/get} hurt"
    - the credit goes to one of the two
    - "{aspect.they} {aspect.starts/start} keeping secrets of {aspect.their} own"
  power.make.suffering.friend:
    - "{aspect.they} {aspect.knocks/knock} and nobody answers"
    - "{aspect.they} {aspect.is/are} asked for one alibi too many"
    - "{aspect.they} {aspect.needs/need} help of an ordinary kind"
    - "{aspect.they} {aspect.hears/hear} the truth from someone else"

  power.villain.obsession.idea:
    - I was promised more than this.
    - People are happiest when somebody else decides.
    - Nothing is real until it has been lost.
    - If I am not forgiven, nobody will be.
  power.villain.might.idea:
    - the black ledger
    - the cold touch
    - the borrowed faces
    - text: the engine under the hill
      assumes: [engines, land]
    - the voice in the walls
    - text: the king's stolen seal
      assumes: [old]
    - text: the calculating loom
      assumes: [steam]
    - text: the patient swarm
      assumes: [future]
  power.villain.crew.idea: [the Night Staff, the Debtors, the men in grey gloves, the Faithful]
  # Fills out the sheet of a villain who comes with too few aspects.
  power.means:
    - {text: the old grievance, type: origin}
    - {text: the respectable front, type: identity}
    - {text: the Second, type: lieutenant}
    - {text: the hidden arsenal, type: power}
    - {text: the paid informers, type: minions}
    - {text: the estranged heir, type: family}
