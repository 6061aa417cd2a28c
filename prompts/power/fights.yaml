# Conflicts: who picks them, the stakes, and three things to aim at besides each other.
game: power
tables:
  power.fights:
    - title: Rush hour
      picker: gm
      text: "{Villain} stops the morning train on the middle of the viaduct and asks, over the tannoy, for {hero}."
      win: The train gets in, late, with everyone aboard.
      lose: "{Villain} leaves with one passenger, who knows a great deal about {strife}."
      ground: the viaduct
      device: the seized signal box
      ward: the front carriage
    - title: The records office
      picker: gm
      text: Paper is snowing over the square. {Villain} is in the records office, looking something up.
      win: "{Villain} leaves with the wrong file."
      lose: "{Villain} learns where {strife} can be hurt."
      ground: the iron galleries
      device: the trolley of stolen files
      ward: the clerks' barricade
    - title: Guest of honour
      picker: gm
      text: "{City} is giving {hero} a medal. The person who steps up to pin it on is {villain}."
      win: The crowd sees {villain} run.
      lose: The crowd sees {hero} beg, and hears what for.
      ground: the bandstand
      device: the rigged microphone
      ward: the packed grandstand
    - title: Close to home
      picker: gm
      text: "{Villain} is strolling down {self}'s own street, trying the gates."
      win: "{Villain} is driven off without learning which door it is."
      lose: "{Villain} leaves a calling card on the right mat."
      ground: the terrace roofs
      device: the waiting van
      ward: the corner shop
    - title: Lights out
      picker: gm
      text: The Plan needs a great deal of current. {Villain} has come to the power station to fetch it.
      win: The lights of {city} stay on.
      lose: "{City} goes dark for a night, and the Plan drinks its fill."
      ground: the turbine hall
      device: the siphon cable
      ward: the control room
    - title: The long drop
      picker: gm
      text: "{Villain} has hung a cable car over the river by one bolt, to see what {hero} will leave unguarded."
      win: "{Hero} saves the car and is back before the trap can close."
      lose: While {hero} holds the car, {villain}'s people get at {strife}.
      ground: the pylon
      device: the winch
      ward: the cable car
    - title: Visiting hours
      picker: gm
      tags: [illness]
      text: There is a machine in the hospital basement that the Plan requires. It is in use. {Villain} has come anyway.
      win: The machine stays, and so does its patient.
      lose: "{Villain} takes it, and {hero} is left working a hand pump until dawn."
      ground: the basement corridor
      device: the lifting rig
      ward: the ward doors
    - title: The wrong face
      picker: gm
      text: Someone dressed as {hero} is wrecking the covered market. {Villain} is waiting nearby to be seen stopping it.
      win: The double is unmasked in front of the cameras.
      lose: "{City} thanks {villain}, and starts asking about {strife}."
      ground: the glass roof
      device: the camera van
      ward: the fish stalls
    - title: High water
      picker: gm
      tags: [disaster]
      text: "{Villain} is on the dam, with a hand on the sluice wheel and a question about {strife}."
      win: The sluices stay shut, and the question goes unanswered.
      lose: To save the valley, {hero} answers it.
      ground: the dam wall
      device: the sluice wheel
      ward: the keeper's cottage
    - title: No warning
      picker: gm
      text: There is no scheme this time, and no audience. {Villain} is simply there, in the multi-storey, between {self} and the stairs.
      win: "{Villain} learns that {hero} is not tired enough yet."
      lose: "{Hero} is out of action for three days, and {strife} goes unguarded."
      ground: the concrete ramps
      device: the jamming mast
      ward: the attendant's booth
    - title: The shipment
      picker: hero
      text: Something for the Plan is coming ashore tonight. {Hero} is on top of the crane when {villain} arrives to sign for it.
      win: The crate goes to the bottom of the harbour.
      lose: The crate is delivered, and it has {strife} written on the docket.
      ground: the quay
      device: the crate
      ward: the pilot boat
    - title: The front door
      picker: hero
      text: "{Hero} has found the way to {lair}, and is done with waiting."
      win: "{Hero} gets a long look at the Plan."
      lose: "{Hero} is shown out, and has left behind something that leads to {strife}."
      ground: the floor itself
      device: the wall of charts
      ward: the only way out
    - title: The convoy
      picker: hero
      text: Three lorries with no lights are taking the coast road. {Hero} lands on the middle one, and {villain} winds down the window.
      win: The convoy ends up in a beet field.
      lose: The convoy gets through, and {hero} is blamed for the pile-up.
      ground: the coast road
      device: the lead lorry
      ward: the oncoming coach
    - title: Bait
      picker: hero
      text: "{Hero} has put about a rumour concerning {strife}, and is waiting in the old ice rink to see who comes."
      win: "{Villain} is rattled into saying too much."
      lose: "{Villain} turns the trap round, and the rumour comes true."
      ground: the ice
      device: the getaway sledge
      ward: the caretaker's office
    - title: The informer
      picker: hero
      text: One of {villain}'s people wants out. {Hero} goes to fetch her from the funfair, and finds {villain} buying the tickets.
      win: She gets away, and talks.
      lose: She goes back, and takes with her all that {hero} told her.
      ground: the boardwalk
      device: the carousel engine
      ward: the big wheel
    - title: Black tie
      picker: hero
      text: "{Villain} is raising money at the opera, among friends. {Hero} comes in by the chandelier."
      win: The backers scatter, and take their money with them.
      lose: "{Hero} looks like the criminal, and the fund doubles."
      ground: the stage
      device: the strongbox
      ward: the upper circle
    - title: Under the city
      picker: hero
      text: The cables all lead down. {Hero} follows them to a station that closed before the war, and {villain} looks up from the work.
      win: A month of {villain}'s work is buried.
      lose: The roof comes in on {hero}, and the work goes on.
      ground: the tunnel roof
      device: the humming cabinet
      ward: the water main
    - title: The mast
      picker: hero
      text: At midnight the old transmitter will send the signal that starts the next stage. At ten to, {hero} starts to climb.
      win: Midnight comes, and there is only dance music.
      lose: The signal goes out, and all over {city} people put on their coats.
      ground: the gantry
      device: the dish
      ward: the engineers' hut
    - title: Parley
      picker: hero
      text: "{Hero} has asked {villain} to the botanical gardens to talk. It goes well for nearly a minute."
      win: "{Villain} leaves with a doubt."
      lose: "{Hero} leaves with a doubt, and it is about {strife}."
      ground: the palm house
      device: the hidden recorder
      ward: the tea room
    - title: First light
      picker: hero
      text: "{Hero} has not slept, and has no plan. There is only the airfield, and {villain} walking out to the plane."
      win: The plane leaves without {villain} or the cargo.
      lose: "{Villain} waves from the steps, with the last thing that the Plan was missing."
      ground: the runway
      device: the plane
      ward: the control tower
