# Ideas for the opening and the turns of the story. The heavy rows give each Strong Suit one villain, from shadow to fall.
game: mask

tables:
  mask.origin.first_night.idea:
    - The shouting downstairs has gone on every night for a month, and every night {self.first} has hummed to cover it. Tonight the tune runs out. There is a scarf on the hook, and a pair of scissors in the drawer.
    - The mask is cut from the lining of a dead uncle's good coat, and the eyes are not level. In the mirror is someone who looks as if they might know what to do. {Self.First} decides to follow that person outside.
    - text: Forty people watch a man go into the canal, and {self.first} is one of them for eleven seconds. The man lives. The mask comes later, and is mostly about the eleven seconds.
      assumes: [water]
      tags: [drowning]
    - It is a costume, for a masquerade, and {self.first} is on the way there when a woman runs up and says, "Oh, thank God." There does not seem to be a good moment to explain.
    - text: "{Self.First} rings the emergency number three times and is told that someone is on the way. At the fourth try, with a tea towel tied on against the dust, it becomes clear who."
      assumes: [phones]
    - The first night, nothing happens. {Self.First} walks about {city} until five with the mask in a pocket, and carries one old man's sack up nine flights. "You should do this for a living," he says.
    - text: The law says that nobody may be out after the bell with a face that can be known. It was meant to keep people in. {Self.First} hears the crying start again, and thinks about the wording.
      assumes: [old]
    - text: The inquest takes twelve minutes and finds that nobody was to blame. {Self.First} walks home through the smoke with a rag over nose and mouth, like everyone, and does not take it off.
      assumes: [steam]
      tags: [death]
    - text: Anyone who touches an injured person becomes liable, and the walls know every face. {Self.First} stands with the others for a while, and then pulls a filter bag over {self.their} head.
      assumes: [future]
    - text: Everyone in {city} has known everyone from birth, so nobody can be helped without owing for life. What the place needs is a stranger. {Self.First} sets about making one.
      assumes: [enclosed]
    - text: The wreck is on the other island's rocks, and by old agreement that makes it their affair. {Self.First} cuts two holes in a piece of sail, so as to be from nowhere.
      assumes: [islands]
      tags: [drowning]
    - text: They shut the gates at dusk, whoever is still on the road. One night {self.first} hears the knocking stop. The next night there is a rope over the wall, and someone on it in a meal sack.
      assumes: [inland, roads]

  mask.origin.streets.idea:
    - In {district_clubs} they shout, in {district_diamonds} they have people to do it, and in {district_hearts} it is your name, from an upstairs window. You know {district_spades} because you can hear your own feet.
    - Go by the bread. It is sold by weight in {district_clubs}, by name in {district_diamonds} and on credit in {district_hearts}. In {district_spades} you knock.
    - text: The same tram runs through all four. It is washed before it enters {district_diamonds}, slows down for anyone running in {district_hearts}, and fills up in {district_clubs}. For {district_spades} the driver turns off the inside lights.
      assumes: [trains]
    - text: Ask the time. {District_clubs} tells you how long until the hooter, {district_diamonds} shows you the watch, and {district_hearts} asks if you have eaten. {District_spades} wants to know who is asking.
      assumes: [steam, modern]
    - Drop a coin. In {district_clubs} there is a foot on it, and in {district_diamonds} it lies there all day. In {district_hearts} a child runs after you. In {district_spades} it does not reach the ground.
    - text: Listen for the bells. {District_clubs} rings for work and {district_diamonds} for prices, and {district_hearts} for any excuse. The bell in {district_spades} has had its tongue out.
      assumes: [old]
    - text: The walls talk. In {district_clubs} they give orders, in {district_diamonds} compliments, and in {district_hearts} they have been taught to swear. In {district_spades} they only listen.
      assumes: [future]
    - text: You can tell by the air. {District_diamonds} has it first. It comes to {district_clubs} warm and to {district_hearts} smelling of onions, and {district_spades} gets it when everyone has finished.
      assumes: [enclosed]
    - text: Watch how they tie up. {District_clubs} uses chain and {district_diamonds} a servant. In {district_hearts} you make fast to the next boat. In {district_spades} they use a knot that slips with one pull.
      assumes: [islands, water]
    - text: Look at the dust on people. It is red from {district_clubs} and floury from {district_hearts}. In {district_diamonds} they have none, and in {district_spades} they have brushed it off so that you can't tell.
      assumes: [inland]

  mask.origin.room.idea:
    - There is a plate keeping warm with another plate on top. The mask goes in the bag of odd stockings, where it has been seen several times and never noticed.
    - The third floorboard tells the whole building, so {self.first} has learned to arrive by the second and the fourth. The mask dries over the basin. There are three hours until work.
    - text: A cat that belongs to someone else is waiting, with the air of having rung round the hospitals. The mask goes in the freezer, under the peas, and the peas go on the knee.
      assumes: [phones, modern, whimsy]
    - text: There is a jigsaw on the table, of a wedding, and the rule is one piece for each night that {self.first} gets home. The mask lives in the box. The cake is nearly done.
      assumes: [steam, modern, future]
    - The bed is let to a baker by night, so it is still warm when {self.first} gets in. They have never met. Lately the baker has been leaving a bandage under the pillow.
    - text: The fire has been covered, and there is one red eye left in it. The mask goes up the flue, behind the bacon. {Self.First} gets into the straw with both boots on.
      assumes: [old]
    - text: The landlady has left a cold chop and a note about hours. The mask goes in the hatbox. Everything else is so black with smuts that the bruises pass.
      assumes: [steam]
    - text: The room asks where {self.first} has been, and is told "walking", and records that. It has run the bath at the right heat for bruises.
      assumes: [future]
    - text: It is seven feet by four, and the neighbour's cough comes with it. The mask goes behind the vent, where it flutters all night like something asleep.
      assumes: [enclosed]
    - text: The floor lifts a little whenever a boat goes by. The mask hangs out of the window on a line, a fathom down, with the bottle.
      assumes: [water]

  mask.downfall.self.idea:
    - text: "{Hero} has sometimes thought how easy it would be if people would only stay where they were put. Someone else has had the same thought, and has ordered the locks."
      when: strong_clubs
      weight: 30
    - text: There is a moment, when the crowd looks up, that {hero} likes better than the rescue. Someone else found that out young, and has cut away everything but the moment.
      when: strong_diamonds
      weight: 30
    - text: "{Hero} needs to be needed, and has felt a small cold drop on seeing someone manage alone. Someone else has made sure of never feeling that again."
      when: strong_hearts
      weight: 30
    - text: "{Hero} remembers every wrong, with the date, and has never really let one go. Someone else keeps the same book, and has added it up."
      when: strong_spades
      weight: 30
    - Some nights {hero} hears a cry and, just for a breath, hates whoever made it. Imagine that breath held for twenty years.
    - "{Hero} has never asked {city} whether it wanted saving. Neither will the one who is coming."
    - It is getting harder to remember what {self.first} is for. Out there is someone who took the other face off one night and never went back for it.

  mask.downfall.weakness.idea:
    - "{Hero} counts. Everyone thinks it is instinct, but there is always a sum, and someone is always the remainder. Tonight the sums are pushed under the doors of the people they were about."
    - It has been a secret only because nobody thought to follow {hero} home. On the mat at {home} is a birthday present for {self.first}, a week early, unsigned.
    - The gift goes when {hero} is ashamed. It has happened twice, in private. Someone has been collecting things to say.
    - "{Hero} cannot leave a call unanswered, not one, not even to sleep. So for nine nights there have been calls, a few minutes apart, from opposite ends of {city}."
    - There was a night when {hero} heard, and was so tired, and turned over. Somebody was listening, and can do the creak of the bed.

  mask.downfall.doubt.idea:
    - "{Hero} always knows where to find us. We have been calling that a comfort. Take away the kindness and it is just someone who always knows where to find us."
    - We saw {hero} lose {hero.their} temper once, at a wall. We still walk past the place, and we are always very glad to see {hero.them}, and we make sure that it shows.
    - We have stopped checking the ropes and mending the rails, because someone will come. It has crossed our minds that anyone who wanted {city} helpless could not have done it better.
    - Nobody chose {hero}, and there is no way of asking {hero.them} to stop. It has been all right so far because of what {hero.they} {hero.happens/happen} to be like.

  mask.downfall.fear.idea:
    - text: "{City} was built on top of another city, whose name nobody knows. What it dreads is someone with a measuring line and a pleasant manner, looking at it as a site."
      assumes: [land]
    - Every family in {city} has a story about the year when the neighbours stopped saying good morning. It never had a face, that year. It would have an ordinary one, and know your name.
    - '{City} is afraid that it could go under and the rest of the world would not look up from breakfast. The fear has a soft voice, and says, "I noticed you. I am the only one who did."'
    - Everyone here owes something, and gets by on its never all being asked for at once. Now there is a step on the stair, unhurried, stopping at each door.
    - text: "Nobody in {city} talks about what is on the other side of the wall. They all know how it would begin, though: quite politely, with a knock."
      assumes: [enclosed]
    - text: Every island has a story about a boat that comes in against the wind, with one passenger, who knows the way up from the landing.
      assumes: [islands, water]
    - text: You can see a day's walk in every direction from {city}. What it dreads is one figure, a long way out, that is a little nearer each morning and raises no dust.
      assumes: [inland]

  mask.downfall.plan.idea:
    - text: "\"Nobody will ever be hurt again,\" says {villain}. \"Nobody will carry a knife, or climb a ladder, or love someone unsuitable. I have a room for each of you, and between you and me there will be every door in {city}.\""
      when: strong_clubs
      weight: 30
    - text: "\"I want them to look at me,\" says {villain}, \"and I have found that it's simplest to remove the other things. The lights first, then the pictures. You will have to get to me through a whole city of people who dare not turn their heads.\""
      when: strong_diamonds
      weight: 30
    - text: "\"They have each other, that's the trouble,\" says {villain}. \"I shall tell every one of them what their dearest friend once said. In a month they'll have only me, and they will fight you to keep me.\""
      when: strong_hearts
      weight: 30
    - text: "\"Everyone has done something,\" says {villain}, \"and I have it all written down. I shall try {city} door by door. Anyone may have their own page torn out, by standing guard at my door.\""
      when: strong_spades
      weight: 30
    - text: "\"I don't want to rule,\" says {villain}. \"I want to be asked. For water, for light, for morning. I have the cisterns and the lamps, and I have put the nurses' children in the rooms around mine.\""
      tags: [children]
    - '"I was happy here for one afternoon, years ago," says {villain}. "I am going to put everything back as it was that day, and keep it there. People will be given their positions."'
    - "\"{City} said no to me once, in writing, with a seal,\" says {villain}. \"I have bought its debts, its gates and its judges. I should like it to write again.\""

  mask.downfall.flaw.idea:
    - text: "{Villain} once had one person to keep safe, and locked the door, and was on the wrong side of it when it mattered. A knock, even now, stops {villain} dead."
      when: strong_clubs
      weight: 30
    - text: When nobody is looking, {villain} is not sure of being there at all. It is not a figure of speech. There are mirrors in every room, and a servant paid to stay awake.
      when: strong_diamonds
      weight: 30
    - text: Nobody has ever offered {villain} anything without being made to. There is no plan for it. One unforced kindness would go in like a thorn into a heel.
      when: strong_hearts
      weight: 30
    - text: The first page of the great book has been cut out, very close to the spine. It is {villain}'s own, and there is only one line on it, and it would be enough.
      when: strong_spades
      weight: 30
    - "{Villain} called for help once, and {hero} came, and does not remember. It was that ordinary a night."
    - There is nothing planned for afterwards. {Villain} has tried to picture the first morning without {hero}, and gets as far as the curtains.
    - It all runs on people doing as they are told. {Villain} has worked out how many would have to refuse at once, and it is a horribly small number.

  mask.downfall.battle.idea:
    - text: "{Villain} never strikes {hero} at all, only the things above other people's heads. {Hero} catches one, and another, and a third, until there is no hand or shoulder left. Then {villain} walks over and adds a spoon."
      when: strong_clubs
      weight: 30
    - text: "{Villain} waits until everyone has a good view, and then does everything that {hero} can do, a little better. The beating is almost an afterthought. What {hero} remembers is the one person in the crowd who forgot, and clapped."
      when: strong_diamonds
      weight: 30
    - text: "{Villain} sends the neighbours in first, weeping, each with a good reason. {Hero} will not raise a hand to them, and knows every one by name, and goes down saying that it's all right."
      when: strong_hearts
      weight: 30
    - text: "{Villain} reads out what {hero} has done, with dates: every broken wall, every late arrival. It is all true. {Hero} stops to answer, and that is when the ground is taken away."
      when: strong_spades
      weight: 30
    - It lasts four minutes. {Hero} tries everything that has ever worked, in order, and {villain} says the name of the place where each was learned. Then {villain} asks, "Is that the last one?" and it is.
    - "{Hero} lands one blow, the best of {hero.their} life. {Villain} considers it, and gives it back, and they find the mask eighty yards from the rest."
    - "{Villain} lets {hero} get up six times, and holds back the guards so that everyone can see. It is the seventh that {city} is meant to remember, the long wait, and the dust settling on nothing."

  mask.downfall.belief.idea:
    - "\"We never thought you couldn't lose. We've seen you try to dance. We thought you'd come, and you came. Mind your head, we're going to lift this.\""
    - There is a line of people passing bricks back from hand to hand, in the dark, without a word. Nobody organised it. They have all seen it done, and they know who by.
    - '"I had a Tuesday last week," says {last_saved}. "Nothing happened in it. I had an egg. I wouldn''t have had that Tuesday, so you can lie there as long as you like, but you can''t tell me it was for nothing."'
    - Somebody has found the mask, and somebody else has put a coat over the face, and forty people are carefully not looking under it. "Whoever you are," one says, "you're ours. Get up when you can."

  mask.downfall.promise.idea:
    - '"I can''t beat that," says {hero}. "I want you to know I know. But the next time one of you shouts, I''ll come, and the time after. That''s all I''ve got. It''s all I ever had."'
    - It takes three tries to get the breath. They lean in for the great words. "Same time tomorrow," says {hero}.
    - "{Hero} asks for something to write with, and for the name of everyone who is missing. \"I'll bring them back or I'll come and tell you why. Each door. Myself.\""
    - '"Not on my own again," says {hero}. "That''s the promise. Next time I''ll ask." Then, since there is no time like the present: "Could somebody help me with this leg?"'

  mask.crisis.hero.idea:
    - "{Hero} had always feared fire, or plague. But {city} just gets used to it. Somebody falls in the market, and the people behind step round, and it is not even cruelty."
    - The gates are shut, and each district is told that the other three have the food. By the second week there are sentries on the corners, and {hero} knows their mothers.
    - People start to leave, with mattresses on their backs. {Hero} watches from above as the windows go dark, and knows who lived behind each, and cannot think of one honest reason to give them for staying.
    - They stop calling for help. {Hero} lies awake in the first silence there has ever been, and it is not because nobody needs any.
    - text: The boats are burned, all on one night. {Hero} can see every island from the hill, and the smoke of each one's cooking, and how there is less of it each week.
      assumes: [islands, water]
    - text: One by one the doors between the districts are sealed. For a while people knock to each other through them. {Hero} goes round listening, and marks the day when each one stops.
      assumes: [enclosed]

  mask.crisis.villain.idea:
    - "{Villain} takes the hall of records without a blow. By morning nobody in {city} can prove that they were born, except by applying."
    - There is a thing under {city} that the founders bricked up, and left a warning on in three languages. {Villain} has the warning framed.
    - "{Villain} has gathered what was spilled at the Downfall, drop by drop, from the stones. It makes about a spoonful. Now there are two in {city} whose gift is {hero.note}."
    - text: It is the clocks that {villain} wants. From now on it is whatever time {villain} says, and it has been ten to curfew for three days.
      assumes: [steam, modern, future]
    - text: "{Villain} has the town's one true bushel and one true yard brought from the hall, and replaced. Everyone in {city} now owes a little more than they have."
      assumes: [old]
    - text: "{Villain} has the record of the last ten years corrected. People who remember it otherwise are offered an appointment."
      assumes: [future]
    - text: "{Villain} takes the room where the air is shared out, and does nothing with it, except once, at noon, for a count of sixty."
      assumes: [enclosed]

  mask.crisis.city.idea:
    - They are cut from pillowcases, flour bags and one good hat. Nobody at {place} can do anything special. They draw up a rota, and at two in the morning, when someone shouts, a cook goes.
    - It starts with one pot. People bring what they have, an onion, a bone, a rumour, and by midnight the queue has elected a committee and knows where the guards sleep.
    - The patrol comes for one man, and finds three hundred people at {place} who all answer to his name. It takes until morning to write them down, and by then he is three cellars away.
    - An old pipe-layer says that she could get the water running again, with twelve people and no questions. She gets ninety. They work with their faces covered, and keep calling each other {hero}, and it stops being a joke.
    - text: At ten in the morning, with no whistle, every stoker in {city} lays down the shovel. It takes an hour for the wheels to stop. At {place} they hear each other's real voices for the first time.
      assumes: [steam]
    - text: They come to {place} in anything that floats, and lash it to the next thing. By morning a child can walk from one island to another, and does, with a message.
      assumes: [islands]

  mask.uprising.rise.idea:
    - Three days, face to the wall. On the fourth somebody outside is trying to lift something too heavy, and doing it so badly that {hero} cannot bear to listen.
    - The mask turns up at {home}, washed and mended in six different kinds of stitch. There is no note. It would be rude not to try it on.
    - Nothing grand. {Hero} gets up for a drink of water, and, being up, goes on.

  mask.uprising.seat.idea:
    - text: "{Villain} has had every door in {city} brought to {place} and hung, one behind another, with the numbers still on. To get in, {hero} will have to break somebody's own front door, four thousand times."
      when: strong_clubs
      weight: 30
    - text: Every lamp in {city} has been brought to {place} and pointed at one chair. There are no shadows to come out of. Anyone who walks in is a speck in the eye of {villain}'s audience.
      when: strong_diamonds
      weight: 30
    - text: There are no walls at {place}, only people, ring inside ring, each of whom has been told that they are the one {villain} really trusts.
      when: strong_hearts
      weight: 30
    - text: "{Villain} has made a courtroom of {place}, with the book on a stand and the verdict already carved. The only way in is through the dock."
      when: strong_spades
      weight: 30
    - "{Villain} has had the scene of the Downfall rebuilt at {place}, to the inch. There is a small cross of chalk on the floor where {hero} fell."
    - "Everything that {city} has missed is at {place}, labelled: the bells, the swings, the good bread. Not a blow can be struck there without breaking something that someone is longing to have back."
    - text: It is very tidy at {place}, and very cold. {Villain} has wired the chair to every boiler in {city}, and mentions this, and sits down.
      assumes: [engines]

  mask.uprising.taunt.idea:
    - '"I had to look them up," says {villain}. "You didn''t, did you? You were moving your lips. Put it down, {self.first}. I am the only one who will ever tell you that you may."'
    - '"You''ve brought the same two hands," says {villain}. "I did wonder. I thought, there must be something new, nobody would just walk up here and be hit again."'
    - '"They were getting used to me," says {villain}. "Some of them were sleeping. Then you got up, and now they''ll hope, and I shall have to do it all over again. That will be you, doing that."'
    - text: '"{Last_lost} thought that you were coming," says {villain}. "Right to the end. I only ever frightened people. It took you to make one feel safe."'
      tags: [death]
      weight: 3

  mask.uprising.city.idea:
    - "Nobody has prepared anything. In the end a voice at the back shouts what {city} shouts at its wrestlers, its brides and its slow bakers: \"In your own time!\""
    - text: 'Someone has come who loved {last_lost}, and the crowd makes room. "You don''t get to use that name," she tells {villain}. And to {hero}: "Nor do you. It''s ours. Now go and do your job."'
      weight: 3
    - One window lights, far off, and then one in each district. They are holding up whatever they have, lamps, lanterns, a burning chair leg. It is so that {hero} can see how many there are.
    - 'They have brought back everything that {hero} ever dropped: a glove, a strap, half a tooth. "We kept them," says someone. "We didn''t know how else to tell you that we were worried."'
    - '"You always go before we can say it," a man calls. "So we''ve come where you can''t." Then he cannot think how to put it, and the whole crowd stands there meaning it.'

  mask.uprising.hero.idea:
    - text: "{Hero} breaks nothing. {Hero.They} {hero.knocks/knock}, and behind {hero.them} all {city} knocks too, on walls and pans and bedsteads. {Villain} stands with both hands over both ears, and in the end, because someone might be trapped out there, opens the door."
      when: strong_clubs
      weight: 30
    - text: "{Hero} takes off the mask and hands it into the crowd, and it goes from face to face, and everyone turns to watch it go. For the first time nobody is looking at {villain}. It needs only a small push, from someone ordinary, and {self.first} is nearest."
      when: strong_diamonds
      weight: 30
    - text: '{Hero} fights through to the last yard, and there the ledge gives under {villain}, and the hand is out before anyone has thought. "Why?" says {villain}, hanging from it. "You shouted," says {hero}. All over {city}, the guards are sitting down.'
      when: strong_hearts
      weight: 30
    - text: "\"Guilty,\" says {hero}, to all of it, and then so does someone outside, and then everyone outside. There is nothing left in the book to be afraid of. {Hero} walks up through the falling pages and asks {villain}, \"And you?\""
      when: strong_spades
      weight: 30
    - "{Hero} goes down in the first minute, exactly as before, and is caught, and is put back. It happens nine times. {Villain} has planned for everything that one person can do, and is getting tired."
    - "{Hero} says the names back, all of them, the lost with the saved, one to each step. They had always seemed like a weight. It turns out that a weight is what you need, to hit something that hard."
    - "{Hero} spends it all at once, everything that was meant to last a lifetime: {hero.note}. It buys four seconds. In those four seconds, the people of {city} come over the wall."

  mask.epilogue.city.idea:
    - "The glass is swept into heaps by colour, and somebody starts a window. People in {city} have a new habit, which visitors find unnerving: when there is a crash, everyone walks towards it."
    - There is a vote on a statue, and the money goes on handrails instead. Each has a small mask stamped underneath, where only your fingers would find it.
    - The rota from the bad days is still up in every stairwell, because nobody likes to be the one to take it down. Last week {hero} got to a fall in {district_hearts} and was asked to keep back and give them room.
    - It mends crooked, like a collarbone. Those who gave in and those who did not have to use the same stair, and one morning somebody takes the other handle of a basket.
    - text: It goes into the calendar. Once a year the prentices of {city} put on masks and go round doing people's worst jobs, and in a century nobody will know why.
      assumes: [old]
    - text: "{City} is offered the chance to forget it all, painlessly, and votes no by a narrow margin. The losers are allowed to keep the offer in a drawer."
      assumes: [future]
    - text: The doors that {villain} sealed are taken off altogether and made into tables. It is against every rule of safety. For the first time, a draught goes right through {city}.
      assumes: [enclosed]
    - text: Every landing in {city} now keeps one boat that belongs to nobody, with the oars in. Not one has been stolen, though several have come back repainted.
      assumes: [islands, water]
    - text: They sow the ground where {villain} stood, since it is going spare. The bread tastes like any other bread. People come a long way to find that out.
      assumes: [inland]

  mask.epilogue.villain.idea:
    - There are people in {city} who still cannot sit with their back to a door. {Villain} gets no news, in that small clean room, and does not need any.
    - text: Once a year the trams stop for a minute, wherever they are. It is never quite silent. Somebody always says, under their breath, that at least under {villain} they ran on time.
      assumes: [trains]
    - text: Someone goes on buying the pickles that only {last_lost} liked. They are at the back of a cupboard, twelve jars now. That is what is left of the empire of {villain}, and it will outlast the rest.
      tags: [death]
      weight: 3
    - The portraits come off, but the paste has taken the dirt with it. In a low light the shape of {villain} stands out on every wall, a little cleaner than the city, and a child asks who that was.

  mask.epilogue.hero.idea:
    - "{Self.First} goes round with a list, returning things: a ladder, a coat, a belt. At each door it takes longer than planned. The last stop is a warm bench, and there is a cry somewhere, and someone else is already running."
    - text: '{Self.First} tells {any_loved} everything, from the beginning. It takes until the window is grey. "I know," says {any_loved.first}, "but I liked hearing you say it."'
      weight: 3
    - text: "{Self.First} takes a flask to where {last_lost} is, and gives the news: who is back, what has reopened, how it came out. There is no forgiveness to be had there, but it is quiet."
      tags: [death]
      weight: 3
    - text: "{Self.First} sits behind {first_saved} on the bus, unrecognised, and listens to a long complaint about a kitchen. It is the best thanks there has been. {Self.They} {self.misses/miss} the stop."
      assumes: [cars]
    - The mask goes in the wash with the dishcloths, and comes out a size smaller. {Self.First} pegs it on the line, at the low end, where anyone could reach it.
    - "{Self.First} writes thank-you letters until the ink gives out, and signs them with the real name, which will mean nothing to anybody. Then a bath, with the door shut and the window too."
    - "{Self.First} sleeps for two days. On waking there is a row of covered dishes outside the door, from neighbours who have no idea, of course, and just happened to make too much."
