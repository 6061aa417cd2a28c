# Adapts Anyone Can Wear the Mask by Jeff Stormer, which is based on Beyond the Rift by Dee Pennyway.
# This file is under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/
game: mask

words:
  mask.act.origin: "Prologue: How It Started"
  mask.act.days: "Act One: The Night Shift"
  mask.act.downfall: "Act Two: The Bill Comes"
  mask.act.uprising: "Act Three: Settling Up"
  mask.act.epilogue: "Epilogue: A Break in the Weather"

  mask.origin.city.told:
    - "{City} is {size}, and it rains on all four parts: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}. Nobody moves here. They run out of fare."
    - text: "{City} has four parts, and it rains on all of them: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}. Nobody moves here. They run out of fare."
      when: not size

  mask.origin.hero.told:
    - "What it has instead of justice is {hero}: {level}, {source}. {Hero.Their} gift is {hero.note}. By day {hero.they} {hero.is/are} {self}, and behind with the rent."
    - text: What it has instead of justice is {hero}, whose gift is {hero.note}. By day {hero.they} {hero.is/are} {self}, and behind with the rent.
      when: not level

  mask.origin.home.told: Home is {home}, in {district}. It keeps out most of the rain.

  mask.origin.first_night:
    - Everybody in {city} owes somebody. Whom do you owe, and how did it lead to the mask?
    - There was one night when you looked the other way. What did you do the night after?

  mask.origin.streets: A cab takes you from {district_clubs} to {district_spades} the long way. Who owns each district, and how can you tell from the back seat?

  # `when` keeps a row to the scenes it fits. `again` is filled when a known place is coming back.
  mask.danger.place:
    - text: The telephone rings at ten past three. Where in {district}?
      when: not again
    - text: There is an address in {district} on the back of a matchbook. What is it?
      when: not again
    - text: A cabbie will take you anywhere in {district} but one place. Which?
      when: not again
    - text: Somebody in {district} has missed a payment. Where?
      when: not again
    - text: The patrol cars are all leaving {district}. What are they driving away from?
      when: not again
    - text: A shoeshine sells you a tip about {district}. Where does it send you?
      when: not again
    - text: An ambulance is parked in {district}, early. Outside what?
      when: not again
    - text: The bookmakers have stopped taking bets on one address in {district}. Which?
      when: not again
    - text: Your bad knee says {district}. Where?
      when: not again
    - text: A woman in wet furs gives you an address in {district}, and leaves. Where is it?
      when: not again
    - text: One light is still on in {district}. Where?
      when: [not again, wounded]
    - text: Who in {district} has not paid the new management? Name the place.
      when: [not again, wounded]
    - Your feet know this part of {district}. Is it {again} once more?
    - Some addresses never learn. Is it {again}, or somewhere new?

  # A row that names an empty slot is passed over: {last_struck} waits until a threat returns.
  mask.danger.opens:
    - text: "{Place}, after midnight. There is {noir.rain}, and there is {threat}."
      when: not last_struck
    - text: "{District} thought that it had every kind of trouble. It did not have {threat}."
      when: not last_struck
    - text: "The tip costs {hero} two dollars: {threat}, at {place}. It would have been cheap at five."
      when: not last_struck
    - text: Somebody at {place} has been told to pay or else. Or else turns out to be {threat}.
      when: not last_struck
    - text: Nobody at {place} saw anything. What they did not see is {threat}.
      when: not last_struck
    - text: The desk sergeant writes down {threat}, looks at it, and goes to lunch. That leaves {place} to {hero}.
      when: [not last_struck, not wounded]
    - "{Hero} has just got both shoes dry when word comes from {place} of {threat}."
    - The insurance on {place} ran out at noon. At five past there is {threat}.
    - It is a slow night at {place} until {threat} turns up without a reservation.
    - "{Hero} is at {place} to see a man about {noir.debt}. The man is out. {Threat} is in."
    - First comes {noir.rain}. Behind it, making for {place}, comes {threat}.
    - There is a coffee going cold on a counter in {district}. {Hero} has gone to see about {threat}.
    - The sign over {place} has lost three letters. By what is left, {hero} can make out {threat}.
    - "{District} has {noir.rain}, which it is used to, and {threat}, which it is not."
    - The file on {last_struck} was marked closed. Nobody told {threat}, which is now at {place}.
    - "{Threat} made bail after {last_struck}, in a manner of speaking."
    - text: "Same trouble, different address: {threat}, at {place}."
      when: last_struck
    - "{Hero} still has the cough from {last_struck}. Now {threat} has come to {place} to ask after it."
    - What happened at {last_struck} was the down payment. {Threat} has come to {place} for the rest.
    - "The Ledger keeps the headline from {last_struck} set up in type. Tonight it only has to change the address: {threat}, at {place}."
    - text: Nothing stays buried in {city}, with this water table. {Threat} is up again, at {place}.
      when: last_struck
    - text: "{Hero} would know it anywhere, and knows it at {place}: {threat}."
      when: last_struck
    - They arrested somebody for {last_struck}. He has a good alibi tonight, when {threat} comes to {place}.
    - text: You could have got nine to one against {threat} coming back. Somebody at {place} should have taken it.
      when: last_struck
    - "{Threat} has done well since {last_struck}, and can afford {place}."
    - text: The wreath for {lost_here} is still dripping at {place} when {threat} comes.
      when: last_lost
      weight: 9
    - text: "{Saved_here} still drinks free on the story of {place}. Here comes another, and it is {threat}."
      weight: 5
    - text: "{Villain} holds the paper on all of {district} now. {Threat} is the reminder."
      weight: 4
    - text: "{Place} is a week behind with {villain}. There is no second letter, only {threat}."
      weight: 4
    - text: The police have new badges and the same instructions. Nobody comes to {place} but {threat}.
      when: wounded
      tags: [police]
      weight: 4
    - text: The neon is off all over {district}. It turns out that {threat} does not need it.
      when: wounded
      weight: 4
    - text: There are forty people sleeping at {place} because it has a roof. {Threat} has heard about the roof.
      when: wounded
      weight: 4
    - text: The smart money has left {district}. The other kind is at {place}, facing {threat}.
      when: wounded
      weight: 4
    - text: There is nothing left to take from {place}. {Threat} has come to make sure.
      when: scarred
      weight: 9

  mask.danger.person:
    - text: Holding the short straw is {person}, {person.note}.
      when: not met_before
    - text: Everybody with any sense has left. That leaves {person}, {person.note}.
      when: not met_before
    - text: The wrong place and the wrong time have agreed on {person}, {person.note}.
      when: not met_before
    - text: "{Person} only came in out of the rain: {person.note}."
      when: not met_before
    - text: Nobody has paid to protect {person}, {person.note}.
      when: not met_before
    - text: One hat is still on the rack. It belongs to {person}, {person.note}.
      when: not met_before
    - text: The bill is about to be handed to {person}, {person.note}.
      when: not met_before
    - text: Tomorrow's page nine has two lines free for {person}, {person.note}.
      when: not met_before
    - text: A match flares, and there is {person}, {person.note}.
      when: not met_before
    - text: Luck has just walked out on {person}, {person.note}.
      when: not met_before
    - text: There is always one who stays to lock up. Tonight it is {person}, {person.note}.
      when: not met_before
    - text: On the wrong side of the door is {person}, {person.note}.
      when: not met_before
    - text: "{Person} has the worst seat in the house."
      when: not met_before
    - text: And there is {person}, who already owes {hero} one.
      when: met_before
    - text: "{Person} again. Some people should stay in."
      when: met_before
    - text: "{Person} is becoming a regular."
      when: met_before

  mask.danger.save.told:
    - The house loses one.
    - "{Hero} comes in with the draught."
    - The obituary desk can stand down.
    - It is not pretty, but nobody is paying for pretty.
    - Somebody's number comes up, and {hero} puts it back.
    - There are wet footprints, and then there is {hero}.
    - "{Person.First} is going to get older after all."
    - Once in a while the long shot comes in.
    - "{Hero} was not asked, and comes anyway."
    - "{District} is a life up on the night."
    - A voice behind {person.first} says to duck.
    - It takes about as long as a match.
    - text: "{Villain} will have to write this one off."
      weight: 4

  mask.danger.triumph.told:
    - For a whole minute, it stops raining.
    - Even the bookmakers take their hats off.
    - There are witnesses, and for once they admit it.
    - Nobody in {district} believes in anything. It is going to be harder after this.
    - The Ledger sends out for bigger type.
    - They will tell this one in bars, and for once have to tone it down.
    - "{Hero} forgets to be tired."
    - Somebody at {place} starts to clap, and is not being sarcastic.

  mask.danger.injury.told:
    - "{Hero} picks up the bill."
    - The floor comes up and introduces itself.
    - It was a good coat, too.
    - "{Hero} has been hit by experts. This is up there."
    - Somebody has to be the cushion.
    - "{Hero} puts it on the slate, with the other ribs."

  mask.danger.collateral.told:
    - "{Person} walks away. {Place} does not."
    - Somewhere an insurance man wakes up screaming.
    - "{Hero} pays with other people's money."
    - It goes down as storm damage.
    - "{District} had one nice thing."
    - Now the rain can get in there too.

  mask.danger.opposed:
    - "{Enemy} has bought the whole block a night off."
    - Two large overcoats are waiting outside, with the compliments of {enemy}.
    - The fire brigade has been held up by roadworks. The road belongs to {enemy}.
    - "{Enemy} has money on this, and not on {hero}."
    - A lawyer for {enemy} meets {hero} on the step, with an injunction.
    - "{Enemy} has already told the papers whose fault it was."

  mask.downfall.opens:
    - The rain stops, and nobody likes it. Every debt in {city} has been bought by the same party, and they all fall due tonight.
    - All those cases had one client. {Hero} works it out about a minute too late to be any use.

  mask.downfall.arrives: The name at the bottom of every contract is {villain}. {City} reads the small print at {place}.
  mask.downfall.silence: Afterwards the rain comes back to see what it missed. In a gutter in {district}, {hero} is still breathing, out of habit.
  mask.crisis.opens: "{City} has pawned everything but the weather. {Villain} holds the tickets."
  mask.uprising.opens: "{Hero} puts on a clean shirt and walks to {place}. {Villain} has poured two glasses."
  mask.uprising.lost: "{Villain} opens the account book and reads out what {hero} owes."
  mask.uprising.saved: Down in the street, umbrellas are gathering. {City} has been keeping books too.
  mask.uprising.won: "{Villain} is finished. Over the docks the sky turns the colour of weak tea, which in {city} counts as dawn."
  mask.epilogue.opens: Somebody will have the racket going again by spring. But it is not spring yet, and the coffee is hot.
  mask.epilogue.saved: These people owe {hero} their lives. {Hero.They} {hero.has/have} lost the paperwork.
  mask.epilogue.closes: At {home}, {self} sleeps with the window open. The telephone has the decency to wait.

