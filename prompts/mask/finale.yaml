# The Downfall, the Crisis, the Uprising and Until Next Time.
game: mask

words:
  mask.downfall.opens:
    - Until now, trouble has come to {city} one piece at a time. That is over.
    - "{City} is about to learn that {hero} can be beaten."
    - The worst day that {hero} has known begins like any other.
  mask.downfall.self:
    - Someone is coming who is what you would be, if you let one part of yourself off the lead. Which part?
    - Someone is coming who is what you would be, if you used your gift with nothing held back. What do you hold back?
  mask.downfall.weakness:
    - What have you prayed that nobody would find out? Somebody has. How do you learn that they know?
    - What is the truth about you and {cherished} that you have prayed nobody would find out? Somebody has. How do you learn that they know?
  mask.downfall.doubt:
    - The people of {city} love {hero}. But what about {hero.them} has always frightened them a little? Picture that, with the kindness taken out.
    - "At the very beginning you wrote: “{hero.quote}” {City} loves {hero}. But what in that beginning could have gone another way, with the kindness taken out?"
  mask.downfall.fear:
    - What does {city} dread most? Give it a face, and a way of walking.
    - "{City} has had its losses, {missed} among them. What does it dread, that would be worse? Give it a face, and a way of walking."
  mask.downfall.name: Step into the light. What is your name?
  mask.downfall.place: Where in {district} does {villain} strike, to hurt {hero} most?
  mask.downfall.arrives:
    - At {place}, {city} learns what {villain} is.
    - "{Villain} comes to {place}, in plain sight."
    - Of all the places in {city}, {villain} chooses {place}.
  mask.downfall.plan: At last you can say it aloud. What do you want, how will you take it, and what will keep {hero} from you then?
  mask.downfall.flaw: Just between us. What is the one thing {hero} must never learn about you?
  mask.downfall.battle:
    - "{Hero} comes to stop you. Show {city} what you can do. How do you win?"
    - "{Hero} comes, of course, with the gift that has served until now. How do you turn it aside, and win?"
  mask.downfall.burned: The Villain burns {count} of the deck's cards, which leaves {left}.
  mask.downfall.silence:
    - "{Villain} has won, and {hero} does not get up."
    - It is over, and {hero} has lost.
  mask.downfall.belief:
    - text: "{Hero} has lost, and all {city} knows it. Who is first to reach {hero.them}, and why do people still believe?"
      when: [not last_saved, not first_saved]
    - "{Hero} saved {last_saved}, and now needs saving. Who comes to help {hero.them} up, and why do people still believe?"
    - "{First_saved} was the first to be saved. Now that {hero} has lost, what would {first_saved.they} say to anyone who has stopped believing?"
    - "Earlier, when {first_saved} came up, you wrote: “{first_saved.quote}” Now {hero} has lost. What does {first_saved} remember of that day, and why is it a reason to believe?"
  mask.downfall.promise:
    - You are beaten, and {city} is waiting to hear from you. What can you promise that is true?
    - You are beaten, and {city} is waiting to hear from you. What can you promise that you would dare repeat to {cherished}?

  mask.crisis.opens: "{Villain} has won, and goes on winning. For {city}, it comes to a crisis."
  mask.crisis.hero:
    - What did you always fear would happen to {city}? Tell how it does.
  mask.crisis.villain:
    - There is one more power you want. How do you seize it, with nobody to stop you?
    - You have seen what {hero} can do. How do you seize something greater, with nobody to stop you?
  mask.crisis.place: In {district}, people begin to gather. Where?
  mask.crisis.gathers: But at {place}, the people of {city} are not finished.
  mask.crisis.city:
    - No hero is coming this time. What do the people at {place} do for themselves?
    - No hero is coming this time. What do the people at {place} do for themselves, and who does it in the name of {missed}?

  mask.uprising.rise:
    - "{Villain} left you beaten. How long do you stay down, and what gets you up again?"
    - "{Villain} left you beaten. What does {cherished} have to do with your getting up again?"
  mask.uprising.place: Where in {district} does {villain} hold sway, and wait for {hero}?
  mask.uprising.opens:
    - "{Villain} is at {place}, and {hero} is on the way."
    - There is one thing left to do, and it is at {place}.
    - "{Hero} lost to {villain} once. At {place}, they meet again."
  mask.uprising.seat:
    - You won once, and {hero} is coming back. What have you made of {place}, so that nobody can ever beat you here?
    - "You know what is coming for you: {gift}. What have you made of {place}, so that it can never beat you here?"
  mask.uprising.lost: "{Villain} has a list of those whom {hero} failed."
  mask.uprising.lost.none: "{Villain} looks for someone whom {hero} failed, and can find nobody."
  mask.uprising.taunt:
    - You let the name of {last_lost} sink in. Now say the cruellest true thing you know about {hero}.
    - text: You have beaten {hero} once already. Now say the cruellest true thing you know about {hero.them}.
      when: not last_lost
    - You have kept one name for last, and it is {cherished}. Say the cruellest true thing you know about {hero}.
    - "At the very beginning you wrote: “{hero.quote}” Now, as {villain}, throw it back. What is the cruellest true thing you can make of it?"
  mask.uprising.saved: "{City} has kept a list too, of those whom {hero} once saved."
  mask.uprising.saved.none: "{City} has no list to answer with. It answers anyway."
  mask.uprising.allies: "And {hero} can still count on {names}."
  mask.uprising.flaw: "{Villain} has a flaw, and you wrote it yourself: “{weakness}”"
  mask.uprising.city:
    - Everyone in {city} has somewhere safer to be. Who comes to {place} anyway, and what do they say that {hero} has never been told?
    - "Earlier, when {first_saved} came up, you wrote: “{first_saved.quote}” {First_saved.They} {first_saved.was/were} the first to be saved. Who comes to {place} with {first_saved.them} now, and what do they say that {hero} has never been told?"
  mask.uprising.hero: Last time you lost. There are no dice now, and nothing to save your strength for. How do you win?
  mask.uprising.won:
    - "{Villain} has fallen, and {city} is still here."
    - It is over. {City} has outlasted {villain}.

  mask.epilogue.opens: There will be another villain some day. Not today.
  mask.epilogue.saved: These are the ones {hero} reached in time, at least once.
  mask.epilogue.enemies: "Not every Enemy has fallen. Still standing: {names}."
  mask.epilogue.saved.none: Nobody can point to a life that {hero} saved, unless it is all of them.
  mask.epilogue.city:
    - How does {city} mend, and what do its people do differently for having had {hero}?
    - How does {city} mend what {villain} did, and what part does {first_saved} take in it?
  mask.epilogue.lost: And {city} does not forget.
  # The Uprising has just said that nobody was lost.
  mask.epilogue.lost.none:
    - text: Every rescue came off. That is not to say that it cost nothing.
      when: mourned
  mask.epilogue.mourned: A place is kept for those who gave everything.
  mask.epilogue.villain:
    - You are beaten. How does {city} grieve for what you took, and where does your shadow still fall?
    - text: You are beaten, but it does not bring back {last_lost}. How does {city} grieve, and where does your shadow still fall?
      weight: 3
  mask.epilogue.hero:
    - The mask is off. Who is owed a visit, and how do you finally rest?
    - "The mask is off. Still open: {threads}. What do you settle, and what can you rest without settling?"
    - "{Villain} is beaten, and that leaves your own affairs: {threads}. What becomes of all that, and how do you finally rest?"
    - text: "The mask is off. Still open: {threads}. How does it all come out? Tell it as you would to {cherished}, and then rest."
      weight: 20
    - The mask is off. What is there to say to {cherished}, now that it is done, and how do you finally rest?
    - text: "The mask is off, and {grieved.first} is gone. Still open: {threads}. What do you settle, and what do you keep of {grieved.them}?"
      weight: 300
    - text: The mask is off, and {grieved.first} is gone. What do you keep of {grieved.them}, and how do you finally rest?
      weight: 300
  mask.epilogue.closes: For now, {self} can rest. Until next time.

