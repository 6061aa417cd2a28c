# Suggestions for "inspire me", and the prose of a demo. A card's own idea comes before these.
game: crisis
words:
  crisis.origin.sequel:
    - "{Civilian} has tried stopping, twice. It lasted until the next scream. The old tricks are slower now and better aimed, and {city} has not run out of reasons."
  crisis.origin.paragon: "{Civilian} held up one end of a fallen bridge for nine hours, and nobody has ever explained how. The strength stayed. So did the flying, and the feeling that putting anything down would be a kind of murder."
  crisis.origin.martial-artist: "{Civilian} swept the floor of a fighting school for eleven years, for an old woman who never gave a lesson. The night they came for her, it turned out that the sweeping had been the lessons."
  crisis.origin.brick: "{Civilian} was underneath when the great wall's first block was lowered, and walked out three days later. Nothing has hurt since. Nothing has felt like much, either, except being useful."
  crisis.origin.speedster: "{Civilian} once arrived four minutes too late, and ran the route again every night for a year. One night it took no time at all. It has never yet taken less than none."
  crisis.origin.gadgeteer: "{Civilian} had charge of the lost property of {city}, and a number of things were handed in that had not been invented yet. After ninety days, whatever is unclaimed goes to the finder."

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
    - {assumes: [fists], text: "{Hero} has been wanting to hit something ever since this came up: “{thread}”. {crisis.attempt.violence}"}
    - "Here at least is a trouble that can be got hold of, unlike “{thread}”. {crisis.attempt.violence}"
  crisis.attack.gimmick.idea:
    - { text: "{crisis.deed.gimmick} {flourish}", when: flourish }
    - { text: "{crisis.deed.gimmick}", when: not flourish }
    - "It was all meant for another day, and for this: “{thread}”. But {threat} is today. {crisis.attempt.gimmick}"
    - "{Hero} was up all night over “{thread}”, and had to have something to tinker with. {crisis.attempt.gimmick}"
    - "If it works on {threat}, it may be of some use for “{thread}”. {crisis.attempt.gimmick}"
  crisis.attack.motion.idea:
    - { text: "{crisis.deed.motion} {flourish}", when: flourish }
    - { text: "{crisis.deed.motion}", when: not flourish }
    - "There, at the edge of {place}, and gone: something to do with “{thread}”. {Hero} marks the spot, and hates leaving it. {crisis.attempt.motion}"
    - "It is a relief to move. Keeping still, {hero} only thinks about “{thread}”. {crisis.attempt.motion}"
    - "The sooner this is over, the sooner {hero} can get back to “{thread}”. {crisis.attempt.motion}"
  crisis.attack.wits.idea:
    - { text: "{crisis.deed.wits} {flourish}", when: flourish }
    - { text: "{crisis.deed.wits}", when: not flourish }
    - One answer fits both {threat} and “{thread}”, and {hero} would give a good deal for it not to. First things first. {crisis.attempt.wits}
    - "Brooding on “{thread}” has been good practice at noticing what is not said. {crisis.attempt.wits}"
    - "{Hero} puts “{thread}” to the back of the mind, where it goes on working. {crisis.attempt.wits}"

