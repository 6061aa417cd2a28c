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
  power.end.escape:
    - {text: "Without {strife} the Plan is only paper. {Villain} walks, as that kind does.", when: not is_motto}
    - {text: "While {hero} sticks to {strife}, the Plan is only paper. {Villain} walks, as that kind does.", when: is_motto}
  power.end.defeat: The Plan works. {City} is under new management.

  # These join the built-in questions.
  power.play.prime:
    replace: false
    rows:
      - {text: "Open the file on {aspect}. Start at {place}: what are you doing there, and what does the voice-over tell us?", weight: 3}
      - {text: "Fade in at {place}. What happens there to show that you cannot afford to lose {aspect}?", weight: 3}
  power.play.raise:
    replace: false
    rows:
      - {text: "Your earlier statement, in the matter of {aspect}: “{aspect.quote}” Play the scene at {place}. What happens to make you want to change it?", weight: 3}
      - {text: "You wrote this when it came cheaper: “{aspect.quote}” Play the scene at {place}. What happens, and what does it cost {aspect}?", weight: 3}
      - {text: "Trouble is waiting at {place}, and it has come for {aspect}. What are you doing when it walks in?", weight: 3}
  power.play.ease:
    replace: false
    rows:
      - {text: "It is on the record: “{aspect.quote}” You owe {aspect} something on that. What do you do at {place} to pay it?", weight: 3}
  power.play.feature:
    replace: false
    rows:
      - {text: "Run the voice-over back: “{aspect.quote}” Now play the scene at {place}. What happens that the narrator would rather keep from us?", weight: 3}
      - {text: "Somebody is watching you at {place}, and taking notes on {aspect}. What do they see you do?", weight: 3}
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
      - {text: "You lost. Anything you say may be used against you, and you said: “{aspect.quote}” How is it used?", weight: 3}
      - {when: thread_presses, text: "You lost, and another bill falls due: “{thread}”. Who comes to collect, and what do you stall them with?", weight: 3}
  power.scheme.won:
    replace: false
    rows:
      - text: Who has just been bought, and for how little?
        weight: 3
      - text: What will the official story be?
        weight: 3
      - {text: "{Villain} collects. The file already had this: “{villain.quote}” What goes in it now that will never reach a court?", weight: 3}
      - {when: thread_worsens, text: "{Hero} has an open case: “{thread}”. {Villain} has just bought a piece of it. Which piece, and from whom?", weight: 3}
  power.scheme.lost:
    replace: false
    rows:
      - {text: "{Villain} is out of pocket. The file already had this: “{villain.quote}” What does losing add to it?", weight: 3}
      - {when: thread_presses, text: "After that, {villain} needs something on {hero}. There is always this: “{thread}”. Who is sent to dig, and how long have they got?", weight: 3}
  power.price:
    replace: false
    rows:
      - {text: "You are putting {aspect} in hock to stay in this fight. The ticket says: “{aspect.quote}” What do you hand over?", weight: 3}
  power.after.lost:
    replace: false
    rows:
      - text: It is hours later, and the same night. Where are you, and what does the voice-over say?
        weight: 3
      - text: The bill for this comes later. Who brings it, and what is on it?
        weight: 3
      - text: Go over it again. Where could you have got out cheap, and why did you stay in?
        weight: 3
      - {when: is_duel, text: "You had {villain} figured. You wrote: “{villain.quote}” Thinking it over afterwards, what was the angle that you missed?", weight: 3}
      - {when: thread_ripe, text: "You have lost, and people will talk to a loser. Somebody offers you the end of this: “{thread}”. What do they want for it, and do you pay?", weight: 3}
      - {when: is_quarrel, text: "Before the quarrel with {foe}, you went on record: “{foe.quote}” How much of that would you still swear to?", weight: 3}
  power.after.won:
    replace: false
    rows:
      - {text: "You won, for what that is worth. Later, when it is quiet, what has the win failed to buy back?", weight: 3}
      - {when: is_quarrel, text: "You won the argument with {foe}. You once wrote: “{foe.quote}” What do you still owe on that?", weight: 3}
      - {when: is_duel, text: "The file on {villain} says: “{villain.quote}” What do you add to it tonight?", weight: 3}
      - {when: thread, text: "That case is closed, and the night is not over. {threads.return}", weight: 3}
  power.last.victory:
    replace: false
    rows:
      - {text: "One more scene. The big case is closed, and the rest of the file is not: {threads}. What do you close, and what does the file say of {strife}, and of {villain}?", weight: 3}
  power.last.escape:
    replace: false
    rows:
      - {text: "One more scene. {Villain} walked. Still on the books: {threads}. What do you do about it, and what has become of {strife}?", weight: 3}
  power.last.defeat:
    replace: false
    rows:
      - {text: "One more scene. {Villain} owns the place now. Nobody else cares about this: {threads}. Why do you, and what has become of {strife}?", weight: 3}
  power.loose_end:
    replace: false
    rows:
      - {text: "A reader with a nasty mind says that the case was closed too quickly. Which loose end must the next story pull?", weight: 3}
      - {text: "A reader has ringed this line about {villain}: “{villain.quote}” Which loose end does it leave for the next story?", weight: 3}

