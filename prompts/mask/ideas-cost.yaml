# Ideas for a rescue that costs something, or fails.
game: mask

tables:
  mask.danger.injury.idea:
    - "{Hero} puts an arm where an arm should not go, and {person.first} climbs out along it. It is an hour before the fingers will answer, and they answer one at a time."
    - It catches {hero} across the back, with {person.first} tucked underneath. "Was that you or the wall?" says {person.first}. "The wall," says {hero}. It was two ribs.
    - "{Hero} looks round to see that {person.first} is clear, which is the mistake. Tomorrow {self.first} will tell people about a cupboard door, and be asked how big a cupboard."
    - text: The landing is perfect for {person.first}. {Hero} stands about afterwards with one foot just off the ground, chatting, until everyone has gone and it is safe to hop.
      assumes: [whimsy]
    - "{Person.First} is thanking {hero}, that much is clear from the mouth. There is only a thin high note, like a wet finger on a glass, and it is still there at bedtime."
    - "{Hero} holds the rope until {person.first} is down, and for some time after, because the hands will not open. That night {self.first} eats supper with a spoon tied to one wrist."
    - '{Person.First}, safe and wild with fright, says, "You enjoy this. You need it to happen to us." The cut over the eye closes in a week.'
    - '{Hero} gets {person.first} out and feels nothing at all, and is pleased. It is {person.first} who says, carefully, "I think you should sit down, and not look at your leg."'
    - The shoulder goes out on the catch. {Person.First} has once watched somebody put one back, and they get it on the third try.
    - "{Hero} saves {person.first}, answers a few questions, and walks home to a door that {self.first} left eleven years ago. The people there are very kind, and send for a doctor."
    - To reach {person.first}, {hero} asks more of the gift than it has. It gives. Afterwards there is a cold place under the breastbone, like the gap where a tooth was.
    - text: A vet stitches it, after hours, and asks no questions except whether {hero} has been off {hero.their} food. {Person.First} waits outside the whole time, unhurt, holding the glove.
      assumes: [steam, modern, future, whimsy]
    - "{Hero} breathes in at the wrong moment so that {person.first} can have the wet scarf. For days every stair at {home} has to be thought about separately."
    - text: It is only a tooth. {Person.First} finds it afterwards, and does not know the etiquette, and sends it to the newspaper in a ring box marked for the attention of {hero}.
      assumes: [newspapers, whimsy]
    - There is cover for one and a half. {Hero} gives {person.first} the one, and for the next month sleeps on the side that had the half.
    - "{Hero} is under it for ninety seconds after pushing {person.first} clear, in the dark, unable to move a finger. Nothing is broken. But {self.first} has started sitting near doors, and sleeping with a light."
    - The knee makes a sound like a stick of celery. {Hero} carries {person.first} the rest of the way on it, and finds out how many swear words can be thought in forty yards.
    - "{Person.First} holds on so hard that it leaves five marks, and those are the ones that {hero} does not mind. The long one down the side is going to need a new shirt and a story."
    - "{Hero} gets {person.first} out through the glass by going first. At {home}, with tweezers and a saucer, the count reaches thirty-one."
    - "{Hero} wakes flat on the ground with {person.first} kneeling there, both hands pressed over the mask. \"They wanted to take it off,\" {person.first} says. \"I bit one.\""
    - text: It is the same place as last time, to the inch. {Hero} hands {person.first} over, and smiles for the crowd, and is glad that a mask does not go grey.
      when: injuries
      weight: 4
    - '{Any_loved} finds the towel, which was hidden at the bottom of the basket. {Self.First} wants to say that someone called {person.first} is alive because of it, and says "Nosebleed."'
    - text: What {villain} broke had nearly knitted. {Hero} feels it go again, quite distinctly, on lifting {person.first}, and does not put {person.them} down.
      weight: 20
    - text: The surgeons report to {villain} now. So it is {person.first}, just rescued, who does the stitches, by a shaded lamp, with thread pulled from a hem.
      weight: 20
    - text: "{Hero} gets {person.first} over the wall and is too slow to follow. The patrol does not recognise what it has caught, and gives it only the usual kicking."
      when: wounded
      weight: 20
    - text: There has not been enough to eat, and the strength runs out a yard early. {Hero} throws {person.first} the yard, and takes what was coming for them both.
      when: wounded
      weight: 20
    - text: "{Person.First} is safe before the shaking starts. It was the sound, the same as at the Downfall, and {hero} has bitten clean through a lip to keep from running."
      when: wounded
      weight: 20
    - text: The barber sets it, with {person.first} sitting on {hero}'s legs. He says that it will ache before every feast day, and wants to know if he should do the hair as well.
      assumes: [old, whimsy]
    - text: "{Hero} holds the valve shut until {person.first} is past. The maker's name can be read on that palm for the rest of the year, backwards."
      assumes: [steam]
    - text: The clinic could have it right in a minute, and would need only a name. {Hero} sees {person.first} in at the door, and goes home to heal the way that people used to.
      assumes: [future]
    - text: The door is built to close whatever is in the way, and everyone in {city} is glad of that. {Hero} is in the way for as long as {person.first} needs.
      assumes: [enclosed]
    - text: "{Hero} comes ashore underneath {person.first}, over forty feet of barnacles. In {city} there is no getting anywhere without salt water, and it finds every one."
      assumes: [islands]
    - text: "{Hero} gives {person.first} the water and the shade, and goes for help through the noon. For a week there is a black spot in the middle of everything."
      assumes: [inland]

  mask.danger.collateral.idea:
    - text: "{Hero} needs something long and strong, and there is a plane tree that {district} has been meeting under for two hundred years. {Person.First} walks to safety along it. Nobody claps."
      assumes: [land]
    - "{Hero} turns it aside from {person.first} and has no say in where it goes next. It goes through a shoemaker's, who had twelve weeks left on the loan."
    - text: The quickest way to {person.first} is through the water main. For nine days {district} carries buckets upstairs, and has a name for the buckets, and the name is {hero}.
      assumes: [engines]
    - '"That was my mother''s," says {person.first}, alive, looking at what {hero} used as a wedge. "You didn''t even ask." There was no time to ask. It does not seem worth saying.'
    - text: The front page shows {hero} in mid-air with a bus shelter in both hands. {Person.First}, who is breathing because of it, has been cropped out to make room for the estimate.
      assumes: [cars, newspapers, modern]
    - There was a mural by {place}, of everyone who lived there in one particular year. {Hero} brings {person.first} out through the middle of it. An old man is going through the pieces for his wife.
    - "{Hero} drops the footbridge in its way, and that saves {person.first}. It also makes the walk across {district} fifty minutes, and most of those who used it are old."
    - A wall comes away as {hero} drags {person.first} clear, and there behind it are twelve bunks and twelve people who are not supposed to be in {city}. Heads are already turning.
    - text: "{Hero} cuts the power to {district}, and {person.first} steps out unharmed. In four thousand freezers, the month's food begins to soften."
      assumes: [electricity]
    - text: "{Hero} promised the caretaker that whatever happened, the pigeon loft would be left alone. {Person.First} is safe. The birds go round and round the place where it was."
      assumes: [sky]
      tags: [animals]
    - text: It takes six parked cars to stop it. {Hero} sees {person.first} into an ambulance and then goes along the row, leaving a note under each wiper that still has a windscreen.
      assumes: [cars, modern]
    - text: The clock by {place} has been four minutes fast since the war, and all {district} has allowed for it. {Hero} brings it down to shield {person.first}. Everybody is late now, for everything.
      assumes: [steam, modern, future]
    - A woman had just finished setting out her stall, with the peaches in a pyramid. When {person.first} is safe, {hero} tries to pay, and has three coins and a button.
    - text: "{Hero} tells the crowd that it is safe to go back for their things, to get them out of the way of the rescue. {Person.First} lives. The things do not, and {district} remembers being lied to."
      assumes: [crowds]
    - "{Person.First} comes out without a scratch. The builders come the next morning, look at what {hero} leaned on, and give thirty families an hour to pack."
    - text: The brass band had left its instruments in a neat heap. It is the softest thing that {hero} can find to throw {person.first} at, and there will be no carnival this year.
      assumes: [steam, modern, whimsy]
    - "{Hero} opens the drains to give it somewhere to go, and {person.first} is saved. It comes up again in the cellar where {district} keeps its births, marriages and deeds."
    - text: They put a fence round {place}, and a sign with a date for reopening. {Person.First} goes by most days, grateful, and watches the date being painted over.
      assumes: [steam, modern, future]
    - text: "{Hero} commandeers a lorry and wrecks it, to good effect. The driver shakes {person.first}'s hand, says that of course a life is a life, and sits down on the step to ring his brother, whose lorry it was."
      assumes: [cars, phones]
    - text: The gardens behind {place} took thirty years of carried soil. {Hero} ploughs the length of them with {person.first} held overhead, and comes to rest in somebody's prize leeks.
      assumes: [land]
    - By evening {any_enemy} is standing in the wreckage at {place} with sleeves rolled up, promising to rebuild. Nobody asks {person.first}, who would have said that it was worth it.
    - text: The neighbours have a jar for things that {hero} breaks, and it has always been a joke. After {person.first} is carried out, somebody looks at the damage and quietly takes their money back.
      when: home_ground
      weight: 2
    - text: There was one generator left in {district}. {Hero} knows that, and knows what is plugged into it, and throws it anyway, because {person.first} is the one who is here.
      assumes: [electricity]
      when: wounded
      weight: 20
    - text: "{Person.First} gets away through the tunnel that {district} has been digging since the Downfall. It was a secret until {hero} took the lid off it."
      when: wounded
      weight: 20
    - text: "{Hero} saves {person.first} and is seen doing it. In the morning {villain} halves the ration for every household that had a view."
      weight: 20
    - text: They had rebuilt one wall at {place}, by hand, from bricks cleaned with spoons. {Hero} pushes it over to cover {person.first}'s escape. Someone picks up a brick and starts cleaning it.
      assumes: [old, steam, modern]
      when: wounded
      weight: 20
    - text: The winter's firewood was stacked by {place}, every stick of it somebody's furniture. It makes a barrier that lasts just long enough for {person.first}.
      assumes: [weather, old, steam, modern]
      when: wounded
      weight: 20
    - "{Hero} takes {person.first} out through a doorpost with five generations of children's heights cut in it. The family find the part from three feet to four."
    - A vat goes over as {hero} swings {person.first} clear. It had been maturing for fifteen years, and was to be a daughter's start in life. All {district} smells wonderful.
    - "{Hero} shouts for help with {person.first}, and uses the helper's real name. She had been living in {district} very quietly under another."
    - text: "{Hero} smothers it with the guild's great hanging, and {person.first} crawls out from under the hem. Three women went blind over that border."
      assumes: [old]
    - text: "{Hero} rolls the millstone into its path, and {person.first} lives. The nearest quarry is sixty miles off. Until then {district} will grind by hand, and think of {hero}."
      assumes: [old]
    - text: "{Hero} throws a girder into the great flywheel, and it stops a foot from {person.first}. So does the mill. Nine hundred hands are paid by the piece."
      assumes: [steam]
    - text: "{Hero} tears out a wall of cold blue drawers to get at {person.first}. They were where {district} kept the voices of its grandparents."
      assumes: [future]
    - text: "{Hero} gets {person.first} through and brings the passage down behind. Neighbours who lived ten steps apart are now a two-hour walk, and talk by knocking."
      assumes: [enclosed]
    - text: There is one tree in {district}, under its own lamp, and people put their names down to sit by it. It is just long enough to reach {person.first}.
      assumes: [enclosed]
    - text: "{Hero} breaks the rain tank to sweep {person.first} clear. There is water on every side of {district}, and until the autumn all that can be drunk will come by boat."
      assumes: [islands, sea, weather]
    - text: "{Hero} sends it down the well, and puts the lid on, and {person.first} is saved. The next bucket comes up black. It is four miles to the other well."
      assumes: [inland]
    - text: Everything that {district} had left to eat was hidden in one place. {Hero} needs something soft under {person.first}, and does not find out until the sacks burst.
      when: wounded
      weight: 20

  mask.danger.loss.idea:
    - text: "{Hero} has {person.first} by the sleeve, and it is a good grip. Afterwards {hero.they} still {hero.has/have} the sleeve."
      when: not losing
      tags: [death]
    - text: '"Get them first," says {person.first}, pointing, in such a sensible voice that {hero} does. It takes eleven seconds. There were ten.'
      when: not losing
      tags: [death]
    - text: People keep coming up to shake {hero}'s hand. Behind them, under a bit of hoarding, {person.first}'s phone has begun to ring, and the tune is something silly that a friend must have put on it.
      assumes: [phones]
      when: not losing
      tags: [death]
    - text: "{Hero} goes to the door that night and stands a little way off. Through the window someone is laying the table, and {hero} lets them finish before going over to knock."
      when: not losing
      tags: [death]
    - text: There were two voices calling, and {hero} went to the louder. {Person.First} had never liked to make a fuss.
      when: not losing
      tags: [death]
    - text: "{Hero} reaches {person.first} in time to be asked, \"Is everyone out?\" and to say yes. \"Oh, good,\" says {person.first}. {Hero} stays until the bearers ask, gently, for room."
      when: not losing
      tags: [death]
    - text: The list in {person.first}'s pocket says milk, stamps, ring Jo. {Hero} buys the milk and the stamps, and sits on the stairs at {home} with the telephone.
      assumes: [phones, modern]
      when: not losing
      tags: [death]
    - text: "{Person.First} sees {hero} coming and stops being afraid. That is what will not go away: the shoulders coming down, the beginning of a smile, and still twenty feet to go."
      when: not losing
      tags: [death]
    - text: They walk out together, talking. {Person.First} says that {person.they} will just sit down for a minute, and {hero} turns away to deal with the rest. When it is all dealt with, {person.first} is still sitting there.
      when: not losing
      tags: [death]
    - text: "{Hero} digs until the others stop helping, and then until they start again out of pity. They find {person.first} towards morning, a yard from where {hero} began, in the other direction."
      assumes: [land]
      when: not losing
      tags: [death]
    - text: '"I''ll come back for you," {hero} says, and does. It is the first time that keeping a promise has made no difference at all.'
      when: not losing
      tags: [death]
    - text: The paper gets {person.first}'s name wrong. {Self.First} rings up about it, and rings again, and is asked at last, "Are you family?" and cannot think what to say.
      assumes: [newspapers, phones]
      when: not losing
      tags: [death]
    - text: "{Hero} does everything right. The inquiry will say so, with diagrams, and {person.first}'s brother will cross the room to say so too. It would be easier to have made a mistake."
      assumes: [steam, modern, future]
      when: not losing
      tags: [death]
    - text: It is a small funeral, and {self.first} stands at the back. It turns out that {person.first} could do a very good impression of a goose. Everyone who speaks mentions it.
      when: not losing
      tags: [death]
    - text: After {last_lost}, {hero} worked out exactly what should have been done, and today does exactly that. {Person.First} needed the other thing.
      tags: [death]
      weight: 3
    - text: There are no funerals under {villain}. {Hero} carries {person.first} home through the curfew, by the widest and best-lit way, and no patrol finds the nerve to see it.
      when: not losing
      tags: [death]
      weight: 20
    - text: "{Person.First} had lived through the Downfall, and the cold after it, and had just found somewhere with a stove. {Hero} is held up at one barrier too many, and has the stove key now."
      when: [wounded, not losing]
      tags: [death]
      weight: 20
    - text: By morning {villain} has put {person.first}'s face on every wall, over the words "Where was {hero}?" It is a good likeness. {Hero} takes one down and keeps it.
      when: not losing
      tags: [death]
      weight: 20
    - text: '"Don''t you stop," says {person.first}, who can see how it is going to be. "Don''t you dare use me to stop." {Hero} finishes the job with that still in the air.'
      when: [wounded, not losing]
      tags: [death]
      weight: 20
    - "{Person.First} gets out alone, in the end, while {hero} is busy being wrong about where to look. They meet at the edge of the wreckage. Nobody says the word for what has gone, but it is {losing}."
    - '{Hero} says, "I promise," which there was no need to say. {Person.First} lives, and remembers it exactly, and that is how a rescue comes to cost {losing}.'
    - "It is over, and {person.first} is wrapped in a blanket, looking anywhere else. {Hero} keeps reaching for what used to be there, like a stair in the dark: {losing}."
    - There is a moment when {hero} could keep hold of {person.first} or of {losing}. It is no choice at all, and it will still be there at four every morning.
    - text: "{Hero} hesitates, only for a breath, and {person.first} sees it. The report says that there were no casualties. It has no box for {losing}."
      assumes: [steam, modern, future]
    - A week later {hero} calls on {person.first} with a speech prepared. It is heard politely, on the step. Some things can be carried back out of {place}, but not {losing}.
    - "Everyone else at {place} calls it a good result. {Hero} and {person.first} know what was left behind to get it, and {hero} writes it on the wall at {home}, low down: {losing}."
    - text: The passing bell gives one stroke for each year. {Hero} had not known how old {person.first} was, and stands there, willing it to go on.
      assumes: [old]
      when: not losing
      tags: [death]
    - text: '{Person.First}''s brass tally is still on the board at the works, on the side that means "in". The timekeeper will not move it, and {hero} is asked to.'
      assumes: [steam]
      when: not losing
      tags: [death]
    - text: "{Person.First}'s rooms have not been told. When {hero} calls, they have warmed the chair and started the supper, and ask if {person.they} will be long."
      assumes: [future]
      when: not losing
      tags: [death]
    - text: There are only so many places in {city}, and a list of couples waiting for one. A week after {person.first}, two people stop {hero} and cannot decide what to say.
      assumes: [enclosed]
      when: not losing
      tags: [death]
    - text: "{Hero} takes {person.first} home by boat, with the oars muffled, as is the custom. They can tell from the shore what that means, and it is a long way in."
      assumes: [islands, water]
      when: not losing
      tags: [death]
    - text: "{Person.First}'s people live three days off across the plain. {Hero} walks it, and for three days they are still happy, and {hero} does not hurry."
      assumes: [inland]
      when: not losing
      tags: [death]
    - text: When it is over, there is no {person.first}, and nothing to show which way. {Hero} goes on looking at the backs of heads for years.
      when: not losing
