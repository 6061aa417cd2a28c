# What the player is asked to write. Ideas for each are in ideas.yaml.
game: crisis
words:
  crisis.hero: What do people call you when the mask is on?
  crisis.civilian: Who are you under the mask? Add pronouns in brackets if you like.
  crisis.city: Which city or town do you protect?
  crisis.loved: Who would notice first if you did not come home?
  crisis.origin:
    - text: What can you do, and what happened to make you {hero}?
      when: not sequel
    - text: Time has passed. What can you do now, and what has kept you in the mask?
      when: [sequel, not old_gift]
    - text: "Time has passed. You still have this: {old_gift}. How has it changed, and what has kept you in the mask?"
      when: sequel

  crisis.attack.violence:
    - You go in hard. What takes the force of it, and what does that feel like?
    - text: How do you force your way to {crux}, in spite of {hazard}?
      when: not rematch
    - This calls for force. How much of it do you let out?
    - Show the first blow against {threat}, as a full-page picture.
    - What within reach is heavy enough to be useful?
    - You plant your feet. What happens next?
    - "You have this: {gift}. What does it do to {crux}, when you hold none of it back?"
    - Who or what nearby must not be hurt, and how do you hit {threat} all the same?
    - text: "You go at {threat} with something else on your mind: “{thread}”. How do you strike, and what does the damage uncover that makes that other matter worse?"
      when: thread_worsens
    - text: "Every moment spent on {threat} is taken from this: “{thread}”. What do you do to make the fight a short one?"
      when: thread_presses
    - "You have met {threat} before, and wrote: “{threat.quote}” How do you strike this time?"
    - "Against {jailed} you wrote: “{jailed.quote}” Nothing like that will serve against {threat}. Why not, and how do you use force instead?"
  crisis.attack.gimmick:
    - What have you brought for {threat}, and how is it meant to work?
    - text: You need a way past {hazard}. What trick do you try?
      when: not rematch
    - What do you rig up from the things lying about?
    - You have something that has never been tested. What does it do to {crux}?
    - What can you do that {threat} has no reason to expect?
    - Show your strangest trick, as an onlooker would tell it.
    - "Everybody thinks they know what you can do: {gift}. What use of it has {threat} never seen?"
    - text: "Still unfinished: “{thread}”. What do you use up on {threat} that could have helped with it, and how much harder is it now?"
      when: thread_worsens
    - text: "Still unfinished: “{thread}”. You have been saving a trick for that. What is it, and do you spend it on {threat} instead?"
      when: thread_presses
    - "You have met {threat} before, and wrote: “{threat.quote}” What trick have you thought of since?"
    - "Against {jailed} you wrote: “{jailed.quote}” Could anything like it work on {threat}? What do you try?"
  crisis.attack.motion:
    - text: How do you get past {hazard} to {crux}?
      when: not rematch
    - Trace your path to {crux}. What do you touch on the way?
    - For a moment everything else is standing still. What do you do with the moment?
    - Which way do you come at {threat} that nobody else could?
    - It turns into a chase. Who is after whom, and how do you gain?
    - You have one chance at {crux}, at full speed. Show the run.
    - text: "You have this: {gift}. How does it get you past {hazard} in time?"
      when: not rematch
    - text: "On your way past {hazard} you glimpse something that bears on this: “{thread}”. It is bad news, and you cannot stop. What is it, and how do you go on?"
      when: thread_worsens
    - text: "Still unfinished: “{thread}”. Today is your best chance to see to it. How fast can you deal with {threat}, and what do you risk by hurrying?"
      when: thread_presses
    - "You have met {threat} before, and wrote: “{threat.quote}” Which way do you come this time?"
    - "Against {jailed} you wrote: “{jailed.quote}” Word of that has got about. How do you move, to catch {threat} by surprise?"
  crisis.attack.wits:
    - What have you noticed about {threat} that everyone else has missed?
    - text: How do you think your way past {hazard}?
      when: not rematch
    - What is your bluff, and what happens if it is called?
    - You come with nothing but a plan. What is it?
    - What does {threat} want, and how do you use that?
    - Something about {crux} does not add up. What do you work out?
    - "You have lived a long time with this: {gift}. What has it taught you to notice about {threat}?"
    - text: "You work out something about {threat}, and it throws an ugly light on this: “{thread}”. What is it, and how do you use it here?"
      when: thread_worsens
    - text: "Still unfinished: “{thread}”. Somebody here knows about that, and about {threat}. Which do you ask about, and what is your plan?"
      when: thread_presses
    - "You have met {threat} before, and wrote: “{threat.quote}” What did that teach you, and how do you use it now?"
    - "Against {jailed} you wrote: “{jailed.quote}” Why would that fail against {threat}, and what is your plan instead?"
  # In place of the attack's question, for a beaten Threat whose return nobody has explained.
  crisis.undone.violence: You beat {threat} once. What brought {threat.them} back, and how hard do you strike this time?
  crisis.undone.gimmick: You beat {threat} once. What brought {threat.them} back, and what trick do you try this time?
  crisis.undone.motion: You beat {threat} once. What brought {threat.them} back, and which way do you come this time?
  crisis.undone.wits: You beat {threat} once. What brought {threat.them} back, and how do you use knowing that?
  crisis.flashback:
    - Flashback. What moment from before you were {hero} comes back to you now?
    - Flashback. Who taught you the thing that you are about to do?
    - Flashback. Has what you can do ever frightened you? Show the nearest that it came.
    - Flashback. What did you leave out when you told your origin?
    - Flashback. When were you the one who needed saving?
    - Flashback. Show the first time you went out as {hero}.
    - Flashback. What is the nearest that you have come to giving it up?
    - Flashback. Show the day when you first knew that {loved.first} mattered.
    - text: Flashback. When did {loved.first} come nearest to understanding all that you are?
      when: not loved.knows
    - text: Flashback, to the day after {loved.first} learned who you are. What was different?
      when: loved.knows
    - "Flashback. Show a time when this was no help at all: {gift}."
    - "Flashback. On the first page you wrote: “{hero.quote}” What happened just before that, which you have never told?"
    - "Flashback. The origin says: “{hero.quote}” Who else could tell that part, and how would their version go?"
    - "Flashback. From a page with {loved.first} on it: “{loved.quote}” Show an earlier day that explains it."
    - text: "Flashback, to the start of this: “{thread}”. What do you notice now that makes it worse than you thought?"
      when: thread_worsens
    - text: "Flashback. Was there ever a chance to deal with this: “{thread}”? Show the nearest that you came, and why it cannot wait now."
      when: thread_presses
    - Flashback. Show {cherished} on an ordinary day. What from it do you need now?
    - Flashback. Show an earlier day in the story of {keepsake}. Who was there?
    - Flashback, to {haunt}. Show a moment there that the story has not told.
  crisis.card.question: "{question}"
  crisis.card.counter: "{question}"
  crisis.countered:
    - You kept something back for a moment like this. What is it?
    - How do you deal with that, and keep fighting?
    - You saw that coming. What do you do?
    - How do you turn that aside?
    - "You have this: {gift}. What small use of it is enough here?"
    - "From an earlier page with {threat} on it: “{threat.quote}” What do you know now that you did not then, and how does it get you out of this?"

  crisis.won:
    - It works. How does it end for {threat}?
    - Show the moment when {threat} is beaten. Who sees it?
    - You have won. What is the first thing you do, once it is quiet?
    - How do you finish it, and what is left of {crux}?
    - text: "{Threat} is beaten. What passes between you before anyone else comes?"
      when: foe
    - text: It is very nearly not enough. What tips it?
      when: close
    - The last panel of the fight has no words. What is in it?
    - "{Threat} is beaten. Show how, as you would tell it to {cherished}. What do you leave out?"
    - "{Threat} is beaten. Where does {civilian.first} go to stop being {hero} for an hour?"
    - text: How do you finish {threat}? {threads.return}
      when: thread
    - text: "Show the end of {threat}. In what is left there is something that could settle this: “{thread}”. What do you do with it?"
      when: thread_ripe
    - text: "You beat {threat}, and there is time in hand. It might be enough for this: “{thread}”. Do you go and finish it, and how does that go?"
      when: thread_ripe
    - "From an earlier page with {threat} on it: “{threat.quote}” This time you win. What do you have now that you lacked then?"
    - You beat {threat}, and it does not bring back {missed}. How does the fight end, and what would you want {missed.them} to know?
  crisis.beaten:
    - It is not enough. How does {threat} get the better of you, and what mark do you leave?
    - What goes wrong, and how do you get away?
    - You lose this one. What do you learn that will help next time?
    - You have lost. Where do you end up, and what hurts most?
    - text: It is very nearly enough. What slips?
      when: close
    - Who sees you beaten, and what do they do?
    - "{Threat} beats you. What happens, and what would you need to hear from {cherished} afterwards?"
    - text: "{Threat} could finish you, and does not. Why?"
      when: foe
    - "{Threat} wins this one. What would {loved.first} notice about you afterwards?"
    - text: How does {threat} get the better of you? {threads.return}
      when: thread
    - text: "{Threat} beats you. There is one other thing that you might still finish: “{thread}”. Do you end it today, well or badly?"
      when: thread_ripe
    - "From an earlier page with {threat} on it: “{threat.quote}” Today you lose. How does it happen, and is it better or worse than that day?"
    - "{Threat} beats you, and it is {rescued} who gets you away. What is it like to need the help?"
  crisis.upgrade.move:
    - That {type} move is yours now. What is it called?
    - People want a name for that {type} move. What do you give them?
    - Children are already copying that {type} move. What do they call it?
    - You will use that {type} move again. Name it.
  crisis.upgrade.catchphrase:
    - What line goes with that win? It is your Catchphrase now.
    - One line gets quoted everywhere, and becomes your Catchphrase. What is it?
    - The win earns you a Catchphrase. What is it?

  crisis.paid.bystander:
    - You save {bystander}. Who pays for the loss of {stake}?
    - How do you reach {bystander.first}, and what do you see become of {stake}?
    - "{Bystander.first} is safe. Who is hardest hit by the loss of {stake}, and what do you say to them?"
    - You chose {bystander.first} over {stake}. What does {bystander.first} make of that?
    - "An earlier page about {bystander.first} says: “{bystander.quote}” Now you save {bystander.them}, and lose {stake}. What is different between you afterwards?"
  crisis.paid.stake:
    - You save {stake}, and {bystander} pays. What happens to {bystander.them}?
    - How do you save {stake}, and when do you learn what became of {bystander.first}?
    - You have saved {stake}. Who has to be told about {bystander.first}?
    - You chose {stake}. What of {bystander.first}'s do you find afterwards?
    - "An earlier page about {bystander.first} says: “{bystander.quote}” Now you choose {stake}. What happens to {bystander.them}, and how does that page read afterwards?"
    - "{Missed} is gone, and now so is {bystander}. You have saved {stake}. What one thing about {bystander.first} do you make sure to remember?"
    - You give up {bystander} to save {stake}. How would you explain that to {cherished}?
  crisis.paid.both:
    - You save both {bystander} and {stake}, and it costs {cost}. How?
    - Nobody else pays this time. You save {bystander.first} and {stake}. How does it come to cost {cost}?
    - "{Missed} is gone, and today nobody else will be. You save {bystander.first} and {stake}. How does it come to cost {cost}?"

  crisis.fall:
    - "{Threat} has gone too far to be stopped, and will outlast you. How does {hero} fall?"
    - You go out against {threat}, and it is you who do not come back. What is the last thing that {city} sees of you?
    - "On the first page you wrote: “{hero.quote}” Now {threat} brings you down. What is left of that beginning, at the end?"
    - "From an earlier page with {threat} on it: “{threat.quote}” It has come to this. How do you fall, and what on that page now looks like a warning?"
    - "You fall to {threat} with this unfinished: “{thread}”. How does it happen, and who is left holding that?"
    - "{Rescued} sees you fall to {threat}. What does {rescued.first} see, and do?"
    - You know that {threat} will outlast you. What do you leave for {someone}, and how do you fall?
  crisis.successor: Who takes up the mask?
  crisis.rename: What name does {civilian} go by now? Keep the old one, or change it.
  crisis.reborn.return:
    - Where have you been, and what brings you back?
    - "You come back, and this has not stood still: “{thread}”. Where have you been, and what has it turned into?"
    - "On the first page you wrote: “{hero.quote}” Where have you been since the fall, and how much of that is still true?"
    - It is {rescued} who finds you. Where, and what persuades you to come back?
  crisis.reborn.successor:
    - You are {civilian} now. How does the mask come to you, and why do you put it on?
    - "You are {civilian} now, and the mask comes with this: “{thread}”. Why do you put it on, knowing that?"
    - "The story of the first mask says: “{hero.quote}” You are {civilian} now. How does your own beginning differ?"
    - You are {civilian} now, and {rescued} remembers the one before you. How do you come by the mask, and what does {rescued.first} expect of you?
  crisis.reborn.universe:
    - The world begins again. What is different this time, and what do you almost remember?
    - "The world begins again, and one thing has come through with you: “{thread}”. What shape does it take here?"
    - "In another world, you wrote: “{hero.quote}” Everything begins again. How does it go this time?"
    - The world begins again, and something in it reminds you of {missed}, though you cannot say why. What is it, and what else has changed?
  crisis.last_page:
    - The last page. Where are you, who is with you, and was it worth it?
    - "The last page. Still open: {threads}. What do you settle, and what will you go on carrying?"
    - "The last page. Still unfinished: {threads}. Show where things stand, a year from now."
    - "The last page. On the first, you wrote: “{hero.quote}” Where are you now, and what would you add to that?"
    - "The last page. Earlier, of {loved.first}, you wrote: “{loved.quote}” How do things stand between you now?"
    - The last page. What would you want {cherished} to know about all this?
