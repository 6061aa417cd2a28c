game: crisis

words:
  crisis.care:
    - This is a bright comic in a very large universe, but you cannot be everywhere, and people you do not reach can be lost. How much of that goes on the page is up to you.
  crisis.city: Which city among the stars do you protect?
  crisis.loved: Who leaves the airlock light on for you?
  crisis.introduced:
    - There is a great deal of universe, and {civilian.first} steers by one thing in it, which is {loved}.

  crisis.opening:
    - "{City} sails on. Four new lights have appeared ahead, and none is a star."
    - The builders of {city} packed for everything, even hiccups. For the rest there is {hero}.

  crisis.dawn.last:
    - One more day. There is all that space, and {hero} can be in one part of it.

  # The Director opens every turn with one of these. {cosmic.sky} is our own table, in shared.yaml.
  crisis.dawn:
    - Morning goes round {city} like a lit fuse.
    - For anyone with time to look, there is {cosmic.sky}.
    - A ship is in from {cosmic.far}, and the whole dock smells of its fruit.
    - The frogs have put in another request for mist.
    - Of everything in the universe, a very small part is {loved.first}. It is not how {civilian.first} would put it.
    - The observatory gives the day's outlook as {villain}, with bright intervals.
    - It is New Year for somebody, and there are paper fish everywhere.
    - A comet has gone by in the night. Children are out with jars, in case it dropped anything.
    - Light that set out before there was a {city} arrives today, and finds it busy.
    - Today's view is {cosmic.sky}. People go on with their breakfast.
    - A people who were thought to be a kind of moss have applied for library cards.
    - The whales have come alongside to scratch themselves on the masts.
    - A message arrives from {cosmic.far}, sent before anyone here was born. It says to keep going.
    - Two hundred sleepers are woken today, and are told gently that they have arrived.
    - "{Jailed} has asked for a window, and has been given one."
    - text: The universe is the same size as yesterday, and still has {saved} in it.
      weight: 5
    - text: Somewhere far out, the light that left {city} when {lost} was here is still travelling.
      weight: 5

  crisis.arrives:
    - The long telescope has picked up {threat}, {threat.note}.
    - The charts have been amended to show {threat}, {threat.note}.
    - Ships are being asked to keep clear of {threat}, {threat.note}.
    - A pilot back from {cosmic.far} will talk of nothing but {threat}, {threat.note}.
    - Nobody would like to worry anyone, but there is {threat}, {threat.note}.
    - The whales have a new song, and it is about {threat}, {threat.note}.
    - A welcoming party went out to {threat}, {threat.note}, and has come back rather quickly.
    - A beacon turns gold for {threat}, {threat.note}.
    - The translators have been up all night with {threat}, {threat.note}.
    - Every compass in the city has begun to point at {threat}, {threat.note}.
    - The oldest species aboard has a nursery rhyme about {threat}, {threat.note}, and has started packing.
    - The arrivals board lists {threat}, {threat.note}.
    - The stars are in the wrong order. That will be {threat}, {threat.note}.
    - A school science project has discovered {threat}, {threat.note}.

  crisis.meet.first:
    - It is a long way to {place}. When {hero} gets there, {threat} takes up most of the view.
    - Nobody said that {threat} would be beautiful. At {place} there is about a second to notice it.
    - Custom requires that {threat} be made welcome. At {place}, {hero} is in time for the reply.
    - The life pods are coming away from {place} in a long bright string. {Hero} follows it back to {threat}.
    - Behind {place} hangs {cosmic.sky}. In front of it, for scale, {hero} goes to meet {threat}.
    - The directions take {hero} as far as {place}, and say nothing at all about {threat}.
    - Everything that can steer is steering away from {place}. That leaves {hero}, and {threat}.
    - Down gives out some way short of {place}. After that there is only {threat} to steer by.
    - Half of {city} has stopped to look. At {place}, one speck is closing on {threat}.
    - Behind {hero} is all of {city}, and it is not very big. Ahead, at {place}, is {threat}.

  crisis.meet.rematch:
    - One orbit later, {hero} is back. So is {threat}.
    - There are now eleven theories about {crux}. {Hero} comes back for the experiment.
    - The sparks from last time are still circling. {Hero} goes in through them, towards {threat}.
    - Somebody has painted TRY AGAIN, in letters that can be read from orbit. {Hero} does.
    - text: "{Threat} has been watching the dark for one particular light."
      when: foe
    - Everything out here comes round again. So has {hero}, to {threat}.

  crisis.worsens:
    - "{Threat} could be covered with a thumb yesterday. Today it takes both hands."
    - All of {city} shudders, and every bell in it rings once. {Threat} has come closer.
    - The beacons round {threat} go from gold to white. There is no colour after white.
    - The astronomers have checked their figures on {threat}, and have gone home to their families.
    - A shadow has fallen across the charts. It belongs to {threat}.
    - The tugs that were holding {threat} back report that their lines have parted.
    - While {city} was watching another part of the heavens, {threat} has been gathering speed.
    - A message goes out for {hero}, quite softly. All that it says is {threat}.

  # What each archetype is offered as an origin.
  crisis.origin.paragon: "{Civilian} was born as {city} passed through the tail of a dying star, and it seems to have left everything to the baby. Flight came before walking, and has always felt more polite."
  crisis.origin.martial-artist: "{Civilian} grew up on the stairs between eleven gravities, and was taught to fall by a different species on each landing."
  crisis.origin.brick:
    - text: "{Civilian} plugged a breach with {hero.their} own back for six days. The repair robots, who do not see very well, made good the whole area in hull metal."
      assumes: [electricity]
  crisis.origin.speedster: "{Civilian} was sent as a message, by mistake, and came back by return. Part of {hero.them} has been light ever since."
  crisis.origin.gadgeteer: "{Civilian} runs the repair stall at Arrivals, and takes payment in spare parts. Nine hundred civilisations have each left one screw that does something impossible."

  # Questions come round often, so each needs several wordings.
  crisis.attack.violence:
    - Out here you need not hold back. What does all of it look like?
    - text: You take a run-up of a thousand miles. How do you get through {hazard}?
      when: not rematch
    - What do you brace against, to move {crux}?
    - Show the blow against {threat} as it is seen from {cosmic.far}.
    - What is in orbit nearby that you could throw?
    - There is no sound. How does the reader know how hard you hit {threat}?
    - text: "You have the strength to move {crux}, and it is no use at all for this: “{thread}”. How do you strike, and how does the shock make that other matter worse?"
      when: thread_worsens
    - "From the log of {threat}: “{threat.quote}” You have come round again. What do you bring to bear this time?"

  crisis.attack.gimmick:
    - Three species have built you something for {threat}. What did each put in?
    - What did the city's builders leave in a locker, that might work on {crux}?
    - text: How do you turn {hazard} into something useful?
      when: not rematch
    - What toy from {cosmic.far} turns out to be just the thing?
    - Which law of nature do you bend, and with what?
    - You have the loan of every mirror in {city}. What do you do to {threat}?
    - text: "The instrument that you have brought for {threat} picks up something else, to do with this: “{thread}”. What is the bad news, and what do you do to {crux}?"
      when: thread_worsens
    - "From the log of {threat}: “{threat.quote}” Somebody has been studying that line. What have they built for you?"

  crisis.attack.motion:
    - What do you swing round, to come at {crux} from behind?
    - text: How do you ride {hazard} instead of fighting it?
      when: not rematch
    - You go so fast that the stars change colour. What do you see on the way to {crux}?
    - There is no up here. How do you use that?
    - You lead {threat} a long way from anyone. Where to?
    - Draw your path to {crux} as a new constellation. What will it be called?
    - text: "Still out there: “{thread}”. Your course to {threat} gives you one brief chance at it. What do you do on the way past?"
      when: thread_presses
    - "From the log of {threat}: “{threat.quote}” What new course do you plot from that?"

  crisis.attack.wits:
    - What is {threat} trying to say, and how do you answer?
    - What does {threat} need, that {city} could simply give?
    - Something very small is true of {crux}. How does it change everything?
    - text: Whose old story from {cosmic.far} tells you what to do about {hazard}?
      when: not rematch
    - How does all this look from where {threat} is, and what does that tell you?
    - What question has nobody ever asked {threat}?
    - "You offer {threat} something true about yourself, and it is this: “{thread}”. What comes back, and how does it change what you must do?"
    - "From the log of {threat}: “{threat.quote}” Suppose that you had it backwards. What do you try now?"

  crisis.flashback:
    - Flashback. Who first took you to see the stars from outside?
    - Flashback. What came with you from somewhere else, and where was it kept?
    - Flashback. When were you furthest from home, and who came for you?
    - Flashback. Show the first friend you had who was nothing like you.
    - Flashback. What did you wish on, and for what?
    - Flashback. Show the first time you used your powers for no reason.
    - Flashback. When did the size of it all stop frightening you?
    - Flashback. What did you and {loved.first} once see among the stars, that nobody else noticed?
    - "Flashback. The log begins: “{hero.quote}” Show the same moment from a very long way off. What else is in the picture?"
    - "Flashback. When {loved.first} was in the story, you wrote: “{loved.quote}” Show the small, early day that it grew from."
    - Flashback. What did you learn from {cherished} that turns out to be true everywhere?

  crisis.won:
    - It works. What becomes of {threat}?
    - You have won. What is new among the stars tonight?
    - How does it end, and what does {city} learn from {threat}?
    - How do you finish it, and what use is found for {crux}?
    - text: "{Threat} is beaten, and expects the worst. What do you offer instead?"
      when: foe
    - text: You are a hair short. Who in {city} makes up the difference?
      when: close
    - The last panel is a double page, and you are a dot in it. What is the rest?
    - text: What becomes of {threat}? {threads.return}
      when: thread
    - text: "{Threat} is beaten, and from here you can see, small and whole, how this could end: “{thread}”. Do you go and end it?"
      when: thread_ripe
    - "From the log of {threat}: “{threat.quote}” How does it end, and what is the last entry?"
    - The end of {threat} leaves something new among the stars, and you name it after {missed}. What is it like?

  crisis.beaten:
    - "{Threat} is too much, today. How far are you thrown, and what do you see from there?"
    - Your light goes out. Who comes to fetch you?
    - You lose, and you understand something about {threat}. What?
    - What had you got wrong about {hazard}, and how do you get home?
    - text: You touched {crux}. What did it feel like, before you lost hold?
      when: close
    - All of {city} saw you fall. What is waiting at the airlock?
    - text: "{Threat} could put you out like a candle, and hesitates. Why?"
      when: foe
    - text: How does {threat} put out your light? {threads.return}
      when: thread
    - text: "{Threat} throws you a long way, and from there this looks small enough to finish: “{thread}”. Do you, when you get back?"
      when: thread_ripe
    - "From the log of {threat}: “{threat.quote}” Today you lose. How much bigger is the truth than that?"
    - "{Threat} leaves you adrift, and it is {rescued} who comes all that way. What do you talk about, going back?"

  crisis.fall:
    - You cannot stop {threat} now. What does {hero} buy for {city} by trying?
    - All of {city} sees you go out against {threat}. How does your light go out?
    - "You fall to {threat}, with time to send one message about this: “{thread}”. Who gets it, and what does it say?"
    - "The log begins: “{hero.quote}” Now {threat} is too much for you. How does it end?"
    - The light of your fall to {threat} takes a while to reach {someone}. What is in it?

  crisis.closing:
    - For a little while, nothing in the universe wants anything. There is time to go through the names.
    - "{City} comes out into clear space, under {cosmic.sky}. Not everyone who set out is here to see it."

  crisis.teaser:
    - Far astern, and not so far as yesterday, there is {villain}.
    - text: Ahead, a light that is on no chart begins to blink.
      when: not villain

  crisis.last_page:
    - The last page. Where is the city heading, and who is beside you at the window?
    - "The last page. Still out there: {threads}. What do you bring home, and what do you leave to the stars?"
    - "The last page. The log has not closed on this: {threads}. Who takes it on from here, and towards what?"
    - "The last page. The log begins: “{hero.quote}” How far have you come, and what is ahead?"

