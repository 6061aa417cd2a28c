# Ideas for the Jack and the Queen.
game: mask

tables:
  mask.peaceful.city.idea:
    - text: Every Friday six men come to collect from the stalls by {person.first}'s door, and every Friday {person.first} stands in the way. It is Thursday. {Person.They} {person.is/are} binding up a hand that has not healed from last week.
      when: [clubs, not met_before]
      weight: 6
    - text: The last tenant in a condemned building is ninety and will not go. {Person.First} has held the stairs for three nights, and asks {hero} only to take over for long enough to have a wash.
      when: [clubs, not met_before]
      weight: 6
    - text: "{Person.First} has drawn the plan on a napkin. There are thirty crosses for the other side and one circle. With some embarrassment, {person.they} {person.adds/add} a second circle."
      when: [clubs, not met_before]
      weight: 6
    - text: Someone is taking the night workers' wages on their way home, and has friends. {Person.First} has challenged them all to come and discuss it, and did not expect them to accept.
      when: [clubs, not met_before]
      weight: 6
    - text: "{Person.First} has a notebook of everything {hero} has ever done, with marks out of ten. At the back are {person.their} own attempts. The highest is a three, and it involved a stretcher."
      when: [diamonds, not met_before]
      weight: 6
    - text: "{Person.First} tried to help someone last week, and it worked, and the person screamed at the sight of {person.them}. {Person.They} {person.has/have} not tried since."
      when: [diamonds, not met_before]
      weight: 6
    - text: "{Person.First} has the name picked out, and the boots. What {person.they} cannot do is the first step forward when somebody shouts."
      when: [diamonds, not met_before]
      weight: 6
    - text: '"I keep getting there early," says {person.first}, "and then I don''t know whether it''s started." Twice now {person.they} {person.has/have} rescued someone who was waiting for a friend.'
      when: [diamonds, not met_before]
      weight: 6
    - text: "{Person.First} talks for twenty minutes about a door that sticks. It is only when {hero} offers to look at it that it turns out there has been no door, and no room behind it, for five months."
      when: [hearts, not met_before]
      weight: 6
    - text: "{Person.First} has brought two buns, from habit, and the other person has been gone a year today. \"You'd better have it,\" {person.they} {person.says/say}. \"I can't stand currants.\""
      when: [hearts, not met_before]
      weight: 6
    - text: Everyone in {district} says that they don't know what they would do without {person.first}. {Person.First} has the fare out of {city} in one pocket, and has been coming here every night to not use it.
      when: [hearts, not met_before]
      weight: 6
    - text: There is a voicemail that {person.first} has not played. It is twenty seconds long and five months old, and {person.they} would like somebody to be there.
      assumes: [phones]
      when: [hearts, not met_before]
      weight: 6
    - text: "{Person.First} has a name, an address and the time that the man comes out to lock up. It is almost certainly the right man. His daughter does her lessons in the front room."
      when: [spades, not met_before]
      weight: 6
    - text: The bag at {person.first}'s feet clinks when it is moved. "The building will be empty," {person.they} {person.says/say}. {Hero} happens to know about the cleaner who sleeps there.
      when: [spades, not met_before]
      weight: 6
    - text: "{Person.First} has done it properly for six years, with petitions. Today the last one came back, and {person.they} {person.has/have} given away the cat and paid the rent to the end of the week."
      when: [spades, not met_before]
      weight: 6
    - text: '"I''m not asking permission," says {person.first}, who has picked the one spot in {district} where {hero} was sure to come by, and has waited there two hours.'
      when: [spades, not met_before]
      weight: 6
    - text: '{Person.First} has not slept, and has buttoned {person.their} coat wrong. "I don''t need help," {person.they} {person.says/say}. "I just wanted to tell someone what I don''t need help with."'
      when: not met_before
    - text: '{Person.First} has rehearsed this, and gets as far as "Dear {hero}." The rest comes out in the wrong order, worst part first.'
      when: not met_before
    - text: It is so quiet at {place} that they can hear each other swallow. {Person.First} lays out the whole trouble with plum stones, and keeps moving the one that is {person.themself} to the edge.
      when: not met_before
    - text: "{Person.First} has asked everyone else already. There is a list, and {hero} is on it below a cousin and a man who reads palms."
      when: not met_before
    - text: "{Person.First} has nine people living in one room, and has told each of them that {person.they} ate earlier. What {person.they} {person.needs/need} is ten minutes of not being in charge."
      when: met_before
    - text: "{Person.First} went through the wreckage after the Downfall, and found a torn piece of the mask. It has been washed, and pressed, and kept in a book of recipes."
      when: met_before
    - text: "{Person.First} has been going out at night and being seen, in roughly the right colours, so that {district} would think {hero} was still about. It has cost two teeth."
      when: met_before
    - text: They took {person.first} in for three days and asked one question. "I didn't know the answer," {person.they} {person.says/say}. "I'd like to think that wasn't the only reason."
      when: met_before
    - text: The quarrel over the widow's house is to be settled by combat, and the other side has hired a man like a barn door. {Person.First} has told her that she has a champion. The rules allow two.
      assumes: [old]
      when: [clubs, not met_before]
      weight: 6
    - text: "{Person.First} has built a rescuing apparatus out of a mangle and two boilers. It has yet to be got down the stairs. What {person.they} cannot find in any manual is what to say to people."
      assumes: [steam, engines, whimsy]
      when: [diamonds, not met_before]
      weight: 6
    - text: '{Person.First} paid to have one afternoon forgotten, and has just found the receipt. There is a box for the reason, and in {person.their} own writing it says "Do not ask for it back."'
      assumes: [future]
      when: [hearts, not met_before]
      weight: 6
    - text: "{Person.First} has traced the pipe that takes the air to one particular bedroom, and has brought a rag of just the right size. It serves the room next door as well."
      assumes: [enclosed]
      tags: [death]
      when: [spades, not met_before]
      weight: 6
    - text: "{Person.First} has rowed from the farthest island to ask, and cannot unbend {person.their} fingers. Out there they drew lots for who should go, and do not expect anything."
      assumes: [islands]
      when: not met_before
      weight: 2
    - text: "{Person.First} puts a knotted cord in front of {hero}. It is the depth of water in the well, week by week. Somebody with a deeper well has a very green garden."
      assumes: [inland]
      when: not met_before
      weight: 2
    - text: "{Person.First} has kept a list of who did what during the Downfall, the good on one side and the bad on the other. Most names are on both. {Person.They} would like {hero} to take it away."
      when: met_before

  mask.peaceful.hero.idea:
    - text: They stand back to back, and it is a shambles until {person.first} starts calling out "Duck" a moment before {hero} would have. Afterwards they share one cold wet cloth.
      when: [clubs, not met_before]
      weight: 6
    - text: "{Hero} stays half a step behind, where {person.first} cannot see and the other side can. It is {person.first}'s fight, and {person.they} {person.wins/win} it, and only later {person.asks/ask} about the half step."
      when: [clubs, not met_before]
      weight: 6
    - text: It goes badly for ten minutes. Then {hero} leaves one side wide open, without looking, and {person.first} is there.
      when: [clubs, not met_before]
      weight: 6
    - text: "{Hero} teaches the part that is never in the stories: say your name, ask theirs, tell them what you are about to do. {Person.First} practises on a doorpost until it sounds true."
      when: [diamonds, not met_before]
      weight: 6
    - text: '{Hero} takes {person.first} on a tour of {district}''s dents. "That was me. That was me. That one I was trying to wave." By the fifth, {person.first} is standing up straighter.'
      when: [diamonds, not met_before]
      weight: 6
    - text: '"Eat first," says {hero}. "Go home after. Have one person who is allowed to tell you no." {Person.First} asks who {hero}''s is, and the lesson ends there.'
      when: [diamonds, not met_before]
      weight: 6
    - text: "{Hero} thinks of six useful things to say and, with an effort like lifting an anvil, says none of them. Towards morning {person.first} asks, \"And you?\" and gets a true answer."
      when: [hearts, not met_before]
      weight: 6
    - text: They do it side by side, looking at the view, because some things cannot be said to a mask. {Hero} admits to sometimes hearing a cry and finishing breakfast.
      when: [hearts, not met_before]
      weight: 6
    - text: "{Hero} cannot mend it, and says so. {Person.First} lets out a long breath. Everybody else has had a suggestion."
      when: [hearts, not met_before]
      weight: 6
    - text: "\"All right,\" says {hero}. \"I'll come too, and you can do it in front of me.\" They get as far as the second corner."
      when: [spades, not met_before]
      weight: 6
    - text: "{Hero} stands in the way and keeps both hands down. {Person.First} hits {hero.them} twice, properly, and then holds on to the same spot and shakes."
      when: [spades, not met_before]
      weight: 6
    - text: "{Hero} tells {person.first} about the night {hero.they} nearly did the same, with the way there, which {hero.they} still {hero.knows/know} by heart. They agree to knock for each other when it gets bad."
      when: [spades, not met_before]
      weight: 6
    - text: It takes until the bakers are up, and {hero} does less of it than {person.first} will always say. At the end {person.first} shows {hero} which door to knock at. "Any hour. I mean it."
      when: not met_before
    - text: "{Hero} asks what {person.first} would do with one more pair of hands, and then is that pair of hands, and does not improve the plan. It is oddly restful."
      when: not met_before
    - text: Halfway through, {hero} gets something badly wrong, and {person.first} says so. Nobody has in months. They are friends from about then.
      when: not met_before
    - text: '{Hero} starts to apologise for the Downfall. {Person.First} says, "Hold this," and it is a bowl of soup, and it is hard to go on with both hands full.'
      when: met_before
    - text: They draw {city} in the dust and put a button wherever someone would still open a door. They run out of buttons.
      when: met_before
    - text: '"Sleep," says {person.first}. "I''ll watch." {Hero} explains why that is impossible, and wakes nine hours later under a coat.'
      when: met_before
    - text: "{Hero} mends {person.first}'s window, badly, and {person.first} mends the mask, well. Neither mentions {villain} until both jobs are done, and then it takes only a nod."
      when: met_before
    - text: When it is done, {person.first} cuts a notched stick down the middle and gives {hero} half. Whoever sends theirs, the other comes. It is how {person.their} family does for wool.
      assumes: [old]
      when: not met_before
    - text: "{Person.First} switches off everything that listens, which takes some time, and {hero} does the same. Neither has been alone with anyone for years. It goes quickly after that."
      assumes: [future]
      when: not met_before
    - text: They find that they have been avoiding the same person for years, and for the same reason. It saves a good deal of explaining.
      when: not met_before
    - text: They take an oar each, and go round in a circle until {hero} learns to pull less. By the far side they have settled the whole thing.
      assumes: [water]
      when: not met_before
    - text: "{Person.First} knows a spot behind the warm pipes where {villain} cannot hear. It is the size of a bed. They plan the freeing of {city} with their knees touching."
      assumes: [enclosed]
      when: met_before
    - text: '"I did blame you," says {person.first}. "I did it for nine days, thoroughly, and now it''s done." {Hero} asks what it was like, and is told, and feels better than for weeks.'
      when: met_before

  mask.peaceful.villain.idea:
    - text: Quietly, somebody signs a lease on a room with no furniture and one window. The window looks on to {home}.
      when: not wounded
    - text: Every locksmith in {district} has been offered work a long way off, at excellent pay. The last one leaves tonight.
      when: not wounded
    - text: A clerk who was passed over for promotion is taken to dinner and, for the first time in years, listened to. By the pudding he has drawn every way into the treasury on the cloth.
      when: not wounded
    - text: Someone is buying up the rubble from {hero}'s rescues, by the ton, and having it laid out in a warehouse exactly as it fell.
      when: not wounded
    - text: At ten past three all the lights in {district} go off for one second. It is a test, and it is passed.
      assumes: [electricity]
      when: not wounded
    - text: "A polite caller has been visiting the people whom {hero} saved, taking notes. There is only one question: what did {hero.they} look at first?"
      when: not wounded
    - text: A tailor receives an order for four hundred armbands, paid in advance. The design will follow.
      when: not wounded
    - text: A long way down, a pick breaks through into a space that is on no plan. Someone who has waited years for this takes off one glove to feel the draught.
      when: not wounded
    - text: A new card goes into a long drawer. It says {person}, and today's date, and "would come if called".
      when: not wounded
    - text: "{Villain} knows about {place}, and lets it be. It is useful to have all the hope in {district} kept in one spot."
      weight: 20
    - text: By morning it is an offence in {district} to look up. The notice gives no reason, and everyone knows the reason.
      when: wounded
      weight: 20
    - text: While they talk, {villain} has the names taken off every corner. People who cannot say where they are cannot call for help.
      weight: 20
    - text: "{Villain} has the names of the saved copied out, with addresses, and sends each of them a small plant. There is no message."
      weight: 20
    - text: A stranger has been paying well for old charters, and scraping them. It is the seals that are wanted.
      assumes: [old]
      when: not wounded
    - text: Twenty foundries each receive an order for one part. None of the parts is alarming by itself.
      assumes: [steam]
      when: not wounded
    - text: Every lock in {district} accepts a small improvement overnight. The notes say only that it will be more helpful to its owner.
      assumes: [future]
      when: not wounded
    - text: Someone is walking the whole edge of {city} with a small hammer, tapping, and chalking a ring wherever it sounds thin.
      assumes: [enclosed]
      when: not wounded
    - text: The channel markers are being moved, a yard a night. The pilots put it down to getting old.
      assumes: [islands]
      when: not wounded
    - text: Somebody has bought next year's harvest, and the one after, and has not asked about barns.
      assumes: [inland]
      when: not wounded
    - text: It is given out that no more than three people in {district} may eat at one table. Families of four are advised to choose.
      when: wounded
      weight: 20

  mask.personal.city.idea:
    - text: "{Person.First} tells the one about {self.first}, aged six, standing all afternoon over a drain with a duckling down it. \"Wouldn't come in for supper. Wouldn't fetch anyone. Just stood there, so it would have company.\""
      assumes: [whimsy]
      when: [clubs, not met_before]
      weight: 6
    - text: '{Person.First} has been clearing out a cupboard, and has brought a school report. "Takes too much on," it says. "Must learn that other children can carry the paint."'
      assumes: [steam, modern, future]
      when: [clubs, not met_before]
      weight: 6
    - text: "{Person.First} looks {self.first} over as if checking a jug for cracks, and says nothing, and produces something to eat. It was the same after the business with the ladder, twenty years ago."
      when: [clubs, not met_before]
      weight: 6
    - text: '{Person.First} has told the office that {self.first} has a bad back, a sick aunt and jury service. "You''ll need to learn the aunt," {person.they} {person.says/say}, and {person.hands/hand} over a page of notes.'
      assumes: [modern]
      when: [diamonds, not met_before]
      weight: 6
    - text: "{Self.First} is paid to answer complaints about drains. For two months {person.first} has been doing half of them, in {self.first}'s style, and has won {self.them} a commendation."
      when: [diamonds, not met_before]
      weight: 6
    - text: The stores were counted on Tuesday, and {self.first} was there for all of it. {Person.First} has sworn to this, and would like to know, just roughly, what {person.they} {person.has/have} sworn to.
      when: [diamonds, not met_before]
      weight: 6
    - text: "{Person.First} says that the concert was not very good anyway. The two tickets are being used as a bookmark, and neither has been torn."
      assumes: [steam, modern, future]
      when: [hearts, not met_before]
      weight: 6
    - text: "{Person.First} has had a haircut, and it has had time to grow out. {Self.First} says that it looks nice, and sees from the smile how late that is."
      when: [hearts, not met_before]
      weight: 6
    - text: "{Person.First} has started bringing a book when they meet. It is a long one, and {person.they} {person.is/are} nearly at the end."
      when: [hearts, not met_before]
      weight: 6
    - text: '"You didn''t run towards it," says {person.first}. "You always tell it that way. You ran off, and got as far as the corner, and came back. I like mine better."'
      when: [spades, not met_before]
      weight: 6
    - text: "{Person.First} still has the coat from that night, and has never had it cleaned. In {person.their} version it was not dark, and {self.first} was laughing."
      when: [spades, not met_before]
      weight: 6
    - text: They never talk about how it began. But {person.first} has asked to meet on the date, at the hour, and keeps looking at {self.first}'s hands.
      when: [spades, not met_before]
      weight: 6
    - text: "{Person.First} has a piece of news, and has been carrying it about so long that it has gone stale. It comes out in the middle of something else, with a shrug."
      when: not met_before
    - text: "{Person.First} has a long story about a neighbour and a borrowed pan. Nobody in it is in any danger. {Self.First} could listen for ever."
      when: not met_before
    - text: "{Person.First} licks a thumb and rubs something off {self.first}'s jaw. It is brick dust. They both look at the thumb."
      when: not met_before
    - text: On the night of the Downfall, {person.first} went round every place where the hurt were laid, and then round again. {Person.They} {person.mentions/mention} it only to explain the shoes.
      when: met_before
    - text: "{Person.First} has brought a tablecloth. There is nothing to put on it but one jar of plums, and they are going to use the good spoons."
      when: met_before
    - text: '{Person.First} wrote a eulogy, during the week when nobody knew. "It was good, too. You''d have hated it." It is in {person.their} coat, and {self.first} may not see.'
      when: met_before
    - text: It is somebody's birthday, and {person.first} does not see what {villain} has to do with that. There is one candle, which will be wanted afterwards for light.
      when: met_before
    - text: "{Person.First} has paid a letter-writer to put it all down properly, and then, rather than pay a reader too, says it anyway. It is much shorter."
      assumes: [old]
      when: not met_before
    - text: "{Person.First} has brought the photograph from the outing. Everyone else kept still for the half minute. {Self.First} is a smear, heading for the door."
      assumes: [steam, newspapers]
      when: not met_before
    - text: '{Person.First} has noticed that {self.first} sends a likeness to most things now. "It''s very good," {person.they} {person.says/say}. "It asks how I am."'
      assumes: [future]
      when: not met_before
    - text: "{Person.First} has been saving up a description of clouds, got from someone whose grandmother saw some. They agree that they sound exaggerated."
      assumes: [enclosed]
      when: not met_before
    - text: "{Person.First} has always hung a lamp on the landing until {self.first}'s boat is in. {Person.They} {person.mentions/mention}, only as news, what oil costs now."
      assumes: [islands, water, old, steam]
      when: not met_before
    - text: "{Person.First} has a shell that a pedlar swore has the sound of waves in it. They take turns. Neither has any way of checking."
      assumes: [inland]
      when: not met_before

  mask.personal.hero.idea:
    - There is a shout, some way off, and {self.first} stays sitting down. {Person.First} watches what that takes, and after a while says, "Go on. I'll keep it warm."
    - '"There''s something I should tell you," says {self.first}. {Person.First} waits, with such a kind face that what comes out is, "I''ve never liked your soup."'
    - "{Self.First} falls asleep in the middle of a sentence. {Person.First} sits for two hours with a dead arm, glaring at anyone who makes a noise."
    - On the way out {person.first} moves a spider out of the doorway, without stopping talking, and will never know that {self.first} saw. That is all the job is. It is only a matter of size.
    - "\"You don't have to be any good at it, you know,\" says {person.first}, about something else entirely. {Self.First} takes it out later, somewhere high up, and it fits."
    - "{Self.First} laughs so hard that it hurts in three places, each with its own story. For the length of the laugh none of the stories matters."
    - Afterwards they find some washing-up, and one washes and one dries. It is the first thing all month that {self.first} has finished and that has stayed finished.
    - At the corner {person.first} says, "Mind how you go," as always. Tonight {self.first} finds bread and cheese in one pocket, cut small enough to eat through a mask.
    - text: '{Self.First} tells it as something that happened to a friend, and gets as far as the name {last_lost}. {Person.First} says, "Tell your friend I''m glad somebody was there."'
      weight: 3
    - text: '"Let someone else," says {person.first}. {Self.First} asks who, and really wants to know. After a time {person.first} reaches over and does up {self.their} top button.'
      when: wounded
      weight: 20
    - text: '{Self.First} says it aloud for the first time: "I lost." {Person.First} says, "Yes, I saw. Are you eating that?" and the word gets a little smaller.'
      when: wounded
      weight: 20
    - text: "{Self.First} promises not to go near {villain} again. {Person.First} thanks {self.them} for the lie, and says that it can be returned when it is finished with."
      weight: 20
    - "{Person.First} needs both of {self.first}'s hands, to wind wool on. For a quarter of an hour it is impossible to save anybody."
    - "{Self.First} loses three games running, and is trying. {Person.First} crows. It is years since losing was so cheap."
    - text: They let the boat drift, and {person.first} sits on the oars. "You can swim for it if there's a scream," {person.they} {person.says/say}. There is no scream.
      assumes: [water]
    - text: They stay for the dimming of the lamps, which is all the evening that {city} has. {Person.First} says that it was a good one tonight, and {self.first} finds that it was.
      assumes: [enclosed]
