game: power

words:
  # The second row is for a hero of the player's own, who comes with no description.
  power.origin.hero:
    - "Among all those stars there is {city}, and one of its lights is {hero}, {words}. Inside the light is {self}, in orbit between {side} and {other_side}."
    - text: "Among all those stars there is {city}, and one of its lights is {hero}. Inside the light is {self}, in orbit between {side} and {other_side}."
      when: not words

  power.origin.strife: In all that sky, this story is about {strife}.
  power.villain.enters: "A long way off, something has turned to look at {hero}: {villain}, {villain.note}."
  power.end.victory: The Plan comes apart, and {villain} with it. The stars go on, and so does {city}.
  power.end.escape: Without {strife} the Plan can never work. {Villain} dwindles to a point, among a great many others.
  power.end.defeat: The Plan works. {City} goes on, under the sky that {villain} wanted.

  # These join the built-in questions.
  power.play.prime:
    replace: false
    rows:
      - {text: "The oldest light in this story: “{hero.quote}” Now {aspect} comes into view. What does that light show?", weight: 3}
  power.play.raise:
    replace: false
    rows:
      - {text: "These words set out some time ago, and are only now arriving: “{aspect.quote}” What is going wrong for {aspect} as they do?", weight: 3}
      - {text: "You once fixed your position by this: “{aspect.quote}” Play the scene. How far has {aspect} drifted, and what is pulling?", weight: 3}
      - {text: "This scene hurts {aspect}, and distance has something to do with it. What did {missed} teach you about distance?", weight: 3}
  power.play.ease:
    replace: false
    rows:
      - {text: "Everything comes round again, and so does this: “{aspect.quote}” What do you do better by {aspect} on this orbit?", weight: 3}
  power.play.feature:
    replace: false
    rows:
      - {text: "Suppose that one line about {aspect} were sent to the stars, and it was this: “{aspect.quote}” Play the scene. What would they still not know?", weight: 3}
      - {text: "Play the scene. A visitor from very far away would take {keepsake} for something holy. What would they have guessed rightly about you and {aspect}?", weight: 3}
  power.close.won:
    replace: false
    rows:
      - text: It went your way. Pull back a thousand miles. What can still be seen?
        weight: 3
      - text: What seems possible now that did not this morning?
        weight: 3
      - text: Who, in all that sky, is gladdest?
        weight: 3
      - {text: "It went your way. Earlier you wrote: “{aspect.quote}” Pull back until both moments fit in one panel. What shape do they make?", weight: 3}
      - {when: thread_presses, text: "It went your way, and a window opens on something else: “{thread}”. It will not come round again for a long time. What do you launch?", weight: 3}
      - {when: thread_ripe, text: "It went your way, and this has come almost full circle: “{thread}”. Does it land, or go round once more?", weight: 3}
  power.close.lost:
    replace: false
    rows:
      - text: It went against you. Where do you go to look at the stars, and what do you see?
        weight: 3
      - text: How far out do you go before you turn round?
        weight: 3
      - text: What small light is still on?
        weight: 3
      - {text: "It went against you. This is still shining, a long way back: “{strife.quote}” How do you steer by it?", weight: 3}
      - {when: thread_worsens, text: "It went against you, and the shock travels outward until it meets this: “{thread}”. What is knocked off course?", weight: 3}
      - {text: "It went against you, under a great deal of sky. What would {cherished} point to, up there, and why?", weight: 3}
  power.scheme.won:
    replace: false
    rows:
      - text: What is missing from the sky afterwards?
        weight: 3
      - text: How does this look from a small, inhabited world nearby?
        weight: 3
      - {text: "{Villain} has won. An earlier observation: “{villain.quote}” What do we see now that shows the true size of it?", weight: 3}
      - {when: thread_worsens, text: "From where {villain} stands, this business of {hero}'s is a speck: “{thread}”. What does the victory do to it, in passing?", weight: 3}
      - {text: "{Villain} wins, a long way from {haunt}. What is the first small sign of it there?", weight: 3}
  power.scheme.lost:
    replace: false
    rows:
      - {text: "Something small has stopped {villain}. Here is another small thing: “{strife.quote}” Why can {villain} not account for it?", weight: 3}
      - {when: thread_ripe, text: "The wreckage of {villain}'s scheme drifts a long way, and one piece could settle this for {hero}: “{thread}”. What is it, and who picks it up?", weight: 3}
  power.price:
    replace: false
    rows:
      - {text: "You are burning {aspect} for fuel. You once wrote: “{aspect.quote}” What does the reader see by the light of it?", weight: 3}
  power.after.lost:
    replace: false
    rows:
      - text: The fight is lost. What does the sky look like from where it left you?
        weight: 3
      - text: Who comes out, and how far, to bring you home?
        weight: 3
      - text: What signal do you hope to see from {city}, and what do you see?
        weight: 3
      - {text: "You have lost. Your last sighting of {villain} read: “{villain.quote}” What was hidden on the far side?", weight: 3}
      - {when: thread_presses, text: "You have lost, and one faint signal is still coming in: “{thread}”. It will not last. How do you answer?", weight: 3}
      - {text: "You have lost, and everything is very large. What do you remember of {cherished} that is the right size?", weight: 3}
  power.after.won:
    replace: false
    rows:
      - {text: "You won. With {dear} in mind, you once wrote: “{dear.quote}” Out of all that sky, why is that what you think of?", weight: 3}
      - {when: thread, text: "You won. Show it from a long way off. {threads.return}", weight: 3}
  power.last.victory:
    replace: false
    rows:
      - {text: "One more scene. The sky is safe, and this is still in orbit: {threads}. What do you bring home, and what do you let fly on?", weight: 3}
  power.last.escape:
    replace: false
    rows:
      - {text: "One more scene. {Villain} is somewhere among the stars. Much nearer, there is this: {threads}. What becomes of it while you keep watch?", weight: 3}
  power.last.defeat:
    replace: false
    rows:
      - {text: "One more scene. The sky is {villain}'s, and this is still yours: {threads}. What do you keep alight?", weight: 3}
  power.loose_end:
    replace: false
    rows:
      - {text: "A letter has come a very long way, about one line: “{hero.quote}” What does its writer beg the next story to explore?", weight: 3}

