# Adapts Anyone Can Wear the Mask by Jeff Stormer, which is based on Beyond the Rift by Dee Pennyway.
# This file is under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/
game: mask

words:
  mask.act.origin: "Prologue: First Light"
  mask.act.days: "Act One: In Orbit"
  mask.act.downfall: "Act Two: Eclipse"
  mask.act.uprising:
    - "Act Three: Daybreak"
  mask.act.epilogue: "Epilogue: Onward"

  mask.origin.city.told:
    - "{City} is {size}, under sail: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}. Its builders were homesick, and brought everything, down to the bees, the frogs and the teaspoons."
    - text: "{City} turns among the stars with its doors open: {district_clubs}, {district_diamonds}, {district_hearts} and {district_spades}. Its builders were homesick, and brought everything, down to the bees, the frogs and the teaspoons."
      when: not size

  mask.origin.hero.told:
    - "Nine hundred peoples live here, and all of them have a word for {hero}: {level}, {source}. {Hero.Their} gift is {hero.note}. Hardly any know that {hero.they} {hero.is/are} {self}."
    - text: Nine hundred peoples live here, and all of them have a word for {hero}, whose gift is {hero.note}. Hardly any know that {hero.they} {hero.is/are} {self}.
      when: not level

  mask.origin.home.told: Home is {home}, in {district}. Beyond it tonight is {cosmic.sky}.

  mask.origin.first_night:
    - Tell the first time you saw all of {city} at once, from outside. What made you put on the mask?
    - A call for help came from a very long way off. How did you come to be the one who answered?

  mask.origin.streets: A newcomer has just landed from {cosmic.far}. Take them from {district_clubs} to {district_spades}. How do the light and the gravity change on the way?

  # `when` keeps a row to the scenes it fits. `again` is filled when a known place is coming back.
  mask.danger.place:
    - text: A beacon turns gold over {district}. Where?
      when: not again
    - text: Every telescope in {district} swings the same way. Towards what?
      when: not again
    - text: Someone in {district} is calling for help in six languages. From where?
      when: not again
    - text: The tea is leaning in every cup in {district}. Towards where?
      when: not again
    - text: There is one star too many over {district}, and it is growing. What is under it?
      when: not again
    - text: The city's mind clears its throat, and asks for {hero} in {district}. Where?
      when: not again
    - text: The rescue tugs of {district} are launching. Where to?
      when: not again
    - text: "{Hero} looks up, across the ring, and sees trouble in {district}. Where?"
      when: not again
    - text: The whales are singing a warning off {district}. What is nearest?
      when: not again
    - text: Dawn reaches all of {district} but one place. Which?
      when: not again
    - text: Someone in {district} is signalling with a hand mirror. From where?
      when: [not again, wounded]
    - text: One place in {district} is still warm. Which?
      when: [not again, wounded]
    - The orbit brings {hero} back over {district}. Is it {again} once more?
    - "{Hero} knows that beacon. Is it {again}, or somewhere new?"

  # A row that names an empty slot is passed over: {last_struck} waits until a threat returns.
  # A threat may be plural or long, so it ends its sentence.
  mask.danger.opens:
    - text: Over {place} there is {cosmic.sky}. Just to the left of it is {threat}.
      when: not last_struck
    - text: "It has come all the way from {cosmic.far}, and it stops at {place}: {threat}."
      when: not last_struck
    - text: The astronomers are delighted with their discovery, until they work out that it is at {place}. It is {threat}.
      when: not last_struck
    - text: Every language spoken at {place} is about to need a word for {threat}.
      when: not last_struck
    - text: The universe is very large, and has room for nearly anything. At {place} it has found room for {threat}.
      when: not last_struck
    - text: The mirrors tilt, morning pours down {district}, and there at {place} is {threat}.
      when: not wounded
    - Outside there is {cosmic.sky}. Inside, the plates begin to ring, and at {place} there is {threat}.
    - "The arrivals board in {district} flickers and adds a line. Due now, at {place}: {threat}."
    - Everything loose at {place} rises an inch. Then comes {threat}.
    - The chance was one in a billion, but {city} has been travelling a long time. At {place} it meets {threat}.
    - From across the ring it looks like a spark at {place}. Close to, it is {threat}.
    - A pilot in from {cosmic.far} says that something followed her. It has stopped at {place}, and it is {threat}.
    - text: All over {district}, people are holding their children up to see. Then they understand that it is {threat}.
      when: not wounded
    - "It has been in the almanac since {last_struck}, and it is early at {place}: {threat}."
    - Three theses have been begun since {last_struck}. At {place} they are all disproved by {threat}.
    - text: "The hull knows that note. It is back, and at {place}: {threat}."
      when: last_struck
    - "It has been once round a star since {last_struck}, and comes in again at {place}: {threat}."
    - "What came to {last_struck} is coming to {place}, as surely as an eclipse: {threat}."
    - It was last seen at {last_struck}. But space is curved, and here at {place} is {threat}.
    - text: Of all the lights in the galaxy, it has picked {city} again. At {place} there is {threat}.
      when: last_struck
    - "The city's mind has seen this at {last_struck}, and is sorry to see it at {place}: {threat}."
    - text: The same stars are over {place} as when {lost_here} was lost. Across them passes {threat}.
      when: last_lost
      weight: 9
    - text: "{Villain} has turned the mirrors away from {district}. Out of the long night comes {threat}."
      weight: 4
    - text: Everything in {city} turns about {villain} now. What swings down on {place} is {threat}.
      weight: 4
    - text: There is frost on the inside of {district}. Over it, towards {place}, comes {threat}.
      when: wounded
      weight: 4
    - text: No ship has called since the Downfall. The first thing to arrive at {place} is {threat}.
      when: wounded
      weight: 4
    - text: The ring is turning slower now, and everything in {district} is too light. Towards {place}, in long bounds, comes {threat}.
      when: wounded
      weight: 4
    - text: You can see stars through what is left of {place}. Between them comes {threat}.
      when: scarred
      weight: 9

  # `known` is someone already in the story, and `met_before` someone already saved.
  mask.danger.person:
    - text: Very small against it is {person}, {person.note}.
      when: not met_before
    - text: Plot its course, and the line runs through {person}, {person.note}.
      when: not met_before
    - text: With all of space to miss in, it is making for {person}, {person.note}.
      when: not met_before
    - text: Out of nine hundred peoples, it comes down to {person}, {person.note}.
      when: not met_before
    - text: "The open channel has one name on it: {person}, {person.note}."
      when: not met_before
    - text: "A new point of light goes on the chart: {person}, {person.note}."
      when: not person.known
    - text: Inside the shadow of it is {person}, {person.note}.
      when: not met_before
    - text: The city's mind counts everyone out, and stops at {person}, {person.note}.
      when: not met_before
    - text: The beacon is burning gold for {person}, {person.note}.
      when: not met_before
    - text: "{Person} is exactly where the orbits cross."
      when: not met_before
    - text: The universe is not so large after all. It is {person}.
      when: [person.known, not met_before]
      weight: 20
    - text: "This light is on the chart already: {person}."
      when: [person.known, not met_before]
      weight: 20
    - text: So many strangers under so many stars, and it has to be {person}.
      when: [person.known, not met_before]
      weight: 20
    - text: "{Person} has come round again, like a comet."
      when: met_before
    - text: And there is {person}, saved once already.
      when: met_before
    - text: The odds against its being {person} again are astronomical. This is the place for that.
      when: met_before

  mask.danger.save.told:
    - Of all the ways that this could go, there is one good one. {Hero} finds it.
    - It is a long way, and it is not too far.
    - The universe is mostly empty, but not just here.
    - "{Hero} is inside the margin of error."
    - Two orbits meet.
    - "{Person.First} will see the stars go round again."
    - The open channel has good news, for a change.
    - Nothing falls for ever.
    - The beacon over {district} goes back to blue.
    - "{City} sails on, with everyone aboard."
    - The sums say no, by a little. {Hero} rounds up.
    - The city's mind counts again, and is happy.
    - text: There is one light that {villain} has not put out.
      weight: 4

  mask.danger.triumph.told:
    - They will see this from {cosmic.far}, in time.
    - For a moment {city} has one star more.
    - Somebody at {place} begins joining up stars into the shape of {hero}.
    - Every ship in port sounds its horn.
    - A law of nature makes an exception.
    - The translators give up, because everyone is making the same noise.
    - The whales come in close to look.
    - It is morning in {district}, hours early.

  mask.danger.injury.told:
    - It was on course for {person}. It gets {hero}.
    - Even stars burn something.
    - Nothing is lost in the universe. The harm only changes hands.
    - All that speed has to go somewhere.
    - "{Hero} does not come through it whole."
    - Something has to be the heat shield.

  mask.danger.collateral.told:
    - "{Person} is safe. The charts of {place} will need correcting."
    - The shock will be a long time going round {district}.
    - For every action there is a reaction, and this one falls on {place}.
    - Out here, nothing is easy to replace.
    - The pieces are very beautiful, going away.
    - "{Hero} lightens the ship."

  mask.danger.opposed:
    - Everything in {district} orbits {enemy}, and {hero} must go against the spin.
    - The locks of {district} open for {enemy}, and slowly for anyone else.
    - There is no approach to {place} that does not pass through the shadow of {enemy}.
    - Things weigh more in {district}, so near to {enemy}.
    - The open channel is not so open where {enemy} has a say.
    - Every course through {district} bends a little towards {enemy}.

  mask.downfall.opens:
    - The stars go out from left to right, like someone running a hand along a shelf. Somebody has arrived.
    - Morning is due at six, and does not come. Something is standing between {city} and its star.

  mask.downfall.arrives: The name is {villain}. It is heard at {place}, in every language at once.
  mask.downfall.silence: "{City} drifts, with its lamps out. In all that cold there is one speck still warm, and it is {hero}."

  mask.downfall.belief:
    - "{Hero} saved {last_saved} once. Now somebody must go out into the dark after {hero.them}. Who goes, and why does {city} keep looking?"
    - text: Every small craft in {city} goes out to look for {hero}. Speak for them all. Why do you still believe?
      when: not last_saved
    - The tugs are out looking for {hero}. Speak for {city}. What does {rescued} say on the open channel that keeps them from turning back?
    - "{City} could not bring back {missed}. Speak for all of it. Why will you not call off the search for {hero}?"

  mask.crisis.opens:
    - The last reserve is spent. {Villain} fills every window.
  mask.uprising.opens: The longest night has an edge. {Hero} comes to {place}, and to {villain}, like a small, stubborn dawn.
  mask.uprising.saved: Then a window lights, far down the ring, and another. {City} is spelling out names of its own.
  mask.uprising.won: "{Villain} has fallen. One by one, and then by millions, the stars come back."
  mask.epilogue.opens: There is a great deal more universe, and some of it will be trouble. Today a ship is in from {cosmic.far}, and somebody has to go and say welcome.
  mask.epilogue.closes: "{Self} is home, at {home}, under {cosmic.sky}. The city sails on."

  # The built-in questions suit any mood, so ours join them. The weight puts ours first.
  # A row that names a recall slot, such as {rescued} or {thread}, waits until the story has one due.
  mask.danger.city:
    replace: false
    rows:
      - text: What can be seen from {place} that people cross the galaxy for, and {person} has stopped noticing?
        weight: 30
      - text: What has {person} carried all this way through the dark, and who handed it on?
        weight: 30
      - text: Who built {place}, and what did they hope would happen there?
        weight: 30
      - text: Which two peoples share {place}, and what have they borrowed from each other?
        weight: 30
      - text: What is {person} working on that will not be finished for a hundred years?
        weight: 30
      - text: What does {person} miss about a world that {person.they} {person.has/have} never seen?
        weight: 30
      - text: How did {place} make {person} welcome, the first day?
        weight: 30
      - text: Which way is down at {place}, and what do the locals do with that?
        weight: 30
      - text: A message is on its way to {person} from {cosmic.far}. What does it say?
        weight: 30
      - text: What is being celebrated at {place} today, and what is {person}'s part in it?
        weight: 30
      - text: What was {person} just about to find out?
        weight: 30
      - text: What grows at {place} that grows nowhere else?
        weight: 30
      - text: "{Rescued} has watched the dark ever since this same danger fell out of it. What {rescued.has/have} {rescued.they} noticed over {place}, and why did nobody listen?"
        when: rescued_from_this
        weight: 30
      - text: Some say in {district} that a saved life must be passed on. What has {rescued} done about it, and how does the trouble at {place} put that to the test?
        when: rescued_near
        weight: 30
      - text: The story of {rescued} has been through forty languages on its way across {district}. What does {person.first} now expect of {hero}?
        when: rescued_near
        weight: 30
      - text: "{Rescued} came through this same danger. Old light, from then: “{rescued.quote}” What has changed since it set out, and how {rescued.does/do} {rescued.they} take the news from {place}?"
        when: rescued_from_this
        weight: 30
      - text: "The log has this from an earlier pass over {place}: “{place.quote}” The city has come a long way since. What does {person.first} find there now?"
        weight: 30
      - text: This is the danger that took {missed}. What has been named for {missed.them} since, and can {person.first} see it from {place}?
        when: missed_from_this
        weight: 30
      - text: Across {district}, {haunt} can be seen from {place}. What signal passes between them as this begins, and why is it too late for {person.first}?
        when: haunt_near
        weight: 30
      - text: "Still in orbit: “{thread}”. A signal about it has reached {person.first} at {place}, from a long way off. How does it make things worse?"
        when: thread_worsens
        weight: 30
      - text: "Still in orbit: “{thread}”. The window for doing anything is closing. How did {person.first} work that out, here at {place}?"
        when: thread_presses
        weight: 30
      - text: There is one seat left in the life pod at {place}. Why is {person.first} not in it?
        weight: 30

  mask.danger.villain:
    replace: false
    rows:
      - text: Show how big it is. What does {place} look like beside it?
        weight: 30
      - text: Which law of nature stops working at {place}, and how does {person} find out?
        weight: 30
      - text: It means no harm. What does it want at {place}, and why is that worse?
        weight: 30
      - text: What is the one thin thing between {person} and the stars, and what is happening to it?
        weight: 30
      - text: What happens to the light at {place}?
        weight: 30
      - text: How long has this been on its way to {place}, and what did it pass through?
        weight: 30
      - text: How do you make {person} feel how small {person.they} {person.is/are}?
        weight: 30
      - text: What has {place} always trusted to work, that you now switch off?
        weight: 30
      - text: Saving {rescued} knocked this danger a hair off its course, and a hair is a great deal at this range. How does it come round again on {person.first}?
        when: rescued_from_this
        weight: 30
      - text: You watched {rescued} saved from this same danger, through a long telescope. What did you measure, and how do you correct for it at {place}?
        when: rescued_from_this
        weight: 30
      - text: The gift is {gift}. It depends on some law of nature. Which, and how do you repeal it at {place}?
        weight: 30
      - text: "Logged on an earlier pass of this danger: “{threat.quote}” {Hero} met only its outer edge. What reaches {place} now?"
        weight: 30
      - text: No signal is ever quite lost. What old words of {cherished}'s have you fished out of the dark, and how do you use them at {place}?
        weight: 30
      - text: This is what took {missed}, and {hero} still orbits the gap. How do you put {person.first} on the far side of it?
        when: missed_from_this
        weight: 30
      - text: From {place} there is a clear line across {district} to {haunt}. What do you set going here that will arrive there?
        when: haunt_near
        weight: 30
      - text: "Something pulls {hero} off course: “{thread}”. How do you add to its weight, just as {person.first} needs {hero.them}?"
        weight: 30

  mask.danger.save:
    replace: false
    rows:
      - text: "{Person} is falling, and there is no ground. How do you make the catch?"
        weight: 30
      - text: How do you save {person} with a nudge, in just the right place?
        weight: 30
      - text: What do you understand about the danger at {place} that lets you be gentle with it?
        weight: 30
      - text: On the way back with {person}, you take the long way. What did you do, and what do you show {person.them}?
        weight: 30
      - text: No sound carries. How do you tell {person} what to do?
        weight: 30
      - text: Three species at {place} can each do one thing. How do you put them together?
        weight: 30
      - text: What did the builders leave at {place} for just such a day, and how do you find it?
        weight: 30
      - text: How far out do you have to go for {person}, and what do you steer home by?
        weight: 30
      - text: What does {person} know that you do not, and how does it save you both?
        weight: 30
      - text: There is no up or down here to hinder {gift}. What does it do, and how does that reach {person.first}?
        weight: 30
      - text: "One of the peoples at {place} has an old word for your gift: {gift}. What do they know about it that saves {person.first}?"
        weight: 30
      - text: You learned the drift of this danger when you caught {rescued}. How do you use it to bring {person.first} in?
        when: rescued_from_this
        weight: 30
      - text: You have always steered by something that {cherished} told you. What is it, and how does it bring you to {person.first}?
        weight: 30
      - text: "Your log has this, from an earlier pass: “{threat.quote}” The figures are worse today. How do you bring {person.first} in?"
        weight: 30
      - text: Bring {person.first} safely in, and say how. {threads.return}
        when: thread
        weight: 30

  mask.danger.triumph:
    replace: false
    rows:
      - text: You save {person}, and the danger becomes something that {city} is glad of. What?
        weight: 30
      - text: What do you do at {place} that is still visible among the stars a year later?
        weight: 30
      - text: You move something far too large to move. What, and how does {person} help?
        weight: 30
      - text: A far world sees what you did for {person}. What does it send?
        weight: 30
      - text: What new word comes into the language at {place}, and what did you do to need it?
        weight: 30
      - text: For a moment you can feel everyone in {city} at once. What do you do with that?
        weight: 30
      - text: "You have only ever used it at the scale of a city: {gift}. For {person.first}, you try the scale of a galaxy. What happens?"
        weight: 30
      - text: The light of {missed} is still travelling somewhere. What do you do for {person.first} that you would like to send after it?
        weight: 30
      - text: What you do for {person.first} can be seen from {haunt}. What does it look like from there?
        when: haunt_near
        weight: 30

  mask.danger.injury:
    replace: false
    rows:
      - text: What do you give {person} that you needed yourself?
        weight: 30
      - text: You stay outside too long for {person}. What does the cold keep?
        weight: 30
      - text: What passes through you on its way to {place}, and what mark does it leave?
        weight: 30
      - text: Your gift dims after you save {person}. How did you spend it?
        weight: 30
      - text: "Even this burns fuel: {gift}. What of yourself do you feed it, to reach {person.first}?"
        weight: 30
      - text: You get {person.first} in, and are left drifting, hurt. What happened, and what memory of {cherished} keeps you awake until you are found?
        weight: 30
      - text: You went only so far out for {missed}. You go farther for {person.first}. What does the distance do to you?
        weight: 30

  mask.danger.collateral:
    replace: false
    rows:
      - text: What do you cut loose from {place} to save {person}, and who watches it go?
        weight: 30
      - text: "{Person} is safe. What is lost that came all the way from Earth?"
        weight: 30
      - text: What is wrong with the days in {district}, after what you did?
        weight: 30
      - text: What will take a century to grow back at {place}, and who starts tomorrow?
        weight: 30
      - text: Out here nothing stops once it is started, not even {gift}. What does it go on to do, after saving {person.first}?
        weight: 30
      - text: "You were holding a course for this: “{thread}”. What do you throw overboard at {place} to save {person.first}, and how far does it set you back?"
        weight: 30

  mask.danger.loss:
    replace: false
    rows:
      - text: How do {person}'s people say goodbye, and what part do they ask you to take?
        when: not losing
        weight: 30
      - text: Somewhere, the light of {person} alive is still travelling. What does it show, and what happened next?
        when: not losing
        weight: 30
      - text: "There is a distance beyond which it is no use: {gift}. How do you find out where, and what do you last see of {person.first}?"
        when: not losing
        weight: 30
      - text: The sums were the same as for {rescued}, to the last place but one. How do you lose {person.first}?
        when: rescued_from_this
        weight: 30

  mask.peaceful.villain:
    replace: false
    rows:
      - text: While {hero} rests, you put something small into orbit round {rescued}. What is it, and when will it come down?
        weight: 30

  mask.personal.hero:
    replace: false
    rows:
      - text: You and {person.first} pick out a star for {cherished}. Which, and what do you find yourself saying about why?
        weight: 30

  mask.protected.villain:
    replace: false
    rows:
      - text: "Speak as {person}. From your height this looks very small: “{thread}”. What have you done on a larger scale, and why will {hero} let you?"
        weight: 30

  mask.private.quiet:
    replace: false
    rows:
      - text: "{Person.First} has found something in the city's memory, filed under {missed}, that is not meant to be there. What is it?"
        weight: 30

  mask.uprising.hero:
    replace: false
    rows:
      - text: "{Villain} has all the stars. You have a city behind you, and {gift}. No dice now. How do you bring the morning?"
        weight: 30

  mask.epilogue.hero:
    replace: false
    rows:
      - text: "The mask is off. Still in orbit: {threads}. What do you bring in to land, and what do you let sail on without you?"
        weight: 30

