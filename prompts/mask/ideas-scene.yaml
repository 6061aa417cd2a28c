# Ideas made of the scene's own threat, place and person, and the hero's gift. They assume nothing else.
# A threat or a gift may be any length, so it ends its sentence. A place may be plural, or afloat.
game: mask

tables:
  mask.danger.city.idea:
    - "{Person.First} had one thing left to do at {place}, and had been putting it off so pleasantly. Now there is the best excuse in the world, and {person.they} would give a lot to be rid of it: {threat}."
    - "Everyone at {place} has a theory about what they would do, faced with {threat}. {Person.First} had the best one, and is finding out which step was left out."
    - "There is a spot at {place} that {person.first} thinks of as {person.theirs}, though nothing says so. It has always had the best view. Today it has the best view of {threat}."
    - "{Person.First} said that something was wrong at {place}, and was told not to fuss. It is no comfort at all to have been right about {threat}."
    - "The quarrel at {place} was about whose turn it was. It goes on for a little while out of habit, more and more quietly, as one after another they notice {threat}."
    - "{Person.First} came to {place} to give something back, and has an apology ready, in three parts. {Person.They} {person.is/are} halfway through the second when everybody stops listening, on account of {threat}."
    - "{Person.First} is making a list, to keep calm. Ways out of {place}: one. People who know to look here: none. Things in between: {threat}."
    - "Nobody would call {person.first} brave. But somebody at {place} is more frightened still, and so {person.they} {person.is/are} explaining, in a bored voice, that one sees a good deal of {threat}."
    - "It was the kind of day at {place} that nobody would have remembered. {Person.First} keeps looking back at it, only a minute off and still in perfect order, on the other side of {threat}."
    - "{Person.First} has heard what {hero} is supposed to have: {gift}. It sounded like plenty, as gossip. Here at {place}, {person.they} {person.is/are} trying to work out how it would help."
    - text: "They had agreed at {place} that nothing worse could happen now, and it had been a sort of rest. {Person.First} is the one who has to tell them about {threat}."
      when: wounded
      weight: 20
    - text: "Since the Downfall {person.first} has mended one small thing a day at {place}, without being asked. Today's is nearly done. {Person.They} {person.finishes/finish} it, and only then {person.turns/turn} to look at {threat}."
      when: wounded
      weight: 20

  mask.danger.villain.idea:
    - "The first sign at {place} is so small that {person.first} puts it right without thinking. The second takes longer. By the third there is a name for it: {threat}."
    - "Everything that people love about {place} is about to be turned against them. It might have been laid out on purpose for {threat}."
    - "{Person.First} does the sensible thing, exactly as taught. It is the right answer to every danger at {place} but one, and that one is {threat}."
    - "There are two ways out of {place}. {Person.First} is given time to think, and to choose well, and to feel a little proud. At the end of both is {threat}."
    - "For a moment it all stops, and {person.first} is so grateful as to laugh. That was only the edge. The rest is still arriving at {place}, and there is a great deal more of {threat}."
    - "Everybody knows what {hero} will bring: {gift}. So things at {place} have been arranged to reward exactly that, up to the last step, which is where {person.first} is."
    - "The others get clear of {place} with surprising ease. Only when they count themselves does it begin to look like sorting. On one side, all of them. On the other, {person.first} and {threat}."
    - "{Person.First} calls for help, and is heard perfectly. That is the use of {person.them}. Everyone who comes to {place} will have to come by way of {threat}."
    - "It would be over quickly if there were any mercy in it. But {person.first} is left a little room at {place}, and then a little less, with leisure to make a study of {threat}."
    - "Somebody saw this coming to {place}, and weighed the trouble of speaking up against the chance of being wrong. They are a long way off today. {Person.First} gets their share of {threat}."
    - text: "{Villain} has nothing against {person.first}, and wants that understood. It is only that somebody at {place} was heard laughing, and the set answer to that is {threat}."
      weight: 20
    - text: "{Villain} lets it be known beforehand: the place, the victim, and {threat}. All that is left blank is whether {hero} will dare to come to {place}."
      weight: 20

  mask.danger.save.idea:
    - "There is no beating it today, so {hero} does not try. It is enough to be more interesting than {person.first} for a count of ten. It is a long ten, alone with {threat}."
    - "{Hero} has only ever had the one thing: {gift}. It is no use whatever against the danger. It turns out to be just right for getting {person.first} to look the other way and move."
    - '"You know {place} better than I do," says {hero}. {Person.First} is about to deny it, and then remembers something. They leave by it.'
    - "{Hero} waits, which is the hard part, and learns the habits of {threat}. There is a pause in them just the size of {person.first}."
    - "The safest spot at {place} is the one where the worst has already happened. {Hero} takes {person.first} towards it, against all advice, and they let the rest go by."
    - "It takes the smallest amount that {hero} has ever used, placed with great care: {gift}. {Person.First} will always maintain that {person.they} got out of {place} unaided."
    - '"Tell me when it''s close," says {hero}, and turns away from {threat}. Having a job steadies {person.first} wonderfully. "Now," {person.they} {person.says/say}, and they are gone.'
    - "{Hero} explains the plan, which depends on {gift}. {Person.First} asks if there is another. There is not, and it works, and they agree never to go over the details."
    - "Everyone else at {place} is looking at {threat}. {Hero} looks where nobody is looking, and there is {person.first}, and a way through that will last about as long as it takes."
    - "{Hero} gets {person.first} out of {place} by inches, each one bargained for. Afterwards they look back together at {threat}. It seems rude to say anything."
    - text: "Since the Downfall {hero} has hardly dared to test it: {gift}. It comes slowly, and there is less of it. There is exactly as much as {person.first} needs."
      when: wounded
      weight: 20

  mask.danger.triumph.idea:
    - "{Hero} had always thought that it had an edge, and stopped politely short: {gift}. {Person.First} is on the far side of the edge. There turns out to be a good deal more."
    - "{Hero} gets {person.first} clear, and then goes back and finishes the argument with {threat}. By the end, things at {place} are in slightly better repair than they were before."
    - "It is {person.first} who turns round first, safe, and starts back to help. Then everyone at {place} does. Nobody had thought of outnumbering {threat}."
    - "Children will play at this for years. One has to be {person.first}, and they all want to be {hero}, and the biggest is made to be {threat}."
    - "For one moment everybody at {place} feels it from the inside: {gift}. Then it is {hero}'s again, and {person.first} is safe, and no one can quite go back to being a bystander."
    - "{Hero} sees the whole of {place} at once, like a knot with one loose end, and pulls. Out comes {person.first}. Out, with hardly a sound, goes {threat}."
    - '"Were you not afraid?" says {person.first}. "Very," says {hero}, loudly enough for everyone at {place}. It does more good than the rescue. They had thought that it was only them.'

  mask.danger.injury.idea:
    - "There is room at {place} for one of them to be out of the way. {Hero} gives it to {person.first}, and learns more than anyone should about {threat}."
    - "It was never meant to be kept up for so long: {gift}. {Hero} feels where it ought to stop, and {person.first} is not yet clear, and goes on. Something does not spring back."
    - '"Did it touch you?" says {person.first}. "Hardly," says {hero}, and keeps very still until everyone has left {place}. Getting home takes four rests.'
    - "{Hero} thought that {hero.they} had the measure of {threat}. The measure is out by a little. {Person.First} is safe, and the little is taken out of {hero}."
    - "{Person.First} is out, and it is over, and {hero} stops being careful a moment too soon. There was one more piece of {threat}."
    - "Nothing shows. But {hero} heard the sound that {person.first} made, just before being reached, and will be going the long way round {place} for some time."

  mask.danger.collateral.idea:
    - "It has to go somewhere, and {hero} sends it into the oldest part of {place}. {Person.First} is safe. People will say, fairly, that they might have done better with {threat}."
    - "There is no time to be exact with it: {gift}. {Person.First} gets the part that was meant, and the rest of {place} gets the rest."
    - '"That was all we had," says somebody at {place}, not even angrily. {Person.First}, who is what it was spent on, does not know where to look.'
    - "One thing at {place} is strong enough to stand between {person.first} and {threat}. It does so, once. Nobody is left who knows how to make another."
    - "{Hero} drives the trouble off from {person.first}, and is thanked. It is some time before word comes from the other end of {district}, where nobody had been warned about {threat}."
    - "Afterwards they walk round {place}, sorting the damage into two heaps. The larger is {hero}'s. The smaller is down to {threat}."

  mask.danger.rescued.idea:
    - "{Hero} has tried everything, which is to say {gift}. {Ally.First}, having nothing of the kind, simply goes and gets {person.first}."
    - "{Ally.First} has not been told that nothing can be done about {threat}. By the time anyone can explain, {ally.they} {ally.is/are} coming back with {person.first}."
    - "{Hero} is at the wrong end of {place}, and knows it, and calls out anyway. The answer comes from right beside {person.first}. It is {ally.first}, asking for a bit of quiet."

  mask.danger.loss.idea:
    - text: "It works perfectly, as it always has: {gift}. It works on the spot where {person.first} was a moment before."
      when: not losing
      tags: [death]
    - text: "{Hero} puts an end to {threat}. It takes no time at all, once there is no need to be careful of {person.first}."
      when: not losing
      tags: [death]
    - text: "There are two spots at {place} where {person.first} might be. {Hero} has gone over it many times since, and the other was always the likelier."
      when: not losing
      tags: [death]
    - text: "{Person.First} sees {hero} coming, and stops being afraid of {threat}. That is what will not go away: how completely {person.they} stopped."
      when: not losing
      tags: [death]
    - text: "They ask {hero} to come away from {place}, and then they stop asking. {Hero.They} {hero.is/are} doing it again, slowly, the way that would have reached {person.first}."
      when: not losing
      tags: [death]
    - "{Person.First} lives through {threat}. It is only afterwards, when everyone at {place} has gone quiet, that {hero} sees what went instead: {losing}."
    - "{Hero} stakes everything on {gift}. It is enough for {person.first}, barely, and leaves nothing over. The shortfall is {losing}."
