# Every row reads after "at" and fits a map label: 32 characters at most.
tables:
  # Ordinary public places, where people could be in danger.
  places:
    - the Night Market
    - text: the Eel Street Baths
      assumes: [roads]
    - text: the ferry terminal
      assumes: [water]
    - text: the Number 9 tram depot
      assumes: [trains]
    - the Central Library
    - the wholesale flower market
    - the Jubilee Footbridge
    - the dog track
    - text: the all-night launderette
      assumes: [electricity]
    - the municipal ice rink
    - the Palm House
    - the Lost Property Office
    - text: the cable car station
      assumes: [cars]
    - the fish auction
    - the Roxy Bingo Hall
    - the Alhambra Picture House
    - the coach station
    - text: the rooftop allotments
      assumes: [sky]
    - the swing bridge
    - the passport office
    - the Museum of Clocks
    - text: the multi-storey car park
      assumes: [cars]
    - the Saturday flea market
    - the container port
    - text: the sugar refinery
      assumes: [engines]
    - text: the Tidal Barrier
      assumes: [sea]
    - the Old Corn Exchange
    - the planetarium
    - the boating lake
    - text: the pleasure pier
      assumes: [water]
    - the Ferris wheel
    - the postal sorting office
    - the registry office
    - the county courthouse
    - the Hundred Steps
    - text: the river tunnel
      assumes: [water]
    - text: the airport arrivals hall
      assumes: [aircraft]
    - the recycling yard
    - the waterworks
    - text: the Kiln Road substation
      assumes: [roads, electricity]
    - text: Saint Agnes Infirmary
      tags: [illness]
    - text: the maternity hospital
      tags: [children]
    - text: the dialysis clinic
      tags: [illness]
    - text: Larch Lane Primary School
      tags: [children]
    - text: the adventure playground
      tags: [children]
    - text: the city zoo
      tags: [animals]
    - text: the dogs' home
      tags: [animals]
    - text: the aquarium
      tags: [animals]
    - text: the city farm
      assumes: [land]
      tags: [animals]
    - text: the police pound
      assumes: [police]
      tags: [police]
    - text: the remand prison
      tags: [captivity]
    - text: the hillside cemetery
      assumes: [land]
      tags: [death]
    - the blood donor centre
    - the Evergreen Care Home
    - text: the Institute of Tides
      assumes: [sea]
    - the night school
    - the College of Music
    - the examination halls
    - the university boathouse
    - the Mechanics' Institute
    - the School for the Deaf
    - the citizenship hall
    - the job centre
    - the food bank
    - the Seafarers' Mission
    - the winter night shelter
    - the credit union
    - the Friday Mosque
    - the Cathedral steps
    - text: the Canal Street Synagogue
      assumes: [water, roads]
    - the gurdwara kitchen
    - text: the Temple of the Sea Goddess
      assumes: [sea]
    - the Tin Tabernacle
    - the Polish Club
    - the Caribbean Social Centre
    - the Golden Carp Banquet Rooms
    - the Starlight Ballroom
    - the Velvet Slipper Cabaret
    - the puppet theatre
    - the open-air opera
    - the comedy cellar
    - text: the karaoke tower
      assumes: [electricity]
    - text: the roller disco
      assumes: [electricity]
    - the Lucky Seven Arcade
    - the wrestling hall
    - the Rovers' stadium
    - the velodrome
    - the domino club
    - the skate bowl
    - the lido
    - the kite field
    - the marathon finish line
    - the carnival float sheds
    - the lantern makers' yard
    - the travelling fair
    - text: the riverside bookstalls
      assumes: [water]
    - the wedding dress quarter
    - the spice bazaar
    - the dumpling stalls
    - the Co-operative Bakery
    - Mancini's Department Store
    - the half-empty shopping centre
    - the Mattress Kingdom
    - the bonsai nursery
    - the pawnbrokers' arcade
    - text: the phone repair bazaar
      assumes: [phones]
    - text: the truckers' all-night diner
      assumes: [cars]
    - the rickshaw stand
    - text: the last petrol station
      assumes: [engines]
    - text: the drive-in cinema
      assumes: [electricity]
    - the toll plaza
    - text: the ring road flyover
      assumes: [cars]
    - the level crossing
    - Platform Thirteen
    - text: the Deep Line escalators
      assumes: [engines]
    - text: the funicular
      assumes: [trains]
    - text: the railway arches
      assumes: [trains]
    - the freight yards
    - text: the houseboat moorings
      assumes: [water]
    - the dry dock
    - the lock gates
    - text: the lifeboat station
      assumes: [water]
    - text: the harbour lighthouse
      assumes: [sea]
    - text: the sea wall
      assumes: [sea]
    - the floating market
    - the reservoir dam
    - the grain silos
    - text: the gasholders
      assumes: [engines]
    - text: the biscuit factory
      assumes: [engines]
    - the Three Nuns Brewery
    - the garment works
    - text: the ice factory
      assumes: [engines]
    - the complaints office
    - the print works
    - text: the community radio station
      assumes: [broadcasts]
    - text: the television mast
      assumes: [broadcasts]
    - text: the unfinished skyscraper
      assumes: [electricity]
    - the observation deck
    - the revolving restaurant
    - the Stock Exchange
    - the City Hall steps
    - the polling station
    - the cannery gates
    - Speakers' Fountain
    - the war memorial
    - the clock tower
    - the bandstand
    - the hedge maze
    - the Garden of Fallen Statues
    - the waxworks
    - the Dinosaur Gallery
    - the old city wall
    - Harmony Towers
    - text: the Alum Street tenements
      assumes: [roads]
    - the caravan park
    - the backpackers' hostel
    - the Station Hotel
    - the almshouses
    - the self-storage depot
    - the fireworks wholesaler
    - text: the film set on Dock Road
      assumes: [electricity, roads]
    - the pedestrian underpass

  # For a calm talk.
  places.quiet:
    - the end of the breakwater
    - the library's map room
    - the top of the water tower
    - text: the last ferry's stern rail
      assumes: [water]
    - the chess tables in the park
    - the fern house
    - the bakery's back step
    - the sundial garden
    - the hospital roof garden
    - the all-night noodle counter
    - the bell loft
    - the drained swimming pool
    - the anglers' jetty
    - the tea hut by the allotments
    - text: the terminus bus shelter
      assumes: [cars]
    - the projection booth
    - the ruined cloister
    - the herons' pond
    - text: the cab of a parked crane
      assumes: [cars]
    - the back of the big clock
    - the top row of the stadium
    - text: the old pear orchard
      assumes: [land]
    - text: the cabbies' shelter
      assumes: [cars]
    - the empty planetarium
    - text: the bench under the runway
      assumes: [aircraft]
    - the piano showroom

  # Out of costume.
  places.personal:
    - the kitchen table
    - the staff canteen
    - the corner barber's
    - Sunday lunch
    - the family allotment
    - the Thursday pub quiz
    - choir practice
    - text: the downstairs launderette
      assumes: [electricity]
    - a cousin's wedding
    - the five-a-side pitch
    - the usual booth
    - the dentist's waiting room
    - the school reunion
    - the office leaving party
    - the Saturday big shop
    - the evening pottery class
    - the old family flat
    - the tenants' meeting
    - a neighbour's ninetieth
    - a birthday picnic
    - text: the street party
      assumes: [roads]
    - the family shop
    - a friend's housewarming
    - the beginners' salsa class
    - the library book club
    - text: the borrowed beach hut
      assumes: [sea]

  # Halls of the rich.
  places.grand:
    - the Founders' Club
    - the Governor's ballroom
    - the Meridian penthouse
    - the best box at the opera
    - the yacht Discretion
    - the auction rooms
    - the members' enclosure
    - the Mayor's orangery
    - the ninetieth-floor boardroom
    - the embassy garden
    - the Hotel Magnificent
    - the private island
    - the Benefactors' Wing
    - the old bank's marble hall
    - text: the rooftop vineyard
      assumes: [sky]
    - the Orchid Society
    - the glass house on the cliff
    - the casino's upper room
    - the moored airship
    - the Guildhall
    - the Lindqvist Collection
    - the glacier-water spa
    - text: the private railway carriage
      assumes: [trains]
    - the shipping heir's folly
    - the golf club terrace
    - the chef's table

  # For a discreet meeting.
  places.secret:
    - the bricked-up station
    - text: the car park's lowest level
      assumes: [cars]
    - the disused confessional
    - the pump room under the lido
    - the back of the locksmith's
    - text: the newspaper's basement
      assumes: [newspapers]
    - the lift between floors
    - the left luggage office
    - the costume store
    - the rusting lightship
    - the closed wing of the museum
    - the florist's cold room
    - the storm drain outfall
    - the ghost train
    - the unlet thirteenth floor
    - the old air-raid shelter
    - text: the shut-down cinema
      assumes: [electricity]
    - the signal box
    - text: the hollow bridge pier
      assumes: [water]
    - the mahjong parlour's back room
    - the night train's last carriage
    - the show flat
    - the dead letter office
    - the shuttered puppet shop
    - text: the sandbar at low tide
      assumes: [sea]
    - text: the telephone exchange
      assumes: [phones]

  # Where a hero lives.
  homes:
    - the flat over the chip shop
    - text: the leaking houseboat
      assumes: [water]
    - the caretaker's lodge
    - text: the attic full of pigeons
      assumes: [sky]
    - the motel room paid by the week
    - the top of Harmony Towers
    - the converted pump house
    - Grandmother's old house
    - the basement by the tramline
    - the back of a boxing gym
    - text: the caravan under the flyover
      assumes: [cars]
    - the six-person house share
    - the lock-keeper's cottage
    - the loft over a piano tuner's
    - text: the last house on Gas Lane
      assumes: [engines]
    - a friend's box room
    - the rooms behind the bakery
    - the shut-down fire station
    - the bedsit with a skylight
    - the old school gatehouse
    - the half-built bungalow
    - the artists' co-operative
    - text: the van with curtains
      assumes: [cars]
    - the convent guest wing
    - text: the rented rooftop shed
      assumes: [sky]
    - the family restaurant
    - the tidy suburban semi
    - text: the flat facing a neon sign
      assumes: [electricity]
    - the nurses' hostel
    - the flat under the flight path
    - the widow's lodging house
    - the inherited hat shop
