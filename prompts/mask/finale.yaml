# The Downfall, the Crisis, the Uprising and Until Next Time.
game: mask

words:
  mask.downfall.opens:
    - Every alarm in {city} stops at once. People look up from what they are doing, and for a moment they think that it is peace.
    - Someone has been at every rescue, at the back, not clapping. Someone has seen {hero} tired, and hurt, and late, and has now seen enough.
    - It is a beautiful morning. Afterwards, everyone in {city} will mention that.
  mask.downfall.self: Someone is coming who is what you would be, if you let one part of yourself off the lead. Which part?
  mask.downfall.weakness: What have you prayed that nobody would find out? Somebody has. How do you learn that they know?
  mask.downfall.doubt: You love {hero}. But what about {hero.them} has always frightened you a little? Picture that, with the kindness taken out.
  mask.downfall.fear: What does {city} lie awake dreading? Give it a face, and a way of walking.
  mask.downfall.name: Step into the light. What is your name?
  mask.downfall.place: Where in {district} does {villain} strike, to hurt {hero} most?
  mask.downfall.arrives:
    - The name is {villain}. {City} learns it at {place}, and by nightfall is lowering its voice to say it.
    - "{Villain} comes to {place} by daylight, on foot, like someone coming to look over a house."
    - All those bad nights had one author. At {place}, {villain} comes to sign the work.
  mask.downfall.plan: You have waited years to say this aloud. What do you want, how will you take it, and what will keep {hero} from you then?
  mask.downfall.flaw: Just between us. What is the one thing {hero} must never learn about you?
  mask.downfall.battle: "{Hero} comes, of course. {Hero} always comes. Show {city} what you can do. How do you win?"
  mask.downfall.burned: "{Renown} Renown burns {count} from the deck, leaving {left}."
  mask.downfall.silence:
    - Then it is quiet. All over {city}, people are waiting for the part where {hero} gets up. It gets dark, and they are still waiting.
    - Then it is quiet, and the dust comes down on all four districts alike. A long way under it, somebody coughs.
  mask.downfall.belief:
    - It is {last_saved} who digs {hero} out. You all saw {hero.them} lose. Why do you still believe?
    - "{First_saved} was the first to be saved, and is the first here with a shovel. Why does {city} need {hero} to get up?"
    - text: A stranger digs {hero} out. You all saw {hero.them} lose. Why do you still believe?
      when: [not last_saved, not first_saved]
  mask.downfall.promise: You can hardly stand, and they are all looking at you. What can you promise that is true?

  mask.crisis.opens: Weeks go by. {Villain} has all four districts, and children in {city} are learning not to ask when it will be over.
  mask.crisis.hero: What did you always fear would happen to {city}? Tell how it does.
  mask.crisis.villain: There is one more power you want. How do you seize it, with nobody to stop you?
  mask.crisis.place: In {district}, people begin to gather. Where?
  mask.crisis.gathers: But at {place}, somebody has made a mask out of what there was.
  mask.crisis.city: No hero is coming tonight. What do the people at {place} do for themselves?

  mask.uprising.place: Where in {district} has {villain} set up a throne?
  mask.uprising.opens:
    - "{Hero} mends the mask, washes up the one cup, and walks to {place} down the middle of the road. Behind, a door opens. Then another."
    - Nobody gives a signal. But tonight, all over {city}, people are putting on their outdoor shoes, and {hero} is on the way to {place}.
    - There is a back way to {place}, and {villain} has prepared it with great care. {Hero} goes to the front, and gives {hero.their} name.
  mask.uprising.seat: You have everything you wanted, and you have not been sleeping. What have you made of {place}, so that nobody can ever beat you here?
  mask.uprising.lost: "{Villain} has learned by heart whom {hero} failed, and is in no hurry."
  mask.uprising.lost.none: "{Villain} reaches for the name of someone {hero} failed, and there is not one."
  mask.uprising.taunt:
    - You let the name of {last_lost} sink in. Now say the cruellest true thing you know about {hero}.
    - text: You have beaten {hero} once already. Now say the cruellest true thing you know about {hero.them}.
      when: not last_lost
  mask.uprising.saved: Out in the dark, somebody calls a different name, and somebody else the next. {City} has kept a list too.
  mask.uprising.saved.none: "{City} has no list to answer with. It has come anyway."
  mask.uprising.allies: "At the front of the crowd, as promised: {names}."
  mask.uprising.flaw: "{Villain} once confessed a flaw: “{weakness}”"
  mask.uprising.city: Every one of you had somewhere safer to be. What has {hero} never been told, and who says it now?
  mask.uprising.hero: Last time you came alone. There are no dice now, and nothing to save your strength for. How do you win?
  mask.uprising.won:
    - It is some time before anyone understands that the noise is birds. {Villain} has fallen, and it is getting light.
    - Somebody says the name of {villain} at an ordinary volume, and nothing happens. It is over.

  mask.epilogue.opens: There will be another villain some day. Today there is glass to sweep up, and the buses are running.
  mask.epilogue.saved: These are the ones {hero} reached in time.
  mask.epilogue.enemies: "Not everyone who deserves it has fallen. There is still a reckoning to be had with {names}."
  mask.epilogue.saved.none: Nobody can point to a life that {hero} saved, unless it is all of them.
  mask.epilogue.city: How does {city} mend, and what do its people do differently for having had {hero}?
  mask.epilogue.lost: And {city} does not forget.
  mask.epilogue.lost.none: There is a wall for the names of those {hero} could not reach, and it is bare.
  mask.epilogue.mourned: A place is kept for those who gave everything.
  mask.epilogue.villain: You are beaten. How does {city} grieve for what you took, and where does your shadow still fall?
  mask.epilogue.hero: The mask is off. Who is owed a visit, and how do you finally rest?
  mask.epilogue.closes: At {home}, {self} sleeps. Until next time.

tables:
  mask.lairs:
    - the tower that was City Hall
    - the roofless cathedral
    - the stopped power station
    - the floodlit stadium
    - the top of the broken bridge
    - the old broadcasting house
    - the palace built of wreckage
    - the emptied reservoir
