game: power

words:
  # The second row is for a hero of the player's own, who comes with no description.
  power.origin.hero:
    - Every town has its hard cases, and {city} has {hero}, {words}. The bills come addressed to {self}, who owes something to {side} and something to {other_side}, and cannot pay both.
    - text: Every town has its hard cases, and {city} has {hero}. The bills come addressed to {self}, who owes something to {side} and something to {other_side}, and cannot pay both.
      when: not words

  power.origin.strife: Everybody has one thing that they cannot afford to lose. Here it is {strife}.
  power.villain.enters: "Somebody has been asking about {hero}, and tipping well: {villain}, {villain.note}."
  power.end.victory: The Plan goes down the drain, and {villain} after it. Nobody is giving refunds.
  power.end.escape: Without {strife} the Plan is only paper. {Villain} walks, as that kind does.
  power.end.defeat: The Plan works. {City} is under new management.

  # These join the built-in questions.
  power.play.prime:
    replace: false
    rows:
      - {text: "The file on you opens with this: “{hero.quote}” Now {aspect} goes into it. What does the first page say?", weight: 3}
  power.play.raise:
    replace: false
    rows:
      - {text: "Your earlier statement, in the matter of {aspect}: “{aspect.quote}” Things are about to get worse. Which part would you like to change?", weight: 3}
      - {text: "You wrote this when it came cheaper: “{aspect.quote}” Play the scene. What is it costing {aspect} now?", weight: 3}
      - {text: "This is where {aspect} gets hurt. {Cherished} would have smelt it coming. What do you miss?", weight: 3}
  power.play.ease:
    replace: false
    rows:
      - {text: "It is down in your own hand: “{aspect.quote}” You owe {aspect} something on that. How do you pay?", weight: 3}
  power.play.feature:
    replace: false
    rows:
      - {text: "Run the voice-over back: “{aspect.quote}” Now play the scene. What about {aspect} did the narrator keep from us?", weight: 3}
      - {text: "Play the scene. Exhibit A is {keepsake}. What does that prove about you and {aspect}?", weight: 3}
  power.close.won:
    replace: false
    rows:
      - text: You came out ahead. What is the catch?
        weight: 3
      - text: It went your way. Give the last line of the voice-over.
        weight: 3
      - text: Whom do you owe for this one?
        weight: 3
      - {text: "You came out ahead. Earlier you went on record: “{aspect.quote}” Give the voice-over that answers it.", weight: 3}
      - {when: thread_worsens, text: "You won, so there is a catch, and it has to do with this: “{thread}”. What is it?", weight: 3}
      - {when: thread_ripe, text: "You are ahead, and one old case could be closed on the strength of it: “{thread}”. Do you close it, or are you afraid of what you would find?", weight: 3}
  power.close.lost:
    replace: false
    rows:
      - text: You lost. Make a joke of it. Who is not fooled?
        weight: 3
      - text: Where do you take a loss like this, and who has to listen?
        weight: 3
      - text: Add it to what you owe. What is the total now?
        weight: 3
      - {text: "You lost. Anything you say may be used against you, and you said: “{strife.quote}” How is it used?", weight: 3}
      - {when: thread_presses, text: "You lost, and another bill falls due: “{thread}”. Who comes to collect, and what do you stall them with?", weight: 3}
      - {text: "You lost. What would you tell {missed} about it, that you will not tell anyone who could answer?", weight: 3}
  power.scheme.won:
    replace: false
    rows:
      - text: Who has just been bought, and for how little?
        weight: 3
      - text: What will the official story be?
        weight: 3
      - {text: "{Villain} collects. The file already had this: “{villain.quote}” What goes in it now that will never reach a court?", weight: 3}
      - {when: thread_worsens, text: "{Hero} has an open case: “{thread}”. {Villain} has just bought a piece of it. Which piece, and from whom?", weight: 3}
      - {text: "{Villain} wins, and the money trickles down as far as {haunt}. Who takes it?", weight: 3}
  power.scheme.lost:
    replace: false
    rows:
      - {text: "Somebody would not be bought. {Villain} goes back to the file on {strife}, which says: “{strife.quote}” What {villain.does/do} {villain.they} underline?", weight: 3}
      - {when: thread_presses, text: "{Villain} has lost, and needs something on {hero}. There is always this: “{thread}”. Who is sent to dig, and how long have they got?", weight: 3}
  power.price:
    replace: false
    rows:
      - {text: "You are putting {aspect} in hock to stay in this fight. The ticket says: “{aspect.quote}” What do you hand over?", weight: 3}
  power.after.lost:
    replace: false
    rows:
      - text: How far down is this, and what can you see from there?
        weight: 3
      - text: Who goes through your pockets, and what do they leave?
        weight: 3
      - text: Did somebody sell you out, or would you only like to think so?
        weight: 3
      - {text: "You had {villain} figured. You wrote: “{villain.quote}” Now you have lost. What was the angle that you missed?", weight: 3}
      - {when: thread_ripe, text: "You have lost, and people will talk to a loser. Somebody offers you the end of this: “{thread}”. What do they want for it, and do you pay?", weight: 3}
      - {text: "You lost. {Cherished} comes into the voice-over, uninvited. To say what?", weight: 3}
  power.after.won:
    replace: false
    rows:
      - {text: "You won, for what that is worth. You once wrote, with {dear} in mind: “{dear.quote}” What does the win fail to buy back?", weight: 3}
      - {when: thread, text: "You won. Give it one line of voice-over. {threads.return}", weight: 3}
  power.last.victory:
    replace: false
    rows:
      - {text: "One more scene. The big case is closed, and the rest of the file is not: {threads}. What do you close, and what goes in the bottom drawer?", weight: 3}
  power.last.escape:
    replace: false
    rows:
      - {text: "One more scene. {Villain} walked. Still on your desk: {threads}. What do you do about it, with nobody paying?", weight: 3}
  power.last.defeat:
    replace: false
    rows:
      - {text: "One more scene. {Villain} owns the place now. Nobody else cares about this: {threads}. Why do you, and what do you do?", weight: 3}
  power.loose_end:
    replace: false
    rows:
      - {text: "A reader with a nasty mind has ringed this line: “{villain.quote}” What do they say was covered up?", weight: 3}

