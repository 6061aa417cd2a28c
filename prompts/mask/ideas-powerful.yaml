# Ideas for the King and the Ace.
game: mask

tables:
  mask.protected.city.idea:
    - text: It is cool at {place}, and smells of pears. The rest of {district} has been boiling its water since April.
      when: not wounded
    - text: The woman who does the floors at {place} takes three buses to get there. She is searched on the way out, and what she carries home is everything that was said.
      assumes: [cars]
    - There is a bowl of strawberries at {place} that is changed every hour, whether or not anyone has had one. The old ones are bleached before they go in the bin, so as not to encourage people.
    - text: You cannot hear sirens at {place}. It took a firm of specialists eight months, and they left a gap for birdsong.
      assumes: [electricity]
    - A brass plate thanks {person} for the gift of {place} to the people of {district}. The people may see it on the second Tuesday in February, by appointment.
    - The carpet at {place} is so deep that {hero}'s boots leave wet grey prints, like something that has crawled from a pond. A man follows at a tactful distance, removing them.
    - text: There is a model of {district} at {place}, under glass, with tiny trees. It takes a moment to see which streets have been left out.
      assumes: [roads]
    - The old stone from the public baths has turned up at {place}, as a floor. If you know where to look, you can still read DEEP END.
    - Nobody at {place} carries keys, money or a coat. There is always someone just behind them who does.
    - text: There are lamps burning at {place} in rooms that nobody is using. Outside, children from {district} sit along the railings to read by them.
      when: wounded
      weight: 20
    - text: They sweep the ash from {place} every quarter of an hour. The sweepers are paid in what is left on the plates, and there is a waiting list.
      when: wounded
      weight: 20

  mask.protected.villain.idea:
    - text: '"I don''t bribe people," says {person}. "I find out what their mother''s care home costs. Ask the next officer you meet how his mother is."'
      when: [diamonds, not met_before]
      weight: 6
    - text: '{Person} writes a figure on a card. "That is what it cost to make it go away. And this is what I made. I''d be ashamed not to do it again."'
      when: [diamonds, not met_before]
      weight: 6
    - text: '"I pay thirteen thousand wages in {district}," says {person}. "Bring me down on a Thursday, would you? Then you can explain to them about Friday."'
      when: [diamonds, not met_before]
      weight: 6
    - text: '"Yes, all of it," says {person}, "and some that you''ve missed. Now go outside and tell them. There''s a woman by the gate who has named her baby after me."'
      when: [hearts, not met_before]
      weight: 6
    - text: '"People need someone to be good," says {person}. "It needn''t be true, it need only be the same person every day. You of all people, in that mask." Then, warmly, as the camera comes up: "Smile."'
      assumes: [newspapers]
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
    - text: '"I''ve wanted to thank you," says {person}. "While they are all looking up at you, nobody looks at the paperwork."'
      when: not met_before
    - text: '{Person} listens to the whole charge, and corrects one of the figures upward. "Was there anything else? Only someone will have to show you out, and they go off at six."'
      when: not met_before
    - text: '"{Villain} wants to be feared, and someone has to do the invoices," says {person}. "There''s a house by the sea for you, if you stay down. I''ve seen it. It has a pear tree."'
      assumes: [sea]
      when: met_before
    - text: '"I used to have to pretend," says {person}. "All those lunches. Now I just point at things. I thought I''d enjoy it more, and then I did."'
      when: met_before
    - text: '"I have kept four streets standing by being useful to {villain}," says {person}. "How many have you kept, by being right?"'
      assumes: [roads]
      when: met_before
    - text: '"Do sit, you look dreadful," says {person}. "I shan''t ring anyone. The reward goes up every week, and I am letting you mature."'
      when: met_before

  mask.private.quiet.idea:
    - text: They share a bag of chips. {Person.First} says that work is fine, work is busy, they have had a second shredder put in. Then {person.they} {person.asks/ask} whether {hero} ever takes on things that have not happened yet.
      when: not fallen
    - text: '"It''s the flowers," says {person.first}. "We send a wreath whenever there''s an accident in {district}. Last week I saw the order, and it was dated the day before."'
      when: not fallen
    - text: They talk about the best way to cook rice. When {person.first} has gone there is a cloakroom ticket on the ground, placed exactly square to the edge of a slab.
      when: not fallen
    - text: "{Person.First} remembers when you could swim in {district}, and thinks that you could again. It would take only one person to be gone. A car slows down outside, and {person.first} starts on about the weather."
      assumes: [cars, weather]
      when: not fallen
    - text: '{Person.First} wants to know, for a friend, how long someone can go on just doing their job before it counts. {Hero} asks how long it has been. "Six years in May."'
      when: not fallen
    - text: '{Person.First} has brought an envelope, and holds it for the whole hour, and takes it home again. "I wanted to see if I could get it this far," {person.they} {person.says/say}.'
      when: not fallen
    - text: "They agree on a signal: a geranium, moved from one end of a sill to the other. {Person.First} does not own a geranium, and seems cheered to have something to do."
      when: not fallen
    - text: '"There''s a meeting every month that isn''t in the diary," says {person.first}. "I only know because of the biscuits. It used to be for three, and now it''s for twelve."'
      when: not fallen
    - '"They''ve taken {fallen}''s name off the door," says {person.first}. "They used the same screws for the new one." Still, {person.they} {person.has/have} begun sleeping through the night.'
    - text: "{Person.First} still lowers {person.their} voice to say {fallen}. They practise it together, louder each time, until a pigeon leaves."
      assumes: [sky]
    - text: People in {district} have started complaining again, about drains and buses, at the tops of their voices. Under {fallen} nobody dared. {Person.First} says that it is like hearing the birds come back.
      assumes: [cars]

  mask.private.secret.idea:
    - "{Person.First} has known for three years, and has had a rise in each of them. Then on Monday {enemy} remembered {person.their} birthday, and was so nice about it that something snapped."
    - Only two people could know this, and the other is {enemy}. {Person.First} has a bag in a locker at the coach station, and has watered the plants.
    - '"When it comes out, I''m in it too," says {person.first}. "Page six. Don''t leave that part out. I want someone to have read it."'
    - "{Person.First} came by it through being thought too dull to send out of the room. It is all written down on the backs of raffle tickets, in order."
    - There is one condition. The driver, the cook and the lad on the gate are to be warned a day ahead. {Person.First} has written out their names, and not {person.their} own.
    - '{Person.First} makes {hero} say it back twice, like a shopping list. "I was fond of {enemy}, you know. I''d like it to be quick."'
    - It was meant to be insurance, for {person.first}'s old age. But {person.they} went by the school in {district} at home time, and did a sum about how old they would all be by then.
    - '{Person.First} asks to see {hero}''s face first. It is only fair. Then, as the hand goes up to the mask: "No, don''t. I just wanted to know that you would."'

  mask.private.topple.idea:
    - "{Hero} does not raise a hand, only says one sentence, quietly, in the middle of a dinner. {Enemy} laughs and looks round the table, and everyone is very busy with the fish."
    - text: "{Enemy} makes ten telephone calls while {hero} waits. The first is answered by a secretary. The last just rings."
      assumes: [phones]
    - text: By breakfast it is pinned to every door in {district}. {Enemy} comes down the steps as usual and stands by the car, and it is some time before {enemy.they} {enemy.understands/understand} that nobody is going to open it.
      assumes: [cars]
    - "{Hero} gives it to the person whom {enemy} hurt first, and walks behind her all the way to the courthouse. She has bought a hat for it."
    - text: '"What do you want?" says {enemy}, and goes on saying it, with larger and larger numbers. {Hero} opens the window so that they can both hear the vans arrive.'
      assumes: [cars]
    - "{Hero} offers {enemy} until noon to own up. {Enemy} spends the time trying to destroy the proof, in front of the witnesses whom {hero} had invited for half past eleven."
    - It ends in a small room with a bad chair. An official asks {enemy} to spell {enemy.their} name, and it is the first time in thirty years that anyone has needed to.
    - The staff go first, by the front entrance, in their own coats. {Person.First} is last, and turns off the lights. {Hero} stays in the dark with {enemy} until the knock comes.

  mask.sacrifice.hero.idea:
    - text: '{Ally.First} walks in to see {enemy} with a microphone taped under one arm, knowing that it will be found. All {district} hears what {enemy} does about it. The last clear words are, "Did you get that?"'
      assumes: [electricity]
      tags: [death]
    - text: '{Ally.First} confesses to a part in all of it, which is a lie, so as to be able to name {enemy} under oath. They get thirty years each. "Don''t visit," says the note. "You''d be recognised."'
      tags: [captivity]
    - text: There is a door that locks only from the inside, and {ally.first} gets {enemy} to the wrong side of it. "It's all right," {ally.they} {ally.says/say} through the steel. "I had a big lunch."
      tags: [death]
    - "By morning {enemy} is finished and {ally.first} is nowhere. At {home} there is a parcel on the step: a spare key, a good torch, and instructions for a plant."
    - '"You''d have stopped me," says the message, "so I''ve told you Thursday." It is Wednesday. Across {district}, the lights in {enemy}''s windows are going out floor by floor.'
    - text: "{Ally.First} takes the job that {enemy} has always offered, and is spat at in the street for it, and pulls the whole thing down from underneath. Only {hero} will ever know. That was the condition."
      assumes: [roads]
    - text: '{Ally.First} borrows the mask for one night, and {enemy} throws everything at it, in front of witnesses. It comes back in a police envelope. Inside the band is written, "Bit tight."'
      assumes: [police]
      tags: [death]
    - They have chips on the wall as usual, and {ally.first} pays, which is not usual. {Hero} works it out an hour later, running. By then {enemy} has fallen, and there is nobody to shout at.
