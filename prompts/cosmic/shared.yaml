# What all three games share. This file has no `game`, so each of them loads it.
# The city is a ring in space, so its rows speak of stars and decks where another city has sky and streets.

words:
  # An entry under `words` takes the place of the built-in one.
  book.mood: starry
  safety.ready: The stars are out, on every side. Shall we begin?
  world.terrain.enclosed.told: among the stars

tables:
  # What the pack is written for. Built-in rows that assume a sky, a river or a road are passed over.
  world.usual: era=future terrain=enclosed without magic, newspapers, phones

  # Two tables of our own. No game asks for them: other rows do, as {cosmic.sky} and {cosmic.far}.
  cosmic.sky:
    - a ringed planet the colour of apricots
    - a comet with its tail over its shoulder
    - the far side of the city, with its washing out
    - a nebula like ink in warm water
    - twin stars, one just up and one just going
    - a shoal of sail ships, all turning at once
    - the whole galaxy, edge on
    - a green moon close enough to show its hedges
    - an aurora nine thousand miles long
    - a star that was not there last year
    - a slow glitter of ice from the rings
    - a pod of star whales, heading for the warm

  cosmic.far:
    - the Pleiades
    - the moons of Saturn
    - the far side of the Coalsack
    - old Earth
    - a world with no night
    - the comet pastures
    - the last beacon on the Rim
    - a planet that is all one tree
    - the Lesser Cloud
    - a star that has since gone out

  # `replace: true` clears the built-in rows, so nothing earthbound is left to come up.
  cities:
    replace: true
    rows:
      - Perihelion
      - Safe Passage
      - Lantern
      - Halfway-to-Vega
      - Great Orrery
      - New Morning
      - Anchorage Major
      - Far Harvest
      - Ten Thousand Windows
      - Daybreak Ring

  districts:
    replace: true
    rows:
      - Sunward
      - the Spindle
      - Cometside
      - the Hanging Vines
      - Old Hull
      - First Landing
      - the Shallow End
      - Mirrorfields
      - Low Gravity
      - Embassy Reef
      - Windward Sail
      - the Long Noon
      - Starboard
      - Little Jupiter
      - the Keel
      - Evenlight

  hero_names:
    replace: true
    rows:
      - text: Daystar
        assumes: [engines]
      - the Lamplighter
      - Perigee
      - Captain Tomorrow
      - Albedo
      - the Kind Comet
      - Lodestar
      - First Light
      - Slingshot
      - the Star Pilot
      - Corona
      - Escape Velocity
      - Earthshine
      - Wishbone

  villain_names:
    replace: true
    rows:
      - the Last Astronomer
      - Absolute Zero
      - the Dowager Star
      - Redshift
      - the Curator of Worlds
      - King Umbra
      - text: the Great Filter
        assumes: [broadcasts]
      - Mother Vacuum
      - the Unwisher
      - text: Admiral Never
        assumes: [guns]
      - Dark Matter
      - the Only Child

  homes:
    replace: true
    rows:
      - a retired life pod with window boxes
      - the cabin at the tip of the mast
      - a flat with stars under the floor
      - the lodge of the dawn mirror
      - a hammock at the weightless hub
      - a hollowed-out pocket moon
      - the room over the noodle dock
      - a treehouse in the oxygen grove
      - the first ship's old galley
      - a boarding house for eleven species

  powers:
    replace: true
    rows:
      - a small star, carried where the heart was
      - the power to lend things an orbit
      - a voice that carries through vacuum
      - wings of sailcloth a mile wide and one atom thick
      - the ability to ride any beam of light to its end
      - a breath that can be shared among a thousand people
      - the knack of folding distance like a map
      - a standing friendship with gravity
      - fluency in any language, after one shared meal
      - a set of rings like Saturn's, good for catching things
      - the power to draw constellations and call them down
      - a comet that comes when whistled for
      - skin that remembers being a starship
      - the power to borrow an hour of daylight from any world

  places:
    replace: true
    rows:
      - the Comet Dock
      - the Dawn Mirror
      - the weightless market
      - the Museum of First Hellos
      - the oxygen grove
      - Arrivals Hall Nine
      - the solar sail loft
      - the dew works
      - text: the ring tram terminus
        assumes: [trains]
      - the Embassy of the Clouds
      - the whale-watching deck
      - the gravity mill
      - the upside-down lake
      - the School of Ten Thousand Tongues
      - the star nursery
      - the seed vault
      - the foot of the space lift
      - the Great Window
      - the meteor foundry
      - the orbital rice terrace
      - the methane quarter's tea room
      - the slow-light library
      - the life pod cradle
      - the moon menders' yard
      - the Festival of Perihelion
      - the wormhole landing stage
      - the Parliament of Species
      - the hatchery
      - the glass-bottomed square
      - the ice miners' canteen
      - text: the radio garden
        assumes: [broadcasts]
      - the hull walkers' chapel
      - the flying school
      - the Hospital for All Shapes
      - the aurora theatre
      - the old generation ship
      - the beacon tower
      - the bee deck
      - the spherical stadium
      - text: the lost satellite pound
        assumes: [electricity]
      - the interstellar sorting office
      - the sleepers' waking ward
      - the spiral waterfall
      - text: the robots' retirement garden
        assumes: [electricity]
      - the map makers' dome
      - the night side promenade
      - the pocket star works
      - the travellers' free kitchen
      - the coral slipway
      - the Bridge of Two Gravities
      - the long telescope
      - the Earth Animals Park
      - the tether fair
      - the air bank
      - the regatta marina
      - the clock that keeps every world's time
      - the newcomers' hostel
      - the vapour bath of Little Titan
      - the allotment asteroid
      - the choir of dishes
      - the Number One airlock
      - the terraformers' college
      - the eclipse pavilion
      - the cloud dairy

  places.quiet:
    replace: true
    rows:
      - the outside of the hull
      - the still point of the hub
      - the bench that faces Earth
      - the moss deck
      - the rim of the listening dish
      - the apple deck during eclipse
      - the tip of the longest mast
      - the pool where the dew is kept
      - a parked tug with its lights off
      - the long grass under the Great Window

  places.personal:
    replace: true
    rows:
      - the family's air garden
      - the tug pilots' canteen
      - Landing Day dinner
      - the low-gravity dance class
      - the dumpling stall by the lift
      - the corridor's shared kitchen
      - the amateur comet club
      - the booth for calls to other stars
      - the suit menders' shop
      - the picnic lawn on the ceiling

  places.grand:
    replace: true
    rows:
      - the Captain's Table
      - a private moon
      - the Admiralty's diamond stair
      - the star yacht Entitlement
      - the terrace with its own star
      - the First Families' ballroom
      - the Exchange of Worlds
      - the palace at the top of the lift
      - the only lawn with real worms
      - the Navigators' Guildhall

  places.secret:
    replace: true
    rows:
      - the gap between the two hulls
      - a deck that is not on the plans
      - text: the radio shadow of the mast
        assumes: [broadcasts]
      - the spare life pod
      - the back of the Dawn Mirror
      - the disused airlock
      - the root cellar of the oxygen grove
      - the first ship's sealed bridge
      - a cargo pod addressed to nowhere
      - the halfway point of the wormhole

  threats:
    replace: true
    rows:
      - a newborn star looking for its mother
      - a meteor shower four centuries early
      - text: a star whale tangled in the mooring lines
        tags: [animals]
      - a black hole the size of a plum
      - text: a terraforming engine that has mistaken its planet
        assumes: [engines]
      - a pirate fleet folded out of light
      - a wave of missing gravity
      - a first-contact greeting far too loud to survive
      - a crystal that turns everything into more crystal
      - a moon that has slipped its orbit
      - text: a solar flare with a sense of direction
        tags: [fire]
      - a leak through which next Thursday is pouring
      - text: a swarm of hull-eating star moths
        tags: [insects]
      - a survey probe that samples whole decks
      - a wormhole that opens like a hiccup
      - a war fleet from an empire long since forgiven
      - a comet coming home to the wrong address
      - text: a hurricane travelling without its planet
        tags: [drowning]
      - a constellation that has come down to hunt
      - an eclipse with nothing causing it
      - a repair swarm restoring the city to ore
      - a cold left over from before the stars
      - a giant's toy, dropped from a larger universe
      - a song that makes machines homesick

  complications:
    replace: true
    rows:
      - Down changes direction, and does not seem to have finished.
      - The translators fail, and forty species are left with pointing.
      - Half the people here cannot breathe what the other half need.
      - Full daylight is in four minutes, and the shutters are stuck open.
      - The thing causing all this is somebody's young.
      - The life pod seats twelve, and everyone is insisting that someone else go first.
      - The warning was sent at the speed of light, and arrives just afterwards.
      - A liner from {cosmic.far} is docking, and cannot stop.
      - The bulkheads are closing, exactly as they were built to.
      - Time is running slower at one end of the room.
      - An ambassador takes it all for a welcoming ceremony, and walks forward.
      - There is a thin, high whistle, and loose paper has begun to travel.

  bystanders:
    replace: true
    rows:
      - a sail mender one seam from finishing a nine-year job
      - a sleeper woken this morning after three hundred years
      - a gardener carrying the only apple seedling this side of Earth
      - a tug pilot on a first day without the instructor
      - an ambassador from a species of eleven
      - text: a robot saving up to buy a surname
        assumes: [electricity]
      - a postal worker with a love letter ninety years in transit
      - a cloud in a borrowed pressure suit, here to study law
      - an astronomer who has told nobody yet about the new planet
      - text: a dew engineer who has promised the vines Tuesday
        assumes: [engines]
      - an ice miner home after six years, with presents
      - a midwife qualified in forty kinds of birth
      - a window cleaner halfway round the Great Window for the first time
      - a refugee holding a jar of soil from a world that is gone
      - a translator one word short of ending a war
      - a beekeeper whose hives pollinate the whole ring
      - a retired starship now living in a small walking body
      - a noodle cook whose broth has simmered since Earth
      - text: a child carrying the class egg for the weekend
        tags: [children]
      - a hull walker who has never once been afraid until now
      - a colony of shrimp who together make one dentist
      - text: a navigator going blind and memorising the stars
        tags: [illness]
      - a stowaway who was about to own up
      - a pilgrim on the last mile of eleven light years
      - a twin waiting for the one who flew and stayed young
      - a beacon keeper on the first holiday in a decade
      - a composer whose piece needs an eclipse, due at four
      - a heavy-worlder who has only just learned to dance
      - an archivist with the last recording of a blackbird
      - text: a tram driver who has gone round the ring a million times, less one
        assumes: [trains]
      - a mirror polisher responsible for tomorrow's dawn
      - a newcomer whose citizenship ceremony is at noon
      - a being who lives for one day and has been enjoying it
      - a welder whose initials are on every plate of this deck
      - a teacher who has promised thirty pupils a comet
      - a walking tree about to flower for the only time
      - an air inspector who has found something and written it on one hand
      - a moon broker with a first honest sale to close
      - text: a radio operator who has answered the same faint signal for years
        assumes: [broadcasts]
      - a grandparent who remembers a breeze that nobody planned
      - a pirate on the way to hand back a ship
      - a clone who has just thought of something the original never did
      - a whale doctor with a patient waiting outside
      - a cartographer whose map of the city is one corridor from done
      - a suit tailor with a wedding order for six arms
      - a student whose whole planet clubbed together for the fare
      - a rescue tug volunteer who has never had to be rescued
      - a beam of light with a residence permit
      - a baker who has finally got bread to rise in no gravity
      - a soldier from a finished war, looking for someone to surrender to
      - a terraformer who will not live to see the grass
      - a courier with a pocket star in a vacuum flask
      - a hive's last member, learning to say I
      - a customs officer who has never turned anyone away
      - a glassblower making a helmet for a first grandchild
      - a comet herder in town for one night in seventy-six years
      - a poet sent ahead by a fleet to see if the place is friendly
      - a mechanic who is the only one the gravity mill will listen to

  allies.fighter:
    replace: true
    rows:
      - a rescue captain who answers calls from outside the treaty line
      - text: a decommissioned war robot guarding a playground
        assumes: [electricity]
      - a heavy-world loader holding a berth open for refugees
      - a whale warden with one skiff against a fleet
      - a duellist from a species that has only ever fought with riddles
      - a hull walker who will not leave a condemned deck

  allies.protege:
    replace: true
    rows:
      - a cadet who began to glow during an exam
      - a very young star, trying out being a person
      - text: a maintenance robot that has painted on a mask
        assumes: [electricity]
      - a sail racer who can outrun anything except advice
      - an heir to a galactic empire who would rather be useful
      - a farmhand around whom small objects have started to orbit

  allies.friend:
    replace: true
    rows:
      - a ship's mind that misses having a crew
      - a beacon keeper who has said welcome in every language and never been visited
      - the only member of a species to have left home
      - a sleeper whose family took the faster ship and grew old
      - an immortal who has made the mistake of getting a dog
      - a counsellor to first contacts who has run out of wonder

  allies.rival:
    replace: true
    rows:
      - a star marshal who would quarantine a deck to save a ring
      - a time traveller who knows which stranger is to blame
      - a champion of a lost world who has found the ship that did it
      - text: an engineer ready to restart a star without asking
        assumes: [engines]
      - a pirate who steals air for the poor decks and has stopped leaving enough
      - text: a telepath who could simply make everyone agree
        tags: [mind-control]

  enemies.political:
    replace: true
    rows:
      - a port master who keeps refugee ships circling for a fee
      - an admiral who needs a war before retirement
      - a speaker of parliament who edits the translations
      - text: a census chief who decides which species count as people
        tags: [bigotry]
      - a hereditary captain who has hidden the news that the voyage is over

  enemies.wealthy:
    replace: true
    rows:
      - a magnate who has bought the dawn and means to meter it
      - an air baron who thins the mixture on rent day
      - a dealer in planets who does not check whether they are occupied
      - a wormhole owner who lets the rival routes collapse
      - a collector who buys the last of things and then makes sure

  enemies.admired:
    replace: true
    rows:
      - an explorer whose discoveries all had people living on them
      - a prophet selling berths to a paradise that is only a painted dome
      - text: a beloved inventor with a captive mind doing the inventing
        tags: [captivity]
      - a regatta champion who cuts other people's sails
      - a peacemaker who starts the quarrels a year ahead

  enemies.criminal:
    replace: true
    rows:
      - a wrecker who moves the beacons
      - a smuggler of unhatched stars
      - a salvage boss who does not wait for ships to be empty
      - a gravity racketeer who makes late payers heavier
      - a thief of years who robs sleepers in their berths

  confidantes:
    replace: true
    rows:
      - a yacht's mind that has been told to forget too often
      - an interpreter tired of making it sound nicer
      - a navigator who logged where the ship really went
      - a spare clone who has read the diary
      - text: a valet robot with a loophole in its oath
        assumes: [electricity]
      - an air accountant whose sums come out a deck short
      - a pet that is a good deal more intelligent than its owner knows
      - a junior envoy who was sent to deliver the threat and stayed for tea
      - a gardener who knows what is under the private moon

  loved.family:
    replace: true
    rows:
      - the grandmother who steered the city here and still corrects the route
      - the brother who has never been outside and does not see the appeal
      - text: the robot who did the bringing up and kept every drawing
        assumes: [electricity]
      - the little sister who is now older, owing to a long flight
      - the adoptive father who has nine arms and worries with all of them

  loved.work:
    replace: true
    rows:
      - the co-pilot who flies both seats and logs it as one each
      - text: the supervisor who can see in X-ray and has never mentioned the costume
        assumes: [electricity]
      - the apprentice who saves up questions all week
      - text: the lab partner who names each discovery after lunch
        assumes: [engines]
      - the dispatcher who sends the quiet jobs on bruised days

  loved.heart:
    replace: true
    rows:
      - the sweetheart with a berth on the next ship out
      - the pen friend who has crossed forty light years to say it in person
      - the spouse who leaves the airlock light on
      - the neighbour who changes colour when pleased and cannot hide it
      - the old love whose orbit comes this way every third spring

  loved.origin:
    replace: true
    rows:
      - the pilot who turned back for one faint signal
      - the stranger from the stars who handed over the gift and stayed to see
      - the other survivor of the flare
      - the teacher who first opened the shutters
      - text: the engineer who said it was perfectly safe and visits every week
        assumes: [engines]

  # With no `replace`, rows join the built-in ones. A weight brings them up sooner.
  weaknesses:
    - text: the light of the crime, just now reaching a good telescope
      weight: 20
    - text: a flight recorder that was meant to fall into a star
      weight: 20
    - text: a home world that would very much like a word
      weight: 20
    - text: a ship's mind that cannot lie if asked in verse
      weight: 20
    - text: a claim to the throne of a planet that does not exist
      weight: 20
    - text: a copy, made for emergencies, who disapproves
      weight: 20
    - text: a secret terror of open space
      weight: 20
    - text: the oldest law of the port, that any call for help must be answered
      weight: 20

  sparks:
    - text: Look up. There is {cosmic.sky}. Who else has stopped to see?
      weight: 8
    - text: Somebody here has come all the way from {cosmic.far}. What did they bring?
      weight: 8
    - text: Put one very small thing beside one very large one.
      weight: 8
    - text: Which way is down here, and who disagrees?
      weight: 8
    - text: Something is badly translated, and better for it.
      weight: 8
    - text: Name a thing here that was begun by people who knew they would not see it finished.
      weight: 8
    - text: Let the frightening thing turn out to be frightened.
      weight: 8
    - text: Describe this as it will look from another star, in a hundred years.
      weight: 8
    - text: Someone has a sense that you lack. What do they notice?
      weight: 8
    - text: Let strangers cooperate without being asked.
      weight: 8
    - text: "{Villain} once looked at the stars the way you do."
      weight: 8