tables:
  mask.lairs:
    replace: true
    rows:
      - the shuttered star
      - the bridge of the first ship
      - the frozen hub
      - a moon dragged in for the purpose
      - the cracked Dawn Mirror
      - the rim of a tame black hole

  # An id that ends in .idea answers its question, for a stuck writer and for `solo demo`.
  mask.origin.first_night.idea:
    - text: "{Self.First} is outside, clearing a drain, when a voice on a dead channel says hello in the tone of one who has said it a great many times. The tether is forty feet long. {Self.First} looks back at the whole bright wheel of {city}, and unclips."
      weight: 200
    - text: The signal is so faint that the port has logged it as dust. {Self.First} goes anyway, in a borrowed gold visor, and comes back with eleven strangers and a gift. The visor has stayed on since.
      weight: 200

  mask.origin.streets.idea:
    - text: In {district_clubs} you weigh double and the light is like a forge. It thins to gold through {district_diamonds}, and in {district_hearts} it is always about five in the afternoon. At {district_spades} your feet leave the ground, and someone kindly hands you a rope.
      weight: 200

  mask.origin.room.idea:
    - text: The gravity has been turned down for the night, and supper is waiting a foot above the table. The mask goes outside the porthole on a string, where the starlight gets the smell out.
      weight: 200

  mask.downfall.battle.idea:
    - text: "{Villain} does not strike. {Villain} opens the dark over {place} and shows {hero} the true size of things, and everyone in it who is calling for help. {Hero} tries to go to all of them."
      weight: 200

  mask.crisis.hero.idea:
    - text: "{Hero} had always feared a hole in the hull. But it is the doors that do it. Each people seals its own deck and counts its own air, and someone takes down the sign at Arrivals."
      weight: 200

  mask.epilogue.city.idea:
    - text: The hull is patched with whatever each people had, so that {city} now goes through the dark in nine hundred colours. There is a new custom of leaving one lamp in an outside window, in case anyone is out there and needs a bearing.
      weight: 200

  mask.danger.city.idea:
    - text: Twice an hour the ringed planet rises through the floor of {place}, and visitors sit down and weep. {Person.First} uses it to time eggs.
      weight: 40
    - text: "{Person.First} came forty light years with one bag, and most of the bag was a doorknob. The house is under a glacier now. Last week {person.they} finally found a door that it fits."
      weight: 40
    - text: The builders put a bench at {place} facing a blank wall, and a note saying that in six hundred years there would be something to see. It is due on Thursday. {Person.First} has come to dust the bench.
      weight: 40
    - text: The ammonia people have {place} by night and the air people by day. They have never met, but they share a jigsaw, and {person.first} has just found the corner.
      weight: 40
    - text: "{Person.First} is doing the fourth page of a sum that was begun by a great-grandmother. Nobody now living will see the answer. It is looking like good news."
      weight: 40
    - text: "{Person.First} has read about puddles, and has made one at {place} with a cup of water, to see what the fuss was. {Person.They} {person.has/have} one foot raised."
      weight: 40
    - text: On {person.first}'s first day, somebody at {place} stayed up all night learning to say good morning in {person.their} language. It came out as "I am your ladder." They still say it.
      weight: 40
    - text: Down is a matter of opinion at {place}, so there are tables on all six sides. {Person.First} is passing the salt to the ceiling.
      weight: 40
    - text: It has been nineteen years on the way, and will arrive at ten past four. It says, "Yes, of course, you idiot." {Person.First} has nearly stopped checking.
      weight: 40
    - text: It is New Year at {place}, as it is for somebody most days. {Person.First} has been trusted with the lantern, and is carrying it like a full bowl.
      weight: 40
    - text: There is a vine at {place} that flowers whenever a ship comes safely in. Nobody bred it to. {Person.First} has just noticed that all the buds are closing.
      weight: 40
    - text: "{Person.First} has been tapping on a pipe at {place} for a month, from boredom. A minute ago, from the outside of the hull, something tapped the rest of the tune."
      weight: 40
    - text: Everybody at {place} is lying on the floor, because the whales are going over. {Person.First} has lent {person.their} coat to a stranger with no word for cold, who is delighted with the pockets.
      weight: 40
    - text: A school party of young clouds is being shown round {place}, in jars. {Person.First} has been asked what bones are for, and is doing {person.their} best.
      weight: 40
    - text: "{Person.First} has been sent to {place} with the official welcome, which is a bun and a short speech. Nothing in the training covered {threat}."
      weight: 40
    - text: Eleven peoples at {place} each have a proverb about {threat}. {Person.First} has time to notice that they all end the same way.
      weight: 40
    - text: Where {rescued.first} comes from, someone who has been saved must give a stranger a seed. {Person.First} got it, and has come to {place} because the light is best here. It came up this morning.
      weight: 40
    - text: In translation, {rescued.first} has become a small moon, and {hero} a kind of gravity. So {person.first} is waiting quite calmly at {place} to be lifted off.
      weight: 40
    - text: There is a star for {missed.first}, a faint one, that can be seen only from {place}. {Person.First} comes to wipe the glass.
      weight: 40
    - text: The message has been bouncing between two moons for a year, and {person.first} has caught it by mistake. Most of it is hiss. The rest is plainly about “{thread}”.
      weight: 40

  mask.danger.villain.idea:
    - text: At first {person.first} takes it for the night side coming round. Then a moon passes in front of it.
      weight: 40
    - text: Things at {place} stop falling and start choosing. A spoon goes by with an air of purpose. {Person.First} feels {person.their} own coat begin to make up its mind.
      weight: 40
    - text: It has been alone for eleven million years, and {place} is the first warm thing it has come to. It only wants to get as close as possible.
      weight: 40
    - text: The window is four inches thick and has held since the launch. A line appears in it, as fine as a hair, and sets off towards {person.first}'s reflection.
      weight: 40
    - text: The light goes red, then slow. It runs down the walls of {place} and gathers in the corners, and {person.first} is wading in the last of it.
      weight: 40
    - text: It set out before there were eyes. It has gone through six stars and an empire without noticing, and {place} is made of tin.
      weight: 40
    - text: The roof of {place} comes away without a sound, and there is everything, all the way out. {Person.First} says {person.their} own name, to check, and it does not seem like much.
      weight: 40
    - text: There is a hum in {city} that nobody hears, because they were born to it. It is the air being made. At {place}, {person.first} hears it stop.
      weight: 40
    - text: The safety doors at {place} do just as they should, and close in order, saving the greatest number. They apologise to {person.first} by name.
      weight: 40
    - text: "{Place} comes off its moorings as gently as a leaf. The gap is a step, and then a jump. {Person.First} spends too long deciding whether it is still a jump."
      weight: 40
    - text: From far enough away it is a lovely thing, and several worlds will put it on their stamps. {Person.First} is not far enough away. At {place} it is just {threat}.
      weight: 40
    - text: The instruments at {place} give it a number, then a larger one, and then ask to be excused. {Person.First} is left to estimate {threat}.
      weight: 40
    - text: When {hero} caught {rescued.first}, a speck of something was knocked aside. It has been all the way round a star since, collecting friends. Here they come, to {place}.
      weight: 40

  mask.danger.save.idea:
    - text: "{Hero} does not chase {person.first}, but goes the other way, right round the city, and is waiting with both arms out when {person.they} {person.comes/come} by."
      weight: 40
    - text: It weighs as much as a moon, and needs to miss by a yard. {Hero} goes a long way up its path and leans on it with one finger. {Person.First} feels a breeze.
      weight: 40
    - text: "{Hero} dims, and comes at it slowly from the side, as one would a strange dog. It had not known that {person.first} was a someone. It lifts, very carefully, and lets {person.them} out."
      weight: 40
    - text: There is a minute of air to spare, so {hero} turns {person.first} round to face the way they came. All of {city} is hanging there with its lights on. "I live there," says {person.first}.
      weight: 40
    - text: '{Hero} puts {hero.their} forehead against the glass, so that the words can go through the bone. They are "Breathe out, and shut your eyes." {Person.First} opens them indoors.'
      weight: 40
    - text: One of them can stretch, one can stick, and one can see through walls. They have queued together for years without speaking. {Hero} makes the introductions, and {person.first} is reeled in like a kite.
      weight: 40
    - text: Under six centuries of paint at {place} is a handle, and the words WE THOUGHT YOU MIGHT NEED THIS. {Hero} pulls. A slide unrolls to {person.first}'s feet.
      weight: 40
    - text: By the time {hero} has hold of {person.first}, the city is one star among the rest. Then one of the stars begins to blink. Everyone in {district} is working the light switch.
      weight: 40
    - text: "{Hero} throws away a boot, and then the other, and drifts the last ten feet on the recoil. {Person.First} is rescued by someone in socks."
      weight: 40
    - text: '"It goes in threes," calls {person.first}, who has had time to study it. {Hero} would have gone on two. They come out together, counting aloud, in something like a waltz.'
      weight: 40
    - text: Anything so large can be used to steer by. {Hero} takes hold of {person.first}, and they fall once round the back of {threat}. It throws them nearly all the way home.
      weight: 40
    - text: "Nobody has tried it without gravity: {gift}. It comes out round. {Person.First} leaves {place} in the middle of it, slowly turning."
      weight: 40

  mask.danger.triumph.idea:
    - text: "{Hero} sets {person.first} down, goes back, and coaxes the whole terrible thing into a high orbit. For a week it comes over at dusk, and the tomatoes in {district} have never done better."
      weight: 40
    - text: "{Hero} goes for {person.first} so fast that the path stays lit. It is still there, a gold scratch over {place}, and pilots have started using it to find the way in."
      weight: 40
    - text: There is no way to get {person.first} clear, so {hero} moves the city. It is only by about a foot. Eleven million cups of tea tilt, and come level.
      weight: 40
    - text: A world that has not answered a signal in three centuries happens to be watching {place}. Its message is short. It asks whether there is room for a few more.
      weight: 40
    - text: "{Hero} catches {person.first}, then the wreckage, then the spilt air, and puts each back where it was. By evening there is a verb for it in forty languages. It also means to tuck in."
      weight: 40
    - text: "{Hero} asks everyone in {district} to jump, on three. It should not be enough. The deck rings like a bell, the thing lets go, and {person.first} drops into a thousand raised hands."
      weight: 40
    - text: "{Hero} opens both arms and shines until there is nowhere at {place} left to be frightened in. {Person.First} walks out through the brightness, with a new crop of freckles."
      weight: 40
    - text: "{Hero} brings {person.first} in, and then goes back out and finds a decent empty piece of space for {threat}. People come to {place} on clear nights to wave."
      weight: 40

  mask.danger.injury.idea:
    - text: "{Hero} gives {person.first} the air and says that there is plenty more. It is four minutes to the lock. {Hero} remembers two of them."
      weight: 40
    - text: "{Hero} keeps hold of {person.first} and of the outside rail, on the night side, with no glove. The hand comes back in with the rest. It has not yet been warm."
      weight: 40
    - text: It goes through {hero} instead of {person.first}, and leaves a scatter of small lights under the skin. An astronomer says that they are quite accurate, and that it must hurt a great deal.
      weight: 40
    - text: "{Hero} pours out all there is, to keep {person.first} warm until the tug comes. That night {self.first} has to feel for the stairs like anyone else."
      weight: 40
    - text: "{Hero} comes in backwards with {person.first} held in front, and uses three decks as a brake. Each has kept an impression."
      weight: 40
    - text: For nine seconds {hero} is the only thing between {person.first} and {threat}. The shadow is still on the wall at {place}. It is in better shape than {hero}.
      weight: 40

  mask.danger.collateral.idea:
    - text: "{Hero} pulls the pins, and the old apple deck swings out and takes the blow for {person.first}. It is in blossom. It can be seen for nine days, getting smaller."
      weight: 40
    - text: The only thing heavy enough is the Stone, an ordinary one from a field on Earth, which everybody touches for luck. {Hero} throws it. {Person.First} lives, and does not know where to look.
      weight: 40
    - text: "{Hero} bends a mirror to turn it away from {person.first}. Now {district} gets its dawn at two in the morning, in green, and the hens have stopped laying."
      weight: 40
    - text: "{Hero} lets out the lake to put a wall of ice in front of {person.first}. It took eighty years of comets to fill. Next morning somebody is there with a cup, starting."
      weight: 40
    - text: To reach {person.first}, {hero} goes through the wall where every newcomer has left a handprint. People come afterwards and sort through the pieces, trying them for size.
      weight: 40
    - text: "{Hero} needs something to push against, and pushes against {place}. {Person.First} is safe from {threat}. The neighbours are now a short flight away."
      weight: 40

  mask.danger.loss.idea:
    - text: "{Hero} works out the orbit, and it is right to the inch, and it is the orbit of {person.first}'s scarf."
      when: not losing
      tags: [death]
      weight: 40
    - text: "{Person.First}'s people put a lamp in a paper ship and push it out of the lock. The one who was nearest at the end does the pushing. They wait, without any anger, until {hero} can."
      when: not losing
      tags: [death]
      weight: 40
    - text: A day's light from here, {person.first} is still at {place}, laughing at something. {Hero} could fly out and look. {Hero} has got as far as the airlock twice.
      when: not losing
      tags: [death]
      weight: 40
    - text: "{Person.First} stays on the channel to the last, and uses it to describe the view. {Hero} is still flying towards the voice some time after it has finished."
      when: not losing
      tags: [death]
      weight: 40
    - text: The dark closes over {threat}. It is as clear as it ever was, and from {place} one can see for ever, and {person.first} is not anywhere in it.
      when: not losing
      tags: [death]
      weight: 40

  mask.downfall.fear.idea:
    - text: "{City} has called out to the dark for six hundred years, and has always been glad of the answer. What it dreads is the one who heard the very first call, and has been coming ever since, and did not reply."
      weight: 200

  mask.downfall.belief.idea:
    - text: '"Everybody here was picked up by somebody. That''s all the place is. Did you think it didn''t apply to you? Take the rope."'
      weight: 200

  mask.protected.city.idea:
    - text: The air at {place} has never been breathed before. The rest of {district} gets it afterwards.
      weight: 40
    - text: They have real clouds at {place}, shipped in, and nobody is told when they will burst. The guests shriek with pleasure. It costs a deck's water.
      weight: 40
    - text: Everyone weighs a tenth less at {place}. The difference has to go somewhere, and the people downstairs have bad knees.
      weight: 40
    - text: The best window in {district} is at {place}, with a curtain over it. The stars were fading the carpet.
      weight: 40

  mask.private.quiet.idea:
    - text: They share a globe of tea and watch the ships. {Person.First} knows what each is carrying, and goes quiet at the one with no lights.
      assumes: [electricity]
      when: not fallen
      weight: 40
    - text: '"I''ve been asked to leave a star off the chart," says {person.first}. "Only a small one. I keep thinking that somebody''s probably using it."'
      when: not fallen
      weight: 40
    - text: "{Person.First} asks, as a matter of interest, how long a deck could go without air. Somebody at work was wondering, and had a particular deck in mind."
      when: not fallen
      weight: 40

  mask.peaceful.villain.idea:
    - text: Far astern, a small star goes out. It is the third this month, and they make a straight line.
      when: not wounded
      weight: 40
    - text: A new moon is entered in the register, with all the right papers. Nobody asks why it keeps one side to {home}.
      when: not wounded
      weight: 40
    - text: The long telescope is booked for the whole year by a private client, who has it pointed at nothing, so that it cannot be pointed at something.
      when: not wounded
      weight: 40
