# Conflicts, by who picks them and against what. `win` is suggested as the hero's stakes; `lose` gives the villain {need}.
game: power
tables:
  # What {device} and {ward} are in a fight that has none of its own.
  power.fight.device: [the villain's way out, the villain's equipment]
  power.fight.ward: [the onlookers' shelter, the only exit]

  power.fights:
    # The GM's fights. {ground} may be any place of the player's, so the text assumes nothing about it.
    # The villain in person
    - title: In plain sight
      picker: gm
      kind: villain
      text: In full view, {villain} arrives at {ground}, announcing what the Plan requires and asking who objects.
      assumes: [crowds]
      win: "{Hero} objects, and others find that they do too."
      lose: Nobody else objects, and {villain} gets {need}.
      ground: the busiest place in {city}
    - title: Caught in the act
      picker: gm
      kind: villain
      text: One more page, and the Plan would have been a step nearer {strife}. {Villain} is halfway through it at {ground} when {hero} appears.
      win: "{Villain} has to leave the job half done, for anyone to read."
      lose: The job is finished, with {hero} as witness, and {villain} has {need}.
      ground: a back entrance
    - title: The obstacle
      picker: gm
      kind: villain
      text: Every way to {strife} runs into {hero}, and so does this step. {Villain} sees to that first, at {ground}.
      win: "{Villain} learns that {hero} will have to be gone round."
      lose: With {hero} out of the way, {villain} goes on to get {need}.
      ground: a quiet corner of {city}
    - title: Generous terms
      picker: gm
      kind: villain
      text: At {ground}, {villain} offers to spare {strife}, if {hero} will look away just once. The alternative has been brought along too.
      win: The offer is refused, and {city} hears what it was.
      lose: "{Villain} gets {need}, and the offer is not repeated."
      ground: the edge of {city}
    - title: The challenge
      picker: gm
      kind: villain
      text: "The challenge is lettered a panel high: {villain} against {hero}, at {ground}, the loser to stand aside."
      win: "{Villain} is held to {villain.their} own terms, in front of everyone."
      lose: The terms are enforced, and {villain} collects {need}.
      ground: the very centre of {city}
    - title: Nobody leaves
      picker: gm
      kind: villain
      tags: [captivity]
      text: Nobody at {ground} may leave until the Plan has what it needs. Counting everyone twice, {villain} has somehow missed {hero}.
      assumes: [crowds]
      win: Everyone goes free, and nothing is paid for them.
      lose: To get its people back, {city} lets {villain} have {need}.
      ground: the public assembly
    - title: Led there
      picker: gm
      kind: villain
      text: "{Hero} has guessed what the Plan needs, and hurried to protect it. At {ground}, {villain} is grateful to be shown the way."
      win: "{Hero} turns out to have been leading {villain} the wrong way."
      lose: Thanks to {hero}'s own precautions, {villain} finds the way to {need}.
      ground: the oldest part of {city}

    # Her people. An opening says what they do and not what their orders are, which any panel might contradict.
    - title: Sent to fetch
      picker: gm
      kind: crew
      text: This step of the Plan falls to {foe}. At {ground}, only {hero} is in the way.
      win: "{Foe} has to go back and explain."
      lose: "{Foe} reports success, and {villain} has {need}."
      ground: the way into {city}
    - title: Held up
      picker: gm
      kind: crew
      text: The Plan is moving somewhere else, a step nearer {strife}. At {ground}, {foe} is between {hero} and the way there.
      win: "{Hero} gets away with time to spare, and uses it."
      lose: The delay is enough, and {villain} gets {need}.
      ground: a narrow passage
    - title: Upside down
      picker: gm
      kind: crew
      text: Somewhere at {ground} there is a clue to what the Plan needs. {Foe} is looking everywhere, and putting nothing back.
      win: "{Hero} finds the clue first."
      lose: The search pays off, and {villain} gets {need}.
      ground: the place where {city} keeps its records
    - title: Something to prove
      picker: gm
      kind: crew
      text: "{Foe} has turned up at {ground}, set on having the credit for bringing {villain} nearer {strife}."
      win: "{Foe} begins to wonder whether {villain} is worth pleasing."
      lose: "{Foe} has the credit, and {villain} has {need}."
      ground: the highest point in {city}
    - title: Hot pursuit
      picker: gm
      kind: crew
      text: One person could supply what the Plan needs, and has run out of hiding places at {ground}. {Foe} is one panel behind, with only {hero} between.
      win: The fugitive gets clear, and tells {hero} what was asked.
      lose: The fugitive is caught, and made to provide {need}.
      ground: a dead end
    - title: The handover
      picker: gm
      kind: crew
      text: A go-between has what the Plan needs, and is meeting {foe} at {ground}. Neither of them has invited {hero}.
      win: The go-between takes fright, and will never deal with {villain} again.
      lose: The bargain goes through, and {villain} gets {need}.
      ground: the back of the market
    - title: Until further notice
      picker: gm
      kind: crew
      text: "{Foe} has settled in at {ground}, stopping everything until the Plan is supplied. {Hero} is not on the list of exceptions."
      win: Life starts up again at {ground}, and nobody has given in.
      lose: Worn down, {city} lets {villain} have {need}.
      ground: the main crossing

    # A disaster of her making
    - title: Smoke screen
      picker: gm
      kind: disaster
      foe: the fire
      tags: [disaster, fire]
      text: Fire breaks out at {ground}, in three places at once. {Villain} is closing on {strife}, and wants everyone looking this way.
      win: The fire is out in time for people to ask who gained by it.
      lose: While everyone watches the fire, {villain} gets {need}.
      ground: the storehouses
    - title: Rising water
      picker: gm
      kind: disaster
      foe: the flood
      tags: [disaster, drowning]
      text: Water is rising at {ground}, a little higher in each panel. {Villain} has sent word of what it would take to stop it.
      assumes: [water]
      win: The water goes down, and {villain}'s message goes unanswered.
      lose: To stop the water, {city} lets {villain} have {need}.
      ground: the lowest part of {city}
    - title: Giving way
      picker: gm
      kind: disaster
      foe: the collapse
      tags: [disaster]
      text: Something stood in the Plan's way, so {villain} has had it undermined. Now everything at {ground} is starting to come down with it.
      win: Everyone gets clear, and what mattered is still standing.
      lose: The collapse leaves {villain} a clear way to {need}.
      ground: the foundations of {city}
    - title: Solid black
      picker: gm
      kind: disaster
      foe: the darkness
      text: The next part must not be seen. {Villain} has let loose a darkness at {ground}, and it is filling the panels like spilt ink.
      win: The darkness lifts early, on something that {villain} wanted hidden.
      lose: By the time anyone can see, {villain} has {need}.
      ground: the very centre of {city}
    - title: One word
      picker: gm
      kind: disaster
      foe: the panic
      text: One word from {villain}, about {strife}, has started a panic at {ground}. It is meant to sweep every guard from every post.
      assumes: [crowds]
      win: The panic ebbs, and people go back for those who fell.
      lose: With every post deserted, {villain} simply takes {need}.
      ground: the busiest place in {city}
    - title: Cold snap
      picker: gm
      kind: disaster
      foe: the cold
      tags: [disaster]
      text: A killing cold takes hold at {ground}, and the colour drains from the page. {Villain} has the only remedy, and a price.
      win: The warmth comes back, and nobody needs what {villain} is selling.
      lose: The remedy is bought, and {villain} is paid with {need}.
      ground: the poorest part of {city}
    - title: Nodding off
      picker: gm
      kind: disaster
      foe: the sleep
      text: A sleep of {villain}'s making is spreading at {ground}. People drop off in mid-balloon, and soon nobody will be awake to refuse.
      win: Everyone wakes, and one of them has overheard something useful.
      lose: "{City} wakes late, to find that {villain} has {need}."
      ground: the far side of {city}

    # A quarrel that she has stirred up
    - title: A word dropped
      picker: gm
      kind: quarrel
      text: To keep {hero} busy, {villain} has had a word dropped in the right place. It comes up at {ground}, between {self.first} and {foe}.
      win: The two of them work out where that word came from.
      lose: While the argument runs its course, {villain} gets {need}.
      ground: a quiet corner of {city}
    - title: Two messages
      picker: gm
      kind: quarrel
      text: One message brings {self.first} to {ground}, and another brings {foe}. {Villain} sent both, to give the Plan a clear hour.
      win: They compare messages, and the forgery is plain.
      lose: The messages are never compared, and {villain} has a clear run at {need}.
      ground: the edge of {city}
    - title: Perfectly true
      picker: gm
      kind: quarrel
      text: "{Villain} has put something perfectly true in the way of {foe}. Answering for it, at {ground}, should keep {self.first} from interfering."
      win: The rest of the truth is told, and it helps.
      lose: The explaining takes too long, and {villain} gets {need}.
      ground: a doorway
    - title: Listening in
      picker: gm
      kind: quarrel
      text: People let things slip in a quarrel. {Villain} has stirred one up at {ground}, between {self.first} and {foe}, and has somebody listening.
      win: The quarrel is mended, and the listener gets nothing worth repeating.
      lose: Something slips out, and it leads {villain} to {need}.
      ground: a place with thin walls
    - title: Bad timing
      picker: gm
      kind: quarrel
      text: A talk with {foe} could have happened any day. {Villain} has contrived that it happens at {ground}, just as the Plan moves.
      win: "{Foe} and {self.first} settle it, with time to spare."
      lose: "{Self.first} stays to finish it, and {villain} gets {need}."
      ground: the way out of {city}
    - title: Before witnesses
      picker: gm
      kind: quarrel
      text: Nobody heeds a warning from someone in mid-quarrel. {Villain} has stirred one up at {ground}, between {self.first} and {foe}, and provided an audience.
      assumes: [crowds]
      win: The audience sees them make it up, and thinks better of both.
      lose: No warning is heeded after that, and {villain} gets {need}.
      ground: the busiest place in {city}
    - title: Kindly meant
      picker: gm
      kind: quarrel
      text: A word from {foe} might keep {hero} out of it. {Villain} has had some kindly advice passed along, and at {ground} it comes up.
      win: "{Self.first} is heard out, and the advice is seen for what it is."
      lose: "{Self.first} hesitates for a day, and in that day {villain} gets {need}."
      ground: the oldest part of {city}

    # The hero's fights. The text is shown only if the player accepts the row's ground.
    # The villain, with {aspect} the Plan or one of her Assets
    - title: The front door
      picker: hero
      kind: villain
      text: Done with waiting, {hero} calls at {ground} about {aspect}. {Villain} was not expecting anyone until a later issue.
      win: "{Hero} gets a long look at what {villain} had no time to hide."
      lose: "{Hero} is shown out, and {villain} goes on to get {need}."
      ground: "{villain}'s own door"
    - title: The paper trail
      picker: hero
      kind: villain
      text: Somebody has been keeping accounts of {aspect}. {Hero} reaches {ground} just as {villain} starts destroying them.
      win: One page survives, and it is the right one.
      lose: With the record clean, {villain} has no trouble getting {need}.
      ground: a shuttered room full of ledgers
    - title: Taking the bait
      picker: hero
      kind: villain
      text: "{Hero} has put it about that there is a flaw in {aspect}. At {ground}, {villain} comes to find out who says so."
      win: "{Villain} is rattled into naming the real flaw."
      lose: "{Villain} shuts {hero} in the trap, leaving nobody to guard {need}."
      ground: an empty theatre
    - title: Among friends
      picker: hero
      kind: villain
      text: At {ground}, {villain} is trying to win backers with {aspect}. Uninvited, {hero} has a question.
      win: The backers remember other engagements.
      lose: The backers enjoy the show, and club together to provide {need}.
      ground: a private banquet
    - title: Work in progress
      picker: hero
      kind: villain
      text: "{Hero} has learnt when {villain} is alone with {aspect}. At {ground}, for one panel, nobody knows that there is a visitor."
      win: A month of {villain}'s work has to be done again.
      lose: The work goes on, and it brings {villain} at last to {need}.
      ground: a hidden workshop
    - title: An offer to buy
      picker: hero
      kind: villain
      text: Under another name, {hero} has made an offer for {aspect}. {Villain} comes to {ground} to see who can afford it.
      win: In setting a price, {villain} lets slip what cannot be spared.
      lose: "{Villain} keeps the deposit, and spends it on {need}."
      ground: a back room with two doors
    - title: The rehearsal
      picker: hero
      kind: villain
      text: "{Villain} is trying {aspect} out in small, at {ground}. {Hero} has taken the place of one of the helpers."
      win: The trial goes wrong in front of everyone whom it was meant to convince.
      lose: The trial goes perfectly, and all that it lacked was {need}. That is soon seen to.
      ground: a hall hired under a false name
    - title: Where it began
      picker: hero
      kind: villain
      text: "{Hero} has traced {aspect} back to {ground}, where nobody has been for years. {Villain} still keeps the place swept."
      win: "{Hero} comes away with something that {villain} had hoped was forgotten."
      lose: "{Villain} shuts the place up for good, and goes after {need} with nothing left to look back at."
      ground: a room kept just as it was
    - title: Moving day
      picker: hero
      kind: villain
      text: For one hour, everything to do with {aspect} is between hiding places. {Hero} has chosen {ground} to wait in.
      win: Half of it never arrives, and {villain} cannot say aloud what is missing.
      lose: It all gets through, to a place within easy reach of {need}.
      ground: a narrow way with no turning
    - title: At the hour named
      picker: hero
      kind: villain
      text: "{Hero} has written, giving a time and naming {aspect}. At {ground}, to the surprise of both, {villain} is punctual."
      win: "{Villain} leaves first, and everyone who was watching knows it."
      lose: "{Villain} had only to keep {hero} there an hour. Others have been fetching {need}."
      ground: an empty public hall

    # A rescue. Only the rules can free {aspect}, so `win` does not.
    - title: The trail ends
      picker: hero
      kind: rescue
      text: Every trace of {aspect} leads the same way. {Hero} follows to the last panel, at {ground}, and {villain} is already in it.
      win: "{Hero} learns exactly what {villain}'s hold on {aspect} depends on."
      lose: The trail was laid on purpose, and it buys {villain} time to get {need}.
      ground: the last of seven doors
    - title: A select company
      picker: hero
      kind: rescue
      text: At {ground}, {villain} is telling a select company of the taking of {aspect}. {Hero} has come to correct the ending.
      win: One of the company is ashamed, and secretly offers to help.
      lose: Seeing {hero} fail, the company hastens to supply {need}.
      ground: "{villain}'s trophy room"
    - title: The exchange
      picker: hero
      kind: rescue
      text: "{Hero} has asked to discuss a price for {aspect}. {Villain} arrives at {ground}, and neither side has brought anything to trade."
      win: "{Villain} lets slip how much time is left."
      lose: The bargaining gives too much away, and {villain} gets {need}.
      ground: the middle of a bridge
    - title: Out of reach
      picker: hero
      kind: rescue
      text: "{Villain} is about to put {aspect} further out of reach. There is one weak moment in the arrangements, at {ground}, and {hero} has found it."
      win: The arrangements are wrecked, and {villain} can take {aspect} no further.
      lose: With that worry out of the way, {villain} soon has {need}.
      ground: an unwatched gate
    - title: The back way
      picker: hero
      kind: rescue
      text: An unsigned note says how to get near {aspect}. It brings {hero} as far as {ground}, and leaves out {villain}.
      win: "{Hero} finds a way in that {villain} cannot close."
      lose: The note's author is found out, and buys mercy with {need}.
      ground: the back stair

    # Her people
    - title: Off duty
      picker: hero
      kind: crew
      text: Even the Plan has its idle hours. {Hero} has chosen one, and finds {foe} at {ground}.
      win: "{Foe} gives away more about {villain} than was meant."
      lose: "{Foe} learns more than {hero}, enough to lead {villain} to {need}."
      ground: a cheap eating-house
    - title: The errand
      picker: hero
      kind: crew
      text: "{Foe} is out on {villain}'s business, by the usual way. At {ground}, the usual way has {hero} in it."
      win: "{Hero} finds out what the errand was for."
      lose: The errand is run, a little late, and {villain} has {need}.
      ground: a narrow crossing
    - title: A way out
      picker: hero
      kind: crew
      text: "{Hero} has asked {foe} to {ground}, to talk about life after {villain}. It goes well for nearly a minute."
      win: "{Foe} leaves with a doubt, which goes unreported."
      lose: To prove that nothing has changed, {foe} provides {villain} with {need}.
      ground: a neutral back room
    - title: Left in charge
      picker: hero
      kind: crew
      text: "{Villain} is away, and {foe} has been left in charge at {ground}. {Hero} has been waiting for exactly that."
      win: "{Villain} comes back to bare shelves and a poor excuse."
      lose: The stores are saved, and {villain} spends them on {need}.
      ground: "{villain}'s storehouse"
    - title: Collection day
      picker: hero
      kind: crew
      text: At {ground}, {foe} is collecting what people are afraid not to give. {Hero} is next in the queue.
      win: The queue breaks up, and takes its goods home.
      lose: The collection is doubled, and it pays for {need}.
      ground: the market

    # A disaster of her making
    - title: Burning the evidence
      picker: hero
      kind: disaster
      foe: the fire
      tags: [disaster, fire]
      text: Having finished with {ground}, {villain} has left it burning. {Hero} gets there while there is still somebody calling inside.
      win: Everyone is brought out, and one of them saw who did it.
      lose: With the evidence in ashes, nothing keeps {villain} from {need}.
      ground: the hall of records
    - title: The sluices
      picker: hero
      kind: disaster
      foe: the flood
      tags: [disaster, drowning]
      text: "{Villain} has had everything opened at {ground}. {Hero} arrives one panel ahead of the water."
      win: The water is turned aside, into something of {villain}'s.
      lose: While {city} bails, {villain} gets {need}.
      ground: the great cistern
    - title: The props
      picker: hero
      kind: disaster
      foe: the collapse
      tags: [disaster]
      text: After digging under {ground}, {villain} has taken the props away for reuse. {Hero} comes as the first crack crosses the gutter.
      assumes: [land]
      win: It holds until the last person is out.
      lose: In the confusion of the digging out, {villain} gets {need}.
      ground: the old meeting hall
    - title: Bad air
      picker: hero
      kind: disaster
      foe: the poisoned air
      tags: [disaster, illness]
      text: Something left over from the Plan is leaking at {ground}, in a green not used elsewhere in this comic. {Hero} goes towards it.
      win: The air clears, and the leak shows what {villain} is making.
      lose: Everyone has to leave, and nobody remains to keep {villain} from {need}.
      ground: the lower workshops
    - title: The bell
      picker: hero
      kind: disaster
      foe: the din
      text: "{Villain} has set something ringing at {ground}, louder with every stroke. By the time {hero} arrives, the lettering has crowded out the pictures."
      win: Quiet returns, and the first thing heard in it is a cheer.
      lose: No alarm can be heard over it, and {villain} gets {need}.
      ground: the great alarm bell

    # A quarrel that she has stirred up
    - title: Having it out
      picker: hero
      kind: quarrel
      text: "{Villain} has been trying to open a gap between {self.first} and {foe}. At {ground}, {self.first} decides to mention it."
      win: The thing is said at last, and is smaller out loud.
      lose: The gap widens, and {villain} goes through it to {need}.
      ground: a table laid for a meal
    - title: The apology
      picker: hero
      kind: quarrel
      text: "{Self.first} meets {foe} at {ground}, meaning to make peace. {Villain} has made sure that the obvious opening is the wrong one."
      win: The second attempt comes out right.
      lose: Peace takes all day to fail, and meanwhile {villain} gets {need}.
      ground: a bench out of everyone's way
    - title: Who told you?
      picker: hero
      kind: quarrel
      text: A story has reached {foe}, by way of several people and {villain}. At {ground}, {self.first} asks to hear it.
      win: Between them they trace the story back to its source.
      lose: The story stands, and under cover of it {villain} gets {need}.
      ground: the turn of a staircase
    - title: The warning
      picker: hero
      kind: quarrel
      text: At {ground}, {self.first} tries to warn {foe} about {villain}. It has been arranged that this will sound like an excuse.
      win: The warning is believed, and so is the rest.
      lose: The warning goes astray in the argument, and {villain} gets {need}.
      ground: a half-open door
    - title: Small talk
      picker: hero
      kind: quarrel
      text: "{Self.first} and {foe} are at {ground}, being polite. {Villain} has supplied the subject, and at last {self.first} raises it."
      assumes: [speech]
      win: They leave together, still talking.
      lose: It is all round {city} by morning, and {villain} turns the gossip into {need}.
      ground: somebody else's celebration

    # An old world
    - title: Trial by ordeal
      picker: gm
      kind: villain
      text: By a law that nobody thought to repeal, {villain} may claim what the Plan needs unless a champion objects. The ring is chalked at {ground}.
      assumes: [old]
      win: The elders find for {hero}, and the old law is scraped off the roll.
      lose: The ordeal is held to have spoken, and {villain} is awarded {need}.
      ground: the judgement stone
    - title: Hue and cry
      picker: gm
      kind: crew
      text: "{Foe} has raised the hue and cry against the one person who guards what the Plan needs. At {ground}, the torches meet {hero}."
      assumes: [old, crowds]
      win: The torches go home by ones and twos, ashamed.
      lose: The accused is put in the stocks, and {villain} is free to take {need}.
      ground: the market cross
    - title: The granary
      picker: hero
      kind: disaster
      foe: the rats
      tags: [disaster, animals]
      text: "{Villain} has had every cat in {city} shut up, and something else let out. At {ground}, {hero} sees the floor move."
      assumes: [old]
      win: Enough grain is saved to see everyone through.
      lose: Hungry people will trade anything, and {villain} gets {need}.
      ground: the common granary
    # An age of steam
    - title: Full pressure
      picker: gm
      kind: disaster
      foe: the steam
      tags: [disaster]
      text: "{Villain} has had every safety valve in {city} wired shut, until the Plan is supplied. At {ground}, the first rivet goes."
      assumes: [steam, engines]
      win: The pressure is let off, in one long note that is heard for miles.
      lose: To save the boilers, {city} lets {villain} have {need}.
      ground: the pumping house
    - title: The night mail
      picker: hero
      kind: crew
      text: "{Foe} is taking something for the Plan by the night mail. {Hero} has until the next stop, and starts at {ground}."
      assumes: [steam, trains]
      win: The last carriage is uncoupled, and rolls gently back towards {city}.
      lose: The mail is on time, and {villain} signs for {need}.
      ground: the rear of a moving train
    - title: A paper is read
      picker: hero
      kind: villain
      text: At {ground}, {villain} is to lecture on {aspect}, with lantern slides. {Hero} has changed one of the slides.
      assumes: [steam]
      win: The learned members see what it is really for, and rise in uproar.
      lose: The Society votes {villain} its medal, and {need}.
      ground: the Philosophical Society
    # The future
    - title: Which way is down
      picker: gm
      kind: disaster
      foe: the failing gravity
      tags: [disaster]
      text: "{Villain} has borrowed the power that holds things down, for the Plan. At {ground}, the drinks are the first to leave."
      assumes: [future]
      win: Everyone is got to a handhold before the weight comes back.
      lose: With all {city} on the ceiling, {villain} collects {need}.
      ground: the central concourse
    - title: No such person
      picker: gm
      kind: villain
      text: "{Villain} has had {hero} deleted, so that the Plan can go ahead. At {ground}, not even the doors believe that anyone is there."
      assumes: [future, computers]
      win: People vouch for {hero} aloud, until the system gives in.
      lose: Nobody is recorded as objecting, and {villain} gets {need}.
      ground: the registry of citizens
    - title: Cold storage
      picker: hero
      kind: crew
      text: "{Foe} is going along the sleepers at {ground}, looking for one who is of use to the Plan. One of the lids has {hero} under it."
      assumes: [future]
      win: The sleepers sleep on, and {hero} has the name that was wanted.
      lose: Woken a century early, somebody tells {villain} how to get {need}.
      ground: the cold-sleep vaults
    # Shut in
    - title: The breach
      picker: gm
      kind: disaster
      foe: the breach
      tags: [disaster]
      text: "{Villain} has made a small hole in the outermost wall, and will say where once the Plan is supplied. At {ground}, the dust starts to travel."
      assumes: [enclosed]
      win: The hole is found and stopped, with something of {villain}'s.
      lose: To learn where it is, {city} lets {villain} have {need}.
      ground: the outermost passage
    - title: Between the walls
      picker: hero
      kind: villain
      text: "{City} has a second set of passages, for its air. {Hero} has crawled through them to {ground}, where {villain} is busy with {aspect}."
      assumes: [enclosed]
      win: Every word goes down the shafts, and all {city} hears it.
      lose: The shafts are shut behind {hero}, and {villain} has leisure to get {need}.
      ground: the place where the air shafts meet
    # Islands
    - title: No boats
      picker: gm
      kind: crew
      text: "{Foe} has cut every mooring, so that no island can help the next. At {ground}, {hero} has the last boat."
      assumes: [islands, water]
      win: The boat gets through, and comes back with forty more.
      lose: One island gives in alone, and {villain} gets {need}.
      ground: the ferry steps
    - title: False lights
      picker: hero
      kind: disaster
      foe: the wreck
      tags: [disaster, drowning]
      text: "{Villain} has moved the lights between the islands, for the sake of one cargo. {Hero} reaches {ground} as the ship strikes."
      assumes: [islands, sea]
      win: Everyone is got ashore, and the cargo sinks where nobody can have it.
      lose: Among what washes up, {villain} finds the way to {need}.
      ground: the outer reef
    # Inland
    - title: Dust
      picker: gm
      kind: disaster
      foe: the dust storm
      tags: [disaster]
      text: "{Villain} has had the windbreaks felled, for the Plan needs cover. At {ground}, the horizon stands up and comes closer."
      assumes: [inland, weather, land]
      win: Everyone is roped together and led in, and the dust keeps a set of tracks.
      lose: By the time {city} has dug itself out, {villain} has {need}.
      ground: the last wall before open country
    - title: The only road
      picker: hero
      kind: crew
      text: Whatever the Plan needs must come by the one road. {Foe} is bringing a load up to {ground}, where {hero} has been waiting since dawn.
      assumes: [inland, roads, land]
      win: The load goes over the edge, and takes a long time to land.
      lose: The load gets through, and {villain} trades it for {need}.
      ground: the top of the pass