tables:
  mask.lairs:
    - text: the tower that was City Hall
      assumes: [steam, modern, future]
    - text: the roofless cathedral
      assumes: [sky]
    - text: the stopped power station
      assumes: [electricity]
    - text: the floodlit stadium
      assumes: [electricity]
    - the top of the broken bridge
    - text: the old broadcasting house
      assumes: [broadcasts]
    - the palace built of wreckage
    - text: the emptied reservoir
      assumes: [engines]
    - the hall where the laws were read
    - the treasury with its doors off
    - the head of the great stair
    - the prison turned inside out
    - the theatre with one seat left
    - the library of confiscated letters
    - text: the keep with the bricked-up gate
      assumes: [old]
    - text: the foundry where the bells were melted
      assumes: [old, steam]
    - text: the exhibition hall of black glass
      assumes: [steam]
    - text: the mooring mast of the last airship
      assumes: [steam, sky]
    - text: the vault where the city's memory is kept
      assumes: [future]
    - text: the cold deck of the unwoken
      assumes: [future]
    - text: the chamber where the air comes in
      assumes: [enclosed]
    - text: the gallery behind the last sealed door
      assumes: [enclosed]
    - text: the island struck off the charts
      assumes: [islands]
    - text: the lighthouse that now shines inland
      assumes: [sea]
    - text: the granary that holds seven harvests
      assumes: [inland]
    - text: the fort at the head of the pass
      assumes: [inland]
