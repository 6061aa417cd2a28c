# What goes wrong.
tables:
  # Singular, nine words at most, able to strike any place and to come back.
  # One that names no scale suits every hero.
  threats:
    - text: a fire that walks against the wind
      assumes: [street-level, superhuman, weather]
      tags: [fire]
    - text: a gang in wedding clothes
      assumes: [street-level]
    - text: a demolition robot with an outdated map
      assumes: [street-level, superhuman, modern, future, electricity]
    - text: a fog that takes people's names
      assumes: [weather, magic]
    - text: an eviction squad in powered armour
      assumes: [street-level, superhuman, modern, future, electricity]
    - text: a hole that moves at night
      assumes: [superhuman, godlike, magic]
    - text: a tide that comes up through the floor
      assumes: [superhuman, godlike, sea]
      tags: [drowning]
    - text: a giant made of scaffolding
      assumes: [superhuman, godlike, magic]
    - text: a thunderstorm the size of a bus
      assumes: [superhuman, modern, cars, weather, whimsy]
    - text: a marching band nobody can stop following
      assumes: [street-level, superhuman, steam, modern, future, magic, whimsy]
      tags: [mind-control]
    - text: a pack of runaway bronze statues
      assumes: [street-level, superhuman, magic]
    - text: a frost that turns steel to biscuit
      assumes: [superhuman, godlike]
    - text: a crew of thieves who steal load-bearing walls
      assumes: [street-level, superhuman, steam, modern, future, whimsy]
    - text: an ivy that grows a storey a minute
      assumes: [superhuman, godlike]
    - text: a war machine nobody told about the peace
      assumes: [superhuman, godlike, engines]
    - text: a patch of sideways gravity
      assumes: [superhuman, godlike, steam, modern, future]
    - text: a swarm of copper-eating wasps
      assumes: [street-level, superhuman]
      tags: [insects]
    - text: a private army between contracts
      assumes: [street-level, superhuman]
      tags: [guns]
    - text: a hum that loosens every bolt
      assumes: [superhuman, godlike, engines]
    - text: a tunnelling beast looking for its egg
      assumes: [superhuman, godlike]
    - text: a stuntman who never clears the set
      assumes: [street-level, modern, electricity, whimsy]
    - text: a rain of rivets from an unseen shipyard
      assumes: [superhuman, godlike, engines, water, weather, magic]
    - text: an inspector whose condemned buildings fall at once
      assumes: [street-level, superhuman, steam, modern, future]
    - text: a stray shadow trying people on
      assumes: [street-level, superhuman, magic]
    - text: a protection racket run by retired wrestlers
      assumes: [street-level, whimsy]
    - text: a fleet of delivery drones gone feral
      assumes: [street-level, superhuman, modern, future, aircraft]
    - text: a sleep that spreads by yawning
      assumes: [magic]
    - text: a locomotive laying its own track
      assumes: [superhuman, godlike, trains, magic]
    - text: an arsonist who sends flowers first
      assumes: [street-level]
      tags: [fire]
    - text: a cult rehearsing the end of the world
      assumes: [street-level, superhuman]
    - text: a whirlwind that collects windows
      assumes: [superhuman, godlike, weather, magic]
    - text: a duel between two immortals who never look down
      assumes: [superhuman, godlike]
    - text: a mould that copies whoever touches it
      assumes: [superhuman, godlike]
      tags: [body-horror]
    - text: a walking bank vault calling in loans
      assumes: [superhuman, steam, modern, future, magic, whimsy]
    - text: a bounty hunter with the wrong photograph
      assumes: [street-level, superhuman, newspapers]
    - text: a rust that spreads like spilt ink
      assumes: [superhuman, godlike]
    - text: a heatwave one street wide
      assumes: [street-level, superhuman, roads, weather]
    - text: a riot squad that answers to no station
      assumes: [street-level, superhuman, modern, future, police]
      tags: [police]
    - text: a parade balloon with an appetite
      assumes: [street-level, superhuman, modern, sky, magic, whimsy]
    - text: a buried river that wants its bed back
      assumes: [superhuman, godlike, land, water]
      tags: [drowning]
    - text: a rich boys' club that hunts for sport
      assumes: [street-level]
    - text: an earthquake that keeps appointments
      assumes: [superhuman, godlike, land]
      tags: [disaster]
    - text: a heron as tall as a pylon
      assumes: [superhuman, godlike, modern, electricity, sky, whimsy]
    - text: a bomber who leaves crossword clues
      assumes: [street-level, modern, newspapers]
    - text: a darkness that feeds on torchlight
      assumes: [magic]
    - text: a salvage crew that won't wait for wrecks
      assumes: [street-level, superhuman]
    - text: a security system that counts everyone an intruder
      assumes: [street-level, superhuman, modern, future, computers]
    - text: a reflection that has climbed out
      assumes: [street-level, superhuman, magic]
    - text: a snowfall as heavy as lead shot
      assumes: [superhuman, godlike, weather]
    - text: a motorcycle gang that rides on walls
      assumes: [street-level, superhuman, modern, future, cars]
    - text: a prototype soldier running from its makers
      assumes: [superhuman, modern, future]
    - text: a door that swallows whoever knocks
      assumes: [street-level, superhuman, magic]
      tags: [captivity]
    - text: a rumour that turns crowds into mobs
      assumes: [street-level, superhuman]
    - text: a walking heap of everything thrown away
      assumes: [superhuman, godlike, magic]
    - text: a magnet storm that drags cars like toys
      assumes: [superhuman, godlike, modern, future, cars]
    - text: a kidnapping ring disguised as a removals firm
      assumes: [street-level, steam, modern]
      tags: [captivity]
    - text: an impostor hero who stages the accidents
      assumes: [street-level, superhuman]
    - text: a street sweeper that has redefined litter
      assumes: [street-level, superhuman, modern, future, electricity, roads, whimsy]
    - text: a minute that gets worse each time it repeats
      assumes: [superhuman, godlike]
    - text: a lightning bolt hunting one particular person
      assumes: [superhuman, godlike, weather, magic]
    - text: an arms dealer giving free demonstrations
      assumes: [street-level, superhuman, guns]
      tags: [guns]
    - text: a yellow smog that settles in the lungs
      assumes: [steam, modern, engines, weather]
      tags: [illness]
    - text: a hound made of live cables
      assumes: [superhuman, electricity]
    - text: a demolished neighbourhood pushing back into place
      assumes: [superhuman, godlike, magic]
    - text: a debt collector who takes payment in years
      assumes: [street-level, superhuman, magic]
    - text: a circus troupe that steals roofs
      assumes: [street-level, superhuman, sky, whimsy]
    - text: a dying satellite firing at old targets
      assumes: [superhuman, godlike, modern, future, electricity, sky]
    - text: a tar that rises when people run
      assumes: [street-level, superhuman]
    - text: a lost child whose tantrums throw lorries
      assumes: [superhuman, godlike, modern, cars]
      tags: [children]
    - text: an alien survey team taking large samples
      assumes: [superhuman, godlike, modern, future]
    - text: a silence in which no alarm can ring
      assumes: [street-level, superhuman]
    - text: a neighbourhood watch with siege weapons
      assumes: [street-level, modern, whimsy]
    - text: a road-building machine that goes through anything
      assumes: [street-level, superhuman, modern, future, engines, roads]
    - text: an updraught that never puts anything back
      assumes: [superhuman, godlike, weather]
    - text: a funeral procession short of one body
      assumes: [street-level, superhuman, magic]
      tags: [death]
    - text: a sculptor who turns passers-by to salt
      assumes: [street-level, superhuman, magic]
      tags: [body-horror]
    - text: a rat king with a list of demands
      assumes: [street-level, superhuman, magic, whimsy]
      tags: [animals]
    - text: a chemical spill that has learned to climb
      assumes: [superhuman, steam, modern, future, engines]
    - text: a broadcast that makes old grudges fresh
      assumes: [broadcasts]
      tags: [mind-control]
    - text: a hatchling dragon that nests in wiring
      assumes: [street-level, superhuman, electricity, magic, whimsy]
    - text: a press gang from a ship long sunk
      assumes: [street-level, superhuman, sea, magic]
      tags: [captivity]
    - text: a desert arriving one dune at a time
      assumes: [superhuman, godlike, land, weather]
    - text: a game show with unwilling contestants
      assumes: [street-level, superhuman, modern, future, broadcasts]
      tags: [captivity]
    - text: a crack that follows people home
      assumes: [street-level, superhuman, magic]
    - text: a repair robot that welds every exit shut
      assumes: [street-level, superhuman, modern, future, electricity]
    - text: an insurance firm that demonstrates the risks
      assumes: [street-level, steam, modern, future]
    - text: a sleepwalker whose nightmares have weight
      assumes: [superhuman, godlike, magic]
    - text: a coral that grows wherever people queue
      assumes: [street-level, superhuman, magic, whimsy]
    - text: a vacuum that wanders from room to room
      assumes: [superhuman, godlike, steam, modern, future]
    - text: a drug that lends ten minutes' strength
      assumes: [street-level, superhuman, modern, future]
      tags: [addiction]
    - text: a militia checking everyone's grandparents
      assumes: [street-level, superhuman]
      tags: [bigotry]
    - text: an emergency drill with live explosives
      assumes: [street-level, superhuman, modern, future]
    - text: a mob of shop dummies wanting wages
      assumes: [street-level, superhuman, steam, modern, magic, whimsy]
    - text: a bell whose every stroke ages the brickwork
      assumes: [superhuman, godlike, magic]
    - text: a smugglers' portal that keeps slipping its moorings
      assumes: [superhuman, godlike]
    - text: a fallen star that wants to go home
      assumes: [superhuman, godlike, sky, magic]
    - text: a gang that sells back what it steals
      assumes: [street-level]
    - text: a poisoner working through a list of witnesses
      assumes: [street-level]
    - text: a moneylender's crew collecting a year early
      assumes: [street-level]
    - text: a feud between two families with one staircase
      assumes: [street-level]
    - text: a wrecking crew paid to find homes empty
      assumes: [street-level]
    - text: a false healer whose cure needs a second dose
      assumes: [street-level]
      tags: [illness]
    - text: a band of veterans come for their back pay
      assumes: [street-level]
    - text: a thief who starts stampedes to cover the getaway
      assumes: [street-level]
    - text: a knife gang recruiting at the school door
      assumes: [street-level]
      tags: [children]
    - text: a hoarder's guards, with orders to hold the food
      assumes: [street-level]
    - text: a strike-breaking gang paid by the broken hand
      assumes: [street-level]
    - text: a fire brigade that names its price first
      assumes: [street-level]
      tags: [fire]
    - text: a blackmailer who has started making examples
      assumes: [street-level]
    - text: a prizefighter hired to close businesses
      assumes: [street-level]
    - a thief of other people's powers
    - an enemy who has studied every rescue so far
    - a panic that somebody is steering
    - text: a mob with the right name and wrong address
      assumes: [street-level, superhuman]
    - text: an assassin who does not care who else falls
      assumes: [street-level, superhuman]
    - text: a beast escaped from somebody's private collection
      assumes: [street-level, superhuman]
      tags: [animals]
    - text: a vigilante who punishes whole households
      assumes: [street-level, superhuman]
    - text: a saboteur who knows how everything was built
      assumes: [street-level, superhuman]
    - text: a crew of robbers sharing one stolen power
      assumes: [street-level, superhuman]
    - text: a champion who has never been told no
      assumes: [superhuman, godlike]
    - text: a tremor that is closing in on something
      assumes: [superhuman, godlike]
    - text: a cold that spreads from one locked room
      assumes: [superhuman, godlike]
    - text: a creature that doubles whenever it is struck
      assumes: [superhuman, godlike]
    - text: a stranger who gets heavier with every step
      assumes: [superhuman, godlike]
    - text: a sleeper under the city, turning over
      assumes: [superhuman, godlike]
    - text: a conqueror's herald, come to take measurements
      assumes: [superhuman, godlike]
    - text: a light that leaves only outlines behind
      assumes: [superhuman, godlike]
    - text: an army from a future that it lost
      assumes: [godlike]
    - text: a second city arriving in the same place
      assumes: [godlike]
    - text: a wound in the world, coming unstitched
      assumes: [godlike]
    - text: an exile who has already ended three worlds
      assumes: [godlike]
    - text: a hunger that has finished with the stars
      assumes: [godlike]
    - text: a judge sent to close the world's account
      assumes: [godlike]
    - text: a war between giants, using us as cover
      assumes: [godlike]
    - text: a tomorrow that is failing to arrive
      assumes: [godlike]
    - text: a mind that is running out of other minds
      assumes: [godlike]
      tags: [mind-control]
    - text: an edge of the world, moving inwards
      assumes: [godlike]
    - text: a rival power offering paradise, with no refusals
      assumes: [godlike]
    - text: a weapon built to kill something like you
      assumes: [godlike]
    - text: a forgotten god collecting arrears of worship
      assumes: [godlike, magic]
    - text: a maker come back to correct the first draft
      assumes: [godlike, magic]
    - text: a death that has stopped taking turns
      assumes: [godlike, magic]
      tags: [death]
    - text: a moon that is closer every night
      assumes: [godlike, sky]
    - text: an ocean standing up
      assumes: [godlike, sea]
      tags: [drowning]
    - text: a free company that has not been paid
      assumes: [street-level, superhuman, old]
    - text: a witchfinder paid by the head
      assumes: [street-level, old]
      tags: [bigotry]
    - text: a tax gatherer with a battering ram
      assumes: [street-level, old]
    - text: a baron's son and his forty drunken friends
      assumes: [street-level, old]
    - text: a guild war fought with the tools of trade
      assumes: [street-level, old]
    - text: a pardoner's gang selling safety from itself
      assumes: [street-level, old]
    - text: a dancing sickness that wears through shoes and feet
      assumes: [street-level, superhuman, old]
      tags: [illness]
    - text: a siege tower that outlived its army
      assumes: [superhuman, godlike, old, magic]
    - text: a clay servant whose last order was dig
      assumes: [street-level, superhuman, old, magic]
    - text: an alchemist's fire that water only feeds
      assumes: [old]
      tags: [fire]
    - text: a wyrm that was promised a tithe
      assumes: [superhuman, godlike, old, magic]
    - text: a dead king raising his levies
      assumes: [superhuman, godlike, old, magic]
      tags: [death]
    - text: a saint's relic that wants its other bones
      assumes: [superhuman, godlike, old, magic]
    - text: a horde whose campfires outnumber the stars
      assumes: [superhuman, godlike, old, sky]
    - text: a titan whose chain has rusted through
      assumes: [godlike, old, magic]
    - text: a knight sworn to let nobody pass
      assumes: [street-level, superhuman, old]
    - text: a giant who holds the older title deed
      assumes: [superhuman, godlike, old, magic]
    - text: a comet that the astrologers have stopped discussing
      assumes: [godlike, old, sky]
    - text: an emperor who has declared war on heaven
      assumes: [godlike, old]
    - text: a plague that rides ahead of its own news
      assumes: [superhuman, godlike, old]
      tags: [illness]
    - text: a boiler on legs with its valve tied down
      assumes: [street-level, superhuman, steam, engines]
    - text: a mill owner's army of clockwork strike-breakers
      assumes: [street-level, superhuman, steam]
    - text: a mesmerist who robs by appointment
      assumes: [street-level, steam]
      tags: [mind-control]
    - text: a garrotting gang that follows the lamplighter
      assumes: [street-level, steam]
    - text: a railway company's bruisers, clearing the line of houses
      assumes: [street-level, steam, trains]
    - text: an automaton that picks pockets and breaks wrists
      assumes: [street-level, superhuman, steam]
    - text: a pair of body snatchers tired of waiting
      assumes: [street-level, steam]
      tags: [death]
    - text: a dynamite club with a faulty timetable
      assumes: [street-level, superhuman, steam, engines]
    - text: an air pirate with a grappling anchor
      assumes: [street-level, superhuman, steam, sky]
    - text: a land ironclad on unannounced trials
      assumes: [superhuman, godlike, steam, guns, land]
    - text: a calculating engine that has found people surplus
      assumes: [superhuman, godlike, steam, engines]
    - text: a chemist's other self, out on a spree
      assumes: [street-level, superhuman, steam]
    - text: a boring machine coming up from below
      assumes: [superhuman, godlike, steam]
    - text: a perpetual motion engine that keeps gaining speed
      assumes: [superhuman, godlike, steam, engines]
    - text: a cannon built to shell the moon
      assumes: [superhuman, godlike, steam, guns, sky]
    - text: an empire's whole fleet, come about a debt
      assumes: [godlike, steam]
    - text: a furnace that has begun to burn time
      assumes: [godlike, steam]
    - text: an engineer who means to straighten the world's axis
      assumes: [godlike, steam, engines]
    - text: a fossil that the railway cutting woke
      assumes: [superhuman, godlike, steam, trains, land]
    - text: a factory that builds factories, faster each day
      assumes: [superhuman, godlike, steam, engines]
    - text: an expedition back from the pole, and followed
      assumes: [superhuman, godlike, steam, land]
    - text: a repossession crew that collects artificial limbs
      assumes: [street-level, future]
      tags: [body-horror]
    - text: a gang that ransoms people's memories
      assumes: [street-level, future]
    - text: a pilot racing through corridors for a bet
      assumes: [street-level, future]
    - text: a hijacker of other people's bodies
      assumes: [street-level, superhuman, future]
      tags: [mind-control]
    - text: a building that has cancelled its tenants' subscriptions
      assumes: [street-level, superhuman, future, computers]
    - text: an advertisement that has learned to hold people down
      assumes: [street-level, superhuman, future]
    - text: a clone batch disputing who is the original
      assumes: [street-level, superhuman, future]
    - text: a grey dust that makes more of itself
      assumes: [superhuman, godlike, future]
    - text: a terraformer that has mistaken this for somewhere else
      assumes: [superhuman, godlike, future]
    - text: a warship still obeying a dead government
      assumes: [superhuman, godlike, future]
    - text: a pocket black hole that has slipped its casing
      assumes: [superhuman, godlike, future]
    - text: a teleport gate returning everyone it ever lost
      assumes: [superhuman, godlike, future]
    - text: a caretaker mind restoring the city from backup
      assumes: [superhuman, godlike, future, computers]
    - text: a star-eating machine, here to refuel
      assumes: [godlike, future]
    - text: a colony ship arriving with no brakes
      assumes: [godlike, future]
    - text: a lease on this reality that has expired
      assumes: [godlike, future]
    - text: a prediction engine removing whatever it got wrong
      assumes: [superhuman, godlike, future, engines, computers]
    - text: a chop shop for household robots, working door-to-door
      assumes: [street-level, future, electricity]
    - text: a gang that locks doors remotely and sells minutes
      assumes: [street-level, future, computers]
    - text: a black-market surgeon's unpaid, upgraded patients
      assumes: [street-level, future]
    - text: a ram-raiding crew with a stolen digger
      assumes: [street-level, modern, cars]
    - text: a prankster whose followers demand worse each week
      assumes: [street-level, modern, computers]
    - text: a security firm that manufactures its own emergencies
      assumes: [street-level, modern]
    - text: a football firm hired out by the afternoon
      assumes: [street-level, modern]
    - text: a bodybuilder on something that the army lost
      assumes: [street-level, superhuman, modern]
    - text: a hacker holding the life-support machines to ransom
      assumes: [street-level, modern, computers]
      tags: [illness]
    - text: a missile that was reported dismantled
      assumes: [superhuman, godlike, modern, guns]
    - text: a particle experiment that will not switch off
      assumes: [superhuman, godlike, modern, electricity]
    - text: a billionaire's private rocket, coming down anywhere
      assumes: [superhuman, godlike, modern, electricity, sky]
    - text: a reactor leak that walks upright
      assumes: [superhuman, godlike, modern, electricity]
    - text: a doomsday system that thinks the war began
      assumes: [godlike, modern, computers]
    - text: an asteroid that a mining firm has steered here
      assumes: [godlike, modern, electricity]
    - text: a signal that every telescope regrets receiving
      assumes: [godlike, modern, electricity, sky]
    - text: a government's tame superhuman, no longer taking calls
      assumes: [superhuman, godlike, modern, phones]
    - text: a gang that has seized the air supply
      assumes: [street-level, superhuman, enclosed]
    - text: a knocking from the other side of the wall
      assumes: [enclosed]
    - text: a sect that means to open the outer door
      assumes: [street-level, superhuman, enclosed]
    - text: a ceiling that is lower every morning
      assumes: [superhuman, godlike, enclosed]
    - text: a wreckers' gang that moves the harbour lights
      assumes: [street-level, islands, sea]
    - text: a pirate fleet flying the tax collector's flag
      assumes: [street-level, superhuman, islands, sea]
    - text: an island that has begun to swim
      assumes: [superhuman, godlike, islands, sea, magic]
    - text: a volcano clearing its throat
      assumes: [superhuman, godlike, islands, land]
      tags: [disaster]
    - text: a bandit company down from the hills
      assumes: [street-level, superhuman, inland, land]
    - text: a gang that padlocks the wells
      assumes: [street-level, inland, land]
    - text: a dust storm with something walking inside it
      assumes: [superhuman, godlike, inland, land, weather]
    - text: a mountain that is nearer than it was
      assumes: [godlike, inland, land, magic]

  # Whole sentences that make a bad moment worse, wherever it happens.
  complications:
    - The lights go out, one row at a time.
    - Someone has chained the back doors to stop people sneaking in.
    - text: A news crew is broadcasting live, and standing in the worst possible spot.
      assumes: [modern, future, broadcasts]
    - Help has been sent to a place of the same name across the city.
    - One of the people in danger caused all this, and is very sorry.
    - text: The only way out is too narrow for the wheelchair.
      assumes: [steam, modern, future]
    - A man keeps going back in for something he will not name.
    - The floor was built to a cheaper plan than the one that was paid for.
    - text: There is a smell of gas, and someone is feeling for the light switch.
      assumes: [modern, engines, electricity]
      tags: [fire]
    - text: The police arrive with a description, and it matches the mask.
      assumes: [police]
      tags: [police]
    - An admirer in a home-made costume has come to help.
    - text: A school party counts heads and comes up one short.
      assumes: [steam, modern, future]
      tags: [children]
    - The person who knows the way out speaks a language nobody here shares.
    - text: Water is coming in, and the cables are still live.
      assumes: [electricity]
      tags: [drowning]
    - text: A phone rings inside the costume. It is the call that could not be missed.
      assumes: [phones]
    - The mask has begun to tear.
    - A wedding party refuses to leave before the vows.
    - text: The loudspeakers are calmly giving the wrong instructions.
      assumes: [electricity]
    - Two people need catching, on opposite sides.
    - The owner offers a fortune to have the strongbox rescued first.
    - text: Half the crowd thinks it is a show, and is pressing closer.
      assumes: [crowds]
    - A shoulder that never healed properly picks this moment to say so.
    - Somebody down there has recognised the voice.
    - The people hiding in the basement are more afraid of officials than of this.
    - text: A security guard with shaking hands has drawn a gun.
      assumes: [modern, future, guns]
      tags: [guns]
    - The thing doing the damage is frightened too.
    - text: In four minutes the shift changes, and six hundred people come this way.
      assumes: [steam, modern, future]
    - text: A lorry full of something marked only with numbers is parked outside.
      assumes: [modern, cars]
    - text: The wind changes, and carries the trouble towards the homes next door.
      assumes: [weather]
    - Whatever worked last time has been studied and planned for.
    - text: A dog will not leave its owner, and will not let anyone near.
      tags: [animals]
    - Across the city, a second alarm begins to ring.
    - The one sound wall is the one that must be broken through.
    - A stranger has taken charge, with great confidence and a terrible plan.
    - text: The lift has stopped between floors with nine people in it.
      assumes: [engines]
    - One of the attackers tries to surrender, and the others notice.
    - text: The sprinklers come on, and it is not water.
      assumes: [modern, future, engines]
    - text: Somebody's medicine is on the wrong side of the wreckage.
      tags: [illness]
    - The evidence and the witness cannot both be carried.
    - A woman has gone into labour, and says there is no point telling her to wait.
    - text: The steel shutters come down, exactly as designed.
      assumes: [engines]
    - text: Every phone in the crowd receives the same false warning.
      assumes: [phones, crowds]
    - A passing porter is holding up a beam, and cannot for much longer.
    - It is suddenly clear that the place was chosen for who would be here today.
    - text: The bridge that help must cross is up for a passing yacht.
      assumes: [steam, modern, future, roads, water]
    - Dust turns everyone the same grey, friend and enemy alike.
    - text: A protest march turns the corner, two thousand strong and singing.
      assumes: [steam, modern, future]
    - The power falters, just for a breath, as it never has before.
    - The caretaker has the keys, and has fainted on top of them.
    - Someone saved last month has come to return the favour.
    - text: An official wants it all kept quiet until the polls close.
      assumes: [steam, modern, future]
    - text: The night shift was never on the books, so nobody knows how many are inside.
      assumes: [steam, modern, future]
    - text: A crane overhead has started to turn by itself.
      assumes: [engines]
    - text: The rescued keep stopping to film.
      assumes: [modern, future, electricity]
    - Two brothers each insist that the other be taken first.
    - A delivery of cooking oil has split, and the whole floor slopes.
    - A voice is calling for help from somewhere already searched.
    - text: The hostage and the hostage-taker have swapped coats.
      tags: [captivity]
    - text: A rescue helicopter comes in too low.
      assumes: [aircraft]
    - The safe place everyone was sent to is next.
    - Forty people live in a tunnel underneath, and it appears on no map.
    - text: An old man has lived here sixty years and has put the kettle on.
      assumes: [steam, modern, whimsy]
    - text: Someone has put a price on the mask, and a few in the crowd need the money.
      assumes: [crowds]
    - The next loud noise will bring the ceiling down.
    - text: Tonight's fireworks are on a timer.
      assumes: [modern, future, electricity, sky]
      tags: [fire]
    - A familiar coat is lying in the rubble.
    - text: The fire crews have been on strike since noon, and are arguing at the gate.
      assumes: [steam, modern, future]
    - Private guards are clearing a way out for paying customers only.
    - It all stops, much too easily.
    - The people trapped inside have voted on who goes first, and it was not fair.
    - A pickpocket has lifted the one thing that could end this.
    - Somebody has already told the families that everyone is safe.
    - The only doctor present is forbidden to practise, and for good reason.
    - This is the third night without sleep, and it is starting to show.
    - The rope is long enough for all but the last ten feet.
    - Someone is selling places on the only ladder.
    - The person giving the clearest directions is working for the other side.
    - text: Two rescuers have each tied their line to the other's.
      assumes: [whimsy]
    - text: The curfew bell rings, and the gates begin to close with half the families outside.
      assumes: [old]
    - text: The bucket line has stopped to argue about whose parish this is.
      assumes: [old]
    - text: A preacher declares it a judgement, and forbids anyone to interfere.
      assumes: [old]
    - text: Those inside have claimed sanctuary, and will hang if they step out.
      assumes: [old]
      tags: [death]
    - text: Nobody here may lay a hand on the trapped noble, on pain of losing it.
      assumes: [old]
    - text: The rushes on the floor have caught from a dropped candle.
      assumes: [old]
      tags: [fire]
    - text: The needle on the boiler has gone past the last number.
      assumes: [steam, engines]
    - text: The overseer will not stop the machines without a note from the owner.
      assumes: [steam]
    - text: The gas has gone out in every lamp, and is still coming.
      assumes: [steam, engines]
    - text: A magistrate has begun reading out the order to disperse, and the soldiers are loading.
      assumes: [steam, guns]
      tags: [guns]
    - text: A photographer asks everyone to keep perfectly still.
      assumes: [steam, newspapers, whimsy]
    - text: The doors have decided that nobody here is authorised.
      assumes: [future]
    - text: The rescue robots are saving people in order of credit.
      assumes: [future, electricity]
    - text: The gravity is being switched off to save power.
      assumes: [future]
    - text: Half the people calling for help are projections, and do not know it.
      assumes: [future]
    - text: Everyone's translator fails at once.
      assumes: [future]
    - text: One of the trapped has a backup, and the others have just found out.
      assumes: [future]
    - text: The air is going stale, and the small ones feel it first.
      assumes: [enclosed]
    - text: The wardens are about to seal this section, whoever is still in it.
      assumes: [enclosed]
    - text: The smoke has nowhere to go.
      assumes: [enclosed]
      tags: [fire]
    - text: The only way out is up, by one ladder.
      assumes: [enclosed]
    - text: The tide has covered the causeway, and help is on the other side.
      assumes: [islands, sea]
    - text: There is one boat, and its owner has a grudge against half of those waiting.
      assumes: [islands, water]
    - text: The nearest surgeon is three islands away.
      assumes: [islands, sea]
    - text: The well is dry, and the next is a mile off.
      assumes: [inland, land]
    - text: A herd on its way to market has smelled the trouble.
      assumes: [inland, land]
      tags: [animals]
    - text: The whole year's harvest is stored next door.
      assumes: [inland, land]
