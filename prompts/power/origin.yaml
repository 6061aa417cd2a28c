# Making a hero, and meeting the villain.
game: power
words:
  power.origin.who: Whose comic is this?
  power.origin.who.ready: "{Title}, {words}"
  power.origin.who.own:
    - "{Names} again, in a new story"
    - {text: "A hero of my own (about twenty short questions)", when: not names}
  power.origin.hero:
    - "{City} knows {hero.them} as {hero}, {words}. Under the mask is {self}, torn between {side} and {other_side}."
    - text: "{City} knows {hero.them} as {hero}. Under the mask is {self}, torn between {side} and {other_side}."
      when: not words
  power.origin.aspect: "{aspect} ({type})"
  power.origin.strife: Of all these, this story is about {strife}.
  power.back_issues: What does the reader know already? Tell us about the back issues, and how {strife} came to matter so much.
  power.back_issues.more: Make {hero} yours. What one thing from the back issues would a faithful reader never forget?
  power.struggle.other: anything but {side}

  power.make.hero: What does the city call your hero?
  power.make.self: Who is {names} under the mask? Add pronouns if you like, as in Ada Okoro (she/her).
  power.make.city: Where is the comic set?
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
  power.make.tie.family: As good as family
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
  power.make.stands: Which way does {aspect} pull you?
  power.make.scale: How far does {aspect} reach? This only colours the story and picks the villain.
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

  power.villain.offer: "The GM has chosen {names}, {words}. “{obsession}”"
  power.villain: Who is the villain of this story?
  power.villain.face: "{Names}"
  power.villain.another: Someone else from her gallery
  power.villain.own: A villain of my own
  power.villain.back:
    - "{Names} returns, {words}"
    - {text: "{Names} returns", when: not words}
  power.villain.name: What is the villain called? Add pronouns if you like, as in Doctor Ash (he/him).
  power.villain.who: Who is {names}, in a few words?
  power.villain.obsession: What does {names} believe, past all argument? One sentence, in their own voice.
  power.villain.might: What makes {names} dangerous? Give it a short name that fits in a sentence.
  power.villain.crew: Who does the dirty work for {names}?
  power.villain.enters: "Someone has been watching {hero}: {villain}, {villain.note}."

tables:
  power.struggles:
    - {text: "what you owe, and what you want", sides: [Duty, Freedom]}
    - {text: "what they deserve, and what might save them", sides: [Justice, Mercy]}
    - {text: "being known, and keeping people safe", sides: [Honesty, Secrecy]}
    - {text: "your own street, and everybody else's", sides: [Home, the World]}
    - {text: "keeping faith with the past, and letting go", sides: [Memory, Change]}
    - {text: "standing alone, and needing people", sides: [Pride, Trust]}
  power.make.side.idea: [Ambition, Faith, Loyalty, Order]
  power.make.other_side.idea: [Rest, Doubt, Conscience, Love]

  power.make.name.power.idea: [the borrowed lightning, the long step, the iron hush, the second shadow, the weather eye, the green fire, the unbreaking grip]
  power.make.name.origin.idea: [the stopped watch, the scorched lab coat, the last voicemail, the crater behind the school, the unposted letter, the first mask]
  power.make.name.identity.idea: [the night shift, the advice column, the corner café, the seat on the council, the teaching post, the family firm]
  power.make.name.duty.idea: [Everyone gets home, Keep the lights on, Finish what she started, Guard the river, Answer every call, Hold the bridge]
  power.make.name.conviction.idea: [People can change, The law is for everyone, I should have been there, Nobody is a monster, The truth is owed, Luck must be paid for]
  power.make.suffering.power:
    - it comes a second late
    - it breaks something it was meant to catch
    - it starts to act without being asked
    - each use takes a memory with it
  power.make.suffering.origin:
    - a witness tells that day differently
    - it turns up where it cannot be
    - a stranger offers to buy it
    - a whole week passes without a thought of it
  power.make.suffering.identity:
    - the excuses stop being believed
    - somebody lines up the absences with the headlines
    - a colleague is blamed for the missed work
    - the money runs out
  power.make.suffering.duty:
    - two calls come at once
    - the people it protects ask to be left alone
    - keeping it means breaking a smaller promise
    - somebody else does it better
  power.make.suffering.conviction:
    - someone admired laughs at it
    - acting on it gets a person hurt
    - the worst person in town agrees with it
    - it would be so easy to make one exception
  power.make.suffering.family:
    - another birthday is missed
    - the lie is told to {aspect.their} face
    - "{aspect.they} {aspect.stops/stop} leaving the light on"
    - "{aspect.they} {aspect.has/have} to be the strong one again"
  power.make.suffering.romance:
    - the table for two is cleared at closing time
    - "{aspect.they} {aspect.finds/find} the bruises"
    - "{aspect.they} {aspect.prefers/prefer} the mask"
    - a job comes up in another city
  power.make.suffering.partner:
    - "{aspect.they} {aspect.is/are} left out of the plan"
    - "{aspect.they} {aspect.goes/go} in first and {aspect.gets/get} hurt"
    - the credit goes to one of the two
    - "{aspect.they} {aspect.starts/start} keeping secrets of {aspect.their} own"
  power.make.suffering.friend:
    - "{aspect.they} {aspect.rings/ring} and nobody answers"
    - "{aspect.they} {aspect.is/are} asked for one alibi too many"
    - "{aspect.they} {aspect.needs/need} help of an ordinary kind"
    - "{aspect.they} {aspect.hears/hear} the truth from someone else"

  power.villain.obsession.idea:
    - I was promised more than this.
    - People are happiest when somebody else decides.
    - Nothing is real until it has been lost.
    - If I am not forgiven, nobody will be.
  power.villain.might.idea: [the black ledger, the cold touch, the borrowed faces, the engine under the hill]
  power.villain.crew.idea: [the Night Staff, the Debtors, the men in grey gloves, the Faithful]
  # Fills out the sheet of a villain who comes with too few aspects.
  power.means:
    - {text: the old grievance, type: origin}
    - {text: the respectable front, type: identity}
    - {text: the Second, type: lieutenant}
    - {text: the hidden arsenal, type: power}
    - {text: the paid informers, type: minions}
    - {text: the estranged heir, type: family}
