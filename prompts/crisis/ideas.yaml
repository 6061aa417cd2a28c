# Suggestions for "inspire me", and the prose of a demo. A card's own idea comes before these.
game: crisis
words:
  crisis.origin.sequel:
    - text: "{Civilian} has tried stopping, twice. It lasted until the next siren. The old tricks are slower now and better aimed, and {city} has not run out of reasons."
      assumes: [electricity]
  crisis.origin.paragon: "{Civilian} held up one end of a fallen bridge for nine hours, and nobody has ever explained how. The strength stayed. So did the flying, and the feeling that putting anything down would be a kind of murder."
  crisis.origin.martial-artist: "{Civilian} swept the floor of a gym for eleven years, for an old woman who never gave a lesson. The night they came for her, it turned out that the sweeping had been the lessons."
  crisis.origin.brick: "{Civilian} was at the bottom of the pour when the new dam was concreted, and walked out three days later. Nothing has hurt since. Nothing has felt like much, either, except being useful."
  crisis.origin.speedster: "{Civilian} once arrived four minutes too late, and ran the route again every night for a year. One night it took no time at all. It has never yet taken less than none."
  crisis.origin.gadgeteer: "{Civilian} ran the lost property office, where a number of things were handed in that had not been invented yet. After ninety days, unclaimed items go to the finder."

  crisis.flourish.move:
    - Then comes {phrase}.
    - It is the opening for {phrase}.
    - Somebody in the crowd knows {phrase} on sight, and cheers.
    - "{Hero} follows with {phrase}."
    - After that, {phrase}, a little lower than usual.
    - There is just room for {phrase}.
    - It has been a while since {phrase} felt this good.
    - "{Phrase} does the rest, or ought to."
    - "{Hero} throws in {phrase}, for luck."
    - That leaves {phrase}.
  crisis.flourish.catchphrase:
    - “{phrase},” says {hero}.
    - "{Hero} finds the breath for it: “{phrase}.”"
    - The crowd gets there first. “{phrase}!”
    - “{phrase},” {hero} mutters, to nobody.

  # The ideas proper are the crisis.deed tables. These add any phrases that are in play.
  crisis.attack.violence.idea:
    - { text: "{crisis.deed.violence} {flourish}", when: flourish }
    - { text: "{crisis.deed.violence}", when: not flourish }
    - "It is not {threat} that {hero} is angry with. It is this: “{thread}”. {crisis.attempt.violence}"
  crisis.attack.gimmick.idea:
    - { text: "{crisis.deed.gimmick} {flourish}", when: flourish }
    - { text: "{crisis.deed.gimmick}", when: not flourish }
    - "It was all meant for another day, and for this: “{thread}”. But {threat} is today. {crisis.attempt.gimmick}"
  crisis.attack.motion.idea:
    - { text: "{crisis.deed.motion} {flourish}", when: flourish }
    - { text: "{crisis.deed.motion}", when: not flourish }
    - "There, at the edge of {place}, and gone: something to do with “{thread}”. {Hero} marks the spot, and hates leaving it. {crisis.attempt.motion}"
  crisis.attack.wits.idea:
    - { text: "{crisis.deed.wits} {flourish}", when: flourish }
    - { text: "{crisis.deed.wits}", when: not flourish }
    - One answer fits both {threat} and “{thread}”, and {hero} would give a good deal for it not to. First things first. {crisis.attempt.wits}

