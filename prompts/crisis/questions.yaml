# What the player is asked to write. Ideas for each are in ideas.yaml.
game: crisis
words:
  crisis.hero: What does the city call you?
  crisis.civilian: Who are you under the mask? Add pronouns in brackets if you like.
  crisis.city: Which city do you protect?
  crisis.loved: Who would notice first if you did not come home?
  crisis.origin:
    - text: What can you do, and what happened to make you {hero}?
      when: not sequel
    - text: Time has passed. What can you do now, and what has kept you in the mask?
      when: sequel

  crisis.attack.violence:
    - You go in hard. What do you hit, and what does it feel like?
    - The way to {crux} lies through {hazard}. How do you break through?
    - This calls for force. How much of it do you let out?
    - Show the first blow against {threat}, as a full-page picture.
    - What at {place} is heavy enough to be useful?
    - You stop dodging and plant your feet. What happens next?
  crisis.attack.gimmick:
    - What have you brought for {threat}, and how is it meant to work?
    - You need a way past {hazard}. What trick do you try?
    - What do you rig up from the things lying about at {place}?
    - You have something that has never been tested. What does it do to {crux}?
    - What can you do that {threat} has no reason to expect?
    - Show your strangest trick, as someone in the crowd would tell it.
  crisis.attack.motion:
    - How do you get past {hazard} to {crux}?
    - Trace your path to {crux}. Where do your feet touch?
    - For a moment everything else is standing still. What do you do with the moment?
    - Which way do you come at {threat} that nobody else could?
    - It has turned into a chase. Where does it lead?
    - You have one chance at {crux}, at full speed. Show the run.
  crisis.attack.wits:
    - What have you noticed about {threat} that everyone else has missed?
    - You cannot outfight {hazard}. What do you try instead?
    - What is your bluff, and what happens if it is called?
    - You turn up at {place} with empty hands. What is the plan?
    - What does {threat} want, and how do you use that?
    - Something about {crux} does not add up. What do you work out?
  crisis.flashback:
    - Flashback. What moment from before the mask comes back to you now?
    - Flashback. Who taught you the thing that you are about to do?
    - Flashback. Show the first time your powers frightened you.
    - Flashback. What did you leave out when you told your origin?
    - Flashback. When were you the one who needed saving?
    - Flashback. Show the night you made the costume.
    - Flashback. When did you come closest to giving it up?
  crisis.card.question: "{question}"
  crisis.card.counter: "{question}"
  crisis.countered:
    - You kept something back for this. What is it?
    - How do you deal with that, and keep fighting?
    - You saw that coming. What do you do?
    - How do you turn that aside?

  crisis.won:
    - It works. How does it end for {threat}?
    - Show the moment when {threat} is beaten. Who sees it?
    - You have won. What is the first thing you do, once it is quiet at {place}?
    - How do you finish it, and what is left of {crux}?
    - text: "{Threat} is beaten. What passes between you before the van comes?"
      when: foe
    - text: It is very nearly not enough. What tips it?
      when: close
    - The last panel of the fight has no words. What is in it?
  crisis.beaten:
    - It is not enough. How does {threat} get the better of you, and what mark do you leave?
    - What goes wrong, and how do you get away from {place}?
    - You lose this one. What do you learn that will help next time?
    - Where do you come to, and what hurts most?
    - text: You had it. You had it in your hand. What slips?
      when: close
    - Who sees you beaten, and what do they do?
    - text: "{Threat} could finish you, and does not. Why?"
      when: foe
  crisis.upgrade.move:
    - That {type} move is yours now. What is it called?
    - The papers want a name for that {type} move. What do you give them?
    - Children are already copying that {type} move. What do they call it?
    - You will use that {type} move again. Name it.
  crisis.upgrade.catchphrase:
    - What did you say just then? It is your Catchphrase now.
    - One line of yours gets quoted everywhere. What is it?
    - What will you say next time, at just that moment?

  crisis.paid.bystander:
    - You save {bystander}. Who pays for the loss of {stake}?
    - How do you reach {bystander.first}, and what do you see become of {stake}?
    - "{Bystander.first} is safe. What do you say to the people who needed {stake}?"
    - What does {bystander.first} say to you, as you both watch the end of {stake}?
  crisis.paid.stake:
    - You save {stake}, and {bystander} pays. What happens to {bystander.them}?
    - How do you save {stake}, and when do you learn about {bystander.first}?
    - They thank you for {stake}. Who do you have to tell about {bystander.first}?
    - You chose {stake}. What of {bystander.first}'s do you find afterwards?
  crisis.paid.both:
    - You save them both, and it costs {cost}. How?
    - Nobody else pays tonight. How does it come to cost {cost}?

  crisis.fall:
    - This is the fight that you lose. How does {hero} fall?
    - What is the last thing that {city} sees of you?
  crisis.successor: Who takes up the mask?
  crisis.rename: What name does {civilian} go by now? Keep the old one, or change it.
  crisis.reborn.return: Where have you been, and what brings you back?
  crisis.reborn.successor: You are {civilian} now. How does the mask come to you, and why do you put it on?
  crisis.reborn.universe: The world begins again. What is different this time, and what do you almost remember?
  crisis.last_page: The last page. Where are you, who is with you, and was it worth it?
