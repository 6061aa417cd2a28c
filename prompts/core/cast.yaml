# The cast, the player's own scenes, and changing what is written.
slots:
  place: Where this scene happens.
  person: Who this scene is about.

words:
  origin.matters: Who matters most to you, living or not? Type them like "Jalil (he/him), my brother", or skip.
  origin.unfinished: What is unfinished? A debt, a promise, a question. One line, and the story will come back to it.
  origin.unfinished.more: Has anything new been left unfinished since? One line, or skip.
  origin.record.matters: Matters most
  origin.record.unfinished: Unfinished
  play.threads: "Still open: {typed}."

  cast.clause: the one {typed}
  # A description that opens with one of these is no sentence until it has been through cast.clause.
  cast.clause.openers: who whom whose
  cast.suffers: suffers when {typed}
  cast.people: People
  cast.places: Places
  cast.things: Things
  cast.threads: Threads
  cast.empty: Nobody is in the story yet.
  cast.how: "/cast NAME changes one of these, and /add brings in another."
  cast.how.change: "Say what to change, as in: Joe short J, Joe gone, or Joe merge Joseph."
  cast.short: "{typed} for short"
  cast.plural: plural
  cast.role.hero: the hero
  cast.role.self: under the mask
  cast.role.ally: Ally
  cast.role.loved: loved
  cast.role.confidante: confidante
  cast.role.enemy: Enemy
  cast.role.villain: villain
  cast.role.home: home
  cast.role.city: the city
  cast.role.district: district
  cast.role.threat: threat
  cast.role.aspect: aspect
  cast.status.saved: saved
  cast.status.lost: lost
  cast.status.sacrificed: gave everything
  cast.status.toppled: brought down
  cast.status.changed: changed
  cast.status.closed: closed
  cast.standing.gone: gone
  cast.standing.shut_away: shut away
  cast.standing.knows_the_secret: knows the secret
  cast.what: "{typed}. What shall I change?"
  cast.field.name: The name
  cast.field.short: The short name
  cast.field.pronouns: The pronouns
  cast.field.number: One, or many
  cast.field.note: The description
  cast.field.standing: How things stand
  cast.field.district: The district
  cast.field.kind: What kind it is
  cast.field.without: What never to assume
  cast.field.merge: Merge with another
  cast.ask.name: What is {typed} called now?
  cast.ask.short: What shall I call {typed} for short? Say none for the whole name.
  cast.ask.pronouns: Which pronouns, for {typed}?
  cast.ask.number: Is {typed} one, or many?
  cast.ask.note: Describe {typed} in a few words, or say none.
  cast.ask.standing: How do things stand with {typed}?
  cast.ask.district: Which district is {typed} in?
  cast.ask.kind: What kind is {typed}?
  cast.ask.without: "What should I never assume of {typed}? For a person, speech or fists; for a place, crowds, roads, sky and the like; or none."
  cast.no_kind: Only a district or the hero has a kind.
  cast.without: without {typed}
  cast.ask.merge: Who or what is {typed} the same as? That name will stand.
  cast.done: "From here on: {typed}."
  cast.unknown:
    - "Nobody and nothing is called {typed}. Did you mean {choices}? /cast lists them all."
    - Nobody and nothing is called {typed}. /cast lists them all, and /add brings in another.
  cast.no_field: "{typed} is not something that I can change. These are: {choices}."
  cast.no_value: Say what it should be, after {seat_name}.
  cast.no_district: Only a place on a map has a district.
  cast.unlike: "{seat_name} and {seat_text} cannot be merged. It takes two people, two places, two things or two threads."
  cast.both_needed: The rules need both {seat_name} and {seat_text}, so they cannot be merged.
  cast.near: "{typed} is new to the story. If you meant {seat_name}, undo, or type: /cast {typed} merge {seat_name}"
  cast.odd: I take “{typed}” as a name. If it is not one, undo.
  cast.rule.short: I shall say {typed} for short. /cast changes that, and anything else about anyone.
  thread.settles: Does that settle “{typed}”?
  thread.settles.open: Not yet. Let it come back
  thread.settles.closed: Yes, it is settled
  cast.rule.thread: A thread keeps coming back until you say that it is settled, with /close. /add thread starts another.
  cast.noticed: "{typed} keeps turning up. Type /add person, place or thing if you would like me to remember {typed}."
  cast.taken_as_gone: "I take it that {typed} is gone, and will ask only for memories. If not, type: /cast {typed} here"

  add.kind: What are you adding?
  add.kind.person: A person
  add.kind.place: A place
  add.kind.thing: A thing
  add.kind.thread: A thread, something unfinished
  add.person: Who? Type them like "Joe (he/him), a cabbie".
  add.place: Where? A description can follow a comma.
  add.thing: What is it? A description can follow a comma.
  add.thread: What is unfinished? One line will do.
  add.how:
    - "{typed} is not person, place, thing or thread. Start with one of those, as in: person Joe (he/him), a cabbie"
    - "Start with person, place, thing or thread, as in: person Joe (he/him), a cabbie"
  add.done: "Added: “{typed}”."
  close.done: "Settled: “{typed}”. If it is not, type: /cast {seat_name} open"
  close.record: Settled
  close.which: Which thread is settled?
  close.none:
    - "No open thread has those words. These are open: {choices}."
    - No thread is open. /add thread starts one.

  own.title: A scene of your own
  own.opens: A scene of your own
  own.open: You are in a scene of your own now.
  own.place: Where is it? Skip this if it does not matter.
  own.who: Who is with you? Skip this if you are alone.
  own.scene:
    - text: You are with {person} at {place}. No card, and no dice. What happens?
      when: [person, place]
    - text: You are with {person}. No card, and no dice. What happens?
      when: [person, not place]
    - text: You are at {place}. No card, and no dice. What happens?
      when: [place, not person]
    - text: No card, and no dice. What happens?
      when: [not place, not person]
  own.back: Back to “{title}”.

  caption.none: There is no caption here to change.
  caption.which: Which caption?
  caption.what: “{typed}”
  caption.rewrite: Put it in my own words
  caption.drop: Drop it
  caption.how: How should it read?
  caption.done: "It now reads: {typed}"
  caption.dropped: "Dropped: {typed}"
  revise.nothing: You have not written anything to revise.
  revise.not_found: "You have not written {typed}. /revise alone lists your answers, and /revise old words => new words changes a few."
  revise.which: Which words?
  revise.how: Change what you like. Everything since will stand.
  revise.same: Nothing has changed.
  revise.done: Revised. Everything since stands.
  revise.edited: "Changed in the game, but I could not change those words in the journal. Please do it by hand: {typed}"
  read.how: /read shows the whole journal, and /read 3 its last three scenes.
  setting.captions: "few keeps only the captions that the questions rely on, and off leaves the telling to you."

