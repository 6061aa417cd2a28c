# Adapts Anyone Can Wear the Mask by Jeff Stormer, which is based on Beyond the Rift by Dee Pennyway.
# This file is under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/
game: mask

words:
  mask.act.origin: "Prologue: How It Started"
  mask.act.days: "Act One: The Night Shift"
  mask.act.downfall: "Act Two: The Bill Comes"
  mask.act.uprising: "Act Three: Settling Up"
  mask.act.epilogue: "Epilogue: Closing Time"

  mask.origin.city.told:
    - text: "{City} is {size}, and it rains on all four parts: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}. Nobody moves here. They run out of fare."
      assumes: [weather]
    - text: "{City} has four parts, and it rains on all of them: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}. Nobody moves here. They run out of fare."
      assumes: [weather]
      when: not size
    - text: "{City} is {size}, and all four parts leak: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}. Nobody moves here. They run out of fare."
      assumes: [enclosed]
    - text: "{City} has four parts, and they all leak: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}. Nobody moves here. They run out of fare."
      assumes: [enclosed]
      when: not size

  mask.origin.hero.told:
    - "What it has instead of justice is {hero}: {level}, {source}. {Hero.Their} gift is {hero.note}. Off the books, {hero.they} {hero.is/are} {self}."
    - text: What it has instead of justice is {hero}, whose gift is {hero.note}. Off the books, {hero.they} {hero.is/are} {self}.
      when: not level

  mask.origin.home.told: Home is {home}, in {district}. The creditors have the address.

  mask.origin.first_night:
    - Everybody in {city} owes somebody. Whom do you owe, and how did it lead to the mask?
    - There was one night when you looked the other way. What did you do the night after?

  mask.origin.streets: A bagman takes you along on his round, from {district_clubs} to {district_spades}. Who owns each district, and how can you tell?

  # `when` keeps a row to the scenes it fits. `again` is filled when a known place is coming back.
  mask.danger.place:
    - text: The telephone rings at ten past three. Where in {district}?
      assumes: [phones]
      when: not again
    - text: There is an address in {district} on the back of a matchbook. What is it?
      when: not again
    - text: A cabbie will take {hero} anywhere in {district} but one place. Which?
      assumes: [cars]
      when: not again
    - text: Somebody in {district} has missed a payment. Where?
      when: not again
    - text: The patrol cars are all leaving {district}. What are they driving away from?
      assumes: [cars, police]
      when: not again
    - text: A shoeshine sells {hero} a tip about {district}. Where does it lead?
      when: not again
    - text: An ambulance is parked in {district}, early. Outside what?
      assumes: [cars]
      when: not again
    - text: The bookmakers have stopped taking bets on one address in {district}. Which?
      when: not again
    - text: The smart money is on trouble in {district}. Where?
      when: not again
    - text: A woman in wet furs gives {hero} an address in {district}, and leaves. Where is it?
      assumes: [weather]
      when: not again
    - text: One light is still on in {district}. Where?
      when: [not again, wounded]
    - text: Who in {district} has not paid the new management? Name the place.
      when: [not again, wounded]
    - "{Hero} knows this part of {district}. Is it {again} once more?"
    - Some addresses never learn. Is it {again}, or somewhere new?

  # A row that names an empty slot is passed over: {last_struck} waits until a threat returns.
  # A threat may be plural or long, so it ends its sentence.
  mask.danger.opens:
    - text: "{Place}, after midnight. There is {noir.rain}, and there is {threat}."
      when: not last_struck
    - text: "{District} thought that it had every kind of trouble. It did not have {threat}."
      when: not last_struck
    - text: "The tip is going round {district} at two dollars, and would be cheap at five. At {place}: {threat}."
      when: not last_struck
    - text: Nobody at {place} saw anything. What they did not see is {threat}.
      when: not last_struck
    - text: Nothing in {district} has had time to dry when word comes from {place} of {threat}.
      assumes: [weather]
    - "No insurer in {city} will touch it, and here it is at {place}: {threat}."
    - Everybody in {district} owes somebody, if only {noir.debt}. What comes to collect at {place} is {threat}.
    - First comes {noir.rain}. Behind it, making for {place}, comes {threat}.
    - There is a coffee going cold on a counter in {district}. Whoever ordered it has heard about {threat}.
    - "Bad news travels fast in {district}, and never pays its fare. It gets off at {place}: {threat}."
    - "{District} is used to {noir.rain}. It is not used to {threat}."
    - "The file on {last_struck} was marked closed. It falls open again at {place}: {threat}."
    - "Trouble made bail after {last_struck}, and has gone straight to {place}: {threat}."
    - text: "Same trouble, different night. At {place}: {threat}."
      when: last_struck
    - "{Hero} has met it before, at {last_struck}. It has come to {place} to renew the acquaintance: {threat}."
    - text: "The Ledger keeps the headline from {last_struck} set up in type. Tonight it runs again, over a picture of {place}: {threat}."
      assumes: [newspapers]
    - text: Nothing stays buried in {city}, with this water table. Up again, at {place}, comes {threat}.
      assumes: [land]
      when: last_struck
    - text: "{Hero} would know it anywhere, and knows it at {place}: {threat}."
      when: last_struck
    - Anyone blamed for {last_struck} has a good alibi tonight. At {place} there is {threat}.
    - text: "You could have got nine to one against its coming back. Somebody at {place} should have taken it: {threat}."
      when: last_struck
    - text: This is where {lost_here} was lost, and trouble has no tact. Back at {place}, there is {threat}.
      when: last_lost
      weight: 9
    - text: The house lost one at {place}, when {saved_here} got out. It would like another hand, and deals {threat}.
      weight: 5
    - text: "{Villain} holds the paper on all of {district} now. The reminder, delivered to {place}, is {threat}."
      weight: 4
    - text: "{Villain} does not send a second letter. What comes to {place} is {threat}."
      weight: 4
    - text: "The neon is off all over {district}. Trouble finds {place} without it: {threat}."
      assumes: [electricity]
      when: wounded
      weight: 4
    - text: "Since the Downfall, trouble does not even turn its collar up. It walks in at {place} by the front: {threat}."
      when: wounded
      weight: 4
    - text: The smart money has left {district}. The other kind is at {place}, facing {threat}.
      when: wounded
      weight: 4

  # `known` is someone already in the story, and `met_before` someone already saved.
  mask.danger.person:
    - text: Holding the short straw is {person}, {person.note}.
      when: not met_before
    - text: The wheel slows down, and stops at {person}, {person.note}.
      when: not met_before
    - text: It rains on everybody, but tonight it rains on {person}, {person.note}.
      assumes: [weather]
      when: not met_before
    - text: Every case has a name on the folder. This one has {person}, {person.note}.
      when: not person.known
    - text: Dealt in without being asked is {person}, {person.note}.
      when: not met_before
    - text: The bill is about to be handed to {person}, {person.note}.
      when: not met_before
    - text: Tomorrow's page nine has two lines free for {person}, {person.note}.
      assumes: [newspapers]
      when: not met_before
    - text: A match flares, and there is {person}, {person.note}.
      when: not met_before
    - text: Luck has just walked out on {person}, {person.note}.
      when: not met_before
    - text: There is always one. Tonight it is {person}, {person.note}.
      when: not met_before
    - text: On the wrong side of the odds is {person}, {person.note}.
      when: not met_before
    - text: "{Person} has the worst seat in the house."
      when: not met_before
    - text: It would be easier if it were a stranger. It is {person}.
      when: [person.known, not met_before]
      weight: 20
    - text: "The name is already in the file: {person}."
      when: [person.known, not met_before]
      weight: 20
    - text: "{City} is a small town when it wants to hurt. It has picked {person}."
      when: [person.known, not met_before]
      weight: 20
    - text: And there is {person}, who already owes {hero} one.
      when: met_before
    - text: "{Person} again. Some people should stay in."
      when: met_before
    - text: "{Person} is becoming a regular."
      when: met_before

  mask.danger.save.told:
    - The house loses one.
    - The fix is in, and then it is out again.
    - text: The obituary desk can stand down.
      assumes: [newspapers]
    - It is not pretty, but nobody is paying for pretty.
    - Somebody's number comes up, and {hero} puts it back.
    - Trouble is shown the door, and handed its hat.
    - "{Person.First} is going to get older after all."
    - Once in a while the long shot comes in.
    - "{Hero} is in time, which in {city} is practically showing off."
    - "{District} is a life up on the night."
    - The bill for {person.first} goes back unpaid.
    - It takes about as long as a match.
    - text: "{Villain} will have to write this one off."
      weight: 4

  mask.danger.triumph.told:
    - text: For a whole minute, it stops raining.
      assumes: [weather]
    - Even the bookmakers take their hats off.
    - There are witnesses, and for once they admit it.
    - Nobody in {district} believes in anything. It is going to be harder after this.
    - text: The Ledger sends out for bigger type.
      assumes: [newspapers]
    - They will tell this one in bars, and for once have to tone it down.
    - For once the game is straight, and {hero} takes the table.
    - Somebody at {place} starts to clap, and is not being sarcastic.

  mask.danger.injury.told:
    - "{Hero} picks up the bill."
    - Pain comes over and introduces itself.
    - Nothing is free in {city}, and this is not cheap.
    - The house lets {person.first} go, and takes its cut from {hero}.
    - Somebody has to be the cushion.
    - It goes on {hero}'s slate.

  mask.danger.collateral.told:
    - "{Person} gets off. The fine is paid at {place}."
    - Somewhere an insurance man wakes up screaming.
    - "{Hero} pays with other people's money."
    - text: It goes down as storm damage.
      assumes: [weather]
    - "{District} had one nice thing."
    - text: Now the rain can get in there too.
      assumes: [weather]

  mask.danger.opposed:
    - Help is hard to come by where {enemy} does the hiring.
    - This is {enemy}'s end of town, and the welcome has been arranged.
    - Every short cut in {district} belongs to {enemy}.
    - The odds in {district} are set by {enemy}, and not in {hero}'s favour.
    - "{Enemy} need not lift a finger. In {district} there are people for that."
    - Nothing moves in {district} without {enemy} taking a percentage, and that includes rescues.

  mask.downfall.opens:
    - text: The rain stops, and nobody likes it. Every debt in {city} has been bought by the same party, and they all fall due tonight.
      assumes: [weather]
    - "{City} has been running up a bill for a long time. Somebody has come about it."

  mask.downfall.arrives: The name at the bottom of every contract is {villain}. {City} reads the small print at {place}.
  mask.downfall.silence: Afterwards the dark comes back to see what it missed. It missed {hero}, though not by much.
  mask.crisis.opens:
    - "{City} has pawned everything but the dark. {Villain} holds the tickets."
  mask.uprising.opens: There is one account still open in {city}. {Hero} goes to {place} to close it with {villain}.
  mask.uprising.lost: "{Villain} has the account, and it is all names."
  mask.uprising.saved:
    - Down below, hats are gathering. {City} has been keeping books too.
  mask.uprising.won:
    - "{Villain} is finished. The light turns the colour of weak tea, which in {city} counts as morning."
  mask.epilogue.opens: Somebody will have the racket going again by spring. But it is not spring yet, and the coffee is hot.
  mask.epilogue.saved: These people owe {hero} their lives. It is the only debt in {city} that draws no interest.
  mask.epilogue.closes: At {home}, {self} is off the clock. For once, trouble has the decency to wait.

  # The built-in questions suit any mood, so ours join them. The weight puts ours first.
  # A row that names a recall slot, such as {rescued} or {thread}, waits until the story has one due.
  mask.danger.city:
    replace: false
    rows:
      - text: "{Person} owes somebody {noir.debt}. Who, and why was tonight the night to pay?"
        weight: 30
      - text: What is {place} a front for, and who is the last to know?
        weight: 30
      - text: What lie did {person} tell in order to be here tonight?
        weight: 30
      - text: Who runs {place}, and who runs them?
        weight: 30
      - text: Turn out {person}'s pockets. Which thing would be hard to explain?
        weight: 30
      - text: "{Place} was classy once. What is left of that?"
        weight: 30
      - text: What was {person}'s big chance, and who got it instead?
        weight: 30
      - text: Who was {person} waiting for at {place}, and for how long?
        weight: 30
      - text: What is the one thing that {person} has never been willing to sell?
        weight: 30
      - text: Where does the rain get in at {place}, and what has been put under it?
        assumes: [weather]
        weight: 30
      - text: What song is playing at {place}, and why can {person} not stand it?
        weight: 30
      - text: Somebody at {place} left five minutes early. What did they say to {person} on the way out?
        weight: 30
      - text: Word in {district} is that {rescued} has been spending the second chance fast. On what, and how much of it goes up with {place}?
        when: rescued_near
        weight: 30
      - text: "{Rescued} owes {hero} a life, knows this racket from the inside, and has been paying off in tips. What was the tip about {place}, and what did it leave out?"
        when: rescued_from_this
        weight: 30
      - text: "{Rescued} got out of this same jam once. What would {rescued.they} tell {person.first} about the odds, and what would be the truth?"
        when: rescued_from_this
        weight: 30
      - text: "{Rescued} was saved in {district}. The file has this, in your words: “{rescued.quote}” What does the talk at {place} add to it?"
        when: rescued_near
        weight: 30
      - text: "Your statement from an earlier visit to {place}: “{place.quote}” What would you have to change before signing it tonight?"
        weight: 30
      - text: Somebody at {place} has a story about {cherished}, and a price for it. How much of it has {person.first} overheard?
        weight: 30
      - text: This is the business that took {missed}, and the case was never closed. What loose end has led {person.first} to {place}?
        when: missed_from_this
        weight: 30
      - text: "{Place} and {haunt} are in the same district, and somebody collects from both. Who, and what has {person.first} seen of it?"
        when: haunt_near
        weight: 30
      - text: "Still on the books: “{thread}”. {Person.First} came to {place} with a piece of it to sell. Why is it bad news?"
        when: thread_worsens
        weight: 30
      - text: "Still on the books: “{thread}”. Somebody at {place} has put a deadline on it. Who, and how does {person.first} come into it?"
        when: thread_presses
        weight: 30
      - text: Who at {place} was told to pay or else, and what did {person.first} advise?
        weight: 30
      - text: Everybody with any sense has left {place}. What is {person.first} staying for?
        weight: 30

  mask.danger.villain:
    replace: false
    rows:
      - text: Who was paid to leave a door open at {place}, and how little did it take?
        weight: 30
      - text: Make it look like an accident. What happens at {place}?
        weight: 30
      - text: What does {person} know that makes this convenient?
        weight: 30
      - text: Who is going to take the blame for {place}, and how have you arranged it?
        weight: 30
      - text: You gave {place} a chance to settle. What were the terms?
        weight: 30
      - text: Show it in shadows on a wall. What does {person} see coming?
        weight: 30
      - text: Who collects if {person} does not walk out?
        weight: 30
      - text: What did you send to {place} beforehand, as a courtesy?
        weight: 30
      - text: "{Hero} took {rescued} off your table, and the books must balance. How do you make it plain at {place} that {person.first} is the difference?"
        when: rescued_from_this
        weight: 30
      - text: "{Rescued} was saved in {district}, and everybody talks in the end, if only from gratitude. What did you learn, and how do you use it at {place}?"
        when: rescued_near
        weight: 30
      - text: "You paid good money to learn the gift: {gift}. How have you fixed things at {place} so that it plays into your hands?"
        weight: 30
      - text: "From the file on this trouble, an earlier page: “{threat.quote}” {Hero} got off lightly. What do you send to {place} now?"
        weight: 30
      - text: Everybody has a handle, and {hero}'s is {cherished}. What do you leave at {place} to show that you have found it?
        weight: 30
      - text: This is what took {missed}, and you know that it still draws interest. How do you collect at {place}?
        when: missed_from_this
        weight: 30
      - text: You could have picked {haunt}. How do you let {hero} know, through what happens at {place}, that it is next on your round?
        when: haunt_near
        weight: 30
      - text: "{Hero} has a case that will not close: “{thread}”. What piece of it do you put in harm's way at {place}, a long way from {person.first}?"
        weight: 30

  mask.danger.save:
    replace: false
    rows:
      - text: What favour do you call in to get {person} out, and who is sorry to hear from you?
        weight: 30
      - text: You are holding no cards at all. How do you bluff {person} to safety?
        weight: 30
      - text: How do you get {person} out, and what do you tell the police instead?
        assumes: [police]
        weight: 30
      - text: "{Person} asks what {person.they} {person.owes/owe} you. What did you do, and what do you charge?"
        weight: 30
      - text: What dirty trick saves {person}, and where did you learn it?
        weight: 30
      - text: One thing at {place} is not where it should be. How does that save {person}?
        weight: 30
      - text: Tell how you save {person} as if it were nothing. Let one sentence give you away.
        weight: 30
      - text: How do you put the rain to work for {person}?
        assumes: [weather]
        weight: 30
      - text: You save {person} and find out what {person.they} did. What do you decide not to have seen?
        weight: 30
      - text: You have one card, and it is {gift}. How do you palm it until {person.first} needs it?
        weight: 30
      - text: "Nobody would call it respectable, put to this use: {gift}. How does it get {person.first} out by the back?"
        weight: 30
      - text: You never charged {rescued} for that night in {district}. What do you ask for now, and how does it get {person.first} out?
        when: rescued_near
        weight: 30
      - text: "{Cherished} once told you how to spot a rigged game. What was the rule, and how does it save {person.first}?"
        weight: 30
      - text: "The file on this trouble has your statement: “{threat.quote}” That will not play twice. How do you get {person.first} out?"
        weight: 30
      - text: First get {person.first} out, in as few words as you would give the police. {threads.return}
        assumes: [police]
        when: thread
        weight: 30

  mask.danger.triumph:
    replace: false
    rows:
      - text: Somebody at {place} was paid to look away, and helps you instead. What did they see?
        weight: 30
      - text: You save {person}, and a debt gets torn up. Whose, and how?
        weight: 30
      - text: For a minute at {place} you are who you meant to be. What do you do with it?
        weight: 30
      - text: A witness agrees to give a real name. What did you do for {person} that made it seem worth the risk?
        weight: 30
      - text: The fix was in at {place}. How do you win anyway?
        weight: 30
      - text: What do you do for {person} that leaves the cynics of {district} with nothing to say?
        weight: 30
      - text: "They had your gift down as a small-time act: {gift}. What do you do for {person.first} that closes the betting?"
        weight: 30
      - text: You have owed {missed} one for some time. How does what you do for {person.first} go towards it?
        weight: 30
      - text: By closing time they are telling it at {haunt}. What did you do for {person.first}, and which part does nobody there believe?
        when: haunt_near
        weight: 30

  mask.danger.injury:
    replace: false
    rows:
      - text: You get {person} out, and the lights go off. Where do you wake up?
        weight: 30
      - text: What do you take for {person}, and who sees to it with no questions asked?
        weight: 30
      - text: List the damage like a repair bill. What did saving {person} come to?
        weight: 30
      - text: You saw it coming at {place}, and stood there. Why?
        weight: 30
      - text: For {person.first}, you run up more than you can pay on {gift}. What gets repossessed?
        weight: 30
      - text: You get {person.first} out, and it costs you. What would {cherished} say about the state of you, and what would be your story?
        weight: 30
      - text: For a second you see {missed} where {person.first} is, and get careless. What does the second cost?
        weight: 30

  mask.danger.collateral:
    replace: false
    rows:
      - text: You save {person}. Who at {place} was not insured?
        weight: 30
      - text: Whom do you owe after tonight at {place}, and what will they want?
        weight: 30
      - text: What evidence goes down the drain while you are saving {person}?
        weight: 30
      - text: Who takes the blame for what you did at {place}, and do you let them?
        weight: 30
      - text: "It leaves fingerprints, a gift like yours: {gift}. What do you wreck for {person.first}, and who will know whose work it was?"
        weight: 30
      - text: One case at a time, they say, and your other is “{thread}”. What lead do you burn at {place} to save {person.first}?
        weight: 30

  mask.danger.loss:
    replace: false
    rows:
      - text: Who is going to be left with {person}'s debts, and what do you do about it?
        when: not losing
        weight: 30
      - text: The report on {person} says misadventure. What would yours say?
        when: not losing
        weight: 30
      - text: You had {gift}. It was the wrong currency. How do you lose {person.first}?
        when: not losing
        weight: 30
      - text: In this same game, {rescued} got the long odds and {person.first} did not. Go over it like a detective. Where is the difference?
        assumes: [police]
        when: rescued_from_this
        weight: 30

  mask.peaceful.villain:
    replace: false
    rows:
      - text: "{Hero} is off duty, and {rescued} has debts like anyone else. Which do you buy up?"
        weight: 30

  mask.personal.hero:
    replace: false
    rows:
      - text: "{Person.First} would have made a good detective, and asks one question about {cherished}. What is it, and how much do you give up?"
        assumes: [police]
        weight: 30

  mask.protected.villain:
    replace: false
    rows:
      - text: "Speak as {person}. You know what keeps {hero} up: “{thread}”. What is your own racket, and what do you offer for leaving it alone?"
        weight: 30

  mask.private.quiet:
    replace: false
    rows:
      - text: "{Person.First} has seen the paperwork on {missed}, and one line has been changed. Which?"
        weight: 30

  mask.uprising.hero:
    replace: false
    rows:
      - text: "{Villain} has priced everything you have, including this: {gift}. No dice now. What was left off the bill, and how does it win?"
        weight: 30

  mask.epilogue.hero:
    replace: false
    rows:
      - text: "The mask is off. Still on the books: {threads}. What do you settle, and what do you write off so as to get some sleep?"
        weight: 30

