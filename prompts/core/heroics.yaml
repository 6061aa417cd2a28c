# What heroes have, and what the mighty fear.
tables:
  # What could bring a powerful person down.
  weaknesses:
    - a second ledger, kept out of pride in the arithmetic
    - a mother who still believes every word
    - a signature on the wrong side of a date
    - an inability to let anyone else take the credit
    - a servant who has not been paid for a year
    - text: a habit of recording every meeting
      assumes: [modern, future, electricity]
    - a fortune that is all borrowed, and due on the same day
    - an old accomplice about to be released
    - a daughter who has started asking good questions
    - a terror of being laughed at
    - text: a diploma from a college that was a car park at the time
      assumes: [modern, cars]
    - a survivor everyone was told had left the country
    - a memoir, dictated too frankly
    - two allies who have each been promised the same prize
    - text: a weekly visit to a grave under another name
      assumes: [land]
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
    - text: a core sample from the foundations
      assumes: [modern, future]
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
    - text: a backer who drops anyone who makes the front page
      assumes: [newspapers]
    - text: one password for everything
      assumes: [computers]
    - text: a parrot that does both sides of a phone call
      assumes: [phones, whimsy]
    - text: an alibi that depends on a cancelled train
      assumes: [trains]
    - a sincere wish to be forgiven by one person
    - text: a storage unit whose rent has just lapsed
      assumes: [modern, future]
    - text: a divorce in which everything must be listed
      assumes: [steam, modern, future]
    - a conviction that servants do not listen
    - text: the first victim, who kept the receipt
      assumes: [steam, modern, future]
    - a famous rescue that somebody else performed
    - text: a lifelong refusal to read the small print
      assumes: [steam, modern, future]
    - a victory speech sent out a day early
    - text: a taster who knows which cups to leave alone
      assumes: [old]
    - text: a seal ring that went missing for one night
      assumes: [old]
    - text: a pedigree bought from a herald who kept the drafts
      assumes: [old]
    - text: an oath sworn on a relic, before living witnesses
      assumes: [old]
    - text: an elder brother alive in a monastery
      assumes: [old]
    - text: a patent that was filed in a dead partner's handwriting
      assumes: [steam]
    - text: a telegram that the clerk copied twice
      assumes: [steam, engines]
    - text: a nightly need of laudanum
      assumes: [steam]
      tags: [addiction]
    - text: shares in a railway that has no rails
      assumes: [steam, trains]
    - text: a first spouse, shut away and perfectly sane
      assumes: [steam]
      tags: [captivity]
    - text: a backup copy that still has a conscience
      assumes: [future]
    - text: a memory that was sold, and has come up for auction
      assumes: [future]
    - text: a house mind that cannot be made to lie
      assumes: [future]
    - text: a clone who was never told what it was kept for
      assumes: [future]
    - text: a body that is only leased
      assumes: [future]
    - text: a private store of air
      assumes: [enclosed]
    - text: a proof that the outside is not as we were told
      assumes: [enclosed]
    - text: a wreck that shows at the lowest tide of the year
      assumes: [islands, sea]
    - text: a boundary stone that was moved by night
      assumes: [inland, land]

  # Each reads after "Their gift is".
  powers:
    - strength that grows with the number of people watching
    - flight, for as long as one held breath
    - a step that crosses from any doorway to any other
    - text: the knack of talking buildings into standing a little longer
      assumes: [magic]
    - a shadow that can lift and carry
    - hearing that picks out any cry for help within a mile
    - skin that turns to whatever it last touched
    - a view of the future, nine heartbeats long
    - the power to take on another person's pain
    - text: a voice that machines obey out of fondness
      assumes: [engines]
    - speed borrowed from tomorrow, and paid back in sleep
    - a thread that nothing can cut
    - text: command of the city's pigeons
      assumes: [sky, whimsy]
    - the ability to choose which way is down
    - a touch that returns broken things to yesterday
    - text: lightning, stored up from every storm since childhood
      assumes: [weather]
    - text: a body that scatters into moths
      tags: [insects]
    - text: the power to be in three places, with three opinions
      assumes: [whimsy]
    - text: a shield as wide as the last promise kept
      assumes: [magic]
    - an unfailing sense of where the weak point is
    - the art of folding steel like paper
    - luck that can be given away but never used
    - a cold that stops anything moving, even a fall
    - text: the loan of any skill from the city's dead
      assumes: [magic]
      tags: [death]
    - text: a gale kept in a knotted scarf
      assumes: [weather, magic]
    - the strength to hold anything up, though never to put it down gently
    - text: a stick of chalk whose drawings bear weight
      assumes: [magic]
    - invisibility to anyone who means harm
    - a way of swimming through brick
    - text: the power to swallow fire and keep it for later
      tags: [fire]
    - forty feet of extra height, on demand
    - the ability to swap places with anyone in sight
    - a pocket with a warehouse in it
    - roots and branches, raised from any crack underfoot
    - text: a suit of armour built from a scrapped tram
      assumes: [steam, modern, trains, roads]
    - the taste of a lie, like pennies
    - a calm that spreads to everyone within reach
    - the power to stop time between two heartbeats
    - a punch that lands whenever it is needed, up to a day later
    - text: the run of every mirror in the city
      assumes: [magic]
    - text: rain that comes to heel like a dog
      assumes: [weather]
    - a grip that has never once slipped
    - the memory of whatever a wall has witnessed
    - bones that ring before a disaster
    - text: sunlight, soaked up by day and poured out by night
      assumes: [sky]
    - the power to make anything weigh no more than a coat
    - text: a set of tattoos that climb off and help
      assumes: [magic]
    - text: the trick of travelling down a phone line to whoever called
      assumes: [phones]
    - a face that everyone takes for an old friend's
    - the ability to hand back any blow, with interest
    - a song that knits wounds while it lasts
    - twenty years of training and a very good rope
    - the shape of any animal met that day
    - text: a bubble of silence in which nothing can explode
      assumes: [steam, modern, future]
    - a hand that can touch anything in view
    - breath that hardens into glass
    - a tug in the ribs towards whatever is lost
    - text: the power to walk into dreams and bring things out
      assumes: [magic]
    - text: a refusal to stay dead past dawn
      tags: [death]
    - a pull on iron that is strongest when homesick
    - an echo that repeats each deed a moment later
    - text: a map of the city on one palm, with the trouble marked
      assumes: [magic]
    - the sum of a little strength lent by every neighbour
    - a staircase of solid air, one step at a time
    - text: the strength of an ox team, between one bell and the next
      assumes: [old, horses]
    - text: a smith's hands, which no heat can hurt
      assumes: [old]
    - text: an arrow that asks the way
      assumes: [old, magic]
    - text: a dead knight's armour, which remembers how to fight
      assumes: [old, magic]
    - text: a word that opens any lock, learned from a dying friar
      assumes: [old, magic]
    - text: a clockwork heart that can be overwound
      assumes: [steam]
    - text: a body that turns to steam under pressure
      assumes: [steam]
    - text: the power to step from any gas flame to the next
      assumes: [steam, engines]
    - text: a pair of piston arms, won in a lawsuit against the mill
      assumes: [steam, engines]
    - text: an ear for the flaw in any engine
      assumes: [steam, engines]
    - text: a swarm of tiny machines that think they are family
      assumes: [future]
    - text: a spare body in every district
      assumes: [future]
    - text: a shape made of hard light
      assumes: [future]
    - text: the reflexes of a decommissioned warship
      assumes: [future]
    - text: a private supply of gravity
      assumes: [future]
    - text: lungs that can breathe for a whole room
      assumes: [enclosed]
    - text: a glow that has never needed feeding
      assumes: [enclosed]
    - text: a stride that the sea will bear
      assumes: [islands, sea]
    - text: the feel of every footstep for ten miles of ground
      assumes: [inland, land]
