# The Director's voice. A caption says what the rules know, and leaves the player's people and world to the player.
game: crisis
words:
  crisis.title.origin:
    - text: "{Hero} of {city}"
      when: not local
    - text: "{Hero}"
      when: local
  crisis.title.first: "{Threat}"
  crisis.title.rematch:
    - "{Threat}, Again"
    - Another Try at {threat}
    - Unfinished Business with {threat}
    - "{Hero} against {threat}"
  crisis.title.return:
    - The Return of {threat}
    - "{Threat} Is Back"
  crisis.title.reboot: The Fall of {hero}

  crisis.introduced:
    - text: "{Hero} has all of {city} to think about. {Civilian.first} has {loved}."
      when: not sequel
    - text: "{Hero} still has all of {city} to think about. These days, {civilian.first} has {loved}."
      when: [sequel, not loved.knows]
    - text: "{Hero} still has all of {city} to think about. {Civilian.first} has {loved}, who knows about the mask."
      when: [sequel, loved.knows]
  crisis.remembered: "{City} has not forgotten {lost}."
  crisis.opening:
    - Trouble has come to {city}, and has not had the manners to come one at a time.
    - "{City} has four things wrong with it, and only {hero} to see to them."

  crisis.dawn.last: One more day, and more left to do than will fit in it.
  crisis.dawn:
    - Another day. Nobody has asked {hero} whether it is convenient.
    - From far enough off, {city} looks like a place where nothing happens.
    - Anyone in {city} who mends things can expect to be busy.
    - The day's first trouble is early.
    - "{City} begins another day without {lost}."
    - Here is a day that nobody has broken yet.
    - For want of a better plan, {city} carries on.
    - The day comes in with its hands behind its back.
    - It would be a good day for mending things, if they would only stop breaking.
    - Nobody has called for {hero} yet. It will not last.
    - There is a quiet minute in {city}, and this is it.
    - Another day, and the list is no shorter for having been slept on.
    - Some days ask first. This one does not.
    - There is enough trouble in {city} for several heroes. Today's share falls to {hero}.
    - text: The bells of {city} ring in the day, and disagree about when it began.
      assumes: [old]
    - text: The works whistles go, one after another. None of them is for {hero}, who starts anyway.
      assumes: [steam, engines]
    - text: The day has been forecast to the minute. It has other ideas.
      assumes: [future, computers]
    - text: The lamps are turned up, and {city} agrees to call it morning.
      assumes: [enclosed]
    - text: Morning reaches {city} one island at a time. They are all still there.
      assumes: [islands, sea]
    - text: The day can be seen coming a long way off, across all that dry country.
      assumes: [inland, sky]

  crisis.arrives:
    - "There is a new name to learn: {threat}, {threat.note}."
    - There is talk of {threat}, {threat.note}.
    - Sooner or later, somebody mentions {threat}, {threat.note}.
    - Things have been going wrong, and people are blaming {threat}, {threat.note}.
    - The list of things to worry about now includes {threat}, {threat.note}.
    - Cautious people have begun to allow for {threat}, {threat.note}.
    - People have started staying indoors, because of {threat}, {threat.note}.
    - Somebody will have to do something about {threat}, {threat.note}.
    - To the list of the day's troubles, add {threat}, {threat.note}.
    - It is officially denied that there is any such thing as {threat}, {threat.note}.
    - Three separate witnesses have described {threat}, {threat.note}.
    - There is a rhyme going round, and it is about {threat}, {threat.note}.
    - The first reports come in of {threat}, {threat.note}.
    - There is worrying news of {threat}, {threat.note}.
    - text: "The crier has a new name to get his mouth round: {threat}, {threat.note}."
      assumes: [old]
    - text: The late edition gives a column and an engraving to {threat}, {threat.note}.
      assumes: [steam, newspapers]
    - text: The warning system has had to make a new category, for {threat}, {threat.note}.
      assumes: [future, computers]
    - text: Nothing in {city} is far from anything else, and that now includes {threat}, {threat.note}.
      assumes: [enclosed]
    - text: Every boat that comes in has the same news, and it is {threat}, {threat.note}.
      assumes: [islands, sea]

  # The one caption that names a card's place, so that the player need overrule it only once.
  crisis.meet.first:
    - So this is {place}, and this is {threat}.
    - People are running from {place}. {Hero} goes the other way, towards {threat}.
    - Anyone with sense is keeping well away from {place}, and from {threat}. {Hero} goes closer.
    - "{Hero} finds {threat} at {place}."
    - There is only one thing to see at {place} today, and it is {threat}.
    - "{Hero} catches up with {threat} at {place}."
    - There is no need to ask the way to {threat}. The trouble is at {place}.
    - The trail of {threat} leads to {place}, and {hero} follows it.
    - By the time {hero} reaches {place}, {threat} has been there for some while, and it shows.
    - Somebody has to go to {place} and face {threat}. It is going to be {hero}.
  # Whichever of these a first meeting has not shown. A hazard may be plural, or nothing solid.
  crisis.sight.both:
    - The danger comes from {hazard}. The weak point is {crux}.
    - The thing to go for is {crux}, and the thing to watch out for is {hazard}.
    - The job is to reach {crux}, in spite of {hazard}.
    - The best hope is to get at {crux}. That will mean facing {hazard}.
    - Anyone who can brave {hazard} might get a chance at {crux}.
  crisis.sight.crux:
    - The weak point is {crux}.
    - The thing to go for is {crux}.
    - The best hope is to get at {crux}.
  crisis.sight.hazard:
    - The danger comes from {hazard}.
    - The thing to watch out for is {hazard}.
  crisis.meet.rematch:
    - "{Threat} is still to be beaten, and {hero} goes back."
    - "{Hero} is no stranger to {threat} now, for what that is worth."
    - Last time went to {threat}. {Hero} has come to appeal.
    - Here is {threat} again.
    - text: "{Threat} has put out a chair for {hero}."
      when: foe
    - "{Hero} goes to face {threat} again, knowing how it can go."
  crisis.meet.return:
    - "{Hero} and {threat} have done this before. They are about to do it again."
    - "Has {threat} changed since the last time? {Hero} is about to learn."
    - An old story starts up again. {Threat} is in it, and so is {hero}.
  crisis.back.legacy:
    - An old name is being said again in {city}. {Threat}, {threat.note}, is back.
    - A matter that was closed has come open. The name on it is {threat}, {threat.note}.
    - "{City} has not seen the last of {threat}, {threat.note}."
  crisis.back.beaten:
    - "{Threat} was stopped once. Now the trouble is stirring again."
    - "{Threat} had been crossed off the list. It was only in chalk."
    - "{Threat} is back. The last ending did not hold."
  crisis.back.falls:
    - "{Threat} won once, and that was not the end of it."
    - Some things survive any ending. One of them is {threat}.
  crisis.back.loose:
    - "{Threat} was never beaten. Now the trouble is starting again."
    - "{Threat} was left unfinished, and does not mean to be left out."
  crisis.breakout:
    - Nothing stays settled for ever. All the old troubles of {city} are stirring at once.
    - It takes one very bad day. Everything that was ever beaten in {city} may have to be beaten again.

  crisis.worsens:
    - The trouble spills over. {Threat} has gone on too long.
    - "{Threat} is everybody's problem now."
    - The day is not over after all. It is {threat}, and it is much worse.
    - The trouble can be seen from further and further off. {Threat} is gaining.
    - The news crosses {city} faster than anyone can carry it, and the news is {threat}.
    - It was too much to hope that {threat} would get no worse.
    - Something gives way, and there is no containing {threat}.
    - "{Threat} has become a bigger problem, and {city} is the same size as before."
  # A stake may be plural, or a long phrase, so it ends its sentence.
  crisis.dilemma:
    - "{Threat} is a danger to {bystander}, {bystander.note}, and also to {stake}. There is time to save one."
    - "{Threat} is striking in two places. {Hero} can reach {bystander}, {bystander.note}, or save {stake}."
    - "{Bystander}, {bystander.note}, is in the path of {threat}. Going to help means losing {stake}."
    - People are shouting for {hero} to stop {threat} and save {stake}. They have not seen that {bystander}, {bystander.note}, is in danger too.
    - "{Threat} has left {hero} a choice. Turn left to save {stake}. Turn right to save {bystander}, {bystander.note}."
    - There is one minute in which to save something from {threat}. It can be {bystander}, {bystander.note}, or it can be {stake}.
  crisis.dilemma.familiar:
    - "{Bystander} has been saved once, and is now in danger from {threat}. {Hero} can go to the rescue again, or save {stake}."
    - "{Bystander} is in danger again, because of {threat}. Going to help means losing {stake}."
    - Being saved does not last. {Bystander} is in the path of {threat}, and this time the other choice is to save {stake}.
  # For a card with the effect peril, when it comes round again.
  crisis.imperilled:
    - This time it is {bystander}, {bystander.note}, who is in danger from {hazard}.
    - Everybody is safe from {hazard} except {bystander}, {bystander.note}.
    - There is a cry for help. It is {bystander}, {bystander.note}.
  crisis.perished:
    - By the time {hero} is free to help, it is too late for {bystander}.
    - It would take a second, and {hero} does not have one. {Bystander} is lost.
    - There was no way to reach {bystander}. There might have been.

  crisis.falls:
    - There was always going to be one that got too far. {Threat} has the whole of {city} now.
    - It is too late for warnings. {Threat} has all but won, and only {hero} is still in the way.
  crisis.closing:
    - Whatever {city} needs next can wait a page. There is time to go through the names.
    - That is all that this issue has room for, except the count of what was kept and what was not.
  # Before the closing, so that the last words are the player's.
  crisis.teaser:
    - "{Villain} has not finished with {city}."
    - Somewhere, somebody is calling for help. It will be about {villain}.
    - text: Somewhere, somebody is calling for help.
      when: not villain