tables:
  mask.lairs:
    replace: true
    rows:
      - the counting room of the casino
      - the vault of the Merchants' Bank
      - the judge's own bench
      - text: the ballroom of the drowned hotel
        assumes: [water]
      - text: the liner that never cleared customs
        assumes: [sea]
      - text: the penthouse above the clouds
        assumes: [weather]

  # An id that ends in .idea answers its question, for a stuck writer and for `solo demo`.
  mask.origin.first_night.idea:
    - text: "{Self.First} was paid twenty dollars to have been looking at a shop window. The man they came for had a hat with a fishing fly in it. The twenty is still in a drawer, and the mask is the interest."
      weight: 200
    - text: A stranger once stood bail for {self.first}, left no name, and was not heard of again. It could have been anybody in {city}. So it has to be everybody, one at a time.
      weight: 200

  mask.origin.streets.idea:
    - text: The bagman keeps four saints in his hatband and turns a different one to the front at each border. {District_clubs} belongs to the union and {district_diamonds} to the bank. {District_hearts} belongs to somebody's aunt. In {district_spades} he takes off the hat.
      weight: 200

  mask.origin.room.idea:
    - text: Three envelopes with windows in them, and a saucepan under the leak, nearly full. The mask goes in the biggest envelope. It is the one place where nobody would ever look, {self.first} included.
      weight: 200

  mask.danger.city.idea:
    - text: "{Person.First} has the money in a sock, all but four dollars, and has been rehearsing a joke to cover the four dollars. It is not a bad joke. It is a pity about the timing."
      weight: 40
    - text: There is a chandelier at {place} from when people expected better. It has one bulb now, and {person.first} stands under it to read a letter for the ninth time.
      assumes: [electricity]
      weight: 40
    - text: At home they think that {person.first} is at evening class. There is a textbook, even, which {person.they} {person.has/have} been ageing in the oven.
      weight: 40
    - text: The name over the door at {place} belongs to a man who died in the spring. He still signs the cheques, and people say that he has never been easier to work for.
      weight: 40
    - text: A pawn ticket, half a sandwich and a key to a hotel that was pulled down. {Person.First} moves the key from coat to coat, and has never said why.
      weight: 40
    - text: They said eight o'clock, and {person.first} has been making one coffee last since seven. The other chair has been asked for twice. It is taken, {person.they} {person.says/say}.
      weight: 40
    - text: There are eleven buckets on the floor at {place}, and the regulars know them by their notes. {Person.First} is the first to notice that they have all gone quiet.
      assumes: [weather]
      weight: 40
    - text: "{Person.First} came second in a radio talent contest once. The winner is on a hoarding opposite, forty feet high, enjoying a toothpaste."
      assumes: [broadcasts]
      weight: 40
    - text: Everyone at {place} owes the next one along, and the same ten dollars goes round every Friday. Tonight it has got as far as {person.first}.
      weight: 40
    - text: A man in a good overcoat looked at his watch, tipped far too much and told {person.first} to get an early night. It seemed like manners at the time.
      weight: 40
    - text: They have offered {person.first} two hundred to forget a face, and then five. It is not courage. It is just that nobody has ever wanted anything of {person.theirs} before, and {person.they} {person.likes/like} being asked.
      weight: 40
    - text: Somebody keeps whistling the one about the harbour lights. It was playing when {person.first} said no to a person with a car and a plan, and it has followed {person.them} about like a dog.
      assumes: [water, cars]
      weight: 40
    - text: "{Person.First} has a suitcase in a locker and has been leaving {city} on Monday for six years. This time {person.they} {person.has/have} gone so far as to cancel the milk."
      weight: 40
    - text: The cat at {place} is on the payroll as a night watchman, and is the only one on it who turns up. It looks at {person.first}, looks at the door, and resigns.
      weight: 40
    - text: "{Person.First} came to {place} to see a man about {noir.debt}. The man is out. He has left his apologies, and {threat}."
      weight: 40
    - text: There is a book being run at {place} on what will go wrong next. {Person.First} has a dollar on the ceiling. Nobody had {threat}.
      weight: 40
    - text: "{Rescued.First} has been drinking free on the story for weeks, and {person.first} bought the last round. It came with some advice about {place}. It was to stay away."
      weight: 40
    - text: "{Person.First} and {rescued.first} once gave each other an alibi, and have had to be friends ever since. Tonight was going to be the night they called it square."
      weight: 40
    - text: "{Missed.First} left a tab at {place}, and nobody has had the heart to close it. {Person.First} has been paying it down, a nickel at a time, and calls it a hobby."
      weight: 40
    - text: It is written on the back of a laundry ticket, in {person.first}'s shoe, and it bears on “{thread}”. The price was ten dollars. It is coming down by the second.
      weight: 40

  mask.danger.villain.idea:
    - text: The back door is usually bolted. Tonight it is held open with a folded racing paper, and a porter across town is looking at a new pair of shoes and feeling sick.
      assumes: [newspapers]
      weight: 40
    - text: The report is already typed. It blames the wiring, regrets {person.first}, and is dated tomorrow.
      assumes: [electricity]
      weight: 40
    - text: Lilies came to {place} at six, with no card. Somebody put them in water and said how nice.
      weight: 40
    - text: The street lamp throws it on the blind, twice life size. {Person.First} watches the shadow take its time, and thinks that it must be a trick of the light, and it is. The real thing is bigger.
      assumes: [roads]
      weight: 40
    - text: "{Person.First} gets to the telephone and the operator is very sweet. She says that she has been asked to keep {person.them} talking."
      assumes: [phones]
      weight: 40
    - text: Across from {place} a car is parked with one window down an inch. Every so often some ash comes out. Whoever it is has paid for a good seat.
      assumes: [cars]
      weight: 40
    - text: There is a drunk asleep round the corner with the evidence in his pockets. He was given a bath and a shave this morning, so as to look right in the photographs.
      assumes: [newspapers]
      weight: 40
    - text: The terms were ten per cent and a civil good morning. {Place} could have managed the ten per cent.
      weight: 40
    - text: It goes through {place} like a bailiff, best things first. {Person.First} is some way down the list, and can hear it being ticked.
      weight: 40
    - text: There is a policy on {person.first} that {person.they} never signed. It pays double on a weeknight, and it is four minutes to Saturday.
      weight: 40
    - text: The invoice says one clearance, at {place}, contents included. {Person.First} is contents. Under labour it says {threat}.
      weight: 40
    - text: "{Person.First} is offered a cigarette, a chair and a last chance to have been somewhere else. Then the polite man leaves {place} to {threat}."
      assumes: [engines]
      weight: 40
    - text: "A receipt is pinned up at {place}, made out to {hero}. It says: to one {rescued.first}, taken without paying. Received in exchange, one {person.first}."
      weight: 40

  mask.danger.save.idea:
    - text: '{Hero} rings a crane driver who has been hoping for nine years that this call would not come. {Person.First} leaves by the skylight, in a cargo net. "Now we''re square," says the driver. They are not.'
      assumes: [phones, engines]
      weight: 40
    - text: '"The building is surrounded," says {hero}, and it is, by other buildings. It buys four seconds. {Person.First} needs three.'
      weight: 40
    - text: "{Person.First} goes down the laundry chute with {hero}'s boot for encouragement. Afterwards {person.they} {person.gets/get} out a purse. {Hero} takes a nickel, so that it will not be a favour."
      weight: 40
    - text: The gutter over {place} has been blocked since the last election, and is holding about a ton. {Hero} hits the bracket. In the confusion two wet people leave.
      assumes: [weather]
      weight: 40
    - text: Every door at {place} is dusty but one, and that one is a wardrobe. {Hero} walks {person.first} through the coats and out into the next block.
      weight: 40
    - text: It is nothing much. A window, a drainpipe, some luck. {Hero} puts {person.first} in a cab, and then stands in a doorway until the hands will work a match.
      assumes: [cars]
      weight: 40
    - text: "{Hero} puts out the one light and moves {person.first} six feet to the left. It is an old trick. So is breathing."
      weight: 40
    - text: When {hero} hauls {person.first} over the sill, somebody else's watch falls out of {person.their} coat. They both look at it. "Nasty night," says {hero}, and nudges it down a drain.
      weight: 40
    - text: The police get a statement saying that {person.first} was never there. By the time they take it down, thanks to a coal hole and a borrowed hat, it is very nearly true.
      assumes: [police]
      weight: 40
    - text: "{Hero} takes {person.first} by the elbow and says to walk as if they had paid. They go out through the middle of it at a stroll, arguing about a restaurant."
      weight: 40
    - text: "{Hero} has been in some crooked games, and knows when to kick over the table. {Person.First} is out of {place} before anyone has explained it to {threat}."
      weight: 40
    - text: "It is not much of a living: {gift}. But it gets {person.first} out of {place} with both shoes, and {hero} has known lawyers do less for more."
      weight: 40

  mask.danger.triumph.idea:
    - text: "{Hero} comes out of {place} with {person.first} on one arm and the loan book under the other. The book is left open on the kerb. By morning the rain has forgiven everybody."
      assumes: [roads, weather]
      weight: 40
    - text: The doorman has had fifty dollars to study his shoes. He watches {hero} go back in for the third time, says a short word, and takes off his gloves.
      weight: 40
    - text: '"Smith," says the first witness, as usual. Then she looks at {person.first}, alive, drinking soup. "No. Wait. It''s got two Ks in it. I''ll spell it."'
      weight: 40
    - text: "{Hero} stands in front of {person.first} and declines to move. It has been so long since anyone in {district} declined anything that the trouble does not know the procedure."
      weight: 40
    - text: One cab turns its headlamps on {place}, so that {hero} can see. Then the whole rank does. They bring out everybody, and not one meter is running.
      assumes: [cars]
      weight: 40
    - text: It was fixed from top to bottom, so {hero} goes in sideways. {Person.First} is saved, the crooked bets all lose, and the soup kitchen, which put a dollar on out of loyalty, gets a new roof.
      assumes: [sky]
      weight: 40
    - text: "{Hero} carries {person.first} out and is caught smiling by a press photographer. He looks at the plate for a long time, and takes it home instead."
      assumes: [newspapers]
      weight: 40
    - text: They were giving forty to one at {place} on {person.first}, and evens on {threat}. Three bookmakers leave town. One of them stops to shake hands.
      weight: 40

  mask.danger.injury.idea:
    - text: "{Hero} shoves {person.first} clear and takes delivery. The next thing is a ceiling, with a stain on it like a judge, and somebody asking who is going to pay for the sheets."
      weight: 40
    - text: Two ribs, one tooth, one hat. Labour extra. {Person.First} has not a scratch, and {hero} tries not to hold it against {person.them}.
      weight: 40
    - text: The doctor works behind a fishmonger's, for the ice. He takes out what was meant for {person.first}, drops it in a saucer, and asks if {hero} wants it wrapped.
      weight: 40
    - text: There is time to duck. But {person.first} is standing just behind, being the kind of person things happen to, and so {hero} admires the view.
      weight: 40
    - text: "{Hero} holds the shutter up with a shoulder until {person.first} is through. The shoulder will be able to forecast rain from now on, for what that is worth in {city}."
      assumes: [weather]
      weight: 40
    - text: "{Hero} has a short conversation with {threat}. {Person.First} slips out during the part that {hero} cannot remember."
      weight: 40

  mask.danger.collateral.idea:
    - text: "{Hero} gets to {person.first} through the wall of a lunch counter. The owner stands in what was the pie case. He let the policy go in March, to buy the pie case."
      weight: 40
    - text: There is a car handy, long and cream-coloured, and {hero} uses it as a doorstop. {Person.First} reads the name on the licence and goes pale for the first time tonight.
      assumes: [cars]
      weight: 40
    - text: It is {person.first} or the envelope. {Hero} watches two years of sworn statements sail down the gutter, in good order, like a regatta.
      assumes: [weather]
      weight: 40
    - text: "{Person.First} lives. They pick up the night watchman for the damage, because he has a record and is nearby. {Hero} sends cigarettes, and knows what that is worth."
      assumes: [engines]
      weight: 40
    - text: "{Hero} brings down the big sign to make a bridge for {person.first}. It was the only light on that street, and the nurses used to walk home by it."
      assumes: [roads, electricity]
      weight: 40
    - text: The adjuster walks round {place} twice, and asks which part was {threat}. {Person.First} points, loyally, at all of it. He was not born yesterday.
      weight: 40

  mask.danger.loss.idea:
    - text: "{Hero} stopped to be clever with a doorman. It took eight seconds and it was a good line. Afterwards there is {person.first}'s hat, going slowly round in the gutter."
      assumes: [weather]
      when: not losing
      tags: [death]
      weight: 40
    - text: "{Person.First} owed sixty dollars, in five places. {Hero} goes round and pays it. At the last they say that there must be some mistake, {person.first} never had a friend with twelve dollars."
      when: not losing
      tags: [death]
      weight: 40
    - text: The form has a box for the cause, an inch long. {Hero} could fill a book, with an index of names, and {hero.their} own would be in it under Late.
      when: not losing
      tags: [death]
      weight: 40
    - text: "{Person.First} had asked somebody to keep a seat warm, and would only be a minute. {Hero} goes and sits in it, and waits to be asked."
      when: not losing
      tags: [death]
      weight: 40
    - text: The report gives four lines to {threat}. {Person.First} gets one, with the name spelled wrong. {Hero} goes down to the office and waits until they change it.
      when: not losing
      tags: [death]
      weight: 40

  mask.downfall.fear.idea:
    - text: Everybody in {city} is getting by on money that somebody has been too decent or too lazy to ask for. What it dreads is one tidy person with a complete list.
      weight: 200

  mask.downfall.belief.idea:
    - text: '"Believe is a big word. But you''re the only one in this town who ever did me a turn and didn''t write it down, and I hate owing. Get up."'
      weight: 200

  mask.private.quiet.idea:
    - text: They share a flask and discuss the dogs. {Person.First} says that there is a sure thing coming in {district}, and that it is not a dog.
      when: not fallen
      weight: 40
    - text: '"I only mention it," says {person.first}, "but we''ve ordered a lot of cement for people who aren''t building anything."'
      when: not fallen
      weight: 40

  mask.peaceful.villain.idea:
    - text: A quiet man calls at the grocer's, the laundry and the bar, and pays off everything that {self.first} owes. He asks for the receipts.
      when: not wounded
      weight: 40
    - text: Three judges and a coroner get the same case of wine. None of them knows yet what it is for.
      when: not wounded
      weight: 40
