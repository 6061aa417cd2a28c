# The Director's voice.
game: crisis
words:
  crisis.title.origin: "{Hero} of {city}"
  crisis.title.first: "{Threat}"
  crisis.title.rematch:
    - "{Threat}, Again"
    - Back to {place}
    - Unfinished Business with {threat}
    - "{Hero} against {threat}"
  crisis.title.return:
    - The Return of {threat}
    - "{Threat} Is Back"
  crisis.title.reboot: The Fall of {hero}

  crisis.introduced:
    - text: To {loved}, {hero} is somebody on the news, and {civilian.first} is somebody who is always late.
      when: not sequel
    - text: These days it is {loved} who lies awake, listening for {civilian.first}'s key.
      when: sequel
  crisis.remembered: "{City} has not forgotten {lost}. Neither has {hero}."
  crisis.opening:
    - It is an ordinary week in {city}, which is to say that everything is going wrong at once.
    - Monday in {city}. {Hero} turns on the radio and stands there, one boot on, listening.

  crisis.dawn.last: One more day. {Hero} counts what is left to do, and it does not fit.
  crisis.dawn:
    - The street sweepers are out in {city}, working round the craters.
    - "{Civilian.first} wakes on top of the covers with the radio still talking."
    - Fog to the third floor. Above it, {city} looks like a place where nothing happens.
    - The paper gives {villain} the front page and {hero} the cartoon.
    - "{Loved.first} has left half a pot of coffee and a note that says only, Eat."
    - The glaziers of {city} are having another good week.
    - The first siren goes before the kettle has boiled.
    - Children at the bus stop are playing {hero} and {villain}. Nobody wants to be {hero}.
    - text: "{Saved} has left a jar of something on the roof where {hero} is sometimes seen. It is still warm."
      weight: 5
    - text: There are fresh flowers tied to a railing for {lost}. {Civilian.first} takes the long way, and passes them anyway.
      weight: 5
    - The bookmakers have shortened the odds on {villain}.
    - A hot, white, windless morning. Every dog in {city} is facing the same way.
    - They are already selling postcards of {jailed}.
    - text: "{Saved} is on the breakfast programme, trying to describe {hero} and getting it all wrong on purpose."
      weight: 5
    - "{Civilian.first} counts bruises in the shower and finds one that cannot be accounted for."
    - text: Someone has chalked a name on the bridge in letters a yard high. It is {lost}.
      weight: 5
    - The trams are running, more or less. {City} has decided to go to work.
    - It rained in the night, and for an hour the whole city smells new.

  crisis.arrives:
    - "The papers have a new name to spell: {threat}."
    - There is talk of {threat}, {threat.note}.
    - The police band keeps coming back to {threat}, {threat.note}.
    - Something is wrong at {place}, and people are calling it {threat}.
    - A new pin goes into the map at {place}, for {threat}.
    - The insurers have added a clause about {threat}, {threat.note}.
    - Taxi drivers have started going the long way round {place}, because of {threat}.
    - Nobody is doing anything about {threat}, {threat.note}.
    - Page nine has a paragraph on {threat}, {threat.note}.
    - The mayor denies that there is any such thing as {threat}.
    - Three separate callers have rung in about {threat}, {threat.note}.
    - Children have a new skipping rhyme, and it is about {threat}.
    - The first reports come in of {threat}, {threat.note}.
    - The pigeons have left {place}, and {threat} has moved in.

  crisis.meet.first:
    - The trail ends at {place}. {Hero} has time for one look at {threat}, and then has {hazard} to think about.
    - People are running from {place}. {Hero} goes the other way, and is met by {hazard}.
    - At {place}, an officer lifts the tape without being asked. Beyond it is {threat}.
    - "{Hero} watches {place} for an hour and makes a plan. It lasts as far as {hazard}."
    - It is very quiet at {place}. Then it is not, and {threat} is the reason.
    - "{Hero} comes down at {place} in the middle of things. Everything turns on {crux}, on the far side of {hazard}."
    - A caretaker at {place} points with his mop. That way, he says, and mind {hazard}.
    - The reports did not do {threat} justice. {Hero} stands at {place} and revises a few ideas.
    - By the time {hero} reaches {place}, {threat} has had it all morning, and it shows.
    - The taxi will go no nearer to {place} than the corner. {Hero} walks the rest, towards {threat}.
  crisis.meet.rematch:
    - Back to {place}. The dent that {hero} made last time is still in the wall, and {threat} is still behind it.
    - "{Hero} knows about {hazard} now, and has the marks to prove it. {Threat} is marked too."
    - A smaller crowd has come to {place} this time, and it stands further back. {Threat} has not moved.
    - All night {hero} has been thinking about {crux}. Now here is {place} again, and {threat}.
    - text: "{Threat} has put out a chair for {hero} at {place}."
      when: foe
    - Nobody at {place} says anything as {hero} walks in to face {threat} again. One of them moves his car.
  crisis.meet.return:
    - "{Hero} had hoped never to see {threat} again. At {place}, it is as if no time has passed."
    - "{Threat} has changed since the last time. At {place}, {hero} is about to learn how."
    - At {place}, {hero}'s old scars recognise {threat} first.
  crisis.back.legacy:
    - An old name is being said again in {city}. {Threat}, {threat.note}, is back.
    - A file that was closed is lying open on somebody's desk. The name on it is {threat}.
    - They said that {city} had seen the last of {threat}. There are signs at {place} that they spoke too soon.
  crisis.back.beaten:
    - "{Hero} put a stop to {threat} once. There are lights on again at {place}."
    - The place where they were keeping {threat} is empty, and has been for days.
    - "{Threat} is back at {place}, and none the gentler for having lost."
  crisis.back.falls:
    - "{Threat} brought a hero down once, and is still out there at {place}."
    - Some things survive any ending. One of them is {threat}.
  crisis.back.loose:
    - Nobody ever did deal with {threat}. It is starting again at {place}.
    - "{Threat} has been quiet for a while, and has not been idle."
  crisis.breakout:
    - The Jail was never built to hold so many. Some time after midnight a wall goes, and by morning every cell is empty.
    - One guard, one key, one very bad decision. Everything that {hero} ever put away is out.

  crisis.worsens:
    - That night the trouble at {place} spills over. {Threat} has been left too long.
    - "{Threat} is no longer a story on an inside page. By dusk they are closing the roads round {place}."
    - The call comes just as {hero} has sat down. It is {threat}, and it is much worse.
    - There is a glow over {place} that was not there yesterday. {Threat} is gaining.
    - "{Hero} hears it from two miles off, and knows before turning round that it is {threat}."
    - Everyone said that {threat} could wait one more day.
    - At ten past two the cordon round {place} gives way, and {threat} is through.
    - While {city} was looking elsewhere, {threat} has grown.
  crisis.dilemma:
    - On one side is {bystander}, {bystander.note}. On the other, {stake}. There is time for one.
    - "{Hero} can reach {bystander}, {bystander.note}, or save {stake}."
    - It is about to cost the city {stake}. And somebody is still in there, {bystander}, {bystander.note}.
    - People are shouting about {stake}. Only {hero} has noticed {bystander}, {bystander.note}.
    - Left for {stake}. Right for {bystander}, {bystander.note}.
    - Two things will not last another minute. One is {stake}. The other is {bystander}, {bystander.note}.
  crisis.dilemma.familiar:
    - "{Hero} could still save {stake}. But that is {bystander} down there, who has been through enough already."
    - It is {stake} or one person, and the person looks up, and it is {bystander}.
    - "{Bystander} has gone back in to try to save {stake}, and is not going to manage it."
  crisis.perished:
    - When {hero} can look again, {bystander} is not there.
    - It takes a second, and {hero} does not have one. Afterwards somebody finds {bystander}'s bag.
    - "{Hero} will go over it many times. There was no way to reach {bystander}. There might have been."

  crisis.falls:
    - There was always going to be one that got too far. {Threat} has the whole of {city} now, and {hero} goes to {place} knowing it.
    - The sirens stop, because there is nobody left to sound them. {Threat} has won. {Hero} goes out anyway.
  crisis.closing:
    - For one evening, nothing in {city} is on fire. {Hero} sits on a parapet and goes through the names.
    - The presses are rolling on the last edition. {Civilian.first} folds the costume over a chair, and thinks back.
  crisis.teaser:
    - Across the city, unattended, {villain} is only getting started.
    - Somewhere a telephone begins to ring. It will be about {villain}.
    - text: Somewhere a telephone begins to ring.
      when: not villain