tables:
  # The first aspect is the one that the story is about, and the first three make a whole hero.
  power.heroes:
    replace: true
    rows:
      - text: the Raincoat
        assumes: [weather, water, police]
        person: Vera Okonkwo (she/her)
        note: a private eye who can question the rain
        city: Port Sorrow
        sides: [Honesty, Loyalty]
        back_issues: The rain sees everything, and since the night Vera was pulled out of the harbour it has been willing to talk. It has closed forty cases for her. Last month it mentioned who put her in, and she has gone on having Sunday dinner with him.
        moves:
          - gets the whole story out of the rain
          - calls in a favour from a cloudburst
          - asks the one question nobody wants asked
        aspects:
          - {name: Lou, type: family, side: Loyalty, pronouns: he, suffering: he starts to confess and she changes the subject}
          - {name: the talking rain, type: power, side: Honesty, scale: municipal, suffering: it tells her things that she did not ask}
          - {name: The client gets the truth, type: duty, side: Honesty, suffering: a report goes out one page short}
          - {name: Miss Abara, type: partner, side: Loyalty, pronouns: she, suffering: she goes another month unpaid}
          - {name: the detective's licence, type: identity, side: Honesty, scale: municipal, suffering: the board wants a word}
          - {name: the coat she drowned in, type: origin, side: Loyalty, suffering: it will not dry}
        tags: [drowning]
      - text: Last Call
        assumes: [cars]
        person: Emmett Szabo (he/him)
        note: a bartender who can take on other people's bad luck
        city: Saint Dismas
        sides: [Duty, Escape]
        back_issues: Emmett wipes the counter, and whatever was coming to you comes to him. He has been hit by three cars that were meant for regulars. There are two tickets to the coast behind the till, and Inez has had them changed four times.
        moves:
          - soaks up somebody else's bad luck
          - wrings out a week of other people's trouble
          - calls time, without raising his voice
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
        moves:
          - slips clean out of living memory
          - arrives as a stranger for the third time
          - recites the testimony, with names and dates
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
          - Mister Amicable slits the panel like an envelope, with {hero} inside.
          - One flick, and {hero}'s means are no longer speaking to the ends.
          - He divides the page, and awards himself the half with the exit.
        taunts:
          - Nobody is to blame. I find that makes it worse.
          - And who gets {strife}?
          - I give the two of you until spring.
          - You may have weekends.
        fall: The knife snaps on something that will not come apart. Mister Amicable asks to see the agreement, and there is none, and he sits down on the stairs.
        why: If {hero} can be parted from {strife}, anyone can be parted from anything, and {villain} will have his precedent.
        triumph: All over {city}, people are dividing the records and the spoons. Nobody shouts. {Villain} is booked up for years.
        needs:
          - grounds for a separation
          - a witness who will swear to anything
          - a judge with an unhappy marriage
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
          - She gives {hero} a coin. It weighs what it will cost.
          - She puts her own fur round {hero}, and it begins to close.
        taunts:
          - After all I have done for you.
          - I have paid for {strife}, you know. I didn't like to mention it.
          - No, no. I want nothing.
          - You have been going without. I blame myself.
        fall: Somebody gives Sweet Charity a cup of coffee, and leaves before she can find out who. She is still going from door to door with the nickel.
        why: With {strife} made over into her gift, {villain} will hold the one debt that {hero} can never pay off.
        triumph: Everything in {city} is free now. The queue goes round the block, and at the head of it you say thank you until she tells you to stop.
        needs:
          - a list of everyone who is behind with the rent
          - control of the winter relief fund
          - a present that {hero} cannot send back
      - text: the Dry Man
        assumes: [weather]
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
          - The Dry Man is at the opera, and has forty witnesses.
          - He steps aside from the blame, and it falls on {hero}.
          - He has kept all the rain that missed him. He opens it.
        taunts:
          - I was never here. Ask anyone.
          - It would be a pity if {strife} had to be looked into.
          - You are dripping on my city.
          - I don't break laws. I have them moved.
        fall: A drop lands on his lapel. The Dry Man looks at it, and then up, and sixty years of it are on the way.
        why: Sixty years of blame have to land somewhere. With {strife} fixed up to take them, {villain} will be clean for good.
        triumph: The inquiry finds that it was all down to {hero}. It rains on the whole of {city}, except for one man-shaped piece.
        needs:
          - a friend on the grand jury
          - the only copy of the coroner's report
          - somebody to have done it
      - text: the Night Mayor
        assumes: [sky]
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
          - The Night Mayor opens her bag, and it is four in the morning.
          - She pinches out every light from where she stands.
          - Every shadow in sight gets up, and shows {hero} a badge.
        taunts:
          - You voted for me. You just don't remember.
          - I have seen {strife} with the lights off.
          - Go to bed.
          - What did daylight ever do for you but show the dirt?
        fall: The milk comes. The Night Mayor hears the bottles on the step, and in the grey light is somebody's tired aunt, in last night's dress.
        why: "{Hero} is the last reason that anyone has for getting up. With {strife} turned to the dark, {villain} can cancel the morning."
        triumph: The clocks of {city} get to five to six, and think better of it. {Villain} is returned unopposed, and the band plays on.
        needs:
          - the key to the City Hall clock
          - the votes of everyone who cannot sleep
          - one more hour of darkness
      - text: the Senator
        assumes: [broadcasts]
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
          - The Senator calls {hero} a coward, and it starts to take.
          - He holds up a blank sheet, and {hero}'s name develops on it.
          - He asks the same question again, and the panel borders move in.
        taunts:
          - Are you now, or have you ever been?
          - Just give me {strife}, and you can go home.
          - The innocent do not wear masks.
          - Let the record show that you hesitated.
        fall: One small witness asks him to read the list aloud. It has a single name on it, in a child's writing, and it used to be his.
        why: Once the country has seen what he can make of {strife}, {villain} will never again be asked for evidence.
        triumph: The hearings are extended indefinitely. Everybody in {city} has named somebody, and is lying awake, turning into what was said of them.
        needs:
          - a subpoena with the name left blank
          - an hour on every radio in the country
          - one friend of {hero}'s who will testify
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
          - Madame Forfeit takes down an unclaimed navy, and gives {hero} a broadside.
          - She unwraps a small country's winter.
          - She values {hero} at a low figure, which starts to become accurate.
        taunts:
          - I could let you have four dollars on {strife}.
          - They all say that they will be back on Friday.
          - Sentiment adds nothing. I have weighed it.
          - It is a copy, dear. Didn't you know?
        fall: Somebody comes back with a ticket and the money. It has never happened before. By the terms over her own door, everything must go.
        why: With {strife} past redeeming, {villain} will have security enough to call in every nation's ticket at once.
        triumph: "{City} is in the window now, between a trumpet and a small republic. People go on living in it, with the label showing."
        needs:
          - an honest valuation of {strife}
          - a treasury minister with gambling debts
          - the other half of an old ticket
      - text: the Cartel of One
        assumes: [roads, sea]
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
          - The Cartel lifts the panel's false bottom, and {hero} drops through.
          - They open a suitcase in another country, and the fist comes out here.
          - A frontier comes down, and {hero} has the wrong papers.
        taunts:
          - I can get you {strife} by Tuesday, no questions.
          - Forbid something. Go on. I need the work.
          - Everything is legal somewhere.
          - You are carrying more than you declared.
        fall: Two guards at one small crossing lift the pole and go for a drink together. The Cartel of One, who was only ever the difference, is not there when they get back.
        why: With {strife} made contraband, {villain} will have proved that a border can go through anything, and will own every crossing.
        triumph: There is a frontier down every street in {city}, and some of the beds. Anything can still be had from the other side, at a price.
        needs:
          - a customs stamp that is good anywhere
          - the surveyor who drew the first line
          - an unwatched mile of coast
      - text: the House
        assumes: [sky]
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
          - The House turns a card, and {hero} was always in the wrong place.
          - Everything that could go either way goes the same way.
          - A croupier's rake comes over the border, and draws in the panel.
        taunts:
          - Please, stay as long as you like.
          - Would you care to put {strife} on it?
          - You were ahead once. That was us.
          - There are no clocks here. There were never any clocks.
        fall: Somebody gets up from the table while they are ahead. It is only by a dollar. All over the sky, very quietly, the wheels run down.
        why: "{Hero} is the last bet still open. With {strife} raked in, {villain} can close the books on everything."
        triumph: Every coin in {city} comes down the same way. People go on playing, since the drinks are free and there is no longer a door.
        needs:
          - a marker with {hero}'s name on it
          - the last honest pair of dice
          - a gambler with nothing left to lose

  # The rest join the built-in tables. A weight brings them up first.
  power.fights:
    - title: Come alone
      picker: gm
      kind: villain
      ground: Pier Nineteen
      text: The note says to be at {ground}, at midnight, for a deal. {Villain} has come to get {hero} out of the way instead.
      assumes: [water]
      win: "{Villain} leaves with nothing, and word gets round."
      lose: "{Villain} gets {need}, and it does not cost a cent."
      weight: 40
    - title: The last offer
      picker: gm
      kind: villain
      ground: the Blue Heron
      text: "{Villain} finds {hero} at {ground}, to name a price for standing aside. It is not the kind of offer that stays open."
      win: "{City} hears that somebody was not for sale."
      lose: "{Villain} gets {need}, and the offer is withdrawn."
      weight: 40
    - title: A word of advice
      picker: gm
      kind: crew
      ground: the all-night diner
      text: "{Foe} is waiting at {ground}, with a message from {villain} about minding your own business. It is not written down."
      win: The message goes back to {villain}, marked “not known here”.
      lose: The message is delivered, and meanwhile {villain} collects {need}.
      weight: 40
    - title: The frame
      picker: gm
      kind: crew
      ground: the Hotel Splendide
      text: "{Hero} catches {foe} at {ground}, planting a stranger's jewels. The police have been told whom to expect, and when."
      assumes: [police]
      win: The police find the jewels, and a trail that leads to {villain}.
      lose: While the police are hunting {hero}, {villain} helps {villain.themself} to {need}.
      tags: [police]
      weight: 40
    - title: An insurance job
      picker: gm
      kind: disaster
      foe: the fire
      ground: the bonded warehouse
      text: Fire breaks out at {ground}, in three places at once. {Villain} is across town, with an alibi and an errand.
      win: Nobody is hurt, and the insurers start asking questions.
      lose: Under cover of the smoke, {villain} gets {need}.
      tags: [fire, disaster]
      weight: 40
    - title: The water department
      picker: gm
      kind: disaster
      foe: the flood
      ground: the Canal Street subway
      text: "{Villain} has paid a man to turn one wheel the wrong way. A month of {city}'s rain is arriving at {ground}."
      assumes: [weather, water, roads, trains]
      win: The water goes down, and everybody is there to complain about it.
      lose: While {city} is bailing, {villain} gets {need}.
      tags: [drowning, disaster]
      weight: 40
    - title: From a well-wisher
      picker: gm
      kind: quarrel
      ground: the last tram stop
      text: "{Villain} has sent {foe} a letter, signed “A Friend”. Enough of it is true to need discussing, at {ground}, now."
      assumes: [trains]
      win: "{Foe} and {self.first} work out who the Friend is."
      lose: The argument lasts all night, which gives {villain} time to get {need}.
      weight: 40
    - title: Two stories
      picker: gm
      kind: quarrel
      ground: the back booth at Sal's
      text: "{Villain} has had one story told to {self.first}, and another to {foe}. The two stories meet at {ground}."
      win: They lay the stories side by side, and see the join.
      lose: Nothing is settled, and nobody is watching when {villain} gets {need}.
      weight: 40
    - title: The second set of books
      picker: hero
      kind: villain
      ground: the counting house
      text: Everything about {aspect} is in the books at {ground}. {Hero} has got as far as page two when {villain} turns on the lamp.
      win: "{Hero} gets out with the page that matters."
      lose: "{Villain} gets {need}, which the books will show as sundries."
      weight: 40
    - title: The ice house
      picker: hero
      kind: rescue
      ground: the ice house
      text: Six bad tips and one good one lead {hero} to {ground}, looking for {aspect}. {Villain} paid for the good one.
      win: "{Hero} learns who is paid to guard {aspect}, and how little."
      lose: "{Hero} is left on ice while {villain} gets {need}."
      weight: 40
    - title: The tail
      picker: hero
      kind: crew
      ground: the ferry slip
      text: "{Hero} has followed {foe} for six hours through {noir.rain}. The tail ends at {ground}, with no boat due."
      assumes: [water]
      win: "{Foe} talks, and some of it is true."
      lose: It was a six-hour decoy, and {villain} has {need}.
      weight: 40
    - title: Cheap cement
      picker: hero
      kind: disaster
      foe: the collapse
      ground: the Paradise Apartments
      text: "{Villain} has had the props taken out from under {ground}. {Hero} gets there as the first plaster comes down."
      assumes: [roads]
      win: Every tenant is on the pavement, and one of them saw who did it.
      lose: The dust takes days to settle, and by then {villain} has {need}.
      tags: [disaster]
      weight: 40
    - title: Cards on the table
      picker: hero
      kind: quarrel
      ground: the station buffet
      text: "{Villain} has been dealing from the bottom, between {self.first} and {foe}. At {ground}, {self.first} asks to see all the cards."
      assumes: [trains]
      win: It all gets said, and nobody takes the next train.
      lose: It comes out wrong, and {villain} uses the evening to get {need}.
      weight: 40

  power.situations:
    - title: The other key
      about: relationship
      place: the all-night diner
      text: A waiter puts a hotel key down between {self.first} and {aspect}. He was paid to say that one of them dropped it.
      middle: It lies on the oilcloth between them. The tap drips. {Self.first} has three stories ready, and is ashamed of how good they are.
      win: The key goes back to the waiter, in place of a tip.
      lose: The key is still on the table, and so is the question.
      weight: 40
    - title: Separate statements
      about: relationship
      place: the Ninth Precinct
      text: It is five in the morning, and a sergeant wants statements from {self.first} and {aspect}. He leaves them two minutes alone first.
      assumes: [police]
      middle: There is one bench, and a clock in a cage. They use up the first minute on who should have the dry end.
      win: The statements match, even the parts that there was no time to agree.
      lose: The statements differ, and the sergeant reads the difference aloud.
      tags: [police]
      weight: 40
    - title: A new hat
      about: relationship
      place: the parcels counter
      text: A box is waiting for {aspect}, with a very good hat in it and no card. Nobody in {city} gives away a hat.
      middle: "{Self.first} admires it, and reads the label, and hates knowing how to do this."
      win: They send it back together, carriage forward.
      lose: The shop will not take it back, and now something is owed.
      weight: 40
    - title: The going rate
      about: motivation
      place: the lunch counter
      text: A lawyer has put an envelope on the lunch counter. It is for forgetting about {aspect}, for one afternoon.
      middle: "{Self.first} can tell the amount from the thickness. It is the rent until June, and the tooth."
      win: The envelope is still there when the lawyer's coffee is cold.
      lose: The lawyer leaves without it, and tells people so.
      weight: 40
    - title: The guilty client
      about: motivation
      place: a rooming house by the tracks
      text: A frightened man wants {hero}'s protection, and admits that he did it. He would like to know if {aspect} still applies.
      assumes: [trains]
      middle: He has made sandwiches for them both. He has cut the crusts off.
      win: "{Hero} finds a way to keep faith that can be looked at in a mirror."
      lose: He goes out to take his chances, and there are none.
      weight: 40
    - title: The old hand
      about: motivation
      place: the bar across from the precinct
      text: A detective with a month to his pension wants a word with {hero}. He used to say {aspect} too.
      assumes: [police]
      middle: He tells it without self-pity, case by case. It was never more than an inch at a time.
      win: He leaves a file on the stool, as if by accident.
      lose: He gives it five years, and he has never been far out.
      weight: 40
    - title: Collateral
      about: asset
      place: the loan office
      text: Somebody has borrowed money in {self.first}'s name, and put up {aspect} as security. The man behind the grille has the paper.
      middle: He does not threaten. He has a cold, and keeps apologising for it.
      win: "{Self.first} gets another week, on nothing but a look."
      lose: The paper holds, and {self.first} is given a small green ticket.
      weight: 40
    - title: Eight by ten
      about: asset
      place: a photographer's back room
      text: Some photographs are hanging up to dry. They all have to do with {aspect}, and are very well composed.
      assumes: [newspapers]
      middle: "{Self.first} goes along the line and works out where the camera stood. It is a short list of people who have stood there."
      win: "{Self.first} gets the negatives, and an apology."
      lose: A second set has been posted already, with a price.
      weight: 40
    - title: The ransom
      about: captive
      place: a telephone box on Canal Street
      text: A voice on the telephone has news of {aspect} for sale. It names a price, and gives {self.first} an hour.
      assumes: [phones, water, roads, broadcasts]
      middle: The radio fetches six dollars, and the good shoes four. The pawnbroker asks if there is anything else, and looks at the coat.
      win: Word gets round, and the whole street chips in.
      lose: The hour runs out, and the price doubles.
      weight: 40
    - title: Missing persons
      about: captive
      place: the Missing Persons desk
      text: The desk sergeant has a form for everything, and is trying to fit {aspect} on to it.
      assumes: [police]
      middle: He asks for distinguishing marks, and {self.first} talks until the pencil stops.
      win: He tears up the form, and writes an address on the blotter.
      lose: It goes on a spike, with the others.
      weight: 40
    - title: Four in the morning
      about: any
      place: the Hotel Splendide
      text: It is four in the morning, and the subject is still {aspect}. Outside there is {noir.rain}.
      assumes: [weather]
      middle: The hotel sign turns the ceiling red, then green. The case looks different in each.
      win: Towards six, one fact lies down next to another.
      lose: Morning comes with no answer, and a bill for the room.
      weight: 40
    - title: The back booth
      about: any
      place: the back booth at Sal's
      text: An informer has something to sell about {aspect}, and wants pie first.
      middle: It takes two slices. He talks with his eyes on the door, and builds a little wall of sugar lumps.
      win: It is worth the pie.
      lose: He has already sold it once tonight.
      weight: 40

  power.schemes:
    - title: The price of a judge
      about: any
      text: In {city}, a court order will get you anything. {Villain} has taken a judge to the dog track, where he cannot seem to lose.
      assumes: [cars]
      win: By the sixth race he has signed, and {villain} has {need}.
      lose: He gives his winnings to the kennel maid and takes the bus home.
      weight: 40
    - title: Buying paper
      about: any
      text: One person in {city} could arrange it, and will not. {Villain} has spent the week buying up that person's debts.
      win: "{Villain} calls them all in, settling for {need}."
      lose: The neighbours pass a hat round, and it comes to just enough.
      weight: 40
    - title: The negatives
      about: any
      text: An alderman can fix anything with one telephone call. {Villain} has brought him a nickel for the call, and some photographs.
      assumes: [phones, newspapers]
      win: He makes the call, and {villain} has {need} by morning.
      lose: He takes the photographs to the newspapers himself.
      weight: 40
    - title: Table stakes
      about: any
      text: There is a game behind the laundry where anything at all can be put in the pot. {Villain} has supplied the cards.
      win: "{Villain} wins {need} with a fifth queen, and nobody counts."
      lose: The dealer, who has a conscience on Tuesdays, opens a fresh pack.
      weight: 40
    - title: Out of town interests
      about: any
      text: Two men have come on the train who can supply anything, for a piece of the Plan. They keep their coats on.
      assumes: [trains]
      win: They go home with ten per cent, and {villain} gets {need}.
      lose: They look over the figures, and catch the early train.
      weight: 40
    - title: Plus expenses
      about: plan
      text: "{Villain} hires the last honest detective in {city} to see to it, with a sad story about a sister."
      assumes: [police]
      win: He delivers {need}, and never learns that there was no sister.
      lose: He checks on the sister, and returns the retainer.
      weight: 40
    - title: Protection
      about: asset
      text: "{Villain} calls on the people who could provide it, mentioning {aspect} and what a nice place they have here."
      win: They talk it over, and let {villain} have {need}.
      lose: One old woman says no, and then the rest have to.
      weight: 40
    - title: The inside job
      about: relationship
      text: "{Villain} sends {aspect} to see to it, with a false name, good references and until Friday."
      win: On Thursday night, {villain} has {need}.
      lose: A clerk with nothing else to do takes up the references.
      weight: 40
    - title: Proof of possession
      about: captive
      text: "{Villain} lets the right people know what has become of {aspect}. Anyone who can do that to {hero} can expect good service."
      win: The right people fall over each other to supply {need}.
      lose: One of them owes {hero} something, and picks tonight to remember.
      weight: 40

  # Most scenes close on one of these.
  power.picture:
    replace: true
    rows:
      - Outside there is {noir.rain}.
      - The last panel is a venetian blind, and somebody's finger leaving it.
      - text: The hotel sign says VACANCY, then nothing, then VACANCY.
        assumes: [electricity]
      - Across the way a match is struck, and does not light anything.
      - text: A cab slows down, takes a look, and thinks better of it.
        assumes: [cars]
      - text: The elevated goes by, and all the glasses have something to say.
        assumes: [trains]
      - text: A hat goes down the gutter, on its own business.
        assumes: [weather]
      - text: Down at the harbour a boat clears its throat.
        assumes: [water]
      - Somebody is stacking chairs on tables.
      - text: A telephone rings in an empty office, eleven times.
        assumes: [phones]
      - text: The last panel is a dry patch, where a car was parked all evening.
        assumes: [cars, weather]
      - text: Tomorrow's papers hit the pavement, already wet.
        assumes: [roads, weather, newspapers]
      - text: A needle goes round and round at the end of a record.
        assumes: [electricity]
      - The pawnbroker takes the trumpet out of the window, and puts in a different trumpet.
      - text: Steam comes up through the street, from wherever they keep it.
        assumes: [roads, engines]
      - text: The bucket under the leak has gone up a tone.
        assumes: [weather]
      - text: A patrolman tries a door, and is surprised to find it locked.
        assumes: [police]
      - The last panel is a tip, left under a saucer by someone who could not spare it.
      - text: The bridge opens for a barge, and keeps the whole city waiting.
        assumes: [water]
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
    - text: The shadow of {actor} hits the shadow of {foe}. A hat rolls.
      assumes: [fists]
      weight: 4
    - text: "{Actor} offers {foe} a light, and then a fistful of nickels."
      assumes: [fists]
      weight: 4
    - text: Rain jumps off {actor} in a straight line, all the way to {foe}.
      assumes: [fists, weather]
      weight: 4

  power.panel.weapon:
    - text: "{Actor} introduces {foe} to the telephone directory, A to K."
      assumes: [phones]
      weight: 4
    - text: A hat stand comes across the panel, with {actor} on the other end.
      weight: 4
    - text: "{Actor} swings a wet overcoat. There is a flat iron in the pocket."
      assumes: [weather]
      weight: 4
    - text: "{Actor} picks up a bottle by the end that means business."
      weight: 4
    - text: "{Actor} swings the E from a neon sign, still lit, at {foe}."
      assumes: [electricity]
      weight: 4
    - text: "{Actor} furls an umbrella, thoughtfully, before the lunge."
      assumes: [weather]
      weight: 4

  power.panel.stealth:
    - text: "{Foe} follows a hot tip. {Actor} is where the tip came from."
      weight: 4
    - text: The inker has used a lot of black. Some of it is {actor}.
      weight: 4
    - text: Three witnesses saw {actor} leave, in three directions.
      weight: 4
    - text: Lightning, and {actor} is there. Lightning, and {actor} is not.
      assumes: [weather]
      weight: 4
    - text: "{Foe} closes in on a cigarette, which is burning by itself."
      assumes: [engines]
      weight: 4
    - text: Smoke drifts across the panel, and {actor} leaves with it.
      weight: 4

  power.taunt.fight:
    - text: Who is paying you? No, really. I would like to know how little.
      weight: 4
    - text: I own this town. You only get rained on in it.
      assumes: [weather]
      weight: 4
    - text: Everybody has a price. Yours is {strife}.
      weight: 4
    - text: I could have bought you, but I like to see the goods first.
      weight: 4
    - text: I have had {dear} followed. I put it down to expenses.
      weight: 4

  power.taunt.gloat:
    - text: Keep the change.
      weight: 4
    - text: Somebody call this a cab.
      assumes: [cars]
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
    - text: Every light in {city} dips as {actor} turns {means} on {foe}.
      assumes: [electricity]
      weight: 4
    - text: "{Actor} gives {foe} a free sample of {means}. The rest will cost."
      weight: 4
    - text: The shadows know who pays them, and they go for {foe}.
      weight: 4
    - text: "{Actor} produces {means}, the way one produces a badge."
      assumes: [police]
      weight: 4

  power.panel.cancel:
    - text: "{Actor} has an alibi for that panel, and it holds."
      weight: 4
    - text: "{Foe} has been sold bad information, and {actor} is who sold it."
      weight: 4
    - text: "{Actor} had that one tipped off a week ago."
      weight: 4
    - text: "{Foe}'s move comes back marked “insufficient funds”."
      weight: 4

  power.panel.move:
    - text: The voice-over stops for once, and {hero} {move}.
      weight: 4
    - text: In bars of light and shadow, {hero} {move}.
      weight: 4
    - text: Nobody is paying for this. {Hero} {move}.
      weight: 4
    - text: "{Hero} {move}. It will go on the bill."
      weight: 4
    - text: The smart money is on {foe}. {Hero} {move}.
      weight: 4
    - text: "One panel, nearly all black: {hero} {move}."
      weight: 4
    - text: "{Hero} {move}, and no witness will swear to it."
      weight: 4
    - text: Somewhere a saxophone gives up. {Hero} {move}.
      weight: 4

  power.panel.gift:
    - text: "{Hero} has been keeping {aspect} for a rainy day. This is it."
      assumes: [weather]
      weight: 4
    - text: "{Hero} bets {aspect} against {foe}, at long odds."
      weight: 4
    - text: "The case against {foe} opens with Exhibit A: {aspect}."
      weight: 4
    - text: Everything else in {city} is mortgaged. {Hero} still has {aspect}.
      weight: 4
    - text: "{Hero} draws on {aspect}, without asking the rate of interest."
      weight: 4
    - text: The page is all greys, until {hero} brings out {aspect}.
      weight: 4
    - text: "{Foe} has figured every angle but {aspect}."
      when: not is_disaster
      weight: 4
    - text: There is no bribing {foe}, so {hero} tries {aspect}.
      weight: 4

  power.panel.crew:
    - text: "{Actor} leans on {foe}, at the usual hourly rate."
      weight: 4
    - text: "{Actor} has been told to make it look like an accident."
      weight: 4
    - text: Every way out has been bought, and {actor} has the receipts.
      weight: 4
    - text: "{Actor} explains to {foe} what happened to the last one."
      weight: 4
    - text: A long shadow falls across {foe}. It belongs to {actor}.
      weight: 4
    - text: "{Actor} knows what {villain} pays for failure, and that helps."
      weight: 4
    - text: "{Actor} offers {foe} the easy way, for about a second."
      weight: 4
    - text: Nothing personal, says the lettering, as {actor} moves in.
      weight: 4

  power.panel.disaster:
    - text: "{Actor} comes to collect, and there is no asking for time."
      weight: 4
    - text: "{Actor} finds every corner that was ever cut at {ground}."
      weight: 4
    - text: A long way off, a siren is taking its time about {actor}.
      assumes: [electricity]
      weight: 4
    - text: "{Actor} closes the last way out, like a bank at three."
      weight: 4
    - text: The panel goes black. When it clears, there is more of {actor}.
      weight: 4
    - text: "{Actor} takes the cheap seats first, as usual."
      weight: 4
    - text: Tomorrow's headline about {actor} goes up a size.
      assumes: [newspapers]
      weight: 4
    - text: "{Actor} doubles, and {foe} is left to cover the bet."
      weight: 4

  power.back_issues.more.idea:
    - text: In issue 9, {hero} was offered ten thousand dollars to leave town, and asked for it in writing, and had it framed.
      weight: 200
    - text: There is a whole issue in which {hero} waits in a doorway for someone who does not come. Readers still write in about it.
      weight: 200
