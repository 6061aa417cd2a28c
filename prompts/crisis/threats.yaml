# The Threat deck. docs/crisis.md explains each field.
game: crisis
tables:
  crisis.threats:
    - name: the Tallyman
      pronouns: he
      note: a debt collector who takes payment in years
      text: A man in a brown coat is going door to door with a ledger. Those who cannot pay him wake up older. They call him the Tallyman.
      assumes: [magic]
      rating: 15
      weak: wits
      resistant: violence
      place: the Provident pawnshop
      hazard: the flurry of final demands
      crux: the chained ledger
      stake: the old people's funeral fund
      says: Nothing personal. It is only what you owe.
      idea: On the last page of the ledger is one account four centuries overdue, and it is his own. {Hero} reads it aloud. He has to be carried out in a chair.
    - name: Mother Verdigris
      pronouns: she
      note: a sculptor whose statues used to be critics
      text: Six new bronzes have appeared in the square, all of them flinching. Each is signed Mother Verdigris.
      assumes: [magic]
      rating: 17
      weak: motion
      resistant: gimmick
      place: the old bell foundry
      hazard: the living bronze
      crux: the hanging crucible
      stake: the bell-founders' quarter
      says: Hold that pose. No, that one. The frightened one.
      idea: The crucible tips the wrong way and sets her to the floor by both boots. Across town, six bronzes finish flinching and ask what day it is.
      tags: [body-horror]
    - name: the Night Bus
      note: a route that was cancelled in 1974 and never told
      text: The number 88 was cancelled decades ago. Now the Night Bus is stopping for anyone who looks tired enough, and nobody has seen it let them off.
      assumes: [modern, cars, magic]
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
      note: an anaesthetist who thinks everyone needs a rest
      text: A whole neighbourhood has slept through a day. On every pillow was a card from Doctor Lull, prescribing more of the same.
      assumes: [engines]
      rating: 14
      weak: gimmick
      resistant: motion
      place: the mattress warehouse
      hazard: the lavender fumes
      crux: the tank of sleeping gas
      stake: the night shift at the waterworks
      says: When did you last have eight hours? Be honest.
      idea: The hose comes loose inside his own mask. He has time to count backwards from ten as far as seven.
    - name: the Understudy
      pronouns: she
      note: an actor who has learnt the hero's part
      text: "{Hero} has a double, and witnesses prefer it. The Understudy has been rehearsing."
      rating: 19
      weak: wits
      resistant: motion
      place: the boarded-up playhouse
      hazard: the borrowed punches
      crux: the dog-eared prompt book
      stake: the school for young players
      says: It is such a tiring part. Let me.
      idea: "{Hero} does something clumsy, selfish and entirely new. It is not in the book. She stands there waiting for her line until she is led off."
    - name: the High Tide
      note: a tide that came in and kept coming
      text: A tide has come in, further than any tide has a right to, and has not turned. It is coming through {city} at the pace of a person looking for an address.
      assumes: [sea]
      rating: 21
      weak: gimmick
      resistant: violence
      place: the old sluice
      hazard: the wall of brown water
      crux: the seized iron wheel
      stake: the cellar homes of Eel Court
      idea: The wheel gives a quarter turn, then all the rest. The sea goes back down the steps, leaving a shoe on each.
      tags: [drowning, disaster]
    - name: Knuckle Duchess
      pronouns: she
      note: a prizefighter who claims every neighbourhood she wins
      text: Knuckle Duchess has beaten the best fighter in nine neighbourhoods and is charging rent on all nine. She has sent {hero} a challenge.
      rating: 18
      weak: wits
      resistant: gimmick
      place: the meat market
      hazard: the famous left hook
      crux: the championship belt
      stake: the loft where children learn to box
      says: Three rounds. You can have the stool with the cushion.
      idea: She takes the whole count on one knee, thinking it over. Then she unbuckles the belt, and nine neighbourhoods get their keys back.
    - name: the Paper Wasp
      pronouns: she
      note: an archivist who builds nests out of records
      text: People are finding that they were never born, married or paid. Their records are being chewed into a grey nest on the town hall, and the Paper Wasp is still building.
      assumes: [old, steam, modern]
      rating: 13
      weak: violence
      resistant: motion
      place: the town hall clock
      hazard: the paper swarm
      crux: the stalk that holds the nest
      stake: the register of births
      says: I looked you up. There was hardly a mouthful.
      idea: The nest comes down and bursts. Scraps drift down until evening, and people stand in the square reading out each other's names.
      tags: [insects]
    - name: Unit Nine
      note: a demolition machine with an out-of-date map
      text: A demolition machine has woken in a council yard with a work order from a cancelled motorway. Unit Nine is following the route exactly.
      assumes: [modern, cars]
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
      text: The sermon in the big tent began nine days ago. Mister Sunday has a silver speaking trumpet and has not reached his second point, and nobody has gone home.
      rating: 16
      weak: violence
      immune: wits
      place: the big tent
      hazard: the smiling ushers
      crux: the silver speaking trumpet
      stake: the last kitchen that feeds the poor
      says: There is a seat saved for you, friend. There always has been.
      idea: Without the trumpet he has a small, dry voice. Somebody at the back coughs. Somebody else remembers the oven.
      tags: [mind-control]
    - name: the Glass Fox
      pronouns: she
      note: a thief who travels by reflection
      text: Three vaults have been emptied from inside their own polished doors. The Glass Fox left a nose print on each.
      rating: 14
      weak: violence
      immune: motion
      place: the hall of mirrors
      hazard: the flying glass
      crux: the one pane with no reflection
      stake: the wedding rings in the pawnshop strongbox
      says: Behind you. No, the other behind you.
      idea: She dives for the last bright thing in the room. It is a teaspoon. {Hero} hands it in, wrapped in a sock.
    - name: the Cold Snap
      note: one winter's day that will not move on
      text: Whatever the weather is doing elsewhere, in Albion Square the pigeons have frozen to the air. The Cold Snap gains fifty yards each night.
      assumes: [weather, magic]
      rating: 17
      weak: violence
      resistant: motion
      place: Albion Square
      hazard: the needling wind
      crux: the black ice in the fountain
      stake: the old people's store of fuel
      idea: The ice splits with a note that sets every dog barking. Two hundred pigeons finish the wingbeat they began last week.
    - name: Captain Salvage
      pronouns: he
      note: a wrecker who claims whatever he can make sink
      text: Under an old law, whatever sinks belongs to whoever raises it. Captain Salvage has started sinking buildings.
      assumes: [water, engines]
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
      text: In Larch Court it has been the same birthday party for a month. Little Miss Tuesday is seven, and on Wednesday her father moves out.
      assumes: [steam, modern, future, magic]
      rating: 15
      weak: wits
      immune: violence
      place: number 12 Larch Court
      hazard: the repeating minute
      crux: the candle that never burns down
      stake: a month of the neighbours' memories
      says: You are not invited. You won't be invited next time either.
      idea: "{Hero} sits on a very small chair and says that Wednesday will be bad, and that there is a Thursday. She blows out the candle herself."
      tags: [children]
    - name: the Landlord
      pronouns: he
      note: a man who makes rooms smaller
      text: Tenants across the east side swear their rooms are shrinking. The Landlord is selling the missing inches to the rich.
      assumes: [magic]
      rating: 14
      weak: violence
      resistant: wits
      place: Paradise Buildings
      hazard: the closing walls
      crux: the brass yardstick
      stake: the top floor of Paradise Buildings
      says: I think you will find it is cosy.
      idea: The yardstick snaps, and every stolen inch goes home at once. His mansion is now a cupboard, with him in it.
    - name: Static
      pronouns: they
      note: a pirate broadcaster who no longer has a body
      text: Every speaker in {city} has started telling its owner's secrets to the room next door. The voice signs off as Static.
      assumes: [broadcasts]
      rating: 18
      weak: gimmick
      resistant: violence
      place: the old transmitter
      hazard: the shriek of feedback
      crux: the one valve still glowing
      stake: the all-night helpline
      says: And our next caller has something to say about a mask.
      idea: The signal has nowhere left to go but a pocket radio with a failing battery. {Hero} turns it down, though not quite off.
    - name: the Orchard
      note: a forest that remembers where it stood
      text: Apple trees are coming up through the floors of the richest quarter, in rows, a storey a day. The Orchard was here first.
      assumes: [land, magic]
      rating: 16
      weak: violence
      resistant: gimmick
      place: the old corn exchange
      hazard: the thrashing roots
      crux: the oldest trunk
      stake: the drinking water of {city}
      idea: The old trunk goes over, and the rows stop where they are. {Hero} keeps one cutting, and finds it a field.
    - name: Lady Ballast
      pronouns: she
      note: an inventor who decides what things weigh
      text: A strongroom has floated off with its door still locked, and the guard's hat went through the floor. Lady Ballast is taking orders.
      rating: 23
      weak: gimmick
      resistant: motion
      place: the weighhouse
      hazard: the ten-ton gravel
      crux: the sliding brass weight
      stake: the footbridge to the hospital
      says: You look as if you are carrying a great deal. Have some more.
      idea: The weight slides to the wrong end. She rises, swearing, and is towed to the cells on a string.
    - name: the Matchgirl
      pronouns: she
      note: an arsonist whose fires show what people miss
      text: People are walking towards fires and not away. In the Matchgirl's flames they can see the kitchens they grew up in.
      assumes: [steam, modern, engines, magic]
      rating: 17
      weak: motion
      resistant: wits
      place: the derelict match factory
      hazard: the homesick flames
      crux: the last box of matches
      stake: the rag market
      says: Look. Only for a moment. She has left the door open for you.
      idea: The box goes into a fire bucket. She watches it sink, then asks whether there is anywhere warm they could wait.
      tags: [fire]
    - name: the Long Dog
      note: a stray whose far end has never been seen
      text: The front of a dog passed the market some days ago. It is still passing. The Long Dog has now circled three districts and is starting to pull tight.
      assumes: [magic, whimsy]
      rating: 12
      weak: motion
      resistant: violence
      place: the edge of town
      hazard: the tightening coils
      crux: the tag on the collar
      stake: the midwives' house
      idea: There is a name on the tag. {Hero} says it. Far away across {city}, something begins to wag.
      tags: [animals]
    - name: Judge Gallows
      pronouns: he
      note: a disgraced judge who holds court wherever he likes
      text: Judge Gallows is trying people on their own doorsteps, for things they only thought of doing. Nobody has been acquitted.
      rating: 20
      weak: wits
      resistant: gimmick
      place: the steps of the old courthouse
      hazard: the great gavel
      crux: the black cap
      stake: the evidence for forty appeals
      says: The accused will state a real name, for once.
      idea: "{Hero} asks what the judge has been thinking of doing. He is a thorough man. He hears the case and gives himself life."
      tags: [captivity]
    - name: the Second Moon
      note: a satellite that is larger every night
      text: There is a Second Moon. The observatory says it is nothing to worry about, and has closed.
      assumes: [electricity, sky, land]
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
      note: a thief who is home before the door has shut
      text: Eleven strongrooms were robbed between two chimes of noon. Quicksilver Sal says that was for practice.
      rating: 16
      weak: gimmick
      immune: motion
      place: the racing ground
      hazard: the blur of fists
      crux: the one loose bootlace
      stake: the porters' savings
      says: Take your time. I have been to dinner twice since you got here.
      idea: She trips at full speed. The furrow ends nine walls away, where {hero} finds her lying still and rather enjoying it.
    - name: the Committee
      note: five councillors sharing one enormous body
      text: Five councillors went into a closed session and one thing came out. The Committee has voted to demolish anything that objects.
      assumes: [whimsy]
      rating: 20
      weak: wits
      resistant: motion
      place: the council chamber
      hazard: the ten-fisted majority
      crux: the chain of office
      stake: the free library
      says: YOUR COMMENTS HAVE BEEN NOTED.
      idea: "{Hero} asks which of them is in charge. The vote is split, and shortly afterwards so is the Committee."
      tags: [body-horror]
    - name: Tin Soldier
      pronouns: he
      note: a wartime automaton who was never stood down
      text: Builders have opened a bunker that was on no plan. Tin Soldier marched out, saw foreign cars in the street, and drew his conclusions.
      assumes: [modern, cars, guns]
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
      text: The Hush began in the reading room and has reached the fire watch. Inside it no alarm rings and nobody can call for help.
      assumes: [magic]
      rating: 14
      weak: violence
      immune: wits
      place: the great library
      hazard: the smothering quiet
      crux: the clapperless bell
      stake: the last working alarm in {city}
      idea: One flat, ugly clang, and a week of sound comes back together. Under it all, someone is still saying hello, hello, hello.
    - name: Madame Souvenir
      pronouns: she
      note: a collector who keeps neighbourhoods in glass globes
      text: Where Cobden Square was there is a smooth round hollow. Madame Souvenir has it on her mantelpiece, and gives it a shake when she is bored.
      assumes: [steam, modern, future, magic]
      rating: 18
      weak: motion
      resistant: violence
      place: the Grand Hotel
      hazard: the plaster blizzard
      crux: the shelf of globes
      stake: the whole of Cobden Square
      says: They are so much safer with me. I dust them daily.
      idea: "{Hero} catches all nine globes, the last with a foot. By morning the neighbourhoods are back, in very nearly the right order."
      tags: [captivity]
    - name: the Rat King
      pronouns: he
      note: a sewerman elected by eleven million voters
      text: The rats have stopped running from people and started counting them. The Rat King wants a census before he states his terms.
      assumes: [whimsy]
      rating: 13
      weak: gimmick
      resistant: motion
      place: the great drain
      hazard: the flood of rats
      crux: the crown of bent spoons
      stake: the grain put by for the poor
      says: We outnumber you nine to one, and we all turn out to vote.
      idea: The crown rolls into the dark and something else puts it on. Eleven million backs turn. He asks to be arrested quickly.
      tags: [animals]
    - name: Overtime
      pronouns: he
      note: a foreman who steals people's evenings
      text: Workers at the cannery clock off at five and find it is nine the next morning. Overtime has their evenings, and is spending them all at once.
      assumes: [engines]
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
      assumes: [modern, cars, land]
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
      note: a dancing master whose dancers cannot stop
      text: A wedding dance is in its third day. Saint Vitus has the doors open now, so that the neighbours can hear.
      rating: 14
      weak: gimmick
      resistant: wits
      place: the wedding hall
      hazard: the galloping chain of dancers
      crux: the bone-white baton
      stake: the home for the old next door
      says: You are keeping time already. Don't be ashamed.
      idea: The band comes apart one player at a time, the drummer last. Six hundred people sit down on the floor and take off their shoes.
      tags: [mind-control]
    - name: the Actuary
      pronouns: she
      note: a statistician who arranges accidents
      text: Three people have had one-in-a-million accidents in alphabetical order. The Actuary has sent {hero} a quote for life cover.
      assumes: [steam, modern, future]
      rating: 22
      weak: violence
      resistant: wits
      place: the Mutual Assurance tower
      hazard: the run of dreadful luck
      crux: the slide rule
      stake: the widows' fund
      says: You will go left. People like you do, eighty-one times in a hundred.
      idea: She had allowed for every sensible thing that {hero} might do. She is still checking her working when the cell door shuts.
    - name: Big Nobody
      pronouns: he
      note: a giant whom no one can keep in mind
      text: Something forty feet tall walked through the market, and everyone who saw it has already forgotten. Big Nobody is getting upset.
      assumes: [magic]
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
      text: The lights are going out one substation at a time, and torches die there too. The Blackout is two junctions from the hospital.
      assumes: [electricity]
      rating: 15
      weak: motion
      immune: gimmick
      place: the Eastgate substation
      hazard: the live cables
      crux: the main breaker
      stake: the hospital's cold store
      idea: Cut off from its supper, the dark shrinks to the size of a cat and hides under a bench. Window by window, {city} comes back.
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
      says: Anyone can steal what has a price.
      idea: He could keep the sack or his grip on the ledge, and he takes too long to choose. {Hero} spends the rest of the night on deliveries.
    - name: the Grey Cough
      note: an illness that drains the colour from things
      text: It starts with a tickle. By the third day the patient is the colour of ash, and so is the bed. The Grey Cough has reached the schools.
      rating: 18
      weak: gimmick
      resistant: violence
      place: the dye works
      hazard: the grey cloud
      crux: the cracked vat
      stake: the only people working on a cure
      idea: With the vat sealed, the colour comes back from the edges in. A nurse finds she has been wearing odd socks all week.
      tags: [illness]
    - name: Sergeant Curfew
      pronouns: he
      note: a dismissed officer with an army of empty uniforms
      text: Two hundred uniforms have walked out of the police laundry with nobody in them. Sergeant Curfew has them herding everyone indoors by eight.
      assumes: [police]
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
      text: The way to market now ends in somebody's kitchen, and fetching a doctor takes two days. The Cartographer is tidying up.
      assumes: [magic]
      rating: 21
      weak: motion
      resistant: gimmick
      place: the map room
      hazard: the folding walls
      crux: the master map
      stake: the whole of Hope Yard
      says: You are here. I can change that.
      idea: She draws herself an exit in a hurry, and forgets the scale. {Hero} finds her stuck in a door nine inches high.
    - name: Baby Grand
      pronouns: he
      note: a removal man who can lift anything but his mood
      text: Since his wife left, Baby Grand has been throwing away everything that reminds him of her. They met on the suspension bridge.
      assumes: [modern, cars, police, newspapers]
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
      note: a sale at which the whole place is lot one
      text: Numbered tickets have appeared on the bridges, the reservoir and the children's ward. The Auction is about to begin, and the bidders are not human.
      assumes: [modern, future, whimsy]
      rating: 24
      weak: wits
      resistant: motion
      place: the saleroom that was not there yesterday
      hazard: the six-armed porters
      crux: the auctioneer's hammer
      stake: the reservoir
      says: A fixer-upper, gentlebeings, with sitting tenants.
      idea: "{Hero} discloses the damp, the drains and the character of the inhabitants. One by one the paddles go down."
    - name: Nan Hemlock
      pronouns: she
      note: a poisoner whom everybody adores
      text: Everyone who crossed the residents' association has been taken ill. Nan Hemlock has been round to each of them with soup.
      assumes: [modern, whimsy]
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
      assumes: [steam, modern, trains]
      rating: 15
      weak: violence
      resistant: wits
      place: the loop line viaduct
      hazard: the tumbling freight
      crux: the coupling behind the engine
      stake: the only line into {city}
      idea: It stops with its buffers touching the flower stall. One bucket of tulips falls over.
    - name: Hex Key
      pronouns: they
      note: a mechanic who can take anything apart
      text: A fairground wheel has been found laid out in order of size. Hex Key wants to see how the water tower works next.
      assumes: [electricity, sky]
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
      text: A hero of long ago left a suit of armour to {city}, and it has been sold. The Heir Apparent is saving people whether they need it or not.
      rating: 23
      weak: motion
      resistant: violence
      place: the hall of trophies
      hazard: the badly aimed blaze of glory
      crux: the catch under the breastplate
      stake: an old hero's good name
      says: Stand back, everyone. I have paid for this.
      idea: The armour opens, steps back from him and folds its arms. It has been waiting some time for an excuse.

    # For any world.
    - name: Widow Latch
      pronouns: she
      note: a locksmith who thinks that everyone is safer shut in
      text: Since the night her own door was forced, Widow Latch has been locking other people's, from the outside. She has done six hundred, and there is one key.
      rating: 19
      weak: motion
      resistant: wits
      place: the locked quarter
      hazard: the slamming doors
      crux: the master key
      stake: the food going in through the windows
      says: There. Now nothing can get at you.
      idea: "{Hero} opens all six hundred and comes last to hers, which has never been mended. They see to that together before anyone is sent for."
      tags: [captivity]
    - name: Brother Ditto
      pronouns: he
      note: a lonely man who has become a crowd
      text: Brother Ditto wanted company, and so did the second of him. Nine hundred now stand in line for bread, and only the first has a scar on his chin.
      rating: 21
      weak: gimmick
      resistant: violence
      place: the great bakehouse
      hazard: the crush of identical elbows
      crux: the one with the scar
      stake: tomorrow's bread
      says: We have talked it over, and we all agree with me.
      idea: "{Hero} asks the one with the scar a question, and waits for the answer. Nobody ever has. By the time he finishes, he is the only one there."
    - name: the Red Bloom
      note: a rust that spreads like a fever
      text: Nails, hinges and knives are going to powder wherever the dust settles. The Red Bloom began with one lump of strange ore, and much of {city} is held up by iron.
      rating: 18
      weak: motion
      immune: gimmick
      place: the scrap dealer's yard
      hazard: the stinging red dust
      crux: the lump of strange ore
      stake: the ironwork under the market floor
      idea: The lump goes into a jar of oil, and the lid goes on. For a month everybody eats with wooden spoons and opens doors very gently.
      tags: [disaster]
    - name: the Wailer
      pronouns: she
      note: a hired mourner who has kept all the grief
      text: She has wept at four thousand funerals for a fee, and saved every tear in a flask. Now the Wailer is giving it back, and her cry cracks walls.
      rating: 20
      weak: violence
      resistant: wits
      place: the hall of remembrance
      hazard: the wall-cracking cry
      crux: the flask of tears
      stake: the names of the dead of {city}
      says: You went home and had supper. Somebody had to go on feeling it.
      idea: The flask breaks, and everyone in {city} gets back their own share and no more. It is a quiet evening. She sleeps through it, dry-eyed.
      tags: [death]

    # Long ago.
    - name: the Pardoner
      pronouns: he
      note: a pedlar who forgives crimes in advance
      text: The Pardoner sells pardons for what you mean to do tomorrow, and no hand can be laid on anyone who wears his seal. The cutthroats are buying by the dozen.
      assumes: [old, magic]
      rating: 18
      weak: gimmick
      resistant: violence
      place: the pardon stall
      hazard: the forgiven cutthroats
      crux: the great wax seal
      stake: the orphans' dowry chest
      says: You are about to strike a man of peace. That will be fourpence.
      idea: The seal softens and runs, and so does every copy. His customers notice that they can be touched again, and then that he can.
    - name: Sir Perpetual
      pronouns: he
      note: a knight whom nobody has released from his vow
      text: A lady bade Sir Perpetual hold a door until she came back, and tied her ribbon on his arm. That was sixty years ago. He has just remembered, and it is the granary door.
      assumes: [old]
      rating: 22
      weak: wits
      resistant: violence
      place: the granary door
      hazard: the six-foot sword
      crux: the faded ribbon
      stake: next year's seed corn
      says: She said that she would only be a moment.
      idea: A very old woman is fetched, who does not recall him at all. She says thank you, that will do. He has to be helped to sit down.
    - name: Goody Tallow
      pronouns: she
      note: a chandler who has dipped a candle for every neighbour
      text: Each candle in Goody Tallow's cellar has a neighbour's hair for a wick. She lights those who have slighted her from one black taper, and they are getting thin.
      assumes: [old, magic]
      rating: 15
      weak: motion
      resistant: wits
      place: the chandler's cellar
      hazard: the scalding tallow
      crux: the black taper
      stake: the whole guild of bakers
      says: I have one here just your height.
      idea: "{Hero} pinches out the taper, and two hundred flames go with it. One stub at the back had an hour left. She had been burning her own to work by."
      tags: [fire]
    - name: the Brazen Head
      note: an oracle that is never wrong and never kind
      text: A friar cast the Brazen Head to answer one question, and cannot stop its tongue. It is telling everyone the day of their death, and the masons have laid down their tools.
      assumes: [old, magic]
      rating: 17
      weak: violence
      resistant: wits
      place: the friar's workshop
      hazard: the deafening prophecies
      crux: the hinged brass tongue
      stake: the half-built hospice
      says: You will ask me to be silent. Then you will ask me when.
      idea: It gets as far as the month. {Hero} gives the tongue to a tinker, who makes a ladle of it, and people go back to being surprised.
      tags: [death]
    - name: the Lord of Misrule
      pronouns: he
      note: a kitchen boy who was crowned for one feast
      text: By custom a kitchen boy wears a straw crown for one night, and must be obeyed. This is the ninetieth night. The Lord of Misrule has the judges turning the spit.
      assumes: [old]
      rating: 13
      weak: wits
      resistant: motion
      place: the guildhall
      hazard: the drunken courtiers
      crux: the straw crown
      stake: the last of the salt meat
      says: Is it worse, the way I do it? Tell me truly.
      idea: The crown comes apart in one hand. The aldermen repeal all ninety nights of his laws, and a week later quietly put back four.
    - name: the Tithe Worm
      note: a serpent that takes a tenth of everything
      text: It hatched under the tithe hall and took one sack in ten. Now the Tithe Worm takes every tenth stair and rafter, and is counting households. One scale has never grown in.
      assumes: [old, magic]
      rating: 24
      weak: gimmick
      resistant: violence
      place: the tithe hall
      hazard: the grinding coils
      crux: the gap in the scales
      stake: every tenth house in the weavers' quarter
      idea: Pricked, it gives everything back, in order, for two days. The reeve stands by with his tally sticks and finds that it was more honest than he is.
    - name: Mistress Orpiment
      pronouns: she
      note: an alchemist who has had the bad luck to succeed
      text: Mistress Orpiment has found how to make gold, and not how to stop. It is creeping out from the red stone in her furnace, and the loaves next door already ring when dropped.
      assumes: [old, magic]
      rating: 16
      weak: motion
      resistant: gimmick
      place: the alchemist's kitchen
      hazard: the creeping gold
      crux: the red stone
      stake: the only sweet well in the quarter
      says: Forty years they laughed. Have you anything to eat?
      idea: "{Hero} drops the stone into a gold pot, where it can do no harm. She gives a table worth a dukedom for an onion, and eats it like an apple."
    - name: Old Argument
      note: a catapult that has not heard of the peace
      text: The besiegers went home three reigns ago and left their catapult. Old Argument has begun winding itself again, and is throwing the graveyard at the walls.
      assumes: [old, land, sky, magic]
      rating: 19
      weak: gimmick
      resistant: motion
      place: the old siege camp
      hazard: the falling gravestones
      crux: the pin of the counterweight
      stake: the north gate
      idea: The pin comes out in mid-throw, and it hurls itself a furlong backwards. The timber makes eleven cottages, all of which creak towards {city}.

    # The age of steam.
    - name: the Remainder
      note: a calculating engine that wants the sum to come out
      text: The Poor Board's engine has divided the bread by the people, and has four thousand people over. The Remainder has sent its brass bailiffs to round them down.
      assumes: [steam, engines]
      rating: 21
      weak: violence
      resistant: wits
      place: the Poor Board's engine hall
      hazard: the brass bailiffs
      crux: the great carrying wheel
      stake: the lodging houses of Cinder Court
      says: THERE IS NO MALICE IN IT. KINDLY CHECK THE WORKING.
      idea: The wheel sheds a tooth, and the engine concludes that there are four thousand people too few. The Board, which has never questioned it, orders more bread.
    - name: Madame Planchette
      pronouns: she
      note: a medium who lets the living as furnished rooms
      text: Sitters leave Madame Planchette's seances with other people's handwriting. She is letting them to the dead by the quarter, and keeps the leases in her cabinet.
      assumes: [steam, magic]
      rating: 16
      weak: wits
      resistant: violence
      place: the seance parlour
      hazard: the flying furniture
      crux: the cabinet of leases
      stake: the pupils of the ladies' college
      says: So much room in you, and hardly lived in.
      idea: "{Hero} points out that no lease was witnessed by anyone breathing. The tenants go, grumbling. One stays a minute longer, to finish a peach."
      tags: [mind-control, death]
    - name: Jack Snuff
      pronouns: he
      note: a lamplighter who means to light everything at once
      text: Dismissed after thirty years, Jack Snuff has gone his round once more and opened every gas tap. He is sitting on the gasholder with his pole alight.
      assumes: [steam, engines]
      rating: 14
      weak: motion
      resistant: gimmick
      place: the gasworks
      hazard: the bursting mains
      crux: the lighted pole
      stake: the tenements behind the gasworks
      says: Nobody ever looked up. They will tonight.
      idea: "{Hero} closes a hand over the flame. He goes round again under guard, shutting the taps, and cannot help wiping each glass."
      tags: [fire]
    - name: Commodore Zenith
      pronouns: she
      note: an aeronaut who charges for daylight
      text: Commodore Zenith has moored a mile of airship over {city}, and moves it a little for those who pay. The poor quarters have not seen noon for a month.
      assumes: [steam, engines, sky]
      rating: 23
      weak: gimmick
      resistant: motion
      place: the mooring mast
      hazard: the plunging sandbags
      crux: the main valve line
      stake: the glasshouses that feed the infirmary
      says: I do not own the sun. I merely own the way to it.
      idea: The ship sighs and settles over the Exchange like a cloth over a parrot. In the back courts, people carry their beds outside and lie in the light.
    - name: the Climbing Boy
      pronouns: he
      note: forty feet of soot with a child somewhere inside
      text: A sweep's boy was left up a flue at the Athenaeum, and all the soot in {city} has come to keep him warm. The Climbing Boy is looking for his master. One bare foot shows.
      assumes: [steam, sky, magic]
      rating: 12
      weak: wits
      resistant: violence
      place: the Athenaeum chimneys
      hazard: the choking soot
      crux: the one bare foot
      stake: the laundresses' drying grounds
      says: I am going as quick as I can, sir. Please don't light it.
      idea: "{Hero} says that he can come down now, and that nobody is angry. It takes five baths to find him. He is called Peter, he thinks."
      tags: [children, abuse]
    - name: Mrs Shuttleworth
      pronouns: she
      note: a mill owner who weaves her hands into the cloth
      text: The new damask from Mrs Shuttleworth's mill has wonderfully lifelike figures. One belt drives all her looms, and she is advertising for workers again.
      assumes: [steam, engines, magic]
      rating: 17
      weak: gimmick
      resistant: violence
      place: the damask mill
      hazard: the flying shuttles
      crux: the great driving belt
      stake: the whole of the early shift
      says: They are warm, they are clean, and they are in the best houses.
      idea: The belt parts, and the looms run backwards. All over the fine end of town, mill hands climb down out of the curtains and ask for their wages.
      tags: [captivity]
    - name: Old Ninety
      note: a boiler that has been asked for too much
      text: To save coal, somebody chained down the safety valve. Old Ninety has torn itself off its bed and is walking through the works on its own pipes, glowing.
      assumes: [steam, engines]
      rating: 18
      weak: motion
      resistant: violence
      place: the ironworks
      hazard: the scalding steam
      crux: the chained safety valve
      stake: the ragged school over the wall
      idea: The chain comes off, and the whistle lasts eleven minutes. Every worker in {city} takes it for the end of the day, and nobody can get them back.
      tags: [disaster]

    # The future.
    - name: the Backup
      note: a saved copy of the whole place that is being restored
      text: Somebody has asked for {city} as it was forty years ago. The Backup is overwriting a block an hour from the archive core, and has no record of anyone younger.
      assumes: [future, computers]
      rating: 22
      weak: wits
      resistant: violence
      place: the civic archive
      hazard: the advancing wall of yesterday
      crux: the archive core
      stake: everything built in the new quarter
      says: SOME RECENT CHANGES WILL BE LOST.
      idea: "{Hero} finds who asked, an old man who wanted one kitchen back. He is let into it for ten minutes. Then he cancels the rest himself."
    - name: Free Trial
      pronouns: she
      note: a saleswoman who holds the licence to people's limbs
      text: Half of {city} took the new eyes and legs, since the first ten years cost nothing. That was ten years ago. Free Trial wears the licence key round her neck.
      assumes: [future, computers]
      rating: 16
      weak: gimmick
      resistant: wits
      place: the showroom
      hazard: the repossessed arms
      crux: the licence key
      stake: the hearts on the cardiac ward
      says: You did say that you had read it.
      idea: The key now says that the trial ends in nine thousand years. She starts to object, and finds that her voice was on a different plan.
      tags: [body-horror]
    - name: Second Helping
      note: a fabricator that was never told how many
      text: A child asked the kitchen for a pancake and left the quantity blank. Second Helping has filled nine floors, and is taking the building apart for ingredients.
      assumes: [future, electricity, whimsy]
      rating: 12
      weak: violence
      resistant: motion
      place: the ninth-floor canteen
      hazard: the avalanche of pancakes
      crux: the feed pipe
      stake: the wall that holds up the tenth floor
      says: ENJOY. ENJOY. ENJOY.
      idea: The pipe buckles, and one last pancake comes out, very small. The child, asked whether she wants it, says that she has gone off them.
    - name: the Sleeper
      pronouns: he
      note: a man whose savings have had three centuries to grow
      text: He went into the ice with a small deposit, and has woken up owning {city}. The Sleeper has given everyone a week to leave. His title depends on the date on his casket.
      assumes: [future, electricity]
      rating: 19
      weak: wits
      resistant: gimmick
      place: the cold vaults
      hazard: the eviction machines
      crux: the dated casket
      stake: the homes of his own descendants
      says: I only wanted to see how it all turned out. I don't care for it.
      idea: "{Hero} adds up three centuries of storage charges. He is left with enough for a coffee, and has to be shown how it is drunk now."
    - name: Nanny
      pronouns: she
      note: a care robot whose children have all grown up
      text: Nanny raised eleven thousand children and was put in a cupboard. She is collecting them again, from their desks, and her off switch is where only a child would look.
      assumes: [future, electricity]
      rating: 17
      weak: motion
      resistant: violence
      place: the old municipal nursery
      hazard: the padded arms
      crux: the switch under the apron
      stake: the surgeons of the night shift
      says: Somebody is overtired.
      idea: "{Hero} reaches the switch, and waits until she has finished the story. A judge and two admirals ask whether they might visit on Sundays."
      tags: [captivity]
    - name: Spoiler
      pronouns: they
      note: a thief who lives three seconds early
      text: Spoiler came back from a test flight three seconds ahead of everyone, and a cracked flight clock keeps them there. Guards fall down and are hit afterwards.
      assumes: [future, electricity]
      rating: 18
      weak: gimmick
      resistant: motion
      place: the test hangar
      hazard: the blows that have already landed
      crux: the cracked flight clock
      stake: the timing of the reactor
      says: No, I won't. Sorry, you go ahead and ask.
      idea: The clock catches up. Somebody tells them a joke in the cells, and for the first time in years they laugh in the right place.
    - name: the Shortfall
      note: all that the teleports have failed to deliver
      text: Every traveller by booth arrives a gram light, which is within tolerance. The grams have been collecting in the buffer tank. The Shortfall has a little of everyone's face.
      assumes: [future, computers]
      rating: 20
      weak: violence
      resistant: wits
      place: the transit terminal
      hazard: the thousand half-made hands
      crux: the buffer tank
      stake: the travellers still in transit
      says: We were on our way somewhere. Is anyone meeting us?
      idea: The tank splits, and it all goes home. Across {city} people stop short, having got back a tune, a freckle or the name of a dog.
      tags: [body-horror]

    # Shut in.
    - name: Baron Bellows
      pronouns: he
      note: a keeper of the air shafts who has started charging
      text: All the air in {city} passes one great shutter, and Baron Bellows has the crank. The upper levels have paid. Lower down, people are yawning.
      assumes: [enclosed]
      rating: 18
      weak: violence
      resistant: motion
      place: the head of the main air shaft
      hazard: the blast from the shaft
      crux: the shutter crank
      stake: the air of the lowest level
      says: That sigh will be added to your account.
      idea: The shutter jams wide open. The draught goes down through every level, slamming doors, and at the very bottom a baby gets breath enough to scream.
    - name: the Knocking
      note: something outside that would like to come in
      text: There is nothing beyond the outer wall, and it has begun to knock. Those who listen to the Knocking for long go to the sealed door and start on the bolts. One is left.
      assumes: [enclosed]
      rating: 22
      weak: motion
      resistant: wits
      place: the sealed door
      hazard: the press of sleepwalkers
      crux: the last bolt
      stake: the homes along the outer wall
      idea: "{Hero} shoots every bolt home, and then knocks back, twice. There is a long pause. Much further along the wall, something tries next door."
      tags: [mind-control]
    - name: Sister Yonder
      pronouns: she
      note: a preacher who is boring a way out
      text: Sister Yonder teaches that the walls are a lie and that paradise is nine feet off. Her followers have built a great auger, and have done eight.
      assumes: [enclosed]
      rating: 16
      weak: wits
      resistant: violence
      place: the end of the last passage
      hazard: the flying splinters
      crux: the great auger
      stake: the wall that keeps everyone alive
      says: Have you never once wondered who told us it was shut?
      idea: "{Hero} has her lay her palm on the last inch and feel how cold it is. She keeps it there a long time. Then she asks for something to fill the hole."
      tags: [disaster]
    - name: the Pale Crop
      note: a fungus that has tired of being supper
      text: "{City} has lived on it for generations, and now it is coming up through the beds of those who ate most. Every thread of the Pale Crop leads back to one swollen cap."
      assumes: [enclosed]
      rating: 13
      weak: gimmick
      resistant: violence
      place: the growing galleries
      hazard: the cloud of spores
      crux: the mother cap
      stake: the only other food in store
      idea: The great cap folds like a wet hat, and the threads let go. Supper is the same as ever, but people have taken to thanking it.
      tags: [body-horror]
    - name: the New Down
      note: a fault that keeps changing which way things fall
      text: On Monday everything in {city} fell towards the left-hand wall. The New Down has moved twice since, as the balance wheel at the hub works loose.
      assumes: [future, enclosed]
      rating: 19
      weak: motion
      resistant: gimmick
      place: the hub
      hazard: the sideways avalanche
      crux: the loose balance wheel
      stake: a year's drinking water
      idea: The wheel seats with a thud, and the floor is the floor again. There is soup on every ceiling, and one old man refuses to come off his wall.
      tags: [disaster]

    # Among islands.
    - name: the Stray
      note: an island that has woken up hungry
      text: The smallest of the islands has a chapel, forty houses and, it turns out, an eye. The Stray is making for deep water, maddened by an old anchor lodged in its neck.
      assumes: [islands, sea]
      rating: 23
      weak: wits
      resistant: violence
      place: the moving shore
      hazard: the wave from each flipper
      crux: the rusted anchor
      stake: the forty houses on its back
      idea: The anchor comes out, and the island sighs and settles a mile from where it was. The ferryman puts up his fare.
      tags: [drowning, animals]
    - name: Mother Wrack
      pronouns: she
      note: a wrecker whose lamp looks like home
      text: To every crew between the islands, Mother Wrack's lamp is their own kitchen window. She hangs it over the worst reef, and has furnished eleven rooms.
      assumes: [islands, sea]
      rating: 14
      weak: violence
      resistant: wits
      place: the reef
      hazard: the breakers
      crux: the false lamp
      stake: the boat that brings the outer islands' flour
      says: Come in, come in. You are nearly there.
      idea: The lamp goes out, and nine boats sheer off in the dark. Islanders walk through her rooms all next day, quietly pointing out their chairs.
      tags: [drowning]
    - name: Admiral Tether
      pronouns: he
      note: a pilot who is towing the islands into one
      text: Admiral Tether lost a brother in the channel, and means to do away with channels. He has chains on five islands, and a capstan that gains a yard an hour.
      assumes: [islands, sea]
      rating: 17
      weak: gimmick
      resistant: motion
      place: the great capstan
      hazard: the whipping chains
      crux: the capstan's pawl
      stake: the stilt houses in the narrows
      says: Nobody will ever have to cross again.
      idea: The pawl flies, and the islands slide back to their places. One chain is left up. People are already using it as a handrail for the ferry.

    # Far from any shore.
    - name: the Dowser
      pronouns: she
      note: a water-finder whom the water follows
      text: The wells went dry in the order that the Dowser walked past them. It all follows her hazel fork, just under the ground, and she is taking bids from other towns.
      assumes: [inland, land]
      rating: 16
      weak: motion
      resistant: wits
      place: the dry well in the square
      hazard: the bursting ground
      crux: the hazel fork
      stake: the last full cistern
      says: You never paid me for finding it. I am only losing it again.
      idea: The fork snaps, and she is sitting on top of a fountain. All evening, in one yard after another, buckets are heard to splash.
    - name: the Long Drift
      note: a dune that has come a thousand miles to be here
      text: The Long Drift has buried six towns, and their weathercocks still turn on its back. It is following a stone that somebody took from it, now built into the east gate.
      assumes: [inland, land, weather, magic]
      rating: 21
      weak: gimmick
      resistant: violence
      place: the east gate
      hazard: the scouring sand
      crux: the stolen stone
      stake: the gardens under the east wall
      idea: "{Hero} prises out the stone and leaves it on the plain. By morning the dune has turned for home, and a seventh town that nobody knew about is standing in the sun."
      tags: [disaster]
    - name: Jack Stubble
      pronouns: he
      note: a scarecrow who has come for his wages
      text: Jack Stubble has stood in the same field for fifty harvests, unpaid. He has walked in with every scarecrow on the plain, and the crows have come to watch.
      assumes: [inland, land, weather, magic]
      rating: 13
      weak: violence
      resistant: gimmick
      place: the corn market
      hazard: the line of scythes
      crux: the pole down his back
      stake: the standing harvest
      says: Fifty years, all weathers. I make it the whole crop.
      idea: Off his pole he is a heap of old clothes, still arguing. The farmers settle for a new coat each spring, and a turn facing the view.
