# What all three games share. This file has no `game`, so each of them loads it.

words:
  # An entry under `words` takes the place of the built-in one.
  book.mood: dark
  safety.ready:
    - text: It has started to rain. Shall we begin?
      assumes: [weather]
    - text: Somewhere a pipe has started to drip. Shall we begin?
      assumes: [enclosed]

tables:
  # What the pack is written for. Built-in rows that assume any of these are passed over.
  world.usual: without computers, magic, whimsy

  # Two tables of our own. No game asks for them: other rows do, as {noir.rain} and {noir.debt}.
  noir.rain:
    - text: rain that has been through two chimneys already
      assumes: [weather]
    - text: a thin rain with nowhere else to be
      assumes: [weather]
    - text: rain like a drawer of forks coming downstairs
      assumes: [weather]
    - text: the same rain as yesterday, back for its hat
      assumes: [weather]
    - text: a warm rain that smells of pennies
      assumes: [weather]
    - text: rain that finds the collar first time
      assumes: [weather]
    - text: a drizzle that would not stand up in court
      assumes: [weather]
    - text: rain enough to float a piano
      assumes: [weather]
    - text: sleet, which is rain with a lawyer
      assumes: [weather]
    - text: a rain so fine that it seems to be coming up
      assumes: [weather]
    - text: the kind of rain that reads your post
      assumes: [weather]
    - text: rain turned pink by a hotel sign
      assumes: [weather]

  noir.debt:
    - three months' rent
    - an alibi
    - a winter coat
    - the price of a trumpet
    - a night's bail
    - a straight answer
    - half a winning ticket
    - eleven years of lunches
    - a pint of blood
    - one dance

  # `replace: true` clears the built-in rows, so nothing sunny is left to come up.
  cities:
    replace: true
    rows:
      - text: Port Sorrow
        assumes: [water]
      - Saint Dismas
      - text: Lethe Harbour
        assumes: [water]
      - Arrears
      - text: Blackwater Sound
        assumes: [water]
      - New Perdita
      - text: Gannet City
        assumes: [sea]
      - Low Mercy
      - text: Cinder Quay
        assumes: [water]
      - Fort Lachlan

  districts:
    replace: true
    rows:
      - the Sump
      - Pawnside
      - Mourners' Mile
      - text: Neon Row
        assumes: [electricity]
      - text: the Undertow
        assumes: [water]
      - text: Gaslight
        assumes: [engines]
      - Alimony Heights
      - text: Coldharbour
        assumes: [water]
      - the Tenderloin
      - Bailgate
      - Little Sunday
      - the Drip
      - text: Wharf End
        assumes: [water]
      - text: Velvet Hill
        assumes: [land]
      - Short Change
      - text: the Viaducts
        assumes: [trains]

  hero_names:
    replace: true
    rows:
      - text: the Raincoat
        assumes: [weather]
      - Last Call
      - the Witness
      - Nightjar
      - Small Hours
      - the Bad Penny
      - text: Streetlight
        assumes: [electricity, roads]
      - the Long Shot
      - Jane Doe
      - text: Pilot Light
        assumes: [engines]
      - the Silent Partner
      - Grace Period
      - the Stray
      - Black Coffee

  villain_names:
    replace: true
    rows:
      - the Creditor
      - Mister Amicable
      - text: the Dry Man
        assumes: [weather]
      - Madame Forfeit
      - the House
      - Uncle
      - the Receiver
      - Lady Laudanum
      - the Late Mr Vane
      - Compound Interest
      - the Alderman
      - Sweet Charity

  homes:
    replace: true
    rows:
      - an office with a folding bed
      - text: the room behind the hotel sign
        assumes: [electricity]
      - the flat over the bail bondsman's
      - text: a coal barge that never sails
        assumes: [water]
      - text: the projection booth of the Rialto
        assumes: [electricity]
      - a basement with a view of ankles
      - Mrs Adler's boarding house
      - text: a sleeper carriage on a dead siding
        assumes: [trains]
      - a room still in an ex's name
      - text: the loft over the umbrella works
        assumes: [weather]

  powers:
    replace: true
    rows:
      - text: the power to step into one puddle and out of another
        assumes: [weather]
      - a coat with the night still in its pockets
      - an eye for what everyone owes, and to whom
      - a body that turns to smoke when hit
      - a silence that people cannot help filling with the truth
      - a shadow that tails suspects by itself
      - text: the power to question the rain about where it has been
        assumes: [weather]
      - text: nine lives, of which six are in pawn
        tags: [death]
      - a face that no witness can describe
      - a match that shows a room as it was an hour ago
      - a jaw that has broken eleven fists
      - the knack of being already in the room
      - text: a nickel that can ring any telephone, in any year
        assumes: [phones]
      - the strength of ten, from midnight until the milk comes

  places:
    replace: true
    rows:
      - the Blue Heron Ballroom
      - text: Pier Nineteen
        assumes: [water]
      - text: the all-night automat
        assumes: [electricity]
      - the Hotel Splendide
      - the Lucky Strike dog track
      - Lipsky's Loans
      - the night court
      - text: the Eighth Street steam room
        assumes: [roads]
      - text: the Rialto picture house
        assumes: [electricity]
      - the ice house
      - text: the Yellow Cab garage
        assumes: [cars]
      - the left-luggage office
      - text: the Evening Ledger's press room
        assumes: [newspapers]
      - text: the last stop on the elevated
        assumes: [trains]
      - text: the Seamen's Mission
        assumes: [water]
      - Okafor's boxing gym
      - text: the telephone exchange
        assumes: [phones]
      - text: the county morgue
        tags: [death]
      - text: the Bridge of Second Thoughts
        assumes: [water]
      - the bonded warehouse
      - the dime-a-dance hall
      - text: the umbrella works
        assumes: [weather]
      - the shuttered funfair
      - text: the oyster cellar
        assumes: [sea]
      - text: the bus station's waiting room
        assumes: [cars]
      - the Alibi Lounge
      - text: the neon bender's yard
        assumes: [electricity]
      - text: the charity ward
        tags: [illness]
      - text: the Ninth Precinct
        assumes: [police]
        tags: [police]
      - text: the gambling boat Fair Shake
        assumes: [water]
      - the ten-minute wedding chapel
      - text: the coal wharf
        assumes: [water]
      - the Hall of Records
      - the union hiring hall
      - the Paradise Pool Hall
      - text: the great storm drain
        assumes: [weather]
      - text: the midnight ferry
        assumes: [water]
      - the hotel laundry
      - text: Radio Nocturne's studio
        assumes: [broadcasts]
      - the wax museum
      - text: the impound yard
        assumes: [cars]
      - the Orpheum's stage door
      - text: the cold-water tenement on Canal Street
        assumes: [water, roads]
      - the Golden Carp noodle counter
      - text: the gasworks
        assumes: [engines]
      - the Merchants' Savings Bank
      - text: the tunnel toll booth
        assumes: [cars]
      - the bankrupt aquarium
      - text: the prison visitors' gate
        tags: [captivity]
      - the piano repossession depot
      - Saint Jude's soup kitchen
      - text: the half-built expressway
        assumes: [cars]
      - text: the cannery
        assumes: [engines]
      - the dead letter office
      - the roller rink
      - the all-night chemist's
      - the bailiffs' saleroom
      - text: the cigar factory
        assumes: [engines]
      - text: the Starlite Motor Court
        assumes: [cars]
      - the shoeshine arcade
      - text: the harbour pilot's tower
        assumes: [water]
      - text: the camp under the freight line
        assumes: [trains]
      - the correspondence school
      - the milk depot

  places.quiet:
    replace: true
    rows:
      - the back booth at Rosa's
      - text: the dry side of the viaduct
        assumes: [weather]
      - the ballroom after the band has gone
      - text: the pigeon loft on the roof
        assumes: [sky]
      - the last pew at Saint Jude's
      - text: the end of the coal pier
        assumes: [water]
      - text: the launderette at five in the morning
        assumes: [electricity]
      - text: the empty ballpark
        assumes: [land]
      - the night watchman's brazier
      - text: the balcony of the second feature
        assumes: [electricity]

  places.personal:
    replace: true
    rows:
      - the Friday card game
      - the lunch counter
      - text: the fire escape with the tomato plants
        assumes: [sky]
      - the family's failing hat shop
      - text: the typing pool
        assumes: [engines]
      - the Sunday matinee
      - text: the kitchen with the good radio
        assumes: [broadcasts]
      - the bowling alley
      - the anniversary table at Enzo's
      - text: the stoop of number forty
        assumes: [roads]

  places.grand:
    replace: true
    rows:
      - the Commodore Club
      - text: the orchid house on the hill
        assumes: [land]
      - text: the judge's shooting lodge
        assumes: [land]
      - text: the roof garden of the Excelsior
        assumes: [sky]
      - the front row at the fights
      - text: the mayor's private railway carriage
        assumes: [trains]
      - the room over the casino
      - text: the only dry terrace in town
        assumes: [weather]
      - the Benevolent Fund dinner
      - the top floor of Mutual Assurance

  places.secret:
    replace: true
    rows:
      - text: the third telephone box from the left
        assumes: [phones]
      - text: a parked car with the wipers going
        assumes: [cars, weather]
      - text: the newspaper's clippings room
        assumes: [newspapers]
      - the hotel's missing thirteenth floor
      - the tailor's fitting room
      - the hatcheck counter after hours
      - text: the freight lift
        assumes: [engines]
      - text: the photo booth in the station
        assumes: [newspapers, trains]
      - text: the boiler room under the courthouse
        assumes: [engines]
      - the rum runners' tunnel

  threats:
    replace: true
    rows:
      - text: a black saloon car with nobody driving
        assumes: [cars]
      - a collection agency that repossesses shadows
      - text: a rain that washes the ink off everything
        assumes: [weather]
      - a torch singer whose high note cracks foundations
      - text: an insurance fire that arrives ahead of its policy
        tags: [fire]
      - text: a chalk outline looking for someone who fits
        assumes: [police]
        tags: [death]
      - text: a strikebreaker poured from harbour concrete
        assumes: [water, engines]
      - text: a fog that leaves with more than it brought
        assumes: [weather]
      - text: a police squad for hire by the hour
        assumes: [police]
        tags: [police]
      - text: a neon sign that has climbed down
        assumes: [electricity]
      - a safecracker who has moved on to buildings
      - text: a river returning everything ever dumped in it
        assumes: [water]
        tags: [drowning]
      - a run of bad luck in a camel coat
      - text: a gang war with the wrong address
        assumes: [guns]
        tags: [guns]
      - text: a blackout that goes from door to door
        assumes: [electricity]
      - text: a jukebox that plays people's confessions
        assumes: [electricity]
      - a wrecking crew with a forged court order
      - text: a hired killer working from a blurred photograph
        assumes: [newspapers]
        tags: [death]
      - text: a batch of bootleg lightning
        assumes: [weather]
      - text: a midnight express that no longer needs rails
        assumes: [trains]
      - a bank job now in its ninth year
      - a bookmaker who fixes accidents
      - a cloud of cigar smoke with hands
      - a witness protection scheme that erases whole blocks

  complications:
    replace: true
    rows:
      - The only witness wants paying first.
      - Somebody has sold the fire escape for scrap.
      - The man holding the door is owed {noir.debt}, and picks now to mention it.
      - text: The police have been paid to arrive in an hour, and are honest about that sort of thing.
        assumes: [police]
        tags: [police]
      - text: A photographer would like it all to go on a little longer.
        assumes: [newspapers]
      - The victim is insured for far too much, and knows it.
      - text: The drains give up, and the street becomes a canal.
        assumes: [roads, water]
        tags: [drowning]
      - There are two identical suitcases.
      - An old flame is here, on the wrong arm.
      - text: The getaway driver turns out to be somebody's mother.
        assumes: [cars]
      - Everyone present is officially somewhere else, and will not be seen leaving.
      - The tip-off was meant to get the mask out of another part of town.

  bystanders:
    replace: true
    rows:
      - a hatcheck clerk holding one coat that must never be claimed
      - text: a cabbie four fares from owning the cab
        assumes: [cars]
      - a trumpeter with the pawn ticket and, at last, the money
      - a juror who has just posted back the envelope
      - a boxer who was meant to go down in the sixth and forgot
      - text: a switchboard operator who stayed on the line too long
        assumes: [phones]
      - a night nurse paying off a brother's bookmaker
      - a forger on the first day of an honest job
      - a dance partner for hire, saving up for dental school
      - text: a newspaper seller who cannot read and has never been found out
        assumes: [newspapers]
      - a bank teller who was going to put it all back on Monday
      - a parolee with twenty minutes to get indoors
      - a piano player who knows what song was on when it happened
      - a widow still paying instalments on the ring
      - a process server carrying a summons for an old friend
      - a short-order cook who feeds half the block on the slate
      - text: a lift operator who remembers who got off at nine
        assumes: [engines]
      - a sign painter owed money by every name in town
      - a shoeshine who can tell where anyone has been
      - a stenographer with the page that was struck from the record
      - text: a tugboat skipper one payment from the bailiffs
        assumes: [engines, water]
      - a retired pickpocket returning wallets in order of date
      - text: a bride with a bus ticket in one shoe
        assumes: [cars]
      - a night porter writing a novel on hotel paper
      - a pawnbroker who has never had the heart to sell anything
      - text: a bartender ninety days dry
        tags: [addiction]
      - text: a patrol officer who has refused the envelope for six years
        assumes: [police]
        tags: [police]
      - text: a paper seller of eleven who is the family's only wage
        assumes: [newspapers]
        tags: [children]
      - a salesman with one encyclopedia left and nowhere to sleep
      - a singer whose contract has nine days to run
      - a locksmith who made one key too many
      - text: a docker who has agreed to speak at the inquiry
        assumes: [water]
      - text: a landlady holding a room for someone who went out for cigarettes
        assumes: [engines]
      - a struck-off doctor with a full waiting room
      - text: a greyhound trainer hiding a slow dog from its owner
        tags: [animals]
      - text: an usher who has seen the first half of every film
        assumes: [electricity]
      - a claims adjuster about to approve one, for once
      - text: a milk driver who is the alibi for three different people
        assumes: [cars]
      - a florist who does the gangland wreaths and hears the dates early
      - text: a tailor with a dead man's suit and an unpaid bill
        tags: [death]
      - text: a photographer with one frame left undeveloped on purpose
        assumes: [newspapers]
      - a fortune teller who has started giving refunds
      - a bookkeeper carrying the real figures in a cake tin
      - a stowaway who thinks this is a different country
      - a window dresser who sleeps in the bedroom display
      - a preacher with a congregation of four and a roof fund of nine dollars
      - text: a radio actor who plays a detective and keeps being asked for help
        assumes: [broadcasts, police]
      - a laundry hand who found a diamond in a cuff
      - text: an umbrella mender putting twins through law school
        assumes: [weather]
      - text: a ferry deckhand who has talked six people off the rail
        assumes: [water]
      - a card dealer who has been letting one pensioner win
      - a night-school pupil on the way to the final exam
      - a debt collector who has been paying the worst cases personally
      - a twin who has been serving the other's probation
      - a waiter who was a cabinet minister somewhere else
      - text: an old getaway driver still waiting where the plan said
        assumes: [cars]
      - text: an obituary writer who has finally been asked to dinner
        assumes: [newspapers]
      - text: a bridge keeper who logged a car that never came off the other end
        assumes: [cars]

  allies.fighter:
    replace: true
    rows:
      - a heavyweight who has thrown nine fights and wants to keep one
      - text: a hotel detective standing between a guest and the guest's husband
        assumes: [police]
      - a picket captain with a list of who has been bought
      - text: a cabbie who will not pay for the corner
        assumes: [cars]
      - a dance hall bouncer who walks all forty dancers home
      - a pawnbroker sitting up nights with a baseball bat

  allies.protege:
    replace: true
    rows:
      - text: a copy runner who has a scoop and no idea how dangerous it is
        assumes: [newspapers]
      - a pickpocket whose hands have started passing through safes
      - text: a rookie who has just been handed a first envelope
        assumes: [police]
        tags: [police]
      - text: a cigarette seller who can put out the lights by sighing
        assumes: [engines]
      - a law student who still believes the textbook
      - a gangster's heir practising how to say no

  allies.friend:
    replace: true
    rows:
      - a bartender who has heard every story and told none
      - text: a coroner tired of writing the word accident
        tags: [death]
      - text: an all-night radio host whose one regular caller has stopped
        assumes: [broadcasts]
      - a priest who knows who did it and may not say
      - a private eye who found the missing person and wishes otherwise
      - a singer who can no longer get through one particular song

  allies.rival:
    replace: true
    rows:
      - text: a detective with a spare gun and a suspect to plant it on
        assumes: [police, guns]
        tags: [police, guns]
      - a blackmailer who only squeezes the deserving, so far
      - text: a reporter about to print a witness's address
        assumes: [newspapers]
      - text: a bereaved partner who has bought a ticket to the killer's party
        tags: [death]
      - a prosecutor who needs one conviction and is not fussy whose
      - a jewel thief planning to rob the mob's own bank

  enemies.political:
    replace: true
    rows:
      - a district attorney who loses files at a fixed rate
      - text: a drains commissioner who decides which streets flood
        assumes: [roads, weather]
      - text: a ward boss with the whole cemetery's vote
        assumes: [land]
      - a judge whose sentences can be had wholesale
      - text: a police captain who runs the burglaries by rota
        assumes: [police]
        tags: [police]

  enemies.wealthy:
    replace: true
    rows:
      - a banker who has bought up every small debt in the district
      - text: an insurer who knows the date of each fire
        tags: [fire]
      - text: a slum landlord who charges extra for the water coming through the roof
        assumes: [weather]
      - text: a publisher who earns most from what is not printed
        assumes: [newspapers]
      - text: a shipowner whose vessels are worth more sunk
        assumes: [water]

  enemies.admired:
    replace: true
    rows:
      - text: an agony columnist who files the letters for later use
        assumes: [newspapers]
      - text: a radio preacher who sells the prayer requests to loan sharks
        assumes: [broadcasts]
      - a war hero wearing another soldier's medals
      - text: a society doctor who certifies inconvenient heirs
        tags: [captivity]
      - a reform candidate who only wants the rackets tidier

  enemies.criminal:
    replace: true
    rows:
      - a loan shark who remembers all the children's birthdays
      - text: a nightclub owner with a camera behind every mirror
        assumes: [newspapers]
      - a fence who sells people their own lives back, piece by piece
      - a numbers boss who has never paid out
      - text: an undertaker who offers a second berth in every coffin
        tags: [death]

  confidantes:
    replace: true
    rows:
      - a bagman who has started counting what is in the bag
      - text: a secretary who keeps the carbons
        assumes: [engines]
      - text: a driver who waited outside and heard it anyway
        assumes: [cars]
      - a manicurist who has held the hand that signed it
      - a mob lawyer with an ulcer and a conscience, in that order
      - a spouse who was bought at auction, more or less
      - a pianist paid to play loudly during meetings
      - a food taster with nothing left to be afraid of
      - a notary who has witnessed one dead man's signature too many

  loved.family:
    replace: true
    rows:
      - the mother who irons the shirts and counts the holes
      - text: the brother who only rings from police stations
        assumes: [police, phones]
      - the father who took the envelope so that there would be shoes
      - the sister who married money and smuggles some out
      - the uncle who is always one race from paying everyone back

  loved.work:
    replace: true
    rows:
      - the secretary who has not been paid since spring and still comes in
      - the partner whose name is being scraped off the door
      - text: the editor who spikes every story about the mask
        assumes: [newspapers]
      - the cook who puts an extra egg under the toast
      - the boss who docks the pay and then lends it back

  loved.heart:
    replace: true
    rows:
      - the ex who kept the key and uses it to leave groceries
      - the singer who changes the set when a certain hat comes in
      - text: the sweetheart with two train tickets, good until the thirtieth
        assumes: [trains]
      - the neighbour who knocks on the pipe to say good night
      - the old flame who married the district attorney

  loved.origin:
    replace: true
    rows:
      - text: the doctor who signed the death certificate and then felt a pulse
        tags: [death]
      - text: the bargee who did the fishing out
        assumes: [water]
      - the client from the case that went wrong
      - text: the old detective who left behind the coat
        assumes: [police]
      - the pawnbroker who said that it was only a mask

  # With no `replace`, rows join the built-in ones. A weight brings them up sooner.
  weaknesses:
    - text: a pawn ticket for something that was sworn destroyed
      weight: 20
    - text: a hotel register with one page razored out, and the page
      weight: 20
    - text: a first marriage that was never ended
      weight: 20
    - text: a bagman who has been skimming, and is frightened
      weight: 20
    - text: the negatives
      assumes: [newspapers]
      weight: 20
    - text: a debt to somebody much worse
      weight: 20
    - text: a dry coat on the night of the alibi
      assumes: [weather]
      weight: 20
    - text: a torch still carried for a prosecution witness
      weight: 20

  sparks:
    - text: Somebody here owes you {noir.debt}. Is this the time?
      weight: 8
    - text: You owe somebody here {noir.debt}, and they have just seen you.
      weight: 8
    - text: Outside there is {noir.rain}. Who is standing in it?
      weight: 8
    - text: Compare somebody to a piece of furniture, and be unfair.
      weight: 8
    - text: Everyone is lying. Pick the one who is doing it out of kindness.
      weight: 8
    - text: Say what it pays, and what you would have done it for.
      weight: 8
    - text: One person here has dry shoes.
      assumes: [weather]
      weight: 8
    - text: Say the tender thing as if it were an insult.
      weight: 8
    - text: Light the scene with one bulb.
      assumes: [electricity]
      weight: 8
    - text: Tell it as you would to a detective, then add what you left out.
      assumes: [police]
      weight: 8
    - text: "{Villain} has paid a bill of yours, without being asked."
      weight: 8