tables:
  # For a Threat whose card leaves these out.
  crisis.any.place:
    - "{places}"
  crisis.any.hazard:
    - the storm of broken glass
    - the falling brickwork
    - the overturned lorry
    - the rain of blows
    - the flying scaffolding
    - the shock wave
  crisis.any.crux:
    - the one unguarded spot
    - the thing at the centre of it all
    - the old weak point
    - the source of the trouble
    - the flaw that nobody else has seen
    - the gap in the defences

  # What a climbing Threat endangers, once its own stake is settled.
  crisis.stakes:
    - the only pharmacy for three miles
    - the ferry that four thousand people take to work
    - the water main to the tower blocks
    - the night shelter, a week before the frost
    - the evidence that would free an innocent man
    - the seed bank under the botanic garden
    - the last factory still hiring
    - the school that the street built for itself
    - the only recordings of a dying language
    - the dialysis unit's generator
    - the sea wall at its thinnest point
    - the street where {civilian.first} grew up
    - the market traders' whole winter stock
    - eleven years' work on a cure
    - the lido where half the city learnt to swim
    - the strike fund

  # What the hero gives up to save both.
  crisis.costs:
    - the hearing in one ear
    - "{civilian.first}'s job"
    - the last of {loved.first}'s patience
    - a hand that will never quite close again
    - the one safe place {hero} had
    - a promise made to {loved.first}
    - the keepsake sewn into the costume
    - "{hero}'s clean record"
    - a year of {civilian.first}'s memories
    - the savings meant for getting out
    - ever sleeping through the night
    - a secret, now known to one stranger