tables:
  # For a Threat whose card leaves these out.
  crisis.any.place:
    - "{places}"
  crisis.any.hazard:
    - the storm of broken glass
    - the falling brickwork
    - the toppling stack of crates
    - the flurry of blows
    - the flying scaffolding
    - the bone-shaking blast
  crisis.any.crux:
    - the one unguarded spot
    - the thing at the centre of it all
    - the blind side
    - the source of the trouble
    - the flaw that nobody else has seen
    - the gap in the defences

  # What a climbing Threat endangers, once its own stake is settled.
  crisis.stakes:
    - the only store of medicine
    - the crossing that half of {city} depends on
    - the poorest quarter's drinking water
    - the shelter that turns nobody away
    - the evidence that would free an innocent man
    - the last of the flour in {city}
    - the last workshop that is taking anyone on
    - the school that the neighbours built for themselves
    - the only record of a dying language
    - the ward for those who cannot be moved
    - the wall that holds up the old quarter
    - the oldest house in {city}
    - the market traders' whole stock
    - eleven years' work on a cure
    - the hall where half of {city} learnt to dance
    - text: the strike fund
      assumes: [steam, modern, future]
    - text: the charter that makes {city} free
      assumes: [old]
    - text: the guild's chest for widows
      assumes: [old]
    - text: the pumping engine that keeps the fever out
      assumes: [steam, engines]
    - text: the stored minds of everybody's grandparents
      assumes: [future, computers]
    - text: the vault of seeds that grow nowhere now
      assumes: [future]
    - text: the shaft that brings air to the lowest level
      assumes: [enclosed]
    - text: the only tree in {city}
      assumes: [enclosed]
    - text: the one boat that calls at the farthest island
      assumes: [islands, sea]
    - text: the deep well that has never failed
      assumes: [inland, land]

  # What the hero gives up to save both. Each must read well in the list of the lost.
  crisis.costs:
    - "{hero}'s sense of smell"
    - "{hero}'s good name"
    - a day with {loved.first}
    - the feeling in {hero}'s left hand
    - "{hero}'s hiding place"
    - "{loved.first}'s trust"
    - "{civilian.first}'s home"
    - "{hero}'s first mask"
    - a year of {civilian.first}'s memories
    - "{civilian.first}'s savings"
    - "{civilian.first}'s peace of mind"
    - "{civilian.first}'s livelihood"