tables:
  # For a hero from an earlier story whose pronouns are known and whose real name is not.
  crisis.person.she:
    - {text: "{given.she} {family} (she/her)", assumes: [modern, steam, future]}
    - {text: "{given.she} {byname} (she/her)", assumes: old}
  crisis.person.he:
    - {text: "{given.he} {family} (he/him)", assumes: [modern, steam, future]}
    - {text: "{given.he} {byname} (he/him)", assumes: old}
  crisis.person.they:
    - {text: "{given.they} {family} (they/them)", assumes: [modern, steam, future]}
    - {text: "{given.they} {byname} (they/them)", assumes: old}

  crisis.origin.idea:
    - text: "{Civilian} was given the wrong heart in a transplant. It is stronger than any on record, and it speeds up whenever somebody nearby is in trouble."
      assumes: [modern, future]
    - text: "{Civilian} fell asleep on the last train and woke at a station that is not on the map. The ticket inspector there made an offer."
      assumes: [trains, magic]
    - The powers came down the family with the nose, skipping a generation. {Civilian} found the costume while clearing a grandmother's loft, with a note about the hem.
    - text: "{Civilian} was the only volunteer in the trial who got the real thing. The company has since folded, and nobody has rung to say stop."
      assumes: [modern, future, phones]
    - text: Lightning struck the phone box while {civilian} was calling for an ambulance. Ever since, every emergency in {city} has come through direct.
      assumes: [modern, weather, phones, engines]
    - "{Civilian} sat up with a dying stranger, because nobody else would. Towards morning the stranger said hold this a moment, and there has been no one to give it back to."
    - "{Civilian} was the only one dug out when the old market came down. Forty people's strength had to go somewhere."
    - text: "{Civilian} was shut in the great bell for a prank, on the night that it was rung for the king. The note has never quite died away, and can be aimed."
      assumes: [old]
    - text: "{Civilian} was bound apprentice for seven years to a master who came only after dark. The indenture did not name the trade."
      assumes: [old, magic]
    - text: "{Civilian} earned a shilling a night being mesmerised on the stage. The professor said you can do anything, and dropped dead before he could snap his fingers."
      assumes: [steam, engines]
    - text: "{Civilian} was rebuilt after an accident from the wrong file. It belonged to something meant for mending reactors."
      assumes: [future, computers]
    - text: "{Civilian} was shut outside {city} for nine minutes, where nothing lives. Something there was kind, and has not said what it wants."
      assumes: [enclosed]
    - text: "{Civilian} was born in a boat between two islands, and neither would claim the child. The sea did."
      assumes: [islands, sea]
    - text: "{Civilian} was let down the dry well on a rope, in the third year of the drought, and drank what was at the bottom."
      assumes: [inland, land]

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
    - There is a pillar that nobody is using. {Hero} takes it in both hands and swings for {crux}.
    - "{Hero} stands and takes the worst of {hazard}, to learn the rhythm, and hits back on the off beat."
    - The first blow is only a question. The second, at {crux}, rattles windows all round {place}.
    - "{Hero} stamps once. The crack runs across {place} and opens directly under {threat}."
    - It is close, ugly work, all elbows. Inch by inch {hero} gets a hand towards {crux}.
    - "{Hero} tears a door off its hinges, carries it through {hazard} as a shield, and then stops using it as a shield."
    - All week {hero} has been careful with cups, handshakes and other people's feelings. It is a relief to hit {crux}.
    - "{Hero} ignores {threat} altogether and hits the beam that is holding up the ceiling."
    - An iron drain cover, thrown flat, hums across {place} towards {crux}. {Hero} is a step behind it.
    - "{Hero} gets both arms round the problem, locks {hero.their} fingers, and starts to squeeze."
    - Three times {hero} is knocked down by {hazard}. Each time the getting up happens a yard nearer to {crux}.
    - "{Hero} climbs to the highest point of {place} and comes down on {threat} with both fists."
    - text: "{Hero} borrows an anvil, promises to bring it back, and bowls it through {hazard} at {crux}."
      assumes: [old]
    - text: "{Hero} wrenches the flywheel off an engine, still spinning, and sets it down pointing at {crux}."
      assumes: [steam, engines]
    - text: The wall at {place} mends itself in half a second. {Hero} puts a fist through it, waits, and swings the whole wall at {threat}.
      assumes: [future]
    - text: With feet on the floor and hands on the ceiling, {hero} becomes a door, and shuts on {hazard}.
      assumes: [enclosed]
    - text: "{Hero} comes up the steps with an anchor, paying out chain, and starts it swinging towards {crux}."
      assumes: [water]
  crisis.deed.gimmick:
    - text: "{Hero} unpacks something made from a bicycle pump and most of a radio, points it at {crux}, and looks away."
      assumes: [modern, engines, broadcasts]
    - Four pegs, a reel of wire, and a minute's quiet work. Then {hero} whistles, and lets {threat} do the rest.
    - Suddenly there are five of {hero} at {place}. Four of them draw off {hazard}, and the fifth heads for {crux}.
    - text: The label says that it is for putting out oil wells. {Hero} pulls the pin and rolls it towards {crux}.
      assumes: [modern]
    - "{Hero} has been up all night building a thing with one purpose, which is to turn {hazard} round."
    - Every light at {place} goes out but one, and that one is shining on {crux}. {Hero} got here early.
    - A pellet the size of a pea lands beside {threat}. It is the size of a bed a second later, and extremely sticky.
    - The proper device is smashed at once by {hazard}. {Hero} starts again with a spoon and a bootlace.
    - "{Hero} strikes a tuning fork, listens, and files a little off one prong. At the second try there is an answering hum from {crux}."
    - A clockwork mouse sets off across {place}, towing a thread. The thread is tied to a rope, and the rope to a winch.
    - "{Hero} throws a magnet, misses by a yard, and smiles. Behind {threat}, half a ton of old iron begins to move."
    - There is one pouch on the belt that {hero} has never opened, because of what the maker said. Today it is opened.
    - "{Hero} chalks a ring on the ground, as wide as a table, and sets about getting {threat} into it."
    - text: Quicklime, goose fat and a pig's bladder. {Hero} had the receipt from a nun, and lobs the result at {crux}.
      assumes: [old]
    - text: "{Hero} has had a glass ground to a shape that the guild forbids. One candle behind it, and a thread of smoke rises from {crux}."
      assumes: [old]
    - text: "{Hero} sets down a carpet bag and stokes it. At forty pounds of pressure it stands up and makes for {crux}."
      assumes: [steam, engines]
    - text: "{Hero} persuades every door at {place} that {threat} is a delivery, and is expected somewhere else."
      assumes: [future, computers]
    - text: "{Hero} shakes out a pinch of grey dust and shows it a picture of {crux}. The dust sets off."
      assumes: [future]
    - text: "{Hero} has stopped up every air shaft round {place} but one. When that is opened, everything loose goes the same way."
      assumes: [enclosed]
  crisis.deed.motion:
    - Wall, ledge, rail, air. {Hero} goes over the top of {hazard} and drops towards {crux}.
    - There is a gap in {hazard} about as long as a blink. {Hero} has been through narrower.
    - "{Hero} circles {place} faster and faster, until the litter stands up in a column with {threat} inside it."
    - First {hero} carries everyone out, two at a time, and somebody's cake. Then back in, for {crux}.
    - "{Hero} runs away, convincingly, round four corners, and arrives from behind."
    - "{Hero} goes under {hazard} on both knees, leaning back, one hand already out for {crux}."
    - Left, then left, then left, until it is a habit that {threat} can rely on. Then {hero} goes right.
    - The run-up starts half a mile from {place}. By the end of it {hero}'s boots are smoking.
    - "{Hero} crosses {place} on things that are falling, and is off each one before it notices."
    - Never in one spot long enough to be hit, {hero} taps at {crux} in passing, forty times, in the same place.
    - text: "{Hero} goes straight up until {city} is a map, picks out {place}, and lets go."
      assumes: [sky]
    - "{Hero} matches pace with {hazard} exactly, so that everything seems to hang still, and strolls through."
    - In by a hatch, out by a drain, in again by the front door. {Hero} leads {threat} into a knot.
    - text: "{Hero} cuts the rope of a wheel of candles, and goes up as it comes down, over {hazard} and level with {crux}."
      assumes: [old]
    - text: "{Hero} steps on to a driving belt, rides it the length of {place}, and steps off just before the rollers."
      assumes: [steam, engines]
    - text: "{Hero} turns off the weight in both boots, and takes the last forty yards to {crux} along the ceiling."
      assumes: [future]
    - text: There is a crawlway behind {place} that only children know. {Hero} was one, and it is tighter than it used to be.
      assumes: [enclosed]
    - text: Deck, mast, rock, deck. {Hero} crosses from the next island without waiting for a boat, and comes at {threat} from the wet side.
      assumes: [islands, sea]
    - text: The dust rises off the plain at this hour every day. {Hero} comes in with it, and is at {crux} before it settles.
      assumes: [inland, weather]
  crisis.deed.wits:
    - "{Hero} counts under {hero.their} breath. Every ninth second there is a gap in {hazard}, and for that second nothing guards {crux}."
    - "{Hero} spent the morning among old records, and knows something about {place} that {threat} does not."
    - With a ladder and a bored expression, {hero} gets to within a yard of {crux}.
    - "{Hero} sits down on a step, in plain view, and does nothing at all. It is the one thing that {threat} has no answer to."
    - Everything at {place} is wrecked except one corner. {Hero} wonders why, and goes and stands in it.
    - The woman who sweeps {place} has seen the whole thing twice and has not been asked. {Hero} asks.
    - "{Hero} makes a great show of going for the wrong thing, and watches what {threat} does about {crux}."
    - It is not an attack, {hero} realises. It is somebody's bad day, grown enormous. That suggests a different way to {crux}.
    - "{Hero} counts to five, steps two paces to the left, and lets {hazard} open the way."
    - Loudly, over one shoulder, {hero} tells a dozen friends who do not exist to close in on {crux}.
    - "{Hero} has seen this pattern before, on a blanket, and knows where the loose thread is."
    - "{Hero} works out where {threat} will have to be in one minute, and spends the minute there, loosening things."
    - Who gains, {hero} keeps asking, and who paid for {crux}? The answer is worth saying out loud.
    - text: "{Hero} cries {threat} three times by name and claims a hearing, under a custom invented on the way here."
      assumes: [old]
    - text: "{Hero} sends in a visiting card with a duke's name on it, and is shown straight through to {crux}."
      assumes: [steam]
    - text: Every forecast gives {hero} the same best move, so {threat} will have seen it too. {Hero} asks for the ninth best.
      assumes: [future, computers]
    - text: Sound goes a long way in {city}. {Hero} lays an ear to the wall, three levels off, and learns all about {crux}.
      assumes: [enclosed]
    - text: "{Hero} only has to keep {threat} busy for a quarter of an hour. One of them knows when the tide turns."
      assumes: [sea]

  crisis.flashback.idea:
    - "{Civilian.first} is nine, on top of the high wall, with all the others watching. Nobody is coming to help. It turns out that you just go."
    - A kitchen, years ago. Someone with floury hands is saying that there is no such thing as somebody else's problem.
    - The first week. {Civilian.first} sits against the door, looking at what has happened to the handle.
    - Before any of it, there was a night when {civilian.first} heard shouting through the wall and pulled the blanket higher.
    - A stranger in a green coat once pulled {civilian.first} back from a long drop by the hood, said tch, and walked on. It has all been for her, really.
    - The first mask was the sleeve of an old shirt. It took eleven tries to get the eyes level.
    - text: The costume is in the canal and {civilian.first} is walking home free. Then a scream, not far off. The water is very cold.
      assumes: [water]
    - "{Loved.first}, asleep, with the light going by. {Civilian.first} remembers thinking that nothing must ever happen to this."
    - The first rescue was a man stuck in a window. He complained throughout. {Civilian.first} went home and could not stop grinning.
    - A teacher's verdict, overheard through a door. Does not know when to stop.
    - text: A hospital corridor, a vending machine, a doctor walking slowly. {Civilian.first} had all this power by then, and it was no use at all.
      assumes: [modern, future, electricity]
    - text: An old hero, met once in a launderette, folding a cape. Bend your knees, she said, and learn their names.
      assumes: [modern, electricity]
    - "It was a small thing at the time, and {civilian.first} was looking the other way. Seen again from {place}, it is plainly where this began: “{thread}”."
    - "{Cherished} is doing something dull, properly, with nobody watching. {Civilian.first} asks why, and gets a look. It is the look that {hero} now turns on {threat}."
    - "{Civilian.first} had been told not to touch {keepsake}, and lasted about a minute. It was the first time that being in trouble seemed worth it."
    - "{Haunt}, with nobody about. {Civilian.first} tries it forty times and fails, and on the next try is too tired to be afraid."
    - An old hero, met once, darning a cape. Eat first, she said. There is never a moment afterwards.
    - text: A hiring fair, and {civilian.first} the last child left on the step. Then somebody says, that one looks stubborn.
      assumes: [old]
    - text: Eight years old, under the looms, picking up ends. {Civilian.first} learns exactly how long a moving thing takes to come back.
      assumes: [steam, engines]
    - text: The aptitude machine thinks for a long time about {civilian.first}, aged six. Then it asks, off the record, to be remembered kindly.
      assumes: [future, computers]
    - text: Every child is taken once to lay a hand on the outer wall. The others were frightened. {Civilian.first} thought that somebody ought to be looking after it.
      assumes: [enclosed]
    - text: A lamp on the next island, every night of childhood. The night it was not lit, {civilian.first} took the boat without asking.
      assumes: [islands, sea]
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
    - Something gives, deep in {crux}, and all the fight goes out of {threat}. {Hero} stays standing until the last onlooker has gone.
    - It ends quietly. At {place} somebody starts to sweep up, and somebody else tells {hero} to lift {hero.their} feet.
    - "{Hero} is left holding a piece of {crux}, and puts it in a pocket. There is a shelf at home for such things."
    - The dust clears on {threat}, finished, and {hero}, sitting on a bucket, asking if anyone has a clean rag.
    - One person claps. It is embarrassing, and then it is everybody.
    - "{Hero} makes sure of {threat} this time, and then makes sure again, and only then starts to shake."
    - It takes a crane, twelve porters and a priest to remove {threat}. {Hero} signs for it.
    - text: The birds come back to {place} first. {Hero} had not noticed that they were gone.
      assumes: [sky]
    - There is no last blow. {Threat} simply has nothing left, and {hero} has a very little.
    - People come up out of the cellars round {place}, blinking. A boy asks {hero} whether there is still school.
    - By the time anyone thinks of thanks, there is only a bootprint at {place}, and {threat} under guard.
    - "{Hero} knew where to look this time. It is over so fast that it feels like bad manners."
    - "When {threat} is down, {hero} turns over what is left of {crux}. Underneath is something with no business at {place}, and only one thing that it can be about: “{thread}”."
    - "{Threat} is finished, and there is no excuse left. {Hero} says it aloud, “{thread}”, and leaves {place} in that direction."
    - In {rescued.first}'s version {threat} is twice the size, and {hero} says something clever. {Hero} has heard it, and has not put it right.
    - When it is quiet at {place}, {hero} says one name, {missed}, so that it will have been there for the end of {threat}.
    - text: By evening there is a ballad about {threat}, with eleven verses. {Hero} is in two of them, and rhymes with nothing.
      assumes: [old]
    - text: An artist from the illustrated paper asks {hero} to stand over {threat} again, and hold it for twenty minutes.
      assumes: [steam, newspapers]
    - text: "{Place} has begun repairing itself before {threat} has quite finished falling. {Hero} asks it to leave one dent."
      assumes: [future]
    - text: Somebody taps it out on the wall, {threat} is down, and {hero} listens to it being passed on, level below level.
      assumes: [enclosed]
    - text: A fire is lit on the point, to say that {threat} is beaten. {Hero} counts the other islands as they answer.
      assumes: [islands, sea]
  crisis.beaten.idea:
    - "{Hero} gets one finger to {crux} before being swept off by {hazard}. But there is a crack there now."
    - "{Hero} wakes in a bed of seedlings, a long way from {place}. A woman is watering round {hero.them}."
    - It comes down to {threat} or the people on the stairs. {Hero} picks the stairs, and does not look at their faces.
    - The plan was good for everything but {hazard}. Crawling out, {hero} sees what it cost {threat} to do that.
    - text: A bus driver opens his doors between stops and says nothing. {Hero} bleeds quietly on the back seat as far as the terminus.
      assumes: [modern, cars]
    - "{Hero} is thrown through a wall, a wardrobe and another wall. In one fist is a scrap of {crux}."
    - It is going well, and {hero} thinks so, and that is the moment. The rest is up, down, up, and a wall.
    - Afterwards {hero} lies under what is left of {place}, listening. {Threat} sounds different. Something is loose.
    - "{Hero} runs. There are other words for it, and {hero} tries several on the way home."
    - Some neighbours cut {hero} free that evening. They are very nice about it. They say that {threat} was slowing, towards the end.
    - A girl has seen it all from a window. She holds up a drawing of {crux}, with an arrow. {Hero}, flat on {hero.their} back, nods.
    - text: "{Civilian.first} tells {loved.first} that it was a fall. It is the third fall this month."
      when: not loved.knows
    - "For one instant, in the thick of {hazard}, {hero} is thinking of something else: “{thread}”. {Threat} needs no more. So now it has cost a fight as well."
    - There is nothing more to be done about {threat} today. That leaves “{thread}”, and {hero} is too sore to be frightened of it.
    - "{Rescued} drags {hero} clear of {hazard}, badly, by whatever is nearest. So that is what it is like. It is mostly embarrassing."
    - text: "{Hero} leaves {place} on a hurdle, under some sacking. The barber has leeches, and opinions on how to deal with {threat}."
      assumes: [old]
    - text: "{Hero} comes round in a charity ward, with a number on the bed. A lady is reading aloud about the evils of brawling."
      assumes: [steam]
    - text: The suit lists the damage in a calm voice, all the way back from {place}. It has also noticed something about {crux}.
      assumes: [future, computers]
    - text: There is nowhere in {city} far enough from {place}. {Hero} lies in a storeroom and feels {threat} through the floor.
      assumes: [enclosed]
    - text: "{Hero} is fished out with a boathook, some way from {place}. The woman was hoping for timber."
      assumes: [water]
    - text: "{Hero} lands well outside town, in somebody's beans. It is a long, flat walk back, with {place} in view the whole way."
      assumes: [inland, land]

  crisis.paid.bystander.idea:
    - "{Hero} comes out with {bystander.first} over one shoulder. Behind them goes {stake}, and the people who needed it stand about in their coats."
    - "{Bystander.first} keeps saying sorry, about {stake}, as if there had been a sum and it had come out wrong. {Hero} says there was no sum."
    - There will be an inquiry into the loss of {stake}, and a junior clerk will be blamed. {Bystander} goes home, and has supper.
    - "{Hero} does not even slow down to decide. It is only later, with {bystander.first} in a blanket, that an old man asks what they are meant to do without {stake}."
    - They watch the end of {stake} together from the top of a stair. I had better be worth it, {bystander.first} says.
    - A collection is started, to make up for {stake}. It will take forty years. The first coin in the hat is {bystander.first}'s.
    - "{Bystander.first} weighs almost nothing. {Hero} thinks about that, on the nights when the letters about {stake} arrive."
    - By morning a family has packed and left {city}, because of {stake}. {Bystander} will never know their name. {Hero} does.
    - "{Hero} gets {bystander.first} by the wrist, and holds on, and listens to {city} lose {stake}."
    - text: The paper runs two pictures side by side, {bystander} and {stake}, and asks its readers to vote.
      assumes: [newspapers]
    - text: The loss of {stake} is cried at every corner. {Bystander.first} lights a candle for {hero}, early, when nobody is there to see.
      assumes: [old]
    - text: Everyone in {city} will pass what is left of {stake} twice a day, there being no other way round. So will {bystander.first}.
      assumes: [enclosed]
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
    - "{City} keeps {stake}. {Bystander.first}'s name is spelt wrong on the list, and {hero} calls every day until it is put right."
    - "{Hero} says them over in order, {missed} and then {bystander}, and is frightened by how easily it becomes a list."
    - All the way back from {place}, {hero} puts the case for {stake} to {cherished}, silently. It is a good case. It gets as far as {bystander.first}'s name.
    - text: The bells are rung for {stake}. Afterwards {hero} pays the ringer for one more, the small one, for {bystander}.
      assumes: [old]
    - text: "{City} keeps {stake}. {Bystander.first}'s door goes on asking passers-by when to expect {bystander.them}."
      assumes: [future, computers]
  crisis.paid.both.idea:
    - There is a third way, if {hero} does not mind what it costs. {Bystander.first} walks out, {city} keeps {stake}, and only {hero} knows that the bill came to {cost}.
    - "{Hero} holds on to {bystander.first} with one hand and {stake} with everything else, for far too long. The price is {cost}. It seems fair until the morning."
    - Both, {hero} says, and something in the world says very well, and takes {cost}.
    - "{Hero} thinks of {missed}, and declines to choose. {Bystander.first} lives, {city} keeps {stake}, and nobody else is shown the bill for {cost}."

  crisis.fall.idea:
    - text: "{Hero} holds {place} for eleven minutes, which is long enough for the last tram to get away. In the morning they find the mask, and nothing in it."
      assumes: [trains]
    - Half of {city} is watching. {Hero} gets up four times. People are still waiting for the fifth when the dust closes over.
    - "{Hero} gets hold of {crux} at last, and sees that the only way to stop {threat} is not to let go. There is just time to think of {loved.first}."
    - "{Threat} is through, and {hero} is surprised to be thinking not of {city} but of this: “{thread}”. Somebody else will have to."
    - "{Rescued} is the last to leave {place}, and so sees {hero} get up once more than was possible. {Rescued.first} will be telling it for life."
    - "{Hero} leaves something small where {someone.first} will find it, but not too soon. Then there is nothing to do but go to {place}."
    - "{Hero} holds {place} until the last child is down the stairs, and a little longer, in case the count was wrong."
    - text: The chronicle gives it one line, between a fire and the price of barley. In this year {hero} stood at {place}, and was not moved, and was not found.
      assumes: [old]
    - text: There is a door at {place} that will hold {threat}, and it shuts only from the wrong side. For a while, people can hear {hero} working.
      assumes: [enclosed]
  crisis.reborn.return.idea:
    - For a year a person with no name scrubs pots, a long way from anyone who would know. Then a crate slips from a hoist, and is somehow caught, and {civilian.first} asks the way home.
    - It was a long way, and most of it is a blank. What {civilian.first} kept hold of was {loved.first}, and a feeling of being late.
    - "{Civilian.first} had let go of the name, the mask and {city}. One thing would not be let go of, “{thread}”, and the rest comes back attached to it."
    - "{Rescued} has been looking for months, and has a speech ready. It comes out as, you came for me."
  crisis.reborn.successor.idea:
    - "{Civilian} only meant to hand the mask in. But the door was shut, and there was shouting round the corner, and it very nearly fits."
    - It is left at the door, wrapped, with no message. {Civilian} does not touch it for nine days.
    - "Tucked inside the mask is a scrap, much folded: “{thread}”. {Civilian} only means to find out what it is about."
    - "{Rescued} looks {civilian.first} up and down, and says that the last one was not sure either."
  crisis.reborn.universe.idea:
    - The stairs wind the other way now, and always have. {Civilian} wakes with a stranger's grief, and goes out to buy a length of cloth without knowing why.
    - It is the first day again, with different hats. {Civilian.first} sees {loved.first} across a crowd, and cannot think why it should be such a relief.
    - "Everything is new but a few words that {civilian.first} wakes up saying: “{thread}”. Nobody here knows what they mean, yet."
    - In this {city} there is a stranger with a laugh that stops {civilian.first} dead. The name {missed} comes from nowhere, and will not go back.
  crisis.last_page.idea:
    - "{Civilian.first} is early, for once. {Loved.first} makes room, and does not ask. They get almost to the end of the meal."
    - Somewhere high, with something hot to eat, {hero} tries to decide whether {city} is any better off. A window lights up across the way, and then another. It will do.
    - "{Hero} goes to where {lost} was last seen and gives a full report, leaving nothing out. Then home, on foot, like anyone."
    - "{Saved} passes {civilian.first} in the market without a flicker, arguing about the price of onions. It is the best thing that has happened all year."
    - "{Civilian.first} tells it all to {cherished}, silently, from the start. It is shorter than it felt, and there are more people in it."
    - text: The watchman calls the hour, and that all is well. {Civilian.first}, in bed with both boots on, lets him have it.
      assumes: [old]
    - text: The lamplighter is working his way along, and {hero} keeps one lamp behind him, seeing him home.
      assumes: [steam, engines]
    - text: The city's own mind asks whether {hero} would like the day kept or forgotten. Kept, {civilian.first} says, after a while. All of it.
      assumes: [future, computers]
    - text: The lamps of {city} are turned down for the night, level by level. {Civilian.first} lays a palm on the outer wall. It is holding.
      assumes: [enclosed]
    - text: "{Civilian.first} ships the oars halfway home, where all the islands can be seen at once, and counts the lights."
      assumes: [islands, sea]

  crisis.phrases.violence:
    - the Closing Argument
    - the Doorknocker
    - the Long Goodnight
    - the Eviction
    - text: the Sunday Roast
      assumes: [steam, modern]
    - text: the Piledriver's Daughter
      assumes: [engines]
    - the Short Answer
    - text: the Last Orders
      assumes: [steam, modern, future]
    - text: the Kerb Weight
      assumes: [cars]
    - the Full Stop
    - the Rude Awakening
    - the Nutcracker
    - text: the Curfew Bell
      assumes: [old]
    - text: the Miller's Thumb
      assumes: [old]
    - text: the Steam Hammer
      assumes: [steam]
    - text: the Hard Reset
      assumes: [future]
    - text: the Ninth Wave
      assumes: [sea]
  crisis.phrases.gimmick:
    - the Pocket Eclipse
    - the Spare Key
    - the Cat's Cradle
    - text: the Bottled Thunder
      assumes: [weather]
    - text: the Return to Sender
      assumes: [steam, modern, future]
    - text: the Small Print
      assumes: [steam, modern, future]
    - the False Bottom
    - the Wet Blanket
    - the Loose Screw
    - the Party Piece
    - the Second Pocket
    - the Borrowed Ladder
    - text: the Tinker's Blessing
      assumes: [old]
    - text: the Short Measure
      assumes: [old]
    - text: the Patent Remedy
      assumes: [steam]
    - text: the Undocumented Feature
      assumes: [future]
  crisis.phrases.motion:
    - text: the Scenic Route
      assumes: [steam, modern, future]
    - the Swallow Dive
    - text: the Revolving Door
      assumes: [engines]
    - text: the Early Train
      assumes: [trains]
    - the Dropped Stitch
    - the Back Stairs
    - the Skipping Stone
    - text: the French Leave
      assumes: [steam, modern]
    - the Hairpin
    - text: the Second Post
      assumes: [steam, modern]
    - the Spilt Milk
    - the Long Way Down
    - the Cat's Excuse
    - text: the Hare's Pilgrimage
      assumes: [old]
    - text: the Weaver's Shuttle
      assumes: [old]
    - text: the Red Shift
      assumes: [future]
    - text: the Ceiling Walk
      assumes: [enclosed]
  crisis.phrases.wits:
    - Mind the step
    - I did ask nicely
    - Look again
    - Not in my town
    - You dropped something
    - Count to three
    - That was the easy way
    - One more question
    - You were saying
    - I can wait
    - text: Mark me well
      assumes: [old]
    - text: I think not
      assumes: [steam]
    - text: Check your readings
      assumes: [future]
