# The Downfall, the Crisis, the Uprising and Until Next Time.
game: mask

words:
  mask.downfall.opens:
    - Every alarm in {city} stops at once. All those bad nights had one author, and the waiting is over.
    - Someone has been watching {hero} since the very first night, and has seen enough.
  mask.downfall.self: What is there in you that frightens you? Your enemy has it too, and has let it grow.
  mask.downfall.weakness: What have you prayed that nobody would find out, and how is it turned on you?
  mask.downfall.doubt: You love {hero}. But what about {hero.them} has always made you a little afraid, and what would it be without the kindness?
  mask.downfall.fear: What does {city} dread more than anything, and how does it look with a face on?
  mask.downfall.name: Step into the light. What is your name?
  mask.downfall.place: Where in {district} does {villain} strike, to hurt {hero} most?
  mask.downfall.arrives:
    - The name is {villain}, and {city} learns it at {place}.
    - "{Villain} comes to {place} by daylight, and wants to be seen."
  mask.downfall.plan: What do you crave, how will you take it, and what will stand between {hero} and you once you have?
  mask.downfall.flaw: Just between us. What is the one thing {hero} must never learn about you?
  mask.downfall.battle: Show them what you are, and what you can do. How do you beat {hero} at {place}?
  mask.downfall.burned: "{Renown} Renown burns {count} from the deck, leaving {left}."
  mask.downfall.silence: Then it is quiet. {City} counts what it has lost. Somewhere under the dust, {hero} is still breathing.
  mask.downfall.belief:
    - It is {last_saved} who finds {hero}. Speak for all of {city}. Why do you still believe?
    - It is {first_saved}, the very first, who finds {hero}. Speak for all of {city}. Why do you need {hero.them} to get up?
    - text: Someone finds {hero} in the wreckage. Speak for all of {city}. Why do you still believe?
      when: [not last_saved, not first_saved]
  mask.downfall.promise: You can hardly stand. What do you promise them?

  mask.crisis.opens: There is nothing left to draw on. The shadow of {villain} lies over all four districts.
  mask.crisis.hero: What did you always fear would happen to {city}? Tell how it does.
  mask.crisis.villain: There is one more power you want. How do you seize it, with nobody to stop you?
  mask.crisis.place: In {district}, people begin to gather. Where?
  mask.crisis.gathers: But at {place}, somebody has made a mask out of what there was.
  mask.crisis.city: No hero is coming tonight. What do the people at {place} do for themselves?

  mask.uprising.place: Where in {district} has {villain} set up a throne?
  mask.uprising.opens:
    - "{Hero} walks up to {place} by the front way. {Villain} is waiting."
    - All {city} knows where {villain} is. Tonight {hero} goes there.
  mask.uprising.seat: You have everything you wanted, nearly. What have you made of {place}, and why can nobody win here?
  mask.uprising.lost: "{Villain} says the names, one at a time."
  mask.uprising.lost.none: "{Villain} reaches for the name of someone {hero} failed, and there is not one."
  mask.uprising.taunt:
    - Remind {hero} of {last_lost}, and of how it ended last time. Why should tonight be any different?
    - text: Remind {hero} how it ended last time. Why should tonight be any different?
      when: not last_lost
  mask.uprising.saved: Then, from the streets below, {city} answers with its own list.
  mask.uprising.saved.none: "{City} has no list to answer with. It has come anyway."
  mask.uprising.city: They have all come. What does {hero} need to hear, and who says it?
  mask.uprising.hero: You have heard all the names. How do you fight, and how do you win?
  mask.uprising.won: It is over. {Villain} has fallen, and it is getting light.

  mask.epilogue.opens: There will be another villain some day. Today there is glass to sweep up, and the buses are running.
  mask.epilogue.saved: These are alive because of {hero}.
  mask.epilogue.saved.none: Nobody can point to a life that {hero} saved, unless it is all of them.
  mask.epilogue.city: How does {city} mend, and what do its people do differently for having had {hero}?
  mask.epilogue.lost: These are remembered.
  mask.epilogue.lost.none: There is a wall for the names of those {hero} could not reach, and it is bare.
  mask.epilogue.mourned: And these gave everything.
  mask.epilogue.villain: You are beaten. How does {city} grieve for what you took, and where does your shadow still fall?
  mask.epilogue.hero: The mask is off. Whom do you thank, whom do you visit, and how do you finally rest?
  mask.epilogue.closes: At {home}, {self} sleeps. Until next time.

tables:
  mask.lairs:
    - the tower that was City Hall
    - the roofless cathedral
    - the stopped power station
    - the stadium, under floodlights
    - the top of the broken bridge
    - the old broadcasting house
    - the palace built of wreckage
    - the emptied reservoir
