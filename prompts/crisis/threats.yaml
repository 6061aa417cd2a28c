# The Threat deck. docs/crisis.md explains each field.
game: crisis
tables:
  crisis.threats:
    - name: the Tallyman
      pronouns: he
      note: a debt collector who takes payment in years
      text: A man in a brown coat is going door to door with a ledger. Those who cannot pay him wake up older. They call him the Tallyman.
      assumes: [roads, police]
      rating: 15
      weak: wits
      resistant: violence
      place: the Provident Street pawnshop
      hazard: the gale of final demands
      crux: the chained ledger
      stake: the pensioners' burial club
      says: Nothing personal. It is only what you owe.
      idea: On the last page of the ledger is one account four centuries overdue, and it is his own. {Hero} reads it aloud. The police need a wheelchair to take him away.
    - name: Mother Verdigris
      pronouns: she
      note: a sculptor whose statues used to be critics
      text: Six new bronzes have appeared in the park, all of them flinching. Each is signed Mother Verdigris.
      assumes: [roads]
      rating: 17
      weak: motion
      resistant: gimmick
      place: the old bell foundry
      hazard: the living bronze
      crux: the hanging crucible
      stake: the street of the bell-founders
      says: Hold that pose. No, that one. The frightened one.
      idea: The crucible tips the wrong way and sets her to the floor by both boots. Across town, six bronzes finish flinching and ask what day it is.
      tags: [body-horror]
    - name: the Night Bus
      note: a route that was cancelled in 1974 and never told
      text: The number 88 was cancelled decades ago. Now the Night Bus is stopping for anyone who looks tired enough, and nobody has seen it let them off.
      assumes: [cars]
      rating: 14
      weak: motion
      resistant: wits
      place: the shut-up bus depot
      hazard: the oncoming headlights
      crux: the bell cord
      stake: the last late service to the estates
      idea: "{Hero} rings the bell once, politely. The bus sighs and pulls in, and fifty years of passengers step down, thanking the driver."
    - name: Doctor Lull
      pronouns: he
      note: an anaesthetist who thinks the city needs a rest
      text: A whole street has slept through a day. On every pillow was a card from Doctor Lull, prescribing more of the same.
      assumes: [roads, weather, engines]
      rating: 14
      weak: gimmick
      resistant: motion
      place: the mattress warehouse
      hazard: the lavender fog
      crux: the tank of sleeping gas
      stake: the night shift at the waterworks
      says: When did you last have eight hours? Be honest.
      idea: The hose comes loose inside his own mask. He has time to count backwards from ten as far as seven.
    - name: the Understudy
      pronouns: she
      note: an actor who has learnt the hero's part
      text: "{Hero} has a double, and witnesses prefer it. The Understudy has been rehearsing."
      assumes: [cars]
      rating: 19
      weak: wits
      resistant: motion
      place: the boarded-up Alhambra theatre
      hazard: the borrowed punches
      crux: the dog-eared prompt book
      stake: the children's theatre school
      says: It is such a tiring part. Let me.
      idea: "{Hero} does something clumsy, selfish and entirely new. It is not in the book. She stands there waiting for her line until the van comes."
    - name: the High Tide
      note: a tide that came in and kept coming
      text: A tide has come in, further than any tide has a right to, and has not turned. It is coming up the street at the pace of a person looking for an address.
      assumes: [sea, roads]
      rating: 21
      weak: gimmick
      resistant: violence
      place: the old sluice
      hazard: the wall of brown water
      crux: the seized iron wheel
      stake: the basement flats on Eel Lane
      idea: The wheel gives a quarter turn, then all the rest. The sea goes back down the steps, leaving a shoe on each.
      tags: [drowning, disaster]
    - name: Knuckle Duchess
      pronouns: she
      note: a prizefighter who claims every street she wins
      text: Knuckle Duchess has beaten the best fighter on nine streets and is charging rent on all nine. She has sent {hero} a challenge.
      assumes: [roads]
      rating: 18
      weak: wits
      resistant: gimmick
      place: the meat market
      hazard: the famous left hook
      crux: the championship belt
      stake: the boys' and girls' boxing club
      says: Three rounds. You can have the stool with the cushion.
      idea: She takes the whole count on one knee, thinking it over. Then she unbuckles the belt, and nine streets get their keys back.
    - name: the Paper Wasp
      pronouns: she
      note: an archivist who builds nests out of records
      text: People are finding that they were never born, married or paid. Their records are being chewed into a grey nest on the town hall, and the Paper Wasp is still building.
      assumes: [weather]
      rating: 13
      weak: violence
      resistant: motion
      place: the town hall clock
      hazard: the paper swarm
      crux: the stalk that holds the nest
      stake: the register of births
      says: I looked you up. There was hardly a mouthful.
      idea: The nest comes down and bursts. It snows certificates until evening, and people stand in the square reading out each other's names.
      tags: [insects]
    - name: Unit Nine
      note: a demolition machine with an out-of-date map
      text: A demolition machine has woken in a council yard with a work order from a cancelled motorway. Unit Nine is following the route exactly.
      assumes: [cars]
      rating: 22
      weak: gimmick
      resistant: wits
      place: the stump of the flyover
      hazard: the wrecking ball
      crux: the punch-card slot
      stake: the almshouses on Pear Tree Row
      says: THIS WORK IS FOR YOUR BENEFIT. WE APOLOGISE FOR ANY DELAY.
      idea: "{Hero} gets one more hole into the punch card. Unit Nine reads it, learns that the job is finished, and lowers its arm like someone home from work."
    - name: Mister Sunday
      pronouns: he
      note: a preacher whose listeners cannot leave
      text: The sermon in the big tent began nine days ago. Mister Sunday has not reached his second point, and nobody has gone home.
      assumes: [electricity]
      rating: 16
      weak: violence
      immune: wits
      place: the tent on the common
      hazard: the smiling ushers
      crux: the silver microphone
      stake: the soup kitchen's last volunteers
      says: There is a seat saved for you, friend. There always has been.
      idea: Without the microphone he has a small, dry voice. Somebody at the back coughs. Somebody else remembers the oven.
      tags: [mind-control]
    - name: the Glass Fox
      pronouns: she
      note: a thief who travels by reflection
      text: Three vaults have been emptied from inside their own polished doors. The Glass Fox left a nose print on each.
      rating: 14
      weak: violence
      immune: motion
      place: the mirror maze
      hazard: the flying glass
      crux: the one pane with no reflection
      stake: the wedding rings in the pawnshop safe
      says: Behind you. No, the other behind you.
      idea: She dives for the last bright thing in the room. It is a teaspoon. {Hero} hands it in at the station, wrapped in a sock.
    - name: the Cold Snap
      note: one winter's day that will not move on
      text: Whatever the weather is doing elsewhere, in Albion Square the pigeons have frozen to the air. The Cold Snap gains a street each night.
      assumes: [weather, cars]
      rating: 17
      weak: violence
      resistant: motion
      place: Albion Square
      hazard: the needling wind
      crux: the black ice in the fountain
      stake: the boiler at the old people's home
      idea: The ice splits with a note that sets off car alarms. Two hundred pigeons finish the wingbeat they began last week.
    - name: Captain Salvage
      pronouns: he
      note: a wrecker who claims whatever he can make sink
      text: Under an old law, whatever sinks belongs to whoever raises it. Captain Salvage has started sinking buildings.
      rating: 19
      weak: wits
      resistant: violence
      place: the half-sunk customs house
      hazard: the swinging anchor
      crux: the diving helmet's air line
      stake: the volunteer rescue station
      says: Abandon her, and we can all be home for tea.
      idea: He goes down in his own mud up to the faceplate. {Hero} hauls him out and, under an old law, claims him.
    - name: Little Miss Tuesday
      pronouns: she
      note: a child who will not let her birthday end
      text: On Larch Avenue it has been the same birthday party for a month. Little Miss Tuesday is seven, and on Wednesday her father moves out.
      assumes: [roads]
      rating: 15
      weak: wits
      immune: violence
      place: number 12 Larch Avenue
      hazard: the repeating minute
      crux: the candle that never burns down
      stake: a month of the neighbours' memories
      says: You are not invited. You won't be invited next time either.
      idea: "{Hero} sits on a very small chair and says that Wednesday will be bad, and that there is a Thursday. She blows out the candle herself."
      tags: [children]
    - name: the Landlord
      pronouns: he
      note: a man who makes rooms smaller
      text: Tenants across the east side swear their flats are shrinking. The Landlord is selling the missing inches uptown.
      rating: 14
      weak: violence
      resistant: wits
      place: Paradise Mansions
      hazard: the closing walls
      crux: the brass tape measure
      stake: the top floor of Paradise Mansions
      says: I think you will find it is cosy.
      idea: The tape snaps back into its case and every stolen inch goes home at once. His penthouse is now a cupboard, with him in it.
    - name: Static
      pronouns: they
      note: a pirate broadcaster who no longer has a body
      text: Every speaker in {city} has started telling its owner's secrets to the room next door. The voice signs off as Static.
      assumes: [broadcasts]
      rating: 18
      weak: gimmick
      resistant: violence
      place: the transmitter on Gallows Hill
      hazard: the shriek of feedback
      crux: the one valve still glowing
      stake: the all-night helpline
      says: And our next caller has something to say about a mask.
      idea: The signal has nowhere left to go but a pocket radio with a failing battery. {Hero} turns it down, though not quite off.
    - name: the Orchard
      note: a forest that remembers where it stood
      text: Apple trees are coming up through the banks and offices, in rows, a storey a day. The Orchard was here first.
      assumes: [land]
      rating: 16
      weak: violence
      resistant: gimmick
      place: the old corn exchange
      hazard: the thrashing roots
      crux: the oldest trunk
      stake: the water main
      idea: The old trunk goes over, and the rows stop where they are. {Hero} keeps one cutting, and finds it a field.
    - name: Lady Ballast
      pronouns: she
      note: an engineer who decides what things weigh
      text: An armoured van floated out of the bank yard, and the guard's hat went through the pavement. Lady Ballast is taking orders.
      assumes: [cars, police]
      rating: 23
      weak: gimmick
      resistant: motion
      place: the container yard
      hazard: the ten-ton gravel
      crux: the sliding brass weight
      stake: the footbridge to the hospital
      says: You look as if you are carrying a great deal. Have some more.
      idea: The weight slides to the wrong end. She rises, swearing, and the police tow her to the station on a string.
    - name: the Matchgirl
      pronouns: she
      note: an arsonist whose fires show what people miss
      text: People are walking towards fires and not away. In the Matchgirl's flames they can see the kitchens they grew up in.
      assumes: [engines, water]
      rating: 17
      weak: motion
      resistant: wits
      place: the derelict match factory
      hazard: the homesick flames
      crux: the last box of matches
      stake: the rag market
      says: Look. Only for a moment. She has left the door open for you.
      idea: The box goes into the canal. She watches it sink, then asks whether there is anywhere warm they could wait.
      tags: [fire]
    - name: the Long Dog
      note: a stray whose far end has never been seen
      text: The front of a dog passed the library some days ago. It is still passing. The Long Dog has now circled three districts and is starting to pull tight.
      assumes: [roads, engines]
      rating: 12
      weak: motion
      resistant: violence
      place: the ring road
      hazard: the tightening coils
      crux: the tag on the collar
      stake: the ambulance station
      idea: There is a name on the tag. {Hero} says it. Far away across the city, something begins to wag.
      tags: [animals]
    - name: Judge Gallows
      pronouns: he
      note: a struck-off judge who holds court in the street
      text: Judge Gallows is trying people at bus stops, for things they only thought of doing. Nobody has been acquitted.
      assumes: [cars]
      rating: 20
      weak: wits
      resistant: gimmick
      place: the steps of the old assizes
      hazard: the great gavel
      crux: the black cap
      stake: the law centre's case files
      says: The accused will state a real name, for once.
      idea: "{Hero} asks what the judge has been thinking of doing. He is a thorough man. He hears the case and gives himself life."
      tags: [captivity]
    - name: the Second Moon
      note: a satellite that is larger every night
      text: There is a Second Moon. The observatory says it is nothing to worry about, and has closed.
      assumes: [electricity]
      rating: 25
      weak: gimmick
      resistant: violence
      place: the observatory
      hazard: the white-hot hail
      crux: the homing beacon
      stake: the hilltop estate
      idea: The beacon stutters and points somewhere else. The thing hangs a moment, like a guest at the wrong door, and starts to get smaller.
      tags: [disaster]
    - name: Quicksilver Sal
      pronouns: she
      note: a getaway driver who no longer needs a car
      text: Eleven banks were robbed between two chimes of noon. Quicksilver Sal says that was the warm-up.
      assumes: [cars]
      rating: 16
      weak: gimmick
      immune: motion
      place: the greyhound track
      hazard: the blur of fists
      crux: the one loose bootlace
      stake: the credit union
      says: Take your time. I have been to lunch twice since you got here.
      idea: She trips at six hundred miles an hour. The furrow ends in the next county, where {hero} finds her lying still and rather enjoying it.
    - name: the Committee
      note: five councillors sharing one enormous body
      text: Five councillors went into a closed session and one thing came out. The Committee has voted to demolish anything that objects.
      rating: 20
      weak: wits
      resistant: motion
      place: the council chamber
      hazard: the ten-fisted majority
      crux: the chain of office
      stake: the branch library
      says: YOUR COMMENTS HAVE BEEN NOTED.
      idea: "{Hero} asks which of them is in charge. The vote is split, and shortly afterwards so is the Committee."
      tags: [body-horror]
    - name: Tin Soldier
      pronouns: he
      note: a wartime automaton who was never stood down
      text: Builders have opened a bunker that was on no plan. Tin Soldier marched out, saw foreign cars in the street, and drew his conclusions.
      assumes: [cars, guns]
      rating: 21
      weak: wits
      resistant: violence
      place: the war memorial
      hazard: the antique gunfire
      crux: the great clockwork key
      stake: the veterans' club
      says: Name, rank and number. I shall not ask twice.
      idea: He runs down in front of the memorial, reading the names. He knew most of them. {Hero} waits until he has got to the end.
      tags: [guns]
    - name: the Hush
      note: a silence that spreads from room to room
      text: It began in the reading room and has reached the fire station. Inside the Hush no alarm rings and nobody can call for help.
      assumes: [electricity]
      rating: 14
      weak: violence
      immune: wits
      place: the central library
      hazard: the smothering quiet
      crux: the clapperless bell
      stake: the flood sirens
      idea: One flat, ugly clang, and a week of sound comes back together. Under it all, someone is still saying hello, hello, hello.
    - name: Madame Souvenir
      pronouns: she
      note: a collector who keeps neighbourhoods in snow globes
      text: Where Cobden Street was there is a smooth round hollow. Madame Souvenir has it on her mantelpiece, and gives it a shake when she is bored.
      assumes: [roads, weather]
      rating: 18
      weak: motion
      resistant: violence
      place: the Grand Hotel
      hazard: the plaster blizzard
      crux: the shelf of globes
      stake: the whole of Cobden Street
      says: They are so much safer with me. I dust them daily.
      idea: "{Hero} catches all nine globes, the last with a foot. By morning the streets are back, in very nearly the right order."
      tags: [captivity]
    - name: the Rat King
      pronouns: he
      note: a sewerman elected by eleven million voters
      text: The rats have stopped running from people and started counting them. The Rat King wants a census before he states his terms.
      assumes: [sea]
      rating: 13
      weak: gimmick
      resistant: motion
      place: the great storm drain
      hazard: the tide of rats
      crux: the bottle-top crown
      stake: the food bank's stores
      says: We outnumber you nine to one, and we all turn out to vote.
      idea: The crown rolls into the dark and something else puts it on. Eleven million backs turn. He asks to be arrested quickly.
      tags: [animals]
    - name: Overtime
      pronouns: he
      note: a foreman who steals people's evenings
      text: Workers at the cannery clock off at five and find it is nine the next morning. Overtime has their evenings, and is spending them all at once.
      rating: 17
      weak: violence
      resistant: motion
      place: the cannery
      hazard: the flurry of stolen seconds
      crux: the punch clock
      stake: the cannery's three hundred jobs
      says: Nobody leaves until I say we are finished.
      idea: The clock cracks and the evenings get out. It stays a quarter to seven for three days, golden, and nobody in {city} does a stroke of work.
    - name: the Sinkhole
      note: a hole that goes where it is not wanted
      text: A hole swallowed a car park, and the next day it was somewhere else. The Sinkhole seems to be making for the stadium.
      assumes: [cars]
      rating: 19
      weak: motion
      resistant: wits
      place: the stadium approach
      hazard: the landslide of parked cars
      crux: the runaway drill
      stake: the new maternity wing
      idea: The drill coughs and stops. The hole is only a hole. Within the month it has a railing, and a man selling tea.
      tags: [disaster]
    - name: Saint Vitus
      pronouns: he
      note: a bandleader whose dancers cannot stop
      text: The tea dance at the Palais is in its third day. Saint Vitus has the doors open now, so that the street can hear.
      assumes: [roads]
      rating: 14
      weak: gimmick
      resistant: wits
      place: the Palais ballroom
      hazard: the galloping conga line
      crux: the bone-white baton
      stake: the old people's day centre
      says: You are keeping time already. Don't be ashamed.
      idea: The band comes apart one player at a time, the drummer last. Six hundred people sit down on the floor and take off their shoes.
      tags: [mind-control]
    - name: the Actuary
      pronouns: she
      note: a statistician who arranges accidents
      text: Three people have had one-in-a-million accidents in alphabetical order. The Actuary has sent {hero} a quote for life cover.
      assumes: [cars]
      rating: 22
      weak: violence
      resistant: wits
      place: the Mutual Assurance tower
      hazard: the run of dreadful luck
      crux: the slide rule
      stake: the widows' fund
      says: You will go left. People like you do, eighty-one times in a hundred.
      idea: She had allowed for every sensible thing that {hero} might do. She is still checking her working in the back of the van.
    - name: Big Nobody
      pronouns: he
      note: a giant whom no one can keep in mind
      text: Something forty feet tall walked through the market, and everyone who saw it has already forgotten. Big Nobody is getting upset.
      rating: 20
      weak: wits
      resistant: gimmick
      place: the flattened market
      hazard: the enormous boot
      crux: the sewn-in name tape
      stake: the old arcade
      says: We have met. We have met six times.
      idea: "{Hero} writes his name on the back of one glove and says it, and keeps saying it. Each time he is a little smaller. At five foot six he starts to cry."
    - name: the Blackout
      note: a darkness that feeds along the cables
      text: The lights are going out one substation at a time, and torches die there too. The Blackout is two stops from the hospital.
      assumes: [cars]
      rating: 15
      weak: motion
      immune: gimmick
      place: the Eastgate substation
      hazard: the live cables
      crux: the main breaker
      stake: the hospital's cold store
      idea: Cut off from its supper, the dark shrinks to the size of a cat and hides under a van. Window by window, the hill comes back.
    - name: Gentleman Jackdaw
      pronouns: he
      note: a thief of things that cannot be replaced
      text: Nothing valuable was taken, only a milk tooth, a last letter and a recipe in a dead woman's hand. Gentleman Jackdaw leaves the diamonds.
      rating: 12
      weak: violence
      resistant: motion
      place: the bell tower
      hazard: the storm of wings
      crux: the bulging sack
      stake: four hundred families' keepsakes
      says: Anyone can steal what is insured.
      idea: He could keep the sack or the gutter, and he takes too long to choose. {Hero} spends the rest of the night on deliveries.
    - name: the Grey Cough
      note: an illness that drains the colour from things
      text: It starts with a tickle. By the third day the patient is the colour of newsprint, and so is the bed. The Grey Cough has reached the schools.
      assumes: [engines]
      rating: 18
      weak: gimmick
      resistant: violence
      place: the dye works
      hazard: the grey cloud
      crux: the cracked vat
      stake: the laboratory working on the cure
      idea: With the vat sealed, the colour comes back from the edges in. A nurse finds she has been wearing odd socks all week.
      tags: [illness]
    - name: Sergeant Curfew
      pronouns: he
      note: a dismissed officer with an army of empty uniforms
      text: Two hundred uniforms have walked out of the police laundry with nobody in them. Sergeant Curfew has them clearing the streets by eight.
      assumes: [police, roads]
      rating: 19
      weak: violence
      resistant: gimmick
      place: the disused police barracks
      hazard: the rank of empty tunics
      crux: the tin whistle
      stake: the night market
      says: If you had nothing to hide, you would be indoors.
      idea: The pea flies out of the whistle. Two hundred uniforms drop where they stand, and he is a man in a yard full of washing.
      tags: [police]
    - name: the Cartographer
      pronouns: she
      note: a mapmaker whose corrections come true
      text: Mill Road now ends in somebody's kitchen, and the way to the hospital takes two days. The Cartographer is tidying up.
      assumes: [roads]
      rating: 21
      weak: motion
      resistant: gimmick
      place: the survey office
      hazard: the folding streets
      crux: the master map
      stake: the whole of Hope Gardens
      says: You are here. I can change that.
      idea: She draws herself an exit in a hurry, and forgets the scale. {Hero} finds her stuck in a door nine inches high.
    - name: Baby Grand
      pronouns: he
      note: a removal man who can lift anything but his mood
      text: Since his wife left, Baby Grand has been throwing away everything that reminds him of her. They met on the suspension bridge.
      assumes: [cars, police, newspapers]
      rating: 16
      weak: wits
      resistant: violence
      place: the suspension bridge
      hazard: the flying bus shelter
      crux: the bridge's main cable
      stake: the only road to the far side
      says: Mind yourself. I don't want to hurt anyone else.
      idea: He puts the bridge down, lifting from the knees. They sit on the kerb until the police come, and he shows {hero} a photograph.
    - name: the Auction
      note: a sale at which the city is lot one
      text: Numbered tickets have appeared on the bridges, the reservoir and the children's ward. The Auction is about to begin, and the bidders are not from this planet.
      rating: 24
      weak: wits
      resistant: motion
      place: the saleroom above the clouds
      hazard: the six-armed porters
      crux: the auctioneer's hammer
      stake: the reservoir
      says: A fixer-upper, gentlebeings, with sitting tenants.
      idea: "{Hero} discloses the damp, the drains and the character of the inhabitants. One by one the paddles go down."
    - name: Nan Hemlock
      pronouns: she
      note: a poisoner whom everybody adores
      text: Everyone who crossed the residents' association has been taken ill. Nan Hemlock has been round to each of them with soup.
      rating: 11
      weak: motion
      resistant: violence
      place: the church hall bake sale
      hazard: the poisoned hatpin
      crux: the tartan flask
      stake: the meals-on-wheels round
      says: Nobody is looking after you, dear. Have a drop of this.
      idea: The cups have changed places, or perhaps they have not. She looks at hers for a long while, and asks for her solicitor.
      tags: [illness]
    - name: the Runaway
      note: a freight train with no driver and a grudge
      text: A freight train left the yards at midnight with nobody aboard. The Runaway has been round the loop line forty times, faster each time.
      assumes: [roads, engines]
      rating: 15
      weak: violence
      resistant: wits
      place: the loop line viaduct
      hazard: the tumbling wagons
      crux: the coupling behind the engine
      stake: the only line into the city
      idea: It stops with its buffers touching the flower stall. One bucket of tulips falls over.
    - name: Hex Key
      pronouns: they
      note: a mechanic who can take anything apart
      text: A fairground wheel has been found laid out in order of size. Hex Key wants to see how the water tower works next.
      rating: 17
      weak: motion
      immune: gimmick
      place: the water tower
      hazard: the hail of loose bolts
      crux: the roll of tools
      stake: the hospital lifts
      says: I always mean to put them back together.
      idea: With the tools gone they have no idea what to do with their hands. {Hero} gives them the handcuffs, and a second pair for the journey.
    - name: the Heir Apparent
      pronouns: he
      note: a rich boy who has bought a dead hero's armour
      text: A hero of long ago left a suit of armour to the museum, and the museum has sold it. The Heir Apparent is saving people whether they need it or not.
      rating: 23
      weak: motion
      resistant: violence
      place: the museum forecourt
      hazard: the badly aimed sunbeam
      crux: the catch under the breastplate
      stake: an old hero's good name
      says: Stand back, everyone. I have paid for this.
      idea: The armour opens, steps back from him and folds its arms. It has been waiting some time for an excuse.