tables:
  mask.lairs:
    replace: true
    rows:
      - the counting room of the casino
      - the vault of the Merchants' Bank
      - the judge's own bench
      - the ballroom of the drowned hotel
      - the liner that never cleared customs
      - the penthouse above the clouds

  # The built-in questions suit any mood, so ours join them. The weight puts ours first.
  mask.danger.city:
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
      weight: 30
    - text: What song is playing at {place}, and why can {person} not stand it?
      weight: 30
    - text: Somebody at {place} left five minutes early. What did they say to {person} on the way out?
      weight: 30

  mask.danger.villain:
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

  mask.danger.save:
    - text: What favour do you call in to get {person} out, and who is sorry to hear from you?
      weight: 30
    - text: You have nothing in your hand. How do you bluff {person} to safety?
      weight: 30
    - text: How do you get {person} out, and what do you tell the police instead?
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
      weight: 30
    - text: You save {person} and find out what {person.they} did. What do you decide not to have seen?
      weight: 30

  mask.danger.triumph:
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
    - text: What do you do for {person} that spoils your reputation as a cynic?
      weight: 30

  mask.danger.injury:
    - text: You get {person} out, and the lights go off. Where do you wake up?
      weight: 30
    - text: What do you take for {person}, and which struck-off doctor sews it up?
      weight: 30
    - text: List the damage like a garage bill. What did saving {person} come to?
      weight: 30
    - text: You saw it coming at {place}, and stood there. Why?
      weight: 30

  mask.danger.collateral:
    - text: You save {person}. Who at {place} was not insured?
      weight: 30
    - text: Whom do you owe after tonight at {place}, and what will they want?
      weight: 30
    - text: What evidence goes down the drain while you are saving {person}?
      weight: 30
    - text: Who takes the blame for what you did at {place}, and do you let them?
      weight: 30

  mask.danger.loss:
    - text: Who is going to be left with {person}'s debts, and what do you do about it?
      when: not losing
      weight: 30
    - text: The report on {person} says misadventure. What would yours say?
      when: not losing
      weight: 30

  # An id that ends in .idea answers its question, for a stuck writer and for `solo demo`.
  mask.origin.first_night.idea:
    - text: "{Self.First} was paid twenty dollars to have been looking at a shop window. The man they came for had a hat with a fishing fly in it. The twenty is still in a drawer, and the mask is the interest."
      weight: 200
    - text: A stranger once stood bail for {self.first}, left no name, and was not heard of again. It could have been anybody in {city}. So it has to be everybody, one at a time.
      weight: 200

  mask.origin.streets.idea:
    - text: The driver keeps four saints on the dashboard and turns a different one to the front at each border. {District_clubs} belongs to the union and {district_diamonds} to the bank. {District_hearts} belongs to somebody's aunt. In {district_spades} he lays them all face down.
      weight: 200

  mask.origin.room.idea:
    - text: Three envelopes with windows in them, and a saucepan under the leak, nearly full. The mask goes in the biggest envelope. It is the one place where nobody would ever look, {self.first} included.
      weight: 200

  mask.danger.city.idea:
    - text: "{Person.First} has the money in a sock, all but four dollars, and has been rehearsing a joke to cover the four dollars. It is not a bad joke. It is a pity about the timing."
      weight: 40
    - text: There is a chandelier at {place} from when people expected better. It has one bulb now, and {person.first} stands under it to read a letter for the ninth time.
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
      weight: 40
    - text: "{Person.First} came second in a radio talent contest once. The winner is on a hoarding across the street, forty feet high, enjoying a toothpaste."
      weight: 40
    - text: Everyone at {place} owes the next one along, and the same ten dollars goes round every Friday. Tonight it has got as far as {person.first}.
      weight: 40
    - text: A man in a good overcoat looked at his watch, tipped far too much and told {person.first} to get an early night. It seemed like manners at the time.
      weight: 40
    - text: They have offered {person.first} two hundred to forget a face, and then five. It is not courage. It is just that nobody has ever wanted anything of {person.theirs} before, and {person.they} {person.likes/like} being asked.
      weight: 40
    - text: Somebody keeps whistling the one about the harbour lights. It was playing when {person.first} said no to a person with a car and a plan, and it has followed {person.them} about like a dog.
      weight: 40
    - text: "{Person.First} has a suitcase in a locker and has been leaving {city} on Monday for six years. This time {person.they} {person.has/have} gone so far as to cancel the milk."
      weight: 40
    - text: The cat at {place} is on the payroll as a night watchman, and is the only one on it who turns up. It looks at {person.first}, looks at the door, and resigns.
      weight: 40

  mask.danger.villain.idea:
    - text: The back door is usually bolted. Tonight it is held open with a folded racing paper, and a porter across town is looking at a new pair of shoes and feeling sick.
      weight: 40
    - text: The report is already typed. It blames the wiring, regrets {person.first}, and is dated tomorrow.
      weight: 40
    - text: Lilies came to {place} at six, with no card. Somebody put them in water and said how nice.
      weight: 40
    - text: The street lamp throws it on the blind, twice life size. {Person.First} watches the shadow take its time, and thinks that it must be a trick of the light, and it is. The real thing is bigger.
      weight: 40
    - text: "{Person.First} gets to the telephone and the operator is very sweet. She says that she has been asked to keep {person.them} talking."
      weight: 40
    - text: Across from {place} a car is parked with one window down an inch. Every so often some ash comes out. Whoever it is has paid for a good seat.
      weight: 40
    - text: There is a drunk asleep round the corner with the evidence in his pockets. He was given a bath and a shave this morning, so as to look right in the photographs.
      weight: 40
    - text: The terms were ten per cent and a civil good morning. {Place} could have managed the ten per cent.
      weight: 40
    - text: It goes through {place} like a bailiff, best things first. {Person.First} is some way down the list, and can hear it being ticked.
      weight: 40
    - text: There is a policy on {person.first} that {person.they} never signed. It pays double on a weeknight, and it is four minutes to Saturday.
      weight: 40

  mask.danger.save.idea:
    - text: '{Hero} rings a crane driver who has been hoping for nine years that this call would not come. {Person.First} leaves by the skylight, in a cargo net. "Now we''re square," says the driver. They are not.'
      weight: 40
    - text: '"The building is surrounded," says {hero}, and it is, by other buildings. It buys four seconds. {Person.First} needs three.'
      weight: 40
    - text: "{Person.First} goes down the laundry chute with {hero}'s boot for encouragement. Afterwards {person.they} {person.gets/get} out a purse. {Hero} takes a nickel, so that it will not be a favour."
      weight: 40
    - text: The gutter over {place} has been blocked since the last election, and is holding about a ton. {Hero} hits the bracket. In the confusion two wet people leave.
      weight: 40
    - text: Every door at {place} is dusty but one, and that one is a wardrobe. {Hero} walks {person.first} through the coats and out into the next street.
      weight: 40
    - text: It is nothing much. A window, a drainpipe, some luck. {Hero} puts {person.first} in a cab, and then stands in a doorway until the hands will work a match.
      weight: 40
    - text: "{Hero} puts out the one light and moves {person.first} six feet to the left. It is an old trick. So is breathing."
      weight: 40
    - text: When {hero} hauls {person.first} over the sill, somebody else's watch falls out of {person.their} coat. They both look at it. "Nasty night," says {hero}, and nudges it down a drain.
      weight: 40
    - text: The police get a statement saying that {person.first} was never there. By the time they take it down, thanks to a coal hole and a borrowed hat, it is very nearly true.
      weight: 40
    - text: "{Hero} takes {person.first} by the elbow and says to walk as if they had paid. They go out through the middle of it at a stroll, arguing about a restaurant."
      weight: 40

  mask.danger.triumph.idea:
    - text: "{Hero} comes out of {place} with {person.first} on one arm and the loan book under the other. The book is left open on the kerb. By morning the rain has forgiven everybody."
      weight: 40
    - text: The doorman has had fifty dollars to study his shoes. He watches {hero} go back in for the third time, says a short word, and takes off his gloves.
      weight: 40
    - text: '"Smith," says the first witness, as usual. Then she looks at {person.first}, alive, drinking soup. "No. Wait. It''s got two Ks in it. I''ll spell it."'
      weight: 40
    - text: "{Hero} stands in the road in front of {person.first} and declines to move. It has been so long since anyone in {district} declined anything that the trouble does not know the procedure."
      weight: 40
    - text: One cab turns its headlamps on {place}, so that {hero} can see. Then the whole rank does. They bring out everybody, and not one meter is running.
      weight: 40
    - text: It was fixed from top to bottom, so {hero} goes in sideways. {Person.First} is saved, the crooked bets all lose, and the soup kitchen, which put a dollar on out of loyalty, gets a new roof.
      weight: 40
    - text: "{Hero} carries {person.first} out and is caught smiling by a press photographer. He looks at the plate for a long time, and takes it home instead."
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
      weight: 40

  mask.danger.collateral.idea:
    - text: "{Hero} gets to {person.first} through the wall of a lunch counter. The owner stands in what was the pie case. He let the policy go in March, to buy the pie case."
      weight: 40
    - text: There is a car handy, long and cream-coloured, and {hero} uses it as a doorstop. {Person.First} reads the name on the licence and goes pale for the first time tonight.
      weight: 40
    - text: It is {person.first} or the envelope. {Hero} watches two years of sworn statements sail down the gutter, in good order, like a regatta.
      weight: 40
    - text: "{Person.First} lives. They pick up the night watchman for the damage, because he has a record and is nearby. {Hero} sends cigarettes, and knows what that is worth."
      weight: 40
    - text: "{Hero} brings down the big sign to make a bridge for {person.first}. It was the only light on that street, and the nurses used to walk home by it."
      weight: 40

  mask.danger.loss.idea:
    - text: "{Hero} stopped to be clever with a doorman. It took eight seconds and it was a good line. Afterwards there is {person.first}'s hat, going slowly round in the gutter."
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

  mask.downfall.fear.idea:
    - text: Everybody in {city} is getting by on money that somebody has been too decent or too lazy to ask for. What it dreads is one tidy person with a complete list.
      weight: 200

  mask.downfall.belief.idea:
    - text: '"Believe is a big word. But you''re the only one in this town who ever did me a turn and didn''t write it down, and I hate owing. Get up."'
      weight: 200

  mask.private.quiet.idea:
    - text: They share a flask and discuss the horses. {Person.First} says that there is a sure thing coming in {district}, and that it is not a horse.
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