tables:
  # A whole new Threat deck. Like the built-in one, its Ratings run from 11 to 25, and about one card in seven has an immunity.
  crisis.threats:
    replace: true
    rows:
      - name: the Foundling Star
        note: an infant star that has decided the city is its mother
        text: Something small and very hot has been following the city since Tuesday. The Foundling Star wants to be picked up.
        rating: 21
        weak: wits
        resistant: violence
        place: the star nursery
        hazard: the tantrum of flares
        crux: the cool spot on its crown
        stake: the ice that is next year's water
        idea: "{Hero} hums the note that big stars make, and walks it round and round until it dims. It is put down in a safe orbit, where it can see the windows."
        tags: [fire]
      - name: Captain Parallax
        pronouns: she
        note: a pirate who is never quite where she looks
        text: Three liners have been robbed by someone standing slightly to the left of herself. Captain Parallax has left a card, beside where it seems to be.
        rating: 17
        weak: gimmick
        resistant: motion
        place: the wreck of the Fair Prospect
        hazard: the broadside from the wrong direction
        crux: the prism in her eyepatch
        stake: the newcomers' luggage
        says: Warmer. Warmer. Oh, bad luck.
        idea: "{Hero} shuts one eye. All the captains slide together into a single rather short woman, who says that it was fun while it lasted."
      - name: the Improver
        note: a terraforming engine with one idea of paradise
        text: The Improver has made forty worlds fit for a people who breathed chlorine and are extinct. It has started on the park.
        assumes: [engines]
        rating: 20
        weak: wits
        resistant: gimmick
        place: the oxygen grove
        hazard: the rolling green cloud
        crux: the plaque with its instructions
        stake: the air of three decks
        idea: "{Hero} shows it the last line of the plaque, which says to ask the residents. It asks. It is given a window box, and is wonderful at it."
      - name: the Last Legion
        note: an army still on its way to a war that ended
        text: The peace was signed nine thousand years ago, but the Last Legion has been travelling at nearly the speed of the news.
        rating: 22
        weak: wits
        resistant: violence
        place: the outer marker
        hazard: the wall of lances
        crux: the sealed dispatch case
        stake: the treaty library
        says: Stand aside. We are needed at the front.
        idea: "{Hero} brings out a child descended from both sides, who has a loose tooth and wants to show somebody. One by one the lances go up."
      - name: Little Nothing
        note: a black hole that got out of a laboratory
        text: It is the size of a pea and has eaten its own cage. Little Nothing is going through the lower decks, and putting on weight.
        assumes: [engines]
        rating: 16
        weak: gimmick
        immune: violence
        place: the college basement
        hazard: the slope in everything
        crux: the ring of things it is saving for later
        stake: the keel
        idea: "{Hero} trails a line of crumbs into a magnetic bottle. It now runs the lights of a whole district, and is fed on Sundays."
      - name: the Duchess of Rings
        pronouns: she
        note: a collector who takes the rings from planets
        text: Four planets have been found bare. The Duchess of Rings has now noticed what shape the city is.
        rating: 19
        weak: motion
        resistant: gimmick
        place: the jewel-box moon
        hazard: the whirling band of ice
        crux: the clasp at her throat
        stake: the outer promenade
        says: It is wasted on you. You only live in it.
        idea: The clasp goes, and the rings sail off home in four directions. Without them she is a small grey moon, and someone tells her that it suits her.
      - name: the Hello
        note: a greeting sent at far too high a power
        text: Somebody a long way off was very keen to be heard. The Hello has cracked two moons, and has only reached the first syllable.
        rating: 18
        weak: gimmick
        resistant: wits
        place: the choir of dishes
        hazard: the wall of sound
        crux: the pause for a reply
        stake: the Great Window
        idea: '{Hero} gets into the pause and says hello back. There is a silence, and then, much more quietly, something that the translators give as "Oh good."'
      - name: Old Barnacle
        pronouns: he
        note: a star whale with a harpoon in his memory
        text: Old Barnacle remembers when this city's founders hunted. He has come a long way to bring it up.
        rating: 23
        weak: wits
        resistant: violence
        place: the whale-watching deck
        hazard: the mile-wide tail
        crux: the old iron behind his eye
        stake: the mooring masts
        says: I knew your ship when it was small.
        idea: "{Hero} draws out the iron and reads aloud the name on it, and says that it was wrong. He thinks about that for a day, and then brings the calves to see."
        tags: [animals]
      - name: the Sorting Swarm
        note: a host of small robots that sort things by element
        text: The Sorting Swarm has left the market in ninety-two neat heaps. It is looking at the customers with concern.
        assumes: [electricity]
        rating: 14
        weak: violence
        resistant: wits
        place: the weightless market
        hazard: the glittering swarm
        crux: the one with the clipboard
        stake: the seed vault
        says: You are mostly in the wrong order.
        idea: "{Hero} knocks two heaps together, and it makes salt. The swarm had no idea. It is now working through the recipes."
      - name: Professor Yesterday
        pronouns: he
        note: a historian who wants the city back where it started
        text: Each morning the city is a day's sail nearer to Earth, and everyone's hair is shorter. Professor Yesterday is homesick.
        rating: 18
        weak: motion
        resistant: wits
        place: the first ship's bridge
        hazard: the undertow of minutes
        crux: the hourglass on the helm
        stake: everything learnt since spring
        says: You will thank me. In fact you already have.
        idea: "{Hero} gets there before setting out, and lays the glass on its side. He is shown Earth through the long telescope. They have moved on too."
      - name: the Shadow of Nothing
        note: an eclipse that has come loose
        text: The moon that cast it was mined away years ago. The Shadow of Nothing has settled on the growing decks, and the wheat is lying down.
        rating: 15
        weak: gimmick
        immune: motion
        place: the orbital rice terrace
        hazard: the freezing dark
        crux: the thin bright rim
        stake: the harvest
        idea: "{Hero} tows up a spare asteroid of about the right shape. The shadow tries it on, and follows it away like a dog."
      - name: Kid Meteor
        pronouns: he
        note: a racer who uses the city as a hoop
        text: Kid Meteor has been through the middle of the ring six times this week, a little closer each time. He has fans.
        assumes: [trains]
        rating: 13
        weak: violence
        resistant: motion
        place: the hub
        hazard: the burning slipstream
        crux: the lucky tail fin
        stake: the spoke that carries the school tram
        says: Did you see that? Did anybody get that?
        idea: "{Hero} puts out an arm. When he has stopped spinning he is offered a place on the rescue tugs, who go faster, and for a reason."
      - name: the Consensus
        note: a shared mind that hates to see anyone left out
        text: A whole deck has started finishing each other's sentences. The Consensus has never been so happy, and is coming round with leaflets.
        rating: 20
        weak: violence
        resistant: wits
        place: the Parliament of Species
        hazard: the warm wave of agreement
        crux: the humming crown
        stake: the right to be wrong
        says: We used to think that too.
        idea: The crown cracks, and somebody says that they never liked the leaflets. The argument goes on all night. It is lovely to hear.
        tags: [mind-control]
      - name: the Glass Garden
        note: a crystal that grows towards music
        text: It came in on somebody's boot. The Glass Garden has filled two concert halls and is feeling its way towards the infants' choir.
        rating: 14
        weak: violence
        immune: wits
        place: the aurora theatre
        hazard: the chiming thicket
        crux: the first seed
        stake: the only piano from Earth
        idea: One blow, on the right note, and it all comes down as sand. A cutting is kept in a jar, and is sung to on Fridays.
      - name: the Customs Officer
        pronouns: she
        note: the last official of an empire that claimed everything
        text: The city has crossed a border that nobody else remembers. The Customs Officer wants duty on every atom.
        rating: 16
        weak: wits
        resistant: motion
        place: the toll gate in empty space
        hazard: the blizzard of red tape
        crux: the great seal
        stake: the refugee ships waiting astern
        says: Anything to declare? Take your time. I have.
        idea: "{Hero} asks when she last had leave. It comes to two million years, and under her own rules she must take it at once."
      - name: the Sundiver
        pronouns: she
        note: a miner who is tapping the city's star
        text: The mornings have been getting smaller. The Sundiver has a pipe in the nearest star and a buyer in another galaxy.
        rating: 19
        weak: violence
        resistant: gimmick
        place: the rig in the corona
        hazard: the hose of raw daylight
        crux: the main valve
        stake: next summer
        says: Nobody was using the middle.
        idea: "{Hero} ties the pipe in a knot. Eleven stolen mornings come back up it at once, and the whole city gets the day off."
        tags: [fire]
      - name: the Stray Deep
        note: a whole world's water, which has lost its world
        text: It has been wandering for an age with all its fish inside. The Stray Deep has seen something round, and would like to lie down on it.
        rating: 17
        weak: motion
        resistant: violence
        place: the sunward hull
        hazard: the wave with no shore
        crux: the current at its heart
        stake: the night side's windows
        idea: "{Hero} plays the part of a moon, and draws it after, to a dry little world nearby. There will be rock pools by spring."
        tags: [drowning]
      - name: Prince Perfect
        pronouns: he
        note: a visitor from a universe where nothing went wrong
        text: Prince Perfect has come to help, and is removing everything that is not as good as at home. He began with the buskers.
        rating: 18
        weak: motion
        resistant: gimmick
        place: the door between universes
        hazard: the beam that corrects
        crux: the flawless mirror
        stake: the old crooked quarter
        says: Oh, you poor things. Is it all like this?
        idea: "{Hero} makes him turn too fast, and he trips. It is his first time. He lies there, and then asks if he can do it again."
      - name: the Moth Nebula
        note: a migration that has mistaken the beacon
        text: The Moth Nebula steers by the centre of the galaxy, and the city's new beacon is brighter. A billion moths are eating the sails while they wait.
        rating: 12
        weak: motion
        resistant: violence
        place: the beacon tower
        hazard: the blizzard of wings
        crux: the great lamp
        stake: the mainsail
        idea: "{Hero} takes the lamp and runs with it until the true stars show. They go by for three days, and leave the hull dusted with gold."
        tags: [insects]
      - name: the Wishing Well
        note: a wormhole that gives people what they shout into it
        text: It seemed harmless until the school trip. The Wishing Well has so far delivered nine hundred ponies, and somebody has asked for a volcano.
        rating: 11
        weak: violence
        resistant: motion
        place: the wormhole landing stage
        hazard: the hail of granted wishes
        crux: the narrow throat
        stake: the way home for six species
        idea: "{Hero} gets it by the throat and wishes that it would think things over. It now takes a week to reply, and sends a pamphlet first."
      - name: the Heat Death
        pronouns: she
        note: the end of everything, come early to look round
        text: She is not due for a trillion years. But the Heat Death was passing, and wherever she stops, the tea goes cold.
        rating: 25
        weak: gimmick
        resistant: violence
        place: the last deck aft
        hazard: the great tiredness
        crux: the last warm coal
        stake: the city's pilot light
        says: Don't get up. Nobody need ever get up.
        idea: "{Hero} has rigged the coal to a kettle, and pours her a cup. She had not known what it was all for. She says that she can wait, and will come back last."
      - name: the Cuckoo
        note: a ship that lays its engines in other cities
        text: A second engine room has appeared, and is being fed. The Cuckoo is circling a little way off, looking like cloud.
        assumes: [engines]
        rating: 15
        weak: violence
        resistant: gimmick
        place: the engine room that was not there
        hazard: the thrashing fuel line
        crux: the shell of the egg
        stake: the city's own engines
        idea: "{Hero} rolls it out of the cargo door just as it hatches. Two ships go off together, the small one flying badly."

  # These join the built-in Drama. A card with the name of a built-in one, like the first six, takes its place.
  crisis.drama:
    - name: Flare Season
      timing: initial
      effect: harder 3
      text: The nearest star is in a temper. Everything metal in {city} is wearing a blue flame, and so is {hero}.
    - name: Falling Masonry
      timing: combat
      effect: fewer-dice 2
      counter: [violence, motion]
      text: A mirror the size of a cornfield comes off its arm and starts to cartwheel towards the ring.
      ask: It is an acre of glass, and everyone's morning. What do you do?
      idea: "{Hero} matches its spin and takes it by one corner, like a partner in a dance. A spot of daylight runs three times round the city and settles."
    - name: Gas Main
      timing: combat
      effect: harder 7
      counter: [gimmick, violence, motion]
      text: There is a whistle from the hull, and a line of washing stands straight out towards it.
      assumes: [engines]
      ask: How do you keep the air in?
      idea: "{Hero} slaps a tea tray over the hole. It will be there for two hundred years, with a plaque."
    - name: Friendly Fire
      timing: combat
      effect: fewer-dice 2
      counter: any
      text: The meteor lances wake up, and find something small and fast. It is {hero}.
      assumes: [guns]
      ask: How do you convince the lances that you are not a rock?
      idea: "{Hero} loops the loop. Rocks do not, and the lances dip in apology."
      tags: [guns]
    - name: The Floor Gives Way
      timing: combat
      effect: fewer-dice 2
      counter: [motion, gimmick]
      text: The gravity stutters, and comes back pointing somewhere else.
      ask: What do you do when the wall becomes a pit?
      idea: "{Hero} decides to have meant it, and arrives at the far side feet first."
    - name: The Key to the City
      timing: ending
      after: win
      effect: burn 1
      text: Each of the city's peoples wishes to thank {hero} in its own way. One of the ways takes nine hours, and involves being planted.
      ask: Which thanks do you keep?
      idea: A people with no sight and no speech give {hero} a pebble that each of them has held. It is still warm.
    - name: Light Lag
      timing: initial
      effect: harder 2
      text: The call for help was sent at once, from a long way out. What {hero} can see has already happened.
    - name: A Call from Home
      timing: initial
      effect: limit 3
      text: Someone from long ago is passing on a fast ship, and will be within reach of {civilian.first} for one hour in this lifetime.
      ask: Who is it, and what do you spend the hour on?
      idea: They had both made lists. It goes on who really broke the blue jug, and neither would have it otherwise.
    - name: The Size of It
      timing: combat
      effect: fewer-dice 2
      counter: any
      text: "{Hero} looks the wrong way, past {threat}, and sees how far it all goes on."
      ask: What small thing brings you back?
      idea: There is a library book at home, due on Thursday. Somebody else is waiting for it.
    - name: Every Window
      timing: combat
      effect: easier 4
      text: All round the ring, people are holding mirrors, pans and spoons up to the light, and aiming at {threat}.
    - name: Word Gets Round
      timing: ending
      after: win
      effect: sink
      text: A ship that {hero} once helped has told another. Forty strangers drop out of the dark and ask where they are wanted.
      ask: What does their captain say, when you ask why?
      idea: That somebody did it for her grandmother, and she has been looking for years for a place to put it down.

  crisis.stakes:
    replace: true
    rows:
      - the nursery where six species hatch
      - the mirror that brings the morning
      - the last soil from Earth
      - the beacon that a lost fleet is steering by
      - the berths of nine thousand sleepers
      - the only dictionary of a newly met people
      - the grove that makes a district's air
      - the rescue station
      - the letters for a whole far colony
      - the bees
      - a telescope picture, ninety years in the taking
      - the oldest deck of {city}

  crisis.costs:
    replace: true
    rows:
      - the sight of the fainter stars
      - "{civilian.first}'s right to come and go"
      - a year of {civilian.first}'s life
      - a day with {loved.first} that will not come round again
      - the warmth of {hero}'s hands
      - the chart of {civilian.first}'s way home
      - the colour of {hero}'s light
      - the memory of first seeing the stars
      - "{civilian.first}'s shadow"
      - a berth on the ship to {cosmic.far}

  crisis.any.hazard:
    replace: true
    rows:
      - the hail of hull plates
      - the gale of escaping air
      - the lurching gravity
      - the unshaded star

  # The ideas behind "inspire me". Ours come first, and the built-in ones wait behind them.
  crisis.deed.violence:
    - text: "{Hero} backs off until {threat} is a dot, and then stops being far away. It is {crux} that finds out first."
      weight: 40
    - text: "{Hero} puts both feet against a passing moon and both hands against {crux}, and straightens up."
      weight: 40
    - text: There is a ball of ice going by that nobody has named. {Hero} names it, apologises, and bowls it through {hazard}.
      weight: 40
    - text: It makes no sound at all. A ring of light spreads out from {crux}, and a minute later every spoon in {city} hums.
      weight: 40
    - text: Indoors, {hero} is always being careful. It is like taking off tight shoes. {Hazard} parts from top to bottom.
      weight: 40

  crisis.deed.gimmick:
    - text: The clouds designed it, the robots built it and the shrimp added a handle. {Hero} points it at {crux}, and it begins to purr.
      assumes: [electricity]
      weight: 40
    - text: The locker is marked FOR LATER, in the first captain's writing. What is in it fits {crux} exactly.
      weight: 40
    - text: "{Hero} shakes out a mile of sailcloth, and lets {hazard} fill it. Now they are both going where {hero} likes."
      weight: 40
    - text: It is a spinning top, sold at the docks, which makes a little gravity to amuse babies. {Hero} has brought four hundred, and sets them going round {crux}.
      weight: 40
    - text: At {hero}'s nod, every mirror in {city} turns. Noon arrives at {crux} from eleven directions.
      weight: 40

  crisis.deed.motion:
    - text: "{Hero} dives the wrong way, whips once round a star, and comes back at {crux} with the morning behind."
      weight: 40
    - text: There is a smooth face on {hazard}, as on any wave. {Hero} stands up on it.
      weight: 40
    - text: The stars ahead go blue and crowd together. {Hero} passes {hero.their} own reflection, still on its way out, and reaches for {crux}.
      weight: 40
    - text: "{Hero} decides that {crux} is down, and simply falls."
      weight: 40
    - text: Seven turns, each at a bright point, through the thick of {hazard}. Children will join them up and call it the Kettle.
      weight: 40

  crisis.deed.wits:
    - text: "{Hero} times the gaps in {hazard}. They are the prime numbers, with one mistake. {Hero} supplies the right one, and waits."
      weight: 40
    - text: "{Hero} goes round and looks from where {threat} is. From here the city is a ring of teeth. {Hero} asks everyone to turn off the outside lights."
      weight: 40
    - text: There is a lullaby on the lower decks with a verse that makes no sense. In front of {crux}, it turns out to be instructions.
      weight: 40
    - text: Everything at {place} is a million years old but one scratch on {crux}. {Hero} asks how it happened, and means it.
      weight: 40
    - text: "{Hero} sits down on nothing, in the path of {hazard}, and unwraps two sandwiches. In nine hundred cultures it has meant the same thing."
      weight: 40

  crisis.flashback.idea:
    - text: '{Civilian.first} is five, in a suit with the legs rolled up. A big glove lets go, just for a second, and says, "There. That is all yours, and you are all its."'
      weight: 40
    - text: A jar of air from the old world stood on the top shelf. The day Grandmother opened it, it smelled of nothing but jar, and she said yes, that was it exactly.
      weight: 40
    - text: Nine days in a dead pod. Then a knock, and a face like a bunch of keys, which had come a month out of its way on the chance.
      weight: 40
    - text: The friend was a kind of storm, and they could not share a room. They did their homework on either side of a pane of glass, and copied.
      weight: 40
    - text: Nobody needs saving. It is three in the morning. {Civilian.first} goes once round the moon, and then, because nobody is looking, backwards.
      weight: 40

  crisis.won.idea:
    - text: "{Threat} goes quiet, and in the quiet there is a faint signal that must have been there all along. It is about “{thread}”."
      weight: 40
    - text: What is left of {crux} settles into an orbit, and catches the light. It goes on the charts as {missed}, and people will steer by it.
      weight: 40

  crisis.beaten.idea:
    - text: "{Hero} stops tumbling about a day out. From here the city is a ring on a finger, and {threat} has one dim place that does not show from the front."
      weight: 40
    - text: A rubbish tug picks {hero} up, with a net. The crew say that they get all sorts, and that they thought the first half went very well.
      weight: 40
    - text: "{Hazard} was not an attack. It was a flinch. {Hero} works this out while going backwards through {place}."
      weight: 40
    - text: At the airlock there is a flask, a blanket and a drawing of {threat} losing. The artist, who is six, says that it is of next time.
      weight: 40
    - text: A very small light is coming from the direction of {city}, not quite straight. It is {rescued}, who has never been as far as {place} before, and has brought soup.
      weight: 40
    - text: "{Threat} dwindles to a spark. Out here there is nothing to look at but “{thread}”, and {hero} goes all the way round it for the first time."
      weight: 40

  crisis.fall.idea:
    - text: "{Hero} needs to hold {threat} for as long as it takes a city to get out of the way. It takes nineteen minutes. From the stern windows it looks like a star, and then like the place where one was."
      weight: 200

  crisis.reborn.return.idea:
    - text: Everything thrown from {city} comes back, if you wait. It takes {civilian.first} one whole orbit, and {loved.first} is looking the right way.
      weight: 200

  crisis.last_page.idea:
    - text: There is a smudge ahead that will be a star in forty years. {Loved.first} thinks that it looks friendly. {Civilian.first} breathes on the window and draws a ring round it, so as not to lose the place.
      weight: 200
