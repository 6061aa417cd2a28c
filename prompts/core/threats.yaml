# What goes wrong.
tables:
  # Singular, nine words at most, able to strike any place and to come back.
  threats:
    - text: a fire that walks against the wind
      tags: [fire]
    - a gang in wedding clothes
    - text: a demolition robot with an outdated map
      assumes: [electricity]
    - text: a fog that takes people's names
      assumes: [weather]
    - an eviction squad in powered armour
    - a hole that moves at night
    - text: a tide that comes up through the floor
      assumes: [sea]
      tags: [drowning]
    - a giant made of scaffolding
    - text: a thunderstorm the size of a bus
      assumes: [weather, cars]
    - text: a marching band nobody can stop following
      tags: [mind-control]
    - a pack of runaway bronze statues
    - a frost that turns steel to biscuit
    - a crew of thieves who steal load-bearing walls
    - an ivy that grows a storey a minute
    - a war machine nobody told about the peace
    - a patch of sideways gravity
    - text: a swarm of copper-eating wasps
      tags: [insects]
    - text: a private army between contracts
      tags: [guns]
    - a hum that loosens every bolt
    - a tunnelling beast looking for its egg
    - a stuntman who never clears the set
    - text: a rain of rivets from an unseen shipyard
      assumes: [weather, engines, water]
    - an inspector whose condemned buildings fall at once
    - a stray shadow trying people on
    - a protection racket run by retired wrestlers
    - text: a fleet of delivery drones gone feral
      assumes: [aircraft]
    - a sleep that spreads by yawning
    - text: a locomotive laying its own track
      assumes: [trains]
    - text: an arsonist who sends flowers first
      tags: [fire]
    - a cult rehearsing the end of the world
    - a whirlwind that collects windows
    - a duel between two immortals who never look down
    - text: a mould that copies whoever touches it
      tags: [body-horror]
    - a walking bank vault calling in loans
    - text: a bounty hunter with the wrong photograph
      assumes: [newspapers]
    - a rust that spreads like spilt ink
    - text: a heatwave one street wide
      assumes: [roads]
    - text: a riot squad that answers to no station
      tags: [police]
    - a parade balloon with an appetite
    - text: a buried river that wants its bed back
      assumes: [water]
      tags: [drowning]
    - a rich boys' club that hunts for sport
    - text: an earthquake that keeps appointments
      tags: [disaster]
    - text: a heron as tall as a pylon
      assumes: [electricity]
    - a bomber who leaves crossword clues
    - a darkness that feeds on torchlight
    - a salvage crew that won't wait for wrecks
    - a security system that counts everyone an intruder
    - a reflection that has climbed out
    - a snowfall as heavy as lead shot
    - text: a motorcycle gang that rides on walls
      assumes: [cars]
    - a prototype soldier running from its makers
    - text: a door that swallows whoever knocks
      tags: [captivity]
    - a rumour that turns crowds into mobs
    - a walking heap of everything thrown away
    - text: a magnet storm that drags cars like toys
      assumes: [cars]
    - text: a kidnapping ring disguised as a removals firm
      tags: [captivity]
    - an impostor hero who stages the accidents
    - text: a street sweeper that has redefined litter
      assumes: [roads]
    - a minute that gets worse each time it repeats
    - text: a lightning bolt hunting one particular person
      assumes: [weather]
    - text: an arms dealer giving free demonstrations
      tags: [guns]
    - text: a yellow smog that settles in the lungs
      tags: [illness]
    - a hound made of live cables
    - a demolished neighbourhood pushing back into place
    - a debt collector who takes payment in years
    - a circus troupe that steals roofs
    - text: a dying satellite firing at old targets
      assumes: [electricity]
    - a tar that rises when people run
    - text: a lost child whose tantrums throw lorries
      assumes: [cars]
      tags: [children]
    - an alien survey team taking large samples
    - a silence in which no alarm can ring
    - a neighbourhood watch with siege weapons
    - text: a road-building machine that goes through anything
      assumes: [roads]
    - an updraught that never puts anything back
    - text: a funeral procession short of one body
      tags: [death]
    - text: a sculptor who turns passers-by to salt
      tags: [body-horror]
    - text: a rat king with a list of demands
      tags: [animals]
    - a chemical spill that has learned to climb
    - text: a broadcast that makes old grudges fresh
      assumes: [broadcasts]
      tags: [mind-control]
    - a hatchling dragon that nests in wiring
    - text: a press gang from a ship long sunk
      tags: [captivity]
    - a desert arriving one dune at a time
    - text: a game show with unwilling contestants
      tags: [captivity]
    - a crack that follows people home
    - text: a repair robot that welds every exit shut
      assumes: [electricity]
    - an insurance firm that demonstrates the risks
    - a sleepwalker whose nightmares have weight
    - a coral that grows wherever people queue
    - a vacuum that wanders from room to room
    - text: a street drug that lends ten minutes' strength
      assumes: [roads]
      tags: [addiction]
    - text: a militia checking everyone's grandparents
      tags: [bigotry]
    - an emergency drill with live explosives
    - a mob of shop dummies wanting wages
    - a bell whose every stroke ages the brickwork
    - a smugglers' portal that keeps slipping its moorings
    - a fallen star that wants to go home

  # Whole sentences that make a bad moment worse, wherever it happens.
  complications:
    - The lights go out, one row at a time.
    - Someone has chained the fire doors to stop people sneaking in.
    - A news crew is broadcasting live, and standing in the worst possible spot.
    - text: The ambulances have been sent to a street of the same name across town.
      assumes: [engines, roads]
    - One of the people in danger caused all this, and is very sorry.
    - The only way out is too narrow for the wheelchair.
    - A man keeps going back in for something he will not name.
    - The floor was built to a cheaper plan than the one on file.
    - text: There is a smell of gas, and someone is feeling for the light switch.
      assumes: [engines]
      tags: [fire]
    - text: The police arrive with a description, and it matches the mask.
      assumes: [police]
      tags: [police]
    - An admirer in a home-made costume has come to help.
    - text: A school party counts heads and comes up one short.
      tags: [children]
    - The person who knows the way out speaks a language nobody here shares.
    - text: Water is coming in, and the cables are still live.
      tags: [drowning]
    - text: A phone rings inside the costume. It is the call that could not be missed.
      assumes: [phones]
    - The mask has begun to tear.
    - A wedding party refuses to leave before the vows.
    - text: The loudspeakers are calmly giving the wrong instructions.
      assumes: [electricity]
    - Two people need catching, on opposite sides.
    - The owner offers a fortune to have the safe rescued first.
    - Half the crowd thinks it is a show, and is pressing closer.
    - A shoulder that never healed properly picks this moment to say so.
    - Somebody down there has recognised the voice.
    - The people hiding in the basement are more afraid of officials than of this.
    - text: A security guard with shaking hands has drawn a gun.
      assumes: [guns]
      tags: [guns]
    - The thing doing the damage is frightened too.
    - In four minutes the shift changes, and six hundred people come this way.
    - text: A lorry full of something marked only with numbers is parked outside.
      assumes: [cars]
    - The wind changes, and carries the trouble towards the flats next door.
    - Whatever worked last time has been studied and planned for.
    - text: A dog will not leave its owner, and will not let anyone near.
      tags: [animals]
    - Across the city, a second alarm begins to ring.
    - The one sound wall is the one that must be broken through.
    - A stranger has taken charge, with great confidence and a terrible plan.
    - The lift has stopped between floors with nine people in it.
    - One of the attackers tries to surrender, and the others notice.
    - The sprinklers come on, and it is not water.
    - text: Somebody's medicine is on the wrong side of the wreckage.
      tags: [illness]
    - The evidence and the witness cannot both be carried.
    - A woman has gone into labour, and says there is no point telling her to wait.
    - The steel shutters come down, exactly as designed.
    - text: Every phone in the crowd receives the same false warning.
      assumes: [phones]
    - text: An off-duty firefighter is holding up a beam, and cannot for much longer.
      assumes: [engines]
    - It is suddenly clear that the place was chosen for who would be here today.
    - The bridge that help must cross is up for a passing yacht.
    - Dust turns everyone the same grey, friend and enemy alike.
    - A protest march turns the corner, two thousand strong and singing.
    - The power falters, just for a breath, as it never has before.
    - The caretaker has the keys, and has fainted on top of them.
    - Someone saved last month has come to return the favour.
    - An official wants it all kept quiet until the polls close.
    - The night shift was never on the books, so nobody knows how many are inside.
    - A crane overhead has started to turn by itself.
    - text: The rescued keep stopping to film.
      assumes: [electricity]
    - Two brothers each insist that the other be taken first.
    - A delivery of cooking oil has split, and the whole floor slopes.
    - A voice is calling for help from somewhere already searched.
    - text: The hostage and the hostage-taker have swapped coats.
      tags: [captivity]
    - text: A rescue helicopter comes in too low.
      assumes: [aircraft]
    - The safe place everyone was sent to is next.
    - Forty people live in a tunnel underneath, and it appears on no map.
    - An old man has lived here sixty years and has put the kettle on.
    - Someone has put a price on the mask, and a few in the crowd need the money.
    - The next loud noise will bring the roof down.
    - text: Tonight's fireworks are on a timer.
      tags: [fire]
    - A familiar coat is lying in the rubble.
    - The fire crews have been on strike since noon, and are arguing at the gate.
    - Private guards are clearing a way out for paying customers only.
    - It all stops, much too easily.
    - The people trapped inside have voted on who goes first, and it was not fair.
    - A pickpocket has lifted the one thing that could end this.
    - Somebody has already told the families that everyone is safe.
    - The only doctor present was struck off, and for good reason.
    - This is the third night without sleep, and it is starting to show.
