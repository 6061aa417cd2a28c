game: power

words:
  # The second row is for a hero of the player's own, who comes with no description.
  power.origin.hero:
    - "Among all those stars there is {city}, and one of its lights is {hero}, {words}. Inside the light is {self}, in orbit between {side} and {other_side}."
    - text: "Among all those stars there is {city}, and one of its lights is {hero}. Inside the light is {self}, in orbit between {side} and {other_side}."
      when: not words

  power.origin.strife:
    - In all that space, this story is about {strife}.
  power.villain.enters: "A long way off, something has turned to look at {hero}: {villain}, {villain.note}."
  power.end.victory: The Plan comes apart, and {villain} with it. The stars go on, and so does {city}.
  power.end.escape:
    - {text: "Without {strife} the Plan can never work. {Villain} dwindles to a point, among a great many others.", when: not is_motto}
    - {text: "While {hero} steers by {strife}, the Plan can never work. {Villain} dwindles to a point, among a great many others.", when: is_motto}
  power.end.defeat:
    - The Plan works. {City} goes on, under the stars that {villain} wanted.

  # These join the built-in questions.
  power.play.prime:
    replace: false
    rows:
      - {text: "Start among the stars, and close in on {place}. What are you doing there, and how do we first see {aspect}?", weight: 3}
      - {text: "Open at {place}. What happens there to show why, in all that space, you steer by {aspect}?", weight: 3}
  power.play.raise:
    replace: false
    rows:
      - {text: "These words set out some time ago, and are only now arriving: “{aspect.quote}” Play the scene at {place}. What goes wrong for {aspect}?", weight: 3}
      - {text: "You once fixed your position by this: “{aspect.quote}” Play the scene at {place}. What happens to pull {aspect} off course?", weight: 3}
      - {text: "Open at {place}. What happens there that puts a distance between you and {aspect}?", weight: 3}
  power.play.ease:
    replace: false
    rows:
      - {text: "Everything comes round again, and so does this: “{aspect.quote}” Play the scene at {place}. What do you do better by {aspect} on this orbit?", weight: 3}
  power.play.feature:
    replace: false
    rows:
      - {text: "One line about {aspect} has been sent to the stars: “{aspect.quote}” Play the scene at {place}. What happens that the line leaves out?", weight: 3}
      - {text: "A visitor from very far away is watching you at {place}. What do you do there, and what would it teach them about {aspect}?", weight: 3}
  power.close.won:
    replace: false
    rows:
      - text: It went your way. Pull back a thousand miles. What can still be seen?
        weight: 3
      - text: What seems possible now that did not this morning?
        weight: 3
      - text: Who, in all that space, is gladdest?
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
      - {text: "It went against you. This is still shining, a long way back: “{aspect.quote}” How do you steer by it?", weight: 3}
      - {when: thread_worsens, text: "It went against you, and the shock travels outward until it meets this: “{thread}”. What is knocked off course?", weight: 3}
  power.scheme.won:
    replace: false
    rows:
      - text: What is missing from the star charts afterwards?
        weight: 3
      - text: How does this look from a small, inhabited world nearby?
        weight: 3
      - {text: "{Villain} has won. An earlier observation: “{villain.quote}” What do we see now that shows the true size of it?", weight: 3}
      - {when: thread_worsens, text: "From where {villain} stands, this business of {hero}'s is a speck: “{thread}”. What does the victory do to it, in passing?", weight: 3}
  power.scheme.lost:
    replace: false
    rows:
      - {text: "Something small has stopped {villain}. An earlier observation: “{villain.quote}” What do we see now that the telescope missed?", weight: 3}
      - {when: thread_ripe, text: "The wreckage of {villain}'s scheme drifts a long way, and one piece could settle this for {hero}: “{thread}”. What is it, and who picks it up?", weight: 3}
  power.price:
    replace: false
    rows:
      - {text: "You are burning {aspect} for fuel. You once wrote: “{aspect.quote}” What does the reader see by the light of it?", weight: 3}
  power.after.lost:
    replace: false
    rows:
      - text: Afterwards, the stars are just where they were. Where are you, and what do you do first?
        weight: 3
      - text: Who comes looking for you afterwards, and how far?
        weight: 3
      - text: Later, you send one short signal. Who is it for, and what does it say?
        weight: 3
      - {when: is_duel, text: "Your last sighting of {villain} read: “{villain.quote}” What do you know now about the far side?", weight: 3}
      - {when: thread_presses, text: "You have lost, and one faint signal is still coming in: “{thread}”. It will not last. How do you answer?", weight: 3}
      - {when: is_quarrel, text: "There is a great deal of space between you and {foe} now. You once wrote: “{foe.quote}” How much of that still reaches across?", weight: 3}
  power.after.won:
    replace: false
    rows:
      - {text: "News of this will be travelling outward for years. Who do you want it to reach first?", weight: 3}
      - {when: is_quarrel, text: "The quarrel with {foe} is over. You once wrote: “{foe.quote}” What is the new orbit like?", weight: 3}
      - {when: is_duel, text: "Your last sighting of {villain} read: “{villain.quote}” Having been so close, what do you correct on the chart?", weight: 3}
      - {when: thread, text: "That is behind you, and getting smaller. {threads.return}", weight: 3}
  power.last.victory:
    replace: false
    rows:
      - {text: "One more scene. The stars are safe, and this is still in orbit: {threads}. What do you bring home, and what has become of {strife}, and of {villain}?", weight: 3}
  power.last.escape:
    replace: false
    rows:
      - {text: "One more scene. {Villain} is somewhere among the stars. Much nearer, there is this: {threads}. What becomes of it, and of {strife}?", weight: 3}
  power.last.defeat:
    replace: false
    rows:
      - {text: "One more scene. The stars are {villain}'s, and this is still yours: {threads}. What do you keep alight, and what has become of {strife}?", weight: 3}
  power.loose_end:
    replace: false
    rows:
      - {text: "A letter has come a very long way, to ask about one thing left unexplained. Which loose end must the next story follow?", weight: 3}
      - {text: "A reader on a far world has only just received this, about {villain}: “{villain.quote}” Which loose end does it leave for the next story?", weight: 3}