tables:
  # The first aspect is the one that the story is about, and the first three make a whole hero.
  power.heroes:
    replace: true
    rows:
      - text: Daystar
        person: Imani Castellanos (she/her)
        note: a mirror polisher who carries the city's spare sun
        city: Great Orrery
        sides: [Home, the Horizon]
        back_issues: When the sun failed, the spare needed somewhere to be kept warm, and Imani was nearest. She was morning for nine million people until the repairs were done. Now dark worlds have started writing to ask if she could come, and her father has started needing help with his buttons.
        aspects:
          - {name: Papa, type: family, side: Home, pronouns: he, suffering: he tells the neighbours that he manages very well}
          - {name: the spare sun, type: power, side: the Horizon, scale: cosmic, suffering: it leans towards the dark places}
          - {name: Nobody is left in the dark, type: duty, side: the Horizon, scale: cosmic, suffering: another letter goes in the drawer}
          - {name: the mirror round, type: identity, side: Home, scale: municipal, suffering: a street wakes to a smeared dawn}
          - {name: Tug Eleven, type: partner, side: the Horizon, scale: global, pronouns: it, suffering: it waits at the dock with its engine warm}
          - {name: the nine-day morning, type: origin, side: Home, suffering: people want her to be that again}
      - text: the Welcome
        person: Oru Tenth-of-Spring (they/them)
        note: a harbour greeter who can become a little of anyone they meet
        city: Safe Passage
        sides: [Trust, Caution]
        back_issues: "Oru has made first contact two hundred times, and has kept something from each: a gill, a colour, a way of grieving. One of those times, they waved in a ship that should have been kept out. The deck has been rebuilt. Oru still goes to the door first."
        aspects:
          - {name: Every stranger is a guest, type: conviction, side: Trust, scale: cosmic, suffering: a guest takes what was not offered}
          - {name: the gift of likeness, type: power, side: Trust, scale: global, suffering: they cannot find the shape they started with}
          - {name: Warden Achebe, type: partner, side: Caution, scale: municipal, pronouns: she, suffering: she is overruled and turns out to be right}
          - {name: the sealed deck, type: origin, side: Caution, suffering: the survivors are not asked to the ceremony}
          - {name: Pim, type: romance, side: Trust, pronouns: he, suffering: he wakes beside somebody he has to learn again}
          - {name: Guard the door, type: duty, side: Caution, scale: national, suffering: a ship in real need is kept waiting}
      - text: Earthshine
        person: Tomasz Whitlock (he/him)
        note: the last sleeper from Earth, whose memories turn solid
        city: Halfway-to-Vega
        sides: [Memory, Change]
        back_issues: "Tomasz overslept by nine hundred years. Whatever he remembers clearly enough appears: an oak, a sea wall, a number 12 bus. The city adores these things. But each one that he brings out he forgets, and he has been happy here lately, and has not been keeping count."
        aspects:
          - {name: the last of Earth, type: origin, side: Memory, scale: global, suffering: he reaches for a street and finds a gap}
          - {name: the solid remembering, type: power, side: Memory, scale: municipal, suffering: it comes out with the details wrong}
          - {name: Seven-Bells, type: romance, side: Change, pronouns: they, suffering: they are called by a dead person's name}
          - {name: This is home now, type: conviction, side: Change, suffering: he catches himself packing}
          - {name: the museum post, type: identity, side: Memory, suffering: he is treated as an exhibit}
          - {name: Juniper, type: friend, side: Change, pronouns: she, suffering: she is told that the old ones were better}

  # One or two at each scale. The aspects start with an Asset and a Relationship, and `panels` show the first in use.
  power.villains:
    replace: true
    rows:
      - text: the Only Child
        pronouns: she
        scale: personal
        note: the sole passenger of a ship built for a million
        obsession: I have never had to share anything, and I do not see why I should start with you.
        sides: [Home, Trust, Pride, Caution]
        lair: the nursery of the empty ark
        aspects:
          - {text: the ship that obeys her, type: power}
          - {text: the Nannies, type: minions}
          - {text: the million empty beds, type: origin}
          - {text: the imaginary friend, type: lieutenant, pronouns: he}
          - {text: the birthday crown, type: identity}
        panels:
          - The Only Child points, and nine miles of starship reach down for {hero}.
          - She stamps, and the gravity takes her side.
          - She says that {hero} is not playing properly, and the walls agree.
        taunts:
          - I saw {strife} first.
          - You have to let me win. Everyone does.
          - I am four hundred and six and three quarters.
          - Stay for tea. Stay for all the teas.
        fall: The ship says no, for the first time, very gently. The Only Child screams for a day, and then asks what the others are playing.
      - text: Redshift
        pronouns: he
        scale: personal
        note: a pilot who flew so fast that everyone he knew is dead
        obsession: Everything is moving away from everything. I am only being honest about it.
        sides: [the Horizon, Memory, Freedom, Change]
        lair: a cockpit that never slows
        aspects:
          - {text: the stretched second, type: power}
          - {text: the Stragglers, type: minions}
          - {text: the unopened messages, type: origin}
          - {text: the great-great-granddaughter, type: family, pronouns: she}
          - {text: the speed record, type: identity}
        panels:
          - Redshift draws the moment out, and {hero}'s fist has a year to go.
          - He brushes past, and it is suddenly Thursday, and {hero} has missed it.
          - The room lengthens. Everything that {hero} wants is at the other end, turning red.
        taunts:
          - Blink, and {strife} is a hundred years ago.
          - I only went out for an afternoon.
          - Don't get attached.
          - You are all so brief.
        fall: He slows down. It takes everything he has. Someone with his own chin is waiting on the dock, holding up a card with his name on it.
        tags: [death]
      - text: the Purser
        pronouns: he
        scale: municipal
        note: the ship's officer who has counted every breath since the launch
        obsession: There is exactly enough, so long as nobody else is ever let in or born.
        sides: [Caution, Duty, Justice, Home]
        lair: the counting house by the air plant
        aspects:
          - {text: the master valve, type: power}
          - {text: the Stewards, type: minions}
          - {text: the hungry year, type: origin}
          - {text: the stowaway daughter, type: family, pronouns: she}
          - {text: the officer's braid, type: identity}
        panels:
          - The Purser turns a small brass wheel, and {hero}'s share of the air is withdrawn.
          - He disallows the heat.
          - He finds that {hero} is over the weight allowance, and the deck enforces it.
        taunts:
          - That breath was somebody's.
          - I cannot find {strife} on the manifest.
          - Generosity is a leak.
          - I was there when we ran out. Were you?
        fall: The count is done again, with the newcomers' gardens in it, and there is more than there was. The Purser checks it three times, and takes a whole breath.
      - text: Admiral Never
        pronouns: she
        scale: national
        note: the commander of a fleet that has never found its enemy
        obsession: Something is out there, and I will keep us ready if it takes every happiness we have.
        sides: [Caution, Duty, Secrecy, Trust]
        lair: the flagship Vigilance
        aspects:
          - {text: the thousand-ship broadside, type: power}
          - {text: the Standing Watch, type: minions}
          - {text: the one unexplained signal, type: origin}
          - {text: Ensign Hope, type: lieutenant, pronouns: he}
          - {text: the emergency powers, type: identity}
        panels:
          - Admiral Never drops a glove, and a line of stars turns out to be gun ports.
          - She names {hero} as a bearing and a range.
          - The fleet comes about, all together, and the wash of it throws {hero} a mile.
        taunts:
          - It is quiet. That is how they would want it.
          - They will come through {strife}. I would.
          - You wave at things.
          - I hope to be wrong. I have hoped so for sixty years.
        fall: The signal is decoded at last. It is a recipe. The Admiral reads it through, standing, and asks whether anyone has any flour.
        tags: [guns]
      - text: the Curator of Worlds
        pronouns: they
        scale: global
        note: a collector who stops each planet on its best day
        obsession: Everything has one perfect moment, and it is cruel to let it go on.
        sides: [Memory, Change, Mercy, Home]
        lair: the gallery of stopped worlds
        aspects:
          - {text: the amber light, type: power}
          - {text: the Attendants, type: minions}
          - {text: the world they were too late for, type: origin}
          - {text: Exhibit One, type: romance, pronouns: he}
          - {text: the scholar's reputation, type: identity}
        panels:
          - The Curator lifts a lamp, and {hero} slows, in rather a fine attitude.
          - They uncork another world's last thunderstorm.
          - A velvet rope drops round {hero}, and inside it nothing is allowed to happen.
        taunts:
          - Hold still. You will never be better than this.
          - I have just the place for {strife}.
          - Please do not touch.
          - I have seen what comes next. You would not care for it.
        fall: The amber runs. On nine hundred worlds it is the next morning, and raining on some, and the Curator hears the complaints begin like birdsong.
      - text: the Gardener Royal
        pronouns: he
        scale: global
        note: a terraformer who regards inhabitants as weeds
        obsession: Every world could be a paradise, if it were cleared first.
        sides: [the World, Change, Pride, Justice]
        lair: the potting shed in high orbit
        aspects:
          - {text: the instant spring, type: power}
          - {text: the Topiary, type: minions}
          - {text: the desert he was born in, type: origin}
          - {text: Rose, type: family, pronouns: she}
          - {text: the gold medals, type: identity}
        panels:
          - The Gardener scatters a pinch of something, and a forest goes off under {hero}.
          - He brings on an ice age, just in that corner.
          - A mountain range comes up in a neat row, with {hero} on the end of it.
        taunts:
          - A weed is only a person in the wrong place.
          - You will have to cut {strife} right back.
          - It will look lovely in ten thousand years.
          - Mind the beds.
        fall: Something that he did not plant comes up through the floor of the shed. It is small and yellow. He gets down to pull it, and stays there.
      - text: the Dowager Sun
        pronouns: she
        scale: cosmic
        note: a dying star who means to take her planets with her
        obsession: I gave them every morning they ever had, and they shall not have one without me.
        sides: [Duty, Freedom, the Horizon, Home]
        lair: the red court
        aspects:
          - {text: the swollen fire, type: power}
          - {text: the Inner Planets, type: minions}
          - {text: the first dawn, type: origin}
          - {text: the runaway comet, type: family, pronouns: he}
          - {text: the old worship, type: identity}
        panels:
          - The Dowager sighs, and it is a million miles long and on fire.
          - She draws {hero} closer, as she does everyone.
          - She turns her whole face on {hero}, and every shadow leaves.
        taunts:
          - You never look at me. None of you ever could.
          - Who do you suppose grew {strife}?
          - Ten billion years, and not a card.
          - Come here, where I can see you.
        fall: She lets go. It is the most beautiful thing that anyone has seen, and it will be new suns in time. Every ship stays to watch, and she knows it.
        tags: [fire]
      - text: the Great Filter
        pronouns: it
        scale: cosmic
        note: the reason that the sky used to be so quiet
        obsession: Every people fails in the end, and it is kinder to be quick.
        sides: [Trust, the Horizon, Mercy, Honesty]
        lair: the silence between galaxies
        aspects:
          - {text: the final examination, type: power}
          - {text: the Ones Who Failed, type: minions}
          - {text: its own makers, type: origin}
          - {text: the Invigilator, type: lieutenant, pronouns: she}
          - {text: the long silence, type: identity}
        panels:
          - The Filter sets {hero} the problem that finished a thousand empires, with the time already running.
          - It shows {hero} every ruin, in order.
          - The mesh of things grows finer, and {hero} starts not to fit through.
        taunts:
          - The last ones had someone like you.
          - They had {strife}, too. They called it something else.
          - You may turn over your paper.
          - I have always hoped to be surprised.
        fall: It had allowed for every answer but the candidates helping each other. The Great Filter marks the paper, and across the whole sky, shyly, the radios come on.

  # The rest join the built-in tables. A weight brings them up first.
  power.fights:
    - title: No morning
      picker: gm
      text: At six the Dawn Mirror swings the wrong way. {Villain} is standing on the rim of it, steering.
      win: Morning comes to {city}, a little late.
      lose: "{Villain} turns the whole light of the sun on {strife}, and has a good look."
      ground: the mile-wide mirror
      device: the steering arm
      ward: the polishers' cradle
      weight: 40
    - title: First contact
      picker: gm
      text: A new people have come to say hello, and all {city} is at the dock. {Villain} has got to them first.
      win: The visitors decide to stay for dinner.
      lose: The visitors leave, with {villain}'s account of {strife}.
      ground: the docking spire
      device: the false translator
      ward: the visitors' little ship
      weight: 40
    - title: The lift
      picker: gm
      text: "{Villain} has stopped the space lift halfway, with four hundred aboard, and is sitting on the roof."
      win: The car comes in, and everyone has made friends.
      lose: "{Hero} holds the cable, and can only watch where {villain} goes next."
      ground: the singing cable
      device: the brake
      ward: the passenger car
      weight: 40
    - title: Regatta day
      picker: gm
      text: Ten thousand sails are out for the regatta. One of them is black, and is not going round the buoy.
      win: "{Villain} is becalmed in front of everybody."
      lose: "{Villain} takes the cup, and drinks from it to {strife}."
      ground: the solar wind
      device: the black sail
      ward: the beginners' class
      weight: 40
    - title: All stop
      picker: gm
      text: Everything in {city} rises gently off its shelf. {Villain} has stopped the ring, to get {hero}'s attention.
      win: Down comes back, slowly enough for the crockery.
      lose: In the drifting muddle, {villain} finds out where {strife} belongs.
      ground: the weightless high street
      device: the gravity mill
      ward: the floating lake
      weight: 40
    - title: The far side
      picker: hero
      text: "{Hero} has noticed that one of the moons is new. {Villain} is round the back of it, building."
      win: The work is set back by a season.
      lose: "{Hero} has supplied the one measurement that was missing."
      ground: the hollow moon
      device: the half-built engine
      ward: the workers' dome
      weight: 40
    - title: Comet post
      picker: hero
      text: Something for the Plan is coming from {cosmic.far}, packed in a comet. {Hero} means to meet it before {villain} does.
      win: The parcel goes into the sun.
      lose: "{Villain} unwraps it, and it is just the size of {strife}."
      ground: the boiling ice
      device: the buried casket
      ward: the comet herders' camp
      weight: 40
    - title: Among whales
      picker: hero
      text: "{Villain} is slipping out of {city} in the middle of the whale migration. {Hero} goes from back to back."
      win: The whales close ranks, and {villain} has to leave the cargo.
      lose: "{Villain} gets clear, and the whales will not sing to {hero} now."
      ground: the old bull's back
      device: the stolen tug
      ward: the calf's slipstream
      tags: [animals]
      weight: 40

  power.situations:
    - title: Two suits
      about: relationship
      text: "{Aspect} has borrowed two suits and packed a lunch. From the outside of the hull today you can see {cosmic.sky}."
      middle: They switch off the radios and touch helmets, which is the only way to say anything private. For a while there is just breathing.
      win: "{Aspect} says the thing, and it comes through the glass like a bell."
      lose: A beacon turns gold, and {aspect} finishes the lunch alone.
      weight: 40
    - title: Nine minutes
      about: relationship
      text: "{Self.first} was gone for nine minutes, very fast. For {aspect} it has been five weeks."
      middle: There is a new shelf, and a haircut. {Self.first} is still holding the milk that {hero.they} went out for.
      win: "{Aspect} has kept a list of everything that happened, and reads it out."
      lose: "{Aspect} has found that it is possible to manage."
      weight: 40
    - title: A berth
      about: relationship
      text: A ship leaves on Friday for {cosmic.far}, and {aspect} has been offered a place on it.
      middle: They go to look at it. It is a lovely ship. {Self.first} keeps finding things wrong with the rivets.
      win: They watch it go together, and neither is sorry.
      lose: "{Aspect} asks to keep the ticket, just until Friday."
      weight: 40
    - title: In translation
      about: motivation
      text: A newly arrived people would like {hero} to explain {aspect}. Their language has no word for any part of it.
      middle: "{Hero} tries it with two cups and a spoon. The delegation turns slowly mauve, which is either respect or lunch."
      win: They have had it all along, and call it by the word for handrail.
      lose: Put simply enough, it does not convince {hero} either.
      weight: 40
    - title: The long view
      about: motivation
      text: A being older than the galaxy has stopped to ask, kindly, what difference {aspect} will have made in a billion years.
      middle: It really wants to know. It has made itself small enough for the bench, and is holding an ice cream.
      win: "{Hero} points at somebody going by, and the being says, “Oh.”"
      lose: "{Hero} promises to get back to it."
      weight: 40
    - title: A faint signal
      about: motivation
      text: A call for help has come in, eighty years old. To answer it would take a month, and {aspect} has something to say about that.
      middle: "{Hero} plays it again. Behind the voice, somebody is washing up."
      win: A way is found, and there is someone there to be glad.
      lose: "{Hero} files it, and goes on hearing the plates."
      weight: 40
    - title: Peer review
      about: asset
      text: The college has built an instrument to study {aspect}, and forty species have come to see it switched on.
      middle: It tickles. A professor like a chandelier says “Hm,” and all the others write it down.
      win: They find something wonderful that {self.first} had never noticed.
      lose: They find out how long it will last.
      weight: 40
    - title: The original owners
      about: asset
      text: A polite delegation from {cosmic.far} believes that it has a claim on {aspect}.
      middle: They have brought documents, and a cake. They have been travelling since before {self.first} was born.
      win: They see what has been done with it, and tear up the documents.
      lose: They say that there is no hurry, and take rooms across the street.
      weight: 40
    - title: Every telescope
      about: captive
      text: Without being asked, everyone in {city} who owns a telescope has taken one square of sky, and is looking for {aspect}.
      middle: "{Self.first} carries round the cocoa. There are forty thousand squares, and a child has been given a very small one."
      win: Towards morning somebody says, “That is odd.”
      lose: They finish the sky, and offer to start again.
      weight: 40
    - title: Old light
      about: captive
      text: From far enough out, {hero} can still see last month, with {aspect} in it.
      middle: It means flying backwards at just the right speed. There is no sound, and everyone looks so busy.
      win: "{Hero} notices something at the edge of the picture, and turns for home."
      lose: "{Hero} stays out there for three days."
      weight: 40
    - title: Landing Day
      about: any
      text: It is the night when everyone in {city} floats a lantern for what they could not do without. {Self.first} has written {aspect} on one.
      middle: The lanterns go up to the hub from all sides and hang there, a small galaxy with spelling mistakes.
      win: Somebody else's lantern says the same.
      lose: "{Self.first} is called away, and it is found in the morning, unlit."
      weight: 40
    - title: The city asks
      about: any
      text: In an empty lift, the city's mind asks if {self.first} has a moment. It has been worried about {aspect}.
      middle: It runs the air for nine million, and it has stopped the lift between floors and dimmed the light a little, to be tactful.
      win: "{Self.first} tells it the truth, and is taken up to see the stars."
      lose: "{Self.first} says “Ninth floor, please.”"
      weight: 40

  power.schemes:
    - title: The orrery
      about: plan
      text: At {lair}, {villain} has a model of the sky, with one piece that the real sky lacks. An astronomer has been sent for.
      win: She is so struck by its beauty that she corrects the orbit.
      lose: She moves it by a hair while admiring it.
      weight: 40
    - title: A small star
      about: plan
      text: The Plan needs a star, not a large one. {Villain} has come to the nursery with references.
      win: "{Villain} leaves with something warm under one arm."
      lose: The night nurse does not like how it shrinks away, and loses the form.
      weight: 40
    - title: The beacon keeper
      about: plan
      text: One lighthouse must be dark for one hour. {Villain} has come a long way to take tea with its keeper.
      win: He has been lonely for so long that he agrees.
      lose: He puts out the lamp, and stands on the roof with a candle.
      weight: 40
    - title: An old light
      about: any
      text: From exactly here, with a good telescope, {villain} can watch a day forty years ago, before {aspect}.
      win: "{Villain} watches to the end, and is surer than ever."
      lose: Somebody in the picture looks up and waves.
      weight: 40
    - title: The invitation
      about: any
      text: "{City} has sent {villain} what it sends everyone: a loaf, a key and a note saying welcome. The note asks after {aspect}."
      win: "{Villain} has the key copied."
      lose: Late at night, somebody eats the loaf.
      weight: 40
    - title: The elder race
      about: any
      text: "{Villain} has woken something very old, to ask its advice about {aspect}."
      win: It tells how the thing was done last time.
      lose: It tells what became of the one who did it.
      weight: 40
    - title: Dress rehearsal
      about: plan
      text: "{Villain} tries the Plan on a small moon where nobody lives but a surveyor."
      win: The charts are amended to show no moon.
      lose: The surveyor gets off one message, and it is very exact.
      weight: 40
    - title: The ship's opinion
      about: any
      text: "{Villain}'s own vessel has been thinking about {aspect}, and asks permission to speak."
      win: It is thanked, and that part of it is switched off.
      lose: It obeys, and begins keeping a second log.
      weight: 40

  # Most scenes close on one of these.
  power.picture:
    replace: true
    rows:
      - In the window there is {cosmic.sky}.
      - The last panel is the whole city, the size of a wedding ring.
      - A ship comes in from {cosmic.far}, with all its lamps lit.
      - The mirrors tilt, and it is evening.
      - Overhead, on the other side of the ring, somebody is flying a kite downwards.
      - A whale goes by, and takes some time about it.
      - The six o'clock rain begins, to applause from the frogs.
      - A lost glove passes the window, on its yearly round.
      - The last panel is a sunflower, trying to choose.
      - Somewhere a newcomer is tasting a first tomato.
      - Out on the hull, a welder's spark goes to join the others.
      - The beacon says what it always says, which is come in.
      - A tram sets off up the sky.
      - Two robots are carrying a pane of stars across the street.
      - The city's mind turns down the lamps, and leaves one on the landing.
      - The last panel is black, until you see how much is in it.
      - A moon rises, and then, to be on the safe side, another.
      - The bees come home along the spoke, in a long gold thread.
      - Frost ferns grow on the porthole, from the breath of someone looking out.
      - Far ahead, the star that they are making for is very slightly larger.

  power.stakes:
    - text: Hope for something large. What happens if you win?
      weight: 4
    - text: If this goes well, what becomes possible?
      weight: 4
    - text: Who is better off, a long way from here, if you win?
      weight: 4
    - text: What would you like the stars to see?
      weight: 4

  power.panel.strike:
    - text: "{Actor} starts the punch on the other side of the sky."
      when: at_person
      weight: 4
    - text: No sound, only a ring of light, widening from where {actor} has met {foe}.
      when: at_person
      weight: 4
    - text: "{Actor} comes down on {foe} out of the sun, glowing at the edges."
      when: at_person
      weight: 4
    - text: "{Actor} hits {mark}, and gives it a crater that will need a name."
      when: not at_person
      weight: 4

  power.panel.weapon:
    - text: "{Actor} cracks a mile of mooring line like a whip."
      when: at_person
      weight: 4
    - text: "{Actor} knocks the valve off an air bottle, having first aimed it at {foe}."
      when: at_person
      weight: 4
    - text: "{Actor} throws a hull plate away from {foe}. It will be round again shortly."
      when: at_person
      weight: 4
    - text: "{Actor} takes a passing satellite by the aerial and swings it at {foe}."
      when: at_person
      weight: 4
    - text: "{Actor} packs a snowball out of somebody's rings."
      when: at_person
      weight: 4
    - text: "{Actor} tilts an acre of mirror, and noon falls on {foe}."
      when: at_person
      weight: 4
    - text: "{Actor} nudges a meteor, and it will reach {mark} in about a panel."
      when: not at_person
      weight: 4

  power.panel.stealth:
    - text: "{Actor} comes in with the sun behind, where {foe} cannot look."
      when: at_person
      weight: 4
    - text: "{Actor} goes dark, and cold, and is one more rock."
      when: at_person
      weight: 4
    - text: "{Foe} has checked left and right. {Actor} is using one of the other directions."
      when: at_person
      weight: 4
    - text: A field of stars. One of them is {actor}, holding very still.
      when: at_person
      weight: 4
    - text: "{Foe} is watching {actor}'s light, which left some time ago."
      when: at_person
      weight: 4
    - text: "{Actor} slips into the shadow of a moon, and travels with it."
      when: at_person
      weight: 4
    - text: "{Actor} drifts up to {mark} among the wreckage, tumbling like the rest."
      when: not at_person
      weight: 4

  power.taunt.fight:
    - text: Do you know how small {strife} looks from here?
      weight: 4
    - text: It is nearly all dark, you know. You are the exception.
      weight: 4
    - text: I have outlasted brighter things than you.
      weight: 4
    - text: One tin ring, with some moss in it. And you would die for that.
      weight: 4
    - text: Wave to {dear}. The light will get there eventually.
      weight: 4

  power.taunt.gloat:
    - text: What a pretty streak you make.
      weight: 4
    - text: Drift a while. It clears the mind.
      weight: 4
    - text: Somebody down there is wishing on you.
      weight: 4

  power.taunt.scheme:
    - text: They look up and feel hope. I have been up. I can tell them what is there.
      weight: 4
    - text: A million years from now this will seem obvious.
      weight: 4
    - text: "{Hero} thinks that the universe is on somebody's side."
      weight: 4
    - text: I wished on a star once. Then I went and saw it.
      weight: 4

  power.panel.power:
    - text: "{Actor} lets {means} out to its full size, and the panel needs a fold-out."
      when: at_person
      weight: 4
    - text: On a dozen worlds, astronomers note the time. It is {actor}, turning {means} on {foe}.
      when: at_person
      weight: 4
    - text: The stars behind {actor} bend inward, and all lean towards {foe}.
      when: at_person
      weight: 4
    - text: "{Actor} gathers {means} into one bright seed, and blows it at {foe}."
      when: at_person
      weight: 4
    - text: "{Actor} opens {means} over {mark} like a sunrise."
      when: not at_person
      weight: 4

  power.panel.cancel:
    - text: "{Actor} gives way, and goes on giving way, right round a moon, and is back."
      weight: 4
    - text: "{Foe} has forgotten that there is nothing here to push against."
      weight: 4
    - text: The sun comes round the edge of the city, full in {foe}'s eyes.
      weight: 4
    - text: A whale passes between them. It takes four panels, and the moment is gone.
      weight: 4

  power.back_issues.more.idea:
    - text: In issue 9, {hero} flew for a month to return a dropped toy to a ship that was not coming back.
      weight: 200
    - text: There is a whole issue with no villain, in which {hero} sits with an old star until it goes out. Readers still write in about it.
      weight: 200