tables:
  # The first aspect is the one that the story is about, and the first three make a whole hero.
  power.heroes:
    replace: true
    rows:
      - text: the Raincoat
        person: Vera Okonkwo (she/her)
        note: a private eye who can question the rain
        city: Port Sorrow
        sides: [Honesty, Loyalty]
        back_issues: The rain sees everything, and since the night Vera was pulled out of the harbour it has been willing to talk. It has closed forty cases for her. Last month it mentioned who put her in, and she has gone on having Sunday dinner with him.
        aspects:
          - {name: Lou, type: family, side: Loyalty, pronouns: he, suffering: he starts to confess and she changes the subject}
          - {name: the talking rain, type: power, side: Honesty, scale: municipal, suffering: it tells her things that she did not ask}
          - {name: The client gets the truth, type: duty, side: Honesty, suffering: a report goes out one page short}
          - {name: Miss Abara, type: partner, side: Loyalty, pronouns: she, suffering: she goes another month unpaid}
          - {name: the detective's licence, type: identity, side: Honesty, scale: municipal, suffering: the board wants a word}
          - {name: the coat she drowned in, type: origin, side: Loyalty, suffering: it will not dry}
        tags: [drowning]
      - text: Last Call
        person: Emmett Szabo (he/him)
        note: a bartender who can take on other people's bad luck
        city: Saint Dismas
        sides: [Duty, Escape]
        back_issues: Emmett wipes the counter, and whatever was coming to you comes to him. He has been hit by three cars that were meant for regulars. There are two tickets to the coast behind the till, and Inez has had them changed four times.
        aspects:
          - {name: Inez, type: romance, side: Escape, pronouns: she, suffering: she changes the tickets again without being asked}
          - {name: the bar towel, type: power, side: Duty, suffering: the bad luck splashes on whoever is nearest}
          - {name: Nobody drinks alone, type: duty, side: Duty, scale: municipal, suffering: he locks up with someone still outside}
          - {name: the coast money, type: origin, side: Escape, suffering: he lends it out again}
          - {name: Father Mike, type: friend, side: Duty, pronouns: he, suffering: he sends round one more hard case}
          - {name: I have paid enough, type: conviction, side: Escape, suffering: somebody shows him the real bill}
      - text: Jane Doe
        person: Marlowe Quist (they/them)
        note: a dead witness whom nobody can remember
        city: Arrears
        sides: [Justice, Mercy]
        back_issues: The state gave Marlowe a new identity so thorough that it never stops being new. Nobody can recall their face for longer than a minute. They are working through the eleven names that they never got to say in court, and the ninth has a child now, and coaches softball.
        aspects:
          - {name: Finish the testimony, type: duty, side: Justice, scale: national, suffering: a name on the list turns out to be sorry}
          - {name: the forgettable face, type: power, side: Justice, scale: national, suffering: it works on someone who matters}
          - {name: Odile, type: friend, side: Mercy, pronouns: she, suffering: she has to check her diary to know who is at the door}
          - {name: the empty grave, type: origin, side: Justice, suffering: someone has been leaving flowers}
          - {name: People get to start again, type: conviction, side: Mercy, suffering: one of them starts the same thing again}
          - {name: Marshal Reyes, type: partner, side: Mercy, scale: national, pronouns: he, suffering: he is ordered to close the file}
        tags: [death]

  # One or two at each scale. The aspects start with an Asset and a Relationship, and `panels` show the first in use.
  power.villains:
    replace: true
    rows:
      - text: Mister Amicable
        pronouns: he
        scale: personal
        note: a divorce lawyer who can part anything from anything
        obsession: Everybody leaves. I only see that it is done properly.
        sides: [Loyalty, Escape, Freedom, Trust]
        lair: the office with two doors
        aspects:
          - {text: the paper knife, type: power}
          - {text: the Co-respondents, type: minions}
          - {text: the unanswered proposal, type: origin}
          - {text: Miss Decree, type: lieutenant, pronouns: she}
          - {text: the respectable practice, type: identity}
        panels:
          - Mister Amicable slits the air like an envelope, and {hero} and the floor agree to separate.
          - One flick, and {hero}'s left hand no longer speaks to the right.
          - He draws a line down the middle of the room, and awards himself the half with the exit.
        taunts:
          - Nobody is to blame. I find that makes it worse.
          - And who gets {strife}?
          - I give the two of you until spring.
          - You may have weekends.
        fall: The knife snaps on something that will not come apart. Mister Amicable asks to see the agreement, and there is none, and he sits down on the stairs.
      - text: Sweet Charity
        pronouns: she
        scale: personal
        note: a benefactor whose gifts can never be paid back
        obsession: A person is never so much mine as when they are saying thank you.
        sides: [Duty, Pride, Mercy, Home]
        lair: the mission with the locked pantry
        aspects:
          - {text: the crushing kindness, type: power}
          - {text: the Deserving Poor, type: minions}
          - {text: the hand-me-down dress, type: origin}
          - {text: Little Orphan Arthur, type: family, pronouns: he}
          - {text: the Relief Committee, type: identity}
        panels:
          - Sweet Charity forgives {hero}, and it lands like a safe.
          - She tucks a coin into {hero}'s hand. It weighs what it will cost.
          - She puts her own fur round {hero}'s shoulders, and it begins to close.
        taunts:
          - After all I have done for you.
          - I have paid for {strife}, you know. I didn't like to mention it.
          - No, no. I want nothing.
          - You look thin. I blame myself.
        fall: Somebody gives Sweet Charity a cup of coffee, and leaves before she can find out who. She is still going from door to door with the nickel.
      - text: the Dry Man
        pronouns: he
        scale: municipal
        note: a fixer on whom no rain has ever fallen
        obsession: Somebody has to get wet, and it is only a matter of arranging who.
        sides: [Justice, Honesty, Duty, Secrecy]
        lair: the back room at City Hall
        aspects:
          - {text: the perfect alibi, type: power}
          - {text: the Fourth Ward boys, type: minions}
          - {text: the flood of his childhood, type: origin}
          - {text: Commissioner Pruitt, type: lieutenant, pronouns: he}
          - {text: the seat on every board, type: identity}
        panels:
          - "{Hero} connects, but the Dry Man was at the opera at the time, and has forty witnesses."
          - He steps a little to one side of the blame, and it falls on {hero}.
          - All the rain that has ever missed him is kept somewhere. He opens it.
        taunts:
          - I was never here. Ask anyone.
          - It would be a pity if {strife} had to be looked into.
          - You are dripping on my city.
          - I don't break laws. I have them moved.
        fall: A drop lands on his lapel. The Dry Man looks at it, and then up, and sixty years of it are on the way.
      - text: the Night Mayor
        pronouns: she
        scale: municipal
        note: the ruler of the city between midnight and six
        obsession: People are only themselves after dark, and I will spare them the mornings.
        sides: [Secrecy, Escape, Freedom, Honesty]
        lair: the ballroom under the reservoir
        aspects:
          - {text: the pocketful of midnight, type: power}
          - {text: the Insomniacs, type: minions}
          - {text: the dawn she was arrested, type: origin}
          - {text: the Day Mayor, type: family, pronouns: he}
          - {text: the after-hours licence, type: identity}
        panels:
          - The Night Mayor snaps her bag open, and it is four in the morning in {hero}'s heart.
          - She pinches out the street lamps from where she stands.
          - Every shadow on the block gets up, and shows {hero} a badge.
        taunts:
          - You voted for me. You just don't remember.
          - I have seen {strife} with the lights off.
          - Go to bed.
          - What did daylight ever do for you but show the dirt?
        fall: The milk comes. The Night Mayor hears the bottles on the step, and in the grey light is somebody's tired aunt, in last night's dress.
      - text: the Senator
        pronouns: he
        scale: national
        note: a witch-hunter whose accusations come true
        obsession: Everyone is guilty of something, and I need only say what.
        sides: [Loyalty, Justice, Trust, Honesty]
        lair: the committee room
        aspects:
          - {text: the list of names, type: power}
          - {text: the Friendly Witnesses, type: minions}
          - {text: the name he was born with, type: origin}
          - {text: Counsel, type: lieutenant, pronouns: she}
          - {text: the safe seat, type: identity}
        panels:
          - The Senator says that {hero} has always been a coward, and {hero} begins to remember it.
          - He holds up a sheet of paper. It is blank, and everyone backs away from {hero}.
          - He asks the same question again, and the walls move in a foot.
        taunts:
          - Are you now, or have you ever been?
          - Just give me {strife}, and you can go home.
          - The innocent do not wear masks.
          - Let the record show that you bled.
        fall: One small witness asks him to read the list aloud. It has a single name on it, in a child's writing, and it used to be his.
        tags: [bigotry]
      - text: Madame Forfeit
        pronouns: she
        scale: global
        note: a pawnbroker to governments
        obsession: Nobody knows what a thing is worth until they cannot get it back.
        sides: [Memory, Home, Duty, Mercy]
        lair: the shop with the three brass moons
        aspects:
          - {text: the unredeemed stock, type: power}
          - {text: the Valuers, type: minions}
          - {text: her own first ticket, type: origin}
          - {text: the ex-king, type: romance, pronouns: he}
          - {text: the neutral passport, type: identity}
        panels:
          - Madame Forfeit takes down a navy that was never called for, and lets {hero} have a broadside.
          - She unwraps a small country's winter.
          - She screws a glass into one eye and names a figure, and {hero} feels it become accurate.
        taunts:
          - I could let you have four dollars on {strife}.
          - They all say that they will be back on Friday.
          - Sentiment adds nothing. I have weighed it.
          - It is a copy, dear. Didn't you know?
        fall: Somebody comes back with a ticket and the money. It has never happened before. By the terms over her own door, everything must go.
      - text: the Cartel of One
        pronouns: they
        scale: global
        note: a smuggler who is on both sides of every border
        obsession: Every line that people draw is money, and I will see the world ruled like a ledger.
        sides: [the World, Change, Freedom, Justice]
        lair: the ship that flies every flag
        aspects:
          - {text: the false-bottomed world, type: power}
          - {text: the Customs Men, type: minions}
          - {text: the village cut in half, type: origin}
          - {text: the sister on the other side, type: family, pronouns: she}
          - {text: the import business, type: identity}
        panels:
          - The Cartel lifts a corner of the street, and {hero} drops into the part that is not declared.
          - They open a suitcase in another country, and the fist comes out here.
          - A frontier comes down across the room, and {hero} has the wrong papers.
        taunts:
          - I can get you {strife} by Tuesday, no questions.
          - Forbid something. Go on. I need the work.
          - Everything is legal somewhere.
          - You are carrying more than you declared.
        fall: Two guards at one small crossing lift the pole and go for a drink together. The Cartel of One, who was only ever the difference, is not there when they get back.
      - text: the House
        pronouns: it
        scale: cosmic
        note: the thing that sets the odds on everything
        obsession: It was all lent, every star, and I have been very patient.
        sides: [Duty, Escape, Pride, Change]
        lair: the room behind every back room
        aspects:
          - {text: the loaded universe, type: power}
          - {text: the Croupiers, type: minions}
          - {text: the first bet, type: origin}
          - {text: Lady Luck, type: romance, pronouns: she}
          - {text: the comped suite, type: identity}
        panels:
          - The House turns over a card, and {hero} has always been standing in the wrong place.
          - Everything that could go either way goes the same way.
          - A rake comes out of the sky and draws in the street.
        taunts:
          - Please, stay as long as you like.
          - Would you care to put {strife} on it?
          - You were ahead once. That was us.
          - There are no clocks here. There were never any clocks.
        fall: Somebody gets up from the table while they are ahead. It is only by a dollar. All over the sky, very quietly, the wheels run down.

  # The rest join the built-in tables. A weight brings them up first.
  power.fights:
    - title: The pay-off
      picker: gm
      text: The note says Pier Nineteen, midnight, come alone. {Villain} has kept to the first two.
      win: "{Hero} leaves with the envelope and both kneecaps."
      lose: "{Villain} keeps the envelope, and what is in it concerns {strife}."
      ground: the rotten pier
      device: the idling launch
      ward: the night watchman's hut
      weight: 40
    - title: Floor show
      picker: gm
      text: The band at the Blue Heron stops in the middle of a bar. {Villain} has sent a bottle to {hero}'s table, and is following it.
      win: "{Villain} is put out by the kitchen door, in front of everyone who matters."
      lose: Everyone who matters sees who runs {city}.
      ground: the sprung dance floor
      device: the spotlight
      ward: the bandstand
      weight: 40
    - title: The witness
      picker: gm
      text: One person can tie {villain} to the Plan, and is on the 11.40 out of town. So is {villain}.
      win: The witness gets off at the other end.
      lose: The train arrives with one compartment empty, and the window down.
      ground: the wet carriage roofs
      device: the coupling
      ward: the sleeping car
      weight: 40
    - title: The frame
      picker: gm
      text: "{Hero} wakes in a hotel room with a stranger's jewels and sirens coming. {Villain} is in the armchair."
      win: The police find an empty room and the wrong fingerprints.
      lose: By morning there is a warrant, and it mentions {strife}.
      ground: the fire escape
      device: the planted suitcase
      ward: the chambermaid's trolley
      weight: 40
    - title: Wrong number
      picker: gm
      text: The telephone box on the corner rings as {hero} passes. It is {villain}, from the next box.
      win: "{Villain} runs out of change and of patience."
      lose: "{Villain} gets to finish the sentence about {strife}."
      ground: the flooded crossroads
      device: the waiting saloon car
      ward: the all-night news stand
      weight: 40
    - title: The second set of books
      picker: hero
      text: "{Hero} has come in by the skylight to read {villain}'s accounts. The desk lamp turns itself on."
      win: "{Hero} gets out with the page that matters."
      lose: "{Villain} opens a new account, in the name of {strife}."
      ground: the counting room
      device: the open safe
      ward: the clerk's hiding place
      weight: 40
    - title: The tail
      picker: hero
      text: "{Hero} has followed {villain} for six hours through {noir.rain}. It ends in the ice house, where {villain} turns round."
      win: "{Hero} sees who {villain} came to meet."
      lose: It was {hero} who was being followed, and since home.
      ground: the stacked ice
      device: the overhead hoist
      ward: the informer's car
      weight: 40
    - title: Last respects
      picker: hero
      text: Every crook in {city} is at the funeral, so {hero} goes too. {Villain} is giving the address.
      win: The mourners start to wonder if {villain} can be beaten.
      lose: "{Villain} orders a second wreath, and spells the name correctly."
      ground: the muddy hillside
      device: the hearse
      ward: the widow's pew
      tags: [death]
      weight: 40

  power.situations:
    - title: The other key
      about: relationship
      text: "{Aspect} has been through {self.first}'s coat, looking for matches, and has found a key to a room across town."
      middle: It lies on the oilcloth between them. The tap drips. {Self.first} has three stories ready, and is ashamed of how good they are.
      win: "{Aspect} puts the key back in the coat, and the coat on the radiator."
      lose: "{Aspect} keeps the key."
      weight: 40
    - title: Bail
      about: relationship
      text: It is five in the morning, and {aspect} has come down to the precinct with the rent money in a jar.
      middle: The sergeant counts it twice. They walk to the tram with a yard of rain between them.
      win: "{Aspect} moves the umbrella over, about halfway."
      lose: "{Aspect} asks for a receipt."
      tags: [police]
      weight: 40
    - title: A new hat
      about: relationship
      text: "{Aspect} has a new hat, a good one, and is vague about where the money came from."
      middle: "{Self.first} admires it, and reads the label, and hates knowing how to do this."
      win: "{Aspect} tells the whole thing, and they take it back together."
      lose: "{Aspect} says that somebody had to think of the future."
      weight: 40
    - title: The going rate
      about: motivation
      text: A lawyer has put an envelope on the lunch counter. It is for forgetting about {aspect}, for one afternoon.
      middle: "{Self.first} can tell the amount from the thickness. It is the rent until June, and the tooth."
      win: The envelope is still there when the lawyer's coffee is cold.
      lose: "{Self.first} only means to keep it from getting wet."
      weight: 40
    - title: The guilty client
      about: motivation
      text: The frightened man whom {hero} has been protecting turns out to have done it. He would like to know if {aspect} still applies.
      middle: He has made sandwiches for them both. He has cut the crusts off.
      win: "{Hero} finds a way to keep faith that can be looked at in a mirror."
      lose: "{Hero} leaves the door unlocked and goes for a long walk."
      weight: 40
    - title: The old hand
      about: motivation
      text: A detective with a month to his pension buys {hero} a drink. He used to say {aspect} too.
      middle: He tells it without self-pity, case by case. It was never more than an inch at a time.
      win: He leaves a file on the stool, as if by accident.
      lose: "{Hero} notices that they order the same thing."
      weight: 40
    - title: Collateral
      about: asset
      text: The loan has come due, and the man behind the grille will take {aspect} as security.
      middle: He does not threaten. He has a cold, and keeps apologising for it.
      win: "{Self.first} gets another week, on nothing but a look."
      lose: "{Self.first} signs, and is given a small green ticket."
      weight: 40
    - title: Eight by ten
      about: asset
      text: Some photographs have come, with no note. They are all of {aspect}, and very well composed.
      middle: "{Self.first} lays them out on the bed and works out where the camera stood. It is a short list of people who have stood there."
      win: "{Self.first} gets the negatives, and an apology."
      lose: The next envelope has a price in it.
      weight: 40
    - title: The ransom
      about: captive
      text: A voice on the telephone has named a price for {aspect}. {Self.first} is going round the pawnshops with a suitcase.
      middle: The radio fetches six dollars, and the good shoes four. The man asks if there is anything else, and looks at the coat.
      win: Word has got round, and the suitcase comes home heavier than it went.
      lose: It comes to about a tenth, and the voice laughs.
      weight: 40
    - title: Missing persons
      about: captive
      text: The desk sergeant has a form for everything, and is trying to fit {aspect} on to it.
      middle: He asks for distinguishing marks, and {self.first} talks until the pencil stops.
      win: He tears up the form, and writes an address on the blotter.
      lose: It goes on a spike, with the others.
      weight: 40
    - title: Four in the morning
      about: any
      text: "{Self.first} cannot sleep for thinking about {aspect}. Outside there is {noir.rain}."
      middle: The hotel sign turns the ceiling red, then green. The case looks different in each.
      win: Towards six, one fact lies down next to another.
      lose: "{Self.first} gets up and does something that will need explaining."
      weight: 40
    - title: The back booth
      about: any
      text: An informer has something to sell about {aspect}, and wants pie first.
      middle: It takes two slices. He talks with his eyes on the door, and builds a little wall of sugar lumps.
      win: It is worth the pie.
      lose: He has already sold it once tonight.
      weight: 40

  power.schemes:
    - title: The price of a judge
      about: plan
      text: The Plan needs one signature. {Villain} has taken the judge to the dog track, and is letting him win.
      win: By the sixth race he has signed, on the back of the card.
      lose: He gives his winnings to the kennel maid and takes the bus home.
      weight: 40
    - title: A loose end
      about: plan
      text: The locksmith who did some work for the Plan has started drinking, and talking. {Villain} offers him a lift.
      win: Nobody hears from the locksmith, except for a postcard in the wrong handwriting.
      lose: He has left a letter with his sister, and mentions it in time.
      tags: [death]
      weight: 40
    - title: Buying paper
      about: plan
      text: "{Villain} is going round {city} with a bag, buying up every small debt that {hero}'s friends have."
      win: By closing time the bag is full.
      lose: A grocer says that he has lost the slate, and stands on it.
      weight: 40
    - title: The skim
      about: any
      text: The week's take is forty dollars light. At {lair}, {villain} has everybody in, and talks for a while about {aspect}.
      win: Somebody's nerve goes, and the rest take the lesson.
      lose: They all look at the floor, together. It has been discussed.
      weight: 40
    - title: An honest cop
      about: any
      text: One patrolman has been writing down what he sees of {aspect}. {Villain} calls on him at home, with a toy for the baby.
      win: The notebook goes into the stove.
      lose: The toy is left on the step, in the rain, with the ribbon on.
      tags: [police]
      weight: 40
    - title: Our song
      about: any
      text: The club is shut, but {villain} has kept the pianist back to play one tune over and over, and is thinking about {aspect}.
      win: By the ninth time it does not hurt at all.
      lose: The pianist remembers who used to sing it, and says the name.
      weight: 40
    - title: The fall guy
      about: plan
      text: Somebody will have to have done all this. {Villain} is interviewing.
      win: A sad man with a sick wife agrees to twenty years.
      lose: He reads the confession, and takes a copy away to check the spelling.
      weight: 40
    - title: Out of town interests
      about: any
      text: Two men have come on the train to ask {villain} about {aspect}. They keep their coats on.
      win: They go back with a percentage and a new respect.
      lose: They give {villain} until the first of the month.
      weight: 40

  # Most scenes close on one of these.
  power.picture:
    replace: true
    rows:
      - Outside there is {noir.rain}.
      - The last panel is a venetian blind, and somebody's finger leaving it.
      - The hotel sign says VACANCY, then nothing, then VACANCY.
      - Across the street a match is struck, and does not light anything.
      - A cab slows down, takes a look, and thinks better of it.
      - The elevated goes by, and all the glasses have something to say.
      - A hat goes down the gutter, on its own business.
      - Down at the harbour a boat clears its throat.
      - Somebody is stacking chairs on tables.
      - A telephone rings in an empty office, eleven times.
      - The last panel is a dry patch, where a car was parked all evening.
      - Tomorrow's papers hit the pavement, already wet.
      - A needle goes round and round at the end of a record.
      - The pawnbroker takes the trumpet out of the window, and puts in a different trumpet.
      - Steam comes up through the street, from wherever they keep it.
      - The bucket under the leak has gone up a tone.
      - A patrolman tries a door, and is surprised to find it locked.
      - The last panel is a tip, left under a saucer by someone who could not spare it.
      - The bridge opens for a barge, and keeps the whole city waiting.
      - One window is lit at City Hall, and it is not the mayor's.

  power.stakes:
    - text: What is your price for this scene? Say what you walk away with.
      weight: 4
    - text: Suppose that for once the fix is not in. What happens?
      weight: 4
    - text: Who owes you what, if this goes your way?
      weight: 4
    - text: What would you settle for?
      weight: 4

  power.panel.strike:
    - text: On the wall, the shadow of {actor} hits the shadow of {foe}. A hat rolls into the light.
      when: at_person
      weight: 4
    - text: "{Actor} offers {foe} a light with one hand. The other has a roll of nickels in it."
      when: at_person
      weight: 4
    - text: Rain jumps off {actor}'s sleeve in a straight line, all the way to {foe}'s jaw.
      when: at_person
      weight: 4
    - text: "{Actor} goes over {mark} like a detective over a suspect."
      when: not at_person
      weight: 4

  power.panel.weapon:
    - text: "{Actor} introduces {foe} to the telephone directory, A to K."
      when: at_person
      weight: 4
    - text: A hat stand comes across the panel, with {actor} on the other end.
      when: at_person
      weight: 4
    - text: "{Actor} takes off a wet overcoat and swings it. There is a flat iron in the pocket."
      when: at_person
      weight: 4
    - text: "{Actor} picks up a bottle by the end that means business."
      when: at_person
      weight: 4
    - text: "{Actor} tears the letter E off a neon sign, still lit, and swings it at {foe}."
      when: at_person
      weight: 4
    - text: "{Actor} furls an umbrella, thoughtfully, and lunges."
      when: at_person
      weight: 4
    - text: "{Actor} lets off the handbrake of a parked cab, uphill from {mark}."
      when: not at_person
      weight: 4

  power.panel.stealth:
    - text: "{Foe} snatches down a newspaper, and it is a stranger. The next newspaper along is {actor}."
      when: at_person
      weight: 4
    - text: "{Actor} turns up a collar and becomes one of forty wet overcoats."
      when: at_person
      weight: 4
    - text: Wet footprints lead {foe} to a pair of shoes.
      when: at_person
      weight: 4
    - text: Lightning, and {actor} is across the street. Lightning, and {actor} is not.
      when: at_person
      weight: 4
    - text: "{Foe} creeps up on a cigarette, which is burning by itself on a ledge."
      when: at_person
      weight: 4
    - text: "{Actor} steps back into the steam from a grating, and stays when it goes."
      when: at_person
      weight: 4
    - text: A dollar changes hands, and {actor} is left alone with {mark}.
      when: not at_person
      weight: 4

  power.taunt.fight:
    - text: Who is paying you? No, really. I would like to know how little.
      weight: 4
    - text: I own the building you were born in.
      weight: 4
    - text: Everybody has a price. Yours is {strife}.
      weight: 4
    - text: You will catch your death, out in this.
      weight: 4
    - text: I have had {dear} followed. Such a regular life.
      weight: 4

  power.taunt.gloat:
    - text: Keep the change.
      weight: 4
    - text: Somebody call this a cab.
      weight: 4
    - text: It was nothing personal. It will be next time.
      weight: 4

  power.taunt.scheme:
    - text: I never corrupted anyone. I only asked.
      weight: 4
    - text: This town was like this when I bought it.
      weight: 4
    - text: Send {hero} some flowers. Leave the date blank.
      weight: 4
    - text: An honest person is one who has not been told the figure.
      weight: 4

  power.panel.power:
    - text: Every bulb on the block dips as {actor} turns {means} on {foe}.
      when: at_person
      weight: 4
    - text: "{Actor} has been keeping {means} for a rainy day, and looks up to check."
      when: at_person
      weight: 4
    - text: The rain stops a yard short of {actor}, thinks again, and goes for {foe}.
      when: at_person
      weight: 4
    - text: "{Actor} shows {foe} {means}, the way one shows a badge."
      when: at_person
      weight: 4
    - text: "{Actor} has a quiet word with {mark}, by way of {means}."
      when: not at_person
      weight: 4

  power.panel.cancel:
    - text: It goes through the coat. {Actor} is no longer in the coat.
      weight: 4
    - text: "{Foe} has been sold bad information, and {actor} is who sold it."
      weight: 4
    - text: A cab goes between them, through the deepest puddle in {city}.
      weight: 4
    - text: It is stopped by a hip flask. {Actor} looks more hurt than if it had not been.
      weight: 4

  power.back_issues.more.idea:
    - text: In issue 9, {hero} was offered ten thousand dollars to leave town, and asked for it in writing, and had it framed.
      weight: 200
    - text: There is a whole issue in which {hero} waits in a doorway for someone who does not come. Readers still write in about it.
      weight: 200