tables:
  # The first aspect is the one that the story is about, and the first three make a whole hero.
  power.heroes:
    replace: true
    rows:
      - text: Daystar
        assumes: [engines]
        person: Imani Castellanos (she/her)
        note: a mirror polisher who carries the city's spare star
        city: Great Orrery
        sides: [Home, the Voyage]
        back_issues: When the city's star failed, the spare needed somewhere to be kept warm, and Imani was nearest. She was morning for nine million people until the repairs were done. Now dark worlds have started writing to ask if she could come, and her father has started needing help with his buttons.
        moves:
          - lets out one minute of morning
          - bends a sunbeam round three corners
          - turns the spare star up to noon
        aspects:
          - {name: Papa, type: family, side: Home, pronouns: he, suffering: he tells the neighbours that he manages very well}
          - {name: the spare star, type: power, side: the Voyage, scale: cosmic, suffering: it leans towards the dark places}
          - {name: Nobody is left in the dark, type: duty, side: the Voyage, scale: cosmic, suffering: another letter goes in the drawer}
          - {name: the mirror round, type: identity, side: Home, scale: municipal, suffering: a deck wakes to a smeared dawn}
          - {name: Tug Eleven, type: partner, side: the Voyage, scale: global, pronouns: it, suffering: it waits at the dock with its engine warm}
          - {name: the nine-day morning, type: origin, side: Home, suffering: people want her to be that again}
      - text: the Welcome
        person: Oru Tenth-of-Spring (they/them)
        note: a port greeter who can become a little of anyone they meet
        city: Safe Passage
        sides: [Trust, Caution]
        back_issues: "Oru has made first contact two hundred times, and has kept something from each: a gill, a colour, a way of grieving. One of those times, they waved in a ship that should have been kept out. The deck has been rebuilt. Oru still goes to the door first."
        moves:
          - borrows a shape from last year's guests
          - says hello in two hundred ways at once
          - becomes a little like the trouble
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
        back_issues: "Tomasz overslept by nine hundred years. Whatever he remembers clearly enough appears: an oak, a garden wall, a red pillar box. The city adores these things. But each one that he brings out he forgets, and he has been happy here lately, and has not been keeping count."
        moves:
          - remembers an oak, roots and all
          - puts a garden wall in the way
          - brings out the red pillar box
        aspects:
          - {name: the last of Earth, type: origin, side: Memory, scale: global, suffering: he reaches for a name and finds a gap}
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
          - She says that {hero} is not playing properly, and the ship agrees.
        taunts:
          - I saw {strife} first.
          - You have to let me win. Everyone does.
          - I am four hundred and six and three quarters.
          - Stay for tea. Stay for all the teas.
        fall: The ship says no, for the first time, very gently. The Only Child screams for a day, and then asks what the others are playing.
        why: With {strife} made into a toy of her own, {villain} will have a playmate in {hero} who can never go home.
        triumph: There is somebody in every one of the million beds. All {city} has come to play, and it is always her turn.
        needs:
          - an invitation to {city}
          - a toy box that locks from outside
          - a grown-up who will say yes
      - text: Redshift
        pronouns: he
        scale: personal
        note: a pilot who flew so fast that everyone he knew is dead
        obsession: Everything is moving away from everything. I am only being honest about it.
        sides: [the Voyage, Memory, Freedom, Change]
        lair: a cockpit that never slows
        aspects:
          - {text: the stretched second, type: power}
          - {text: the Stragglers, type: minions}
          - {text: the unopened messages, type: origin}
          - {text: the great-great-granddaughter, type: family, pronouns: she}
          - {text: the speed record, type: identity}
        panels:
          - Redshift draws the moment out, and {hero}'s move has a year to go.
          - He brushes past, and {hero} has missed Thursday.
          - The panel lengthens, with all that {hero} wants at the red end.
        taunts:
          - Blink, and {strife} is a hundred years ago.
          - I only went out for an afternoon.
          - Don't get attached.
          - You are all so brief.
        fall: He slows down. It takes everything he has. Someone with his own chin is waiting on the dock, holding up a card with his name on it.
        why: "With {strife} carried out of all reach, {villain} will have company at last: somebody else with nothing to go back to."
        triumph: Everyone in {city} is moving at a slightly different speed. They wave to each other, reddening, and {villain} no longer feels left out.
        needs:
          - a clear run of nine light years
          - the master clock of {city}
          - a navigator with nobody to miss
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
          - The Purser turns a brass wheel, and {hero}'s ration of everything stops.
          - He disallows the heat, and then the light.
          - He finds {hero} over the weight allowance, and gravity enforces it.
        taunts:
          - That air was somebody's.
          - I cannot find {strife} on the manifest.
          - Generosity is a leak.
          - I was there when we ran out. Were you?
        fall: The count is done again, with the newcomers' gardens in it, and there is more than there was. The Purser checks it three times, and takes a whole breath.
        why: With {strife} written down to nothing, {villain} will have a manifest that balances, and can close it for ever.
        triumph: The docks are welded shut and the cradles put into store. There is exactly enough in {city}, and everyone breathes in turn.
        needs:
          - a census of every breath in {city}
          - the captain's countersignature
          - one convincing shortage
      - text: Admiral Never
        assumes: [guns]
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
          - Admiral Never drops a glove, and a constellation opens its gun ports.
          - She names {hero} as a bearing and a range.
          - The whole fleet comes about, and {hero} is caught in the wash.
        taunts:
          - It is quiet. That is how they would want it.
          - They will come through {strife}. I would.
          - You wave at things.
          - I hope to be wrong. I have hoped so for sixty years.
        fall: The signal is decoded at last. It is a recipe. The Admiral reads it through, standing, and asks whether anyone has any flour.
        why: With {strife} turned into something to be afraid of, {villain} will have her enemy at last, and need never stand down.
        triumph: The lamps of {city} are put out, so that nothing can find it. Nothing does. The Admiral takes this as proof.
        needs:
          - a second unexplained signal
          - command of the port beacons
          - a vote of the frightened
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
          - They uncork another world's last hurricane.
          - A velvet rope drops round {hero}. Inside it, nothing may happen.
        taunts:
          - Hold still. You will never be better than this.
          - I have just the place for {strife}.
          - Please do not touch.
          - I have seen what comes next. You would not care for it.
        fall: The amber runs. On nine hundred worlds it is the next morning, and a wet one on some, and the Curator hears the complaints begin like birdsong.
        why: With {strife} fixed and mounted, {villain} will have the centrepiece, and can stop the rest of {city} round it.
        triumph: It is a golden afternoon in {city}, and a thrown ball is at the top of its arc. The label is very well written.
        needs:
          - the date of {city}'s happiest day
          - amber enough for a city
          - a full provenance for {strife}
      - text: the Gardener Royal
        assumes: [trains]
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
          - The Gardener drops a seed, and a jungle goes off under {hero}.
          - He brings on an ice age, just in that corner.
          - Volcanoes come up in a neat row, with {hero} on the end.
        taunts:
          - A weed is only a person in the wrong place.
          - You will have to cut {strife} right back.
          - It will look lovely in ten thousand years.
          - Mind the beds.
        fall: Something that he did not plant comes up through the floor of the shed. It is small and yellow. He gets down to pull it, and stays there.
        why: With {strife} dug in as compost, {villain} will have the one soil in which his paradise will take.
        triumph: "{City} is the loveliest thing in the galaxy, and in flower all year. Here and there, under the roses, you can make out a tram."
        needs:
          - a seed from the first garden
          - control of {city}'s seasons
          - a cutting taken from {hero}'s life
      - text: the Dowager Star
        pronouns: she
        scale: cosmic
        note: a dying star who means to take her planets with her
        obsession: I gave them every morning they ever had, and they shall not have one without me.
        sides: [Duty, Freedom, the Voyage, Home]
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
        fall: She lets go. It is the most beautiful thing that anyone has seen, and it will be new stars in time. Every ship stays to watch, and she knows it.
        why: With {strife} burning in her, {villain} will have strength for one last blaze, wide enough to take everyone along.
        triumph: All her worlds come home, and {city} with them. It is very warm, and nobody is ever going to leave again.
        needs:
          - a thousand years' more fuel
          - a way to call her planets in
          - an heir who will do as he is told
        tags: [fire]
      - text: the Great Filter
        assumes: [broadcasts]
        pronouns: it
        scale: cosmic
        note: the reason that the galaxy used to be so quiet
        obsession: Every people fails in the end, and it is kinder to be quick.
        sides: [Trust, the Voyage, Mercy, Honesty]
        lair: the silence between galaxies
        aspects:
          - {text: the final examination, type: power}
          - {text: the Ones Who Failed, type: minions}
          - {text: its own makers, type: origin}
          - {text: the Invigilator, type: lieutenant, pronouns: she}
          - {text: the long silence, type: identity}
        panels:
          - The Filter sets {hero} the problem that finished a thousand empires.
          - It shows {hero} every ruin, in order.
          - The mesh of things grows finer, until {hero} hardly fits through.
        taunts:
          - The last ones had someone like you.
          - They had {strife}, too. They called it something else.
          - You may turn over your paper.
          - I have always hoped to be surprised.
        fall: It had allowed for every answer but the candidates helping each other. The Great Filter marks the paper, and across the whole galaxy, shyly, the radios come on.
        why: With {strife} marked wrong, {villain} will have failed the best candidate there is, and need not examine the rest.
        triumph: One by one, the radios of {city} find nothing more to say. The galaxy is as quiet as it used to be. Somewhere, a new pond stirs.
        needs:
          - a question that {city} cannot answer
          - the record of every mistake made here
          - silence on all frequencies

  # The rest join the built-in tables. A weight brings them up first.
  power.fights:
    - title: Eclipse
      picker: gm
      kind: villain
      ground: the Dawn Mirror
      text: The light goes out at {ground}, from one side to the other. {Villain} has come between {hero} and the nearest star, on purpose.
      win: The light comes back, and all {city} sees {villain} retreat.
      lose: By the time that the light is back, {villain} has {need}.
      weight: 40
    - title: A falling star
      picker: gm
      kind: villain
      ground: the docking spire
      text: A star falls, slows down, and stops at {ground}. It is {villain}, come to have a look at the last obstacle.
      win: "{Villain} goes back the long way, with nothing."
      lose: "{Villain} goes on to take {need}, hardly off course at all."
      weight: 40
    - title: Landing party
      picker: gm
      kind: crew
      ground: the space lift
      text: "{Foe} arrives at {ground} with a flag, to claim it for {villain}. The orders say to treat {hero} as scenery."
      win: The flag is posted back to {villain}, neatly folded.
      lose: The claim stands for an hour, and in that hour {villain} gets {need}.
      weight: 40
    - title: Holding orbit
      picker: gm
      kind: crew
      ground: the regatta moorings
      text: "{Villain} has a launch window, and it is short. {Foe} has been sent to keep {hero} at {ground} until it shuts."
      win: "{Hero} gets away in time, and {villain} has to call it off."
      lose: "{Hero} is kept just long enough, and {villain} comes back with {need}."
      weight: 40
    - title: Out of season
      picker: gm
      kind: disaster
      foe: the meteor storm
      ground: the apple deck
      text: "{Villain} nudged one pebble, a month ago and a long way off. Ten thousand of its relations are now arriving at {ground}."
      win: Nobody is hurt, and every child in {city} gets a meteorite.
      lose: While everyone is looking up, {villain} gets {need}.
      tags: [disaster]
      weight: 40
    - title: All stop
      picker: gm
      kind: disaster
      foe: the gravity storm
      ground: the market square
      text: Everything at {ground} rises gently, and then falls sideways. {Villain} has been tampering with down, to keep {hero} occupied.
      win: Down comes back, slowly enough for the crockery.
      lose: In the drifting muddle, {villain} gets {need}.
      tags: [disaster]
      weight: 40
    - title: Crossed signals
      picker: gm
      kind: quarrel
      ground: the long window
      text: "{Villain} has been relaying messages between {self.first} and {foe}, with one word changed in each. The error comes to a head at {ground}."
      win: They compare what was sent with what arrived, and find {villain} in between.
      lose: The signal stays jammed, and in the noise {villain} gets {need}.
      weight: 40
    - title: Old news
      picker: gm
      kind: quarrel
      ground: the observatory steps
      text: Nothing said is ever lost; it only travels outward. {Villain} has fetched back the wrong sentence, to play to {self.first} and {foe} at {ground}.
      win: The rest of the sentence arrives, and changes everything.
      lose: It takes all night to get nowhere, and by morning {villain} has {need}.
      weight: 40
    - title: The far side
      picker: hero
      kind: villain
      ground: the hollow moon
      text: "{Hero} has noticed that one of the moons is new. {Villain} is round the back of it, busy with {aspect}."
      win: The work is set back by a season.
      lose: "{Hero} is left in orbit while {villain} gets {need}."
      weight: 40
    - title: The faintest signal
      picker: hero
      kind: rescue
      ground: the last beacon
      text: "{Hero} has followed one faint trace of {aspect} all the way out to {ground}. The lamp comes round, and shows {villain}."
      win: "{Hero} leaves a beacon there, and can always find the way back."
      lose: It is a long way back, and meanwhile {villain} gets {need}.
      weight: 40
    - title: Among whales
      picker: hero
      kind: crew
      ground: the whale run
      text: "{Foe} is slipping out of {city} on {villain}'s business, in the middle of the whale migration. {Hero} goes from back to back."
      win: The whales close ranks, and {foe} has to leave the cargo.
      lose: The errand is run, and {villain} gets {need}.
      tags: [animals]
      weight: 40
    - title: Comet post
      picker: hero
      kind: disaster
      foe: the comet
      ground: the outer docks
      text: "{Villain} has readdressed a comet to {city}. {Hero} goes out to {ground} to refuse delivery."
      win: The comet goes by, and is the best that anyone can remember.
      lose: While {city} is digging itself out of the ice, {villain} gets {need}.
      tags: [disaster]
      weight: 40
    - title: Closest approach
      picker: hero
      kind: quarrel
      ground: the observation deck
      text: "{Villain} has been easing {self.first} and {foe} apart, a degree at a time. At {ground}, {self.first} tries for a correction."
      win: The two courses meet again, a little further on.
      lose: They pass without meeting, and {villain} gets {need} through the gap.
      weight: 40

  power.situations:
    - title: An hour outside
      about: relationship
      place: the outer hull
      text: "{Self.first} and {aspect} have an hour outside, with nobody listening. Today you can see {cosmic.sky}."
      assumes: [broadcasts]
      middle: They switch off the radios and touch helmets, which is the only way to say anything private. For a while there is just breathing.
      win: The thing gets said, and it comes through like a bell.
      lose: A beacon turns gold for {hero}, with the hour half gone.
      weight: 40
    - title: Nine minutes
      about: relationship
      place: the arrivals hall
      text: A shuttle has taken a short cut, with {self.first} aboard. It was nine minutes, and for {aspect} it has been five weeks.
      middle: There is a new coat, and a haircut. {Self.first} is still holding the milk that {hero.they} went out for.
      win: They go through all five weeks, a day at a time.
      lose: Something happened in the third week that cannot be caught up with.
      weight: 40
    - title: A berth
      about: relationship
      place: the long-haul dock
      text: A ship leaves on Friday for {cosmic.far}, and {aspect} has been offered a place on it.
      assumes: [engines]
      middle: They go to look at it. It is a lovely ship. {Self.first} keeps finding things wrong with the rivets.
      win: They watch it go together, and neither is sorry.
      lose: The captain says that she will keep the place open, just until Friday.
      weight: 40
    - title: In translation
      about: motivation
      place: the Hall of Greetings
      text: A newly arrived people would like {hero} to explain {aspect}. Their language has no word for any part of it.
      middle: "{Hero} tries it with two cups and a spoon. The delegation turns slowly mauve, which is either respect or lunch."
      win: They have had it all along, and call it by the word for handrail.
      lose: It goes into their dictionary as a kind of illness.
      weight: 40
    - title: The long view
      about: motivation
      place: a bench in the hub gardens
      text: A being older than the galaxy has stopped to ask, kindly, what difference {aspect} will have made in a billion years.
      middle: It really wants to know. It has made itself small enough for the bench, and is holding an ice cream.
      win: "{Hero} points out somebody going by, and the being says, “Oh.”"
      lose: It thanks {hero}, and says that the last people thought so too.
      weight: 40
    - title: A faint signal
      about: motivation
      place: the listening post
      text: A call for help has come in, eighty years old. To answer it would take a month, and {aspect} has something to say about that.
      middle: "{Hero} plays it again. Behind the voice, somebody is washing up."
      win: A way is found, and there is someone there to be glad.
      lose: The signal stops before anything is decided.
      weight: 40
    - title: Peer review
      about: asset
      place: the college of sciences
      text: The college has built an instrument to study {aspect}, and forty species have come to see it switched on.
      middle: It tickles. A professor like a chandelier says “Hm,” and all the others write it down.
      win: They find something wonderful that {self.first} had never noticed.
      lose: They find a weakness, and publish it.
      weight: 40
    - title: The original owners
      about: asset
      place: the customs house
      text: A polite delegation from {cosmic.far} believes that it has a claim on {aspect}.
      middle: They have brought documents, and a cake. They have been travelling since before {self.first} was born.
      win: They see what has been done with it, and tear up the documents.
      lose: They say that there is no hurry, and take rooms across the corridor.
      weight: 40
    - title: Every telescope
      about: captive
      place: the observatory lawn
      text: Without being asked, everyone in {city} who owns a telescope has taken one square of the stars, and is looking for a way to {aspect}.
      middle: "{Self.first} carries round the cocoa. There are forty thousand squares, and a child has been given a very small one."
      win: Towards morning somebody says, “That is odd.”
      lose: They finish the galaxy, and offer to start again.
      weight: 40
    - title: Old light
      about: captive
      place: a buoy one light-month out
      text: From far enough out, {hero} can still see last month, with {aspect} in it.
      middle: It means flying backwards at just the right speed. There is no sound, and everyone looks so busy.
      win: "{Hero} notices something useful at the edge of the picture."
      lose: The light goes past, and three days have gone with it.
      weight: 40
    - title: Landing Day
      about: any
      place: the lantern field
      text: It is the night when everyone in {city} floats a lantern for what they could not do without. There is room on {self.first}'s for {aspect}.
      middle: The lanterns go up to the hub from all sides and hang there, a small galaxy with spelling mistakes.
      win: Somebody else's lantern says the same.
      lose: "{Self.first} is called away, and it is found in the morning, unlit."
      weight: 40
    - title: The city asks
      about: any
      place: the ninth spoke lift
      text: Between floors, the city's mind asks if {self.first} has a moment. It has been worried about {aspect}.
      middle: It runs the air for nine million, and it has stopped the lift and dimmed the light a little, to be tactful.
      win: It hears the whole truth, and takes {self.first} up to see the stars.
      lose: The doors open too soon, and the city goes on worrying.
      weight: 40

  power.schemes:
    - title: The elder race
      about: any
      text: "{Villain} has woken something very old, which grants one request to whoever wakes it. It asks what the request is for."
      win: It believes the answer, gives {villain} {need}, and turns over.
      lose: It has heard that answer before, and tells what became of the asker.
      weight: 40
    - title: A small star
      about: any
      text: At the market between the galaxies, anything can be had for a star. {Villain} has brought a small one, still warm.
      win: The dealer bites it, and {villain} comes away with {need}.
      lose: The dealer knows which nursery it came from, and takes it home.
      weight: 40
    - title: The invitation
      about: any
      text: By old custom, {city} grants any newcomer one wish, along with a loaf. {Villain} has joined the queue under another name.
      win: "{Villain} is given {need}, and the loaf."
      lose: The greeter asks one friendly question too many.
      weight: 40
    - title: The beacon keeper
      about: any
      text: Everything in the galaxy passes the last beacon, and its keeper can arrange anything. {Villain} is his first visitor in forty years.
      win: He has been lonely for so long that {villain} gets {need}.
      lose: He enjoys the visit very much, and says no.
      weight: 40
    - title: The city's mind
      about: any
      text: The mind that runs {city} will do anything to save a life. {Villain} has invented a life, and an emergency.
      win: It provides {need} in four seconds, and hopes that this helps.
      lose: It asks to speak to the patient.
      weight: 40
    - title: The orrery
      about: plan
      text: "{Villain} has a model of the heavens in which the Plan has what it wants. An astronomer has been fetched to make the real one match."
      win: She corrects one orbit, and events bring {villain} {need}.
      lose: She moves it by a hair while admiring it.
      weight: 40
    - title: A demonstration
      about: asset
      text: "{Villain} tries {aspect} on an empty moon, where all {city} can see. The request follows, politely worded."
      win: The charts are amended to show no moon, and {villain} gets {need}.
      lose: "{City} talks it over all night, and sends back one word."
      weight: 40
    - title: The short cut
      about: relationship
      text: Next year, it will be there for the taking. {Villain} sends {aspect} round a black hole to fetch it early.
      win: "{Villain} has {need} a little before asking."
      lose: The sums are out, and the errand comes back with last Tuesday.
      weight: 40
    - title: On every channel
      about: captive
      text: "{Villain} tells nine hundred worlds what has become of {aspect}. Any world that would rather not be next is invited to help."
      win: One small, frightened world sees to it that {villain} gets {need}.
      lose: Nine hundred worlds report a fault in their receivers.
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
      - The six o'clock mist begins, to applause from the frogs.
      - A lost glove passes the window, on its yearly round.
      - The last panel is a sunflower, trying to choose.
      - Somewhere a newcomer is tasting a first tomato.
      - Out on the hull, a welder's spark goes to join the others.
      - The beacon says what it always says, which is come in.
      - text: A tram sets off up the curve of the world.
        assumes: [trains]
      - text: Two robots are carrying a pane of stars across the square.
        assumes: [electricity]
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
    - text: "{Actor} starts the punch on the other side of a planet."
      weight: 4
    - text: A silent ring of light widens from where {actor} has met {foe}.
      weight: 4
    - text: "{Actor} comes down on {foe} out of a star, glowing at the edges."
      weight: 4

  power.panel.weapon:
    - text: "{Actor} cracks a mile of mooring line like a whip."
      weight: 4
    - text: "{Actor} aims an air bottle at {foe}, knocking off the valve."
      weight: 4
    - text: "{Actor} throws a hull plate backwards. It will be round again shortly."
      weight: 4
    - text: "{Actor} swings a passing satellite at {foe}, by the aerial."
      assumes: [electricity]
      weight: 4
    - text: "{Actor} packs a snowball out of somebody's rings."
      weight: 4
    - text: "{Actor} tilts an acre of mirror, and noon falls on {foe}."
      weight: 4

  power.panel.stealth:
    - text: "{Actor} comes in with a star behind, where {foe} cannot look."
      weight: 4
    - text: "{Actor} goes dark and cold, like most of the universe."
      weight: 4
    - text: "{Foe} has checked left and right. {Actor} is using another direction."
      weight: 4
    - text: A field of stars. One of them is {actor}, holding very still.
      weight: 4
    - text: "{Foe} is watching {actor}'s light, which left some time ago."
      weight: 4
    - text: "{Actor} slips into the shadow of a moon, travelling with it."
      weight: 4

  power.taunt.fight:
    - text: Do you know how small {strife} looks from here?
      weight: 4
    - text: It is nearly all dark, you know. You are the exception.
      weight: 4
    - text: I have outlasted brighter things than you.
      weight: 4
    - text: One speck, with some moss on it. And you would give everything for that.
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
    - text: "{Actor} lets out {means} to full size, and the panel needs a fold-out."
      weight: 4
    - text: On a dozen worlds, astronomers notice {actor} turning {means} on {foe}.
      weight: 4
    - text: The stars behind {actor} bend inward, and all lean towards {foe}.
      weight: 4
    - text: "{Actor} gathers {means} into one bright seed, meant for {foe}."
      weight: 4

  power.panel.cancel:
    - text: "{Actor} gives way, right round a moon, and back into the panel."
      weight: 4
    - text: "{Foe} has allowed for everything but the turning of the ring."
      weight: 4
    - text: The mirror comes round, and {foe}'s move is lost in the glare.
      weight: 4
    - text: A whale passes between them, taking four panels. The moment is gone.
      weight: 4

  power.panel.move:
    - text: Under a hundred billion stars, {hero} {move}.
      weight: 4
    - text: "{Hero} {move}. The light of it sets off for Andromeda."
      weight: 4
    - text: A double page, mostly stars, in which {hero} {move}.
      weight: 4
    - text: "{Hero} {move}, and a distant astronomer drops her pencil."
      weight: 4
    - text: It is a large universe. Just here, {hero} {move}.
      weight: 4
    - text: The planets come into line, and {hero} {move}.
      weight: 4
    - text: "{Hero} {move}. Somebody will name a constellation for this."
      weight: 4
    - text: Three, two, one, say the captions. {Hero} {move}.
      weight: 4

  power.panel.gift:
    - text: "{Hero} opens {aspect} over {foe} like a dawn."
      weight: 4
    - text: In all the known worlds, only {hero} would use {aspect} like this.
      weight: 4
    - text: The colourist has been saving a whole nebula for {aspect}.
      weight: 4
    - text: "{Hero} puts {aspect} between {foe} and everything that shines."
      weight: 4
    - text: Far away, instruments built for supernovas pick up {aspect}.
      weight: 4
    - text: "{Hero} brings {aspect} round in a long arc, to meet {foe}."
      weight: 4
    - text: "{Foe} has charts of everything but {aspect}."
      when: not is_disaster
      weight: 4
    - text: For one panel, the whole galaxy turns about {hero} and {aspect}.
      weight: 4

  power.panel.crew:
    - text: "{Actor} closes on {foe}, in a quickly shrinking orbit."
      weight: 4
    - text: "{Actor} has not crossed forty light years to be reasonable."
      weight: 4
    - text: "{Villain}'s orders arrive, hours old. {Actor} has already begun."
      weight: 4
    - text: "{Actor} comes at {foe} from a direction that is not on the chart."
      weight: 4
    - text: "{Actor} eclipses {foe}, and then most of the panel."
      weight: 4
    - text: "{Actor} has plotted {foe}'s course, and the ambush is at the end."
      weight: 4
    - text: Every channel that {foe} tries has {actor} on it.
      weight: 4
    - text: "{Actor} stops steering, with {foe} dead ahead."
      weight: 4

  power.panel.disaster:
    - text: "{Actor} can now be seen from the next planet."
      weight: 4
    - text: "{Actor} obeys the laws of physics, to the letter."
      weight: 4
    - text: The panel pulls back, and back, to fit {actor} in.
      weight: 4
    - text: One by one, the stars go out behind {actor}.
      weight: 4
    - text: "{Actor} comes round again, lower and faster."
      weight: 4
    - text: Every needle in {city} swings towards {actor}.
      weight: 4
    - text: Beside {actor}, {foe} is one dot of ink.
      weight: 4
    - text: "{Actor} is very beautiful, from much further off than this."
      weight: 4

  power.back_issues.more.idea:
    - text: In issue 9, {hero} flew for a month to return a dropped toy to a ship that was not coming back.
      weight: 200
    - text: There is a whole issue with no villain, in which {hero} sits with an old star until it goes out. Readers still write in about it.
      weight: 200