tables:
  # For a hero from an earlier story whose pronouns are known and whose real name is not.
  crisis.person.she: ["{given.she} {family} (she/her)"]
  crisis.person.he: ["{given.he} {family} (he/him)"]
  crisis.person.they: ["{given.they} {family} (they/them)"]

  crisis.origin.idea:
    - "{Civilian} was given the wrong heart in a transplant. It is stronger than any on record, and it speeds up whenever somebody nearby is in trouble."
    - "{Civilian} fell asleep on the last train and woke at a station that is not on the map. The ticket inspector there made an offer."
    - The powers came down the family with the nose, skipping a generation. {Civilian} found the costume while clearing a grandmother's loft, with a note about the hem.
    - "{Civilian} was the only volunteer in the trial who got the real thing. The company has since folded, and nobody has rung to say stop."
    - text: Lightning struck the phone box while {civilian} was calling for an ambulance. Ever since, every emergency in {city} has come through direct.
      assumes: [weather, phones, engines]

  # A deed, and any phrases that are in play, to follow something recalled.
  crisis.attempt.violence:
    - { text: "{crisis.deed.violence} {flourish}", when: flourish }
    - { text: "{crisis.deed.violence}", when: not flourish }
  crisis.attempt.gimmick:
    - { text: "{crisis.deed.gimmick} {flourish}", when: flourish }
    - { text: "{crisis.deed.gimmick}", when: not flourish }
  crisis.attempt.motion:
    - { text: "{crisis.deed.motion} {flourish}", when: flourish }
    - { text: "{crisis.deed.motion}", when: not flourish }
  crisis.attempt.wits:
    - { text: "{crisis.deed.wits} {flourish}", when: flourish }
    - { text: "{crisis.deed.wits}", when: not flourish }

  crisis.deed.violence:
    - "{Hero} puts a shoulder down and goes through {hazard} as through a stuck door, making straight for {crux}."
    - There is a lamp post that nobody is using. {Hero} takes it in both hands and swings for {crux}.
    - "{Hero} stands and takes the worst of {hazard}, to learn the rhythm, and hits back on the off beat."
    - The first blow is only a question. The second, at {crux}, rattles windows all round {place}.
    - "{Hero} stamps once. The crack runs across {place} and opens directly under {threat}."
    - It is close, ugly work, all elbows. Inch by inch {hero} gets a hand towards {crux}.
    - "{Hero} tears a door off its hinges, carries it through {hazard} as a shield, and then stops using it as a shield."
    - All week {hero} has been careful with cups, handshakes and other people's feelings. It is a relief to hit {crux}.
    - "{Hero} ignores {threat} altogether and hits the pillar that is holding up the roof."
    - A manhole cover, thrown flat, hums across {place} towards {crux}. {Hero} is a step behind it.
    - "{Hero} gets both arms round the problem, locks {hero.their} fingers, and starts to squeeze."
    - Three times {hero} is knocked down by {hazard}. Each time the getting up happens a yard nearer to {crux}.
    - "{Hero} climbs to the highest point of {place} and comes down on {threat} with both fists."
  crisis.deed.gimmick:
    - text: "{Hero} unpacks something made from a bicycle pump and most of a radio, points it at {crux}, and looks away."
      assumes: [engines, broadcasts]
    - Four pegs, a reel of wire, and a minute's quiet work. Then {hero} whistles, and lets {threat} do the rest.
    - Suddenly there are five of {hero} at {place}. Four of them draw off {hazard}, and the fifth heads for {crux}.
    - The label says that it is for putting out oil wells. {Hero} pulls the pin and rolls it towards {crux}.
    - "{Hero} has been up all night building a thing with one purpose, which is to turn {hazard} round."
    - Every light at {place} goes out but one, and that one is shining on {crux}. {Hero} has been at the fuse box.
    - A pellet the size of a pea lands beside {threat}. It is the size of a sofa a second later, and extremely sticky.
    - text: The proper device is smashed at once by {hazard}. {Hero} starts again with a coat hanger and a battery.
      assumes: [electricity]
    - "{Hero} strikes a tuning fork, listens, and files a little off one prong. At the second try there is an answering hum from {crux}."
    - A clockwork mouse sets off across {place}, towing a thread. The thread is tied to a rope, and the rope to a winch.
    - "{Hero} throws a magnet, misses by a yard, and smiles. Behind {threat}, a skip begins to move."
    - There is one pouch on the belt that {hero} has never opened, because of what the maker said. Today it is opened.
    - "{Hero} chalks a ring on the ground, as wide as a table, and sets about getting {threat} into it."
  crisis.deed.motion:
    - Wall, gutter, flagpole, air. {Hero} goes over the top of {hazard} and drops towards {crux}.
    - There is a gap in {hazard} about as long as a blink. {Hero} has been through narrower.
    - "{Hero} circles {place} faster and faster, until the litter stands up in a column with {threat} inside it."
    - First {hero} carries everyone out, two at a time, and somebody's cake. Then back in, for {crux}.
    - "{Hero} runs away, convincingly, all the way round the block, and arrives from behind."
    - "{Hero} goes under {hazard} on both knees, leaning back, one hand already out for {crux}."
    - Left, then left, then left, until it is a habit that {threat} can rely on. Then {hero} goes right.
    - The run-up starts half a mile from {place}. By the end of it {hero}'s boots are smoking.
    - "{Hero} crosses {place} on things that are falling, and is off each one before it notices."
    - Never in one spot long enough to be hit, {hero} taps at {crux} in passing, forty times, in the same place.
    - "{Hero} goes straight up until {city} is a map, picks out {place}, and lets go."
    - "{Hero} matches pace with {hazard} exactly, so that everything seems to hang still, and strolls through."
    - In by a skylight, out by a drain, in again by the front door. {Hero} leads {threat} into a knot.
  crisis.deed.wits:
    - "{Hero} counts under {hero.their} breath. Every ninth second there is a gap in {hazard}, and for that second nothing guards {crux}."
    - "{Hero} spent the morning in the records office, and knows something about {place} that {threat} does not."
    - With a clipboard and a bored expression, {hero} gets to within a yard of {crux}.
    - text: "{Hero} sits down on the kerb, in plain view, and does nothing at all. It is the one thing that {threat} has no answer to."
      assumes: [roads]
    - Everything at {place} is wrecked except one corner. {Hero} wonders why, and goes and stands in it.
    - The cleaner at {place} has seen the whole thing twice and has not been asked. {Hero} asks.
    - "{Hero} makes a great show of going for the wrong thing, and watches what {threat} does about {crux}."
    - It is not an attack, {hero} realises. It is somebody's bad day, grown enormous. That suggests a different way to {crux}.
    - "{Hero} looks at a watch, steps two paces to the left, and lets {hazard} open the way."
    - text: Loudly, into a dead phone, {hero} tells a team that does not exist to move in on {crux}.
      assumes: [phones]
    - "{Hero} has seen this pattern before, on a tea towel, and knows where the loose thread is."
    - "{Hero} works out where {threat} will have to be in one minute, and spends the minute there, loosening things."
    - Who gains, {hero} keeps asking, and who paid for {crux}? The answer is worth saying out loud.

  crisis.flashback.idea:
    - "{Civilian.first} is nine, on the high board, with the whole baths watching. Nobody is coming to help. It turns out that you just go."
    - A kitchen, years ago. Someone with floury hands is saying that there is no such thing as somebody else's problem.
    - The first week. {Civilian.first} sits in the bath with the door locked, looking at what has happened to the taps.
    - text: Before any of it, there was a night when {civilian.first} heard shouting through the wall and turned the television up.
      assumes: [broadcasts]
    - text: A stranger in a green coat once pulled {civilian.first} out of the road by the hood, said tch, and walked on. It has all been for her, really.
      assumes: [roads]
    - The first mask was the sleeve of a jumper. It took eleven tries to get the eyes level.
    - text: The costume is in the canal and {civilian.first} is walking home free. Then a scream, two streets off. The water is very cold.
      assumes: [water, roads]
    - "{Loved.first}, asleep, with the light going by. {Civilian.first} remembers thinking that nothing must ever happen to this."
    - The first rescue was a man stuck in a lift. He complained throughout. {Civilian.first} went home and could not stop grinning.
    - A school report, found in a drawer. Does not know when to stop.
    - text: A hospital corridor, a vending machine, a doctor walking slowly. {Civilian.first} had all this power by then, and it was no use at all.
      assumes: [electricity]
    - text: An old hero, met once in a launderette, folding a cape. Bend your knees, she said, and learn their names.
      assumes: [electricity]
    - "It was a small thing at the time, and {civilian.first} was looking the other way. Seen again from {place}, it is plainly where this began: “{thread}”."
    - "{Cherished} is doing something dull, properly, with nobody watching. {Civilian.first} asks why, and gets a look. It is the look that {hero} now turns on {threat}."
    - "{Civilian.first} had been told not to touch {keepsake}, and lasted about a minute. It was the first time that being in trouble seemed worth it."
    - "{Haunt}, with nobody about. {Civilian.first} tries it forty times and fails, and on the next try is too tired to be afraid."
  crisis.card.question.idea:
    - "{Civilian.first} makes a joke of it, and hears how it lands."
    - There is a true answer and a kind one. {Civilian.first} takes too long choosing.
    - It has to do with {loved.first}, as most things do.
    - "{Hero} deals with it the usual way, by finding something to lift."
  crisis.card.counter.idea:
    - "{crisis.countered.idea}"
  crisis.countered.idea:
    - "{Hero} has had one hand free all along, for exactly this."
    - It costs a glove and some skin. {Hero} does not even look round.
    - "{Hero} checked for that on the way in, and left something in the right place."
    - For a second {hero} is doing two impossible things at once. Then it is back to one.
    - A shout, a pointed finger, and three strangers do just what is needed.
    - It happened this way once before. {Hero} has rehearsed it in the small hours ever since.

  crisis.won.idea:
    - text: Something gives, deep in {crux}, and all the fight goes out of {threat}. {Hero} stays standing until the cameras have gone.
      assumes: [newspapers]
    - It ends quietly. At {place} somebody starts to sweep up, and somebody else tells {hero} to lift {hero.their} feet.
    - "{Hero} is left holding a piece of {crux}, and puts it in a pocket. There is a shelf at home for such things."
    - The dust clears on {threat}, finished, and {hero}, sitting on a bollard, asking if anyone has a plaster.
    - One person claps. It is embarrassing, and then it is everybody.
    - "{Hero} makes sure of {threat} this time, and then makes sure again, and only then starts to shake."
    - text: It takes a crane, two vans and a priest to remove {threat}. {Hero} signs for it.
      assumes: [cars]
    - The birds come back to {place} first. {Hero} had not noticed that they were gone.
    - There is no last blow. {Threat} simply has nothing left, and {hero} has a very little.
    - People come up out of the cellars round {place}, blinking. A boy asks {hero} whether there is still school.
    - By the time anyone thinks of thanks, there is only a bootprint at {place}, and {threat} under guard.
    - "{Hero} knew where to look this time. It is over so fast that it feels like bad manners."
    - "When {threat} is down, {hero} turns over what is left of {crux}. Underneath is something with no business at {place}, and only one thing that it can be about: “{thread}”."
    - "{Threat} is finished, and there is no excuse left. {Hero} says it aloud, “{thread}”, and leaves {place} in that direction."
    - In {rescued.first}'s version {threat} is twice the size, and {hero} says something clever. {Hero} has heard it, and has not put it right.
    - When it is quiet at {place}, {hero} says one name, {missed}, so that it will have been there for the end of {threat}.
  crisis.beaten.idea:
    - "{Hero} gets one finger to {crux} before being swept off by {hazard}. But there is a crack there now."
    - text: "{Hero} wakes in a flower bed three streets from {place}. A woman is watering round {hero.them}."
      assumes: [roads]
    - It comes down to {threat} or the people on the stairs. {Hero} picks the stairs, and does not look at their faces.
    - The plan was good for everything but {hazard}. Crawling out, {hero} sees what it cost {threat} to do that.
    - text: A bus driver opens his doors between stops and says nothing. {Hero} bleeds quietly on the back seat as far as the terminus.
      assumes: [cars]
    - "{Hero} is thrown through a wall, a wardrobe and another wall. In one fist is a scrap of {crux}."
    - text: It is going well, and {hero} thinks so, and that is the moment. The rest is sky, pavement, sky.
      assumes: [sky, roads]
    - Afterwards {hero} lies under what is left of {place}, listening. {Threat} sounds different. Something is loose.
    - "{Hero} runs. There are other words for it, and {hero} tries several on the way home."
    - The fire brigade cuts {hero} free at dusk. They are very nice about it. They say that {threat} was slowing, towards the end.
    - text: A girl has seen it all from a window. She holds up a drawing of {crux}, with an arrow. {Hero}, flat on the road, nods.
      assumes: [roads]
    - text: "{Civilian.first} tells {loved.first} that it was a fall. It is the third fall this month."
      when: not loved.knows
    - "For one instant, in the thick of {hazard}, {hero} is thinking of something else: “{thread}”. {Threat} needs no more. So now it has cost a fight as well."
    - There is nothing more to be done about {threat} today. That leaves “{thread}”, and {hero} is too sore to be frightened of it.
    - "{Rescued} drags {hero} clear of {hazard}, badly, by whatever is nearest. So that is what it is like. It is mostly embarrassing."

  crisis.paid.bystander.idea:
    - text: "{Hero} comes out with {bystander.first} over one shoulder. Behind them goes {stake}, and the people who needed it stand in the road in their coats."
      assumes: [roads]
    - "{Bystander.first} keeps saying sorry, about {stake}, as if there had been a sum and it had come out wrong. {Hero} says there was no sum."
    - There will be an inquiry into the loss of {stake}, and a junior clerk will be blamed. {Bystander} goes home, and has toast.
    - "{Hero} does not even slow down to decide. It is only later, with {bystander.first} in a blanket, that an old man asks what they are meant to do without {stake}."
    - They watch the end of {stake} together from a roof. I had better be worth it, {bystander.first} says.
    - A collection is started, to make up for {stake}. It will take forty years. The first coin in the tin is {bystander.first}'s.
    - "{Bystander.first} weighs almost nothing. {Hero} thinks about that, on the nights when the letters about {stake} arrive."
    - By morning a family has packed and left {city}, because of {stake}. {Bystander} will never know their name. {Hero} does.
    - "{Hero} gets {bystander.first} by the wrist, and holds on, and listens to the city lose {stake}."
    - The paper runs two pictures side by side, {bystander} and {stake}, and asks its readers to vote.
  crisis.paid.stake.idea:
    - "{Hero} saves {stake} in ninety seconds and goes back. {Bystander.first} had about eighty."
    - Hundreds of people will be glad of {stake} and never think why. {Hero} goes to find whoever is waiting for {bystander.first}, and takes off the mask to do it.
    - "{Bystander.first} sees which way {hero} is looking, and nods, and that is the part that will not go away."
    - They never find {bystander}. There is a plaque about {stake}, with {hero}'s name on it.
    - It was the right choice. Everyone says so, pointing to {stake}. {Hero} has something of {bystander.first}'s, and does not know whom to give it to.
    - "{Hero} shouts to {bystander.first} to hold on, and sees to {stake}, and really believes that there will be time."
    - While the crowd is cheering for {stake}, one voice at the back is calling for {bystander.first}. It goes on after the cheering stops.
    - "{Hero} does the sum, and it comes out for {stake}. {Civilian.first} goes to the service for {bystander} and stands at the back."
    - text: Somebody is going along the cordon with a photograph of {bystander.first}. {Hero}, who has saved {stake}, waits to be reached.
      assumes: [newspapers]
    - The city keeps {stake}. {Bystander.first}'s name is spelt wrong in the paper, and {hero} rings up until they fix it.
    - "{Hero} says them over in order, {missed} and then {bystander}, and is frightened by how easily it becomes a list."
    - All the way back from {place}, {hero} puts the case for {stake} to {cherished}, silently. It is a good case. It gets as far as {bystander.first}'s name.
  crisis.paid.both.idea:
    - There is a third way, if {hero} does not mind what it costs. {Bystander.first} walks out, the city keeps {stake}, and only {hero} knows that the bill came to {cost}.
    - "{Hero} holds on to {bystander.first} with one hand and {stake} with everything else, for far too long. The price is {cost}. It seems fair until the morning."
    - Both, {hero} says, and something in the world says very well, and takes {cost}.
    - "{Hero} thinks of {missed}, and declines to choose. {Bystander.first} lives, the city keeps {stake}, and nobody else is shown the bill for {cost}."

  crisis.fall.idea:
    - text: "{Hero} holds {place} for eleven minutes, which is long enough for the last tram to get away. In the morning they find the mask, and nothing in it."
      assumes: [trains]
    - It is on every screen in {city}. {Hero} gets up four times. People are still waiting for the fifth when the picture goes.
    - "{Hero} gets hold of {crux} at last, and sees that the only way to stop {threat} is not to let go. There is just time to think of {loved.first}."
    - "{Threat} is through, and {hero} is surprised to be thinking not of {city} but of this: “{thread}”. Somebody else will have to."
    - "{Rescued} is the last to leave {place}, and so sees {hero} get up once more than was possible. {Rescued.first} will be telling it for life."
    - "{Hero} leaves something small where {someone.first} will find it, but not too soon. Then there is nothing to do but go to {place}."
  crisis.reborn.return.idea:
    - For a year a person with no name guts fish in a town up the coast. Then a crate slips from a crane, and is somehow caught, and {civilian.first} asks the way to the station.
    - It was a long way, and most of it is a blank. What {civilian.first} kept hold of was {loved.first}, and a feeling of being late.
    - "{Civilian.first} had let go of the name, the mask and {city}. One thing would not be let go of, “{thread}”, and the rest comes back attached to it."
    - "{Rescued} has been looking for months, and has a speech ready. It comes out as, you came for me."
  crisis.reborn.successor.idea:
    - text: "{Civilian} only meant to hand the mask in. But the desk was shut, and there was shouting in the next street, and it very nearly fits."
      assumes: [roads]
    - It is left at the door, wrapped, with no message. {Civilian} does not touch it for nine days.
    - "Tucked inside the mask is a scrap, much folded: “{thread}”. {Civilian} only means to find out what it is about."
    - "{Rescued} looks {civilian.first} up and down, and says that the last one was not sure either."
  crisis.reborn.universe.idea:
    - text: The river runs the other way now, and always has. {Civilian} wakes with a stranger's grief, and goes out to buy a length of cloth without knowing why.
      assumes: [water]
    - It is the first day again, with airships. {Civilian.first} sees {loved.first} across a crowd, and cannot think why it should be such a relief.
    - "Everything is new but a few words that {civilian.first} wakes up saying: “{thread}”. Nobody here knows what they mean, yet."
    - In this {city} there is a stranger with a laugh that stops {civilian.first} dead. The name {missed} comes from nowhere, and will not go back.
  crisis.last_page.idea:
    - "{Civilian.first} is early, for once. {Loved.first} makes room, and does not ask. They get almost to the end of the meal."
    - On the roof, with chips, {hero} tries to decide whether {city} is any better off. A window lights up across the way, and then another. It will do.
    - text: "{Hero} goes to where {lost} was last seen and gives a full report, leaving nothing out. Then home, by the streets, like anyone."
      assumes: [roads]
    - "{Saved} passes {civilian.first} in the market without a flicker, arguing about the price of onions. It is the best thing that has happened all year."
    - "{Civilian.first} tells it all to {cherished}, silently, from the start. It is shorter than it felt, and there are more people in it."

  crisis.phrases.violence:
    - the Closing Argument
    - the Doorknocker
    - the Long Goodnight
    - the Eviction
    - the Sunday Roast
    - the Piledriver's Daughter
    - the Short Answer
    - the Last Orders
    - text: the Kerb Weight
      assumes: [roads]
    - the Full Stop
  crisis.phrases.gimmick:
    - the Pocket Eclipse
    - the Spare Key
    - the Cat's Cradle
    - text: the Bottled Thunder
      assumes: [weather]
    - the Return to Sender
    - the Small Print
    - the False Bottom
    - the Wet Blanket
    - the Loose Screw
    - the Party Piece
  crisis.phrases.motion:
    - the Scenic Route
    - the Swallow Dive
    - the Revolving Door
    - the Early Train
    - the Dropped Stitch
    - the Back Stairs
    - the Skipping Stone
    - the French Leave
    - the Hairpin
    - the Second Post
  crisis.phrases.wits:
    - Mind the step
    - I did ask nicely
    - Look again
    - Not in my town
    - You dropped something
    - Count to three
    - That was the easy way
    - One more question
