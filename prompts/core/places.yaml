# Every row reads after "at" and fits a map label: 32 characters at most.
# A row that names kinds of district comes up only in those; one that names none must suit them all.
tables:
  # Ordinary public places, where people could be in danger.
  places:
    - text: the Night Market
      assumes: [markets, pleasures]
    - text: the Eel Street Baths
      assumes: [homes, pleasures, roads]
    - text: the ferry terminal
      assumes: [docks, modern, future, water]
    - text: the Number 9 tram depot
      assumes: [works, docks, steam, modern, trains, roads]
    - text: the Central Library
      assumes: [halls, steam, modern, future]
    - text: the flower market
      assumes: [markets, gardens]
    - text: the Jubilee Footbridge
      assumes: [homes, gardens, steam, modern]
    - text: the dog track
      assumes: [pleasures, modern, land]
    - text: the all-night launderette
      assumes: [homes, modern, electricity]
    - text: the municipal ice rink
      assumes: [pleasures, modern, future, electricity]
    - text: the Palm House
      assumes: [gardens, steam, modern, future]
    - text: the Lost Property Office
      assumes: [docks, halls, steam, modern, future]
    - text: the cableway station
      assumes: [docks, pleasures, modern, future, electricity, sky]
    - text: the fish auction
      assumes: [markets, docks, water]
    - text: the Roxy Bingo Hall
      assumes: [pleasures, modern]
    - text: the Alhambra Picture House
      assumes: [pleasures, modern, electricity]
    - text: the coach station
      assumes: [docks, modern, cars]
    - text: the rooftop allotments
      assumes: [homes, gardens, modern, future, sky]
    - text: the swing bridge
      assumes: [docks, steam, modern, engines, water]
    - text: the passport office
      assumes: [halls, modern]
    - text: the Museum of Clocks
      assumes: [halls, steam, modern, future]
    - text: the multi-storey car park
      assumes: [markets, modern, cars]
    - text: the Saturday flea market
      assumes: [markets, steam, modern]
    - text: the container port
      assumes: [docks, modern, future, engines, sea]
    - text: the sugar refinery
      assumes: [works, steam, modern, engines]
    - text: the Tidal Barrier
      assumes: [works, docks, modern, future, sea]
    - text: the Old Corn Exchange
      assumes: [markets, old, steam, modern]
    - text: the planetarium
      assumes: [halls, pleasures, modern, future, electricity]
    - text: the boating lake
      assumes: [pleasures, gardens, steam, modern, water]
    - text: the pleasure pier
      assumes: [pleasures, steam, modern, sea]
    - text: the Ferris wheel
      assumes: [pleasures, steam, modern, engines, sky]
    - text: the postal sorting office
      assumes: [works, docks, steam, modern]
    - text: the registry office
      assumes: [halls, steam, modern]
    - text: the county courthouse
      assumes: [halls, steam, modern, land]
    - text: the Hundred Steps
      assumes: [homes, markets]
    - text: the river tunnel
      assumes: [docks, steam, modern, future, engines, water]
    - text: the airport arrivals hall
      assumes: [docks, modern, aircraft]
    - text: the recycling yard
      assumes: [works, modern, future]
    - text: the waterworks
      assumes: [works, steam, modern, future, engines]
    - text: the Kiln Road substation
      assumes: [works, modern, electricity, roads]
    - text: Saint Agnes Infirmary
      assumes: [homes, halls, old, steam, modern]
      tags: [illness]
    - text: the maternity hospital
      assumes: [homes, halls, modern, future]
      tags: [children]
    - text: the dialysis clinic
      assumes: [homes, halls, modern, future, electricity]
      tags: [illness]
    - text: Larch Lane Primary School
      assumes: [homes, modern, roads]
      tags: [children]
    - text: the adventure playground
      assumes: [homes, gardens, modern]
      tags: [children]
    - text: the city zoo
      assumes: [pleasures, gardens, steam, modern, future]
      tags: [animals]
    - text: the dogs' home
      assumes: [homes, steam, modern]
      tags: [animals]
    - text: the aquarium
      assumes: [pleasures, gardens, steam, modern, future]
      tags: [animals]
    - text: the city farm
      assumes: [gardens, modern, land]
      tags: [animals]
    - text: the police pound
      assumes: [works, modern, cars, police]
      tags: [police]
    - text: the remand prison
      assumes: [halls, steam, modern]
      tags: [captivity]
    - text: the hillside cemetery
      assumes: [gardens, land]
      tags: [death]
    - text: the blood donor centre
      assumes: [halls, modern]
    - text: the Evergreen Care Home
      assumes: [homes, modern, future]
    - text: the Institute of Tides
      assumes: [halls, steam, modern, future, sea]
    - text: the night school
      assumes: [homes, halls, steam, modern, future]
    - text: the College of Music
      assumes: [halls]
    - text: the examination halls
      assumes: [halls]
    - text: the university boathouse
      assumes: [halls, gardens, steam, modern, water]
    - text: the Mechanics' Institute
      assumes: [works, halls, steam, modern, engines]
    - text: the School for the Deaf
      assumes: [halls, steam, modern]
    - text: the citizenship hall
      assumes: [halls, modern, future]
    - text: the job centre
      assumes: [homes, markets, modern]
    - text: the food bank
      assumes: [homes, modern]
    - text: the Seafarers' Mission
      assumes: [docks, steam, modern, sea]
    - text: the winter night shelter
      assumes: [homes, steam, modern, weather]
    - text: the credit union
      assumes: [markets, modern, future]
    - text: the Friday Mosque
      assumes: [homes, halls]
    - text: the Cathedral steps
      assumes: [halls]
    - text: the Canal Street Synagogue
      assumes: [homes, halls, roads, water]
    - text: the gurdwara kitchen
      assumes: [homes, halls]
    - text: the Temple of the Sea Goddess
      assumes: [docks, halls, sea]
    - text: the Tin Tabernacle
      assumes: [homes, steam, modern]
    - text: the Polish Club
      assumes: [homes, pleasures, modern]
    - text: the Caribbean Social Centre
      assumes: [homes, pleasures, modern]
    - text: the Golden Carp Banquet Rooms
      assumes: [pleasures]
    - text: the Starlight Ballroom
      assumes: [pleasures, steam, modern, future]
    - text: the Velvet Slipper Cabaret
      assumes: [pleasures, steam, modern, future]
    - text: the puppet theatre
      assumes: [pleasures]
    - text: the open-air opera
      assumes: [pleasures, gardens, steam, modern, future, sky]
    - text: the comedy cellar
      assumes: [pleasures, modern, future]
    - text: the karaoke tower
      assumes: [pleasures, modern, future, electricity]
    - text: the roller disco
      assumes: [pleasures, modern, electricity]
    - text: the Lucky Seven Arcade
      assumes: [pleasures, modern, future, electricity]
    - text: the wrestling hall
      assumes: [pleasures]
    - text: the Rovers' stadium
      assumes: [pleasures, modern]
    - text: the velodrome
      assumes: [pleasures, steam, modern, future, engines]
    - text: the domino club
      assumes: [homes, pleasures, steam, modern, future]
    - text: the skate bowl
      assumes: [pleasures, gardens, modern, future]
    - text: the lido
      assumes: [pleasures, gardens, modern, sky]
    - text: the kite field
      assumes: [gardens, land, weather]
    - text: the marathon finish line
      assumes: [pleasures, gardens, modern, roads]
    - text: the carnival float sheds
      assumes: [works, pleasures, steam, modern, future]
    - text: the lantern makers' yard
      assumes: [markets, works]
    - text: the travelling fair
      assumes: [pleasures, gardens, old, steam, modern, land]
    - text: the riverside bookstalls
      assumes: [markets, steam, modern, future, water]
    - text: the wedding dress quarter
      assumes: [markets, steam, modern, future]
    - text: the spice bazaar
      assumes: [markets]
    - text: the dumpling stalls
      assumes: [markets, pleasures]
    - text: the Co-operative Bakery
      assumes: [homes, markets, steam, modern, future]
    - text: Mancini's Department Store
      assumes: [markets, steam, modern]
    - text: the half-empty shopping centre
      assumes: [markets, modern]
    - text: the Mattress Kingdom
      assumes: [markets, modern, whimsy]
    - text: the bonsai nursery
      assumes: [gardens]
    - text: the pawnbrokers' arcade
      assumes: [markets]
    - text: the phone repair bazaar
      assumes: [markets, modern, phones]
    - text: the truckers' all-night diner
      assumes: [docks, modern, cars]
    - text: the rickshaw stand
      assumes: [markets, docks, steam, modern, roads]
    - text: the last petrol station
      assumes: [docks, modern, cars]
    - text: the drive-in cinema
      assumes: [pleasures, modern, cars, sky]
    - text: the toll plaza
      assumes: [docks, modern, cars]
    - text: the ring road flyover
      assumes: [works, docks, modern, cars]
    - text: the level crossing
      assumes: [works, docks, steam, modern, trains, roads]
    - text: Platform Thirteen
      assumes: [docks, trains]
    - text: the Deep Line escalators
      assumes: [docks, modern, future, electricity, trains]
    - text: the funicular
      assumes: [docks, pleasures, trains, land]
    - text: the railway arches
      assumes: [markets, works, steam, modern, trains]
    - text: the freight yards
      assumes: [docks, trains]
    - text: the houseboat moorings
      assumes: [homes, docks, water]
    - text: the dry dock
      assumes: [works, docks, water]
    - text: the lock gates
      assumes: [docks, water]
    - text: the lifeboat station
      assumes: [docks, steam, modern, sea]
    - text: the harbour lighthouse
      assumes: [docks, sea]
    - text: the sea wall
      assumes: [homes, docks, sea]
    - text: the floating market
      assumes: [markets, water]
    - text: the reservoir dam
      assumes: [works, steam, modern, future, land, water]
    - text: the grain silos
      assumes: [works, docks, steam, modern, future]
    - text: the gasholders
      assumes: [works, steam, modern, engines, sky]
    - text: the biscuit factory
      assumes: [works, steam, modern, engines]
    - text: the Three Nuns Brewery
      assumes: [works, old, steam, modern]
    - text: the garment works
      assumes: [works, engines]
    - text: the ice factory
      assumes: [works, docks, steam, modern, engines]
    - text: the complaints office
      assumes: [halls, steam, modern, future]
    - text: the print works
      assumes: [works, steam, modern, engines]
    - text: the community radio station
      assumes: [homes, modern, future, broadcasts]
    - text: the television mast
      assumes: [works, modern, broadcasts, sky]
    - text: the unfinished skyscraper
      assumes: [works, halls, modern, future, electricity, sky]
    - text: the observation deck
      assumes: [halls, pleasures, modern, future]
    - text: the revolving restaurant
      assumes: [pleasures, modern, future, electricity]
    - text: the Stock Exchange
      assumes: [markets, halls, steam, modern, future]
    - text: the City Hall steps
      assumes: [halls, steam, modern, future]
    - text: the polling station
      assumes: [homes, halls, steam, modern]
    - text: the cannery gates
      assumes: [works, docks, steam, modern, engines]
    - text: Speakers' Fountain
      assumes: [halls, gardens]
    - text: the war memorial
      assumes: [halls, gardens, steam, modern, future]
    - text: the clock tower
      assumes: [markets, halls, sky]
    - text: the bandstand
      assumes: [gardens, steam, modern]
    - text: the hedge maze
      assumes: [gardens, land]
    - text: the Garden of Fallen Statues
      assumes: [gardens]
    - text: the waxworks
      assumes: [pleasures, steam, modern]
    - text: the Dinosaur Gallery
      assumes: [halls, steam, modern]
    - text: the old city wall
      assumes: [homes, gardens, land]
    - text: Harmony Towers
      assumes: [homes, modern, future, sky]
    - text: the Alum Street tenements
      assumes: [homes, steam, modern, roads]
    - text: the caravan park
      assumes: [homes, modern, cars, land]
    - text: the backpackers' hostel
      assumes: [homes, docks, modern]
    - text: the Station Hotel
      assumes: [docks, steam, modern, trains]
    - text: the almshouses
      assumes: [homes, old, steam, modern]
    - text: the self-storage depot
      assumes: [works, docks, modern]
    - text: the fireworks wholesaler
      assumes: [markets, works, steam, modern, sky]
    - text: the film set on Dock Road
      assumes: [docks, pleasures, modern, electricity, roads, water]
    - text: the pedestrian underpass
      assumes: [homes, markets, modern, cars]
    - text: the common wash-house
      assumes: [homes]
    - text: the shared ovens
      assumes: [homes, markets]
    - text: Seven Families Court
      assumes: [homes]
    - text: the Widows' Stair
      assumes: [homes]
    - text: the lying-in house
      assumes: [homes, old, steam]
      tags: [children]
    - text: the foundlings' home
      assumes: [homes, halls, old, steam]
      tags: [children]
    - text: the penny lodgings
      assumes: [homes, docks, old, steam]
    - text: the water queue
      assumes: [homes]
    - text: the drying lofts
      assumes: [homes, works]
    - text: the soup kitchen
      assumes: [homes]
    - text: the overcrowded schoolroom
      assumes: [homes]
      tags: [children]
    - text: the wedding courtyard
      assumes: [homes, pleasures]
    - text: the cloth hall
      assumes: [markets, old, steam]
    - text: the money changers' tables
      assumes: [markets]
    - text: the public scales
      assumes: [markets, docks]
    - text: the knife grinders' corner
      assumes: [markets, works, old, steam]
    - text: the second-hand boot stalls
      assumes: [markets]
    - text: the letter writers' booths
      assumes: [markets, halls, old, steam]
    - text: the hiring fair
      assumes: [markets, works, old, steam]
    - text: the salt exchange
      assumes: [markets]
    - text: the dye vats
      assumes: [works]
    - text: the glassblowers' furnace
      assumes: [works]
    - text: the bell foundry
      assumes: [works]
    - text: the ropewalk
      assumes: [works, docks, old, steam]
    - text: the soap makers' yard
      assumes: [works]
    - text: the great kiln
      assumes: [works]
    - text: the pay table
      assumes: [works]
    - text: the paper mill
      assumes: [works]
    - text: the chain makers' forge
      assumes: [works, old, steam]
    - text: the weaving sheds
      assumes: [works]
    - text: the scrap sorters' heap
      assumes: [works]
    - text: the customs shed
      assumes: [docks]
    - text: the sealed warehouse
      assumes: [docks]
    - text: the quarantine house
      assumes: [docks]
      tags: [illness]
    - text: the porters' rest
      assumes: [docks]
    - text: the great hoist
      assumes: [works, docks]
    - text: the strangers' gate
      assumes: [docks]
    - text: the unclaimed cargo store
      assumes: [docks]
    - text: the Farewell Steps
      assumes: [docks]
    - text: the tally office
      assumes: [docks]
    - text: the city granary
      assumes: [markets, docks]
    - text: the arrivals' dormitory
      assumes: [homes, docks]
    - text: the Hall of Petitions
      assumes: [halls]
    - text: the Mint
      assumes: [works, halls]
    - text: the debtors' court
      assumes: [halls, old, steam]
    - text: the House of Records
      assumes: [halls]
    - text: the council chamber
      assumes: [halls]
    - text: the Shrine of Small Mercies
      assumes: [homes, halls]
    - text: the surgeons' college
      assumes: [halls]
    - text: the acrobats' ring
      assumes: [pleasures]
    - text: the dice rooms
      assumes: [pleasures]
    - text: the hot baths
      assumes: [pleasures]
    - text: the maskers' ball
      assumes: [pleasures]
    - text: the storytellers' pit
      assumes: [pleasures]
    - text: the hall of mirrors
      assumes: [pleasures]
    - text: the Last Dance tavern
      assumes: [docks, pleasures]
    - text: the physic garden
      assumes: [gardens]
    - text: the seed store
      assumes: [gardens]
    - text: the fig terraces
      assumes: [gardens]
    - text: the aviary
      assumes: [pleasures, gardens]
      tags: [animals]
    - text: the beehives
      assumes: [gardens]
      tags: [insects]
    - text: the Lovers' Arbour
      assumes: [pleasures, gardens]
    - text: the moss garden
      assumes: [gardens]
    - text: the melon beds
      assumes: [gardens]
    - text: the grafting sheds
      assumes: [gardens]
    - text: the Garden of Remembrance
      assumes: [gardens]
      tags: [death]
    - text: the gardeners' prize show
      assumes: [gardens]
    - the crowded stairway
    - the neighbourhood shrine
    - text: the sunken chapel
      assumes: [drowned]
    - text: the raft market
      assumes: [drowned]
    - text: the plank walks
      assumes: [drowned]
    - text: the upstairs school
      assumes: [drowned]
      tags: [children]
    - text: the flooded library
      assumes: [drowned]
    - text: the bailing crews' post
      assumes: [drowned]
    - text: the salvage divers' stage
      assumes: [drowned]
    - text: the half-sunk theatre
      assumes: [drowned]
    - text: the last dry staircase
      assumes: [drowned]
    - text: the sandbag wall
      assumes: [drowned]
    - text: the stilt houses
      assumes: [drowned]
    - text: the ballroom eel traps
      assumes: [drowned]
    - text: the statue's head and shoulders
      assumes: [drowned]
    - text: the rooftop landing
      assumes: [drowned, sky]
    - text: the belfry moorings
      assumes: [drowned, water, sky]
    - text: the failing pumps
      assumes: [drowned, engines]
    - text: the flooded tram shed
      assumes: [drowned, steam, modern, trains]
    - text: the sunken shopping centre
      assumes: [drowned, modern]
    - text: the drowned server halls
      assumes: [drowned, future, computers]
    - text: the drowned tithe barn
      assumes: [drowned, old]
    - text: the burst cistern
      assumes: [drowned, enclosed]
    - text: the tithe barn
      assumes: [markets, gardens, old, land]
    - text: the pillory
      assumes: [markets, halls, old]
    - text: the tanners' pits
      assumes: [works, old]
    - text: the tallow chandlers' yard
      assumes: [markets, works, old]
    - text: the copyists' hall
      assumes: [halls, old]
    - text: the tilting yard
      assumes: [pleasures, old, horses]
    - text: the bear garden
      assumes: [pleasures, old]
      tags: [animals]
    - text: the pilgrims' hospice
      assumes: [homes, docks, old]
    - text: the reeve's court
      assumes: [halls, old]
    - text: the treadwheel crane
      assumes: [works, docks, old]
    - text: the lazar house
      assumes: [homes, old]
      tags: [illness]
    - text: the armourers' row
      assumes: [markets, works, old]
    - text: the mummers' stage
      assumes: [pleasures, old]
    - text: the alewives' benches
      assumes: [homes, pleasures, old]
    - text: the abbey fishponds
      assumes: [gardens, old, water]
    - text: the archery butts
      assumes: [gardens, old, land]
    - text: the wool staple
      assumes: [markets, docks, old, land]
    - text: the oracle's porch
      assumes: [halls, old]
    - text: the galley sheds
      assumes: [docks, old, sea]
    - text: the parish well
      assumes: [homes, old, land]
    - text: the thatchers' close
      assumes: [homes, old, sky]
    - text: the falconers' mews
      assumes: [gardens, old, sky]
      tags: [animals]
    - text: the alchemists' court
      assumes: [works, halls, old]
    - text: the toll-taker's arch
      assumes: [docks, old]
    - text: the monks' herb plots
      assumes: [gardens, old]
    - text: the relic sellers' booths
      assumes: [markets, old]
    - text: the fullers' troughs
      assumes: [works, old]
    - text: the watch-fire tower
      assumes: [docks, halls, old, sky]
    - text: the beam engine house
      assumes: [works, steam, engines]
    - text: the telegraph office
      assumes: [docks, halls, steam, engines]
    - text: the music hall
      assumes: [pleasures, steam]
    - text: the workhouse
      assumes: [homes, steam]
    - text: the Great Exhibition Hall
      assumes: [halls, pleasures, steam]
    - text: the airship mast
      assumes: [docks, steam, engines, sky]
    - text: the match factory
      assumes: [works, steam, engines]
    - text: the pneumatic post exchange
      assumes: [docks, halls, steam]
    - text: the gin palace
      assumes: [homes, pleasures, steam]
    - text: the Temperance Hotel
      assumes: [homes, docks, steam]
    - text: the coaling stage
      assumes: [docks, steam]
    - text: the cotton mill
      assumes: [works, steam, engines]
    - text: the magic lantern show
      assumes: [pleasures, steam]
    - text: the ragged school
      assumes: [homes, steam]
      tags: [children]
    - text: the calculating engine hall
      assumes: [halls, steam, engines]
    - text: the omnibus stables
      assumes: [docks, steam, horses, roads]
    - text: the steam laundry
      assumes: [homes, works, steam, engines]
    - text: the balloon ground
      assumes: [pleasures, gardens, steam, sky]
    - text: the iron-and-glass arcade
      assumes: [markets, steam]
    - text: the winter gardens
      assumes: [gardens, steam]
    - text: the patent medicine stalls
      assumes: [markets, steam]
    - text: the emigrants' booking hall
      assumes: [docks, steam]
    - text: the back-to-backs
      assumes: [homes, steam]
    - text: the gaslit promenade
      assumes: [pleasures, gardens, steam]
    - text: the retort house
      assumes: [works, steam]
    - text: the penny bazaar
      assumes: [markets, steam]
    - text: the paddle steamer pier
      assumes: [docks, steam, engines, water]
    - text: the anatomy theatre
      assumes: [halls, steam]
    - text: the shuttle gates
      assumes: [docks, future, engines]
    - text: the orbital lift
      assumes: [docks, future, sky]
    - text: the protein vats
      assumes: [works, future]
    - text: the memory exchange
      assumes: [markets, future, computers]
    - text: the limb fitters' arcade
      assumes: [markets, future]
    - text: the low-gravity ballroom
      assumes: [pleasures, future]
    - text: the algae terraces
      assumes: [gardens, future]
    - text: the sleep-pod stacks
      assumes: [homes, future]
    - text: the gene library
      assumes: [halls, gardens, future]
    - text: the robots' union hall
      assumes: [works, halls, future, electricity]
    - text: the dream parlours
      assumes: [pleasures, future]
    - text: the fusion plant
      assumes: [works, future]
    - text: the drone roost
      assumes: [docks, future, aircraft]
    - text: the Museum of Paper
      assumes: [halls, future]
    - text: the extinct animals park
      assumes: [pleasures, gardens, future]
      tags: [animals]
    - text: the organ printers' clinic
      assumes: [markets, halls, future]
      tags: [illness]
    - text: the cold-sleep wards
      assumes: [homes, docks, future]
    - text: the off-world consulate
      assumes: [halls, future]
    - text: the weather control tower
      assumes: [works, future, weather]
    - text: the repair-it-yourself market
      assumes: [markets, future]
    - text: the two-hundredth-floor crèche
      assumes: [homes, future]
      tags: [children]
    - text: the hologram stadium
      assumes: [pleasures, future, electricity]
    - text: the vertical wheatfield
      assumes: [gardens, future]
    - text: the machine court
      assumes: [halls, future, computers]
    - text: the returned colonists' camp
      assumes: [homes, docks, future]
    - text: the real-food stalls
      assumes: [markets, future]
    - text: the self-building flats
      assumes: [homes, works, future]
    - text: the air shaft
      assumes: [homes, works, enclosed]
    - text: the mushroom galleries
      assumes: [gardens, enclosed]
    - text: the lamp gardens
      assumes: [gardens, enclosed]
    - text: the outer door
      assumes: [docks, enclosed]
    - text: the ration hall
      assumes: [homes, markets, enclosed]
    - text: the Long Ladder
      assumes: [homes, docks, enclosed]
    - text: the great cistern
      assumes: [works, enclosed]
    - text: the Painted Gallery
      assumes: [pleasures, gardens, enclosed]
    - text: the sleeping niches
      assumes: [homes, enclosed]
    - text: the only tree
      assumes: [halls, gardens, enclosed]
    - text: the lamp wardens' hall
      assumes: [halls, enclosed]
    - text: the echo gallery
      assumes: [pleasures, enclosed]
    - text: the ceiling-hung market
      assumes: [markets, enclosed]
    - text: the wall menders' depot
      assumes: [works, enclosed]
    - text: the Ninth Level landing
      assumes: [homes, markets, enclosed]
    - text: the Hall of the First Sealing
      assumes: [halls, enclosed]
    - text: the basket hoists
      assumes: [docks, enclosed]
    - text: the warm wall
      assumes: [homes, pleasures, enclosed]
    - text: the air tax office
      assumes: [halls, enclosed]
    - text: the crawlway stalls
      assumes: [markets, enclosed]
    - text: the great bellows
      assumes: [works, old, steam, enclosed]
    - text: the glow-worm grotto
      assumes: [pleasures, gardens, old, steam, enclosed]
    - text: the ventilating fans
      assumes: [works, enclosed, engines]
    - text: the blast doors
      assumes: [docks, modern, future, enclosed]
    - text: Docking Bay Four
      assumes: [docks, future, enclosed]
    - text: the oxygen works
      assumes: [works, future, enclosed]
    - text: the viewing blister
      assumes: [pleasures, gardens, future, enclosed]
    - text: the weightless hub
      assumes: [docks, pleasures, future, enclosed]
    - text: the spacesuit menders'
      assumes: [markets, works, future, enclosed]
    - text: the causeway
      assumes: [homes, docks, islands, sea]
    - text: the rope bridge to the stack
      assumes: [homes, islands, sea]
    - text: the pearl divers' market
      assumes: [markets, islands, sea]
    - text: the salt pans
      assumes: [works, islands, sea]
    - text: the kelp racks
      assumes: [works, gardens, islands, sea]
    - text: the outrigger sheds
      assumes: [works, docks, islands, sea]
    - text: the mail boat's jetty
      assumes: [docks, islands, sea]
    - text: the pilots' lookout
      assumes: [docks, halls, islands, sea]
    - text: the turtle beach
      assumes: [gardens, islands, sea]
      tags: [animals]
    - text: the Assembly of the Isles
      assumes: [halls, islands, sea]
    - text: the chain ferry
      assumes: [docks, islands, sea]
    - text: the regatta stands
      assumes: [pleasures, islands, sea]
    - text: the smokehouses
      assumes: [markets, works, islands, sea]
    - text: the school boat
      assumes: [homes, islands, sea]
      tags: [children]
    - text: the cliff ladders
      assumes: [homes, islands, sea]
    - text: the mangrove walk
      assumes: [gardens, islands, sea]
    - text: the wreck auction
      assumes: [markets, islands, sea]
    - text: the shrine on the skerry
      assumes: [halls, islands, sea]
    - text: the lagoon dance raft
      assumes: [pleasures, islands, sea]
    - text: the rainwater tanks
      assumes: [homes, works, islands, sea, weather]
    - text: the tidal bathing pool
      assumes: [pleasures, gardens, islands, sea]
    - text: the net lofts
      assumes: [homes, works, islands, sea]
    - text: the bumboat market
      assumes: [markets, islands, sea]
    - text: the breadfruit groves
      assumes: [gardens, islands, sea]
    - text: the chart makers' hall
      assumes: [halls, islands, sea]
    - text: the seaplane slip
      assumes: [docks, modern, future, islands, aircraft, sea]
    - text: the tide mill
      assumes: [works, old, steam, islands, sea]
    - text: the cattle market
      assumes: [markets, inland, land]
      tags: [animals]
    - text: the wagon yard
      assumes: [docks, old, steam, inland, horses, roads]
    - text: the caravanserai
      assumes: [docks, old, steam, inland, land]
    - text: the deep well
      assumes: [homes, inland, land]
    - text: the quarry face
      assumes: [works, inland, land]
    - text: the pithead
      assumes: [works, inland, land]
    - text: the threshing floor
      assumes: [works, gardens, old, steam, inland, land]
    - text: the windmills
      assumes: [works, gardens, inland, land, weather]
    - text: the hill fort
      assumes: [halls, inland, land]
    - text: the shearing sheds
      assumes: [works, inland, land]
      tags: [animals]
    - text: the harvest fair
      assumes: [markets, pleasures, inland, land]
    - text: the olive presses
      assumes: [works, gardens, inland, land]
    - text: the vineyard terraces
      assumes: [gardens, inland, land]
    - text: the drovers' inn
      assumes: [docks, pleasures, old, steam, modern, inland, land]
    - text: the mountain pass checkpoint
      assumes: [docks, steam, modern, future, inland, land]
    - text: the cave houses
      assumes: [homes, inland, land]
    - text: the brickfields
      assumes: [works, inland, land]
    - text: the racecourse
      assumes: [pleasures, inland, land]
    - text: the hop gardens
      assumes: [gardens, inland, land]
    - text: the land registry
      assumes: [halls, inland, land]
    - text: the seed merchants' hall
      assumes: [markets, inland, land]
    - text: the hilltop monastery
      assumes: [halls, inland, land]
    - text: the dust wall
      assumes: [homes, inland, land, weather]
    - text: the crossroads market
      assumes: [markets, docks, inland, roads, land]
    - text: the hot springs
      assumes: [pleasures, gardens, inland, land]
    - text: the pickers' camp
      assumes: [homes, gardens, inland, land]
    - text: the grain elevator
      assumes: [docks, steam, modern, future, inland, engines, land]
    - text: the wool depot
      assumes: [docks, inland, land]

  # For a calm talk.
  places.quiet:
    - text: the end of the breakwater
      assumes: [docks, sea]
    - text: the library's map room
      assumes: [halls]
    - text: the top of the water tower
      assumes: [steam, modern, future, sky]
    - text: the last ferry's stern rail
      assumes: [water]
    - text: the chess tables in the park
      assumes: [gardens, steam, modern, land]
    - text: the fern house
      assumes: [gardens, steam, modern, future]
    - text: the bakery's back step
      assumes: [homes, markets]
    - text: the sundial garden
      assumes: [gardens, land, sky]
    - text: the hospital roof garden
      assumes: [halls, gardens, modern, future, sky]
    - text: the all-night noodle counter
      assumes: [markets, pleasures, modern, future]
    - text: the bell loft
      assumes: [old, steam, modern]
    - text: the drained swimming pool
      assumes: [homes, pleasures, modern, future]
    - text: the anglers' jetty
      assumes: [docks, gardens, water]
    - text: the tea hut by the allotments
      assumes: [homes, gardens, modern, land]
    - text: the terminus bus shelter
      assumes: [modern, cars]
    - text: the projection booth
      assumes: [pleasures, modern, electricity]
    - text: the ruined cloister
      assumes: [halls, gardens, land]
    - text: the herons' pond
      assumes: [gardens, water, sky]
    - text: the top of an idle crane
      assumes: [works, docks, modern, future, engines]
    - text: the back of the big clock
      assumes: [steam, modern, future]
    - text: the top row of the stadium
      assumes: [pleasures, steam, modern, future]
    - text: the old pear orchard
      assumes: [gardens, land]
    - text: the cab drivers' shelter
      assumes: [modern, cars]
    - text: the empty planetarium
      assumes: [halls, modern, future, electricity]
    - text: the bench under the runway
      assumes: [docks, modern, aircraft]
    - text: the piano showroom
      assumes: [markets, steam, modern]
    - the top of a disused stair
    - the lamp store
    - a window seat on the landing
    - the shrine that nobody tends
    - the tea seller's two stools
    - the night watch's bench
    - the balcony with one chair
    - the room where the bread rises
    - the unfinished mural
    - the empty schoolroom
    - the mender's workbench
    - the ledge above the noise
    - text: the cooling kiln
      assumes: [works]
    - text: the stacked wool bales
      assumes: [docks, old, steam]
    - text: the shuttered stalls
      assumes: [markets]
    - text: the stage, after the show
      assumes: [pleasures]
    - text: the potting bench
      assumes: [gardens]
    - text: the steps that go under
      assumes: [drowned]
    - text: a raft tied to a balcony
      assumes: [drowned]
    - text: the anchorite's window
      assumes: [old]
    - text: the hayloft
      assumes: [old, steam, horses]
    - text: the dovecote
      assumes: [old, steam, sky]
    - text: the ladies' waiting room
      assumes: [docks, steam, trains]
    - text: the banked boiler
      assumes: [steam, engines]
    - text: the reading room stove
      assumes: [steam]
    - text: the robots' charging gallery
      assumes: [future, electricity]
    - text: the room that plays old rain
      assumes: [future, weather]
    - text: the last porthole
      assumes: [future, enclosed]
    - text: the place where the air is sweet
      assumes: [enclosed]
    - text: the unlit gallery
      assumes: [enclosed]
    - text: the upturned boat
      assumes: [islands, water]
    - text: the rock where the seals lie
      assumes: [islands, sea]
    - text: the shepherd's hut
      assumes: [inland, land]
    - text: the last milestone
      assumes: [inland, roads]

  # Out of costume.
  places.personal:
    - the kitchen table
    - text: the staff canteen
      assumes: [works, docks, halls, modern, future]
    - text: the corner barber's
      assumes: [homes, markets]
    - text: Sunday lunch
      assumes: [steam, modern]
    - text: the family allotment
      assumes: [homes, gardens, steam, modern, land]
    - text: the Thursday pub quiz
      assumes: [homes, pleasures, modern, whimsy]
    - choir practice
    - text: the downstairs launderette
      assumes: [homes, modern, electricity]
    - a cousin's wedding
    - text: the five-a-side pitch
      assumes: [pleasures, gardens, modern]
    - text: the usual booth
      assumes: [steam, modern, future]
    - text: the dentist's waiting room
      assumes: [modern, future]
    - text: the school reunion
      assumes: [modern, future]
    - text: the office leaving party
      assumes: [modern, future]
    - text: the Saturday big shop
      assumes: [markets, modern]
    - text: the evening pottery class
      assumes: [modern, future]
    - text: the old family flat
      assumes: [homes, steam, modern, future]
    - text: the tenants' meeting
      assumes: [homes]
    - a neighbour's ninetieth
    - text: a birthday picnic
      assumes: [gardens, steam, modern, future]
    - text: the street party
      assumes: [homes, roads]
    - text: the family shop
      assumes: [homes, markets]
    - a friend's housewarming
    - text: the beginners' salsa class
      assumes: [pleasures, modern]
    - text: the library book club
      assumes: [modern]
    - text: the borrowed beach hut
      assumes: [steam, modern, sea]
    - a naming-day feast
    - the queue for bread
    - a niece's first recital
    - text: an old friend's sickbed
      tags: [illness]
    - the weekly card game
    - a betrothal supper
    - the family's washing day
    - a friend's moving day
    - the midday meal at work
    - a fitting for new clothes
    - the yearly family quarrel
    - text: the upstairs kitchen
      assumes: [drowned]
    - text: a neighbour's bailing party
      assumes: [drowned]
    - text: the guild supper
      assumes: [old]
    - text: the spinning circle
      assumes: [old]
    - text: the saint's day vigil
      assumes: [old]
    - text: the works outing
      assumes: [steam]
    - text: the parlour piano
      assumes: [steam]
    - text: the family's portrait sitting
      assumes: [steam, newspapers]
    - text: the monthly call to Mars
      assumes: [future]
    - text: an aunt's thawing day
      assumes: [future]
    - text: the corridor's shared supper
      assumes: [enclosed]
    - text: the family's turn at the lamps
      assumes: [enclosed]
    - text: the family boat's tarring
      assumes: [islands, water]
    - text: the wait for the mail boat
      assumes: [islands, water]
    - text: the apple picking
      assumes: [inland, land]
    - text: a neighbour's barn raising
      assumes: [inland, land]

  # Halls of the rich.
  places.grand:
    - text: the Founders' Club
      assumes: [steam, modern, future]
    - the Governor's ballroom
    - text: the Meridian penthouse
      assumes: [modern, future, sky]
    - text: the best box at the opera
      assumes: [halls, pleasures, steam, modern, future]
    - text: the yacht Discretion
      assumes: [steam, modern, future, water]
    - text: the auction rooms
      assumes: [markets, halls]
    - text: the members' enclosure
      assumes: [pleasures, gardens, steam, modern, land]
    - text: the Mayor's orangery
      assumes: [halls, gardens]
    - text: the ninetieth-floor boardroom
      assumes: [modern, future]
    - text: the embassy garden
      assumes: [halls, gardens]
    - text: the Hotel Magnificent
      assumes: [steam, modern, future]
    - text: the private island
      assumes: [water]
    - text: the Benefactors' Wing
      assumes: [halls]
    - text: the old bank's marble hall
      assumes: [markets, halls, steam, modern, future]
    - text: the rooftop vineyard
      assumes: [modern, future, sky]
    - text: the Orchid Society
      assumes: [halls, gardens, steam, modern, future]
    - text: the glass house on the cliff
      assumes: [steam, modern, future, land, sky]
    - text: the casino's upper room
      assumes: [pleasures, steam, modern, future]
    - text: the moored airship
      assumes: [steam, modern, future, engines, sky]
    - text: the Guildhall
      assumes: [markets, halls, old, steam, modern]
    - text: the Lindqvist Collection
      assumes: [halls, steam, modern, future]
    - text: the glacier-water spa
      assumes: [modern, future]
    - text: the private railway carriage
      assumes: [steam, modern, trains]
    - text: the shipping heir's folly
      assumes: [steam, modern, land, water]
    - text: the golf club terrace
      assumes: [gardens, modern, land]
    - text: the chef's table
      assumes: [modern, future]
    - the Treasurer's long table
    - the gallery of ancestors
    - the private baths
    - the room behind three doors
    - the envoy's reception
    - the silk-hung antechamber
    - the trophy room
    - the heir's coming-of-age
    - the library of unread books
    - text: the dowager's card room
      assumes: [old, steam, modern]
    - the hall of gifts
    - text: the owner's gallery
      assumes: [works]
    - text: the cargo prince's counting room
      assumes: [docks]
    - text: the one dry mansion
      assumes: [drowned]
    - text: the palace's upper floors
      assumes: [drowned]
    - text: the Margrave's feast hall
      assumes: [old]
    - text: the bishop's solar
      assumes: [old]
    - text: the hunting lodge
      assumes: [old, steam, land]
    - text: the ironmaster's conservatory
      assumes: [steam]
    - text: the directors' smoking room
      assumes: [steam]
    - text: the first-class saloon
      assumes: [steam]
    - text: the orbital villa
      assumes: [future]
    - text: the Longevity Club
      assumes: [future]
    - text: the room panelled in real wood
      assumes: [future]
    - text: the highest ceiling in the city
      assumes: [enclosed]
    - text: the suite with its own air
      assumes: [enclosed]
    - text: the pearl factor's veranda
      assumes: [islands, sea]
    - text: the Commodore's flagship
      assumes: [islands, sea]
    - text: the estate with the only lawn
      assumes: [inland, land]
    - text: the summer palace in the hills
      assumes: [inland, land]

  # For a discreet meeting.
  places.secret:
    - text: the bricked-up station
      assumes: [steam, modern, trains]
    - text: the car park's lowest level
      assumes: [modern, cars]
    - text: the disused confessional
      assumes: [homes, halls]
    - text: the pump room under the lido
      assumes: [pleasures, gardens, modern, engines]
    - text: the back of the locksmith's
      assumes: [homes, markets]
    - text: the newspaper's basement
      assumes: [steam, modern, newspapers]
    - text: the lift between floors
      assumes: [steam, modern, future, engines]
    - text: the left luggage office
      assumes: [docks, steam, modern, future]
    - text: the costume store
      assumes: [pleasures]
    - text: the rusting lightship
      assumes: [docks, steam, modern, sea]
    - text: the closed wing of the museum
      assumes: [halls, steam, modern, future]
    - text: the florist's cold room
      assumes: [markets, gardens, modern, future, electricity]
    - text: the storm drain outfall
      assumes: [weather]
    - text: the ghost train
      assumes: [pleasures, modern, electricity]
    - text: the unlet thirteenth floor
      assumes: [modern, future]
    - text: the old air-raid shelter
      assumes: [modern, aircraft]
    - text: the shut-down cinema
      assumes: [homes, pleasures, modern, electricity]
    - text: the signal box
      assumes: [works, docks, steam, modern, trains]
    - text: the hollow bridge pier
      assumes: [water]
    - text: the mahjong parlour's back room
      assumes: [markets, pleasures, steam, modern, future]
    - text: the night train's last carriage
      assumes: [trains]
    - text: the show flat
      assumes: [homes, modern]
    - text: the dead letter office
      assumes: [steam, modern, future]
    - text: the shuttered puppet shop
      assumes: [markets, pleasures]
    - text: the sandbar at low tide
      assumes: [sea]
    - text: the telephone exchange
      assumes: [modern, phones]
    - the gap between two walls
    - the room with no door of its own
    - text: the coffin maker's loft
      assumes: [old, steam, modern]
      tags: [death]
    - the stair behind the shrine
    - the empty wine vat
    - text: the house marked for fever
      assumes: [old, steam]
      tags: [illness]
    - text: the servants' passage
      assumes: [old, steam, modern]
    - the store of broken statues
    - the fortune teller's back room
    - the steam room at closing time
    - text: a dead tenant's rooms
      tags: [death]
    - the walled-up kitchen
    - text: the crate store
      assumes: [works, docks]
    - text: the attic you have to swim to
      assumes: [drowned]
    - text: the air pocket under the dome
      assumes: [drowned]
    - text: the priest hole
      assumes: [old]
    - text: the charnel house
      assumes: [old]
      tags: [death]
    - text: the postern gate
      assumes: [old]
    - text: the cold boiler
      assumes: [steam, engines]
    - text: the séance parlour
      assumes: [steam]
    - text: the coal hole
      assumes: [steam]
    - text: the sensors' blind spot
      assumes: [future]
    - text: the android scrapyard
      assumes: [future]
    - text: the level that is not on the map
      assumes: [enclosed]
    - text: the dead end of the air duct
      assumes: [enclosed]
    - text: the smugglers' sea cave
      assumes: [islands, sea]
    - text: the islet that nobody owns
      assumes: [islands, sea]
    - text: the dry well
      assumes: [inland, land]
    - text: the worked-out mine
      assumes: [inland, land]

  # Where a hero lives.
  homes:
    - text: the flat over the chip shop
      assumes: [homes, markets, modern]
    - text: the leaking houseboat
      assumes: [homes, docks, water]
    - the caretaker's lodge
    - text: the attic full of pigeons
      assumes: [sky]
    - text: the motel room paid by the week
      assumes: [modern, cars]
    - text: the top of Harmony Towers
      assumes: [homes, modern, future, sky]
    - text: the converted pump house
      assumes: [works, modern, future, engines]
    - Grandmother's old house
    - text: the basement by the tramline
      assumes: [steam, modern, trains, roads]
    - text: the back of a boxing gym
      assumes: [steam, modern, future]
    - text: the caravan under the flyover
      assumes: [modern, cars]
    - text: the six-person house share
      assumes: [homes, modern, future]
    - text: the lock-keeper's cottage
      assumes: [docks, old, steam, modern, water]
    - text: the loft over a piano tuner's
      assumes: [steam, modern]
    - text: the last house on Gas Lane
      assumes: [steam, modern, engines, roads]
    - text: a friend's box room
      assumes: [steam, modern, future]
    - text: the rooms behind the bakery
      assumes: [homes, markets]
    - text: the shut-down fire station
      assumes: [modern, future, engines]
    - text: the bedsit with a skylight
      assumes: [modern, sky]
    - text: the old school gatehouse
      assumes: [halls]
    - text: the half-built bungalow
      assumes: [homes, modern, land]
    - text: the artists' co-operative
      assumes: [steam, modern, future]
    - text: the van with curtains
      assumes: [modern, cars]
    - text: the convent guest wing
      assumes: [halls]
    - text: the rented rooftop shed
      assumes: [sky]
    - text: the family restaurant
      assumes: [markets, pleasures, steam, modern, future]
    - text: the tidy suburban semi
      assumes: [homes, modern, roads]
    - text: the flat facing a neon sign
      assumes: [markets, pleasures, modern, future, electricity]
    - text: the nurses' hostel
      assumes: [steam, modern, future]
    - text: the flat under the flight path
      assumes: [modern, aircraft]
    - the widow's lodging house
    - text: the inherited hat shop
      assumes: [markets]
    - the room under the stairs
    - half a room, behind a curtain
    - text: the loft over the dye works
      assumes: [works]
    - an aunt's spare bed
    - the room with nine locks
    - the top of two hundred steps
    - the house with the blue door
    - the room between two landlords
    - a hammock in the storeroom
    - the family's one crowded room
    - text: the old toll booth
      assumes: [roads]
    - the room that was a shrine
    - text: the bell ringer's cupboard
      assumes: [old, steam, modern]
    - text: the gardener's lean-to
      assumes: [gardens]
    - text: the theatre's prop loft
      assumes: [pleasures]
    - text: the top floor of a sunk house
      assumes: [drowned]
    - text: the hut built into the wall
      assumes: [old]
    - text: the bench by the master's forge
      assumes: [old]
    - text: the hermit's old cell
      assumes: [old]
    - text: the garret over the gasworks
      assumes: [steam, engines, sky]
    - text: the respectable boarding house
      assumes: [steam]
    - text: the room behind the mill clock
      assumes: [steam]
    - text: sleep pod 4471
      assumes: [future]
    - text: the grounded shuttle
      assumes: [future]
    - text: the flat that talks back
      assumes: [future]
    - text: the bunk by the air shaft
      assumes: [enclosed]
    - text: the last door on Level Nine
      assumes: [enclosed]
    - text: the stilt house on the reef
      assumes: [islands, sea]
    - text: the hull turned upside down
      assumes: [islands, water]
    - text: the windmill with no sails
      assumes: [inland, land]
    - text: the farm that the town swallowed
      assumes: [inland, land]
