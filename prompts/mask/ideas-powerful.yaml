# Ideas for the King and the Ace.
game: mask

tables:
  mask.protected.city.idea:
    - text: It is cool at {place}, and smells of pears. The rest of {district} has been boiling its water for five months.
      when: not wounded
    - The woman who does the floors at {place} walks two hours to get there. She is searched on the way out, and what she carries home is everything that was said.
    - There is a bowl of strawberries at {place} that is changed every hour, whether or not anyone has had one. The old ones are salted before they are thrown out, so as not to encourage people.
    - text: You cannot hear sirens at {place}. It took a firm of specialists eight months, and they left a gap for birdsong.
      assumes: [electricity]
    - A brass plate thanks {person} for the gift of {place} to the people of {district}. The people may see it on one morning a year, by appointment.
    - The carpet at {place} is so deep that {hero}'s boots leave wet grey prints, like something that has crawled from a pond. A man follows at a tactful distance, removing them.
    - There is a model of {district} at {place}, under glass, with tiny trees. It takes a moment to see whose homes have been left out.
    - text: The old stone from the public baths has turned up at {place}, as a floor. If you know where to look, you can still read DEEP END.
      assumes: [steam, modern]
    - Nobody at {place} carries keys, money or a coat. There is always someone just behind them who does.
    - text: There are lamps burning at {place} in rooms that nobody is using. Outside, children from {district} sit along the railings to read by them.
      when: wounded
      weight: 20
    - text: They sweep the ash from {place} every quarter of an hour. The sweepers are paid in what is left on the plates, and there is a waiting list.
      when: wounded
      weight: 20
    - text: They burn wax at {place}, in the daytime. The rest of {district} has tallow, and in a bad month has to choose between seeing and eating it.
      assumes: [old]
    - text: The curtains at {place} are white. It takes nine laundresses, who live under the chimneys that paid for them.
      assumes: [steam]
    - text: Nothing at {place} speaks, glows or knows your name. The doors have handles. It is the most expensive thing that {hero} has ever seen.
      assumes: [future]
    - text: There is a room at {place} with nothing in it at all. Guests are taken to look. In {district}, forty people would sleep there, in shifts.
      assumes: [enclosed]
    - text: There is a lawn at {place}. The soil came by boat, and there is a small island that is now bare rock, with people still on it.
      assumes: [islands, water]
    - text: A fountain plays all day at {place}, behind a wall. People come from across {district} with their empty jars, to listen.
      assumes: [inland]

  mask.protected.villain.idea:
    - text: "\"I don't bribe people,\" says {person}. \"I find out what their mother's nursing costs. Ask the next guard you meet how his mother is.\""
      when: [diamonds, not met_before]
      weight: 6
    - text: '{Person} writes a figure on a card. "That is what it cost to make it go away. And this is what I made. I''d be ashamed not to do it again."'
      when: [diamonds, not met_before]
      weight: 6
    - text: "\"I pay half the wages in {district},\" says {person}. \"Bring me down on a Thursday, would you? Then you can explain to them about Friday.\""
      when: [diamonds, not met_before]
      weight: 6
    - text: '"Yes, all of it," says {person}, "and some that you''ve missed. Now go outside and tell them. There''s a woman by the gate who has named her baby after me."'
      when: [hearts, not met_before]
      weight: 6
    - text: "\"People need someone to be good,\" says {person}. \"It needn't be true, it need only be the same person every day. You of all people, in that mask.\" Then, warmly, as the doors open: \"Smile.\""
      when: [hearts, not met_before]
      weight: 6
    - text: '"The ones I hurt write to apologise," says {person}. "They think they must have misunderstood. I answer every letter by hand."'
      when: [hearts, not met_before]
      weight: 6
    - text: '"I never threaten anyone in a mask," says {person}. "I have a list of people who have never heard of you. Each time you annoy me, I go down one."'
      when: [spades, not met_before]
      weight: 6
    - text: '{Person} peels an apple in one piece. "There were four of us in this trade, and a funeral a week. Now there''s me. Which of the other three would you like back?"'
      when: [spades, not met_before]
      weight: 6
    - text: '"You carry them out, and that''s lovely," says {person}. "Then they need a loan, and a roof, and a word with someone. I think of you as a supplier."'
      when: [spades, not met_before]
      weight: 6
    - text: "\"I've wanted to thank you,\" says {person}. \"While they are all looking up at you, nobody looks at the accounts.\""
      when: not met_before
    - text: '{Person} listens to the whole charge, and corrects one of the figures upward. "Was there anything else? Only someone will have to show you out, and they go off at six."'
      when: not met_before
    - text: "\"{Villain} wants to be feared, and someone has to do the accounts,\" says {person}. \"There's a quiet house for you, if you stay down. I've seen it. It has a pear tree.\""
      when: met_before
    - text: "\"I used to have to pretend,\" says {person}. \"All those dinners. Now I just point at things. I thought I'd enjoy it more, and then I did.\""
      when: met_before
    - text: "\"I have kept four hundred homes standing by being useful to {villain},\" says {person}. \"How many have you kept, by being right?\""
      when: met_before
    - text: "\"Do sit, you look dreadful,\" says {person}. \"I shan't call anyone. The reward goes up every week, and I am letting you mature.\""
      when: met_before
    - text: '"You may certainly bring a complaint," says {person}. "The court sits at the next quarter day, in my hall. I shall try to come to it with an open mind."'
      assumes: [old]
      when: not met_before
    - text: '"Eleven fingers a year," says {person}. "I had a man cost the guard rails, and I had him cost the fingers. It wasn''t close."'
      assumes: [steam]
      when: not met_before
    - text: '"They all agreed to it," says {person}. "So did you. It was when you opened the door to come in."'
      assumes: [future]
      when: not met_before
    - text: '"Take a deep breath before you begin," says {person}. "Good, isn''t it? That''s one of mine."'
      assumes: [enclosed]
      when: not met_before
    - text: '"I keep nobody here," says {person}. "Anyone may leave whenever they like. I merely own the boats."'
      assumes: [islands, water]
      when: not met_before

  mask.private.quiet.idea:
    - text: They share a bag of chips. {Person.First} says that work is fine, work is busy, they have had a second shredder put in. Then {person.they} {person.asks/ask} whether {hero} ever takes on things that have not happened yet.
      assumes: [modern]
      when: not fallen
    - text: '"It''s the flowers," says {person.first}. "We send a wreath whenever there''s an accident in {district}. Last week I saw the order, and it was dated the day before."'
      when: not fallen
    - text: They talk about the best way to cook rice. When {person.first} has gone there is a small key on the ground, placed exactly square to the edge of a slab.
      when: not fallen
    - text: "{Person.First} remembers when you could leave a door open in {district}, and thinks that you could again. It would take only one person to be gone. Footsteps slow down nearby, and {person.first} starts on about the price of eggs."
      when: not fallen
    - text: "{Person.First} wants to know, for a friend, how long someone can go on just doing their job before it counts. {Hero} asks how long it has been. \"Six years next month.\""
      when: not fallen
    - text: "{Person.First} has brought a sealed packet, and holds it for the whole hour, and takes it home again. \"I wanted to see if I could get it this far,\" {person.they} {person.says/say}."
      when: not fallen
    - text: "They agree on a signal: a geranium, moved from one end of a sill to the other. {Person.First} does not own a geranium, and seems cheered to have something to do."
      assumes: [whimsy]
      when: not fallen
    - text: "\"There's a meeting every month that isn't written down,\" says {person.first}. \"I only know because of the cups. It used to be for three, and now it's for twelve.\""
      when: not fallen
    - "\"They've taken {fallen}'s name off the door,\" says {person.first}. \"They used the same nails for the new one.\" Still, {person.they} {person.has/have} begun sleeping through the night."
    - "{Person.First} still lowers {person.their} voice to say {fallen}. They practise it together, louder each time, until somebody bangs on a wall."
    - People in {district} have started complaining again, about drains and prices, at the tops of their voices. Under {fallen} nobody dared. {Person.First} says that it is like hearing a sick friend ask for food.
    - text: "{Person.First} melts the wax for the great seal, and knows how much a week's business takes. Lately it has been twice that, and the extra is used at night."
      assumes: [old]
      when: not fallen
    - text: '"There are nine minutes missing from last month," says {person.first}. "From everything, all over {district}. I had a cup in my hand, and then it was washed."'
      assumes: [future]
      when: not fallen
    - text: "{Person.First} keeps the count of the air, and it is out. Sixty more people are breathing in {city} than live here."
      assumes: [enclosed]
      when: not fallen
    - text: "{Person.First} has watched one boat go out low in the water every week and come back high. There is nothing that way but the rock where nobody lives."
      assumes: [islands, water]
      when: not fallen

  mask.private.secret.idea:
    - "{Person.First} has known for three years, and has been paid more in each of them. Then last week {enemy} remembered {person.their} birthday, and was so nice about it that something snapped."
    - Only two people could know this, and the other is {enemy}. {Person.First} has a bag packed and left with a friend, and has watered the plants.
    - '"When it comes out, I''m in it too," says {person.first}. "Page six. Don''t leave that part out. I want someone to have read it."'
    - "{Person.First} came by it through being thought too dull to send out of the room. It is all written down on the backs of laundry lists, in order."
    - There is one condition. The porter, the cook and the lad on the gate are to be warned a day ahead. {Person.First} has written out their names, and not {person.their} own.
    - "{Person.First} makes {hero} say it back twice, like a child sent on an errand. \"I was fond of {enemy}, you know. I'd like it to be quick.\""
    - It was being saved for {person.first}'s old age. But {person.they} went by some children playing in {district}, and did a sum about how old they would all be by then.
    - '{Person.First} asks to see {hero}''s face first. It is only fair. Then, as the hand goes up to the mask: "No, don''t. I just wanted to know that you would."'
    - "{Person.First} nursed {enemy} through a fever, and heard it on the third night. It is a shabby way to have come by a thing, and {person.they} {person.has/have} waited for a better."
    - text: It was under a psalm. The skin had been scraped and used again, but {person.first} happened to hold it up to the candle.
      assumes: [old]
    - text: It was wiped from everywhere, except a floor polisher that nobody thought of as a witness. {Person.First} has brought the polisher.
      assumes: [future, whimsy]

  mask.private.topple.idea:
    - "{Hero} does not raise a hand, only says one sentence, quietly, in the middle of a dinner. {Enemy} laughs and looks round the table, and everyone is very busy with the fish."
    - text: "{Enemy} makes ten telephone calls while {hero} waits. The first is answered by a secretary. The last just rings."
      assumes: [phones]
    - By breakfast it is pinned to every door in {district}. {Enemy} comes down the steps as usual and stands at the gate, and it is some time before {enemy.they} {enemy.understands/understand} that nobody is going to open it.
    - "{Hero} gives it to the person whom {enemy} hurt first, and walks behind her all the way to the courthouse. She has bought a hat for it."
    - "\"What do you want?\" says {enemy}, and goes on saying it, with larger and larger numbers. {Hero} opens the window so that they can both hear the boots arrive."
    - "{Hero} offers {enemy} until noon to own up. {Enemy} spends the time trying to destroy the proof, in front of the witnesses whom {hero} had invited for half past eleven."
    - It ends in a small room with a bad chair. An official asks {enemy} to spell {enemy.their} name, and it is the first time in thirty years that anyone has needed to.
    - The staff go first, by the front entrance, in their own coats. {Person.First} is last, and turns off the lights. {Hero} stays in the dark with {enemy} until the knock comes.
    - "{Hero} tells each of {enemy}'s friends, privately, that one of the others has already talked. None has. By evening there is a queue."
    - text: They break {enemy}'s seal on the market anvil, as the law requires. It takes one blow. The smith, who has reasons, gives it nine.
      assumes: [old]
    - text: It goes out to everyone at once. {Enemy} walks briskly towards the door, as {enemy.they} {enemy.has/have} all {enemy.their} life, and it does not open.
      assumes: [future]
    - text: There is nowhere to banish anyone to, in {city}. {Enemy} is given a bunk, a number and a turn at the filters, between two people who remember.
      assumes: [enclosed]
    - text: "{Enemy} gets away by night, in a fast boat. {Hero} has been round first. At one island after another, nobody will take the rope."
      assumes: [islands, water]

  mask.sacrifice.hero.idea:
    - text: '{Ally.First} walks in to see {enemy} with a microphone taped under one arm, knowing that it will be found. All {district} hears what {enemy} does about it. The last clear words are, "Did you get that?"'
      assumes: [electricity]
      tags: [death]
    - text: '{Ally.First} confesses to a part in all of it, which is a lie, so as to be able to name {enemy} under oath. They get thirty years each. "Don''t visit," says the note. "You''d be recognised."'
      tags: [captivity]
    - text: There is a door that locks only from the inside, and {ally.first} gets {enemy} to the wrong side of it. "It's all right," {ally.they} {ally.says/say} through it. "I had a good dinner."
      tags: [death]
    - "By morning {enemy} is finished and {ally.first} is nowhere. At {home} there is a parcel on the step: a spare key, a good lamp, and instructions for a plant."
    - '"You''d have stopped me," says the message, "so I''ve told you Thursday." It is Wednesday. Across {district}, the lights in {enemy}''s windows are going out floor by floor.'
    - "{Ally.First} takes the job that {enemy} has always offered, and is spat at by old friends for it, and pulls the whole thing down from underneath. Only {hero} will ever know. That was the condition."
    - text: "{Ally.First} borrows the mask for one night, and {enemy} throws everything at it, in front of witnesses. It comes back folded, by way of a stranger. Inside the band is written, \"Bit tight.\""
      tags: [death]
    - They share a pie on the wall as usual, and {ally.first} pays, which is not usual. {Hero} works it out an hour later, running. By then {enemy} has fallen, and there is nobody to shout at.
    - text: The charge can be brought only by someone who will carry the hot iron for it. {Ally.First} carries it the nine paces, and three more to lay it in front of {enemy}, and does not outlive the fever.
      assumes: [old]
      tags: [death]
    - text: '{Ally.First} takes {enemy}''s whole secret through the outer door, where it cannot be fetched back. There are two knocks from the other side, which in {city} means "all well".'
      assumes: [enclosed]
      tags: [death]
    - text: "{Enemy} needs a pilot for the bar, and {ally.first} offers. {Ally.They} {ally.has/have} known where that rock is since {ally.they} {ally.was/were} six."
      assumes: [sea]
      tags: [death, drowning]
