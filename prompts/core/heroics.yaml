# What heroes have, and what the mighty fear.
tables:
  # What could bring a powerful person down.
  weaknesses:
    - a second ledger, kept out of pride in the arithmetic
    - a mother who still believes every word
    - a signature on the wrong side of a date
    - an inability to let anyone else take the credit
    - a driver who has not been paid since March
    - a habit of recording every meeting
    - a fortune that is all borrowed, and due on the same day
    - an old accomplice about to be released
    - a daughter who has started asking good questions
    - a terror of being laughed at
    - text: a diploma from a college that was a car park at the time
      assumes: [cars]
    - a survivor everyone was told had left the country
    - a memoir, dictated too frankly
    - two allies who have each been promised the same prize
    - text: a weekly visit to a grave under another name
      tags: [death]
    - a deputy who has been promised next year for eleven years
    - text: a temper that forgets about microphones
      assumes: [electricity]
    - total faith in one astrologer
    - a later will, witnessed by the gardener
    - text: a memory that has begun to slip in public
      tags: [illness]
    - a painting on the wall that was reported destroyed
    - a home town that remembers a different name
    - a core sample from the foundations
    - love letters to the other side
    - text: a helpless love of long odds
      tags: [addiction]
    - a clause in the city charter that nobody repealed
    - text: a workforce that has quietly swapped phone numbers
      assumes: [phones]
    - text: a photograph with one person too many in it
      assumes: [newspapers]
    - a double who wants to retire
    - a need to be at the scene to watch
    - a backer who drops anyone who makes the front page
    - one password for everything
    - text: a parrot that does both sides of a phone call
      assumes: [phones]
    - an alibi that depends on a cancelled train
    - a sincere wish to be forgiven by one person
    - a storage unit whose rent has just lapsed
    - a divorce in which everything must be listed
    - a conviction that servants do not listen
    - the first victim, who kept the receipt
    - a famous rescue that somebody else performed
    - a lifelong refusal to read the small print
    - a victory speech sent out a day early

  # Each reads after "Their gift is".
  powers:
    - strength that grows with the number of people watching
    - flight, for as long as one held breath
    - a step that crosses from any doorway to any other
    - the knack of talking buildings into standing a little longer
    - a shadow that can lift and carry
    - hearing that picks out any cry for help within a mile
    - skin that turns to whatever it last touched
    - a nine-second view of the future
    - the power to take on another person's pain
    - a voice that machines obey out of fondness
    - speed borrowed from tomorrow, and paid back in sleep
    - a thread that nothing can cut
    - text: command of the city's pigeons
      assumes: [sky]
    - the ability to choose which way is down
    - a touch that returns broken things to yesterday
    - text: lightning, stored up from every storm since childhood
      assumes: [weather]
    - text: a body that scatters into moths
      tags: [insects]
    - the power to be in three places, with three opinions
    - a shield as wide as the last promise kept
    - an unfailing sense of where the weak point is
    - the art of folding steel like paper
    - luck that can be given away but never used
    - a cold that stops anything moving, even a fall
    - text: the loan of any skill from the city's dead
      tags: [death]
    - a gale kept in a knotted scarf
    - the strength to hold anything up, though never to put it down gently
    - a stick of chalk whose drawings bear weight
    - invisibility to anyone who means harm
    - a way of swimming through brick
    - text: the power to swallow fire and keep it for later
      tags: [fire]
    - forty feet of extra height, on demand
    - the ability to swap places with anyone in sight
    - a pocket with a warehouse in it
    - text: roots and branches, raised from any crack in the pavement
      assumes: [roads]
    - text: a suit of armour built from a scrapped tram
      assumes: [trains]
    - the taste of a lie, like pennies
    - a calm that spreads to everyone within reach
    - the power to stop time between two heartbeats
    - a punch that lands whenever it is needed, up to a day later
    - the run of every mirror in the city
    - text: rain that comes to heel like a dog
      assumes: [weather]
    - a grip that has never once slipped
    - the memory of whatever a wall has witnessed
    - bones that ring before a disaster
    - text: sunlight, soaked up by day and poured out by night
      assumes: [sky]
    - the power to make anything weigh no more than a coat
    - a set of tattoos that climb off and help
    - text: the trick of travelling down a phone line to whoever called
      assumes: [phones]
    - a face that everyone takes for an old friend's
    - the ability to hand back any blow, with interest
    - a song that knits wounds while it lasts
    - twenty years of training and a very good rope
    - the shape of any animal met that day
    - a bubble of silence in which nothing can explode
    - a hand that can touch anything in view
    - breath that hardens into glass
    - a tug in the ribs towards whatever is lost
    - the power to walk into dreams and bring things out
    - text: a refusal to stay dead past dawn
      tags: [death]
    - a pull on iron that is strongest when homesick
    - an echo that repeats each deed a moment later
    - a map of the city on one palm, with the trouble marked
    - the sum of a little strength lent by every neighbour
    - a staircase of solid air, one step at a time