tables:
  # In a description, these say that someone is no longer there to be met.
  grammar.nobody: [nobody, no one, no-one, none, nothing, alone]
  grammar.gone: [dead, late, died, drowned, killed, murdered, missing, vanished, disappeared, buried, lost at sea]
  # After one of those, these show that it happened to someone or something else.
  grammar.objects: [a, an, the, my, our, his, her, their, me, us, one, two, three]

  # These have capitals, and are nobody to remember.
  grammar.nameless: [January, February, March, July, September, October, November, December, Monday, Tuesday, Wednesday,
    Thursday, Friday, Saturday, Sunday, Christmas, Easter, God, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten]

  origin.matters.idea:
    - "{given.she} (she/her), who raised me"
    - "{given.he} (he/him), my brother"
    - "{given.she} (she/her), my oldest friend"
    - "{given.he} (he/him), who taught me my trade"
    - "{given.they} (they/them), who left without saying why"
    - "{given.she} (she/her), my daughter"
    - "{given.he} (he/him), the first person I could not help"
    - "{given.she} (she/her), whom I nearly married"
  origin.unfinished.idea:
    - a letter that I have never opened
    - the promise I made on the first night
    - who else was there when it happened
    - a debt that is not in money
    - the apology I owe and keep rehearsing
    - why I was the one who came back
    - the key that fits nothing I own
    - somebody knows, and has not said what they want
